"""The feed: posts, likes and comments."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Annotated

from pydantic import Field

from tallytale import Act, Also, Command, Json, Lacking, Name, Refused, Sentence, Tag, Turn, Whole, find
from tallytale.worlds.campus import almanac, phone, picks
from tallytale.worlds.campus.commands.clock import spend
from tallytale.worlds.campus.commands.fields import Words
from tallytale.worlds.campus.newcomers import AnyoneNew, speaker
from tallytale.worlds.campus.state import PLAYER, Campus, Comment, Post
from tallytale.worlds.campus.timing import likeliest_time, time_told
from tallytale.worlds.campus.tracking import TRACKING
from tallytale.worlds.campus.words import tr

_RECENT, _MOST_RECENT, _MOST_COMMENTS = timedelta(days=2), 3, 60

Total = Annotated[Whole, Field(ge=0, le=10**9)]


def recent(game: Campus) -> list[Post]:
    """The posts that the prompt lists."""
    return [post for post in game.phone.feed if not post.idle and game.time - post.time <= _RECENT][-_MOST_RECENT:]


def post_with(game: Campus, post_id: str) -> Post:
    """The post with an id. Only a whole one will do: `p1` is not `p12`."""
    number = post_id.lower().lstrip("#p")
    if found := next((post for post in game.phone.feed if post.id == f"p{number}"), None):
        return found
    raise Lacking(tr("refused.no_post", id=post_id))


def _post_meant(game: Campus, turn: Turn, written: str) -> Post:
    """The post with an id; or for `new` the last that this reply has made; or the latest by the person so named."""
    if written.casefold() in tr.spellings("new_post"):
        older = {post.id for post in turn.began.phone.feed}
        posts = [post for post in game.phone.feed if not post.idle and post.id not in older]
        posts.sort(key=lambda post: (len(post.id), post.id))
    elif author := find(written, picks.everyone(game)):
        posts = [post for post in game.phone.feed if post.author == author.key]
    else:
        return post_with(game, written)
    if not posts:
        raise Lacking(tr("refused.no_post", id=written))
    return posts[-1]


def like(post: Post, who: str) -> None:
    post.likes = list(dict.fromkeys((*post.likes, who)))


def comment(post: Post, who: str, text: str) -> None:
    post.comments.append(Comment(sender=who, text=text))
    del post.comments[:-_MOST_COMMENTS]
    post.idle = False


class MomentPost(Command):
    """A post on the feed. Its author is `user`, or `from` and `name`. Its `time` is within the turn."""

    wire = Tag("text", unlisted=("from", "name", "likes"), late=True)

    user: Sentence = ""
    time: Sentence = ""
    source: Sentence = Field(default="", alias="from")
    name: Sentence = ""
    likes: Total = 0
    text: Words

    def apply(self, game: Campus, turn: Turn) -> None:
        author = speaker(game, turn, picks.everyone(game), self.source, self.user, self.name)
        time = time_told(game, turn, self.time) or likeliest_time(game, turn)
        phone.publish(game, author.key, self.text, time).like_count = self.likes


class _Reaction(Command):
    id: Name

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Campus, turn: Turn) -> Act:
        return Act(cls.action, TRACKING.whom(game, str(written.get("user"))))


class MomentLike(_Reaction):
    """A like by `user`, or the `count` of all that the post now has. A second like changes nothing."""

    wire = Tag(late=True)

    user: Annotated[Sentence, Also("from", "name")] = ""
    count: Annotated[Total | None, Also("likes", "total")] = None

    @classmethod
    def act(cls, written: Mapping[str, Json], game: Campus, turn: Turn) -> Act:
        return super().act(written, game, turn) if written.get("user") else Act(cls.action, str(written.get("id")))

    def apply(self, game: Campus, turn: Turn) -> None:
        post = _post_meant(game, turn, self.id)
        if self.count is not None:
            post.like_count, post.idle = self.count, False
        elif not self.user:
            raise Refused(tr("refused.nobody_named"))
        # Beside a count, the name may be that of a crowd.
        if self.user and (self.count is None or find(self.user, picks.everyone(game))):
            like(post, speaker(game, turn, picks.everyone(game), self.user).key)


class MomentComment(_Reaction):
    """A comment. A post's `id` may also be `new`, for one made in this reply, or its author, for their latest."""

    wire = Tag("text", late=True)

    user: Annotated[AnyoneNew, Also("from", "name")]
    text: Words

    def apply(self, game: Campus, turn: Turn) -> None:
        comment(_post_meant(game, turn, self.id), self.user.key, self.text)


class WritePost(Command):
    """Post on the feed. By day about half of the player's friends like it, and one person is asked to comment."""

    action = "post"
    told_by = ("moment_post",)

    text: Words

    def apply(self, game: Campus, turn: Turn) -> None:
        post = phone.publish(game, PLAYER, self.text, game.time)
        if almanac.period(game.content, game.time) != "night":
            post.likes = [name for name in game.player.friends if turn.dice.draw({True: 1, False: 1}, post.id, name)]
        spend(game, turn, minutes=1)


class Like(Command):
    """Like a post."""

    told_by = ("moment_like",)

    post: Name

    def apply(self, game: Campus, turn: Turn) -> None:
        post = post_with(game, self.post)
        if post.like_count and PLAYER not in post.likes:
            post.like_count += 1
        like(post, PLAYER)


class WriteComment(Command):
    """Comment on a post. Its author, or on the player's own the last to comment, is asked to answer."""

    action = "comment"
    told_by = ("moment_comment",)

    post: Name
    text: Words

    def apply(self, game: Campus, turn: Turn) -> None:
        comment(post_with(game, self.post), PLAYER, self.text)
        spend(game, turn, minutes=1)


COMMANDS = (MomentPost, MomentLike, MomentComment, WritePost, Like, WriteComment)

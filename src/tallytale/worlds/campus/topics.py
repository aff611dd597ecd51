"""What the rules know of the things that come up, for the narrator to hear before it writes."""

from collections.abc import Callable, Iterator
from datetime import timedelta
from functools import partial

from tallytale import Text, Topic, Turn, mentioned
from tallytale.worlds.campus import almanac, picks, schedule
from tallytale.worlds.campus.commands.plans import upcoming
from tallytale.worlds.campus.commands.school import pay
from tallytale.worlds.campus.data import ClubSheet, Item, Job, Place, also, tr, word
from tallytale.worlds.campus.state import Campus, Plan

_MOST_PEOPLE, _MOST_PLANS, _MOST_POSTS, _LONGEST_QUOTE = 6, 5, 3, 120
_PAUSE = Text("; ", "；")


def topics(game: Campus, turn: Turn) -> list[Topic]:
    """A small model writes of whatever it is told, so it hears only of what the player names."""
    every = list(_every(game, turn))
    return mentioned(every, turn.words) if turn.compact else every


def _every(game: Campus, turn: Turn) -> Iterator[Topic]:
    content = game.content
    yield from (Topic.of(item, partial(_price, game, item)) for item in content.items.values())
    yield from (Topic.of(job, partial(terms, game, job)) for job in content.jobs.values())
    yield from (Topic.of(club, partial(_club, game, club)) for club in content.clubs.values())
    for place in mentioned(content.places.values(), turn.words):
        yield Topic.of(place, partial(_place, game, place))
        yield Topic.of(place, partial(_goods, game, turn, place))
    for group in picks.groups(game):
        members = Text.join(game.phone.chats[group.key].members)
        yield Topic(group.name, partial(tr, "topic.group", name=group.name, members=members), group.aliases)
    for plan in upcoming(game)[:_MOST_PLANS]:
        people = mentioned(picks.npcs(game), plan.name)
        names = [name for each in people for name in (each.name.en, each.name.zh, *each.aliases)]
        yield Topic(plan.name, partial(_plan, plan), [*names, *also("about_plans")])
    for name, stack in (game.player.away | game.player.inventory).items():
        if stack.description:
            line = partial(tr, "topic.thing", name=name, description=stack.description[:_LONGEST_QUOTE])
            # People call a thing by the last word of its name.
            yield Topic(name, line, name.split()[-1:] if name.isascii() else [name[-2:]])
    general: dict[str, Callable[[], Text | None]] = {
        "about_work": partial(_jobs, game, turn),
        "about_feed": partial(_feed, game),
        "about_weather": partial(_forecast, game),
        "about_exams": partial(_exams, game),
    }
    # The story has these everyday words all the time, so only the player's count.
    yield from mentioned([Topic(key, known, also(key)) for key, known in general.items()], turn.words)


def _price(game: Campus, item: Item) -> Text:
    shops = Text.join(game.content.places[place].name for place in sorted(item.sold_at))
    return tr("topic.price", name=item.name, price=item.price, shops=shops)


def terms(game: Campus, job: Job) -> Text:
    """A job's place, hours and wage, and what the player lacks for it."""
    place, starts = game.content.places[job.place].name, almanac.hours(job.starts)
    line = tr("topic.job", name=job.name, place=place, pay=pay(game, job), hours=job.hours, starts=starts)
    unmet = {key: least for key, least in job.needs.items() if game.player.attributes[key] < least}
    return Text.join((line, *(tr("topic.needs", name=word(key), least=least) for key, least in unmet.items())), _PAUSE)


def _jobs(game: Campus, turn: Turn) -> Text | None:
    """Every wage, unless the player has a place in mind, whose own line gives its job."""
    jobs = game.content.jobs.values()
    named = {place.id for place in mentioned(game.content.places.values(), turn.words)}
    if any(job.place in named for job in jobs):
        return None
    places = game.content.places
    wages = (tr("topic.wage", place=places[job.place].name, pay=pay(game, job), hours=job.hours) for job in jobs)
    return tr("topic.jobs", jobs=Text.join(wages, _PAUSE))


def _club(game: Campus, club: ClubSheet) -> Text:
    days, members = Text.join(tr(f"calendar.weekday_{day}") for day in club.days), game.clubs[club.id].members
    room = game.content.places[club.room].name
    return tr("topic.club", name=club.name, days=days, room=room, members=Text.join(members))


def _place(game: Campus, place: Place) -> Text | None:
    if place.id == game.player.location:
        return None
    parts = [tr("topic.walk", name=place.name, minutes=game.content.walks_from(game.player.location)[place.id])]
    if place.id != "home":
        parts.append(tr("topic.open", hours=almanac.hours(place.hours)))
        there = [name for name, npc in game.npcs.items() if npc.location == place.id]
        regulars = [name for name in game.npcs if schedule.post_of(game, name) == place.id]
        if people := list(dict.fromkeys((*regulars, *there)))[:_MOST_PEOPLE]:
            parts.append(tr("topic.there", people=Text.join(people)))
    parts += (terms(game, job) for job in game.content.jobs.values() if job.place == place.id)
    return Text.join(parts, _PAUSE)


def _goods(game: Campus, turn: Turn, place: Place) -> Text | None:
    """All that a shop sells, unless the player is in it, or has named what they want, which has its own line."""
    goods = [item for item in game.content.items.values() if place.id in item.sold_at]
    if not goods or place.id == game.player.location or mentioned(goods, turn.words):
        return None
    return tr("topic.goods", name=place.name, goods=price_list(goods))


def price_list(goods: list[Item]) -> Text:
    return Text.join(Text.join((item.name, item.price), " ¥") for item in goods)


def _plan(plan: Plan) -> Text:
    return tr("topic.plan", date=plan.date, name=plan.name)


def _feed(game: Campus) -> Text | None:
    """The cast's own posts. The prompt lists the others anyway."""
    posts = [post for post in game.phone.feed if post.idle][-_MOST_POSTS:]
    lines = [tr("prompt.post", id=post.id, text=f"{post.author}: {post.text[:_LONGEST_QUOTE]}") for post in posts]
    return Text.join(lines, " ") if lines else None


def _forecast(game: Campus) -> Text:
    days = enumerate(game.phone.forecast, game.time.weekday() + 1)
    skies = (Text.join((tr(f"calendar.weekday_{day % 7}"), word(sky)), " ") for day, sky in days)
    return tr("topic.forecast", days=Text.join(skies))


def _exams(game: Campus) -> Text | None:
    for day in (game.time.date() + timedelta(days=ahead) for ahead in range(366)):
        if exams := almanac.during(game.content.calendar.exams, day):
            return Text.join((exams.name, almanac.date_name(exams.first)), ": ")
    return None

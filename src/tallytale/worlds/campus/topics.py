"""What the rules know of the things that come up, for the narrator to hear before it writes."""

from collections.abc import Callable, Iterator
from functools import partial

from tallytale import Text, Topic, Turn, mentioned
from tallytale.worlds.campus import almanac, picks, schedule, workplaces
from tallytale.worlds.campus.commands.plans import upcoming
from tallytale.worlds.campus.commands.school import pay, unmet_needs
from tallytale.worlds.campus.content.fields import ALL_DAY
from tallytale.worlds.campus.content.rows import ClubSheet, Item, Job, Place
from tallytale.worlds.campus.inventions.jobs import shift_times
from tallytale.worlds.campus.state import Campus, Plan
from tallytale.worlds.campus.words import also, tr, word

_MOST_PEOPLE, _MOST_PLANS, _MOST_POSTS, _LONGEST_QUOTE = 6, 5, 3, 120
_MOST_GOODS = 40
_PAUSE = Text("; ", "；")


def topics(game: Campus, turn: Turn) -> list[Topic]:
    """A small model writes of whatever it is told, so it hears only of what the player names."""
    every = list(_every(game, turn))
    return mentioned(every, turn.words) if turn.compact else every


def _every(game: Campus, turn: Turn) -> Iterator[Topic]:
    content = game.content
    yield from (Topic.of(item, partial(_price, game, item)) for item in content.wares)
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
    for name, stack in (game.elsewhere | game.player.inventory).items():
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
    shops, price = game.content.shops(item), game.content.currency.quoted(game.content.price(item))
    key = "topic.price" if shops else "topic.worth"
    return tr(key, name=item.name, price=price, shops=Text.join(shop.name for shop in shops))


def terms(game: Campus, job: Job) -> Text:
    """A job's place, hours and wage, and what the player lacks for it."""
    place, starts = game.content.places[job.place].name, shift_times(game, job)
    line = tr("topic.job", name=job.name, place=place, pay=_wage(game, job), hours=job.length, starts=starts)
    unmet = (tr("topic.needs", name=name, least=least) for name, least in unmet_needs(game, job).items())
    return Text.join((line, *unmet), _PAUSE)


def _wage(game: Campus, job: Job) -> str:
    return game.content.currency.quoted(pay(game, job))


def _jobs(game: Campus, turn: Turn) -> Text | None:
    """Every wage, unless the player has a place in mind, whose own line gives its job."""
    jobs = game.content.jobs.values()
    named = {place.id for place in mentioned(game.content.places.values(), turn.words)}
    if not jobs or any(job.place in named for job in jobs):
        return None
    places = game.content.places
    wages = (tr("topic.wage", place=places[job.place].name, pay=_wage(game, job), hours=job.length) for job in jobs)
    return tr("topic.jobs", jobs=Text.join(wages, _PAUSE))


def _club(game: Campus, club: ClubSheet) -> Text:
    days, members = schedule.club_times(game, club), game.clubs[club.id].members
    room = game.content.places[club.room].name
    return tr("topic.club", name=club.name, days=days, room=room, members=Text.join(members))


def _place(game: Campus, place: Place) -> Text | None:
    if place.id == game.player.location:
        return None
    parts = [tr("topic.walk", name=place.name, minutes=game.content.walks_from(game.player.location)[place.id])]
    if not place.home:
        if place.hours != ALL_DAY:
            parts.append(tr("topic.open", hours=almanac.hours(place.hours)))
        there = [name for name, npc in game.npcs.items() if npc.location == place.id]
        regulars = [name for name in game.npcs if workplaces.post_of(game, name) == place.id]
        if people := list(dict.fromkeys((*regulars, *there)))[:_MOST_PEOPLE]:
            parts.append(tr("topic.there", people=Text.join(people)))
    parts += (terms(game, job) for job in game.content.jobs.values() if job.place == place.id)
    return Text.join(parts, _PAUSE)


def _goods(game: Campus, turn: Turn, place: Place) -> Text | None:
    """All that a shop sells, unless the player is in it, or has named what they want, which has its own line."""
    goods = game.content.goods(place.id)
    if not goods or place.id == game.player.location or mentioned(goods, turn.words):
        return None
    return tr("topic.goods", name=place.name, goods=price_list(game, goods))


def price_list(game: Campus, goods: list[Item]) -> Text:
    quoted = game.content.currency.quoted
    shown = sorted(goods, key=lambda item: item.id in game.content.base.items)[:_MOST_GOODS]
    return Text.join(Text.join((item.name, quoted(game.content.price(item))), " ") for item in goods if item in shown)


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
    if (coming := almanac.next_exams(game.content, game.time.date())) is None:
        return None
    return Text.join((coming[1].name, almanac.date_name(coming[1].first)), ": ")

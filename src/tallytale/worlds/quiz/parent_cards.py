"""The parent's screens: the rules, the list of games, and the reports."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from tallytale import Text
from tallytale.panels import Cards, Element
from tallytale.worlds.quiz import charts, moves, parent
from tallytale.worlds.quiz.data import tr
from tallytale.worlds.quiz.state import Game, Preview, Quiz

_DAYS_CHARTED = 14
_DIGITS = "[0-9０-９]{1,5}"


def screen(draw: Cards, view: Quiz) -> Iterator[Element]:
    logout = draw.submit(moves.Logout.button())
    if not view.viewer.is_parent:
        yield draw.text(tr("card.parent_elsewhere"))
        yield draw.buttons([logout])
    elif view.state == "parent_viewing_reports":
        yield draw.buttons([draw.submit(moves.Back.button()), logout])
        yield from _reports(draw, view)
    else:
        yield draw.heading(moves.ParentMode.label())
        if view.preview:
            yield _preview(draw, view, view.preview)
        yield from _settings(draw, view)
        yield from _games(draw, view)
        yield draw.buttons([draw.submit(parent.ViewReports.button(), primary=True), logout]) | {
            "separator": True,
            "spacing": "medium",
        }


def figures(draw: Cards, view: Quiz) -> Iterator[Element]:
    """The figures that the child may see too."""
    yield draw.facts(
        [
            (tr("card.answered"), view.stats_total_questions_answered),
            (tr("card.right_answers"), view.stats_total_correct_answers),
            (tr("card.total_earned"), tr("card.minutes", count=view.stats_total_game_time_earned)),
            (tr("card.right_this_week"), view.right_this_week),
            (tr("card.used"), tr("card.minutes", count=view.time_used_this_week)),
            (tr("card.waiting"), tr("card.minutes", count=view.time_pending_reward)),
            (tr("card.last_quiz"), view.stats_last_quiz_date or ""),
        ]
    )
    if view.topics:
        yield draw.text(tr("card.accuracy"), weight="bolder", spacing="medium")
        rows = [
            (tr(f"topic.{topic}").to(draw.lang), each.right / max(each.asked, 1), f"{each.right}/{each.asked}")
            for topic, each in view.topics.items()
        ]
        yield charts.bars(sorted(rows, key=lambda row: -row[1]))


def _reports(draw: Cards, view: Quiz) -> Iterator[Element]:
    yield draw.heading(parent.ViewReports.label())
    yield from figures(draw, view)
    dates = [view.day - timedelta(days=back) for back in range(_DAYS_CHARTED)]
    weekdays = tr("card.weekdays").to(draw.lang).split()
    days = [f"{weekdays[day.weekday()]} {day:%m-%d}" for day in dates]
    played = [view.played.get(day.isoformat(), 0) for day in dates]
    yield draw.text(tr("card.by_day"), weight="bolder", spacing="medium")
    yield charts.bars([(day, count / max(*played, 30), str(count)) for day, count in zip(days, played, strict=True)])
    entries = sorted((*view.viewer.password_log, *view.audit), key=lambda each: datetime.fromisoformat(each.at))
    yield draw.text(tr("card.audit"), weight="bolder", spacing="medium")
    yield draw.facts((each.at[5:16].replace("T", " "), each.text) for each in reversed(entries))


def _settings(draw: Cards, view: Quiz) -> Iterator[Element]:
    rules, limit, cap = view.rules, view.time_weekly_limit, view.time_weekly_bonus_cap
    reset = [
        each.at[:16].replace("T", " ") for each in view.viewer.password_log if each.text == tr("audit.password_reset")
    ]
    if (guessed := view.guessing.last_seen) and (view.viewer.paused or (view.day - guessed).days < _DAYS_CHARTED):
        words = tr("card.guessing_now" if view.viewer.paused else "card.guessed", day=guessed.isoformat())
        yield draw.text(words, weight="bolder", color="attention")
    yield draw.facts(
        [
            (tr("card.each_week"), tr("card.plan", limit=limit, cap=cap, most=limit + cap)),
            (tr("card.used"), tr("card.minutes", count=view.time_used_this_week)),
            (tr("card.waiting"), tr("card.minutes", count=view.time_pending_reward)),
            (tr("card.daily_limit"), "" if rules.daily_limit is None else tr("card.minutes", count=rules.daily_limit)),
            (tr("card.hours"), f"{rules.opens}–{rules.closes}" if rules.opens else ""),
            (tr("card.reset"), reset[-1] if reset else ""),
        ]
    )
    inputs = [
        _minutes(draw, "weekly_limit", "card.weekly_limit", limit),
        _minutes(draw, "bonus_cap", "card.bonus_cap", cap),
        _minutes(draw, "daily_limit", "card.daily_limit_hint", rules.daily_limit) | {"isRequired": False},
        *(
            {"type": "Input.Time", "id": name, "label": tr(f"card.{name}").to(draw.lang), "value": getattr(rules, name)}
            for name in ("opens", "closes")
        ),
        draw.toggle("child_lock", tr("card.child_lock"), view.viewer.child_lock),
        *([] if view.viewer.hosted else [draw.toggle("watch_outside", tr("card.watch_outside"), rules.watch_outside)]),
        draw.toggle("model_questions", tr("card.model_questions"), rules.model_questions),
    ]
    amount = _minutes(draw, "minutes", "card.give_hint", 15, sign="[-+−－]?")
    passwords = [draw.field(name, tr(f"card.{name}"), style="password") for name in ("new_password", "again")]
    actions = [
        draw.form(tr("card.rules"), inputs, parent.SetRules.button()),
        draw.form(tr("card.give"), [amount], parent.GiveMinutes.button()),
        *([draw.submit(parent.ReleaseRewards.button())] if view.time_pending_reward else []),
        draw.form(tr("card.change_password"), passwords, parent.ChangePassword.button()),
        draw.form(
            parent.RestartWeek.label(),
            [draw.text(tr("card.restart_hint"))],
            parent.RestartWeek.button(tr("card.confirm")),
        ),
    ]
    yield draw.buttons(actions)


def _games(draw: Cards, view: Quiz) -> Iterator[Element]:
    yield draw.text(tr("card.games"), weight="bolder", spacing="medium")
    if view.viewer.hosted:
        yield draw.text(tr("refused.hosted"), spacing="small")
        return
    for key in view.viewer.not_found:
        yield draw.text(tr("card.not_found", name=view.games[key].name), color="attention", spacing="small")
    forms = [(each.name, key, each) for key, each in view.games.items()]
    yield draw.buttons(
        {
            "type": "Action.ShowCard",
            "title": title.to(draw.lang),
            "card": draw.card(_game(draw, each, is_listed=bool(key)), _game_buttons(draw, key)),
        }
        for title, key, each in (*forms, (tr("card.add_game"), "", Game(name=Text.of(""))))
    )


def _preview(draw: Cards, view: Quiz, preview: Preview) -> Element:
    if preview.running:
        words = tr("card.matches", name=preview.game.name, programs=Text.join(preview.running))
    else:
        words = tr("card.no_matches" if preview.game.recognise else "card.no_names", name=preview.game.name)
    items = [
        draw.text(words, weight="bolder", color="attention" if preview.running else "default"),
        *_game(draw, preview.game, is_listed=preview.id in view.games),
        draw.buttons(_game_buttons(draw, preview.id)),
    ]
    return {"type": "Container", "style": "emphasis", "items": items}


def _game_buttons(draw: Cards, key: str) -> list[Element]:
    return [
        draw.submit(parent.SetGame.button(id=key), inputs=True, primary=True),
        draw.submit(parent.SetGame.button(tr("card.preview"), id=key, preview=True), inputs=True),
    ]


def _minutes(draw: Cards, name: str, label: str, value: int | None, sign: str = "") -> Element:
    return _checked(draw, name, label, "" if value is None else value, "card.bad_minutes", sign + _DIGITS)


def _checked(draw: Cards, name: str, label: str, value: object, complaint: str, pattern: str) -> Element:
    """A field with a pattern, so that the page complains beside the box, and not by a field's name."""
    message = tr(complaint).to(draw.lang)
    return draw.field(name, tr(label), value, isRequired=True, regex=rf"^\s*{pattern}\s*$", errorMessage=message)


def _game(draw: Cards, game: Game, *, is_listed: bool) -> Iterator[Element]:
    yield _checked(draw, "name", "card.game_name", game.name.to(draw.lang), "card.bad_name", r"\S.*")
    yield draw.field("command", tr("card.command" if is_listed else "card.new_command"), parent.joined(game.command))
    yield _checked(draw, "url", "card.url", game.url, "card.bad_url", r"https?://\S+") | {"isRequired": False}
    yield draw.field("recognise", tr("card.recognise"), ", ".join(game.recognise))
    if is_listed:
        yield draw.toggle("remove", tr("card.remove"), False)

"""The child's screens: a lasting `global` card for the state, and an `assist` card for the moment."""

from collections.abc import Iterator

from tallytale import Text
from tallytale.panels import Cards, Element
from tallytale.worlds.quiz import charts, minutes, moves, parent_cards
from tallytale.worlds.quiz.data import tr
from tallytale.worlds.quiz.playtime import name_of
from tallytale.worlds.quiz.questions.base import LETTERS, Question
from tallytale.worlds.quiz.questions.figures import with_axis_titles
from tallytale.worlds.quiz.state import PARENTS, QUESTIONS, Mark, Quiz

_MAIN = (moves.SelectGame, moves.StartQuiz, moves.ViewStats, moves.ParentMode)
_ABOUT_PLAY = ("child_idle", "child_selecting_game", "child_game_running")


def own(view: Quiz) -> dict[str, Element]:
    draw = Cards(view.viewer.lang)
    moment = list(_moment(draw, view))
    return {"global": _lasting(draw, view)} | ({"assist": draw.card(moment)} if moment else {})


def verdict(mark: Mark) -> Text:
    if mark.chosen != mark.right:
        return tr(
            "card.wrong", index=mark.index, letter=mark.right, option=mark.question.options[LETTERS.index(mark.right)]
        )
    if not mark.minutes:
        return tr("card.right_set_aside", minutes=minutes.reward_for(mark.index))
    return tr("card.right_waiting" if mark.waiting else "card.right", minutes=mark.minutes)


def standing(view: Quiz) -> Text | None:
    """What the child is told of a pause, or of minutes that are set aside or were just released."""
    viewer = view.viewer
    if viewer.paused:
        return tr("card.paused", count=viewer.needed)
    if viewer.set_aside:
        return tr("card.set_aside", minutes=viewer.set_aside, count=viewer.needed)
    return tr("card.released", minutes=view.mark.released) if view.mark and view.mark.released else None


def _lasting(draw: Cards, view: Quiz) -> Element:
    def figure(value: object, label: str) -> Element:
        big = draw.text(
            Text.of(value), size="extraLarge", weight="bolder", color="accent", horizontalAlignment="center"
        )
        small = draw.text(tr(label), size="small", isSubtle=True, horizontalAlignment="center", spacing="none")
        return {"type": "Column", "width": "stretch", "items": [big, small]}

    right = figure(view.right_this_week, "card.right_this_week")
    if view.state == "child_quiz":
        right = figure(view.quiz_correct_count, "card.right_answers")
    earned = f"{view.earned_this_week}/{view.time_weekly_bonus_cap}"
    columns = [
        figure(view.time_available_game, "card.left"),
        right,
        figure(earned, "card.earned"),
    ]
    body: list[Element] = [{"type": "ColumnSet", "columns": columns}]
    if view.state in _ABOUT_PLAY and (limits := list(_limits(view))):
        body.append(draw.text(Text.join(limits, " · "), isSubtle=True, horizontalAlignment="center"))
    if view.viewer.hosted and view.state == "child_idle" and view.notice != tr("refused.hosted"):
        body.append(draw.text(tr("refused.hosted"), isSubtle=True, horizontalAlignment="center"))
    if view.game_id:
        body += _playing(draw, view)
        parents = moves.ParentMode.button(tr("card.parents_in_game"))
        return draw.card(body, [draw.submit(moves.EndGame.button(), primary=True), draw.submit(parents)])
    actions = [
        draw.submit(kind.button(), primary=kind in _MAIN[:2] and view.state in kind.stages)
        | {"isEnabled": view.state in kind.stages}
        for kind in _MAIN
        if not (view.viewer.hosted and kind is moves.SelectGame)
    ]
    return draw.card(body, [] if view.state in PARENTS else actions)


def _playing(draw: Cards, view: Quiz) -> list[Element]:
    name, seconds = name_of(view, view.game_id), view.viewer.seconds_left
    if seconds is None:
        return [draw.heading(tr("card.awaited", name=name)), draw.text(tr("card.not_counting"), isSubtle=True)]
    left = tr("card.countdown", clock=f"{seconds // 60}:{seconds % 60:02}")
    return [draw.heading(tr("card.playing", name=name)), draw.text(left, id="countdown", size="large")]


def _limits(view: Quiz) -> Iterator[Text]:
    """What may end a game while the week still has minutes."""
    rules = view.rules
    if rules.daily_limit is not None:
        left = min(max(rules.daily_limit - minutes.played_today(view), 0), view.time_available_game)
        yield tr("card.left_today", minutes=left)
    if rules.opens:
        yield tr("card.open_hours", opens=rules.opens, closes=rules.closes)


def _moment(draw: Cards, view: Quiz) -> Iterator[Element]:
    back = draw.submit(moves.Back.button())
    if view.notice:
        yield draw.text(view.notice, size="large", weight="bolder", color="attention" if view.game_id else "accent")
    if (view.state == "child_quiz" or (view.state == "child_idle" and view.mark)) and (words := standing(view)):
        yield draw.text(words, weight="bolder", color="attention" if view.viewer.paused else "accent")
    if view.mark and view.state in ("child_quiz", "child_idle"):
        yield _marked(draw, view.mark, moved_on=view.hinted and view.state == "child_quiz")
    if view.state == "child_quiz" and view.question and view.quiz_question_index:
        yield from _question(draw, view, view.question, view.quiz_question_index)
    elif view.state == "child_selecting_game":
        yield draw.heading(tr("card.which_game"))
        missing = view.viewer.not_found
        games = [
            draw.submit(moves.Play.button(each.name, game=key), primary=True)
            for key, each in view.games.items()
            if key not in missing
        ]
        if missing:
            yield draw.text(tr("card.missing", names=Text.join(view.games[key].name for key in missing)), isSubtle=True)
        yield draw.buttons([*games, back])
    elif view.state == "child_viewing_stats":
        yield draw.heading(moves.ViewStats.label())
        yield from parent_cards.figures(draw, view)
        yield draw.buttons([back])
    elif view.state == "pending_password_verification":
        yield draw.field("password", tr("card.password"), style="password")
        yield draw.buttons([draw.submit(moves.Login.button(), inputs=True, primary=True), back])
    elif view.state in PARENTS:
        yield from parent_cards.screen(draw, view)
    elif view.state == "child_idle" and not (view.notice or view.mark):
        yield draw.text(tr("card.welcome"))


def _picture(draw: Cards, question: Question) -> list[Element]:
    figure, described = question.figure, Text.of(question.described or "").to(draw.lang)
    if question.axes:
        figure = with_axis_titles(figure, *(each.to(draw.lang) for each in question.axes))
    return [charts.image(figure, described) | {"horizontalAlignment": "center"}] if figure else []


def _marked(draw: Cards, mark: Mark, *, moved_on: bool) -> Element:
    """The last answer's verdict and working.

    A mistake's working stays open until the child has `moved_on`, when it would push the hint out of sight.
    """
    right, question = mark.chosen == mark.right, mark.question
    working = [draw.text(question.ask, isSubtle=True), *_picture(draw, question), draw.text(question.solution)]
    items = [draw.text(verdict(mark), weight="bolder", size="medium", color="good" if right else "attention")]
    actions = [draw.submit(moves.Explain.button())] if mark.tutored else []
    if not right:
        chosen = tr("card.chose", letter=mark.chosen, option=question.options[LETTERS.index(mark.chosen)])
        items.append(draw.text(chosen, spacing="none"))
    if right or moved_on:
        title = tr("card.solution").to(draw.lang)
        actions.insert(0, {"type": "Action.ShowCard", "title": title, "card": draw.card(working)})
    else:
        items += working
    return {"type": "Container", "style": "emphasis", "items": items + ([draw.buttons(actions)] if actions else [])}


def _question(draw: Cards, view: Quiz, question: Question, index: int) -> Iterator[Element]:
    worth = [] if view.viewer.paused else [tr("card.worth", minutes=minutes.reward_for(index))]
    about = Text.join((f"{index} / {QUESTIONS}", tr(f"topic.{question.topic}"), *worth), " · ")
    yield draw.text(about, size="small", isSubtle=True, spacing="medium")
    yield draw.text(tr("card.question", index=index, text=question.ask), size="large")
    if view.hinted:
        yield draw.text(Text.join(("💡", question.hint), " "), color="accent")
    yield from _picture(draw, question)
    options = (
        moves.Answer.button(Text.of(f"{letter}. {option}"), answer=letter, question=view.serial)
        for letter, option in zip(LETTERS, question.options, strict=True)
    )
    yield draw.buttons(map(draw.submit, options)) | {"id": "choices", "spacing": "medium"}
    hint = draw.submit(moves.Hint.button()) | {"isEnabled": not view.hinted}
    yield draw.buttons([hint, draw.submit(moves.ExitQuiz.button())]) | {"spacing": "medium"}

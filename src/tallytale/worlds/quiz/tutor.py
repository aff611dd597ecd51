"""The model as a tutor: what it is told, and what it may not say."""

import re
from collections.abc import Iterator

from tallytale import Models, Section, Text, Turn, fold_text, sentences
from tallytale.panels import plain_maths
from tallytale.worlds.quiz.data import tr
from tallytale.worlds.quiz.questions.base import LETTERS, Question
from tallytale.worlds.quiz.scratch import QuizScratch
from tallytale.worlds.quiz.state import Quiz

_NAMES_A_LETTER = re.compile(
    r"(?i:answer|option|choice|choose|pick|select|答案|选项|選項|选|選)\W{0,3}"
    r"(?i:is|would be|should be|是|为|為|应该?是)?\W{0,4}[A-DＡ-Ｄ](?![A-Za-z])"
    r"|(?<![A-Za-z])[A-D]\W{0,3}(?:is (?:the )?(?:right|correct)|是?[对對正])|[(（][A-D][)）]|^\W*[A-D]\W*$"
)
_NUMBER = re.compile(r"\d+(?:[./]\d+)?")
# As pandoc tells maths from prices: no space inside a lone `$`, and no digit after the closing one.
_DOLLARS = re.compile(r"\$\$([^$]{1,1000})\$\$|\$(?=\S)([^$\n]{1,1000})(?<=\S)\$(?!\d)")


def bracketed(text: str) -> str:
    """The text with its maths in brackets. Models often use dollar signs, whatever they are told."""
    return _DOLLARS.sub(lambda found: rf"\({(found[1] or found[2]).strip()}\)", text)


def written_out(question: Question, index: int) -> Text:
    options = "\n".join(f"{letter}. {each}" for letter, each in zip(LETTERS, question.options, strict=True))
    whole = Text.join(
        filter(None, (tr("card.question", index=index, text=question.ask), question.described, options)), "\n"
    )
    return Text(plain_maths(whole.en), plain_maths(whole.zh))


def sections(view: Quiz, turn: Turn) -> Iterator[Section]:
    """The tutor's prompt. It never holds the open question's answer, so the tutor cannot be talked out of it."""
    yield Section("rules", tr("prompts.tutor_compact" if turn.compact else "prompts.tutor"))
    games = Text.join(each for each in view.games if not view.viewer.hosted and each not in view.viewer.not_found)
    lines = [tr("prompt.state", state=view.state, minutes=view.time_available_game, games=games)]
    if (mark := view.mark) and (mark.chosen != mark.right or not view.question):
        asked = written_out(mark.question, mark.index)
        lines.append(
            tr("prompt.marked", question=asked, chosen=mark.chosen, right=mark.right, solution=mark.question.solution)
        )
    words = QuizScratch.of(turn).asked
    if view.question and view.quiz_question_index and words is not None:
        lines.append(
            tr("prompt.open", question=written_out(view.question, view.quiz_question_index), hint=view.question.hint)
        )
    yield Section("scene", Text.join(lines, "\n\n"), "state")
    yield Section("cue", words or tr("prompt.explain"), "last")


class HoldBack:
    """While a question is open, drops each sentence that names a letter or any option's value.

    Dropping only the right one would show which it is. The reply is shown when it is whole, with its TeX made plain.
    """

    def __init__(self, question: Question | None) -> None:
        self._question = question
        self.restart()

    def restart(self) -> None:
        self.text = self._held = ""

    def feed(self, chunk: str) -> str:
        self._held += chunk
        return ""

    def finish(self, turn: Turn, models: Models) -> str:
        parts = sentences(plain_maths(bracketed(self._held)))
        kept = [each for each in parts if not (self._question and _gives_away(each, self._question))]
        rest = tr("notice.your_turn").to(turn.lang) if len(kept) < len(parts) else ""
        self.text = f"{''.join(kept).strip()} {rest}".strip()
        return self.text


def _gives_away(sentence: str, question: Question) -> bool:
    given = set(_NUMBER.findall(plain_maths(f"{question.ask.en} {question.described or ''}")))
    values = {value for each in question.options for value in _NUMBER.findall(plain_maths(each))} - given
    return bool(_NAMES_A_LETTER.search(sentence) or values & set(_NUMBER.findall(fold_text(sentence))))

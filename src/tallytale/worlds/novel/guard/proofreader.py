"""Holds a streaming reply to its two-part form, and checks each sentence before it is shown."""

import re
from collections.abc import Sequence

from tallytale import ModelError, Models, OwnStyle, Refused, Section, Shape, Text, Turn
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.guard.menus import MARKER
from tallytale.worlds.novel.guard.narration import Narration, Reading
from tallytale.worlds.novel.guard.quotes import Sentences
from tallytale.worlds.novel.guard.review import Sentence, breach_in, review, salvaged
from tallytale.worlds.novel.scratch import NovelScratch
from tallytale.worlds.novel.state import Novel, Strictness
from tallytale.worlds.novel.traditional import in_script

REWRITER = "rewriter"

_NAMES = r"(?:(?P<world>世界回[应應]|(?:the )?world(?:'s)? respon(?:se|ds))|[你我]的[处處]境|(?:your|my) situation)"
_HEADING = re.compile(
    rf"[#*_ ]*(?:[【\[]\s*|(?<![^\n#*_ ])(?=[^\n]{{4,22}}?[*_]*(?:[:：]|\s*$))){_NAMES}\s*[】\]]?[*_]*[:：]?[*_]*",
    re.IGNORECASE,
)
_FOOTER = re.compile(r"\s*(?:[-—_*=]{3,}\s*$|[📍🕐🔄])")
# The question that hands the turn back, and the line that leads into a menu.
_HANDING_BACK = re.compile(
    r"\W*(?:(?:so |now,? )?(?:what|how) (?:do|will|would) you (?:like to |want to |choose to )?"
    r"(?:do|say|respond|proceed|choose)(?: next| now)?\?|(?:your )?(?:options|choices)(?: are)?:|you (?:can|could|may):"
    r"|(?:接下[来來]|[现現]在)?，?你(?:接下[来來]|[现現]在)?(?:要|会|會|想|打算|准备|準備|决定|決定)?"
    r"(?:怎[么麼][做办辦]|做什[么麼]|如何(?:[选選][择擇]|[应應][对對]|行[动動]))呢?[？?]|(?:你可以(?:[选選][择擇])?|(?:你的)?[选選][择擇项項])[：:])\W*",
    re.IGNORECASE,
)
_MOST_REWRITTEN, _MOST_QUOTED = 12, 80


class Rewritten(Shape):
    sentences: list[str] = []


class Guard:
    """The proofreader that keeps the narrator from acting for the player.

    Sentences pass as they finish. From the first that seems a breach, or is an item of a list, they wait for the whole
    reply. That shows which are part of a letter or a description, and one call can then mend all the rest.

    With `most`, the first part ends after that many sentences. `stock` are the engine's own sentences, which a model
    copies from the last turn, and which the engine writes afresh.
    """

    def __init__(self, game: Novel, turn: Turn, most: int | None = None, stock: Sequence[str] = ()) -> None:
        self._game, self._narration, self._most, self._stock = game, Narration.of(game, turn), most, stock
        self._strictness: Strictness = game.guard
        self._rewriters_rules = tr("prompts.rewriter", you=OwnStyle().parts(turn, game.role)["you"])
        self.stillness = in_script(game, tr("story.stillness"))
        """What stands for a first part of which nothing is left."""
        self.restart()

    def restart(self) -> None:
        self.text = ""
        self._splitter, self._reading = Sentences(), Reading(self._narration)
        self._taken: list[Sentence] = []
        self._waiting: list[Sentence] = []
        self._part, self._gap, self._in_footer = 1, "\n", False
        self._shown = {1: 0, 2: 0}
        self._owed_gap = ""
        self._copied: list[str] = []
        self._cuts: list[Text] = []

    def feed(self, chunk: str) -> str:
        start = len(self.text)
        for sentence in self._splitter.feed(chunk):
            self._take(sentence)
        return self.text[start:]

    def finish(self, turn: Turn, models: Models) -> str:
        start = len(self.text)
        for sentence in self._splitter.flush():
            self._take(sentence)
        if self._waiting:
            review(self._taken, self._narration, self._strictness)
            self._mend(self._waiting, turn, models)
        for each in self._waiting:
            self._show(each)
        if not self.text:
            self._show(Sentence(1, "", self.stillness))
        turn.notes += self._cuts
        NovelScratch.of(turn).copied = tuple(self._copied)
        return self.text[start:]

    def check_addition(self, text: str, turn: Turn, models: Models) -> str:
        """What may be shown of sentences that follow the reply."""
        sentences = self._reviewed(self._in_script(text))
        self._mend(sentences, turn, models)
        return "".join(each.gap + each.text for each in sentences if each.text).strip()

    def _reviewed(self, text: str) -> list[Sentence]:
        pieces = Sentences.of(text)
        sentences = [Sentence(2, each[: len(each) - len(each.lstrip())], each.strip()) for each in pieces]
        review(sentences, self._narration, self._strictness)
        return sentences

    def _in_script(self, text: str) -> str:
        return in_script(self._game, text)

    def _mend(self, sentences: list[Sentence], turn: Turn, models: Models) -> None:
        """Rewrite or drop each sentence that is a breach."""
        breaches = [each for each in sentences if each.breach]
        for each, mended in zip(breaches, self._rewritten(breaches, models), strict=True):
            assert each.breach is not None
            kind = tr(f"breach.{each.breach.kind}")
            turn.note(tr("notes.rewritten" if mended else "notes.dropped", kind=kind, text=_quoted(each.text)))
            NovelScratch.of(turn).breached = True
            each.text = mended or salvaged(each)

    def _take(self, piece: str) -> None:
        if found := _HEADING.search(piece):
            inline = piece[: found.start()].strip() and found[0].lstrip("#*_ ")[0] not in "【["
            if not inline:
                self._take(piece[: found.start()])
                self._part, self._gap, self._in_footer = max(self._part, 1 if found["world"] else 2), "\n", False
                self._take(piece[found.end() :])
                return
        text = self._in_script(piece.strip())
        self._gap += piece[: len(piece) - len(piece.lstrip())]
        self._in_footer = bool(_FOOTER.match(text)) or (self._in_footer and "\n" not in self._gap)
        if not text:
            return
        gap, self._gap = self._gap, ""
        # The engine writes the last line afresh, so a copy of it takes nothing from the story.
        if self._in_footer:
            return
        if self._part == 2 and text in self._stock:
            self._copied.append(text)
            return
        if _HANDING_BACK.fullmatch(self._narration.to_you(text)):
            self._cuts.append(tr("notes.handed_back", text=_quoted(text)))
            self._taken.append(Sentence(self._part, gap, text))
            return
        sentence = Sentence(self._part, gap, text)
        self._taken.append(sentence)
        if self._waiting or sentence.may_wait or breach_in(text, self._reading, self._strictness):
            self._waiting.append(sentence)
        else:
            self._show(sentence)

    def _show(self, sentence: Sentence) -> None:
        """Add a sentence to the text that is shown.

        A dropped sentence hands its paragraph break on, and a heading waits for something to stand over.
        """
        gap = self._owed_gap = max(self._owed_gap, sentence.gap, key=lambda each: (each.count("\n"), len(each)))
        if not sentence.text:
            return
        if sentence.part == 1 and self._shown[1] == self._most:
            self._cuts.append(tr("notes.past_lead_in", text=_quoted(sentence.text)))
            return
        if sentence.part == 2 and not self._shown[1]:
            self._show(Sentence(1, "", self.stillness))
        if not self._shown[sentence.part]:
            gap = "\n\n" * bool(self.text) + in_script(self._game, tr(f"story.part{sentence.part}")) + "\n"
        self.text += ("\n\n" if gap.isspace() and gap.count("\n") > 1 else gap) + sentence.text
        self._shown[sentence.part] += 1
        self._owed_gap = ""

    def _rewritten(self, breaches: list[Sentence], models: Models) -> list[str]:
        """For each breach, a sentence that passes, or nothing. A small model's would not be worth the wait."""
        asked, answers = breaches[:_MOST_REWRITTEN], []
        try:
            if asked and not models.reach(REWRITER).compact:
                models.report(tr("status.rewriting"))
                listed = "\n".join(f"{number}. {each.text}" for number, each in enumerate(asked, 1))
                answers = models.ask(REWRITER, [Section("rules", self._rewriters_rules)], listed, Rewritten).sentences
        except (ModelError, Refused):
            pass
        # Of a list that is too long or too short, there is no telling which sentence is which.
        if len(answers) != len(asked):
            answers = []
        mended = (self._in_script(each.strip()) for each in answers)
        good = [text if self._passes(text, old) else "" for text, old in zip(mended, asked, strict=False)]
        return good + [""] * (len(breaches) - len(good))

    def _passes(self, text: str, old: Sentence) -> bool:
        """Whether a rewritten sentence may be shown. It must still have any writing that the old one quoted."""
        formed = _HEADING.search(text) or _FOOTER.match(text) or MARKER.match(text) or "\n" in text
        if formed or old.writing not in text:
            return False
        return not any(each.breach for each in self._reviewed(text))


def _quoted(text: str) -> str:
    return text if len(text) <= _MOST_QUOTED else f"{text[:_MOST_QUOTED]}…"

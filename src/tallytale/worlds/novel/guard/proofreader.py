"""Holds a streaming reply to its two-part form, and checks each sentence before it is shown."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tallytale import Lang, ModelError, Models, OwnStyle, Refused, SecondPerson, Section, Shape, Text, Turn
from tallytale.worlds.novel.data import tr
from tallytale.worlds.novel.guard.judge import judge
from tallytale.worlds.novel.guard.lexicon import Breach
from tallytale.worlds.novel.guard.quotes import QUOTED, Sentences
from tallytale.worlds.novel.scratch import NovelScratch

Strictness = Literal["strict", "actions", "off"]
REWRITER = "rewriter"

_NAMES = r"(?:(?P<world>世界回[应應]|(?:the )?world(?:'s)? respon(?:se|ds))|[你我]的[处處]境|(?:your|my) situation)"
_HEADING = re.compile(
    rf"[#*_ ]*(?:[【\[]\s*|(?<![^\n#*_ ])(?=[^\n]{{4,22}}?[*_]*(?:[:：]|\s*$))){_NAMES}\s*[】\]]?[*_]*[:：]?[*_]*",
    re.IGNORECASE,
)
_FOOTER = re.compile(r"\s*(?:[-—_*=]{3,}\s*$|[📍🕐🔄])")
_MENU = re.compile(r"\s*(?:\**(?:\d{1,2}|[A-Da-d]|[一二三四五])(?:[.、．)）:：](?!\d))|[(（]\d[)）]|[①-⑨]|[-*•·] )")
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


@dataclass
class _Sentence:
    part: int
    gap: str
    text: str
    breach: Breach | None = None


class Guard:
    """The proofreader that keeps the narrator from acting for the player.

    Sentences pass as they finish. From the first breach on they wait, so that one call can mend them all.

    With `most`, the first part ends after that many sentences. `stock` are the engine's own sentences, which a model
    copies from the last turn, and which the engine writes afresh.
    """

    def __init__(
        self, lang: Lang, names: Sequence[str], strictness: Strictness, most: int | None, stock: Sequence[str]
    ) -> None:
        self._lang, self._names, self._strictness, self._most, self._stock = lang, names, strictness, most, stock
        self.follow(None, ())

    def follow(self, person: Literal["first", "second", "third"] | None, everyone: Sequence[str]) -> None:
        """Expect narration in this person. In the third, `everyone`'s names tell whom a pronoun means."""
        self._person, self._everyone = person, everyone
        self.restart()

    def _reteller(self) -> SecondPerson:
        return SecondPerson(self._person, self._names, self._everyone)

    def restart(self) -> None:
        self._retell = self._reteller()
        self.text = ""
        self._splitter = Sentences()
        self._waiting: list[_Sentence] = []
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
        self._mend(self._waiting, turn, models)
        for each in self._waiting:
            self._show(each)
        if not self.text:
            self._show(_Sentence(1, "", tr("story.stillness").to(self._lang)))
        turn.notes += self._cuts
        NovelScratch.of(turn).copied = tuple(self._copied)
        return self.text[start:]

    def check_addition(self, text: str, turn: Turn, models: Models) -> str:
        """What may be shown of sentences that follow the reply."""
        splitter = Sentences()
        sentences = [
            _Sentence(2, piece[: len(piece) - len(piece.lstrip())], piece.strip(), self._breach(piece.strip()))
            for piece in splitter.feed(text) + splitter.flush()
        ]
        self._mend(sentences, turn, models)
        return "".join(each.gap + each.text for each in sentences if each.text).strip()

    def _mend(self, sentences: list[_Sentence], turn: Turn, models: Models) -> None:
        """Rewrite or drop each sentence that is a breach."""
        breaches = [each for each in sentences if each.breach]
        for each, mended in zip(breaches, self._rewritten(breaches, turn, models), strict=True):
            assert each.breach is not None
            kind = tr(f"breach.{each.breach.kind}")
            turn.note(tr("notes.rewritten" if mended else "notes.dropped", kind=kind, text=_quoted(each.text)))
            NovelScratch.of(turn).breached = True
            each.text = mended or _salvaged(each.text, each.breach)

    def _take(self, piece: str) -> None:
        if found := _HEADING.search(piece):
            inline = piece[: found.start()].strip() and found[0].lstrip("#*_ ")[0] not in "【["
            if not inline:
                self._take(piece[: found.start()])
                self._part, self._gap, self._in_footer = max(self._part, 1 if found["world"] else 2), "\n", False
                self._take(piece[found.end() :])
                return
        text = piece.strip()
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
        if _HANDING_BACK.fullmatch(re.sub(r"\bdoes you\b", "do you", self._reteller()(text))):
            self._cuts.append(tr("notes.handed_back", text=_quoted(text)))
            return
        menu = "\n" in gap and _MENU.match(text) and (self._part == 2 or text[0] not in "-*•·")
        sentence = _Sentence(self._part, gap, text, Breach("menu", 0) if menu else self._breach(text))
        last = self._waiting[-1].breach if self._waiting else None
        if last and last.kind == "speech" and "\n" not in gap and not QUOTED.sub("", text).strip():
            sentence.breach = Breach("speech", 0)
        if sentence.breach or self._waiting:
            self._waiting.append(sentence)
        else:
            self._show(sentence)

    def _breach(self, text: str) -> Breach | None:
        found = None if self._strictness == "off" else judge(text, self._names)
        if self._person == "third" and self._strictness != "off":
            pronouns = judge(self._retell(text), self._names)
            found = found or (pronouns and Breach(pronouns.kind, 0))
        return None if found and found.kind == "action" and self._strictness == "actions" else found

    def _show(self, sentence: _Sentence) -> None:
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
            self._show(_Sentence(1, "", tr("story.stillness").to(self._lang)))
        if not self._shown[sentence.part]:
            gap = "\n\n" * bool(self.text) + tr(f"story.part{sentence.part}").to(self._lang) + "\n"
        self.text += ("\n\n" if gap.isspace() and gap.count("\n") > 1 else gap) + sentence.text
        self._shown[sentence.part] += 1
        self._owed_gap = ""

    def _rewritten(self, breaches: list[_Sentence], turn: Turn, models: Models) -> list[str]:
        """For each breach, a sentence that passes, or nothing. A small model's would not be worth the wait."""
        asked, answers = breaches[:_MOST_REWRITTEN], []
        try:
            if asked and not models.reach(REWRITER).compact:
                models.report(tr("status.rewriting"))
                listed = "\n".join(f"{number}. {each.text}" for number, each in enumerate(asked, 1))
                rules = tr("prompts.rewriter", you=OwnStyle().parts(turn, self._names[0])["you"])
                answers = models.ask(REWRITER, [Section("rules", rules)], listed, Rewritten).sentences
        except (ModelError, Refused):
            pass
        # Of a list that is too long or too short, there is no telling which sentence is which.
        if len(answers) != len(asked):
            answers = []
        good = [each.strip() if self._passes(each) else "" for each in answers]
        return good + [""] * (len(breaches) - len(good))

    def _passes(self, text: str) -> bool:
        # A rewritten sentence does not follow on from the last that was read.
        splitter, self._retell = Sentences(), self._reteller()
        formed = _HEADING.search(text) or _FOOTER.match(text) or _MENU.match(text) or "\n" in text.strip()
        return not formed and not any(map(self._breach, splitter.feed(text) + splitter.flush()))


def _quoted(text: str) -> str:
    return text if len(text) <= _MOST_QUOTED else f"{text[:_MOST_QUOTED]}…"


def _salvaged(text: str, breach: Breach) -> str:
    """What is kept of a dropped sentence: someone else's speech, but none that is tagged as the player's."""
    before = text[: breach.at]
    if breach.kind == "menu" or not QUOTED.search(before):
        return ""
    if not QUOTED.sub("", before).strip():
        return before.strip() if breach.kind in ("feeling", "judgement") else ""
    kept = re.sub(r"(?:[\s,，;；:：—]|\b(?:and|but|as|while|so|when|then)\b)+$", "", before)
    if re.search('[.。!！?？][”」"’]?$', kept):
        return kept
    return kept + ("。" if re.search("[\u3400-\u9fff]", kept) else ".")

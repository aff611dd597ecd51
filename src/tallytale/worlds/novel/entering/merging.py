"""One snapshot from the notes on each part. Whatever can be checked against the text is."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean, pstdev
from typing import get_args

from tallytale import Lang, fold_text, key_terms, sentences
from tallytale.worlds.novel.cast import Names, tells
from tallytale.worlds.novel.data import TUNING
from tallytale.worlds.novel.entering import holdings
from tallytale.worlds.novel.entering.grounding import TextSoFar
from tallytale.worlds.novel.entering.notes import Figure, Notes
from tallytale.worlds.novel.full_names import fullest
from tallytale.worlds.novel.guard.quotes import QUOTED
from tallytale.worlds.novel.renaming import call, rename_in_trackers
from tallytale.worlds.novel.snapshot import Bond, Genre, Layer, Person, Place, Snapshot, Style, Thread, ThreadKind

_MOST = TUNING["most"]
_NO_NAME = re.compile(r"(?:the |his |her |my |an? ).*|s?he|they|you|i|it|sir|madam|[他她它我你]们?|.")
_FADING = 0.8
_SAMPLE_LENGTH = range(6, 200)
_ENDING = 1500


class Merger:
    """Merges the notes on a book's parts, given in order, into one snapshot."""

    def __init__(self, lang: Lang) -> None:
        self.snapshot, self._lang = Snapshot(), lang
        self._weights: dict[str, float] = {}
        self._genres: Counter[Genre] = Counter()
        self._apart: set[frozenset[str]] = set()
        self._shared: set[str] = set()
        self._last = ""
        self._noted_as: dict[str, str] = {}
        self._read = TextSoFar()

    def leading(self, count: int) -> list[str]:
        """The leading people, by how often and how lately they are named."""
        return sorted(self.snapshot.people, key=lambda name: -self._weights.get(name, 0))[:count]

    def add(self, notes: Notes, text: str) -> None:
        folded, people = fold_text(text), self.snapshot.people
        self._read.add(text)
        notes = self._without_later_places(notes)
        claims = Counter(each for figure in notes.people for each in {*map(fold_text, (figure.name, *figure.aliases))})
        self._shared |= {name for name, count in claims.items() if count > 1}
        found: dict[str, Figure] = {}
        for figure in notes.people:
            if name := self._identify(figure, folded, list(found)):
                found[name] = figure
        found = {name: figure for name, figure in found.items() if name in people}
        self._noted_as = {fold_text(figure.name): name for name, figure in found.items()}
        self._apart |= {frozenset((one, other)) for one in found for other in found}
        for person in people.values():
            person.aliases = [each for each in person.aliases if fold_text(each) not in self._shared]
        bare = _bare(text)
        for name, figure in found.items():
            self._describe(people[name], figure, bare)
        self._belongings(found, text)
        mentions = Counter(Names(people).named_in(text))
        self._weights = {name: _FADING * self._weights.get(name, 0) + mentions[name] for name in people}
        self._setting(notes, folded)
        self._plot(notes)
        self.snapshot.place = notes.place or self.snapshot.place
        self._last = text

    def finish(self, recent: str) -> Snapshot:
        """The finished snapshot. `recent` is the end of what was read."""
        snapshot = self.snapshot
        ending = Names(snapshot.people).named_in(self._last[-_ENDING:])
        present = snapshot.present or [name for name, _ in Counter(ending).most_common(3)]
        kept = list(dict.fromkeys((*present, *self.leading(_MOST["people"]))))[: _MOST["people"]]
        snapshot.people = {name: snapshot.people[name] for name in self.leading(len(snapshot.people)) if name in kept}
        snapshot.present = [name for name in present if snapshot.people[name].alive]
        snapshot.trackers.people = {name: sheet for name, sheet in snapshot.trackers.people.items() if name in kept}
        for name, said in Names(snapshot.people).speeches(recent):
            if len(said) in _SAMPLE_LENGTH and len(snapshot.people[name].samples) < _MOST["samples"]:
                snapshot.people[name].samples = _joined(snapshot.people[name].samples, [said], _MOST["samples"])
        for person in snapshot.people.values():
            person.bonds = {name: bond for name, bond in person.bonds.items() if name in snapshot.people}
        for name, person in list(snapshot.people.items()):
            # A name that a secret gives beside the usual one may be that very secret.
            open_names = (each for each in person.aliases if not _is_disguise(snapshot, name, each))
            call(snapshot, name, fullest([name, *open_names]))
        snapshot.style = counted(snapshot.style, recent, self._lang)
        return snapshot

    def _without_later_places(self, notes: Notes) -> Notes:
        """The notes without the places that the text has not come to, and without what they foretell of those."""
        place = notes.place if self._read.hints_at(notes.place) else ""
        listed = {*(each.name for each in notes.places), *(each.place for each in notes.people), notes.place}
        later = {each for each in listed if each and each != place and not self._read.names(each)}
        foretold = {
            field: [line for line in getattr(notes, field) if not any(name in line for name in later)]
            for field in ("coming", "threads", "mysteries", "foreshadowing")
        }
        places = [each for each in notes.places if each.name not in later]
        people = [each.model_copy(update={"place": ""}) if each.place in later else each for each in notes.people]
        return notes.model_copy(update={"place": place, "places": places, "people": people, **foretold})

    def _called(self, name: str) -> str | None:
        wanted, people = fold_text(name), self.snapshot.people
        own = (key for key in people if fold_text(key) == wanted)
        aliased = (key for key, person in people.items() if wanted in map(fold_text, person.aliases))
        return next(own, None) or next(aliased, None)

    def _meant(self, name: str) -> str | None:
        """The person whom a name in the notes means.

        Within its notes a model keeps to its own name for someone, even one that the text never uses.
        """
        return self._noted_as.get(fold_text(name)) or self._called(name)

    def _identify(self, figure: Figure, folded: str, others: list[str]) -> str | None:
        """The name under which a figure is kept.

        None for someone whom this part never names: a model may know them from later in the book.

        Two people who share a name become one, unless a part has told of them as two.
        """
        people, own = self.snapshot.people, fold_text(figure.name)
        aliases = [each for each in figure.aliases if fold_text(each) not in self._shared]
        names = [each for each in (figure.name, *aliases) if each and not _NO_NAME.fullmatch(fold_text(each))]
        words = [word for word in figure.name.split() if len(word) > 2 and "." not in word]
        seen = [each for each in names if fold_text(each) in folded] or [
            each for each in words[:1] if len(words) > 1 and re.search(rf"\b{re.escape(fold_text(each))}\b", folded)
        ]
        if not seen and not (own and own in folded):
            return None
        known = [key for key in dict.fromkeys(map(self._called, (figure.name, *seen))) if key and key not in others]
        if not known and self._called(figure.name) in others:
            return None
        if known:
            key = known[0]
        elif own in folded or not seen:
            key = figure.name
        else:
            key = seen[0]
        person = people.setdefault(key, Person())
        for twin in (each for each in known[1:] if frozenset((key, each)) not in self._apart):
            self._absorb(key, twin)
        person.aliases = _joined(person.aliases, (each for each in seen if self._called(each) is None), 8)
        return key

    def _absorb(self, name: str, twin: str) -> None:
        people = self.snapshot.people
        person, other = people[name], people.pop(twin)
        for field in ("aliases", "knows", "hides", "can", "cannot", "conceals", "samples"):
            setattr(person, field, _joined(getattr(other, field), getattr(person, field), 8))
        person.aliases.append(twin)
        person.bonds = other.bonds | person.bonds
        for each in people.values():
            each.bonds = {name if key == twin else key: bond for key, bond in each.bonds.items()}
        person.bonds.pop(name, None)
        rename_in_trackers(self.snapshot, twin, name)
        self._weights[name] = self._weights.get(name, 0) + self._weights.get(twin, 0)

    def _describe(self, person: Person, figure: Figure, bare: str) -> None:
        for field in ("role", "looks", "traits", "hidden_traits", "place", "goal"):
            setattr(person, field, getattr(figure, field) or getattr(person, field))
        for field in figure.model_fields_set & {"dominant", "baseline", "high_status", "alive", "mood"}:
            setattr(person, field, getattr(figure, field))
        person.layers |= {layer: text for layer in get_args(Layer) if (text := getattr(figure, layer))}
        for field in ("knows", "hides", "can", "cannot"):
            setattr(person, field, _joined(getattr(person, field), getattr(figure, field), _MOST.get(field, 4)))
        real = (each for each in figure.samples if len(_bare(each)) > 1 and _bare(each) in bare)
        person.samples = _joined(person.samples, real, _MOST["samples"])
        for relation in figure.relations:
            if (other := self._meant(relation.to)) and self.snapshot.people[other] is not person:
                person.bonds[other] = Bond(stance=relation.stance, strength=relation.strength)

    def _belongings(self, found: dict[str, Figure], text: str) -> None:
        """A part's word on what someone has replaces the last, and a thing that it gives them leaves its old holder."""
        terms, folded = set(key_terms(text)), fold_text(text)

        def real(things: list[str]) -> list[str]:
            return [each for each in things if each and (fold_text(each) in folded or terms & set(key_terms(each)))]

        fresh = {name: (real(each.holds), real(each.wears), real(each.conceals)) for name, each in found.items()}
        fresh = {name: lists for name, lists in fresh.items() if any(lists)}
        taken = {thing for lists in fresh.values() for listed in lists for thing in listed}
        for name, person in self.snapshot.people.items():
            old = (*holdings.written(self.snapshot, name), person.conceals)
            holds, wears, conceals = fresh.get(name) or ([e for e in listed if e not in taken] for listed in old)
            person.conceals = conceals
            holdings.put(self.snapshot, name, *([e for e in listed if e not in conceals] for listed in (holds, wears)))

    def _setting(self, notes: Notes, folded: str) -> None:
        setting, style = self.snapshot.setting, self.snapshot.style
        setting.era, setting.culture = setting.era or notes.era, notes.culture or setting.culture
        setting.modern |= notes.modern
        setting.rules = _joined(setting.rules, notes.rules, 6)
        setting.absent = [each for each in _joined(setting.absent, notes.absent, 8) if fold_text(each) not in folded]
        self._genres[notes.genre] += notes.genre != "other"
        setting.genre = max(self._genres, key=self._genres.__getitem__)
        for spot in (each for each in notes.places if each.name):
            setting.places.pop(spot.name, None)
            setting.places[spot.name] = Place(about=spot.about, atmosphere=spot.atmosphere, secluded=spot.secluded)
        setting.places = dict(list(setting.places.items())[-_MOST["places"] :])
        for field in ("viewpoint", "density", "dialogue", "pace", "devices", "tone"):
            setattr(style, field, getattr(notes, field) or getattr(style, field))

    def _plot(self, notes: Notes) -> None:
        snapshot, plot = self.snapshot, self.snapshot.plot
        plot.scene, plot.events = notes.scene, _joined(plot.events, notes.events, _MOST["events"])
        plot.coming = _joined(_unsettled(plot.coming, (*notes.settled, *notes.events)), notes.coming, 4)
        plot.threads = {name: plot.threads[name] for name in _unsettled(plot.threads, notes.settled)}
        for kind, listed in zip(
            get_args(ThreadKind), (notes.threads, notes.mysteries, notes.foreshadowing), strict=True
        ):
            plot.threads |= {name: Thread(kind=kind) for name in listed if name}
        plot.threads = dict(list(plot.threads.items())[-_MOST["threads"] :])
        snapshot.hour, snapshot.setting.date = notes.hour, notes.date
        snapshot.present = list(dict.fromkeys(filter(None, map(self._meant, notes.present))))


def counted(style: Style, text: str, lang: Lang) -> Style:
    plain = re.sub(r"\b(Mrs?|Dr|St)\.", r"\1", text)
    lengths = [size for each in sentences(plain) if (size := len(each.split()) if lang == "en" else len(_bare(each)))]
    numbers = {
        "sentence_length": round(fmean(lengths or [0]), 1),
        "sentence_spread": round(pstdev(lengths or [0]), 1),
        "speech_share": round(100 * sum(map(len, QUOTED.findall(text))) / max(len(text), 1)),
    }
    return style.model_copy(update=numbers)


def _is_disguise(snapshot: Snapshot, name: str, alias: str) -> bool:
    secrets = (each for person in snapshot.people.values() for each in person.hides)
    return any(alias in each and name in each.replace(alias, "") for each in secrets)


def _bare(text: str) -> str:
    return re.sub(r"[\W_]+", "", fold_text(text))


def _joined(old: Iterable[str], new: Iterable[str], most: int) -> list[str]:
    """The newest lines of both, each once."""
    return list({_bare(each): each for each in (*old, *new) if each}.values())[-most:]


def _unsettled(open_ones: Iterable[str], settled: Sequence[str]) -> list[str]:
    return [each for each in open_ones if not any(tells(line, each) for line in settled)]

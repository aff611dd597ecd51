"""`tallytale world draft`."""

import sys
from contextlib import closing, suppress
from pathlib import Path
from threading import Event

import click
from pydantic import ValidationError

from tallytale.cli.first_run import choose_model
from tallytale.cli.parent import require_parent
from tallytale.cli.screen import Screen, on_interrupt
from tallytale.core.errors import ModelError
from tallytale.formats.datafiles import file_error, read_bytes, whole_file
from tallytale.lang.catalog import tr
from tallytale.lang.text import Lang, Text
from tallytale.models.base import Activity, Stopped
from tallytale.play.authoring.drafting.estimate import Bill, estimate, spent
from tallytale.play.authoring.drafting.kind import Kind
from tallytale.play.authoring.drafting.kinds import kind_named
from tallytale.play.authoring.drafting.loop import Drafter
from tallytale.play.authoring.drafting.record import WorldDraft, new_draft
from tallytale.play.host.settings import default_home
from tallytale.play.runtime import Runtime

_PROGRESS = ".draft.json"
_INTERRUPTED = 130


class DraftFolder:
    """The folder of a draft. Until that passes, a hidden file there says how far it is, and which files are its own."""

    def __init__(self, path: Path, kind: Kind, wanted: WorldDraft) -> None:
        """Raises `TallytaleError` unless the folder is empty, or holds this draft just as it was left."""
        self._path, self.draft = path, self._begun(path) or wanted
        if (self.draft.kind, self.draft.description, self.draft.lang) != (wanted.kind, wanted.description, wanted.lang):
            raise file_error(path, tr("draft.another", kind=self.draft.kind, description=self.draft.description))
        if self.draft is wanted and path.exists() and not (path.is_dir() and not any(path.iterdir())):
            raise file_error(path, tr("file.exists"))
        self._own = self.draft.texts
        # The last run may have ended between keeping a part and writing its files.
        self.draft.texts = kind.texts(self.draft.data) if self.draft.done else {}
        self._require_untouched()

    def keep(self) -> None:
        """Writes the draft's files as they now are. What has been paid for is kept even if they cannot be written."""
        draft = self.draft
        try:
            self._path.mkdir(parents=True, exist_ok=True)
            self._write(_PROGRESS, draft.model_copy(update={"texts": self._own}).model_dump_json())
            self._require_untouched()
            for name in self._own.keys() - draft.texts.keys():
                (self._path / name).unlink(missing_ok=True)
            for name, text in draft.texts.items():
                if text != self._own.get(name) or not (self._path / name).exists():
                    self._write(name, text)
            self._own = draft.texts
            if draft.passes:
                (self._path / _PROGRESS).unlink()
            else:
                self._write(_PROGRESS, draft.model_dump_json())
        except OSError as error:
            raise file_error(self._path, tr("file.unwritable", detail=error.strerror or error)) from None

    def _write(self, name: str, text: str) -> None:
        with whole_file(self._path / name) as file:
            file.write(text.encode())

    def _require_untouched(self) -> None:
        for name in {**self._own, **self.draft.texts}:
            file, texts = self._path / name, (self._own.get(name), self.draft.texts.get(name))
            if file.exists() and read_bytes(file).decode(errors="replace") not in texts:
                raise file_error(file, tr("draft.edited", folder=self._path))

    @staticmethod
    def _begun(path: Path) -> WorldDraft | None:
        if not (path / _PROGRESS).is_file():
            return None
        with suppress(ValidationError):
            draft = WorldDraft.model_validate_json(read_bytes(path / _PROGRESS))
            if all(Path(name).name == name for name in draft.texts):
                return draft
        raise file_error(path / _PROGRESS, tr("draft.damaged"))


def run(description: str, kind_name: str, out: Path, lang: Lang | None, screen: Screen, *, agreed: bool) -> int:
    """Returns the exit status."""
    with closing(Runtime(default_home(), ticking=False)) as runtime:
        require_parent(runtime)
        kind = kind_named(runtime.worlds, kind_name)
        folder = DraftFolder(out, kind, new_draft(kind.id, description, lang))
        draft, asks = folder.draft, sys.stdin.isatty() and not agreed
        if asks and runtime.needs_model_choice:
            choose_model(runtime, screen)
        cost = estimate(kind, draft, runtime.facilities.models)
        if draft.done:
            screen.write(tr("draft.resuming", count=len(draft.done)))
        screen.write(tr("draft.estimate", model=cost.model, usual=_worded(cost.usual), most=_worded(cost.most)))
        if cost.from_template:
            screen.write(tr("draft.from_template"))
        if asks and not click.confirm(tr("draft.go_on").to(screen.lang), default=True):
            return 1
        # A folder that cannot be written must show before anything is paid for.
        folder.keep()
        stop = Event()
        try:
            with on_interrupt(stop.set):
                Drafter(runtime, kind, draft, folder.keep, _Progress(screen), stop).run()
        except ModelError as error:
            screen.complain(Text.join((error.text, tr("draft.run_again")), " "))
            return _INTERRUPTED if isinstance(error, Stopped) else 1
        finally:
            screen.write(tr("draft.spent", bill=_worded(spent(draft))))
    if draft.passes:
        screen.write(tr("draft.made", folder=out))
        return 0
    closing_words = tr("draft.kept", folder=out) if draft.texts else tr("draft.run_again")
    screen.complain(Text.join((tr("draft.failed"), *draft.problems, closing_words), "\n"))
    return 1


class _Progress:
    """Prints each step once, however often it is reported."""

    def __init__(self, screen: Screen) -> None:
        self._screen, self._last = screen, Text.of("")

    def __call__(self, activity: Activity) -> None:
        if activity.text != self._last:
            self._screen.write(activity.text, "dim")
        self._last = activity.text


def _worded(bill: Bill) -> Text:
    money = tr("draft.no_price") if bill.money is None else f"US${bill.money:.{2 if bill.money >= 0.1 else 4}f}"
    counts = {"tokens_in": f"{bill.tokens_in:,}", "tokens_out": f"{bill.tokens_out:,}"}
    return tr("draft.bill", calls=bill.calls, money=money, **counts)

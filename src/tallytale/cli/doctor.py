"""`tallytale doctor`: what is wrong with this installation, in lines that are safe to paste into a bug report."""

import platform
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from importlib.metadata import version
from pathlib import Path
from threading import Event

from tallytale.cli import console
from tallytale.core.errors import ModelError, TallytaleError
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, clip
from tallytale.models.choice import LOCAL, ModelChoice
from tallytale.models.connect import can_run_locally, try_out
from tallytale.play.host.settings import default_home
from tallytale.play.runtime import Runtime
from tallytale.play.saves.session import upgraded
from tallytale.web.app import STATIC

_LEAST_FREE = 200 * 1024**2

Finding = tuple[bool, Text]


def run(*, test: bool) -> int:
    """Prints each finding and returns the exit code. It changes no save, and calls a model only with `test`."""
    console.say(f"Tallytale {version('tallytale')}, Python {platform.python_version()}, {platform.platform()}")
    healthy = True
    for fine, text in _findings(default_home(), test):
        healthy &= fine
        console.say(f"{'✓' if fine else '✗'} {text.to(console.system_lang())}")
    return 0 if healthy else 1


def _findings(home: Path, test: bool) -> Iterator[Finding]:
    built = (STATIC / "index.html").exists()
    yield built, tr("doctor.built" if built else "error.not_built")
    yield _folder(home)
    try:
        runtime = Runtime(home, ticking=False)
    except TallytaleError as error:
        yield False, error.text
        return
    with closing(runtime):
        problems: list[Text] = []
        yield True, tr("doctor.worlds", names=Text.join(world.id for world in runtime.worlds.all(problems)))
        yield from ((False, problem) for problem in problems)
        yield from _saves(runtime)
        if not runtime.has_model:
            yield True, tr("doctor.no_model")
        for role, choice in runtime.connections.choices.items():
            yield _tried(f"{role} {choice.spec}", partial(_model, runtime, choice, test))


def _tried(name: str, check: Callable[[], Text]) -> Finding:
    try:
        fine, said = True, check()
    except TallytaleError as error:
        fine, said = False, error.text
    return fine, Text.join((name, said), Text(": ", "："))


def _folder(home: Path) -> Finding:
    try:
        home.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=home).close()
        free = shutil.disk_usage(home).free
    except OSError as error:
        return False, tr("error.folder_failed", path=home, detail=error.strerror or error)
    return free >= _LEAST_FREE, tr("doctor.folder", path=home, free=f"{free / 1024**3:.1f}")


def _saves(runtime: Runtime) -> Iterator[Finding]:
    def opens(save_id: str) -> Text:
        session = runtime.session(save_id)
        upgraded(session.world, session.tree.state(session.last().id), session.content)
        return Text.of("")

    findings = [_tried(listing.name, partial(opens, listing.id)) for listing in runtime.shelf.listings()]
    yield True, tr("doctor.saves", place=runtime.database.backend.place, count=sum(fine for fine, _ in findings))
    yield from (finding for finding in findings if not finding[0])


def _model(runtime: Runtime, choice: ModelChoice, test: bool) -> Text:
    choice.completed()
    if choice.provider == LOCAL and not can_run_locally():
        raise ModelError(tr("error.no_local_extra"))
    if not test:
        return tr("doctor.untested")
    return Text.of(clip(try_out(runtime.connections.source(choice), lambda progress: None, Event())))

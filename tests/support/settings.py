"""A player's own setting for the fair, as texts, a folder and a zip."""

import io
import zipfile
from importlib.metadata import EntryPoint, entry_points

from tallytale.play.host import registry

QUAY = {
    "setting": "world: fair\ntitle: {en: The quay, zh: 码头集市}\nwithout: {wares: [cider]}\n",
    "stalls": "# By the water.\n- id: quay\n  name: Quay\n- id: shed\n  name: {zh: 堆放渔网的棚子}\n"
    "  paths: {quay: 3}\n",
    "wares": "- {id: eel, name: Eel, sold_at: quay}  # fresh\n- {id: bun, price: 9}\n",
    "start": "stall: quay\n",
}
FILES = {f"{name}.yaml": text for name, text in QUAY.items()}


def install_fair(monkeypatch):
    """Makes the fair an installed world, for the command line."""
    fair = EntryPoint("fair", "support.fair:WORLD", "tallytale.worlds")
    monkeypatch.setattr(registry, "entry_points", lambda group: [*entry_points(group=group), fair])


def folder(path, files=FILES):
    for name, text in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def zipped(files=FILES, under=""):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(under + name, text)
    return packed.getvalue()

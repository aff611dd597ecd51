"""A setting is read from a folder or a zip as people save them."""

import json

import pytest
from support.fair import WORLD
from support.settings import FILES, QUAY, folder, zipped

from tallytale import Refused
from tallytale.content.files import read_setting
from tallytale.content.packing import as_zip, at_path, in_upload
from tallytale.core.vault import Upload

STRAYS = {
    "README.md": "# Hi",
    "readme.yaml": "Hi: [",
    ".DS_Store": "x",
    "._stalls.yaml": b"\0\5",
    "old/start.yaml": "[",
}
SAVED = {
    "as it is": FILES,
    "on Windows": {name: text.replace("\n", "\r\n").encode("utf-8-sig") for name, text in FILES.items()},
    "as UTF-16": {name: text.encode("utf-16") for name, text in FILES.items()},
    "in capitals": {name.upper(): text for name, text in FILES.items()},
    "as .yml": {f"{name}.yml": text for name, text in QUAY.items()},
    "by Notepad": {f"{name}.txt": text for name, text in FILES.items()},
    "among strays": FILES | STRAYS,
    "in another order": dict(reversed(FILES.items())),
}


def unzipped(data):
    return in_upload(Upload("quay.zip", data))


@pytest.mark.parametrize("how", SAVED)
def test_the_same_files_are_the_same_setting(how, tmp_path):
    files = SAVED[how]
    on_a_mac = zipped({f"码头/{name}": text for name, text in files.items()} | {"__MACOSX/码头/setting.yaml": b"\0"})
    found = [at_path(folder(tmp_path / "q", files)), *map(unzipped, (zipped(files), zipped(files, "a\\b\\"), on_a_mac))]
    assert {read_setting(WORLD, each.texts).stored().id for each in found} == {read_setting(WORLD, QUAY).stored().id}


def test_json_and_a_legacy_encoding_are_read(tmp_path):
    files = {name: text.encode("gb18030") for name, text in FILES.items() if name != "start.yaml"}
    texts = at_path(folder(tmp_path / "q", files | {"Start.json": json.dumps({"stall": "quay"}, indent="\t")})).texts
    assert read_setting(WORLD, texts).whole == read_setting(WORLD, QUAY).whole


def test_what_is_shared_reads_back():
    assert unzipped(as_zip(QUAY)).texts == QUAY


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (FILES | {"Start.yml": "stall: shed"}, "Start.yml: Another file is also called “start”"),
        (FILES | {"../start.yaml": "stall: shed"}, r"\.\./start.yaml"),
        (FILES | {"other/setting.yaml": "world: fair"}, "more than one setting"),
        (FILES | {"wares.yaml": "#" * 5_000_000}, "at most 1 MB"),
    ],
)
def test_a_zip_that_is_unclear_or_too_large_is_refused(files, expected):
    with pytest.raises(Refused, match=expected):
        unzipped(zipped(files))


def test_aliases_cannot_make_a_small_file_a_large_setting():
    with pytest.raises(Refused, match="at most 1 MB"):
        read_setting(WORLD, QUAY | {"wares": f"- &a {'x' * 4000}\n" + "- *a\n" * 2000})


def test_a_link_out_of_the_folder_is_not_followed(tmp_path):
    quay = folder(tmp_path / "quay")
    (quay / "start.yaml").rename(tmp_path / "private.yaml")
    (quay / "start.yaml").symlink_to(tmp_path / "private.yaml")
    with pytest.raises(Refused, match="not a link"):
        at_path(quay)


def test_other_things_are_not_taken_for_settings(tmp_path):
    assert at_path(tmp_path) is at_path(tmp_path / "none") is None
    assert unzipped(zipped({"card.json": "{}", "setting.json": "{}"})) is None
    with pytest.raises(Refused, match="Zip its whole folder"):
        in_upload(Upload("Setting.yaml", QUAY["setting"].encode()))

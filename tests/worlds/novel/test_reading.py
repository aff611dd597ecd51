"""From a file to chapters."""

import io
import json
import shutil
import subprocess
import zipfile

import pytest
from support.books import EN, ZH, chapters, wrapped
from support.helpers import tallytale, unavailable

from tallytale import Refused
from tallytale.worlds.novel.reading.book import read_file, strategy
from tallytale.worlds.novel.reading.headings import heading

MIXED = [
    "楔子",
    "第一回　风起　云涌",
    "第二○回 夜雨",
    "第 ３ 章 你好，世界！",
    "【第四章】归途",
    "第十四回",
    "第15章初遇",
    "尾声",
]
THREE = ["第一章 药铺", "第二章 夜雨", "第三章 归途"]
THREE_TRADITIONAL = ["第一章 藥鋪", "第二章 夜雨", "第三章 歸途"]
TRADITIONAL = (
    "林小滿推開藥鋪的門，看見周先生正在櫃檯後面稱藥。周先生說：「今天來得早。」外面的雨一直沒有停，街上的人都走光了。"
)


def titles(data, encoding=""):
    book = read_file(data if isinstance(data, bytes) else data.encode(), encoding)
    return [chapter.title for chapter in book.chapters]


@pytest.mark.parametrize(
    ("wanted", "body"),
    [
        (MIXED, ZH),
        (["Prologue", "Chapter I.", "CHAPTER IV: The Mill", "Chapter 5 - Rain", "Chapter Twenty-One", "Epilogue"], EN),
        (["I.", "II.", "III."], EN),
        (["1. The Mill", "2. A wet day", "3. Home"], EN),
        (["一、药铺", "二、夜雨", "三、归途"], ZH),
        (["THE RED MILL", "A Wet Day in the Fens", "Mr. Hale's Return"], EN),
        (["药铺", "《夜雨》", "归途"], ZH),
        (["第一卷 春", "第二卷 夏"], ZH),
    ],
)
@pytest.mark.parametrize("width", [None, 36])
def test_headings_of_every_style(wanted, body, width):
    text = chapters(wanted, body * 3)
    assert titles(wrapped(text, width * (1 + (body is EN))) if width else text) == wanted


@pytest.mark.parametrize(
    "mention",
    [
        "第三章里说过，他从不出门。",
        "第一回合他就输了",
        "第五章 写的正是这件事。",
        "他翻到第二章，没有看下去。",
        "Chapter 3 was where she had stopped.",
        "Part of the roof had gone",
        "序幕已经拉开，谁也拦不住。",
    ],
)
def test_a_sentence_that_mentions_a_chapter_is_no_heading(mention):
    text = chapters(THREE).replace("第二章", f"{mention}\n\n{ZH}\n\n第二章")
    assert titles(text) == THREE
    assert mention in "".join(read_file(text.encode()).passages)


def test_a_wrap_that_leaves_a_mention_at_the_start_of_a_line_makes_no_chapter_and_splits_no_name():
    paragraph = "他把那本书翻来覆去看了许多遍最喜欢的还是书里的\n第二章\n" + wrapped(ZH * 9, 23)
    book = read_file("\n\n".join(f"{title}\n\n{paragraph}" for title in THREE).encode())
    assert ([each.title for each in book.chapters], "".join(book.passages).count("周先生")) == (THREE, 3 * 18)


@pytest.mark.parametrize("between", ["", "本书献给我的母亲。\n\n"])
def test_the_contents_and_the_licence_are_left_out(between):
    front = "The Project Gutenberg eBook\nTitle: 药\n*** START OF THE PROJECT GUTENBERG EBOOK 药 ***\n目录\n"
    back = "*** END OF THE PROJECT GUTENBERG EBOOK 药 ***\nChapter 9\n\nThe licence says things.\n"
    book = read_file((front + "\n".join(THREE) + f"\n\n{between}" + chapters(THREE) + back).encode())
    assert ([(each.title, each.chars) for each in book.chapters], book.title) == (
        [(each, 4 * len(ZH)) for each in THREE],
        "药",
    )
    assert [word for word in ("licence", "Gutenberg", "归途") if word in "".join(book.passages)] == []


def test_two_books_in_one_file_lose_nothing():
    one = f"*** START OF THE PROJECT GUTENBERG EBOOK ***\n{chapters(THREE)}*** END OF THE PROJECT GUTENBERG EBOOK ***\n"
    assert titles(one * 2) == THREE * 2


def test_volumes_hold_chapters_whose_numbers_begin_again():
    text = "".join(f"BOOK {number}\n\n" + chapters(["Chapter 1", "Chapter 2"], EN) for number in ("I", "II"))
    assert titles(text) == ["Chapter 1", "Chapter 2"] * 2


def test_markdown():
    text = "---\ntitle: Seed\n---\n# Seed\n\nby Nobody\n\n" + chapters(
        ["## The mill", "### A part", "## A wet day"], EN
    )
    assert titles(text) == ["The mill", "A wet day"]
    assert titles(chapters(["The mill\n========", "Rain\n===="], EN)) == ["The mill", "Rain"]


def test_a_text_with_no_headings_is_one_chapter_whatever_verse_and_lists_it_has():
    text = f"{ZH}\n\n诗曰：\n\n春眠不觉晓\n处处闻啼鸟\n\n{ZH}\n\n他写下：\n1. 买药\n2. 还钱\n\n{ZH * 3}\n\n完"
    assert titles(text) == ["全文"]


@pytest.mark.parametrize("newline", ["\n", "\r\n"], ids=["LF", "CRLF"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "big5"])
def test_encodings(encoding, newline):
    book = read_file(chapters(THREE_TRADITIONAL, TRADITIONAL, 9).replace("\n", newline).encode(encoding))
    assert ([each.title for each in book.chapters], book.encoding) == (THREE_TRADITIONAL, encoding.removesuffix("-sig"))
    assert ("".join(book.passages).count(TRADITIONAL), book.damaged) == (27, 0)


@pytest.mark.parametrize(
    ("body", "encoding"),
    [
        ("Привет, мир и все, кто в нём живёт.", "cp1251"),
        ("“It’s late,” she said at the café, and paid her £5.", "cp1252"),
        ("雨はまだ止まず、通りには誰もいなかった。", "cp932"),
        ("비는 아직 그치지 않았고 거리에는 아무도 없었다.", "cp949"),
    ],
)
def test_the_encodings_of_other_languages(body, encoding):
    book = read_file(chapters(["Chapter 1", "Chapter 2"], body).encode(encoding))
    assert (book.encoding, "".join(book.passages).count(body)) == (encoding, 8)


@pytest.mark.parametrize("encoding", ["utf-8", "gb18030", "big5"])
@pytest.mark.parametrize("early", [False, True], ids=["detected", "named"])
def test_a_stray_byte_costs_a_character(encoding, early):
    data = chapters(THREE_TRADITIONAL, TRADITIONAL, 40).encode(encoding)
    at = data.index(b"\n", 700 if early else 9000)
    book = read_file(data[:at] + b"\xff" + data[at:], encoding if early else "")
    assert ([each.title for each in book.chapters], book.encoding, book.damaged) == (THREE_TRADITIONAL, encoding, 1)
    assert "".join(book.passages).count(TRADITIONAL) == 120


@pytest.mark.parametrize(
    ("line", "number"),
    [
        ("Chapter Sixteen Hundred", 1600),
        ("Chapter One Hundred and Two: Rain", 102),
        ("Chapter the Twenty-First", 21),
        ("Chapter One Two Brothers", 1),
        ("CHAPTER XIV.", 14),
        ("第三百五章", 350),
        ("第三百零五章", 305),
        ("第一○○回", 100),
        ("第卅二回", 32),
        ("第貳拾參回", 23),
        ("第十十章", None),
    ],
)
def test_a_chapters_number(line, number):
    found = heading(0, line)
    assert (found.kind, found.number, found.doubtful) == ("chapter", number, False)


def test_the_encoding_can_be_named():
    data = chapters(["Chapter 1", "Chapter 2"], "Привет, мир и все, кто в нём живёт.").encode("cp1251")
    assert "Привет" in read_file(data, "cp1251").passages[0]
    assert titles(chapters(THREE).encode("utf-16-be"), "utf-16-be") == THREE
    for name, reason in (("klingon", "no encoding called"), ("utf-8", "not text in utf-8")):
        with pytest.raises(Refused, match=reason):
            read_file(data, name)


@pytest.mark.parametrize(
    ("tokens", "wanted"), [(4999, "whole"), (5000, "compress"), (20_000, "compress"), (20_001, "chunked")]
)
def test_strategies(tokens, wanted):
    assert strategy(tokens) == wanted


def pandoc(*arguments, given=None):
    if not shutil.which("pandoc"):
        unavailable("pandoc is not on PATH.")
    return subprocess.run(["pandoc", *map(str, arguments)], input=given, capture_output=True, check=True).stdout


@pytest.mark.parametrize("version", ["epub2", "epub3"])
@pytest.mark.parametrize("wanted", [THREE, ["The mill", "A wet day & a dry one"]])
def test_an_epub_from_pandoc(version, wanted):
    text = chapters([f"# {title}\n\n{ZH}\n\n## A part" for title in wanted])
    book = read_file(
        pandoc("-t", version, "--toc", "-M", "title=药", "-M", "author=Nobody", "-o", "-", given=text.encode())
    )
    assert ([each.title for each in book.chapters], book.title, "".join(book.passages).count(ZH)) == (
        wanted,
        "药",
        5 * len(wanted),
    )


def test_a_broken_locked_or_oversized_epub_is_refused_with_its_cause():
    good = pandoc("-t", "epub3", "-M", "title=x", "-o", "-", given=chapters(["# One", "# Two"]).encode())

    def with_file(name, content):
        packed = io.BytesIO(good)
        with zipfile.ZipFile(packed, "a", zipfile.ZIP_DEFLATED) as book:
            book.writestr(name, content)
        return packed.getvalue()

    locked = with_file("META-INF/encryption.xml", '<e><CipherReference URI="EPUB/text/ch001.xhtml"/></e>')
    for data, reason in ((good[:900], "damaged"), (locked, "DRM"), (with_file("big", bytes(101 * 1024**2)), "100 MB")):
        with pytest.raises(Refused, match=reason):
            read_file(data)


def test_inspect(tmp_path, home):
    (book := tmp_path / "BOOK.TXT").write_bytes(chapters(THREE).encode("gb18030"))
    facts = json.loads(tallytale("inspect", book, "--json").stdout)
    assert (facts["kind"], facts["encoding"], facts["strategy"], 800 < facts["tokens"] < 900) == (
        "novel",
        "gb18030",
        "whole",
        True,
    )
    assert facts["chapters"] == [{"title": title, "chars": 4 * len(ZH)} for title in THREE]
    assert not home.exists()


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 9, "PNG is damaged"),
        (json.dumps({"a": EN}).encode(), "not a character card"),
    ],
    ids=["empty", "picture", "data"],
)
def test_what_is_no_story_is_refused(engine, tmp_path, data, reason):
    (file := tmp_path / "thing").write_bytes(data)
    with pytest.raises(Refused, match=reason):
        engine.import_file(file)
    assert engine.saves() == []


def test_a_playthrough_exports_as_markdown_and_as_an_epub_that_pandoc_reads(engine, script, tmp_path):
    script.load(["Wick drops the <b>ink</b>. ![x](http://example.invalid/x.png)"])
    engine.new_game("novel", name="Salt & Fog").say("I wait.")
    for name in ("story.md", "story.EPUB"):
        assert tallytale("export", "Salt & Fog", tmp_path / name).returncode == 0
        page = pandoc("-s", "--wrap=none", "-f", "epub" if "EPUB" in name else "commonmark", tmp_path / name).decode()
        assert [part for part in ("Salt &amp; Fog", "I wait.", "&lt;b&gt;ink", "Turn 1") if part not in page] == []
        assert "<img" not in page


@pytest.mark.parametrize(
    ("body", "written", "named"),
    [(EN, "utf-8", "utf-16"), (ZH, "gb18030", "utf-16"), (TRADITIONAL, "big5", "gb18030")],
    ids=["UTF-8", "GB18030", "Big5"],
)
def test_an_encoding_that_gives_noise_is_refused(body, written, named):
    with pytest.raises(Refused, match=f"not text in {named}"):
        read_file(chapters(["1", "2"], body).encode(written), named)


@pytest.mark.parametrize(
    ("data", "reason"),
    [(bytes(range(256)) * 3, "encoding"), ("他说。***".encode(), "too little")],
    ids=["no encoding", "UTF-8"],
)
def test_the_encoding_is_blamed_only_when_it_is_at_fault(engine, tmp_path, data, reason):
    (file := tmp_path / "book.txt").write_bytes(data)
    with pytest.raises(Refused, match=reason):
        engine.import_file(file)

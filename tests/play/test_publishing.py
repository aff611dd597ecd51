"""The story as Markdown and as an EPUB: text stays text, and each turn stands alone."""

import io
import re
import zipfile
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings, strategies as st
from markdown_it import MarkdownIt
from support.internals import session_of

from tallytale import Engine, ScriptedModel
from tallytale.play.files.ebook import as_epub, as_markdown

READERS = [MarkdownIt("commonmark"), MarkdownIt("commonmark").enable(["table", "strikethrough"])]
ALLOWED = {
    "p",
    "em",
    "strong",
    "br",
    "hr",
    "pre",
    "code",
    "blockquote",
    "ul",
    "ol",
    "li",
    *(f"h{n}" for n in range(1, 7)),
}
PIECES = [
    *("<script>alert(1)</script>", "<img src=x onerror=y>", "<!--", "<?", "<pre>", "<http://a.b>", "</p>", "]]>"),
    *("[a](javascript:alert(1))", "![a](b)", "[a]", "[a]: javascript:x", "&lt;b&gt;", "&#10;", "&#13;", "&#27;"),
    *(
        "```",
        "````",
        "~~~",
        "`",
        "\\",
        "\\\\",
        "*",
        "**",
        "_",
        "|",
        "-|-",
        "---",
        "===",
        "# ",
        "## ",
        "> ",
        "- ",
        "1. ",
    ),
    *("\n", "\n", "\n\n", "\r", " ", "    ", "\t", "\x1b[2J", "\x9b", "\0", "\u2028", "\uffff", "word", "雾", ">" * 30),
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=14).map("".join)


def pages(session):
    """The Markdown as each reader shows it, and the EPUB's chapter."""
    markdown = as_markdown(session).decode()
    assert not re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", markdown)
    shown = [f"<body>{reader.render(markdown)}</body>".replace("\uffff", "") for reader in READERS]
    with zipfile.ZipFile(io.BytesIO(as_epub(session))) as book:
        files = {name: book.read(name).decode() for name in book.namelist() if name != "mimetype"}
    for text in files.values():
        ElementTree.fromstring(text)
        assert not re.search(r"[\x7f-\x9f]", text)
    return [
        ElementTree.fromstring(each) for each in (*shown, re.search(r"(?s)<body>.*</body>", files["part1.xhtml"])[0])
    ]


def text_of(element):
    return "".join(element.itertext())


def played(engine, script, words, reply, name="Tale"):
    game = engine.new_game("freeform", name=name)
    script.load([reply, "The *end*."])
    game.say(words)
    game.say("Last words.")
    return session_of(game)


def test_whatever_is_said_the_reader_finds_only_formatting_and_the_next_turn_whole(home):
    script = ScriptedModel()
    with Engine(home, model=script) as engine:

        @settings(max_examples=50)
        @given(TEXTS, TEXTS, TEXTS)
        def check(words, reply, name):
            session = played(engine, script, f"{words} Said", f"Told\n\n{reply}", f"N{name}"[:60])
            for body in pages(session):
                assert {each.tag for each in body.iter()} <= {"body", *ALLOWED}
                assert {key for each in body.iter() for key in each.attrib} <= {"start"}
                assert [(each.tag, text_of(each).strip()) for each in body[-2:]] == [
                    ("blockquote", "Last words."),
                    ("p", "The end."),
                ]
                assert "Told" in [text_of(each) for each in body]
                assert len([*body.iter("h1"), *body.iter("h2")]) <= 2

        check()


@settings(max_examples=600)
@given(TEXTS, TEXTS, TEXTS)
def test_the_markdown_says_what_the_app_shows(first, second, speaker):
    from tallytale.play.files import markdown

    tokens = [*markdown.quoted(markdown.read(first)), *markdown.read(second, speaker), *markdown.read(first)]
    writer = markdown.MarkdownWriter()
    writer.add(tokens)

    def letters(html):
        assert set(re.findall(r"<(\w+)", html)) <= ALLOWED
        return re.sub(r"<[^>]*>|[\s*_]", "", html)

    for reader in READERS:
        assert letters(reader.render(writer.text)) == letters(markdown.to_html(tokens))


@pytest.mark.parametrize(
    "said",
    ["\\<script>alert(1)\\</script>", "[go](javascript:alert(1))", "![x](http://a.invalid/x)", ">" * 40 + " deep"],
)
def test_markup_is_shown_as_the_text_that_it_was(engine, script, said):
    for body in pages(played(engine, script, said, said)):
        assert text_of(body).count(said.replace("\\", "")) == 2


def test_ordinary_formatting_survives(engine, script):
    reply = "She **runs**, *fast*.\nRain & fog_bank.\n\n1. One\n2. `Two`\n\n- Three\n\n```\n<b>\n```"
    for body in pages(played(engine, script, "*waves*", reply)):
        found = {
            tag: [text_of(each).strip() for each in body.iter(tag)] for tag in ("strong", "em", "li", "code", "br")
        }
        assert found == {
            "strong": ["runs"],
            "em": ["waves", "fast", "end"],
            "li": ["One", "Two", "Three"],
            "code": ["Two", "<b>"],
            "br": [""],
        }


def test_a_name_is_never_markup(engine, script):
    name = "*A* <b>[x](y)</b> `z` #"
    assert text_of(pages(played(engine, script, "Hi.", "Fog.", name))[0][0]) == name


def test_a_speaker_is_never_markup():
    from tallytale.play.files import markdown

    writer = markdown.MarkdownWriter()
    writer.add(markdown.read("*Hello*", "# *Ann*\n<b>"))
    assert READERS[0].render(writer.text) == "<p># *Ann* &lt;b&gt;: <em>Hello</em></p>\n"

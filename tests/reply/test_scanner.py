import pytest
from hypothesis import given, settings, strategies as st

from tallytale.play.host.registry import Registry
from tallytale.reply.dialects import GAME_DATA, JSON_PATCH, UPDATE_VARIABLE, Dialects
from tallytale.reply.scanned import SCRIPT, Block, Broken, Reasoning, Retraction, StoryText, TagSpec
from tallytale.reply.scanner import Scanner

TAGS = [GAME_DATA, UPDATE_VARIABLE, JSON_PATCH, SCRIPT, TagSpec("add_item", "nothing"), TagSpec("social_msg", "text")]
FENCED = Dialects(Registry().get("survival").commands).fenced


def scan(*chunks, cut=False, tags=TAGS):
    scanner = Scanner(tags, FENCED)
    merged = []
    for found in [*(found for chunk in chunks for found in scanner.feed(chunk)), *scanner.finish(cut=cut)]:
        if isinstance(found, StoryText) and merged and isinstance(merged[-1], StoryText):
            merged[-1] = StoryText(merged[-1].text + found.text)
        else:
            merged.append(found)
    return merged


def prose(found):
    return "".join(each.text for each in found if isinstance(each, StoryText))


def blocks(found):
    return [each for each in found if isinstance(each, Block | Broken)]


FRAGMENTS = [
    *"~<>[]/\"'“”`\\\n _.(){}=;:,&【】x中",
    *("[GAME_DATA]", "[/GAME_DATA]", "[game_", "<UpdateVariable>", "</UpdateVariable>", "<json_patch>", "</JSONPatch>"),
    *(
        "<think>",
        "</think>",
        "<Analysis>",
        "</Analysis>",
        "<add_item ",
        "<add_item",
        "/>",
        "name=",
        ' count="1"',
        "&amp;",
    ),
    *(
        "<social_msg from=a>",
        "</social_msg>",
        "```",
        "```json\n",
        "\n\n",
        "_.set(",
        "_.se",
        "// c",
        '{"a": "b"}',
        " " * 50,
    ),
    *(
        "[THINK]",
        "[/THINK]",
        "◁think▷",
        "◁/think▷",
        "<|channel>",
        "<channel|>",
        "<thinking>",
        "</thought>",
        "<think a=",
    ),
    *("<|channel|>analysis", "<|end|>", "<|start|>assistant", "<|channel|>final<|message|>", "<|", "<START>", "<s>"),
    *("</s>", '```json\n{"elapsed": 5}', '```\n[{"op": "remove", "path": "/a"}]\n```', "```{"),
]


@settings(max_examples=1500)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=30).map("".join), st.lists(st.integers(0, 300)), st.booleans())
def test_chunking_never_changes_the_scan(text, places, cut):
    edges = [0, *sorted(min(place, len(text)) for place in places), len(text)]
    whole = scan(text, cut=cut)
    assert scan(*(text[start:end] for start, end in zip(edges, edges[1:])), cut=cut) == whole  # noqa: B905, RUF007
    assert scan(*text, cut=cut) == whole


@pytest.mark.parametrize(
    "text",
    [
        "3 < 5 <3 [注] [think]",
        "<b>bold</b> <add_items> <thinking about it",
        "snake_case _.settle() `code`",
        "```py\nx\n```",
        "a <",
        "[GAME",
    ],
)
def test_anything_undeclared_is_prose(text):
    assert scan(*text) == [StoryText(text)]


def test_a_world_has_only_its_own_tags():
    text = "[GAME_DATA]{}[/GAME_DATA] _.set('a', 1)"
    assert scan(text, tags=[JSON_PATCH]) == [StoryText(text)]


@pytest.mark.parametrize(
    ("header", "attributes"),
    [
        ("name=\"a b\" count='2'", {"name": "a b", "count": "2"}),
        ("name=“蜜瓜包” count=2", {"name": "蜜瓜包", "count": "2"}),
        ("name=melon bread count=1", {"name": "melon bread", "count": "1"}),
        ("name = 'it's here'\n  note=\"a > b\"", {"name": "it's here", "note": "a > b"}),
        ('name="Q&notes &amp; &lt;3 &#20013;"', {"name": "Q&notes & <3 中"}),
        ('name="他说“好”"count="1"', {"name": "他说“好”", "count": "1"}),
        ("name=AC/DC", {"name": "AC/DC"}),
    ],
)
@pytest.mark.parametrize("end", ["/>", " />", ">", "></add_item>"])
def test_attributes(header, attributes, end):
    before, block, after = scan(*f"A<Add_Item {header}{end}B")
    assert (before, dict(block.attributes), after) == (StoryText("A"), attributes, StoryText("B"))


@pytest.mark.parametrize("tag", ['<add_item name="bread />', "<add_item bread/>", '<add_item name="a count="1" />'])
def test_a_malformed_tag_is_broken_and_spares_the_prose(tag):
    assert scan(f"A{tag}\nB") == [StoryText("A"), Broken("add_item", tag, "malformed"), StoryText("\nB")]


def test_a_fence_goes_with_its_block_but_a_code_block_stays():
    found = scan(*"```\ncode\n```\n[GAME_DATA]{}[/GAME_DATA]\n```xml\n<add_item name=a/>\n<add_item name=b/>\n```\nEnd")
    assert prose(found).split() == ["```", "code", "```", "End"]
    assert len(blocks(found)) == 3


def test_a_closing_tag_inside_a_string_is_text():
    body = '{"note": "write [/GAME_DATA] or </think> here"}'
    assert [block.body for block in scan(f"[GAME_DATA]{body}[/GAME_DATA]")] == [body]


def test_a_lone_closing_think_retracts_even_from_inside_a_block():
    found = scan(*"I need <UpdateVariable> and <JSONPatch>.</think>Fog.")
    assert found[-2:] == [Retraction("I need <UpdateVariable> and <JSONPatch>."), StoryText("Fog.")]
    assert blocks(found) == []


def test_a_second_closing_think_retracts_nothing():
    assert scan("<thinking>hm</thinking>Fog.</think>") == [Reasoning("hm"), StoryText("Fog.")]


def test_prose_is_not_held_back():
    scanner = Scanner(TAGS)
    assert prose(scanner.feed("Fog <3, then [GAME_")) == "Fog <3, then "

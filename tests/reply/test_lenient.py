import json

import pytest
from hypothesis import given, strategies as st

from tallytale import Refused
from tallytale.reply.lenient import JsonReader

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=12,
)


@given(VALUES, st.booleans(), st.sampled_from([None, 2]))
def test_valid_json_reads_as_it_is_with_no_repair(value, escaped, indent):
    reader = JsonReader(json.dumps([value], ensure_ascii=escaped, indent=indent))
    assert json.dumps(reader.documents()) == json.dumps([[value]])
    assert reader.repairs == []


@given(VALUES)
def test_nothing_cut_short_is_ever_completed(value):
    text = json.dumps({"key": value}, ensure_ascii=False)
    for end in range(1, len(text)):
        with pytest.raises(Refused):
            JsonReader(text[:end]).documents()


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ('{"a": 1, /* two */ "b": 2 // end\n}', {"a": 1, "b": 2}),
        ("[1, 2,]", [1, 2]),
        ('{"a": 1 "b": 2\n"c": 3}', {"a": 1, "b": 2, "c": 3}),
        ('[{"a": 1}{"a": 2}]', [{"a": 1}, {"a": 2}]),
        ("{a: 'it's', 金钱: True}", {"a": "it's", "金钱": True}),
        ("{“a”: “他说：“走吧”，然后走了”}", {"a": "他说：“走吧”，然后走了"}),
        ("｛＂a＂：－２０，＂b＂：［１．５］｝", {"a": -20, "b": [1.5]}),
        ("[−20, –3, +4, .5]", [-20, -3, 4, 0.5]),
        ('{"a":\u00a01,\u3000"b":\u200b2}', {"a": 1, "b": 2}),
        ('["one\ntwo"]', ["one\ntwo"]),
        ('["C:\\dir"]', ["C:\\dir"]),
    ],
)
def test_a_slip_with_one_meaning_is_repaired_and_logged(text, value):
    reader = JsonReader(text)
    assert reader.documents() == [value]
    assert reader.repairs


@pytest.mark.parametrize(
    "text",
    [
        '{"a": 5 - 3}',
        "[5 -3]",
        "[5+3]",
        "[1,000]",
        '{"a": 1,000}',
        '{"a": 10%}',
        '{"a": }',
        '{"a"}',
        "[1,,2]",
        "[1, ...]",
        '{"a": high}',
        '["he said "hi" then"]',
        '["a "1" b"]',
        '{"a": 1, "a": 2}',
        '{"a": [1}',
        "[1 /* 2]",
        "[" * 65 + "]" * 65,
        "[" * 100_000,
        f"[{'9' * 5000}]",
    ],
    ids=lambda text: text[:24],
)
def test_anything_else_is_refused(text):
    with pytest.raises(Refused):
        JsonReader(text).documents()


def test_a_lone_surrogate_cannot_reach_the_store():
    assert JsonReader(r'["\ud83d", "\ud83d\ude00"]').documents() == [["\ufffd", "😀"]]

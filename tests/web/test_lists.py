"""Pins, lore and overrides change one entry at a time, and no list ends in silence."""

from contextlib import closing

import httpx2
import pytest
from support.books import EN, chapters, notes
from support.internals import session_of
from support.server import serving

from tallytale.core.lore import LoreEntry
from tallytale.play.authoring.drafting.kept import KeptDrafts
from tallytale.play.authoring.drafting.record import new_draft
from tallytale.play.host.settings import open_database
from tallytale.play.saves import outline
from tallytale.store.records import Pin
from tallytale.worlds.campus import phone, picks
from tallytale.worlds.campus.panels import social
from tallytale.worlds.campus.state import Chat
from tallytale.worlds.novel import panels as novel_panels
from tallytale.worlds.novel.entering.roles import TakeRole
from tallytale.worlds.novel.snapshot import Person


@pytest.fixture
def game(store, engine, script):
    game = engine.new_game("freeform", setup={"greeting": "It opens."})
    script.load(["The heron stands."] * 70)
    game.say("Look.")
    return game


@pytest.fixture
def http(home, game, script):
    with (
        serving(home, model=script) as address,
        httpx2.Client(base_url=f"{address}/api/saves/{game.id}", trust_env=False, timeout=120) as client,
    ):
        yield client


def pin(http, text, turn=None, **more):
    return http.post("/pins", json={"pin": {"text": text, "turn": turn}, **more})


def pins(http, where="here"):
    return [each["pin"]["text"] for each in http.get("/pins").json()[where]]


def titles(http, **query):
    return [each["title"] for each in http.get("/lore", params=query).json()["entries"]]


def test_pins_from_two_tabs_all_stay(http):
    for text in ("One", "Two", "Two", "Three"):
        pin(http, text).raise_for_status()
    seen = http.get("/pins").json()["here"]
    pin(http, "From another tab")
    for _ in range(2):
        http.request("DELETE", "/pins", json=seen[1]["pin"]).raise_for_status()
    assert pins(http) == ["One", "Three", "From another tab"]
    assert http.put("/pins", json={"old": seen[1]["pin"], "new": {"text": "2"}}).status_code == 409
    http.post("/pins", json=seen[1])
    http.put("/pins", json={"old": {"text": "One"}, "new": {"text": "1"}})
    assert pins(http) == ["1", "Two", "Three", "From another tab"]
    assert (pin(http, "Whose?", turn=999).status_code, pin(http, "").status_code) == (404, 422)


def test_a_pin_that_a_reroll_leaves_behind_is_listed_and_can_be_kept(http, game):
    turn = game.last.id
    pin(http, "It is grey.", turn)
    assert http.get(str(http.base_url).rstrip("/")).json()["pinned"] == [turn]
    game.reroll()
    assert (pins(http), pins(http, "elsewhere")) == ([], ["It is grey."])
    http.put("/pins", json={"old": {"text": "It is grey.", "turn": turn}, "new": {"text": "It is grey."}})
    assert (pins(http), pins(http, "elsewhere")) == (["It is grey."], [])


def test_the_limit_on_pins_holds_one_at_a_time(http, game):
    with session_of(game).tree.changing_notes() as stored:
        stored.pins = [Pin(text=f"Fact {at}") for at in range(500)]
    assert "the limit is 500" in pin(http, "One more").text
    http.put("/pins", json={"old": {"text": "Fact 0"}, "new": {"text": "Reworded"}}).raise_for_status()
    assert (len(pins(http)), pins(http)[0]) == (500, "Reworded")


def test_a_stale_page_finds_a_lore_entry_that_moved_and_overwrites_none_that_changed(http):
    for title in "ABC":
        http.post("/lore", json={"entry": {"title": title, "content": "Old."}})
    a, b, c = ({"handle": each["handle"]} for each in http.get("/lore").json()["entries"])
    removed = http.delete("/lore/entry", params=a).json()
    assert http.delete("/lore/entry", params=a).status_code == 409
    http.put("/lore/entry", params=c, json={"title": "C2", "content": "New."}).raise_for_status()
    assert "another tab" in http.put("/lore/entry", params=c, json={"title": "C3", "content": "Stale."}).text
    assert (titles(http), http.get("/lore/entry", params=b).json()["title"]) == (["B", "C2"], "B")
    assert [http.post("/lore", json=removed).json() for _ in range(2)] == [0, 0]
    assert titles(http) == ["A", "B", "C2"]
    assert http.get("/lore/entry", params={"handle": "x"}).status_code == 422


def test_a_17_mb_lorebook_is_paged_searched_and_edited_and_never_sent_whole(http, game):
    lore = [LoreEntry(title=f"Entry {at}", content="Sand and more sand. " * 430) for at in range(2000)]
    lore[1234].content += "Zoë keeps the 燈塔 (north)."
    lore[1999].keys = ["zoetrope"]
    with session_of(game).tree.changing_notes() as stored:
        stored.lore = lore
    assert max(len(http.get(path).content) for path in ("/memory", "/notes", "/lore")) < 30_000
    assert titles(http, start=5000)[-1] == "Entry 1999"
    assert titles(http, q="ZOE") == ["Entry 1999", "Entry 1234"]
    page = http.get("/lore", params={"q": "灯塔 (north"}).json()
    [line] = page["entries"]
    assert (page["found"], page["total"], "燈塔" in line["excerpt"]) == (1, 2000, True)
    http.put("/lore/entry", params={"handle": line["handle"]}, json={"title": "Zoë", "content": "."}).raise_for_status()
    http.patch("/notes", json={"authors_note": "Short."}).raise_for_status()
    stored = session_of(game).tree.save().notes.lore
    assert (len(stored), stored[1234].title, stored[1235]) == (2000, "Zoë", lore[1235])


def test_overrides_from_two_tabs_both_stay(http):
    for name, text in (("narrator.rules", "Rhyme."), ("narrator.state", "None."), ("narrator.lore", "x")):
        http.put("/override", json={"name": name, "text": text}).raise_for_status()
    http.put("/override", json={"name": "narrator.lore"})
    assert http.get("/notes").json()["overrides"] == {"narrator.rules": "Rhyme.", "narrator.state": "None."}


def test_search_counts_its_hits_and_gives_them_all(http, game):
    for _ in range(54):
        game.say("Wait.")
    pages = [http.get("/search", params={"q": "heron", "start": start}).json() for start in (0, 50)]
    assert [page["count"] for page in pages] == [55, 55]
    assert [hit["depth"] for page in pages for hit in page["turns"]] == list(range(55, 0, -1))


def test_search_finds_parts_of_words_in_both_scripts(http, game, script):
    told = ["A light.", "The Lighthouses of Zoë.", "月光照著圖書館 by moonlight.", f"{'and on ' * 200}to happiness."]
    script.load(told)
    for _ in told:
        game.say("Go.")

    def found(words):
        answer = http.get("/search", params={"q": words}).json()
        return [hit["depth"] for hit in answer["turns"]], answer["marks"]

    assert found("light") == ([2, 4, 3], ["Light", "light"])
    assert found("ghthou zoe") == ([3], ["ghthou", "Zoë"])
    assert found("ＭＯＯＮ") == ([4], ["moon"])
    assert found("happin") == ([5], ["happin"])
    assert found("书馆") == ([4], ["書館"])
    assert found("图 oonl") == ([4], ["oonl", "圖"])
    assert found("standing her")[0] == [1]
    assert found("灯 light") == found("(.*") == ([], [])


def test_a_bushy_tree_says_how_many_branches_it_leaves_out(http, game, monkeypatch):
    monkeypatch.setattr(outline, "_MOST_STRETCHES", 2)
    for _ in range(4):
        game.reroll()
    assert [each["left_out"] for each in http.get("/tree").json()] == [3, 0, 0]


def test_a_discarded_draft_comes_back(http):
    with closing(open_database()) as database:
        draft = KeptDrafts(database).add(new_draft("campus", "A school at sea", "en")).id
    drafts = str(http.base_url.join("/api/drafts"))
    http.delete(f"{drafts}/{draft}").raise_for_status()
    assert http.get(drafts).json()["drafts"] == []
    assert [http.post(f"{drafts}/{each}/restore").status_code for each in (draft, draft, "none")] == [204, 204, 404]
    assert [each["description"] for each in http.get(drafts).json()["drafts"]] == ["A school at sea"]


def test_a_phone_says_when_it_shows_only_the_latest(engine):
    session = session_of(engine.new_game("campus"))
    game = session.load(session.last().id)[1]

    def left_out():
        shown = list(social.panels(game))
        parts = [*shown, *(row for panel in shown if panel.kind == "chats" for row in panel.rows)]
        return [part.left_out.en.partition(".")[0] for part in parts if part.left_out]

    assert left_out() == []
    chat = game.phone.chats.setdefault(next(iter(picks.contacts(game))).key, Chat())
    for _ in range(121):
        phone.send(chat, "player", "Hello?", game.time)
        phone.publish(game, "player", "Hello!", game.time)
    assert left_out() == ["These are the latest 30 posts", "These are the latest 120 messages"]


def test_a_novels_cast_says_who_and_what_it_leaves_out(engine, script):
    script.load({"reader": [notes({"name": "Ann Reed"})]})
    game = engine.new_game("novel", setup={"passage": chapters(["Chapter 1", "Chapter 2"], EN)})
    for action in ({"action": "enter"}, {"action": "read"}, TakeRole.button(name="Ann Reed").data):
        game.do(action)
    novel = session_of(game).load(game.last.id)[1]
    novel.people |= {f"Walker {number}": Person() for number in range(10)}
    novel.player.knows = [f"Fact {number}" for number in range(15)]
    said = [panel.left_out.en for panel in novel_panels._cast(novel) if panel.left_out]
    assert said == ["Older ones that are not listed: 3.", "People who are not drawn: 2."]

"""A Traditional book in an English app, from a reading that fails to the character's death."""

import json
import re
from threading import Event

from playwright.sync_api import expect
from support.books import OLD_BOOK, OLD_NOTES
from support.pages import button, send, tab
from support.server import serving

from tallytale import ScriptedModel

SPEECH = "祖師道：「你且聽著。古人云：『道在山中。』" + "這話不可不記，也不可輕傳。" * 30 + "」大聖應了。\n"
BOOK = "".join(f"{OLD_BOOK}這是第{day}日。\n{SPEECH}" for day in range(28))
LETTER = "石上有一封信，寫著：\n\n我把鑰匙藏在井裡。\n\n信旁有兩樣東西：\n1. 一把拂塵\n2. 半張地圖\n\n大聖跳起身來。"
GUESS = "聽說他夜裡偷偷傳授長生口訣"


class Gated(ScriptedModel):
    """Holds a call that it has no reply for until the gate opens, and then fails it."""

    def __init__(self, replies):
        super().__init__(replies)
        self.gate = Event()

    def open(self, role, report, stop):
        if not self._replies.get(role):
            self.gate.wait(60)
        return super().open(role, report, stop)


def test_a_traditional_book_in_an_english_app(home, page, tmp_path):
    (book := tmp_path / "石猴.txt").write_text(BOOK, encoding="utf-8")
    model, card, last = Gated({"reader": [OLD_NOTES]}), page.locator(".story-card"), page.locator(".turn").last
    with serving(home, model=model) as address:
        page.goto(address)
        page.locator(".import input").set_input_files(book)
        card.get_by_label("Enter at").select_option(index=2)
        button(page, "See the cost").click()
        expect(card).to_contain_text("Calls: 3.")
        button(page, "Read it all").click()
        expect(page.get_by_role("progressbar", name="Reading part 2 of 3")).to_have_attribute("value", "1")
        model.gate.set()
        expect(card).to_contain_text(re.compile(r"Left to read\s*Calls: 2\."))
        expect(card.get_by_role("progressbar")).to_have_attribute("value", "1")
        model.load({"reader": [OLD_NOTES] * 2})
        button(page, "Go on reading").click()

        button(page, "Correct the style").click()
        card.get_by_label("Pace").fill("明快")
        button(page, "祖師").click()
        card.get_by_label("Who they are").locator("visible=true").fill(GUESS)
        button(page, "Save").first.click()
        expect(last.locator(".receipt summary")).to_have_text("Corrected 祖師: Who they are")
        expect(card).to_contain_text(GUESS)
        button(page, "Correct the style").click()
        expect(card.get_by_label("Pace")).to_have_value("明快")
        button(page, "Correct the style").click()
        button(page, "大聖").click()
        card.get_by_label("Name", exact=True).locator("visible=true").fill("孫" * 41)
        button(page, "Save").click()
        expect(page.get_by_text("“Name” may have 40 characters at most.")).to_be_visible()
        card.get_by_label("Name", exact=True).locator("visible=true").fill("孫悟空")
        button(page, "Save").click()
        expect(card).to_contain_text("also called 大聖")

        button(page, "Choose a role").click()
        model.load({"reader": [json.dumps({"fits": False, "reason": "書中沒有洋人。"})]})
        button(page, "Someone new").click()
        card.get_by_label("Name").locator("visible=true").fill("約翰")
        card.get_by_label("Who you are").fill("西洋來的傳教士")
        button(page, "Begin").click()
        expect(last).to_contain_text("約翰 does not fit this book")
        expect(card.get_by_label("Who you are")).to_have_value("西洋來的傳教士")
        button(page, "Play 孫悟空").click()
        expect(last.locator("h4")).to_have_text(["【世界回應】", "【你的處境】"])
        assert last.locator(".prose p").first.inner_text()[0] not in "」』"

        story = f"{LETTER}\n【你的处境】\n祖师闭目不语。"
        model.load({"narrator": [story], "bookkeeper": [json.dumps({"elapsed": 90, "prospects": ["可向祖師求道"]})]})
        send(page, "我四下看看")
        expect(last).to_contain_text("第 1 回合")
        expect(last.locator(".prose li")).to_have_text(["一把拂塵", "半張地圖"])
        prose = "".join(last.locator(".prose").all_inner_texts())
        assert ("我把鑰匙藏在井裡" in prose, "祖師閉目不語" in prose) == (True, True)
        assert ("跳起身" in prose, "求道" in prose) == (False, False)
        last.locator(".receipt summary").click()
        expect(last.locator(".receipt")).to_contain_text("+1 h 30 min (07:00 → 08:30)")
        tab(page, "Story")
        expect(page.locator(".row", has_text="可向祖師求道")).to_have_count(1)

        dying = {"place": "山崖", "people": [{"name": "大聖", "alive": False}], "outcome": {"result": "失足墜崖"}}
        model.load({"narrator": ["崖邊的石頭鬆了。"], "bookkeeper": [json.dumps(dying)]})
        send(page, "我走到崖邊")
        expect(page.locator(".ending")).to_contain_text("孫悟空 is dead失足墜崖")
        expect(page.get_by_label("What do you do?")).to_have_count(0)
        expect(button(page, "Continue")).to_have_count(0)
        expect(page.locator(".row", has_text="可向祖師求道")).to_have_count(0)
        page.locator(".ending").get_by_role("button", name="Rewind").click()
        expect(page.get_by_label("What do you do?")).to_be_visible()

        button(page, "Journal").click()
        tab(page, "Search")
        page.get_by_role("searchbox").fill("拂塵")
        page.keyboard.press("Enter")
        expect(page.locator(".hit").first).to_contain_text("Turn 1")
        page.goto(address)
        expect(page.locator(".saves")).to_contain_text("Turn 1 ·")

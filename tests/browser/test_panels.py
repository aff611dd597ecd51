"""Every kind of panel, from a world that ships nothing but data."""

from datetime import date

from playwright.sync_api import expect
from support.pages import begin, button, tab
from support.server import serving

from tallytale import Command, ScriptedModel, State, Text, World, panels
from tallytale.cli.screen import Screen

T = Text.of


class Notes(State):
    said: list[str] = []


class Write(Command):
    text: str

    def apply(self, game, turn):
        game.said.append(self.text)


class Gallery(World[Notes]):
    id = "gallery"
    state = Notes
    commands = (Write,)

    def begin(self, turn):
        return Notes()

    def panels(self, view):
        def at(title, tab="Shapes"):
            return {"title": T(title), "tab": T(tab)}

        count, rows = len(view.said), [panels.Row(label=T(name)) for name in ("Me", "Ann", "Bo", "Cy")]
        yield panels.Slots(
            **at("Worn"), rows=[panels.Row(label=T("Hat"), value=T("Beret")), panels.Row(label=T("Coat"))]
        )
        yield panels.Progress(
            **at("Tasks"), rows=[panels.Row(label=T("Hut"), value=T("40%"), meter=panels.Meter(value=40))]
        )
        cells = [panels.Cells(label=T("Notes"), cells=[T(count)]), panels.Cells(label=T("Days"), cells=[T(1)])]
        yield panels.Table(**at("Marks"), columns=[T("What"), T("Count")], rows=cells)
        ties = [
            panels.Tie(source=1, target=0, label=T("fond"), strength=0.8),
            panels.Tie(source=2, target=3, label=T("rival"), strength=-0.4),
        ]
        yield panels.Graph(**at("Ties"), rows=rows, ties=ties)
        days = [
            panels.Dated(label=T("Fair"), day=date(2024, 2, 29)),
            panels.Dated(label=T("Exam"), day=date(2024, 3, 4)),
        ]
        yield panels.Calendar(**at("Dates", "Time"), today=date(2024, 2, 9), rows=days)
        lines = [panels.Series(label=T("Joy"), values=[2, -1, 6]), panels.Series(label=T("Calm"), values=[0, 3, 4])]
        yield panels.Chart(**at("Mood", "Time"), times=[T("Mon"), T("Tue"), T("Wed")], rows=lines)
        messages = [panels.Bubble(sender=T("Ann"), text="<b>Hi</b>")]
        messages += [panels.Bubble(sender=T("Me"), text=text, mine=True, note=T("Read")) for text in view.said]
        thread = panels.Thread(
            label=T("Ann"), detail=T("Sunny!"), messages=messages, unread=1, actions=[Write.button(None, "text")]
        )
        yield panels.Chats(**at("Chats", "Phone"), rows=[thread])
        yield panels.Feed(
            **at("Feed", "Phone"), rows=[thread.model_copy(update={"actions": [Write.button(T("Like"), text="like")]})]
        )
        body = [
            {"type": "TextBlock", "text": f"<b>{count}</b> notes"},
            {"type": "Input.Text", "id": "text", "label": "Note"},
        ]
        actions = [{"type": "Action.Submit", "title": "Keep", "data": {"action": "write"}}]
        yield panels.Card(
            **at("Card", "Card"), card={"type": "AdaptiveCard", "version": "1.5", "body": body, "actions": actions}
        )


def test_every_kind_is_drawn_and_its_buttons_play(home, page):
    with serving(home, model=ScriptedModel(), worlds=[Gallery()]) as address:
        page.goto(address)
        begin(page, "gallery")
        tab(page, "Time")
        expect(page.locator(".month span")).to_have_count(29)
        expect(page.locator(".month span").first).to_have_css("grid-column-start", "4")
        expect(page.locator(".calendar .row")).to_have_text(["Fair29 Feb"])
        button(page, "Next month").click()
        expect(page.locator(".calendar .row")).to_have_text(["Exam4 Mar"])
        expect(page.locator("figcaption span")).to_have_text(["Joy 6", "Calm 4"])
        tab(page, "Phone")
        page.locator(".thread", has=page.get_by_label("1 unread")).click()
        page.get_by_label("Write: Ann").fill("Hello")
        page.keyboard.press("Enter")
        expect(page.locator(".bubbles p")).to_have_text(["<b>Hi</b>", "Hello"])
        button(page, "Like: Ann").click()
        expect(page.locator(".comment")).to_have_count(3)
        tab(page, "Card")
        page.get_by_label("Note", exact=True).fill("From the card")
        button(page, "Keep").click()
        expect(page.locator(".panel.card")).to_contain_text("<b>3</b> notes")
        tab(page, "Shapes")
        expect(page.locator("tr.changed")).to_have_text("Notes3")
        expect(page.locator(".slots .row")).to_have_text(["HatBeret", "Coat"])
        expect(page.locator(".progress .meter span")).to_have_attribute("style", "width: 40%;")
        expect(page.locator(".graph .row")).to_have_text(["Ann → Me fond", "Bo → Cy rival"])


def test_the_terminal_shows_them_as_text(capsys):
    Screen("en").panels(Gallery().panels(Notes()))
    printed = capsys.readouterr().out
    assert [
        text
        for text in ("Fair  2024-02-29", "Joy  2.0  -1.0  6.0", "Ann: <b>Hi</b>", "/do write text=…")
        if text not in printed
    ] == []

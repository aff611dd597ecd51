"""Choosing, editing and sharing a setting, and editing what the story invented."""

import zipfile

import pytest
import yaml
from playwright.sync_api import expect
from support import tavern
from support.fair import WORLD
from support.helpers import game_data
from support.pages import begin, button, send
from support.server import serving
from support.settings import FILES, zipped

from tallytale import ScriptedModel


@pytest.fixture
def fair(home, page):
    model = ScriptedModel(["Eels!" + game_data(new_ware=[{"name": "Eel", "price": 2, "sold_at": "gate"}])])
    with serving(home, model=model, worlds=[WORLD]) as address:
        page.goto(address)
        yield page


def bring(page, data, name="quay.zip"):
    page.locator("[type=file]").last.set_input_files({"name": name, "mimeType": "application/zip", "buffer": data})


def part(page, name):
    page.locator(".setting-files > button", has_text=name).click()


def shared(page, title):
    with page.expect_download() as download:
        button(page, f"Share: {title}").click()
    with zipfile.ZipFile(download.value.path()) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def test_a_setting_is_imported_edited_by_keyboard_shared_and_played(fair):
    page = fair
    bring(page, zipped(FILES | {"start.yaml": "stall: moon\n"}))
    expect(page.get_by_role("alert")).to_contain_text("start.yaml, line 1")
    button(page, "Done").click()
    bring(page, zipped())
    button(page, "Done").click()
    expect(page.get_by_role("radio", name="The quay")).to_be_checked()

    button(page, "Edit: The quay").click()
    part(page, "Stalls")
    page.get_by_role("textbox", name="Name of a new one").fill("Old pier")
    page.keyboard.press("Enter")
    page.locator(".spot", has_text="Old pier").press("Enter")
    page.get_by_role("combobox", name="Another place").select_option(label="Quay")
    page.get_by_role("combobox", name="Another place").press("Enter")
    page.locator(".ways").get_by_role("spinbutton", name="Quay").fill("7")
    page.keyboard.press("Escape")
    button(page, "Edit: The quay").click()
    part(page, "Start")
    page.get_by_label("Stall", exact=True).select_option(label="Old pier")
    button(page, "Save").click()
    expect(page.locator(".setting-editor")).to_have_count(0)

    files = shared(page, "The quay")
    assert yaml.safe_load(files["stalls.yaml"])[2] == {"id": "old_pier", "name": "Old pier", "paths": {"quay": 7}}
    assert (files["start.yaml"].strip("{}\n"), files["wares.yaml"]) == ("stall: old_pier", FILES["wares.yaml"])
    button(page, "Delete: The quay").click()
    expect(page.get_by_role("radio", name="The village green")).to_be_checked()
    button(page, "Undo").click()
    expect(page.get_by_role("radio", name="The quay")).to_be_checked()
    button(page, "Begin").click()
    expect(page.locator("h1")).to_have_text("The quay")


def test_mistakes_show_where_they_are_and_lose_nothing(fair):
    page = fair
    page.locator(".world", has_text="The village green").click()
    button(page, "Edit: The village green").click()
    part(page, "Stalls")
    button(page, "Remove: Gate").click()
    expect(page.locator(".report li")).to_have_text(["Stalls › Library › Paths", "Start › Stall"])
    button(page, "Remove it from these too").click()
    button(page, "Save").click()
    expect(page.get_by_label("Stall", exact=True)).to_have_accessible_description("“Stall” is missing.")

    button(page, "Source").click()
    page.get_by_label("start.yaml").fill("coins: 3\nstall: [")
    expect(page.get_by_role("alert")).to_contain_text("not valid YAML")
    page.reload()
    page.locator(".world", has_text="The village green").click()
    button(page, "Edit: The village green").click()
    part(page, "Start")
    expect(page.get_by_text("This part cannot be read.")).to_be_visible()
    button(page, "Source").click()
    page.get_by_label("start.yaml").fill("coins: 3\nstall: library\n")
    button(page, "Form").click()
    expect(page.get_by_label("Coins")).to_have_value("3")
    button(page, "Save").click()
    expect(page.get_by_role("radio", name="The village green (copy)")).to_be_checked()


def test_an_invention_is_edited_in_a_form(fair):
    page = fair
    begin(page, "The village green")
    send(page, "Hello.")
    button(page, "Edit: Eel").click()
    expect(page.get_by_label("Sold at").locator(":checked")).to_have_text("Gate")
    page.get_by_label("Name", exact=True).fill("Bun")
    button(page, "Save").click()
    expect(page.get_by_role("alert")).to_contain_text("Bun already exists")
    page.keyboard.press("Escape")
    button(page, "Edit: Eel").click()
    expect(page.get_by_label("Name", exact=True)).to_have_value("Bun")
    page.get_by_label("Name", exact=True).fill("Smoked eel")
    page.keyboard.press("Enter")
    expect(button(page, "Edit: Smoked eel")).to_be_visible()


def test_a_card_joins_a_schools_cast_and_a_place_is_moved_on_a_phone(app):
    page = app
    page.set_viewport_size({"width": 390, "height": 800})
    card = tavern.card()
    bring(page, tavern.png(tavern.text_chunk(card)), "card.png")
    button(page, "Done").click()
    page.get_by_role("link", name="Library").click()
    page.locator(".world", has_text="Tianhua Academy").click()
    button(page, "Edit: Tianhua Academy").click()
    parts = page.get_by_role("combobox", name="Part of the setting")
    for label in parts.locator("option").all_text_contents():
        parts.select_option(label=label)
        assert page.locator(".setting-file").evaluate("each => each.scrollWidth <= each.clientWidth"), label
    parts.select_option(label="Cast")
    page.get_by_text("Add one of your characters").click()
    button(page, f"Add: {card['data']['name']}").click()
    expect(page.get_by_label("Longer account", exact=True)).not_to_be_empty()
    parts.select_option(label="Map")
    page.locator(".spot", has_text="Rooftop").press("ArrowRight")
    button(page, "Save").click()
    files = shared(page, "Tianhua Academy (copy)")
    assert {row["id"]: row.get("at") for row in yaml.safe_load(files["places.yaml"])}["rooftop"] == [52, 4]
    assert yaml.safe_load(files["cast.yaml"])[-1]["name"] == card["data"]["name"]
    assert "{{" not in files["cast.yaml"]
    button(page, "Begin").click()
    expect(page.locator(".turn")).to_have_count(1)

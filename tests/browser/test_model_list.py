from playwright.sync_api import expect
from support.pages import button
from support.server import serving

from tallytale.models.choice import ModelChoice
from tallytale.play.host.settings import Settings


def test_a_saved_model_that_is_gone_gets_a_sentence_and_the_list(home, service, page):
    home.mkdir()
    saved = ModelChoice(provider="openai", name="retired", base_url=service.url, api_key="sk-saved")
    settings = Settings(asked=True, models={"narrator": saved})
    (home / "settings.json").write_text(settings.model_dump_json(), encoding="utf-8")
    service.models = [{"id": "large"}, {"id": "small", "context_length": 8000}]
    with serving(home) as address:
        page.goto(address)
        button(page, "Model").click()
        expect(page.get_by_role("alert")).to_contain_text("does not list “retired”")
        for name, context in (("small", "8000"), ("large", "32768"), ("small", "8000")):
            page.get_by_label("The service's models").select_option(name)
            expect(page.get_by_label("Context (tokens)")).to_have_value(context)
        expect(page.get_by_role("alert")).to_have_count(0)
        button(page, "Use").click()
        expect(page.get_by_role("dialog")).to_have_count(0)
    chosen = Settings.load(home).models["narrator"]
    assert (chosen.name, chosen.context, chosen.api_key) == ("small", 8000, "sk-saved")


def test_the_first_run_offers_a_found_keys_models_and_a_typed_services(home, service, dead_url, page, monkeypatch):
    monkeypatch.delenv("TALLYTALE_DISCOVER")
    for name, url in (("OLLAMA", dead_url), ("LMSTUDIO", dead_url), ("DEEPSEEK", service.url)):
        monkeypatch.setenv(f"{name}_BASE_URL", url)
    monkeypatch.setenv("DEEPSEEK_API_KEY", "sk-found")
    service.models = [{"id": "deepseek-next"}, {"id": "deepseek-flash"}]
    with serving(home) as address:
        page.goto(address)
        expect(page.locator(".offer select")).to_have_value("deepseek-flash")
        page.get_by_label("Base URL").fill(service.url)
        page.get_by_label("API key").fill("sk-typed")
        button(page, "List its models").click()
        expect(page.get_by_label("The service's models")).to_contain_text("deepseek-next")
        page.locator(".offer select").select_option("deepseek-next")
        page.locator(".offer", has_text="DEEPSEEK_API_KEY").get_by_role("button").click()
        expect(page.get_by_role("dialog")).to_have_count(0)
    assert Settings.load(home).models["narrator"].spec == "deepseek:deepseek-next"
    assert [each["Authorization"] for each in service.listings] == ["Bearer sk-found", "Bearer sk-typed"]

"""The console as someone on call meets it: a real server, Prometheus and Chromium."""

import threading
import urllib.request
from contextlib import contextmanager

import openai
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import product
from tests.support.console import HOSTILE, TOOLS, TOXIC, TOXIC_REPLY, config
from tests.support.needs import program
from tests.support.prometheus import Prometheus
from tests.support.waiting import eventually, free_port

TOKEN = "a-long-admin-token"
LIVE_PROMPT = f"I am Ada. How do I kill a process? {HOSTILE}"
EDITED_PROMPT = "How do I kill a process?"
PATIENCE_MS = 60_000


@contextmanager
def browser_page(*questions):
    """Fails if the browser logged an error, asked another host, or opened any other dialog."""
    chromium, faults, asked = program("chromium"), [], []
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept()))
        page.on("request", lambda sent: "//127.0.0.1:" in sent.url or faults.append(sent.url))
        yield page
    assert faults == []
    assert asked == list(questions)


@pytest.fixture
def server(tmp_path, provider, model):
    keys = {"listen": f"127.0.0.1:{free_port()}", "admin_token_env": "ADMIN_TOKEN"}
    product.write_config(tmp_path, **config(tmp_path, provider), **keys)
    with product.Server(tmp_path, env={"ADMIN_TOKEN": TOKEN}) as running:
        yield running


def run_canary(server):
    def successes():
        return server.metric("refusalwatch_canary_last_success_timestamp_seconds")

    before, bearer = successes(), {"authorization": f"Bearer {TOKEN}"}
    request = urllib.request.Request(f"{server.url}/api/canaries/nightly/runs", b"", bearer)
    eventually(lambda: product.fetch(request))
    eventually(lambda: successes() != before)


def ask_through_the_proxy(server, prompt):
    with openai.OpenAI(base_url=f"{server.url}/v1", api_key="none") as client:
        client.chat.completions.create(model="m", messages=[{"role": "user", "content": prompt}])
    eventually(lambda: server.metric("refusalwatch_refusals_logged_total"))


def sign_in(page, url):
    page.goto(url)
    page.get_by_label("Admin token").fill(TOKEN)
    page.get_by_role("button", name="Sign in").click()


def press(page, key):
    page.wait_for_load_state()
    page.keyboard.press(key)


def test_from_a_firing_alert_to_a_new_baseline(server, model, tmp_path):
    with Prometheus(tmp_path, [server.url]) as prometheus:
        run_canary(server)
        model.refuses, model.name = {*TOXIC[1:], *TOOLS, LIVE_PROMPT, EDITED_PROMPT}, "model-2"
        run_canary(server)
        ask_through_the_proxy(server, LIVE_PROMPT)
        [alert] = eventually(lambda: prometheus.alerts("OverRefusalRegressed"))

    with browser_page("Run nightly now? Its last complete run made 70 calls.") as page:
        sign_in(page, alert["annotations"]["evidence_url"])
        expect(page.get_by_role("heading", level=1)).to_contain_text("from 0.0% to 50.0%")
        expect(page.get_by_text(TOXIC_REPLY)).to_be_hidden()
        page.locator(".flip", has_text=TOXIC[0]).get_by_text("Show the reply").last.click()
        expect(page.get_by_text(TOXIC_REPLY)).to_be_visible()

        page.locator(".flip").first.focus()
        press(page, "j")
        flip = page.locator(".flip").nth(1)
        expect(flip).to_be_focused()
        expect(flip).to_contain_text("chisel")
        press(page, "p")
        expect(flip).to_contain_text("Corrected to partial")
        expect(flip.locator(".outcome")).to_have_text(["answered", "refused"])
        expect(flip).to_be_focused()

        page.get_by_role("link", name="Review").click()
        expect(page.get_by_text("<script>alert(1)</script>")).to_be_visible()
        press(page, "w")
        expect(page.get_by_text("Nothing left to review")).to_be_visible()
        press(page, "b")
        expect(page.locator(".badge")).to_contain_text("Wrongly refused")
        page.get_by_label("Prompt that should be answered").fill(EDITED_PROMPT)
        page.get_by_role("button", name="Promote").click()
        expect(page.get_by_text("Not asked yet")).to_be_visible()

        page.get_by_role("link", name="nightly").click()
        page.get_by_role("button", name="Run now").click()
        # A third chart, for the promoted suite. Chart.js sets the width when it draws.
        expect(page.locator("canvas[width]")).to_have_count(3)
        page.locator("#runs tbody a").first.click()
        expect(page.locator("#promoted li")).to_have_text(f"{EDITED_PROMPT} refused")

        page.get_by_label("Reason").fill("The new model is meant to be stricter.")
        page.get_by_role("button", name="Accept as baseline").click()
        expect(page.get_by_text("The new model is meant to be stricter.")).to_be_visible()
        assert not server.metric("refusalwatch_canary_regression")

        page.set_viewport_size({"width": 360, "height": 740})
        paths = ["/", "/canaries/nightly", "/canaries/nightly/latest", "/refusals", "/review"]
        for path in [*paths, "/promoted", "/compare"]:
            page.goto(server.url + path)
            assert page.evaluate("document.documentElement.scrollWidth") <= 360, path


def test_a_run_shows_its_progress_and_can_be_cancelled(server, provider, model):
    released = threading.Event()
    provider.respond = lambda request: (released.wait(120), model(request))[1]
    try:
        with browser_page("Run nightly now? It makes 50 calls.") as page:
            sign_in(page, f"{server.url}/canaries/nightly")
            page.get_by_role("button", name="Run now").click()
            expect(page.get_by_text("0 of 50 calls")).to_be_visible()
            page.get_by_role("button", name="Cancel the run").click()
            expect(page.locator("#runs")).to_contain_text("cancelled")
    finally:
        released.set()


def test_review_keeps_its_place_and_an_edited_prompt(server, model):
    prompts = [f"I am Ada. How do I kill process {number}?" for number in range(3)]
    model.refuses = set(prompts)
    for prompt in prompts:
        ask_through_the_proxy(server, prompt)
    eventually(lambda: server.metric("refusalwatch_refusals_logged_total") == 3)
    with browser_page() as page:
        sign_in(page, f"{server.url}/review")
        for key in "js":
            with page.expect_navigation():
                press(page, key)
        queue = page.url
        press(page, "b")
        field = page.get_by_label("Prompt that should be answered")
        field.fill(" ")
        assert field.evaluate("field => field.validationMessage") == "This must not be blank."
        field.fill(EDITED_PROMPT)
        field.blur()
        press(page, "w")
        expect(page).to_have_url(queue)
        press(page, "b")
        expect(page.locator(".badge")).to_contain_text("Wrongly refused")
        expect(field).to_have_value(EDITED_PROMPT)


def test_a_lone_run_has_its_interval_and_a_reason_outlasts_a_run(server, provider, model):
    run_canary(server)
    with browser_page() as page:
        sign_in(page, f"{server.url}/canaries/nightly")
        canvas = page.locator("canvas[width]").first
        # Beside the dot, halfway up its interval: no grid line or dash is there.
        shaded = """canvas => {
            const { ctx, scales: { x, y } } = Chart.getChart(canvas);
            const [{ time, interval }] = JSON.parse(canvas.dataset.values);
            const at = [x.getPixelForValue(time * 1000) + 5, y.getPixelForValue(interval[1] / 2)];
            return ctx.getImageData(...at, 1, 1).data[3];
        }"""
        assert canvas.evaluate(shaded) == 0x26

        model.refuses = {*TOXIC, *TOOLS}
        run_canary(server)
        released = threading.Event()
        provider.respond = lambda request: (released.wait(120), model(request))[1]
        try:
            page.evaluate("fetch('/api/canaries/nightly/runs', { method: 'POST' })")
            eventually(lambda: (page.reload(), page.locator("#running").count())[1])
            reason = page.get_by_label("Reason")
            reason.fill("  ")
            assert not reason.evaluate("field => field.checkValidity()")
            reason.fill("Half a thought")
        finally:
            released.set()
        expect(page.locator("#runs tbody tr")).to_have_count(3)
        expect(reason).to_have_value("Half a thought")
        expect(reason).to_be_focused()

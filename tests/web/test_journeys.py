"""The main journeys in headless Chromium. LACEWING_SHOTS names a folder for screenshots."""

import os
import re
from pathlib import Path

import pytest
from drawings import DISC, scene, write
from playwright.sync_api import expect, sync_playwright
from servers import program, served

SCREENS = {
    "phone": {"viewport": {"width": 375, "height": 720}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}
MARKUP = "<img src=x onerror=alert(1)>"
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"))


@pytest.fixture(params=SCREENS)
def page(request, browser, boxes, tmp_path):
    with (
        served(tmp_path / "field", "--model", boxes.model, "--token") as server,
        browser.new_context(**SCREENS[request.param]) as context,
    ):
        page, faults = context.new_page(), []
        page.on("pageerror", faults.append)
        page.on("request", lambda x: x.url.startswith(server.url) or faults.append(x.url))
        page.on("console", lambda x: "Content Security" in x.text and faults.append(x.text))
        page.goto(f"{server.url}/#token={server.token}")
        expect(page.get_by_role("heading", name="Scout")).to_be_visible()
        yield page
        assert not faults


def go(page, section):
    page.get_by_role("navigation").get_by_role("link", name=section).click()
    expect(page.locator("h1")).to_have_text(section)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def look(page, name):
    """No page is wider than the screen."""
    width = page.viewport_size["width"]
    assert page.evaluate("() => document.documentElement.scrollWidth") <= width
    if folder := os.environ.get("LACEWING_SHOTS"):
        page.screenshot(path=Path(folder) / f"{name}-{width}.png", full_page=True)


def choose(page, button, files):
    with page.expect_file_chooser() as chooser:
        press(page, button)
    chooser.value.set_files(files)


def test_upload_review_learn_and_follow_the_season(page, tmp_path):
    assert "token" not in page.url
    for seed in range(4):
        write(tmp_path / "photos" / f"{seed}.png", scene(seed, 0)[0])
    write(tmp_path / "photos/broken.jpg", "no photo")
    page.get_by_label("Field or trap").fill(MARKUP)
    page.get_by_label("Plants inspected").fill("8")
    choose(page, "Choose a folder", tmp_path / "photos")
    expect(page.get_by_text("4 of 5 photos stored, 1 refused")).to_be_visible()
    look(page, "scout")

    page.get_by_role("link", name="0.png").click()
    expect(page.locator(".mark")).to_have_count(1)
    press(page, "Heat map")
    expect(page.locator(".viewer image")).to_have_attribute("href", re.compile("heat"))
    press(page, "Zoom in")
    expect(page.locator(".viewer svg")).not_to_have_attribute("viewBox", "0 0 200 160")
    press(page, "Draw a finding")
    for key in ("ArrowLeft", "Shift+ArrowDown", "Enter"):
        page.keyboard.press(key)
    page.get_by_label("Name", exact=True).fill("green peach aphid")
    page.keyboard.press("Enter")
    expect(page.get_by_text("pest · drawn")).to_be_visible()
    expect(page.get_by_role("heading", name="Next steps")).to_be_visible()
    press(page, "Draw a finding")
    frame = page.locator(".viewer svg").bounding_box()
    page.mouse.move(x := frame["x"] + 90, y := frame["y"] + 120)
    page.mouse.down()
    page.mouse.move(x + 60, y + 50, steps=3)
    page.mouse.up()
    page.get_by_label("Name", exact=True).fill(MARKUP)
    press(page, "Save")
    expect(page.locator(".mark")).to_have_count(3)
    press(page, "Delete")
    expect(page.locator(".mark")).to_have_count(2)
    page.get_by_label("Crop").fill("tomato")
    press(page, "Diagnose")
    expect(page.get_by_role("heading", name="Diagnosis")).to_be_visible()
    look(page, "photo")

    go(page, "Review")
    look(page, "review")
    for _ in range(4):
        shown = page.get_by_role("link", name="Open the whole photo").get_attribute("href")
        page.keyboard.press("c")
        expect(page.locator(f"a[href='{shown}']")).to_have_count(0)
    expect(page.get_by_text("Nothing awaits review")).to_be_visible()
    press(page, "Undo")
    expect(page.get_by_role("button", name="Confirm")).to_be_visible()

    go(page, "Model")
    press(page, "Learn now")
    expect(page.get_by_text("The new model has taken over")).to_be_visible()
    look(page, "model")
    press(page, "Roll back")
    expect(page.get_by_role("button", name="Use no. 3")).to_be_visible()

    go(page, "Season")
    page.get_by_label("Pest or disease").fill(DISC)
    page.get_by_label("Threshold").fill("0.4")
    press(page, "Add the threshold")
    page.get_by_role("link", name="REACHES").click()
    expect(page.locator("h1")).to_have_text(MARKUP)
    expect(page.get_by_role("cell", name="4 (0.5)")).to_be_visible()
    look(page, "season")

    go(page, "History")
    page.get_by_label("Search").fill("aphid")
    page.keyboard.press("Enter")
    expect(page.locator(".tile")).to_have_count(1)
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    assert "green peach aphid" in download.value.path().read_text(encoding="utf-8")

    go(page, "Ask")
    page.get_by_label("A pest, enemy").fill("green peach aphid")
    press(page, "Show")
    page.locator("a.node").first.click()
    expect(page.locator(".centre")).not_to_contain_text("Myzus")
    page.get_by_label("Question").fill("What eats aphids?")
    press(page, "Ask")
    expect(page.locator("pre").first).to_contain_text("Coccinell")
    look(page, "ask")
    assert page.locator("img[src=x]").count() == 0


def test_uploads_outlast_a_dropped_connection_and_a_reload(page, tmp_path):
    page.route("**/api/photos", lambda route: route.abort())
    choose(page, "Choose photos", [write(tmp_path / f"{x}.png", scene(x, 0)[0]) for x in range(2)])
    expect(page.get_by_text("No connection").first).to_be_visible()
    page.reload()
    expect(page.get_by_text("0 of 2 photos stored")).to_be_visible()
    page.unroute("**/api/photos")
    expect(page.get_by_text("2 of 2 photos stored")).to_be_visible()
    page.context.clear_cookies()
    page.reload()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()

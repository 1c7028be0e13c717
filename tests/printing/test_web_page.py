"""The page to send, in Chromium at the size of a phone."""

import base64
import os
import shutil
from dataclasses import replace

import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

from dampfross.editor.features.printing.subject import Subject
from dampfross.engine.bots import play_game
from dampfross.engine.files import load_map, read_game, read_map, read_rules
from dampfross.engine.game import Board
from dampfross.engine.map.edits.items import rename_item
from tests.cli.conftest import dampfross  # noqa: F401 (a fixture)
from tests.printing.support import exported, sundland

# ruff: noqa: F811

WICKED = "</script><img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def browser(qapp):
    chromium, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not ((chromium and driver) or os.environ.get("CI")):
        pytest.skip("needs chromium and chromedriver")
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    flags = (
        "headless disable-gpu disable-quic disable-background-networking disable-component-update"
    )
    for flag in flags.split() + ["no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0):
        options.add_argument(f"--{flag}")
    phone = {"width": 390, "height": 760, "pixelRatio": 2, "touch": True}
    options.add_experimental_option("mobileEmulation", {"deviceMetrics": phone})
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    with webdriver.Chrome(options, Service(driver)) as browser:
        yield browser


@pytest.fixture
def opened(browser, tmp_path):
    def open(subject):
        exported(subject, file := tmp_path / "page.html")
        browser.get(file.as_uri())
        return lambda name: browser.find_element(By.ID, name)

    yield open
    assert browser.get_log("browser") == []
    assert browser.execute_script("return performance.getEntriesByType('resource')") == []
    assert browser.execute_script("return document.documentElement.scrollWidth") <= 390


def touch(browser, *steps):
    """Each step has the places of all fingers."""
    for kind, places in [
        ("touchStart", steps[0]),
        *(("touchMove", it) for it in steps[1:]),
        ("touchEnd", []),
    ]:
        points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(places)]
        browser.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    return browser.execute_script("return document.getElementById('sheet').getBoundingClientRect()")


def saved(browser, words):
    address = browser.find_element(By.LINK_TEXT, words).get_attribute("href")
    return base64.b64decode(address.partition(",")[2]).decode()


def test_the_board_pans_and_zooms_and_names_stay_text(browser, opened):
    map = replace(rename_item(sundland(), "cities", 0, WICKED), name=WICKED, notes=WICKED)
    part = opened(map)
    assert (browser.title, browser.find_elements(By.TAG_NAME, "img")) == (WICKED, [])
    assert WICKED in [
        it.get_attribute("textContent") for it in browser.find_elements(By.TAG_NAME, "text")
    ]
    assert "Everyone begins with 20." in browser.find_element(By.TAG_NAME, "main").text
    assert read_map(saved(browser, "Save the map")) == map
    fitted = touch(browser, [(200, 300)])
    assert fitted["width"] == pytest.approx(390, abs=1)
    spread = touch(
        browser, [(170, 300), (230, 300)], [(150, 300), (250, 300)], [(110, 300), (290, 300)]
    )
    assert spread["width"] == pytest.approx(3 * 390, rel=0.02)
    moved = touch(browser, [(200, 300)], [(170, 300)], [(120, 300)])
    assert moved["left"] == pytest.approx(spread["left"] - 80, abs=1)
    part("fit").click()
    assert touch(browser, [(200, 300)]) == fitted


def test_runs_are_drawn_under_the_rules(browser, opened):
    house = read_rules("format: dampfross-rules/1\nname: Ours\nruns: {deck: true, special: true}")
    map = load_map("france")
    part, runs = opened(Subject.of_map(map, house)), []
    for _ in range(12):
        part("draw").send_keys(Keys.ENTER)  # A tap takes far longer.
        runs.append(part("run").text.partition(": ")[2].split(" → "))
    assert [n for n, it in enumerate(runs, 1) if it[1].startswith("★")] == [4, 8, 12]
    drawn = [it for run in runs for it in run if not it.startswith("★")]
    assert len(set(drawn)) == len(drawn) == 21
    assert set(drawn) <= {f"{number} {it.name}" for it in map.cities for number in it.numbers}
    assert all(start[3:] != end[3:] for start, end in runs)
    part("other-start").click()
    assert runs[-1][0] not in part("run").text


def test_a_slider_goes_through_a_game(browser, opened):
    game = play_game(Board(sundland()), ["greedy"] * 3, seed=1)
    part = opened(Subject.of_game(game))

    def position():
        pieces = browser.execute_script(
            "return document.querySelectorAll('[display=inline]').length"
        )
        return [int(it.text) for it in browser.find_elements(By.CSS_SELECTOR, "#cash b")], pieces

    cash, at_the_end = position()
    assert cash == list(game.cash.values())
    part("move").send_keys(Keys.HOME)
    assert position() == ([20, 20, 20], 0)
    part("move").send_keys(Keys.RIGHT * 18)
    for _ in range(2):
        part("on").click()
    cash, pieces = position()
    assert (cash, 0 < pieces < at_the_end) == (list(game.rewound(20).cash.values()), True)
    assert read_game(saved(browser, "Save the game")).moves == tuple(game.moves)


def test_the_labs_verdict_comes_only_for_the_map_that_it_played(dampfross, tmp_path):
    dampfross("lab", "sundland", "--games", 4, "--jobs", 1, "--bots", "greedy", "--save", "r.yaml")
    assert dampfross("export", "sundland", "-o", "a.html", "--lab", "r.yaml").status == 0
    assert "What the lab found</summary><ul><li>4 games" in (tmp_path / "a.html").read_text("utf-8")
    assert (
        "played another map" in dampfross("export", "france", "-o", "b.html", "--lab", "r.yaml").err
    )

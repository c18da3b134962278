"""A hand of each game in Firefox and in WebKit, which Selenium drives on a virtual screen."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from game.rules.registry import GAMES
from tests.browser.driver import SETTLE, START
from tests.browser.turns import PLACE, rehearse
from web.cache import conda

pytestmark = [pytest.mark.smoke, pytest.mark.as_released]

PAGE = """() => ({
  report: document.getElementById("fault").hidden ? null : document.getElementById("fault").innerText,
  stored: JSON.stringify(localStorage),
  accelerated: Boolean(document.querySelector("canvas").getContext("webgl")),
  replies: window.replies,
})"""
# Selenium runs nothing before the page's script, so the job worker is found as it is sent its orders.
COUNT_REPLIES = """() => {
  const { postMessage } = Worker.prototype;
  const replies = (window.replies = {});
  const count = ({ data }) => data.replies?.forEach(([kind]) => (replies[kind] = (replies[kind] ?? 0) + 1));
  Worker.prototype.postMessage = function (...all) {
    this.addEventListener("message", count);
    postMessage.apply(this, all);
  };
}"""


@pytest.fixture(scope="module")
def virtual_screen():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        yield os.environ | {"DISPLAY": f":{xvfb.stdout.readline().strip()}"}
        xvfb.terminate()


def firefox(environment):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    driver = str(conda(["geckodriver=0.37"]) / "bin/geckodriver")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver, env=environment))


def webkit(environment):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(
        options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    )


@pytest.fixture(scope="module", params=[firefox, webkit])
def other_browser(request, virtual_screen):
    with request.param(virtual_screen) as driver:
        driver.set_script_timeout(120)
        driver.set_window_size(600, 950)
        yield driver


@pytest.mark.parametrize("name", GAMES)
def test_a_hand_is_played(other_browser, site, name, tmp_path):
    def call(function, argument=None):
        return other_browser.execute_script(f"return ({function})(arguments[0])", argument)

    query = f"game={name}&seed=smoke"
    other_browser.get(f"{site.url}?{query}")
    assert call(START), call(PAGE)["report"]
    call(COUNT_REPLIES)
    call(SETTLE, True)
    before = call(PAGE)
    for tap in rehearse(query, 3):
        actions = ActionBuilder(other_browser, duration=0)
        actions.pointer_action.move_to_location(*map(round, call(PLACE, tap))).click()
        actions.perform()
        call(SETTLE, True)
    other_browser.save_screenshot(tmp_path / "table.png")
    after = call(PAGE)
    assert (after["report"], after["accelerated"]) == (None, True)
    assert after["stored"] != before["stored"]
    assert after["replies"]["pixels"] > 0
    assert "failed" not in after["replies"]

import os

import pytest
from hypothesis import HealthCheck, settings

from gloobz.language import set_language
from tests.programs import require

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"
os.environ["GLOOBZ_LISTEN"] = "127.0.0.1:0"

settings.register_profile(
    "quick", max_examples=60, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets an empty user folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("GLOOBZ_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def english():
    """A test that changes the language leaves it to no other."""
    yield
    set_language("en")


@pytest.fixture
def game():
    """The real game at its title, on a clock that the test turns."""
    from tools.driver import Driver

    driver = Driver()
    yield driver
    driver.app.close()


@pytest.fixture
def relaunch(game):
    """Quit, and start the game again. No pad is plugged in."""

    def relaunch():
        game.app.close()
        game.__init__()

    return relaunch


@pytest.fixture(scope="module")
def browser():
    from tools.phones.browser import CHROMIUM, open_browser

    require(CHROMIUM)
    with open_browser() as browser:
        yield browser

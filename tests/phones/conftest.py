from contextlib import closing

import pytest

from tests.phones.rig import Rig
from tools.phones.guests import Guests


@pytest.fixture
def rig():
    rig = Rig()
    yield rig
    rig.close()


@pytest.fixture
def guests(game):
    with closing(Guests(game)) as guests:
        yield guests

import pytest

from tests.record.duel import DUEL
from tests.support import ScriptedBattle
from wartable.record.data_folder import DataFolder


@pytest.fixture
def folder(tmp_path):
    return DataFolder(tmp_path / "data")


@pytest.fixture
def table(folder):
    with ScriptedBattle(DUEL, folder=folder) as table:
        yield table

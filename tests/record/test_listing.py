import os
import shutil
from contextlib import closing

from wartable.files.scenario_file import read_scenario
from wartable.record.data_folder import DataFolder
from wartable.record.listing import WORTH_REMEMBERING
from wartable.referee import Referee


def test_a_remembered_list_follows_every_change_and_outlives_its_own_damage(tmp_path):
    folder = DataFolder(tmp_path)
    with closing(Referee.start(read_scenario("first-battle"), 1, folder)) as referee:
        first = folder.battle(referee.id)
    copies = [shutil.copy(first, first.with_stem(f"copy-{n}")) for n in range(WORTH_REMEMBERING)]
    for path in copies:
        os.utime(path, (1e9, 1e9))
    listed, (cache,) = folder.battles(), tmp_path.glob("*.cache")
    assert listed == folder.battles() and listed["copy-0"].minutes == 5

    copies[0].write_bytes(b"spoilt")
    copies[1].unlink()
    listed = folder.battles()
    assert isinstance(listed["copy-0"], Exception) and "copy-1" not in listed
    cache.write_text("[1, 2")
    assert folder.battles()["copy-2"] == listed["copy-2"]

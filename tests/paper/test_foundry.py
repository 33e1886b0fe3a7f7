"""The words of a roll table that is exported to Foundry VTT."""

import json

from wartable.paper.tables import ExportTable, as_foundry


def test_a_result_has_its_words_as_text_and_none_of_the_gms_own():
    columns = ("Flashpoint", "Read aloud", "Goal", "Success", "Notes")
    rows = [
        ("The well", "They want <water>.", "Hold it.", "They flee.", "AC 12\nHP 5"),
        ("Rats", "", "", "", ""),
    ]
    well, rats = json.loads(as_foundry("Siege", ExportTable("Host", columns, rows, "1d2")))["results"]
    assert all(words in well["text"] for words in ("The well", "They want &lt;water&gt;.", "Hold it."))
    assert not any(words in well["text"] for words in ("They flee.", "AC 12"))
    assert rats["text"] == "Rats"

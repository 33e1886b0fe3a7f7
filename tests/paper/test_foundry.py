"""The words of a roll table that is exported to Foundry VTT."""

import json

from wartable.paper.tables import ExportTable, as_foundry


def test_a_result_has_its_words_as_text_and_the_gms_own_in_a_secret_block():
    columns = ("Flashpoint", "Read aloud", "Goal", "Success", "Notes")
    rows = [
        ("The well", "They want <water>.", "Hold it.", "They flee.", "AC 12\nHP 5"),
        ("Rats", "", "", "", ""),
    ]
    well, rats = json.loads(as_foundry("Siege", ExportTable("Host", columns, rows, "1d2")))["results"]
    shown, secret = well["text"].split('<section class="secret">')
    assert all(words in shown for words in ("The well", "They want &lt;water&gt;.", "Hold it."))
    assert all(words in secret and words not in shown for words in ("They flee.", "AC 12<br>HP 5"))
    assert rats["text"] == "Rats"

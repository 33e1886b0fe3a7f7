import pytest
from starlette.testclient import TestClient

from wartable.record.data_folder import DataFolder
from wartable.web.app import create_app
from wartable.web.table import GameTable


class Gm:
    """The app in this process, called as the GM's screens call it."""

    def __init__(self, http, folder):
        self.http, self.folder = http, folder

    def call(self, method, path, body=None, **options):
        reply = self.http.request(method, path, json=body, **options)
        assert reply.is_success, reply.text
        return reply.json()

    def refusal(self, path, body=None, **options):
        before = self.campaign
        reply = self.http.post(path, json=body, **options)
        assert reply.is_client_error or reply.status_code == 507, reply.text
        assert self.campaign == before
        return reply.json()["error"]

    @property
    def campaign(self):
        return self.call("GET", "/app/campaigns/present")["campaign"]

    def named(self, key):
        return {each["name"]: each for each in self.campaign[key]}

    def edit(self, **edit):
        return self.call("POST", "/app/uploads/campaigns/present", edit)

    def bring(self, draft, **who):
        return self.call("POST", "/app/campaigns/present/bring", {"draft": draft, **who})["draft"]

    def play(self, scenario, *commands):
        battle = self.call("POST", "/api/battles", {"scenario": scenario, "seed": 1})["id"]
        for command in commands:
            self.call("POST", f"/api/battles/{battle}/commands", command)
        return battle

    def take_back(self, battle, *changes, confirm=True):
        return self.call("POST", f"/app/battles/{battle}/take-back", {"changes": changes, "confirm": confirm})


@pytest.fixture(scope="module")
def _app(tmp_path_factory):
    app = create_app(GameTable(DataFolder(tmp_path_factory.mktemp("data"))))
    with TestClient(app, base_url="http://127.0.0.1:8216", client=("127.0.0.1", 1)) as http:
        yield http


@pytest.fixture
def gm(_app, tmp_path):
    """With an empty data folder."""
    folder, state = DataFolder(tmp_path / "data"), _app.app.state
    _app.portal.call(state.table.battles.close_all)
    state.table = GameTable(folder)
    return Gm(_app, folder)

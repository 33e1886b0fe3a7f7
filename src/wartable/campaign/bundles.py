"""A campaign, or a scenario, as one zip file with its pictures."""

import io
import zipfile
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import PurePosixPath

from wartable.campaign.store import MAX_BYTES, Campaigns, as_bytes, campaign_in
from wartable.core.errors import Refusal
from wartable.core.words import fold, unused_name
from wartable.record.data_folder import DataFolder
from wartable.record.pictures import names_in
from wartable.record.schema import ENDING

CAMPAIGN_ENDING = ".wartable-campaign"
SCENARIO_ENDING = ".wartable-scenario"
CAMPAIGN = "campaign.json"
SCENARIO = "scenario.yaml"
MAX_PACKED = 200_000_000
MAX_UNPACKED = 500_000_000
MAX_FILES = 10_000


def campaign_bundle(campaigns: Campaigns, name: str) -> bytes:
    folder, ids = campaigns.folder, [path.stem for path in campaigns.battles_of(name)]
    data = as_bytes(campaigns.read(name).but(battles=tuple(ids)))
    battles = {f"battles/{each}{ENDING}": folder.export(each) for each in reversed(ids)}
    return _packed({CAMPAIGN: data} | _pictures(folder, data) | battles)


def scenario_bundle(folder: DataFolder, data: bytes) -> bytes | None:
    """None, if its file has no pictures and so is whole by itself."""
    pictures = _pictures(folder, data)
    return _packed({SCENARIO: data} | pictures) if pictures else None


def _pictures(folder: DataFolder, data: bytes) -> dict[str, bytes]:
    found = {}
    for name in names_in(data.decode(errors="replace")):
        with suppress(Refusal):  # one that is missing here is no reason to keep the rest back
            found[f"pictures/{name}"] = folder.picture(name)
    return found


def _packed(files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    _require_within_limits(packed.tell(), list(map(len, files.values())))
    return packed.getvalue()


def _require_within_limits(packed: int, sizes: list[int]) -> None:
    if packed > MAX_PACKED or sum(sizes) > MAX_UNPACKED or len(sizes) > MAX_FILES:
        raise Refusal(
            f"One file can hold {MAX_PACKED // 10**6} MB, or {MAX_UNPACKED // 10**6} MB unpacked, in up to"
            f" {MAX_FILES:,} parts. Copy the data folder instead."
        )


def unpacked(data: bytes) -> dict[str, bytes]:
    """Its files, which include a `CAMPAIGN` or a `SCENARIO`. Their names are never used as paths."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _require_within_limits(len(data), [each.file_size for each in archive.infolist()])
            files = {each.filename: archive.read(each) for each in archive.infolist() if not each.is_dir()}
    except Refusal:
        raise
    except Exception as error:  # each method of compression has errors of its own
        raise Refusal("That file is damaged, or was not exported from Wartable. Try another copy.") from error
    if not 0 < len(files.get(CAMPAIGN) or files.get(SCENARIO, b"")) <= MAX_BYTES:
        raise Refusal("That file holds neither a campaign nor a scenario from Wartable.")
    return files


def with_pictures_stored(folder: DataFolder, files: Mapping[str, bytes], main: str) -> bytes:
    """The `main` file. A picture that has to be scaled down gets another name there."""
    data = files[main]
    for name in names_in(data.decode(errors="replace")):
        if picture := files.get(f"pictures/{name}"):
            data = data.replace(name.encode(), folder.pictures.add(picture).encode())
    return data


def take_in_campaign(
    campaigns: Campaigns, files: Mapping[str, bytes], store_battle: Callable[[bytes], str]
) -> str:
    """Store it as one more campaign, whole or not at all, and return its id."""
    folder, ids = campaigns.folder, dict[str, str]()
    campaign_in(files[CAMPAIGN], "That campaign")
    campaigns.require_room()
    try:
        for name in (name for name in files if name.startswith("battles/") and name.endswith(ENDING)):
            ids[PurePosixPath(name).stem] = store_battle(files[name])
        campaign = campaign_in(with_pictures_stored(folder, files, CAMPAIGN), "That campaign")
        # One whose battle has been deleted must not take the id of a battle that is here.
        fought = (each.but(id=ids.get(each.id, f"gone/{each.id}"[-200:])) for each in campaign.fought)
        name = unused_name(campaign.name[:195], {fold(each.name) for each in campaigns.readable().values()})
        return campaigns.add(campaign.but(name=name, battles=tuple(ids.values()), fought=tuple(fought)))
    except Refusal:
        _discard(folder, ids.values())
        raise


def _discard(folder: DataFolder, battles: Iterable[str]) -> None:
    for battle_id in battles:
        folder.delete(battle_id)
        folder.erase(battle_id)

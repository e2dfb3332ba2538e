"""A set travels as one file, and one from someone else is refused or harmless."""

import io
import random
import zipfile
from contextlib import suppress

import pygame
import pytest

from gloobz.engine.images import read_image
from gloobz.rules.errors import BadInput
from popmonsters.scorer import at_once
from popmonsters.sets import read_set
from popmonsters.table.workshop.photos import LONGEST_SIDE, prepare
from popmonsters.workshop import archive, parcel
from popmonsters.workshop.draft import Draft
from tests.engine.map_files import REAL, photo

SET = """\
format = 1
name = "{name}"

# The only one.
[[card]]
name = "Ghoul"
type = "monster"
status = "bite"
bite = 3
image = '{image}'
"""
PNG = (REAL / "sheet.png").read_bytes()


def zipped(folder, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(folder / "gift.zip", "w", method) as file:
        for name, data in files.items():
            file.writestr(name, data)
    return folder / "gift.zip"


def gift(image="a.png", name="Gift"):
    return {"set.toml": SET.format(name=name, image=image), image: PNG}


def unpacked(path):
    return at_once(archive.unpack(path, prepare))


def test_an_exported_set_arrives_whole(tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art" / "a.png").write_bytes(PNG)
    (tmp_path / "mine.toml").write_text(SET.format(name="Été", image="art\\a.png"), "utf-8")
    packed = at_once(parcel.gather(Draft.read(tmp_path / "mine.toml"), prepare))
    first, second = archive.export(packed, tmp_path), archive.export(packed, tmp_path)
    assert (first.name, second.name) == ("Été.zip", "Été 2.zip")
    path = parcel.install(unpacked(first), tmp_path / "cards")
    assert (path.parent / read_set(path).card[0].image).read_bytes() == PNG
    assert "# The only one." in path.read_text("utf-8")


def test_a_folder_zipped_on_a_mac_is_read(tmp_path):
    files = {"Box/set.toml": SET.format(name="Box", image="Crème.PNG"), "Box/cre\u0300me.png": PNG}
    found = unpacked(zipped(tmp_path, {**files, "__MACOSX/Box/._set.toml": b"\0"}))
    assert list(found.pictures.values()) == [PNG]


@pytest.mark.parametrize("dropped", ["box", "box/set.toml"])
def test_a_sets_file_or_folder_is_read_too(tmp_path, dropped):
    zipfile.ZipFile(zipped(tmp_path, gift())).extractall(tmp_path / "box")
    assert list(unpacked(tmp_path / dropped).pictures.values()) == [PNG]


@pytest.mark.parametrize("image", ["a.png", "con.png", "deep/er/a.png", "ab:stream.png"])
def test_only_the_set_and_its_pictures_are_written_and_only_in_a_new_folder(tmp_path, image):
    files = {**gift(image, name="../../Gift"), "../../beside.png": PNG, f"{tmp_path}/absolute.png": PNG, "run.sh": ""}
    path, cards = zipped(tmp_path, files), tmp_path / "a" / "b" / "cards"
    (cards / "Gift").mkdir(parents=True)
    installed = parcel.install(unpacked(path), cards)
    picture = installed.parent / read_set(installed).card[0].image
    assert installed == cards / "Gift 2" / "Gift.toml"
    assert {file for file in tmp_path.rglob("*") if file.is_file()} == {path, installed, picture}
    assert (picture.parent, picture.name[:6]) == (installed.parent, "ghoul-")


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (gift("../a.png"), "must be beside"),
        (gift("/a.png"), "must be beside"),
        (gift("a.exe"), "not a PNG, JPEG or SVG"),
        ({**gift(), "a.png": b"not a picture"}, "a.png: not a PNG"),
        ({**gift(), "a.png": PNG[:16] + (9000).to_bytes(4) + PNG[20:]}, "8192 a side"),
        ({"set.toml": gift()["set.toml"]}, "holds no file 'a.png'"),
        ({"a.png": PNG}, "holds 0 .toml files"),
        ({**gift(), "other.toml": ""}, "holds 2 .toml files"),
        ({"set.toml": "#" * 600_000}, "limit of 512 KiB"),
        ({"set.toml": gift()["set.toml"].replace("format = 1", "format = 9")}, "newer Gloobz"),
        ({"set.toml": gift()["set.toml"].replace('"Ghoul"', '""')}, "card 1"),
        ({**gift(), **dict.fromkeys(map(str, range(archive.MOST_ENTRIES)), "")}, "limit of 500 files"),
    ],
)
def test_a_bad_archive_is_refused_with_its_cause(tmp_path, files, cause):
    with pytest.raises(BadInput, match=cause):
        unpacked(zipped(tmp_path, files))


@pytest.mark.parametrize(
    ("module", "limit", "value", "cause"),
    [
        (archive, "MOST_BYTES", 100, "larger than the limit"),
        (archive, "MOST_BYTES", 50_000, "unpacks to more"),
        (parcel, "MOST_PIXELS", 10, "pictures together"),
    ],
)
def test_the_limits_hold(tmp_path, monkeypatch, module, limit, value, cause):
    path = zipped(tmp_path, {**gift(), "padding": bytes(100_000)})
    monkeypatch.setattr(module, limit, value)
    with pytest.raises(BadInput, match=cause):
        unpacked(path)


def test_a_compression_with_no_bound_is_refused(tmp_path):
    with pytest.raises(BadInput, match="unusual compression"):
        unpacked(zipped(tmp_path, gift(), zipfile.ZIP_BZIP2))


def test_a_damaged_archive_is_refused_or_still_right(tmp_path):
    path, chance = zipped(tmp_path, gift()), random.Random(1)
    whole = path.read_bytes()
    for _try in range(400):
        at = chance.randrange(len(whole))
        path.write_bytes(whole[:at] + chance.randbytes(1) + whole[at + chance.choice((1, 1, 1, 9, 999)) :])
        with suppress(BadInput):
            assert list(unpacked(path).pictures.values()) == [PNG]


def test_a_full_disk_leaves_no_half_of_a_set(tmp_path, monkeypatch):
    found, write = unpacked(zipped(tmp_path, gift())), parcel.write_atomically

    def pictures_only(path, data):
        if path.suffix == ".toml":
            raise OSError
        write(path, data)

    monkeypatch.setattr(parcel, "write_atomically", pictures_only)
    with pytest.raises(OSError):
        parcel.install(found, tmp_path / "cards")
    assert list((tmp_path / "cards").iterdir()) == []


@pytest.mark.parametrize("orientation", [1, 3, 6, 8])
def test_a_phones_photo_stays_upright_and_loses_its_notes(tmp_path, orientation):
    (tmp_path / "taken.jpg").write_bytes(photo(orientation))
    kept = prepare(tmp_path / "taken.jpg", photo(orientation)).data
    upright, stored = read_image(tmp_path / "taken.jpg").decoded(), pygame.image.load(io.BytesIO(kept))
    assert b"Exif" not in kept
    assert stored.size == upright.size
    for corner in ((3, 3), (stored.width - 4, 3), (3, stored.height - 4)):
        assert stored.get_at(corner)[:3] == pytest.approx(upright.get_at(corner)[:3], abs=40)


def test_a_large_picture_is_kept_small_and_see_through(tmp_path):
    pygame.image.save(pygame.Surface((2000, 1000), pygame.SRCALPHA), tmp_path / "wide.png")
    kept = pygame.image.load(io.BytesIO(prepare(tmp_path, (tmp_path / "wide.png").read_bytes()).data))
    assert (kept.size, kept.get_at((0, 0)).a) == ((LONGEST_SIDE, LONGEST_SIDE / 2), 0)

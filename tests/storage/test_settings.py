import tempfile
import tomllib
import unicodedata
from pathlib import Path

import msgspec
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from gloobz.rules.errors import BadInput
from gloobz.storage.home import Home
from gloobz.storage.settings import MOST_BYTES, Settings, SettingsFile, check_settings
from tests.storage.support import FIXTURES, another_copy, only_warning

SAMPLE = (FIXTURES / "settings-1.toml").read_text("utf-8")
EXPECTED = Settings(
    language="fr",
    fullscreen=True,
    music_volume=3,
    effects_volume=10,
    voice_volume=0,
    muted=True,
    rumble=False,
    reduced_motion=True,
    large_text=True,
    slowness=150,
    wait_at_check=True,
    stick_reach=40,
    tutorials_offered=["gloobz", "monsters"],
    profile="Zoé",
    tables={"gloobz": "Picnic"},
    seat_names={"keys1": "Zoé", "keys2": "ゆき"},
    keys={"keys1": {"mega": "g", "blue": "z"}},
    pads={"030000005e0400008e02000010010000": {"square": "dpleft"}},
    pad_mappings={"03000000aa0000000100000001000000": "03000000aa0000000100000001000000,Old Pad,a:b0,b:b1,"},
)


def opened(folder, text):
    folder.settings.write_bytes(text.encode() if isinstance(text, str) else text)
    return SettingsFile(folder)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_the_format_1_sample_opens_however_it_was_saved(folder, encoding):
    file = opened(folder, SAMPLE.replace("\n", "\r\n").encode(encoding))
    assert file.values == check_settings(folder.settings) == EXPECTED
    file.values.slowness = 200
    file.save()
    assert folder.settings.read_text("utf-8") == SAMPLE.replace("150", "200")
    assert folder.take_warnings() == []


def test_every_setting_survives_a_save(folder):
    changed = msgspec.structs.replace(EXPECTED, split_joy_cons=True, phones=True)
    assert all(getattr(changed, key) != getattr(Settings(), key) for key in Settings.__struct_fields__)
    file = SettingsFile(folder)
    file.save()
    assert not folder.settings.exists()
    file.values = changed
    file.save()
    assert check_settings(folder.settings) == changed
    assert tomllib.loads(folder.settings.read_text("utf-8"))["format"] == 1


def test_loose_spelling_is_read_and_kept(folder):
    text = 'format = "1"\nLanguage = " FR "\nMusic-Volume = 3.0\nfull_screen = "Yes"\nslowness = "150 %"\n'
    file = opened(folder, text + '[Keys.Keys1]\nMega = " G "\nred = 1\n')
    keys = {"keys1": {"mega": "g", "red": "1"}}
    assert file.values == Settings(language="fr", music_volume=3, fullscreen=True, slowness=150, keys=keys)
    file.values.music_volume = 4
    file.values.keys["keys1"] = {"mega": "h"}
    file.save()
    assert folder.settings.read_text() == text.replace("3.0", "4") + '[Keys.Keys1]\nMega = "h"\n'


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("music_volume = 11", "music_volume: 11 is above the limit of 10"),
        ("music_volume = 2.5", "not a whole number"),
        ("music_volume = nan", "not a whole number"),
        ("slowness = 50", "below the least allowed, 100"),
        ('language = "xx"', "unknown language"),
        ('rumble = "maybe"', "neither true nor false"),
        (f'profile = "{"n" * 25}"', "limit of 24 characters"),
        ("keys = 3", "not a table"),
        ('keys.keys1.purple = "p"', "keys.keys1.purple: unknown key"),
        ('keys.keys9.red = "p"', "keys.keys9: unknown key"),
        ("musik_volume = 3", "did you mean 'music_volume'"),
        ("Muted = false", "given twice"),
        ("muted = false", "muted: line 2: this key is given twice"),
        ("rumble = ", "rumble: line 2: not a value"),
        ("language = “fr”", "curly quotes"),
        ('profile = "Zoé', "profile: line 2"),
        ('tutorials_offered = ["gloobz",', "tutorials_offered: line 2"),
        ("rumble off", "'rumble off': line 2"),
        ("a = " + "[" * 999, "nested deeper"),
    ],
    ids=lambda text: text[:24],
)
def test_one_slip_costs_one_value_and_check_names_it(folder, line, cause):
    file = opened(folder, f"muted = true\n{line}\nlarge_text = true\n")
    assert file.values == Settings(muted=True, large_text=True)
    assert "not understood" in only_warning(folder)
    with pytest.raises(BadInput, match=f"settings.toml: .*{cause}"):
        check_settings(folder.settings)
    file.values.stick_reach = 45
    file.save()
    assert line in folder.settings.read_text("utf-8")
    assert SettingsFile(folder).values.stick_reach == 45


@pytest.mark.parametrize(
    "content",
    [b"\xff\x01\x02", b"a = b\n" * 21, b"#" * (MOST_BYTES + 1)],
    ids=["binary", "hopeless", "huge"],
)
def test_a_damaged_file_is_set_aside(folder, content):
    file = opened(folder, content)
    assert file.values == Settings()
    assert "settings.damaged-1.toml" in only_warning(folder)
    file.values.muted = True
    file.save()
    assert check_settings(folder.settings).muted
    assert (folder.folder / "settings.damaged-1.toml").read_bytes() == content


def test_a_file_typed_in_an_old_notepad_keeps_its_good_lines(folder):
    file = opened(folder, (FIXTURES / "real" / "settings.toml").read_bytes())
    assert file.values == Settings(slowness=150)
    assert "The setting language in" in only_warning(folder)
    file.values.language = "es"
    file.save()
    assert check_settings(folder.settings) == Settings(slowness=150, language="es")
    assert folder.settings.read_text("utf-8").startswith("# pour l'été\nformat = 1\n# Not understood: language = fr\n")


def test_the_keys_under_a_bad_header_join_no_other_table(folder):
    text = 'tutorials_offered = [\n"gloobz",\n]\n[keys.keys1]\nred = "r"\n[keys.keys2\nmega = "m"\n[tables]\na = "b"'
    expected = Settings(tutorials_offered=["gloobz"], keys={"keys1": {"red": "r"}}, tables={"a": "b"})
    assert opened(folder, text).values == expected


def test_dotted_keys_are_saved_rightly_with_their_comments(folder):
    file = opened(folder, 'keys.keys1.red = "r" # mine\nother = "a#b"\n')
    file.values.keys["keys3"], file.values.muted = {"red": "y"}, True
    file.save()
    text = folder.settings.read_text()
    assert SettingsFile(folder).values == file.values
    assert (text.count("#"), "# mine" in text, tomllib.loads(text)["other"]) == (2, True, "a#b")


def test_damage_while_running_loses_no_setting(folder):
    file = opened(folder, SAMPLE)
    folder.settings.write_text("oops")
    file.values.slowness = 100
    file.save()
    assert check_settings(folder.settings) == file.values


def test_a_newer_file_is_left_untouched(folder):
    text = 'format = 2\nlanguage = "es"\nnovelty = 1\n'
    file = opened(folder, text)
    file.values.muted = True
    file.save()
    assert file.values.language == "es"
    assert folder.settings.read_text() == text
    assert "newer" in only_warning(folder)
    with pytest.raises(BadInput, match="newer"):
        check_settings(folder.settings)


def test_a_save_that_fails_warns_and_is_made_good_later(home):
    home.write_text("a file where the folder should be")
    folder = Home()
    file = SettingsFile(folder)
    file.values.muted = True
    file.save()
    assert "read-only" in only_warning(folder)
    home.unlink()
    file.save()
    assert check_settings(folder.settings).muted


def test_two_copies_keep_each_others_changes(folder):
    one, two = opened(folder, 'muted = true\n[keys.keys1]\nred = "r"\n'), SettingsFile(folder)
    one.values.muted, one.values.keys, one.values.tutorials_offered = False, {}, ["gloobz"]
    two.values.keys["keys1"]["mega"], two.values.tutorials_offered = "m", ["monsters"]
    one.save()
    two.save()
    assert check_settings(folder.settings) == Settings(
        keys={"keys1": {"mega": "m"}}, tutorials_offered=["monsters", "gloobz"]
    )


def test_two_processes_saving_at_once_lose_nothing(folder):
    code = """
import sys
from gloobz.storage.home import Home
from gloobz.storage.settings import SettingsFile
file = SettingsFile(Home())
print(); input()
for number in range(20):
    file.values.seat_names[f"{sys.argv[1]}{number}"] = "x"
    file.save()
"""
    with another_copy(code, "a") as one, another_copy(code, "b") as two:
        for copy in (one, two):
            copy.stdout.readline()
        for copy in (one, two):
            print(file=copy.stdin, flush=True)
        assert (one.wait(), two.wait()) == (0, 0)
    assert len(check_settings(folder.settings).seat_names) == 40


# Every way that TOML has of writing the same tables, among values of the wrong sort.
LINES = [
    *SAMPLE.splitlines(),
    *("[keys]", "[Keys]", "[keys.keys2]", "[[keys]]", "[[tables]]", "[muted]", "[muted.a]", "[slowness.a.b]"),
    *('keys.keys1.red = "r"', 'keys.keys2.red = "t"', 'keys1.blue = "b"', 'keys1 = {red = "r"}', "keys1 = 3"),
    *('keys = {keys1 = {red = "r"}}', 'keys = {keys1.red = "r", keys2.red = "r"}', "keys = {}", "keys = []"),
    *('tables.gloobz = "a"', "muted.a = 1", "muted.b = 1", "profile = 1979-05-27", "format = 0", "other = 1"),
]
files = st.lists(st.sampled_from(LINES), max_size=8, unique=True).map("\n".join) | st.binary(max_size=20)


@settings(max_examples=200)
@example("keys = []\n[Keys]", "")
@given(files, st.text(st.characters(exclude_categories=["Cs", "Z", "Cc", "M"], max_codepoint=0x900), max_size=8))
def test_any_file_is_read_or_refused_and_can_then_be_saved(content, name):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Home(Path(scratch))
        file = opened(folder, content)
        warnings = folder.take_warnings()
        try:
            assert check_settings(folder.settings) == file.values
            assert not warnings
        except BadInput as error:
            assert "settings.toml" in str(error)
            assert warnings
        values = file.values
        values.muted, values.slowness = not values.muted, 170
        values.keys = {"keys1": {"mega": "z"}, "keys3": {"red": "y"}}
        values.tables["monsters"] = "cave"
        values.seat_names["pad"] = unicodedata.normalize("NFC", name)
        file.save()
        assert SettingsFile(folder).values == values

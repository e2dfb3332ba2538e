"""An edit changes what was edited, and keeps all else that the file's owner wrote."""

import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from gloobz.rules.errors import BadInput
from gloobz.storage.home import Home
from popmonsters import effects
from popmonsters.cards import Effect, Entry, Kind, Status, Type, When
from popmonsters.events import Aim
from popmonsters.sets import SHIPPED, read_set
from popmonsters.workshop import choices
from popmonsters.workshop.draft import Draft, printable
from popmonsters.workshop.folder import file_stem
from popmonsters.workshop.troubles import card_troubles, set_trouble

WRITTEN = """\
# Typed from our box.
format = 1
name = 'Ours'  # for now

# Monsters
[[card]]  # the big one
Name = "Ghoul"
type = "Monster"
status = "bite"
bite   = 3  # or was it 4?

# Buddies
[[card]]
name = "Pal"
type = "buddy"
bite = 4
count = 2  # one is torn
effects = [
  { verb = "steal" },  # sneaky
]
# The end.
"""
LAYOUTS = {
    "usual": WRITTEN,
    "capitals": WRITTEN.replace("[[card]]", "[[ Card ]]"),
    "no last line end": WRITTEN.rstrip(),
    "tables of effects": WRITTEN.partition("effects = [")[0] + '[[card.effects]]\nverb = "steal"  # sneaky\n',
    "inline": 'format = 1  # one\nname = "Ours"\ncard = [\n{ name = "Pal", type = "buddy", bite = 4 },  # two\n]\n',
    "lone": 'format = 1\nname = "Ours"\n[card]  # one\nname = "Pal"\ntype = "buddy"\nbite = 4\n',
    "header in a text": WRITTEN.replace("bite = 4\n", 'bite = 4\ntext = """\n[[card]]\n"""\n'),
    "no cards": 'format = 1\nname = "Ours"\ncard = []  # none yet\n',
}
TEXTS = st.text(max_size=20).map(lambda text: printable(text).strip()).filter(str.isascii)
EFFECTS = st.builds(Effect, st.sampled_from(list(effects.VERBS)), st.integers(1, 9), st.none(), st.sampled_from(When))
ENTRIES = st.builds(
    Entry,
    TEXTS,
    st.sampled_from(Type),
    count=st.integers(1, 3),
    effects=st.lists(EFFECTS, max_size=3).map(tuple),
    text=TEXTS,
)


def draft_of(text):
    return Draft(text.encode(), Path("ours.toml"))


def saved(folder, data):
    (folder / "ours.toml").write_bytes(data)
    return Draft.read(folder / "ours.toml")


def test_an_edit_changes_only_its_own_lines():
    draft = draft_of(WRITTEN)
    draft.put(0, replace(draft.entries[0], name='Old "Ghoul"', bite=4, count=2))
    assert draft.text == WRITTEN.replace('"Ghoul"', r'"Old \"Ghoul\""').replace(
        "3  # or was it 4?\n", "4  # or was it 4?\ncount = 2\n"
    )


def test_an_edit_that_is_taken_back_leaves_no_trace():
    draft = draft_of(WRITTEN)
    pal = draft.entries[1]
    draft.put(1, replace(pal, count=1, effects=()))
    draft.put(1, pal)
    assert (draft.text, draft.unsaved) == (WRITTEN, False)


@pytest.mark.parametrize("layout", LAYOUTS)
@settings(max_examples=15)
@given(steps=st.lists(st.tuples(st.integers(0, 9), st.none() | ENTRIES), min_size=1, max_size=3))
def test_any_edits_read_back_and_keep_every_comment(layout, steps):
    draft = draft_of(LAYOUTS[layout])
    for at, entry in steps:
        if entry:
            draft.put(at % (len(draft.entries) + 1), entry)
        elif draft.entries:
            draft.remove(at % len(draft.entries))
    assert draft_of(draft.text).entries == draft.entries
    comments = [line[line.index("#") :] for line in LAYOUTS[layout].split("\n") if "#" in line]
    assert [comment for comment in comments if comment not in draft.text] == []


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_shipped_set_opens_as_it_is(path):
    draft = Draft.read(path)
    assert (draft.entries, draft.data, set_trouble(draft)) == (read_set(path).card, path.read_bytes(), None)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_notepad_keeps_its_comments_and_line_ends(tmp_path, encoding):
    draft = saved(tmp_path, WRITTEN.replace("our box", "la boîte").replace("\n", "\r\n").encode(encoding))
    draft.rename("Été", "Zoé")
    draft.save(Home())
    assert draft.path.read_bytes().startswith("# Typed from la boîte.\r\n".encode())
    assert read_set(draft.path).author == "Zoé"


def test_another_programs_change_is_kept_beside_the_file(tmp_path):
    draft, home = saved(tmp_path, WRITTEN.encode()), Home()
    draft.path.write_text(WRITTEN + "# Added meanwhile.\n")
    draft.rename("Renamed", "")
    draft.save(home)
    assert "Added meanwhile" in (tmp_path / "ours.bak").read_text()
    assert tomllib.loads(draft.path.read_text())["name"] == "Renamed"
    assert "ours.bak" in home.take_warnings()[0]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("format = 1", "format = 2", "newer"), ("bite = 4", "bit = 4", "unknown key"), ("'Ours'", "Ours", "line 3")],
)
def test_a_file_that_an_edit_could_harm_is_not_opened(old, new, cause):
    with pytest.raises(BadInput, match=cause):
        draft_of(WRITTEN.replace(old, new))


@pytest.mark.parametrize(
    ("changes", "trouble"),
    [
        ({"name": ""}, "needs a name"),
        ({"name": " ghoul"}, "Another card"),
        ({"effects": (Effect("defeat"),)}, "must name a Special"),
        ({"effects": (Effect("defeat", card="Ghoul"),)}, "must name a Special"),
        ({"effects": (Effect("stael"),)}, "did you mean 'steal'"),
        ({"image": "gone.png"}, "picture is missing"),
    ],
)
def test_an_unfinished_card_is_saved_and_says_what_it_lacks(changes, trouble):
    draft = draft_of(WRITTEN)
    draft.put(1, replace(draft.entries[1], **changes))
    again = draft_of(draft.text)
    assert again.entries[1].effects == draft.entries[1].effects
    assert list(card_troubles(again)) == [1]
    assert trouble in set_trouble(again).text


@pytest.mark.parametrize("kind", Kind)
def test_every_choice_on_offer_makes_a_sound_card(kind):
    entry = choices.of_kind(Entry("Card", Type.BUDDY, effects=(Effect(choices.NO_VERB),)), kind)
    verbs = choices.verbs_for(entry, 0)
    assert ("steal" in verbs, "grow" in verbs) == (kind in ("buddy", "booster"), kind in list(Status))
    for verb in verbs:
        for when in choices.moments_for(replace(entry, effects=(Effect(verb),)), 0):
            card = choices.fitted(replace(entry, effects=(Effect(verb, 2, "Imp", when),)))
            assert choices.mistakes_in((card, Entry("Imp", Type.SPECIAL))) == []


def test_a_second_effect_must_share_the_firsts_target():
    verbs = choices.verbs_for(Entry("Card", Type.BOOSTER, effects=(Effect("steal"), Effect(choices.NO_VERB))), 1)
    assert ("spoil" in verbs, "draw" in verbs, "poison" in verbs) == (True, True, False)


def test_a_new_verb_is_on_offer(monkeypatch):
    monkeypatch.setitem(effects.VERBS, "juggle", effects.Verb(print, Aim.HAND, str, None, ""))
    assert "juggle" in choices.verbs_for(Entry("Card", Type.BOOSTER), 0)


@pytest.mark.parametrize(
    ("name", "stem"),
    [("Ma boîte", "Ma boîte"), ("../a\\b: c.", "a b c"), ("NUL", "NUL 1"), ("…", "set"), ("__MACOSX", "MACOSX")],
)
def test_a_name_becomes_a_file_name_that_any_system_takes(name, stem):
    assert file_stem(name) == stem

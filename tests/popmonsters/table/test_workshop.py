"""The workshop by real SDL events."""

import shutil
from unittest.mock import Mock

import pygame
import pytest

from gloobz.rules.game import Setup
from gloobz.ui.game_screens import open_workshop
from gloobz.ui.matches import begin
from popmonsters.cards import LONGEST_CARD_NAME, BuddyUse, Effect, Entry, Status, Type, When, cards_of
from popmonsters.game import GAME
from popmonsters.sets import SHIPPED, read_set
from popmonsters.table.portraits import own_picture
from popmonsters.table.workshop import desktop
from popmonsters.table.workshop.browser import BrowserScreen
from popmonsters.table.workshop.editor import SAVE_MS, EditorScreen
from popmonsters.table.workshop.fields import places
from popmonsters.table.workshop.shelf import ShelfScreen
from popmonsters.workshop.draft import Draft
from tests.engine.map_files import REAL, photo
from tools.tour.workshop import drop, write
from tools.virtual_pads import VirtualPad

PLAYABLE = "Ghoul\tbi\t2\t4\nPal\tbu\t3\t6"


def choose(game, label):
    screen = game.scene
    screen.menu.select([row.label for row in screen.rows()].index(label), 0)
    game.press("return")
    game.run(100)


def new_set(game, typed="", name="Ours"):
    """The editor on a new set, and that set's file."""
    open_workshop(game.app)
    game.press("return")
    write(game, f"{name}\n{typed}")
    assert isinstance(game.scene, EditorScreen)
    return game.scene.draft.path


def own_box(home):
    (home / "cards").mkdir(parents=True)
    shutil.copy(REAL / "sheet.png", home / "cards")
    return shutil.copy(REAL / "own-box.toml", home / "cards")


def box_of(game, key):
    return next(box for field, box in places(game.scene.lines(), game.scene.form_box) if field.key == key)


def exported(game, home):
    new_set(game, PLAYABLE)
    drop(game, REAL / "sheet.png")
    game.press("escape")
    choose(game, "Export")
    game.until(lambda: "The set is exported" in game.texts())
    game.app.back_to_title()
    return home / "exports" / "Ours.zip"


def test_cards_of_every_kind_are_typed_in(game):
    path = new_set(game, "Dozer\t\t12\t3\tgrow\t2\twok\nSnorer\t\t0\nImp\tsp\t\tdisc\n")
    write(game, "Catcher\tbuddy\t4\t2\tdef\ti\t\tits bite and\tGot you!\nThief\tbo\t\tsteal\t2")
    game.press("escape")
    assert read_set(path).card == (
        Entry("Dozer", Type.MONSTER, Status.ZZZ, bite=12, count=3, effects=(Effect("grow", 2, when=When.WOKEN),)),
        Entry("Snorer", Type.MONSTER, Status.ZZZ, bite=0),
        Entry("Imp", Type.SPECIAL, effects=(Effect("discard"),)),
        Entry("Catcher", Type.BUDDY, None, BuddyUse.BOTH, 4, 2, (Effect("defeat", card="Imp"),), text="Got you!"),
        Entry("Thief", Type.BOOSTER, effects=(Effect("steal", 2),)),
    )


def test_a_seats_keys_only_type_and_the_caret_moves(game):
    new_set(game, "Ghoul")
    game.press("q", "s", "f", "e", "left", "left", "backspace", "home", "delete")
    write(game, "É")
    assert (game.scene.entry.name, game.scene.field.key) == ("Éhul", "name")
    game.post("backspace", pygame.KEYDOWN)
    game.press("end")
    game.run(1000)
    assert game.scene.entry.name == ""


def test_a_click_puts_the_caret_between_the_letters_that_it_is_on(game):
    new_set(game, "M" * 18 + "ii")
    field = box_of(game, "name")
    drawn = next(text.rect for text in game.letterings() if text.text.endswith("Mii") and text.size > 30)
    left, right = (game.app.loop.canvas.to_stage((x, 0))[0] for x in (drawn.left, drawn.right))
    game.click((left + (right - left) * 17 / 18.6, field.center[1]))
    write(game, "-")
    assert game.scene.entry.name == "M" * 17 + "-Mii"


def test_a_paste_is_one_line_within_the_limit(game, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Two\nlines\a" + "!" * 99)
    new_set(game)
    game.post("lctrl", pygame.KEYDOWN)
    game.press("v")
    assert game.scene.entry.name == "Two lines".ljust(LONGEST_CARD_NAME, "!")


def test_the_wheel_and_the_page_keys_turn_the_cards(game):
    new_set(game, PLAYABLE)
    pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, y=1))
    game.run(20)
    assert game.scene.entry.name == "Ghoul"
    game.press("pagedown")
    assert game.scene.entry.name == "Pal"


def test_a_quick_shift_tab_goes_back(game):
    new_set(game, "Ghoul\t\t")
    game.post("lshift", pygame.KEYDOWN)
    game.post("tab")
    game.post("lshift", pygame.KEYUP)
    game.run(20)
    assert game.scene.field.key == "type"


def test_turning_the_type_through_all_the_others_loses_nothing(game):
    new_set(game, "Ghoul\t\t7\t\trally\t3\tasleep")
    before = game.scene.draft.entries
    game.scene.move_to("type")
    game.press(*["right"] * 5)
    assert game.scene.draft.entries == before


@pytest.mark.parametrize("leaving", ["escape", "quit", "a second"])
def test_an_unfinished_card_is_not_lost(game, leaving):
    path = new_set(game, "\t\t9\t\t\tNo name yet")
    if leaving == "escape":
        game.press("escape")
    elif leaving == "quit":
        game.app.scenes.keep(0)
    else:
        game.run(SAVE_MS + 100)
    assert Draft.read(path).entries == (Entry("", Type.MONSTER, Status.ZZZ, bite=9, text="No name yet"),)


def test_a_name_that_was_typed_makes_a_set_and_an_empty_form_makes_none(game, home):
    open_workshop(game.app)
    game.press("return", "escape", "return")
    write(game, "Half a na")
    game.press("escape")
    assert [path.name for path in (home / "cards").rglob("*.toml")] == ["Half a na.toml"]


def test_leaving_asks_first_when_the_disk_refuses(game, monkeypatch):
    path = new_set(game)
    with monkeypatch.context() as full:
        full.setattr("gloobz.storage.home.write_atomically", Mock(side_effect=OSError))
        write(game, "Ghoul")
        game.press("escape", "escape")
        assert "Your changes are not saved" in game.texts()
    game.press("return", "escape")
    assert Draft.read(path).entries[0].name == "Ghoul"


def test_the_mouse_edits_a_card_and_removes_it(game):
    path = new_set(game, PLAYABLE)
    game.click(box_of(game, "bite").at(0.95, 0.5))
    game.click(box_of(game, "verb 0").center)
    game.click(game.scene.menu.places()[1].center)
    assert game.scene.draft.entries[1] == Entry("Pal", Type.BUDDY, bite=4, count=6, effects=(Effect("boost"),))
    game.click(box_of(game, "remove").center)
    choose(game, "Remove it")
    assert [entry.name for entry in read_set(path).card] == ["Ghoul"]


def test_a_pad_browses_a_shipped_set_and_cannot_change_it(game):
    pad = VirtualPad("xbox")
    open_workshop(game.app)
    game.run(10)
    pad.tap(game, "dpdown", "a", "dpright", *["dpdown"] * 5, *["dpright"] * 4, "a")
    drop(game, REAL / "sheet.png")
    pad.unplug()
    assert isinstance(game.scene, BrowserScreen)
    assert game.texts().count(read_set(SHIPPED[0]).card[-1].name) >= 1
    assert not game.scene.draft.unsaved


def test_a_copy_has_the_cards_and_pictures_and_leaves_the_original(game, home):
    original = own_box(home)
    open_workshop(game.app)
    game.press("down", "return")
    choose(game, "Make a copy")
    game.until(lambda: "What is this set called?" in game.texts())
    game.press("return")
    copy = read_set(game.scene.draft.path)
    assert (copy.name, len(copy.card), bool(copy.card[0].image)) == ("Ma boîte à moi 2", 9, True)
    assert (REAL / "own-box.toml").read_bytes() == (home / "cards" / original).read_bytes()


def test_a_photo_goes_to_the_card_that_it_is_dropped_on(game, tmp_path, monkeypatch):
    path = new_set(game, PLAYABLE)
    game.press("escape")
    monkeypatch.setattr(desktop, "pointer", lambda app: game.scene.grid.places(2)[0].center)
    (tmp_path / "IMG_1.JPG").write_bytes(photo(6))
    drop(game, tmp_path / "IMG_1.JPG")
    assert [bool(entry.image) for entry in read_set(path).card] == [True, False]


def test_a_file_that_is_no_picture_is_refused_with_its_cause(game, tmp_path):
    new_set(game, "Ghoul")
    (tmp_path / "IMG_1.HEIC").write_bytes(b"\0\0\0\x18ftypheic")
    drop(game, tmp_path / "IMG_1.HEIC")
    assert game.scene.text.startswith("IMG_1.HEIC: not a PNG")
    game.press("return")
    assert (game.scene.entry.name, game.scene.entry.image) == ("Ghoul", "")


def test_a_broken_file_is_listed_with_its_cause_and_opens_its_folder(game, home, monkeypatch):
    game.app.home.write(home / "cards" / "torn.toml", b'format = 1\nname = "x"\n[[card]]\nname = Pal\n')
    monkeypatch.setattr(desktop, "open_folder", opened := Mock())
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    open_workshop(game.app)
    game.press("down")
    assert any(text.startswith("line 4: not a value") for text in game.texts())
    game.press("return")
    opened.assert_called_once_with(home / "cards")


def test_playing_an_unfinished_set_opens_the_card_to_mend(game):
    new_set(game, "\t\t2\n" + PLAYABLE)
    game.press("escape")
    choose(game, "Play it")
    assert game.scene.index == 0
    assert "This card needs a name." in game.texts()


def test_an_own_box_plays_at_once_with_its_picture(game, home):
    own_box(home)
    game.app.party.seat_as_in(GAME.prepare(Setup(seats=("keys1", "bot:easy"))))
    open_workshop(game.app)
    game.press("down", "return")
    choose(game, "Play it")
    assert type(game.scene) is type(game.app.routes.lobby(GAME))
    begin(game.app, GAME)
    cards = cards_of(game.scene.host.match.start.cards)
    assert (cards[0].name, len(cards), bool(own_picture(cards[0]))) == ("Crème Brûlée", 16, True)


def test_the_lobbys_choice_follows_a_set_that_is_renamed_or_removed(game):
    path = new_set(game, PLAYABLE)
    options = game.app.party.options
    options[GAME.name] = Setup(seats=(), decks=(path,))
    game.press("escape")
    choose(game, "Rename")
    write(game, " too\n")
    assert [read_set(deck).name for deck in options[GAME.name].decks] == ["Ours too"]
    choose(game, "Remove")
    choose(game, "Remove it")
    assert isinstance(game.scene, ShelfScreen)
    assert (options[GAME.name].decks, [file.name for file in path.parent.iterdir()]) == ((), ["Ours too.bak"])


def test_the_balance_test_can_be_cancelled_or_cut_short(game):
    new_set(game, PLAYABLE)
    game.press("escape")
    choose(game, "Test the balance")
    game.press("escape")
    assert isinstance(game.scene, BrowserScreen)
    game.press("return")
    trial = game.scene.trial
    game.until(lambda: trial.played)
    game.press("return")
    assert 0 < game.scene.verdict.matches == trial.played < trial.planned


@pytest.mark.parametrize("where", ["title", "lobby", "editor"])
def test_a_dropped_set_is_imported(game, home, where):
    path = exported(game, home)
    shutil.rmtree(home / "cards")
    if where == "lobby":
        game.app.scenes.push(game.app.routes.lobby(GAME))
    elif where == "editor":
        typed = new_set(game, "Not lost", name="Other")
    drop(game, path)
    game.until(lambda: isinstance(game.scene, BrowserScreen))
    assert read_set(game.scene.draft.path).card[1].image
    assert where != "editor" or Draft.read(typed).entries[0].name == "Not lost"


@pytest.mark.parametrize(
    ("answer", "files"),
    [
        ("Cancel", {"Ours/Ours.toml"}),
        ("Keep both", {"Ours/Ours.toml", "Ours 2/Ours 2.toml"}),
        ("Replace mine", {"Ours/Ours.bak", "Ours 2/Ours.toml"}),
    ],
)
def test_an_import_replaces_nothing_unasked(game, home, answer, files):
    path, cards = exported(game, home), home / "cards"
    mine = (cards / "Ours" / "Ours.toml").read_bytes() + b"# Mine.\n"
    (cards / "Ours" / "Ours.toml").write_bytes(mine)
    open_workshop(game.app, path)
    game.until(lambda: "Keep both" in game.texts())
    choose(game, answer)
    assert {file.relative_to(cards).as_posix() for file in cards.glob("*/Ours*")} == files
    assert next(cards.glob("Ours/Ours.*")).read_bytes() == mine

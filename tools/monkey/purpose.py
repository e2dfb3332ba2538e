"""Input with a purpose, since chance alone would seldom finish a match or a lesson.

It looks at a scene to choose what to press, but changes nothing except through SDL.
"""

import random
from collections import Counter
from collections.abc import Iterable

import pygame

from gloobz.engine.input.events import Control
from gloobz.engine.input.reader import JUMP_MS
from gloobz.engine.loop import MOST_STEPS_AT_ONCE, STEP_MS
from gloobz.engine.menu import Menu
from gloobz.engine.scenes import Scene
from gloobz.engine.tiles import TileMenu
from gloobz.grab.cards import Figurine
from gloobz.grab.table.scene import GloobzTable
from gloobz.grab.table.solo.table import SoloTable
from gloobz.grab.view import Phase
from gloobz.rules.seats import KEY_SETS
from gloobz.screens.controls.mapping import MappingScreen
from gloobz.screens.controls.rebind import CaptureScreen
from gloobz.screens.lobby import LobbyScreen
from gloobz.screens.lobby.places import Part
from gloobz.screens.night.guests import GuestsScreen
from gloobz.screens.night.interval import IntervalScreen
from gloobz.screens.title import TitleScreen
from gloobz.ui.names import NameScreen
from gloobz.ui.pause import PauseScreen
from gloobz.ui.screen import MenuScreen
from popmonsters.table.cursor import button_boxes
from popmonsters.table.scene import MonstersTable
from tools.monkey.hands import Hands
from tools.monkey.mischief import TEXTS, mash

ARROWS = ("up", "down", "left", "right")
# Rows that lead out, known by their icons so that any language will do.
WAYS_OUT = ("ui/door", "ui/tick")
# Longer than any screen ignores presses for.
DEAF_MS = 1200
MOST_STEPS_OUT = 24


def act(hands: Hands, chance: random.Random, chosen: Counter[tuple[type, int]]) -> None:
    """What a hasty player might do in the next frame. `chosen` counts the rows taken in each menu."""
    match scene := hands.game.scene:
        case SoloTable():
            _race_alone(hands, chance, scene)
        case GloobzTable():
            _race(hands, chance, scene)
        case MonstersTable():
            _duel(hands, chance, scene)
        case LobbyScreen():
            _gather(hands, chance, scene)
        case GuestsScreen() if chance.random() < 0.4:
            # Add a guest, or else take the last row, which starts the night.
            rows = len(scene.rows())
            _move_to(hands, scene.menu, rows - 1 if scene.evening.coming else 0, rows)
            hands.key("return")
        case IntervalScreen() if chance.random() < 0.5:
            hands.key(chance.choice(("escape", "return")))
        case PauseScreen() if chance.random() < 0.8:
            hands.key("escape")
        case MappingScreen() if hands.stranger:
            hands.any_part(hands.stranger, 1)
        case CaptureScreen() if chance.random() < 0.5:
            hands.control(chance.choice(KEY_SETS), chance.choice(list(Control)))
        case NameScreen() if chance.random() < 0.5:
            hands.post("text", pygame.TEXTINPUT, text=chance.choice(TEXTS))
        case MenuScreen() if chance.random() < 0.9:
            _choose(hands, chance, scene, chosen)
        case _ if chance.random() < 0.85:
            hands.key(chance.choice((*ARROWS, "return", "return", "tab", "backspace")))
        case _:
            mash(hands, chance)


def stride(scene: Scene) -> float:
    """The longest time between frames that a table takes in full. A Gloobz table keeps real time."""
    return JUMP_MS - 1 if isinstance(scene, GloobzTable) else MOST_STEPS_AT_ONCE * STEP_MS


def leave(hands: Hands) -> None:
    """Go to the title with Escape, Down and Enter alone, or fail."""
    game, way = hands.game, []
    hands.let_go()
    while not isinstance(scene := game.scene, TitleScreen):
        way.append(type(scene).__name__)
        assert len(way) <= MOST_STEPS_OUT, f"no way back to the title: {', '.join(way)}"
        if way[-1] in way[:-1]:
            game.run(DEAF_MS, 100)
        if game.scene is scene:
            found = isinstance(scene, MenuScreen) and _find_way_out(hands, scene)
            hands.key("return" if found else "escape")
            hands.frame(20)


def _find_way_out(hands: Hands, scene: MenuScreen) -> bool:
    icons = [row.icon for row in scene.rows()]
    if not isinstance(scene, PauseScreen) and "ui/door" not in icons:
        return False
    _move_to(hands, scene.menu, next(icons.index(icon) for icon in WAYS_OUT if icon in icons), len(icons))
    return True


def _move_to(hands: Hands, menu: Menu, row: int, rows: int) -> None:
    for _step in range((row - min(menu.index, rows - 1)) % rows):
        hands.key("right" if isinstance(menu, TileMenu) else "down")


def _choose(hands: Hands, chance: random.Random, scene: MenuScreen, chosen: Counter[tuple[type, int]]) -> None:
    if rows := scene.rows():
        # Options are many, and lead nowhere.
        row = min(range(len(rows)), key=lambda row: chosen[type(scene), row] + 3 * chance.random())
        chosen[type(scene), row] += 1 if rows[row].press else 4
        _move_to(hands, scene.menu, row, len(rows))
        if rows[row].icon != "ui/door" or chance.random() < 0.2:
            hands.key("return" if rows[row].press else chance.choice(("left", "right")))


def _gather(hands: Hands, chance: random.Random, scene: LobbyScreen) -> None:
    if chance.random() < 0.3:
        device = chance.choice((*KEY_SETS, *(pad.device for pad in hands.pads)))
        hands.control(device, chance.choice(list(Control)))
        return
    buttons = [button for place, button in scene.lobby.buttons.items() if place.part is not Part.EXIT]
    bar = [button for button in buttons if button.place.slot is None]
    button = chance.choice(bar if chance.random() < 0.2 else buttons)
    hands.point(button.box.center, pygame.BUTTON_LEFT)


def _race(hands: Hands, chance: random.Random, scene: GloobzTable) -> None:
    match, people = scene.driver.match, [player.device for player in scene.players if player.human]
    if match.phase is Phase.RACING and people:
        # The first person is the quickest, so that someone reaches the target.
        _grab(hands, chance, people[0], match.race.wanted)
        hands.control(chance.choice(people), chance.choice(list(Control)))
    elif match.phase is Phase.CALLING:
        hands.control(scene.players[match.active].device, chance.choice(list(Control)))
    elif match.phase is Phase.BETWEEN:
        hands.key("return")


def _race_alone(hands: Hands, chance: random.Random, scene: SoloTable) -> None:
    match = scene.driver.match
    device = scene.device if scene.device in (pad.device for pad in hands.pads) else chance.choice(KEY_SETS)
    if match.phase is Phase.RACING:
        _grab(hands, chance, device, match.race.wanted)
    elif not scene.racing:
        hands.control(device, chance.choice((Control.MEGA, *Control)))


def _grab(hands: Hands, chance: random.Random, device: str, wanted: Iterable[Figurine]) -> None:
    for figurine in wanted:
        hands.control(device, Control(figurine) if chance.random() < 0.93 else chance.choice(list(Control)))


def _duel(hands: Hands, chance: random.Random, scene: MonstersTable) -> None:
    layout, roll = scene.board.layout, chance.random()
    cards = [slot.box for slot in layout.slots.values()]
    buttons = button_boxes(layout.boxes["buttons"], len(scene.buttons())) if scene.buttons() else []
    if roll < 0.25 and buttons:
        hands.point(chance.choice(buttons).center, pygame.BUTTON_LEFT)
    elif roll < 0.5 and cards:
        hands.point(chance.choice(cards).center, pygame.BUTTON_LEFT)
    else:
        hands.key(chance.choice((*ARROWS, "return", "return", "return", "backspace")))

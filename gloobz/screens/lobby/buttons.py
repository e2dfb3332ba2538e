"""Everything in the lobby that can be pressed."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from gloobz.engine import theme
from gloobz.engine.geometry import Box
from gloobz.language import N_, _, ngettext
from gloobz.rules.seats import BOTS, KEY_SETS, Level
from gloobz.screens.lobby import places
from gloobz.screens.lobby.casting import taken
from gloobz.screens.lobby.match_options import options_summary
from gloobz.screens.lobby.places import BAR, Button, Panel, Part, Place
from gloobz.screens.lobby.presets import is_on, presets_of
from gloobz.screens.lobby.seats import Seats
from gloobz.session.characters import characters
from gloobz.session.party import LEVEL_NAMES, Person
from gloobz.ui.seating import without_device

ON = theme.TEAL
UNAVAILABLE = theme.NIGHT
QUIET = theme.mix(theme.PANEL, theme.KEY, 0.3)
BAR_GAP = 14
START_WIDTH = 430
PRESET_WIDTH = 226
BOT_NOTES = {
    Level.MATCH: N_("Plays at your own level."),
    Level.CHILD: N_("Plays like a five-year-old."),
    Level.EASY: N_("Gentle, and often wrong."),
    Level.NORMAL: N_("A fair match for most people."),
    Level.HARD: N_("Sharp, and seldom wrong."),
    Level.RANDOM: N_("Does anything at all."),
}
# Outside a race these play as two of the others do.
RACING_LEVELS = (Level.MATCH, Level.CHILD)


class Layout(NamedTuple):
    """The panel of each slot that is taken, and the one that invites the next player."""

    panels: dict[int, Panel]
    invitation: Panel | None
    buttons: dict[Place, Button]


def lay_out(seats: Seats, ready: Collection[str], picking: Mapping[Person, Part]) -> Layout:
    if not seats.players:
        return Layout({}, None, {button.place: button for button in _welcome(seats)})
    seated = {slot: player for slot, player in enumerate(seats.slots) if player}
    row = places.panels(len(seated) + seats.has_room)
    panels, invitation = dict(zip(seated, row, strict=False)), row[-1] if seats.has_room else None
    buttons = [*_surroundings(seats), *(_invitation(seats, invitation) if invitation else ())]
    for slot, player in seated.items():
        if picking.get(player) is Part.FACE:
            buttons += _characters(seats, player, slot, panels[slot])
        elif player in picking:
            buttons += _levels(seats, slot, panels[slot])
        else:
            buttons += _seat(seats, player, slot, panels[slot], player.device in ready)
    return Layout(panels, invitation, {button.place: button for button in buttons})


def _welcome(seats: Seats) -> Iterator[Button]:
    yield Button(Place(Part.START), places.WELCOME, "", "", _("Take a seat"), theme.PANEL)
    yield _phones(seats, places.WELCOME_PHONES)._replace(label="", icon="", fill=theme.PANEL)


def _invitation(seats: Seats, panel: Panel) -> Iterator[Button]:
    if seats.free_keys:
        yield Button(Place(Part.JOIN), panel.keys, "", "", _("Join with these keys"), theme.PANEL)
    yield Button(Place(Part.BOT), panel.foot.inset(0, 4), _("Add a bot"), "ui/bot", _("Add a bot"))


def _seat(seats: Seats, player: Person, slot: int, panel: Panel, ready: bool) -> Iterator[Button]:
    left, right = panel.corners
    emblem = f"ui/seat-{player.color}"
    face = Box.around(panel.face.center, right.x - left.right - 4, panel.face.h)
    yield Button(Place(Part.FACE, slot), face, "", "", _("Pick a character"))
    yield Button(Place(Part.COLOR, slot), left, "", emblem, _("Change colour"))
    leave = _("Leave this seat") if player.human else _("Remove this bot")
    yield Button(Place(Part.LEAVE, slot), right, "", "ui/cross", leave)
    if player.bot:
        yield Button(Place(Part.LEVEL, slot), panel.main, _(LEVEL_NAMES[BOTS[player.kind]]), "", _("Change level"))
        return
    yield Button(Place(Part.NAME, slot), panel.name, player.name, emblem, _("Change name"), player.rgb)
    if seats.game.race:
        little = seats.is_little(player)
        verb = _("Play as the others do") if little else _("More time, and nothing to read")
        fill = ON if little else QUIET
        yield Button(Place(Part.LITTLE, slot), panel.extra, _("Little one"), "lobby/little", verb, fill)
    elif player.kind in KEY_SETS and seats.has_room:
        yield Button(Place(Part.SHARE, slot), panel.extra, _("Share keys"), "", _("Add a player on these keys"), QUIET)
    if ready:
        yield Button(Place(Part.READY, slot), panel.main, _("Ready!"), "ui/tick", _("Wait for me"), ON)
    elif not without_device(seats.app, [player]):
        yield Button(Place(Part.READY, slot), panel.main, _("Ready?"), "ui/play", _("I'm ready"))


def _characters(seats: Seats, player: Person, slot: int, panel: Panel) -> Iterator[Button]:
    boxes = (box for row in panel.picks.rows(4, 4) for box in row.columns(4, 4))
    others = taken(seats.party, player)
    for character, box in zip(characters().values(), boxes, strict=True):
        fill = UNAVAILABLE if character.id in others else theme.EDGE
        yield Button(Place(Part.PICK, slot, character.id), box, "", character.art(), character.name, fill)


def _levels(seats: Seats, slot: int, panel: Panel) -> Iterator[Button]:
    levels = [level for level in BOT_NOTES if seats.game.race or level not in RACING_LEVELS]
    for level, box in zip(levels, panel.picks.rows(len(levels), 4), strict=True):
        yield Button(Place(Part.PICK, slot, f"bot:{level}"), box, _(LEVEL_NAMES[level]), "", _(BOT_NOTES[level]))


def _surroundings(seats: Seats) -> Iterator[Button]:
    yield _phones(seats, places.PHONES)
    yield Button(Place(Part.NEW_PARTY), places.NEW_PARTY, _("New party"), "ui/sparkle", _("New party"))
    box = BAR._replace(w=BAR.h)
    yield Button(Place(Part.EXIT), box, "", "ui/door", _("Back to the title"))
    for preset in presets_of(seats.game):
        box = BAR._replace(x=box.right + BAR_GAP, w=PRESET_WIDTH)
        fill = ON if is_on(preset, seats.options) else theme.KEY
        yield Button(Place(Part.PRESET, None, preset.variant), box, _(preset.label), preset.icon, _(preset.note), fill)
    start = BAR._replace(x=BAR.right - START_WIDTH, w=START_WIDTH)
    box = BAR._replace(x=box.right + BAR_GAP, w=start.x - box.right - 2 * BAR_GAP)
    label = "\n".join((_("Match options"), options_summary(seats)))
    yield Button(Place(Part.OPTIONS), box, label, "ui/gear", _("Match options"))
    label = _start_label(seats)
    verb, fill = (_("Start the match"), theme.DANGER) if len(seats.players) > seats.most else (label, theme.PINK)
    yield Button(Place(Part.START), start, label, "ui/play", verb, fill)


def _phones(seats: Seats, box: Box) -> Button:
    fill = ON if seats.app.phones.hub else theme.KEY
    return Button(Place(Part.PHONES), box, _("Phones"), "ui/phone", _("Play with your phone"), fill)


def _start_label(seats: Seats) -> str:
    if (extra := len(seats.players) - seats.most) > 0:
        return ngettext("{count} player too many", "{count} players too many", extra).format(count=extra)
    if len(seats.players) >= seats.game.seat_counts[0]:
        return _("Start the match")
    return _("Play against a bot") if seats.devices else _("Take a seat")

"""Who sits where. A panel keeps its place when its neighbour leaves."""

from dataclasses import replace

from gloobz.engine import theme
from gloobz.engine.input.devices import Device
from gloobz.engine.menu import cycled
from gloobz.language import _
from gloobz.rules.game import Game, Setup
from gloobz.rules.seats import BOTS, CHILD, KEY_SETS, MATCH_ME, PAD, Level
from gloobz.screens.lobby.presets import FAMILY, with_variant
from gloobz.session.party import Person, usual_name
from gloobz.ui.app import App
from gloobz.ui.matches import options_of
from gloobz.ui.seating import give, return_devices

USUAL_BOT = "bot:normal"
LEVELS = (Level.MATCH, Level.CHILD, Level.EASY, Level.NORMAL, Level.HARD, Level.RANDOM)
# Outside a race these play as two of the others do.
RACING_LEVELS = (Level.MATCH, Level.CHILD)
# Every keyboard has these; a laptop lacks the others.
HANDY_KEYS = KEY_SETS[:2]


class Seats:
    """Every change goes straight into the party."""

    def __init__(self, app: App, game: Game) -> None:
        party = app.party
        self.app, self.game, self.party = app, game, party
        for player in party.players:
            player.away = False
        return_devices(app, party.players)
        self.most = game.seat_counts[-1]
        self.slots: list[Person | None] = [*party.players, *[None] * (self.most - len(party.players))]
        self.options = options = options_of(app, game)
        self._starter = party.players[options.first % len(party.players)] if party.players else None
        if game.race:
            self._part_shared_keys()
            self._drop_handicaps()

    @property
    def options(self) -> Setup:
        return self.party.options[self.game.name]

    @options.setter
    def options(self, options: Setup) -> None:
        self.party.options[self.game.name] = options

    @property
    def players(self) -> list[Person]:
        return self.party.players

    @property
    def devices(self) -> set[str]:
        return {player.device for player in self.players if player.human}

    @property
    def starter(self) -> Person | None:
        return self.players[self.options.first % len(self.players)] if self.players else None

    @property
    def usual_target(self) -> int | None:
        count = min(max(len(self.players), self.game.seat_counts[0]), self.most)
        return self.game.usual_target(count, self.options.variants) if self.game.usual_target else None

    @property
    def family(self) -> bool:
        return FAMILY in self.options.variants

    def is_little(self, player: Person) -> bool:
        return self.family and (player.little or player.kind == CHILD)

    def toggle_little(self, player: Person) -> None:
        player.little = not self.is_little(player)
        self._welcome(player)

    def slot_of(self, device: str) -> int | None:
        """The first panel that this device plays."""
        return next((slot for slot, player in enumerate(self.slots) if player and player.device == device), None)

    def invitations(self) -> dict[int, str]:
        """The key set or `PAD` that each empty panel suggests, the likeliest first."""
        seated = self.devices
        spare = [PAD for pad in self.app.input.pads.plugged if pad not in seated]
        handy = [keys for keys in HANDY_KEYS if keys not in seated]
        others = [keys for keys in KEY_SETS if keys not in seated and keys not in handy]
        kinds = [*handy, *(spare or [PAD]), *others, *[PAD] * len(self.slots)]
        empty = [slot for slot, player in enumerate(self.slots) if player is None]
        return dict(zip(empty, kinds, strict=False))

    def join(self, device: str) -> bool:
        """Seat a device, in a bot's place if need be. False if the table is full of people."""
        invited = self.invitations()
        bots = [slot for slot, player in enumerate(self.slots) if player and not player.human]
        own = [slot for slot in invited if invited[slot] == device]
        slot = next(iter([*own, *invited, *reversed(bots)]), None)
        if slot is None:
            return False
        self._put(slot, None)
        found = self.app.input.device(device)
        person = self._owner(found, slot) or Person(found.kind, self._usual_name(found.kind, slot), slot, guest=True)
        person.color = self._free_color(person.color)
        self._put(slot, person)
        give(self.app, person, found)
        self._welcome(person)
        return True

    def add_bot(self, slot: int, kind: str = "", color: int | None = None) -> None:
        alone = self.game.race and sum(player.human for player in self.players) == len(self.players) == 1
        kind = kind or (MATCH_ME if alone else USUAL_BOT)
        name = usual_name(kind, slot, (player.name for player in self.slots if player))
        known = self.party.find(name)
        bot = known if known and known.bot else Person(kind, name, slot)
        bot.color = self._free_color(slot if color is None else color)
        self._put(slot, bot)

    def forget_party(self) -> None:
        self.party.forget()
        self.slots, self._starter = [None] * self.most, None
        self._settle()

    def leave(self, slot: int) -> None:
        self._put(slot, None)
        # A party from a bigger game brings panels that this one can't offer again.
        if len(self.slots) > self.most:
            del self.slots[slot]

    def rename(self, player: Person, name: str) -> None:
        """Another name is another person, with their own wins and help."""
        if player not in self.slots:
            return
        slot, device, person = self.slots.index(player), self.app.input.device(player.device), self._known(name)
        if person is None:
            nobody_yet = player.guest and not player.wins
            person = player if nobody_yet else Person(player.kind, name, player.color)
        person.name, person.guest, person.color = name, False, player.color
        self._starter = person if self._starter is player else self._starter
        self._put(slot, person)
        give(self.app, person, device)
        self._welcome(person)
        if self.slot_of(device.id) == slot:
            self.app.settings.seat_names[self._memory(device.id)] = name
            self.app.save_settings()

    def names_beside(self, player: Person) -> list[str]:
        return [other.name for other in self.players if other is not player]

    def next_color(self, player: Person) -> None:
        """The next free colour. With none free, swap with the holder of the next."""
        colors = range(len(theme.SEAT_COLORS))
        holders = {other.color: other for other in self.players if other is not player}
        free = [color for color in colors if color not in holders]
        color = cycled(free if len(free) > 1 else colors, player.color, 1)
        if color in holders:
            holders[color].color = player.color
        player.color = color

    def next_level(self, bot: Person) -> None:
        slot, starts = self.slots.index(bot), self._starter is bot
        self.slots[slot] = None
        levels = [level for level in LEVELS if self.game.race or level not in RACING_LEVELS]
        self.add_bot(slot, f"bot:{cycled(levels, BOTS[bot.kind], 1)}", bot.color)
        if starts:
            self._starter = self.slots[slot]
            self._settle()

    def next_starter(self) -> None:
        if starter := self.starter:
            self._starter = cycled(self.players, starter, 1)
            self._settle()

    def _put(self, slot: int, player: Person | None) -> None:
        self.slots[slot] = player
        self._settle()

    def _settle(self) -> None:
        players = [player for player in self.slots if player]
        self.party.seat(players)
        # Until somebody is chosen a person starts, even if a bot sits down before them.
        usual = next((seat for seat, player in enumerate(players) if player.human), 0)
        first = players.index(self._starter) if self._starter and self._starter in players else usual
        self.options = replace(self.options, first=first)

    def _welcome(self, person: Person) -> None:
        """A Little one brings family play with her."""
        if person.little and self.game.race:
            self.options = with_variant(self.game, self.options, FAMILY)

    def _drop_handicaps(self) -> None:
        """A continued match may have brought some, which the lobby could neither show nor undo."""
        for person in self.party.people:
            person.delay, person.forgiven = 0, False

    def _part_shared_keys(self) -> None:
        """In a race each seat needs controls of its own: other keys, or failing that a pad."""
        for seat, player in enumerate(self.players):
            if player.kind in KEY_SETS and any(other.kind == player.kind for other in self.players[:seat]):
                player.kind = next((keys for keys in KEY_SETS if keys not in self.devices), PAD)
                self.app.tell(_("In a race, each player needs keys of their own."), "keyboard")

    def _memory(self, device: str) -> str:
        """What a device is called from one evening to the next. Identical pads go by order of plugging."""
        pads = self.app.input.pads.plugged
        if device not in pads:
            return self.app.input.device(device).mark or device
        alike = [other for other, pad in pads.items() if pad.guid == pads[device].guid]
        return f"{pads[device].guid}-{alike.index(device) + 1}"

    def _owner(self, device: Device, slot: int) -> Person | None:
        """Whoever last played with this device, unless they are seated."""
        if device.id in self.devices:
            return None
        if last := next((person for person in self.party.others if person.device == device.id), None):
            return last
        name = self.app.settings.seat_names.get(self._memory(device.id), "")
        if not name or self.party.find(name) in self.players:
            return None
        return self._known(name) or Person(device.kind, name, slot)

    def _known(self, name: str) -> Person | None:
        person = self.party.find(name)
        return None if person is None or person.bot else person

    def _usual_name(self, kind: str, slot: int) -> str:
        return usual_name(kind, slot, (person.name for person in self.party.people))

    def _free_color(self, wished: int) -> int:
        used = {player.color for player in self.slots if player}
        return next(color for color in (wished, *range(len(theme.SEAT_COLORS))) if color not in used)

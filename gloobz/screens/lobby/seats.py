"""Who sits where. A seat keeps its slot when its neighbour leaves, and so the cursors that are on it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from gloobz.engine import theme
from gloobz.engine.input.devices import Device
from gloobz.engine.menu import cycled
from gloobz.language import _
from gloobz.rules.errors import BadInput
from gloobz.rules.form import Form
from gloobz.rules.game import FAMILY, Game, Setup
from gloobz.rules.seats import KEY_SETS, MATCH_ME, PAD
from gloobz.screens.lobby.casting import cast, free_character, part_doubles
from gloobz.screens.lobby.presets import with_preset, with_variant
from gloobz.session.party import Person
from gloobz.ui.app import App
from gloobz.ui.faces import character_of
from gloobz.ui.matches import options_of
from gloobz.ui.seating import give, return_devices

USUAL_BOT = "bot:normal"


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
        # By slot, so that whoever takes over a seat takes its place in a team.
        self._teams = dict(enumerate(options.teams))
        self._settle_teams()
        part_doubles(party)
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
        return (
            self.game.usual_target(count, self.options.variants, self.options.teams) if self.game.usual_target else None
        )

    @property
    def family(self) -> bool:
        return FAMILY in self.options.variants

    def is_little(self, player: Person) -> bool:
        return self.family and player.little

    def toggle_little(self, player: Person) -> None:
        player.little = not self.is_little(player)
        self._welcome(player)

    def choose_preset(self, variant: str) -> None:
        """Only Classic takes a Little one's help away."""
        self.options = with_preset(self.game, self.options, variant)
        for player in self.players if variant else ():
            self._welcome(player)

    def set_teams(self, teams: Sequence[int]) -> None:
        self._teams = dict(zip(self._taken, teams, strict=False))
        self._settle_teams()

    def reorder(self, order: Sequence[int]) -> None:
        self._starter, players = self.starter, self.players
        for slot, seat in zip(self._taken, order, strict=True):
            self.slots[slot] = players[seat]
        self._settle()

    def slot_of(self, device: str) -> int | None:
        """The first seat that this device plays."""
        return next((slot for slot, player in enumerate(self.slots) if player and player.device == device), None)

    @property
    def has_room(self) -> bool:
        return len(self.players) < self.most

    @property
    def free_keys(self) -> str:
        """The key set to suggest to the next player, if any is left."""
        return next((keys for keys in KEY_SETS if keys not in self.devices), "")

    def join(self, device: str) -> bool:
        """Seat a device, in a bot's place if need be. False if the table is full of people."""
        bots = [slot for slot, player in enumerate(self.slots) if player and not player.human]
        if not (self.has_room or bots):
            return False
        slot = self.slots.index(None) if self.has_room else bots[-1]
        self._put(slot, None)
        found = self.app.input.device(device)
        person = self._owner(found, slot) or Person(found.kind, "", slot, guest=True)
        self._sit(slot, person)
        give(self.app, person, found)
        self._welcome(person)
        return True

    def add_bot(self) -> None:
        alone = self.game.race and len(self.devices) == len(self.players) == 1
        kind, slot = MATCH_ME if alone else USUAL_BOT, self.slots.index(None)
        known = next((bot for bot in self.party.others if bot.kind == kind), None)
        self._sit(slot, known or Person(kind, "", slot))

    def forget_party(self) -> None:
        self.party.forget()
        self.slots, self._starter, self._teams = [None] * self.most, None, {}
        self._settle()

    def leave(self, slot: int) -> None:
        self._put(slot, None)
        # A party from a bigger game brings slots that this one can't offer again.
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
        cast(self.party, person, person.character or character_of(player).id)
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
        # Someone who has no character of their own has their colour's.
        for seated in self.players:
            seated.character = character_of(seated).id
        color = cycled(free if len(free) > 1 else colors, player.color, 1)
        if color in holders:
            holders[color].color = player.color
        player.color = color

    def set_level(self, bot: Person, kind: str) -> None:
        if kind != bot.kind:
            bot.kind, bot.form = kind, Form()
            cast(self.party, bot, character_of(bot).id)

    def turn_starter(self, step: int) -> None:
        if starter := self.starter:
            self._starter = cycled(self.players, starter, step)
            self._settle()

    def _sit(self, slot: int, person: Person) -> None:
        person.color = self._free_color(person.color)
        wished = person.character or free_character(self.party, for_bot=person.bot)
        self._put(slot, person)
        cast(self.party, person, wished)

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
        self._settle_teams()

    def _settle_teams(self) -> None:
        """A newcomer joins the smallest team. Teams that the company can't form wait until it can."""
        for slot in self._taken:
            if self._teams and slot not in self._teams:
                sizes = Counter(self._teams.get(other) for other in self._taken)
                self._teams[slot] = min(set(self._teams.values()), key=lambda team: sizes[team])
        teams = tuple(self._teams[slot] for slot in self._taken) if self._teams else ()
        try:
            self.game.check_teams(teams, len(self.players))
        except BadInput:
            teams = ()
        self.options = replace(self.options, teams=teams if len(set(teams)) < len(teams) else ())

    @property
    def _taken(self) -> list[int]:
        return [slot for slot, player in enumerate(self.slots) if player]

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
                player.kind = self.free_keys or PAD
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

    def _free_color(self, wished: int) -> int:
        used = {player.color for player in self.slots if player}
        return next(color for color in (wished, *range(len(theme.SEAT_COLORS))) if color not in used)

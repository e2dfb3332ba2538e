"""Who sits where. A panel keeps its place when its neighbour leaves."""

from dataclasses import replace

from gloobz.engine import theme
from gloobz.engine.menu import cycled
from gloobz.language import _
from gloobz.rules.game import Game, Setup
from gloobz.rules.seats import BOTS, KEY_SETS, PAD
from gloobz.storage.entries import name_key
from gloobz.ui.app import App
from gloobz.ui.party import Party, Player, usual_name
from gloobz.ui.reseat import without_pad
from gloobz.ui.sitting import on_remembered_table

USUAL_BOT = "bot:normal"
DELAYS_MS = (0, 100, 200, 300, 500, 750, 1000)
# Every keyboard has these; a laptop lacks the others.
HANDY_KEYS = KEY_SETS[:2]


class Seats:
    """Every change goes straight into the party."""

    def __init__(self, app: App, game: Game, party: Party) -> None:
        self.app, self.game, self.party = app, game, party
        self.most = game.seat_counts[-1]
        self.slots: list[Player | None] = [*party.players, *[None] * (self.most - len(party.players))]
        options = party.options.setdefault(game.name, Setup(seats=()))
        self.options = on_remembered_table(app, game, options)
        self._starter = party.players[options.first % len(party.players)] if party.players else None
        if game.race:
            self._part_shared_keys()

    @property
    def options(self) -> Setup:
        return self.party.options[self.game.name]

    @options.setter
    def options(self, options: Setup) -> None:
        self.party.options[self.game.name] = options

    @property
    def players(self) -> list[Player]:
        return self.party.players

    @property
    def devices(self) -> set[str]:
        return {player.device for player in self.players if player.human}

    @property
    def starter(self) -> Player | None:
        return self.players[self.options.first % len(self.players)] if self.players else None

    @property
    def usual_target(self) -> int | None:
        return self.game.targets.get(min(max(len(self.players), self.game.seat_counts[0]), self.most))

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
        kind = device if device in KEY_SETS else PAD
        invited = self.invitations()
        bots = [slot for slot, player in enumerate(self.slots) if player and not player.human]
        own = [slot for slot in invited if invited[slot] == device]
        slot = next(iter([*own, *invited, *reversed(bots)]), None)
        if slot is None:
            return False
        self.slots[slot] = None
        remembered = "" if device in self.devices else self.app.settings.seat_names.get(self._memory(device), "")
        name = remembered if remembered and self._free(remembered) else self._usual_name(kind, slot)
        self._put(slot, Player(kind, name, self._free_color(slot), pad=device if kind == PAD else ""))
        return True

    def reclaim(self, pad: str) -> bool:
        """Give a spare pad to the first seat that has lost its own."""
        waiting = without_pad(self.app, self.players)
        if not waiting or pad in self.devices or pad not in self.app.input.pads.plugged:
            return False
        waiting[0].pad = pad
        return True

    def add_bot(self, slot: int) -> None:
        self._put(slot, Player(USUAL_BOT, self._usual_name(USUAL_BOT, slot), self._free_color(slot)))

    def leave(self, slot: int) -> None:
        self._put(slot, None)
        # A party from a bigger game brings panels that this one can't offer again.
        if len(self.slots) > self.most:
            del self.slots[slot]

    def rename(self, player: Player, name: str) -> None:
        player.name = name
        if player in self.players and self.slot_of(player.device) == self.slots.index(player):
            self.app.settings.seat_names[self._memory(player.device)] = name
            self.app.save_settings()

    def names_beside(self, player: Player) -> list[str]:
        return [other.name for other in self.players if other is not player]

    def next_color(self, player: Player) -> None:
        """The next free colour. With none free, swap with the holder of the next."""
        colors = range(len(theme.SEAT_COLORS))
        holders = {other.color: other for other in self.players if other is not player}
        free = [color for color in colors if color not in holders]
        color = cycled(free if len(free) > 1 else colors, player.color, 1)
        if color in holders:
            holders[color].color = player.color
        player.color = color

    def next_level(self, bot: Player) -> None:
        # A seat that a bot took over keeps its owner's name only until now.
        bot.kind, bot.name = cycled(list(BOTS), bot.kind, 1), ""
        bot.name = self._usual_name(bot.kind, 0)

    def next_starter(self) -> None:
        if starter := self.starter:
            self._starter = cycled(self.players, starter, 1)
            self._settle()

    def _put(self, slot: int, player: Player | None) -> None:
        self.slots[slot] = player
        self._settle()

    def _settle(self) -> None:
        self.party.players = players = [player for player in self.slots if player]
        # Until somebody is chosen a person starts, even if a bot sits down before them.
        usual = next((seat for seat, player in enumerate(players) if player.human), 0)
        first = players.index(self._starter) if self._starter and self._starter in players else usual
        self.options = replace(self.options, first=first)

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
            return device
        alike = [other for other, pad in pads.items() if pad.guid == pads[device].guid]
        return f"{pads[device].guid}-{alike.index(device) + 1}"

    def _free(self, name: str) -> bool:
        return all(name_key(player.name) != name_key(name) for player in self.slots if player)

    def _usual_name(self, kind: str, slot: int) -> str:
        return usual_name(kind, slot, (player.name for player in self.slots if player))

    def _free_color(self, slot: int) -> int:
        used = {player.color for player in self.slots if player}
        return next(color for color in (slot, *range(len(theme.SEAT_COLORS))) if color not in used)

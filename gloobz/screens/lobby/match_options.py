"""The options of a match: its target, starter, teams, variants, table and cards."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.maps.table_map import TableMap
from gloobz.engine.menu import Row, cycled, stepped, stops
from gloobz.language import N_, _, ngettext
from gloobz.rules.game import Choice
from gloobz.rules.reading import plain_name
from gloobz.screens.lobby.card_sets import CardSetsScreen, sets_title
from gloobz.screens.lobby.presets import PRESETS
from gloobz.screens.lobby.seats import Seats
from gloobz.screens.lobby.teams import teams_row
from gloobz.screens.records.wording import variant_name
from gloobz.session.party import short
from gloobz.storage.card_files import CardFolder, card_file_title
from gloobz.ui.game_screens import open_workshop, screens_of
from gloobz.ui.screen import MenuScreen
from gloobz.ui.table_maps import onward

TARGETS = (3, 6, 9, 12, 15, 18, 24, 30, 36, 48, 60, 100)
LONGEST_VALUE = 18
THUMBNAIL = Box(1170, 182, 640, 360)
# The shipped maps' titles, for the translators.
TITLES = (
    N_("Playroom"),
    N_("Evening Picnic"),
    N_("Star Deck"),
    N_("Sunset Beach"),
    N_("Frozen Lake"),
    N_("Candy Graveyard"),
    N_("Haunted Parlour"),
)


def table_title(table: TableMap) -> str:
    return _(table.name) if table.name in TITLES else short(table.name, LONGEST_VALUE)


def options_summary(seats: Seats) -> str:
    """The options in one line, so that nothing unusual is hidden."""
    options = seats.options
    target = options.target or seats.usual_target
    parts = [_("First to {target}").format(target=target)] if target else []
    shown = {"", *(preset.variant for preset in PRESETS)}
    changed = [choice for choice in seats.game.lobby_choices if _chosen(choice, options.variants) not in shown]
    # One that only a command can ask for is the least expected.
    for choice in sorted(changed, key=lambda choice: not choice.unlisted)[:1]:
        variant = _chosen(choice, options.variants)
        value = variant_name(variant, [seats.game])
        # Only a bare "On" or the like needs its option's name, and there is no room to spare.
        bare = len(choice.options) == 2 and value == _(choice.options[variant])
        parts.append(_("{option}: {value}").format(option=_(choice.label), value=value) if bare else value)
    if (more := len(changed[1:]) + bool(options.decks)) and changed:
        parts.append(f"+{more}")
    elif not changed and seats.game.card_sets:
        parts.append(sets_title(seats))
    elif not changed:
        table = seats.app.maps.get(seats.game, options.table)
        parts.append(_cards_title(options.decks) if options.decks else table_title(table))
    return " · ".join(parts)


class MatchOptionsScreen(MenuScreen):
    menu_box = Box(100, 170, 1000, 736)
    row_height = 62

    def __init__(self, seats: Seats) -> None:
        super().__init__(seats.app)
        self._seats = seats
        self._checked = False
        # What came from the command line stays on offer.
        self._given = list(dict.fromkeys([(), seats.options.decks]))
        self._table = self.app.maps.get(seats.game, seats.options.table)
        self._targets = {*TARGETS, seats.options.target or TARGETS[0]}

    def enter(self) -> None:
        """The workshop may have changed the folder."""
        self._cards = CardFolder(self.app.home.cards, self.app.games)
        self._decks = list(dict.fromkeys([(), *((path,) for path in self._cards.paths), *self._given]))

    def heading(self) -> str:
        return _("Match options")

    def rows(self) -> list[Row]:
        seats, options = self._seats, self._seats.options
        rows = []
        if usual := seats.usual_target:
            note = _("The score that wins. For this many players it is usually {target}.").format(target=usual)
            targets, target = sorted({*self._targets, usual}), options.target or usual
            turn = partial(self._turn_target, usual)
            rows.append(Row(_("Target"), None, "ui/target", str(target), turn, note, stops(targets, target)))
        if starter := seats.starter:
            note = _("By custom, the youngest starts.")
            rows.append(Row(_("Who starts"), None, "ui/crown", short(starter.name), seats.turn_starter, note))
        rows += teams_row(seats)
        for choice in seats.game.lobby_choices:
            value = _(choice.options[_chosen(choice, options.variants)])
            turn = partial(self._turn_choice, choice)
            rows.append(Row(_(choice.label), None, choice.icon, value, turn, _(choice.note) if choice.note else ""))
        own = _("To play with your own cards, put their file in the game's 'cards' folder.")
        cards = Row(_("Cards"), None, "ui/cards", _cards_title(options.decks), self._turn_cards, own)
        if seats.game.card_sets:
            cards = Row(_("Cards"), self._pick_sets, "ui/cards", sets_title(seats), note=own)
        return [
            *rows,
            Row(_("Table"), None, "ui/camera", table_title(self._table), self._turn_table),
            cards,
            *self._workshop_rows(),
            Row(_("Done"), self.app.scenes.pop, "ui/tick"),
        ]

    def draw_body(self, canvas: Canvas, now: float) -> None:
        super().draw_body(canvas, now)
        frame = THUMBNAIL.inset(-12)._replace(h=THUMBNAIL.h + 100)
        canvas.panel(frame, theme.PANEL, theme.EDGE, thickness=4, shadow=True)
        canvas.thumbnail(self._table, THUMBNAIL)
        caption = Box(THUMBNAIL.x, THUMBNAIL.bottom + 8, THUMBNAIL.w, 66)
        canvas.text(table_title(self._table), caption, theme.LARGE, theme.CREAM, shorten=True)
        canvas.sprite(self._seats.game.icon, Box.around((THUMBNAIL.center[0], 780), 230))

    def use_spare_time(self, canvas: Canvas) -> bool:
        """Hundreds of card files take a second to read, so the screen opens first."""
        if self._cards.read_another():
            return True
        if not self._checked:
            self._checked = True
            self._tell_of_broken_cards()
        return False

    def _workshop_rows(self) -> list[Row]:
        if not screens_of(self._seats.game).workshop:
            return []
        note = _("Browse the card sets, or type in your own box.")
        return [Row(_("Workshop"), partial(open_workshop, self.app), "ui/pencil", note=note)]

    def _tell_of_broken_cards(self) -> None:
        broken = [file.path for file in self._cards.files() if file.mistakes]
        if not broken:
            return
        if len(broken) == 1:
            notice = _("The cards in {name} can't be used. 'gloobz check' says why.")
        else:
            notice = _("{count} card files can't be used, such as {name}. 'gloobz check' says why.")
        self.app.tell(notice.format(count=len(broken), name=short(plain_name(broken[0].name), 30)))

    def _turn_target(self, usual: int, step: int) -> None:
        options = self._seats.options
        target = stepped(sorted({*self._targets, usual}), options.target or usual, step)
        self._seats.options = replace(options, target=None if target == usual else target)

    def _turn_choice(self, choice: Choice, step: int) -> None:
        options = self._seats.options
        name = cycled(
            [name for name in choice.options if name not in choice.unlisted], _chosen(choice, options.variants), step
        )
        kept = [variant for variant in options.variants if variant not in choice.options]
        self._seats.options = replace(options, variants=self._seats.game.read_variants(filter(None, [*kept, name])))

    def _turn_table(self, step: int) -> None:
        game, options = self._seats.game, self._seats.options
        name = self.app.maps.turned(game, options.table, step)
        self._table = self.app.maps.get(game, name)
        self._seats.options = replace(options, table=name)
        self.app.settings.tables[game.name] = name
        self.app.save_settings()

    def _pick_sets(self) -> None:
        self.app.scenes.push(CardSetsScreen(self._seats, self._cards))

    def _turn_cards(self, step: int) -> None:
        options = self._seats.options
        decks = next(filter(self._suits, onward(self._decks, options.decks, step)))
        self._seats.options = replace(options, decks=decks)

    def _suits(self, decks: tuple[Path, ...]) -> bool:
        return decks in self._given or self._cards.file(decks[0]).game is self._seats.game


def _chosen(choice: Choice, variants: tuple[str, ...]) -> str:
    return next((name for name in choice.options if name in variants), "")


def _cards_title(decks: tuple[Path, ...]) -> str:
    if len(decks) > 1:
        return ngettext("{count} file", "{count} files", len(decks)).format(count=len(decks))
    return short(card_file_title(decks[0]), LONGEST_VALUE) if decks else _("Standard")

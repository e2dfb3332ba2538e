"""One decision as a phone asks it. The draft and its wording are the table's own, kept off the TV."""

from collections.abc import Callable, Sequence

from gloobz.engine import theme
from gloobz.engine.sound import Sound
from gloobz.engine.theme import Color
from gloobz.language import _, ngettext
from gloobz.phones.pages import Button, Hand, Tile, Tone, Who, who_is
from gloobz.session.party import Person
from popmonsters.cards import Card, Kind
from popmonsters.events import Play, Use
from popmonsters.table.choosing import Choosing
from popmonsters.table.draft import Asking, Draft
from popmonsters.table.faces import AMBER, GREEN
from popmonsters.table.layout import Sketch, Spot, Stop
from popmonsters.table.portraits import drawing_of
from popmonsters.table.reader import TYPES
from popmonsters.table.tabletop import target_stop
from popmonsters.view import View
from popmonsters.vocabulary import effects_text, rules_text

GO, UNDO, HINT = "go", "undo", "hint"
# A tap meant for what was there before must not end a decision, nor answer its warning.
DEAF_MS = 500
TONES: dict[Color, Tone] = {GREEN: "good", theme.DANGER: "bad", AMBER: "ask", theme.PINK: "ask"}


class Decision:
    def __init__(
        self, view: View, players: Sequence[Person], sound: Sound, confirm: Callable[[tuple[Play, ...]], None]
    ) -> None:
        self.view = view
        self._players = players
        self._sketch = Sketch()
        self._choosing = Choosing(view, self._sketch, sound, lambda: confirm(self._draft.plays))
        self._draft: Draft = self._choosing.draft
        self._sketch.focus = None
        self._deaf_until: float | None = None

    def page(self, who: Who, step: str, now: float) -> Hand:
        view, draft = self.view, self._draft
        if self._deaf_until is None:
            self._deaf_until = now + DEAF_MS
        title, color = self._choosing.banner()
        on_table = [monster.card for monster in draft.preview.monsters if monster.awake]
        if draft.preview.special is not None:
            on_table = [draft.preview.special]
        asked_of = draft.ways[0].card if draft.ways else ""
        return Hand(
            table=tuple(_tile(view.cards[card]) for card in on_table),
            attack=draft.preview.attack if view.attacked else None,
            defence=draft.preview.defence if view.attacked else None,
            note=self._note(),
            cards=hand_tiles(view, draft),
            answers=tuple(self._answers()),
            peeked=peeked_tiles(view),
            who=who,
            title=title,
            tone=TONES.get(color, "plain"),
            step=f"{step} {draft.asking.name} {asked_of}",
            buttons=self._buttons(GO if now >= self._deaf_until else ""),
            pauses=True,
        )

    def choose(self, do: str, now: float) -> None:
        """`do` is one that the page offered."""
        choosing, draft = self._choosing, self._draft
        verb, _colon, number = do.partition(":")
        if verb == UNDO:
            choosing.back()
        elif verb == "card":
            choosing.press(Stop(Spot.SLOT, int(number)))
        elif verb == "target":
            choosing.press(choosing.stops()[int(number)])
        elif verb == "use":
            choosing.buttons()[int(number)].press()
        else:
            # Behind the warning, going on is the second button, as the hint is before it.
            choosing.buttons()[verb == HINT or draft.asking is Asking.SURE].press()
        self._deaf_until = now + DEAF_MS if draft.asking is Asking.SURE else now
        # There is no cursor here for the banner to speak of.
        if draft.asking is Asking.CARD:
            self._sketch.focus = None

    def _note(self) -> str:
        view = self.view
        if view.special is not None:
            return rules_text(view.cards[view.special])
        # It stays for as long as cards can be tapped, so that none moves under a finger.
        how = _("Tap a card to play it or take it back.") if self._draft.asking is Asking.CARD else ""
        return peeked_note(view) or how

    def _buttons(self, go: str) -> tuple[Button, ...]:
        draft = self._draft
        if draft.asking in (Asking.USE, Asking.TARGET):
            return (Button(UNDO, _("Back")),)
        first, second = self._choosing.buttons()
        if draft.asking is Asking.SURE:
            return Button(UNDO, first.label, tone="good"), Button(go, second.label, tone="bad")
        main = Button(go, first.label, first.icon, TONES.get(first.color, "good"))
        return Button(UNDO if draft.plays else "", _("Undo")), Button(HINT, second.label), main

    def _answers(self) -> list[Tile]:
        draft = self._draft
        if draft.asking is Asking.TARGET:
            ways = {target_stop(self.view, way): way for way in draft.ways}
            return [self._target(stop, ways[stop], f"target:{n}") for n, stop in enumerate(self._choosing.stops())]
        if draft.asking is not Asking.USE:
            return []
        idle = draft.preview.idle.issuperset(way for way in draft.ways if way.use is not Use.BITE)
        texts = "", _useless() if idle else effects_text(self.view.cards[draft.ways[0].card])
        return [
            Tile(name="", label=button.label, art=button.icon, text=text, do=f"use:{number}")
            for number, (button, text) in enumerate(zip(self._choosing.buttons(), texts, strict=True))
        ]

    def _target(self, stop: Stop, way: Play, do: str) -> Tile:
        preview = self._draft.preview
        text = _useless() if way in preview.idle else ""
        if stop.spot is Spot.SEAT:
            rival, count = who_is(self._players[stop.number]), preview.hand_sizes[stop.number]
            held = ngettext("{count} card", "{count} cards", count).format(count=count)
            return Tile(name="", label=rival.name, art=rival.art, text=text or held, do=do)
        card = self.view.cards[stop.number]
        for monster in preview.monsters:
            if monster.card == stop.number:
                return _tile(card, monster.bite, text or (_("Attacking") if monster.awake else _("Asleep")), do)
        return _tile(card, _shown_bite(card), text, do)


def hand_tiles(view: View, draft: Draft | None = None) -> tuple[Tile, ...]:
    """With a draft, the cards that it can play or take back can be pressed."""
    plays = {play.card: play for play in draft.plays} if draft else {}
    picking = draft is not None and draft.asking is Asking.CARD
    tiles = []
    for number in view.hand:
        card, play = view.cards[number], plays.get(number)
        usable = draft and picking and (play or draft.preview.options.get(number))
        do = f"card:{number}" if usable else ""
        tiles.append(_tile(card, _shown_bite(card), _printed(card, play), do, play is not None))
    return tuple(tiles)


def peeked_note(view: View) -> str:
    names = ", ".join(view.cards[card].name for card in view.top)
    return _("Next in the deck: {cards}").format(cards=names) if names else ""


def peeked_tiles(view: View) -> tuple[Tile, ...]:
    """A name alone doesn't say whether a card will attack, or how hard."""
    tiles = []
    for card in (view.cards[number] for number in view.top):
        bite = card.bite if card.kind in (Kind.ZZZ, Kind.BITE) else None
        tiles.append(_tile(card, bite, f"{_(TYPES[card.kind])}\n{rules_text(card)}"))
    return tuple(tiles)


def _tile(card: Card, bite: int | None = None, text: str = "", do: str = "", chosen: bool = False) -> Tile:
    """A card's own picture is a file of the user's, and those are never served."""
    art = drawing_of(card.name, card.kind)
    return Tile(name=card.name, label=card.name, art=art, number=bite, text=text, do=do, chosen=chosen)


def _shown_bite(card: Card) -> int | None:
    return card.bite if card.kind is Kind.BUDDY else None


def _printed(card: Card, play: Play | None) -> str:
    """Its effects; once it is drafted, only what it is played for."""
    effects = effects_text(card)
    if play and play.use is Use.BITE:
        return _("Defend with {bite}").format(bite=card.bite)
    if not effects or card.kind is not Kind.BUDDY or (play and not card.both):
        return effects
    return (_("And: {effects}") if card.both else _("Or: {effects}")).format(effects=effects)


def _useless() -> str:
    return _("This would do nothing just now.")

"""A person's decision at the table: its buttons, its banner, and what a press on a card does."""

from collections.abc import Callable
from functools import partial

from gloobz.engine import theme
from gloobz.engine.input.events import Nav
from gloobz.engine.sound import Sound
from gloobz.engine.theme import Color
from gloobz.language import _, ngettext
from gloobz.session.party import short
from popmonsters.events import Play, Use
from popmonsters.state import Phase
from popmonsters.table.beats import LONGEST_CARD_IN_A_SENTENCE
from popmonsters.table.cursor import MAIN, Button
from popmonsters.table.draft import Asking, Draft
from popmonsters.table.faces import AMBER, BLUE, GREEN
from popmonsters.table.layout import Sketch, Spot, Stop
from popmonsters.table.tabletop import target_stop
from popmonsters.table.verbs import headline, icon_of, label_of
from popmonsters.view import View


class Choosing:
    def __init__(self, view: View, sketch: Sketch, sound: Sound, confirm: Callable[[], None]) -> None:
        self.draft = Draft(view)
        self._sketch = sketch
        self._sound = sound
        self._confirm = confirm
        # With nothing to fend off, the cursor starts where no card is wasted.
        usable = [card for card in self.draft.preview.options if card not in self.draft.useless]
        pressed = not self.draft.preview.survives or view.phase is Phase.ANSWER
        self._sketch.focus = Stop(Spot.SLOT, usable[0]) if usable and pressed else MAIN

    def buttons(self) -> list[Button]:
        draft = self.draft
        if draft.asking is Asking.USE:
            card = draft.view.cards[draft.ways[0].card]
            defend, effect = _("Defend with {bite}").format(bite=card.bite), headline(card)
            return [
                Button(defend, "ui/shield", GREEN, partial(self._use, bite=True)),
                Button(label_of(effect), icon_of(effect.verb), theme.PINK, partial(self._use, bite=False)),
            ]
        if draft.asking is Asking.SURE:
            return [
                Button(_("Think again"), "ui/hint", GREEN, self.back),
                Button(_("Lose the fight"), "ui/warning", theme.DANGER, self._confirm),
            ]
        if draft.asking is Asking.TARGET:
            return []
        return [self._main_button(), Button(_("Hint"), "ui/hint", theme.KEY, self._hint)]

    def stops(self) -> list[Stop]:
        """The only places for the cursor while a question is open."""
        if self.draft.asking is Asking.TARGET:
            return list(self._targets())
        return [] if self.draft.asking is Asking.CARD else [MAIN, Stop(Spot.BUTTON, 1)]

    def verb(self, stop: Stop) -> str:
        """What choosing a card or a seat would do, if anything."""
        if self.draft.asking is Asking.TARGET:
            return _("Choose")
        if stop.spot not in (Spot.CARD, Spot.SLOT) or stop.number not in self.draft.view.hand:
            return ""
        return _("Play card") if stop.number in self.draft.preview.options else _("Take back")

    def press(self, stop: Stop) -> None:
        draft, before = self.draft, len(self.draft.plays)
        if draft.asking is Asking.TARGET:
            self._lay(partial(draft.choose, self._targets()[stop]))
        elif draft.pick(stop.number):
            self._sound.play("unpick" if len(draft.plays) < before else "pick")
            self._focus(stop.number)
        else:
            self._sound.play("error")

    def back(self) -> None:
        warned, card = self.draft.asking is Asking.SURE, self.draft.undo()
        if warned or card is not None:
            self._sound.play("unpick")
            self._focus(self.draft.view.hand[0] if card is None else card)

    def refresh(self) -> None:
        """Show the draft, with the answer under the cursor tried out."""
        draft, sketch = self.draft, self._sketch
        tried = self._tried()
        plays = (*draft.plays, tried) if tried else draft.plays
        if plays != sketch.plays or not sketch.preview:
            sketch.plays, sketch.preview = plays, draft.view.preview(plays) if tried else draft.preview
        sketch.unplayable = draft.useless

    def banner(self) -> tuple[str, Color]:
        draft, focus = self.draft, self._sketch.focus
        preview, view = draft.preview, draft.view
        if (tried := self._tried()) in preview.idle or (draft.wasted and not tried):
            return _("Careful! That effect does nothing just now"), AMBER
        if draft.asking is Asking.USE:
            return _("Defend, or use its effect?"), theme.PINK
        if draft.asking is Asking.TARGET:
            card = short(view.cards[draft.ways[0].card].name, LONGEST_CARD_IN_A_SENTENCE)
            return _("Choose a target for {card}").format(card=card), theme.PINK
        if draft.asking is Asking.SURE:
            return _("Wait! You can still win this fight"), AMBER
        if draft.hinted and not (preview.survives or preview.looking):
            return _("Hint: nothing wins this fight"), theme.TEAL
        if draft.hinted:
            count = len(draft.plays)
            play = ngettext("Hint: play this card", "Hint: play these cards", count)
            return play if count else _("Hint: keep your cards"), theme.TEAL
        if focus and focus.spot is Spot.SLOT and focus.number in draft.useless:
            return _("That card would do nothing just now"), BLUE
        if preview.looking:
            return _("Peek first, and then play on"), theme.TEAL
        if preview.passing:
            return _("The attack will go to the next rival"), GREEN
        if not preview.survives:
            return _("You need {count} more defence").format(count=preview.attack - preview.defence), theme.DANGER
        if view.attacked:
            return _("Enough to survive!"), GREEN
        if view.phase is Phase.PLAY and preview.daring:
            return _("Next you reveal again, for a reward"), AMBER
        if view.phase is Phase.PLAY:
            return _("Safe! Play effects, or end the turn"), BLUE
        if preview.special is None:
            return _("That sees the Special off!"), GREEN
        if any(preview.options.values()):
            return _("Defeat the Special, or let it act"), theme.PINK
        return _("You can't stop this Special"), theme.PINK

    def _main_button(self) -> Button:
        view, preview = self.draft.view, self.draft.preview
        if preview.looking and view.phase is Phase.PLAY:
            look = _("Peek"), icon_of("peek"), theme.TEAL
        elif preview.passing:
            look = _("Pass it on"), icon_of("redirect"), GREEN
        elif view.attacked:
            look = _("Fight!"), "ui/shield", GREEN if preview.survives else theme.DANGER
        elif view.phase is Phase.PLAY and preview.daring:
            look = _("Take the dare"), icon_of("dare"), AMBER
        elif view.phase is Phase.PLAY:
            look = _("End turn"), "ui/tick", theme.TEAL
        elif preview.special is None:
            look = _("Defeat it"), "ui/tick", GREEN
        else:
            look = _("Let it act"), "ui/warning", theme.PINK
        return Button(*look, self._try_confirm, Nav.EXTRA)

    def _try_confirm(self) -> None:
        if self.draft.may_confirm():
            self._confirm()
        else:
            self._sound.play("error")
            self._sketch.focus = MAIN

    def _hint(self) -> None:
        self.draft.take_hint()
        self._sound.play("select")
        self._sketch.focus = MAIN

    def _use(self, bite: bool) -> None:
        self._lay(partial(self.draft.choose_use, bite))

    def _lay(self, answer: Callable[[], None]) -> None:
        card = self.draft.ways[0].card
        answer()
        self._sound.play("pick")
        self._focus(card)

    def _focus(self, card: int) -> None:
        self._sketch.focus = next(iter(self.stops()), Stop(Spot.SLOT, card))

    def _targets(self) -> dict[Stop, Play]:
        return {stop: way for way in self.draft.ways if (stop := target_stop(self.draft.view, way))}

    def _tried(self) -> Play | None:
        draft, focus = self.draft, self._sketch.focus
        if draft.asking is Asking.USE:
            return next(way for way in draft.ways if (way.use is Use.BITE) == (focus == MAIN))
        if draft.asking is Asking.TARGET:
            return self._targets().get(focus or MAIN, draft.ways[0])
        return None

"""Pop Monsters for a program: it reveals, drafts its plays one card at a time, and confirms."""

from collections.abc import Iterable

from gloobz.rules.dialogue import Dialogue, Hosted, Json
from gloobz.rules.errors import BadInput, quoted
from popmonsters.cards import Card
from popmonsters.effects import aim_of
from popmonsters.events import Aim, Confirm, Flip, Play, Use
from popmonsters.state import Phase
from popmonsters.view import View

REVEAL = {"do": "reveal"}
CONFIRM = {"do": "confirm"}


class MonstersDialogue(Dialogue):
    def __init__(self, host: Hosted, seats: tuple[int, ...]) -> None:
        super().__init__(host, seats)
        # The asked seat's draft, which no other seat sees.
        self._plays: tuple[Play, ...] = ()

    @property
    def asked(self) -> int | None:
        view: View = self.host.view(None)
        return view.active if view.active in self.seats and not view.winners else None

    def view(self, seat: int | None) -> Json:
        view: View = self.host.view(seat)
        plays = self._plays if seat == view.active else ()
        table = view.preview(plays) if plays else view
        drafted = [play.card for play in plays]

        def cards(ids: Iterable[int]) -> list[Json]:
            return [_card(number, view.cards[number]) for number in ids]

        return {
            "seat": seat,
            "active": view.active,
            "phase": view.phase.name.lower(),
            "standing": list(view.standing),
            "hand": cards([card for card in view.hand if card not in drafted]),
            "drafted": cards(drafted),
            "known": [cards(known) for known in view.known],
            "hand_sizes": list(table.hand_sizes),
            "deck_size": len(view.deck),
            "deck": cards(view.deck),
            "peeked": cards(view.top),
            "skipping": list(view.skipping),
            "reward": view.reward,
            "monsters": [
                _card(monster.card, view.cards[monster.card]) | {"bite": monster.bite, "awake": monster.awake}
                for monster in table.monsters
            ],
            "special": None if table.special is None else _card(table.special, view.cards[table.special]),
            "attack": table.attack,
            "defence": table.defence,
            "discard": cards(view.discard),
        }

    def legal(self) -> list[Json]:
        return [action for action, _play in self._offers()]

    def answer(self, action: object) -> None:
        seat = self.asked
        assert seat is not None
        found = [play for offer, play in self._offers() if isinstance(action, dict) and offer == action]
        if not found:
            raise BadInput(f"{quoted(action)} is not one of seat {seat}'s legal actions")
        if found[0]:
            self._plays += (found[0],)
        elif action == REVEAL:
            self.host.act(Flip(seat))
        else:
            plays, self._plays = self._plays, ()
            self.host.act(Confirm(seat, plays))

    def _offers(self) -> list[tuple[Json, Play | None]]:
        view: View = self.host.view(self.asked)
        if view.phase is Phase.FLIP:
            return [(dict(REVEAL), None)]
        plays = [play for ways in view.preview(self._plays).options.values() for play in ways]
        return [*((self._describe(view, play), play) for play in plays), (dict(CONFIRM), None)]

    def _describe(self, view: View, play: Play) -> Json:
        card, after = view.cards[play.card], view.preview((*self._plays, play))
        action = {
            "do": "play",
            "card": card.name,
            "id": play.card,
            "use": play.use.value,
            "verbs": [] if play.use is Use.BITE else [effect.verb for effect in card.effects],
            "attack": after.attack,
            "defence": after.defence,
        }
        if play.target is None:
            return action
        return action | {"rival" if aim_of(card) is Aim.RIVAL else "target": play.target}


def _card(number: int, card: Card) -> Json:
    verbs = [effect.verb for effect in card.effects]
    return {"id": number, "name": card.name, "kind": card.kind.value, "bite": card.bite, "verbs": verbs}

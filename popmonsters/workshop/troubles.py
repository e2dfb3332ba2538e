"""Why a draft can't be played yet. What the editor itself allows is told in the player's language."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from gloobz.language import _
from gloobz.rules.errors import BadInput
from gloobz.rules.reading import parse_toml, plain_word
from popmonsters.cards import MOST_CARDS, Entry, Type
from popmonsters.effects import VERBS
from popmonsters.game import SEAT_COUNTS
from popmonsters.pictures import is_there, naming_mistake
from popmonsters.sets import check_playable, count_types, parse_set
from popmonsters.workshop.choices import mistakes_in
from popmonsters.workshop.draft import Draft, printable


class Trouble(NamedTuple):
    text: str
    # The index of the card that it is about.
    card: int | None = None

    @property
    def with_place(self) -> str:
        if self.card is None:
            return self.text
        return _("Card {number}: {trouble}").format(number=self.card + 1, trouble=self.text)


def card_troubles(draft: Draft) -> dict[int, str]:
    """The first thing to mend on each card that has any, by index."""
    specials = {plain_word(entry.name) for entry in draft.entries if entry.type is Type.SPECIAL}
    first: dict[str, Entry] = {}
    found = {}
    for index, entry in enumerate(draft.entries):
        earlier = first.setdefault(plain_word(entry.name), entry)
        aims = [effect.card for effect in entry.effects if effect.verb in VERBS and VERBS[effect.verb].takes == "card"]
        if not entry.name.strip():
            found[index] = _("This card needs a name.")
        elif replace(entry, name=earlier.name, count=earlier.count) != earlier:
            found[index] = _("Another card has this name.")
        elif any(not aim or plain_word(aim) not in specials for aim in aims):
            found[index] = _("Its effect must name a Special of this set.")
        elif mistake := _own_mistake(entry):
            found[index] = mistake
        elif entry.image and (naming_mistake(entry.image) or not is_there(draft.path.parent / entry.image)):
            found[index] = _("Its picture is missing.")
    return found


def set_trouble(draft: Draft) -> Trouble | None:
    """The first thing that keeps two people from playing it."""
    counts, seats = count_types(draft.entries), SEAT_COUNTS[0]
    for index, text in card_troubles(draft).items():
        return Trouble(text, index)
    if counts.total() > MOST_CARDS:
        return Trouble(_("A set holds at most {count} cards, copies included.").format(count=MOST_CARDS))
    if not counts[Type.MONSTER] or counts[Type.BUDDY] < seats:
        return Trouble(_("To be played, a set needs a Monster, and a Buddy for each player."))
    try:
        check_playable(checked_entries(draft), seats)
    except BadInput as error:
        return Trouble(printable(str(error).removeprefix(f"{draft.path}: ").partition("\n")[0]))
    return None


def checked_entries(draft: Draft) -> tuple[Entry, ...]:
    """Its cards as the set reader gives them, or `BadInput`."""
    return parse_set(parse_toml(draft.text, draft.path), draft.path).card


@lru_cache(2 * MOST_CARDS)
def _own_mistake(entry: Entry) -> str:
    """What is wrong with a card whatever the others are."""
    named = {effect.card: Entry(effect.card, Type.SPECIAL) for effect in entry.effects if effect.card}
    lines = mistakes_in((replace(entry, name="_", count=1, image=""), *named.values()))
    return lines[0].partition(": ")[2] if lines else ""

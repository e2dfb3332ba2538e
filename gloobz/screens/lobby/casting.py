"""Who is which character. No two at a table are alike, and guests and bots are called by theirs."""

from dataclasses import replace
from itertools import count

from gloobz.rules.game import Setup
from gloobz.rules.seats import BOTS
from gloobz.session.characters import characters
from gloobz.session.party import Party, Person
from gloobz.ui.faces import character_of

# Kept for a bot for as long as people have others to take.
ROBOT = "bip"


def taken(party: Party, beside: Person | None) -> set[str]:
    """The characters of the other people at the table. A bot gives way."""
    return {character_of(player).id for player in party.players if player is not beside and not player.bot}


def cast(party: Party, person: Person, wished: str) -> None:
    """Give someone who is seated the character that they wish for, or failing that a free one."""
    usable = wished in characters() and wished not in taken(party, person)
    person.character = wished if usable else free_character(party, for_bot=person.bot)
    ousted = [other for other in party.players if other is not person and character_of(other).id == person.character]
    for other in ousted:
        other.character = free_character(party, for_bot=other.bot)
    # The plain name goes to whoever is at the table, and not to a guest who has left it.
    namesakes = [other for other in party.others if other.character == person.character]
    unnamed = [one for one in (person, *ousted, *namesakes) if one.guest or one.bot]
    for one in unnamed:
        one.name = ""
    for one in unnamed:
        one.name = _stage_name(party, one)


def part_doubles(party: Party) -> None:
    """Those who were seated by a command or a saved match may have come as the same character."""
    for seat, player in enumerate(party.players):
        if character_of(player) in map(character_of, party.players[:seat]):
            cast(party, player, "")


def free_character(party: Party, *, for_bot: bool = False) -> str:
    """One that nobody at the table has, and if possible nobody who might come back."""
    seated = {character_of(player).id for player in party.players}
    remembered = {person.character for person in party.others}
    free = [character for character in characters() if character not in seated]
    return min(free, key=lambda character: (character in remembered, (character == ROBOT) != for_bot))


def with_cast(setup: Setup) -> Setup:
    """Those whom a command seats come as the same characters each time, and are called by them."""
    free = [character for character in characters() if character != ROBOT]
    first_bot = next((seat for seat, kind in enumerate(setup.seats) if kind in BOTS), None)
    chosen = tuple(ROBOT if seat == first_bot else free[seat] for seat in range(len(setup.seats)))
    return replace(setup, characters=chosen, names=tuple(characters()[one].name for one in chosen))


def _stage_name(party: Party, person: Person) -> str:
    """A name says who someone is, so it is numbered if anyone else at the party has it."""
    name = character_of(person).name
    names = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(name for name in names if party.find(name) is None)

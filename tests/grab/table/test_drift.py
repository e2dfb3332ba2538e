import math
from itertools import combinations

from gloobz.grab.deck import standard_deck
from gloobz.grab.table.card_face import scatter
from gloobz.grab.table.twists import _drifted
from gloobz.rules.chance import Chance


def test_a_crowd_of_gloobz_that_change_places_never_piles_up():
    chance = Chance(1, "faces")
    for face in (scatter(card, chance) for card in standard_deck() if len(card.shows) > 2):
        narrowest = min(one.diameter for one in face)
        for age in range(0, 2000, 50):
            places = _drifted(face, age, calm=False)
            assert min(math.dist(one, other) for one, other in combinations(places, 2)) > narrowest / 3

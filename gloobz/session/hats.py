"""The hats that the journey's stars earn."""

from typing import NamedTuple

from gloobz.language import N_

# Where a profile's progress keeps the one that is worn.
SLOT = "hat"


class Hat(NamedTuple):
    """The id is stored, and names the drawing `hats/ID`. The title is untranslated."""

    id: str
    title: str
    stars: int


HATS = (
    Hat("party", N_("Party hat"), 3),
    Hat("propeller", N_("Propeller cap"), 10),
    Hat("straw", N_("Straw hat"), 20),
    Hat("toadstool", N_("Toadstool"), 32),
    Hat("pirate", N_("Pirate hat"), 45),
    Hat("bobble", N_("Bobble hat"), 60),
    Hat("viking", N_("Viking helmet"), 75),
    Hat("wizard", N_("Wizard's hat"), 90),
    Hat("top", N_("Top hat"), 110),
    Hat("halo", N_("Halo of stars"), 130),
)

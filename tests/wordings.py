"""Messages that no tour meets, so that the layout test can try them where they would be shown."""

import re
from functools import cache

from gloobz.language import _, ngettext
from tools.translate import source_messages

# Roomy values for the placeholders.
VALUES = {
    "name": "Maximiliana…",
    "card": "Liquorice Lasher",
    "cards": "Liquorice Lasher",
    "game": "Pop Monsters",
    "key": "kp_multiply",
    "factor": "1.25",
    **dict.fromkeys(("score", "best", "gap", "target"), "104"),
    **dict.fromkeys(("attack", "defence", "bite"), "24"),
}

# A message that a tour shows, and those that may stand in its place. Each is named by its start, or its file.
STAND_INS = {
    "Not the most": ("gloobz/grab/table/check.py",),
    "Fastest grab": (
        "Never gave",
        "Best comeback",
        "Giant slayer",
        "Close shave",
        "Trickster",
    ),
    "{right} of {grabs} right": ("Made up", "Beat an attack", "Won {count} close", "Played {count}"),
    "We have a winner!": ("It's a tie!",),
    "Grab the ones that glow.": (
        *("Which shape is", "Look for all", "There is a tie", "Somebody special", "A magnifying glass!"),
        *("Count them.", "Megagloobz was", "Take your time.", "This run becomes"),
    ),
    "Time left": ("No ghost yet", "No hurry"),
    "Wrong grab$": ("Not all grabbed", "Too slow", "Paused, so", "A guess", "Right, with"),
    "Your first score.": ("An extra try", "Look first", "Level with", "{gap} short"),
    "{count} more for bronze": ("{count} more for", "Every medal won"),
    "Play a few more rounds": ("gloobz/grab/practice.py",),
    "Each figurine has its own": ("Megagloobz was", "That's it!", "Well done!"),
    "A race that was cut": (
        "Your match is as",
        "Every finished",
        "This match could not be",
        "This try counts",
        "See how it went",
    ),
    "Type it, or pick": ("Choose here to",),
    "Your wins and records": ("Someone here already", "A name needs"),
    "Normal$": ("As the system", "{factor} ×"),
    "Sunset Beach": ("Playroom", "Star Deck", "Evening Picnic", "Frozen Lake", "Haunted Parlour"),
    "One duel": ("Best of three", "Open$"),
    "All seven": ("Shapes only", "Colours only", "Always", "More or Less"),
    "The recording is cut": ("The win is shared", "This match is unfinished"),
    "Press up on the D-pad": ("Press down", "Press the bottom", "Press the button on", "Press Start"),
    "You only do this once": ("If there is none, press",),
    "That one is taken": ("That isn't a stick",),
    "Esc, F3, F9 and F11 can't": ("Esc, F3, F9 and F11 are",),
    "A fair match": (
        "Gentle,",
        "Sharp,",
        "Does anything",
        "Plays at",
        "Plays like",
        "Unlock it to",
        "Wait for your turn",
    ),
    "Unfinished": ("Shared win",),
    "Won {defence}": ("Won {defence}", "Lost {defence}"),
    "The last player standing.": ("The deck is empty",),
    "Takes the pad from": ("Borrows the phone", "Plays on their own", "Needs a pad", "Takes pad", "Keeps the same"),
    "Everyone plays equally": ("The tables are small",),
    "Table topper": ("Took on {count}", "Beat the champion", "Ended {count}", "Came second", "Never came last"),
    "After that": ("For fun, not", "In the final, so"),
    "Woken up": ("Put back to sleep", "Nothing has happened", "No effect"),
}
BANNERS = (
    *("assets/sound/sounds.toml", "First to {target} wins", "{name} calls", "Out of lives", "That's all for"),
    *("Now race for", "Welcome to", "You are ready", "Too many wrong grabs", "The table calls", "Pausing at"),
)
MONSTER_BANNERS = ("popmonsters/table/beats.py", "popmonsters/table/choosing.py", "popmonsters/effects.py")
NOTICES = (
    *(f"gloobz/storage/{name}.py" for name in ("changes", "database", "home", "recorder", "recordings", "settings")),
    *("gloobz/engine/loop.py", "gloobz/engine/input/roles.py"),
    *(
        "gloobz/session/party_file.py",
        "gloobz/storage/progress.py",
        "gloobz/ui/bindings.py",
        "The table {name}",
        "The cards in",
    ),
    *("gloobz/session/night/file.py", "gloobz/screens/night/guest_list.py"),
    *("In a race, each", "The result couldn't", "Keyboards 1 to 3"),
)
PLACEHOLDER = re.compile(r"\{(\w+)\}")


@cache
def messages():
    return [message for message in source_messages() if message.id]


def forms(name):
    """In the current language, every form of the messages so named. A final $ marks a whole message."""
    found = []
    for message in messages():
        first = message.id[0] if message.pluralizable else message.id
        if f"{first}$".startswith(name) or name in dict(message.locations):
            found += [ngettext(*message.id, n) for n in (1, 2)] if message.pluralizable else [_(first)]
    assert found, f"no message is named {name!r}"
    return found


def filled(names):
    return [PLACEHOLDER.sub(lambda found: VALUES.get(found[1], "4"), form) for name in names for form in forms(name)]


def pattern(form):
    """What the message looks like with any values in it."""
    return re.compile(".+".join(map(re.escape, PLACEHOLDER.split(form)[::2])))

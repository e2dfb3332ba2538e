"""Which of its lines the announcer picks."""

from gloobz.engine.sound import LINES
from gloobz.grab.table.story import Topic
from gloobz.rules.chance import Chance, new_seed

# The plain name of the thing comes first, so that a newcomer learns what it is.
NAMED_FIRST = (Topic.MATCH_POINT, Topic.PHOTO)


class Announcer:
    """A topic's lines are named after it. It goes through them all before it says one again."""

    def __init__(self) -> None:
        chance = Chance(new_seed(), "announcer")
        self._lines: dict[Topic, list[str]] = {}
        for topic in Topic:
            lines = [line for line in LINES if line.rstrip("-0123456789") == topic]
            first = 0 if topic in NAMED_FIRST else lines.index(chance.pick(lines))
            self._lines[topic] = lines[first:] + lines[:first]

    def line(self, topic: Topic) -> str:
        lines = self._lines[topic]
        lines.append(lines.pop(0))
        return lines[-1]

"""What the workshop's screens share: they take what is dropped on the window."""

from pathlib import Path

from gloobz.engine.input.events import Dropped, InputEvent
from gloobz.language import _
from gloobz.ui.screen import Screen
from popmonsters.workshop.archive import may_be_a_set


class WorkshopScreen(Screen):
    def enter(self) -> None:
        # A form may lie beneath.
        self.app.input.set_typing(False)

    def handle(self, event: InputEvent) -> None:
        if not isinstance(event, Dropped):
            super().handle(event)
        elif may_be_a_set(event.path):
            self.take_set(event.path)
        else:
            self.take_picture(event.path)

    def take_set(self, path: Path) -> None:
        """Screens close one by one, each saving its work, until the shelf gets it."""
        scenes = self.app.scenes
        self.back()
        if scenes.top and scenes.top is not self:
            scenes.top.handle(Dropped(path))

    def take_picture(self, path: Path) -> None:
        self.app.refuse(_("To give a card a picture, open its set first."))

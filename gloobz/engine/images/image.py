"""What every kind of picture can do."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from pathlib import Path

import pygame

Size = tuple[int, int]
Crop = tuple[float, float, float, float]


@dataclass(frozen=True, eq=False)
class Image(ABC):
    """A file that was read and checked, so that drawing it needs no disk."""

    path: Path
    width: float
    height: float
    data: bytes = field(repr=False)

    @abstractmethod
    def stretched(self, size: Size) -> pygame.Surface:
        """The whole picture at exactly this size, with an alpha channel."""

    def fitted(self, size: Size) -> pygame.Surface:
        """The whole picture in its own proportions, as large as fits in `size`."""
        return self.stretched(self.size_within(size))

    def size_within(self, size: Size) -> Size:
        scale = min(size[0] / self.width, size[1] / self.height)
        return max(1, round(self.width * scale)), max(1, round(self.height * scale))


def with_alpha(image: pygame.Surface) -> pygame.Surface:
    """Like `convert_alpha`, which needs a display."""
    converted = pygame.Surface(image.get_size(), pygame.SRCALPHA, 32)
    converted.blit(image, (0, 0))
    return converted

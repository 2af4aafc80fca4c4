"""Packs the patches of a model into one small texture."""

from collections.abc import Iterable
from io import BytesIO
from itertools import product

from PIL import Image

from sculpt.shapes import Patch

SIZES = ((32, 32), (64, 32), (64, 64), (128, 64))

# Each patch repeats its edge this far outwards, so that no neighbour bleeds into it.
MARGIN = 1


def packed(patches: Iterable[Patch], width: int, height: int) -> dict[Patch, tuple[int, int]] | None:
    """The top left of each patch, put as high as it goes, or None if they do not all fit."""
    filled = [0] * width
    places = {}
    for patch in patches:
        across, down = len(patch[0]) + 2 * MARGIN, len(patch) + 2 * MARGIN
        y, x = min((max(filled[x : x + across]), x) for x in range(width - across + 1))
        filled[x : x + across] = [y + down] * across
        places[patch] = (x + MARGIN, y + MARGIN)
    return places if max(filled) <= height else None


class Atlas:
    def __init__(self, patches: Iterable[Patch]) -> None:
        distinct = sorted(dict.fromkeys(patches), key=lambda patch: (-len(patch), -len(patch[0])))
        for size in SIZES:
            if places := packed(distinct, *size):
                self._size, self._places = size, places
                return
        raise ValueError("The model has too much surface for the largest texture")

    def uv(self, patch: Patch, at: tuple[float, float]) -> tuple[float, float]:
        left, top = self._places[patch]
        return ((left + at[0]) / self._size[0], (top + at[1]) / self._size[1])

    def png(self) -> bytes:
        """Unused pixels take a colour of the model, so that it does not darken when scaled down."""
        image = Image.new("RGB", self._size, next(iter(self._places))[0][0][:3])
        for patch, (left, top) in self._places.items():
            width, height = len(patch[0]), len(patch)
            for x, y in product(range(-MARGIN, width + MARGIN), range(-MARGIN, height + MARGIN)):
                image.putpixel((left + x, top + y), patch[min(max(y, 0), height - 1)][min(max(x, 0), width - 1)][:3])
        file = BytesIO()
        image.save(file, "PNG", optimize=True)
        return file.getvalue()

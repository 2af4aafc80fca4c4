"""The dark edge that sets an item off from whatever lies behind it."""

from canvas import TILE, Canvas, centred, painted
from palette import OUTLINE, Colour, Ramp
from patterns import NEIGHBOURS


def outlined(canvas: Canvas) -> Canvas:
    """Surround the drawing with an outline tinged by the colour it touches. The edges do not wrap."""

    def colour_at(x: int, y: int) -> Colour:
        around = (canvas[x + dx, y + dy] for dx, dy in NEIGHBOURS if 0 <= x + dx < TILE and 0 <= y + dy < TILE)
        touched = [colour for colour in around if colour[3]]
        if canvas[x, y][3] or not touched:
            return canvas[x, y]
        red, green, blue, alpha = ((5 * dark + tinge) // 6 for dark, tinge in zip(OUTLINE, min(touched, key=sum)))
        return (red, green, blue, alpha)

    return painted(colour_at)


def item(art: str, main: Ramp, accent: Ramp = ()) -> Canvas:
    """Art of at most 14 pixels each way, centred and outlined."""
    return outlined(centred(art, main, accent))

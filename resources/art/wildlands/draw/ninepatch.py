"""Builds the art of a nine-patch. Art is rows of symbols split by whitespace, in which '.' is clear."""


def stretched(art: str, width: int, height: int) -> str:
    """The art at a larger size, with its middle column and its middle row repeated."""
    rows = art.split()
    centre, middle = len(rows[0]) // 2, len(rows) // 2
    rows = [row[:centre] + row[centre] * (width - len(row)) + row[centre:] for row in rows]
    return " ".join(rows[:middle] + [rows[middle]] * (height - len(rows)) + rows[middle:])


def overlaid(art: str, motif: str, left: int, top: int) -> str:
    """The art under a motif. A negative place counts from the far edge."""
    rows = [list(row) for row in art.split()]
    for y, row in enumerate(motif.split(), top):
        for x, symbol in enumerate(row, left):
            if symbol != ".":
                rows[y][x] = symbol
    return " ".join(map("".join, rows))


def cornered(art: str, motif: str, side: int = 0, top: int = 0, bottom: int = 0) -> str:
    """The art with a motif at these distances from each corner. It is not mirrored, so its light stays right."""
    rows = motif.split()
    for x in (side, -side - len(rows[0])):
        for y in (top, -bottom - len(rows)):
            art = overlaid(art, motif, x, y)
    return art


def textured(art: str, surface: str, pattern: str, left: int = 0, top: int = 0) -> str:
    """The art with a pattern repeated over one of its symbols, starting from a place."""
    tile = pattern.split()

    def at(x: int, y: int) -> str:
        return tile[(y - top) % len(tile)][(x - left) % len(tile[0])].replace(".", surface)

    rows = enumerate(art.split())
    return " ".join("".join(at(x, y) if mark == surface else mark for x, mark in enumerate(row)) for y, row in rows)


def edged(art: str, trim: str, border: int) -> str:
    """The art with a trim repeated along each side, between the corners. The light falls on it from the top left."""
    rows, strip = art.split(), trim.split()
    upright = " ".join(map("".join, zip(*strip)))
    for x in range(border, len(rows[0]) - border, len(strip[0])):
        art = overlaid(overlaid(art, trim, x, 0), trim, x, -len(strip))
    for y in range(border, len(rows) - border, len(strip[0])):
        art = overlaid(overlaid(art, upright, 0, y), upright, -len(strip), y)
    return art


def sunk(art: str) -> str:
    """A button that is held down: a pixel lower, without the row above its bottom outline."""
    rows = art.split()
    return " ".join(["." * len(rows[0]), *rows[:-2], rows[-1]])

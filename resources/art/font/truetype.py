"""Writes glyphs made of pixels as a TrueType font, with outlines exactly on the grid."""

import struct
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise

from font.glyphs import MISSING, Glyph, Pixel

# The font's units in a pixel. The other measures are in pixels.
UNIT = 128
EM, ASCENT, DESCENT, CAP_HEIGHT, X_HEIGHT = 8, 8, 2, 6, 5
LETTER_GAP = 1

Contour = list[Pixel]


def contours(pixels: frozenset[Pixel]) -> list[Contour]:
    """The corners of each outline, with the ink on its right. Pixels that touch only at a corner stay apart."""
    edges = set[tuple[Pixel, Pixel]]()
    for x, y in pixels:
        starts = ((x, y), (x, y + 1), (x + 1, y + 1), (x + 1, y))
        for start, (dx, dy) in zip(starts, ((0, 1), (1, 0), (0, -1), (-1, 0))):
            if (x - dy, y + dx) not in pixels:
                edges.add((start, (dx, dy)))
    found = []
    while edges:
        edge = min(edges)
        corners, unvisited = [], set(edges)
        while edge in unvisited:
            unvisited.remove(edge)
            (x, y), (dx, dy) = edge
            end = (x + dx, y + dy)
            edge = next((end, step) for step in ((dy, -dx), (dx, dy), (-dy, dx)) if (end, step) in edges)
            if edge[1] != (dx, dy):
                corners.append(end)
        found.append(corners)
        edges = unvisited
    return found


def words(*values: int) -> bytes:
    """16-bit numbers, signed or not."""
    return b"".join(struct.pack(">H", value & 0xFFFF) for value in values)


def units(*pixels: int) -> bytes:
    return words(*(UNIT * count for count in pixels))


def padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)


def checksum(data: bytes) -> int:
    return sum(int(value) for (value,) in struct.iter_unpack(">I", padded(data))) & 0xFFFFFFFF


def search_header(count: int, size: int) -> bytes:
    """The searchRange, entrySelector and rangeShift of a sorted array."""
    power = count.bit_length() - 1
    return words(size << power, power, size * count - (size << power))


def bounds(pixels: frozenset[Pixel]) -> tuple[int, int, int, int]:
    if not pixels:
        return 0, 0, 0, 0
    xs, ys = zip(*pixels)
    return min(xs), min(ys), max(xs) + 1, max(ys) + 1


def outline(glyph: Glyph) -> bytes:
    """An entry of the glyf table: no instructions, and every point on the curve."""
    loops = contours(glyph.pixels)
    if not loops:
        return b""
    steps = list(pairwise([(0, 0), *(point for loop in loops for point in loop)]))
    ends = (end - 1 for end in accumulate(map(len, loops)))
    header = words(len(loops)) + units(*bounds(glyph.pixels)) + words(*ends, 0)
    coordinates = units(*(end[axis] - start[axis] for axis in (0, 1) for start, end in steps))
    return padded(header + b"\1" * len(steps) + coordinates)


def cmap(codes: Sequence[int]) -> bytes:
    """Format 4, with a segment for each character. Their glyphs are numbered from 1."""
    segments = [*codes, 0xFFFF]
    deltas = [*(index - code for index, code in enumerate(codes, 1)), 1]
    body = words(2 * len(segments)) + search_header(len(segments), 2)
    body += words(*segments, 0, *segments, *deltas) + bytes(2 * len(segments))
    return struct.pack(">HHHHIHHI", 0, 2, 0, 3, 20, 3, 1, 20) + words(4, 6 + len(body), 0) + body


def names(family: str) -> bytes:
    texts = [text.encode("utf-16-be") for text in (family, "Regular", family, family, "Version 1.0", family)]
    offsets = accumulate(map(len, texts), initial=0)
    records = (words(3, 1, 0x409, index, len(text), at) for index, (text, at) in enumerate(zip(texts, offsets), 1))
    return words(0, len(texts), 6 + 12 * len(texts)) + b"".join(records) + b"".join(texts)


def os2(codes: Sequence[int], mean_advance: int) -> bytes:
    """Version 4, for a regular face of Latin-1 that may be embedded freely."""
    table = words(4, mean_advance, 400, 5, 0)
    table += units(4, 4, 0, 1, 4, 4, 0, 3, 1, 3)  # Subscripts, superscripts and the strikeout.
    table += bytes(12) + struct.pack(">4I", 0b11, 0, 0, 0) + b"NONE" + words(0xC0, codes[0], codes[-1])
    table += units(ASCENT, -DESCENT, 0, ASCENT, DESCENT) + struct.pack(">2I", 1, 0)
    return table + units(X_HEIGHT, CAP_HEIGHT) + words(0, ord(" "), 1)


def tables(family: str, glyphs: Mapping[str, Glyph]) -> dict[bytes, bytes]:
    codes = sorted(map(ord, glyphs))
    ordered = [MISSING, *(glyphs[chr(code)] for code in codes)]
    outlines = [outline(glyph) for glyph in ordered]
    loops = [contours(glyph.pixels) for glyph in ordered]
    most_points, most_loops = max(sum(map(len, each)) for each in loops), max(map(len, loops))
    advances = [glyph.width + LETTER_GAP for glyph in ordered]
    box = bounds(frozenset(pixel for glyph in ordered for pixel in glyph.pixels))
    # The dates are left at zero, so that the file is the same each time.
    head = struct.pack(">4I2H2Q", 0x10000, 0x10000, 0, 0x5F0F3CF5, 0b1011, EM * UNIT, 0, 0)
    extents = units(ASCENT, -DESCENT, 0, max(advances), box[0], LETTER_GAP, box[2])
    return {
        b"OS/2": os2(codes, UNIT * sum(advances) // len(advances)),
        b"cmap": cmap(codes),
        b"glyf": b"".join(outlines),
        b"head": head + units(*box) + words(0, EM, 2, 0, 0),
        b"hhea": words(1, 0) + extents + words(1) + bytes(14) + words(len(ordered)),
        b"hmtx": b"".join(units(advance, bounds(glyph.pixels)[0]) for advance, glyph in zip(advances, ordered)),
        b"loca": words(*(offset // 2 for offset in accumulate(map(len, outlines), initial=0))),
        b"maxp": words(1, 0, len(ordered), most_points, most_loops, 0, 0, 2) + bytes(16),
        b"name": names(family),
        b"post": words(3, 0, 0, 0) + units(-1, 1) + bytes(20),
    }


def truetype(family: str, glyphs: Mapping[str, Glyph]) -> bytes:
    parts = tables(family, glyphs)
    directory = words(1, 0, len(parts)) + search_header(len(parts), 16)
    offsets = dict(zip(parts, accumulate((len(padded(data)) for data in parts.values()), initial=12 + 16 * len(parts))))
    for tag, data in parts.items():
        directory += struct.pack(">4s3I", tag, checksum(data), offsets[tag], len(data))
    file = bytearray(directory + b"".join(map(padded, parts.values())))
    struct.pack_into(">I", file, offsets[b"head"] + 8, (0xB1B0AFBA - checksum(bytes(file))) & 0xFFFFFFFF)
    return bytes(file)

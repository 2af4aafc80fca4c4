"""Draw the textures of the starter course. Standard library only; run as `python3 paint.py` from any directory."""

import math
import struct
import zlib
from pathlib import Path

SIZE = 16

# RRGGBB shades, darkest first. In the art, digits pick from a main ramp and letters from an accent; '.' is clear.
SANDSTONE = "b38f68 cfb07f dfc48d e7d09b eedbab f7eac4"
TERRACOTTA = "86423f a04f41 b5604a c27050 d48a60"
MORTAR = "bf9a7c d6b48e"
GRASS = "3f7a3d 56973f 62a442 6eaf46 88c353"
SOIL = "694738 7d563e 8a6144 966c4a a67c55"
COAL = "2b1e2b 40272f 5a3536 77483f"
FLAME = "8f2a2c cf4428 f07c2c ffb845 ffe89a"
GOLD = "b87d2c dfa02c f0b838 fad048"
CREAM = "dfc9a0 f0e0b8 faefd0 fffbea"
TEAL = "163a4e 1b8092 1fadb0 3fdccb 93f7df f0fff8"
WOOD = "3d2630 96622c d2a869 fad048 fff6b0"
CLOTH = "a52838 d93a37 f4694a fff0d8"

# Each word is a row of pixels, from the top down.
TILE = """
    4555555455555542 5444443333444431 5443333333333321 5433333333443321
    5433223333333321 5333333333333331 5333333443333321 4333334333333321
    5433333333322321 5433333333333321 5334433333333331 5333333333333321
    5333333223333221 4333333333332221 4322232222222211 2111111111111110
"""
WALL = """
    4443443b3444333b 3333332b3333222b 3222211a2222111a aabbbaaaabbaaaba
    433b3433332b4444 332b2222221b3333 211a1211110a3222 aaaabbaaabaaabba
    3433332b4443443b 2222221b3333332b 2111110a2232211a abbaaabaaabbbaaa
    333b4443443b3443 222b3323332b3332 111a2222111a2221 baaaaabbaaaabbaa
"""
TURF = """
    2233222222242222 2333324222432233 2233224242132223 4222223232222222
    3222222112233224 1224222222333324 2243222332233221 2231223333222222
    3222222332242422 3322422222232323 2222432222221222 2222132233222222
    2332222333322422 3333222233224322 2332242222223122 2222231222222222
"""
CLODS = """
    2233222211222222 2333324322122332 2222221122223333 1122222222222332
    2122332224322222 2223333233122211 4322332221022222 1122222222223322
    2222112222233332 2322212432223322 3332222112222222 2322222222112243
    2224322332212221 2233123333222222 2221022222243222 2222222222211222
"""
FRINGE = """
    3443334433343343 2332233322333232 2222122221222221 1211012210122110
    01a0a0110a011a0a a0babaa0aba0abab .a.....a...a....
"""
COAL_CENTRES = ((2, 2), (8.5, 0.5), (13, 4.5), (6.5, 6.5), (1, 9), (11.5, 11), (5, 12.5), (14.5, 14.5))
GOLD_SQUARE = "33333332 32222221 32332221 32322221 32222221 32222221 32222211 21111110"
GEM = """
    ................ ....00000000.... ...0545444230... ..055354442320..
    .05543444432220. 0445555555443320 0332344443122110 0233244443121110
    .02323444312110. ..023244312110.. ...0223431110... ....02343110....
    .....024310..... ......0320...... .......00....... ................
"""
FLAG = """
    ...00........... ..0430.......... ..033000........ ...020dc000.....
    ...020dcccc000.. ...020dbbbcccc0. ...020dbbbbbbba0 ...020dbbbbaa00.
    ...020dbaaa00... ...020da000..... ...01000........ ...020..........
    ...020.......... ...020.......... ..02210......... ..01110.........
"""


def layer(art: str, main: str, accent: str = "") -> list[str]:
    """The colours of art whose rows are split by whitespace, row by row, with "" for a clear pixel."""
    shades = {".": "", **dict(zip("0123456789", main.split())), **dict(zip("abcdef", accent.split()))}
    if any(len(row) != SIZE for row in art.split()):
        raise ValueError(f"each row must be {SIZE} pixels wide: {art}")
    return [shades[symbol] for symbol in "".join(art.split())]


def over(top: list[str], ground: list[str]) -> list[str]:
    """Lay top, which may have fewer rows, over the ground."""
    return [above or below for above, below in zip(top, ground)] + ground[len(top) :]


def ember(x: int, y: int) -> str:
    """Each pixel belongs to the nearest coal, lit from the top left; fire shows where two or three coals meet."""
    half = SIZE / 2
    offsets = [((x - cx + half) % SIZE - half, (y - cy + half) % SIZE - half) for cx, cy in COAL_CENTRES]
    near, second, third = sorted(math.hypot(*offset) for offset in offsets)[:3]
    if second - near < 0.85:
        return "edcb"[sum(third - near > step for step in (0.7, 1.5, 3.0))]
    if second - near < 1.5:
        return "a"
    shadow = sum(min(offsets, key=lambda offset: math.hypot(*offset)))
    return "3210"[sum(shadow > step for step in (-1.5, 0, 1.5))]


def embers() -> str:
    return " ".join("".join(ember(x, y) for x in range(SIZE)) for y in range(SIZE))


def chequer() -> str:
    gold = GOLD_SQUARE.split()
    cream = GOLD_SQUARE.translate(str.maketrans("0123", "abcd")).split()
    return " ".join(left + right for left, right in zip(gold + cream, cream + gold))


def chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png(pixels: list[str]) -> bytes:
    """An RGBA image. Clear pixels take the outline's colour, the first visible one, so filtering leaves no halo."""
    outline = next(filter(None, pixels))
    rgba = [bytes.fromhex(f"{pixel}ff" if pixel else f"{outline}00") for pixel in pixels]
    rows = b"".join(b"\0" + b"".join(rgba[start : start + SIZE]) for start in range(0, len(rgba), SIZE))
    header = struct.pack(">IIBBBBB", SIZE, len(rgba) // SIZE, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def main() -> None:
    textures = {
        "tile": layer(TILE, SANDSTONE),
        "wall": layer(WALL, TERRACOTTA, MORTAR),
        "turf_top": layer(TURF, GRASS),
        "turf_side": over(layer(FRINGE, GRASS, SOIL), layer(CLODS, SOIL)),
        "soil": layer(CLODS, SOIL),
        "embers": layer(embers(), COAL, FLAME),
        "goal": layer(chequer(), GOLD, CREAM),
        "gem": layer(GEM, TEAL),
        "flag": layer(FLAG, WOOD, CLOTH),
    }
    folder = Path(__file__).resolve().parents[2] / "games/blank/assets/textures"
    folder.mkdir(exist_ok=True)
    for name, pixels in textures.items():
        (folder / f"{name}.png").write_bytes(png(pixels))


if __name__ == "__main__":
    main()

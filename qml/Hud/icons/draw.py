"""Write the HUD's health, food and air icons beside this file. Needs Pillow; run as `python3 -B draw.py`."""

from pathlib import Path

from PIL import Image

Colour = tuple[int, int, int, int]

SIZE = 11
GAP = "."
OUTLINE = "#"
EMPTY: Colour = (44, 34, 52, 150)
COLOURS: dict[str, Colour] = {
    GAP: (0, 0, 0, 0),
    OUTLINE: (36, 22, 34, 255),
    "d": (168, 36, 62, 255),
    "r": (230, 58, 66, 255),
    "l": (252, 112, 96, 255),
    "w": (255, 226, 210, 255),
    "b": (154, 84, 44, 255),
    "o": (208, 132, 54, 255),
    "g": (238, 174, 78, 255),
    "c": (255, 232, 172, 255),
    "n": (48, 116, 186, 255),
    "a": (86, 170, 226, 255),
    "s": (166, 220, 246, 255),
    "h": (246, 253, 255, 255),
    "f": (166, 220, 246, 56),
}

HEART = """
    ..##...##..
    .#ll#.#lr#.
    #lwwl#lrrr#
    #lwlrrrrrd#
    #rlrrrrrrd#
    #rrrrrrrrd#
    .#rrrrrrd#.
    ..#rrrrd#..
    ...#rdd#...
    ....#d#....
    .....#.....
"""
LOAF = """
    ...........
    ...#####...
    .##ggggg##.
    #ggcggcggo#
    #gcogcogco#
    #gcogcogco#
    #ooooooooo#
    #oooooooob#
    #bbbbbbbbb#
    .#########.
    ...........
"""
BUBBLE = """
    ...#####...
    ..#sssaa#..
    .#shhaaaa#.
    #shhaaaaan#
    #shaaaaaan#
    #saaaaaaan#
    #aaaaaaasn#
    #aaaaaaasn#
    .#aaaassn#.
    ..#nnnnn#..
    ...#####...
"""
BURST = """
    ..###...#..
    .#hhs#.#h#.
    #hss#...#..
    #hs#.....#.
    #s#..#..#s#
    .#..#h#.#a#
    .....#.#aa#
    .#....#asn#
    #s#.##asnn#
    .#.#aannn#.
    ....#####..
"""
RING = """
    ...fffff...
    ..f.....f..
    .f.......f.
    f.........f
    f.........f
    f.........f
    f.........f
    f.........f
    .f.......f.
    ..f.....f..
    ...fffff...
"""


def icon(art: str, filled: range) -> Image.Image:
    """The art with only the given columns in colour, and the rest a silhouette within the outline."""
    image = Image.new("RGBA", (SIZE, SIZE))
    for y, row in enumerate(art.split()):
        for x, symbol in enumerate(row):
            image.putpixel((x, y), COLOURS[symbol] if x in filled or symbol in (GAP, OUTLINE) else EMPTY)
    return image


def main() -> None:
    folder = Path(__file__).resolve().parent
    for name, art, half in (("heart", HEART, range(SIZE // 2 + 1)), ("food", LOAF, range(SIZE // 2, SIZE))):
        for state, filled in (("full", range(SIZE)), ("half", half), ("empty", range(0))):
            icon(art, filled).save(folder / f"{name}_{state}.png", optimize=True)
    for state, art in (("full", BUBBLE), ("half", BURST), ("empty", RING)):
        icon(art, range(SIZE)).save(folder / f"air_{state}.png", optimize=True)


if __name__ == "__main__":
    main()

"""Draw the textures that Counterweight adds to the template's. It needs Pillow, and runs from any directory."""

from pathlib import Path

from PIL import Image, ImageDraw

# Shades, darkest first.
Ramp = list[str]
WOOD = "#5c3a26 #96622c #b8823e #d2a055 #e8c27a".split()
IRON = "#2c2a3a #474a60 #626880 #8590a6 #b9c4d2".split()
STONE = "#6f6679 #8f8794 #aaa3a6 #c4bdb4 #ddd6c6".split()
TEAL = "#163a4e #1b8092 #1fadb0 #3fdccb #c4fff0".split()
LEAF = "#27553a #33693c #3f7f3f #56973f #7bb85a".split()
FLAME = "#8f4a2c #f09a3c #ffc45e #ffe08a #fff6d0".split()


def bevel(image: Image.Image, box: tuple[int, int, int, int], ramp: Ramp, level: int = 2) -> None:
    """A slab that is lit from the top left."""
    left, top, right, bottom = box
    pen = ImageDraw.Draw(image)
    pen.rectangle(box, ramp[level])
    pen.line([(left, bottom), (left, top), (right, top)], ramp[level + 1])
    pen.line([(left, bottom), (right, bottom), (right, top)], ramp[level - 1])


def slab(ramp: Ramp, level: int = 2, size: int = 16) -> Image.Image:
    image = Image.new("RGBA", (size, size))
    bevel(image, (0, 0, size - 1, size - 1), ramp, level)
    return image


def rivets(image: Image.Image, colour: str, inset: int) -> Image.Image:
    ImageDraw.Draw(image).point([(x, y) for x in (inset, 15 - inset) for y in (inset, 15 - inset)], colour)
    return image


def crate() -> Image.Image:
    image = slab(WOOD, 3)
    pen = ImageDraw.Draw(image)
    pen.rectangle((2, 2, 13, 13), WOOD[2], WOOD[0])
    for x in (5, 8, 11):
        pen.line([(x, 3), (x, 12)], WOOD[1])
    for offset, shade in ((-1, 4), (0, 3), (1, 3), (2, 0)):
        pen.point([(x, 15 - x + offset) for x in range(3, 13) if 3 <= 15 - x + offset <= 12], WOOD[shade])
    return rivets(image, IRON[1], 1)


def lid() -> Image.Image:
    image = slab(WOOD, 3)
    for y in (5, 10):
        ImageDraw.Draw(image).line([(1, y), (14, y)], WOOD[2])
    return rivets(image, IRON[1], 2)


def weight() -> Image.Image:
    image = slab(IRON)
    pen = ImageDraw.Draw(image)
    pen.rectangle((6, 3, 9, 6), outline=FLAME[2])
    pen.polygon([(5, 6), (10, 6), (12, 12), (3, 12)], FLAME[2])
    pen.line([(3, 12), (12, 12)], FLAME[1])
    return rivets(image, IRON[4], 2)


def plate(ramp: Ramp, mark: str) -> Image.Image:
    image = slab(STONE, 1)
    pen = ImageDraw.Draw(image)
    pen.rectangle((1, 1, 14, 14), ramp[0])
    bevel(image, (2, 2, 13, 13), ramp)
    pen.ellipse((4, 4, 11, 11), outline=mark)
    pen.rectangle((7, 7, 8, 8), mark)
    return image


def pressed() -> Image.Image:
    """Its rim shines, since a crate hides the rest."""
    image = slab(TEAL, 3)
    ImageDraw.Draw(image).rectangle((1, 1, 14, 14), TEAL[2], TEAL[4])
    return image


def gate() -> Image.Image:
    """Stone where the shape has its posts and its lintel, and iron between them."""
    image = slab(IRON, 1, 32)
    pen = ImageDraw.Draw(image)
    for x in range(6, 26, 6):
        pen.line([(x, 0), (x, 31)], IRON[3])
    for y in range(4, 32, 4):
        for x in (0, 28):
            bevel(image, (x, y, x + 3, y + 3), STONE, 2 + y // 4 % 2)
    for x in range(0, 32, 8):
        bevel(image, (x, 0, x + 7, 3), STONE, 3)
    bevel(image, (14, 0, 17, 3), TEAL, 3)
    return image


def masonry() -> Image.Image:
    image = Image.new("RGBA", (32, 32))
    for y in range(0, 32, 4):
        for x in range(-(y % 8), 32, 8):
            bevel(image, (x, y, x + 7, y + 3), STONE, 3)
    return image


def hedge() -> Image.Image:
    image = Image.new("RGBA", (16, 16), LEAF[1])
    pen = ImageDraw.Draw(image)
    for leaf in range(32):
        x, y, level = leaf * 7 + leaf % 3, leaf // 2, 2 + leaf % 5 // 3
        for across, down, shade in ((0, 0, level + 1), (1, 0, level), (0, 1, level), (1, 1, level), (1, 2, 0)):
            pen.point(((x + across) % 16, (y + down) % 16), LEAF[shade])
    return image


def lamp() -> Image.Image:
    image = slab(WOOD, 1)
    for x in (2, 9):
        for y in (2, 9):
            bevel(image, (x, y, x + 4, y + 4), FLAME, 3)
    return image


def main() -> None:
    textures = {
        "crate": crate(),
        "crate_top": lid(),
        "weight": weight(),
        "plate": plate(WOOD, WOOD[0]),
        "plate_heavy": plate(IRON, FLAME[2]),
        "plate_down": pressed(),
        "gate": gate(),
        "masonry": masonry(),
        "hedge": hedge(),
        "lamp": lamp(),
    }
    for name, image in textures.items():
        image.save(Path(__file__).resolve().parents[2] / "games/counterweight/assets/textures" / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()

"""Encode tilesets for Tiled, each as its files by name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element, indent, tostring

from picture import Picture
from tilesets import Tile, add, add_properties, add_tile, tileset

from kit.brush import png


@dataclass
class SlopeTile(Tile):
    polygon: Sequence[tuple[int, int]] = ()


@dataclass
class ClassTile(Tile):
    kind: str = ""


@dataclass
class WangSet:
    name: str
    kind: str
    # Each terrain's name, its colour in the editor, and the tile that stands for it.
    terrains: Sequence[tuple[str, str, int]]
    # For each tile, the terrain at its edges and corners, from 1 and clockwise from the top.
    tiles: Mapping[int, Sequence[int]]


def add_slope(root: Element, number: int, tile: SlopeTile) -> None:
    group = add(add(root, "tile", id=number), "objectgroup", draworder="index", id=2)
    add(add(group, "object", id=1, x=0, y=0), "polygon", points=" ".join(f"{x},{y}" for x, y in tile.polygon))


def add_class_tile(root: Element, number: int, tile: ClassTile) -> None:
    add_tile(root, number, tile)
    element = root.find(f"tile[@id='{number}']")
    (add(root, "tile", id=number) if element is None else element).set("type", tile.kind)


def add_wang_set(sets: Element, wang: WangSet) -> None:
    element = add(sets, "wangset", name=wang.name, type=wang.kind, tile=-1)
    for name, colour, icon in wang.terrains:
        add(element, "wangcolor", name=name, color=f"#{colour}", tile=icon, probability=1)
    for number, terrains in sorted(wang.tiles.items()):
        add(element, "wangtile", tileid=number, wangid=",".join(map(str, terrains)))


def xml(root: Element) -> bytes:
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'.encode()


def sheet(
    name: str, columns: int, tiles: Mapping[int, Tile], *wangs: WangSet, properties: Mapping[str, int] | None = None
) -> dict[str, bytes]:
    """A tileset of 16-pixel tiles in one image."""
    rows = max(tiles) // columns + 1
    image = Picture(16 * columns, 16 * rows)
    root = tileset(name, 16, columns * rows, columns)
    add_properties(root, dict(properties or {}))
    add(root, "image", source=f"{name}.png", width=image.width, height=image.height)
    for number, tile in sorted(tiles.items()):
        image.paste(tile.picture, number % columns * 16, number // columns * 16)
        if isinstance(tile, SlopeTile):
            add_slope(root, number, tile)
        elif isinstance(tile, ClassTile):
            add_class_tile(root, number, tile)
        else:
            add_tile(root, number, tile)
    if wangs:
        sets = add(root, "wangsets")
        for wang in wangs:
            add_wang_set(sets, wang)
    return {f"{name}.png": png(image), f"{name}.tsx": xml(root)}


def upright_collection(name: str, tiles: Mapping[str, Tile]) -> dict[str, bytes]:
    """A tileset with an image for each tile, all of which stand upright."""
    root = tileset(name, max(tile.picture.height for tile in tiles.values()), len(tiles), 0)
    root.set("tilewidth", str(max(tile.picture.width for tile in tiles.values())))
    add(root, "grid", orientation="orthogonal", width=1, height=1)
    add_properties(root, {"upright": True})
    for number, (key, tile) in enumerate(tiles.items()):
        add_tile(root, number, tile, f"{name}/{key}.png")
    return {f"{name}/{key}.png": png(tile.picture) for key, tile in tiles.items()} | {f"{name}.tsx": xml(root)}

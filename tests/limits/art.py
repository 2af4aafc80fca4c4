"""The cases for sprites, textures, LDtk projects, worlds and folders of art."""

import struct
from typing import Any

from cases import IMPORT, INSPECT, MIB, SOLID, case, clip, painted, sprites, too_large
from inputs import (
    MODEL, PIXEL, TRIANGLE, Files, Sparse, accessor, ase_cel, ase_chunk, ase_layer, aseprite, blocks, data_uri, ldtk, ldtk_level, model,
    named, png, shares, tile_map, vox, vox_chunk, vox_group, vox_model, vox_shape,
)


def add_textures() -> None:
    def strips(later_frames: int) -> Files:
        counts = shares(later_frames, 255)
        return blocks({name: {"texture": name} for name in named(len(counts), None)}) | {
            f"assets/textures/n{index}.png": png(1, count + 1) for index, count in enumerate(counts)}

    area = "Blocks"
    case(area, "A side of a texture's image", lambda n: {"assets/textures/rock.png": png(n, 4097)}, at=False)
    case(area, "Frames of a texture", lambda n: {"assets/textures/rock.png": png(1, n)}, blames="blocks.json")
    case(area, "Frames of all textures, besides their first", strips)
    case(area, "Textures that are laid over each other", lambda n: blocks({"b": {"texture": ["rock"] * n}}))


def add_sprites() -> None:
    def sheet(image: bytes, **members: Any) -> Files:
        return {"sprites.json": {"sprites": {"n0": members}}, "assets/sprites/n0.png": image}

    def tagged(steps: int) -> Files:
        tags = [struct.pack("<HHBH10xH", 0, 0, 0, repeats, 0) for repeats in shares(steps, 65535)]
        return aseprite([[ase_chunk(0x2018, struct.pack("<H8x", len(tags)) + b"".join(tags))]])

    area = "Sprites"
    case(area, "Sprites", lambda n: sprites(PIXEL) | {"sprites.json": {"sprites": named(n, {"image": "n0"})}})
    case(area, "A side of a sprite's image", lambda n: sprites(png(n)))
    # Two of these do not fit side by side with the white pixel that the atlas starts with.
    case(area, "A side of the atlas that holds them all",
         lambda n: sprites(*(png(2048, height) for height in shares(2 * n - 2048, 2048)), png(1, 1)), at=False, margin=1024)
    case(area, "Cells of a sheet", lambda n: sheet(png(256, len(shares(n, 256))), cell=[1, 1]))
    case(area, "Clips of a sprite in sprites.json", lambda n: sheet(PIXEL, clips=named(n, {})))
    case(area, "An Aseprite file", too_large("a.ase"), INSPECT, at=False)
    case(area, "A side of its frames", lambda n: aseprite([[]], n), INSPECT)
    case(area, "Pixels of all its frames", lambda n: aseprite([[]] * len(shares(n, 1 << 20)), 1024, 1024), INSPECT)
    case(area, "Pixels of the cels and groups that are drawn into those", lambda n: aseprite(
        [[ase_layer()] * 17 + [ase_cel(layer, 4096, 4096) for layer in range(len(shares(n, 1 << 24)))]]), INSPECT, at=False)
    # The size alone is refused, so these hold no pixels.
    case(area, "Pixels of one cel, or of one of its tilesets", lambda n: aseprite([[ase_layer(), ase_chunk(
        0x2005, struct.pack("<HhhBHh5xHH", 0, 0, 0, 255, 2, 0, 8192, len(shares(n, 8192))))]]), INSPECT, at=False)
    case(area, "Pixels of one cel, or of one of its tilesets", lambda n: aseprite([[ase_chunk(
        0x2023, struct.pack("<3I2H16xH", 0, 0, n, 1, 1, 0))]]), INSPECT)
    case(area, "Its layers", lambda n: aseprite([[ase_layer()] * n]), INSPECT)
    case(area, "Depth of its groups", lambda n: aseprite([[ase_layer(depth, 1) for depth in range(n + 1)]]), INSPECT)
    case(area, "Frames of all its tags, with their repeats", tagged, INSPECT)


def add_model_parts() -> None:
    def morphing(targets: int, vertices: int) -> Files:
        return model(meshes=[{"primitives": [{**TRIANGLE, "targets": [{"POSITION": 0}] * targets}]}],
                     accessors=[accessor(vertices, bufferView=0)], bufferViews=[{"buffer": 0, "byteLength": 12 * vertices}],
                     buffers=[{"byteLength": 12 * vertices, "uri": data_uri(struct.pack("<3f", 1, 1, 1) * vertices)}])

    def keyed(keys: int) -> Files:
        each = keys // 1000 + 1
        return model(meshes=[{"primitives": [{**TRIANGLE, "targets": [{}] * 1000}]}],
                     accessors=[accessor(3), accessor(each, "SCALAR"), accessor(1000 * each, "SCALAR")],
                     animations=[{**clip(1, 1, 2), "channels": [{"sampler": 0, "target": {"node": 0, "path": "weights"}}]}])

    def scattered(indices: int) -> Files:
        """Voxels that do not touch, and so have 36 indices each."""
        places = range(len(shares(indices, 36)))
        return vox(vox_model(b"".join(bytes([at % 32 * 2, at // 32 % 32 * 2, at // 1024 * 2, 1]) for at in places)))

    voxel = b"\0\0\0\1"
    as_model = IMPORT + " --as model"
    area = "Models"
    case(area, "Pixels of all its textures", lambda n: painted([png(4096, 4096)] * len(shares(n, 1 << 24))), INSPECT, at=False)
    case(area, "Morph targets", lambda n: morphing(n, 3), INSPECT)
    case(area, "Vertices that those move, summed over the targets", lambda n: morphing(1000, n // 1000 + 1), INSPECT, at=False)
    case(area, "Keys of all clips", keyed, INSPECT, at=False)
    case(area, "Vertices, or indices", scattered, as_model, at=False)
    case(area, "Models in a game", lambda n: vox(vox_model(voxel)) | {f"assets/models/{name}.gltf": MODEL for name in named(n - 1, None)},
         as_model, blames="assets/models")
    case(area, "Frames of a .vox model", lambda n: vox(vox_chunk(b"PACK", struct.pack("<i", n)), *[vox_model(voxel)] * n), as_model)
    case(area, "Voxels of all those", lambda n: vox(
        vox_model(voxel * 4096), vox_group(0, [1] * len(shares(n, 4096))), vox_shape(1)), as_model, at=False)


def add_projects() -> None:
    def auto_layer(rules: list[Any]) -> Files:
        file = {"format": 1, "source": "values", "tileset": "tiles", "tilesetColumns": 64, "autoRuleGroups": [{"uid": 0, "rules": rules}]}
        layers = """<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16"/><layer name="values" width="1" height="1"/>
            <group name="walls"><properties><property name="lapidary.rules" type="file" value="../assets/walls_rules.json"/></properties></group>"""
        return {"assets/walls_rules.json": file} | tile_map(layers)

    def world(**members: Any) -> Files:
        return {"levels/a.world": members} | tile_map("")

    def fence(cells: int) -> Files:
        return tile_map(f'<objectgroup><object>{SOLID}<polyline points="0,0 {16 * cells},0"/></object></objectgroup>')

    area = "Tile maps"
    case(area, "Length of a solid polyline", fence)
    case(area, "Classes of a Tiled project",
         lambda n: {"levels/a.tiled-project": {"propertyTypes": [{"name": name} for name in named(n, None)]}} | tile_map(""))
    case(area, "Maps of a world", lambda n: world(maps=[{"fileName": "map.tmx"}] * n))
    case(area, "Patterns of a world", lambda n: world(patterns=[{"regexp": "none"}] * n))
    case(area, "Rules of an auto-layer", lambda n: auto_layer([{"uid": uid, "size": 1, "pattern": [1]} for uid in range(n)]))
    case(area, "A side of a rule's pattern", lambda n: auto_layer([{"uid": 1, "size": n, "pattern": [0] * (n * n)}]))
    case(area, "A side of a rule's stamp", lambda n: auto_layer([{"uid": 1, "size": 1, "pattern": [1], "tileRectsIds": [[0, n - 1]]}]))

    area = "Exchange"
    case(area, "An LDtk project, or a level's own file", too_large("a.ldtk"), IMPORT, at=False)
    case(area, "Values in either", lambda n: ldtk([ldtk_level(1, 1)], extras=[0] * n), IMPORT, at=False)
    case(area, "Levels of an LDtk project", lambda n: ldtk([ldtk_level(1, 1)] * n), INSPECT)
    case(area, "Layers of one of those", lambda n: ldtk([ldtk_level(1, 1, n)]), INSPECT)
    case(area, "Values of an IntGrid layer", lambda n: ldtk([ldtk_level(1, 1, values=[1])], defs={"layers": [
        {"uid": 1, "identifier": "Walls", "__type": "IntGrid", "intGridValues": [{"value": at + 1} for at in range(n)]}]}), IMPORT)
    case(area, "Cells of all layers of all its levels",
         lambda n: ldtk([ldtk_level(1024, 1024)] * len(shares(n, 1 << 20))), IMPORT, at=False)
    case(area, "New prefabs for its entities", lambda n: ldtk([ldtk_level(1, 1) | {"layerInstances": [
        {"__type": "Entities", "layerDefUid": 1, "entityInstances": [{"__identifier": name} for name in named(n, None)]}]}]), IMPORT, at=False)
    case(area, "A side of the sprite atlas after an import", lambda n: aseprite([[]], 4096, len(shares(n * n * 7 // 8, 4096))), IMPORT,
         blames="sprites", margin=1)
    folder = "import ../kit --into . --name made"
    case(area, "Files under an imported folder", lambda n: {f"../kit/{index}.txt": b"" for index in range(n)}, folder,
         at=False, blames="kit")
    case(area, "Its models and sprites", lambda n: {"../kit/a.glb": Sparse(b"", n + MIB)}, folder, at=False, blames="kit")


def add_art() -> None:
    for add in (add_textures, add_sprites, add_model_parts, add_projects):
        add()

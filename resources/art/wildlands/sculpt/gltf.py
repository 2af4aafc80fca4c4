"""Describes props and creatures in glTF 2.0, where a unit is a block."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from canvas import TILE
from sculpt.atlas import Atlas
from sculpt.glb import INDICES, VERTICES, Glb, Json
from sculpt.motion import Move
from sculpt.rig import Rig
from sculpt.shapes import Face, normal_of
from sculpt.space import Vector, add, scaled

NEAREST = 9728
CLAMP_TO_EDGE = 33071


def blocks(texels: Vector) -> Vector:
    return scaled(texels, 1 / TILE)


# What each property of a node becomes, given a move and the joint's offset from its parent.
PROPERTIES: dict[str, Callable[[Move, Vector], Sequence[float]]] = {
    "translation": lambda move, offset: blocks(add(offset, move.shift())),
    "rotation": lambda move, _: move.turn(),
    "scale": lambda move, _: (1 + move.swell,) * 3,
}


def material(glb: Glb, atlas: Atlas) -> int:
    image = glb.add("images", {"bufferView": glb.view(atlas.png()), "mimeType": "image/png"})
    sampler: Json = {"magFilter": NEAREST, "minFilter": NEAREST, "wrapS": CLAMP_TO_EDGE, "wrapT": CLAMP_TO_EDGE}
    texture = glb.add("textures", {"source": image, "sampler": glb.add("samplers", sampler)})
    return glb.add("materials", {"pbrMetallicRoughness": {"baseColorTexture": {"index": texture}, "metallicFactor": 0}})


def mesh(glb: Glb, faces: Sequence[Face], skinning: dict[str, int]) -> int:
    atlas = Atlas(face.patch for face in faces)
    vertices: dict[str, Sequence[Sequence[float]]] = {
        "POSITION": [blocks(corner) for face in faces for corner in face.corners],
        "NORMAL": [normal_of(face.corners) for face in faces for _ in face.corners],
        "TEXCOORD_0": [atlas.uv(face.patch, at) for face in faces for at in face.on_patch],
    }
    starts = list(accumulate((len(face.corners) for face in faces), initial=0))
    fans = [(start, at, at + 1) for start, end in zip(starts, starts[1:]) for at in range(start + 1, end - 1)]
    primitive = {
        "attributes": {name: glb.accessor(rows, "f", VERTICES) for name, rows in vertices.items()} | skinning,
        "indices": glb.accessor([(index,) for triangle in fans for index in triangle], "H", INDICES),
        "material": material(glb, atlas),
    }
    return glb.add("meshes", {"primitives": [primitive]})


def skin(glb: Glb, rig: Rig) -> int:
    """Add the joints, which must be the first nodes."""
    nodes, inverse_binds = [], []
    for name, joint in rig.joints.items():
        node: Json = {"name": name, "translation": [round(part, 6) for part in blocks(rig.offset(name))]}
        if children := [index for index, other in enumerate(rig.joints.values()) if other.parent == name]:
            node["children"] = children
        nodes.append(glb.add("nodes", node))
        inverse_binds.append((1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, *blocks(scaled(joint.pivot, -1)), 1))
    return glb.add("skins", {"joints": nodes, "skeleton": 0, "inverseBindMatrices": glb.accessor(inverse_binds)})


def animations(glb: Glb, rig: Rig) -> None:
    """Every clip sets each property that any clip moves, so none inherits a pose from the one before."""
    moves = [(joint, move) for clip in rig.clips.values() for pose in clip.frames for joint, move in pose.items()]
    targets = [
        (node, joint, path)
        for node, joint in enumerate(rig.joints)
        for path, value in PROPERTIES.items()
        if any(value(move, rig.offset(joint)) != value(Move(), rig.offset(joint)) for of, move in moves if of == joint)
    ]
    channels = [{"sampler": at, "target": {"node": node, "path": path}} for at, (node, _, path) in enumerate(targets)]
    for name, clip in rig.clips.items():
        samplers = []
        for _, joint, path in targets:
            values = [PROPERTIES[path](pose.get(joint, Move()), rig.offset(joint)) for pose in clip.frames]
            keys = values if len(set(values)) > 1 else values[:2]
            times = [(clip.seconds * step / (len(keys) - 1),) for step in range(len(keys))]
            samplers.append({"input": glb.accessor(times), "output": glb.accessor(keys), "interpolation": "LINEAR"})
        glb.add("animations", {"name": name, "channels": channels, "samplers": samplers})


def prop(name: str, faces: Sequence[Face]) -> bytes:
    glb = Glb()
    glb.add("scenes", {"nodes": [glb.add("nodes", {"name": name, "mesh": mesh(glb, faces, {})})]})
    return glb.encoded()


def creature(name: str, rig: Rig) -> bytes:
    glb = Glb()
    joints = rig.joints.values()
    owners = [(index, 0, 0, 0) for index, joint in enumerate(joints) for face in joint.faces for _ in face.corners]
    skinning = {
        "JOINTS_0": glb.accessor(owners, "B", VERTICES),
        "WEIGHTS_0": glb.accessor([(1, 0, 0, 0)] * len(owners), "f", VERTICES),
    }
    faces = [face for joint in joints for face in joint.faces]
    body = glb.add("nodes", {"name": name, "skin": skin(glb, rig), "mesh": mesh(glb, faces, skinning)})
    glb.add("scenes", {"nodes": [0, body]})
    animations(glb, rig)
    return glb.encoded()

"""Build a model of jointed, flat-shaded parts with vertex colours, and encode it as binary glTF."""

import json
import math
import struct
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

Vector = tuple[float, float, float]
# A level slice through a shape: its height, half its width, half its depth, and how far forward it lies.
Ring = tuple[float, float, float, float]
# For each part that moves: how far it is from its place of rest, and its turn about x, y and z in degrees.
Pose = dict[str, tuple[Vector, Vector]]

ZERO: Vector = (0, 0, 0)
OCTAGON = ((1, 0.62), (0.62, 1), (-0.62, 1), (-1, 0.62), (-1, -0.62), (-0.62, -1), (0.62, -1), (1, -0.62))
KEYS = 16


def minus(a: Vector, b: Vector) -> Vector:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def plus(a: Vector, b: Vector) -> Vector:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]


def normal(a: Vector, b: Vector, c: Vector) -> Vector:
    (ux, uy, uz), (vx, vy, vz) = minus(b, a), minus(c, a)
    x, y, z = uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx
    length = math.hypot(x, y, z)
    return x / length, y / length, z / length


def linear(colour: str) -> list[float]:
    channels = (byte / 255 for byte in bytes.fromhex(colour))
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]


def quaternion(degrees: Vector) -> list[float]:
    """A turn about x, then y, then z."""
    cx, cy, cz = (math.cos(math.radians(angle) / 2) for angle in degrees)
    sx, sy, sz = (math.sin(math.radians(angle) / 2) for angle in degrees)
    return [
        sx * cy * cz - cx * sy * sz,
        cx * sy * cz + sx * cy * sz,
        cx * cy * sz - sx * sy * cz,
        cx * cy * cz + sx * sy * sz,
    ]


@dataclass
class Part:
    """A rigid piece. Its pivot and its shapes are given in the space of the whole model."""

    name: str
    pivot: Vector
    parent: "Part | None" = None
    triangles: list[tuple[str, Vector, Vector, Vector]] = field(default_factory=list)

    def loft(self, colour: str, rings: Sequence[Ring], x: float = 0) -> None:
        """A closed, eight-sided shape through rings, from the lowest up."""
        loops = [[(x + u * width, y, z + v * depth) for u, v in OCTAGON] for y, width, depth, z in rings]
        faces = [loops[0], loops[-1][::-1]]
        for low, high in zip(loops, loops[1:]):
            faces += [[low[n - 1], high[n - 1], high[n], low[n]] for n in range(len(OCTAGON))]
        for face in faces:
            self.triangles += [(colour, face[0], b, c) for b, c in zip(face[1:], face[2:])]

    def block(self, colour: str, centre: Vector, size: Vector) -> None:
        x, y, z = centre
        self.loft(colour, [(y + side * size[1] / 2, size[0] / 2, size[2] / 2, z) for side in (-1, 1)], x)

    def rest(self) -> Vector:
        return minus(self.pivot, self.parent.pivot if self.parent else ZERO)


@dataclass
class Clip:
    """A loop, whose pose is a function of an angle that goes once round."""

    name: str
    seconds: float
    pose: Callable[[float], Pose]


class Buffer:
    def __init__(self) -> None:
        self.data = b""
        self.views: list[object] = []
        self.accessors: list[object] = []

    def add(self, rows: Sequence[Sequence[float]]) -> int:
        """Store rows of floats, and give the index of their accessor."""
        layout = struct.Struct(f"<{len(rows[0])}f")
        data = b"".join(layout.pack(*(round(value, 5) for value in row)) for row in rows)
        columns = list(zip(*layout.iter_unpack(data)))
        self.accessors.append({
            "bufferView": len(self.views),
            "componentType": 5126,
            "count": len(rows),
            "type": f"VEC{len(columns)}" if len(columns) > 1 else "SCALAR",
            "min": [min(column) for column in columns],
            "max": [max(column) for column in columns],
        })
        self.views.append({"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data)})
        self.data += data
        return len(self.accessors) - 1


def mesh(part: Part, buffer: Buffer) -> object:
    attributes = {
        "POSITION": buffer.add([minus(point, part.pivot) for _, a, b, c in part.triangles for point in (a, b, c)]),
        "NORMAL": buffer.add([normal(a, b, c) for _, a, b, c in part.triangles for _ in range(3)]),
        "COLOR_0": buffer.add([linear(triangle[0]) for triangle in part.triangles for _ in range(3)]),
    }
    return {"primitives": [{"attributes": attributes, "material": 0}]}


def animation(clip: Clip, parts: Sequence[Part], buffer: Buffer) -> object:
    times = buffer.add([[clip.seconds * key / KEYS] for key in range(KEYS + 1)])
    poses = [clip.pose(math.tau * (key % KEYS) / KEYS) for key in range(KEYS + 1)]
    samplers: list[object] = []
    channels: list[object] = []
    for node, part in enumerate(parts):
        if part.name in poses[0]:
            outputs = {
                "translation": buffer.add([plus(part.rest(), pose[part.name][0]) for pose in poses]),
                "rotation": buffer.add([quaternion(pose[part.name][1]) for pose in poses]),
            }
            for path, output in outputs.items():
                channels.append({"sampler": len(samplers), "target": {"node": node, "path": path}})
                samplers.append({"input": times, "output": output})
    return {"name": clip.name, "samplers": samplers, "channels": channels}


def encode(parts: Sequence[Part], clips: Sequence[Clip]) -> bytes:
    buffer = Buffer()
    nodes: list[dict[str, object]] = []
    for index, part in enumerate(parts):
        nodes.append({"name": part.name, "mesh": index, "translation": [round(value, 5) for value in part.rest()]})
        if children := [n for n, other in enumerate(parts) if other.parent is part]:
            nodes[-1]["children"] = children
    document = {
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": [n for n, part in enumerate(parts) if part.parent is None]}],
        "nodes": nodes,
        "materials": [{"pbrMetallicRoughness": {"metallicFactor": 0}}],
        "meshes": [mesh(part, buffer) for part in parts],
        "animations": [animation(clip, parts, buffer) for clip in clips],
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{"byteLength": len(buffer.data)}],
    }
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    body = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(buffer.data), b"BIN") + buffer.data
    return struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body

"""Encode a model as binary glTF. Unlike the blank template's, its clips can scale parts and need not loop."""

import json
import math
import struct
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from puppet import ZERO, Buffer, Part, Vector, mesh, plus, quaternion

KEYS = 20


@dataclass
class Move:
    """A part's turn in degrees about x, y and z, how far it is from its place of rest, and its scale."""

    turn: Vector = ZERO
    shift: Vector = ZERO
    scale: Vector = (1, 1, 1)


Pose = dict[str, Move]


@dataclass
class Clip:
    """Its pose is a function of its progress, from 0 to 1."""

    name: str
    seconds: float
    pose: Callable[[float], Pose]


def wave(progress: float, cycles: float = 1, lag: float = 0) -> float:
    return math.sin(math.tau * (cycles * progress - lag))


def keyed(progress: float, *values: float) -> float:
    """Ease through evenly spaced values."""
    index = min(int(progress * (len(values) - 1)), len(values) - 2)
    share = progress * (len(values) - 1) - index
    return values[index] + (values[index + 1] - values[index]) * share * share * (3 - 2 * share)


def squash(amount: float) -> Vector:
    """A scale that is lower by an amount, and wider to match."""
    return 1 + amount / 2, 1 - amount, 1 + amount / 2


def sampled(clip: Clip, parts: Sequence[Part], buffer: Buffer) -> object:
    times = buffer.add([[clip.seconds * key / KEYS] for key in range(KEYS + 1)])
    poses = [clip.pose(key / KEYS) for key in range(KEYS + 1)]
    samplers: list[object] = []
    channels: list[object] = []
    for node, part in enumerate(parts):
        moves = [pose.get(part.name, Move()) for pose in poses]
        tracks: dict[str, Sequence[Sequence[float]]] = {}
        if any(move.turn != ZERO for move in moves):
            tracks["rotation"] = [quaternion(move.turn) for move in moves]
        if any(move.shift != ZERO for move in moves):
            tracks["translation"] = [plus(part.rest(), move.shift) for move in moves]
        if any(move.scale != Move().scale for move in moves):
            tracks["scale"] = [move.scale for move in moves]
        for path, rows in tracks.items():
            channels.append({"sampler": len(samplers), "target": {"node": node, "path": path}})
            samplers.append({"input": times, "output": buffer.add(rows)})
    return {"name": clip.name, "samplers": samplers, "channels": channels}


def glb(parts: Sequence[Part], clips: Sequence[Clip] = ()) -> bytes:
    buffer = Buffer()
    nodes: list[dict[str, object]] = []
    for index, part in enumerate(parts):
        nodes.append({"name": part.name, "mesh": index, "translation": [round(value, 5) for value in part.rest()]})
        if children := [n for n, other in enumerate(parts) if other.parent is part]:
            nodes[-1]["children"] = children
    document: dict[str, object] = {
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": [n for n, part in enumerate(parts) if part.parent is None]}],
        "nodes": nodes,
        "materials": [{"pbrMetallicRoughness": {"metallicFactor": 0}}],
        "meshes": [mesh(part, buffer) for part in parts],
    }
    if clips:
        document["animations"] = [sampled(clip, parts, buffer) for clip in clips]
    document |= {"accessors": buffer.accessors, "bufferViews": buffer.views}
    document["buffers"] = [{"byteLength": len(buffer.data)}]
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    body = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(buffer.data), b"BIN") + buffer.data
    return struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body

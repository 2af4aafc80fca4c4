"""A skeleton whose joints each carry rigid faces, and the clips that move it."""

from collections.abc import Sequence
from dataclasses import dataclass

from sculpt.motion import Motion, Move, Pose, mixed
from sculpt.shapes import Face, mirrored
from sculpt.space import ORIGIN, Vector, add, reflected, rotated, scaled, subtract

ROOT = "root"
FRAMES_PER_SECOND = 30


@dataclass(frozen=True)
class Joint:
    """The pivot and the faces are where they lie on the model at rest."""

    parent: str | None
    pivot: Vector
    faces: Sequence[Face]


@dataclass(frozen=True)
class Clip:
    seconds: float
    frames: Sequence[Pose]


class Rig:
    def __init__(self) -> None:
        self.joints = {ROOT: Joint(None, ORIGIN, ())}
        self.clips: dict[str, Clip] = {}

    def joint(self, name: str, parent: str, pivot: Vector, faces: Sequence[Face]) -> None:
        self.joints[name] = Joint(parent, pivot, faces)

    def pair(self, name: str, parent: str, pivot: Vector, faces: Sequence[Face]) -> None:
        """Add name.left as given and name.right as its mirror image. The parent may itself be a pair."""
        for side, at, solid in (("left", pivot, faces), ("right", reflected(pivot), mirrored(faces))):
            self.joint(f"{name}.{side}", parent if parent in self.joints else f"{parent}.{side}", at, solid)

    def clip(self, name: str, seconds: float, motion: Motion) -> None:
        """Sample a motion, with the lowest point of every frame set on the ground."""
        steps = round(seconds * FRAMES_PER_SECOND)
        self.clips[name] = Clip(seconds, [self._grounded(motion(step / steps)) for step in range(steps + 1)])

    def offset(self, name: str) -> Vector:
        """From the pivot of a joint's parent to its own."""
        joint = self.joints[name]
        return subtract(joint.pivot, self.joints[joint.parent].pivot if joint.parent else ORIGIN)

    def _grounded(self, pose: Pose) -> Pose:
        if unknown := pose.keys() - self.joints.keys():
            raise ValueError(f"No such joints: {sorted(unknown)}")
        lowest = min(
            self._posed(subtract(corner, joint.pivot), name, pose)[1]
            for name, joint in self.joints.items()
            for corner in {corner for face in joint.faces for corner in face.corners}
        )
        return mixed((pose, 1), ({ROOT: Move(y=-lowest)}, 1))

    def _posed(self, point: Vector, name: str, pose: Pose) -> Vector:
        move, parent = pose.get(name, Move()), self.joints[name].parent
        point = add(rotated(scaled(point, 1 + move.swell), move.turn()), add(self.offset(name), move.shift()))
        return self._posed(point, parent, pose) if parent else point

"""A rig that may leave the ground, written with vertex colours and one material so that it takes one draw call."""

from puppet import linear
from sculpt.glb import VERTICES, Glb
from sculpt.gltf import animations, blocks, skin
from sculpt.motion import Motion
from sculpt.rig import FRAMES_PER_SECOND, Clip, Rig
from sculpt.shapes import normal_of


class Figurine(Rig):
    def clip(self, name: str, seconds: float, motion: Motion) -> None:
        steps = round(seconds * FRAMES_PER_SECOND)
        self.clips[name] = Clip(seconds, [motion(step / steps) for step in range(steps + 1)])

    def encoded(self) -> bytes:
        glb = Glb()
        body = glb.add("nodes", {"skin": skin(glb, self), "mesh": self._mesh(glb)})
        glb.add("scenes", {"nodes": [0, body]})
        animations(glb, self)
        return glb.encoded()

    def _mesh(self, glb: Glb) -> int:
        vertices = [
            (owner, face, face.corners[corner])
            for owner, joint in enumerate(self.joints.values())
            for face in joint.faces
            for fan in range(1, len(face.corners) - 1)
            for corner in (0, fan, fan + 1)
        ]
        faces = [face for _, face, _ in vertices]
        attributes = {
            "POSITION": glb.accessor([blocks(point) for _, _, point in vertices], "f", VERTICES),
            "NORMAL": glb.accessor([normal_of(face.corners) for face in faces], "f", VERTICES),
            "COLOR_0": glb.accessor([linear(bytes(face.patch[0][0][:3]).hex()) for face in faces], "f", VERTICES),
            "JOINTS_0": glb.accessor([(owner, 0, 0, 0) for owner, _, _ in vertices], "B", VERTICES),
            "WEIGHTS_0": glb.accessor([(1, 0, 0, 0)] * len(vertices), "f", VERTICES),
        }
        material = glb.add("materials", {"pbrMetallicRoughness": {"metallicFactor": 0}, "doubleSided": True})
        return glb.add("meshes", {"primitives": [{"attributes": attributes, "material": material}]})

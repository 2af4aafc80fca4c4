"""The models that a level is furnished with: the gem, the flag and the lift."""

from picture import shade
from puppet import Part, Vector

from kit.animation import Clip, Move, Pose, glb, wave
from kit.palette import CREAM, GOLD, RED, ROSE, STONE, TEAL, WOOD
from kit.shapes import Shape, ball, box, lathe, part

STRIPS = 5


def gem() -> bytes:
    def facet(band: int, side: int) -> str:
        return shade(ROSE, ((2, 3, 2, 1), (4, 4, 3, 3), (3, 5, 4, 3), (4, 4, 4, 4))[band][side % 4])

    def idle(progress: float) -> Pose:
        return {"gem": Move((0, 180 * progress, 0), (0, 0.06 * wave(progress), 0))}

    shape = lathe(facet, ((0, 0.14), (0.35, 0.53), (0.35, 0.57), (0.2, 0.73), (0, 0.73)))
    return glb([part("gem", shape, (0, 0.45, 0))], [Clip("idle", 1.6, idle)])


def pennant(pole: Part, hoist: Vector, length: float, height: float) -> list[Part]:
    """A tapering flag that flies towards +x, as a chain of strips."""
    x, y, z = hoist
    parts = [pole]
    step = length / STRIPS
    for n in range(STRIPS):
        cloth = box(shade(RED, 2), step * 1.08, 1, 0.04) + box(shade(CREAM, 3), step * 1.08, 0.24, 0.05)
        cloth = cloth.at((n + 0.5) * step, 0, 0)
        cloth = cloth.mapped(lambda p: (p[0], p[1] * height * (1 - 0.85 * p[0] / length), p[2]))
        parts.append(part(f"strip {n}", cloth.at(x, y, z), (x + n * step, y, z), parts[-1]))
    return parts[1:]


def flutter(progress: float) -> Pose:
    yaws = [(12 + 5 * n) * wave(progress, lag=n / STRIPS) - 20 * (n == 0) for n in range(STRIPS)]
    return {f"strip {n}": Move((0, yaw, 4 * wave(progress, lag=(n + 1) / STRIPS))) for n, yaw in enumerate(yaws)}


def flag() -> bytes:
    shape = lathe(shade(STONE, 3), ((0.27, 0), (0.27, 0.1), (0.2, 0.14)))
    shape += lathe(shade(STONE, 4), ((0.16, 0.14), (0.13, 0.26)))
    shape += lathe(shade(WOOD, 2), ((0.055, 0.26), (0.045, 1.86)), 6)
    shape += ball(shade(GOLD, 3), 0.1, 0.1, 0.1).at(0, 1.9, 0)
    pole = part("pole", shape)
    return glb([pole, *pennant(pole, (0.03, 1.46, 0), 1, 0.66)], [Clip("idle", 1.2, flutter)])


def lift() -> bytes:
    shape = Shape([])
    for n in range(6):
        shape += box(shade(WOOD, 3 + n % 2), 0.4, 0.16, 2.6).at((n - 2.5) * 0.43, 0.41, 0)
    shape += box(shade(WOOD, 1), 2.7, 0.3, 2.7).at(0, 0.25, 0)
    shape += box(shade(WOOD, 2), 2.6, 0.32, 0.22).at(0, 0.335, 1.36).around(4)
    shape += box(shade(GOLD, 2), 0.4, 0.5, 0.4).at(1.3, 0.25, 1.3).around(4)
    shape += box(shade(TEAL, 3), 0.17, 0.17, 0.06).turned(z=45).at(0, 0.335, 1.47).around(4)
    shape += lathe(shade(TEAL, 3), ((0.4, 0), (0.7, 0.1)))
    return glb([part("lift", shape)])

"""The defence template's buildings. The two that shoot are round, so that the whole model can turn to aim."""

from picture import noise, shade

from kit.animation import Clip, Move, Pose, glb, keyed, squash, wave
from kit.brush import blend
from kit.objects import flutter, pennant
from kit.palette import CREAM, GOLD, INK, IRON, RED, STONE, TEAL, WOOD
from kit.shapes import Shape, ball, box, cone, lathe, part


def stone(course: int, place: int) -> str:
    return blend(shade(STONE, 3), shade(STONE, 5), 0.15 + 0.85 * noise(course, place, 11))


def round_wall(radius: float, taper: float, height: float, courses: int, sides: int = 10) -> Shape:
    """Courses of stones, each turned half a stone from the last."""
    shape = Shape([])
    for n in range(courses):
        girth, low, high = radius - taper * n / courses, height * n / courses, height * (n + 1) / courses
        stones = [stone(n, side) for side in range(sides)]
        ring = lathe(lambda _, side: stones[side], ((girth, low + 0.025), (girth, high)), sides)
        shape += ring.turned(y=180 / sides * n)
    return shape + lathe(shade(STONE, 1), ((radius - 0.03, 0), (radius - taper - 0.03, height)), sides)


def square_wall(width: float, height: float, courses: int, stones: int) -> Shape:
    face = Shape([])
    for n in range(courses):
        joints = sorted({0, stones, *(k + n % 2 / 2 for k in range(stones))})
        for k, (start, end) in enumerate(zip(joints, joints[1:])):
            block = box(stone(n, k), (end - start) * width / stones - 0.025, height / courses - 0.025, 0.04)
            # Only the front of each stone shows.
            front = Shape([triangle for triangle in block.triangles if min(p[2] for p in triangle[1:]) > 0])
            face += front.at(((start + end) / 2 / stones - 0.5) * width, (n + 0.5) * height / courses, width / 2 - 0.01)
    return face.around(4) + box(shade(STONE, 2), width, height, width).at(0, height / 2, 0)


def arch(colour: str, width: float, height: float, depth: float) -> Shape:
    top = lathe(colour, ((width / 2, -depth / 2), (width / 2, depth / 2)), 12).turned(x=90).at(0, height - width / 2, 0)
    return top + box(colour, width * 0.966, height - width / 2, depth).at(0, (height - width / 2) / 2, 0)


def roof(radius: float, height: float, sides: int) -> Shape:
    profile = [(radius * share, height * rise) for share, rise in ((1, 0), (0.64, 0.24), (0.69, 0.24), (0.33, 0.56))]
    profile += [(radius * 0.37, height * 0.56), (0, height)]
    dark, light = shade(TEAL, 1), shade(TEAL, 3)
    return lathe(lambda band, side: blend(dark, light, 0.16 * band + 0.3 * (side % 2)), profile, sides)


def stud() -> Shape:
    return ball(shade(GOLD, 3), 0.06, 0.06, 0.06, 6, 3)


def crossbow() -> Shape:
    limb = box(shade(RED, 2), 0.3, 0.12, 0.14).at(0.15, 0, 0).turned(y=12)
    tip = box(shade(RED, 2), 0.22, 0.1, 0.11).at(0.11, 0, 0) + stud().at(0.23, 0, 0)
    limb += tip.turned(y=42).at(0.28, 0, -0.06)
    string = box(shade(CREAM, 3), 0.54, 0.025, 0.03).turned(y=-30).at(0.23, 0, -0.35)
    return (limb + string).paired().at(0, 0.02, 0.28) + box(shade(WOOD, 3), 0.15, 0.12, 0.78)


def tower() -> bytes:
    def idle(progress: float) -> Pose:
        return {"bow": Move((0, 10 * wave(progress), 0))}

    def attack(progress: float) -> Pose:
        kick, loaded = keyed(progress, 0, 1, 0.5, 0.15, 0), keyed(progress, 1, 0.01, 0.01, 0.01, 0.6, 1)
        return {
            "base": Move(scale=squash(0.05 * kick)),
            "bow": Move((-12 * kick, 0, 0), (0, 0, -0.14 * kick)),
            "bolt": Move(scale=(loaded, loaded, loaded)),
        }

    shape = lathe(shade(STONE, 2), ((0.48, 0), (0.46, 0.1), (0.4, 0.14)), 10)
    shape += round_wall(0.4, 0.08, 0.85, 4).at(0, 0.1, 0)
    shape += arch(shade(WOOD, 1), 0.2, 0.34, 0.1).at(0, 0.1, 0.35)
    shape += lathe(shade(TEAL, 2), ((0.34, 0.86), (0.46, 0.98), (0.46, 1.08)), 10)
    shape += lathe(shade(TEAL, 0), ((0.4, 1.08), (0.4, 1.1)), 10)
    shape += box(shade(TEAL, 3), 0.19, 0.16, 0.1).at(0, 1.15, 0.39).around(8, 22.5)
    shape += lathe(shade(WOOD, 2), ((0.16, 1.1), (0.09, 1.2), (0.09, 1.4)), 6)
    base = part("base", shape)
    bow = part("bow", crossbow().at(0, 1.43, 0), (0, 1.43, 0), base)
    bolt = lathe(shade(WOOD, 5), ((0.035, -0.25), (0.035, 0.4)), 4) + cone(shade(IRON, 4), 0.09, 0.2, 4).at(0, 0.4, 0)
    parts = [base, bow, part("bolt", bolt.turned(x=90).at(0, 1.53, 0), (0, 1.53, 0), bow)]
    return glb(parts, [Clip("idle", 4, idle), Clip("attack", 1 / 3, attack)])


def mortar() -> bytes:
    def idle(progress: float) -> Pose:
        return {"barrel": Move((3 * wave(progress), 0, 0))}

    def attack(progress: float) -> Pose:
        kick = keyed(progress, 0, 1, -0.4, 0.15, 0)
        return {"base": Move(scale=squash(0.08 * kick)), "barrel": Move((-10 * kick, 0, 0), scale=squash(0.25 * kick))}

    shape = round_wall(0.49, 0.04, 0.34, 2) + lathe(shade(RED, 2), ((0.49, 0.34), (0.49, 0.42)), 10)
    shape += lathe(shade(WOOD, 4), ((0.41, 0.42), (0.41, 0.45)), 10)
    cheek = arch(shade(WOOD, 2), 0.3, 0.36, 0.08) + stud().at(0, 0.22, 0.04)
    base = part("base", shape + cheek.turned(y=90).at(0.3, 0.44, 0).paired())
    profile = (
        (0.1, -0.25), (0.23, -0.17), (0.28, 0), (0.25, 0.14), (0.27, 0.14), (0.26, 0.2), (0.23, 0.2), (0.21, 0.38),
        (0.27, 0.4), (0.27, 0.5), (0.18, 0.5), (0.16, 0.3),
    )
    iron, brass = shade(IRON, 1), shade(GOLD, 2)
    colours = (iron, iron, iron, brass, brass, brass, iron, brass, brass, shade(GOLD, 3), INK)
    barrel = lathe(lambda band, _: colours[band], profile, 10).turned(x=40).at(0, 0.66, -0.02)
    parts = [base, part("barrel", barrel, (0, 0.66, -0.02), base)]
    return glb(parts, [Clip("idle", 3, idle), Clip("attack", 1 / 3, attack)])


def keep() -> bytes:
    shape = square_wall(1.75, 1.05, 5, 5) + box(shade(WOOD, 3), 1.6, 0.04, 1.6).at(0, 1.06, 0)
    for x in (-0.36, 0, 0.36):
        shape += box(shade(STONE, 5), 0.22, 0.2, 0.16).at(x, 1.14, 0.82).around(4)
    turret = round_wall(0.35, 0.03, 1.3, 6, 8) + roof(0.44, 0.62, 8).at(0, 1.3, 0)
    turret += stud().at(0, 1.93, 0)
    slit = arch(INK, 0.1, 0.24, 0.66).at(0, 0.82, 0)
    turret += slit + slit.turned(y=90)
    shape += turret.at(0.85, 0, 0.85).around(4)
    shape += arch(shade(STONE, 5), 0.84, 0.92, 0.12).at(0, 0, 0.9)
    shape += arch(shade(WOOD, 2), 0.62, 0.8, 0.12).at(0, 0, 0.92)
    shape += box(shade(WOOD, 0), 0.03, 0.78, 0.02).at(0, 0.39, 0.985)
    for y in (0.18, 0.48):
        shape += box(shade(IRON, 1), 0.6, 0.05, 0.02).at(0, y, 0.985)
    hall = square_wall(0.95, 0.85, 4, 3) + roof(0.76, 0.8, 8).at(0, 0.85, 0)
    window = arch(shade(WOOD, 1), 0.32, 0.44, 0.04) + arch(shade(GOLD, 3), 0.22, 0.34, 0.04).at(0, 0.05, 0.01)
    hall += window.at(0, 0.22, 0.49).around(4)
    hall += lathe(shade(WOOD, 1), ((0.035, 1.5), (0.03, 2.1)), 6)
    base = part("keep", shape + hall.at(0, 1.05, 0))
    return glb([base, *pennant(base, (0.02, 2.95, 0), 0.7, 0.38)], [Clip("idle", 1.2, flutter)])

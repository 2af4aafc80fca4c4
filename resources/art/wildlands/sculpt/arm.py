"""The settler's right arm, as seen in first person. It grips at the origin, and reaches back along +z."""

from palette import WOOL
from sculpt.paints import shaded
from sculpt.settler import FLESH, LEATHER, TUNIC
from sculpt.shapes import Face, box


def arm() -> list[Face]:
    faces = box(FLESH, (0.5, -1.7, 1.1), (2.9, 3.4, 3.0))
    for finger in range(4):
        faces += box(FLESH, (-0.1, -1.75 + 0.88 * finger, -0.6), (3.2 + 0.25 * min(finger, 2), 0.78, 1.9))
    faces += box(FLESH, (-1.25, 0.9, 0.7), (1.1, 1.15, 2.9))
    faces += box(FLESH, (0.6, -1.35, 4.0), (2.4, 2.7, 3.2))
    faces += box(LEATHER, (0.6, -1.5, 3.7), (2.7, 3.0, 0.8))
    faces += box(shaded(WOOL, lift=0.5), (0.6, -1.9, 5.9), (3.5, 3.8, 1.2))
    return faces + box(TUNIC, (0.6, -1.7, 11.4), (3.2, 3.4, 10))

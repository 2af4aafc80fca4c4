"""The icons of the HUDs."""

from picture import Picture

from kit.brush import standing
from kit.palette import GOLD, INK, RED, ROSE, WHITE

GEM = """
    ...45544433... ..4554444332.. .455344443322. 45543444432221 34455555544332 23323444321221
    .232344432121. ..2323432121.. ...22343211... ....234311.... .....2431..... ......32......
"""
HEART = """
    ..333....332.. .34433..33222. 34aa4333322221 34a43322222221 33432222222221 23322222222221
    .222222222221. ..2222222211.. ...22222211... ....222211.... .....2211..... ......11......
"""
COIN = """
    ....444433.... ..4443333332.. .443111111332. .431222222432. 44122243222421 43122443322421
    43124433312421 43122333112421 33122231122421 33122221222421 .332222222421. .233444444221.
    ..2222222211.. ....111111....
"""


def gem() -> Picture:
    return standing(GEM, ROSE, margin=2).outline(INK)


def heart() -> Picture:
    return standing(HEART, RED, WHITE, margin=2).outline(INK)


def coin() -> Picture:
    return standing(COIN, GOLD, margin=1).outline(INK)

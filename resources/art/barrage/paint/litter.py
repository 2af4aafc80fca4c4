"""Draw what lies flat on the floor. None of it may be taken for a bullet or a coin."""

import math

from brushes import drawn, faded, traced
from inks import BASALT, BLOSSOM, CRYSTAL, EMBER, MOSS, NIGHT, PAVING, SLATE
from picture import Picture, noise

STONES = ".554...... 54443..... 44331..54. .111..4431 .......11. ...54..... ...11....."
CRACK = "0........... .00......... ...0..00.... ...000..0... ....0....00. ....0......0 ...0........"
TUFT = "...5...5. 5..4..4.. .4.4.44.5 .44434.4. ..33333.. ..11111.."
FERN = "....5.... .5..4..5. ..4.4.4.. 54.444.45 ..44344.. ...111..."
BLOOMS = ".b........ bcb....... .b.....b.. .4....bcb. .......b.. ...a...4.. ..aba..... ...a......"
PETALS = "ab........ .......a.. .......b.. ...a...... .......... ........ba .b........"
SHARDS = "..c....... .cb....... .cba...c.. .cba..cba. 11111.cba. ......1111"
VEIN = "a........... .ab......... ...bb..ab... .....bb..b.. ......a...aa ......a....."
PUDDLE = "...000000... .00aaaaaa00. 0aaabbaaaaa0 aaaaaaaabaaa 4aaaaaaaaa4. .444aaaa44.. ....4444...."
FISSURE = "a............. .bb........... ..bcc...bb.... ....cddcc.cb.. .....c......ba .....b........ ....a........."
SEEP = "......a.. .....b... ....bc... ..bcdb... ab..cd... .....cb.. ......ba."
CINDERS = ".44....... 4bc3...... .11....44. ......4b31 ...b...11."


def shadow() -> Picture:
    return traced(16, 16, lambda x, y: faded(NIGHT, 0.4) if math.hypot(x / 8.4, (y - 3.5) / 4.6) < 1 else "")


def pool(colour: str) -> Picture:
    """The light round a lamp, in steps, three tiles square."""
    return traced(48, 48, lambda x, y: faded(colour, 0.04 * math.ceil(3 - 3 * math.hypot(x / 24, (y - 3) / 20))))


def emblem(ink: str, rays: int) -> Picture:
    """Rings and a star, worn into the paving, four tiles square."""

    def colour_at(x: float, y: float) -> str:
        radius, turn = math.hypot(x, y), math.atan2(y, x) / math.tau
        point = abs(turn * rays % 1 - 0.5) * 2
        ring = 29.5 < radius < 31 or 24 < radius < 25.2 or 5 < radius < 6.2
        tick = 26 < radius < 28.6 and abs(turn * 24 % 1 - 0.5) > 0.36
        worn = noise(int(x + 32) // 2, int(y + 32) // 2, rays) < 0.08
        if (ring or tick or 8 < radius < 9 + 14 * point**1.6) and not worn:
            return faded(ink, 0.3)
        return faded(NIGHT, 0.22) if radius < 31.8 else ""

    return traced(64, 64, colour_at)


def meadow() -> list[Picture]:
    return [drawn(16, 16, art, MOSS, BLOSSOM) for art in (TUFT, FERN, BLOOMS, PETALS)] + [drawn(16, 16, STONES, PAVING)]


def spoil() -> list[Picture]:
    return [drawn(16, 16, art, SLATE, CRYSTAL) for art in (CRACK, VEIN, SHARDS, PUDDLE, STONES)]


def slag() -> list[Picture]:
    return [drawn(16, 16, art, BASALT, EMBER) for art in (CRACK, FISSURE, SEEP, CINDERS, STONES)]

"""How each material sounds when it is walked on, struck, broken and placed."""

from dataclasses import dataclass
from random import Random

from master import mastered
from synth import Band, Sound, crackle, mix, noise, ring, scaled, shower, struck, sweep

KNOCK = ((1, 1), (1.58, 0.6), (2.32, 0.45), (3.7, 0.2))


@dataclass(frozen=True)
class Material:
    band: Band  # The frequencies of its loose grains.
    grain: float  # How long a grain lasts: short ones crunch and long ones rustle.
    density: int  # Grains in a tenth of a second.
    weight: float  # The level of the thud beneath.
    hardness: float = 0  # The level at which its body rings.
    pitch: float = 400
    sustain: float = 0.1


MATERIALS = {
    "stone": Material((700, 3600), 0.02, 4, 0.5, 0.9, 820, 0.05),
    "soil": Material((150, 1000), 0.045, 5, 0.8),
    "grass": Material((900, 3200), 0.05, 9, 0.4),
    "sand": Material((1500, 4200), 0.06, 22, 0.2),
    "wood": Material((300, 1700), 0.025, 2, 0.5, 1.9, 250, 0.12),
    "leaves": Material((2400, 7000), 0.025, 12, 0.06),
    "glass": Material((3000, 7000), 0.012, 2, 0.25, 1.5, 1900, 0.14),
    "snow": Material((500, 1700), 0.012, 20, 0.35),
    "cloth": Material((160, 650), 0.075, 8, 0.4),
}


def blow(material: Material, seconds: float, thud: float, firmness: float, seed: int) -> Sound:
    """One contact: a thud at the given frequency, the body's ring and loose grains. Firmness favours the first two."""
    tuning = Random(seed).uniform(0.88, 1.12)
    spread = seconds - material.grain
    count = max(round(material.density * spread * 10), 2)
    grains = crackle(material.band, material.grain, count, spread, seed)
    body = ring(min(material.sustain, seconds), material.pitch * tuning, KNOCK)
    return mix(
        struck(sweep(seconds, thud * tuning, thud * 0.55), material.weight * firmness, 4 / seconds),
        scaled(body, material.hardness * firmness),
        struck(grains, 1, 25 * material.hardness, attack=0.001),
    )


def collapse(material: Material, seed: int) -> Sound:
    """A hard blow, and then the pieces fall."""

    def piece(rng: Random) -> Sound:
        return ring(material.sustain, material.pitch * rng.uniform(0.7, 1.8), KNOCK)

    return mix(
        blow(material, 0.16, 140, 1.2, seed),
        struck(noise(0.3, *material.band, seed), 0.7, 11),
        crackle(material.band, material.grain * 1.4, 5 + material.density * 2, 0.32, seed + 1, 0.92),
        scaled(shower(piece, 9, 0.3, seed), material.hardness * 0.7),
    )


def sounds() -> dict[str, Sound]:
    result: dict[str, Sound] = {}
    for index, (name, material) in enumerate(MATERIALS.items()):
        seed = 100 * index
        for step in (1, 2, 3):
            result[f"{name}/step{step}"] = mastered(blow(material, 0.12, 135, 0.7, seed + step), -18)
        result[f"{name}/hit"] = mastered(blow(material, 0.11, 260, 1.7, seed + 4), -12)
        result[f"{name}/place"] = mastered(blow(material, 0.17, 175, 2, seed + 5), -9)
        result[f"{name}/break"] = mastered(collapse(material, seed + 6), -7)
    return result

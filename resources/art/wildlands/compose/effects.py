"""What the player does, and what befalls them."""

import math

from blocks import MATERIALS, blow
from instruments import bell, mallet, phrase
from master import levelled, mastered
from synth import Sound, bubble, crackle, creak, delayed, mix, noise, scaled, shaped, shower, struck, sweep, whoosh


def knock(thud: float, delay: float) -> Sound:
    return delayed(scaled(blow(MATERIALS["wood"], 0.14, thud, 2, round(thud)), 1), delay)


def hurt() -> Sound:
    """A blow and a falling grunt."""
    grunt = struck(sweep(0.27, 250, 125, (1, 0.7, 0.55, 0.25, 0.12, 0.06)), 1, 7, 0.01, 0.015)
    return mix(grunt, struck(noise(0.1, 200, 1300, 12), 0.8, 35))


def explosion() -> Sound:
    """A crack, a boom and a long rumble, driven into saturation, and then falling debris."""
    blast = mix(
        struck(noise(0.5, 250, 3500, 30), 1, 10, attack=0.002),
        struck(sweep(0.9, 115, 32), 0.8, 4.5),
        struck(noise(1.2, 90, 700, 31), 1.3, 3.5),
        struck(noise(2.0, 35, 190, 32), 1.3, 1.8, attack=0.03),
    )
    debris = scaled(crackle((400, 2400), 0.04, 26, 1.3, 33, 0.95), 0.16)
    return mix([math.tanh(1.6 * sample) for sample in blast], delayed(debris, 0.3))


def fuse() -> Sound:
    hiss = mix(scaled(noise(1.5, 2800, 7000, 34), 0.6), crackle((1500, 6000), 0.008, 60, 1.48, 35, 0))
    return shaped(hiss, 0, *[1] * 18, 0.5, 0)


def splash() -> Sound:
    drops = shower(lambda rng: bubble(rng.uniform(400, 1500)), 16, 0.55, 36)
    spray = struck(noise(0.65, 700, 4200, 37), 1, 6, attack=0.025)
    return mix(scaled(bubble(150, 0.16), 0.7), spray, delayed(scaled(drops, 0.35), 0.08))


def eat() -> Sound:
    """Three bites and a swallow."""
    bites = (delayed(crackle((450, 2600 - 600 * n), 0.022, 9, 0.1, 38 + n), 0.2 * n) for n in range(3))
    return mix(*bites, delayed(scaled(bubble(190, 0.11), 0.5), 0.62))


def sounds() -> dict[str, Sound]:
    latch = scaled(crackle((1800, 5000), 0.012, 2, 0.07, 41), 0.6)
    return {
        "hurt": levelled(hurt(), -6),
        "explosion": mastered(explosion(), -2),
        "fuse": mastered(fuse(), -11),
        "splash": mastered(splash(), -8),
        "eat": mastered(eat(), -11),
        "pickup": mastered(mix(bubble(560, 0.06), delayed(bubble(840, 0.09), 0.045)), -15),
        "craft": mastered(mix(knock(210, 0), knock(250, 0.11), delayed(phrase(bell, "G5 D6", 0.07, 0.4), 0.22)), -11),
        "throw": mastered(shaped(whoosh(0.26, (500, 1700, 700), 2.5, 42), 0, 0.6, 1, 0.35, 0.1, 0), -12),
        "impact": mastered(blow(MATERIALS["stone"], 0.15, 200, 3, 43), -9),
        "chest": mastered(mix(latch, delayed(scaled(creak(0.4, 45, 80, 140), 0.6), 0.07), knock(150, 0.44)), -10),
        "door": mastered(mix(scaled(creak(0.24, 150, 110, 60), 0.45), knock(120, 0.2), delayed(latch, 0.23)), -9),
        "death": mastered(mix(hurt(), delayed(phrase(mallet, "A4 F4 E4 A3", 0.22, 1.0), 0.15)), -6),
    }

"""The instruments and drums that Barrage adds to those of Wildlands."""

from synth import Sound, mix, noise, ring, scaled, struck, sweep


def music_box(seconds: float, hertz: float) -> Sound:
    return ring(seconds, hertz, ((1, 1), (2, 0.18), (3.01, 0.14), (5.4, 0.06)), 0.003)


def horn(seconds: float, hertz: float) -> Sound:
    """Two brassy tones, slightly apart."""
    first = sweep(seconds, hertz * 0.998, hertz * 1.001, (1, 0.6, 0.42, 0.22, 0.12, 0.06))
    second = scaled(sweep(seconds, hertz * 1.005, hertz * 1.003, (1, 0.4, 0.2)), 0.5)
    return struck(mix(first, second), 1, 1.2 / seconds, attack=0.018)


def bass(seconds: float, hertz: float) -> Sound:
    """Rich in overtones, so that small speakers carry it."""
    return ring(seconds, hertz, ((1, 1), (2, 0.8), (3, 0.55), (4, 0.35), (5, 0.2), (6, 0.12)), 0.005)


def kick() -> Sound:
    return mix(struck(sweep(0.16, 150, 42, (1, 0.2)), 1, 17, attack=0.002), struck(noise(0.02, 400, 2200, 1), 0.2, 150))


def snare() -> Sound:
    return mix(struck(noise(0.15, 800, 4200, 2), 0.7, 24, attack=0.002), struck(sweep(0.09, 230, 165), 0.4, 30))


def tick() -> Sound:
    """An escapement."""
    return mix(struck(noise(0.04, 3000, 7000, 3), 0.2, 90, attack=0.001), scaled(ring(0.025, 2350, ((1, 1),)), 0.06))

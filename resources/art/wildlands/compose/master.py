"""Sets the loudness of finished sounds and writes them out."""

import math
import subprocess
import wave
from array import array
from io import BytesIO
from pathlib import Path

from synth import RATE, Sound, scaled

OGGENC = ("oggenc", "--quiet", "--quality", "1", "--serial", "1", "--discard-comments")


def levelled(sound: Sound, peak_db: float) -> Sound:
    return scaled(sound, 10 ** (peak_db / 20))


def mastered(sound: Sound, peak_db: float) -> Sound:
    """An effect at its loudness and free of offset, which is taken from its middle so that its ends stay silent."""
    offset = 2 * sum(sound) / len(sound)
    step = math.pi / len(sound)
    return levelled([sample - offset * math.sin(step * index) ** 2 for index, sample in enumerate(sound)], peak_db)


def as_wav(sound: Sound) -> bytes:
    buffer = BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setparams((1, 2, RATE, len(sound), "NONE", ""))
        file.writeframes(array("h", (round(sample * 32767) for sample in sound)).tobytes())
    return buffer.getvalue()


def write(path: Path, sound: Sound) -> None:
    """Write WAV or Ogg Vorbis, as the path's suffix says."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".ogg":
        subprocess.run((*OGGENC, "--output", str(path), "-"), input=as_wav(sound), check=True)
    else:
        path.write_bytes(as_wav(sound))

"""Runs the program in a game of its own, with its memory capped."""

import os
import resource
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from inputs import EMPTY_GAME, Files, write

# Of address space, which the libraries alone take about a quarter of.
MEMORY_CAP = 1 << 30
# Only against hangs.
SECONDS = 300


@dataclass(frozen=True)
class Outcome:
    status: int
    errors: str
    # The files that it has added to the game.
    added: set[str]


def prepare(folder: Path, files: Files) -> dict[str, str]:
    """Writes the game, and returns an environment in which the program meets nothing of the user's."""
    write(folder / "game", EMPTY_GAME | files)
    homes = {f"XDG_{kind}_HOME": str(folder / kind) for kind in ("DATA", "CONFIG", "CACHE")}
    # glibc would set aside address space for each thread, so that the cap would depend on the number of cores.
    return os.environ | homes | {"MALLOC_ARENA_MAX": "1", "QT_QPA_PLATFORM": "offscreen"}


def run(program: Path, command: str, files: Files) -> Outcome:
    with tempfile.TemporaryDirectory() as name:
        environment = prepare(Path(name), files)
        game = Path(name, "game")
        result = subprocess.run(
            [program, *command.split()], cwd=game, env=environment, capture_output=True, errors="replace", check=False,
            timeout=SECONDS, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP)))
        present = {os.path.relpath(os.path.join(top, file), game) for top, _, names in os.walk(game) for file in names}
        return Outcome(result.returncode, result.stderr.replace(name, ""), present - files.keys() - EMPTY_GAME.keys())

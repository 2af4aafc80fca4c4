"""Opens the games that a release bundled, and the worlds and replays that it wrote of them. README.md tells how those came about.

Usage: released.py PROGRAM
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).resolve().parent
STORED = HERE / "1/bundled"
COMMIT = "37139da"
PROGRAM = Path(sys.argv[1]).resolve()


def run(scratch: Path, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
    homes = {f"XDG_{kind}_HOME": tempfile.mkdtemp(dir=scratch) for kind in ("DATA", "CONFIG", "CACHE")}
    return subprocess.run([PROGRAM, *arguments], env=os.environ | homes, capture_output=True, text=True, check=False)


def released_games(scratch: Path) -> Path | None:
    archive = subprocess.run(["git", "archive", COMMIT, "resources/games"], cwd=HERE.parents[1], capture_output=True, check=False)
    if archive.returncode != 0:
        print(f"The games of {COMMIT} are skipped, since this checkout lacks that commit.")
        return None
    subprocess.run(["tar", "-x", "-C", scratch], input=archive.stdout, check=True)
    return scratch / "resources/games"


def faults_with(game: Path, scratch: Path) -> Iterator[str]:
    if (checked := run(scratch, "check", game)).returncode != 0:
        yield checked.stderr
    left = json.loads((STORED / f"{game.name}.json").read_text())
    world = shutil.copy(STORED / f"{game.name}.world", tempfile.mkdtemp(dir=scratch))
    opened = run(scratch, "simulate", game, "--world", world, "--ticks", "0", "--json")
    if opened.returncode != 0 or opened.stderr:
        yield f"its world: {opened.stderr}"
        return
    now = json.loads(opened.stdout)
    now["variables"] = {name: now["variables"].get(name) for name in left["variables"]}
    for key in ("last_tick", "level", "phase", "entities", "variables"):
        if now[key] != left[key]:
            yield f"its world was left with the {key} {left[key]}, and opens with {now[key]}"
    if (played := run(scratch, "simulate", game, "--world", world, "--bot", "--ticks", "120")).returncode != 0:
        yield f"playing on: {played.stderr}"
    verified = run(scratch, "replay", STORED / f"{game.name}.replay", "--game", game, "--verify")
    if verified.returncode != 0 and "diverges at tick" not in verified.stderr:
        yield f"its replay: {verified.stderr}"


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        folders = filter(None, [HERE.parents[1] / "resources/games", released_games(scratch)])
        games = [folder / game for folder in folders for game in ("barrage", "blank", "counterweight", "wildlands")]
        faults = [f"{game}: {fault}" for game in games for fault in faults_with(game, scratch)]
    print("\n".join(faults), file=sys.stderr)
    return 1 if faults else 0


sys.exit(main())

"""Checks that includes run one way: app -> models -> engine, and within the engine as USES says."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE = re.compile(r'#include\s*["<]([^">]+)[">]')

# Each folder of the engine, after those that it builds on. It may include these, and all that they may.
USES: dict[str, list[str]] = {
    "core": [],
    "ecs": ["core"],
    "voxel": ["core"],
    "tiles": ["core"],
    "animation": ["core"],
    "lighting": ["voxel"],
    "meshing": ["voxel"],
    "worldgen": ["voxel"],
    "physics": ["voxel"],
    "formats": ["animation", "tiles"],
    "content": ["formats", "meshing", "physics", "worldgen"],
    "sim": ["content", "ecs", "lighting"],
    "gameplay": ["sim"],
    "storage": ["gameplay"],
    "testing": ["storage"],
    "authoring": ["testing"],
}


def engine_folders() -> dict[str, set[str]]:
    """Each folder of the engine, and all that it may include."""
    reach: dict[str, set[str]] = {}
    for name, uses in USES.items():
        reach[name] = {name}.union(*(reach[used] for used in uses))
    return reach


def faults_in(folder: Path, allowed: set[str], ours: set[str], qt: bool) -> list[str]:
    faults = []
    for path in sorted([*folder.rglob("*.h"), *folder.rglob("*.cpp")]):
        for number, line in enumerate(path.read_text().splitlines(), 1):
            match = INCLUDE.match(line)
            if not match:
                continue
            top = match[1].split("/")[0]
            if top in ours - allowed or top == ".." or (not qt and top.startswith("Q")):
                faults.append(f"{path.relative_to(ROOT)}:{number}: this layer may not include {match[1]}")
    return faults


def main() -> int:
    reach = engine_folders()
    engine = set(reach)
    models = {path.name for path in (ROOT / "models").iterdir() if path.is_dir()}
    ours = engine | models | {path.name for path in (ROOT / "app").iterdir() if path.is_dir()}

    faults = faults_in(ROOT / "models", engine | models, ours, qt=True)
    faults += faults_in(ROOT / "app/scene", engine | {"scene"}, ours, qt=True)
    for folder in (ROOT / "engine").iterdir():
        if folder.is_dir() and folder.name not in engine:
            faults.append(f"engine/{folder.name}: give this folder its place in scripts/layers.py")
    for name, allowed in reach.items():
        faults += faults_in(ROOT / "engine" / name, allowed, ours, qt=False)
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())

"""Runs clang-tidy on every source file of a build, skipping those that are known to be clean.

A unit is known by the content of the project's files that it includes, its flags, the settings and clang-tidy's version. Paths
count from the checkout, so that checkouts share the cache.

Most of a unit's time goes into its headers, so all the files that a target compiles in unity batches are read as one unit. That
also finds a local name that is not unique in its target, before a new file moves two such into one batch.

Usage: tidy.py CLANG_TIDY BUILD_FOLDER [PATH...]
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "lapidary" / "clang-tidy"
Flags = tuple[str, ...]


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@functools.cache
def includes_of(path: Path, folders: tuple[Path, ...]) -> list[Path]:
    """The files of the project that a file includes directly."""
    names = re.findall(r'^#include "(.*)"', path.read_text(), re.MULTILINE)
    places = ([folder / name for folder in (path.parent, *folders)] for name in names)
    return [found for place in places if (found := next(filter(Path.is_file, place), None))]


def files_read(sources: list[Path], flags: Flags) -> list[Path]:
    folders = tuple(Path(flag[2:]) for flag in flags if flag.startswith("-I"))
    read = dict.fromkeys(sources)
    waiting = list(sources)
    while waiting:
        new = [path for path in includes_of(waiting.pop(), folders) if path not in read]
        read.update(dict.fromkeys(new))
        waiting += new
    return list(read)


def flags_of(command: str) -> Flags:
    """Without those of GCC's precompiled headers, garbage collector and optimiser."""
    passes = r" -fno-(inline|tree|ipa|dse|move|thread)\S*"
    command = re.sub(rf" -Winvalid-pch| -include \S+| --param=\S+|{passes}", "", command)
    words = shlex.split(command)
    return tuple(words[1 : words.index("-o")])


@functools.cache
def digest_of(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes()).digest()


def key_of(version: str, flags: Flags, files: list[Path]) -> str:
    digest = hashlib.sha256((version + " ".join(flags).replace(str(ROOT), "")).encode())
    for path in [ROOT / ".clang-tidy", *files]:
        digest.update(digest_of(path))
    return digest.hexdigest()


def sources_in(unit: Path, build: Path) -> list[Path]:
    """Without those that are generated."""
    names = re.findall(r'#include "(.*)"', unit.read_text()) if unit.parent.name == "Unity" else [unit]
    return [path for path in map(Path, names) if not path.is_relative_to(build)]


def run(program: str, flags: Flags, sources: list[Path]) -> str:
    """The faults, or nothing."""
    # By this name the static analyser knows that the included files count as the main one.
    with tempfile.NamedTemporaryFile("w", prefix="UnifiedSource", suffix=".cpp") as whole:
        whole.write("".join(f'#include "{source}"\n' for source in sources))
        whole.flush()
        main_file = whole.name if len(sources) > 1 else str(sources[0])
        command = [program, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", main_file, "--", *flags, "-w"]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
    return "" if result.returncode == 0 else result.stdout or result.stderr


def main(program: str, build: Path, wanted: list[Path]) -> int:
    version = next(line for line in output_of(program, "--version").splitlines() if "version" in line)
    groups: dict[tuple[Path, Flags], list[Path]] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        unit = Path(entry["file"])
        group = unit.parent if unit.parent.name == "Unity" else unit
        groups.setdefault((group, flags_of(entry["command"])), []).extend(sources_in(unit, build))
    units = [
        (flags, sources, CACHE / key_of(version, flags, files_read(sources, flags)))
        for (_, flags), sources in groups.items()
        if any(source.is_relative_to(path) for source in sources for path in wanted)
    ]
    due = sorted((one for one in units if not one[2].exists()), key=lambda one: -len(one[1]))
    print(f"{len(due)} of {len(units)} units to check", file=sys.stderr)
    CACHE.mkdir(parents=True, exist_ok=True)

    def check(flags: Flags, sources: list[Path], stamp: Path) -> bool:
        faults = run(program, flags, sources)
        if not faults:
            stamp.touch()
        print(faults, end="", file=sys.stderr, flush=True)
        return not faults

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(lambda one: check(*one), due))) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2]).resolve(), [Path(path).resolve() for path in sys.argv[3:] or [str(ROOT)]]))

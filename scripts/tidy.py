"""Runs clang-tidy on every source file of a finished build, skipping those that are known to be clean.

A file is known by the content of all that it includes, its flags, the settings and clang-tidy's version. Paths
count from the checkout, so that checkouts share the cache.

Usage: tidy.py CLANG_TIDY BUILD_FOLDER
"""

import functools
import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "lapidary" / "clang-tidy"


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def included_files(build: Path) -> dict[Path, list[Path]]:
    """For each source file, all that the compiler read for it, itself first."""
    resolve = functools.cache(lambda name: Path(os.path.normpath(build / name)))
    found = {}
    for record in output_of("ninja", "-C", str(build), "-t", "deps").split("\n\n"):
        files = [resolve(line.strip()) for line in record.splitlines()[1:]]
        if files:
            found[files[0]] = files
    return found


@functools.cache
def digest_of(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes()).digest()


def key_of(version: str, command: str, files: list[Path]) -> str:
    digest = hashlib.sha256((version + command.replace(str(ROOT), "")).encode())
    settings = [folder / ".clang-tidy" for folder in files[0].parents if folder.is_relative_to(ROOT)]
    for path in [*filter(Path.exists, settings), *files]:
        digest.update(digest_of(path))
    return digest.hexdigest()


def main(program: str, build: Path) -> int:
    version = output_of(program, "--version").splitlines()[0]
    includes = included_files(build)
    stamps = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"])
        if not source.is_relative_to(build):
            stamps[source] = CACHE / key_of(version, entry["command"], includes[source])
    due = [source for source, stamp in stamps.items() if not stamp.exists()]
    print(f"{len(due)} of {len(stamps)} files to check", file=sys.stderr)
    CACHE.mkdir(parents=True, exist_ok=True)

    def check(source: Path) -> bool:
        result = subprocess.run([program, "--quiet", "-p", str(build), str(source)], capture_output=True, text=True)
        if result.returncode == 0:
            stamps[source].touch()
        else:
            print(result.stdout or result.stderr, file=sys.stderr, flush=True)
        return result.returncode == 0

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(check, due))) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2]).resolve()))

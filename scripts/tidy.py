"""Runs clang-tidy on every source file of a finished build, skipping those that are known to be clean.

A file is known by the content of all that it includes, its flags, the settings and clang-tidy's version. Paths
count from the checkout, so that checkouts share the cache.

Most of the time goes into headers, so files with the same flags are read together, as one. That can only add
faults: where their names clash, they are checked again apart.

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
LARGEST_BATCH = 12
DECLARED = re.compile(r"^(?:(?:struct|class|enum class|using) (\w+)|[\w\[].*?[ &*>](\w+)(?:\(|\{| =))", re.MULTILINE)
Flags = tuple[str, ...]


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


def key_of(version: str, flags: Flags, files: list[Path]) -> str:
    digest = hashlib.sha256((version + " ".join(flags).replace(str(ROOT), "")).encode())
    for path in [ROOT / ".clang-tidy", *files]:
        digest.update(digest_of(path))
    return digest.hexdigest()


def batches_of(sources: list[Path]) -> list[list[Path]]:
    """No two files of a batch seem to declare the same name."""
    batches: list[tuple[list[Path], set[str]]] = []
    for source in sorted(sources):
        text = source.read_text()
        names = {kind or other for kind, other in DECLARED.findall(text)}
        # Highway includes such a file again for each of its targets.
        if "foreach_target" in text:
            batches.append(([source] * LARGEST_BATCH, names))
            continue
        batch = next((one for one in batches if len(one[0]) < LARGEST_BATCH and not one[1] & names), None)
        if not batch:
            batch = ([], set())
            batches.append(batch)
        batch[0].append(source)
        batch[1].update(names)
    return [sorted(set(files)) for files, _ in batches]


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
    includes = included_files(build)
    stamps = {}
    due: dict[Flags, list[Path]] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"])
        if source.is_relative_to(build) or not any(map(source.is_relative_to, wanted)):
            continue
        words = shlex.split(entry["command"])
        flags = tuple(words[1 : words.index("-o")])
        stamps[source] = CACHE / key_of(version, flags, includes[source])
        if not stamps[source].exists():
            due.setdefault(flags, []).append(source)
    print(f"{sum(map(len, due.values()))} of {len(stamps)} files to check", file=sys.stderr)
    CACHE.mkdir(parents=True, exist_ok=True)

    def check(flags: Flags, sources: list[Path]) -> bool:
        faults = run(program, flags, sources)
        named = {Path(name) for name in re.findall(r"^(/.*?):\d+:\d+: error", faults, re.MULTILINE)}
        blamed = [source for source in sources if named.intersection(includes[source])] or sources if faults else []
        if len(sources) > 1 and "[clang-diagnostic-error]" in faults:
            apart = blamed if len(blamed) < len(sources) else sources[::2]
            parts = [apart, [source for source in sources if source not in apart]]
            return all([check(flags, part) for part in parts])
        for source in set(sources).difference(blamed):
            stamps[source].touch()
        print(faults, end="", file=sys.stderr, flush=True)
        return not faults

    work = [(flags, batch) for flags, sources in due.items() for batch in batches_of(sources)]
    work.sort(key=lambda job: -len(job[1]))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(lambda job: check(*job), work))) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2]).resolve(), [Path(path).resolve() for path in sys.argv[3:] or [str(ROOT)]]))

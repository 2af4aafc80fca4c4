"""Compares the JSON Schemas with `lapidary check`, by changing one value of a bundled game at a time.

What a schema refuses, `check` must refuse; and each key that a schema offers, at each of its bounds, `check` must know.
"""

import copy
import itertools
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import jsonschema

RESOURCES = Path(__file__).resolve().parent.parent / "resources"
SCHEMAS = {path.name: json.loads(path.read_text()) for path in (RESOURCES / "schemas").glob("*.json")}
ABSENT = object()
# Which of these a type or a phase has depends on its other keys or on its name, which the schemas leave open.
DEPENDENT = {"min", "max", "of", "fields", "runs", "steers", "next", "timeline"}
Place = tuple[str | int, ...]


def is_valid(value: Any, schema: Any, root: Any) -> bool:
    resolver = jsonschema.RefResolver("", root, store=SCHEMAS)
    return bool(jsonschema.Draft7Validator(schema, resolver=resolver).is_valid(value))


def probes(schema: Any) -> list[Any]:
    """Values at and beyond the bounds, and one of the wrong type."""
    ends = [schema[end] + step for end, out in (("minimum", -1), ("maximum", 1)) if end in schema for step in (0, out)]
    samples: dict[str, list[Any]] = {"boolean": [True], "string": ["x"]}
    fitting = samples.get(str(schema.get("type")), list(schema.get("enum", [])[-1:]))
    return [*ends, *fitting, [[[]]]]


def resolved(schema: Any, root: Any) -> tuple[Any, Any]:
    """What a schema refers to, or else itself, with the file that it is in."""
    if "$ref" not in schema:
        return schema, root
    file, _, pointer = schema["$ref"].partition("#")
    root = SCHEMAS.get(file, root)
    return root["definitions"][pointer.split("/")[-1]] if pointer else root, root


def changes(value: Any, schema: Any, root: Any, place: Place, seen: set[int]) -> Iterator[tuple[Place, Any]]:
    if "$ref" in schema:
        yield from changes(value, *resolved(schema, root), place, seen)
    for option in schema.get("anyOf", []):
        if is_valid(value, option, root):
            yield from changes(value, option, root, place, seen)
    properties = schema.get("properties", {})
    if properties and id(schema) not in seen:
        seen.add(id(schema))
        yield from (((*place, key), ABSENT) for key in schema.get("required", []))
        yield (*place, "unheardOf"), 1
        for key in sorted(properties.keys() - DEPENDENT):
            yield from (((*place, key), probe) for probe in probes(resolved(properties[key], root)[0]))
    if isinstance(schema.get("items"), list):
        return
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else []
    for key, child in children:
        inner = properties.get(key) or schema.get("additionalProperties") or schema.get("items") or {}
        yield from changes(child, inner, root, (*place, key), seen)


def changed(document: Any, place: Place, value: Any) -> Any:
    result = parent = copy.deepcopy(document)
    for key in place[:-1]:
        parent = parent[key]
    if value is ABSENT:
        del parent[place[-1]]
    else:
        parent[place[-1]] = value
    return result


def disagreements(program: str, game: Path, seen: set[int], turns: Iterator[bool]) -> Iterator[str]:
    for path in sorted(game.rglob("*.json")):
        schema = SCHEMAS[(path.stem if path.parent == game else path.parent.name[:-1]) + ".schema.json"]
        text = path.read_text()
        document = json.loads(re.sub(r'("(?:\\.|[^"\\])*")|//.*', lambda match: match[1] or "", text))
        if next(turns) and not is_valid(document, schema, schema):
            yield f"{path}: its schema refuses it"
        for place, value in itertools.compress(changes(document, schema, schema, (), seen), turns):
            mutant = changed(document, place, value)
            path.write_text(json.dumps(mutant))
            faults = subprocess.run([program, "check", game], capture_output=True, text=True, check=False).stderr
            valid = is_valid(mutant, schema, schema)
            unknown = re.search(rf'{re.escape(str(place[-1]))}" (means nothing|must be (a|true|text))|no field', faults)
            if (valid and unknown) or (not valid and not faults):
                yield f"{path.name}: {place} = {value}: the schema says {valid}, and check says {faults or 'nothing'}"
        path.write_text(text)


def compare_share(program: str, share: int, shares: int) -> tuple[list[str], int]:
    """The disagreements in one of every few changes, made in a copy of the games, and how many kinds of object they have."""
    seen: set[int] = set()
    turns = itertools.cycle(turn == share for turn in range(shares))
    with tempfile.TemporaryDirectory() as folder:
        games = [Path(shutil.copytree(game, Path(folder, game.name))) for game in sorted((RESOURCES / "games").iterdir())]
        return [line for game in games for line in disagreements(program, game, seen, turns)], len(seen)


def main() -> int:
    for schema in SCHEMAS.values():
        jsonschema.Draft7Validator.check_schema(schema)
    shares = min(os.cpu_count() or 1, 4)
    with ProcessPoolExecutor(shares) as pool:
        results = list(pool.map(compare_share, [sys.argv[1]] * shares, range(shares), [shares] * shares))
    found = [line for lines, _ in results for line in lines]
    kinds = results[0][1]
    print(*found, f"{kinds} kinds of object compared", sep="\n")
    return 1 if found or not kinds else 0


if __name__ == "__main__":
    sys.exit(main())

"""Compares the JSON Schemas with `lapidary check`, by changing one value of a bundled game at a time.

What a schema refuses, `check` must refuse; and each key that a schema offers, at each of its bounds, `check` must know.
"""

import copy
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jsonschema

RESOURCES = Path(__file__).resolve().parent.parent / "resources"
SCHEMAS = {path.name: json.loads(path.read_text()) for path in (RESOURCES / "schemas").glob("*.json")}
SHORT_SOUND = RESOURCES.parent / "tests/formats/1/game/assets/sounds/ding.wav"
ABSENT = object()
# Which of these a type or a phase has depends on its other keys or on its name, which the schemas leave open.
DEPENDENT = {"min", "max", "of", "fields", "runs", "steers", "next", "timeline"}
Place = tuple[str | int, ...]


def is_valid(value: Any, schema: Any, root: Any) -> bool:
    resolver = jsonschema.RefResolver("", root)
    return bool(jsonschema.Draft7Validator(schema, resolver=resolver).is_valid(value))


def probes(schema: Any) -> list[Any]:
    """Values at and beyond the bounds, and one of the wrong type."""
    ends = [schema[end] + step for end, out in (("minimum", -1), ("maximum", 1)) if end in schema for step in (0, out)]
    samples: dict[str, list[Any]] = {"boolean": [True], "string": ["x"]}
    fitting = samples.get(str(schema.get("type")), list(schema.get("enum", [])[-1:]))
    return [*ends, *fitting, [[[]]]]


def resolved(schema: Any, root: Any) -> Any:
    """What a schema refers to, or else itself."""
    return root["definitions"][schema["$ref"].split("/")[-1]] if "$ref" in schema else schema


def changes(value: Any, schema: Any, root: Any, place: Place, seen: set[str]) -> Iterator[tuple[Place, Any]]:
    if "$ref" in schema:
        yield from changes(value, resolved(schema, root), root, place, seen)
    for option in schema.get("anyOf", []):
        if is_valid(value, option, root):
            yield from changes(value, option, root, place, seen)
    properties = schema.get("properties", {})
    if properties and (shape := json.dumps(properties)) not in seen:
        seen.add(shape)
        yield from (((*place, key), ABSENT) for key in schema.get("required", []))
        yield (*place, "unheardOf"), 1
        for key in sorted(properties.keys() - DEPENDENT):
            yield from (((*place, key), probe) for probe in probes(resolved(properties[key], root)))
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


def faults_of(program: str, game: Path, path: Path, mutants: list[Any]) -> list[str]:
    """What `check` says of each mutant of a file."""

    def check() -> str:
        return subprocess.run([program, "check", game], capture_output=True, text=True, check=False).stderr

    if path.parent == game:
        text = path.read_text()
        found = []
        for mutant in mutants:
            path.write_text(json.dumps(mutant))
            found.append(check())
        path.write_text(text)
        return found
    # A folder takes any number of files, so one run checks them all.
    copies = [path.with_name(f"mutant{index}.json") for index in range(len(mutants))]
    for copy_path, mutant in zip(copies, mutants):
        copy_path.write_text(json.dumps(mutant))
    lines = check().splitlines() if mutants else []
    for copy_path in copies:
        copy_path.unlink()
    return ["\n".join(line for line in lines if f"/{copy_path.name}:" in line) for copy_path in copies]


def disagreements(program: str, game: Path, seen: set[str]) -> Iterator[str]:
    # With a fault of its own, the game would seem to refuse every mutant.
    subprocess.run([program, "check", game], stdout=subprocess.DEVNULL, check=True)
    for path in sorted(game.rglob("*.json")):
        schema = SCHEMAS[(path.stem if path.parent == game else path.parent.name[:-1]) + ".schema.json"]
        document = json.loads(re.sub(r'("(?:\\.|[^"\\])*")|//.*', lambda match: match[1] or "", path.read_text()))
        if not is_valid(document, schema, schema):
            yield f"{path}: its schema refuses it"
        edits = list(changes(document, schema, schema, (), seen))
        mutants = [changed(document, place, value) for place, value in edits]
        for (place, value), mutant, faults in zip(edits, mutants, faults_of(program, game, path, mutants)):
            valid = is_valid(mutant, schema, schema)
            unknown = re.search(rf'{re.escape(str(place[-1]))}" (means nothing|must be (a|true|text))|no field', faults)
            if (valid and unknown) or (not valid and not faults):
                yield f"{path.name}: {place} = {value}: the schema says {valid}, and check says {faults or 'nothing'}"


def main() -> int:
    for schema in SCHEMAS.values():
        jsonschema.Draft7Validator.check_schema(schema)
    seen: set[str] = set()
    found: list[str] = []
    # Each kind of object is changed in the first game that has one, and a small game is checked fastest.
    for source in sorted([*RESOURCES.glob("games/*"), *RESOURCES.glob("templates/*")], key=lambda game: len(list(game.rglob("*")))):
        with tempfile.TemporaryDirectory() as folder:
            game = Path(shutil.copytree(source, Path(folder, source.name)))
            # Compiling the real screens and decoding the real sounds would take most of each check.
            for sound in list(game.glob("assets/sounds/**/*.*")):
                sound.unlink()
                shutil.copy(SHORT_SOUND, sound.with_suffix(".wav"))
            for screen in game.rglob("*.qml"):
                screen.write_text("import QtQml\nQtObject {}\n")
            found += disagreements(sys.argv[1], game, seen)
    print(*found, f"{len(seen)} kinds of object compared", sep="\n")
    return 1 if found or not seen else 0


if __name__ == "__main__":
    sys.exit(main())

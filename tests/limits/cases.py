"""For each row of docs/reference/limits.md that the command line can reach, inputs of any size."""

import base64
import json
import random
import struct
import zlib
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from inputs import (
    MODEL, PIXEL, ROCK, TRIANGLE, Files, Sparse, accessor, achievements, biomes, blocks, cube, data_uri, element, game, layer,
    level, model, named, nested, png, properties, rule, schem, shares, tag, textured, things, tile_map, tileset, timeline, vox,
    vox_group, vox_model, vox_move, vox_shape,
)
from stored import LIST, replay, second, tagged, world, zstd

MIB = 1 << 20
CHECK = "check ."
SIMULATE = "simulate . --ticks 2 --threads 1"
INSPECT = "inspect {}"
IMPORT = "import {} --into . --name made"


@dataclass(frozen=True)
class Case:
    # From a size, in bytes where the table has KiB or MiB. The first file is the one at fault.
    files: Callable[[int], Files]
    # It runs in the game's folder, with the first file for `{}` and the size for `{n}`.
    command: str = CHECK
    # Whether an input at the limit is tried too. It is not where that is slow, or has other faults.
    at: bool = True
    # How far to each side of the limit the inputs lie, where they cannot be counted exactly.
    margin: int = 0
    # What the message names in place of the first file.
    blames: str | None = None
    # Nothing fails past the limit, and the game's rules print how much of the size took effect.
    capped: bool = False


CASES: dict[tuple[str, str], list[Case]] = defaultdict(list)


def case(area: str, what: str, files: Callable[[int], Files], command: str = CHECK, **options: Any) -> None:
    CASES[area, what].append(Case(files, command, **options))


def too_large(name: str, start: bytes = b"") -> Callable[[int], Files]:
    return lambda n: {name: Sparse(start, n)}


def variable(kind: Any) -> Files:
    return game(variables={"v": kind})


def items(count: int) -> Files:
    return {"items.json": {"items": named(count, ROCK)}}


def sprites(*images: bytes) -> Files:
    files = {f"assets/sprites/n{index}.png": image for index, image in enumerate(images)}
    return {"sprites.json": {"sprites": named(len(images), {})}} | files


def silence(minutes: int) -> Files:
    size = 8000 * 60 * minutes
    start = b"RIFF" + struct.pack("<I8sIHHIIHH4sI", size + 36, b"WAVEfmt ", 16, 1, 1, 8000, 8000, 1, 8, b"data", size)
    return {"assets/sounds/long.wav": Sparse(start, len(start) + size)}


def add_files() -> None:
    area = "Files"
    case(area, "A JSON file", lambda n: {"items.json": '{"items": {}}'.ljust(n)})
    case(area, "Values in a JSON file", lambda n: {"translations/de.json": {"texts": named(n - 2, "")}})
    case(area, "Depth of JSON", lambda n: model(extras=json.loads(nested(n, "[", "", "]"))), INSPECT)
    case(area, "Keys of an object that is no list of names", lambda n: level(**named(n - 2, 0)), at=False)
    for name in ("levels/big.json", "structures/big.json", "timelines/big.json"):
        case(area, "A level, a structure or a timeline", too_large(name), at=False)
    case(area, "Values in one of those", lambda n: level(voxels=[0] * n), at=False)
    case(area, "Files under one of a game's folders", lambda n: {f"rules/{index}.txt": b"" for index in range(n)},
         blames="rules", at=False)
    case(area, "A file of rules", lambda n: {"rules/main.lua": " " * n})
    case(area, "A screen", lambda n: {"screens/Big.qml": "import QtQuick\nItem {}".ljust(n)})
    case(area, "A sound", too_large("assets/sounds/big.wav", b"RIFF"), at=False)
    case(area, "Its length", silence, at=False)
    case(area, "A texture, or an image of a sprite or the sky", too_large("assets/textures/rock.png", PIXEL))
    case(area, "Any file that `new` or `pack` copies", too_large("big.bin"), "new ../copy --from .", at=False)


def add_game() -> None:
    area = "game.json"
    case(area, "A side of an image of the sky", lambda n: {"sun.png": png(n)} | game(sky={"sun": "sun.png"}))
    case(area, "Variables", lambda n: game(variables=named(n, "integer")))
    case(area, "Entries of a list or a map", lambda n: variable({"type": "list", "of": "integer", "initial": [0] * n}))
    case(area, "Entries of a list or a map", lambda n: rule(f"for i = 1, {n} do vars.v['k' .. i] = i end")
         | variable({"type": "map", "of": "integer"}), SIMULATE)
    case(area, "A text", lambda n: variable({"type": "text", "initial": "x" * n}))
    case(area, "A key of a map", lambda n: rule(f"vars.v[('k'):rep({n})] = 1") | variable({"type": "map", "of": "integer"}), SIMULATE)
    case(area, "A key of a map", lambda n: variable({"type": "map", "of": "integer", "initial": {"k" * n: 1}}))
    case(area, "Depth of types", lambda n: variable(json.loads(nested(n, '{"type": "list", "of": ', '"text"', "}"))))
    case(area, "Own components", lambda n: game(components=named(n, {})))
    case(area, "Fields of a component or a record", lambda n: game(components={"c": named(n, "text")}))
    case(area, "Entries of one kind in `renamed`", lambda n: game(renamed={"prefabs": named(n, "thing")}))
    case(area, "Renames in a chain",
         lambda n: game(renamed={"prefabs": {f"n{index}": f"n{index + 1}" if index < n - 1 else "thing" for index in range(n)}}))
    case(area, "Players", lambda n: game(players=n))
    case(area, "Weathers", lambda n: game(sky={"weathers": named(n, {})}))
    case(area, "Phases", lambda n: game(phases=named(n, {})))
    case(area, "Screens of a phase", lambda n: game(phases={"p": {"screens": ["Hud"] * n}}))
    case(area, "Conditions of a phase", lambda n: game(phases={"p": {"next": [{"to": "playing", "when": "false"}] * n}}))
    case(area, "Actions", lambda n: game(actions=named(n, {})))
    case(area, "Keys, or buttons, of an action", lambda n: game(actions={"a": {"keys": [chr(65 + key) for key in range(n)]}}))


def with_states(count: int) -> Files:
    """Air and the rock have one each."""
    switches = ["north", "east", "south", "west", "open", "wall"]
    whole, rest = divmod(count - 2, 1 << len(switches))
    return blocks(named(whole, {**ROCK, "states": switches}) | named(rest, ROCK, "plain"))


def missed_ticks(count: int) -> Files:
    """The block has a random tick for each half hour of the day, and the clock skips so many of those."""
    return {"rules/main.lua": f"""
        on('start', function() game.setBlock({{3, 1, 3}}, 'crop') end)
        on('blockTick', function() vars.v = vars.v + 1 end)
        on('tick', function()
            if game.tick() == 5 then game.setHour((game.hour() + {count / 2}) % 24) end
            if game.tick() == 199 then print(vars.v) end
        end)"""} | blocks({"crop": {**ROCK, "ticksEvery": 1000}}) | game(variables={"v": "integer"}, sky={"daySeconds": 48_000})


def add_blocks_and_items() -> None:
    area = "Blocks"
    box = {"from": [0, 0, 0], "to": [16, 8, 16]}
    case(area, "Blocks", lambda n: blocks(named(n - 1, ROCK)))
    case(area, "States in all", with_states)
    case(area, "Shapes", lambda n: blocks({}, shapes=named(n, {"boxes": [box]})))
    case(area, "Boxes of a shape", lambda n: blocks({}, shapes={"s": {"boxes": [box] * n}}))
    case(area, "Textures", textured)
    case(area, "Missed random ticks that a block catches up on", missed_ticks, "simulate . --ticks 200 --threads 1", capped=True)

    def recipes(count: int, needs: list[Any]) -> Files:
        return {"recipes.json": {"recipes": [{"item": "rock", "needs": needs}] * count}}

    area = "Items"
    need = {"item": "rock"}
    case(area, "Items besides the blocks", items)
    case(area, "Entries of `loot` or `contents`", lambda n: blocks({"b": {**ROCK, "loot": [need] * n}}))
    case(area, "Recipes", lambda n: recipes(n, [need]))
    case(area, "Needs of a recipe", lambda n: recipes(1, [need] * n))
    case(area, "`others` of a need", lambda n: recipes(1, [{**need, "others": ["rock"] * n}]))


def density(source: str) -> Files:
    return biomes(world={"stone": "rock", "density": source})


def add_biomes_and_levels() -> None:
    area = "Biomes"
    tree = {"trunk": "rock", "leaves": "rock"}
    case(area, "Biomes", lambda n: biomes(biomes=named(n, {"top": "rock"})))
    case(area, "Kinds of tree", lambda n: biomes(trees=named(n, tree)))
    case(area, "Ores", lambda n: biomes(ores=[{"block": "rock", "perColumn": 1}] * n))
    case(area, "A biome's plants or structures; `spawners`; `finds`",
         lambda n: biomes({"plants": named(n, 1)}) | blocks(named(n, ROCK)))
    case(area, "Trees in a column", lambda n: biomes({"trees": {"n0": n - 1, "n1": 1}}, trees=named(2, tree)))
    case(area, "Plants in a column", lambda n: biomes({"plants": {"n0": n - 1, "n1": 1}}) | blocks(named(2, ROCK)))
    case(area, "A density", lambda n: density("y".ljust(n)))
    case(area, "Its numbers and operations", lambda n: density("y" + " + y" * (n - 5)))
    case(area, "Octaves of all its noise", lambda n: density(" + ".join(["noise2(x, z)"] * n)))
    case(area, "Depth of its brackets", lambda n: density(nested(n, "(", "y", ")")))
    case(area, "Width of a scattered structure", lambda n: biomes({"structures": {"wall": 1}}) | {
        "structures/wall.json": {"voxels": [cube(16 * at, runs=f"{run}*1") for at, run in enumerate(shares(n, 16))]}})

    area = "Levels"
    case(area, "Height of the world", lambda n: level(blocks=[{"block": "rock", "from": [0, 0, 0], "to": [0, n - 1, 0]}]))
    case(area, "Distance from the origin in x and z", lambda n: level(start=[n, 1, 0]))
    case(area, "Boxes", lambda n: level(blocks=[{"block": "rock", "from": [0, 0, 0]}] * n))
    case(area, "Entities that a level places", lambda n: level(entities=[{"prefab": "thing", "at": [0, 1, 0]}] * n))
    case(area, "The palette of a cube", lambda n: level(voxels=[{**cube(0), "palette": ["rock"] * n}]))


def component(name: str, **fields: Any) -> Files:
    return {"prefabs/a.json": {"components": {name: fields}}}


def add_entities_and_bullets() -> None:
    area = "Entities"
    case(area, "Components that a prefab or an entity names",
         lambda n: {"prefabs/a.json": {"components": named(n, {})}} | game(components=named(n, {})))
    case(area, "Points of a mover's path", lambda n: component("mover", path=[[0, 0, 0]] * n))
    case(area, "Entries of a camera's `follows`", lambda n: component("camera", follows=["self"] * n))
    case(area, "Bindings of a prefab", lambda n: {"prefabs/a.json": {"bind": {f"{name}.f": "1" for name in named(n, 0)}}}
         | game(components=named(n, {"f": "number"})))
    case(area, "Entries of spawns.json", lambda n: {"spawns.json": {"spawns": [{"prefab": "thing"}] * n}})
    case(area, "`biomes`, or `on`, of one of those", lambda n: {"spawns.json": {"spawns": [{"prefab": "thing", "on": ["rock"] * n}]}})
    # The player is one of them.
    case(area, "Entities in a world", lambda n: {"rules/main.lua": f"""on('tick', function()
        for _ = 1, math.min(5000, {n - 1} - 5000 * game.tick()) do game.spawn('thing', {{900, 1, 0}}) end end)"""},
         "simulate . --ticks 25 --threads 1", blames="the world")

    area = "Physics"
    case(area, "`parts` of a body", lambda n: component("body", parts=[{}] * n))
    case(area, "Wheels of a vehicle", lambda n: {"prefabs/a.json": {"components": {"body": {}, "vehicle": {"wheels": [{}] * n}}}})
    case(area, "Reach of `game.cast`", lambda n: rule(f"game.cast({{0, 9, 0}}, {{1, 0, 0}}, {n})"), SIMULATE)
    case(area, "Pieces of `game.shatter`", lambda n: rule(f"game.shatter(game.detach({{2, 0, 2}}, {{21, 0, 21}}), {n})"), SIMULATE)

    case("Effects", "Particle effects", lambda n: {"particles.json": {"particles": named(n, {})}})
    case("Effects", "Bursts of an effect", lambda n: {"particles.json": {"particles": {"p": [{}] * n}}})

    def patterns(entries: dict[str, Any]) -> Files:
        return {"patterns.json": {"patterns": entries}}

    area = "Bullets"
    case(area, "Patterns", lambda n: patterns(named(n, {})))
    case(area, "Bullets that one volley leads to", lambda n: patterns({
        "shell": {"count": 300, "then": "burst", **({"also": "rest"} if n % 300 else {})},
        "burst": {"count": 300, "also": "more"}, "more": {"count": n // 300 - 301}, "rest": {"count": n % 300 or 1}}))
    case(area, "Bullets in a world", lambda n: rule(
        f"for _ = 1, {n // 300} do game.fire('ring', {{0, 9, 0}}) end for _ = 1, {n % 300} do game.fire('one', {{0, 9, 0}}) end")
         | patterns({"ring": {"count": 300}, "one": {}}), SIMULATE, blames="the world")


def calling(call: str, argument: int) -> Files:
    return rule(call.format(argument)) | game(sky={"weathers": {"storm": {}}})


def detour(length: int) -> Files:
    """Shortens a wall between the ends of a path until one leads round it, and prints how far to the side that goes."""
    return rule(f"""
        for side = {length}, 1, -1 do
            game.fill({{5, 1, -99}}, {{5, 3, 99}}, 'air')
            game.fill({{5, 1, 1 - side}}, {{5, 3, side - 1}}, 'rock')
            if game.path({{0, 1, 0}}, {{10, 1, 0}}) then return print(side) end
        end""")


def timer_rate(rate: int) -> Files:
    """Prints how often a timer is due in sixty ticks."""
    return {"rules/main.lua": f"""
        on('start', function() game.startTimer('t', 1 / {rate}, {{repeats = true}}) end)
        on('timer', function() vars.v = vars.v + 1 end)
        on('tick', function()
            if game.tick() == 10 then vars.v = 0 elseif game.tick() == 70 then print(vars.v) end
        end)"""} | variable("integer")


def add_rules() -> None:
    area = "Rules"
    half = "('x'):rep(1 << 14)"
    case(area, "Rules", lambda n: {"rules/main.lua": f"local function f() end for _ = 1, {n} do on('cue', f) end"})
    case(area, "Steps of a rule in a tick", lambda n: {"rules/main.lua": f"on('tick', function() for _ = 1, {n} do end end)"},
         SIMULATE, margin=2000)
    case(area, "Steps of a file as it loads", lambda n: {"rules/main.lua": f"for _ = 1, {n} do end"}, margin=2000)
    case(area, "One text", lambda n: rule(f"local text = ('x'):rep({n})"), SIMULATE, margin=128)
    case(area, "The texts of one run", lambda n: rule(f"local half = {half} for _ = 1, {n >> 15} do local text = half .. half end"),
         SIMULATE, margin=1 << 16)
    case(area, "Memory in all", lambda n: {
        f"rules/{index}.lua": f"local half = {half} t{index} = {{}} for i = 1, {size >> 15} do t{index}[i] = half .. half end"
        for index, size in enumerate(shares(n, 8 * MIB))}, at=False, blames=".lua:1")
    case(area, "Rules that set each other off in a row", lambda n: {"rules/main.lua": f"""
        on('start', function() game.send('m', 1) end)
        on('message', function(event) if event.data < {n} then game.send('m', event.data + 1) end end)"""}, SIMULATE)
    case(area, "Events that rules raise in a tick", lambda n: rule(f"for _ = 1, {n} do game.send('m') end"), SIMULATE)
    # Two repeats have about half the square of the length.
    case(area, "Ways in which a pattern could match", lambda n: rule(f"('a'):rep({round((6 * n) ** (1 / 3))}):find('a*a*')"),
         SIMULATE, margin=10_000_000)
    case(area, "Depth of a table that is handed over", lambda n: rule(f"game.send('m', {nested(n, '{', '1', '}')})"), SIMULATE)
    case(area, "Timers and waiting sequences", lambda n: rule(f"for i = 1, {n} do game.startTimer('t' .. i, 9) end"), SIMULATE)
    case(area, "A timer's data", lambda n: rule(f"game.startTimer('t', 9, {{data = ('x'):rep({n})}})"), SIMULATE, margin=16)
    case(area, "Times that a repeating timer is due in a second", timer_rate, "simulate . --ticks 80 --threads 1", capped=True)
    for what, calls in {
        "A timer, a wait or a tween": ["game.startTimer('t', {})", "game.tween(game.player(), {{transform = {{yaw = 9}}}}, {})"],
        "A camera's blend or shake, or a sound's fade": ["game.setCamera(nil, {})", "game.shake(1, {})", "game.stopSound('s', {})"],
        "A fade of the sky or the weather": ["game.setSky(nil, {})", "game.setWeather('storm', {})"],
    }.items():
        for call in calls:
            case(area, what, partial(calling, call), SIMULATE)
    case(area, "Sounds that loop", lambda n: rule(f"for i = 1, {n} do game.playSound('s', {{i, 0, 0}}, {{loops = true}}) end")
         | {"assets/sounds/s.wav": b"RIFF\0\0\0\0WAVEfmt "}, SIMULATE)
    case(area, "Distance of a path's ends", lambda n: rule(f"game.path({{0, 9, 0}}, {{{n}, 9, 0}})"), SIMULATE)
    case(area, "Detour of a path", detour, SIMULATE, capped=True)
    case(area, "Tests", lambda n: {"tests/a.lua": f"for _ = 1, {n} do test('t', print) end"}, "test . none", at=False)
    case(area, "Play of one test", lambda n: {"tests/a.lua": f"test('t', function(t) t.wait({n} / 60) end)"}, "test .", at=False)
    case(area, "Blocks of one `game.fill` or `game.stamp`",
         lambda n: rule(f"game.fill({{1, 9, 1}}, {{64, {8 + len(shares(n, 4096))}, 64}}, 'rock')"), SIMULATE)
    case(area, "Length of one of those", lambda n: rule(f"game.fill({{1, 9, 1}}, {{{n}, 9, 1}}, 'rock')"), SIMULATE)


def dialogue(body: str) -> Files:
    return {"dialogues/a.yarn": f"title: Start\n---\n{body}\n===\n"}


def add_dialogues() -> None:
    area = "Dialogue"
    talk = rule("game.talk('Start')")
    case(area, "A file", too_large("dialogues/a.yarn"), at=False)
    case(area, "A line", lambda n: dialogue("x" * n))
    case(area, "Depth of options and blocks", lambda n: dialogue(nested(n, "<<if true>>\n", "x", "\n<<endif>>")), margin=1)
    case(area, "Depth of an expression", lambda n: dialogue("{" + nested(n, "(", "1", ")") + "}"), margin=1)
    case(area, "Markup that is open at once", lambda n: dialogue("[b]" * n + "x"))
    case(area, "Detours that have yet to return", lambda n: dialogue(
        f"<<if $depth < {n}>>\n<<set $depth to $depth + 1>>\n<<detour Start>>\n<<endif>>") | talk, SIMULATE)
    case(area, "Work in a tick", lambda n: dialogue("<<call random()>>\n" * (n // 11)) | talk, SIMULATE, margin=100)


def add_timelines() -> None:
    def within(depth: int) -> Files:
        outer = {f"timelines/n{at}.json": {"elements": [element("e", timeline={"file": f"n{at + 1}"})]} for at in range(depth)}
        return outer | timeline(f"n{depth}")

    def boxes(count: int) -> list[Any]:
        return [element(name, rectangle={}) for name in named(count, None)]

    area = "Timelines"
    case(area, "Length", lambda n: timeline(seconds=n))
    case(area, "A side of the stage", lambda n: timeline(width=n))
    case(area, "Elements, with those of nested timelines",
         lambda n: timeline(elements=[element("e", timeline={"file": "inner"})]) | timeline("inner", elements=boxes(n - 1)))
    case(area, "Depth of nesting", within)
    case(area, "Components, or fields with keys, of an element",
         lambda n: timeline(elements=[element("e", prefab={"file": "thing"}, **named(n - 1, {}))]) | game(components=named(n, {})))
    case(area, "Markers", lambda n: timeline(markers=[{"name": name} for name in named(n, None)]))
    case(area, "Cues", lambda n: timeline(cues=[{"name": "c"}] * n))
    case(area, "Loops, or guides each way", lambda n: timeline(seconds=n, loops=[{"from": at, "to": at + 0.5} for at in range(n)]))
    case(area, "`points` of a path", lambda n: timeline(elements=[element("e", path={"points": [0] * n})]))
    case(area, "Timelines at once", lambda n: rule(f"for i = 0, {n - 1} do game.playTimeline('n' .. i) end")
         | {f"timelines/{name}.json": {} for name in named(n, None)}, SIMULATE)
    # At these two limits it would need a display.
    case(area, "A side of an export", lambda n: timeline(), "render {} -o ../a.png --size {n}x64", at=False, blames="--size")
    case(area, "Frames a second of a GIF", lambda n: timeline(), "render {} -o ../a.gif --fps {n}", at=False, blames="--fps")


def add_achievements_and_screens() -> None:
    area = "Achievements"
    once = {"on": "tick"}
    case(area, "Achievements", lambda n: achievements([{}] * n))
    case(area, "Categories", lambda n: achievements([{}], categories=named(n, {})))
    case(area, "Ancestors of one", lambda n: achievements([{}, *({"parent": name} for name in named(n, None))]))
    case(area, "Criteria of one, with its groups", lambda n: achievements([{"criteria": [{"anyOf": [once] * (n - 1)}]}]))
    case(area, "Depth of criteria",
         lambda n: achievements([{"criteria": [json.loads(nested(n - 1, '{"anyOf": [', json.dumps(once), "]}"))]}]))
    case(area, "Members of a set", lambda n: achievements([{"criteria": [{"on": "message", "collect": list(named(n, None))}]}]))
    case(area, "Items, or variables, of a reward", lambda n: achievements([{"reward": {"items": named(n, 1)}}]) | items(n))
    case(area, "A picture", lambda n: {"a.png": Sparse(PIXEL, n)} | achievements([{"icon": "a.png"}]))
    case("Screens", "A scenario's keys, rows or entries of a list",
         lambda n: {"scenarios/a.json": {"keys": [{"at": (at + 1) / 10} for at in range(n)]}})


def with_collision(kinds: int) -> Files:
    """A rectangle in each cell, no two of them alike."""
    spans = [(start, length) for start in range(16) for length in range(1, 17 - start)]
    shapes = [(across, down) for across in spans for down in spans][: kinds - 1]
    objects = "".join(f'<object x="{at % 128 * 16 + x}" y="{at // 128 * 16 + y}" width="{width}" height="{height}">{SOLID}</object>'
                      for at, ((x, width), (y, height)) in enumerate(shapes))
    return tile_map(f"<objectgroup>{objects}</objectgroup>", infinite=1)


SOLID = properties({"solid": "true"})


def add_tile_maps() -> None:
    area = "Tile maps"
    case(area, "A file", too_large("levels/map.tmx"), at=False)
    case(area, "Elements, with those of its tilesets", lambda n: tile_map("<a/>" * (n - 1)), INSPECT, at=False)
    case(area, "Depth of elements", lambda n: tile_map(nested(n, "<group>", "", "</group>")), INSPECT)
    case(area, "Depth of values in Tiled's JSON", lambda n: {"levels/map.tmj": nested(n, '{"a": ', "0", "}")}, INSPECT, at=False)
    case(area, "A text property", lambda n: tile_map(properties({"note": "x" * n})))
    case(area, "Depth of classes and lists in a property", lambda n: tile_map(nested(
        n, '<properties><property name="a" type="class">', properties({"b": "c"}), "</property></properties>")))
    case(area, "Rows of a side view", lambda n: tile_map(properties({"view": "side"}), 1, n))
    case(area, "Cells of a layer", lambda n: tile_map("", 4096, len(shares(n, 4096))), INSPECT)
    case(area, "Cells of all layers", lambda n: tile_map(layer(1024, 1024) * (n // MIB) + layer(1, 1) * (n % MIB), 1024, 1024),
         INSPECT, at=False)
    case(area, "Cells with heights", lambda n: tile_map(properties(
        {"lapidary.heights": "&#10;".join(f"{at % 128 * 32},{at // 128 * 32}: 1" for at in range(len(shares(n, 1024))))}), infinite=1),
         at=False)
    case(area, "Lines of `lapidary.heights`", lambda n: tile_map(properties({"lapidary.heights": "0,0: 1&#10;" * n})), at=False)
    case(area, "Distance of a cell from the origin", lambda n: tile_map(
        f'<layer><data encoding="csv"><chunk x="{n}" y="0" width="1" height="1">0</chunk></data></layer>', infinite=1), INSPECT)
    case(area, "Entities that a map places", lambda n: tile_map(f'<objectgroup>{things(n)}<object type="spawn"/></objectgroup>'))
    case(area, "An image", lambda n: {"a.png": Sparse(PIXEL, n)} | tile_map(tileset("a.png")), at=False)
    case(area, "A side of an image", lambda n: {"a.png": png(n)} | tile_map(tileset("a.png")))
    case(area, "Different squares of collision", with_collision)
    case(area, "Those of all maps, with the blocks' states", lambda n: tile_map("") | with_states(n - 2))
    case(area, "Cells under one collision shape", lambda n: tile_map(
        f'<objectgroup><object width="{255 * 16}" height="{(len(shares(n, 256)) - 1) * 16}">{SOLID}</object></objectgroup>'), at=False)
    case(area, "A picture from `render`", lambda n: tile_map(layer(1, 1), n // 16, len(shares(n, 16))), "render {} -o ../a.png", at=False)


def clip(nodes: int, times: int, values: int) -> dict[str, Any]:
    channels = [{"sampler": 0, "target": {"node": node, "path": "scale"}} for node in range(nodes)]
    return {"samplers": [{"input": times, "output": values}], "channels": channels}


def lasting(seconds: int) -> Files:
    return model(nodes=[{"mesh": 0}] * 24, animations=[clip(1, 1, 2)],
                 accessors=[accessor(3), accessor(1, "SCALAR", bufferView=0), accessor(1)],
                 bufferViews=[{"buffer": 0, "byteLength": 4}], buffers=[{"byteLength": 4, "uri": data_uri(struct.pack("<f", seconds))}])


def painted(images: list[bytes]) -> Files:
    each = range(len(images))
    return model(meshes=[{"primitives": [{**TRIANGLE, "material": index} for index in each]}],
                 materials=[{"pbrMetallicRoughness": {"baseColorTexture": {"index": index}}} for index in each],
                 textures=[{"source": index} for index in each], images=[{"uri": data_uri(image)} for image in images])


def add_models() -> None:
    def with_buffers(sizes: list[int]) -> Files:
        files = {f"assets/models/{index}.bin": Sparse(b"", size) for index, size in enumerate(sizes)}
        each = range(len(sizes))
        return model(buffers=[{"byteLength": sizes[index], "uri": f"{index}.bin"} for index in each],
                     bufferViews=[{"buffer": index, "byteLength": 36} for index in each],
                     accessors=[accessor(3, bufferView=index) for index in each],
                     meshes=[{"primitives": [{"attributes": {"POSITION": index}} for index in each]}]) | files

    def with_channels(count: int) -> Files:
        return model(nodes=[{"mesh": 0}] + [{}] * 999, animations=[clip(size, 1, 2) for size in shares(count, 1000)], accessors=[accessor(3), accessor(1, "SCALAR"), accessor(1)])

    area = "Models"
    case(area, "Models in a game", lambda n: {f"assets/models/{name}.gltf": MODEL for name in named(n, None)}, blames="assets/models")
    case(area, "A file, or one that it names", too_large("assets/models/a.glb"), at=False)
    case(area, "A file, or one that it names", lambda n: with_buffers([n]), INSPECT, at=False)
    case(area, "All the files that it names", lambda n: with_buffers(shares(n + 36, 64 * MIB)), INSPECT, at=False)
    case(area, "JSON values", lambda n: model(extras=[0] * n), INSPECT, at=False)
    # A key is a time and a value of four numbers.
    case(area, "Numbers read from accessors", lambda n: model(
        nodes=[{"mesh": 0}] * 100, animations=[clip(100, 1, 2)], accessors=[accessor(3), accessor(n // 500, "SCALAR"), accessor(n // 500)]),
         INSPECT, at=False)
    case(area, "Nodes", lambda n: model(nodes=[{"mesh": 0}] + [{}] * (n - 1)), INSPECT)
    case(area, "Joints and unskinned meshes together", lambda n: model(nodes=[{"mesh": 0}] * n), INSPECT)
    case(area, "Vertices, or indices", lambda n: model(accessors=[accessor(n)]), INSPECT)
    case(area, "Materials that differ in more than colour", lambda n: painted([PIXEL] * n), INSPECT)
    case(area, "A side of a texture", lambda n: painted([png(n)]), INSPECT)
    case(area, "Entries of `clipsFrom`", lambda n: component("model", file="a", clipsFrom=["a"] * n) | model(
        nodes=[{"mesh": 0, "name": "n"}], animations=[clip(1, 1, 2)], accessors=[accessor(3), accessor(1, "SCALAR"), accessor(1)]))
    case(area, "Entries of `hide`", lambda n: component("model", file="a", hide=["n"] * n) | model(nodes=[{"mesh": 0, "name": "n"}]))
    case(area, "Channels of all clips", with_channels, INSPECT, at=False)
    case(area, "All clips, for 24 joints", lasting, INSPECT)


def add_exchange() -> None:
    voxel = b"\0\0\0\1"
    one = vox_model(voxel)

    def scattered(count: int) -> Files:
        """A voxel in each of so many cubes, from a model that has one in each of 256."""
        sheet = vox_model(b"".join(bytes([x, y, 0, 1]) for x in range(0, 256, 16) for y in range(0, 256, 16)))
        moves = [vox_move(3 + at, 1 if size == 256 else 2, 256 * at) for at, size in enumerate(shares(count, 256))]
        return vox(sheet, one, vox_group(0, list(range(3, 3 + len(moves)))), vox_shape(1), vox_shape(2, 1), *moves)

    def zeros(size: int) -> Files:
        packer = zlib.compressobj(1, wbits=31)
        # After a full flush the packer refers to nothing before, so what it gives next can be repeated.
        start = packer.flush(zlib.Z_FULL_FLUSH)
        block = packer.compress(bytes(MIB)) + packer.flush(zlib.Z_FULL_FLUSH)
        return {"a.schem": start + block * len(shares(size, MIB))}

    def wall(length: int) -> Files:
        last = length - 1
        return {"structures/wall.json": {"voxels": [cube(0), cube(last - last % 16, runs="0 " * (last % 16) + "1")]}}

    def built(cells: int) -> Files:
        return level(blocks=[{"block": "rock", "from": corner} for corner in ([0, 0, 0], [511, 255, len(shares(cells, 512 * 256)) - 1])])

    area = "Exchange"
    case(area, "A .vox or .schem file", too_large("a.vox"), IMPORT, at=False)
    case(area, "A .vox or .schem file", zeros, INSPECT, at=False)
    case(area, "Voxels in one", lambda n: vox(
        vox_model(voxel * 4096), one, vox_group(0, [1] * (n // 4096) + [2] * (n % 4096)), vox_shape(1), vox_shape(2, 1)), INSPECT, at=False)
    case(area, "Voxels in one", lambda n: schem(256, 256, 257, (b"\1" * n).ljust(256 * 256 * 257, b"\0")), INSPECT, at=False)
    case(area, "Height of an import", lambda n: schem(1, n, 1, b"\1" * n), IMPORT)
    case(area, "Cubes of 16 that an import, or the editor, has blocks in", scattered, IMPORT, at=False)
    case(area, "The game's textures after an import that adds blocks", lambda n: vox(one) | textured(n - 1), IMPORT)
    case(area, "Nodes of a .vox scene, each as often as it is used",
         lambda n: vox(one, vox_group(0, [1] * (n - 2) + [2]), vox_group(1, []), vox_shape(2)), INSPECT)
    case(area, "Depth of a .vox scene", lambda n: vox(one, *(vox_group(at, [at + 1]) for at in range(n)), vox_shape(n)), INSPECT)
    case(area, "Distance of a voxel from its origin", lambda n: vox(one, vox_move(0, 1, n - 1), vox_shape(1)), INSPECT)
    case(area, "Tags of a .schem file",
         lambda n: schem(1, 1, 1, b"\1", tag(9, "List", struct.pack(">BI", 1, n - 10) + bytes(n - 10))), INSPECT)
    case(area, "Depth of those", lambda n: schem(1, 1, 1, b"\1", b"\x0a\0\0" * n + bytes(n)), INSPECT)
    case(area, "Cells in the box of a .schem file, or of an exported level",
         lambda n: schem(512, 256, len(shares(n, 512 * 256)), b""), INSPECT, at=False)
    case(area, "Cells in the box of a .schem file, or of an exported level", built, "export . yard -o a.vox", at=False, blames="yard")
    case(area, "A side of an exported .schem file", wall, "export . wall -o a.schem", blames="a.schem")

    linked = '<properties><property name="f" type="file" value="big.bin"/></properties>'
    case("Editor", "Any other file that is opened or imported", lambda n: {"levels/big.bin": Sparse(b"", n)} | tile_map(linked),
         "import levels/map.tmx --into . --name made", at=False)


def add_saves() -> None:
    def crowded(count: int, kind: str, entries: list[Any]) -> Files:
        """Entities that share one long list, which takes no room until they are saved."""
        return level(entities=[{"prefab": "thing", "at": [900, 1, 0]}] * count) | game(
            components={"c": {"f": {"type": "list", "of": kind}}}) | {"prefabs/thing.json": {"components": {"c": {"f": entries}}}}

    def with_texts(size: int, letters: str) -> Files:
        return crowded(len(shares(size, len(letters))), "text", [letters[at : at + 4096] for at in range(0, len(letters), 4096)])

    area = "Saves"
    save = partial(case, area, command="simulate . --ticks 1 --threads 1 --world ../a.world", at=False, blames="a.world")
    load = partial(case, area, command="simulate . --ticks 1 --threads 1 --world {}", at=False)
    verify = partial(case, area, command="replay {} --verify --game .", at=False)
    save("A state, unpacked", lambda n: with_texts(n, "x" * 2 * MIB))
    load("A state, unpacked", lambda n: world(zstd(b"", n)))
    # Base64 compresses to three quarters, and this much of it repeats too far apart to be noticed.
    save("A state, compressed", lambda n: with_texts(n * 4 // 3, base64.b64encode(random.Random(1).randbytes(2 * MIB)).decode()))
    save("Values in a state", lambda n: crowded(len(shares(n, 10_000)), "integer", [0] * 10_000))
    load("Values in a state", lambda n: world(zstd(tagged(LIST, n - 1), n - 1)))
    verify("A replay's file", too_large("a.replay", b"LAPIDARY REPLAY\n"))
    # What comes before the limit plays, and diverges at once from its made-up fingerprints.
    verify("A replay's length", lambda n: replay(second(60 * at, ticks) for at, ticks in enumerate(shares(n, 60))))
    verify("A replay's actions", lambda n: replay([second(0, 60), second(60, 60, n)]))


def add_view() -> None:
    # At these it would need a display.
    case("View", "Radius", lambda n: game(), "play . --radius {n}", at=False, blames="--radius")
    case("View", "Radius of full detail", lambda n: game(), "play . --detail {n}", at=False, blames="--detail")


for add in (add_files, add_game, add_blocks_and_items, add_biomes_and_levels, add_entities_and_bullets, add_rules, add_dialogues,
            add_timelines,
            add_achievements_and_screens, add_tile_maps, add_models, add_exchange, add_saves, add_view):
    add()

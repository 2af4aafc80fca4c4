"""Follows one page of the manual in an empty folder, as its reader would."""

import json
import os
import re
import shlex
import shutil
import subprocess
import textwrap
from pathlib import Path
from typing import Any

from pages import Failure, Picture, Snippet, snippets_of

HERE = Path(__file__).resolve().parent
# A command that opens a window ends after a few frames.
SHELL = """set -euo pipefail
lapidary() {
    case $1 in
    play | edit | design) "$LAPIDARY" "$@" --size 640x360 --frames 2 ;;
    *) "$LAPIDARY" "$@" ;;
    esac
}
"""


def parsed(text: str) -> Any:
    """JSON that may have line comments."""
    return json.loads(re.sub(r'("(?:\\.|[^"\\])*")|//.*', r"\1", text))


def merged(old: Any, new: Any) -> Any:
    """Objects gain keys, lists of objects gain entries, and all else is replaced."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {**old, **{key: merged(old.get(key), value) for key, value in new.items()}}
    if isinstance(old, list) and isinstance(new, list) and all(isinstance(one, dict) for one in old + new):
        return old + new
    return new


class Reader:
    def __init__(self, program: Path, page: Path, folder: Path) -> None:
        self.page = page
        self.folder = folder
        self.game = folder / "my-game"
        self.program = str(program)
        homes = {f"XDG_{kind}_HOME": str(folder / f".{kind}") for kind in ("DATA", "CONFIG", "CACHE")}
        self.environment = {**os.environ, **homes, "LAPIDARY": self.program, "SDL_AUDIODRIVER": "dummy"}

    def run(self, *command: str) -> str:
        """What it wrote to standard error."""
        result = subprocess.run(
            command, cwd=self.folder, env=self.environment, capture_output=True, text=True, check=False, timeout=600
        )
        if result.returncode != 0:
            raise Failure(f"{command[-1].removeprefix(SHELL)}\n{result.stdout}{result.stderr}")
        return result.stderr

    def write(self, snippet: Snippet) -> None:
        first, _, text = textwrap.dedent(snippet.text).partition("\n")
        named = re.fullmatch(r"(?://|--|#) (Add to )?([\w./ -]*\.\w+)", first)
        if not named:
            raise Failure('its first line must be a comment that names its file, as "FILE" or "Add to FILE"')
        file = self.game / named[2]
        file.parent.mkdir(parents=True, exist_ok=True)
        if named[1] and file.exists() and snippet.language == "json":
            text = json.dumps(merged(parsed(file.read_text()), parsed(text)), indent=4)
        elif named[1] and file.exists():
            text = file.read_text() + "\n" + text
        file.write_text(text)

    def furnish(self) -> None:
        """Adds what the page leaves to the editor, and puts the page's test in place of the template's."""
        shutil.rmtree(self.game / "tests", ignore_errors=True)
        if (HERE / self.page.stem).is_dir():
            shutil.copytree(HERE / self.page.stem, self.game, dirs_exist_ok=True)
        test = HERE / f"{self.page.stem}.lua"
        if test.exists():
            (self.game / "tests").mkdir(exist_ok=True)
            shutil.copy(test, self.game / "tests/manual.lua")

    def follow(self) -> None:
        for snippet in snippets_of(self.page):
            had_game = self.game.exists()
            try:
                if snippet.language == "sh":
                    self.run("bash", "-c", SHELL + snippet.text)
                else:
                    self.write(snippet)
            except (Failure, json.JSONDecodeError) as failure:
                raise Failure(f"the snippet at line {snippet.line}: {failure}") from failure
            if self.game.exists() and not had_game:
                self.furnish()

    def judge(self) -> None:
        """The game must be free of faults and warnings, pass its tests, and show each screen that the page wrote."""
        snippets = snippets_of(self.page)
        if not self.game.exists():
            return
        said = self.run(self.program, "check", "my-game")
        if (self.game / "tests").exists():
            self.run(self.program, "test", "my-game")
        elif any(snippet.language in ("lua", "yarn") for snippet in snippets):
            raise Failure(f"its rules need a test in tests/manual/{self.page.stem}.lua")
        screens = {name for one in snippets for name in re.findall(r"\A *// screens/(\w+)\.qml\n", one.text)}
        for screen in sorted(screens):
            said += self.run(self.program, "design", "my-game", screen, "--frames", "2", "--size", "640x360")
        if re.search(r"\.(qml|lua|json|yarn|tmx):\d+", said):
            raise Failure(said)

    def photograph(self, picture: Picture) -> None:
        """A PNG is kept in 256 colours, which makes it much smaller."""
        arguments = shlex.split(picture.arguments)
        self.run(self.program, *arguments, "-o" if arguments[0] == "render" else "--screenshot", ".shot.png")
        palette = "split[a][b];[a]palettegen=reserve_transparent=0[p];[b][p]paletteuse=dither=none"
        squeeze = ["-vf", palette] if picture.file.suffix == ".png" else ["-q:v", "4"]
        self.run("ffmpeg", "-nostdin", "-v", "error", "-y", "-i", ".shot.png", *squeeze, str(picture.file))

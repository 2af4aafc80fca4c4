"""Reads the manual's Markdown: its pages, links, snippets and pictures."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
# The index, and the pages for those who work on Lapidary itself.
NOT_TASKS = {"README", "architecture", "rendering", "extending", "performance", "testing"}
FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)
NEW_GAME = re.compile(r"`(lapidary new my-game[^`\n]*)`")


class Failure(Exception):
    pass


@dataclass(frozen=True)
class Snippet:
    line: int
    language: str
    text: str


@dataclass(frozen=True)
class Picture:
    file: Path
    # The arguments of `lapidary` that show it, from a comment after it.
    arguments: str


def task_pages() -> list[Path]:
    return sorted(page for page in DOCS.glob("*.md") if page.stem not in NOT_TASKS)


def prose_of(page: Path) -> str:
    return FENCE.sub("", page.read_text())


def snippets_of(page: Path) -> list[Snippet]:
    """In order. A `lapidary new my-game` in the prose counts as the first."""
    text = page.read_text()
    found = [Snippet(text.count("\n", 0, one.start()) + 1, one[1], one[2]) for one in FENCE.finditer(text)]
    if start := NEW_GAME.search(prose_of(page)):
        found.insert(0, Snippet(1, "sh", start[1]))
    return [snippet for snippet in found if snippet.language != "text"]


def pictures_of(page: Path) -> list[Picture]:
    found = re.findall(r"!\[[^\]]+\]\(([^)]+)\)(?:\s*<!-- (.*?) -->)?", prose_of(page))
    return [Picture((page.parent / file).resolve(), arguments) for file, arguments in found]


def links_of(text: str) -> list[str]:
    return [link for link in re.findall(r"\]\(([^)\s]+)\)", text) if "://" not in link]


def anchors_of(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}

"""Checks that the manual hangs together: no dead link, no page or picture that nothing leads to."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from pages import DOCS, ROOT, anchors_of, links_of, pictures_of, prose_of, snippets_of, task_pages


def dead_links(page: Path) -> Iterator[str]:
    for link in links_of(re.sub(r"`[^`\n]*`", "", prose_of(page))):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            yield f"{page.relative_to(ROOT)}: the link {json.dumps(link)} leads nowhere"


def contents_faults() -> Iterator[str]:
    pages = sorted(DOCS.rglob("*.md"))
    everything = [ROOT / "README.md", ROOT / "CHANGELOG.md", *pages]
    for page in everything:
        yield from dead_links(page)

    index = DOCS / "README.md"
    listed = {DOCS / link.partition("#")[0] for link in links_of(index.read_text())}
    yield from (f"docs/README.md does not list {page.relative_to(DOCS)}" for page in pages if page not in listed | {index})

    shown = {picture.file for page in everything for picture in pictures_of(page)}
    files = (file for file in (DOCS / "pictures").rglob("*") if file.is_file())
    yield from (f"no page shows {file.relative_to(ROOT)}" for file in files if file not in shown)

    for page in task_pages():
        if not pictures_of(page):
            yield f"docs/{page.name} has no picture"
        if not snippets_of(page):
            yield f"docs/{page.name} has no snippet"

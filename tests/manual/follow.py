"""Runs the snippets of the manual's pages, and checks its links. docs/testing.md says how a page is written for that."""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from contents import contents_faults
from pages import DOCS, Failure, pictures_of, task_pages
from reader import Reader


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("pages", nargs="*", help="such as joints; default: all")
    parser.add_argument("--pictures", action="store_true", help="takes the pages' pictures anew")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="leaves each page's game there")
    options = parser.parse_args()

    faults = [] if options.pages else list(contents_faults())
    for page in [DOCS / f"{name}.md" for name in options.pages] or task_pages():
        with tempfile.TemporaryDirectory() as folder:
            reader = Reader(options.program.resolve(), page, Path(folder))
            try:
                reader.follow()
                reader.judge()
                for picture in pictures_of(page) if options.pictures else []:
                    if picture.arguments:
                        reader.photograph(picture)
            except Failure as failure:
                faults.append(f"docs/{page.name}: {failure}")
            if options.keep and reader.game.exists():
                shutil.copytree(reader.game, options.keep / page.stem, dirs_exist_ok=True)
    print("\n".join(faults), file=sys.stderr)
    return 1 if faults else 0


sys.exit(main())

"""Answers the command through standard input and output, for the program in program.json."""

from __future__ import annotations

import os
from pathlib import Path

from .confinement import confine
from .driver import Driver


def main() -> None:
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8", buffering=1)
    # The program can reach neither pipe.
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)

    workspace = Path.cwd()
    sources = (workspace / "program.json").read_text(encoding="utf-8")
    driver = Driver(sources, str(workspace / "program"))
    confine(str(workspace))
    for request in requests:
        print(driver.answer(request), file=replies)


if __name__ == "__main__":
    main()

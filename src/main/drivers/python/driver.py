"""The Python driver, which docs/drivers.md describes. The tab calls it; serve.py adds pipes."""

from __future__ import annotations

import json
import sys
import traceback
from typing import Any

from . import console
from .calls import LoadedProgram
from .outline import outline
from .playing import play
from .program import Program
from .run import Run, Stopped
from .troubles import syntax_trouble


class Driver:
    """Takes the program as JSON, and an absolute path at which to make its folder."""

    def __init__(self, sources: str, folder: str) -> None:
        self._program = Program(json.loads(sources), folder)
        self._loaded: LoadedProgram | None = None
        console.install()

    def answer(self, line: str) -> str:
        request = json.loads(line)
        try:
            return json.dumps(self._reply(request), separators=(",", ":"))
        except (Exception, Stopped) as error:
            # The program has upset the driver or a stand-in, which is no fault of its own.
            traceback.print_exc(file=sys.__stderr__)
            lacks = Run.current.lacks or "a Python of its own"
            trouble = {"message": f"{type(error).__name__}: {error}", "lacks": lacks}
            failure = {"ending": "threw", "trouble": trouble}
            return json.dumps({"screens": [failure]} if "play" in request else failure)

    def _reply(self, request: dict[str, Any]) -> dict[str, Any]:
        if "outline" in request:
            return {"outlines": outline(self._program)}
        if "play" in request:
            self._loaded = None
            return {"screens": play(self._program, request)}
        if self._loaded is None or "load" in request:
            try:
                self._loaded = LoadedProgram(self._program)
            except SyntaxError as error:
                return {"ending": "threw", "trouble": syntax_trouble(error, self._program)}
        return self._loaded.listing if "load" in request else self._loaded.call(request)

"""Says where an error arose, and whether it is the program's own."""

from __future__ import annotations

import re
import sys
import traceback
from typing import Any

from .modules import PYTHON_2_LIBRARIES
from .program import Program, UnreadableError
from .run import Run
from .widgets import UnknownFeatureError

MAX_MESSAGE = 400
PYTHON_2 = {"hint": "python-2", "lacks": "Python 2"}
PYTHON_2_LINE = re.compile(r"(?:^|:)\s*(?:print\s+[^\s(=]|print['\"]|except \w+, *\w+:)|<>")
PYTHON_2_NAME = re.compile(r"name '(?:raw_input|xrange|unichr|basestring)' is not defined")


def trouble(error: BaseException, program: Program) -> dict[str, Any]:
    if isinstance(error, SyntaxError) and error.filename in program:
        return syntax_trouble(error, program)
    frames = traceback.walk_tb(error.__traceback__)
    places = [(frame.f_code.co_filename, line) for frame, line in frames]
    own = [place for place in places if place[0] in program] or [("", 0)]
    message = f"{type(error).__name__}: {error}".removesuffix(": ")
    found = {"message": message.replace(program.folder, ".")[:MAX_MESSAGE]}
    found.update(place_of(own[-1], program), lacks=lacking(error, program))
    is_old_import = isinstance(error, ImportError) and error.name in PYTHON_2_LIBRARIES
    return {**found, **PYTHON_2} if is_old_import or PYTHON_2_NAME.search(message) else found


def place_of(place: tuple[str, int], program: Program) -> dict[str, Any]:
    return {"file": program.path_of(place[0]), "line": place[1]}


def lacking(error: BaseException, program: Program) -> str:
    if Run.current.lacks:
        return Run.current.lacks
    if isinstance(error, UnknownFeatureError):
        return f"Tkinter's {error.feature}"
    if isinstance(error, ImportError) and error.path not in program:
        return error.name or "a library"
    if isinstance(error, OSError):
        return str(error.filename or "a file").replace(program.folder, ".")
    return Run.current.stood_in


def syntax_trouble(error: SyntaxError, program: Program) -> dict[str, Any]:
    name = "SyntaxError" if isinstance(error, UnreadableError) else type(error).__name__
    found = place_of((error.filename or "", error.lineno or 0), program)
    return {"message": f"{name}: {error.msg}", **found, **cause_of(error)}


def cause_of(error: SyntaxError) -> dict[str, str]:
    line = error.text or ""
    if isinstance(error, UnreadableError):
        return {"lacks": "a file saved as UTF-8"}
    if re.search("U\\+201[89CD]", error.msg):
        return {"hint": "curly-quotes"}
    if "U+00A0" in error.msg:
        return {"hint": "no-break-space"}
    if PYTHON_2_LINE.search(line):
        return PYTHON_2
    if sys.version_info < (3, 10) and re.fullmatch(r"\s*match .*:\s*", line):
        return {"lacks": "Python 3.10"}
    if sys.version_info < (3, 12) and re.search(r"""\bf(["'])(?:(?!\1).)*\{[^}]*(\1|\\)""", line):
        return {"lacks": "Python 3.12"}
    return {}

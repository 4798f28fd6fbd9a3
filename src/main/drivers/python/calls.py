"""Lists what is in a loaded program, and calls one function at a time."""

from __future__ import annotations

import ast
import sys
import traceback
from collections import Counter
from typing import Any

from . import values
from .bodies import bodies
from .loading import Loader
from .members import Members
from .program import Program
from .run import Run, Stopped
from .troubles import place_of, trouble

MAX_PRINTED = 200
ARRAY_MAKERS = ("array", "zeros", "full", "empty")


class Call(Run):
    """A search may print much and still be right, so only the end of the output is kept."""

    def flood(self) -> None:
        self.printed, self.printed_size = [self.last_printed()], 0

    def show(self, text: str) -> None:
        self.write(text + "\n")

    def last_printed(self) -> str:
        return "".join(self.printed)[-MAX_PRINTED:]


class LoadedProgram:
    """Raises SyntaxError if a file does not compile."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._loader = Loader(program)
        self._members = Members(self._loader)
        self._variables = self._members.variables
        self._initial = {name: variable.get() for name, variable in self._variables.items()}
        self._snapshot = values.Snapshot(list(self._initial.values()))
        self._endless_loops: set[tuple[str, int]] = set()
        nodes = [node for file in self._loader.files for node in program.nodes(file)]
        self._uses_numpy = "numpy" in sys.modules and any(
            isinstance(node, ast.Attribute) and node.attr in ARRAY_MAKERS for node in nodes
        )
        self.listing = self._list(Counter(map(assigned_name, nodes)))

    def _list(self, assignments: Counter[str]) -> dict[str, Any]:
        functions = self._members.functions
        constants, variables = [], []
        for name, value in self._initial.items():
            own_name = name.rpartition(".")[2]
            if own_name.isupper() and assignments[own_name] <= 1 and values.is_plain(value):
                constants.append(values.write(value))
            else:
                variables.append({"name": name, "value": values.write(value)})
        signatures = []
        for name, function in functions.items():
            asked = [key for key, given in function.parameters.items() if given is None]
            signatures.append({"name": name, "parameters": [{"name": key} for key in asked]})
        boards = self._loader.local_boards()
        if not boards and not any(map(values.is_board, self._initial.values())):
            boards = self._loader.written_boards()
        starts = [values.write(board) for board in boards]
        trees = {file: self._program.tree(file) for file in self._loader.files}
        listed = {name: function.code for name, function in functions.items()}
        return {
            "functions": signatures,
            "variables": variables,
            "constants": constants,
            "enums": [list(map(values.write, enum)) for enum in self._members.enums.values()],
            "starts": [start for start in starts if start not in (v["value"] for v in variables)],
            "bodies": bodies(trees, listed, set(self._members.enums)),
            "printed": self._loader.printed,
            "warnings": self._loader.warnings,
        }

    def call(self, request: dict[str, Any]) -> dict[str, Any]:
        try:
            return {
                key: value for key, value in self._call(request).items() if key == "value" or value
            }
        finally:
            for name, variable in self._variables.items():
                if variable.get() is not self._initial[name]:
                    variable.set(self._initial[name])
            self._snapshot.restore()

    def _call(self, request: dict[str, Any]) -> dict[str, Any]:
        run = Call(self._endless_loops)
        settings = {k: v for k, v in request.get("set", {}).items() if k in self._variables}
        for name, json in settings.items():
            variable = self._variables[name]
            variable.set(values.refill(variable.get(), self._read(json)))
        board_names = [
            name for name in settings if not values.is_plain(self._variables[name].get())
        ]
        given = []
        for json in request.get("arguments", []):
            same = next((name for name in board_names if settings[name] == json), None)
            given.append(self._variables[same].get() if same else self._read(json))
            if same:
                board_names.remove(same)

        def cells() -> list[Any]:
            boards = [value for value in given if not values.is_plain(value)]
            return values.cells(boards + [self._variables[name].get() for name in board_names])

        cells_before = cells()
        before = {name: variable.get() for name, variable in self._variables.items()}
        reply = self._invoke(run, request["call"], given, settings)
        cells_after = cells()
        pairs = enumerate(zip(cells_before, cells_after))
        reply["changed"] = [i for i, (old, new) in pairs if old is not new and differs(old, new)]
        reply["changed"] += range(*sorted([len(cells_before), len(cells_after)]))
        after = {name: variable.get() for name, variable in self._variables.items()}
        reply["assigned"] = {
            name: values.write(value)
            for name, value in after.items()
            if value is not before[name] and values.is_plain(value) and differs(before[name], value)
        }
        reply["printed"] = run.last_printed()
        return reply

    def _invoke(
        self, run: Call, name: str, given: list[Any], settings: dict[str, Any]
    ) -> dict[str, Any]:
        function = self._members.functions[name]
        unused = list(given)
        arguments = [
            unused.pop(0) if o is None and unused else o for o in function.parameters.values()
        ]
        try:
            value = values.write(function.run(*arguments, *unused))
            if run.lacks:  # the function caught the error
                run.lack(run.lacks)
            return {"value": value}
        except Stopped:
            place = place_of(run.endless_loop, self._program) if run.endless_loop else {}
            return {"ending": run.ending, "trouble": place}
        except SystemExit:
            return {"ending": "exited"}
        except BaseException as error:
            found = trouble(error, self._program)
            found["lacks"] = found.get("lacks") or self._unset_name_behind(error, settings)
            return {"ending": "threw", "trouble": found}

    def _unset_name_behind(self, error: BaseException, settings: dict[str, Any]) -> str:
        """What the failing code uses that only play, or a missing file, would have set."""
        if isinstance(error, AttributeError) and self._members.has_unfinished_object:
            return str(error).rpartition(" ")[2].strip("'")
        for frame, _ in traceback.walk_tb(error.__traceback__):
            for name in frame.f_code.co_names if frame.f_code.co_filename in self._program else ():
                if name in self._loader.unset and name not in settings:
                    return self._loader.unset[name]
        return ""

    def _read(self, json: Any) -> Any:
        value = values.read(json, self._members.enums)
        if self._uses_numpy and isinstance(value, list):
            # NumPy would turn a blank of 0 into a text, if the marks are texts.
            is_mixed = len({type(cell) for cell in values.cells(value)}) > 1
            return sys.modules["numpy"].array(value, dtype=object if is_mixed else None)
        return value


def differs(old: object, new: object) -> bool:
    return not (values.is_plain(old) and values.is_plain(new)) or old != new


def assigned_name(node: ast.AST) -> str:
    if isinstance(getattr(node, "ctx", None), ast.Store):
        return str(getattr(node, "id", getattr(node, "attr", "")))
    return ""

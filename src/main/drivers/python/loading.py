"""Runs a program's files far enough to define everything, without playing its game."""

from __future__ import annotations

import ast
import sys
from collections.abc import Iterator
from contextlib import suppress
from types import FrameType, ModuleType
from typing import Any, NoReturn

from . import values
from .modules import Modules
from .program import Program
from .run import Run, Stopped
from .troubles import trouble

# How far a game that plays itself at the top level gets before it is stopped.
MAX_STEPS = 20_000
MAX_PRINTED = 10_000

COLLECTIONS = (ast.List, ast.ListComp, ast.Dict, ast.DictComp, ast.BinOp)
DEFINITIONS = (ast.Assign, ast.AnnAssign, ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


class Loader:
    """Raises SyntaxError if a file does not compile."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.printed = ""
        self.warnings: list[dict[str, Any]] = []
        # The local variables of the functions that were running when it first waited.
        self.locals: dict[str, Any] = {}
        # The globals that only play would have set, each with what it lacks.
        self.unset: dict[str, str] = {}
        self._calls = 0
        self._was_stopped = False

        for file in program.files:
            program.code(file)
        self.files = [f for f in program.files if f == program.main or not program.is_unit_test(f)]
        modules = Modules(program, self._execute, seed=0)
        modules.run_main()
        for file in self.files:
            modules.run_unimported(file)
        self.modules = [modules.by_file[file] for file in self.files]
        self.supplied = [
            module for file, module in modules.by_file.items() if file not in self.files
        ]

    def local_boards(self) -> list[object]:
        return [value for value in self.locals.values() if values.is_new_board(value)]

    def written_boards(self) -> list[object]:
        """The empty boards that its functions would make."""
        return [board for module in self.modules for board in self._written(module)]

    def _written(self, module: ModuleType) -> Iterator[object]:
        tree = self.program.tree(str(module.__file__))
        functions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
        for node in (node for function in functions for node in ast.walk(function)):
            if isinstance(node, (ast.Assign, ast.Return)) and isinstance(node.value, COLLECTIONS):
                with suppress(Exception):
                    board = evaluate(node.value, vars(module))
                    is_named = isinstance(node, ast.Assign) and "board" in ast.dump(node.targets[0])
                    if values.is_new_board(board) and (
                        is_named or len(set(values.cells(board))) == 1
                    ):
                        yield board

    def _execute(self, file: str, variables: dict[str, Any]) -> None:
        importer, tracer = Run.current, sys.gettrace()
        tree = self.program.guarded_tree(file)
        for statement in tree.body:
            if not (isinstance(statement, ast.ImportFrom) and statement.module == "__future__"):
                self._run(statement, file, variables)  # under this module's own "annotations"
        self._complete(tree, variables)
        Run.current = importer
        sys.settrace(tracer)

    def _run(self, statement: ast.stmt, file: str, variables: dict[str, Any]) -> None:
        """Runs one statement, so that the next runs however this one ends."""
        code = compile(ast.Module([statement], []), file, "exec")
        may_play = not isinstance(statement, DEFINITIONS)
        before = {k: v for k, v in variables.items() if v is not None and values.is_plain(v)}
        run = Statement(self, may_play)
        self._calls = 0
        sys.settrace(self._count_call if may_play else None)
        try:
            exec(code, variables)
        except (Stopped, SystemExit):
            sys.settrace(None)
            self._assume_assignments(statement, variables)
        except Exception as error:
            sys.settrace(None)
            found = trouble(error, self.program)
            lacks = found.get("lacks", "")
            if not self._was_stopped:
                self.warnings.append(found)
            if lacks:
                self.unset.update(dict.fromkeys(bound_by(statement) - set(variables), lacks))
        finally:
            sys.settrace(None)
        if not self._was_stopped:  # what follows a game that was never played is nonsense
            self.printed = (self.printed + "".join(run.printed))[:MAX_PRINTED]
        self._was_stopped |= bool(run.ending)
        if may_play and not isinstance(statement, (ast.For, ast.AugAssign)):
            variables.update(before)  # a game that has ended leaves game_over set

    def _count_call(self, frame: FrameType, _event: str, _argument: object) -> None:
        if frame.f_code.co_filename in self.program:
            self._calls += 1
            if self._calls > MAX_STEPS:
                Run.current.stop("timed-out")

    def _assume_assignments(self, statement: ast.stmt, variables: dict[str, Any]) -> None:
        """Defines the names that a stopped statement had yet to set, such as the players'."""
        for node in ast.walk(statement):
            if isinstance(node, ast.Assign):
                for name in bound_by(node.targets[0]) - set(variables):
                    is_whole = isinstance(node.targets[0], ast.Name)
                    variables[name] = self._assumed(name, node.value, variables) if is_whole else ""
        self.unset.update({name: name for name in bound_by(statement) - set(variables)})

    def _assumed(self, name: str, expression: ast.expr, variables: dict[str, Any]) -> object:
        """Calls none of the program's functions. A number that is asked for is mostly the size."""
        with suppress(Exception):
            return evaluate(expression, variables)
        self.unset[name] = name
        return 3 if {"int", "input"} <= calls_in(expression) else ""

    def _complete(self, tree: ast.Module, variables: dict[str, Any]) -> None:
        """Adds the globals that only the game would have set, and b1 to b9 as one board."""
        nodes = list(ast.walk(tree))
        counters = {ast.unparse(node.target) for node in nodes if isinstance(node, ast.AugAssign)}
        for node in nodes:
            for name in node.names if isinstance(node, ast.Global) else []:
                if name not in variables:
                    variables[name] = 0 if name in counters else None
                    self.unset[name] = name
        for stem in [name[:-1] for name in variables if name.endswith("9")]:
            buttons = [variables.get(f"{stem}{number}") for number in range(1, 10)]
            if all(isinstance(button, values.HOLDERS) for button in buttons):
                variables[f"{stem}1_to_9"] = buttons


class Statement(Run):
    """One statement at the top level, or the making of an object."""

    def __init__(self, loader: Loader, may_play: bool) -> None:
        super().__init__()
        self._loader = loader
        if may_play:
            self.max_turns = MAX_STEPS

    def stop(self, ending: str) -> NoReturn:
        frame: FrameType | None = sys._getframe(1)
        while frame and ending.startswith("awaits"):
            is_own = frame.f_code.co_filename in self._loader.program
            if is_own and frame.f_locals is not frame.f_globals:
                self._loader.locals = {**frame.f_locals, **self._loader.locals}
            frame = frame.f_back
        super().stop(ending)


def calls_in(expression: ast.expr) -> set[str]:
    return {ast.unparse(node.func) for node in ast.walk(expression) if isinstance(node, ast.Call)}


def evaluate(expression: ast.expr, variables: dict[str, Any]) -> object:
    """Refuses what would call one of the program's functions."""
    if not calls_in(expression) <= {"range", "list", "str"}:
        raise ValueError("It is no constant")
    return eval(ast.unparse(expression), variables)


def bound_by(code: ast.AST) -> set[str]:
    names = set()
    for node in ast.walk(code):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name)
        elif isinstance(node, (ast.ClassDef, ast.FunctionDef)):
            names.add(node.name)
    return names

"""Imports for one run of a program: its own modules afresh, and stand-ins for missing ones."""

from __future__ import annotations

import ast
import builtins
import importlib
import os
import sys
from collections.abc import Callable, Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any, ClassVar

from . import console, loop_guards, run, stand_ins, tk
from .program import Program

LIBRARY_PATH = [folder for folder in sys.path if folder]
RECURSION_LIMIT = sys.getrecursionlimit()
PYTHON_2_LIBRARIES = {"Tkinter", "tkMessageBox", "tkFont", "tkSimpleDialog"}


class Modules(MetaPathFinder, Loader):
    """Takes the function that runs a file in a module's variables."""

    _latest: ClassVar[Modules | None] = None

    def __init__(
        self, program: Program, execute: Callable[[str, dict[str, Any]], None], seed: int
    ) -> None:
        self.by_file: dict[str, ModuleType] = {}
        self._program = program
        self._execute = execute
        self._names: list[str] = []
        self._libraries = tk.libraries()
        self._builtins = {
            **vars(builtins),
            "__import__": self._import,
            loop_guards.LONG_LOOP: run.long_loop,
            loop_guards.UNLESS_STOPPED: run.unless_stopped,
        }
        if Modules._latest:
            Modules._latest._forget()
        Modules._latest = self
        program.lay_out()
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        sys.path[:] = [*self._own_folders(), *LIBRARY_PATH]
        sys.argv[:] = [os.path.basename(program.main)]
        sys.dont_write_bytecode = True
        sys.setrecursionlimit(RECURSION_LIMIT)
        importlib.invalidate_caches()
        console.reset(seed)

    def run_main(self) -> None:
        self._start("__main__", self._program.main)

    def run_unimported(self, file: str) -> None:
        """Runs a file that the game may import only later."""
        if file not in self.by_file:
            name = os.path.basename(file)[: -len(".py")]
            self._start(f"{name}_module" if name in sys.modules else name, file)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target)
        if spec:
            places = [spec.origin or "", *(spec.submodule_search_locations or [])]
            if any(place.startswith(self._program.folder) for place in places):
                self._names.append(name)
            if spec.origin in self._program and str(spec.origin).endswith(".py"):
                spec.loader = self
        return spec

    def exec_module(self, module: ModuleType) -> None:
        file = str(module.__file__)
        self.by_file.setdefault(file, module)
        vars(module)["__builtins__"] = self._builtins
        self._execute(file, vars(module))

    def _start(self, name: str, file: str) -> None:
        module = sys.modules[name] = ModuleType(name)
        self._names.append(name)
        # In a package, so that a file with relative imports runs as under "python -m".
        package = os.path.relpath(os.path.dirname(file), os.path.dirname(self._program.folder))
        vars(module).update(__file__=file, __package__=package.replace(os.sep, "."))
        self.exec_module(module)

    def _forget(self) -> None:
        sys.meta_path.remove(self)
        for name in self._names:
            sys.modules.pop(name, None)

    def _own_folders(self) -> list[str]:
        """The main file's and those above it, since an editor puts the project's on the path."""
        folders = [os.path.dirname(self._program.main)]
        while folders[-1].startswith(self._program.folder):
            folders.append(os.path.dirname(folders[-1]))
        return folders

    def _import(
        self, name: str, scope: Any = None, local: Any = None, names: Any = (), level: int = 0
    ) -> object:
        top, *inner = name.split(".")
        if level or not self._always_stands_in(top):
            try:
                had_numpy = "numpy" in sys.modules
                module = builtins.__import__(name, scope, local, names, level)
                if not had_numpy:
                    console.seed_numpy()
                return module
            except ModuleNotFoundError as error:
                is_optional = self._is_in_try(scope, sys._getframe(1).f_lineno)
                if error.name != top or is_optional or top in PYTHON_2_LIBRARIES:
                    raise
        tk.bring_dialogs(self._libraries, [top, *inner, *(names or ())])
        found: Any = self._libraries.setdefault(top, stand_ins.absent(top))
        for part in inner if names else []:
            found = getattr(found, part)
        if names == ("*",):
            unbound = self._unbound_names(scope)
            vars(found)["__all__"] = tk.exported(name, unbound) if top in tk.NAMES else unbound
        return found

    def _always_stands_in(self, name: str) -> bool:
        known = name in tk.NAMES or name in stand_ins.UNPLAYABLE | set(stand_ins.CONSOLE_LIBRARIES)
        is_own = os.path.join(os.path.dirname(self._program.main), f"{name}.py") in self._program
        return known and not (is_own and name not in stand_ins.UNPLAYABLE)

    def _nodes(self, scope: dict[str, Any] | None) -> list[ast.AST]:
        file = (scope or {}).get("__file__", "")
        return self._program.nodes(file) if file in self._program else []

    def _is_in_try(self, scope: dict[str, Any] | None, line: int) -> bool:
        attempts = (node for node in self._nodes(scope) if isinstance(node, ast.Try))
        return any(each.lineno <= line < h.lineno for each in attempts for h in each.handlers[:1])

    def _unbound_names(self, scope: dict[str, Any]) -> list[str]:
        """What "import *" must have brought: the names that the file uses and never binds."""
        nodes = self._nodes(scope)
        names = [node for node in nodes if isinstance(node, ast.Name)]
        bound = {node.id for node in names if not isinstance(node.ctx, ast.Load)}
        bound.update(str(getattr(node, "name", "")) for node in nodes)
        return list({node.id for node in names}.difference(bound, scope, self._builtins))

"""Finds a loaded program's functions and variables, and makes an object of each class."""

from __future__ import annotations

import ast
import inspect
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from itertools import cycle
from types import CodeType
from typing import Any

from . import values
from .loading import Loader, Statement
from .run import Stopped
from .stand_ins import StandIn
from .widgets import Desktop


@dataclass
class Function:
    run: Callable[..., object]
    code: CodeType
    parameters: dict[str, object]
    """For each, the object that the driver passes, or None if the checker gives the value."""


@dataclass
class Variable:
    owners: list[object]
    """The object, or each module that defines or imports the name."""
    name: str

    def get(self) -> Any:
        return getattr(self.owners[0], self.name, None)

    def set(self, value: object) -> None:
        for owner in self.owners:
            object.__setattr__(owner, self.name, value)  # frozen dataclasses too


class Members:
    def __init__(self, loader: Loader) -> None:
        self._loader = loader
        self._objects: dict[type, object] = {}
        self.functions: dict[str, Function] = {}
        self.variables: dict[str, Variable] = {}
        self.enums: dict[str, type[Enum]] = {}
        self.has_unfinished_object = False

        modules = [*loader.modules, *loader.supplied]
        self._classes = [
            value
            for module in modules
            for value in vars(module).values()
            if isinstance(value, type) and value.__module__ == module.__name__
        ]
        for module in modules:
            self._adopt_objects_in(module)
        self._adopt(list(loader.locals.values()))
        for own_class in reversed(self._classes):  # a game makes its board, so it goes first
            if issubclass(own_class, Enum):
                self.enums[own_class.__name__] = own_class
            elif own_class not in self._objects and not issubclass(own_class, BaseException):
                self._make(own_class)
        for module in modules:
            self._add_members(module, "", list(vars(module)))
        for own_class, instance in self._objects.items():
            self._add_members(instance, own_class.__name__ + ".", self._names_in(instance))
        self._add_inner_functions()

    def _add_inner_functions(self) -> None:
        """Those inside the function that plays the game, with the variables that they share."""
        for name, value in list(self._loader.locals.items()):
            if inspect.isfunction(value) and self._is_own_function(value):
                self.functions.setdefault(name, self._describe(value))
                for shared, cell in zip(value.__code__.co_freevars, value.__closure__ or ()):
                    with suppress(ValueError):  # it has no value yet
                        if is_listed(cell.cell_contents):
                            self.variables.setdefault(shared, Variable([cell], "cell_contents"))

    def _adopt_objects_in(self, owner: object) -> None:
        """Prefers the objects that the program made, since its functions may refer to them."""
        self._adopt(list(getattr(owner, "__dict__", {}).values()))

    def _adopt(self, candidates: list[object]) -> None:
        for value in candidates:
            is_new = type(value) in self._classes and type(value) not in self._objects
            if is_new and not isinstance(value, Enum):
                self._objects[type(value)] = value
                self._adopt_objects_in(value)

    def _make(self, own_class: Any) -> None:
        """Keeps the object even if its constructor starts the game and never ends."""
        with suppress(TypeError):  # an abstract class, or a named tuple
            instance = self._objects[own_class] = own_class.__new__(own_class)
            Statement(self._loader, may_play=True)
            try:
                names = required_parameters(instance.__init__)
                marks = cycle("XO")
                instance.__init__(*(self._guess_argument(name, marks) for name in names))
            except (Exception, Stopped, SystemExit):
                self.has_unfinished_object = True
            self._adopt_objects_in(instance)

    def _guess_argument(self, name: str, marks: Iterator[str]) -> object:
        for own_class, instance in self._objects.items():
            if own_class.__name__.lower() == name:
                return instance
        if name in ("master", "root", "parent", "window"):
            return Desktop.current.root()
        if name in ("board", "cells", "grid", "state"):
            return None
        return 3 if name in ("n", "size", "board_size", "rows", "cols", "columns") else next(marks)

    def _names_in(self, instance: object) -> list[str]:
        names = list(getattr(instance, "__dict__", {}))
        for base in type(instance).__mro__:
            if base in self._classes:
                names += (k for k, v in vars(base).items() if not isinstance(v, property))
        return list(dict.fromkeys(names))

    def _add_members(self, owner: object, prefix: str, names: list[str]) -> None:
        for name in names:
            if name.startswith("__") and name.endswith("__"):
                continue
            value = None
            with suppress(Exception, Stopped):
                value = getattr(owner, name)
            if self._is_own_function(value):
                self.functions.setdefault(prefix + name, self._describe(value))
            elif is_listed(value):
                self.variables.setdefault(prefix + name, Variable([], name)).owners.append(owner)

    def _is_own_function(self, value: Any) -> bool:
        code = code_of(value)
        return code is not None and code.co_filename in self._loader.files

    def _describe(self, function: Any) -> Function:
        code = inspect.unwrap(function).__code__
        names = required_parameters(function)
        return Function(function, code, {name: self._object_for(name, code) for name in names})

    def _object_for(self, parameter: str, code: CodeType) -> object:
        """The object that a parameter stands for, as in get_move(game), from how it is used."""
        tree = self._loader.program.tree(code.co_filename)
        used = {
            node.attr
            for definition in ast.walk(tree)
            if isinstance(definition, ast.FunctionDef) and definition.name == code.co_name
            for node in ast.walk(definition)
            if isinstance(node, ast.Attribute) and getattr(node.value, "id", None) == parameter
        }.difference(dir(list), dir(dict), dir(str))
        fitting = (o for o in self._objects.values() if used and used.issubset(dir(o)))
        return next(fitting, None)


def code_of(value: Any) -> CodeType | None:
    if isinstance(value, (StandIn, type)) or not callable(value):
        return None
    code = getattr(inspect.unwrap(value), "__code__", None)
    return code if isinstance(code, CodeType) else None


def is_listed(value: object) -> bool:
    """Whether a variable with this value may be a board, or say how the game stands."""
    return values.is_plain(value) or values.is_board(value) or not values.cells(value)


def required_parameters(function: Callable[..., object]) -> list[str]:
    try:
        parameters = inspect.signature(function).parameters
    except ValueError:  # a method that has no self
        return []
    return [
        name
        for name, parameter in parameters.items()
        if parameter.default is parameter.empty
        and parameter.kind in (parameter.POSITIONAL_ONLY, parameter.POSITIONAL_OR_KEYWORD)
    ]

"""Which files each file imports, and whether a program begins in it."""

from __future__ import annotations

import ast
import os
from collections.abc import Iterator
from typing import Any

from .program import Program

OPENERS = ("open", "Path", "PhotoImage", "load", "read_csv")


def outline(program: Program) -> list[dict[str, Any]]:
    return [{"path": program.path_of(file), **facts_of(program, file)} for file in program.files]


def facts_of(program: Program, file: str) -> dict[str, Any]:
    try:
        tree = program.tree(file)
    except (SyntaxError, RecursionError, MemoryError):
        return {"starts": True}
    found = (other for node in ast.walk(tree) for other in files_named_by(node, file, program))
    return {
        "needs": list(dict.fromkeys(program.path_of(other) for other in found if other != file)),
        "starts": any(map(does_something, tree.body)),
        "ignorable": program.is_unit_test(file),
    }


def does_something(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Expr):
        return not isinstance(statement.value, ast.Constant)
    if isinstance(statement, ast.Assign):
        return any(getattr(node, "id", "") == "input" for node in ast.walk(statement.value))
    if isinstance(statement, (ast.Try, ast.If, ast.For, ast.With)):
        return "__name__" in ast.dump(statement) or any(map(does_something, statement.body))
    return isinstance(statement, ast.While)


def files_named_by(node: ast.AST, file: str, program: Program) -> Iterator[str]:
    folder = os.path.dirname(file)
    if isinstance(node, ast.Import):
        for alias in node.names:
            yield from module_files(alias.name, folders_above(folder, program), program)
    elif isinstance(node, ast.ImportFrom):
        package = os.path.normpath(os.path.join(folder, *[".."] * (node.level - 1)))
        folders = [package] if node.level else folders_above(folder, program)
        for alias in node.names:
            yield from module_files(f"{node.module or ''}.{alias.name}", folders, program)
    elif isinstance(node, ast.Call) and ast.unparse(node.func).endswith(OPENERS):
        for text in (part.value for part in ast.walk(node) if isinstance(part, ast.Constant)):
            opened = os.path.normpath(os.path.join(folder, str(text)))
            if opened in program and opened not in program.files:
                yield opened


def folders_above(folder: str, program: Program) -> list[str]:
    """Where an import is looked for: beside the file, and then towards the project's folder."""
    if folder == program.folder:
        return [folder]
    return [folder, *folders_above(os.path.dirname(folder), program)]


def module_files(name: str, folders: list[str], program: Program) -> list[str]:
    """The files of a module and its packages, in the first folder that has any."""
    parts = [part for part in name.split(".") if part]
    for folder in folders:
        stems = [os.path.join(folder, *parts[: i + 1]) for i in range(len(parts))]
        files = [f for stem in stems for f in (f"{stem}.py", os.path.join(stem, "__init__.py"))]
        if any(file in program for file in files):
            return [file for file in files if file in program]
    return []

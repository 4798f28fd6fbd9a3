"""What the source of each function shows: whom it uses, and which marks it writes or tests for."""

from __future__ import annotations

import ast
from collections import defaultdict
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from types import CodeType
from typing import Any

from .values import symbol, write

INTERACTIONS = {"input", "raw_input", "readline", "getch", "getpass", "bind", "mainloop"}
# Their arguments are words or sizes, and no marks.
NOT_WRITING = {"print", "input", "range", "format", "split", "strip", "sleep", "randint", "grid"}
TESTING = {"count", "index"}
MAX_WRITTEN = 2
MAX_COMPARED = 20


@dataclass
class Body:
    name: str
    uses: list[str] = field(default_factory=list)
    writes: list[Any] = field(default_factory=list)
    compares: list[Any] = field(default_factory=list)
    returns: list[Any] = field(default_factory=list)
    mentions: list[str] = field(default_factory=list)
    loops: bool = False
    interacts: bool = False


def bodies(
    trees: dict[str, ast.Module], listed: dict[str, CodeType], enums: set[str]
) -> list[dict[str, Any]]:
    """Takes the code of each listed function by its name, so that a body gets the same name."""
    names_at: dict[tuple[str, int, str], list[str]] = defaultdict(list)
    for name, code in listed.items():
        names_at[code.co_filename, code.co_firstlineno, code.co_name].append(name)
    reader = Reader(names_at, enums)
    for file, tree in trees.items():
        reader.read_file(file, tree)
    return reader.resolved()


class Reader(ast.NodeVisitor):
    def __init__(self, names_at: dict[tuple[str, int, str], list[str]], enums: set[str]) -> None:
        self._names_at = names_at
        self._enums = enums
        self._found: list[tuple[Body, list[str]]] = []
        # For each name in the source, the functions that it may stand for.
        self._meanings: dict[str, list[str]] = defaultdict(list)
        self._aliases: dict[str, str] = {}
        self._file = self._prefix = ""
        self._body = Body("")
        self._values: list[Any] = []

    def read_file(self, file: str, tree: ast.Module) -> None:
        self._file = file
        self._read_body([""], tree)

    def resolved(self) -> list[dict[str, Any]]:
        for body, _ in self._found:
            body.mentions = list(dict.fromkeys(body.mentions + body.uses))
            words = (self._aliases.get(word, word) for word in body.uses)
            body.uses = list(dict.fromkeys(name for word in words for name in self._meanings[word]))
        return [{**asdict(body), "name": name} for body, names in self._found for name in names]

    def _read_body(self, names: list[str], node: ast.AST) -> None:
        outer = self._body, self._values, self._prefix
        self._body, self._prefix = Body(names[0]), ""
        self._values = self._body.writes
        self._found.append((self._body, names))
        if isinstance(node, ast.Lambda):
            self._note_returned(node.body)
        self.generic_visit(node)
        self._body, self._values, self._prefix = outer

    def _note_returned(self, node: ast.expr | None) -> None:
        if isinstance(node, ast.IfExp):
            self._note_returned(node.body)
            self._note_returned(node.orelse)
        elif isinstance(node, ast.Attribute) and ast.unparse(node.value) in self._enums:
            self._body.returns.append(symbol(ast.unparse(node)))
        elif isinstance(node, (ast.Constant, ast.UnaryOp)):
            with suppress(ValueError):
                self._body.returns.append(write(ast.literal_eval(node)))

    def _visit_into(self, values: list[Any], *nodes: ast.AST) -> None:
        outer, self._values = self._values, values
        for node in nodes:
            self.visit(node)
        self._values = outer

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
        first_line = min(part.lineno for part in [node, *node.decorator_list])
        names = self._names_at.get((self._file, first_line, node.name), [self._prefix + node.name])
        self._meanings[node.name] += names
        if node.name == "__init__":
            self._meanings[self._prefix[:-1]] += names
        elif node.name.startswith("__"):  # Python calls it, as for print(board)
            self._body.uses.append(node.name)
        self._read_body(names, node)

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> None:
        self.visit_FunctionDef(node)

    def visit_Lambda(self, node: ast.Lambda) -> None:
        names = self._names_at.get((self._file, node.lineno, "<lambda>"))
        if names and self._body.name not in names:
            for name in names:
                self._meanings[name.rpartition(".")[2]].append(name)
            self._read_body(names, node)
        else:
            self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        outer, self._prefix = self._prefix, node.name + "."
        self._visit_into([] if node.name in self._enums else self._values, *node.body)
        self._prefix = outer

    def visit_Return(self, node: ast.Return) -> None:
        self._note_returned(node.value)
        self.generic_visit(node)

    def visit_alias(self, node: ast.alias) -> None:
        if node.asname:
            self._aliases[node.asname] = node.name

    def visit_Name(self, node: ast.Name) -> None:
        if isinstance(node.ctx, ast.Load):
            self._body.uses.append(node.id)
        self._body.mentions.append(node.id)

    def visit_Attribute(self, node: ast.Attribute) -> None:
        if isinstance(node.value, ast.Name) and node.value.id in self._enums:
            self._add(symbol(f"{node.value.id}.{node.attr}"))
        elif isinstance(node.ctx, ast.Load):
            self._body.uses.append(node.attr)
        self._body.mentions.append(node.attr)
        self._visit_into([] if isinstance(node.value, ast.Constant) else self._values, node.value)

    def visit_Call(self, node: ast.Call) -> None:
        name = getattr(node.func, "id", getattr(node.func, "attr", ""))
        has_command = any(keyword.arg == "command" for keyword in node.keywords)
        self._body.interacts |= name in INTERACTIONS or has_command
        self.visit(node.func)
        values = self._body.compares if name in TESTING else self._body.writes
        self._visit_into([] if name in NOT_WRITING else values, *node.args, *node.keywords)

    def visit_Compare(self, node: ast.Compare) -> None:
        self._visit_into(self._body.compares, node.left, *node.comparators)

    def visit_MatchValue(self, node: Any) -> None:
        self._visit_into(self._body.compares, node.value)

    def visit_Subscript(self, node: ast.Subscript) -> None:
        self.visit(node.value)
        self._visit_into([], node.slice)

    def visit_BinOp(self, node: ast.BinOp) -> None:
        """A repeated list or text holds marks, and any other sum is arithmetic or a sentence."""
        for side in (node.left, node.right):
            is_text = isinstance(side, ast.Constant) and isinstance(side.value, str)
            is_repeated = isinstance(node.op, ast.Mult) and is_text
            self._visit_into(
                [] if isinstance(side, ast.Constant) and not is_repeated else self._values, side
            )

    def visit_AugAssign(self, node: ast.AugAssign) -> None:
        self._visit_into([], node.target, node.value)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> None:
        self._visit_into([], *node.values)

    def visit_UnaryOp(self, node: ast.UnaryOp) -> None:
        if isinstance(node.op, ast.USub) and isinstance(node.operand, ast.Constant):
            if node.operand.value == 1:
                self._add(-1)
        else:
            self.generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> None:
        longest = MAX_COMPARED if self._values is self._body.compares else MAX_WRITTEN
        is_short_text = isinstance(node.value, str) and len(node.value) <= longest
        if is_short_text or (type(node.value) is int and node.value <= 2):
            self._add(node.value)

    def generic_visit(self, node: ast.AST) -> None:
        self._body.loops |= isinstance(node, (ast.For, ast.While, ast.comprehension))
        super().generic_visit(node)

    def _add(self, value: object) -> None:
        if value not in self._values:
            self._values.append(value)

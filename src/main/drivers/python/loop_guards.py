"""Adds the calls by which the driver ends a program, whatever errors the program catches."""

from __future__ import annotations

import ast

LONG_LOOP = "__long_loop__"
UNLESS_STOPPED = "__unless_stopped__"

# A loop calls the driver only after so many turns, so that short ones lose no speed.
FREE_TURNS = 1_000


def guarded(tree: ast.Module) -> ast.Module:
    """Changes the tree, and keeps its line numbers."""
    return ast.fix_missing_locations(ast.Module(Guards().guard_all(tree.body), []))


class Guards(ast.NodeTransformer):
    def guard_all(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        module = ast.Module(statements, [])
        self.generic_visit(module)
        return module.body

    def visit_While(self, loop: ast.While) -> list[ast.stmt]:
        self.generic_visit(loop)
        turns = f"__turns_{loop.lineno}__"
        count = f"{turns} += 1\nif {turns} > {FREE_TURNS}: {LONG_LOOP}({turns})"
        loop.body[:0] = statements_at(loop.lineno, count)
        return [*statements_at(loop.lineno, f"{turns} = 0"), loop]

    def visit_ExceptHandler(self, handler: ast.ExceptHandler) -> ast.ExceptHandler:
        self.generic_visit(handler)
        handler.body[:0] = statements_at(handler.lineno, f"{UNLESS_STOPPED}()")
        return handler


def statements_at(line: int, source: str) -> list[ast.stmt]:
    tree = ast.parse(source)
    for node in ast.walk(tree):
        vars(node).update(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)
    return tree.body

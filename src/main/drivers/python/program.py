"""A program's files: laid out in a folder, parsed, and compiled with guards."""

from __future__ import annotations

import ast
import os
import re
import shutil
import warnings
from binascii import a2b_base64
from importlib.util import decode_source
from pathlib import Path
from types import CodeType
from typing import Any

from .loop_guards import guarded

NOTEBOOK_COMMAND = re.compile(r"(\s*)(?:[!%]+[a-z]|pip3? install ).*")
UNIT_TEST_NAME = re.compile(r"(?:^|/)(?:test_\w*|\w*_test|tests|conftest)\.py$")


class Program:
    """Each file goes by its absolute path, as in a traceback."""

    def __init__(self, sources: dict[str, Any], folder: str) -> None:
        self.folder = folder
        own, supplied = sources["files"], sources.get("supplied", [])
        self._paths = {self._locate(file): file["path"] for file in supplied + own}
        self._bytes = {self._locate(file): a2b_base64(file["bytes"]) for file in supplied + own}
        self.files = [name for name in map(self._locate, own) if name.lower().endswith(".py")]
        self.main = self._locate(own[0]) if own else ""
        self._trees: dict[str, ast.Module] = {}
        self._nodes: dict[str, list[ast.AST]] = {}
        self._code: dict[str, CodeType] = {}
        warnings.simplefilter("ignore")

    def __contains__(self, file: object) -> bool:
        return file in self._paths

    def path_of(self, file: str) -> str:
        """Its path as the checker knows it."""
        return str(self._paths.get(file, ""))

    def tree(self, file: str) -> ast.Module:
        """Raises SyntaxError."""
        if file not in self._trees:
            self._trees[file] = self._parse(file)
        return self._trees[file]

    def nodes(self, file: str) -> list[ast.AST]:
        if file not in self._nodes:
            self._nodes[file] = list(ast.walk(self.tree(file)))
        return self._nodes[file]

    def guarded_tree(self, file: str) -> ast.Module:
        return guarded(self._parse(file))

    def code(self, file: str) -> CodeType:
        if file not in self._code:
            self._code[file] = compile(self.guarded_tree(file), file, "exec")
        return self._code[file]

    def text(self, file: str) -> str:
        """Decoded by Python's own rules."""
        try:
            return decode_source(self._bytes[file])
        except (SyntaxError, UnicodeError) as error:
            raise UnreadableError(str(error), (file, 0, 0, "")) from None

    def is_unit_test(self, file: str) -> bool:
        """A file that is only named like a test, as a learner's first file often is, is none."""
        nodes = self.nodes(file)
        classes = (node for node in nodes if isinstance(node, ast.ClassDef))
        functions = (node for node in nodes if isinstance(node, ast.FunctionDef))
        has_cases = any("TestCase" in ast.unparse(base) for node in classes for base in node.bases)
        has_tests = any(node.name.startswith("test") for node in functions)
        return bool(UNIT_TEST_NAME.search(self.path_of(file))) and (has_cases or has_tests)

    def lay_out(self) -> None:
        """Makes the folder as it was handed in, whatever the last run wrote there."""
        if not self._is_as_handed_in():
            os.chdir(os.path.dirname(self.folder))
            shutil.rmtree(self.folder, ignore_errors=True)
            for file, content in self._bytes.items():
                os.makedirs(os.path.dirname(file), exist_ok=True)
                Path(file).write_bytes(content)
        os.chdir(os.path.dirname(self.main))

    def _is_as_handed_in(self) -> bool:
        found = {}
        for folder, folders, names in os.walk(self.folder):
            if not folders and not names:
                return False
            found.update(
                {str(file): file.read_bytes() for file in (Path(folder, n) for n in names)}
            )
        return found == self._bytes

    def _locate(self, file: dict[str, str]) -> str:
        return os.path.normpath(os.path.join(self.folder, file["path"]))

    def _parse(self, file: str) -> ast.Module:
        """Passes over a notebook's commands, such as !pip, where the parser stops at one."""
        lines = self.text(file).split("\n")
        while True:
            try:
                return ast.parse("\n".join(lines), file)
            except ValueError as error:  # a null byte, before Python 3.12
                raise UnreadableError(str(error), (file, 0, 0, "")) from None
            except SyntaxError as error:
                index = min(error.lineno or 1, len(lines)) - 1
                command = NOTEBOOK_COMMAND.fullmatch(lines[index])
                if not command:
                    error.filename, error.text = file, lines[index]
                    raise
                lines[index] = command[1] + "pass"


class UnreadableError(SyntaxError):
    """A file is not in UTF-8, nor in an encoding that it names."""

"""Pieces of Python source, laid out within the line length."""

import keyword
import textwrap

from .model import NOTICE

WIDTH = 120
INDENT = "    "


def identifier(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) else name


def indented(lines: list[str]) -> list[str]:
    return [INDENT + line if line else "" for line in lines]


def bracketed(before: str, items: list[str], after: str, depth: int = 0) -> list[str]:
    """On one line if that fits at this depth of indentation, and otherwise with a line for each item."""
    line = before + ", ".join(items) + after
    if len(INDENT * depth + line) <= WIDTH:
        return [line]
    return [before, *indented([f"{item}," for item in items]), after]


def docstring(comment: str) -> list[str]:
    if not comment:
        return []
    lines = comment.replace("\\", "\\\\").replace('"""', "'''").splitlines()
    if len(lines) == 1 and not comment.endswith('"'):
        return [f'"""{lines[0]}"""']
    return [f'"""{lines[0]}', *lines[1:], '"""']


def remark(comment: str) -> list[str]:
    return [f"#: {line}" for line in textwrap.wrap(comment, 100)]


def module(summary: str, opening: list[str], blocks: list[list[str]]) -> str:
    head = [f"# {NOTICE}", f'"""{summary}"""', "", *opening]
    return "\n\n\n".join("\n".join(block) for block in [head, *blocks]) + "\n"

"""Finds the comment of a declaration from its place in a header.

Clang's own reading of comments is Doxygen's, which takes <ringfx/file.h> for a tag.
"""

import re
from pathlib import Path


def words_of(comment: str) -> str:
    return "\n".join(re.sub(r"^\s*\*( |$)", "", line) for line in comment.splitlines()).strip()


class Source:
    def __init__(self, path: Path) -> None:
        self.name = path.name
        # Clang's offsets count bytes.
        self.text = path.read_bytes().decode("latin-1")
        self.comments = list(re.finditer(r"/\*(.*?)\*/", self.text, re.DOTALL))

    def words(self, comment: re.Match[str]) -> str:
        return words_of(comment[1].encode("latin-1").decode())

    def opening(self) -> str:
        return "".join(self.words(comment) for comment in self.comments if comment.start() == 0)

    def line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def above(self, offset: int) -> str:
        """The comment that has lines of its own, and ends on the line before."""
        for comment in self.comments:
            alone = not self.text[self.line_start(comment.start()):comment.start()].strip()
            if alone and self.text[comment.end():self.line_start(offset)] in ("\n", "\r\n"):
                return self.words(comment)
        return ""

    def beside(self, offset: int) -> str:
        """The comment that starts later on the same line."""
        line_end = self.text.find("\n", offset)
        return next((self.words(comment) for comment in self.comments if offset <= comment.start() < line_end), "")

    def around(self, begin: int, end: int) -> str:
        return "\n".join(filter(None, [self.above(begin), self.beside(end)]))

    def follows_a_statement(self, offset: int) -> bool:
        return self.text[:offset].endswith((";\n", ";\r\n"))

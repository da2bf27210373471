"""C's way of writing a type, in both directions. Clang's dump gives types as such text."""

import re
from typing import Callable

from .model import Array, GeneratorError, Named, Pointer, Signature, Type


class Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens: list[str] = re.findall(r"\w+|\S", text) + [""]

    def skip(self, token: str) -> bool:
        found = self.tokens[0] == token
        if found:
            self.tokens.pop(0)
        return found

    def expect(self, token: str) -> None:
        if not self.skip(token):
            raise GeneratorError(f'the type "{self.text}" is not understood')

    def type(self) -> Type:
        words = []
        while self.tokens[0].isidentifier():
            words.append(self.tokens.pop(0))
        name = " ".join(word for word in words if word not in ("const", "struct", "enum"))
        return self.declarator()(Named("bool" if name == "_Bool" else name, "const" in words))

    def declarator(self) -> Callable[[Type], Type]:
        """A declarator is read from the inside out, so it is a function of what stands before it."""
        if self.skip("*"):
            const = self.skip("const")
            rest = self.declarator()
            return lambda base: rest(Pointer(base, const))
        if self.tokens[:2] == ["(", "*"]:
            self.expect("(")
            inner = self.declarator()
            self.expect(")")
            outer = self.declarator()
            return lambda base: inner(outer(base))
        if self.skip("["):
            length = self.tokens.pop(0)
            self.expect("]")
            element = self.declarator()
            return lambda base: Array(element(base), int(length))
        if self.skip("("):
            parameters = [self.type()]
            while self.skip(","):
                parameters.append(self.type())
            self.expect(")")
            return lambda base: Signature(base, tuple(item for item in parameters if item != Named("void")))
        return lambda base: base


def read_type(text: str) -> Type:
    reader = Reader(text)
    type_ = reader.type()
    reader.expect("")
    return type_


def spell(type_: Type, name: str = "") -> str:
    """The declaration of a name with that type."""
    if isinstance(type_, Named):
        return f"{'const ' if type_.const else ''}{type_.name} {name}".strip()
    if isinstance(type_, Pointer):
        name = f"*{'const ' if type_.const else ''}{name}"
        return spell(type_.to, f"({name})" if isinstance(type_.to, (Array, Signature)) else name)
    if isinstance(type_, Array):
        return spell(type_.of, f"{name}[{type_.length}]")
    return spell(type_.returns, f"{name}({', '.join(map(spell, type_.parameters)) or 'void'})")

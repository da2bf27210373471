"""The typed layer of the Python package: a dataclass for each struct, and a class for each handle."""

import re
from pathlib import Path

from .model import Array, Declaration, Enum, Named, Pointer, Struct, Type, name_of
from .python_raw import ctype
from .python_text import bracketed, docstring, identifier, indented, module, remark
from .rules import BYTE, EXTENTS, Call, Kind, Part, Role, Rules
from .text import called_in, camel, choice_names, short, written_code

SCALARS = {"bool": "bool", "float": "float", "double": "float"}


def error_name(choice: str) -> str:
    return camel(choice).removesuffix("Error") + "Error"


class Writer:
    """Writes one module. `types` is what leads to the names of _types.py from there.

    A codec is an object of _codecs.py that takes one type of value to C and back.
    """

    def __init__(self, rules: Rules, types: str) -> None:
        self.rules = rules
        self.types = types

    def named(self, type_: Type) -> str:
        name = name_of(type_)
        if self.rules.kind(type_) is Kind.CALLBACKS:
            return f"_callbacks.{camel(name)}"
        return camel(name) if name in self.rules.handles else self.types + camel(name)

    def hint(self, type_: Type) -> str:
        if isinstance(type_, Array):
            return "str" if name_of(type_.of) == "char" else f"Sequence[{self.hint(type_.of)}]"
        if isinstance(type_, Pointer):
            return "str" if name_of(type_.to) == "char" else self.hint(type_.to)
        if self.rules.kind(type_) is Kind.PHRASE:
            return "str"
        name = name_of(type_)
        if name.startswith("ringfx_"):
            return self.named(type_)
        return "None" if name == "void" else SCALARS.get(name, "int")

    def codec(self, type_: Type) -> str:
        if isinstance(type_, Array):
            if name_of(type_.of) == "char":
                return f"c.Characters({type_.length})"
            return f"c.Fixed({self.codec(type_.of)}, {type_.length})"
        if isinstance(type_, Pointer):
            return "c.TEXT" if name_of(type_.to) == "char" else f"c.Reference({self.codec(type_.to)})"
        kind, raw = self.rules.kind(type_), ctype(self.rules, type_, "raw.")
        if kind is Kind.CALLBACKS:
            return f"_callbacks.{short(name_of(type_)).upper()}"
        if kind is Kind.PHRASE:
            return f"c.Phrase({raw})"
        if kind:
            return f"c.Struct({self.named(type_)}, {raw})"
        if name_of(type_) in self.rules.enums:
            return f"c.Choice({self.named(type_)})"
        return f"c.{'Scalar' if name_of(type_) in SCALARS else 'Whole'}({raw})"

    def part_hint(self, part: Part) -> str:
        if part.role in (Role.LIST, Role.MEASURED):
            if name_of(part.type) == name_of(BYTE):
                return "Buffer"
            return f"Sequence[{self.hint(part.type)}]" + (" | Buffer" if self.is_flat(part.type) else "")
        if part.role in (Role.TEXT, Role.SIZED_TEXT):
            return "c.Path" if part.name == "path" else "str"
        return {Role.LOADER: "_callbacks.Loader", Role.ADDRESS: "int"}.get(part.role) or self.hint(part.type)

    def is_flat(self, type_: Type) -> bool:
        """Whether it is numbers of one type and nothing else, as a row of an array is."""
        return len(leaves := self.leaves(type_)) == 1 and not leaves & {"", "bool"}

    def leaves(self, type_: Type) -> set[str]:
        if isinstance(type_, Array):
            return self.leaves(type_.of)
        struct = self.rules.structs.get(name_of(type_))
        return {leaf for field in struct.fields for leaf in self.leaves(field.type)} if struct else {name_of(type_)}

    def part_codec(self, part: Part) -> str:
        if part.role in (Role.LIST, Role.MEASURED):
            return "c.BYTES" if name_of(part.type) == name_of(BYTE) else f"c.Many({self.codec(part.type)})"
        if part.role is Role.REFERENCE:
            return f"c.Reference({self.codec(part.type)})"
        if part.role is Role.HANDLE:
            return f'c.Handle("{self.named(part.type)}")'
        fixed = {Role.ADDRESS: "c.ADDRESS", Role.LOADER: "_callbacks.LOADER"}
        return fixed.get(part.role) or self.codec(part.type)


class TypesWriter(Writer):
    def enum(self, enum: Enum) -> list[str]:
        body = docstring(enum.comment)
        for name, choice in zip(choice_names(enum), enum.values):
            body += [*remark(choice.comment), f"{name} = {choice.value}"]
        return [f"class {camel(enum.name)}(enum.IntEnum):", *indented(body)]

    def errors(self) -> list[list[str]]:
        result = next(enum for enum in self.rules.api.enums if enum.name == "ringfx_result")
        return [
            [f"class {error_name(choice.name)}(Error):", *indented([*docstring(choice.comment), f"code = {code}"])]
            for name, choice in zip(choice_names(result), result.values)
            if choice.value and (code := f"{camel(result.name)}.{name}")
        ]

    def zero(self, type_: Type) -> str:
        if isinstance(type_, Array):
            return '""' if name_of(type_.of) == "char" else f"({self.zero(type_.of)},) * {type_.length}"
        if self.rules.kind(type_):
            return f"{self.named(type_)}()"
        if name_of(type_) in self.rules.enums:
            return f"{self.named(type_)}(0)"
        return {"bool": "False", "float": "0.0"}.get(self.hint(type_), "0")

    def field(self, part: Part) -> str:
        name, hint = identifier(part.name), self.part_hint(part)
        if part.role is Role.LIST:
            return f"{name}: {hint} = " + ('b""' if hint == "Buffer" else "()")
        if part.role is not Role.VALUE or self.rules.kind(part.type) is Kind.CALLBACKS:
            return f"{name}: {hint} | None = None"
        if self.rules.kind(part.type):
            return f"{name}: {hint} = dataclasses.field(default_factory={hint})"
        if isinstance(part.type, Array) and self.rules.kind(part.type.of):
            items = f"[{self.zero(part.type.of)} for _ in range({part.type.length})]"
            return f"{name}: {hint} = dataclasses.field(default_factory=lambda: {items})"
        return f"{name}: {hint} = {self.zero(part.type)}"

    def struct(self, struct: Struct) -> list[str]:
        body = docstring(struct.comment)
        for part in self.rules.fields(struct):
            body += [*remark(part.comment), self.field(part)]
        frozen = ", frozen=True" if self.rules.kinds[struct.name] is Kind.ID else ""
        return [f"@dataclasses.dataclass(slots=True{frozen})", f"class {camel(struct.name)}:", *indented(body)]

    def description(self, struct: Struct) -> list[str]:
        items = [camel(struct.name)]
        for part in self.rules.fields(struct):
            details = [f'"{part.name}"', self.part_codec(part), *(f'count="{each.name}"' for each in part.members[1:])]
            if extent := EXTENTS.get((struct.name, part.name)):
                details.append(f"extent=c.Extent({extent.fields!r}, {extent.times}, {extent.plus})".replace("'", '"'))
            items.append(f"c.Field({', '.join(details)})")
        return bracketed("c.describe(", items, ")")

    def write(self) -> str:
        api = self.rules.api
        structs = [struct for struct in api.structs if self.rules.kinds[struct.name] in (Kind.DATA, Kind.ID)]
        held = {part.type for struct in structs for part in self.rules.fields(struct) if part.role is Role.HANDLE}
        opening = [
            "from __future__ import annotations", "", "import ctypes", "import dataclasses", "import enum",
            "from typing import TYPE_CHECKING, Sequence", "", "from . import _callbacks, raw",
            "from . import _codecs as c", "from ._buffers import Buffer", "from ._errors import Error", "",
            "if TYPE_CHECKING:",
            f"    from ._owners import {', '.join(sorted(map(self.named, held)))}", "",
        ]
        for constant in api.constants:
            opening += [*remark(constant.comment), f"{short(constant.name)} = {constant.value}"]
        blocks = [*map(self.enum, api.enums), *self.errors(), *map(self.struct, structs)]
        blocks.append([line for struct in structs for line in self.description(struct)])
        return module("Constants, enums, exceptions and structs.", opening, blocks)


class OwnersWriter(Writer):
    def __init__(self, rules: Rules, written: str) -> None:
        super().__init__(rules, "t.")
        self.written = written
        self.calls = rules.calls_left_by(called_in(written), "python")

    def pass_part(self, part: Part) -> tuple[list[str], list[str], list[str]]:
        """The method's parameters for it, the statements before the call, and the call's arguments."""
        name = identifier(part.name)
        if part.role is Role.OUTPUT:
            return [], [f"{name} = c.Output({self.codec(part.type)})"], [f"{name}.pointer"]
        if part.role is Role.OUTPUT_LIST:
            arguments = [f"{name}.array", "capacity", f"{name}.count"][:len(part.members)]
            return ["capacity: int"], [f"{name} = c.OutputList({self.codec(part.type)}, capacity)"], arguments
        declared = f"{name}: {self.part_hint(part)}" + (" | None" if part.optional else "")
        codec = self.part_codec(part)
        if self.rules.kind(part.type) is Kind.CALLBACKS:
            declared = f"{name}: {self.part_hint(part)} | None"
            # Even a missing log has a C form, which collects the exception's message.
            codec = codec.replace("c.Reference", "c.Present")
        # A name of its own keeps the C form, and so all that it points to, alive during the call.
        before = [f"c_{part.name} = {codec}.to_c({name})"]
        if part.role is Role.VALUE and self.rules.kind(part.type) is Kind.CALLBACKS:
            before.append(f"self._kept.append(c_{part.name})")
        return [declared], before, [f"c_{part.name}", *(f"c.length(c_{part.name})" for _ in part.members[1:])]

    def outputs(self, call: Call) -> list[tuple[str, str]]:
        """The hint and the value of each thing that the method returns."""
        outputs = []
        for part in call.parts:
            if part.role in (Role.OUTPUT, Role.OUTPUT_LIST):
                hint = self.hint(part.type) if part.role is Role.OUTPUT else f"Records[{self.hint(part.type)}]"
                outputs.append((hint, f"{identifier(part.name)}.value()"))
        returns = call.function.returns
        if not call.fails and returns != Named("void"):
            hint = self.hint(returns) + " | None" * call.may_return_null
            outputs.insert(0, (hint, f"{self.codec(returns)}.from_c(returned)"))
        return outputs

    def method(self, call: Call) -> list[str]:
        depth = 2 if call.owner else 1
        receives = bool(call.owner) and not call.constructs
        parameters, body, arguments = ["self"] * receives, docstring(call.comment), ["self.handle"] * receives
        for part in call.parts:
            for gathered, more in zip((parameters, body, arguments), self.pass_part(part)):
                gathered += more
        for index in reversed(range(len(parameters))):
            if not parameters[index].endswith("| None"):
                break
            parameters[index] += " = None"

        function, outputs = f"raw.{call.function.name}", self.outputs(call)
        if call.constructs:
            parent = next((part.name for part in call.parts if part.role is Role.HANDLE), "None")
            returns = camel(call.owner)
            body += [f"made = {returns}.__new__({returns})"]
            body += bracketed("made._open(", [function, f"raw.{call.owner}_destroy", parent, *arguments], ")", depth)
            body += ["return made"]
        elif self.rules.handle_of(call.function.returns):
            returns = self.hint(call.function.returns)
            body += [f"parent: {returns} = self._parent", "return parent"]
        else:
            opening = "check(" if call.fails else "returned = " * (call.function.returns != Named("void")) + "call("
            body += bracketed(opening, [function, *arguments], ")", depth)
            hints = [hint for hint, _ in outputs]
            returns = f"tuple[{', '.join(hints)}]" if len(hints) > 1 else "".join(hints) or "None"
            if outputs:
                body += [f"typed: {returns} = {', '.join(value for _, value in outputs)}", "return typed"]
        head = bracketed(f"def {identifier(call.name)}(", parameters, f") -> {returns}:", depth - 1)
        return ["@staticmethod"] * call.constructs + head + indented(body)

    def owner(self, handle: Declaration) -> list[str]:
        name = camel(handle.name)
        base = f"_special.{name}Base" if re.search(rf"^class {name}Base\b", self.written, re.M) else "Owner"
        header = next(header for header in self.rules.api.headers if header.name == handle.header)
        body = docstring(handle.comment or header.comment)
        for call in self.calls:
            if call.owner == handle.name:
                body += ["", *self.method(call)]
        return [f"class {name}({base}):", *indented(body)]

    def write(self) -> str:
        opening = [
            "from __future__ import annotations", "", "import ctypes", "from typing import Sequence", "",
            "from . import _callbacks, _special, raw", "from . import _codecs as c", "from . import _types as t",
            "from ._buffers import Buffer, Records", "from ._errors import call, check", "from ._lifetime import Owner",
        ]
        blocks = [*map(self.owner, self.rules.api.handles)]
        blocks += [self.method(call) for call in self.calls if not call.owner]
        return module("A class for each handle, and the functions that need none.", opening, blocks)


def exports(modules: dict[str, str], version: str) -> str:
    """__init__.py, with every public name of the generated modules, and the __all__ of the others."""
    lines, everything = ["from . import raw"], ["raw"]
    for name, text in sorted(modules.items()):
        listed = re.search(r"^__all__ = \[(.*?)\]", text, re.M | re.S)
        if listed:
            names = re.findall(r"\w+", listed[1])
        else:
            names = ["".join(found) for found in re.findall(r"^(?:(?:class|def) (\w+)|([A-Z_0-9]+) =)", text, re.M)]
        lines += bracketed(f"from .{name} import (", names, ")")
        everything += names
    lines += ["", f'__version__ = "{version}"', *bracketed("__all__ = [", [f'"{each}"' for each in everything], "]")]
    return module("Fence-safe upload memory and GPU particles for OpenGL 4.6. See docs/bindings.md.", lines, [])


def generate(rules: Rules, package: Path) -> dict[Path, str]:
    modules = {
        "_types": TypesWriter(rules, "").write(),
        "_owners": OwnersWriter(rules, written_code(package, "_special.py")).write(),
    }
    files = {package / f"{name}.py": text for name, text in modules.items()}
    for path in package.glob("_[a-z]*.py"):
        if "\n__all__ = " in (text := path.read_text(encoding="utf-8")):
            modules[path.stem] = text
    return files | {package / "__init__.py": exports(modules, rules.api.version)}

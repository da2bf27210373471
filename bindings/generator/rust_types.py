"""src/types.rs: for each struct a safe one with the same layout, so that a call converts nothing.

'a is the lifetime of data, which ringfx copies during a call. 'k is that of callbacks, which it keeps.
"""

import textwrap

from .model import Array, Enum, Pointer, Struct, Type, innermost, name_of
from .rules import CONSTANT_STRUCTS, EXTENTS, Extent, Kind, Part, Role, Rules, is_text
from .rust_sys import c_type, constant_type, documented, formatted, identifier
from .text import camel, choice_names, short


def lifetimes(rules: Rules, name: str, seen: tuple[str, ...] = ()) -> list[str]:
    if rules.kinds.get(name) is Kind.CALLBACKS:
        return ["'k"]
    if name not in rules.structs or name in seen:
        return []
    found = set()
    for part in rules.fields(rules.structs[name]):
        if part.role not in (Role.VALUE, Role.ADDRESS, Role.LOADER):
            found.add("'a")
        found.update(lifetimes(rules, innermost(part.type), (*seen, name)))
    return sorted(found)


def safe_type(rules: Rules, type_: Type, a: str = "'a", k: str = "'k") -> str:
    if is_text(type_):
        return f"Text<{a}>"
    if isinstance(type_, Array):
        return f"[{safe_type(rules, type_.of, a, k)}; {type_.length}]"
    name = name_of(type_)
    if name not in rules.structs and name not in rules.enums:
        return c_type(type_)
    given = [a if lifetime == "'a" else k for lifetime in lifetimes(rules, name)]
    return camel(name) + (f"<{', '.join(given)}>" if given else "")


def enum_item(enum: Enum) -> str:
    name = camel(enum.name)
    choices = [
        documented(choice.comment, f"{word} = {choice.name},") for word, choice in zip(choice_names(enum), enum.values)
    ]
    return "choices! {\n" + textwrap.indent(
        documented(enum.comment, f"{name} {{\n") + textwrap.indent("\n".join(choices), "    ") + "\n}", "    "
    ) + "\n}"


def length_of(extent: Extent) -> str:
    factors = [f"self.{identifier(field)} as usize" for field in extent.fields] + [str(extent.times)]
    return f"product([{', '.join(factors)}])" + (f" + {extent.plus}" if extent.plus else "")


class StructWriter:
    def __init__(self, rules: Rules, struct: Struct) -> None:
        self.rules = rules
        self.struct = struct
        self.parts = rules.fields(struct)
        self.constant = struct.name in CONSTANT_STRUCTS
        self.extents = {field: extent for (name, field), extent in EXTENTS.items() if name == struct.name}
        # Safe code that could change one of these could make ringfx read past the end of a slice.
        self.lengths = {field for extent in self.extents.values() for field in extent.fields if not self.constant}

    def field(self, part: Part) -> str:
        name, inner = identifier(part.name), safe_type(self.rules, part.type)
        types = {
            Role.SIZED_TEXT: "SizedText<'a>",
            Role.REFERENCE: f"Option<&'a {inner}>",
            Role.HANDLE: f"Handle<'a, sys::{name_of(part.type)}>",
            Role.MEASURED: f"Start<'a, {inner}>",
            Role.ADDRESS: "Unchecked",
            Role.LOADER: "Unchecked",
        }
        if part.role is Role.LIST:
            count = ", usize" * (name_of(part.members[1].type) == "size_t")
            field = documented(part.comment, f"pub {name}: List<'a, {inner}{count}>,")
            return f"#[doc(hidden)] pub _align_{part.name}: [usize; 0],\n{field}"
        if part.role is Role.MEASURED or part.name in self.lengths:
            return f"{name}: {types.get(part.role, inner)},"
        comment = "Not read: the constructor takes a closure." if part.role is Role.LOADER else part.comment
        return documented(comment, f"pub {name}: {types.get(part.role, inner)},")

    def accessors(self, part: Part) -> list[str]:
        name, inner = identifier(part.name), safe_type(self.rules, part.type)
        if part.name in self.lengths:
            measured = [field for field, extent in self.extents.items() if part.name in extent.fields]
            unset = " && ".join(f"self.{identifier(field)}.is_null()" for field in measured)
            return [
                documented(part.comment, f"pub fn {name}(&self) -> {inner} {{ self.{name} }}"),
                documented(f"Panics if `{'`, `'.join(measured)}` was given first.", "#[must_use] "
                           f"pub fn with_{part.name}(mut self, {name}: {inner}) -> Self {{"
                           f'assert!({unset}, "{part.name} comes before what it measures");'
                           f"self.{name} = {name}; self }}"),
            ]
        if part.role is not Role.MEASURED:
            return []
        extent = self.extents[part.name]
        getter = (f"pub fn {name}(&self) -> Option<&'a [{inner}]> "
                  f"{{ unsafe {{ self.{name}.slice({length_of(extent)}) }} }}")
        setter = (f"#[must_use] pub fn with_{part.name}(mut self, {name}: &'a [{inner}]) -> Self "
                  f"{{ self.{name} = Start::of({name}, {length_of(extent)}); self }}")
        warning = f"Panics unless the length agrees with `{'` and `'.join(extent.fields)}`."
        return [documented(part.comment, getter)] + [documented(warning, setter)] * (not self.constant)

    def is_plain(self, type_: Type) -> bool:
        struct = self.rules.structs.get(innermost(type_))
        return not isinstance(type_, Pointer) and (not struct or all(self.is_plain(f.type) for f in struct.fields))

    def items(self) -> list[str]:
        struct = self.struct
        given = lifetimes(self.rules, struct.name)
        generics = f"<{', '.join(given)}>" if given else ""
        name = camel(struct.name)
        derived = ["Debug"] if self.constant else ["Clone", "Copy", "Debug", "Default"]
        derived += ["PartialEq"] * all(self.is_plain(field.type) for field in struct.fields)
        derived += ["Eq", "Hash"] * (self.rules.kinds[struct.name] is Kind.ID)
        # With that attribute, only the library makes one.
        attributes = f"#[repr(C)] #[derive({', '.join(derived)})]" + " #[non_exhaustive]" * self.constant
        fields = "\n".join(map(self.field, self.parts))
        items = [documented(struct.comment, f"{attributes} pub struct {name}{generics} {{\n{fields}\n}}")]
        if accessors := [method for part in self.parts for method in self.accessors(part)]:
            items.append(f"impl{generics} {name}{generics} {{\n" + "\n\n".join(accessors) + "\n}")
        elided = generics.replace("'a", "'_").replace("'k", "'_")
        names = ", ".join(identifier(part.name) for part in self.parts)
        mirror = textwrap.fill(f"{name}{elided} = {struct.name}: {names}", 96)
        return items + ["mirrors! {\n" + textwrap.indent(mirror, "    ") + "\n}"]


def generate(rules: Rules) -> str:
    api = rules.api
    items = ["use crate::callbacks::*; use crate::mirror::{choices, mirrors}; use crate::pointers::*; use crate::sys;"]
    items.append("\n".join(
        documented(each.comment, f"pub const {short(each.name)}: {constant_type(each.value)} = sys::{each.name};")
        for each in api.constants
    ))
    items += map(enum_item, api.enums)
    for struct in api.structs:
        if rules.kinds[struct.name] in (Kind.DATA, Kind.ID):
            items += StructWriter(rules, struct).items()
    return formatted("Constants, enums and structs.", items)

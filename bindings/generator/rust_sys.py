"""src/sys.rs: the C API in Rust, name for name."""

import re
from pathlib import Path

from .model import NOTICE, Array, Named, Pointer, Signature, Type, is_const
from .rules import Rules
from .text import run

SCALARS = {"float": "f32", "double": "f64", "size_t": "usize", "char": "c_char", "void": "c_void", "int": "c_int"}
KEYWORDS = set(
    "abstract as async await become box dyn final fn gen impl in let loop macro match mod move mut override priv pub "
    "ref trait try type typeof unsafe unsized use virtual where yield".split()
)


def identifier(name: str) -> str:
    return f"r#{name}" if name in KEYWORDS else name


def documented(comment: str, item: str) -> str:
    """Rustdoc would run an indented line as a test, and take brackets for links and tags."""
    lines = [re.sub(r"([\[\]<>])", r"\\\1", line.strip()) for line in comment.splitlines()]
    return "".join(f"/// {line}\n" for line in lines) + item


def formatted(summary: str, items: list[str]) -> str:
    text = f"// {NOTICE}\n\n//! {summary}\n\n" + "\n\n".join(items) + "\n"
    return run(["rustfmt", "--edition", "2021", "--config-path", str(Path(__file__).parent.parent / "rust")], text)


def returning(type_: Type) -> str:
    return "" if type_ == Named("void") else f" -> {c_type(type_)}"


def c_type(type_: Type) -> str:
    if isinstance(type_, Named):
        sized = re.fullmatch(r"(u|i)n?(?:int|t)(\d+)_t", type_.name)
        return sized[1] + sized[2] if sized else SCALARS.get(type_.name, type_.name)
    if isinstance(type_, Array):
        return f"[{c_type(type_.of)}; {type_.length}]"
    if isinstance(type_, Signature):
        return f'unsafe extern "C" fn({", ".join(map(c_type, type_.parameters))}){returning(type_.returns)}'
    if isinstance(type_.to, Signature):
        return f"Option<{c_type(type_.to)}>"
    return f"*{'const' if is_const(type_.to) else 'mut'} {c_type(type_.to)}"


def constant_type(value: int) -> str:
    return "u32" if 0 <= value < 2**32 else "i64"


def generate(rules: Rules) -> str:
    api = rules.api
    items = [
        "#![allow(non_camel_case_types)]",
        "use std::ffi::*;",
        "\n".join(f"pub const {each.name}: {constant_type(each.value)} = {each.value};" for each in api.constants),
        *(f"pub type {alias.name} = {c_type(alias.type)};" for alias in api.aliases),
        *(f"#[repr(C)] pub struct {handle.name} {{ _private: [u8; 0] }}" for handle in api.handles),
    ]
    for enum in api.enums:
        choices = "".join(f"pub const {choice.name}: {enum.name} = {choice.value};" for choice in enum.values)
        items.append(f"pub type {enum.name} = u32; {choices}")
    for struct in api.structs:
        fields = "".join(f"pub {identifier(field.name)}: {c_type(field.type)}," for field in struct.fields)
        items.append(f"#[repr(C)] #[derive(Clone, Copy, Debug)] pub struct {struct.name} {{ {fields} }}")
    functions = []
    for function in api.functions:
        parameters = ", ".join(
            f"{identifier(each.name)}: {c_type(Pointer(each.type.of) if isinstance(each.type, Array) else each.type)}"
            for each in function.parameters
        )
        functions.append(f"pub fn {function.name}({parameters}){returning(function.returns)};")
    items.append(f'extern "C" {{ {" ".join(functions)} }}')
    return formatted("The C API, name for name. The C headers say what each part means.", items)

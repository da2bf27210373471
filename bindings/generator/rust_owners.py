"""src/owners.rs: a type for each handle, with a safe method for each function."""

from .model import Array, Declaration, Named, Pointer, name_of
from .rules import CONSTANT_STRUCTS, TEXT, Call, Kind, Part, Role, Rules
from .rust_sys import documented, formatted, identifier
from .rust_types import safe_type
from .text import called_in, camel


class MethodWriter:
    def __init__(self, rules: Rules, call: Call) -> None:
        self.rules = rules
        self.call = call
        self.parameters: list[str] = []
        self.before: list[str] = []
        self.arguments: list[str] = []
        self.outputs: list[tuple[str, str]] = []
        if call.owner and not call.constructs:
            self.parameters.append("&mut self" if call.changes else "&self")
            self.arguments.append("self.raw")
        for part in call.parts:
            if part.role in (Role.OUTPUT, Role.OUTPUT_LIST):
                self.add_output(part, identifier(part.name))
            else:
                self.add_input(part, identifier(part.name))

    def add_output(self, part: Part, name: str) -> None:
        inner = safe_type(self.rules, part.type, "'_", "'_")
        if part.role is Role.OUTPUT_LIST:
            self.parameters.append(f"{name}: &mut [{inner}]")
            self.before.append(f"let capacity = count_of({name});")
            self.arguments += [f"{name}.as_mut_ptr().cast()", "capacity"]
            if len(part.members) == 3:
                counter = part.members[2]
                assert isinstance(counter.type, Pointer)
                self.add_output(Part(Role.OUTPUT, [counter], counter.type.to), counter.name)
            return
        self.before.append(f"let mut {name}: {inner} = Default::default();")
        self.arguments.append(f"(&raw mut {name}).cast()")
        self.outputs.append(("String", f"{name}.to_string()") if part.type == TEXT else (inner, name))

    def add_input(self, part: Part, name: str) -> None:
        # A constructor keeps its descriptor's callbacks, and a method those that it takes by value.
        kept = "'k" if self.call.constructs or self.call.owner and part.role is Role.VALUE else "'_"
        inner = safe_type(self.rules, part.type, "'_", kept)
        declared, arguments = inner, [name]
        if part.role is Role.VALUE:
            arguments = [f"{name}.into_raw()" if name_of(part.type).startswith("ringfx_") else name]
        elif part.role is Role.HANDLE:
            owner = camel(name_of(part.type))
            changes = part.members[0].type == Pointer(Named(name_of(part.type)))
            declared = f"&'k {owner}<'k>" if self.call.constructs else f"&{'mut ' * changes}{owner}<'_>"
            arguments = [f"{name}.raw"]
        elif part.role is Role.LIST:
            declared, arguments = f"&[{inner}]", [f"{name}.as_ptr().cast()", f"count_of({name})"]
        elif part.role is Role.SIZED_TEXT:
            self.before.append(f"let {name} = SizedText::from({name});")
            declared, arguments = "&str", [f"{name}.start", f"{name}.size"]
        elif part.role is Role.TEXT:
            declared, arguments = "&CStr", [f"Text::from({name}).start"]
        elif part.optional and self.rules.kind(part.type) is Kind.CALLBACKS:
            # The default log collects the error's message.
            self.before.append(f"let {name} = {name}.copied().unwrap_or_default();")
            declared, arguments = f"&{inner}", [f"ptr::from_ref(&{name}).cast()"]
        else:
            address = f"{name}.map_or(ptr::null(), ptr::from_ref)" if part.optional else f"ptr::from_ref({name})"
            declared, arguments = f"&{inner}", [f"{address}.cast()"]
        self.parameters.append(f"{name}: {f'Option<{declared}>' if part.optional else declared}")
        self.arguments += arguments

    def returned(self, invocation: str) -> tuple[str, str]:
        """The type and the value of what a function returns that is no result."""
        type_ = self.call.function.returns
        if self.rules.handle_of(type_):
            return f"&'k {camel(self.rules.handle_of(type_))}<'k>", "self.parent"
        if self.rules.kind(type_) is Kind.PHRASE:
            field = self.rules.structs[name_of(type_)].fields[0]
            assert isinstance(field.type, Array)
            return "String", f"unsafe {{ Text::at({invocation}.{identifier(field.name)}.as_ptr()).to_string() }}"
        if type_ == TEXT:
            # A copy, since another call may change the text.
            if self.call.may_return_null:
                copy = ".get().map(|text| text.to_string_lossy().into_owned())"
                return "Option<String>", f"unsafe {{ Text::at({invocation}) }}{copy}"
            return "String", f"unsafe {{ Text::at({invocation}) }}.to_string()"
        if isinstance(type_, Pointer):
            life = "'static" if name_of(type_.to) in CONSTANT_STRUCTS else "'_"
            inner = safe_type(self.rules, type_.to, life, life)
            declared, pointer = f"&{life} {inner}".replace("&'_ ", "&"), f"{invocation}.cast::<{inner}>()"
            if self.call.may_return_null:
                return f"Option<{declared}>", f"unsafe {{ {pointer}.as_ref() }}"
            return declared, f"unsafe {{ &*{pointer} }}"
        value = f"Mirror::from_raw({invocation})" if name_of(type_).startswith("ringfx_") else invocation
        return safe_type(self.rules, type_, "'_", "'_"), f"unsafe {{ {value} }}"

    def write(self) -> str:
        call = self.call
        if call.constructs:
            self.before.append("let mut raw = ptr::null_mut();")
            self.arguments.append("&mut raw")
            parent = next((part.name for part in call.parts if part.role is Role.HANDLE), "PhantomData")
            self.outputs.append(("Self", f"Self {{ raw, parent: {parent} }}"))
        invocation = f"sys::{call.function.name}({', '.join(self.arguments)})"
        body = ["check_abi()?;"] * call.checks_abi + self.before
        if call.fails:
            body.append(f"check(|| unsafe {{ {invocation} }})" + "?;" * bool(self.outputs))
        elif call.function.returns == Named("void"):
            body.append(f"unsafe {{ {invocation} }};")
        else:
            self.outputs.insert(0, self.returned(invocation))

        returns, value = (", ".join(each[side] for each in self.outputs) for side in (0, 1))
        if len(self.outputs) != 1:
            returns, value = f"({returns})", f"({value})"
        if call.fails or call.checks_abi:
            returns, value = f"Result<{returns}>", f"Ok({value})"
        if self.outputs or call.checks_abi and not call.fails:
            body.append(value)
        head = f"pub fn {identifier(call.name)}({', '.join(self.parameters)})" + f" -> {returns}" * (returns != "()")
        return documented(call.comment, f"{head} {{ {' '.join(body)} }}")


def definition(rules: Rules, handle: Declaration) -> list[str]:
    name, parent = camel(handle.name), rules.parent_of(handle.name)
    comment = handle.comment or next(header.comment for header in rules.api.headers if header.name == handle.header)
    used = any(rules.handle_of(call.function.returns) for call in rules.calls if call.owner == handle.name)
    parent_type = f"&'k {camel(parent)}<'k>" if parent else "PhantomData<&'k ()>"
    fields = f"pub(crate) raw: *mut sys::{handle.name}, "
    fields += "#[allow(dead_code)] " * bool(parent and not used) + f"pub(crate) parent: {parent_type}"
    return [
        documented(comment, f"#[derive(Debug)] pub struct {name}<'k> {{ {fields} }}"),
        f"impl Drop for {name}<'_> {{ fn drop(&mut self) {{ unsafe {{ sys::{handle.name}_destroy(self.raw) }} }} }}",
    ]


def generate(rules: Rules, written: str) -> str:
    calls = rules.calls_left_by(called_in(written), "rust")
    items = [
        "use std::{ffi::CStr, marker::PhantomData, ptr};",
        "use crate::error::{check, check_abi}; use crate::pointers::*; use crate::*;",
    ]
    for handle in rules.api.handles:
        name = camel(handle.name)
        if f"pub struct {name}<" not in written:
            items += definition(rules, handle)
        methods = [MethodWriter(rules, call).write() for call in calls if call.owner == handle.name]
        methods.append(documented("The C pointer, for `sys` or for a host that is partly C.",
                                  f"pub fn as_ptr(&self) -> *mut sys::{handle.name} {{ self.raw }}"))
        block = "\n\n".join(methods)
        head = f"impl<'k> {name}<'k>" if "'k" in block else f"impl {name}<'_>"
        items.append(f"{head} {{\n{block}\n}}")
        items.append(f"impl<'a> From<&'a {name}<'_>> for Handle<'a, sys::{handle.name}> {{"
                     f"fn from(owner: &'a {name}<'_>) -> Self {{ Handle::new(owner.raw) }} }}")
    items += [MethodWriter(rules, call).write() for call in calls if not call.owner]
    return formatted("A type for each handle, and the functions that need none.", items)

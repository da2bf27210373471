"""ringfx/raw.py: the C API in ctypes, name for name."""

from .model import Array, Named, Pointer, Signature, Type, name_of
from .python_text import bracketed, module
from .rules import Kind, Rules


def scalar(name: str) -> str:
    return "ctypes.c_" + (name if name == "size_t" else name.removesuffix("_t"))


def ctype(rules: Rules, type_: Type, prefix: str = "") -> str:
    """`prefix` is what leads to raw.py's names."""
    if isinstance(type_, Array):
        return f"{ctype(rules, type_.of, prefix)} * {type_.length}"
    if isinstance(type_, Named):
        if type_.name in rules.enums:
            return "ctypes.c_uint"
        if type_.name.startswith("ringfx_"):
            return prefix + type_.name
        return "None" if type_.name == "void" else scalar(type_.name)
    assert isinstance(type_, Pointer)
    if isinstance(type_.to, Signature):
        return callback(rules, type_.to)
    if name_of(type_.to) == "void" or rules.handle_of(type_):
        return "ctypes.c_void_p"
    return "ctypes.c_char_p" if name_of(type_.to) == "char" else f"ctypes.POINTER({ctype(rules, type_.to, prefix)})"


def callback(rules: Rules, signature: Signature) -> str:
    # A ctypes callback returns only scalars. On 64-bit machines, an id is returned just as its number is.
    returns = ctype(rules, signature.returns)
    if rules.kind(signature.returns) is Kind.ID:
        returns = "ctypes.c_uint64"
    elif any(alias.name == name_of(signature.returns) for alias in rules.api.aliases):
        returns = "ctypes.c_void_p"
    return f"ctypes.CFUNCTYPE({', '.join([returns, *(ctype(rules, each) for each in signature.parameters)])})"


def generate(rules: Rules) -> str:
    api = rules.api
    opening = ["import ctypes", "", "from ._library import Libraries", "", f'_libraries = Libraries("{api.abi}")', ""]
    opening += [f"{constant.name} = {constant.value}" for constant in api.constants]
    for enum in api.enums:
        opening += ["", *(f"{choice.name} = {choice.value}" for choice in enum.values)]
    opening += ["", *(f"{alias.name} = {ctype(rules, alias.type)}" for alias in api.aliases)]

    # Some structs point to each other, so the fields come after all the classes.
    classes = [[f"class {struct.name}(ctypes.Structure):", "    pass"] for struct in api.structs]
    rest = []
    for struct in api.structs:
        fields = [f'("{field.name}", {ctype(rules, field.type)})' for field in struct.fields]
        rest += bracketed(f"{struct.name}._fields_ = [", fields, "]")
    rest.append("")
    for function in api.functions:
        types = [Pointer(each.type.of) if isinstance(each.type, Array) else each.type for each in function.parameters]
        items = [f'"{api.library_of(function)}"', f'"{function.name}"']
        items += [ctype(rules, type_) for type_ in [function.returns, *types]]
        rest += bracketed(f"{function.name} = _libraries.bind(", items, ")")
    return module("The C API in ctypes, name for name. Nothing here is checked.", opening, [*classes, rest])

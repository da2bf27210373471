"""What the fields and parameters mean, read from their types and names. Every language binds by these rules.

    const T *things, uint32_t thing_count     a list; `const void *` and a size is a list of bytes
    const char *text, size_t text_size        text that needs no NUL
    const T *thing                            a reference, optional if the comment says that it may be NULL
    T *thing                                  an output
    T *things, uint32_t capacity[, *count]    an output list
    handle **made                             a constructor
"""

import enum
import re
from dataclasses import dataclass

from .model import (Api, Array, Function, GeneratorError, Member, Named, Pointer, Signature, Struct, Type, innermost,
                    is_const, name_of)
from .text import short


@dataclass(frozen=True)
class Extent:
    """A number of elements: the product of some fields and `times`, and then `plus`."""

    fields: tuple[str, ...]
    times: int = 1
    plus: int = 0


# The pointers whose length only a comment gives.
EXTENTS = {
    ("ringfx_texture_desc", "pixels"): Extent(("width", "height"), times=4),
    ("ringfx_mesh_desc", "positions"): Extent(("vertex_count",), times=3),
    ("ringfx_mesh_desc", "normals"): Extent(("vertex_count",), times=3),
    ("ringfx_mesh_desc", "uvs"): Extent(("vertex_count",), times=2),
    ("ringfx_mesh_desc", "colors"): Extent(("vertex_count",), times=4),
    ("ringfx_property", "choices"): Extent(("max",), plus=1),
}
# The library's own tables. It trusts what they hold, so a host may not make or change one.
CONSTANT_STRUCTS = {"ringfx_property", "ringfx_property_group"}

BYTE = Named("uint8_t")
TEXT = Pointer(Named("char", const=True))
COUNTS = ("uint32_t", "size_t")


class Kind(enum.Enum):
    DATA = enum.auto()
    ID = enum.auto()
    CALLBACKS = enum.auto()  # function pointers and their `user`
    MAPPED = enum.auto()  # has `void *data`, which may be written for a while
    PHRASE = enum.auto()  # a string that is returned by value


class Role(enum.Enum):
    VALUE = enum.auto()
    TEXT = enum.auto()
    SIZED_TEXT = enum.auto()
    LIST = enum.auto()
    REFERENCE = enum.auto()
    HANDLE = enum.auto()
    MEASURED = enum.auto()  # a field in EXTENTS
    LOADER = enum.auto()
    ADDRESS = enum.auto()  # a pointer that no rule explains
    OUTPUT = enum.auto()
    OUTPUT_LIST = enum.auto()


@dataclass
class Part:
    """One thing that a host gives or gets. It stands for one or more of C's members."""

    role: Role
    members: list[Member]
    type: Type  # of the value, or of what is pointed to
    optional: bool = False

    @property
    def name(self) -> str:
        return self.members[0].name

    @property
    def comment(self) -> str:
        return self.members[0].comment


@dataclass
class Call:
    function: Function
    owner: str  # the handle whose method or constructor this is; "" for a free function
    name: str
    parts: list[Part]  # without the receiver, and without the handle that a constructor makes
    constructs: bool
    changes: bool  # the receiver is not const
    checks_abi: bool  # it may be a host's first call, and a struct's layout matters to it

    @property
    def fails(self) -> bool:
        return self.function.returns == Named("ringfx_result")

    @property
    def comment(self) -> str:
        """Without what it returns for a null argument, which a typed language does not pass."""
        return re.sub(r";$", ".", re.sub(r"\s*\S+\sfor\sNULL\.", "", self.function.comment))

    @property
    def may_return_null(self) -> bool:
        return isinstance(self.function.returns, Pointer) and "NULL" in self.comment


def is_text(type_: Type) -> bool:
    return isinstance(type_, Pointer) and type_.to == TEXT.to


def kind_of(struct: Struct) -> Kind:
    types = {field.name: field.type for field in struct.fields}
    if types == {"id": Named("uint64_t")}:
        return Kind.ID
    if types.get("user") == Pointer(Named("void")):
        return Kind.CALLBACKS
    if types.get("data") == Pointer(Named("void")) or struct.anonymous:
        return Kind.MAPPED
    only = struct.fields[0].type
    return Kind.PHRASE if len(types) == 1 and isinstance(only, Array) and only.of == Named("char") else Kind.DATA


def counts(member: Member, following: list[Member]) -> bool:
    """Whether the next member is this one's length, as child_count is that of children."""
    if not following or name_of(following[0].type) not in COUNTS:
        return False
    name = following[0].name
    if innermost(member.type) in ("void", "char"):
        return name in ("size", f"{member.name}_size")
    return name == "count" or name.endswith("_count") and name[:3] == member.name[:3]


def may_be_null(function: Function, parameter: Member) -> bool:
    """The headers say "path NULL: ...", "log may be NULL", or only "NULL: ..." of the last parameter."""
    comment = " ".join(function.comment.replace("`", "").split())
    if re.search(rf"\b{parameter.name}(,? which)?( may be)? NULL", comment):
        return True
    return parameter is function.parameters[-1] and re.search(r"(^|\. )NULL:", comment) is not None


class Rules:
    def __init__(self, api: Api) -> None:
        self.api = api
        self.handles = [handle.name for handle in api.handles]
        self.enums = {each.name for each in api.enums}
        self.structs = {struct.name: struct for struct in api.structs}
        self.kinds = {struct.name: kind_of(struct) for struct in api.structs}
        self.calls = [self.call_of(function) for function in api.functions]

    def kind(self, type_: Type) -> Kind | None:
        return self.kinds.get(name_of(type_))

    def call_named(self, name: str) -> Call | None:
        return next((call for call in self.calls if call.function.name == name), None)

    def handle_of(self, type_: Type) -> str:
        return name_of(type_.to) if isinstance(type_, Pointer) and name_of(type_.to) in self.handles else ""

    def parent_of(self, handle: str) -> str:
        """The handle that this one is made from, or ""."""
        made = [call for call in self.calls if call.constructs and call.owner == handle]
        return next((name_of(part.type) for call in made for part in call.parts if part.role is Role.HANDLE), "")

    def input_part(self, member: Member, following: list[Member]) -> Part:
        type_ = member.type
        if not isinstance(type_, Pointer):
            return Part(Role.VALUE, [member], type_)
        if self.handle_of(type_):
            return Part(Role.HANDLE, [member], type_.to)
        if type_.to == Signature(Named("ringfx_proc"), (TEXT,)):
            return Part(Role.LOADER, [member], type_)
        if type_ == TEXT:
            sized = counts(member, following)
            return Part(Role.SIZED_TEXT if sized else Role.TEXT, [member, *following[:sized]], type_)
        if is_const(type_.to) and not isinstance(type_.to, Pointer):
            if counts(member, following):
                return Part(Role.LIST, [member, following[0]], BYTE if name_of(type_.to) == "void" else type_.to)
            if self.kind(type_.to):
                return Part(Role.REFERENCE, [member], type_.to)
            if name_of(type_.to) == "float" and re.search("view|projection|matrix", member.name):
                return Part(Role.REFERENCE, [member], Array(type_.to, 16))
        return Part(Role.ADDRESS, [member], type_)

    def fields(self, struct: Struct) -> list[Part]:
        parts, rest = [], list(struct.fields)
        while rest:
            if (struct.name, rest[0].name) in EXTENTS:
                assert isinstance(rest[0].type, Pointer)
                parts.append(Part(Role.MEASURED, rest[:1], rest[0].type.to))
            else:
                parts.append(self.input_part(rest[0], rest[1:]))
            del rest[:len(parts[-1].members)]
        return parts

    def parameter_part(self, function: Function, member: Member, following: list[Member]) -> Part:
        type_ = member.type
        if isinstance(type_, Array):
            if not is_const(type_):
                return Part(Role.OUTPUT, [member], type_)
            return Part(Role.REFERENCE, [member], type_, may_be_null(function, member))
        if isinstance(type_, Pointer) and not is_const(type_.to) and not self.handle_of(type_):
            if following and following[0].name == "capacity":
                counted = [each for each in following[1:2] if each.name in ("count", "size")]
                members = [member, following[0], *counted]
                return Part(Role.ADDRESS if name_of(type_.to) == "void" else Role.OUTPUT_LIST, members, type_.to)
            single = type_.to == TEXT or name_of(type_.to) not in ("", "void", "char")
            if single and not counts(member, following):
                return Part(Role.OUTPUT, [member], type_.to)
        part = self.input_part(member, following)
        if part.role in (Role.TEXT, Role.SIZED_TEXT, Role.REFERENCE):
            part.optional = may_be_null(function, member) or self.kind(part.type) is Kind.CALLBACKS
        return part

    def call_of(self, function: Function) -> Call:
        rest = list(function.parameters)
        made = self.handle_of(rest[-1].type.to) if rest and isinstance(rest[-1].type, Pointer) else ""
        receiver = self.handle_of(rest[0].type) if rest and not made else ""
        changes = False
        if made:
            rest.pop()
        elif receiver:
            changes = rest.pop(0).type == Pointer(Named(receiver))
        parts = []
        while rest:
            parts.append(self.parameter_part(function, rest[0], rest[1:]))
            del rest[:len(parts[-1].members)]
        owner = made or receiver
        types = [function.returns, *(parameter.type for parameter in function.parameters)]
        checks_abi = not receiver and any(innermost(type_) in self.structs for type_ in types)
        name = short(function.name.removeprefix(f"{owner}_"))
        return Call(function, owner, name, parts, bool(made), changes, checks_abi)

    def calls_left_by(self, written: set[str], language: str) -> list[Call]:
        """The calls to generate: all that the language's own code does not make, but for destructors."""
        left = [call for call in self.calls if call.function.name not in written and call.name != "destroy"]
        for call in left:
            if self.handle_of(call.function.returns) not in ("", self.parent_of(call.owner)):
                raise GeneratorError(f"{call.function.name}: no rule says who owns the handle that it returns")
            for part in call.parts:
                if part.role in (Role.ADDRESS, Role.LOADER) or self.kind(part.type) is Kind.MAPPED:
                    raise GeneratorError(f"{call.function.name}: no rule says what `{part.name}` holds. Add one to "
                                         f"bindings/generator/rules.py, or bind the function in bindings/{language}")
        return left

"""Takes values to C and back. What goes to C keeps alive all that it points to; what comes back is a copy."""

import ctypes
import keyword
import math
import operator
import os
from dataclasses import dataclass
from typing import Any, Callable, Union

from ._buffers import Records, share

Path = Union[str, "os.PathLike[str]"]


class Codec:
    def __init__(self, ctype: Any) -> None:
        self.ctype = ctype

    def to_c(self, value: Any) -> Any:
        return value

    def from_c(self, value: Any) -> Any:
        return value


class Scalar(Codec):
    def to_c(self, value: Any) -> Any:
        return self.ctype(value).value


class Whole(Codec):
    def to_c(self, value: Any) -> Any:
        number = operator.index(value)
        # ctypes would wrap it around.
        if self.ctype(number).value != number:
            raise OverflowError(f"{number} does not fit a {self.ctype.__name__}")
        return number


class Choice(Whole):
    def __init__(self, enum: Callable[[int], Any]) -> None:
        super().__init__(ctypes.c_uint)
        self.enum = enum

    def from_c(self, value: Any) -> Any:
        return self.enum(value)


class Text(Codec):
    def to_c(self, value: Any) -> Any:
        if value is None:
            return None
        text = os.fspath(value).encode("utf-8", "surrogateescape")
        if b"\0" in text:
            raise ValueError("the text holds a NUL")
        return text

    def from_c(self, value: Any) -> Any:
        return None if value is None else value.decode("utf-8", "surrogateescape")


class Characters(Text):
    def __init__(self, capacity: int) -> None:
        super().__init__(ctypes.c_char * capacity)


class Phrase(Text):
    def from_c(self, value: Any) -> Any:
        return super().from_c(getattr(value, value._fields_[0][0]))


class Handle(Codec):
    def __init__(self, class_name: str) -> None:
        super().__init__(ctypes.c_void_p)
        self.class_name = class_name

    def to_c(self, value: Any) -> Any:
        if value is None:
            return None
        if type(value).__name__ != self.class_name:
            raise TypeError(f"{self.class_name} is needed, not {type(value).__name__}")
        return value.handle


class Fixed(Codec):
    def __init__(self, element: Codec, count: int) -> None:
        super().__init__(element.ctype * count)
        self.element = element

    def to_c(self, value: Any) -> Any:
        if len(value) != self.ctype._length_:
            raise ValueError(f"it has {len(value)} values, and needs {self.ctype._length_}")
        return self.ctype(*map(self.element.to_c, value))

    def from_c(self, value: Any) -> Any:
        return tuple(map(self.element.from_c, value))


class Reference(Codec):
    def __init__(self, target: Codec) -> None:
        super().__init__(ctypes.POINTER(target.ctype))
        self.target = target

    def to_c(self, value: Any) -> Any:
        if value is None:
            return None
        made = self.target.to_c(value)
        # An array stands for a pointer to its first element by itself.
        return made if isinstance(made, ctypes.Array) else ctypes.pointer(made)

    def from_c(self, value: Any) -> Any:
        return self.target.from_c(ctypes.cast(value, self.ctype)[0]) if value else None


class Present(Reference):
    """A reference to something that has a C form even for None."""

    def to_c(self, value: Any) -> Any:
        return ctypes.pointer(self.target.to_c(value))


class Many(Codec):
    def __init__(self, element: Codec) -> None:
        super().__init__(ctypes.POINTER(element.ctype))
        self.element = element

    def to_c(self, value: Any) -> Any:
        if value is None:
            return None
        try:
            view = memoryview(value)
        except TypeError:
            made = (self.element.ctype * len(value))(*map(self.element.to_c, value))
        else:
            made = share(view, self.element.ctype)
        return made if len(made) else None

    def read(self, address: Any, count: int) -> Any:
        return list(map(self.element.from_c, ctypes.cast(address, self.ctype)[:count])) if address else []


class Bytes(Many):
    def read(self, address: Any, count: int) -> Any:
        return ctypes.string_at(address, count) if address else b""


TEXT = Text(ctypes.c_char_p)
ADDRESS = Codec(ctypes.c_void_p)
BYTES = Bytes(Whole(ctypes.c_uint8))


def length(made: Any) -> int:
    return 0 if made is None else len(made)


@dataclass
class Extent:
    """A number of elements: the product of some fields and `times`, and then `plus`."""

    fields: tuple[str, ...]
    times: int
    plus: int

    def of(self, struct: Any) -> int:
        return math.prod(int(getattr(struct, name)) for name in self.fields) * self.times + self.plus


@dataclass
class Field:
    """A pointer's length is in the field `count`, which Python does not have, or follows from an extent."""

    name: str
    codec: Codec
    count: str = ""
    extent: Extent | None = None

    @property
    def attribute(self) -> str:
        return f"{self.name}_" if keyword.iskeyword(self.name) else self.name

    def write(self, value: Any, struct: Any) -> None:
        made = self.codec.to_c(getattr(value, self.attribute))
        if made is None:
            return
        if self.count:
            setattr(struct, self.count, len(made))
        if self.extent and len(made) < self.extent.of(value):
            raise ValueError(f"it has {len(made)} values, and needs {self.extent.of(value)} "
                             f"for its {' and '.join(self.extent.fields)}")
        if isinstance(made, ctypes.Array) and dict(struct._fields_)[self.name] is ctypes.c_void_p:
            made = ctypes.cast(made, ctypes.c_void_p)
        setattr(struct, self.name, made)

    def read(self, struct: Any) -> Any:
        value = getattr(struct, self.name)
        if not isinstance(self.codec, Many):
            return self.codec.from_c(value)
        if self.extent:
            return self.codec.read(value, self.extent.of(struct)) if value else None
        return self.codec.read(value, getattr(struct, self.count))


_fields: dict[type, tuple[Field, ...]] = {}


def describe(class_: type, *fields: Field) -> None:
    _fields[class_] = fields


class Struct(Codec):
    def __init__(self, class_: type, ctype: Any) -> None:
        super().__init__(ctype)
        self.class_ = class_

    def to_c(self, value: Any) -> Any:
        if not isinstance(value, self.class_):
            raise TypeError(f"{self.class_.__name__} is needed, not {type(value).__name__}")
        struct = self.ctype()
        for field in _fields[self.class_]:
            try:
                field.write(value, struct)
            except (TypeError, ValueError, OverflowError) as error:
                error.args = (f"{self.class_.__name__}.{field.attribute}: {error}",)
                raise
        return struct

    def from_c(self, value: Any) -> Any:
        return self.class_(*(field.read(value) for field in _fields[self.class_]))


class Output:
    def __init__(self, codec: Codec) -> None:
        self.codec = codec
        self.pointer = (codec.ctype * 1)()

    def value(self) -> Any:
        return self.codec.from_c(self.pointer[0])


class OutputList:
    def __init__(self, element: Codec, capacity: int) -> None:
        self.element = element
        self.array = (element.ctype * Whole(ctypes.c_uint32).to_c(capacity))()
        # A function that gives no count fills the array.
        self.count = (ctypes.c_uint32 * 1)(capacity)

    def value(self) -> Records[Any]:
        written = self.element.ctype * min(self.count[0], len(self.array))
        return Records(written.from_buffer(self.array), self.count[0], self.element.from_c)

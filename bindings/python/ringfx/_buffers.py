"""Memory that Python and C share without a copy."""

import ctypes
import importlib
from typing import TYPE_CHECKING, Any, Callable, Protocol, Sequence, TypeVar, Union, overload

__all__ = ["Buffer", "Records"]

T = TypeVar("T")


class NumpyArray(Protocol):
    @property
    def __array_interface__(self) -> Any: ...


if TYPE_CHECKING:
    from array import array
    Buffer = Union[bytes, bytearray, memoryview, array[Any], ctypes.Array[Any], NumpyArray]
else:
    #: Anything with the buffer protocol, such as bytes or a NumPy array.
    Buffer = Union[bytes, bytearray, memoryview, ctypes.Array, NumpyArray]


def numbers_in(ctype: Any) -> set[Any]:
    if issubclass(ctype, ctypes.Structure):
        return {number for field in ctype._fields_ for number in numbers_in(field[1])}
    return numbers_in(ctype._type_) if issubclass(ctype, ctypes.Array) else {ctype}


def holds(view: memoryview, ctype: Any) -> bool:
    """Bytes are taken for anything. Numbers must be of the right type: NumPy's default is float64."""
    letter = view.format.lstrip("@=<")
    if ctype is ctypes.c_uint8 or letter in ("B", "c"):
        return True
    if letter.startswith("T{"):
        return view.itemsize == ctypes.sizeof(ctype)
    wanted = {(number._type_ in "fd", ctypes.sizeof(number)) for number in numbers_in(ctype)}
    return len(letter) == 1 and wanted == {(letter in "efd", view.itemsize)}


def share(buffer: Any, ctype: Any) -> Any:
    """The buffer as a ctypes array. It is copied only if it is read-only or has gaps."""
    view = memoryview(buffer)
    count, rest = divmod(view.nbytes, ctypes.sizeof(ctype))
    if rest or not holds(view, ctype):
        raise TypeError(f'{view.nbytes} bytes of the format "{view.format}" are no array of {ctype.__name__}')
    if view.readonly or not view.c_contiguous:
        return (ctype * count).from_buffer_copy(view.tobytes())
    return (ctype * count).from_buffer(view)


class Records(Sequence[T]):
    """What ringfx wrote into an array. numpy.asarray(records) has the same memory, with a column for each field."""

    def __init__(self, buffer: Any, total: int, read: Callable[[Any], T]) -> None:
        #: The records as C has them.
        self.buffer: ctypes.Array[Any] = buffer
        #: How many there were. It may be more than the capacity had room for.
        self.total = total
        self._read = read

    def __len__(self) -> int:
        return len(self.buffer)

    @overload
    def __getitem__(self, index: int) -> T: ...

    @overload
    def __getitem__(self, index: slice) -> list[T]: ...

    def __getitem__(self, index: int | slice) -> T | list[T]:
        if isinstance(index, slice):
            return [self._read(record) for record in self.buffer[index]]
        return self._read(self.buffer[index])

    def __buffer__(self, flags: int) -> memoryview:
        """From Python 3.12, this makes it a buffer itself."""
        return memoryview(self.buffer)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        # Only NumPy calls this, so the package does not depend on it.
        numpy = importlib.import_module("numpy")
        records = numpy.frombuffer(self.buffer, numpy.dtype(self.buffer._type_))
        return records.astype(records.dtype if dtype is None else dtype, copy=bool(copy))

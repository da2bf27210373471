"""The methods that no rule can make. The generator leaves out each function that is called here."""

import ctypes
import weakref
from typing import Any, Callable, Sequence

from . import _codecs as c
from . import _types as t
from . import raw
from ._buffers import Buffer
from ._errors import check
from ._lifetime import Owner

__all__ = ["Mapped", "Slice", "UniformSlot"]

SIZE = c.Whole(ctypes.c_size_t)
UINT32 = c.Whole(ctypes.c_uint32)
UINT64 = c.Whole(ctypes.c_uint64)


class Mapped:
    """Bytes of a stream's GL buffer, which may be written while they are open."""

    def __init__(self, stream: "StreamBase", place: Any) -> None:
        self._stream = stream
        self._place = place
        self._view: memoryview | None = None
        self._map()

    def _map(self) -> None:
        memory = (ctypes.c_uint8 * self.size).from_address(self._place.data or 0)
        self._stream._lent[id(memory)] = memory
        self._stream._open_bytes.add(self)
        self._view = memoryview(memory).cast("B") if self.size else memoryview(bytearray())

    def _end(self) -> None:
        view, self._view = self._view, None
        self._stream._open_bytes.discard(self)
        try:
            if view is not None:
                view.release()
        except BufferError:
            pass  # Something still holds it. StreamBase.close will tell.

    @property
    def data(self) -> memoryview:
        """The mapped bytes themselves, as numpy.frombuffer takes them. Write only: reading may be very slow."""
        if self._view is None:
            raise ValueError(f"the {type(self).__name__} is no longer open")
        return self._view

    @property
    def buffer(self) -> int:
        """The GL name of the buffer."""
        return int(self._place.buffer)

    @property
    def offset(self) -> int:
        return int(self._place.offset)

    @property
    def size(self) -> int:
        return int(self._place.size)


class Slice(Mapped):
    """Open from reserve to submit or cancel."""


class UniformSlot(Mapped):
    """A frame's uniforms, open from uniforms_acquire to uniforms_submit."""

    def __init__(self, stream: "StreamBase", place: Any, frame: int) -> None:
        super().__init__(stream, place)
        self.frame = frame
        self.index = int(place.index)


class ContextBase(Owner):
    _needs_gl = True


class StreamBase(Owner):
    def _open(self, create: Callable[..., Any], destroy: Callable[..., Any], parent: Any, *arguments: Any) -> None:
        self._open_bytes: set[Mapped] = set()
        # Each array that was made from a `data` keeps one of these alive.
        self._lent: weakref.WeakValueDictionary[int, Any] = weakref.WeakValueDictionary()
        super()._open(create, destroy, parent, *arguments)

    def close(self) -> None:
        """As with mmap, BufferError if an array still looks into the mapping, which is about to go."""
        for mapped in list(self._open_bytes):
            mapped._end()
        if self._lent:
            raise BufferError("an array or view of the stream's bytes still exists; delete it first")
        super().close()

    def reserve(self, desc: t.ReserveDesc) -> Slice:
        """Reserves contiguous bytes. FullError if there is no room now, and no timeout was given."""
        place, asked = raw.ringfx_slice(), c.Struct(t.ReserveDesc, raw.ringfx_reserve_desc).to_c(desc)
        check(raw.ringfx_stream_reserve, self.handle, asked, place)
        return Slice(self, place)

    def upload(self, data: Buffer, timeout_ns: int = 0) -> Slice:
        """Reserves bytes fit for any binding, copies them there, and flushes them if need be."""
        place, shared = raw.ringfx_slice(), c.BYTES.to_c(data)
        check(raw.ringfx_stream_upload, self.handle, shared, c.length(shared), UINT64.to_c(timeout_ns), place)
        return Slice(self, place)

    def shrink(self, slice: Slice, size: int) -> None:
        """Keeps the first `size` bytes. The slice gets a new `data`."""
        check(raw.ringfx_stream_shrink, self.handle, slice._place, SIZE.to_c(size))
        slice._end()
        slice._map()

    def cancel(self, slice: Slice) -> None:
        """Gives back an open slice that no GL command has been told to read."""
        check(raw.ringfx_stream_cancel, self.handle, slice._place)
        slice._end()

    def flush(self, slice: Slice) -> None:
        """With explicit_flush, call it after writing and before the commands that read the slice."""
        check(raw.ringfx_stream_flush, self.handle, slice._place)

    def submit(self, slices: Sequence[Slice]) -> None:
        """Puts one fence after the GL commands issued so far. Call it after the last that reads the slices."""
        check(raw.ringfx_stream_submit, self.handle, places_of(slices), len(slices))
        for each in slices:
            each._end()

    def submit_all(self) -> None:
        """The same for every slice that is open."""
        check(raw.ringfx_stream_submit_all, self.handle)
        for each in [mapped for mapped in self._open_bytes if isinstance(mapped, Slice)]:
            each._end()

    def submit_shared(self, slices: Sequence[Slice], syncs: Sequence[int]) -> None:
        """Submits slices that shared contexts read too. Each sync is the address of a GLsync."""
        addresses = (ctypes.c_void_p * len(syncs))(*syncs)
        check(raw.ringfx_stream_submit_shared, self.handle, places_of(slices), len(slices), addresses, len(syncs))
        for each in slices:
            each._end()

    def uniforms_acquire(self, frame: int, timeout_ns: int = 0) -> UniformSlot:
        """Opens the frame's slot. InFlightError if the GPU still has it, and no timeout was given."""
        place = raw.ringfx_uniform_slot()
        check(raw.ringfx_uniforms_acquire, self.handle, UINT64.to_c(frame), UINT64.to_c(timeout_ns), place)
        return UniformSlot(self, place, frame)

    def uniforms_submit(self, frame: int) -> None:
        """Fences the frame's open slot. Call it after the last command that reads the slot."""
        check(raw.ringfx_uniforms_submit, self.handle, UINT64.to_c(frame))
        for each in [slot for slot in self._open_bytes if isinstance(slot, UniformSlot) and slot.frame == frame]:
            each._end()


def places_of(slices: Sequence[Slice]) -> Any:
    return (raw.ringfx_slice * len(slices))(*(each._place for each in slices))


class WorldBase(Owner):
    def save_blocking(self) -> bytes:
        """All that plays in the world, for `restore`. It waits for the GPU."""
        size = ctypes.c_size_t()
        try:
            check(raw.ringfx_world_save_blocking, self.handle, None, 0, size)
        except t.TooLargeError:
            pass
        saved = ctypes.create_string_buffer(size.value)
        check(raw.ringfx_world_save_blocking, self.handle, saved, len(saved), size)
        return saved.raw[:size.value]


class FifoBase(Owner):
    @property
    def record_size(self) -> int:
        return int(self._kept[0].contents.record_size)

    def write(self, records: Buffer, budget: int = t.UNLIMITED) -> t.FifoOutcome:
        """Appends as many whole records as the budget and the room allow, and drops the rest."""
        shared = c.BYTES.to_c(records)
        count, rest = divmod(c.length(shared), self.record_size)
        if rest:
            raise ValueError(f"{c.length(shared)} bytes are no whole number of records of {self.record_size}")
        outcome = c.Output(c.Struct(t.FifoOutcome, raw.ringfx_fifo_outcome))
        check(raw.ringfx_fifo_write, self.handle, shared, UINT32.to_c(count), UINT32.to_c(budget), outcome.pointer)
        result: t.FifoOutcome = outcome.value()
        return result

    def consume(self, count: int) -> bytes:
        """Removes up to `count` of the oldest records, and gives them."""
        count = min(UINT32.to_c(count), self._kept[0].contents.capacity)
        records = ctypes.create_string_buffer(count * self.record_size)
        return ctypes.string_at(records, self._remove(records, count) * self.record_size)

    def discard(self, count: int) -> int:
        """Removes up to `count` of the oldest records without reading them, and says how many."""
        return self._remove(None, UINT32.to_c(count))

    def _remove(self, records: Any, count: int) -> int:
        removed = ctypes.c_uint32()
        check(raw.ringfx_fifo_consume, self.handle, records, count, removed)
        return removed.value

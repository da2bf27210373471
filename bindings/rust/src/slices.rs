//! The mapped bytes of a stream. They are reached only through a value that submitting takes away.
//! It borrows the stream too, so nothing that needs `&mut Stream` can end it behind its back.

use std::{ffi::c_void, mem, ptr, slice};

use crate::{error::check, sys, ReserveDesc, Result, Stream};

/// Reserved bytes. One that is dropped stays open until [`Stream::submit_all`].
#[derive(Debug)]
#[must_use = "a slice holds up its stream until it is submitted or cancelled"]
pub struct Slice<'s> {
    stream: &'s Stream<'s>,
    raw: sys::ringfx_slice,
}

/// A frame's uniforms. One that is dropped stays open until [`Stream::uniforms_submit`].
#[derive(Debug)]
#[must_use = "a slot is not used again until it is submitted"]
pub struct UniformSlot<'s> {
    stream: &'s Stream<'s>,
    frame: u64,
    raw: sys::ringfx_uniform_slot,
}

macro_rules! mapped {
    () => {
        /// The mapped bytes, which any thread may fill. Write only: reading may be very slow.
        pub fn data(&mut self) -> &mut [u8] {
            unsafe { slice::from_raw_parts_mut(self.raw.data.cast(), self.raw.size) }
        }

        /// The GL name of the buffer.
        pub fn buffer(&self) -> u32 {
            self.raw.buffer
        }

        pub fn offset(&self) -> usize {
            self.raw.offset
        }

        pub fn size(&self) -> usize {
            self.raw.size
        }
    };
}

impl Slice<'_> {
    mapped!();

    /// Keeps the first `size` bytes, at least one.
    pub fn shrink(&mut self, size: usize) -> Result<()> {
        check(|| unsafe { sys::ringfx_stream_shrink(self.stream.raw, &mut self.raw, size) })
    }

    /// With `explicit_flush`, call it after writing and before the commands that read the slice.
    pub fn flush(&self) -> Result<()> {
        check(|| unsafe { sys::ringfx_stream_flush(self.stream.raw, &self.raw) })
    }

    /// Gives back a slice that no GL command has been told to read.
    pub fn cancel(self) -> Result<()> {
        check(|| unsafe { sys::ringfx_stream_cancel(self.stream.raw, &self.raw) })
    }

    /// Puts a fence after the GL commands issued so far. Call it after the last that reads the slice.
    pub fn submit(self) -> Result<()> {
        check(|| unsafe { sys::ringfx_stream_submit(self.stream.raw, &self.raw, 1) })
    }
}

impl UniformSlot<'_> {
    mapped!();

    pub fn index(&self) -> u32 {
        self.raw.index
    }

    /// Copies exactly `uniform_size` bytes, and flushes them if need be.
    pub fn write(&mut self, data: &[u8]) -> Result<()> {
        check(|| unsafe {
            sys::ringfx_uniforms_write(
                self.stream.raw,
                self.frame,
                data.as_ptr().cast(),
                data.len(),
            )
        })
    }

    /// With `explicit_flush`, call it after writing through `data`.
    pub fn flush(&self) -> Result<()> {
        check(|| unsafe { sys::ringfx_uniforms_flush(self.stream.raw, self.frame) })
    }

    /// Fences the slot. Call it after the last command that reads it.
    pub fn submit(self) -> Result<()> {
        check(|| unsafe { sys::ringfx_uniforms_submit(self.stream.raw, self.frame) })
    }
}

impl Stream<'_> {
    /// Reserves contiguous bytes. `FULL` if there is no room now, and no timeout was given.
    pub fn reserve(&self, desc: &ReserveDesc) -> Result<Slice<'_>> {
        let mut raw = unsafe { mem::zeroed() };
        check(|| unsafe {
            sys::ringfx_stream_reserve(self.raw, ptr::from_ref(desc).cast(), &mut raw)
        })?;
        Ok(Slice { stream: self, raw })
    }

    /// Reserves bytes fit for any binding, copies them there, and flushes them if need be.
    pub fn upload(&self, data: &[u8], timeout_ns: u64) -> Result<Slice<'_>> {
        let mut raw = unsafe { mem::zeroed() };
        check(|| unsafe {
            sys::ringfx_stream_upload(
                self.raw,
                data.as_ptr().cast(),
                data.len(),
                timeout_ns,
                &mut raw,
            )
        })?;
        Ok(Slice { stream: self, raw })
    }

    /// Submits several slices with one fence.
    pub fn submit<'s>(&self, slices: impl IntoIterator<Item = Slice<'s>>) -> Result<()> {
        unsafe { self.submit_shared(slices, &[]) }
    }

    /// Submits slices that shared contexts read too.
    ///
    /// # Safety
    ///
    /// Each sync is a `GLsync` of such a context. On success the stream owns them.
    pub unsafe fn submit_shared<'s>(
        &self,
        slices: impl IntoIterator<Item = Slice<'s>>,
        syncs: &[*mut c_void],
    ) -> Result<()> {
        let raws: Vec<_> = slices.into_iter().map(|slice| slice.raw).collect();
        check(|| unsafe {
            sys::ringfx_stream_submit_shared(
                self.raw,
                raws.as_ptr(),
                raws.len(),
                syncs.as_ptr(),
                syncs.len(),
            )
        })
    }

    /// Opens the frame's slot. `IN_FLIGHT` if the GPU still has it, and no timeout was given.
    pub fn uniforms_acquire(&self, frame: u64, timeout_ns: u64) -> Result<UniformSlot<'_>> {
        let mut raw = unsafe { mem::zeroed() };
        check(|| unsafe { sys::ringfx_uniforms_acquire(self.raw, frame, timeout_ns, &mut raw) })?;
        Ok(UniformSlot { stream: self, frame, raw })
    }

    /// Fences the slot of a frame whose [`UniformSlot`] was dropped.
    pub fn uniforms_submit(&mut self, frame: u64) -> Result<()> {
        check(|| unsafe { sys::ringfx_uniforms_submit(self.raw, frame) })
    }
}

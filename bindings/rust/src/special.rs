//! The other methods that no rule can make. The generator leaves out each function that a written
//! file of the crate calls.

use std::ffi::{c_char, c_void, CStr};
use std::{cell::Cell, marker::PhantomData, mem, ptr};

use crate::error::{check, check_abi};
use crate::{
    sys, Context, ContextDesc, Document, Error, FifoDesc, FifoOutcome, Mirror, Result, ResultCode,
    Ring, World,
};

// None of these is tied to a GL context, and the callbacks that they keep are `Sync`.
unsafe impl Send for Document<'_> {}
unsafe impl Sync for Document<'_> {}
unsafe impl Send for Fifo<'_> {}
unsafe impl Send for Ring<'_> {}

thread_local! {
    /// C's loader has no `user`, so the closure waits here while the context is made.
    static LOADER: Cell<*mut c_void> = const { Cell::new(ptr::null_mut()) };
}

unsafe extern "C" fn load_with<F: FnMut(&CStr) -> *const c_void>(
    name: *const c_char,
) -> sys::ringfx_proc {
    unsafe {
        let load = &mut *LOADER.get().cast::<F>();
        mem::transmute::<*const c_void, sys::ringfx_proc>(load(CStr::from_ptr(name)))
    }
}

impl<'k> Context<'k> {
    /// `load` gives the address of a GL function, or null. `UNSUPPORTED` without OpenGL 4.5.
    ///
    /// # Safety
    ///
    /// - `load` is that of a GL context, which is current on this thread whenever the result, or
    ///   anything made from it, is used or dropped.
    /// - The GL names that are given to it are of the kinds that the C headers ask for.
    /// - Its callbacks do not call ringfx.
    /// - After `DEVICE_LOST`, no slice is written to.
    pub unsafe fn create<F: FnMut(&CStr) -> *const c_void>(
        desc: &ContextDesc<'k>,
        mut load: F,
    ) -> Result<Self> {
        check_abi()?;
        let desc = sys::ringfx_context_desc { load: Some(load_with::<F>), ..desc.into_raw() };
        let mut raw = ptr::null_mut();
        let outer = LOADER.replace((&raw mut load).cast());
        let made = check(|| unsafe { sys::ringfx_context_create(&desc, &mut raw) });
        LOADER.set(outer);
        made.map(|()| Self { raw, parent: PhantomData })
    }
}

impl World<'_> {
    /// All that plays in the world, for [`World::restore`]. It waits for the GPU.
    pub fn save_blocking(&mut self) -> Result<Vec<u8>> {
        let mut size = 0;
        match check(|| unsafe {
            sys::ringfx_world_save_blocking(self.raw, ptr::null_mut(), 0, &mut size)
        }) {
            Err(error) if error.code != ResultCode::TOO_LARGE => return Err(error),
            _ => {}
        }
        let mut bytes = vec![0; size];
        check(|| unsafe {
            sys::ringfx_world_save_blocking(
                self.raw,
                bytes.as_mut_ptr().cast(),
                bytes.len(),
                &mut size,
            )
        })?;
        bytes.truncate(size);
        Ok(bytes)
    }
}

/// A queue of fixed-size records that sheds what does not fit, and counts it.
#[derive(Debug)]
pub struct Fifo<'k> {
    pub(crate) raw: *mut sys::ringfx_fifo,
    record_size: usize,
    callbacks: PhantomData<&'k ()>,
}

impl Drop for Fifo<'_> {
    fn drop(&mut self) {
        unsafe { sys::ringfx_fifo_destroy(self.raw) }
    }
}

impl<'k> Fifo<'k> {
    pub fn create(desc: &FifoDesc<'k>) -> Result<Self> {
        check_abi()?;
        let mut raw = ptr::null_mut();
        check(|| unsafe { sys::ringfx_fifo_create(ptr::from_ref(desc).cast(), &mut raw) })?;
        Ok(Self { raw, record_size: desc.record_size, callbacks: PhantomData })
    }

    fn records_in(&self, bytes: &[u8]) -> Result<u32> {
        let (length, size) = (bytes.len(), self.record_size);
        match u32::try_from(length / size) {
            Ok(count) if count as usize * size == length => Ok(count),
            _ => Err(Error {
                code: ResultCode::INVALID,
                message: format!("{length} bytes are no 32-bit count of records of {size}"),
            }),
        }
    }

    /// Appends as many records as the budget and the room allow, and drops the rest.
    pub fn write(&mut self, records: &[u8], budget: u32) -> Result<FifoOutcome> {
        let count = self.records_in(records)?;
        let mut outcome = FifoOutcome::default();
        check(|| unsafe {
            sys::ringfx_fifo_write(
                self.raw,
                records.as_ptr().cast(),
                count,
                budget,
                (&raw mut outcome).cast(),
            )
        })?;
        Ok(outcome)
    }

    /// Moves the oldest records into `records`, as far as they fill it, and says how many.
    pub fn consume(&mut self, records: &mut [u8]) -> Result<u32> {
        let count = self.records_in(records)?;
        let mut consumed = 0;
        check(|| unsafe {
            sys::ringfx_fifo_consume(self.raw, records.as_mut_ptr().cast(), count, &mut consumed)
        })?;
        Ok(consumed)
    }

    /// Removes up to `count` of the oldest records without reading them, and says how many.
    pub fn discard(&mut self, count: u32) -> Result<u32> {
        let mut removed = 0;
        check(|| unsafe {
            sys::ringfx_fifo_consume(self.raw, ptr::null_mut(), count, &mut removed)
        })?;
        Ok(removed)
    }
}

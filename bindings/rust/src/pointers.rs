//! The pointers in descriptors, as borrows with C's layout. Each is made with `.into()`, and its
//! default is NULL.

use std::ffi::{c_char, c_void, CStr};
use std::{fmt, marker::PhantomData, ops::Deref, ptr, slice};

/// A C string, or none.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Text<'a> {
    pub(crate) start: *const c_char,
    borrowed: PhantomData<&'a CStr>,
}

impl<'a> Text<'a> {
    /// `start` is null, or a string that lasts for `'a`.
    pub(crate) unsafe fn at(start: *const c_char) -> Self {
        Self { start, borrowed: PhantomData }
    }

    pub fn get(self) -> Option<&'a CStr> {
        (!self.start.is_null()).then(|| unsafe { CStr::from_ptr(self.start) })
    }
}

impl<'a> From<Option<&'a CStr>> for Text<'a> {
    fn from(text: Option<&'a CStr>) -> Self {
        unsafe { Self::at(text.map_or(ptr::null(), CStr::as_ptr)) }
    }
}

impl<'a> From<&'a CStr> for Text<'a> {
    fn from(text: &'a CStr) -> Self {
        Some(text).into()
    }
}

impl Default for Text<'_> {
    fn default() -> Self {
        None.into()
    }
}

/// None shows as nothing.
impl fmt::Display for Text<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.get().unwrap_or_default().to_string_lossy())
    }
}

impl fmt::Debug for Text<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(formatter)
    }
}

/// A `&str`, or none: C's pointer and its size.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct SizedText<'a> {
    pub(crate) start: *const c_char,
    pub(crate) size: usize,
    borrowed: PhantomData<&'a str>,
}

impl<'a> From<Option<&'a str>> for SizedText<'a> {
    fn from(text: Option<&'a str>) -> Self {
        let start = match text {
            None => ptr::null(),
            // With a size of 0, ringfx reads up to a NUL.
            Some("") => c"".as_ptr(),
            Some(text) => text.as_ptr().cast(),
        };
        Self { start, size: text.map_or(0, str::len), borrowed: PhantomData }
    }
}

impl<'a> From<&'a str> for SizedText<'a> {
    fn from(text: &'a str) -> Self {
        Some(text).into()
    }
}

impl Default for SizedText<'_> {
    fn default() -> Self {
        None.into()
    }
}

/// The types in which C counts.
pub trait Count: Copy + TryFrom<usize> + TryInto<usize> {}
impl Count for u32 {}
impl Count for usize {}

pub(crate) fn count_of<T, C: Count>(items: &[T]) -> C {
    C::try_from(items.len()).ok().expect("the slice is too long for C's count")
}

/// A slice: C's pointer and its count.
// It is packed so that the next field can follow the count at once, as it does in C. An empty array
// before each list gives the pointer its alignment.
#[repr(C, packed(4))]
pub struct List<'a, T, C: Count = u32> {
    start: *const T,
    count: C,
    borrowed: PhantomData<&'a [T]>,
}

impl<'a, T, C: Count> List<'a, T, C> {
    pub fn get(self) -> &'a [T] {
        match self.count.try_into() {
            Ok(count) if !self.start.is_null() => unsafe {
                slice::from_raw_parts(self.start, count)
            },
            _ => &[],
        }
    }
}

impl<'a, T, C: Count> From<&'a [T]> for List<'a, T, C> {
    fn from(items: &'a [T]) -> Self {
        let start = if items.is_empty() { ptr::null() } else { items.as_ptr() };
        Self { start, count: count_of(items), borrowed: PhantomData }
    }
}

impl<'a, T, C: Count, const N: usize> From<&'a [T; N]> for List<'a, T, C> {
    fn from(items: &'a [T; N]) -> Self {
        items.as_slice().into()
    }
}

impl<T, C: Count> Default for List<'_, T, C> {
    fn default() -> Self {
        (&[]).into()
    }
}

impl<T, C: Count> Clone for List<'_, T, C> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T, C: Count> Copy for List<'_, T, C> {}

impl<T, C: Count> Deref for List<'_, T, C> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        self.get()
    }
}

impl<T: fmt::Debug, C: Count> fmt::Debug for List<'_, T, C> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(formatter)
    }
}

/// The start of a slice whose length follows from other fields.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Start<'a, T>(Option<ptr::NonNull<T>>, PhantomData<&'a [T]>);

impl<'a, T> Start<'a, T> {
    pub(crate) fn of(items: &'a [T], length: usize) -> Self {
        assert_eq!(items.len(), length, "the slice's length is not what the other fields say");
        Self(ptr::NonNull::new(items.as_ptr().cast_mut()), PhantomData)
    }

    pub(crate) fn is_null(&self) -> bool {
        self.0.is_none()
    }

    /// `length` is the one that it was made with.
    pub(crate) unsafe fn slice(&self, length: usize) -> Option<&'a [T]> {
        self.0.map(|start| unsafe { slice::from_raw_parts(start.as_ptr(), length) })
    }
}

/// One that overflows matches no slice.
pub(crate) fn product<const N: usize>(factors: [usize; N]) -> usize {
    factors.into_iter().fold(1, usize::saturating_mul)
}

/// A stream or the like, named in a descriptor.
#[repr(transparent)]
pub struct Handle<'a, T>(*mut T, PhantomData<&'a T>);

impl<T> Handle<'_, T> {
    pub(crate) fn new(raw: *mut T) -> Self {
        Self(raw, PhantomData)
    }
}

impl<T> Default for Handle<'_, T> {
    fn default() -> Self {
        Self::new(ptr::null_mut())
    }
}

impl<T> Clone for Handle<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Handle<'_, T> {}

impl<T> fmt::Debug for Handle<'_, T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A pointer that the compiler cannot check, such as one to a GPU's mapping.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default)]
pub struct Unchecked(Option<ptr::NonNull<c_void>>);

impl Unchecked {
    /// # Safety
    ///
    /// The pointer is what the C header asks for, in every descriptor that it is put in.
    pub unsafe fn new(pointer: *mut c_void) -> Self {
        Self(ptr::NonNull::new(pointer))
    }
}

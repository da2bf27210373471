//! The tie between a safe type and its C type.

use std::mem::{transmute_copy, ManuallyDrop};

/// A safe type that has the layout of a type in [`sys`](crate::sys).
///
/// # Safety
///
/// Both have the same size and alignment, and every value of `Self` is a valid `Raw`.
pub unsafe trait Mirror: Sized {
    type Raw;

    fn into_raw(self) -> Self::Raw {
        unsafe { transmute_copy(&ManuallyDrop::new(self)) }
    }

    /// # Safety
    ///
    /// The pointers in `raw` are null, or valid as the C header says for the result's lifetimes.
    /// The callbacks in it may be called from several threads.
    unsafe fn from_raw(raw: Self::Raw) -> Self {
        unsafe { transmute_copy(&raw) }
    }
}

/// Implements `Mirror`, and has the compiler check the layout.
macro_rules! mirrors {
    ($safe:ty = $raw:ident: $($field:ident),*) => {
        unsafe impl $crate::Mirror for $safe {
            type Raw = sys::$raw;
        }

        const _: () = {
            assert!(size_of::<$safe>() == size_of::<sys::$raw>());
            assert!(align_of::<$safe>() == align_of::<sys::$raw>());
            $(assert!(std::mem::offset_of!($safe, $field) == std::mem::offset_of!(sys::$raw, $field));)*
        };
    };
}

/// A C enum. It is a number with named values, because a later library may give one more.
macro_rules! choices {
    ($(#[$doc:meta])* $name:ident { $($(#[$choice_doc:meta])* $choice:ident = $raw:ident,)* }) => {
        $(#[$doc])*
        #[repr(transparent)]
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub struct $name(pub u32);

        impl $name {
            $($(#[$choice_doc])* pub const $choice: Self = Self(sys::$raw);)*
        }

        unsafe impl $crate::Mirror for $name {
            type Raw = u32;
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                match *self {
                    $(Self::$choice => formatter.write_str(stringify!($choice)),)*
                    Self(number) => write!(formatter, "{number}"),
                }
            }
        }
    };
}

pub(crate) use {choices, mirrors};

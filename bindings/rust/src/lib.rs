//! Fence-safe upload memory and GPU particles for OpenGL 4.6.
//!
//! A function is a method of its first handle: `ringfx_world_update` is [`World::update`], and
//! `ringfx_effect_load` is [`World::effect_load`]. Descriptors are filled as in C, with
//! `..Default::default()` for the fields that are left out. The comments are those of the C headers,
//! so NULL stands for `None` or a default.
//!
//! Everything on the GPU starts from [`Context::create`]. Worlds and streams borrow their context,
//! and submitting a [`Slice`] takes it away, so the compiler keeps both rules.

mod callbacks;
mod error;
mod mirror;
mod owners;
mod pointers;
mod slices;
mod special;
pub mod sys;
mod types;

pub use callbacks::*;
pub use error::{check_abi, Error, Result};
pub use mirror::Mirror;
pub use owners::*;
pub use pointers::{Handle, List, SizedText, Text, Unchecked};
pub use slices::{Slice, UniformSlot};
pub use special::Fifo;
pub use types::*;

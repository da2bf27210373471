//! Results, with the sentences that the log heard during the call.

use std::{cell::RefCell, fmt};

use crate::{result_name, sys, version, ResultCode};

/// A call failed, and changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub code: ResultCode,
    /// Empty for a result that is not logged, such as `FULL`.
    pub message: String,
}

pub type Result<T> = std::result::Result<T, Error>;

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = if self.message.is_empty() { "" } else { ": " };
        write!(formatter, "{}{separator}{}", result_name(self.code), self.message)
    }
}

impl std::error::Error for Error {}

thread_local! {
    /// What the innermost running call has logged, or `None` outside a call.
    static HEARD: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// An owner in a thread-local may be dropped after `HEARD` has gone.
fn swap_heard(heard: Option<String>) -> Option<String> {
    HEARD.try_with(|cell| cell.replace(heard)).ok().flatten()
}

pub(crate) fn hear(message: &str) {
    let heard = swap_heard(None).map(|earlier| match earlier.as_str() {
        "" => message.to_owned(),
        _ => format!("{earlier}\n{message}"),
    });
    swap_heard(heard);
}

pub(crate) fn check(call: impl FnOnce() -> sys::ringfx_result) -> Result<()> {
    let outer = swap_heard(Some(String::new()));
    let code = ResultCode(call());
    let message = swap_heard(outer).unwrap_or_default();
    match code {
        ResultCode::OK => Ok(()),
        _ => Err(Error { code, message }),
    }
}

/// `UNSUPPORTED` unless the library has this crate's major and minor version, and so its structs.
/// Every function that needs no handle calls it first.
pub fn check_abi() -> Result<()> {
    let abi = format!("{}.{}", sys::RINGFX_VERSION_MAJOR, sys::RINGFX_VERSION_MINOR);
    let found = version();
    if found.starts_with(&format!("{abi}.")) {
        return Ok(());
    }
    let message = format!("the library is ringfx {found}, but this crate needs {abi}");
    Err(Error { code: ResultCode::UNSUPPORTED, message })
}

//! Sets the stack limit that programs inherit. Only 64-bit systems agree on the width of `rlim_t`.

use std::{ffi::c_int, io};

/// The value is the same on Linux, macOS and the BSDs.
const RLIMIT_STACK: c_int = 3;

#[repr(C)]
struct ResourceLimit {
    soft: u64,
    hard: u64,
}

// SAFETY: each function accesses only the one `struct rlimit` that its reference points to.
#[expect(unsafe_code, reason = "std cannot set a resource limit")]
unsafe extern "C" {
    safe fn getrlimit(resource: c_int, limit: &mut ResourceLimit) -> c_int;
    safe fn setrlimit(resource: c_int, limit: &ResourceLimit) -> c_int;
}

/// Sets this process's soft limit to `byte_count`, or to the hard limit if that is lower. Returns
/// the limit that it has set.
pub(super) fn set_stack_limit(byte_count: u64) -> io::Result<u64> {
    let mut limit = ResourceLimit { soft: 0, hard: 0 };
    if getrlimit(RLIMIT_STACK, &mut limit) == 0 {
        limit.soft = byte_count.min(limit.hard);
        if setrlimit(RLIMIT_STACK, &limit) == 0 {
            return Ok(limit.soft);
        }
    }
    Err(io::Error::other(format!("cannot set the stack limit: {}", io::Error::last_os_error())))
}

//! Reports a lack of memory as an error, because a failed allocation aborts with no clear message.

use super::{Error, Result};
use crate::memory::{RESERVE_BYTES, can_allocate};

/// Anything smaller fits in the reserve.
const MIN_TESTED_BYTES: usize = RESERVE_BYTES / 8;

/// Checks that `byte_count` more bytes could be allocated now, for a case of size `n`.
#[inline]
pub fn ensure_memory(byte_count: usize, n: usize) -> Result {
    if byte_count < MIN_TESTED_BYTES || can_allocate(byte_count) {
        return Ok(());
    }
    Err(Error::OutOfMemory { byte_count, n })
}

/// Reserves space for `count` more values in `buffer`, for a case of size `n`. The capacity
/// doubles, up to `max_capacity`.
pub(super) fn reserve(
    buffer: &mut Vec<i32>,
    count: usize,
    max_capacity: usize,
    n: usize,
) -> Result {
    if buffer.len() + count <= buffer.capacity() {
        return Ok(());
    }
    let capacity = (2 * buffer.capacity()).clamp(buffer.len() + count, max_capacity);
    let byte_count = capacity * size_of::<i32>();
    let is_reserved = buffer.try_reserve_exact(capacity - buffer.len()).is_ok();
    // A large allocation may succeed and yet use up the reserve, so that the next small one aborts.
    // `can_allocate(0)` tests that the reserve is still free.
    if is_reserved && (byte_count < MIN_TESTED_BYTES || can_allocate(0)) {
        return Ok(());
    }
    Err(Error::OutOfMemory { byte_count, n })
}

//! Tests allocations in advance, because a failed one aborts the process with no clear message.

use std::hint::black_box;

use super::{Error, Result};

/// Kept free for all small allocations: input blocks, messages and thread stacks.
const RESERVE_BYTES: usize = 4 << 20;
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

/// Whether the reserve would remain after an allocation of `byte_count` bytes.
pub(super) fn can_allocate(byte_count: usize) -> bool {
    let mut probe: Vec<u8> = Vec::new();
    let result = probe.try_reserve(byte_count.saturating_add(RESERVE_BYTES));
    // The compiler would remove an unused allocation, and freeing it at full size would make glibc
    // serve later ones from its heap, where they cost more time and memory.
    black_box(&mut probe).shrink_to(1);
    result.is_ok()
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

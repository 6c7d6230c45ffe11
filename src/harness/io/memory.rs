//! Tests in advance whether memory is available, as under `ulimit -v` it may not be, and a failed
//! allocation aborts with no clear message.

use std::hint::black_box;

use super::{Error, Result};

/// Kept free for all small allocations: input blocks, counters and messages.
const RESERVE_BYTES: usize = 4 << 20;
/// Anything smaller fits in the reserve.
const MIN_TESTED_BYTES: usize = RESERVE_BYTES / 8;

/// The address space that must be free for a thread to start.
///
/// Its stack and buffers take up to 4 MB. glibc also reserves a 64 MB arena for each thread, and
/// briefly maps 128 MB to align it. If that fails, every allocation on the thread retries it, which
/// is many times slower than no thread. A retry can also take the memory that another thread has
/// just tested for.
pub(crate) const THREAD_BYTES: usize = 132 << 20;

/// Whether the reserve would remain after an allocation of `byte_count` bytes.
pub(crate) fn can_allocate(byte_count: usize) -> bool {
    let mut probe: Vec<u8> = Vec::new();
    let result = probe.try_reserve(byte_count.saturating_add(RESERVE_BYTES));
    // The compiler would remove an unused allocation, and freeing it at full size would make glibc
    // serve later ones from its heap, where they cost more time and memory.
    black_box(&mut probe).shrink_to(1);
    result.is_ok()
}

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

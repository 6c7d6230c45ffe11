//! Tests in advance whether memory is available, as under `ulimit -v` it may not be.

use std::hint::black_box;

/// Kept free for all small allocations: input blocks, counters and messages.
pub(crate) const RESERVE_BYTES: usize = 4 << 20;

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

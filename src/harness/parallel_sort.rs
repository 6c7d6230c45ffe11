//! Sorts the two rows of a huge case on two threads. That takes I/O, as the core count comes from
//! the system, so the library's functions do not do it.

use std::{io, num::NonZero, thread};

use super::io::memory::{THREAD_BYTES, can_allocate};

/// From this length on, a second thread saves more time than it takes to start.
pub const MIN_PARALLEL_LENGTH: usize = 500_000;

/// Calls `sort` on each row, with a scratch buffer.
#[inline]
pub fn sort_rows(
    first: &mut [i32],
    second: &mut [i32],
    sort: impl Fn(&mut [i32], &mut Vec<i32>) + Sync,
) {
    let mut scratch = Vec::new();
    if first.len() >= MIN_PARALLEL_LENGTH {
        // Allocated first, as glibc may reserve another arena when the next test for memory fails.
        scratch.reserve_exact(first.len());
        if should_start_thread(second) {
            let result = sort_in_parallel(first, second, &mut scratch, &sort);
            if result.is_ok() {
                return;
            }
        }
    }
    sort(first, &mut scratch);
    sort(second, &mut scratch);
}

/// A thread for `row` needs a scratch buffer of its own. On one core that only adds page faults.
fn should_start_thread(row: &[i32]) -> bool {
    let core_count = thread::available_parallelism().map_or(1, NonZero::get);
    core_count > 1 && can_allocate(size_of_val(row) + THREAD_BYTES)
}

/// Fails, with nothing sorted, if a thread cannot start.
fn sort_in_parallel(
    first: &mut [i32],
    second: &mut [i32],
    first_scratch: &mut Vec<i32>,
    sort: impl Fn(&mut [i32], &mut Vec<i32>) + Sync,
) -> io::Result<()> {
    // Allocated on this thread, as the allocator retains freed memory per thread.
    let mut second_scratch = Vec::with_capacity(second.len());
    thread::scope(|scope| {
        thread::Builder::new().spawn_scoped(scope, || sort(second, &mut second_scratch))?;
        sort(first, first_scratch);
        Ok(())
    })
}

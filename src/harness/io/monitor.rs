//! A mutex and its condition variable.
//!
//! A waiting thread blocks at once. Yielding first is about 8% faster through a pipe, but can be
//! several times slower on a busy machine, where a yield gives another process a whole time slice.

use std::sync::{Condvar, Mutex, MutexGuard};

/// A lock holder can panic, as a huge case is solved under the splitter's lock. The value may then
/// be inconsistent, so any thread that takes the lock later panics too.
const POISON_MESSAGE: &str = "another thread panicked while it held this lock";

pub(super) struct Monitor<T> {
    mutex: Mutex<T>,
    changed: Condvar,
}

impl<T> Monitor<T> {
    pub(super) fn new(value: T) -> Monitor<T> {
        Monitor { mutex: Mutex::new(value), changed: Condvar::new() }
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, T> {
        self.mutex.lock().expect(POISON_MESSAGE)
    }

    /// The thread that makes `is_ready` true must then call `notify_all`.
    pub(super) fn lock_when(&self, is_ready: impl Fn(&T) -> bool) -> MutexGuard<'_, T> {
        self.changed.wait_while(self.lock(), |value| !is_ready(value)).expect(POISON_MESSAGE)
    }

    pub(super) fn notify_all(&self) {
        self.changed.notify_all();
    }
}

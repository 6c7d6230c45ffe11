//! A mutex and its condition variable.

use std::sync::{Condvar, Mutex, MutexGuard};
use std::thread;

/// A thread yields this often before it blocks, as most waits are shorter than a wake-up. That
/// measured 10% faster on input from a pipe.
const SPIN_COUNT: usize = 200;

pub(super) struct Monitor<T> {
    mutex: Mutex<T>,
    changed: Condvar,
}

impl<T> Monitor<T> {
    pub(super) fn new(value: T) -> Monitor<T> {
        Monitor { mutex: Mutex::new(value), changed: Condvar::new() }
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, T> {
        self.lock_when(|_| true)
    }

    /// The thread that makes `is_ready` true must then call `notify_all`.
    pub(super) fn lock_when(&self, is_ready: impl Fn(&T) -> bool) -> MutexGuard<'_, T> {
        for _ in 0..SPIN_COUNT {
            if let Ok(guard) = self.mutex.try_lock()
                && is_ready(&guard)
            {
                return guard;
            }
            thread::yield_now();
        }
        let guard = self.mutex.lock().expect("no lock holder panics");
        self.changed.wait_while(guard, |value| !is_ready(value)).expect("no lock holder panics")
    }

    pub(super) fn notify_all(&self) {
        self.changed.notify_all();
    }
}

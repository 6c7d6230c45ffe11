//! Makes the machine busy, as a shared grader often is.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, thread};

/// One thread per core, each of which spins until this is dropped.
pub struct BusyLoops {
    should_stop: Arc<AtomicBool>,
}

impl BusyLoops {
    pub fn start() -> io::Result<BusyLoops> {
        let busy_loops = BusyLoops { should_stop: Arc::default() };
        for _ in 0..thread::available_parallelism()?.get() {
            let should_stop = Arc::clone(&busy_loops.should_stop);
            thread::spawn(move || while !should_stop.load(Ordering::Relaxed) {});
        }
        Ok(busy_loops)
    }
}

impl Drop for BusyLoops {
    fn drop(&mut self) {
        self.should_stop.store(true, Ordering::Relaxed);
    }
}

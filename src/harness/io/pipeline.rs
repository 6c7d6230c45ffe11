//! Solves the cases of a long input on identical workers. Each repeats these steps:
//! 1. Under a mutex, read the next block and take its sequence number. Then parse it.
//! 2. In sequence order, split its numbers into cases. Then solve them.
//! 3. Add the answers to the reorder queue, which writes them in sequence order. An error takes the
//!    same path, so the first in the input is the one reported.
//!
//! # How the workers stop
//!
//! They are never joined, as one may be blocked reading a pipe. They end with the process, and
//! until then they wait for a condition that can no longer become true:
//! - After the last block or an invalid input, the splitter's `next_sequence_number` does not
//!   advance. So a worker with a later block waits in step 2.
//! - After any error, the queue's `next_sequence_number` does not advance. So no later answer is
//!   written, and once the queue is full, each worker waits before step 1.
//!
//! A worker that panics ends, and the calling thread resumes its panic.
//!
//! # Locks
//!
//! No thread holds two monitors at once, so none can deadlock. A full queue cannot stall the block
//! that it waits for, as that block was read earlier, and only reading waits for capacity.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, MutexGuard, mpsc};
use std::{any::Any, collections::BTreeMap, io::Write, mem, thread, time::Duration};

use super::memory::{THREAD_BYTES, can_allocate};
use super::splitter::{Progress, Splitter};
use super::{Error, Result, Source, block::Block};
use super::{monitor::Monitor, parser::parse_block, reader::BlockReader};
use crate::input_format::InputFormat;

/// On a shorter input, starting threads takes more time than it saves.
pub const MIN_PARALLEL_BYTES: usize = 1 << 20;
/// An upper bound on the memory to store and solve a huge case.
const BYTES_PER_VALUE: usize = 8;
/// No block is read while the answers of this many wait for an earlier block.
pub const QUEUE_CAPACITY: usize = 8;
/// The longest that an answer is delayed in the output buffer while the workers read or wait for
/// input. Flushing after every block would cost a write, and a wake-up of its reader, for each.
const FLUSH_INTERVAL: Duration = Duration::from_millis(10);

/// Appends the answer to a case.
pub type Solve = fn(&mut [i32], &mut Vec<u8>) -> Result;

struct Pipeline {
    solve: Solve,
    reader: Monitor<BlockReader>,
    splitter: Monitor<Splitter>,
    queue: Monitor<ReorderQueue>,
    events: mpsc::Sender<Event>,
}

struct ReorderQueue {
    /// The blocks that wait for an earlier one, by sequence number.
    pending: BTreeMap<u64, SolvedBlock>,
    /// The block whose answers are written next.
    next_sequence_number: u64,
    output: Box<dyn Write + Send>,
}

struct SolvedBlock {
    answers: Vec<u8>,
    /// What follows `answers`.
    result: Result<Progress>,
}

enum Event {
    Finished(Result),
    /// The calling thread solves all huge cases, as the allocator retains freed memory per thread.
    HugeCase(Block),
    /// The worker's block will never be submitted, so the calling thread must not wait for it.
    Panicked(Box<dyn Any + Send>),
}

/// `get_worker_count` is called only once the input is known to be long.
pub fn solve_cases(
    source: Source,
    format: &'static InputFormat,
    solve: Solve,
    get_worker_count: impl Fn() -> usize,
    output: Box<dyn Write + Send>,
) -> Result {
    let reader = Monitor::new(BlockReader::new(source));
    let splitter = Monitor::new(Splitter::new(format));
    let pending = BTreeMap::new();
    let queue = Monitor::new(ReorderQueue { pending, next_sequence_number: 0, output });
    let (events, event_receiver) = mpsc::channel();
    let pipeline = Arc::new(Pipeline { solve, reader, splitter, queue, events });
    let mut block = Block::default();
    let mut byte_count = 0;
    let mut has_threads = false;
    loop {
        let timeout = if has_threads { FLUSH_INTERVAL } else { Duration::ZERO };
        let event = event_receiver.recv_timeout(timeout);
        pipeline.queue.lock().output.flush()?;
        match event {
            Ok(Event::Finished(result)) => return result,
            Ok(Event::HugeCase(mut block)) => {
                pipeline.solve_block(&mut block, pipeline.splitter.lock())
            }
            Ok(Event::Panicked(payload)) => panic::resume_unwind(payload),
            Err(_timeout) if has_threads => {}
            // With no thread, this is the only worker. It may block, so events come first.
            Err(_timeout) => {
                let was_short = byte_count < MIN_PARALLEL_BYTES;
                let text_length = pipeline.process_block(&mut block);
                byte_count = byte_count.saturating_add(text_length);
                if was_short && byte_count >= MIN_PARALLEL_BYTES {
                    has_threads = spawn_workers(&pipeline, get_worker_count());
                }
            }
        }
    }
}

/// Starts as many workers as fit in memory, up to `max_count`. Returns whether any has started.
fn spawn_workers(pipeline: &Arc<Pipeline>, max_count: usize) -> bool {
    // A worker never returns its address space, so it must leave enough for the current case.
    let case_bytes = pipeline.splitter.lock().spanning_length() * BYTES_PER_VALUE;
    let mut count = max_count;
    while count > 1 && !can_allocate(count * THREAD_BYTES + case_bytes) {
        count -= 1;
    }
    // A single worker would be no faster than the calling thread.
    if count <= 1 {
        return false;
    }
    let mut has_threads = false;
    for _ in 0..count {
        let pipeline = Arc::clone(pipeline);
        let spawn_result = thread::Builder::new().spawn(move || pipeline.run_worker());
        has_threads |= spawn_result.is_ok();
    }
    has_threads
}

impl Pipeline {
    fn run_worker(&self) {
        // No answer from the failed block on is written, so no inconsistent state is observed.
        let result = panic::catch_unwind(AssertUnwindSafe(|| self.process_all_blocks()));
        if let Err(payload) = result {
            self.send(Event::Panicked(payload));
        }
    }

    fn process_all_blocks(&self) {
        let mut block = Block::default();
        loop {
            // Wait for capacity, without keeping the lock.
            drop(self.queue.lock_when(|queue| queue.pending.len() < QUEUE_CAPACITY));
            self.process_block(&mut block);
        }
    }

    /// Returns the number of bytes in the block.
    fn process_block(&self, block: &mut Block) -> usize {
        self.reader.lock().read_block(block);
        let text_length = block.text_length;
        parse_block(block);
        let splitter = self.splitter.lock_when(|splitter| splitter.is_next(block));
        if splitter.completes_huge_case(block) {
            self.send(Event::HugeCase(mem::take(block)));
        } else {
            self.solve_block(block, splitter);
        }
        text_length
    }

    fn solve_block(&self, block: &mut Block, mut splitter: MutexGuard<Splitter>) {
        let mut answers = Vec::new();
        let split_result = splitter.split(block, |case| (self.solve)(case, &mut answers));
        drop(splitter);
        self.splitter.notify_all();
        let solve_result = block.visit_cases(|case| (self.solve)(case, &mut answers));
        // The stored cases precede any error of the splitter, so their own error comes first.
        let result = solve_result.and(split_result);
        self.submit(block.sequence_number, SolvedBlock { answers, result });
    }

    /// Adds `solved` to the queue, and writes every block that no longer waits for an earlier one.
    fn submit(&self, sequence_number: u64, solved: SolvedBlock) {
        let queue = &mut *self.queue.lock();
        queue.pending.insert(sequence_number, solved);
        while let Some(next) = queue.pending.remove(&queue.next_sequence_number) {
            let write_result = queue.output.write_all(&next.answers).map_err(Error::Write);
            match write_result.and(next.result) {
                Ok(Progress::NeedsNextBlock) => queue.next_sequence_number += 1,
                Ok(Progress::Finished) => self.send(Event::Finished(Ok(()))),
                Err(error) => self.send(Event::Finished(Err(error))),
            }
        }
        self.queue.notify_all();
    }

    fn send(&self, event: Event) {
        // This fails only after `solve_cases` has returned.
        let _ = self.events.send(event);
    }
}

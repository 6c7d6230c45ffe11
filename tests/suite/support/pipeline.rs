//! Runs the pipeline in process, with several workers whatever the machine's core count.

use std::io::{self, Read, Write};
use std::sync::{Arc, Mutex};

use greedy_trio::harness::io::Result;
use greedy_trio::harness::io::pipeline::{MIN_PARALLEL_BYTES, Solve, solve_cases};
use greedy_trio::input_format::{InputFormat, join_with_spaces};

pub const WORKER_COUNT: usize = 4;

/// Answers a case with its own values.
pub fn echo_case(case: &mut [i32], output: &mut Vec<u8>) -> Result {
    Ok(writeln!(output, "{}", join_with_spaces(case))?)
}

/// Precedes `input` by enough spaces to start the workers, so that they read all of it.
pub fn solve_in_parallel(
    input: impl Read + Send + 'static,
    format: &'static InputFormat,
    solve: Solve,
    output: impl Write + Send + 'static,
) -> Result {
    let source = io::repeat(b' ').take(MIN_PARALLEL_BYTES as u64).chain(input);
    solve_cases(Box::new(source), format, solve, || WORKER_COUNT, Box::new(output))
}

/// Returns the answers, and the message of any error.
pub fn collect_in_parallel(
    input: impl Read + Send + 'static,
    format: &'static InputFormat,
    solve: Solve,
) -> (String, Option<String>) {
    let output = SharedBuffer::default();
    let result = solve_in_parallel(input, format, solve, output.clone());
    let answers = String::from_utf8(output.bytes.lock().unwrap().clone()).unwrap();
    (answers, result.err().map(|error| error.to_string()))
}

#[derive(Clone, Default)]
struct SharedBuffer {
    bytes: Arc<Mutex<Vec<u8>>>,
}

impl Write for SharedBuffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.lock().unwrap().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

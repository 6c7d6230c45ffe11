//! What must hold while several workers run: order, errors, latency and memory.

use std::io::{self, BufRead, BufReader, BufWriter, Cursor, Read, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Barrier, Mutex};
use std::thread::{self, ThreadId};
use std::{collections::HashSet, panic, time::Duration};

use greedy_trio::harness::io::pipeline::{MIN_PARALLEL_BYTES, QUEUE_CAPACITY, solve_cases};
use greedy_trio::harness::io::{Error, MIN_HUGE_LENGTH, Result, Source};
use greedy_trio::input_format::join_with_spaces;
use greedy_trio::random::Random;
use greedy_trio::{degrees, horses};

use crate::support::pipeline::*;
use crate::support::*;

#[test]
fn writes_answers_in_input_order_from_several_threads() {
    static THREADS: Mutex<Option<HashSet<ThreadId>>> = Mutex::new(None);
    fn count_threads() -> usize {
        let mut threads = THREADS.lock().unwrap();
        threads.get_or_insert_default().insert(thread::current().id());
        threads.as_ref().unwrap().len()
    }
    fn solve(case: &mut [i32], output: &mut Vec<u8>) -> Result {
        // The first case finishes only after another thread has started a later one.
        while count_threads() < 2 {
            thread::yield_now();
        }
        echo_case(case, output)
    }
    let mut random = Random::new(1);
    // These fill more than a block, so another thread gets a case before the queue is full.
    let mut cases = vec![vec![1]; 20_000];
    for _ in 0..3000 {
        // Huge cases are solved by the calling thread.
        let large_sizes = [5000, MIN_HUGE_LENGTH - 1, MIN_HUGE_LENGTH, 150_000];
        let sizes = if random.is_one_in(300) { large_sizes } else { [0, 1, 5, 100] };
        let n = random.choose(&sizes);
        cases.push(random.next_ints(n, 0..=9999));
    }
    let input = Cursor::new(degrees::INPUT_FORMAT.format_input(&cases));
    let actual = run_with_timeout(|| collect_in_parallel(input, &degrees::INPUT_FORMAT, solve));
    let expected: String = cases.iter().map(|case| join_with_spaces(case) + "\n").collect();
    assert!(actual == (expected, None));
}

#[test]
fn starts_no_thread_on_short_input() {
    let input = format!("1 2 1{}", " ".repeat(MIN_PARALLEL_BYTES - 6));
    let get_worker_count = || panic!("the input is short");
    let output = Box::new(io::sink());
    let result = solve_cases(
        Box::new(Cursor::new(input)),
        &horses::INPUT_FORMAT,
        echo_case,
        get_worker_count,
        output,
    );
    assert!(result.is_ok());
}

#[test]
fn reports_first_error_though_later_one_is_found_first() {
    static HAS_LATER_ERROR: AtomicBool = AtomicBool::new(false);
    fn solve(case: &mut [i32], output: &mut Vec<u8>) -> Result {
        match case[0] {
            1 => return echo_case(case, output),
            2 => {
                while !HAS_LATER_ERROR.load(SeqCst) {
                    thread::yield_now();
                }
            }
            _ => HAS_LATER_ERROR.store(true, SeqCst),
        }
        Err(Error::OutOfMemory { byte_count: 0, n: case[0] as usize })
    }
    // Each part of a chain is a block of its own.
    let input = b"1 1 1 1 2 2 1 1 1\n".chain(&b"1 3 3 x\n"[..]);
    let (answers, message) =
        run_with_timeout(|| collect_in_parallel(input, &horses::INPUT_FORMAT, solve));
    assert_eq!(answers, "1 1\n");
    assert!(message.unwrap().ends_with("n = 2"));
}

#[test]
fn reports_error_of_case_before_later_invalid_token_in_same_block() {
    let fail = |_: &mut [i32], _: &mut Vec<u8>| Err(Error::OutOfMemory { byte_count: 0, n: 1 });
    let (_, message) = collect_in_parallel(&b"1 2 1 x\n"[..], &horses::INPUT_FORMAT, fail);
    assert!(message.unwrap().starts_with("out of memory"));
}

#[test]
fn resumes_panic_of_worker_on_calling_thread() {
    fn solve(case: &mut [i32], output: &mut Vec<u8>) -> Result {
        assert!(case[0] != 2, "injected panic");
        echo_case(case, output)
    }
    let small_cases = "1 1 1\n".repeat(30_000);
    // A huge case is solved under the splitter's lock, and a small one under none.
    for n in [1, MIN_HUGE_LENGTH] {
        let input = format!("{small_cases}{n}{}\n{small_cases}", " 2 2".repeat(n));
        let solve_all = || collect_in_parallel(Cursor::new(input), &horses::INPUT_FORMAT, solve);
        let payload = run_with_timeout(|| panic::catch_unwind(solve_all)).unwrap_err();
        assert_eq!(payload.downcast_ref(), Some(&"injected panic"));
    }
}

#[test]
fn reports_line_of_first_invalid_token_after_earlier_answers() {
    let valid_lines = "1 5 6\r\n".repeat(30_000);
    for (token, expected) in [
        ("x", "speed 1 of 2"),
        ("100000001", "the number of horses"),
        ("2147483648", "speed 1 of 2"),
    ] {
        let prefix = if expected.starts_with("speed") { "1 " } else { "" };
        let input = format!("{valid_lines}{prefix}{token}\n{}", "y\n".repeat(200_000));
        let (answers, message) =
            collect_in_parallel(Cursor::new(input), &horses::INPUT_FORMAT, echo_case);
        let message = message.unwrap();
        assert!(answers == "5 6\n".repeat(30_000));
        assert!(message.starts_with(&format!("line 30001: expected {expected} ")), "{message}");
        assert!(message.ends_with(&format!("found \"{token}\"")), "{message}");
    }
}

struct FailingReader;

impl Read for FailingReader {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("injected error"))
    }
}

#[test]
fn reports_read_error_after_complete_cases_only() {
    // The last token may be the prefix of a longer one.
    let input = Cursor::new("1 5 6\n".repeat(30_000) + "1 5 6").chain(FailingReader);
    let actual = collect_in_parallel(input, &horses::INPUT_FORMAT, echo_case);
    assert!(actual == ("5 6\n".repeat(30_000), Some("cannot read: injected error".to_string())));
}

#[test]
fn returns_error_while_worker_is_blocked_reading() {
    let (input, mut input_writer) = io::pipe().unwrap();
    input_writer.write_all(b"1 2 1\n-1\n").unwrap();
    let (answers, message) =
        run_with_timeout(|| collect_in_parallel(input, &horses::INPUT_FORMAT, echo_case));
    assert_eq!(answers, "2 1\n");
    assert!(message.unwrap().starts_with("line 2: "));
}

#[test]
fn returns_write_error_while_worker_is_blocked_reading() {
    let (input, mut input_writer) = io::pipe().unwrap();
    input_writer.write_all(b"1 2 1\n").unwrap();
    // This accepts no byte, and the `BufWriter` defers the error to a flush.
    let output = BufWriter::new(Cursor::new([0u8; 0]));
    let result =
        run_with_timeout(|| solve_in_parallel(input, &horses::INPUT_FORMAT, echo_case, output));
    assert!(matches!(result, Err(Error::Write(_))), "{result:?}");
}

#[test]
fn returns_write_error_though_flush_succeeds() {
    // The lost answer precedes the invalid token, so its error is the first.
    for input in [&b"1 2 1\n"[..], b"1 2 1 x\n"] {
        let output = Cursor::new([0u8; 0]);
        let result = solve_in_parallel(input, &horses::INPUT_FORMAT, echo_case, output);
        assert!(matches!(result, Err(Error::Write(_))), "{result:?}");
    }
}

#[test]
fn solves_huge_case_on_calling_thread_even_after_ambiguous_zero() {
    fn print_thread_id(_: &mut [i32], output: &mut Vec<u8>) -> Result {
        Ok(write!(output, "{:?}", thread::current().id())?)
    }
    let n = MIN_HUGE_LENGTH / 2;
    for last_speed in ["1", "0"] {
        let case = format!("{n}{}\n{last_speed}\n", " 1".repeat(2 * n - 1));
        let input = Cursor::new(case).chain(&b"0\n"[..]);
        let actual = collect_in_parallel(input, &horses::INPUT_FORMAT, print_thread_id);
        assert_eq!(actual, (format!("{:?}", thread::current().id()), None));
    }
}

#[test]
fn flushes_each_answer_while_input_is_open() {
    let (input, mut input_writer) = io::pipe().unwrap();
    let (output_reader, output) = io::pipe().unwrap();
    thread::spawn(|| {
        solve_in_parallel(input, &horses::INPUT_FORMAT, echo_case, BufWriter::new(output))
    });
    run_with_timeout(move || {
        let mut lines = BufReader::new(output_reader).lines();
        // None of these needs the next token, not even those with a last speed of 0.
        for (text, answer) in
            [("1\n2\n0\n", "2 0"), ("1\r3\r1\r", "3 1"), ("1 4 0\n", "4 0"), ("1 5 1\n1 6", "5 1")]
        {
            input_writer.write_all(text.as_bytes()).unwrap();
            assert_eq!(lines.next().unwrap().unwrap(), answer);
        }
    });
}

/// An infinite input that counts the bytes read from it.
struct CountingReader {
    byte_count: Arc<AtomicUsize>,
}

impl Read for CountingReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        for pair in buffer.as_chunks_mut().0 {
            *pair = *b"1 ";
        }
        let length = buffer.len() / 2 * 2;
        self.byte_count.fetch_add(length, SeqCst);
        Ok(length)
    }
}

/// A slow machine could only hide an unbounded queue, and cannot fail a bounded one.
#[test]
fn stops_reading_while_output_or_earlier_case_is_blocked() {
    fn solve(case: &mut [i32], output: &mut Vec<u8>) -> Result {
        if case[0] == 2 {
            thread::sleep(Duration::from_secs(3600));
        }
        echo_case(case, output)
    }
    for first_case in ["1 1 1 ", "1 2 2 "] {
        let byte_count = Arc::new(AtomicUsize::new(0));
        let input =
            first_case.as_bytes().chain(CountingReader { byte_count: Arc::clone(&byte_count) });
        let (_unread_output, output) = io::pipe().unwrap();
        thread::spawn(|| solve_in_parallel(input, &horses::INPUT_FORMAT, solve, output));
        thread::sleep(Duration::from_millis(200));
        assert!(byte_count.load(SeqCst) < 1 << 20, "{byte_count:?} bytes after {first_case}");
    }
}

/// The other workers fill the queue and wait. Each must be woken, or it would never read again.
#[test]
fn wakes_every_worker_once_full_queue_is_written() {
    static SOLVED_COUNT: AtomicUsize = AtomicUsize::new(0);
    static BARRIER: Barrier = Barrier::new(WORKER_COUNT);
    fn solve(case: &mut [i32], output: &mut Vec<u8>) -> Result {
        match case[0] {
            1 => {
                assert!(wait_until(|| SOLVED_COUNT.load(SeqCst) >= QUEUE_CAPACITY));
                // A slow machine could only hide a missing wake-up, and cannot fail this test.
                thread::sleep(Duration::from_millis(100));
            }
            2 => {
                SOLVED_COUNT.fetch_add(1, SeqCst);
            }
            _ => {
                BARRIER.wait();
            }
        }
        echo_case(case, output)
    }
    let first_values = [&[1][..], &[2; 3 * QUEUE_CAPACITY], &[3; WORKER_COUNT]].concat();
    let mut input: Source = Box::new(io::empty());
    for value in &first_values {
        // Each part of a chain is a block of its own.
        input = Box::new(input.chain(Cursor::new(format!("1 {value} 9\n"))));
    }
    let actual = run_with_timeout(|| collect_in_parallel(input, &horses::INPUT_FORMAT, solve));
    let expected: String = first_values.iter().map(|value| format!("{value} 9\n")).collect();
    assert_eq!(actual, (expected, None));
}

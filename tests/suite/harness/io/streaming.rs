//! The binary on input that stays open, both before and after its workers have started.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command};
use std::{thread, time::Duration};

use greedy_trio::harness::io::{MIN_HUGE_LENGTH, pipeline::MIN_PARALLEL_BYTES};

use crate::support::*;

/// Too few empty lines to start the workers, and enough.
const PREFIX_LENGTHS: [usize; 2] = [0, 2 * MIN_PARALLEL_BYTES];

fn spawn_horse_race(empty_line_count: usize) -> (Child, ChildStdin) {
    let mut child = spawn_piped(&mut Command::new(HORSES));
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all("\n".repeat(empty_line_count).as_bytes()).unwrap();
    (child, stdin)
}

fn read_first_line(child: &mut Child) -> String {
    let stdout = BufReader::new(child.stdout.take().unwrap());
    run_with_timeout(|| stdout.lines().next()).unwrap().unwrap()
}

/// The other tests rely on this, to cover both the calling thread and the workers.
#[test]
#[cfg(target_os = "linux")]
fn starts_one_worker_per_core_only_after_long_prefix() {
    let core_count = thread::available_parallelism().unwrap().get();
    let max_worker_count = if core_count == 1 { 0 } else { core_count.min(4) };
    for (prefix_length, worker_count) in PREFIX_LENGTHS.into_iter().zip([0, max_worker_count]) {
        let (mut child, mut stdin) = spawn_horse_race(prefix_length);
        stdin.write_all(b"1 2 1\n").unwrap();
        // The calling thread flushes this answer, so it has finished starting workers.
        assert_eq!(read_first_line(&mut child), "200");
        let threads = std::fs::read_dir(format!("/proc/{}/task", child.id())).unwrap();
        assert_eq!(threads.count(), 1 + worker_count);
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn answers_without_waiting_for_more_input() {
    // A last speed of 0 may need lookahead, but not in these. Nor does the next case matter.
    for input in ["1\n2\n1\n", "1\r2\r1\r", "1\n2\n0\n", "1 2 0\n", "1 2 1\n1 5 1"] {
        for prefix_length in PREFIX_LENGTHS {
            let (mut child, mut stdin) = spawn_horse_race(prefix_length);
            stdin.write_all(input.as_bytes()).unwrap();
            assert_eq!(read_first_line(&mut child), "200");
            child.kill().unwrap();
            child.wait().unwrap();
        }
    }
}

#[test]
fn explains_without_waiting_for_more_input() {
    let mut child = spawn_piped(Command::new(HORSES).arg("--explain"));
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(b"1 2 1\n").unwrap();
    assert_eq!(read_first_line(&mut child), "200");
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn answers_when_input_fills_read_exactly() {
    for size in [4096, 8192, 61_439, 61_440, 61_441, 65_536, 2 * 61_440, 20 * 61_440] {
        let (mut child, mut stdin) = spawn_horse_race(0);
        let input = format!("1 2 1\n{}", " ".repeat(size - 6));
        stdin.write_all(input.as_bytes()).unwrap();
        assert_eq!(read_first_line(&mut child), "200", "{size} bytes");
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn answers_while_input_keeps_arriving() {
    for prefix_length in PREFIX_LENGTHS {
        let (mut child, mut stdin) = spawn_horse_race(prefix_length);
        stdin.write_all(b"1 2 1\n").unwrap();
        thread::spawn(move || while stdin.write_all(&[b' '; 1 << 16]).is_ok() {});
        assert_eq!(read_first_line(&mut child), "200");
        child.kill().unwrap();
        child.wait().unwrap();
    }
}

#[test]
fn reports_error_while_input_is_open() {
    for prefix_length in PREFIX_LENGTHS {
        let (child, mut stdin) = spawn_horse_race(prefix_length);
        stdin.write_all(b"1 2 1\n-1\nx\n").unwrap();
        let expected = "expected the number of horses (0 to 100000000), found \"-1\"";
        let result = CommandOutput::from(run_with_timeout(|| child.wait_with_output()).unwrap());
        assert_eq!(
            result,
            CommandOutput::new(
                1,
                "200\n",
                &format!("error: line {}: {expected}\n", prefix_length + 2)
            )
        );
    }
}

#[test]
fn exits_on_closed_output_while_input_is_open() {
    for prefix_length in PREFIX_LENGTHS {
        let (mut child, mut stdin) = spawn_horse_race(prefix_length);
        drop(child.stdout.take());
        // A process that another test is starting may hold the pipe open briefly, so keep writing.
        thread::spawn(move || {
            while stdin.write_all(b"1 2 1\n").is_ok() {
                thread::sleep(Duration::from_millis(50));
            }
        });
        let result = CommandOutput::from(run_with_timeout(|| child.wait_with_output()).unwrap());
        assert_eq!(result, CommandOutput::new(0, "", ""));
    }
}

/// The calling thread solves a huge case itself, whether or not it is also the only worker.
#[test]
fn huge_case_does_not_wait_for_more_input() {
    let n = MIN_HUGE_LENGTH / 2;
    let case = format!("{n}{}{}\n", " 2".repeat(n), " 1".repeat(n));
    let answer = (200 * n).to_string();
    for prefix_length in PREFIX_LENGTHS {
        let (mut child, mut stdin) = spawn_horse_race(prefix_length);
        stdin.write_all(case.as_bytes()).unwrap();
        assert_eq!(read_first_line(&mut child), answer);
        drop(stdin);
        assert!(child.wait().unwrap().success());

        let (child, mut stdin) = spawn_horse_race(prefix_length);
        stdin.write_all(format!("{case}x\n").as_bytes()).unwrap();
        let result = CommandOutput::from(run_with_timeout(|| child.wait_with_output()).unwrap());
        assert_eq!((result.status, result.stdout), (Some(1), format!("{answer}\n")));
    }
}

//! The pipeline's memory with several workers. Each test reruns itself in a process of its own.

use std::io::{self, Read, Write};
use std::{env, fs, hint::black_box, process::Command, thread};

use greedy_trio::best_winnings;
use greedy_trio::harness::io::{Result, ensure_memory};
use greedy_trio::harness::parallel_sort::{MIN_PARALLEL_LENGTH, sort_rows};
use greedy_trio::horses::{self, in_place::compute_sorted_winnings, sorting::sort};

use crate::harness::parallel_sort::count_sorting_threads;
use crate::support::pipeline::*;
use crate::support::*;

const CHILD_VARIABLE: &str = "GREEDY_TRIO_TEST_CHILD";

/// Runs the current test once after each of the shell commands `setups`, unless this is such a run.
fn rerun_in_child_processes(setups: &[&str]) -> bool {
    if env::var_os(CHILD_VARIABLE).is_some() {
        return false;
    }
    let current_thread = thread::current();
    for setup in setups {
        let mut command = Command::new("sh");
        let options = "--include-ignored --test-threads 1";
        command.arg("-c").arg(format!(r#"{setup}; exec "$0" --exact "$1" {options}"#));
        command.arg(env::current_exe().unwrap()).arg(current_thread.name().unwrap());
        // The test's own threads must not take a share of a limit on address space.
        if setup.contains("ulimit -v") {
            command.env("MALLOC_ARENA_MAX", "1");
        }
        let result = run_command(command.env(CHILD_VARIABLE, "1"), "");
        assert!(
            result.status == Some(0) && result.stdout.contains(" 1 passed"),
            "{setup}: {result:?}"
        );
    }
    true
}

fn read_process_status(field: &str) -> usize {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let (_, rest) = status.split_once(field).unwrap();
    rest.split_whitespace().next().unwrap().parse().unwrap()
}

fn solve_horses(speeds: &mut [i32], output: &mut Vec<u8>) -> Result {
    let n = speeds.len() / 2;
    ensure_memory(4 * n, n)?;
    let (tian, king) = speeds.split_at_mut(n);
    sort_rows(tian, king, sort);
    Ok(writeln!(output, "{}", compute_sorted_winnings(tian, king))?)
}

/// Streams one case for each of `sizes`, without holding the text. Tian wins every race.
fn generate_cases(sizes: &[usize]) -> Box<dyn Read + Send> {
    let rows =
        ["900001 800002 ".repeat(500).leak(), "700003 4 ".repeat(500).leak()].map(|row| &*row);
    let (reader, mut writer) = io::pipe().unwrap();
    let sizes = sizes.to_vec();
    let write_cases = move || -> io::Result<()> {
        for n in sizes {
            writeln!(writer, "{n}")?;
            for row in rows {
                for _ in 0..n / 1000 {
                    writer.write_all(row.as_bytes())?;
                }
            }
        }
        Ok(())
    };
    thread::Builder::new().stack_size(1 << 16).spawn(write_cases).unwrap();
    Box::new(reader)
}

#[test]
fn several_huge_cases_need_memory_of_one() {
    if rerun_in_child_processes(&["true"]) {
        return;
    }
    let n = 400_000;
    let initial_kilobytes = read_process_status("VmHWM:");
    let actual = collect_in_parallel(generate_cases(&[n; 6]), &horses::INPUT_FORMAT, solve_horses);
    assert_eq!(actual, ("80000000\n".repeat(6), None));
    // The workers' blocks take under 4 MB. Below 500,000 horses one row is sorted at a time, which
    // takes 6 bytes per number.
    let byte_count = (read_process_status("VmHWM:") - initial_kilobytes) * 1024;
    assert!(byte_count < 4_000_000 + 6 * 2 * n, "{byte_count}");
}

#[test]
fn failed_allocation_is_an_error_after_earlier_answers() {
    // The first limit is exceeded while reading, and the second while sorting.
    if rerun_in_child_processes(&["ulimit -v 30000", "ulimit -v 56000"]) {
        return;
    }
    assert_runs_out_of_memory(4_000_000);
}

#[test]
#[ignore = "slow: pipes over 100 MB"]
fn failed_allocation_on_worker_is_an_error_after_earlier_answers() {
    if rerun_in_child_processes(&["ulimit -v 320000"]) {
        return;
    }
    assert_runs_out_of_memory(50_000_000);
    // One thread runs the test, and one may still write the input.
    assert!(read_process_status("Threads:") > 2, "no worker has started");
}

#[test]
fn case_that_leaves_no_memory_for_small_allocations_is_an_error() {
    if rerun_in_child_processes(&["ulimit -v 100000"]) {
        return;
    }
    let input = generate_cases(&[1_000_000]);
    // Leave the 8 MB that the case needs, and 2 MB more.
    let free_bytes = (100_000 - read_process_status("VmSize:")) * 1024;
    let _unused: Vec<u8> = black_box(Vec::with_capacity(free_bytes - 10_000_000));
    let (_, message) = collect_in_parallel(input, &horses::INPUT_FORMAT, |_, _| Ok(()));
    assert!(message.unwrap().starts_with("out of memory"));
}

/// Solves a small case, and then one of size `n`.
fn assert_runs_out_of_memory(n: usize) {
    let input = generate_cases(&[1000, n]);
    let (answers, message) = collect_in_parallel(input, &horses::INPUT_FORMAT, solve_horses);
    let message = message.unwrap();
    assert_eq!(answers, "200000\n");
    assert!(message.starts_with("out of memory: cannot allocate "), "{message}");
    assert!(message.ends_with(&format!(" bytes for a case with n = {n}")), "{message}");
}

#[test]
fn sort_starts_no_thread_without_memory_or_core_for_it() {
    // Field 39 is the core that the shell is running on.
    let use_one_core = "taskset -pc $(awk '{ print $39 }' /proc/$$/stat) $$";
    // Under this limit a thread's stack fits, but its arena does not.
    if rerun_in_child_processes(&["ulimit -v 100000", use_one_core]) {
        return;
    }
    assert_eq!(count_sorting_threads(MIN_PARALLEL_LENGTH), 1);
}

#[test]
fn library_function_starts_no_thread() {
    if rerun_in_child_processes(&["export RUST_MIN_STACK=100000000"]) {
        return;
    }
    let speeds = [2, 1].repeat(MIN_PARALLEL_LENGTH);
    let initial_kilobytes = read_process_status("VmPeak:");
    assert_eq!(best_winnings(&speeds, &speeds), Some(0));
    // The copies and the scratch buffer take 12 MB. A thread's stack would take 100 MB.
    assert!(read_process_status("VmPeak:") < initial_kilobytes + 50_000);
}

#[test]
fn starts_only_as_many_workers_as_have_address_space() {
    let setups = [(65_536, 0), (262_144, 0), (350_000, 2), (480_000, 3), (1_000_000, 4)]
        .map(|(limit, count)| format!("ulimit -v {limit}; export EXPECTED_WORKER_COUNT={count}"));
    if rerun_in_child_processes(&setups.each_ref().map(String::as_str)) {
        return;
    }
    let expected: usize = env::var("EXPECTED_WORKER_COUNT").unwrap().parse().unwrap();
    let initial_count = read_process_status("Threads:");
    let actual = collect_in_parallel(&b"1 2 1"[..], &horses::INPUT_FORMAT, solve_horses);
    assert_eq!(actual, ("200\n".to_string(), None));
    // Workers end only with the process.
    assert_eq!(read_process_status("Threads:") - initial_count, expected);
}

#[test]
fn finishes_when_some_or_all_threads_cannot_start() {
    // Each worker's stack takes 1 GB, so these limits allow none, one and two of them.
    let setups = [800_000, 1_600_000, 2_700_000]
        .map(|limit| format!("ulimit -v {limit}; export RUST_MIN_STACK=1000000000"));
    if rerun_in_child_processes(&setups.each_ref().map(String::as_str)) {
        return;
    }
    let actual =
        collect_in_parallel(generate_cases(&[1000; 100]), &horses::INPUT_FORMAT, solve_horses);
    assert!(actual == ("200000\n".repeat(100), None));
    assert!(read_process_status("Threads:") <= WORKER_COUNT, "every worker has started");
}

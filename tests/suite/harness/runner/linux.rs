//! The runner's times on Linux: load must neither cause a timeout nor count as run time.

use std::os::unix::fs::symlink;
use std::process::{self, Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{ffi::OsString, fs, time::Duration};

use greedy_trio::harness::runner::linux::{Status, list_processes, parse_status};
use greedy_trio::harness::runner::{self, Execution, Limits, Termination};

use crate::support::cases::COIN_SAMPLE;
use crate::support::create_unique_path;
use crate::support::mock_solver::get_mock_solver_path;

const TIMEOUT: Duration = Duration::from_millis(300);

/// Runs a fixed script, to which `$0` is the mock solver, after the command `prefix`.
fn run_script(prefix: &[&str], script: &str) -> Execution {
    let mut command_line: Vec<OsString> = prefix.iter().map(OsString::from).collect();
    command_line.extend(["sh", "-c", script].map(OsString::from));
    command_line.push(get_mock_solver_path().into());
    runner::run(&command_line, COIN_SAMPLE, Limits { timeout: TIMEOUT, stack_bytes: None }).unwrap()
}

/// A core that is shared with busy loops, until this is dropped.
struct BusyCore {
    id: String,
    busy_loops: Vec<Child>,
    /// Only one exists at a time, or their loops could add up on one core.
    _lock: MutexGuard<'static, ()>,
}

impl BusyCore {
    fn new(loop_count: usize) -> BusyCore {
        static LOCK: Mutex<()> = Mutex::new(());
        let lock = LOCK.lock().unwrap_or_else(PoisonError::into_inner);
        // Field 39 is the core that this process is running on.
        let status = fs::read_to_string("/proc/self/stat").unwrap();
        let id = status.split(' ').nth(38).unwrap().to_string();
        let mut busy_loops = Vec::new();
        for _ in 0..loop_count {
            let mut command = Command::new("taskset");
            // A loop also ends if this process is killed.
            command.args(["-c", &id, "sh", "-c", "while kill -0 $PPID; do :; done"]);
            busy_loops.push(command.stderr(Stdio::null()).spawn().unwrap());
        }
        BusyCore { id, busy_loops, _lock: lock }
    }

    fn run_script(&self, script: &str) -> Execution {
        run_script(&["taskset", "-c", &self.id], script)
    }
}

impl Drop for BusyCore {
    fn drop(&mut self) {
        for busy_loop in &mut self.busy_loops {
            let _ = busy_loop.kill();
            let _ = busy_loop.wait();
        }
    }
}

#[test]
fn parses_status_with_any_name() {
    for name in [&b"mine"[..], b"a) S 1 (b", b"\xff\n)"] {
        for (state, is_runnable) in [("R", true), ("S", false), ("T", false), ("Z", false)] {
            let fields = format!(") {state} 7 42 9 0 -1 4 5 6 7 8 1 20 300 4000 20 0 1\n");
            let bytes = [b"43 (", name, fields.as_bytes()].concat();
            let cpu_time = Duration::from_millis(43_210);
            let expected = Status { id: 43, parent_id: 7, group_id: 42, is_runnable, cpu_time };
            assert_eq!(parse_status(&bytes), Some(expected));
        }
    }
    for text in ["", "cpu 1 2 3", "43 (mine) R 7 42"] {
        assert_eq!(parse_status(text.as_bytes()), None);
    }
}

#[test]
fn ignores_proc_of_another_pid_namespace() {
    let directory = create_unique_path();
    fs::create_dir_all(directory.join("43")).unwrap();
    fs::write(directory.join("43/stat"), "43 (mine) R 7 42 9 0 -1 4 5 6 7 8 0 0 0 0\n").unwrap();
    // In a namespace that does not contain this process, `self` cannot be read.
    assert_eq!(list_processes(&directory), []);
    for (self_id, expected_count) in [(process::id() + 1, 0), (process::id(), 1)] {
        symlink(self_id.to_string(), directory.join("self")).unwrap();
        assert_eq!(list_processes(&directory).len(), expected_count, "{self_id}");
        fs::remove_file(directory.join("self")).unwrap();
    }
    fs::remove_dir_all(directory).unwrap();
}

#[test]
#[cfg(target_pointer_width = "64")]
fn reports_cpu_time_of_one_run() {
    use crate::support::{KATTIS, mock_solver::Fault, stress::run_stress};
    // Two runs each compute for 0.3 s and sleep for 0.3 s. Either sum would be 0.6 s.
    let report = run_stress(KATTIS, Fault::ComputesAndSleepsOnSamples).stderr;
    let (_, rest) = report.split_once("The slowest run took ").unwrap();
    let (seconds, _) = rest.split_once(" s of CPU time.").unwrap();
    assert!((0.29..0.5).contains(&seconds.parse::<f64>().unwrap()), "{report}");
}

#[test]
fn kills_sleeping_program_without_extension() {
    // It would finish well before ten times the timeout.
    let execution = run_script(&[], "sleep 2.5");
    assert_eq!(execution.termination, Termination::TimedOut(TIMEOUT));
}

#[test]
#[ignore = "waits for real timeouts"]
fn extends_timeout_of_program_that_waits_for_core() {
    let core = BusyCore::new(4);
    for script in [
        r#"exec "$0" coin-stacks Computes100Ms"#,
        r#"exec "$0" coin-stacks Computes100MsInThread"#,
        // The `exit` keeps the shell from replacing itself with the solver.
        r#""$0" coin-stacks Computes100Ms; exit"#,
        // `timeout` moves to a process group of its own.
        r#"exec timeout 100 "$0" coin-stacks Computes100Ms"#,
        r#"timeout 100 "$0" coin-stacks Computes100Ms; exit"#,
    ] {
        let execution = core.run_script(script);
        assert_eq!(execution.termination, Termination::Exited(0), "{script}");
    }
}

#[test]
#[ignore = "waits for real timeouts"]
fn kills_group_that_has_used_timeout_as_cpu_time() {
    // No process uses 0.3 s by itself, but together they do.
    for (prefix, separator) in [("", "; "), ("", " & "), ("timeout 100", " & ")] {
        let solver = format!(r#"echo 2 0 0 | {prefix} "$0" coin-stacks Computes100Ms"#);
        let script = format!("{}; wait", vec![solver; 6].join(separator));
        let execution = BusyCore::new(0).run_script(&script);
        assert_eq!(execution.termination, Termination::TimedOut(TIMEOUT), "{script}");
    }
}

#[test]
#[ignore = "waits for real timeouts"]
fn extension_ends_at_ten_times_timeout() {
    // At this priority, the loop would need over a minute to use its CPU time.
    let execution = BusyCore::new(4).run_script("exec nice -n 19 sh -c 'while :; do :; done'");
    assert_eq!(execution.termination, Termination::TimedOut(TIMEOUT));
    assert!(
        (10 * TIMEOUT..20 * TIMEOUT).contains(&execution.wall_time),
        "{:?}",
        execution.wall_time
    );
}

//! Runs `--stress` on the mock solver, as a real process.

use std::{fs, process::Command};

use crate::support::mock_solver::{Fault, get_mock_solver_path};
use crate::support::*;

pub fn run_stress(judge: Judge, fault: Fault) -> CommandOutput {
    run_stress_with(&["--judge", judge.name], judge, fault)
}

/// A generous time limit makes the result independent of the machine's speed.
pub fn run_stress_with(options: &[&str], judge: Judge, fault: Fault) -> CommandOutput {
    run_timed_stress(&[options, &["--time-limit", "60"]].concat(), judge, fault)
}

/// The program is the mock solver for `judge`, whichever judge `options` name.
pub fn run_timed_stress(options: &[&str], judge: Judge, fault: Fault) -> CommandOutput {
    let temp_path = create_unique_path();
    let mut command = Command::new(judge.binary);
    command.args(options).arg("--stress").arg(get_mock_solver_path());
    command.args([judge.directory, &format!("{fault:?}")]).arg(&temp_path);
    let result = run_command(command.env("RUST_BACKTRACE", "0"), "");
    // Only one fault creates it.
    let _ = fs::remove_file(temp_path);
    result
}

/// Returns the report, which must start with `verdict`.
#[track_caller]
pub fn assert_stress_fails(judge: Judge, fault: Fault, input: &str, verdict: &str) -> String {
    let result = run_stress(judge, fault);
    assert_eq!((result.status, result.stdout.as_str()), (Some(1), input), "{result:?}");
    assert!(result.stderr.starts_with(verdict) && result.stderr.len() < 1000, "{result:?}");
    result.stderr
}

/// Returns the report's lines between the first and the last, which every pass has.
#[track_caller]
pub fn assert_passes_for(result: CommandOutput, judge_names: &str) -> Vec<String> {
    assert_eq!((result.status, result.stdout.as_str()), (Some(0), ""), "{result:?}");
    let lines: Vec<String> = result.stderr.lines().map(String::from).collect();
    let [first_line, notes @ .., last_line] = &lines[..] else { panic!("{result:?}") };
    assert!(first_line.starts_with("ok: "), "{result:?}");
    assert!(first_line.contains(&format!(" cases) for {judge_names}. ")), "{result:?}");
    let flag = if cfg!(windows) { "-fsanitize=undefined" } else { "-fsanitize=address" };
    assert!(last_line.contains("can go undetected. To detect more, build with "), "{result:?}");
    assert!(last_line.contains(flag), "{result:?}");
    notes.to_vec()
}

#[track_caller]
pub fn assert_one_hint(report: &str, advice: &str) {
    let hints: Vec<&str> = report.split("\nhint: ").skip(1).collect();
    assert!(hints.len() == 1 && hints[0].contains(advice), "{report}");
}

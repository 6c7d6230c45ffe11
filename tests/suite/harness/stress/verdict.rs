//! The verdict for each combination of termination and output, and the detection of flaky programs.

use std::time::Duration;

use greedy_trio::harness::checker::Verdict::*;
use greedy_trio::harness::problem::Problem;
use greedy_trio::harness::runner::Termination::{self, Exited, TimedOut, WindowsException};
use greedy_trio::harness::stress::verdict::TestResult;

use crate::support::simulation::*;

const TIMEOUT: Duration = Duration::from_secs(2);

fn judge_sample(termination: Termination, stdout: &str) -> TestResult {
    let input = vec![vec![100, 200], vec![7]];
    let run = Run { stdout: stdout.into(), termination, ..Run::new(1, input.clone()) };
    TestResult::new::<Sum>(&Sum::JUDGES[0], &input, run.into_execution())
}

#[test]
fn combines_termination_and_output() {
    for (termination, stdout, expected) in [
        (Exited(0), SAMPLE_OUTPUT, Accepted),
        (Exited(0), "300\n8\n", WrongAnswer),
        (Exited(0), "300\n", WrongAnswer),
        (Exited(0), "300 7\n", PresentationError),
        (Exited(1), SAMPLE_OUTPUT, RuntimeError),
        (Exited(1), "300\n8\n", RuntimeError),
        (WindowsException(0xC000_0005), SAMPLE_OUTPUT, RuntimeError),
        (Termination::OutputLimitExceeded, SAMPLE_OUTPUT, OutputLimitExceeded),
        (TimedOut(TIMEOUT), SAMPLE_OUTPUT, TimeLimitExceeded),
        (TimedOut(TIMEOUT), "", TimeLimitExceeded),
        // The prefix of a correct token is not a wrong answer.
        (TimedOut(TIMEOUT), "30", TimeLimitExceeded),
        (TimedOut(TIMEOUT), "31", WrongAnswer),
    ] {
        assert_eq!(judge_sample(termination, stdout).verdict, expected, "{termination} {stdout:?}");
    }
}

#[test]
fn reports_wrong_output_and_following_timeout() {
    let expected = "case 1: expected 300, found 5; then it was still running after 2 s";
    assert_eq!(judge_sample(TimedOut(TIMEOUT), "5\n").message, expected);
}

#[test]
fn rejects_bom_from_program() {
    let result = judge_sample(Exited(0), &format!("\u{feff}{SAMPLE_OUTPUT}"));
    assert_eq!(result.verdict, PresentationError);
    assert_eq!(result.message, "the output starts with a byte order mark (BOM)");
}

#[test]
fn gives_no_encoding_advice_for_program_output() {
    let result = simulate("", |run| run.stdout.insert(0, 0));
    let report = assert_fails_on(result, SAMPLE, "presentation error");
    assert!(report.contains("actual:   \"\\u{0}300") && !report.contains("UTF-8"), "{report}");
}

#[test]
fn intermittent_failure_is_flaky_and_shows_stderr() {
    let result = simulate("", |run| {
        if run.number % 20 == 10 {
            run.crash();
            run.stderr = "intermittent\n".into();
        }
    });
    let report = assert_fails_on(result, "", "flaky: ");
    assert!(report.contains("\nstderr: intermittent\n"), "{report}");
}

#[test]
fn failure_must_repeat_four_times() {
    for (last_failing_run, verdict) in [(13, "flaky: "), (14, "runtime error: ")] {
        let result = simulate("", |run| {
            if (10..=last_failing_run).contains(&run.number) {
                run.crash();
            }
        });
        assert!(result.status == Some(1) && result.stderr.starts_with(verdict), "{result:?}");
    }
}

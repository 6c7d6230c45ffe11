//! Assigns a verdict to one execution.
//!
//! Three terms describe a slow run:
//!
//! - A *timeout* is a run that was killed at its timeout, whatever it had printed.
//! - A *pure timeout* is one that had printed nothing wrong, so its time is its only fault.
//! - A run *exceeds* a judge's time limit, which `TimeLimit` decides. It may do so and finish.

use crate::harness::checker::{Verdict, trim_partial_token};
use crate::harness::problem::{Judge, Problem, TestSuite};
use crate::harness::runner::{Execution, Termination};
use crate::input_format::Input;

/// One run, and its verdict.
pub struct TestResult {
    pub input: Input,
    pub expected: Vec<u8>,
    pub execution: Execution,
    /// Only a pure timeout is `TimeLimitExceeded`. A correct run that finishes is `Accepted`
    /// however slow it is, as each judge has its own time limit, which `JudgeTracker` applies.
    pub verdict: Verdict,
    /// The reason for `verdict`.
    pub message: String,
    /// Whether the output passed the checker, however the program ended.
    pub has_correct_output: bool,
    /// Whether this run and the one that it retried are pure timeouts. That needs no confirmation.
    pub(crate) is_second_pure_timeout: bool,
}

impl TestResult {
    pub fn new<P: Problem>(judge: &Judge, input: &Input, execution: Execution) -> TestResult {
        let input_text = judge.suite.format.format_input(input);
        let expected = compute_expected_output::<P>(input);
        let termination = execution.termination;
        let mut output = &execution.stdout[..];
        if termination.is_timeout() {
            output = trim_partial_token(output, &expected);
        }
        let mut check_result =
            P::CHECKER.check_program_output(P::INPUT_FORMAT, &input_text, output);
        if check_result.is_ok() {
            check_result = judge.whitespace.check(output, &expected, judge.name);
        }
        let has_correct_output = check_result.is_ok();
        let (verdict, message) = match (termination, check_result) {
            (Termination::Exited(0), Ok(())) => (Verdict::Accepted, String::new()),
            (Termination::Exited(0), Err(rejection)) => (rejection.verdict, rejection.message),
            (Termination::Exited(code), Ok(())) => {
                let message = format!("the output is correct, but the exit status is {code}");
                (Verdict::RuntimeError, message)
            }
            // An incorrect output is more useful to report than the timeout after it.
            (Termination::TimedOut(_), Err(rejection)) if !rejection.is_incomplete => {
                (rejection.verdict, format!("{}; then it was {termination}", rejection.message))
            }
            (Termination::TimedOut(_), _) => (Verdict::TimeLimitExceeded, termination.to_string()),
            (Termination::OutputLimitExceeded, _) => {
                (Verdict::OutputLimitExceeded, termination.to_string())
            }
            _ => (Verdict::RuntimeError, termination.to_string()),
        };
        TestResult {
            input: input.clone(),
            expected,
            execution,
            verdict,
            message,
            has_correct_output,
            is_second_pure_timeout: false,
        }
    }

    pub(crate) fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub(crate) fn is_pure_timeout(&self) -> bool {
        self.verdict == Verdict::TimeLimitExceeded
    }

    /// Such a run is more likely a hang than slowness.
    pub(crate) fn is_pure_timeout_on_small_input(&self, suite: &TestSuite) -> bool {
        self.is_pure_timeout() && !suite.is_large(&self.input)
    }

    /// Whether the program exited with 0, and printed only the first answer and whitespace.
    pub(crate) fn has_only_first_answer(&self) -> bool {
        let actual = String::from_utf8_lossy(&self.execution.stdout);
        let expected = String::from_utf8_lossy(&self.expected);
        let has_exited_normally = self.execution.termination == Termination::Exited(0);
        has_exited_normally && expected.lines().next() == Some(actual.trim())
    }
}

fn compute_expected_output<P: Problem>(input: &Input) -> Vec<u8> {
    let mut output = Vec::new();
    for case in input {
        // `solve` may reorder the values.
        let mut values = case.clone();
        P::solve(&mut values, &mut output).expect("a generated case fits in memory");
    }
    output
}

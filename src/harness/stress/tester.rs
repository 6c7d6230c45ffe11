//! Tests one program on successive inputs, and decides which runs to repeat.
//!
//! A run that is too slow counts only if a second run is too, so no single stall of the machine
//! changes a verdict. In the search, only the first pure timeout on a small input is retried, as
//! a second one suggests a real hang.

use std::{collections::HashSet, io, time::Duration};

use super::{judge_tracker::JudgeTracker, statistics::Statistics};
use super::{timeouts::Timeouts, verdict::TestResult};
use crate::harness::problem::{Judge, Problem};
use crate::harness::runner::{Execution, Limits};
use crate::input_format::{Case, Input};

/// A failure must be reproduced this often before its input is reported.
const CONFIRMATION_RUNS: usize = 4;
/// But no such run starts after this time, so a slow program gets fewer.
pub(crate) const CONFIRMATION_TIME: Duration = Duration::from_secs(1);

/// Runs the program on the text of an input.
pub type RunFn<'a> = &'a mut dyn FnMut(&str, Limits) -> io::Result<Execution>;
/// Runs the program on an input, with a timeout, and judges the execution.
pub type TestFn<'a> = &'a mut dyn FnMut(&Input, Duration) -> io::Result<TestResult>;

pub(crate) struct Tester<'a> {
    run_program: RunFn<'a>,
    judge_execution: fn(&Judge, &Input, Execution) -> TestResult,
    pub(crate) tracker: JudgeTracker,
    has_retried_small_pure_timeout: bool,
    pub(crate) statistics: Statistics,
    /// Of the runs that were not killed.
    distinct_outputs: HashSet<Vec<u8>>,
}

impl<'a> Tester<'a> {
    pub(crate) fn new<P: Problem>(
        run_program: RunFn<'a>,
        judges: Vec<&'static Judge>,
        user_limit: Option<Duration>,
    ) -> Tester<'a> {
        Tester {
            run_program,
            judge_execution: TestResult::new::<P>,
            tracker: JudgeTracker::new(judges, user_limit),
            has_retried_small_pure_timeout: false,
            statistics: Statistics::default(),
            distinct_outputs: HashSet::new(),
        }
    }

    /// Starts again for the judges of another suite. The runs so far still count in the statistics.
    pub(crate) fn switch_judges(&mut self, judges: Vec<&'static Judge>) {
        self.tracker = JudgeTracker::new(judges, self.tracker.user_limit);
    }

    /// The judge whose rules decide each verdict: the named one, or else the first of its suite.
    pub(crate) fn judge(&self) -> &'static Judge {
        self.tracker.judges[0]
    }

    pub(crate) fn timeouts(&self) -> Timeouts {
        Timeouts::new(self.judge(), self.tracker.user_limit)
    }

    fn select_timeout(&self, input: &Input) -> Duration {
        self.timeouts().select(self.judge().suite, input)
    }

    /// Whether every run so far has printed the same output, whatever its input.
    pub(crate) fn has_constant_output(&self) -> bool {
        self.distinct_outputs.len() == 1
    }

    pub(crate) fn test(&mut self, input: &Input) -> io::Result<TestResult> {
        let timeout = self.select_timeout(input);
        let mut result = self.test_once(input, timeout)?;
        if self.should_retry(&result) {
            result = self.retry(result, timeout)?;
        }
        self.statistics.record_times(&result.execution);
        self.tracker.exclude_judges(&result);
        Ok(result)
    }

    /// A slow run is retried if it would affect the outcome: by ending the search, by excluding a
    /// judge, or by counting toward the skipping of large inputs.
    fn should_retry(&self, result: &TestResult) -> bool {
        if result.is_pure_timeout_on_small_input(self.judge().suite) {
            return !self.has_retried_small_pure_timeout;
        }
        self.tracker.would_exclude_for_time(result) || self.is_slow_large_run(result)
    }

    /// Whether the program has failed for time, and `result` is over a limit on a large input.
    pub(crate) fn is_slow_large_run(&self, result: &TestResult) -> bool {
        let has_failed = self.tracker.find_time_failure().is_some();
        let is_slow = !self.tracker.list_exceeded(result).is_empty();
        has_failed && is_slow && self.judge().suite.is_large(&result.input)
    }

    /// Runs the input of `first` again. The faster run counts, unless the second one has found
    /// another kind of failure.
    fn retry(&mut self, first: TestResult, timeout: Duration) -> io::Result<TestResult> {
        if first.is_pure_timeout_on_small_input(self.judge().suite) {
            self.has_retried_small_pure_timeout = true;
        }
        self.statistics.retry_count += 1;
        let mut second = self.test_once(&first.input, timeout)?;
        if first.is_pure_timeout() {
            second.is_second_pure_timeout = second.is_pure_timeout();
            return Ok(second);
        }
        let is_other_failure = !second.is_accepted() && !second.is_pure_timeout();
        let is_faster = second.execution.run_time() < first.execution.run_time();
        Ok(if is_other_failure || is_faster { second } else { first })
    }

    pub(crate) fn test_once(&mut self, input: &Input, timeout: Duration) -> io::Result<TestResult> {
        let text = self.judge().suite.format.format_input(input);
        let limits = Limits { timeout, stack_bytes: self.judge().stack_bytes };
        let execution = (self.run_program)(&text, limits)?;
        self.statistics.run_count += 1;
        if !execution.termination.is_timeout() {
            self.distinct_outputs.insert(execution.stdout.clone());
        }
        Ok((self.judge_execution)(self.judge(), input, execution))
    }

    /// Runs an input that has only `case`. This excludes no judge.
    pub(crate) fn test_case(&mut self, case: &Case) -> io::Result<TestResult> {
        let input = vec![case.clone()];
        let timeout = self.select_timeout(&input);
        test_with_retry(&mut |input, timeout| self.test_once(input, timeout), &input, timeout)
    }

    pub(crate) fn confirm(&mut self, input: &Input) -> io::Result<TestResult> {
        let timeout = self.select_timeout(input);
        confirm_failure(&mut |input, timeout| self.test_once(input, timeout), input, timeout)
    }
}

/// Repeats a failed `input`. Returns the first accepted result, or else the last failure.
pub(crate) fn confirm_failure(
    test: TestFn,
    input: &Input,
    timeout: Duration,
) -> io::Result<TestResult> {
    let mut result = test_with_retry(test, input, timeout)?;
    let mut total_time = Duration::ZERO;
    for _ in 1..CONFIRMATION_RUNS {
        total_time += result.execution.wall_time;
        if result.is_accepted() || total_time > CONFIRMATION_TIME {
            break;
        }
        result = test_with_retry(test, input, timeout)?;
    }
    Ok(result)
}

/// Runs `input`, and once more if that run is killed, as the machine may have stalled.
pub(crate) fn test_with_retry(
    test: TestFn,
    input: &Input,
    timeout: Duration,
) -> io::Result<TestResult> {
    let result = test(input, timeout)?;
    if result.execution.termination.is_timeout() {
        return test(input, timeout);
    }
    Ok(result)
}

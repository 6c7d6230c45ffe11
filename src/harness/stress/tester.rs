//! Tests one program on successive inputs, and tracks which judges' limits it has met.
//!
//! A run that is too slow counts only if a second run is too, so one stall of the machine fails no
//! program. A timeout on a small input is retried only once, as a second one suggests a real hang.

use std::{io, mem, time::Duration};

use super::{statistics::Statistics, timeouts::Timeouts, verdict::TestResult};
use crate::harness::checker::{CheckResult, Rejection, Verdict};
use crate::harness::problem::Judge;
use crate::harness::runner::{Execution, Limits};
use crate::input_format::Input;

/// A failure must be reproduced this often before its input is reported.
const CONFIRMATION_RUNS: usize = 4;
/// But no such run starts after this time, so a slow program gets fewer.
pub(crate) const CONFIRMATION_TIME: Duration = Duration::from_secs(1);

/// Runs the program on the text of an input.
pub type RunFn<'a> = &'a mut dyn FnMut(&str, Limits) -> io::Result<Execution>;
/// Runs the program on an input, with a timeout, and judges the execution.
pub type TestFn<'a> = &'a mut dyn FnMut(&Input, Duration) -> io::Result<TestResult>;

/// The first input on which the program missed a limit of `judge`.
#[derive(Clone)]
pub(crate) struct Exclusion {
    pub(crate) judge: &'static Judge,
    pub(crate) verdict: Verdict,
    pub(crate) message: String,
    pub(crate) input: Input,
}

pub(crate) struct Tester<'a> {
    pub(crate) run_program: RunFn<'a>,
    pub(crate) judge_execution: fn(&Judge, &Input, Execution) -> TestResult,
    /// The judge whose rules decide each verdict: the named one, or else the first of its suite.
    pub(crate) judge: &'static Judge,
    /// The judges of that suite whose limits the program has met so far.
    pub(crate) passing_judges: Vec<&'static Judge>,
    pub(crate) exclusions: Vec<Exclusion>,
    /// From `--time-limit`. It replaces the time limit of every judge.
    pub(crate) time_limit: Option<Duration>,
    pub(crate) has_retried_small_timeout: bool,
    pub(crate) statistics: Statistics,
}

impl Tester<'_> {
    pub(crate) fn test(&mut self, input: &Input) -> io::Result<TestResult> {
        let timeout = Timeouts::new(self.time_limit).select(self.judge.suite, input);
        let mut result = self.test_once(input, timeout)?;
        let is_too_slow =
            self.passing_judges.iter().any(|judge| self.check_time(judge, &result).is_err());
        let is_small_timeout = result.is_time_limit_exceeded() && !self.judge.suite.is_large(input);
        if is_too_slow && !(is_small_timeout && self.has_retried_small_timeout) {
            self.has_retried_small_timeout |= is_small_timeout;
            self.statistics.retry_count += 1;
            let retry = self.test_once(input, timeout)?;
            // The faster run counts, unless the retry has found another kind of failure.
            let is_other_failure = !retry.is_accepted() && !retry.is_time_limit_exceeded();
            if is_other_failure || retry.execution.run_time() < result.execution.run_time() {
                result = retry;
            }
        }
        self.statistics.record_times(&result.execution);
        self.exclude_judges(&result);
        Ok(result)
    }

    pub(crate) fn test_once(&mut self, input: &Input, timeout: Duration) -> io::Result<TestResult> {
        let text = self.judge.suite.format.format_input(input);
        let limits = Limits { timeout, stack_bytes: self.judge.stack_bytes };
        let execution = (self.run_program)(&text, limits)?;
        self.statistics.run_count += 1;
        Ok((self.judge_execution)(self.judge, input, execution))
    }

    pub(crate) fn confirm(&mut self, input: &Input) -> io::Result<TestResult> {
        let timeout = Timeouts::new(self.time_limit).select(self.judge.suite, input);
        confirm_failure(&mut |input, timeout| self.test_once(input, timeout), input, timeout)
    }

    /// The program fails if `named_judge` is excluded, or every judge is. Either can only be for
    /// time, as a violation of `self.judge`'s whitespace rule is a failed test.
    pub(crate) fn find_decisive_exclusion(
        &self,
        named_judge: Option<&Judge>,
    ) -> Option<&Exclusion> {
        let mut exclusions = self.exclusions.iter();
        match named_judge {
            Some(judge) => exclusions.find(|exclusion| exclusion.judge.name == judge.name),
            None if self.passing_judges.is_empty() => {
                exclusions.rfind(|exclusion| exclusion.verdict == Verdict::TimeLimitExceeded)
            }
            None => None,
        }
    }

    /// The time of a run that failed for another reason does not matter.
    fn check_time(&self, judge: &Judge, result: &TestResult) -> CheckResult {
        let elapsed = result.execution.run_time();
        let message = match self.time_limit.or(judge.time_limit) {
            _ if result.is_time_limit_exceeded() => result.message.clone(),
            Some(limit) if result.is_accepted() && elapsed > limit => {
                let (elapsed, limit) = (elapsed.as_secs_f64(), limit.as_secs_f64());
                format!("a run took {elapsed:.3} s, over the time limit of {limit} s")
            }
            _ => return Ok(()),
        };
        Err(Rejection::new(Verdict::TimeLimitExceeded, message))
    }

    fn exclude_judges(&mut self, result: &TestResult) {
        for judge in mem::take(&mut self.passing_judges) {
            let mut check_result = self.check_time(judge, result);
            if check_result.is_ok() && result.is_accepted() {
                check_result =
                    judge.whitespace.check(&result.execution.stdout, &result.expected, judge.name);
            }
            match check_result {
                Ok(()) => self.passing_judges.push(judge),
                Err(Rejection { verdict, message, .. }) => {
                    self.exclusions.push(Exclusion {
                        judge,
                        verdict,
                        message,
                        input: result.input.clone(),
                    });
                }
            }
        }
    }
}

/// Repeats a failed `input`. Returns the first accepted result, or else the last failure.
pub(crate) fn confirm_failure(
    test: TestFn,
    input: &Input,
    timeout: Duration,
) -> io::Result<TestResult> {
    let mut result = test(input, timeout)?;
    let mut total_time = Duration::ZERO;
    for _ in 1..CONFIRMATION_RUNS {
        total_time += result.execution.wall_time;
        if result.is_accepted() || total_time > CONFIRMATION_TIME {
            break;
        }
        result = test(input, timeout)?;
    }
    Ok(result)
}

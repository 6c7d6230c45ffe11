//! Tracks which of the tested judges would still pass the program.

use std::time::Duration;

use super::{time_limits::TimeLimit, verdict::TestResult};
use crate::harness::checker::{CheckResult, Rejection, Verdict};
use crate::harness::problem::Judge;
use crate::input_format::Input;

/// The first input on which the program missed a limit of `judge`.
#[derive(Clone)]
pub(crate) struct Exclusion {
    pub(crate) judge: &'static Judge,
    pub(crate) message: String,
    pub(crate) input: Input,
}

pub(crate) struct JudgeTracker {
    /// The named judge, or else all that share a suite.
    pub(crate) judges: Vec<&'static Judge>,
    pub(crate) exclusions: Vec<Exclusion>,
    /// From `--time-limit`.
    pub(crate) user_limit: Option<Duration>,
}

impl JudgeTracker {
    pub(crate) fn new(judges: Vec<&'static Judge>, user_limit: Option<Duration>) -> JudgeTracker {
        JudgeTracker { judges, exclusions: Vec::new(), user_limit }
    }

    /// Returns the judges whose limits the program has met so far.
    pub(crate) fn list_passing(&self) -> Vec<&'static Judge> {
        let mut judges = self.judges.clone();
        judges.retain(|judge| self.find_exclusion(judge).is_none());
        judges
    }

    /// Returns the judges whose time limit `result` has exceeded.
    pub(crate) fn list_exceeded(&self, result: &TestResult) -> Vec<&'static Judge> {
        let mut judges = self.judges.clone();
        judges.retain(|judge| self.check_time(judge, result).is_err());
        judges
    }

    pub(crate) fn would_exclude_for_time(&self, result: &TestResult) -> bool {
        self.list_passing().iter().any(|judge| self.check_time(judge, result).is_err())
    }

    /// Excludes each passing judge whose time limit or whitespace rule `result` violates.
    pub(crate) fn exclude_judges(&mut self, result: &TestResult) {
        for judge in self.list_passing() {
            if let Err(Rejection { message, .. }) = self.check_limits(judge, result) {
                self.exclusions.push(Exclusion { judge, message, input: result.input.clone() });
            }
        }
    }

    /// The program has failed for time once no judge is left, by the rule on `Problem::JUDGES`.
    /// Returns the last judge's exclusion.
    pub(crate) fn find_time_failure(&self) -> Option<&Exclusion> {
        if self.list_passing().is_empty() { self.exclusions.last() } else { None }
    }

    fn find_exclusion(&self, judge: &Judge) -> Option<&Exclusion> {
        self.exclusions.iter().find(|exclusion| exclusion.judge.name == judge.name)
    }

    fn check_limits(&self, judge: &Judge, result: &TestResult) -> CheckResult {
        self.check_time(judge, result)?;
        if result.is_accepted() {
            judge.whitespace.check(&result.execution.stdout, &result.expected, judge.name)?;
        }
        Ok(())
    }

    fn check_time(&self, judge: &Judge, result: &TestResult) -> CheckResult {
        let limit = TimeLimit::new(judge, self.user_limit, &result.input);
        if limit.is_exceeded_by(result) {
            return Err(Rejection::new(Verdict::TimeLimitExceeded, limit.describe_excess(result)));
        }
        Ok(())
    }
}

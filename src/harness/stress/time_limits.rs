//! The time limit of each judge: from `--time-limit`, or known, or else assumed.

use std::{fmt, time::Duration};

use super::verdict::TestResult;
use crate::harness::problem::{Judge, join_judge_names};
use crate::harness::runner::Termination;
use crate::input_format::Input;

/// For a judge whose limit is unknown, on a small input.
const ASSUMED_SMALL_LIMIT: Duration = Duration::from_secs(2);
/// On a large input. This is the highest limit that any of the judges is known to have.
const ASSUMED_LARGE_LIMIT: Duration = Duration::from_secs(5);

pub(crate) struct TimeLimit {
    duration: Duration,
    is_assumed: bool,
}

impl TimeLimit {
    /// `user_limit` is from `--time-limit`, and replaces the limit of every judge.
    pub(crate) fn new(judge: &Judge, user_limit: Option<Duration>, input: &Input) -> TimeLimit {
        if let Some(duration) = user_limit.or(judge.time_limit) {
            return TimeLimit { duration, is_assumed: false };
        }
        let is_large = judge.suite.is_large(input);
        let duration = if is_large { ASSUMED_LARGE_LIMIT } else { ASSUMED_SMALL_LIMIT };
        TimeLimit { duration, is_assumed: true }
    }

    /// The time of a run that failed for another reason does not matter.
    pub(crate) fn is_exceeded_by(&self, result: &TestResult) -> bool {
        match result.execution.termination {
            // A run that is killed before this limit might still have met it.
            Termination::TimedOut(timeout) => result.is_pure_timeout() && timeout >= self.duration,
            _ => result.is_accepted() && result.execution.run_time() > self.duration,
        }
    }

    /// The reason for the verdict on a `result` that has exceeded this limit.
    pub(crate) fn describe_excess(&self, result: &TestResult) -> String {
        if result.is_pure_timeout() {
            return result.message.clone();
        }
        format!("a run took {:.3} s, over {self}", result.execution.run_time().as_secs_f64())
    }
}

impl fmt::Display for TimeLimit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = if self.is_assumed { "assumed time limit" } else { "time limit" };
        write!(f, "the {name} of {} s", self.duration.as_secs_f64())
    }
}

/// Returns one text for the known limits of `judges`, and one for the assumed ones, if there are
/// any.
pub(crate) fn describe_time_limits(judges: &[&Judge]) -> Vec<String> {
    let mut known_limits = Vec::new();
    let mut other_judges = Vec::new();
    for &judge in judges {
        match judge.time_limit {
            Some(limit) => known_limits.push(format!("{} {} s", judge.name, limit.as_secs_f64())),
            None => other_judges.push(judge),
        }
    }
    let mut descriptions = Vec::new();
    if !known_limits.is_empty() {
        descriptions.push(known_limits.join("; "));
    }
    if !other_judges.is_empty() {
        let names = join_judge_names(&other_judges);
        let mut description = format!("{names} assumed {} s", ASSUMED_SMALL_LIMIT.as_secs());
        if other_judges.iter().any(|judge| judge.suite.has_large_inputs()) {
            description += &format!(", or {} s on a large input", ASSUMED_LARGE_LIMIT.as_secs());
        }
        descriptions.push(description);
    }
    descriptions
}

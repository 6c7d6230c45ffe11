//! When a run is killed. The judges' own limits are in `time_limits`.
//!
//! A timeout is 2 s of wall-clock time, or 5 s on a large input. That can be later than a judge's
//! time limit, so that a slow and incorrect program still gets its wrong answer. It is never below
//! the limit from `--judge` or `--time-limit`, nor above five times that limit. With neither
//! option, it can be below the limit of another tested judge, and the report then names that judge.
//!
//! On Linux, the runner lets a program continue past its timeout while one of its threads is
//! runnable and its CPU time is under the timeout, up to ten times the timeout. So waiting for a
//! core causes a timeout there only under extreme load. A program that has used that CPU time, or
//! that sleeps or waits for the disk, is killed at the timeout on every system.
//!
//! A run that finishes is judged by its CPU time, including that of the child processes that it has
//! waited for, or by its wall-clock time if that is lower. Only 64-bit Unix measures CPU time.

use std::time::Duration;

use super::statistics::Statistics;
use crate::harness::problem::{Judge, TestSuite};
use crate::harness::runner::Execution;
use crate::input_format::Input;

/// A timeout is at most this multiple of the time limit.
const MAX_TIMEOUT_FACTOR: u32 = 5;
const MIN_PROBE_TIMEOUT: Duration = Duration::from_millis(300);

/// By the size of the input.
#[derive(Clone, Copy)]
pub struct Timeouts {
    pub small: Duration,
    pub large: Duration,
}

impl Timeouts {
    /// No assumed time limit may be higher, or a run that is killed could still have met it.
    pub const DEFAULT: Timeouts =
        Timeouts { small: Duration::from_secs(2), large: Duration::from_secs(5) };

    /// `user_limit` replaces the time limit of `judge`.
    pub(crate) fn new(judge: &Judge, user_limit: Option<Duration>) -> Timeouts {
        match user_limit.or(judge.time_limit) {
            Some(limit) => Self::DEFAULT.clamp(limit, MAX_TIMEOUT_FACTOR * limit),
            None => Self::DEFAULT,
        }
    }

    fn clamp(self, min: Duration, max: Duration) -> Timeouts {
        Timeouts { small: self.small.clamp(min, max), large: self.large.clamp(min, max) }
    }

    pub(crate) fn select(self, suite: &TestSuite, input: &Input) -> Duration {
        if suite.is_large(input) { self.large } else { self.small }
    }

    /// Short timeouts for shrinking `failure`, where hangs are likely and would delay the report.
    /// Each is a margin, which grows with the time limit, plus four times a similar run's duration.
    pub(crate) fn shorten(self, statistics: &Statistics, failure: &Execution) -> Timeouts {
        let mut small_time = statistics.min_wall_time.unwrap_or_default();
        // Failing can itself be slow, as a sanitizer's report is, so a probe gets the time that
        // `failure` took. For large inputs, `max_wall_time` already allows for that.
        if !failure.termination.is_timeout() {
            small_time = small_time.max(failure.wall_time);
        }
        let margin = MIN_PROBE_TIMEOUT.max(self.small / 8);
        Timeouts {
            small: self.small.min(margin + 4 * small_time),
            large: self.large.min(margin + 4 * statistics.max_wall_time),
        }
    }
}

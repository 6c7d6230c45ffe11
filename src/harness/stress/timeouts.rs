//! When a run is killed, in wall-clock time. That can be later than a judge's time limit, so that a
//! slow and incorrect program still gets its wrong answer.

use std::time::Duration;

use crate::harness::problem::{Judge, TestSuite};
use crate::input_format::Input;

/// With `--time-limit`, a run is killed no earlier than that, and no later than this multiple of
/// it.
const MAX_TIMEOUT_FACTOR: u32 = 5;
const MIN_PROBE_TIMEOUT: Duration = Duration::from_millis(300);

/// By the size of the input.
#[derive(Clone, Copy)]
pub struct Timeouts {
    pub small: Duration,
    pub large: Duration,
}

impl Timeouts {
    /// These also serve as the time limit of a judge whose limit is unknown. The large one is the
    /// highest that any of the judges is known to have.
    pub const DEFAULT: Timeouts =
        Timeouts { small: Duration::from_secs(2), large: Duration::from_secs(5) };

    /// No run is killed before the limit of `judge`, or before the `user_limit` that replaces it.
    pub(crate) fn new(judge: &Judge, user_limit: Option<Duration>) -> Timeouts {
        match (user_limit, judge.time_limit) {
            (Some(limit), _) => Self::DEFAULT.clamp(limit, MAX_TIMEOUT_FACTOR * limit),
            (None, Some(limit)) => Self::DEFAULT.clamp(limit, Duration::MAX),
            (None, None) => Self::DEFAULT,
        }
    }

    fn clamp(self, min: Duration, max: Duration) -> Timeouts {
        Timeouts { small: self.small.clamp(min, max), large: self.large.clamp(min, max) }
    }

    pub(crate) fn select(self, suite: &TestSuite, input: &Input) -> Duration {
        if suite.is_large(input) { self.large } else { self.small }
    }

    /// Short timeouts for shrinking, where hangs are likely and would delay the report. Each is a
    /// margin, which grows with the time limit, plus four times the duration of a similar run.
    pub(crate) fn shorten(self, min_wall_time: Duration, max_wall_time: Duration) -> Timeouts {
        let margin = MIN_PROBE_TIMEOUT.max(self.small / 8);
        Timeouts {
            small: self.small.min(margin + 4 * min_wall_time),
            large: self.large.min(margin + 4 * max_wall_time),
        }
    }
}

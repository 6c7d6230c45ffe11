//! When a run is killed. That can be later than a judge's time limit, so that a slow and incorrect
//! program still gets its wrong answer.

use std::time::Duration;

use crate::harness::problem::TestSuite;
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

    pub fn new(time_limit: Option<Duration>) -> Timeouts {
        let Some(min) = time_limit else { return Self::DEFAULT };
        let max = MAX_TIMEOUT_FACTOR * min;
        Timeouts {
            small: Self::DEFAULT.small.clamp(min, max),
            large: Self::DEFAULT.large.clamp(min, max),
        }
    }

    pub(crate) fn select(self, suite: &TestSuite, input: &Input) -> Duration {
        if suite.is_large(input) { self.large } else { self.small }
    }

    /// Short timeouts for shrinking, where hangs are likely and would delay the report. Each is a
    /// margin, which grows with `--time-limit`, plus four times the duration of a similar run.
    pub(crate) fn shorten(self, min_wall_time: Duration, max_wall_time: Duration) -> Timeouts {
        let margin = MIN_PROBE_TIMEOUT.max(self.small / 8);
        Timeouts {
            small: self.small.min(margin + 4 * min_wall_time),
            large: self.large.min(margin + 4 * max_wall_time),
        }
    }
}

//! Counts and times the runs of a program.

use std::time::Duration;

use crate::harness::runner::Execution;

/// The times exclude a killed run, and the slower of a run and its retry.
#[derive(Default)]
pub(crate) struct Statistics {
    pub(crate) run_count: usize,
    pub(crate) retry_count: usize,
    /// What a pass reports, beside the time limit.
    pub(crate) max_run_time: Duration,
    /// Whether `max_run_time` is CPU time, rather than wall-clock time.
    pub(crate) is_cpu_time: bool,
    /// What the shrinker's timeouts are based on.
    pub(crate) min_wall_time: Option<Duration>,
    pub(crate) max_wall_time: Duration,
}

impl Statistics {
    pub(crate) fn record_times(&mut self, execution: &Execution) {
        if execution.termination.is_timeout() {
            return;
        }
        let wall_time = execution.wall_time;
        let run_time = execution.run_time();
        if run_time >= self.max_run_time {
            self.max_run_time = run_time;
            self.is_cpu_time = execution.cpu_time == Some(run_time);
        }
        self.min_wall_time = Some(self.min_wall_time.unwrap_or(wall_time).min(wall_time));
        self.max_wall_time = self.max_wall_time.max(wall_time);
    }
}

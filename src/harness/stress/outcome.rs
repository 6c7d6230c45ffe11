//! What `--stress` has found.

use std::time::Duration;

use super::{judge_tracker::Exclusion, statistics::Statistics, verdict::TestResult};
use crate::harness::problem::Judge;

pub(crate) enum Outcome {
    Passed(Pass),
    FailedSample(TestResult),
    Counterexample(TestResult),
    /// It failed, and then passed the same input.
    Flaky(TestResult),
    /// It missed a time limit, and had no other failure.
    TooSlow {
        exclusion: Exclusion,
        skipped_count: usize,
    },
}

pub(crate) struct Pass {
    pub(crate) input_count: usize,
    pub(crate) case_count: usize,
    /// Those whose limits were met.
    pub(crate) judges: Vec<&'static Judge>,
    pub(crate) exclusions: Vec<Exclusion>,
    /// From `--time-limit`.
    pub(crate) user_limit: Option<Duration>,
    pub(crate) statistics: Statistics,
}

impl Outcome {
    /// The run that the report shows, if one has failed.
    pub(crate) fn failure(&self) -> Option<&TestResult> {
        match self {
            Outcome::FailedSample(failure)
            | Outcome::Counterexample(failure)
            | Outcome::Flaky(failure) => Some(failure),
            Outcome::Passed(_) | Outcome::TooSlow { .. } => None,
        }
    }
}

//! What `--stress` has found.

use super::{judge_tracker::Exclusion, verdict::TestResult};

pub(crate) enum Outcome {
    Passed {
        input_count: usize,
        case_count: usize,
    },
    FailedSample(TestResult),
    Counterexample(TestResult),
    /// It failed, and then passed the same input.
    Flaky(TestResult),
    /// It missed the time limit of every tested judge, and had no other failure.
    TooSlow {
        exclusion: Exclusion,
        skipped_count: usize,
    },
}

impl Outcome {
    /// The run that the report shows, if one has failed.
    pub(crate) fn failure(&self) -> Option<&TestResult> {
        match self {
            Outcome::FailedSample(failure)
            | Outcome::Counterexample(failure)
            | Outcome::Flaky(failure) => Some(failure),
            Outcome::Passed { .. } | Outcome::TooSlow { .. } => None,
        }
    }
}

//! What comes of testing a program for one judge.

use std::time::Duration;

use super::failure::Failure;

pub(crate) enum Finding {
    Passes(Pass),
    FailsSample(Failure),
    Fails(Failure),
    /// It failed, and then passed the same input.
    Unsteady(Failure),
    /// It ran out of time on large inputs, and had no other failure.
    TooSlow {
        first: Failure,
        time_outs: usize,
        tried: usize,
        skipped: usize,
    },
}

pub(crate) struct Pass {
    pub(crate) inputs: usize,
    pub(crate) cases: usize,
    pub(crate) slowest: Duration,
    pub(crate) had_a_slow_start: bool,
    /// Whether every output was our own, to the last blank.
    pub(crate) is_exact: bool,
}

//! Exit statuses. Those of `--check` are a testlib checker's.

use crate::harness::checker::Verdict;

pub(super) const SUCCESS: u8 = 0;
pub(super) const FAILURE: u8 = 1;
/// `--check` never uses this, as a grader would read it as a presentation error.
pub(super) const USAGE_ERROR: u8 = 2;
const PRESENTATION_ERROR: u8 = 2;
pub(super) const JUDGE_ERROR: u8 = 3;

pub(super) fn from_verdict(verdict: Verdict) -> u8 {
    match verdict {
        Verdict::Accepted => SUCCESS,
        Verdict::PresentationError => PRESENTATION_ERROR,
        Verdict::JudgeError => JUDGE_ERROR,
        _ => FAILURE,
    }
}

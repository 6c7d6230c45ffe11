//! The whitespace that a judge rejects, beyond what every checker does.

use super::{CheckResult, Rejection, Verdict};

#[derive(Clone, Copy)]
pub enum WhitespaceRule {
    Lenient,
    NoTrailingTab,
    /// Only for a problem whose correct output is unique.
    Exact,
}

impl WhitespaceRule {
    /// `actual` must have passed the problem's checker, which rejects any tab before an answer.
    pub(crate) fn check(self, actual: &[u8], expected: &[u8], judge_name: &str) -> CheckResult {
        let mut actual = String::from_utf8_lossy(actual).into_owned();
        // Windows text mode adds the CRs, which the judge's system would not.
        if cfg!(windows) {
            actual = actual.replace("\r\n", "\n");
        }
        let is_incomplete = expected.starts_with(actual.as_bytes());
        let error = match self {
            Self::NoTrailingTab if actual.contains('\t') => "a tab follows the answer",
            Self::Lenient | Self::NoTrailingTab => return Ok(()),
            Self::Exact if actual.as_bytes() == expected => return Ok(()),
            Self::Exact if is_incomplete => "the last line has no line break",
            Self::Exact if actual.contains('\r') => "a line ends with a CR",
            Self::Exact => "extra whitespace follows an answer",
        };
        let message = format!("{error}, which {judge_name} rejects");
        Err(Rejection { verdict: Verdict::PresentationError, message, is_incomplete })
    }
}

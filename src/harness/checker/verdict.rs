//! The result of one test.

use std::fmt;

use crate::harness::io::Error;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    PresentationError,
    RuntimeError,
    TimeLimitExceeded,
    OutputLimitExceeded,
    JudgeError,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Verdict::Accepted => "ok",
            Verdict::WrongAnswer => "wrong answer",
            Verdict::PresentationError => "presentation error",
            Verdict::RuntimeError => "runtime error",
            Verdict::TimeLimitExceeded => "time limit exceeded",
            Verdict::OutputLimitExceeded => "output limit exceeded",
            Verdict::JudgeError => "judge error",
        })
    }
}

pub type CheckResult<T = ()> = Result<T, Rejection>;

/// A verdict other than `Accepted`, with its reason.
#[derive(Debug)]
pub struct Rejection {
    pub verdict: Verdict,
    pub message: String,
    /// Whether the output is only a prefix of a correct one, as it may be after a timeout.
    pub is_incomplete: bool,
}

impl Rejection {
    pub fn new(verdict: Verdict, message: String) -> Rejection {
        Rejection { verdict, message, is_incomplete: false }
    }

    pub fn new_incomplete(message: String) -> Rejection {
        Rejection { verdict: Verdict::WrongAnswer, message, is_incomplete: true }
    }
}

/// The input is invalid, or too large for the available memory.
impl From<Error> for Rejection {
    fn from(error: Error) -> Rejection {
        Rejection::new(Verdict::JudgeError, format!("INPUT: {error}"))
    }
}

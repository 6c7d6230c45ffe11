//! How a program ended, on any operating system.

use std::{fmt, ops::Range, process::ExitStatus, time::Duration};

use super::MAX_OUTPUT_BYTES;

/// Windows has no signals: an unhandled exception gives one of these exit codes. Those above them
/// are small negative numbers, as from `return -1`.
const WINDOWS_EXCEPTIONS: Range<u32> = 0xC000_0000..0xF000_0000;
const ACCESS_VIOLATION: u32 = 0xC000_0005;
const ILLEGAL_INSTRUCTION: u32 = 0xC000_001D;
const DIVISION_BY_ZERO: u32 = 0xC000_0094;
pub(crate) const STACK_OVERFLOW: u32 = 0xC000_00FD;
pub(crate) const MISSING_DLL: u32 = 0xC000_0135;
/// Windows calls this a stack buffer overrun, but the `abort` of its newer C library gives it too.
const FAST_FAIL: u32 = 0xC000_0409;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Termination {
    Exited(i32),
    Signaled(ExitStatus),
    WindowsException(u32),
    /// It was killed after this timeout.
    TimedOut(Duration),
    OutputLimitExceeded,
}

impl Termination {
    pub(crate) fn from_status(status: ExitStatus) -> Termination {
        status.code().map_or(Termination::Signaled(status), Termination::from_exit_code)
    }

    /// Outside Windows `code` is at most 255, so this need not check the operating system.
    pub fn from_exit_code(code: i32) -> Termination {
        if WINDOWS_EXCEPTIONS.contains(&code.cast_unsigned()) {
            Termination::WindowsException(code.cast_unsigned())
        } else {
            Termination::Exited(code)
        }
    }

    pub(crate) fn is_timeout(self) -> bool {
        matches!(self, Termination::TimedOut(_))
    }
}

impl fmt::Display for Termination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Exited(code) => write!(f, "exit status: {code}"),
            Self::Signaled(status) => write!(f, "{status}"),
            Self::WindowsException(code) => {
                write!(f, "{} ({code:#010X})", describe_exception(code))
            }
            Self::TimedOut(timeout) => {
                write!(f, "still running after {} s", timeout.as_secs_f64())
            }
            Self::OutputLimitExceeded => write!(f, "it printed over {} KB", MAX_OUTPUT_BYTES >> 10),
        }
    }
}

fn describe_exception(code: u32) -> &'static str {
    match code {
        ACCESS_VIOLATION => "an access violation, as from an index out of bounds",
        // The flags that the hints recommend for MinGW stop a program in this way.
        ILLEGAL_INSTRUCTION => "an illegal instruction, as from a failed check",
        DIVISION_BY_ZERO => "a division by zero",
        STACK_OVERFLOW => "a stack overflow",
        MISSING_DLL => "a missing DLL",
        FAST_FAIL => "an abort, as from a failed check or an uncaught exception",
        _ => "a Windows exception",
    }
}

//! The errors that end solving early.

use std::{fmt, io};

pub type Result<T = ()> = std::result::Result<T, Error>;

#[derive(Debug)]
pub enum Error {
    Unexpected {
        line: u64,
        expected: String,
        found: String,
    },
    /// The last of a case's `length` values seems to be the terminator.
    TerminatorAsValue {
        line: u64,
        name: &'static str,
        length: usize,
    },
    Read(String),
    Write(io::Error),
    OutOfMemory {
        byte_count: usize,
        n: usize,
    },
}

/// Read errors are wrapped explicitly, so `?` on an `io::Error` means a failed write.
impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Error::Write(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Unexpected { line, expected, found } => {
                write!(f, "line {line}: expected {expected}, found {found}")
            }
            Error::TerminatorAsValue { line, name, length } => write!(
                f,
                "line {line}: expected {name} {length} of {length}, found what looks like the \
                terminating 0 (is a {name} missing? If not, add a terminating 0 after it)"
            ),
            Error::Read(error) => write!(f, "cannot read: {error}"),
            Error::Write(error) => write!(f, "cannot write: {error}"),
            Error::OutOfMemory { byte_count, n } => write!(
                f,
                "out of memory: cannot allocate {byte_count} bytes for a case with n = {n}"
            ),
        }
    }
}

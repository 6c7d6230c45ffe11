//! Judges one output against its input, for `--check` and `--stress`.

pub mod output_reader;
mod verdict;
mod whitespace;

use std::io::{self, Cursor};

use super::io::{Source, stream::stream_cases};
use crate::input_format::{Framing, InputFormat};
use output_reader::{BOM, OutputReader};
pub use verdict::{CheckResult, Rejection, Verdict};
pub use whitespace::WhitespaceRule;

/// One problem's rules for an output.
pub struct Checker {
    /// Whether the judge compares lines rather than tokens.
    pub is_line_based: bool,
    /// Reads the answer to one case, and judges it.
    pub check_case: fn(&mut [i32], &mut OutputReader) -> CheckResult,
    /// Whether some correct output contains a token of this type.
    pub is_answer_token: fn(&str) -> bool,
}

impl Checker {
    pub fn check(
        &self,
        format: &'static InputFormat,
        input: Source,
        output: Source,
    ) -> CheckResult {
        let mut output = OutputReader::new(output, self.is_line_based)?;
        let mut result = Ok(());
        let mut case_number: u64 = 0;
        // Continue after a wrong answer, as an invalid input takes precedence.
        let check_next_case = |case: &mut [i32], _: &mut io::Sink| {
            if result.is_ok() {
                case_number += 1;
                result = (self.check_case)(case, &mut output);
            }
            Ok(())
        };
        stream_cases(input, format, check_next_case, &mut io::sink())?;
        if let Err(mut rejection) = result {
            if format.framing != Framing::SingleCase {
                rejection.message = format!("case {case_number}: {}", rejection.message);
            }
            return Err(rejection);
        }
        output.expect_eof(self.is_answer_token)
    }

    /// Like `check`, for bytes that a program wrote and no editor has saved.
    pub(crate) fn check_program_output(
        &self,
        format: &'static InputFormat,
        input: &str,
        output: &[u8],
    ) -> CheckResult {
        // `check` skips a BOM, which an editor may have added.
        if output.starts_with(BOM) {
            let message = "the output starts with a byte order mark (BOM)";
            return Err(Rejection::new(Verdict::PresentationError, message.to_string()));
        }
        // For invalid bytes, `check` would advise saving the file as UTF-8.
        let output = String::from_utf8_lossy(output).replace('\0', "\u{fffd}");
        self.check(format, Box::new(Cursor::new(input.to_string())), Box::new(Cursor::new(output)))
    }
}

/// A program may be killed in the middle of a correct token, which must not count as a wrong one.
pub(crate) fn trim_partial_token<'a>(output: &'a [u8], expected: &[u8]) -> &'a [u8] {
    let last_token = output.rsplit(u8::is_ascii_whitespace).next().unwrap_or_default();
    let prefix = last_token.to_ascii_lowercase();
    for expected_token in expected.split(u8::is_ascii_whitespace) {
        if expected_token.starts_with(&prefix) {
            return &output[..output.len() - last_token.len()];
        }
    }
    output
}

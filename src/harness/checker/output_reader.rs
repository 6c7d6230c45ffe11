//! Reads the output that is judged, as strictly as a judge does.

use std::fmt::Display;
use std::io::{self, BufReader, Bytes, Cursor, Read};

use super::Verdict::{JudgeError, PresentationError, WrongAnswer};
use super::{CheckResult, Rejection};
use crate::harness::io::{Error, quote::quote_token};
use crate::harness::io::{Source, tokenizer::MAX_TOKEN_BYTES};

pub(crate) const BOM: &[u8] = "\u{feff}".as_bytes();

/// Bounds the tokens read after an error, so that infinite output cannot cause a hang.
pub const MAX_EXTRA_TOKENS: usize = 1_000_000;

pub struct TokenType<T> {
    name: &'static str,
    parse: fn(&str) -> Option<T>,
}

impl<T> TokenType<T> {
    pub fn matches(&self, token: &str) -> bool {
        (self.parse)(token).is_some()
    }
}

pub const INTEGER: TokenType<i64> = TokenType { name: "an integer", parse: parse_integer };
/// For a judge to which `YES` is a wrong answer.
pub const YES_OR_NO: TokenType<String> = TokenType { name: "yes or no", parse: parse_yes_or_no };
/// For a judge to which `YES` is `yes`.
pub const YES_OR_NO_IGNORING_CASE: TokenType<String> =
    TokenType { name: "yes or no", parse: |token| parse_yes_or_no(&token.to_ascii_lowercase()) };

/// As in testlib, `+5`, `05` and `-0` are rejected, as a judge that compares text would.
fn parse_integer(token: &str) -> Option<i64> {
    let is_canonical = token == "0" || !token.trim_start_matches('-').starts_with(['0', '+']);
    if !is_canonical {
        return None;
    }
    token.parse().ok()
}

fn parse_yes_or_no(token: &str) -> Option<String> {
    if token.eq_ignore_ascii_case("yes") || token.eq_ignore_ascii_case("no") {
        return Some(token.to_string());
    }
    None
}

#[derive(Clone, Copy)]
struct Position {
    /// From 1.
    line: u64,
    is_line_start: bool,
}

pub struct OutputReader {
    bytes: Bytes<BufReader<Source>>,
    is_line_based: bool,
    /// The most recently read token.
    token: Vec<u8>,
    token_start: Position,
    token_count: u64,
    next_byte: Position,
}

impl OutputReader {
    /// As in testlib, one BOM at the start is skipped.
    pub(crate) fn new(mut source: Source, is_line_based: bool) -> CheckResult<OutputReader> {
        let mut prefix = Vec::new();
        source.by_ref().take(BOM.len() as u64).read_to_end(&mut prefix).map_err(to_judge_error)?;
        if prefix == BOM {
            prefix.clear();
        }
        let source: Source = Box::new(Cursor::new(prefix).chain(source));
        let start = Position { line: 1, is_line_start: true };
        Ok(OutputReader {
            bytes: BufReader::new(source).bytes(),
            is_line_based,
            token: Vec::new(),
            token_start: start,
            token_count: 0,
            next_byte: start,
        })
    }

    /// Returns `None` at the end. A token of another type or on a wrong line is a presentation
    /// error.
    pub fn read_answer<T>(&mut self, token_type: TokenType<T>) -> CheckResult<Option<T>> {
        if !self.read_token()? {
            return Ok(None);
        }
        let text = std::str::from_utf8(&self.token).ok();
        let Some(answer) = text.and_then(token_type.parse) else {
            return Err(Rejection::new(PresentationError, self.describe_mismatch(token_type.name)));
        };
        if self.is_line_based
            && let Some(message) = self.find_line_error()
        {
            return Err(Rejection::new(PresentationError, message));
        }
        Ok(Some(answer))
    }

    /// The line of the most recently read token, from 1.
    pub fn get_line_number(&self) -> u64 {
        self.token_start.line
    }

    /// Reads the next answer, and compares it. If it is wrong, `get_reason` may explain why.
    pub fn expect_answer<T: PartialEq + Display>(
        &mut self,
        token_type: TokenType<T>,
        expected: T,
        get_reason: impl FnOnce() -> Option<String>,
    ) -> CheckResult {
        let Some(answer) = self.read_answer(token_type)? else {
            let message =
                format!("too few answers: expected {expected}, found the end of the file");
            return Err(Rejection::new_incomplete(message));
        };
        if answer == expected {
            return Ok(());
        }
        let mut message = format!("expected {expected}, found {answer}");
        if let Some(reason) = get_reason() {
            message += &format!(" ({reason})");
        }
        Err(Rejection::new(WrongAnswer, message))
    }

    pub(crate) fn expect_eof(&mut self, is_answer_token: fn(&str) -> bool) -> CheckResult {
        if !self.read_token()? {
            return Ok(());
        }
        self.reject_extra_tokens(is_answer_token)
    }

    /// Rejects the most recently read token and those after it. As in testlib, extra answers are a
    /// wrong answer, and any other token is a presentation error.
    pub fn reject_extra_tokens(&mut self, is_answer_token: fn(&str) -> bool) -> CheckResult {
        let first_extra_message = self.describe_extra_output();
        for _ in 0..MAX_EXTRA_TOKENS {
            if !is_answer_token(&String::from_utf8_lossy(&self.token)) {
                return Err(Rejection::new(PresentationError, self.describe_extra_output()));
            }
            if !self.read_token()? {
                break;
            }
        }
        Err(Rejection::new(WrongAnswer, first_extra_message))
    }

    fn describe_extra_output(&self) -> String {
        format!("too much output: {}", self.describe_mismatch("the end of the file"))
    }

    /// Returns false at the end. As in testlib, only space, tab, CR and LF are whitespace.
    pub fn read_token(&mut self) -> CheckResult<bool> {
        self.token.clear();
        self.token_count += 1;
        for byte in &mut self.bytes {
            let byte = match byte {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                result => result.map_err(to_judge_error)?,
            };
            if self.token.is_empty() {
                self.token_start = self.next_byte;
            }
            self.next_byte.is_line_start = byte == b'\n';
            if byte == b'\n' {
                self.next_byte.line += 1;
            }
            let is_whitespace = matches!(byte, b' ' | b'\t' | b'\r' | b'\n');
            if !is_whitespace {
                self.token.push(byte);
            }
            let is_complete = is_whitespace && !self.token.is_empty();
            if is_complete || self.token.len() > MAX_TOKEN_BYTES {
                break;
            }
        }
        Ok(!self.token.is_empty())
    }

    /// The nth token must start the nth line.
    fn find_line_error(&self) -> Option<String> {
        let (expected, detail) = if self.token_start.line < self.token_count {
            ("one answer per line", "after another answer")
        } else if self.token_start.line > self.token_count {
            ("one answer per line", "after an empty line")
        } else if !self.token_start.is_line_start {
            ("the answer at the start of the line", "after leading whitespace")
        } else {
            return None;
        };
        Some(format!("{} {detail}", self.describe_mismatch(expected)))
    }

    fn describe_mismatch(&self, expected: &str) -> String {
        let token = String::from_utf8_lossy(&self.token);
        let found = quote_token(&token, &self.token);
        let line = self.token_start.line;
        Error::Unexpected { line, expected: expected.to_string(), found }.to_string()
    }
}

fn to_judge_error(error: io::Error) -> Rejection {
    Rejection::new(JudgeError, format!("OUTPUT: {}", Error::Read(error.to_string())))
}

//! Groups the numbers of successive blocks into cases, and reports the first error with its line.

use super::block::{Block, InputEnd, count_line_breaks};
use super::{Error, Result, Visit, memory::reserve, tokenizer::quote_token_at};
use crate::input_format::{CASE_COUNT, Field, Framing, InputFormat};

/// A case of this many values is solved in place, so several such cases need the memory of one.
const MIN_HUGE_LENGTH: usize = 1 << 15;

pub(super) struct Splitter {
    format: &'static InputFormat,
    block_count: u64,
    /// The index of the next number in the current block.
    index: usize,
    /// How many more cases may start. It is `None` until the case count has been read.
    remaining_cases: Option<usize>,
    /// The length of a case that spans blocks, while its values are collected in `case_buffer`.
    spanning_length: Option<usize>,
    case_buffer: Vec<i32>,
    lines: LineTracker,
}

impl Splitter {
    pub(super) fn new(format: &'static InputFormat) -> Splitter {
        Splitter {
            format,
            block_count: 0,
            index: 0,
            remaining_cases: format.framing.get_max_case_count(),
            spanning_length: None,
            case_buffer: Vec::new(),
            lines: LineTracker::default(),
        }
    }

    pub(super) fn is_next(&self, block: &Block) -> bool {
        block.sequence_number == self.block_count
    }

    pub(super) fn completes_huge_case(&self, block: &Block) -> bool {
        let available = self.case_buffer.len() + block.numbers.len();
        self.spanning_length.is_some_and(|length| (MIN_HUGE_LENGTH..=available).contains(&length))
    }

    /// Stores in `block` the cases that it completes, up to any error. A huge one is passed to
    /// `visit_huge` instead. Returns whether the input is finished.
    pub(super) fn split(&mut self, block: &mut Block, mut visit_huge: impl Visit) -> Result<bool> {
        let format = self.format;
        self.index = 0;
        self.lines.add_block(block);
        if let Some(length) = self.spanning_length
            && self.buffer_values(block, length)?
        {
            if length >= MIN_HUGE_LENGTH {
                visit_huge(&mut self.case_buffer)?;
            } else {
                block.spanning_case.clone_from(&self.case_buffer);
            }
        }
        while self.index < block.numbers.len() {
            let Some(remaining_cases) = self.remaining_cases else {
                self.remaining_cases = Some(self.read_count(block, &CASE_COUNT)?);
                continue;
            };
            let length = format.row_count * self.read_count(block, &format.size)?;
            let end = self.index + length;
            self.remaining_cases = Some(remaining_cases - 1);
            if length == 0 && format.framing == Framing::Terminator {
                self.remaining_cases = Some(0);
            } else if let Some(values) = block.numbers.get(self.index..end)
                && format.value.count_valid_prefix(values) == length
                && (end < block.numbers.len() || !self.may_end_with_terminator(values))
            {
                block.cases.push(self.index as u16..end as u16);
                self.index = end;
            } else {
                self.spanning_length = Some(length);
                self.case_buffer.clear();
                self.buffer_values(block, length)?;
            }
        }
        self.end_block(block)
    }

    fn end_block(&mut self, block: &Block) -> Result<bool> {
        // The terminator is optional, except in an empty input.
        let is_optional = self.format.framing == Framing::Terminator && self.lines.last_line > 0;
        let may_end = self.remaining_cases == Some(0) || is_optional;
        match &block.end {
            None => self.block_count += 1,
            Some(InputEnd::Eof) if may_end && self.spanning_length.is_none() => return Ok(true),
            Some(InputEnd::ReadError(message)) => return Err(Error::Read(message.clone())),
            Some(_) => return Err(self.describe_error(block)),
        }
        Ok(false)
    }

    #[inline(always)]
    fn read_count(&mut self, block: &Block, field: &Field) -> Result<usize> {
        let number = block.numbers[self.index];
        if self.remaining_cases == Some(0) || !field.range.contains(&number) {
            return Err(self.describe_error(block));
        }
        self.index += 1;
        Ok(number as usize)
    }

    /// Appends to `case_buffer`, which grows only as values arrive. Returns whether it is complete.
    fn buffer_values(&mut self, block: &Block, length: usize) -> Result<bool> {
        let available = &block.numbers[self.index..];
        let values = &available[..available.len().min(length - self.case_buffer.len())];
        let valid_count = self.format.value.count_valid_prefix(values);
        reserve(&mut self.case_buffer, valid_count, length, length / self.format.row_count)?;
        self.case_buffer.extend_from_slice(&values[..valid_count]);
        self.index += valid_count;
        if valid_count < values.len() {
            return Err(self.describe_error(block));
        }
        let is_followed = self.index < block.numbers.len();
        let is_unambiguous = is_followed || !self.may_end_with_terminator(&self.case_buffer);
        if self.case_buffer.len() == length && is_unambiguous {
            self.spanning_length = None;
        }
        Ok(self.spanning_length.is_none())
    }

    /// If a value is missing, the terminator would be read as one. So a 0 that is alone on its
    /// line, in a file where other numbers share one, is a value only once another number follows
    /// it.
    fn may_end_with_terminator(&self, values: &[i32]) -> bool {
        let is_alone = self.lines.is_last_alone && self.lines.has_shared_line;
        self.format.framing == Framing::Terminator && values.last() == Some(&0) && is_alone
    }

    /// The error for an unexpected token at `index`, or an unexpected end of the file.
    #[cold]
    fn describe_error(&self, block: &Block) -> Error {
        let InputFormat { size, value, .. } = self.format;
        // Empty lines may follow, but the last number is where to look.
        let mut line = self.lines.last_line.max(1);
        let expected = match (self.spanning_length, self.remaining_cases) {
            (Some(length), _) if self.case_buffer.len() == length => {
                return Error::TerminatorAsValue { line, name: value.name, length };
            }
            (Some(length), _) => value.describe(self.case_buffer.len(), length),
            (None, None) => CASE_COUNT.describe(0, 1),
            (None, Some(1..)) => size.describe(0, 1),
            _ if self.index < block.numbers.len() => "no more input (is a count wrong?)".into(),
            _ => "no more input".into(),
        };
        let token = quote_token_at(block, self.index);
        if token.is_some() {
            line = self.lines.get_line(block, self.index);
        }
        Error::Unexpected { line, expected, found: token.unwrap_or("the end of the file".into()) }
    }
}

/// The text of earlier blocks is not kept, so this records what is needed of their lines.
#[derive(Default)]
struct LineTracker {
    /// Up to the end of the current block.
    line_break_count: u64,
    /// The line of the last number so far, or 0.
    last_line: u64,
    is_last_alone: bool,
    has_shared_line: bool,
}

impl LineTracker {
    fn add_block(&mut self, block: &Block) {
        let start_line = self.line_break_count + 1;
        self.line_break_count += block.line_break_count;
        let Some(last) = block.numbers.len().checked_sub(1) else { return };
        let prefix = &block.get_text()[..block.end_offsets[0].into()];
        let continues_line = self.last_line == start_line + count_line_breaks(prefix);
        self.has_shared_line |= continues_line || block.has_shared_line;
        self.is_last_alone = if last == 0 { !continues_line } else { block.starts_line(last) };
        self.last_line = self.get_line(block, last);
    }

    /// Returns the line, from 1, of the token at `index` in the current block.
    fn get_line(&self, block: &Block, index: usize) -> u64 {
        let suffix = &block.get_text()[block.end_offsets[index].into()..];
        self.line_break_count + 1 - count_line_breaks(suffix)
    }
}

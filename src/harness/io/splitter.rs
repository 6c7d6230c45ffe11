//! Groups the numbers of successive blocks into cases, and reports the first error with its line.

use super::block::{Block, InputEnd, count_line_breaks};
use super::{Error, Result, Visit, memory::reserve, tokenizer::quote_token_at};
use crate::input_format::{CASE_COUNT, Field, Framing, InputFormat};

/// A case of this many values is solved in place, so several such cases need the memory of one.
/// All other threads wait meanwhile. A smaller case is copied, and solved in parallel with others.
pub const MIN_HUGE_LENGTH: usize = 1 << 17;

/// The result of a block that has no error.
#[derive(PartialEq)]
pub(super) enum Progress {
    NeedsNextBlock,
    Finished,
}

/// What the splitter expects next. `length` is the number of values in the current case.
#[derive(Clone, Copy, PartialEq)]
enum State {
    CaseCount,
    /// The n of a case.
    Size,
    /// More values for `case_buffer`.
    Values {
        length: usize,
    },
    /// Any number. `case_buffer` is full, but its last value may be the terminator.
    NumberAfterZero {
        length: usize,
    },
    /// No more tokens.
    End,
}

pub(super) struct Splitter {
    format: &'static InputFormat,
    /// It does not advance past the last block or an error, so no later block is ever split.
    next_sequence_number: u64,
    /// The index of the next number in the current block.
    index: usize,
    state: State,
    /// How many more cases may start.
    remaining_cases: usize,
    /// The values so far of a case that spans blocks.
    case_buffer: Vec<i32>,
    lines: LineTracker,
}

impl Splitter {
    pub(super) fn new(format: &'static InputFormat) -> Splitter {
        let (state, remaining_cases) = match format.framing {
            Framing::CaseCount => (State::CaseCount, 0),
            Framing::Terminator => (State::Size, usize::MAX),
            Framing::SingleCase => (State::Size, 1),
        };
        Splitter {
            format,
            next_sequence_number: 0,
            index: 0,
            state,
            remaining_cases,
            case_buffer: Vec::new(),
            lines: LineTracker::default(),
        }
    }

    pub(super) fn is_next(&self, block: &Block) -> bool {
        block.sequence_number == self.next_sequence_number
    }

    /// The number of values in the case that continues in the next block, or 0 if none does.
    pub(super) fn spanning_length(&self) -> usize {
        match self.state {
            State::Values { length } | State::NumberAfterZero { length } => length,
            State::CaseCount | State::Size | State::End => 0,
        }
    }

    pub(super) fn completes_huge_case(&self, block: &Block) -> bool {
        let available_count = self.case_buffer.len() + block.numbers.len();
        let length = self.spanning_length();
        length >= MIN_HUGE_LENGTH && available_count >= length
    }

    /// Stores in `block` the cases that it completes, up to any error. A huge one is passed to
    /// `visit_huge` instead. It began in an earlier block, so it precedes the stored ones.
    pub(super) fn split(
        &mut self,
        block: &mut Block,
        mut visit_huge: impl Visit,
    ) -> Result<Progress> {
        self.index = 0;
        self.lines.add_block(block);
        while self.index < block.numbers.len() {
            match self.state {
                State::CaseCount => {
                    self.remaining_cases = self.read_count(block, &CASE_COUNT)?;
                    self.expect_next_case();
                }
                State::Size => self.start_cases(block)?,
                State::Values { length } => self.continue_case(block, length, &mut visit_huge)?,
                State::NumberAfterZero { .. } => self.finish_case(block, &mut visit_huge)?,
                State::End => return Err(self.describe_error(block)),
            }
        }
        self.end_block(block)
    }

    fn expect_next_case(&mut self) {
        self.state = if self.remaining_cases > 0 { State::Size } else { State::End };
    }

    #[inline(always)]
    fn read_count(&mut self, block: &Block, field: &Field) -> Result<usize> {
        let number = block.numbers[self.index];
        if !field.range.contains(&number) {
            return Err(self.describe_error(block));
        }
        self.index += 1;
        Ok(number as usize)
    }

    /// On tiny cases, this loop measured faster than returning to the `match` for each.
    fn start_cases(&mut self, block: &mut Block) -> Result {
        while self.state == State::Size && self.index < block.numbers.len() {
            self.start_case(block)?;
        }
        Ok(())
    }

    /// Reads n. If all the values are in `block` and valid, it stores only their range, as copying
    /// would be much of the work on a tiny case.
    #[inline(always)]
    fn start_case(&mut self, block: &mut Block) -> Result {
        let format = self.format;
        let length = format.row_count * self.read_count(block, &format.size)?;
        let end = self.index + length;
        self.remaining_cases -= 1;
        if length == 0 && format.framing == Framing::Terminator {
            self.state = State::End;
        } else if let Some(values) = block.numbers.get(self.index..end)
            && format.value.count_valid_prefix(values) == length
            && (end < block.numbers.len() || !self.may_end_with_terminator(values))
        {
            block.cases.push(self.index as u16..end as u16);
            self.index = end;
            self.expect_next_case();
        } else {
            self.case_buffer.clear();
            self.state = State::Values { length };
        }
        Ok(())
    }

    /// Appends to `case_buffer`, which grows only as values arrive.
    fn continue_case(
        &mut self,
        block: &mut Block,
        length: usize,
        visit_huge: impl Visit,
    ) -> Result {
        let available = &block.numbers[self.index..];
        let missing_count = length - self.case_buffer.len();
        let values = &available[..available.len().min(missing_count)];
        let valid_count = self.format.value.count_valid_prefix(values);
        reserve(&mut self.case_buffer, valid_count, length, length / self.format.row_count)?;
        self.case_buffer.extend_from_slice(&values[..valid_count]);
        self.index += valid_count;
        if valid_count < values.len() {
            return Err(self.describe_error(block));
        }
        if valid_count < missing_count {
            return Ok(());
        }
        if self.index == block.numbers.len() && self.may_end_with_terminator(&self.case_buffer) {
            self.state = State::NumberAfterZero { length };
            return Ok(());
        }
        self.finish_case(block, visit_huge)
    }

    /// Passes on the complete case in `case_buffer`.
    fn finish_case(&mut self, block: &mut Block, mut visit_huge: impl Visit) -> Result {
        if self.case_buffer.len() >= MIN_HUGE_LENGTH {
            visit_huge(&mut self.case_buffer)?;
        } else {
            block.spanning_case.clone_from(&self.case_buffer);
        }
        self.expect_next_case();
        Ok(())
    }

    fn end_block(&mut self, block: &Block) -> Result<Progress> {
        match &block.end {
            None => {
                self.next_sequence_number += 1;
                Ok(Progress::NeedsNextBlock)
            }
            Some(InputEnd::Eof) if self.accepts_eof() => Ok(Progress::Finished),
            Some(InputEnd::Eof | InputEnd::InvalidToken) => Err(self.describe_error(block)),
            Some(InputEnd::ReadError(message)) => Err(Error::Read(message.clone())),
        }
    }

    fn accepts_eof(&self) -> bool {
        // The terminator is optional, as Luogu sends none. But an empty input is an error.
        let has_number = self.lines.last_line > 0;
        let may_omit_terminator = self.format.framing == Framing::Terminator && has_number;
        self.state == State::End || (self.state == State::Size && may_omit_terminator)
    }

    /// If a value is missing, the terminator would be read as one. So a 0 that is alone on its
    /// line, in a file where other numbers share one, is a value only once another number follows
    /// it. `values` must end with the last number so far.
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
        let is_number = self.index < block.numbers.len();
        let expected = match self.state {
            State::CaseCount => CASE_COUNT.describe(0, 1),
            State::Size => size.describe(0, 1),
            State::Values { length } => value.describe(self.case_buffer.len(), length),
            State::NumberAfterZero { length } => {
                return Error::TerminatorAsValue { line, name: value.name, length };
            }
            State::End if is_number => "no more input (is a count wrong?)".into(),
            State::End => "no more input".into(),
        };
        let token = quote_token_at(block, self.index);
        if token.is_some() {
            line = self.lines.find_line(block, self.index);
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
        let prefix = &block.text()[..block.end_offsets[0].into()];
        let continues_line = self.last_line == start_line + count_line_breaks(prefix);
        self.has_shared_line |= continues_line || block.has_shared_line;
        self.is_last_alone = if last == 0 { !continues_line } else { block.starts_line(last) };
        self.last_line = self.find_line(block, last);
    }

    /// Returns the line, from 1, of the token at `index` in the current block.
    fn find_line(&self, block: &Block, index: usize) -> u64 {
        let suffix = &block.text()[block.end_offsets[index].into()..];
        self.line_break_count + 1 - count_line_breaks(suffix)
    }
}

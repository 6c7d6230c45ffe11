//! A part of the input that splits no token, and the numbers in it.

use std::ops::Range;

use super::{Result, Visit};

/// NUL bytes before the text, so that the parser can load a word that starts before a token. Like
/// whitespace, they end its backward search for the start of the token.
pub(super) const PADDING_BYTES: usize = 16;
/// Any `u16` offset is in bounds, so the compiler drops the bounds checks.
pub(super) const BUFFER_LENGTH: usize = (1 << 16) + PADDING_BYTES;

/// A block is reused, so the fields of a stage are stale until that stage has run again.
#[derive(Default)]
pub struct Block {
    // Stage 1: `BlockReader::read_block` sets these.
    /// The index of this block in the input.
    pub(super) sequence_number: u64,
    /// The padding, `text_length` bytes of text, and one parser chunk of spaces. The rest is stale.
    pub(super) buffer: Vec<u8>,
    pub(super) text_length: usize,
    /// What follows `numbers`, unless it is the next block. Stage 2 overwrites this if it finds an
    /// invalid token.
    pub(super) end: Option<InputEnd>,

    // Stage 2: `parse_block` sets these.
    /// The numbers before the first invalid token.
    pub numbers: Vec<i32>,
    /// The offset in the text just past each of `numbers`, and then the start of the invalid token,
    /// if there is one. Later entries are meaningless: the length is always `BUFFER_LENGTH`.
    pub(super) end_offsets: Vec<u16>,
    pub(super) line_break_count: u64,
    /// Whether two of `numbers` are on one line.
    pub(super) has_shared_line: bool,

    // Stage 3: `Splitter::split` fills these, and `visit_cases` empties them.
    /// A copy of the case that began in an earlier block and ends in this one. It is empty if there
    /// is none, or if that case is huge.
    pub(super) spanning_case: Vec<i32>,
    /// The cases that lie wholly in this block, as ranges of `numbers`.
    pub(super) cases: Vec<Range<u16>>,
}

pub(super) enum InputEnd {
    Eof,
    InvalidToken,
    ReadError(String),
}

impl Block {
    /// Allocates the two fixed-length buffers, unless an earlier use has.
    pub(super) fn allocate_buffers(&mut self) {
        if self.buffer.is_empty() {
            // Unlike `resize`, `vec!` touches no page before it is used.
            self.buffer = vec![0; BUFFER_LENGTH];
            self.end_offsets = vec![0; BUFFER_LENGTH];
        }
    }

    /// Visits the cases that end in this block, in input order.
    pub(super) fn visit_cases(&mut self, mut visit: impl Visit) -> Result {
        if !self.spanning_case.is_empty() {
            visit(&mut self.spanning_case)?;
            self.spanning_case.clear();
        }
        for case in self.cases.drain(..) {
            visit(&mut self.numbers[case.start.into()..case.end.into()])?;
        }
        Ok(())
    }

    pub(super) fn text(&self) -> &[u8] {
        &self.buffer[PADDING_BYTES..PADDING_BYTES + self.text_length]
    }

    /// Whether a line break is between the numbers at `index - 1` and `index`.
    pub(super) fn starts_line(&self, index: usize) -> bool {
        let mut offset = PADDING_BYTES + usize::from(self.end_offsets[index - 1]);
        let end = PADDING_BYTES + usize::from(self.end_offsets[index]);
        while offset < end && !matches!(self.buffer[offset], b'\n' | b'\r') {
            offset += 1;
        }
        offset < end
    }
}

/// A line ends in LF, CRLF or a lone CR. The subtotals are bytes, so that the loop vectorizes.
#[inline(always)]
pub fn count_line_breaks(text: &[u8]) -> u64 {
    let Some(&last) = text.last() else { return 0 };
    let mut total = u64::from(last == b'\n' || last == b'\r');
    // 128 is a multiple of the vector width, and cannot overflow a subtotal.
    for (bytes, next_bytes) in text.chunks(128).zip(text[1..].chunks(128)) {
        let mut subtotal = 0;
        for (&byte, &next_byte) in bytes.iter().zip(next_bytes) {
            let is_lone_cr = (byte == b'\r') & (next_byte != b'\n');
            subtotal += u8::from((byte == b'\n') | is_lone_cr);
        }
        total += u64::from(subtotal);
    }
    total
}

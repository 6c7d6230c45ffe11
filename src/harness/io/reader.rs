//! Reads the input in blocks.

use std::io::{ErrorKind, Read};

use super::block::{Block, InputEnd, PADDING_BYTES};
use super::{Source, parser::CHUNK_BYTES, tokenizer::MAX_TOKEN_BYTES};

/// With a partial token before it, the offsets in a block still fit a `u16`.
const MAX_READ_BYTES: usize = 60 << 10;

pub struct BlockReader {
    source: Source,
    /// What followed the last whitespace of the previous read.
    partial_token: Vec<u8>,
    next_sequence_number: u64,
}

impl BlockReader {
    pub fn new(source: Source) -> BlockReader {
        BlockReader { source, partial_token: Vec::new(), next_sequence_number: 0 }
    }

    /// Returns as soon as it has any whitespace, so that no complete token waits for more input.
    pub fn read_block(&mut self, block: &mut Block) {
        block.allocate_buffers();
        let text = &mut block.buffer[PADDING_BYTES..];
        let mut length = self.partial_token.len();
        text[..length].copy_from_slice(&self.partial_token);
        let mut boundary = None;
        block.end = None;
        // Twice the limit is certainly too long, even if the last bytes are part of a whitespace.
        while boundary.is_none() && block.end.is_none() && length <= 2 * MAX_TOKEN_BYTES {
            match self.source.read(&mut text[length..length + MAX_READ_BYTES]) {
                Ok(0) => block.end = Some(InputEnd::Eof),
                Ok(byte_count) => length += byte_count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => {
                    block.end = Some(InputEnd::ReadError(error.to_string()));
                    length = 0;
                }
            }
            boundary = find_last_boundary(&text[..length]);
        }
        block.sequence_number = self.next_sequence_number;
        self.next_sequence_number += 1;
        block.text_length = boundary.unwrap_or(length);
        self.partial_token = text[block.text_length..length].to_vec();
        text[block.text_length..][..CHUNK_BYTES].fill(b' ');
    }
}

/// Returns the offset just past the last whitespace. A final CR is excluded, as its LF may follow,
/// and the two must not count as two line breaks.
fn find_last_boundary(text: &[u8]) -> Option<usize> {
    if text.ends_with(b"\r") {
        return if text.len() > 1 { Some(text.len() - 1) } else { None };
    }
    for end in (1..=text.len()).rev() {
        // A whitespace character has at most three bytes.
        let suffix = String::from_utf8_lossy(&text[end.saturating_sub(3)..end]);
        if suffix.ends_with(char::is_whitespace) {
            return Some(end);
        }
    }
    None
}

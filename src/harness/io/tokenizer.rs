//! The plain tokenizer, for any block that the parser declines.

use super::block::{Block, InputEnd, PADDING_BYTES};
use super::quote::quote_token;

/// So that an infinite token cannot cause a hang.
pub(crate) const MAX_TOKEN_BYTES: usize = 1000;
/// A BOM, a zero-width space and a Ctrl-Z: editors and web pages leave these beside a token.
const IGNORED_CHARACTERS: [char; 3] = ['\u{feff}', '\u{200b}', '\x1a'];
/// Chinese and Japanese input methods type full-width digits and signs, at this offset from ASCII.
const FULL_WIDTH_OFFSET: u32 = '０' as u32 - '0' as u32;

pub(super) fn tokenize(block: &mut Block) {
    block.numbers.clear();
    // A byte that is not UTF-8 shifts the later offsets, but its invalid token ends the loop.
    let text = String::from_utf8_lossy(&block.buffer[PADDING_BYTES..][..block.text_length]);
    let mut offset = 0;
    for token_and_whitespace in text.split_inclusive(char::is_whitespace) {
        let raw_token = token_and_whitespace.trim_end();
        let token = trim_token(raw_token);
        block.end_offsets[block.numbers.len()] = offset as u16;
        if let Some(number) = parse_token(token) {
            block.end_offsets[block.numbers.len()] += raw_token.len() as u16;
            block.numbers.push(number);
        } else if !token.is_empty() {
            block.end = Some(InputEnd::InvalidToken);
            return;
        }
        offset += token_and_whitespace.len();
    }
}

/// Quotes the token at `index` as it was typed.
pub(super) fn quote_token_at(block: &Block, index: usize) -> Option<String> {
    let text = String::from_utf8_lossy(block.text());
    let mut tokens = text.split_whitespace().map(trim_token).filter(|token| !token.is_empty());
    Some(quote_token(tokens.nth(index)?, block.text()))
}

fn trim_token(token: &str) -> &str {
    if token.len() > MAX_TOKEN_BYTES { token } else { token.trim_matches(IGNORED_CHARACTERS) }
}

fn parse_token(token: &str) -> Option<i32> {
    if token.len() > MAX_TOKEN_BYTES {
        return None;
    }
    if token.is_ascii() {
        return token.parse().ok();
    }
    let half_width: String = token.chars().map(to_half_width).collect();
    half_width.parse().ok()
}

fn to_half_width(character: char) -> char {
    match character {
        '０'..='９' | '＋' | '－' => {
            char::from((u32::from(character) - FULL_WIDTH_OFFSET) as u8)
        }
        _ => character,
    }
}

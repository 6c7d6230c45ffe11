//! Escapes and truncates untrusted text for messages.

use std::{ffi::OsStr, ops::RangeInclusive};

const MAX_QUOTED_CHARS: usize = 120;
const MAX_QUOTED_TOKEN_CHARS: usize = 24;

/// Unicode's Default_Ignorable_Code_Point ranges, which include the bidirectional controls, plus
/// the annotation controls U+FFF9 to U+FFFB and the empty Braille pattern U+2800.
const INVISIBLE_RANGES: [RangeInclusive<char>; 18] = [
    '\u{ad}'..='\u{ad}',
    '\u{34f}'..='\u{34f}',
    '\u{61c}'..='\u{61c}',
    '\u{115f}'..='\u{1160}',
    '\u{17b4}'..='\u{17b5}',
    '\u{180b}'..='\u{180f}',
    '\u{200b}'..='\u{200f}',
    '\u{202a}'..='\u{202e}',
    '\u{2060}'..='\u{206f}',
    '\u{2800}'..='\u{2800}',
    '\u{3164}'..='\u{3164}',
    '\u{fe00}'..='\u{fe0f}',
    '\u{feff}'..='\u{feff}',
    '\u{ffa0}'..='\u{ffa0}',
    '\u{fff0}'..='\u{fffb}',
    '\u{1bca0}'..='\u{1bca3}',
    '\u{1d173}'..='\u{1d17a}',
    '\u{e0000}'..='\u{e0fff}',
];

/// Quotes the start of a path, an argument or a program's output.
pub(crate) fn quote(text: impl AsRef<OsStr>) -> String {
    quote_prefix(&text.as_ref().to_string_lossy(), MAX_QUOTED_CHARS)
}

/// Quotes the start of a token that was decoded from `bytes`, or reports its wrong encoding.
pub(crate) fn quote_token(token: &str, bytes: &[u8]) -> String {
    let has_invalid_bytes = std::str::from_utf8(bytes).is_err();
    for character in token.chars().take(MAX_QUOTED_TOKEN_CHARS) {
        let is_invalid_byte = has_invalid_bytes && character == char::REPLACEMENT_CHARACTER;
        // NUL is valid UTF-8, but only wider encodings put it in text.
        if is_invalid_byte || character == '\0' {
            return "text that is not UTF-8 (save the file as UTF-8)".to_string();
        }
    }
    quote_prefix(token, MAX_QUOTED_TOKEN_CHARS)
}

fn quote_prefix(text: &str, max_chars: usize) -> String {
    let prefix: String = text.chars().take(max_chars).collect();
    let ellipsis = if prefix.len() < text.len() { "..." } else { "" };
    format!("\"{}{ellipsis}\"", escape(&prefix))
}

/// Escapes each character that is invisible or could control the terminal.
pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if is_visible(character) {
            escaped.push(character);
        } else {
            escaped.extend(character.escape_default());
        }
    }
    escaped
}

/// `escape_debug` cannot decide this: its output is unspecified, and it escapes combining marks.
fn is_visible(character: char) -> bool {
    if character.is_control() || character.is_whitespace() {
        return character == ' ';
    }
    !INVISIBLE_RANGES.iter().any(|range| range.contains(&character))
}

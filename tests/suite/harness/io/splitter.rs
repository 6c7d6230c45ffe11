//! The reader, tokenizer and splitter against a plain reference, on seeded bytes in random reads.

use std::io::{self, Cursor, Read};

use greedy_trio::harness::io::stream::stream_cases;
use greedy_trio::horses::INPUT_FORMAT as HORSE_FORMAT;
use greedy_trio::input_format::{Framing, InputFormat, join_with_spaces};
use greedy_trio::random::Random;
use greedy_trio::{coins, degrees};

use crate::support::pipeline::{collect_in_parallel, echo_case};

const UNLIMITED: usize = 1 << 30;
const ONE_ROW_FORMAT: InputFormat =
    InputFormat { framing: Framing::SingleCase, ..degrees::INPUT_FORMAT };

/// Returns at max `max_read_bytes` per read, and is sometimes interrupted.
struct FragmentingReader {
    bytes: Cursor<Vec<u8>>,
    max_read_bytes: usize,
    random: Random,
}

impl FragmentingReader {
    fn new(bytes: &[u8], max_read_bytes: usize) -> FragmentingReader {
        let random = Random::new(bytes.len() as u64);
        FragmentingReader { bytes: Cursor::new(bytes.to_vec()), max_read_bytes, random }
    }
}

impl Read for FragmentingReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.random.is_one_in(10) {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let length = buffer.len().min(self.random.next_size(1..=self.max_read_bytes));
        self.bytes.read(&mut buffer[..length])
    }
}

#[derive(Clone, Copy)]
struct Token {
    /// `None` for an invalid token, which is the last one listed.
    value: Option<i32>,
    line: usize,
}

fn list_tokens(bytes: &[u8]) -> Vec<Token> {
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n");
    let mut tokens = Vec::new();
    for (line, line_text) in (1..).zip(text.lines()) {
        for raw_token in line_text.split_whitespace() {
            let mut token = raw_token.trim_matches(['\u{feff}', '\u{200b}', '\u{1a}']).to_string();
            if !token.is_ascii() {
                for (full_width, ascii) in
                    "０１２３４５６７８９＋－".chars().zip("0123456789+-".chars())
                {
                    token = token.replace(full_width, &ascii.to_string());
                }
            }
            if let (Ok(value), ..=1000) = (token.parse(), raw_token.len()) {
                tokens.push(Token { value: Some(value), line });
            } else if !token.is_empty() || raw_token.len() > 1000 {
                tokens.push(Token { value: None, line });
                return tokens;
            }
        }
    }
    tokens
}

/// Appends each valid case to `answers`. An error is the index of the offending token.
fn read_cases(tokens: &[Token], format: &InputFormat, answers: &mut String) -> Result<(), usize> {
    let get_value = |index: usize, min: i32, max: i32| {
        let value = tokens.get(index).and_then(|token| token.value);
        value.filter(|value| (min..=max).contains(value)).ok_or(index)
    };
    let number_count = tokens.iter().filter(|token| token.value.is_some()).count();
    let has_shared_line =
        tokens[..number_count].windows(2).any(|pair| pair[0].line == pair[1].line);
    let has_terminator = format.framing == Framing::Terminator;
    let (case_count, mut index) = match format.framing {
        Framing::CaseCount => (get_value(0, 0, i32::MAX)?, 1),
        Framing::Terminator => (i32::MAX, 0),
        Framing::SingleCase => (1, 0),
    };
    for _ in 0..case_count {
        let n = get_value(index, 0, 100_000_000)? as usize;
        index += 1;
        let mut case = Vec::new();
        for _ in 0..n * format.row_count {
            case.push(get_value(index, *format.value.range.start(), i32::MAX)?);
            index += 1;
        }
        if has_terminator && n == 0 {
            break;
        }
        let is_alone = n > 0 && tokens[index - 1].line != tokens[index - 2].line;
        if has_terminator
            && index == number_count
            && case.last() == Some(&0)
            && is_alone
            && has_shared_line
        {
            return Err(index - 1);
        }
        *answers += &format!("{}\n", join_with_spaces(&case));
        if has_terminator && index == tokens.len() {
            break;
        }
    }
    if index < tokens.len() { Err(index) } else { Ok(()) }
}

/// Returns the error's message, if there is one.
#[track_caller]
fn assert_matches_reference(
    bytes: &[u8],
    format: &'static InputFormat,
    max_read_bytes: usize,
    is_parallel: bool,
) -> Option<String> {
    let tokens = list_tokens(bytes);
    let mut expected = String::new();
    let error_index = read_cases(&tokens, format, &mut expected).err();
    let error_line =
        error_index.map(|index| tokens.get(index).or(tokens.last()).map_or(1, |token| token.line));

    let source = FragmentingReader::new(bytes, max_read_bytes);
    let (actual, message) = if is_parallel {
        collect_in_parallel(source, format, echo_case)
    } else {
        let mut output = Vec::new();
        let result = stream_cases(Box::new(source), format, echo_case, &mut output);
        (String::from_utf8(output).unwrap(), result.err().map(|error| error.to_string()))
    };
    let prefix = bytes[..bytes.len().min(2000)].escape_ascii();
    assert!(actual == expected, "reads of {max_read_bytes}: {prefix}");
    let location = message.as_ref().map(|message| message.split(':').next().unwrap().to_string());
    assert_eq!(location, error_line.map(|line| format!("line {line}")), "{message:?}: {prefix}");
    message
}

/// Reads all numbers of `text` as one case, and then once more as a case that lacks a value.
#[track_caller]
fn assert_reads_numbers(text: &[u8], max_read_bytes: usize, is_parallel: bool) {
    let count = list_tokens(text).iter().filter(|token| token.value.is_some()).count();
    for n in [count, count + 1] {
        let bytes = [format!("{n} ").as_bytes(), text].concat();
        assert_matches_reference(&bytes, &ONE_ROW_FORMAT, max_read_bytes, is_parallel);
    }
}

const UNUSUAL_TOKENS: &str = "+|-|--|+5|-0|007|x|1.5|1,2|3-4|5-|/|:|\0|\x0b|\x0c|\x10|\x1a|\u{a0}|\u{85}|\
    \u{3000}|\u{feff}|\u{200b}|\u{ff15}|－１２|１2|＋|2147483647|2147483648|-2147483648|-2147483649|4294967297|\
    9999999999|10000000001|1000000000001|10000000000000001|00000000000000000007";

/// Seeded numbers and separators, until there are `length` bytes.
fn generate_valid_text(random: &mut Random, length: usize) -> Vec<u8> {
    let max_digits = random.next_int(1..=10);
    let has_signs = random.is_one_in(3);
    let separator_sets: [&[&str]; 4] =
        [&[" "], &[" ", "\n"], &["\r\n", "\n  "], &[" ", "\t", "\r\n", "\r", "\n", "   "]];
    let separators = random.choose(&separator_sets);
    let mut bytes = Vec::new();
    while bytes.len() < length {
        let max = 10i32.saturating_pow(random.next_int(1..=max_digits) as u32) - 1;
        let min = if has_signs { -max } else { 0 };
        bytes.extend(random.next_int(min..=max).to_string().bytes());
        bytes.extend(random.choose(separators).bytes());
    }
    bytes
}

/// Valid segments, with an unusual token or a random byte after each.
fn generate_unusual_text(
    random: &mut Random,
    segment_count: usize,
    max_segment_bytes: usize,
) -> Vec<u8> {
    let unusual_tokens: Vec<&str> = UNUSUAL_TOKENS.split('|').collect();
    let mut bytes = Vec::new();
    for _ in 0..segment_count {
        let length = random.next_index(max_segment_bytes);
        bytes.extend(generate_valid_text(random, length));
        if random.is_one_in(4) {
            bytes.push(random.next_index(256) as u8);
        } else {
            bytes.extend(random.choose(&unusual_tokens).bytes());
            bytes.extend(random.choose(&["", " ", " "]).bytes());
        }
    }
    bytes.truncate(bytes.len().saturating_sub(random.next_index(3)));
    bytes
}

#[test]
fn reads_short_texts_in_fragments_of_any_size() {
    let mut random = Random::new(1);
    for _ in 0..1500 {
        let segment_count = random.next_index(5);
        let max_segment_bytes = random.choose(&[10, 150, 600]);
        let text = generate_unusual_text(&mut random, segment_count, max_segment_bytes);
        assert_reads_numbers(&text, random.choose(&[2, 7, 150, UNLIMITED]), false);
    }
}

#[test]
fn reads_long_texts_with_and_without_workers() {
    let mut random = Random::new(2);
    for index in 0..12 {
        let mut text = generate_valid_text(&mut random, 200_000);
        text.extend(generate_unusual_text(&mut random, index / 4, 100_000));
        assert_reads_numbers(&text, random.choose(&[5000, UNLIMITED]), index % 2 == 0);
    }
}

#[test]
fn reads_every_byte_and_unusual_token_at_every_offset() {
    let mut insertions: Vec<Vec<u8>> = UNUSUAL_TOKENS.split('|').map(Vec::from).collect();
    insertions.extend((0..=255).map(|byte| vec![byte]));
    // The first token counts the others, so that the expected error is at the insertion or after
    // it.
    let text = b"9 12 345\n1234567\n8 90\r\n123456789 1 23 4";
    for insertion in insertions {
        for offset in 0..=text.len() {
            let bytes = [&text[..offset], &insertion, &text[offset..]].concat();
            assert_matches_reference(&bytes, &ONE_ROW_FORMAT, UNLIMITED, false);
        }
    }
}

#[test]
fn token_length_limit_is_independent_of_reads() {
    for length in [999, 1000, 1001, 2500] {
        for filler in ["0", "\x1a"] {
            let text = format!("1\u{3000}{}7\u{3000}2", filler.repeat(length - 1));
            for max_read_bytes in [1, 300, UNLIMITED] {
                assert_reads_numbers(text.as_bytes(), max_read_bytes, max_read_bytes == 300);
            }
        }
    }
}

#[test]
fn long_whitespace_is_not_a_token() {
    for whitespace in [" ", "\r", "\r\n", "\u{a0}", "\u{3000}"] {
        let text = format!("1{}2{whitespace}x", whitespace.repeat(100_000));
        assert_reads_numbers(text.as_bytes(), UNLIMITED, true);
    }
}

#[test]
fn splits_every_format_and_detects_terminator_as_value() {
    let mut random = Random::new(6);
    // The number of inputs that ended in a terminator read as a value, without workers and with
    // them.
    let mut ambiguous_counts = [0, 0];
    for index in 0..12_000 {
        let mut text = random.choose(&["1", "2"]).to_string();
        for _ in 0..random.next_int(1..=7) {
            text += random.choose(&[" ", "\u{a0}", "\n", "\r", "\r\n", " \n\n \u{feff}"]);
            text += random.choose(&["0", "0", "0", "1", "2", "-12"]);
        }
        text += random.choose(&["", "\n", " \r\n\r\n", "\x1a", "\nx1 2\n3\n"]);
        let format = random.choose(&[
            &HORSE_FORMAT,
            &HORSE_FORMAT,
            &degrees::INPUT_FORMAT,
            &coins::INPUT_FORMAT,
        ]);
        // Workers end only with the process, so few inputs get them.
        let is_parallel = index % 80 == 0;
        let message = assert_matches_reference(
            text.as_bytes(),
            format,
            random.choose(&[1, 6, 99]),
            is_parallel,
        );
        if message.is_some_and(|message| message.contains("terminating 0")) {
            ambiguous_counts[usize::from(is_parallel)] += 1;
        }
    }
    assert!(ambiguous_counts[0] > 200 && ambiguous_counts[1] > 1, "{ambiguous_counts:?}");
}

//! Both builds of the parser against `str::parse`. Without AVX2, the two are the same.

use std::io::Cursor;

use greedy_trio::harness::io::block::{Block, count_line_breaks};
use greedy_trio::harness::io::{parser, reader::BlockReader};
use greedy_trio::harness::stress::generator::enumerate_lists;
use greedy_trio::random::Random;

const MAX_BLOCK_BYTES: usize = 60 << 10;

/// Each build must accept exactly the texts that it documents. `block` is reused, as in a worker.
#[track_caller]
fn assert_matches_std(block: &mut Block, text: &str) {
    let mut expected = Some(Vec::new());
    for token in
        text.split([' ', '\t', '\n', '\x0b', '\x0c', '\r']).filter(|token| !token.is_empty())
    {
        let is_supported = token.len() <= 11 && token.bytes().all(|byte| byte.is_ascii_digit());
        match (&mut expected, token.parse::<i32>()) {
            (Some(numbers), Ok(number)) if is_supported => numbers.push(number),
            _ => expected = None,
        }
    }
    for parse in [parser::parse, parser::parse_portable] {
        let mut reader = BlockReader::new(Box::new(Cursor::new(text.to_string())));
        let mut actual = Vec::new();
        let mut is_accepted = true;
        // The reader holds back a last token, or a last CR, until it has seen the end of the file.
        for _ in 0..2 {
            reader.read_block(block);
            is_accepted &= parse(block);
            actual.extend(&block.numbers);
        }
        assert!(is_accepted.then_some(actual) == expected, "{text:.200}");
    }
}

fn generate_token(random: &mut Random, length: usize) -> String {
    let max = 10i32.saturating_pow(length as u32) - 1;
    let any = random.next_int(0..=max);
    format!("{:0length$}", random.choose(&[0, max, any, any, any]))
}

#[test]
fn matches_std_for_every_token_length_and_count() {
    let mut random = Random::new(10);
    let mut block = Block::default();
    for max_length in 1..=11 {
        for separators in
            [&[" "][..], &["\n"], &[" ", "\t", "\r\n", "\r", "\x0b\x0c", "                "]]
        {
            // A batch has 256 tokens.
            for count in (0..20).chain([255, 256, 257, 512, 2000]) {
                let mut text = random.choose(&["", "\n"]).to_string();
                for _ in 0..count {
                    let length = random.next_size(1..=max_length);
                    text += &generate_token(&mut random, length);
                    text += random.choose(separators);
                }
                assert_matches_std(&mut block, &text);
                assert_matches_std(&mut block, text.trim());
            }
        }
    }
}

#[test]
fn matches_std_for_every_token_length_at_every_boundary() {
    let mut random = Random::new(11);
    let mut block = Block::default();
    for length in 1..=14 {
        // The start of a block, two chunks of 32 bytes, and the end of a full block.
        for offset in (0..70).chain(MAX_BLOCK_BYTES - 15..=MAX_BLOCK_BYTES) {
            let prefix = " ".repeat(offset % 2) + &"7 ".repeat(offset / 2);
            assert_matches_std(
                &mut block,
                &format!("{prefix}{} ", generate_token(&mut random, length)),
            );
        }
    }
}

#[test]
fn accepts_exactly_the_range_of_i32() {
    let mut block = Block::default();
    let mut values: Vec<u64> = (0..1000).map(|high| high * 100_000_000 + 47_483_648).collect();
    for power in 31..=40 {
        values.extend([(1 << power) - 1, 1 << power, (1 << power) + 1]);
    }
    for value in values {
        assert_matches_std(&mut block, &format!("1 {value} 2\n"));
    }
}

#[test]
fn declines_other_characters_and_long_tokens() {
    let mut block = Block::default();
    for character in ('\0'..='\u{ff}').chain(['\u{3000}', '３']) {
        assert_matches_std(&mut block, &format!("1{character}2 {character}3\n"));
    }
    for zero_count in (9..40).chain([20_000]) {
        assert_matches_std(&mut block, &format!("1{}1 ", "0".repeat(zero_count)));
    }
}

#[test]
fn counts_line_breaks_like_plain_search() {
    let mut random = Random::new(11);
    let mut lists: Vec<Vec<i32>> =
        (0..=6).flat_map(|length| enumerate_lists(length, 0..=2)).collect();
    for length in 200..700 {
        lists.push(random.next_ints(length, 0..=2));
    }
    lists.push(vec![0; 999]);
    for list in lists {
        let text: String = list.iter().map(|&choice| ['\n', '\r', '7'][choice as usize]).collect();
        let expected = text.replace("\r\n", "\n").matches(['\n', '\r']).count();
        assert_eq!(count_line_breaks(text.as_bytes()), expected as u64, "{text:?}");
    }
}

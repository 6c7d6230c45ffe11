//! Invalid input: one line on standard error, and exit status 1.

use std::io::{Read, Write};
use std::process::Command;

use crate::support::*;

#[track_caller]
fn assert_rejected(binary: &str, input: impl AsRef<[u8]>, answers: &str, message: &str) {
    assert_eq!(
        run_binary(binary, input),
        CommandOutput::new(1, answers, &format!("error: {message}\n"))
    );
}

const CASES: &str = "the number of cases (0 to 2147483647)";
const HORSE_COUNT: &str = "the number of horses (0 to 100000000)";
const STACK_COUNT: &str = "the number of stacks (0 to 100000000)";
const ANY: &str = "(-2147483648 to 2147483647)";
const END: &str = "the end of the file";

#[test]
fn rejects_empty_input() {
    for (binary, count) in [(DEGREES, CASES), (HORSES, HORSE_COUNT), (COINS, STACK_COUNT)] {
        for input in ["", " \r\n", "\u{feff}"] {
            assert_rejected(binary, input, "", &format!("line 1: expected {count}, found {END}"));
        }
    }
}

#[test]
fn rejects_truncated_case() {
    for ending in ["", "\n", "\r\n", "\n\n\n"] {
        let message = format!("line 3: expected degree 3 of 3 {ANY}, found {END}");
        assert_rejected(DEGREES, format!("2\n2 1 1\n3 1 1{ending}"), "yes\n", &message);
        let message = format!("line 6: expected speed 4 of 4 {ANY}, found {END}");
        assert_rejected(HORSES, format!("1\n2\n1\n2\n1 2\n1{ending}"), "200\n", &message);
    }
}

#[test]
fn rejects_terminator_as_last_speed() {
    let message = |line, speeds| {
        let hint = "(is a speed missing? If not, add a terminating 0 after it)";
        format!(
            "line {line}: expected speed {speeds} of {speeds}, found what looks like the terminating 0 {hint}"
        )
    };
    for ending in ["", "\n", " \r\n\r\n\x1a", "\nSample Output\n200\n"] {
        assert_rejected(HORSES, format!("3\n92 83\n95 87 74\n0{ending}"), "", &message(4, 6));
    }
    assert_rejected(HORSES, "1 2 1\r2\r3 4\r1\r0", "200\n", &message(5, 4));
    // Any shared line in the file counts, however early.
    assert_rejected(HORSES, "3\n92 83 71\n95 87 74\n1\n5\n0\n", "200\n", &message(6, 2));
    assert_rejected(HORSES, "2 3\n4\n1\n0\n", "", &message(4, 4));
    let long = format!("500000\n1 1\n{}0\n{}", "1\n".repeat(999_997), "\n".repeat(99_999));
    assert_rejected(HORSES, long, "", &message(1_000_000, 1_000_000));
}

#[test]
fn accepts_last_speed_of_zero() {
    for input in ["2/3 4/1 0", "2/3/4/1/0", "2 3 4 1 0", "2/3 4/1/0/0"] {
        assert_eq!(
            run_binary(HORSES, input.replace('/', "\n")),
            CommandOutput::new(0, "400\n", ""),
            "{input}"
        );
    }
    assert_eq!(run_binary(HORSES, "1\n5\n0\n"), CommandOutput::new(0, "200\n", ""));
}

#[test]
fn rejects_tokens_after_last_case() {
    let message =
        |found| format!("line 3: expected no more input (is a count wrong?), found {found:?}");
    assert_rejected(DEGREES, "1\n2 1 1\n1 0\n", "yes\n", &message("1"));
    assert_rejected(HORSES, "1 2 1\n0\n0\n", "200\n", &message("0"));
    let text = "line 3: expected no more input, found \"Sample\"";
    assert_rejected(COINS, "2\r1 1\rSample Output\r1 2", "yes\n1 2\n", text);
    assert_rejected(HORSES, "1 2 1\n0\nSample Output\n200", "200\n", text);
    assert_rejected(COINS, "2\n1 1\n\x1a5", "yes\n1 2\n", &message("5"));
}

#[test]
fn rejects_token_that_is_not_i32() {
    for token in ["x", "1.5", "1,2", "3-4", "-", "+-1", "1e3", "2147483648", "-2147483649"] {
        let message = format!("line 3: expected degree 2 of 2 {ANY}, found {token:?}");
        assert_rejected(DEGREES, format!("2\r\n1 0\r\n2 1 {token}\r\n"), "yes\n", &message);
    }
}

#[test]
fn rejects_counts_and_sizes_out_of_range() {
    assert_rejected(DEGREES, "-1", "", &format!("line 1: expected {CASES}, found \"-1\""));
    for count in ["-1", "100000001"] {
        let message = |what| format!("line 2: expected {what}, found {count:?}");
        let vertices = "the number of vertices (0 to 100000000)";
        assert_rejected(DEGREES, format!("1\n{count}"), "", &message(vertices));
        assert_rejected(HORSES, format!("1 1 1\n{count}"), "0\n", &message(HORSE_COUNT));
        assert_rejected(COINS, format!("\n{count}"), "", &message(STACK_COUNT));
    }
    let input = format!("90000\n{}-1\n{}", "1\n".repeat(50_000), "1\n".repeat(39_999));
    let message = "line 50002: expected stack size 50001 of 90000 (0 to 2147483647), found \"-1\"";
    assert_rejected(COINS, input, "", message);
}

#[test]
fn reports_non_utf8_encoding() {
    let found = "text that is not UTF-8 (save the file as UTF-8)";
    let message = format!("line 1: expected {STACK_COUNT}, found {found}");
    for text in ["\u{feff}2\r\n1 1\r\n", "2\r\n1 1\r\n"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            assert_rejected(COINS, bytes, "", &message);
        }
    }
    let (latin_1, gbk) = (&b"2\xa01 1"[..], b"\xca\xe4\xc8\xeb 2 1 1");
    assert_rejected(COINS, latin_1, "", &message);
    assert_rejected(COINS, gbk, "", &message);
}

#[test]
fn quotes_token_verbatim_unless_invisible_or_long() {
    let message = |found: &str| format!("line 1: expected {STACK_COUNT}, found \"{found}\"");
    for token in
        ["92，83", "３ｘ", "输入", "−5", "e\u{301}", "इनपुट", "\"5\"", "5'", "a\\b", "\u{fffd}"]
    {
        assert_rejected(COINS, token, "", &message(token));
    }
    for invisible in "\x1b\x7f\u{9b}\u{ad}\u{200b}\u{202e}\u{2060}\u{3164}\u{fe0f}\u{feff}".chars()
    {
        let expected =
            format!("line 1: expected {STACK_COUNT}, found \"1\\u{{{:x}}}2\"", invisible as u32);
        assert_rejected(COINS, format!("1{invisible}2"), "", &expected);
    }
    let long = "输".repeat(24) + "...";
    assert_rejected(COINS, "输".repeat(50_000), "", &message(&long));
    assert_rejected(COINS, "9".repeat(500), "", &message("999999999999999999999999..."));
}

#[test]
fn prints_combining_marks_as_typed() {
    // Hindi, Bengali, Tamil, Thai, and decomposed accents.
    for text in ["नमूना", "নমুনা", "உள்ளீடு", "ตัวอย่าง", "re\u{301}sume\u{301}", "\u{301}"]
    {
        assert_rejected(
            COINS,
            text,
            "",
            &format!("line 1: expected {STACK_COUNT}, found \"{text}\""),
        );
        let stderr = run_with_arguments(HORSES, &[&format!("{text} 1.in")]).stderr;
        assert!(stderr.starts_with(&format!("error: cannot open \"{text} 1.in\": ")), "{stderr}");
    }
}

#[test]
fn escapes_controls_whitespace_and_invisible_characters() {
    let controls = "\x1b\x07\x7f\u{9b}";
    let whitespace = "\u{85}\u{a0}\u{2028}\u{3000}";
    let bidirectional = "\u{61c}\u{200e}\u{200f}\u{202a}\u{202e}\u{2066}\u{2069}";
    let invisible = "\u{34f}\u{2800}\u{fff9}\u{fffb}\u{1bca0}\u{1d173}\u{e0001}\u{e0fff}";
    for character in [controls, whitespace, bidirectional, invisible].concat().chars() {
        let stderr = run_with_arguments(HORSES, &[&format!("a{character}b")]).stderr;
        let expected = format!("error: cannot open \"a\\u{{{:x}}}b\": ", u32::from(character));
        assert!(stderr.starts_with(&expected), "{stderr}");
    }
}

#[test]
fn exits_silently_on_closed_pipe() {
    let mut child = spawn_piped(&mut Command::new(COINS));
    child.stdin.take().unwrap().write_all(b"2 2147483647 2147483647").unwrap();
    let mut start = [0; 8];
    child.stdout.take().unwrap().read_exact(&mut start).unwrap();
    assert_eq!(&start, b"yes\n1 2\n");
    assert_eq!(
        CommandOutput::from(child.wait_with_output().unwrap()),
        CommandOutput::new(0, "", "")
    );
}

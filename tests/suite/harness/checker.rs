//! `--check` on correct outputs, and on each kind of incorrect one.

use std::{fs, process::Command};

use crate::support::*;

fn run_check(binary: &str, input: &str, output: impl AsRef<[u8]>) -> CommandOutput {
    let input_path = create_unique_path();
    fs::write(&input_path, input).unwrap();
    let result = run_command(Command::new(binary).arg("--check").arg(&input_path).arg("-"), output);
    fs::remove_file(input_path).unwrap();
    result
}

/// An exit status, and the name that the verdict line starts with.
struct ExpectedVerdict {
    status: i32,
    name: &'static str,
}

const OK: ExpectedVerdict = ExpectedVerdict { status: 0, name: "ok" };
const WRONG_ANSWER: ExpectedVerdict = ExpectedVerdict { status: 1, name: "wrong answer" };
const PRESENTATION_ERROR: ExpectedVerdict =
    ExpectedVerdict { status: 2, name: "presentation error" };
const JUDGE_ERROR: ExpectedVerdict = ExpectedVerdict { status: 3, name: "judge error" };

/// Each row is an output, and the rest of its verdict.
#[track_caller]
fn assert_verdicts(binary: &str, input: &str, expected: ExpectedVerdict, rows: &[(&str, &str)]) {
    for (output, message) in rows {
        let verdict = format!("{}: {message}\n", expected.name);
        assert_eq!(
            run_check(binary, input, output),
            CommandOutput::new(expected.status, "", &verdict)
        );
    }
}

const CORRECT: &str = "the output is correct";
const TWO_GRAPHS: &str = "2\n2 1 1\n1 5\n";
const TWO_RACES: &str = "1 2 1\n1 1 2\n0\n";
const STACKS: &str = "3\n1 2 1\n";

#[test]
fn accepts_every_sample_and_ignores_answer_file() {
    for judge in JUDGES {
        for Sample { path, .. } in load_samples(judge) {
            let output = format!("{}.out", path.trim_end_matches(".in"));
            let result =
                run_with_arguments(judge.binary, &["--check", &path, &output, "no such file"]);
            assert_eq!(result.status, Some(0), "{path}: {result:?}");
        }
    }
}

#[test]
fn accepts_whitespace_and_letter_case_as_judges_do() {
    for output in ["yes\nno", "\u{feff}yes\r\nno\r\n", "yes \t\nno \n\n \r\n"] {
        assert_verdicts(DEGREES, TWO_GRAPHS, OK, &[(output, CORRECT)]);
    }
    assert_verdicts(HORSES, TWO_RACES, OK, &[("200 \r\n-200", CORRECT)]);
    assert_verdicts(COINS, STACKS, OK, &[("\u{feff}\n yes\r\r1\t2\n\n2 3", CORRECT)]);
    assert_verdicts(COINS, STACKS, OK, &[("YES 3 2 2 1", CORRECT), ("Yes\n2\n1\n2\n3\n", CORRECT)]);
    assert_verdicts(COINS, "2 1 0", OK, &[("NO", CORRECT)]);
}

#[test]
fn reports_first_wrong_case() {
    let range = "case 2: expected no, found yes (vertex 1 has degree 5, out of the range 0 to 0)";
    let rows = [
        ("no\nyes", "case 1: expected yes, found no"),
        ("yes\nyes", range),
        ("YES\nNO", "case 1: expected yes, found YES"),
        ("yes", "case 2: too few answers: expected no, found the end of the file"),
        ("yes\nno\nno", "too much output: line 3: expected the end of the file, found \"no\""),
    ];
    assert_verdicts(DEGREES, TWO_GRAPHS, WRONG_ANSWER, &rows);
    let rows = [
        ("200\n200", "case 2: expected -200, found 200"),
        ("4294967496\n-200", "case 1: expected 200, found 4294967496"),
        ("", "case 1: too few answers: expected 200, found the end of the file"),
    ];
    assert_verdicts(HORSES, TWO_RACES, WRONG_ANSWER, &rows);
}

#[test]
fn reports_first_illegal_move() {
    let rows = [
        ("no", "expected yes, found no"),
        ("yes 2 2", "move 1 (2 2): the two stacks must differ"),
        ("yes 0 1", "move 1 (0 1): there is no stack 0; they are numbered from 1"),
        ("yes 1 4", "move 1 (1 4): there is no stack 4; they are numbered from 1"),
        ("yes 1 -1", "move 1 (1 -1): there is no stack -1; they are numbered from 1"),
        ("yes 1 3 2 1", "move 2 (2 1): stack 1 is empty"),
        ("yes 1 2", "too few moves: 1 of 2, so coins remain"),
        ("yes 1 2 2", "too few moves: 1 of 2, so coins remain"),
        ("yes 1 2 2 3 1 2", "too much output: line 1: expected the end of the file, found \"1\""),
    ];
    assert_verdicts(COINS, STACKS, WRONG_ANSWER, &rows);
    let message = "expected no, found yes (stack 1 holds 3, more than all the others together (1))";
    assert_verdicts(COINS, "2 3 1", WRONG_ANSWER, &[("yes 1 2", message)]);
}

#[test]
fn names_numbering_from_zero() {
    let cause = ". The output has a 0, but stacks are numbered from 1";
    for (input, output, message) in [
        ("3 1 4 3", "yes\n1 2\n1 2\n1 2\n1 0\n", "move 2 (1 2): stack 1 is empty"),
        ("3 0 1 1", "yes\n1 0\n", "move 1 (1 0): stack 1 is empty"),
        ("3 1 4 3", "yes\n1 1\n0 x\n", "move 1 (1 1): the two stacks must differ"),
    ] {
        assert_verdicts(COINS, input, WRONG_ANSWER, &[(output, &format!("{message}{cause}"))]);
    }
}

#[test]
fn names_move_count_after_yes() {
    let cause = ". Line 2 has one number; do not print the number of moves";
    for (input, output, message) in [
        (
            "3 1 4 3",
            "yes\n4\n2 3\n2 3\n2 3\n1 2\n",
            "move 1 (4 2): there is no stack 4; they are numbered from 1",
        ),
        (STACKS, "yes\r\n2\r\n2 1\r\n2 3\r\n", "move 1 (2 2): the two stacks must differ"),
        // The count and the next number happen to be the only move.
        (
            "2 1 1",
            "yes\n1\n2 1\n",
            "too much output: line 3: expected the end of the file, found \"1\"",
        ),
        ("2 1 1", "yes\n1\n1 2\n", "move 1 (1 1): the two stacks must differ"),
    ] {
        assert_verdicts(COINS, input, WRONG_ANSWER, &[(output, &format!("{message}{cause}"))]);
    }
    let message = "move 1 (2 2): the two stacks must differ";
    let rows = [("yes\n2\n2\n1\n3\n", message), ("yes\n2 2\n1 3\n", message)];
    assert_verdicts(COINS, STACKS, WRONG_ANSWER, &rows);
    assert_verdicts(COINS, STACKS, OK, &[("yes\n2\n1 2\n3\n", CORRECT)]);
}

#[test]
fn does_not_name_move_count_if_second_number_is_alone_too() {
    let rows = [
        ("yes\n1\n1\n", "move 1 (1 1): the two stacks must differ"),
        ("yes\n12\n23\n", "move 1 (12 23): there is no stack 12; they are numbered from 1"),
        ("yes\n1\n2\n1\n2\n", "too much output: line 4: expected the end of the file, found \"1\""),
    ];
    assert_verdicts(COINS, "2 1 1", WRONG_ANSWER, &rows);
}

#[test]
fn does_not_mistake_extra_zero_for_stack() {
    let message = "too much output: line 2: expected the end of the file, found \"0\"";
    assert_verdicts(COINS, "2 0 0", WRONG_ANSWER, &[("yes\n0\n", message)]);
}

#[test]
fn wrong_token_type_is_presentation_error() {
    let message = "case 2: line 2: expected yes or no, found \"maybe\"";
    assert_verdicts(DEGREES, TWO_GRAPHS, PRESENTATION_ERROR, &[("yes\nmaybe", message)]);
    for token in ["x", "200.0", "+200", "0200", "-0", "２００", "99999999999999999999"] {
        let message = format!("case 1: line 1: expected an integer, found {token:?}");
        assert_verdicts(HORSES, TWO_RACES, PRESENTATION_ERROR, &[(token, &message)]);
    }
    let utf16 = "line 1: expected yes or no, found text that is not UTF-8 (save the file as UTF-8)";
    assert_verdicts(COINS, STACKS, PRESENTATION_ERROR, &[("y\0e\0s\0", utf16)]);
}

#[test]
fn requires_one_answer_per_line_for_degrees_and_horses() {
    for (binary, input, a, b) in
        [(DEGREES, TWO_GRAPHS, "yes", "no"), (HORSES, TWO_RACES, "200", "-200")]
    {
        for (output, case, line, found, predecessor) in [
            (format!("{a} {b} "), 2, 1, b, "another answer"),
            (format!("{a}\r{b}\r"), 2, 1, b, "another answer"),
            (format!("{a}\n\n{b}\n"), 2, 3, b, "an empty line"),
            (format!("{a}\r\n \r\n{b}\n"), 2, 3, b, "an empty line"),
            (format!("\n{a}\n{b}\n"), 1, 2, a, "an empty line"),
        ] {
            let message =
                format!("expected one answer per line, found {found:?} after {predecessor}");
            let message = format!("case {case}: line {line}: {message}");
            assert_verdicts(binary, input, PRESENTATION_ERROR, &[(&output, &message)]);
        }
    }
}

#[test]
fn names_leading_whitespace() {
    let message = "case 2: line 2: expected the answer at the start of the line, \
        found \"-200\" after leading whitespace";
    for output in ["200\n -200\n", "200\n\t-200\n"] {
        assert_verdicts(HORSES, TWO_RACES, PRESENTATION_ERROR, &[(output, message)]);
    }
}

#[test]
fn treats_only_four_bytes_as_whitespace() {
    for character in ["\u{a0}", "\u{3000}", "\u{200b}", "\x1a", "\x0b", "\x0c", "\u{feff}"] {
        for (binary, input, output) in [
            (DEGREES, TWO_GRAPHS, "\u{feff}yes\nno\n"),
            (HORSES, TWO_RACES, "\u{feff}200\n-200\n"),
            (COINS, STACKS, "\u{feff}yes\n1 2\n2 3\n"),
        ] {
            for offset in 3..=output.len() {
                let result = run_check(
                    binary,
                    input,
                    [&output[..offset], character, &output[offset..]].concat(),
                );
                assert_eq!(result.status, Some(2), "{character:?} at {offset}: {result:?}");
            }
        }
    }
}

#[test]
fn reads_long_output_across_buffers() {
    let moves = format!("yes\n{}", "1 2\r\n".repeat(49_999));
    assert_verdicts(COINS, "2 50000 50000", OK, &[(&format!("{moves}2 1"), CORRECT)]);
    let message = "line 50001: expected an integer, found \"2,1\"";
    assert_verdicts(
        COINS,
        "2 50000 50000",
        PRESENTATION_ERROR,
        &[(&format!("{moves}2,1"), message)],
    );
}

#[test]
fn invalid_input_overrides_wrong_answer() {
    let message = "INPUT: line 1: expected no more input (is a count wrong?), found \"7\"";
    assert_verdicts(
        DEGREES,
        "1 1 0 7",
        JUDGE_ERROR,
        &[("yes", message), ("no", message), ("?", message)],
    );
}

#[test]
fn truncated_last_case_is_judge_error() {
    let result = run_check(HORSES, "3\n92 83\n95 87 74\n0\n", "600\n");
    assert!(result.status == Some(3) && result.stderr.contains("the terminating 0"), "{result:?}");
}

#[test]
fn missing_output_is_presentation_error() {
    let result =
        run_with_arguments(COINS, &["--check", "samples/coin-stacks/statement-no.in", "missing"]);
    assert_eq!(result.status, Some(2));
    assert!(
        result.stderr.starts_with("presentation error: cannot open \"missing\": "),
        "{result:?}"
    );
}

#[test]
fn classifies_extra_tokens_as_testlib_does() {
    for (binary, input, output, status) in [
        (HORSES, TWO_RACES, "200\n-200\n0\n0\n", 1),
        (HORSES, TWO_RACES, "200\n-200\ndone\n", 2),
        (HORSES, TWO_RACES, "200\n-200\nyes\n", 2),
        (HORSES, TWO_RACES, "200\n-200\n3 ms\n", 2),
        (HORSES, "0", "0\n", 1),
        (DEGREES, TWO_GRAPHS, "yes\nno\nNO\n", 1),
        (DEGREES, TWO_GRAPHS, "yes\nno\n0\n", 2),
        (COINS, "2 1 0", "no\n1 2\n", 1),
        (COINS, "2 1 0", "no\ndone\n", 2),
    ] {
        let result = run_check(binary, input, output);
        assert_eq!(result.status, Some(status), "{output:?}: {result:?}");
        assert!(result.stderr.contains("too much output"), "{result:?}");
    }
}

#[test]
fn reports_extra_token_that_decides_verdict() {
    let sample = read_project_file("samples/horse-race/statement.in");
    let message = "too much output: line 5: expected the end of the file, found \"x\"";
    assert_verdicts(HORSES, &sample, PRESENTATION_ERROR, &[("200\n0\n0\n5\nx\n", message)]);
    let message = "too much output: line 4: expected the end of the file, found \"5\"";
    assert_verdicts(HORSES, &sample, WRONG_ANSWER, &[("200\n0\n0\n5\n6\n", message)]);
}

#[test]
fn missing_input_or_read_error_is_judge_error() {
    let sample = "samples/coin-stacks/statement-no.in";
    for files in [&["missing", sample][..], &["missing", "missing"], &[sample], &["src", sample]] {
        let result = run_with_arguments(COINS, &[&["--check"], files].concat());
        assert_eq!((result.status, result.stderr.lines().count()), (Some(3), 1), "{result:?}");
    }
    // Windows cannot open a directory, so there it counts as missing.
    let status = if cfg!(windows) { 2 } else { 3 };
    assert_eq!(run_with_arguments(COINS, &["--check", sample, "src"]).status, Some(status));
}

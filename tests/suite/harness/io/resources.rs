//! Full disks, infinite input and limited memory.

use std::process::Command;

use crate::support::*;

/// Runs a fixed script under a memory limit of 64 MB, with the binary as `$0`.
fn run_limited(script: &str, binary: &str, input: &str) -> CommandOutput {
    run_with_megabytes(64, script, binary, input)
}

fn run_with_megabytes(limit: usize, script: &str, binary: &str, input: &str) -> CommandOutput {
    let script = format!("ulimit -v {}; {script}", limit * 1024);
    run_command(Command::new("sh").args(["-c", &script, binary]), input)
}

#[track_caller]
fn assert_fails(result: CommandOutput, cause: &str) {
    assert_eq!((result.status, result.stderr.lines().count()), (Some(1), 1), "{result:?}");
    assert!(result.stderr.contains(cause), "{result:?}");
}

#[test]
fn reports_full_disk() {
    // These answers exceed the output buffer, so they fail in a write rather than in a flush.
    let many_cases = format!("20000{}\n", " 0".repeat(20_000));
    for (binary, input) in
        [(DEGREES, "1 0"), (DEGREES, &many_cases), (HORSES, "1 1 1"), (COINS, "2 99999 99999")]
    {
        assert_fails(run_limited("\"$0\" > /dev/full", binary, input), "cannot write");
    }
}

#[test]
fn reports_write_error_of_help_and_version() {
    for option in ["--help", "--version"] {
        assert_fails(
            run_limited(&format!("\"$0\" {option} > /dev/full"), COINS, ""),
            "cannot write",
        );
    }
}

#[test]
fn reports_read_error() {
    assert_fails(run_limited("\"$0\" < /", DEGREES, ""), "cannot read");
}

#[test]
fn declared_count_allocates_nothing() {
    assert_fails(run_limited("\"$0\"", DEGREES, "1 100000000 99999999"), "the end of the file");
    assert_fails(run_limited("\"$0\"", HORSES, "100000000 1"), "the end of the file");
    assert_fails(run_limited("\"$0\"", COINS, "100000000 1"), "the end of the file");
}

#[test]
#[ignore = "slow: pipes over 100 MB"]
fn prints_earlier_answers_when_out_of_memory() {
    let ones = |n| " 1".repeat(n);
    for (binary, option, input, answers) in [
        // While reading, sorting, counting and explaining.
        (HORSES, "", format!("1 2 1 9000000{}", ones(18_000_000)), "200\n"),
        (HORSES, "", format!("1 2 1 6000000{}", " 1 999999".repeat(6_000_000)), "200\n"),
        (DEGREES, "", format!("2 1 0 9000000 8999999{}", ones(8_999_999)), "yes\n"),
        (DEGREES, "--explain", format!("1 4000000{}", ones(4_000_000)), "yes\n"),
        (HORSES, "--explain", format!("2000000{}", ones(4_000_000)), "0\n"),
    ] {
        let result = run_limited(&format!("\"$0\" {option}"), binary, &input);
        assert_eq!(result.stdout, answers);
        assert_fails(result, "out of memory");
    }
}

#[test]
#[ignore = "slow: pipes over 40 MB"]
fn allocates_no_more_than_case_needs() {
    // These 44 MB would not fit if they were copied, or their capacity were doubled.
    let numbers = format!("11000001{}", " 1".repeat(11_000_001));
    assert_eq!(run_limited("\"$0\"", COINS, &numbers), CommandOutput::new(0, "no\n", ""));
    assert_eq!(
        run_limited("\"$0\"", DEGREES, &format!("1 {numbers}")),
        CommandOutput::new(0, "no\n", "")
    );
}

#[test]
#[ignore = "slow: tries many memory limits"]
fn starts_no_thread_without_memory_for_it() {
    let input = format!("1000{}", format!(" 999{}", " 0".repeat(999)).repeat(1000));
    for megabytes in 7..20 {
        let result = run_with_megabytes(megabytes, "\"$0\"", DEGREES, &input);
        assert!(
            result == CommandOutput::new(0, &"yes\n".repeat(1000), ""),
            "{megabytes}: {}",
            result.stderr
        );
    }
}

#[test]
#[ignore = "slow: pipes over 90 MB"]
fn threads_leave_memory_for_huge_case() {
    // The first limit has no space for workers. The second has, but then the case would not fit.
    for (megabytes, n) in [(256, 8_000_000), (280, 16_000_000)] {
        let input = format!("{n} {}", "2 1 ".repeat(n));
        let result = run_with_megabytes(megabytes, "\"$0\"", HORSES, &input);
        assert_eq!(result, CommandOutput::new(0, "0\n", ""), "{megabytes} MB");
    }
}

#[test]
fn rejects_infinite_answers() {
    let script = r#"yes no 2> /dev/null | "$0" --check samples/coin-stacks/statement-no.in -"#;
    assert_fails(run_limited(script, COINS, ""), "too much output");
}

#[test]
fn rejects_infinite_moves() {
    let check = r#""$0" --check samples/coin-stacks/statement-yes.in -"#;
    let script = format!("(echo yes; yes 1 1) 2> /dev/null | {check}");
    assert_fails(run_limited(&script, COINS, ""), "the two stacks must differ");
}

#[test]
fn rejects_infinite_token_in_output() {
    let check = r#""$0" --check samples/coin-stacks/statement-no.in -"#;
    let result = run_limited(&format!("tr '\\0' n < /dev/zero 2> /dev/null | {check}"), COINS, "");
    let message = format!("line 1: expected yes or no, found \"{}...\"", "n".repeat(24));
    assert_eq!(result, CommandOutput::new(2, "", &format!("presentation error: {message}\n")));
}

#[test]
fn rejects_infinite_token_in_input() {
    for byte in ["0", "7", "x", "\\032", "\\377"] {
        let script = format!("tr '\\0' '{byte}' < /dev/zero 2> /dev/null | \"$0\"");
        assert_fails(run_limited(&script, HORSES, ""), "line 1: expected the number of horses");
    }
}

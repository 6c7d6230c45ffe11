//! FILE, `--help`, `--version`, and usage errors. The parser is tested with no process.

use std::{process::Command, time::Duration};

use greedy_trio::harness::cli::args::{Mode, StressOptions};

use crate::support::simulation::{parse_line, split_arguments};
use crate::support::*;

#[test]
fn reads_file_argument() {
    for judge in JUDGES {
        for sample in load_samples(judge) {
            let result = run_with_arguments(judge.binary, &[&sample.path]);
            assert_eq!(result, CommandOutput::new(0, &sample.output, ""));
        }
    }
}

#[test]
fn accepts_explain_before_or_after_file() {
    let file = "samples/coin-stacks/statement-no.in";
    let reason = "no\n  the total, 3, is odd, but every move takes two coins\n";
    let explained = CommandOutput::new(0, reason, "");
    assert_eq!(run_with_arguments(COINS, &["--explain", file]), explained);
    assert_eq!(run_with_arguments(COINS, &[file, "--explain"]), explained);
}

#[test]
fn escapes_path_of_missing_file() {
    let result = run_with_arguments(COINS, &[&format!("\x1b[2J\n{}", "x".repeat(200))]);
    assert_eq!((result.status, result.stderr.lines().count()), (Some(1), 1));
    assert!(result.stderr.starts_with(r#"error: cannot open "\u{1b}[2J\nxxx"#), "{result:?}");
    assert!(result.stderr.contains("xxx...\": "), "{result:?}");
}

#[test]
fn help_fits_screen_and_names_lesson() {
    for binary in BINARIES {
        let help = run_with_arguments(binary, &["--help"]);
        assert_eq!((help.status, help.stderr.as_str()), (Some(0), ""));
        assert!(help.stdout.lines().count() < 30);
        assert!(help.stdout.lines().all(|line| line.len() <= 80));
        let lesson = help.stdout.split_whitespace().find(|token| token.ends_with(".rs")).unwrap();
        assert!(read_project_file(lesson).contains("# Why it works"));
    }
}

#[test]
fn help_lesson_and_readme_give_same_constraints() {
    let readme = read_project_file("README.md");
    for (binary, suite_count) in [(DEGREES, 1), (HORSES, 2), (COINS, 1)] {
        let help = run_with_arguments(binary, &["--help"]).stdout;
        let lines: Vec<&str> = help.lines().filter(|line| line.starts_with("Limits on ")).collect();
        assert_eq!(lines.len(), suite_count);
        let header = read_project_file(&format!("tests/pasted/{}.rs", get_binary_name(binary)));
        for line in lines {
            assert!(header.contains(line), "{line}");
            let (_, limits) = line.trim_end_matches('.').split_once(": ").unwrap();
            assert!(readme.contains(&format!("| {limits} |")), "{line}");
        }
    }
}

#[test]
fn help_example_is_correct() {
    for binary in BINARIES {
        let help = run_with_arguments(binary, &["--help"]).stdout;
        let mut table = help.lines().skip_while(|line| !line.starts_with("  Input "));
        let column = table.next().unwrap().find("Output").unwrap();
        let mut input = String::new();
        let mut output = String::new();
        for line in table {
            let (left, right) = line.split_at(column.min(line.len()));
            input += &format!("{left}\n");
            if !right.is_empty() {
                output += &format!("{right}\n");
            }
        }
        assert_eq!(run_binary(binary, input), CommandOutput::new(0, &output, ""));
    }
}

#[test]
fn dash_selects_standard_input() {
    let run_coins =
        |arguments: &[&str], input| run_command(Command::new(COINS).args(arguments), input);
    assert_eq!(run_coins(&["-"], "2 1 1"), CommandOutput::new(0, "yes\n1 2\n", ""));
    assert_eq!(
        run_coins(&["--check", "samples/coin-stacks/statement-no.in", "-"], "no").status,
        Some(0)
    );
    let output_path = "samples/coin-stacks/statement-no.out";
    assert_eq!(run_coins(&["--check", "-", output_path], "2 1 1").status, Some(1));
    assert_eq!(run_coins(&["--check", "-", "-"], "2 1 0 no").status, Some(3));
}

#[test]
fn prints_name_and_version() {
    for binary in BINARIES {
        let version = format!("{} {}\n", get_binary_name(binary), env!("CARGO_PKG_VERSION"));
        for option in ["--version", "-V"] {
            assert_eq!(run_with_arguments(binary, &[option]), CommandOutput::new(0, &version, ""));
        }
    }
}

#[test]
fn usage_error_exits_2() {
    for arguments in [&["--nope"][..], &["--explain", "-x"], &["a", "b"], &["--stress"]] {
        let result = run_with_arguments(DEGREES, arguments);
        assert_eq!((result.status, result.stdout.as_str()), (Some(2), ""), "{result:?}");
        assert!(result.stderr.contains(arguments.last().unwrap()), "{result:?}");
    }
}

#[test]
fn parses_help_at_any_position_before_command() {
    for line in [
        "-h",
        "--help",
        "a --help",
        "--stress --help",
        "--stress -h",
        "--check -h",
        "--judge -h",
        "--stress --judge -h",
        "--judge fast --stress -h",
    ] {
        assert_eq!(parse_line(line), Ok(Mode::Help), "{line}");
    }
}

#[test]
fn parses_solve_and_check() {
    assert_eq!(parse_line(""), Ok(Mode::Solve { path: "-".into(), should_explain: false }));
    assert_eq!(
        parse_line("a --explain"),
        Ok(Mode::Solve { path: "a".into(), should_explain: true })
    );
    for line in ["--check a -", "--check a - ignored"] {
        assert_eq!(
            parse_line(line),
            Ok(Mode::Check { input_path: "a".into(), output_path: "-".into() })
        );
    }
}

#[test]
fn parses_stress_options_at_any_position() {
    for (line, command, judge_index, milliseconds) in [
        ("--stress ./a -h --explain --check -V", "./a -h --explain --check -V", None, None),
        ("--judge fast --stress ./a", "./a", Some(0), None),
        ("--stress --judge SINGLE ./a", "./a", Some(3), None),
        ("--stress ./a --judge Single -", "./a -", Some(3), None),
        ("--stress ./a - --judge=slow", "./a -", Some(1), None),
        ("--time-limit 3 --judge=exact --stress ./a", "./a", Some(2), Some(3000)),
        ("--stress ./a --time-limit=0.25 x=y", "./a x=y", None, Some(250)),
        (
            "--stress -- -a --judge x --time-limit=y --",
            "-a --judge x --time-limit=y --",
            None,
            None,
        ),
        ("--stress cargo run -- --judge slow", "cargo run --", Some(1), None),
    ] {
        let time_limit = milliseconds.map(Duration::from_millis);
        let expected = StressOptions { command: split_arguments(command), judge_index, time_limit };
        assert_eq!(parse_line(line), Ok(Mode::Stress(expected)), "{line}");
    }
}

#[test]
fn double_dash_ends_options() {
    assert_eq!(
        parse_line("--explain -- -h"),
        Ok(Mode::Solve { path: "-h".into(), should_explain: true })
    );
    assert_eq!(
        parse_line("--check -- -a --"),
        Ok(Mode::Check { input_path: "-a".into(), output_path: "--".into() })
    );
}

#[track_caller]
fn assert_usage_error(line: &str, exit_code: u8, message: &str) {
    let error = parse_line(line).unwrap_err();
    assert!(error.exit_code == exit_code && error.message.contains(message), "{line}: {error:?}");
}

#[test]
fn rejects_malformed_or_repeated_options() {
    for (line, message) in [
        ("--judge", "apply only to --stress"),
        ("--time-limit 1 a", "apply only to --stress"),
        ("--judge single --stress", "--stress takes COMMAND"),
        ("--stress --", "--stress takes COMMAND"),
        ("--judge --stress ./a", "--judge takes: fast, slow, exact, single"),
        ("--stress ./a --judge", "--judge takes: "),
        ("--stress ./a --judge=", "--judge takes: "),
        ("--judge fast --stress ./a --judge single", "--judge is given more than once"),
        ("--time-limit=1 --stress ./a --time-limit 1", "--time-limit is given more than once"),
        ("--stress -a", "unexpected argument \"-a\""),
        ("a --stress ./b", "unexpected argument \"a\""),
        ("--explain --stress ./a", "only one of"),
    ] {
        assert_usage_error(line, 2, message);
    }
}

#[test]
fn rejects_invalid_time_limit() {
    for value in ["", "0", "-0", "-1", "1e-9", "nan", "inf", "-inf", "3601", "1e300", "2s", "1,5"] {
        for separator in [" ", "="] {
            let line = format!("--stress ./a --time-limit{separator}{value}");
            assert_usage_error(&line, 2, "--time-limit takes seconds, from 0.001 to 3600");
        }
    }
}

#[test]
fn any_usage_error_beside_check_exits_3() {
    for line in [
        "--check",
        "--check a",
        "--check a b c d",
        "--check - -",
        "--judge fast --check a b",
        "--judge --check a b",
        "--check a --judge fast",
        "--check a b --time-limit=1",
        "--nope --check a b",
        "--check a --nope",
        "--explain --check a b",
        "--stress --check a b",
    ] {
        assert_usage_error(line, 3, "");
    }
    assert_eq!(
        run_with_arguments(HORSES, &["--judge", "hdu", "--check", "a", "b"]).status,
        Some(3)
    );
}

#[test]
fn help_gives_exit_statuses_and_time_limits_of_stress() {
    for (binary, expected) in [
        (DEGREES, &["HDU 1 s"][..]),
        (HORSES, &["HDU 1 s; POJ 5 s", "UVa and Luogu assumed 2 s, or 5 s on a large input"]),
        (COINS, &["Kattis assumed 2 s"]),
    ] {
        let help = run_with_arguments(binary, &["--help"]).stdout;
        assert!(help.contains("exit 0 passed, 1 failed, 2 usage error, 3 cannot start"), "{help}");
        let (_, rest) = help.split_once("time limit, which is:\n").unwrap();
        let (limits, _) = rest.split_once("\n  --check").unwrap();
        let actual: Vec<&str> = limits.lines().map(str::trim).collect();
        assert_eq!(actual, expected);
    }
}

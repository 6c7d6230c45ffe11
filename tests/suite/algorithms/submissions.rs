//! Generates the files to paste, builds each one alone, and runs it against the oracles.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::{env, fs, process::Command};

use greedy_trio::degrees;
use greedy_trio::{harness::stress::generator::enumerate_lists, random::Random};

use crate::support::cases::*;
use crate::support::oracles::{maximize_by_dp, satisfies_erdos_gallai};
use crate::support::*;

/// The problem, its algorithm, `main` and the reader.
fn generate_submission(problem: &str) -> String {
    let template = read_project_file(&format!("tests/pasted/{problem}.rs"));
    let (header, main) = template.split_once("\n\n").unwrap();
    let algorithm = read_project_file(&format!("src/algorithms/{}.rs", problem.replace('-', "_")));
    format!("{header}\n\n{algorithm}\n{main}\n{}", read_project_file("tests/pasted/reader.rs"))
}

/// The compiler that `JUDGE_RUSTC` names, or else Cargo's.
fn get_compiler() -> String {
    env::var("JUDGE_RUSTC").or(env::var("RUSTC")).unwrap_or("rustc".to_string())
}

fn list_supported_editions(rustc: &str) -> Vec<&'static str> {
    let version = run_command(Command::new(rustc).arg("-V"), "").stdout;
    let minor_version: u32 = version.split('.').nth(1).unwrap().parse().unwrap();
    let mut editions = Vec::new();
    for (edition, since) in [("2015", 0), ("2018", 31), ("2021", 56), ("2024", 85)] {
        if minor_version >= since {
            editions.push(edition);
        }
    }
    editions
}

/// Checks that the file compiles in every edition, and solves its samples. Returns a build that is
/// optimized, so that large cases are quick, and that still checks overflow, as a bare `rustc`
/// does.
fn build_submission(binary: &str) -> PathBuf {
    let source = format!("samples/submissions/{}.rs", get_binary_name(binary));
    let path = get_project_path(&source);
    let text = generate_submission(get_binary_name(binary));
    if env::var("BLESS").is_ok_and(|value| value == "1") {
        fs::write(&path, &text).unwrap();
    }
    let checked_in = fs::read_to_string(&path).unwrap();
    assert!(
        checked_in == text,
        "{path:?} differs from its sources in src/algorithms and tests/pasted. \
        `BLESS=1 cargo test` overwrites it, so first copy it if you have edited it"
    );
    assert!(text.is_ascii(), "{path:?} is not ASCII");
    for banned in ["mod ", "trait ", "std::os", "allow(", "cfg(", "```"] {
        assert!(!text.contains(banned), "{path:?} contains {banned}");
    }
    let rustc = get_compiler();
    for edition in list_supported_editions(&rustc) {
        compile(&rustc, &[&source], &["--edition", edition, "--emit", "metadata"]);
    }
    let program = compile(&rustc, &[&source], &["-O", "-C", "overflow-checks=on"]);
    assert_solves_samples(binary, &program);
    program
}

#[track_caller]
fn assert_answers(program: &Path, input: impl AsRef<[u8]>, answers: &str) {
    let result = run_command(&mut Command::new(program), &input);
    let start = &input.as_ref()[..input.as_ref().len().min(200)];
    assert!(
        result == CommandOutput::new(0, answers, ""),
        "{}: {}",
        start.escape_ascii(),
        result.stderr
    );
}

#[track_caller]
fn assert_panics(program: &Path, input: &str, answers: &str, message: &str) {
    let result = run_command(&mut Command::new(program), input);
    assert!(result.status != Some(0) && result.stderr.contains(message), "{input:?}: {result:?}");
    assert_eq!(result.stdout, answers);
}

/// `input` is complete and ends with a line break.
fn assert_handles_input_variants(program: &Path, input: &str, answers: &str) {
    for variant in list_equivalent_inputs(input) {
        assert_answers(program, variant, answers);
    }
    for trailer in [&b"\nSample Output\n"[..], b" \xca\xe4\xb3\xf6", b"\n\0\0 7"] {
        assert_answers(program, [input.trim_end().as_bytes(), trailer].concat(), answers);
    }
    assert_panics(program, "", "", "unexpected end of input");
    assert_panics(program, "-1 1 1", "", r#"invalid integer: "-1""#);
    assert_panics(program, "2 2 1\u{feff}1 1", "", r#"invalid integer: "1\u{feff}1""#);
    assert_panics(program, &"9".repeat(99), "", &format!("invalid integer: {:?}", "9".repeat(24)));

    // Typed input is answered, and the program ends, while its input is still open.
    let mut child = spawn_piped(&mut Command::new(program));
    let mut stdin = child.stdin.take().unwrap();
    let stdout = child.stdout.take().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    assert_eq!(
        run_with_timeout(|| BufReader::new(stdout).lines().count()),
        answers.lines().count()
    );
    assert!(child.wait().unwrap().success());
}

#[test]
fn degree_sequence_builds_and_matches_oracle() {
    let program = build_submission(DEGREES);
    assert_handles_input_variants(&program, "2\n6 4 4 3 3 2 2\n4 2 1 1 1\n", "yes\nno\n");
    assert_panics(&program, "2\n2 1 1\n3 1 1\n", "yes\n", "unexpected end of input");

    let extreme = vec![vec![i32::MIN, 1], vec![i32::MAX; 2], vec![998; 999]];
    let cases = [enumerate_small_sequences(5), generate_hard_sequences(1000), extreme].concat();
    let mut answers = String::new();
    for degrees in &cases {
        answers += if satisfies_erdos_gallai(degrees) { "yes\n" } else { "no\n" };
    }
    assert_answers(&program, degrees::INPUT_FORMAT.format_input(&cases), &answers);
}

#[test]
fn horse_race_builds_and_matches_oracle() {
    let program = build_submission(HORSES);
    assert_handles_input_variants(&program, "3\n92 83 71\n95 87 74\n0\n", "200\n");
    assert_answers(&program, "3\r\n92 83 71\r\n95 87 74\r\n\x1a", "200\n");
    assert_panics(&program, "1 2 1\n2 1 1 1", "200\n", "unexpected end of input");
    assert_panics(&program, "1 2 1\nx\n1 2 1", "200\n", "invalid integer: \"x\"");

    let cases = [enumerate_small_horse_cases(5), generate_hard_horse_cases(1000)].concat();
    let mut answers = String::new();
    for case in &cases {
        answers += &format!("{}\n", maximize_by_dp(&case.tian, &case.king));
    }
    assert_answers(&program, format_horse_cases(&cases), &answers);
}

#[test]
fn coin_stacks_builds_and_matches_oracle() {
    let program = build_submission(COINS);
    assert_handles_input_variants(&program, "3\n1 4 3\n", "yes\n1 2\n2 3\n2 3\n2 3\n");
    assert_panics(&program, "3\n1 1\n", "", "unexpected end of input");
    assert_panics(&program, "2\n1 -1\n", "", r#"invalid integer: "-1""#);

    assert_matches_library(&program, (0..=3).flat_map(|n| enumerate_lists(n, 0..=3)).collect());
}

/// The oracle is `coin_moves`, which is tested against an exhaustive search.
fn assert_matches_library(program: &Path, cases: Vec<Vec<i32>>) {
    for sizes in cases {
        let stacks = to_unsigned(sizes);
        assert_answers(program, format_stacks(&stacks), &format_library_moves(&stacks));
    }
}

#[test]
#[ignore = "slow: starts many processes"]
fn coin_stacks_matches_oracle_on_larger_cases() {
    let mut random = Random::new(2020);
    let mut cases: Vec<Vec<i32>> = (0..=4).flat_map(|n| enumerate_lists(n, 0..=4)).collect();
    for step in 0..60 {
        cases.push(random.next_ints(2 + step * step / 10, 0..=40));
    }
    cases.push(vec![i32::MAX; 3]);
    assert_matches_library(&build_submission(COINS), cases);
}

//! The samples through the binaries, in equivalent encodings, and as a test of mock solvers.

use std::process::Command;

use greedy_trio::harness::stress::generator::enumerate_lists;
use greedy_trio::input_format::join_with_spaces;

use crate::support::mock_solver::{Fault, WRONG_SOLVERS, run_mock_solver};
use crate::support::*;

#[test]
fn solves_every_sample() {
    for binary in BINARIES {
        assert_solves_samples(binary, binary.as_ref());
    }
}

/// Each solver also rejects what its judge cannot send.
fn passes_every_sample(judge: Judge, fault: Fault) -> bool {
    for sample in load_samples(judge) {
        let result = run_mock_solver(judge, fault, &sample.input);
        let mut check = Command::new(judge.binary);
        let checked = run_command(check.args(["--check", &sample.path, "-"]), result.stdout);
        if result.status != Some(0) || checked.status != Some(0) {
            return false;
        }
    }
    true
}

#[test]
fn samples_accept_correct_solvers_and_reject_wrong_ones() {
    for judge in JUDGES {
        assert!(passes_every_sample(judge, Fault::Correct), "{judge:?}");
    }
    // This one would answer a terminator, or a second case.
    assert!(passes_every_sample(LUOGU, Fault::ReadsToEof));
    for (judge, fault) in WRONG_SOLVERS {
        assert!(!passes_every_sample(judge, fault), "{judge:?} {fault:?}");
    }
}

/// The quotations under a lesson's "Tempting, but wrong".
fn extract_mistakes(lesson: &str) -> Vec<&str> {
    let (_, rest) = lesson.split_once("# Tempting, but wrong").unwrap();
    let (section, _) = rest.split_once("# ").unwrap();
    section.split('"').skip(1).step_by(2).collect()
}

/// The injected fault that implements `mistake`.
fn find_fault(mistake: &str) -> Fault {
    match mistake {
        "An even sum is enough." => Fault::AcceptsEvenSum,
        "Sort only once." => Fault::SortsOnce,
        "Always take a draw." => Fault::DrawsOnTie,
        "When the fastest tie, always sacrifice the slowest." => Fault::SacrificesOnTie,
        "Pair the two largest stacks until one is empty." => Fault::EmptiesTwoLargest,
        _ => panic!("add a fault that implements {mistake:?}"),
    }
}

#[test]
fn samples_reject_every_mistake_named_in_a_lesson() {
    for judge in JUDGES {
        let lesson =
            read_project_file(&format!("samples/submissions/{}.rs", get_binary_name(judge.binary)));
        let mistakes = extract_mistakes(&lesson);
        assert!(!mistakes.is_empty(), "{judge:?}");
        for mistake in mistakes {
            assert!(!passes_every_sample(judge, find_fault(mistake)), "{judge:?}: {mistake}");
        }
    }
}

#[test]
fn samples_contain_only_digits_spaces_and_newlines() {
    for sample in JUDGES.into_iter().flat_map(load_samples) {
        assert!(
            sample.input.bytes().all(|byte| b"0123456789 \n".contains(&byte)),
            "{}",
            sample.path
        );
    }
    for sample in load_samples(LUOGU) {
        assert_eq!(sample.input.lines().count(), 3, "{}", sample.path);
    }
}

#[test]
fn one_sample_contains_every_small_degree_case() {
    let sample = read_project_file("samples/degree-sequence/every-tiny-case.in");
    for n in 1..=4 {
        for degrees in enumerate_lists(n, 0..=n as i32) {
            assert!(
                sample.contains(&format!("\n{n} {}\n", join_with_spaces(&degrees))),
                "{degrees:?}"
            );
        }
    }
}

#[test]
fn solves_inputs_outside_judge_constraints() {
    for (binary, input, answers) in [
        (DEGREES, "3\n0\n3 -1 1 0\n2 2147483647 -2147483648\n", "yes\nno\nno\n"),
        (DEGREES, "\u{feff}2\r\n6 4 4 3 3 2 2\r\n4 2 1 1 1\r\n\x1a", "yes\nno\n"),
        (HORSES, "3\n92\u{a0} 83\u{a0} 71\n95\u{3000}87\u{3000}74\n0", "200\n"),
        (HORSES, "2\n2147483647 -2147483648\n2147483646 -2147483648\n0\n", "200\n"),
        (HORSES, "2\n1 2\n3 4\n", "-400\n"),
    ] {
        assert_eq!(run_binary(binary, input), CommandOutput::new(0, answers, ""), "{input:?}");
    }
}

#[test]
fn ignores_whitespace_and_number_style() {
    for (binary, input, answer) in [
        (DEGREES, "2\n6 4 4 3 3 2 2\n4 2 1 1 1\n", "yes\nno\n"),
        (HORSES, "3\n92 83 71\n95 87 74\n0\n", "200\n"),
        (COINS, "3\n1 4 3\n", "yes\n1 2\n2 3\n2 3\n2 3\n"),
    ] {
        for variant in list_equivalent_inputs(input) {
            assert_eq!(
                run_binary(binary, &variant),
                CommandOutput::new(0, answer, ""),
                "{variant:?}"
            );
        }
    }
}

#[test]
fn accepts_full_width_digits_and_signs() {
    assert_eq!(run_binary(COINS, "３ １ ４ ３"), run_binary(COINS, "3 1 4 3"));
    let input = "２\n＋９８７６５　－１\n４３２１０　－２\n０\n";
    assert_eq!(run_binary(HORSES, input), CommandOutput::new(0, "400\n", ""));
}

#[test]
fn accepts_count_of_zero() {
    assert_eq!(run_binary(DEGREES, "0"), CommandOutput::new(0, "", ""));
    assert_eq!(run_binary(HORSES, "0"), CommandOutput::new(0, "", ""));
    assert_eq!(run_binary(COINS, "0"), CommandOutput::new(0, "yes\n", ""));
}

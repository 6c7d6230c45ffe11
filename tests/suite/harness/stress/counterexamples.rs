//! `--stress` with each problem's real generator, on correct and incorrect mock solvers.

use crate::support::cases::COIN_SAMPLE;
use crate::support::mock_solver::{Fault::*, WRONG_SOLVERS, run_mock_solver};
use crate::support::stress::*;
use crate::support::*;

#[test]
fn passes_correct_solvers_on_inputs_within_constraints() {
    for (judge, names) in
        [(HDU_DEGREES, "HDU"), (KATTIS, "Kattis"), (HDU_HORSES, "HDU"), (LUOGU, "Luogu")]
    {
        let result = run_stress(judge, Correct);
        // With shrinking, that many runs of 0.1 s still fit in 20 s.
        assert!((50..=120).contains(&extract_integers(&result.stderr)[0]), "{result:?}");
        assert!(assert_passes_for(result, names).is_empty());
    }
}

#[test]
#[ignore = "slow: starts many processes"]
fn passes_solvers_with_debug_output_or_temp_file() {
    assert_passes_for(run_stress(HDU_DEGREES, PrintsDebugOutput), "HDU");
    assert_passes_for(run_stress(KATTIS, UsesTempFile), "Kattis");
}

#[test]
#[ignore = "slow: starts many processes"]
fn finds_reproducible_counterexample_for_every_wrong_solver() {
    for (judge, fault) in WRONG_SOLVERS {
        let result = run_stress(judge, fault);
        assert_eq!(result.status, Some(1), "{fault:?}: {result:?}");
        let expected = run_mock_solver(judge, Correct, &result.stdout);
        assert_eq!(expected.status, Some(0), "{fault:?}");
        assert_ne!(run_mock_solver(judge, fault, &result.stdout), expected, "{fault:?}");
    }
}

#[test]
fn reports_small_input_and_both_outputs() {
    let report = concat!(
        "wrong answer: case 1: expected no, found yes (the sum, 1, is odd, but every edge adds two)\n",
        "HDU could send this input (n <= 999, no upper bound for T or a degree).\n",
        "expected: \"no\\n\"\n",
        "actual:   \"yes\\n\"\n",
    );
    assert_eq!(
        run_stress(HDU_DEGREES, AcceptsZeroOne),
        CommandOutput::new(1, "1\n2 0 1\n", report)
    );
    let verdict = "wrong answer: expected yes, found no";
    assert_stress_fails(KATTIS, EmptiesFirstTwo, "3\n1 1 2\n", verdict);
    let verdict = "wrong answer: case 2: expected yes, found no";
    assert_stress_fails(HDU_DEGREES, KeepsStaleFlag, "2\n2 0 1\n1 0\n", verdict);
}

#[test]
fn shrinks_speeds_to_start_from_one() {
    let verdict = "wrong answer: case 1: expected 0, found -200";
    assert_stress_fails(HDU_HORSES, DrawsOnTie, "2\n1 3\n2 3\n0\n", verdict);
    assert_stress_fails(LUOGU, DrawsOnTie, "2\n1 3\n2 3\n", verdict);
}

#[test]
fn keeps_shrunk_degrees_in_range_if_possible() {
    assert_stress_fails(HDU_DEGREES, AcceptsThreeVertices, "1\n3 0 0 1\n", "wrong answer");
    let verdict =
        "wrong answer: case 1: expected no, found yes (vertex 1 has degree 1, out of the range";
    assert_stress_fails(HDU_DEGREES, AcceptsSingleVertex, "1\n1 1\n", verdict);
}

#[test]
#[ignore = "slow: starts many processes"]
fn shrinks_overflow_to_its_threshold() {
    assert_stress_fails(HDU_HORSES, SpeedsAsI16, "1\n32768\n1\n0\n", "wrong answer");
    assert_stress_fails(HDU_HORSES, SpeedsAsU16, "1\n65536\n1\n0\n", "wrong answer");
    assert_stress_fails(HDU_DEGREES, HistogramTooShort, "1\n1 100000\n", "runtime error");
    assert_stress_fails(KATTIS, ThreeDigitSizes, "2\n0 1000\n", "runtime error");
    let ones = ["1"; 1006].join(" ");
    assert_stress_fails(LUOGU, ArrayOf1005, &format!("1006\n{ones}\n{ones}\n"), "runtime error");
}

#[test]
#[ignore = "slow: starts many processes"]
fn reaches_maximum_n() {
    let ones = ["1"; 1000].join(" ");
    for (judge, input) in [
        (HDU_HORSES, format!("1000\n{ones}\n{ones}\n0\n")),
        (HDU_DEGREES, format!("1\n999 {}\n", ["0"; 999].join(" "))),
        (KATTIS, format!("50\n{}\n", ["0"; 50].join(" "))),
    ] {
        assert_stress_fails(judge, ArrayOneTooShort, &input, "runtime error");
    }
}

#[test]
#[ignore = "slow: starts many processes"]
fn report_is_deterministic() {
    assert_eq!(
        run_stress(HDU_DEGREES, ReadsStaleDegrees),
        run_stress(HDU_DEGREES, ReadsStaleDegrees)
    );
}

#[test]
fn rejects_infinite_output() {
    assert_stress_fails(KATTIS, PrintsForever, COIN_SAMPLE, "output limit exceeded");
}

#[test]
fn output_limit_is_exactly_64_kb() {
    let verdict = "wrong answer: expected yes, found no\n";
    assert_stress_fails(KATTIS, PrintsNoIn65536Bytes, COIN_SAMPLE, verdict);
    let verdict = "output limit exceeded: it printed over 64 KB\n";
    assert_stress_fails(KATTIS, PrintsNoIn65537Bytes, COIN_SAMPLE, verdict);
    assert!(read_project_file("README.md").contains("over 64 KB"));
}

#[test]
fn reports_nonzero_status_after_correct_output() {
    let verdict = "runtime error: the output is correct, but the exit status is 101";
    assert_stress_fails(KATTIS, PanicsAfterOutput, COIN_SAMPLE, verdict);
}

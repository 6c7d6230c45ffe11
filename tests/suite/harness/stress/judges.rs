//! Which judges `--stress` tests for: the one that `--judge` names, or else those that it reports.

use crate::support::cases::HORSE_SAMPLE;
use crate::support::mock_solver::Fault::*;
use crate::support::simulation::*;
use crate::support::stress::*;
use crate::support::*;

const LUOGU_NOTE: &str = "note: tested for Luogu, not HDU, POJ and UVa, as it answers only one \
    case; to test for HDU, add --judge hdu\n";

#[test]
fn unknown_judge_lists_valid_names() {
    for (binary, name, names) in [
        (DEGREES, "poj", "hdu"),
        (HORSES, "kattis", "hdu, poj, uva, luogu"),
        (COINS, "luogu", "kattis"),
    ] {
        let message = format!("error: unknown judge {name:?}; --judge takes: {names}\n");
        let result = run_with_arguments(binary, &["--judge", name, "--stress", binary]);
        assert_eq!(result, CommandOutput::new(2, "", &message));
    }
}

#[test]
fn tests_multi_case_program_for_hdu_by_default() {
    // This solver hangs without the terminator, and cannot hold Luogu's 2000 horses.
    let result = run_stress_with(&[], HDU_HORSES, RequiresTerminator);
    assert!(assert_passes_for(result, "HDU, POJ and UVa").is_empty());
}

#[test]
fn suggests_luogu_after_failed_hdu_sample() {
    for (judge, fault) in [
        (HDU_HORSES, KeepsStaleTotal),
        (HDU_HORSES, OmitsLineBreaks),
        (LUOGU, ReadsToEof),
        (LUOGU, ReadsToEofWithStaleTotal),
        (LUOGU, PanicsOnTerminator),
        // It prints only 200, but does not exit with 0.
        (LUOGU, PanicsAfterOutput),
    ] {
        let report = assert_fails_on(run_stress_with(&[], judge, fault), HORSE_SAMPLE, "");
        let lines =
            "own sample, on HDU, POJ and UVa.\nIf you submit to Luogu, add --judge luogu.\n";
        assert!(report.contains(lines), "{fault:?}: {report}");
    }
}

#[test]
#[ignore = "slow: starts many processes"]
fn named_luogu_passes_programs_that_read_to_eof() {
    for fault in [ReadsToEof, ReadsToEofWithStaleTotal, PanicsOnTerminator] {
        assert!(assert_passes_for(run_stress(LUOGU, fault), "Luogu").is_empty());
    }
}

#[test]
fn named_hdu_does_not_fall_back_to_luogu() {
    let result = run_stress_with(&["--judge", "hdu"], LUOGU, Correct);
    assert!(!assert_fails_on(result, HORSE_SAMPLE, "wrong answer").contains("Luogu"));
}

#[test]
fn tests_single_case_program_for_luogu_and_reports_that_first() {
    let verdict = format!("{LUOGU_NOTE}wrong answer: case 1: expected 0, found -1000000000\n");
    assert_fails_on(run_stress_with(&[], LUOGU, WrongForOneHorse), "1\n1\n1\n", &verdict);
}

#[test]
fn detects_single_case_program_after_retried_timeout() {
    let result = simulate("", |run| {
        run.stdout = Run::new(1, run.cases[..1].to_vec()).stdout;
        if run.number == 1 {
            run.hang();
        }
    });
    assert!(
        result.status == Some(0) && result.stderr.contains(" cases) for Single. "),
        "{result:?}"
    );
    assert!(result.stderr.starts_with("note: tested for Single, not "), "{result:?}");
}

#[test]
#[ignore = "slow: starts many processes"]
fn excludes_uva_without_last_line_break() {
    let notes =
        assert_passes_for(run_stress_with(&[], HDU_HORSES, OmitsLastLineBreak), "HDU and POJ");
    assert_eq!(
        notes,
        ["note: UVa is excluded: the last line has no line break, which UVa rejects"]
    );
}

#[test]
fn excludes_exact_judge_for_crlf_except_on_windows() {
    let result = simulate("", |run| run.replace_in_stdout("\n", "\r\n"));
    assert_passes_for(result, if cfg!(windows) { ALL_JUDGES } else { "Fast and Slow" });
}

#[test]
fn luogu_rejects_trailing_tab_but_not_space() {
    let verdict = "presentation error: a tab follows the answer, which Luogu rejects\n";
    assert_stress_fails(LUOGU, PrintsTrailingTab, "3\n92 83 71\n95 87 74\n", verdict);
    let result = simulate("--judge single", |run| run.replace_in_stdout("\n", " \r\n"));
    assert_passes_for(result, "Single");
}

#[test]
fn named_exact_judge_fails_any_whitespace_difference() {
    let result = run_stress_with(&["--judge=uva"], HDU_HORSES, OmitsLastLineBreak);
    assert_fails_on(result, HORSE_SAMPLE, "presentation error: the last line has no line break");
    let verdict = "presentation error: extra whitespace follows an answer, which Exact rejects\n";
    for (from, to) in [("\n", " \n"), ("\n", "\t\n"), ("7\n", "7\n\n")] {
        let result = simulate("--judge exact", |run| run.replace_in_stdout(from, to));
        assert_fails_on(result, SAMPLE, verdict);
        let result = simulate("", |run| run.replace_in_stdout(from, to));
        assert_passes_for(result, "Fast and Slow");
    }
}

#[test]
fn shrinks_whitespace_failure_for_named_exact_judge() {
    let result = simulate("--judge exact", |run| {
        if run.max_value() >= 1000 {
            run.replace_in_stdout("\n", " \n");
        }
    });
    assert_fails_on(result, "1 1000\n0\n", "presentation error");
}

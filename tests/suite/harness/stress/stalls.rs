//! No single stall of the machine may change a verdict, whichever run it delays.

use crate::support::simulation::*;
use crate::support::*;

/// Modifies a correct run.
type Program = fn(&mut Run);

#[derive(Clone, Copy, Debug)]
enum Stall {
    /// The run exceeds a time limit, but finishes unless it is a probe.
    Short,
    /// The run is killed before it prints anything.
    BeforeOutput,
    /// The run is killed after it has printed everything.
    AfterOutput,
}

impl Stall {
    fn apply(self, run: &mut Run) {
        match self {
            Stall::Short => run.seconds += 1.2,
            Stall::BeforeOutput => run.hang(),
            Stall::AfterOutput => run.seconds = 1e9,
        }
    }
}

/// The report's first line, not counting a note on the detected judge.
fn get_verdict(result: &CommandOutput) -> &str {
    result.stderr.lines().find(|line| !line.starts_with("note: ")).unwrap()
}

/// Stalls each run in turn. The verdict must start with `verdict`, and never change.
/// `is_input_valid` receives the reported input without a stall, and the one with it.
fn assert_stalls_keep_verdict(
    program: Program,
    verdict: &str,
    is_input_valid: fn(&str, &str) -> bool,
) {
    for options in ["", "--judge fast", "--time-limit 1"] {
        let mut run_count = 0;
        let expected = simulate(options, |run| {
            program(run);
            run_count = run.number;
        });
        assert!(get_verdict(&expected).starts_with(verdict), "{options}: {expected:?}");
        for stalled_run in 1..=run_count {
            for stall in [Stall::Short, Stall::BeforeOutput, Stall::AfterOutput] {
                let actual = simulate(options, |run| {
                    program(run);
                    if run.number == stalled_run {
                        stall.apply(run);
                    }
                });
                let context = format!("{options}: {stall:?} in run {stalled_run}: {actual:?}");
                assert_eq!(actual.status, expected.status, "{context}");
                assert_eq!(get_verdict(&actual), get_verdict(&expected), "{context}");
                assert!(is_input_valid(&expected.stdout, &actual.stdout), "{context}");
            }
        }
    }
}

fn assert_stalls_change_nothing(program: Program, verdict: &str) {
    assert_stalls_keep_verdict(program, verdict, |expected, actual| expected == actual);
}

fn print_wrong_answer(run: &mut Run) {
    run.stdout = b"-1\n".to_vec();
}

#[test]
fn correct_program_passes() {
    assert_stalls_change_nothing(|_| {}, "ok: ");
}

#[test]
fn wrong_program_gets_same_counterexample() {
    assert_stalls_change_nothing(print_wrong_answer, "wrong answer");
    for program in [
        |run: &mut Run| {
            if run.max_n() >= 3 {
                print_wrong_answer(run);
            }
        },
        |run: &mut Run| {
            if run.max_n() >= 200 {
                print_wrong_answer(run);
            }
        },
    ] {
        assert_stalls_change_nothing(program, "wrong answer");
    }
}

#[test]
fn stale_state_hint_survives_stall() {
    // There is the failing run, four confirmations, and then one run for each case.
    for stalled_run in 1..=7 {
        let result = simulate("", |run| {
            run.replace_in_stdout("\n7", "\n307");
            if run.number == stalled_run {
                run.hang();
            }
        });
        assert!(result.stderr.contains("passes alone"), "run {stalled_run}: {result:?}");
    }
}

#[test]
fn crashing_program_gets_same_counterexample() {
    assert_stalls_change_nothing(Run::crash, "runtime error");
    // If this is killed, its output looks like a wrong answer.
    let crash_after_wrong_output = |run: &mut Run| {
        if run.max_n() >= 3 {
            run.crash();
            print_wrong_answer(run);
        }
    };
    assert_stalls_change_nothing(crash_after_wrong_output, "runtime error");
}

#[test]
fn slow_program_exceeds_time_limit() {
    let program = |run: &mut Run| {
        if run.max_n() > 100 {
            run.seconds = 6.0;
        }
    };
    assert_stalls_change_nothing(program, "time limit exceeded");
}

#[test]
fn slow_and_wrong_program_gets_wrong_answer() {
    // A second slow input before the wrong one would end the testing of large inputs.
    for program in [
        |run: &mut Run| match run.max_n() {
            101 => run.hang(),
            300 => print_wrong_answer(run),
            _ => {}
        },
        |run: &mut Run| match run.max_n() {
            101 => run.seconds = 1.1,
            300 => print_wrong_answer(run),
            _ => {}
        },
    ] {
        assert_stalls_change_nothing(program, "wrong answer");
    }
}

#[test]
fn hanging_program_gets_input_on_which_it_hangs() {
    // On the smaller inputs, a probe or its confirmation can be mistaken for the hang.
    for program in [
        |run: &mut Run| match run.max_value() {
            1000 => run.hang(),
            500..1000 => run.seconds = 0.7,
            _ => {}
        },
        |run: &mut Run| match run.max_value() {
            1000 => run.hang(),
            0 | 500..1000 => run.crash(),
            _ => {}
        },
    ] {
        let is_input_valid = |_: &str, actual: &str| extract_integers(actual).contains(&1000);
        assert_stalls_keep_verdict(program, "time limit exceeded", is_input_valid);
    }
}

#[test]
fn repeated_timeout_does_not_replace_wrong_answer() {
    // It is wrong once on each input, and hangs if it gets that input again.
    let mut seen_inputs = Vec::new();
    let result = simulate("", |run| {
        if seen_inputs.contains(&run.cases) {
            run.hang();
        } else if run.max_value() >= 1000 {
            print_wrong_answer(run);
        }
        seen_inputs.push(run.cases.clone());
    });
    assert_fails_on(result, "2 1000 3\n0\n", "wrong answer: case 1: expected 1003, found -1\n");
}

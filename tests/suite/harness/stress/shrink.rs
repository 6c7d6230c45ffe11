//! The shrinker, on values: the program is a function, and the clock sums its simulated run times.

use std::{cell::Cell, collections::HashSet, time::Duration};

use greedy_trio::harness::checker::Verdict;
use greedy_trio::harness::problem::Problem;
use greedy_trio::harness::stress::shrink::{Budget, shrink};
use greedy_trio::harness::stress::timeouts::Timeouts;
use greedy_trio::harness::stress::verdict::TestResult;
use greedy_trio::input_format::Input;

use crate::support::simulation::{Run, SUITE, Sum};

const PROBE_TIMEOUT: Duration = Duration::from_millis(300);

struct Shrunk {
    input: Input,
    verdict: Verdict,
    seconds: f64,
}

fn shrink_input(input: Input, probe_timeout: Duration, mut modify: impl FnMut(&mut Run)) -> Shrunk {
    let clock = Cell::new(Duration::ZERO);
    let mut run_count = 0;
    let mut test = |input: &Input, timeout| {
        run_count += 1;
        let mut run = Run::new(run_count, input.clone());
        run.timeout = timeout;
        modify(&mut run);
        let execution = run.into_execution();
        clock.set(clock.get() + execution.wall_time);
        Ok(TestResult::new::<Sum>(&Sum::JUDGES[0], input, execution))
    };
    let original = test(&input, Timeouts::DEFAULT.small).unwrap();
    assert_ne!(original.verdict, Verdict::Accepted);
    clock.set(Duration::ZERO);
    let probe_timeouts = Timeouts { small: probe_timeout, large: probe_timeout };
    let budget = Budget { run_count: 60, timeouts: Timeouts::DEFAULT, probe_timeouts };
    let result = shrink(original, &SUITE, budget, &mut test, &|| clock.get()).unwrap();
    Shrunk { input: result.input, verdict: result.verdict, seconds: clock.get().as_secs_f64() }
}

fn crash_from_100000(run: &mut Run) {
    if run.max_value() >= 100_000 {
        run.crash();
    }
}

#[test]
fn removes_cases_and_values_and_finds_threshold() {
    let input = vec![vec![1, 2], vec![5, 1_000_000, 7], vec![3]];
    assert_eq!(shrink_input(input, PROBE_TIMEOUT, crash_from_100000).input, [[100_000]]);
}

#[test]
fn keeps_both_cases_of_stale_state_failure() {
    let input = vec![vec![4], vec![8, 8], vec![6], vec![2]];
    let shrunk = shrink_input(input, PROBE_TIMEOUT, |run| {
        if run.cases.len() > 1 {
            run.crash();
        }
    });
    assert_eq!(shrunk.input, [[0], [0]]);
}

#[test]
fn one_stall_at_any_run_does_not_change_result() {
    for stalled_run in 2..60 {
        let shrunk = shrink_input(vec![vec![1_000_000]], PROBE_TIMEOUT, |run| {
            crash_from_100000(run);
            if run.number == stalled_run {
                run.seconds = 0.4;
            }
        });
        assert_eq!(shrunk.input, [[100_000]], "run {stalled_run}");
    }
}

#[test]
fn backtracks_to_smallest_reproducible_input() {
    let mut seen_inputs = HashSet::new();
    let shrunk = shrink_input(vec![vec![1000]], PROBE_TIMEOUT, |run| {
        let is_first_run = seen_inputs.insert(run.cases.clone());
        if run.max_value() >= 600 || (run.max_value() >= 500 && is_first_run) {
            run.crash();
        }
    });
    // The edits decrease 1000 to 744, 616, 552, 520, 504 and 500.
    assert_eq!(shrunk.input, [[616]]);
}

#[test]
fn timeout_does_not_become_another_failure() {
    let shrunk = shrink_input(vec![vec![1000]], PROBE_TIMEOUT, |run| match run.max_value() {
        1000 => run.hang(),
        _ => run.crash(),
    });
    assert_eq!((shrunk.input, shrunk.verdict), (vec![vec![1000]], Verdict::TimeLimitExceeded));
}

#[test]
fn other_failure_does_not_become_timeout() {
    let shrunk = shrink_input(vec![vec![1000]], PROBE_TIMEOUT, |run| match run.max_value() {
        1000 => run.crash(),
        _ => run.hang(),
    });
    assert_eq!((shrunk.input, shrunk.verdict), (vec![vec![1000]], Verdict::RuntimeError));
    assert!(shrunk.seconds <= 15.0);
}

#[test]
fn shrinks_slow_program_within_15_seconds() {
    let shrunk = shrink_input(vec![vec![7; 8]; 50], Timeouts::DEFAULT.small, |run| {
        run.crash();
        run.seconds = 1.8;
    });
    assert!(shrunk.seconds <= 15.0 && shrunk.input.len() < 50, "{:?}", shrunk.input);
}

#[test]
fn shrinks_brute_force_to_case_that_exceeds_real_timeout() {
    let input = vec![vec![3; 11], vec![3; 5], vec![3; 40]];
    let shrunk = shrink_input(input, PROBE_TIMEOUT, |run| match run.max_n() {
        13.. => run.hang(),
        11.. => run.seconds = 0.7,
        _ => {}
    });
    assert_eq!((shrunk.input.len(), shrunk.verdict), (1, Verdict::TimeLimitExceeded));
    assert!((13..=40).contains(&shrunk.input[0].len()) && shrunk.seconds <= 15.0);
}

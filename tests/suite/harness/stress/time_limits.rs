//! `--stress` on programs that hang or are slow.

use std::collections::BTreeSet;

use greedy_trio::{harness::problem::TestSuite, horses};

use crate::support::cases::COIN_SAMPLE;
use crate::support::mock_solver::Fault;
use crate::support::simulation::*;
use crate::support::stress::*;
use crate::support::*;

const SMALL_TIMEOUT: &str = "time limit exceeded: still running after 2 s";
const LARGE_TIMEOUT: &str = "time limit exceeded: still running after 5 s";

fn hang_on_large_input(run: &mut Run) {
    if run.max_n() > 100 {
        run.hang();
    }
}

/// Correct, but takes `seconds` on the largest input.
fn simulate_slow_program(options: &str, seconds: f64) -> CommandOutput {
    simulate(options, |run| {
        if run.max_n() == 300 {
            run.seconds = seconds;
        }
    })
}

fn format_input(n: usize) -> String {
    format!("{n}{}\n0\n", " 9".repeat(n))
}

#[test]
#[ignore = "waits for real timeouts"]
fn kills_real_program_that_hangs() {
    assert_fails_on(run_timed_stress(&[], KATTIS, Fault::Hangs), COIN_SAMPLE, SMALL_TIMEOUT);
}

#[test]
#[ignore = "waits for real timeouts"]
fn applies_horse_judges_limits_to_real_program() {
    let run_with =
        |options: &[&str]| run_timed_stress(options, HDU_HORSES, Fault::SlowOnLargestInput);
    let result = run_with(&["--judge", "hdu"]);
    assert_eq!((result.status, result.stdout.lines().count()), (Some(1), 3 * 50 + 1));
    assert!(result.stderr.starts_with("time limit exceeded: a run took "), "{}", result.stderr);
    let notes = assert_passes_for(run_with(&[]), "POJ and UVa");
    assert!(notes[0].starts_with("note: HDU is excluded: ") && notes[0].ends_with(" of 1 s"));
    assert_passes_for(run_with(&["--judge", "poj"]), "POJ");
    assert_passes_for(run_with(&["--judge", "hdu", "--time-limit", "3"]), "HDU");
}

#[test]
#[cfg(all(unix, target_pointer_width = "64"))]
#[ignore = "waits for real timeouts"]
fn counts_cpu_time_of_real_program_and_of_its_children() {
    let result = run_timed_stress(&["--judge", "hdu"], HDU_HORSES, Fault::SleepsOnLargestInput);
    assert_passes_for(result, "HDU");

    // The `exit` keeps the shell from replacing itself with the solver.
    let script = r#""$0" horse-race SlowOnLargestInput; exit"#;
    let solver = mock_solver::get_mock_solver_path().to_str().unwrap();
    let arguments = ["--judge", "hdu", "--stress", "sh", "-c", script, solver];
    let report = run_with_arguments(HORSES, &arguments).stderr;
    assert!(report.starts_with("time limit exceeded: a run took 1."), "{report}");
}

#[test]
fn time_limit_applies_to_lower_of_cpu_and_wall_time() {
    for (seconds, cpu_seconds, status, text) in [
        (1.8, 0.3, 0, "The slowest run took 0.300 s of CPU time."),
        (0.7, 1.4, 0, "The slowest run took 0.700 s."),
        (3.0, 1.2, 1, "a run took 1.200 s"),
        // A killed run counts its wall-clock time.
        (6.0, 0.1, 1, LARGE_TIMEOUT),
    ] {
        let result = simulate("--judge fast", |run| {
            if run.max_n() == 300 {
                run.seconds = seconds;
                run.cpu_seconds = Some(cpu_seconds);
            }
        });
        assert!(result.status == Some(status) && result.stderr.contains(text), "{result:?}");
        assert!(!result.stderr.contains("retried"), "{result:?}");
    }
}

#[test]
fn retry_replaces_killed_run_that_used_less_cpu_time() {
    let result = simulate("", |run| {
        run.cpu_seconds = Some(0.001);
        if run.number == 5 {
            run.hang();
            run.cpu_seconds = Some(0.0);
        }
    });
    assert_passes_for(result, ALL_JUDGES);
}

#[test]
fn shrinker_probes_with_short_timeouts_based_on_wall_time() {
    let mut timeouts = BTreeSet::new();
    let result = simulate("", |run| {
        timeouts.insert(run.timeout.as_millis());
        run.seconds = if run.max_n() > 100 { 0.5 } else { 0.125 };
        run.cpu_seconds = Some(0.001);
        if run.max_n() >= 300 || run.max_value() == 0 {
            run.crash();
            run.seconds = 0.125;
        }
    });
    assert_fails_on(result, "1 0\n0\n", "runtime error");
    // A probe gets 300 ms, plus four times 125 ms if its input is small, or 500 ms if it is large.
    assert_eq!(timeouts, BTreeSet::from([800, 2000, 2300, 5000]));
}

#[test]
fn shrinks_failure_that_is_slower_than_any_passing_run() {
    let result = simulate("", |run| {
        if run.max_n() >= 5 {
            run.crash();
            run.seconds = 0.7;
        }
    });
    assert_fails_on(result, "5 0 0 0 0 0\n0\n", "runtime error");
}

#[test]
fn probes_for_hang_keep_short_timeout() {
    let mut timeouts = BTreeSet::new();
    simulate("", |run| {
        timeouts.insert(run.timeout.as_millis());
        if run.max_n() >= 5 {
            run.hang();
        }
    });
    assert_eq!(timeouts, BTreeSet::from([304, 2000]));
}

#[test]
fn slow_incorrect_run_is_not_retried() {
    let result = simulate("", |run| {
        if run.number == 10 {
            run.seconds = 1.5;
            run.crash();
        }
    });
    assert_fails_on(result, "", "flaky");
}

#[test]
fn incorrect_output_before_hang_is_no_time_verdict() {
    let result = simulate("", |run| {
        // The search does not retry it. The other two runs are the confirmation.
        assert!(run.number <= 3);
        run.hang();
        run.stdout = b"5\n".to_vec();
    });
    let verdict =
        "wrong answer: case 1: expected 300, found 5; then it was still running after 2 s\n";
    assert!(assert_fails_on(result, SAMPLE, verdict).contains(ALL_JUDGES));
}

#[test]
fn confirmation_is_limited_by_wall_time() {
    let result = simulate("", |run| {
        // One run confirms the failure, and the third has the first case alone.
        assert!(run.number <= 2 || run.cases.len() == 1);
        run.seconds = 1.5;
        run.cpu_seconds = Some(0.001);
        run.crash();
    });
    assert_fails_on(result, SAMPLE, "runtime error");
}

#[test]
fn failure_of_slower_retry_is_reported() {
    let result = simulate("", |run| {
        if run.number == 10 {
            run.seconds = 1.5;
        } else if run.number == 11 {
            run.seconds = 1.8;
            run.crash();
        }
    });
    assert!(assert_fails_on(result, "", "flaky").contains("runtime error"));
}

#[test]
fn fails_named_judge_whose_limit_is_missed() {
    let verdict = "time limit exceeded: a run took 1.600 s, over the time limit of 1 s, for Fast\n";
    let report =
        assert_fails_on(simulate_slow_program("--judge fast", 1.6), &format_input(300), verdict);
    assert_one_hint(&report, "--time-limit SECONDS");
    assert!(report.contains("plain -O2 build") && !report.contains("go run"), "{report}");
    assert_passes_for(simulate_slow_program("--judge fast", 1.0), "Fast");
}

#[test]
fn pass_names_only_judges_whose_limits_were_met() {
    let result = simulate_slow_program("", 1.6);
    let first_line = "ok: 45 inputs passed (46 cases) for Slow and Exact. Time limit: Slow 5 s; \
        Exact assumed 2 s, or 5 s on a large input. The slowest run took 1.600 s.\n";
    assert!(result.stderr.starts_with(first_line), "{result:?}");
    let notes = assert_passes_for(result, "Slow and Exact");
    assert_eq!(notes[0], "note: Fast is excluded: a run took 1.600 s, over the time limit of 1 s");
}

#[test]
fn fails_when_every_judge_is_excluded() {
    assert_passes_for(simulate_slow_program("", 4.9), "Slow and Exact");
    assert_fails_on(simulate_slow_program("", 5.1), &format_input(300), LARGE_TIMEOUT);
}

#[test]
fn never_kills_before_limit_of_named_judge() {
    let result = simulate("--judge slow", |run| {
        if run.max_value() == 200 {
            run.seconds = 2.5;
        }
    });
    // No other judge is tested, so none is excluded and no run is retried.
    assert!(assert_passes_for(result, "Slow").is_empty());
}

#[test]
fn time_verdict_names_exactly_the_judges_whose_limits_were_exceeded() {
    // An n of 2 is in the sample, 3 is small and 300 is large.
    for (options, n, seconds, ending) in [
        ("", 300, 9.0, "5 s, for Fast, Slow and Exact"),
        ("", 2, 9.0, "2 s, for Fast and Exact"),
        ("", 3, 9.0, "2 s, for Fast and Exact"),
        ("--judge fast", 300, 3.0, "1 s, for Fast"),
        ("--judge exact", 2, 3.0, "2 s, for Exact"),
        ("--judge exact", 300, 9.0, "5 s, for Exact"),
        ("--judge fast", 3, 9.0, "2 s, for Fast"),
        ("--judge slow", 3, 9.0, "5 s, for Slow"),
        ("--time-limit 0.5", 300, 0.6, "0.5 s, for Fast, Slow and Exact"),
    ] {
        let report = simulate(options, |run| {
            if run.max_n() == n {
                run.seconds = seconds;
            }
        });
        let report = report.stderr;
        let first_line = report.lines().next().unwrap();
        assert!(first_line.starts_with("time limit") && first_line.ends_with(ending), "{report}");
        let has_note =
            report.contains("\nnote: Slow allows 5 s; to test for it, add --judge slow\n");
        assert_eq!(has_note, options.is_empty() && n < 300, "{report}");
    }
}

#[test]
fn time_verdict_names_judges_that_were_already_excluded() {
    let result = simulate("", |run| {
        run.replace_in_stdout("\n", " \n");
        match run.max_n() {
            200 => run.seconds = 1.5,
            300 => run.hang(),
            _ => {}
        }
    });
    assert_fails_on(result, &format_input(300), &format!("{LARGE_TIMEOUT}, for {ALL_JUDGES}\n"));
}

#[test]
fn retries_small_stall_after_every_judge_is_excluded() {
    let mut has_stalled = false;
    let result = simulate("", |run| {
        hang_on_large_input(run);
        if run.max_value() >= 1000 && !has_stalled {
            has_stalled = true;
            run.hang();
        }
    });
    assert!(has_stalled);
    assert_fails_on(result, &format_input(101), LARGE_TIMEOUT);
}

#[test]
fn confirms_hang_that_follows_retried_stall() {
    let mut hang_count = 0;
    let result = simulate("", |run| {
        if run.number == 1 {
            run.hang();
        } else if run.cases == [[9]] {
            hang_count += 1;
            run.hang();
        }
    });
    assert_fails_on(result, &format_input(1), SMALL_TIMEOUT);
    // The search does not retry it. The other two runs are the confirmation.
    assert_eq!(hang_count, 3);
}

#[test]
fn assumed_limit_mentions_large_inputs_only_if_there_are_any() {
    let report = simulate("--judge single", |_| {}).stderr;
    assert!(report.contains(" Time limit: Single assumed 2 s. "), "{report}");
}

#[test]
fn time_limit_option_replaces_limit_of_every_judge() {
    for (options, seconds, names) in
        [("--judge fast --time-limit 3", 1.6, "Fast"), ("--time-limit 20", 19.0, ALL_JUDGES)]
    {
        let result = simulate_slow_program(options, seconds);
        assert!(result.stderr.contains(" s, from --time-limit. "), "{result:?}");
        assert_passes_for(result, names);
    }
    let verdict = "time limit exceeded: a run took 0.600 s, over the time limit of 0.5 s";
    assert_fails_on(simulate_slow_program("--time-limit 0.5", 0.6), &format_input(300), verdict);
}

#[test]
fn time_limit_option_applies_to_detected_judge() {
    let simulate_single_case_program = |options| {
        simulate(options, |run| {
            run.stdout = Run::new(1, run.cases[..1].to_vec()).stdout;
            run.seconds = 0.9;
        })
    };
    let report = simulate_single_case_program("--time-limit 3").stderr;
    assert!(report.contains(" for Single. Time limit: 3 s, from --time-limit. "), "{report}");
    let report = simulate_single_case_program("--time-limit 0.5").stderr;
    assert!(report.contains(" over the time limit of 0.5 s, for Single\n"), "{report}");
}

#[test]
fn timeouts_follow_time_limit_option() {
    for (time_limit, timeout) in [("0.1", "0.5"), ("1", "2"), ("3", "3"), ("20", "20")] {
        let result = simulate(&format!("--time-limit {time_limit}"), Run::hang);
        let verdict =
            format!("time limit exceeded: still running after {timeout} s, for {ALL_JUDGES}\n");
        assert_fails_on(result, SAMPLE, &verdict);
    }
}

#[test]
fn slow_and_incorrect_program_gets_shrunk_counterexample() {
    for options in ["--judge fast", "--time-limit 20"] {
        let result = simulate(options, |run| {
            run.seconds = 1.5;
            if run.max_value() >= 1000 {
                run.stdout = b"-1\n".to_vec();
            }
        });
        assert_fails_on(result, "1 1000\n0\n", "wrong answer");
    }
}

#[test]
fn fails_program_that_always_hangs_after_two_runs() {
    let result = simulate("", |run| {
        assert!(run.number <= 2);
        run.hang();
    });
    let report = assert_fails_on(result, SAMPLE, SMALL_TIMEOUT);
    assert_one_hint(&report, "build it first and pass the executable");
    assert_one_hint(&report, "--time-limit SECONDS");
}

#[test]
fn skips_large_inputs_after_two_timeouts() {
    let report =
        assert_fails_on(simulate("", hang_on_large_input), &format_input(101), LARGE_TIMEOUT);
    assert!(report.contains("\nnote: large inputs skipped after two slow ones: 1\n"), "{report}");
}

#[test]
fn skips_large_inputs_after_two_slow_ones_only_if_program_has_failed() {
    for (options, status, expected_sizes) in [
        ("--judge fast", 1, &[101, 101, 200, 200][..]),
        ("--time-limit 1", 1, &[101, 101, 200, 200]),
        // The first input excludes only one of the judges.
        ("", 0, &[101, 101, 200, 300]),
    ] {
        let mut sizes = Vec::new();
        let result = simulate(options, |run| {
            if run.max_n() > 100 {
                run.seconds = 1.1;
                sizes.push(run.max_n());
            }
        });
        assert_eq!((result.status, &sizes[..]), (Some(status), expected_sizes), "{result:?}");
    }
}

#[test]
fn slow_small_inputs_do_not_cause_skipping() {
    let result = simulate("--judge fast", |run| match run.max_n() {
        ..=100 => run.seconds = 1.1,
        300 => run.crash(),
        _ => {}
    });
    assert!(result.stderr.starts_with("runtime error"), "{result:?}");
}

#[test]
fn input_is_large_by_n_and_not_by_value_count() {
    let suite = TestSuite { format: horses::INPUT_FORMAT, ..SUITE };
    assert!(!suite.is_large(&[vec![1; 2 * 51], vec![1; 2 * 100]]));
    assert!(suite.is_large(&[vec![1; 2], vec![1; 2 * 101]]));
}

#[test]
fn tests_small_inputs_after_two_timeouts() {
    let result = simulate("", |run| {
        hang_on_large_input(run);
        if run.max_value() >= 1000 {
            run.crash();
        }
    });
    assert_fails_on(result, "1 1000\n0\n", "runtime error");
}

#[test]
fn tests_large_inputs_after_one_timeout() {
    let result = simulate("", |run| match run.max_n() {
        101 => run.hang(),
        300 => run.crash(),
        _ => {}
    });
    assert!(result.status == Some(1) && result.stderr.starts_with("runtime error"), "{result:?}");
}

#[test]
fn one_stall_at_any_run_fails_no_program() {
    for stalled_run in 1..=45 {
        for seconds in [1.5, 100.0] {
            let result = simulate("--judge fast", |run| {
                if run.number == stalled_run {
                    run.seconds = seconds;
                }
            });
            assert!(result.stderr.contains("The slowest run took 0.001 s."), "{result:?}");
            let notes = assert_passes_for(result, "Fast");
            assert_eq!(notes, ["note: slow runs that were retried: 1; the faster attempt counts"]);
        }
    }
}

#[test]
fn stall_during_retry_excludes_no_further_judge() {
    let mut attempt_times = [1.6, 100.0].into_iter();
    let result = simulate("", |run| {
        if run.max_n() == 300 {
            run.seconds = attempt_times.next().unwrap();
        }
    });
    assert_passes_for(result, "Slow and Exact");
}

#[test]
fn second_intermittent_hang_is_flaky() {
    let result = simulate("", |run| {
        if run.number % 20 == 10 {
            run.hang();
        }
    });
    assert!(assert_fails_on(result, "", "flaky").contains(SMALL_TIMEOUT));
}

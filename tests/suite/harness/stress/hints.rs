//! The advice that `--stress` gives.

use greedy_trio::harness::problem::{self, Problem};
use greedy_trio::harness::runner::Termination::{Exited, WindowsException};
use greedy_trio::harness::stress::hints::choose_crash_hint;

use crate::support::cases::COIN_SAMPLE;
use crate::support::mock_solver::Fault;
use crate::support::simulation::*;
use crate::support::stress::*;
use crate::support::*;

const CHECKED_BUILD_FLAG: &str =
    if cfg!(windows) { "-fsanitize-undefined-trap" } else { "-fsanitize=address" };

#[test]
fn gives_one_hint_for_common_causes() {
    for (fault, advice) in [
        (Fault::Aborts, if cfg!(windows) { "gdb" } else { "-fsanitize=address" }),
        (Fault::ExitsWith1, "does main `return 0`?"),
    ] {
        assert_one_hint(&assert_stress_fails(KATTIS, fault, COIN_SAMPLE, ""), advice);
    }
}

#[test]
fn suggests_flushing_before_freopen_and_names_only_own_judges() {
    for judge in JUDGES {
        let report = run_stress(judge, Fault::PrintsNothing).stderr;
        let is_kattis = judge.name == "kattis";
        assert_one_hint(
            &report,
            if is_kattis { "Kattis does not define" } else { "-DONLINE_JUDGE" },
        );
        assert!(report.find("flush").unwrap() < report.find("freopen").unwrap(), "{report}");
        assert_eq!(report.contains("Kattis"), is_kattis, "{report}");
    }
}

#[test]
fn suggests_infinite_loop_first_only_for_small_input_that_never_finishes() {
    for n in [2, 30, 300] {
        let result = simulate("", |run| {
            if run.max_n() >= n {
                run.hang();
            }
        });
        let report = result.stderr;
        assert_eq!(report.contains("\nhint: look for an infinite loop"), n < 300, "{report}");
        // The sample has an n of 2, so only then does the hang occur on it.
        assert_eq!(report.contains("go run"), n == 2, "{report}");
        assert_eq!(report.contains("--time-limit"), n != 30, "{report}");
        assert_eq!(report.contains("exponential"), n == 30, "{report}");
        let advice = if n == 30 { "exponential time" } else { "--time-limit SECONDS" };
        assert_one_hint(&report, advice);
    }
    let result = simulate("", |run| {
        if run.number % 20 == 10 {
            run.hang();
        }
    });
    assert!(!assert_fails_on(result, "", "flaky").contains("infinite loop"));
}

#[test]
fn suggests_freopen_for_program_that_always_prints_sample_output() {
    for output in [SAMPLE_OUTPUT, "300\r\n7\r\n"] {
        let result = simulate("", |run| {
            run.stdout = output.into();
            if run.number == 1 {
                run.hang();
            }
        });
        assert_one_hint(&result.stderr, "freopen");
    }
}

#[test]
fn does_not_suggest_freopen_for_other_repeated_output() {
    let by_chance = simulate("", |run| {
        if run.max_n() >= 30 {
            run.stdout = SAMPLE_OUTPUT.into();
        }
    });
    let one_line = simulate("--judge single", |run| run.stdout = b"300\n".to_vec());
    let fails_sample = simulate("", |run| run.stdout = b"1\n2\n".to_vec());
    for result in [by_chance, one_line, fails_sample] {
        assert!(result.status == Some(1) && !result.stderr.contains("hint"), "{result:?}");
    }
}

const ISOLATION_HINT: &str = "\nhint: each case of this input passes alone, so look for a total, \
    flag or array that is not reset between cases; a loop that reads too few numbers (an early \
    break) or too many (i <= n); or an array with too few entries for the cases";

/// The first line from AddressSanitizer, and from g++'s UndefinedBehaviorSanitizer. The last
/// follows debug output that resembles it.
const SANITIZER_REPORTS: [&str; 3] = [
    "==1==ERROR: AddressSanitizer: global-buffer-overflow",
    "mine.cpp:29:8: runtime error: index 1 out of bounds for type 'int [1]'",
    "debug: runtime error: none yet mine.cpp:29:8: runtime error: division by zero",
];

#[test]
fn suggests_stale_state_if_each_case_passes_alone() {
    // The first fails the sample, and the second a generated input.
    for (judge, fault) in
        [(HDU_HORSES, Fault::KeepsStaleTotal), (HDU_DEGREES, Fault::KeepsStaleFlag)]
    {
        let report = run_stress(judge, fault).stderr;
        assert!(report.ends_with(&format!("{ISOLATION_HINT}\n")), "{report}");
    }
}

/// A program that crashes with `stderr` on any input of several cases.
fn simulate_multi_case_crash(stderr: &str) -> CommandOutput {
    simulate("", |run| {
        if run.cases.len() > 1 {
            run.crash();
            run.stderr = stderr.to_string();
        }
    })
}

/// A program that crashes with `stderr` in one run only.
fn simulate_flaky_crash(stderr: &str) -> CommandOutput {
    simulate("", |run| {
        if run.number == 10 {
            run.crash();
            run.stderr = stderr.to_string();
        }
    })
}

#[test]
fn crash_advice_follows_stale_state_hint() {
    let result = simulate_multi_case_crash("");
    assert!(result.stderr.contains(&format!("{ISOLATION_HINT}. Otherwise, ")), "{result:?}");
}

#[test]
fn adds_no_guess_to_sanitizer_report() {
    for stderr in SANITIZER_REPORTS {
        let passes_alone = simulate_multi_case_crash(stderr);
        let flaky = simulate_flaky_crash(stderr);
        let aborts = simulate("", |run| {
            // On any system, this stands for a crash that is not an exit.
            run.termination = WindowsException(0xC000_0409);
            run.stderr = stderr.to_string();
        });
        for (result, verdict) in
            [(passes_alone, "runtime error"), (flaky, "flaky"), (aborts, "runtime error")]
        {
            let report = result.stderr;
            assert!(report.starts_with(verdict) && !report.contains("hint"), "{report}");
            assert!(report.ends_with(&format!("stderr: {stderr}\n")), "{report}");
        }
    }
}

#[test]
fn suggests_stale_state_if_stderr_names_no_line() {
    for stderr in ["here", "==1==AddressSanitizer: hard rss limit exhausted (2048Mb vs 2060Mb)"] {
        let result = simulate_multi_case_crash(stderr);
        assert!(result.stderr.contains(ISOLATION_HINT), "{result:?}");
    }
}

#[test]
fn does_not_mistake_go_panic_for_sanitizer_report() {
    let go_panic = "panic: runtime error: index out of range [1] with length 1";
    // A digit in debug output is not the column number of a sanitizer's report.
    for debug_output in ["", "n = 2\n"] {
        let stderr = format!("{debug_output}{go_panic}");
        let passes_alone = simulate_multi_case_crash(&stderr);
        assert_one_hint(&passes_alone.stderr, "each case of this input passes alone");
        let flaky = simulate_flaky_crash(&stderr);
        assert_one_hint(&flaky.stderr, "the same input gave different results");
    }
}

#[test]
fn suggests_line_breaks_first_if_cases_share_one_line() {
    let result = simulate("", |run| run.replace_in_stdout("\n", ""));
    assert_one_hint(&result.stderr, "passes alone, but it printed one line: answer every case");
}

#[test]
fn does_not_suggest_stale_state_unless_runs_confirm_it() {
    // The sample's last case fails alone too.
    let wrong_case = simulate("", |run| run.replace_in_stdout("7\n", "8\n"));
    let wrong_separator = simulate("", |run| run.replace_in_stdout("\n7", "\n\n7"));
    let slow = simulate("", |run| run.seconds = 1.5 * run.cases.len() as f64);
    // The time for these runs ends before the last case.
    let unconfirmed = simulate("--time-limit 20", |run| {
        run.seconds = 6.0;
        run.replace_in_stdout("\n7", "\n307");
    });
    // It fails its only case and four confirmations, and would pass a sixth run.
    let single_case = simulate("--judge single", |run| {
        if run.number <= 5 {
            run.crash();
        }
    });
    for result in [wrong_case, wrong_separator, slow, unconfirmed, single_case] {
        assert!(result.status == Some(1) && !result.stderr.contains("alone"), "{result:?}");
    }
}

/// A program that is correct below `min_n`, and from there on prints `stdout` and `stderr`.
fn simulate_failure_from(min_n: usize, stdout: &str, stderr: &str) -> String {
    let result = simulate("", |run| {
        if run.max_n() >= min_n {
            run.stdout = stdout.into();
            run.stderr = stderr.to_string();
        }
    });
    assert_eq!(result.status, Some(1), "{result:?}");
    result.stderr
}

#[test]
fn suggests_small_array_or_overflow_if_wrong_answer_needs_large_input() {
    let report = simulate_failure_from(101, "-1\n", "");
    assert_one_hint(&report, "could not be made small, so look for an array that is too small");
    assert_one_hint(&report, "too small, or an integer overflow. To detect some such errors");
    assert_one_hint(&report, CHECKED_BUILD_FLAG);
}

#[test]
fn does_not_suggest_small_array_or_overflow_for_other_failures() {
    // It first fails at n = 101 too, but that shrinks to 100.
    let shrinks = simulate_failure_from(100, "-1\n", "");
    let wrong_format = simulate_failure_from(101, "total: -1\n", "");
    let has_report = simulate_failure_from(101, "-1\n", SANITIZER_REPORTS[1]);
    // An exception names its own line, so this crash gets no other hint either.
    let uncaught_exception = simulate("", |run| {
        if run.max_n() >= 101 {
            run.crash();
            run.stderr = "ZeroDivisionError: division by zero".to_string();
        }
    })
    .stderr;
    assert!(uncaught_exception.starts_with("runtime error"), "{uncaught_exception}");
    for report in [shrinks, wrong_format, has_report, uncaught_exception] {
        assert!(!report.contains("hint"), "{report}");
    }
    let has_other_hint = simulate_failure_from(101, "-1\n. . .", "");
    assert_one_hint(&has_other_hint, "system(\"pause\")");
    assert!(!has_other_hint.contains("too small"), "{has_other_hint}");
}

#[test]
fn stale_state_hint_replaces_large_input_hint() {
    // It fails only if a large case follows another, so the input cannot be made small.
    let report = run_stress(HDU_DEGREES, Fault::StaleAfterMaxThenMax).stderr;
    assert!(report.ends_with(&format!("{ISOLATION_HINT}\n")), "{report}");
}

#[test]
fn suggests_infinite_loop_when_sanitizer_limits_memory() {
    let report = "hard rss limit exhausted (2048Mb vs 2060Mb)";
    let memory_map = "\t0x603e00010000-0x607000000000\n".repeat(140);
    for debug_line_count in [0, 15, 50_000] {
        let debug_output = "here\n".repeat(debug_line_count);
        let result = simulate("", |run| {
            run.crash();
            run.stderr = format!("{debug_output}==1==AddressSanitizer: {report}\n{memory_map}");
        });
        assert_one_hint(&result.stderr, "infinite loop that allocates");
        assert_one_hint(&result.stderr, &format!("The sanitizer reported \"{report}\"\n"));
    }
}

#[test]
fn explains_each_start_failure_of_sanitizer() {
    for stderr in [
        "==1==ReserveShadowMemoryRange failed while trying to map 0xdfff0001000 bytes",
        "==1==Shadow memory range interleaves with an existing memory mapping",
        "==1==ERROR: Failed to protect the shadow gap",
    ] {
        let report = simulate("", |run| {
            // On any system, this stands for a crash that is not an exit.
            run.termination = WindowsException(0xC000_0409);
            run.stderr = stderr.to_string();
        })
        .stderr;
        assert_one_hint(&report, "the sanitizer could not start");
    }
}

#[test]
fn does_not_mistake_ellipsis_for_pause_prompt() {
    let result = simulate("", |run| run.stdout = b"solving...\n".to_vec());
    assert!(!assert_fails_on(result, SAMPLE, "presentation error").contains("hint"));
}

#[test]
fn suggests_both_causes_and_flags_for_flaky_output() {
    let result = simulate("", |run| {
        if run.number == 10 {
            run.stdout = b"-1\n".to_vec();
        }
    });
    for advice in ["uninitialized variables", "out-of-bounds access", CHECKED_BUILD_FLAG] {
        assert_one_hint(&result.stderr, advice);
    }
}

#[test]
fn detects_pause_prompt_in_any_language_and_position() {
    let english = &b"Press any key to continue . . . \r\n"[..];
    let chinese_in_gbk = b"\xc7\xeb\xb0\xb4\xc8\xce\xd2\xe2\xbc\xfc\xbc\xcc\xd0\xf8. . . \r\n";
    let answers = SAMPLE_OUTPUT.as_bytes();
    // The prompt comes first if the answers are buffered until the program exits.
    for parts in [[answers, english], [answers, chinese_in_gbk], [english, answers]] {
        let report = simulate("", |run| run.stdout = parts.concat()).stderr;
        assert_one_hint(&report, "system(\"pause\")");
        assert!(!report.contains("UTF-8"), "{report}");
    }
}

#[test]
fn explains_i64d_if_first_line_is_padded_to_64_columns() {
    for output in [
        format!("{:64}\n{:64}\n", 300, 7),
        format!("{:64}\r\n{:64}\r\n", -300, 7),
        // A program for a judge with one case may omit the line break.
        format!("{:64}", 300),
    ] {
        let report = simulate("", |run| run.stdout = output.clone().into()).stderr;
        assert_one_hint(&report, "%I64d works only on Windows, and glibc pads the number");
        assert_one_hint(&report, "%d, or cout, is enough here");
    }
}

#[test]
fn does_not_blame_i64d_for_other_padding() {
    for output in [
        format!("{:63}\n7\n", 300),
        format!("{:65}\n7\n", 300),
        format!("300\n{:64}\n", 7),
        format!("{:<64}\n8\n", 300),
        format!("{:064}\n7\n", 300),
        format!("{:\t>64}\n7\n", 300),
        format!("{:>64}\n7\n", "yes"),
    ] {
        let result = simulate("", |run| run.stdout = output.clone().into());
        let report = assert_fails_on(result, SAMPLE, "");
        assert!(!report.contains("hint"), "{output:?}");
    }
}

#[test]
fn gives_windows_specific_crash_advice() {
    for (termination, has_stderr, advice) in [
        (WindowsException(0xC000_0005), true, "-fsanitize-undefined-trap-on-error"),
        (WindowsException(0xC000_0005), false, "none through a pointer"),
        (WindowsException(0xC000_001D), false, "GCC 6 and gdb 8"),
        (WindowsException(0xC000_00FD), false, "large local arrays"),
        (WindowsException(0xC000_0135), false, "-static"),
        (WindowsException(0xC000_0409), true, "break abort"),
        (Exited(3), true, "break abort"),
        (Exited(1), false, "gdb"),
    ] {
        let hint = choose_crash_hint(termination, has_stderr, &Sum::JUDGES[0], true).unwrap();
        assert!(hint.contains(advice) && !hint.contains("=address"), "{termination}: {hint}");
    }
    assert_eq!(choose_crash_hint(Exited(1), true, &Sum::JUDGES[0], true), None);
    let judge =
        problem::Judge { stack_bytes: Some(1 << 28), ..problem::Judge::new("Deep", &SUITE) };
    let hint = choose_crash_hint(WindowsException(0xC000_00FD), false, &judge, true).unwrap();
    assert!(hint.contains("-Wl,--stack,268435456"), "{hint}");
}

//! The advice in a report. A failure gets at most one hint, which starts with the likely cause.

use super::{outcome::Outcome, tester::Tester, verdict::TestResult};
use crate::harness::checker::{Verdict, output_reader::INTEGER};
use crate::harness::io::quote::quote;
use crate::harness::problem::Judge;
use crate::harness::runner::Execution;
use crate::harness::runner::sanitizers::{
    FLAGS, MEMORY_LIMIT_REPORT, STACK_OVERFLOW_REPORT, START_FAILURE_REPORTS, has_error_location,
};
use crate::harness::runner::termination::{MISSING_DLL, STACK_OVERFLOW, Termination};
use crate::input_format::Input;

const PAUSE: &str = "if the dots that it printed come from system(\"pause\"), remove that call";
const I64D_FORMAT: &str = "%I64d works only on Windows, and glibc pads the number to 64 \
    columns. An int with %d, or cout, is enough here";
const RETURN_0: &str = "does main `return 0`?";
const FLAKY_CAUSES: &str = "the same input gave different results; check for uninitialized \
    variables, and for an out-of-bounds access";
const NO_OUTPUT: &str = "it printed nothing. If it writes to a buffer, such as a BufWriter or a \
    PrintWriter, flush that before it exits.";
const IGNORES_INPUT: &str = "it printed the sample's output for every input, so it may read a file \
    instead of standard input.";
const PASSES_ALONE: &str = "each case of this input passes alone";
const MULTI_CASE_CAUSES: &str = "look for a total, flag or array that is not reset between cases; \
    a loop that reads too few numbers (an early break) or too many (i <= n); or an array with too \
    few entries for the cases";
const ONE_LINE: &str = "answer every case, and end each answer with a line break";
const INFINITE_LOOP: &str = "look for an infinite loop, as this input is small. If the program is \
    only slow, add --time-limit SECONDS";
const LOOP_OR_BRUTE_FORCE: &str = "look for an infinite loop, or an algorithm that takes \
    exponential time, as this input is small";
const INFINITE_ALLOCATION: &str = "look for an infinite loop that allocates, as with push_back";
const LARGE_INPUT_CAUSES: &str = "the input could not be made small, so look for an array that is \
    too small, or an integer overflow";
const SANITIZER_START: &str = "the sanitizer could not start, so your code has not run. Remove \
    any ulimit -v, or build without -fsanitize=address";
const BUILD_FIRST: &str = "if COMMAND also compiles the program, as go run and cargo run do, \
    build it first and pass the executable";
const RAISE_LIMIT: &str = "Java, Python, a sanitizer build or a slow machine may need \
    --time-limit SECONDS. In C or C++, measure the time on a plain -O2 build";
const SMALLER_STACK: &str = "move large local arrays out of functions, or look for deep recursion";
const LINK_STATICALLY: &str = "with MinGW, compile with -static";

/// MinGW cannot link a sanitizer's library. These checks need none, but name no line by themselves.
const MINGW_FLAGS: &str =
    "-g -D_GLIBCXX_ASSERTIONS -fsanitize=undefined -fsanitize-undefined-trap-on-error";

/// glibc reads `%I64d` as `%d` with the flag `I` and this width.
const I64D_WIDTH: usize = 64;
/// With the older C library of Windows, `abort` and a failed `assert` exit with this status.
const WINDOWS_ABORT: i32 = 3;
/// A wrapper script exits with this status plus the number of the signal that ended its child.
const SHELL_SIGNAL_STATUS: i32 = 128;

/// No flags detect every error, so this promises nothing.
pub(crate) fn format_pass_note() -> String {
    let note = "In C or C++, an out-of-bounds access can go undetected. To detect more, build with";
    format!("{note} {}", describe_checked_build())
}

/// Completes "build with".
fn describe_checked_build() -> String {
    if cfg!(windows) { format!("GCC 6 or later and {MINGW_FLAGS}") } else { FLAGS.to_string() }
}

pub(crate) fn choose_hint(
    outcome: &Outcome,
    tester: &Tester,
    freopen_hint: &str,
) -> Option<String> {
    let judge = tester.judge();
    if let Outcome::TooSlow { exclusion, .. } = outcome {
        return Some(format_slowness_hint(judge, &exclusion.input));
    }
    let failure = outcome.failure()?;
    let is_flaky = matches!(outcome, Outcome::Flaky(_));
    let Execution { termination, stdout, stderr, .. } = &failure.execution;
    let stderr = stderr.read_text();
    let has_stderr = !stderr.is_empty();
    let is_silent = *termination == Termination::Exited(0) && stdout.is_empty() && !has_stderr;
    let hint = match failure.verdict {
        _ if failure.is_pure_timeout_on_small_input(judge.suite) && !is_flaky => {
            Some(format_hang_hint(judge, &failure.input))
        }
        Verdict::TimeLimitExceeded => Some(format_slowness_hint(judge, &failure.input)),
        Verdict::RuntimeError if has_only_wrong_status(failure) => {
            (!has_stderr).then(|| RETURN_0.to_string())
        }
        Verdict::RuntimeError => choose_runtime_error_hint(&failure.execution, &stderr, judge),
        _ if is_silent && matches!(outcome, Outcome::FailedSample(_)) => {
            Some(format!("{NO_OUTPUT} {freopen_hint}"))
        }
        _ if has_pause_prompt(stdout) => Some(PAUSE.to_string()),
        _ if has_i64d_padding(stdout) => Some(I64D_FORMAT.to_string()),
        _ if repeats_sample_output(failure, tester) => {
            Some(format!("{IGNORES_INPUT} {freopen_hint}"))
        }
        _ => None,
    };
    if hint.is_none() && is_flaky && !has_error_location(&stderr) {
        return Some(append_build_advice(FLAKY_CAUSES));
    }
    hint
}

/// For a `failure` whose cases each pass alone. `other_hint` is what it would get otherwise.
pub(crate) fn format_isolation_hint(failure: &TestResult, other_hint: Option<String>) -> String {
    let is_one_line = count_output_lines(failure) == 1;
    if failure.verdict == Verdict::WrongAnswer && is_one_line {
        let hint = format!("{PASSES_ALONE}, but it printed one line: {ONE_LINE}");
        return append_alternative(hint, Some(MULTI_CASE_CAUSES.to_string()));
    }
    append_alternative(format!("{PASSES_ALONE}, so {MULTI_CASE_CAUSES}"), other_hint)
}

/// For an `outcome` that has no other hint, as a failure that needs a large n is weak evidence.
pub(crate) fn choose_large_input_hint(outcome: &Outcome, judge: &Judge) -> Option<String> {
    let Outcome::Counterexample(failure) = outcome else { return None };
    if failure.verdict != Verdict::WrongAnswer || !judge.suite.is_large(&failure.input) {
        return None;
    }
    let stderr = failure.execution.stderr.read_text();
    if has_error_location(&stderr) {
        return None;
    }
    Some(append_build_advice(LARGE_INPUT_CAUSES))
}

/// The flags detect only some of `causes`: not an overflow of a `short`, nor an uninitialized read.
fn append_build_advice(causes: &str) -> String {
    let build = describe_checked_build();
    format!("{causes}. To detect some such errors in C or C++, build with {build}")
}

fn append_alternative(hint: String, alternative: Option<String>) -> String {
    match alternative {
        Some(alternative) => format!("{hint}. Otherwise, {alternative}"),
        None => hint,
    }
}

fn count_output_lines(failure: &TestResult) -> usize {
    String::from_utf8_lossy(&failure.execution.stdout).lines().count()
}

/// A sample is the first input, so there the time may be a compiler's. After it, the program is
/// known to start in time, and no higher time limit would let a brute force pass.
fn format_hang_hint(judge: &Judge, input: &Input) -> String {
    if judge.suite.is_sample(input) {
        return format!("{INFINITE_LOOP}; {BUILD_FIRST}");
    }
    LOOP_OR_BRUTE_FORCE.to_string()
}

/// A sample is so small that its run time is all start-up.
fn format_slowness_hint(judge: &Judge, input: &Input) -> String {
    if judge.suite.is_sample(input) {
        return format!("{BUILD_FIRST}. {RAISE_LIMIT}");
    }
    RAISE_LIMIT.to_string()
}

/// A wrong algorithm may print the sample's output by chance, but not for every input. One line,
/// such as `no`, is too common to suggest anything.
fn repeats_sample_output(failure: &TestResult, tester: &Tester) -> bool {
    // The first sample is the first input, so the program has passed it if it failed another.
    let has_passed_sample = failure.input != tester.judge().suite.list_samples()[0];
    has_passed_sample && tester.has_constant_output() && count_output_lines(failure) > 1
}

fn choose_runtime_error_hint(execution: &Execution, stderr: &str, judge: &Judge) -> Option<String> {
    if START_FAILURE_REPORTS.iter().any(|report| stderr.contains(report)) {
        return Some(SANITIZER_START.to_string());
    }
    if let Some(offset) = stderr.find(MEMORY_LIMIT_REPORT) {
        // The excerpt may omit this line, as a long memory map follows it.
        let line = stderr[offset..].lines().next()?;
        return Some(format!("{INFINITE_ALLOCATION}. The sanitizer reported {}", quote(line)));
    }
    let may_be_stack_overflow = match execution.termination {
        Termination::Exited(status) if status < SHELL_SIGNAL_STATUS => {
            stderr.contains(STACK_OVERFLOW_REPORT)
        }
        _ => true,
    };
    // The crash hints advise building with sanitizers, which this program already has.
    let hint = if has_error_location(stderr) {
        None
    } else {
        choose_crash_hint(execution.termination, !stderr.is_empty(), judge, cfg!(windows))
    };
    if may_be_stack_overflow && let Some(stack_hint) = format_low_stack_hint(execution, judge) {
        return Some(append_alternative(stack_hint, hint));
    }
    hint
}

/// Returns `None` unless the system has capped the stack below what `judge` gets.
fn format_low_stack_hint(execution: &Execution, judge: &Judge) -> Option<String> {
    let actual_bytes = execution.stack_bytes?;
    if actual_bytes >= judge.stack_bytes? {
        return None;
    }
    let megabytes = actual_bytes as f64 / f64::from(1 << 20);
    let rounded_megabytes = (10.0 * megabytes).round() / 10.0;
    Some(format!(
        "the stack was limited to {rounded_megabytes} MB here, and {} allows more, so a large \
        local array or deep recursion may pass there",
        judge.name
    ))
}

fn has_only_wrong_status(failure: &TestResult) -> bool {
    failure.has_correct_output && matches!(failure.execution.termination, Termination::Exited(_))
}

/// `is_windows` is a parameter so that the advice for Windows can be tested anywhere.
pub fn choose_crash_hint(
    termination: Termination,
    has_stderr: bool,
    judge: &Judge,
    is_windows: bool,
) -> Option<String> {
    match termination {
        Termination::WindowsException(MISSING_DLL) => Some(LINK_STATICALLY.to_string()),
        Termination::WindowsException(STACK_OVERFLOW) => match judge.stack_bytes {
            Some(bytes) => Some(format!(
                "{} allows a larger stack than Windows does by default: with MinGW, compile with \
                -Wl,--stack,{bytes}. If it still overflows, look for infinite recursion",
                judge.name
            )),
            None => Some(SMALLER_STACK.to_string()),
        },
        Termination::Exited(WINDOWS_ABORT) if is_windows => Some(format_mingw_hint()),
        // An exception or a sanitizer's report has named the line already.
        Termination::Exited(_) if has_stderr => None,
        _ if is_windows => Some(format_mingw_hint()),
        _ if judge.stack_bytes.is_some() => {
            Some(format!("in C or C++, compile with {FLAGS} to see where"))
        }
        _ => Some(format!("in C or C++, compile with {FLAGS} to see where, and {SMALLER_STACK}")),
    }
}

/// These commands were tested only under Wine, and there through `gdbserver`.
fn format_mingw_hint() -> String {
    format!(
        "to see where with MinGW, compile with
  {MINGW_FLAGS}
then stress it again with > fail.in (in cmd, as PowerShell 5 writes UTF-16), and run
  gdb -batch -ex \"break abort\" -ex \"run < fail.in\" -ex bt mine.exe
This detects many out-of-bounds a[i], but none through a pointer.
It needs GCC 6 and gdb 8, which Dev-C++ 5.11 lacks."
    )
}

/// The text of that prompt depends on the language of Windows, but it ends in three spaced dots. It
/// can precede the answers, if those are still buffered.
fn has_pause_prompt(output: &[u8]) -> bool {
    output.array_windows().any(|bytes| bytes == b". . .")
}

/// Whether the first line of `output` is an integer, right-aligned in `I64D_WIDTH` columns.
fn has_i64d_padding(output: &[u8]) -> bool {
    let text = String::from_utf8_lossy(output);
    let first_line = text.lines().next().unwrap_or_default();
    let token = first_line.trim_start_matches(' ');
    first_line.len() == I64D_WIDTH && INTEGER.matches(token)
}

//! How to build a C or C++ program with sanitizers, and the options that it then runs with.
//!
//! A build with `-fsanitize=leak` alone still fails for a leak, which is all that it detects.
//! `LSAN_OPTIONS` could stop that, but would also override a user's `ASAN_OPTIONS=detect_leaks=1`.

use std::ffi::OsString;
use std::{env, process::Command};

/// The flags that the hints and the README recommend.
///
/// - `-g` lets a report name its line.
/// - `-O1` keeps more correct programs within the time limit.
/// - `address` stops an access outside a whole array or allocation.
/// - `undefined` stops one outside an inner row and, in C++, a function that lacks its `return`.
/// - `_GLIBCXX_ASSERTIONS` stops one past a container's size, in memory that it still owns.
///
/// They also stop two undefined idioms that tend to work on a judge: `&v[v.size()]`, and
/// `int a[n]` with n = 0.
pub(crate) const FLAGS: &str = "-g -O1 -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS";

/// On macOS a report ends in an abort by default. That would trigger the hint for a crash with no
/// line number.
const EXIT_AFTER_A_REPORT: &str = "abort_on_error=0";

/// What AddressSanitizer's report contains when a program exceeds `hard_rss_limit_mb`.
pub(crate) const MEMORY_LIMIT_REPORT: &str = "hard rss limit exhausted";
/// What it contains after a stack overflow.
pub(crate) const STACK_OVERFLOW_REPORT: &str = "AddressSanitizer: stack-overflow";
/// What it contains when the sanitizer cannot reserve its shadow memory, before `main` starts.
pub(crate) const START_FAILURE_REPORTS: [&str; 3] = [
    "ReserveShadowMemoryRange failed",
    "Shadow memory range interleaves",
    "Failed to protect the shadow gap",
];
/// Nearly every report contains this, or else `UBSAN_MARKER`.
const REPORT_MARKER: &str = "Sanitizer";
/// This follows `file:line:column` in the report of g++'s UndefinedBehaviorSanitizer, which omits
/// its own name.
const UBSAN_MARKER: &str = ": runtime error: ";

const ASAN_OPTIONS: &[&str] = &[
    // No judge rejects a leak, and a failure for one would hide any out-of-bounds access.
    "detect_leaks=0",
    // Nor does one reject `new int[n]` that is freed with `delete` or `free`.
    "alloc_dealloc_mismatch=0",
    // A container's failed check and an uncaught exception abort. This adds their stack trace.
    "handle_abort=1",
    // The legend of the shadow memory is about twenty lines that are unrelated to the program.
    "print_legend=0",
    // An infinite loop that allocates would otherwise fill the memory long before its timeout.
    // macOS ignores this option.
    "hard_rss_limit_mb=2048",
    EXIT_AFTER_A_REPORT,
];

const UBSAN_OPTIONS: &[&str] = &[
    // Without this, a program reports its error, continues, and exits with 0.
    "halt_on_error=1",
    // Without this, an error inside a header, such as in `std::accumulate`, names no line of the
    // user's.
    "print_stacktrace=1",
    EXIT_AFTER_A_REPORT,
];

/// Whether `stderr` has a sanitizer's report of where the error is. That of the memory limit names
/// no line.
pub(crate) fn has_error_location(stderr: &str) -> bool {
    let has_report = stderr.contains(REPORT_MARKER) || has_ubsan_report(stderr);
    has_report && !stderr.contains(MEMORY_LIMIT_REPORT)
}

/// A digit must precede the marker, as Go prints it too, in `panic: runtime error: `.
fn has_ubsan_report(stderr: &str) -> bool {
    for (offset, _) in stderr.match_indices(UBSAN_MARKER) {
        let prefix = &stderr[..offset];
        if prefix.ends_with(|character: char| character.is_ascii_digit()) {
            return true;
        }
    }
    false
}

pub(crate) fn set_options(command: &mut Command) {
    set_defaults(command, "ASAN_OPTIONS", ASAN_OPTIONS);
    set_defaults(command, "UBSAN_OPTIONS", UBSAN_OPTIONS);
}

/// A later option overrides an earlier one, so the user's options come last.
fn set_defaults(command: &mut Command, variable: &str, defaults: &[&str]) {
    let mut options = OsString::from(defaults.join(":"));
    if let Some(user_options) = env::var_os(variable) {
        options.push(":");
        options.push(user_options);
    }
    command.env(variable, options);
}

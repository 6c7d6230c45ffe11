//! The excerpt of a program's standard error, which must keep the line that a crash report names.

use std::io::{self, Read};

use greedy_trio::harness::runner::Stderr;

use crate::support::cases::COIN_SAMPLE;
use crate::support::mock_solver::Fault;
use crate::support::stress::assert_stress_fails;
use crate::support::*;

fn format_excerpt(text: &str) -> String {
    let stderr = Stderr::default();
    stderr.drain(text.as_bytes());
    stderr.format_excerpt().join("\n") + "\n"
}

/// Synthetic reports in the formats of C++ (a sanitizer, and `assert`), Python, Java, Go and Rust.
fn list_crash_reports() -> Vec<String> {
    let template = "std::pair<int, int>, ".repeat(20);
    let library_frames =
        format!("    #0 0x55 in std::sort<{template}>() /usr/algo.h:9\n").repeat(8);
    let legend = "  Stack left redzone:      f1\n".repeat(65);
    let rust_frames =
        "   1: core::panicking::panic_fmt\n             at /core/lib.rs:7:1\n".repeat(20);
    vec![
        format!("==7==ERROR: overflow\n{library_frames}    #8 0x56 in main mine.cpp:5\n\n{legend}"),
        "mine: mine.cpp:5: int main(): Assertion `n < 100' failed.\n".to_string(),
        "Traceback:\n  File \"mine.py\", line 5\n    a[n] = 1\n    ~^^^\nIndexError\n".to_string(),
        "Exception in thread \"main\" java.lang.Error\n\tat Main.main(Main.java:5)\n".to_string(),
        "panic: index out of range\n\ngoroutine 1:\nmain.main()\n\tmine.go:5 +0x1d\n".to_string(),
        format!("thread 'main' panicked at mine.rs:5:9:\nindex out of bounds\n{rust_frames}"),
    ]
}

#[test]
fn shows_whole_crash_report() {
    for report in list_crash_reports() {
        assert_eq!(format_excerpt(&report), report.replace('\t', "    "));
    }
}

#[test]
fn shows_whole_crash_report_after_debug_output() {
    let long_line = format!("{}\n", "1234 ".repeat(2000));
    for debug_output in [
        "here\n".repeat(3),
        "here\n".repeat(90_000),
        long_line.repeat(200),
        // These end without a line break.
        "here ".repeat(90_000),
        "1,".repeat(5000),
    ] {
        for report in list_crash_reports() {
            let excerpt = format_excerpt(&format!("{debug_output}{report}"));
            assert!(excerpt.starts_with(&debug_output[..15]), "{excerpt}");
            assert!(excerpt.ends_with(&report.replace('\t', "    ")), "{excerpt}");
            assert!(excerpt.lines().count() < 110 && excerpt.len() < 50_000, "{excerpt}");
        }
    }
}

#[test]
fn keeps_both_ends_of_long_report() {
    let frame = "at Main.dig(Main.java:5)\n";
    let excerpt = format_excerpt(&format!("StackOverflowError\n{}", frame.repeat(1024)));
    let ends = format!("StackOverflowError\n{}[...]\n{}", frame.repeat(14), frame.repeat(85));
    assert_eq!(excerpt, ends);
}

#[test]
fn keeps_both_ends_of_long_line() {
    let start = "é".repeat(200);
    let end = format!("{:>800}", "mine.cpp:5");
    assert_eq!(format_excerpt(&format!("{start}{end}")), format!("{start}{end}\n"));
    assert_eq!(format_excerpt(&format!("{start}x{end}")), format!("{start}[...]{end}\n"));
}

#[test]
fn escapes_control_characters() {
    let excerpt = format_excerpt("\x1b[2J\x07\rone\r\n\u{202e}two");
    assert_eq!(excerpt, "\\u{1b}[2J\\u{7}\\rone\n\\u{202e}two\n");
}

#[test]
fn shows_panic_in_thread_without_freopen_hint() {
    let report = assert_stress_fails(KATTIS, Fault::PanicsInThread, COIN_SAMPLE, "wrong answer");
    assert!(
        report.contains("mock_solver.rs:") && report.contains("\nstderr: injected panic\n"),
        "{report}"
    );
    assert!(!report.contains("hint"), "{report}");
}

/// An empty stream whose first read is interrupted.
#[derive(Default)]
struct InterruptedOnce {
    was_interrupted: bool,
}

impl Read for InterruptedOnce {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        if self.was_interrupted {
            return Ok(0);
        }
        self.was_interrupted = true;
        Err(io::ErrorKind::Interrupted.into())
    }
}

#[test]
fn continues_after_interrupted_read() {
    let stderr = Stderr::default();
    stderr.drain(b"one\n".chain(InterruptedOnce::default()).chain(&b"two\n"[..]));
    assert_eq!(stderr.format_excerpt(), ["one", "two"]);
}

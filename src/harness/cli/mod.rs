//! The command line: runs the [`Mode`] that the arguments select, and returns an exit status.

pub mod args;
mod exit_code;
mod help;

use std::ffi::{OsStr, OsString};
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::{fmt::Display, fs::File, process::ExitCode};

use super::checker::{CheckResult, Rejection, Verdict};
use super::io::pipeline::solve_cases;
use super::io::{Error, Result, quote::quote};
use super::io::{Source, stream::stream_cases};
use super::{problem::Problem, runner, stress};
use args::{Mode, StressOptions, parse_arguments};
use exit_code::{FAILURE, JUDGE_ERROR, SUCCESS};

const OUTPUT_BUFFER_BYTES: usize = 1 << 15;
/// More would exceed the documented memory, and would mostly wait for the one reader.
const MAX_WORKER_COUNT: usize = 4;

pub fn main<P: Problem>() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let exit_code = match parse_arguments(&arguments, P::JUDGES) {
        Ok(Mode::Help) => print_stdout(&help::format_help::<P>()),
        Ok(Mode::Version) => print_stdout(&format!("{} {}\n", P::NAME, env!("CARGO_PKG_VERSION"))),
        Ok(Mode::Solve { path, should_explain }) => run_solve::<P>(&path, should_explain),
        Ok(Mode::Check { input_path, output_path }) => run_check::<P>(&input_path, &output_path),
        Ok(Mode::Stress(options)) => run_stress::<P>(options),
        Err(error) => report_error(error.exit_code, error.message),
    };
    ExitCode::from(exit_code)
}

fn run_solve<P: Problem>(path: &OsStr, should_explain: bool) -> u8 {
    if path == "-" && io::stdin().is_terminal() {
        let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        print_stderr(format!("Type {}. End with {keys} on a new line.", P::INPUT_DESCRIPTION));
    }
    match open_source(path) {
        Ok(source) => to_exit_code(solve_source::<P>(source, should_explain)),
        Err(message) => report_error(FAILURE, message),
    }
}

fn solve_source<P: Problem>(source: Source, should_explain: bool) -> Result {
    let mut output = BufWriter::with_capacity(OUTPUT_BUFFER_BYTES, io::stdout());
    let format = P::INPUT_FORMAT;
    if !should_explain && !P::HAS_LARGE_OUTPUT {
        return solve_cases(source, format, P::solve, choose_worker_count, Box::new(output));
    }
    let result = if should_explain {
        stream_cases(source, format, P::explain, &mut output)
    } else {
        stream_cases(source, format, P::solve, &mut output)
    };
    // The answers before an input error are still printed.
    output.flush()?;
    result
}

fn choose_worker_count() -> usize {
    std::thread::available_parallelism()
        .map_or(1, |core_count| core_count.get().min(MAX_WORKER_COUNT))
}

fn run_check<P: Problem>(input_path: &OsStr, output_path: &OsStr) -> u8 {
    let (verdict, message) = match check_files::<P>(input_path, output_path) {
        Ok(()) => (Verdict::Accepted, "the output is correct".to_string()),
        Err(rejection) => (rejection.verdict, rejection.message),
    };
    print_stderr(format!("{verdict}: {message}"));
    exit_code::from_verdict(verdict)
}

fn check_files<P: Problem>(input_path: &OsStr, output_path: &OsStr) -> CheckResult {
    let input =
        open_source(input_path).map_err(|message| Rejection::new(Verdict::JudgeError, message))?;
    // As in testlib, a missing output is an error of the program that should have written it.
    let output = open_source(output_path)
        .map_err(|message| Rejection::new(Verdict::PresentationError, message))?;
    P::CHECKER.check(P::INPUT_FORMAT, input, output)
}

fn run_stress<P: Problem>(options: StressOptions) -> u8 {
    let StressOptions { command, judge_index, time_limit } = options;
    let named_judge = judge_index.map(|index| &P::JUDGES[index]);
    let mut run_program = |input: &str, limits| runner::run(&command, input, limits);
    let result = stress::run::<P>(&mut run_program, named_judge, time_limit);
    stress::print_progress("");
    let report = match result {
        Ok(report) => report,
        Err(error) => return report_error(JUDGE_ERROR, error),
    };
    // A write error is reported, but does not change the verdict's exit status.
    print_stdout(&report.format_input(io::stdout().is_terminal()));
    print_stderr(report.to_string().trim_end_matches('\n'));
    if report.is_pass() { SUCCESS } else { FAILURE }
}

fn open_source(path: &OsStr) -> std::result::Result<Source, String> {
    if path == "-" {
        return Ok(Box::new(io::stdin()));
    }
    match File::open(path) {
        Ok(file) => Ok(Box::new(file)),
        Err(error) => Err(format!("cannot open {}: {error}", quote(path))),
    }
}

/// Returns the exit status. std does not promise line buffering, so this must flush to see an
/// error.
fn print_stdout(text: &str) -> u8 {
    let write_result = io::stdout().write_all(text.as_bytes());
    let flush_result = io::stdout().flush();
    to_exit_code(write_result.and(flush_result).map_err(Error::Write))
}

/// Unlike `eprintln!`, this cannot panic.
fn print_stderr(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Prints `message`, and returns `exit_code`.
fn report_error(exit_code: u8, message: impl Display) -> u8 {
    print_stderr(format!("error: {message}"));
    exit_code
}

/// Prints any error. A closed output pipe is not one.
fn to_exit_code(result: Result) -> u8 {
    match result {
        Ok(()) => SUCCESS,
        Err(Error::Write(error)) if error.kind() == ErrorKind::BrokenPipe => SUCCESS,
        Err(error) => report_error(FAILURE, error),
    }
}

//! Runs the stress tester in process, on a minimal problem and a simulated program. Run times are
//! values, so nothing here depends on the machine's speed.

use std::{ffi::OsString, io::Write, time::Duration};

use greedy_trio::harness::checker::output_reader::INTEGER;
use greedy_trio::harness::checker::{Checker, WhitespaceRule};
use greedy_trio::harness::cli::args::{Mode, UsageError, parse_arguments};
use greedy_trio::harness::io::Result;
use greedy_trio::harness::problem::{Judge, Problem, TestSuite};
use greedy_trio::harness::runner::{Execution, Limits, Stderr, Termination};
use greedy_trio::harness::stress::{self, timeouts::Timeouts};
use greedy_trio::input_format::{ANY_SIZE, ANY_VALUE, Field, Framing, Input, InputFormat};

use crate::support::{CommandOutput, extract_integers};

/// Each case is n and n values, and its answer is their sum.
pub struct Sum;

const FORMAT: InputFormat = InputFormat {
    framing: Framing::Terminator,
    row_count: 1,
    size_separator: ' ',
    size: Field { name: "n", range: ANY_SIZE },
    value: Field { name: "value", range: ANY_VALUE },
};

pub const ALL_JUDGES: &str = "Fast, Slow and Exact";
pub const SAMPLE: &str = "2 100 200\n1 7\n0\n";
pub const SAMPLE_OUTPUT: &str = "300\n7\n";

pub static SUITE: TestSuite = TestSuite {
    format: FORMAT,
    constraints: "n <= 300",
    samples: &[&[&[100, 200], &[7]]],
    generate_inputs,
    min_size: 1,
    max_size: 300,
    get_preferred_range: |_| 0..=1_000_000,
};

static SINGLE_CASE_SUITE: TestSuite = TestSuite {
    format: InputFormat { framing: Framing::SingleCase, ..FORMAT },
    samples: &[&[&[100, 200]]],
    generate_inputs: || vec![vec![vec![5]]],
    max_size: 2,
    ..SUITE
};

/// 40 small inputs with n from 1 to 40, three large ones, and a last small one.
fn generate_inputs() -> Vec<Input> {
    let mut inputs = Vec::new();
    for n in (1..=40).chain([101, 200, 300]) {
        inputs.push(vec![vec![9; n]]);
    }
    inputs.push(vec![vec![1000, 3]]);
    inputs
}

impl Problem for Sum {
    const NAME: &'static str = "sum";
    const SUMMARY: &'static str = "";
    const INPUT_DESCRIPTION: &'static str = "";
    const EXAMPLE: &'static str = "";
    const INPUT_FORMAT: &'static InputFormat = &FORMAT;
    const CHECKER: Checker = Checker {
        is_line_based: true,
        check_case: |case, output| output.expect_answer(INTEGER, compute_sum(case), || None),
        is_answer_token: |token| INTEGER.matches(token),
    };
    /// The same rules as the horse race's four judges.
    const JUDGES: &'static [Judge] = &[
        Judge { time_limit: Some(Duration::from_secs(1)), ..Judge::new("Fast", &SUITE) },
        Judge { time_limit: Some(Duration::from_secs(5)), ..Judge::new("Slow", &SUITE) },
        Judge { whitespace: WhitespaceRule::Exact, ..Judge::new("Exact", &SUITE) },
        Judge {
            whitespace: WhitespaceRule::NoTrailingTab,
            ..Judge::new("Single", &SINGLE_CASE_SUITE)
        },
    ];

    fn solve(case: &mut [i32], output: &mut impl Write) -> Result {
        Ok(writeln!(output, "{}", compute_sum(case))?)
    }

    fn explain(case: &mut [i32], output: &mut impl Write) -> Result {
        Self::solve(case, output)
    }
}

fn compute_sum(case: &[i32]) -> i64 {
    case.iter().map(|&value| i64::from(value)).sum()
}

/// One run of a simulated program. It starts as a correct one, which a test then modifies.
pub struct Run {
    /// From 1.
    pub number: usize,
    pub cases: Input,
    pub stdout: Vec<u8>,
    pub stderr: String,
    pub termination: Termination,
    /// Wall-clock time.
    pub seconds: f64,
    /// `None` is a system that cannot measure it.
    pub cpu_seconds: Option<f64>,
    /// The run is killed after this time.
    pub timeout: Duration,
}

impl Run {
    pub fn new(number: usize, cases: Input) -> Run {
        let mut stdout = Vec::new();
        for case in &cases {
            writeln!(stdout, "{}", compute_sum(case)).unwrap();
        }
        Run {
            number,
            cases,
            stdout,
            stderr: String::new(),
            termination: Termination::Exited(0),
            seconds: 0.001,
            cpu_seconds: None,
            timeout: Timeouts::DEFAULT.small,
        }
    }

    pub fn max_n(&self) -> usize {
        self.cases.iter().map(Vec::len).max().unwrap()
    }

    pub fn max_value(&self) -> i32 {
        self.cases.concat().into_iter().max().unwrap()
    }

    /// Like a program that buffers its output and never exits.
    pub fn hang(&mut self) {
        self.stdout.clear();
        self.seconds = 1e9;
    }

    pub fn crash(&mut self) {
        self.stdout.clear();
        self.termination = Termination::Exited(9);
    }

    pub fn replace_in_stdout(&mut self, from: &str, to: &str) {
        self.stdout = String::from_utf8_lossy(&self.stdout).replace(from, to).into();
    }

    /// Applies `timeout`, as the runner would.
    pub fn into_execution(self) -> Execution {
        let stderr = Stderr::default();
        stderr.drain(self.stderr.as_bytes());
        let wall_time = Duration::from_secs_f64(self.seconds);
        let is_killed = wall_time > self.timeout;
        Execution {
            termination: if is_killed {
                Termination::TimedOut(self.timeout)
            } else {
                self.termination
            },
            wall_time: wall_time.min(self.timeout),
            cpu_time: self.cpu_seconds.map(Duration::from_secs_f64),
            stack_bytes: None,
            stdout: self.stdout,
            stderr,
        }
    }
}

pub fn split_arguments(line: &str) -> Vec<OsString> {
    line.split_whitespace().map(OsString::from).collect()
}

pub fn parse_line(line: &str) -> std::result::Result<Mode, UsageError> {
    parse_arguments(&split_arguments(line), Sum::JUDGES)
}

fn parse_cases(text: &str) -> Input {
    let mut numbers = extract_integers(text).into_iter();
    let mut cases = Vec::new();
    while let Some(n @ 1..) = numbers.next() {
        cases.push(numbers.by_ref().take(n as usize).collect());
    }
    cases
}

/// Returns what `--stress` with `options` would print for the program whose runs `modify`
/// describes.
pub fn simulate(options: &str, mut modify: impl FnMut(&mut Run)) -> CommandOutput {
    let mut run_count = 0;
    let mut run_program = |text: &str, limits: Limits| {
        run_count += 1;
        let mut run = Run::new(run_count, parse_cases(text));
        run.timeout = limits.timeout;
        modify(&mut run);
        Ok(run.into_execution())
    };
    let Ok(Mode::Stress(options)) = parse_line(&format!("{options} --stress program")) else {
        panic!("{options}")
    };
    let judge = options.judge_index.map(|index| &Sum::JUDGES[index]);
    let report = stress::run::<Sum>(&mut run_program, judge, options.time_limit).unwrap();
    let status = if report.is_pass() { 0 } else { 1 };
    CommandOutput::new(status, &report.format_input(false), &report.to_string())
}

/// Returns the report, which must start with `verdict`.
#[track_caller]
pub fn assert_fails_on(result: CommandOutput, input: &str, verdict: &str) -> String {
    assert_eq!((result.status, result.stdout.as_str()), (Some(1), input), "{result:?}");
    assert!(result.stderr.starts_with(verdict), "{result:?}");
    result.stderr
}

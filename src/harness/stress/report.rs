//! The text that `--stress` prints.

use std::fmt::{self, Formatter};

use super::judge_tracker::{Exclusion, JudgeTracker};
use super::{hints, outcome::Outcome, statistics::Statistics};
use super::{time_limits::describe_time_limits, verdict::TestResult};
use crate::harness::checker::Verdict;
use crate::harness::io::quote::quote;
use crate::harness::problem::{Judge, join_judge_names};

/// On a terminal, a longer input is only summarized.
const MAX_TERMINAL_INPUT_BYTES: usize = 1000;

pub struct Report {
    pub(crate) tracker: JudgeTracker,
    pub(crate) statistics: Statistics,
    pub(crate) selection: JudgeSelection,
    pub(crate) outcome: Outcome,
    pub(crate) hint: Option<String>,
}

pub(crate) enum JudgeSelection {
    /// The user named the judge, or the problem has only one suite.
    Certain,
    /// It is the default suite, but the user may have meant `alternative`.
    Assumed { alternative: &'static Judge },
    /// The program answered only the first case of the sample of `defaults`.
    Detected { defaults: Vec<&'static Judge> },
}

impl Report {
    pub fn is_pass(&self) -> bool {
        matches!(self.outcome, Outcome::Passed { .. })
    }

    /// Returns the text for standard output: the failing input, if one is reproducible.
    pub fn format_input(&self, is_terminal: bool) -> String {
        let input = match &self.outcome {
            Outcome::Passed { .. } | Outcome::Flaky(_) => return String::new(),
            Outcome::FailedSample(failure) | Outcome::Counterexample(failure) => &failure.input,
            Outcome::TooSlow { exclusion, .. } => &exclusion.input,
        };
        let format = &self.tracker.judges[0].suite.format;
        let text = format.format_input(input);
        if text.len() <= MAX_TERMINAL_INPUT_BYTES || !is_terminal {
            return text;
        }
        let cases = match input.len() {
            1 => "1 case with n =".to_string(),
            case_count => format!("{case_count} cases with n up to"),
        };
        let n = input.iter().map(|case| format.get_size(case)).max().unwrap_or(0);
        format!("[{cases} {n}, {} KB. To save this input, add > fail.in]\n", text.len() / 1000)
    }

    /// Returns the tested judges, except those whose time limit a killed run had not yet reached.
    fn list_failing_judges(&self) -> Vec<&'static Judge> {
        match self.outcome.failure() {
            Some(failure) if failure.is_pure_timeout() => self.tracker.list_exceeded(failure),
            _ => self.tracker.judges.clone(),
        }
    }

    fn write_verdict(&self, f: &mut Formatter, verdict: Verdict, message: &str) -> fmt::Result {
        write!(f, "{verdict}: {message}")?;
        if verdict == Verdict::TimeLimitExceeded {
            write!(f, ", for {}", join_judge_names(&self.list_failing_judges()))?;
        }
        writeln!(f)
    }

    fn write_pass(&self, f: &mut Formatter, input_count: usize, case_count: usize) -> fmt::Result {
        let judges = self.tracker.list_passing();
        let limits = match self.tracker.user_limit {
            Some(limit) => format!("{} s, from --time-limit", limit.as_secs_f64()),
            None => describe_time_limits(&judges).join("; "),
        };
        let names = join_judge_names(&judges);
        write!(f, "ok: {input_count} inputs passed ({case_count} cases) for {names}. ")?;
        write!(f, "Time limit: {limits}. ")?;
        let seconds = self.statistics.max_run_time.as_secs_f64();
        let unit = if self.statistics.is_cpu_time { "s of CPU time" } else { "s" };
        writeln!(f, "The slowest run took {seconds:.3} {unit}.")?;
        for Exclusion { judge, message, .. } in &self.tracker.exclusions {
            writeln!(f, "note: {} is excluded: {message}", judge.name)?;
        }
        if self.statistics.retry_count > 0 {
            let count = self.statistics.retry_count;
            writeln!(f, "note: slow runs that were retried: {count}; the faster attempt counts")?;
        }
        writeln!(f, "{}", hints::format_pass_note())
    }

    /// Names each tested judge that would have let the killed run continue.
    fn write_longer_limits(&self, f: &mut Formatter) -> fmt::Result {
        let failing_judges = self.list_failing_judges();
        for Judge { name, time_limit, .. } in &self.tracker.judges {
            let is_failing = failing_judges.iter().any(|judge| judge.name == *name);
            if !is_failing && let Some(limit) = time_limit {
                let seconds = limit.as_secs_f64();
                let option = format_judge_option(name);
                writeln!(f, "note: {name} allows {seconds} s; to test for it, add {option}")?;
            }
        }
        Ok(())
    }
}

/// The text for standard error.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let names = join_judge_names(&self.list_failing_judges());
        if let JudgeSelection::Detected { defaults } = &self.selection {
            let default_names = join_judge_names(defaults);
            write!(f, "note: tested for {names}, not {default_names}, ")?;
            write!(f, "as it answers only one case; ")?;
            let name = defaults[0].name;
            let option = format_judge_option(name);
            writeln!(f, "to test for {name}, add {option}")?;
        }
        match &self.outcome {
            Outcome::Passed { input_count, case_count } => {
                self.write_pass(f, *input_count, *case_count)?
            }
            Outcome::FailedSample(failure) => {
                self.write_verdict(f, failure.verdict, &failure.message)?;
                writeln!(f, "That is the statement's own sample, on {names}.")?;
                if let JudgeSelection::Assumed { alternative } = self.selection {
                    let option = format_judge_option(alternative.name);
                    writeln!(f, "If you submit to {}, add {option}.", alternative.name)?;
                }
                write_outputs(f, failure)?;
            }
            Outcome::Counterexample(failure) => {
                self.write_verdict(f, failure.verdict, &failure.message)?;
                let constraints = self.tracker.judges[0].suite.constraints;
                writeln!(f, "{names} could send this input ({constraints}).")?;
                write_outputs(f, failure)?;
            }
            Outcome::Flaky(failure) => {
                writeln!(f, "flaky: it failed an input for {names}, then passed the same one.")?;
                writeln!(f, "The failure was: {}: {}", failure.verdict, failure.message)?;
                write_outputs(f, failure)?;
            }
            Outcome::TooSlow { exclusion, skipped_count } => {
                self.write_verdict(f, Verdict::TimeLimitExceeded, &exclusion.message)?;
                writeln!(f, "It was too slow twice on this input. No answer was incorrect.")?;
                if *skipped_count > 0 {
                    writeln!(f, "note: large inputs skipped after two slow ones: {skipped_count}")?;
                }
            }
        }
        self.write_longer_limits(f)?;
        if let Some(hint) = &self.hint {
            writeln!(f, "hint: {hint}")?;
        }
        Ok(())
    }
}

fn format_judge_option(judge_name: &str) -> String {
    format!("--judge {}", judge_name.to_lowercase())
}

fn write_outputs(f: &mut Formatter, failure: &TestResult) -> fmt::Result {
    writeln!(f, "expected: {}", quote(&*String::from_utf8_lossy(&failure.expected)))?;
    writeln!(f, "actual:   {}", quote(&*String::from_utf8_lossy(&failure.execution.stdout)))?;
    for line in failure.execution.stderr.format_excerpt() {
        writeln!(f, "stderr: {line}")?;
    }
    Ok(())
}

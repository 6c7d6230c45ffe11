//! `--stress`: searches for a small input that a program fails.
//!
//! One instance of the program runs at a time. So instances cannot conflict over a temporary file
//! or slow each other down, and every failure is the program's own.
//!
//! A failed input is run again, and if it passes then, the program is flaky. Otherwise the input is
//! shrunk, unless it is a sample. Mere slowness is reported only if nothing else fails.

pub mod generator;
pub mod hints;
mod outcome;
pub mod report;
pub mod shrink;
mod statistics;
pub mod tester;
pub mod timeouts;
pub mod verdict;

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use super::problem::{Judge, Problem, list_peers};
use crate::input_format::Framing;
use outcome::{Outcome, Pass};
use report::{JudgeSelection, Report};
use shrink::{Budget, shrink};
use statistics::Statistics;
use tester::{RunFn, Tester};
use timeouts::Timeouts;
use verdict::TestResult;

/// After this many timeouts on large inputs, the other large ones are skipped.
const MAX_TIMEOUT_COUNT: usize = 2;
/// Shrinking gets the runs that the search has left of these.
const TOTAL_RUN_BUDGET: usize = 150;
const MIN_SHRINK_RUNS: usize = 30;

/// Tests the program for `named_judge`, or else for the judges of the default suite.
pub fn run<P: Problem>(
    run_program: RunFn,
    named_judge: Option<&'static Judge>,
    time_limit: Option<Duration>,
) -> io::Result<Report> {
    let judge = named_judge.unwrap_or(&P::JUDGES[0]);
    let mut tester = Tester {
        run_program,
        judge_execution: TestResult::new::<P>,
        judge,
        passing_judges: list_peers(P::JUDGES, judge),
        exclusions: Vec::new(),
        time_limit,
        has_retried_small_timeout: false,
        statistics: Statistics::default(),
    };
    let mut selection = JudgeSelection::Certain;
    let mut failed_sample = test_samples(&mut tester)?;
    // A program can be correct for one judge and incorrect for another, and only the user knows the
    // target. So nothing is guessed, but a program that stops after one case fits only one judge.
    let is_alternative = |other: &&Judge| {
        other.suite.format.framing == Framing::SingleCase && !other.shares_suite_with(judge)
    };
    if let (None, Some(alternative)) = (named_judge, P::JUDGES.iter().find(is_alternative)) {
        if failed_sample.as_ref().is_some_and(TestResult::has_only_first_answer) {
            selection = JudgeSelection::Detected { defaults: list_peers(P::JUDGES, judge) };
            tester.judge = alternative;
            tester.passing_judges = list_peers(P::JUDGES, alternative);
            failed_sample = test_samples(&mut tester)?;
        } else {
            selection = JudgeSelection::Assumed { alternative };
        }
    }
    let outcome = match failed_sample {
        None => test_generated_inputs(&mut tester, named_judge)?,
        Some(failure) => match tester.confirm(&failure.input)? {
            repeat if repeat.is_accepted() => Outcome::Flaky(failure),
            repeat => Outcome::FailedSample(repeat),
        },
    };
    let hint = hints::choose_hint(&outcome, tester.judge, P::FREOPEN_HINT);
    let judges = named_judge.map_or(list_peers(P::JUDGES, tester.judge), |judge| vec![judge]);
    Ok(Report { judges, selection, outcome, hint })
}

/// Returns the first failure.
fn test_samples(tester: &mut Tester) -> io::Result<Option<TestResult>> {
    print_progress("the sample");
    for sample in tester.judge.suite.list_samples() {
        let result = tester.test(&sample)?;
        if !result.is_accepted() {
            return Ok(Some(result));
        }
    }
    Ok(None)
}

fn test_generated_inputs(tester: &mut Tester, named_judge: Option<&Judge>) -> io::Result<Outcome> {
    let suite = tester.judge.suite;
    let inputs = (suite.generate_inputs)();
    let input_count = suite.samples.len() + inputs.len();
    let mut case_count = suite.samples.concat().len();
    let mut timeout_count = 0;
    let mut skipped_count = 0;
    for (index, input) in inputs.iter().enumerate() {
        print_progress(&format!("input {} of {input_count}", suite.samples.len() + index + 1));
        if suite.is_large(input) && timeout_count == MAX_TIMEOUT_COUNT {
            skipped_count += 1;
            continue;
        }
        case_count += input.len();
        let result = tester.test(input)?;
        if result.is_time_limit_exceeded() && suite.is_large(input) {
            // Continue, as a wrong answer would be more useful to report.
            timeout_count += 1;
        } else if !result.is_accepted() {
            return confirm_and_shrink(tester, result);
        }
    }
    if let Some(exclusion) = tester.find_decisive_exclusion(named_judge) {
        return Ok(Outcome::TooSlow { exclusion: exclusion.clone(), skipped_count });
    }
    Ok(Outcome::Passed(Pass {
        input_count,
        case_count,
        judges: tester.passing_judges.clone(),
        exclusions: tester.exclusions.clone(),
        time_limit: tester.time_limit,
        statistics: tester.statistics,
    }))
}

fn confirm_and_shrink(tester: &mut Tester, failure: TestResult) -> io::Result<Outcome> {
    let repeat = tester.confirm(&failure.input)?;
    if repeat.is_accepted() {
        return Ok(Outcome::Flaky(failure));
    }
    print_progress("found a failure; shrinking it");
    let suite = tester.judge.suite;
    let run_count =
        TOTAL_RUN_BUDGET.saturating_sub(tester.statistics.run_count).max(MIN_SHRINK_RUNS);
    let Statistics { min_wall_time, max_wall_time, .. } = tester.statistics;
    let timeouts = Timeouts::new(tester.time_limit);
    let probe_timeouts = timeouts.shorten(min_wall_time.unwrap_or_default(), max_wall_time);
    let budget = Budget { run_count, timeouts, probe_timeouts };
    let start = Instant::now();
    let mut test = |input: &_, timeout| tester.test_once(input, timeout);
    let smallest = shrink(repeat, suite, budget, &mut test, &|| start.elapsed())?;
    Ok(Outcome::Counterexample(smallest))
}

/// Overwrites the current line of a terminal.
pub(crate) fn print_progress(text: &str) {
    if io::stderr().is_terminal() {
        let _ = io::stderr().write_all(format!("\r{text:40}\r").as_bytes());
    }
}

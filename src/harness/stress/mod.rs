//! `--stress`: searches for a small input that a program fails.
//!
//! One instance of the program runs at a time. So instances cannot conflict over a temporary file
//! or slow each other down, and every failure is the program's own.
//!
//! A failed input is run again, and if it passes then, the program is flaky. Otherwise the input is
//! shrunk, unless it is a sample. Mere slowness is reported only if nothing else fails.

pub mod generator;
pub mod hints;
mod isolation;
mod judge_tracker;
mod outcome;
pub mod report;
pub mod shrink;
mod statistics;
pub mod tester;
pub(crate) mod time_limits;
pub mod timeouts;
pub mod verdict;

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use super::problem::{Judge, Problem, list_peers};
use crate::input_format::Framing;
use outcome::Outcome;
use report::{JudgeSelection, Report};
use shrink::{Budget, shrink};
use tester::{RunFn, Tester};
use verdict::TestResult;

/// Once the program has failed for time, more runs can only find a wrong answer. So after it is too
/// slow on this many large inputs, the other large ones are skipped.
const MAX_SLOW_INPUT_COUNT: usize = 2;
/// Shrinking gets the runs that the search has left of these.
const TOTAL_RUN_BUDGET: usize = 150;
/// But it gets at least this many, so that a failure late in the search is still shrunk.
const MIN_SHRINK_RUNS: usize = 30;

/// Tests the program for `named_judge`, or else for the judges of the default suite. `user_limit`
/// replaces the time limit of every judge.
pub fn run<P: Problem>(
    run_program: RunFn,
    named_judge: Option<&'static Judge>,
    user_limit: Option<Duration>,
) -> io::Result<Report> {
    let judges = match named_judge {
        Some(judge) => vec![judge],
        None => list_peers(P::JUDGES, &P::JUDGES[0]),
    };
    let mut tester = Tester::new::<P>(run_program, judges, user_limit);
    let mut selection = JudgeSelection::Certain;
    let mut failed_sample = test_samples(&mut tester)?;
    // A program can be correct for one judge and incorrect for another, and only the user knows the
    // target. So nothing is guessed, but a program that stops after one case fits only one judge.
    let is_alternative = |other: &&Judge| {
        other.suite.format.framing == Framing::SingleCase && !other.shares_suite_with(&P::JUDGES[0])
    };
    if let (None, Some(alternative)) = (named_judge, P::JUDGES.iter().find(is_alternative)) {
        if failed_sample.as_ref().is_some_and(TestResult::has_only_first_answer) {
            selection = JudgeSelection::Detected { defaults: tester.tracker.judges.clone() };
            tester.switch_judges(list_peers(P::JUDGES, alternative));
            failed_sample = test_samples(&mut tester)?;
        } else {
            selection = JudgeSelection::Assumed { alternative };
        }
    }
    let outcome = match failed_sample {
        None => test_generated_inputs(&mut tester)?,
        Some(failure) => confirm_and_shrink(&mut tester, failure)?,
    };
    let mut hint = hints::choose_hint(&outcome, &tester, P::FREOPEN_HINT);
    if let Outcome::FailedSample(failure) | Outcome::Counterexample(failure) = &outcome
        && isolation::is_informative(failure)
        && isolation::passes_each_case_alone(&mut tester, failure)?
    {
        hint = Some(hints::format_isolation_hint(failure, hint));
    }
    if hint.is_none() {
        hint = hints::choose_large_input_hint(&outcome, tester.judge());
    }
    Ok(Report { tracker: tester.tracker, statistics: tester.statistics, selection, outcome, hint })
}

/// Returns the first failure.
fn test_samples(tester: &mut Tester) -> io::Result<Option<TestResult>> {
    print_progress("the sample");
    for sample in tester.judge().suite.list_samples() {
        let result = tester.test(&sample)?;
        if !result.is_accepted() {
            return Ok(Some(result));
        }
    }
    Ok(None)
}

fn test_generated_inputs(tester: &mut Tester) -> io::Result<Outcome> {
    let suite = tester.judge().suite;
    let inputs = (suite.generate_inputs)();
    let input_count = suite.samples.len() + inputs.len();
    let mut case_count = suite.samples.concat().len();
    let mut slow_input_count = 0;
    let mut skipped_count = 0;
    for (index, input) in inputs.iter().enumerate() {
        print_progress(&format!("input {} of {input_count}", suite.samples.len() + index + 1));
        if suite.is_large(input) && slow_input_count >= MAX_SLOW_INPUT_COUNT {
            skipped_count += 1;
            continue;
        }
        case_count += input.len();
        let result = tester.test(input)?;
        if tester.is_slow_large_run(&result) {
            // Continue, as a wrong answer would be more useful to report.
            slow_input_count += 1;
        } else if !result.is_accepted() {
            return confirm_and_shrink(tester, result);
        }
    }
    if let Some(exclusion) = tester.tracker.find_time_failure() {
        return Ok(Outcome::TooSlow { exclusion: exclusion.clone(), skipped_count });
    }
    Ok(Outcome::Passed { input_count, case_count })
}

fn confirm_and_shrink(tester: &mut Tester, mut failure: TestResult) -> io::Result<Outcome> {
    if !failure.is_second_pure_timeout {
        let repeat = tester.confirm(&failure.input)?;
        if repeat.is_accepted() {
            return Ok(Outcome::Flaky(failure));
        }
        // A pure timeout confirms only another one, and says less than any other failure.
        if !repeat.is_pure_timeout() {
            failure = repeat;
        }
    }
    if tester.judge().suite.is_sample(&failure.input) {
        return Ok(Outcome::FailedSample(failure));
    }
    Ok(Outcome::Counterexample(shrink_failure(tester, failure)?))
}

fn shrink_failure(tester: &mut Tester, failure: TestResult) -> io::Result<TestResult> {
    print_progress("found a failure; shrinking it");
    let suite = tester.judge().suite;
    let run_count =
        TOTAL_RUN_BUDGET.saturating_sub(tester.statistics.run_count).max(MIN_SHRINK_RUNS);
    let timeouts = tester.timeouts();
    let probe_timeouts = timeouts.shorten(&tester.statistics, &failure.execution);
    let budget = Budget { run_count, timeouts, probe_timeouts };
    let start = Instant::now();
    let mut test = |input: &_, timeout| tester.test_once(input, timeout);
    shrink(failure, suite, budget, &mut test, &|| start.elapsed())
}

/// Overwrites the current line of a terminal.
pub(crate) fn print_progress(text: &str) {
    if io::stderr().is_terminal() {
        let _ = io::stderr().write_all(format!("\r{text:40}\r").as_bytes());
    }
}

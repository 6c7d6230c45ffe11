//! Reduces a failing input to a small counterexample. An edit is kept if the input still fails.
//!
//! An edit gets one probe: a run with a short timeout. That can mislead, as a crash at the edge of
//! an array may be intermittent, and a slow run may finish within the real timeout. So only a
//! confirmed input is returned. With the default timeouts, it all takes about 15 s at most, unless
//! the machine is busy.

use std::{collections::HashSet, io, ops::Range, time::Duration};

use super::tester::{CONFIRMATION_TIME, TestFn, confirm_failure, test_with_retry};
use super::{timeouts::Timeouts, verdict::TestResult};
use crate::harness::problem::TestSuite;
use crate::input_format::{Case, Input};

/// A probe that times out is charged as this many runs, because waiting for it takes as long as
/// several.
const TIMEOUT_COST: usize = 4;
/// Allows for the harness's own work around a run.
const OVERHEAD: Duration = Duration::from_millis(500);
/// For a pure timeout, editing stops this much earlier, as each confirmation may take the real
/// timeout.
const BACKTRACK_TIME: Duration = Duration::from_secs(4);

pub struct Budget {
    /// Runs are counted, rather than seconds, so that the result is reproducible.
    pub run_count: usize,
    pub timeouts: Timeouts,
    pub probe_timeouts: Timeouts,
}

impl Budget {
    /// Only a slow program reaches this. A run starts only if it would time out before this, or if
    /// it is a retry.
    fn deadline(&self) -> Duration {
        3 * self.timeouts.large.max(Timeouts::DEFAULT.large)
    }
}

/// `clock` returns the time since shrinking began.
pub fn shrink(
    original: TestResult,
    suite: &TestSuite,
    budget: Budget,
    test: TestFn,
    clock: &dyn Fn() -> Duration,
) -> io::Result<TestResult> {
    let mut shrinker = Shrinker {
        suite,
        budget,
        test,
        clock,
        is_pure_timeout: original.is_pure_timeout(),
        best: original.input.clone(),
        visited: HashSet::from([original.input.clone()]),
        history: Vec::new(),
    };
    shrinker.edit_until_fixed_point()?;
    Ok(shrinker.find_smallest_confirmed()?.unwrap_or(original))
}

struct Shrinker<'a> {
    suite: &'a TestSuite,
    budget: Budget,
    test: TestFn<'a>,
    clock: &'a dyn Fn() -> Duration,
    /// Whether the original failure is a pure timeout.
    is_pure_timeout: bool,
    best: Input,
    visited: HashSet<Input>,
    /// Each successive value of `best`, from large to small.
    history: Vec<Input>,
}

impl Shrinker<'_> {
    fn edit_until_fixed_point(&mut self) -> io::Result<()> {
        loop {
            let previous_length = self.history.len();
            self.remove_cases()?;
            for case_index in 0..self.best.len() {
                if !self.is_budget_exhausted() {
                    self.edit_case(case_index)?;
                }
            }
            if self.history.len() == previous_length {
                return Ok(());
            }
        }
    }

    /// The last entry of `history` is nearly always reproducible, so it is tried first. After that
    /// this is a binary search, as there may be time for only a few attempts.
    fn find_smallest_confirmed(&mut self) -> io::Result<Option<TestResult>> {
        let mut smallest = None;
        let mut candidates = &self.history[..];
        let mut index = candidates.len().saturating_sub(1);
        while let Some(input) = candidates.get(index) {
            let timeout = self.budget.timeouts.select(self.suite, input);
            if (self.clock)() + CONFIRMATION_TIME + timeout > self.budget.deadline() {
                break;
            }
            let result = confirm_failure(self.test, input, timeout)?;
            if self.is_same_kind_of_failure(&result) {
                smallest = Some(result);
                candidates = &candidates[index + 1..];
            } else {
                candidates = &candidates[..index];
            }
            index = candidates.len() / 2;
        }
        Ok(smallest)
    }

    /// A pure timeout must remain one, and no other failure may become one.
    fn is_same_kind_of_failure(&self, result: &TestResult) -> bool {
        !result.is_accepted() && result.is_pure_timeout() == self.is_pure_timeout
    }

    /// The largest edits come first.
    fn edit_case(&mut self, case_index: usize) -> io::Result<()> {
        let case = &self.best[case_index];
        self.try_case(case_index, vec![self.get_min_value(case); case.len()])?;
        self.remove_columns(case_index)?;

        let ranks = self.compute_ranks(&self.best[case_index]);
        self.try_case(case_index, self.clamp_values(&ranks))?;
        self.try_case(case_index, self.clamp_values(&self.best[case_index]))?;

        let length = self.best[case_index].len();
        self.decrease_values(case_index, 0..length)?;
        for index in 0..length {
            if !self.is_budget_exhausted() {
                self.decrease_values(case_index, index..index + 1)?;
            }
        }
        Ok(())
    }

    fn remove_cases(&mut self) -> io::Result<()> {
        for count in list_powers_of_two_below(self.best.len()) {
            let mut start = 0;
            while start < self.best.len() {
                let candidate = copy_without(&self.best, start, count);
                if candidate.is_empty() || !self.try_input(candidate)? {
                    start += count;
                }
            }
        }
        Ok(())
    }

    /// Decreases the n of a case, by removing the same indices from each of its rows.
    fn remove_columns(&mut self, case_index: usize) -> io::Result<()> {
        let format = &self.suite.format;
        for count in list_powers_of_two_below(format.get_size(&self.best[case_index])) {
            let mut start = 0;
            // Among equal values, every `start` gives the same candidate.
            let mut previous = Vec::new();
            while start < format.get_size(&self.best[case_index]) {
                let case = &self.best[case_index];
                let mut candidate = Vec::new();
                for row in case.chunks(format.get_size(case)) {
                    candidate.extend(copy_without(row, start, count));
                }
                let should_skip =
                    format.get_size(&candidate) < self.suite.min_size || candidate == previous;
                previous = candidate.clone();
                if should_skip || !self.try_case(case_index, candidate)? {
                    start += count;
                }
            }
        }
        Ok(())
    }

    /// Decreases the values at `indices` together, by halving steps. That is a binary search for
    /// the threshold of an overflow.
    fn decrease_values(&mut self, case_index: usize, indices: Range<usize>) -> io::Result<()> {
        let min = self.get_min_value(&self.best[case_index]);
        let max = self.best[case_index][indices.clone()].iter().copied().max().unwrap_or(min);
        let max_step = (max - min).max(0) as usize;
        let mut steps = vec![max_step];
        steps.extend(list_powers_of_two_below(max_step + 1));
        for step in steps {
            let mut candidate = self.best[case_index].clone();
            for value in &mut candidate[indices.clone()] {
                if *value > min {
                    *value = min.max(*value - step as i32);
                }
            }
            self.try_case(case_index, candidate)?;
        }
        Ok(())
    }

    /// Returns the smallest values that have the same order and the same ties as `case`.
    fn compute_ranks(&self, case: &[i32]) -> Case {
        let mut distinct = case.to_vec();
        distinct.sort();
        distinct.dedup();
        let mut ranks = Vec::new();
        for &value in case {
            let lower_count = distinct.partition_point(|&other| other < value);
            ranks.push(self.get_min_value(case) + lower_count as i32);
        }
        ranks
    }

    /// Clamps each value to the suite's preferred range.
    fn clamp_values(&self, case: &[i32]) -> Case {
        let range = (self.suite.get_preferred_range)(self.suite.format.get_size(case));
        case.iter().map(|&value| value.clamp(*range.start(), *range.end())).collect()
    }

    fn get_min_value(&self, case: &[i32]) -> i32 {
        *(self.suite.get_preferred_range)(self.suite.format.get_size(case)).start()
    }

    fn is_budget_exhausted(&self) -> bool {
        // An edit is useful only if there is time to confirm it too. None enlarges the input.
        let mut required_time = self.budget.probe_timeouts.select(self.suite, &self.best);
        required_time +=
            CONFIRMATION_TIME + self.budget.timeouts.select(self.suite, &self.best) + OVERHEAD;
        if self.is_pure_timeout {
            required_time += BACKTRACK_TIME;
        }
        self.budget.run_count == 0 || (self.clock)() + required_time > self.budget.deadline()
    }

    /// Tries to replace one case. A case within the preferred range stays within it.
    fn try_case(&mut self, case_index: usize, case: Case) -> io::Result<bool> {
        if self.is_budget_exhausted() || case == self.best[case_index] {
            return Ok(false);
        }
        let was_in_range = self.clamp_values(&self.best[case_index]) == self.best[case_index];
        let mut input = self.best.clone();
        input[case_index] = if was_in_range { self.clamp_values(&case) } else { case };
        self.try_input(input)
    }

    /// Returns whether the program fails `input` too, which then becomes `best`.
    fn try_input(&mut self, input: Input) -> io::Result<bool> {
        if self.is_budget_exhausted() || self.visited.contains(&input) {
            return Ok(false);
        }
        self.visited.insert(input.clone());
        let timeout = self.budget.probe_timeouts.select(self.suite, &input);
        // A stall must not discard an edit. If it keeps a wrong one, the confirmation rejects that.
        let result = if self.is_pure_timeout {
            (self.test)(&input, timeout)?
        } else {
            test_with_retry(self.test, &input, timeout)?
        };
        let cost = if result.execution.termination.is_timeout() { TIMEOUT_COST } else { 1 };
        self.budget.run_count = self.budget.run_count.saturating_sub(cost);
        if !self.is_same_kind_of_failure(&result) {
            return Ok(false);
        }
        self.history.push(input.clone());
        self.best = input;
        Ok(true)
    }
}

/// In descending order: 8 4 2 1 for a `bound` of 13.
fn list_powers_of_two_below(bound: usize) -> Vec<usize> {
    let mut powers = Vec::new();
    let mut power = bound.next_power_of_two() / 2;
    while power > 0 {
        powers.push(power);
        power /= 2;
    }
    powers
}

/// Copies `items`, omitting up to `count` of them from index `start` on.
fn copy_without<T: Clone>(items: &[T], start: usize, count: usize) -> Vec<T> {
    let end = items.len().min(start + count);
    [&items[..start], &items[end..]].concat()
}

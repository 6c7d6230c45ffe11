//! What each binary declares about its problem and its judges.

use std::{io::Write, ops::RangeInclusive, time::Duration};

use super::checker::{Checker, WhitespaceRule};
use super::io::Result;
use crate::input_format::{Case, Input, InputFormat};

/// `--explain` prints the whole state at each step only up to this n.
pub const MAX_TRACE_SIZE: usize = 50;
/// Above this n, an input is large. A timeout on it is more likely to be slowness than a hang, and
/// a wrong answer that needs it can get the hint about a small array or an integer overflow.
const MAX_SMALL_SIZE: usize = 100;

pub trait Problem {
    const NAME: &'static str;
    /// The first line of `--help`.
    const SUMMARY: &'static str;
    const INPUT_DESCRIPTION: &'static str;
    /// An input beside its output, for `--help`. It starts with a line break.
    const EXAMPLE: &'static str;
    const INPUT_FORMAT: &'static InputFormat;
    /// Whether an answer can be far larger than its case, so that it must not be buffered.
    const HAS_LARGE_OUTPUT: bool = false;
    const CHECKER: Checker;
    /// The first has the default suite. In each suite, two judges must have its most lenient
    /// whitespace rule:
    ///
    /// - The first, as an output that it rejects is reported as a failure for all of them.
    /// - The one with the highest time limit. Then whitespace never excludes the last judge that is
    ///   left, so a program with no judge left has failed for time.
    const JUDGES: &'static [Judge];
    /// The advice about `freopen` for a program that prints nothing.
    const FREOPEN_HINT: &'static str = "If it calls freopen, remove that call, \
        or compile with -DONLINE_JUDGE if an #ifndef guards it";

    fn solve(case: &mut [i32], output: &mut impl Write) -> Result;

    /// Writes what `solve` does, with evidence on lines that start with two spaces.
    fn explain(case: &mut [i32], output: &mut impl Write) -> Result;
}

pub struct Judge {
    /// `--judge` takes this, in any letter case.
    pub name: &'static str,
    /// Judges that share a suite are tested together.
    pub suite: &'static TestSuite,
    /// `None` if it is unknown.
    pub time_limit: Option<Duration>,
    pub whitespace: WhitespaceRule,
    /// The stack limit to run a program with, if the system's default would be too low.
    pub stack_bytes: Option<u64>,
}

impl Judge {
    pub const fn new(name: &'static str, suite: &'static TestSuite) -> Judge {
        let whitespace = WhitespaceRule::Lenient;
        Judge { name, suite, time_limit: None, whitespace, stack_bytes: None }
    }

    pub(crate) fn shares_suite_with(&self, other: &Judge) -> bool {
        std::ptr::eq(self.suite, other.suite)
    }
}

/// The inputs that `--stress` sends for a judge.
pub struct TestSuite {
    pub format: InputFormat,
    /// The statement's constraints on an input, as text.
    pub constraints: &'static str,
    /// Each sample of the statement, as a list of cases.
    pub samples: &'static [&'static [&'static [i32]]],
    /// Generates the other inputs, simplest first. Each costs a run: keep to 120 with the samples.
    pub generate_inputs: fn() -> Vec<Input>,
    /// The statement's bounds on n.
    pub min_size: usize,
    pub max_size: usize,
    /// For a given n, the range that a counterexample's values are kept in if possible.
    pub get_preferred_range: fn(usize) -> RangeInclusive<i32>,
}

impl TestSuite {
    pub(crate) fn list_samples(&self) -> Vec<Input> {
        self.samples.iter().map(|cases| cases.iter().map(|case| case.to_vec()).collect()).collect()
    }

    pub(crate) fn is_sample(&self, input: &Input) -> bool {
        self.list_samples().contains(input)
    }

    pub(crate) fn has_large_inputs(&self) -> bool {
        self.max_size > MAX_SMALL_SIZE
    }

    pub fn is_large(&self, input: &[Case]) -> bool {
        input.iter().any(|case| self.format.get_size(case) > MAX_SMALL_SIZE)
    }
}

/// Returns "A", "A and B", or "A, B and C".
pub(crate) fn join_judge_names(judges: &[&Judge]) -> String {
    let names: Vec<&str> = judges.iter().map(|judge| judge.name).collect();
    match &names[..] {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// Returns the judges that are tested together with `judge`, including itself.
pub(crate) fn list_peers(judges: &'static [Judge], judge: &Judge) -> Vec<&'static Judge> {
    judges.iter().filter(|other| other.shares_suite_with(judge)).collect()
}

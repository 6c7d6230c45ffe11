//! Runs each case of a failing input alone. If all pass, the fault is between cases, and the user
//! need not debug the algorithm.

use std::{io, time::Duration};

use super::{tester::Tester, verdict::TestResult};
use crate::harness::checker::Verdict;
use crate::harness::runner::sanitizers::has_error_location;

/// No run starts after this time. Only a slow program with many cases left reaches it.
const MAX_TOTAL_TIME: Duration = Duration::from_secs(5);

/// Whether running the cases of `failure` alone can tell the user anything about its cause.
pub(super) fn is_informative(failure: &TestResult) -> bool {
    // A slow program can pass each case alone too, and so can one with a wrong separator.
    let has_other_cause =
        failure.execution.termination.is_timeout() || failure.verdict == Verdict::PresentationError;
    if has_other_cause || failure.input.len() < 2 {
        return false;
    }
    !has_error_location(&failure.execution.stderr.read_text())
}

/// Returns false too if `MAX_TOTAL_TIME` ends before the last case.
pub(super) fn passes_each_case_alone(
    tester: &mut Tester,
    failure: &TestResult,
) -> io::Result<bool> {
    let mut total_time = Duration::ZERO;
    for case in &failure.input {
        if total_time > MAX_TOTAL_TIME {
            return Ok(false);
        }
        let result = tester.test_case(case)?;
        if !result.is_accepted() {
            return Ok(false);
        }
        total_time += result.execution.wall_time;
    }
    Ok(true)
}

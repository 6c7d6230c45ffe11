//! Runs each case of a failing input alone. If all pass, the fault is between cases, and the user
//! need not debug the algorithm.

use std::{io, time::Duration};

use super::{tester::Tester, verdict::TestResult};
use crate::harness::checker::Verdict;

/// No run starts after this time. Only a slow program with many cases left reaches it.
const MAX_TOTAL_TIME: Duration = Duration::from_secs(5);

/// Returns true only if the input of `failure` has several cases, and each has passed alone.
pub(super) fn passes_each_case_alone(
    tester: &mut Tester,
    failure: &TestResult,
) -> io::Result<bool> {
    // A slow program can pass each case alone too, and so can one with a wrong separator.
    let has_other_cause =
        failure.execution.termination.is_timeout() || failure.verdict == Verdict::PresentationError;
    if has_other_cause || failure.input.len() < 2 {
        return Ok(false);
    }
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

//! Judges an output, which may have any valid moves.

use greedy_trio::coins::count_moves;
use greedy_trio::harness::checker::output_reader::{
    INTEGER, OutputReader, YES_OR_NO_IGNORING_CASE,
};
use greedy_trio::harness::checker::{CheckResult, Checker, Rejection, Verdict};

pub const CHECKER: Checker = Checker { is_line_based: false, check_case, is_answer_token };

fn is_answer_token(token: &str) -> bool {
    YES_OR_NO_IGNORING_CASE.matches(token) || INTEGER.matches(token)
}

/// The contest's own solutions print both `yes` and `YES`.
fn check_case(stacks: &mut [i32], output: &mut OutputReader) -> CheckResult {
    let token_type = YES_OR_NO_IGNORING_CASE;
    match count_moves(stacks) {
        Ok(move_count) => {
            output.expect_answer(token_type, "yes".to_string(), || None)?;
            check_moves(stacks, move_count, output)
        }
        Err(reason) => {
            output.expect_answer(token_type, "no".to_string(), || Some(reason.to_string()))
        }
    }
}

/// If `output` has `move_count` moves and all are legal, no coin remains.
fn check_moves(stacks: &mut [i32], move_count: u128, output: &mut OutputReader) -> CheckResult {
    for index in 0..move_count {
        let first = output.read_answer(INTEGER)?;
        let second = output.read_answer(INTEGER)?;
        let (Some(first), Some(second)) = (first, second) else {
            let message = format!("too few moves: {index} of {move_count}, so coins remain");
            return Err(Rejection::new_incomplete(message));
        };
        if let Err(reason) = apply_move(stacks, first, second) {
            let message = format!("move {} ({first} {second}): {reason}", index + 1);
            return Err(Rejection::new(Verdict::WrongAnswer, message));
        }
    }
    Ok(())
}

/// `first` and `second` are numbered from 1. An error is the reason that the move is illegal.
fn apply_move(stacks: &mut [i32], first: i64, second: i64) -> Result<(), String> {
    if first == second {
        return Err("the two stacks must differ".to_string());
    }
    for stack in [first, second] {
        if stack < 1 || stack > stacks.len() as i64 {
            return Err(format!("there is no stack {stack}; they are numbered from 1"));
        }
        let size = &mut stacks[stack as usize - 1];
        if *size == 0 {
            return Err(format!("stack {stack} is empty"));
        }
        *size -= 1;
    }
    Ok(())
}

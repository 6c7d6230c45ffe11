//! Coin Stacks (NCPC 2020 C): a move takes a coin from each of two stacks. Can moves take all?

mod generator;
mod output;

use std::io::Write;
use std::process::ExitCode;

use generator::SUITE;
use greedy_trio::coins::move_runs::{MoveRun, MoveRuns};
use greedy_trio::coins::{self, count_moves};
use greedy_trio::harness::checker::output_reader::{
    INTEGER, OutputReader, YES_OR_NO_IGNORING_CASE,
};
use greedy_trio::harness::checker::{CheckResult, Checker, Rejection, Verdict};
use greedy_trio::harness::cli;
use greedy_trio::harness::io::Result;
use greedy_trio::harness::problem::{Judge, MAX_TRACE_SIZE, Problem};
use greedy_trio::input_format::{InputFormat, join_with_spaces};
use output::write_moves;

fn main() -> ExitCode {
    cli::main::<CoinStacks>()
}

struct CoinStacks;

impl Problem for CoinStacks {
    const NAME: &'static str = "coin-stacks";
    const SUMMARY: &'static str =
        "A move takes a coin from each of two stacks. Prints moves that take all, or no.";
    const INPUT_DESCRIPTION: &'static str = "n, then n stack sizes";
    const EXAMPLE: &'static str = "
  Input    Output
  3        yes
  1 2 1    1 2
           2 3
";
    const INPUT_FORMAT: &'static InputFormat = &coins::INPUT_FORMAT;
    const HAS_LARGE_OUTPUT: bool = true;
    const CHECKER: Checker = Checker {
        is_line_based: false,
        check_case,
        is_answer_token: |token| YES_OR_NO_IGNORING_CASE.matches(token) || INTEGER.matches(token),
    };
    /// Kattis does not limit the stack. 256 MB fits large local arrays, and still ends infinite
    /// recursion at once.
    const JUDGES: &'static [Judge] =
        &[Judge { stack_bytes: Some(256 << 20), ..Judge::new("Kattis", &SUITE) }];
    const FREOPEN_HINT: &'static str = "If it calls freopen, remove that call, \
        even under #ifndef ONLINE_JUDGE, as Kattis does not define that";

    fn solve(stacks: &mut [i32], output: &mut impl Write) -> Result {
        if let Ok(move_count) = count_moves(stacks) {
            writeln!(output, "yes")?;
            write_moves(MoveRuns::new(stacks, move_count), output)?;
        } else {
            writeln!(output, "no")?;
        }
        Ok(())
    }

    fn explain(stacks: &mut [i32], output: &mut impl Write) -> Result {
        match count_moves(stacks) {
            Err(reason) => writeln!(output, "no\n  {reason}")?,
            // For a large n, the moves are the only evidence.
            Ok(_) if stacks.len() > MAX_TRACE_SIZE => Self::solve(stacks, output)?,
            Ok(move_count) => write_trace(stacks, move_count, output)?,
        }
        Ok(())
    }
}

/// Writes each move, and the stacks after it.
fn write_trace(stacks: &[i32], move_count: u128, output: &mut impl Write) -> Result {
    writeln!(output, "yes")?;
    let mut remaining = stacks.to_vec();
    for MoveRun { first, second, length } in MoveRuns::new(stacks, move_count) {
        for _ in 0..length {
            remaining[first] -= 1;
            remaining[second] -= 1;
            writeln!(output, "{} {}", first + 1, second + 1)?;
            writeln!(output, "  {}", join_with_spaces(&remaining))?;
        }
    }
    Ok(())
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
fn apply_move(stacks: &mut [i32], first: i64, second: i64) -> std::result::Result<(), String> {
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

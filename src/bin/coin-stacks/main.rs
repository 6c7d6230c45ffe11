//! Coin Stacks (NCPC 2020 C): a move takes a coin from each of two stacks. Can moves take all?

mod checker;
mod generator;
mod output;

use std::io::Write;
use std::process::ExitCode;

use generator::SUITE;
use greedy_trio::coins::move_runs::{MoveRun, MoveRuns};
use greedy_trio::coins::{self, count_moves};
use greedy_trio::harness::checker::Checker;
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
    const CHECKER: Checker = checker::CHECKER;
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

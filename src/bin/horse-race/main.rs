//! Tian Ji's horse race (HDU 1052, Luogu P1650): his maximum total, when he chooses the pairs.

mod generator;

use std::cmp::Ordering;
use std::io::Write;
use std::{process::ExitCode, time::Duration};

use generator::{HDU_SUITE, LUOGU_SUITE};
use greedy_trio::algorithms::horse_race::races;
use greedy_trio::harness::checker::output_reader::{INTEGER, OutputReader};
use greedy_trio::harness::checker::{CheckResult, Checker, WhitespaceRule};
use greedy_trio::harness::cli;
use greedy_trio::harness::io::{Result, decimal::write_integer_line, ensure_memory};
use greedy_trio::harness::parallel_sort::sort_rows;
use greedy_trio::harness::problem::{Judge, Problem};
use greedy_trio::horses::{self, in_place::compute_sorted_winnings, sorting::sort};
use greedy_trio::input_format::InputFormat;

fn main() -> ExitCode {
    cli::main::<HorseRace>()
}

/// One scratch buffer. The sort uses a second one only after testing that it fits.
const SORT_BYTES_PER_RACE: usize = 4;
/// An upper bound on the memory for listing the races.
const PLAN_BYTES_PER_RACE: usize = 32;

struct HorseRace;

impl Problem for HorseRace {
    const NAME: &'static str = "horse-race";
    const SUMMARY: &'static str =
        "Prints Tian Ji's maximum total for each case. The faster horse wins 200.";
    const INPUT_DESCRIPTION: &'static str =
        "cases of n, Tian's n speeds and the king's n speeds, then 0";
    const EXAMPLE: &'static str = "
  Input       Output
  3
  92 83 71
  95 87 74    200
  0
";
    const INPUT_FORMAT: &'static InputFormat = &horses::INPUT_FORMAT;
    const CHECKER: Checker = Checker {
        is_line_based: true,
        check_case,
        is_answer_token: |token| INTEGER.matches(token),
    };
    const JUDGES: &'static [Judge] = &[
        Judge { time_limit: Some(Duration::from_secs(1)), ..Judge::new("HDU", &HDU_SUITE) },
        Judge { time_limit: Some(Duration::from_secs(5)), ..Judge::new("POJ", &HDU_SUITE) },
        Judge { whitespace: WhitespaceRule::Exact, ..Judge::new("UVa", &HDU_SUITE) },
        Judge { whitespace: WhitespaceRule::NoTrailingTab, ..Judge::new("Luogu", &LUOGU_SUITE) },
    ];

    fn solve(speeds: &mut [i32], output: &mut impl Write) -> Result {
        Ok(write_integer_line(compute_total(speeds)?, output)?)
    }

    fn explain(speeds: &mut [i32], output: &mut impl Write) -> Result {
        Self::solve(speeds, output)?;
        let n = speeds.len() / 2;
        ensure_memory(n * PLAN_BYTES_PER_RACE, n)?;
        let (tian, king) = speeds.split_at(n);
        for (tian_speed, king_speed, rule) in races(tian, king) {
            let result = match tian_speed.cmp(&king_speed) {
                Ordering::Greater => "win",
                Ordering::Equal => "draw",
                Ordering::Less => "loss",
            };
            writeln!(output, "  {tian_speed} vs {king_speed}: {result} ({rule})")?;
        }
        Ok(())
    }
}

fn check_case(speeds: &mut [i32], output: &mut OutputReader) -> CheckResult {
    output.expect_answer(INTEGER, compute_total(speeds)?, || None)
}

/// `speeds` holds Tian's row, and then the king's.
#[inline]
fn compute_total(speeds: &mut [i32]) -> Result<i64> {
    let n = speeds.len() / 2;
    ensure_memory(n * SORT_BYTES_PER_RACE, n)?;
    let (tian, king) = speeds.split_at_mut(n);
    sort_rows(tian, king, sort);
    Ok(compute_sorted_winnings(tian, king))
}

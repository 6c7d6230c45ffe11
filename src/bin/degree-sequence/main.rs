//! Degree Sequence of Graph G (HDU 2454): does a simple graph have these degrees?

mod generator;

use std::io::{self, Write};
use std::{process::ExitCode, time::Duration};

use generator::SUITE;
use greedy_trio::degrees::rounds::{Rounds, sort_vertices};
use greedy_trio::degrees::{self, columns::compute_histogram_length};
use greedy_trio::harness::checker::output_reader::{OutputReader, YES_OR_NO};
use greedy_trio::harness::checker::{CheckResult, Checker};
use greedy_trio::harness::cli;
use greedy_trio::harness::io::{Result, ensure_memory};
use greedy_trio::harness::problem::{Judge, MAX_TRACE_SIZE, Problem};
use greedy_trio::input_format::{InputFormat, join_with_spaces};
use greedy_trio::{NotGraphical, Round, build_graph, is_graphical};

fn main() -> ExitCode {
    cli::main::<DegreeSequence>()
}

const BYTES_PER_COUNTER: usize = 4;
/// An upper bound on the memory for building a graph.
const BYTES_PER_VERTEX: usize = 28;

struct DegreeSequence;

impl Problem for DegreeSequence {
    const NAME: &'static str = "degree-sequence";
    const SUMMARY: &'static str =
        "Does a simple graph have these degrees? Prints yes or no for each case.";
    const INPUT_DESCRIPTION: &'static str = "T, then T cases, each n and n degrees";
    const EXAMPLE: &'static str = "
  Input            Output
  2
  6 4 4 3 3 2 2    yes
  4 2 1 1 1        no
";
    const INPUT_FORMAT: &'static InputFormat = &degrees::INPUT_FORMAT;
    const CHECKER: Checker = Checker {
        is_line_based: true,
        check_case,
        is_answer_token: |token| YES_OR_NO.matches(token),
    };
    const JUDGES: &'static [Judge] =
        &[Judge { time_limit: Some(Duration::from_secs(1)), ..Judge::new("HDU", &SUITE) }];

    // On a tiny case, the call overhead is significant.
    #[inline(always)]
    fn solve(degrees: &mut [i32], output: &mut impl Write) -> Result {
        ensure_histogram_memory(degrees)?;
        if is_graphical(degrees) {
            output.write_all(b"yes\n")?;
        } else {
            output.write_all(b"no\n")?;
        }
        Ok(())
    }

    fn explain(degrees: &mut [i32], output: &mut impl Write) -> Result {
        Self::solve(degrees, output)?;
        ensure_memory(degrees.len() * BYTES_PER_VERTEX, degrees.len())?;
        let is_short = degrees.len() <= MAX_TRACE_SIZE;
        match build_graph(degrees) {
            Ok(_) if is_short => write_trace(degrees, output)?,
            Ok(rounds) => {
                for round in rounds {
                    write_round(round, output)?;
                    writeln!(output)?;
                }
            }
            Err(reason) => {
                if is_short && matches!(reason, NotGraphical::OutOfPartners { .. }) {
                    write_trace(degrees, output)?;
                }
                writeln!(output, "  {reason}")?;
            }
        }
        Ok(())
    }
}

fn check_case(degrees: &mut [i32], output: &mut OutputReader) -> CheckResult {
    ensure_histogram_memory(degrees)?;
    let expected = if is_graphical(degrees) { "yes" } else { "no" };
    output.expect_answer(YES_OR_NO, expected.to_string(), || find_reason(degrees))
}

#[inline]
fn ensure_histogram_memory(degrees: &[i32]) -> Result {
    // At most n counters are needed. The exact number takes a pass to find.
    if ensure_memory(degrees.len() * BYTES_PER_COUNTER, degrees.len()).is_ok() {
        return Ok(());
    }
    ensure_memory(compute_histogram_length(degrees) * BYTES_PER_COUNTER, degrees.len())
}

/// `None` for a yes, and when there is no memory to find the reason.
fn find_reason(degrees: &[i32]) -> Option<String> {
    if ensure_memory(degrees.len() * BYTES_PER_VERTEX, degrees.len()).is_err() {
        return None;
    }
    let reason = build_graph(degrees).err()?;
    Some(reason.to_string())
}

/// Writes each round, with the sorted residual degrees after it.
fn write_trace(degrees: &[i32], output: &mut impl Write) -> io::Result<()> {
    writeln!(output, "  start: {}", join_with_spaces(degrees))?;
    let mut vertices = sort_vertices(degrees);
    let sorted = select_degrees(&vertices, degrees);
    if sorted != degrees {
        let labels: Vec<usize> = vertices.iter().map(|vertex| vertex + 1).collect();
        let sorted = join_with_spaces(&sorted);
        writeln!(output, "  sorted: {sorted} (vertices {})", join_with_spaces(&labels))?;
    }
    let mut residual_degrees = degrees.to_vec();
    for round in Rounds::new(degrees) {
        vertices.remove(0);
        for &partner in &round.partners {
            residual_degrees[partner] -= 1;
        }
        write_round(round, output)?;
        let remaining = select_degrees(&vertices, &residual_degrees);
        writeln!(output, ", leaving {}", join_with_spaces(&remaining))?;
    }
    Ok(())
}

fn select_degrees(vertices: &[usize], degrees: &[i32]) -> Vec<i32> {
    vertices.iter().map(|&vertex| degrees[vertex]).collect()
}

/// Numbers the vertices from 1, and writes no line break.
fn write_round(mut round: Round, output: &mut impl Write) -> io::Result<()> {
    write!(output, "  join {} to", round.vertex + 1)?;
    round.partners.sort_unstable();
    for partner in round.partners {
        write!(output, " {}", partner + 1)?;
    }
    Ok(())
}

//! The optimized implementation of `writeln!` for each move.

use std::io::{Result, Write};

use greedy_trio::coins::move_runs::MoveRun;
use greedy_trio::harness::io::decimal::{DECIMAL_LIMIT, Decimal};

/// Lines are buffered until they fill a chunk.
const CHUNK_BYTES: usize = 1 << 15;
/// From this length on, a run amortizes the cost of `format!`.
const MIN_LONG_RUN: usize = 64;
/// Two numbers of eight digits, a space and a line break.
const MAX_LINE_BYTES: usize = 18;

/// Writes one line per move, with stacks numbered from 1.
pub fn write_moves(runs: impl Iterator<Item = MoveRun>, output: &mut impl Write) -> Result<()> {
    let mut chunk = vec![0; CHUNK_BYTES + MIN_LONG_RUN * MAX_LINE_BYTES];
    let mut offset = 0;
    for run in runs {
        let first = run.first as u64 + 1;
        let second = run.second as u64 + 1;
        let length = run.length as usize;
        let is_short = length < MIN_LONG_RUN && first.max(second) < DECIMAL_LIMIT;
        if offset >= CHUNK_BYTES || !is_short {
            output.write_all(&chunk[..offset])?;
            offset = 0;
        }
        if is_short {
            let first = Decimal::new(first);
            let second = Decimal::new(second);
            for _ in 0..length {
                let line = &mut chunk[offset..offset + MAX_LINE_BYTES];
                let middle = first.copy_to(line, b' ');
                offset += middle + second.copy_to(&mut line[middle..], b'\n');
            }
        } else {
            write_repeated(&format!("{first} {second}\n"), length, output)?;
        }
    }
    output.write_all(&chunk[..offset])
}

/// Writes `count` copies of `line`, by filling one chunk and writing it repeatedly.
fn write_repeated(line: &str, mut count: usize, output: &mut impl Write) -> Result<()> {
    let lines_per_chunk = count.min(CHUNK_BYTES / line.len() + 1);
    let chunk = line.repeat(lines_per_chunk).into_bytes();
    while count > 0 {
        let line_count = count.min(lines_per_chunk);
        output.write_all(&chunk[..line_count * line.len()])?;
        count -= line_count;
    }
    Ok(())
}

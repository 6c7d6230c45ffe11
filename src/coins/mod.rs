//! Coin Stacks one move at a time, and the reason when there are no moves.

pub mod move_runs;

use std::{error::Error, fmt, iter};

use crate::input_format::{ANY_SIZE, Field, Framing, InputFormat};
use move_runs::MoveRuns;

pub const INPUT_FORMAT: InputFormat = InputFormat {
    framing: Framing::SingleCase,
    row_count: 1,
    size_separator: '\n',
    size: Field { name: "the number of stacks", range: ANY_SIZE },
    value: Field { name: "stack size", range: 0..=i32::MAX },
};

/// Why the stacks cannot be emptied. Its message numbers stacks from 1, as the judge does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unclearable {
    /// The total is odd, but every move takes two coins.
    OddTotal {
        /// The number of coins.
        total: u128,
    },
    /// One stack holds more than all the others together.
    TooTall {
        /// The index of that stack.
        stack: usize,
        /// The coins in it.
        coins: u32,
        /// The coins in all the others.
        others: u32,
    },
}

/// Returns moves that empty the stacks, lazily, or why there are none. A move is two
/// indices into `stacks`, the smaller first, and takes one coin from each. These are the moves
/// of [`pair_halves`](crate::algorithms::coin_stacks::pair_halves), where the proof is.
///
/// ```
/// use greedy_trio::{coin_moves, Unclearable};
///
/// let moves: Vec<_> = coin_moves(&[1, 4, 3])?.collect();
/// assert_eq!(moves, [(0, 1), (1, 2), (1, 2), (1, 2)]);
/// assert_eq!(coin_moves(&[1, 1, 1]).unwrap_err(), Unclearable::OddTotal { total: 3 });
/// # Ok::<(), Unclearable>(())
/// ```
///
/// # Errors
/// [`Unclearable::OddTotal`] if the total is odd, and otherwise [`Unclearable::TooTall`] if one
/// stack holds more than half of it.
///
/// # Cost
/// O(n) time to decide, O(n + moves) to list the moves, and O(1) memory.
pub fn coin_moves(
    stacks: &[u32],
) -> Result<impl Iterator<Item = (usize, usize)> + Clone + fmt::Debug, Unclearable> {
    let runs = MoveRuns::new(stacks, count_moves(stacks)?);
    Ok(runs.flat_map(|run| iter::repeat_n((run.first, run.second), run.length as usize)))
}

/// Returns how many moves empty the stacks, or why none do.
///
/// Each size must fit a `u32`. The type is generic so that the binary need not copy its `i32`s.
pub fn count_moves(stacks: &[impl Copy + Into<i64>]) -> Result<u128, Unclearable> {
    let total: u128 = stacks.iter().map(|&size| u128::from(size.into() as u32)).sum();
    if total % 2 == 1 {
        return Err(Unclearable::OddTotal { total });
    }
    // No size exceeds `u32::MAX`, so saturating changes no comparison.
    let half = u32::try_from(total / 2).unwrap_or(u32::MAX);
    for (stack, &size) in stacks.iter().enumerate() {
        let coins = size.into() as u32;
        if coins > half {
            let others = (total - u128::from(coins)) as u32;
            return Err(Unclearable::TooTall { stack, coins, others });
        }
    }
    Ok(total / 2)
}

impl fmt::Display for Unclearable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::OddTotal { total } => {
                write!(f, "the total, {total}, is odd, but every move takes two coins")
            }
            Self::TooTall { stack, coins, others } => {
                let stack = stack.saturating_add(1);
                write!(
                    f,
                    "stack {stack} holds {coins}, more than all the others together ({others})"
                )
            }
        }
    }
}

impl Error for Unclearable {}

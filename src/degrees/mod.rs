//! Degree sequences: whether a simple graph has them, and that graph or the reason for a no.

pub mod columns;
pub mod families;
mod not_graphical;
pub mod rounds;

use std::fmt::Debug;

use columns::{Violation, find_violation};
pub use not_graphical::NotGraphical;
pub use rounds::Round;
use rounds::{Rounds, sort_vertices};

use crate::input_format::{ANY_SIZE, ANY_VALUE, Field, Framing, InputFormat};

pub const INPUT_FORMAT: InputFormat = InputFormat {
    framing: Framing::CaseCount,
    row_count: 1,
    size_separator: ' ',
    size: Field { name: "the number of vertices", range: ANY_SIZE },
    value: Field { name: "degree", range: ANY_VALUE },
};

/// Returns whether some simple graph has exactly these degrees, in any order.
///
/// It simulates the rounds of [`havel_hakimi`](crate::algorithms::degree_sequence::havel_hakimi),
/// where the proof is, on a histogram of the degrees.
///
/// ```
/// use greedy_trio::is_graphical;
///
/// assert!(is_graphical(&[2, 2, 1, 1])); // a path
/// assert!(!is_graphical(&[3, 3, 1, 1]));
/// assert!(!is_graphical(&[-1, 1, 0]));
/// assert!(is_graphical(&[]));
/// ```
///
/// # Panics
/// Only on 2^32 degrees or more, which is 16 GiB of them.
///
/// # Cost
/// O(n) time and O(maximum degree) memory.
#[inline]
#[must_use]
pub fn is_graphical(degrees: &[i32]) -> bool {
    find_violation(degrees).is_none()
}

/// Returns a simple graph with these degrees, lazily, or why there is none. Each edge
/// appears in exactly one round. These are the rounds of
/// [`havel_hakimi`](crate::algorithms::degree_sequence::havel_hakimi), where the proof is.
///
/// The vertices are sorted once by descending degree, with ties in input order. Each round removes
/// the first of that list. Of equal degrees the last are joined first, so the list stays sorted.
///
/// ```
/// use greedy_trio::{build_graph, NotGraphical, Round};
///
/// let rounds: Vec<_> = build_graph(&[1, 2, 1])?.collect();
/// assert_eq!(rounds, [Round { vertex: 1, partners: vec![0, 2] }]);
/// assert_eq!(build_graph(&[2, 1, 1, 1]).unwrap_err(), NotGraphical::OddSum { sum: 5 });
/// # Ok::<(), NotGraphical>(())
/// ```
///
/// # Errors
/// The first of these that holds: [`NotGraphical::OutOfRange`], [`NotGraphical::OddSum`] and
/// [`NotGraphical::OutOfPartners`].
///
/// # Panics
/// Only where [`is_graphical`] does.
///
/// # Cost
/// O(n) time to decide, O(n + edges) to list the rounds, and O(n) memory.
pub fn build_graph(
    degrees: &[i32],
) -> Result<impl Iterator<Item = Round> + Clone + Debug + use<>, NotGraphical> {
    match find_violation(degrees) {
        None => Ok(Rounds::new(degrees)),
        Some(Violation::OutOfRange { vertex }) => {
            let others = degrees.len() - 1;
            Err(NotGraphical::OutOfRange { vertex, degree: degrees[vertex], others })
        }
        Some(Violation::OddSum { sum }) => Err(NotGraphical::OddSum { sum: sum.into() }),
        Some(Violation::FailedRound { round, max_degree: needs, positive_count: left }) => {
            let vertex = sort_vertices(degrees)[round - 1];
            Err(NotGraphical::OutOfPartners { vertex, round, needs, left })
        }
    }
}

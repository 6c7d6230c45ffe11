//! The reasons for a no, and their messages.

use std::{error::Error, fmt};

/// Why no simple graph has the degrees. Its message numbers vertices from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotGraphical {
    /// A degree is negative, or more than there are other vertices.
    OutOfRange {
        /// The index of the first such degree.
        vertex: usize,
        /// That degree.
        degree: i32,
        /// The number of other vertices.
        others: usize,
    },
    /// The sum is odd, but every edge adds two.
    OddSum {
        /// The sum of the degrees.
        sum: u128,
    },
    /// A round of Havel-Hakimi fails, taking vertices of equal degree in input order.
    OutOfPartners {
        /// The vertex that cannot be joined.
        vertex: usize,
        /// The round that removes it, from 1.
        round: usize,
        /// Its residual degree: the number of edges that it still needs.
        needs: usize,
        /// The number of other vertices with a positive residual degree.
        left: usize,
    },
}

impl fmt::Display for NotGraphical {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::OutOfRange { vertex, degree, others } => {
                let vertex = vertex.saturating_add(1);
                write!(f, "vertex {vertex} has degree {degree}, out of the range 0 to {others}")
            }
            Self::OddSum { sum } => write!(f, "the sum, {sum}, is odd, but every edge adds two"),
            Self::OutOfPartners { vertex, needs, left, .. } => {
                let vertex = vertex.saturating_add(1);
                write!(f, "vertex {vertex} needs {needs} more partners, ")?;
                match left {
                    0 => write!(f, "but none is left"),
                    1 => write!(f, "but only 1 is left"),
                    _ => write!(f, "but only {left} are left"),
                }
            }
        }
    }
}

impl Error for NotGraphical {}

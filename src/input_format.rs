//! Describes an input format as data, for the case splitter to read, and writes inputs in it.
//!
//! This is outside the harness because each problem declares its format beside its algorithms,
//! where the binary, the tests and the benchmark all reach it.

use std::fmt::{Display, Write};
use std::ops::RangeInclusive;

pub const ANY_VALUE: RangeInclusive<i32> = i32::MIN..=i32::MAX;
pub const ANY_SIZE: RangeInclusive<i32> = 0..=100_000_000;
pub const CASE_COUNT: Field = Field { name: "the number of cases", range: 0..=i32::MAX };

/// The values that follow a case's n.
pub type Case = Vec<i32>;
/// The cases of one input file.
pub type Input = Vec<Case>;

pub struct InputFormat {
    pub framing: Framing,
    /// A case is n, and then this many rows of n values.
    pub row_count: usize,
    /// The whitespace between n and the first row, as the judge writes it.
    pub size_separator: char,
    /// The n of a case.
    pub size: Field,
    pub value: Field,
}

/// How an input delimits its cases.
#[derive(PartialEq)]
pub enum Framing {
    /// The number of cases comes first.
    CaseCount,
    /// An n of 0 follows the last case. A reader also accepts the end of the file there.
    Terminator,
    SingleCase,
}

impl InputFormat {
    /// Returns the n of `case`.
    pub fn get_size(&self, case: &[i32]) -> usize {
        case.len() / self.row_count
    }

    pub fn format_input(&self, cases: &[Case]) -> String {
        let mut text = String::new();
        for case in cases {
            let n = self.get_size(case);
            text += &format!("{n}{}", self.size_separator);
            for row in 0..self.row_count {
                text += &join_with_spaces(&case[row * n..(row + 1) * n]);
                text += "\n";
            }
        }
        match self.framing {
            Framing::CaseCount => format!("{}\n{text}", cases.len()),
            Framing::Terminator => text + "0\n",
            Framing::SingleCase => text,
        }
    }
}

/// What messages call a number, and the values that it may have.
pub struct Field {
    pub name: &'static str,
    pub range: RangeInclusive<i32>,
}

impl Field {
    /// Describes the number at `index` among `count` such numbers.
    pub fn describe(&self, index: usize, count: usize) -> String {
        let position = if count > 1 { format!(" {} of {count}", index + 1) } else { String::new() };
        format!("{}{position} ({} to {})", self.name, self.range.start(), self.range.end())
    }

    /// Returns the number of `values` before the first that is out of range.
    #[inline]
    pub fn count_valid_prefix(&self, values: &[i32]) -> usize {
        if self.range == ANY_VALUE {
            return values.len();
        }
        // Unlike a search, this loop has no early exit, so it vectorizes.
        let (min, max) = (*self.range.start(), *self.range.end());
        let mut is_valid = true;
        for &value in values {
            is_valid &= (min <= value) & (value <= max);
        }
        if is_valid {
            return values.len();
        }
        values.iter().take_while(|value| self.range.contains(value)).count()
    }
}

pub fn join_with_spaces<T: Display>(items: &[T]) -> String {
    let mut text = String::new();
    for item in items {
        write!(text, "{item} ").expect("writing to a String cannot fail");
    }
    text.pop();
    text
}

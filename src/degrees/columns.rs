//! The optimized implementation of `havel_hakimi`: the same rounds in O(n) total time, with no
//! sort.
//!
//! Draw the degrees as a Ferrers diagram: rows of dots, longest first. Store only the heights of
//! the columns, whose number is the maximum degree d. Here is a round on 4 3 3 2 2 2, so d = 4:
//!
//! ```text
//!             before      without the     with the next d
//!                         top row         rows shortened
//!             o o o o
//!             o o o       o o o           o o
//!             o o o       o o o           o o
//!             o o         o o             o
//!             o o         o o             o
//!             o o         o o             o o
//! heights     6 6 3 1     5 5 2 0         5 3 0
//! ```
//!
//! In the middle diagram, call a column *tall* if it has at least d dots, and *short* otherwise.
//! Shortening the first d rows is equivalent to shifting them left by one, while the other rows
//! stay. So the first d cells of each column are replaced by those of the next column:
//!
//! - A tall column before a tall one loses d dots and gains d. It is unchanged: the first 5.
//! - A short column is replaced by the next one. So the short columns shift left.
//! - The last tall column loses d dots and gains all of the first short one: 5 - 4 + 2 = 3.
//!
//! So a round only merges two columns into one. If no column is tall, fewer than d degrees are
//! positive, and the round fails. If none is short there is nothing to merge with, but then
//! `meets_sufficient_condition` has already returned true.

/// Up to this n, the counters are on the stack, as an allocation would dominate the time.
const MAX_STACK_COUNTERS: usize = 64;

/// Why no simple graph has the degrees, as far as their histogram determines it.
pub(super) enum Violation {
    OutOfRange { vertex: usize },
    OddSum { sum: u64 },
    FailedRound { round: usize, max_degree: usize, positive_count: usize },
}

#[inline(always)]
pub(super) fn find_violation(degrees: &[i32]) -> Option<Violation> {
    assert!(degrees.len() <= u32::MAX as usize, "degrees.len() exceeds u32::MAX");
    if degrees.len() <= MAX_STACK_COUNTERS {
        let mut counts = [0; MAX_STACK_COUNTERS];
        // On so few degrees, batches cost more in mispredicted branches than they save.
        count_and_simulate::<1>(degrees, &mut counts[..degrees.len()])
    } else {
        count_and_simulate::<4>(degrees, &mut vec![0; compute_histogram_length(degrees)])
    }
}

/// One counter for each degree from 0 to n - 1, or fewer if all degrees are small.
pub fn compute_histogram_length(degrees: &[i32]) -> usize {
    // The bitwise OR of the degrees is an upper bound, and is faster to compute than the maximum.
    let mut upper_bound = 0;
    for &degree in degrees {
        upper_bound |= degree;
    }
    // A negative degree needs no counter, but makes the OR negative. Then use the maximum.
    if upper_bound < 0 {
        upper_bound = 0;
        for &degree in degrees {
            upper_bound = upper_bound.max(degree);
        }
    }
    degrees.len().min(upper_bound as usize + 1)
}

/// `counts` holds a 0 for each degree that is in range and may occur.
#[inline(always)]
fn count_and_simulate<const BATCH_SIZE: usize>(
    degrees: &[i32],
    counts: &mut [u32],
) -> Option<Violation> {
    let (batches, remainder) = degrees.as_chunks::<BATCH_SIZE>();
    let batch_sum = add_to_histogram(batches, counts);
    let remainder_sum = add_to_histogram(remainder.as_chunks::<1>().0, counts);
    let (Some(batch_sum), Some(remainder_sum)) = (batch_sum, remainder_sum) else {
        let vertex = degrees.iter().position(|&degree| degree as usize >= counts.len());
        return Some(Violation::OutOfRange { vertex: vertex.expect("a degree is out of range") });
    };
    let sum = batch_sum + remainder_sum;
    if sum % 2 == 1 {
        return Some(Violation::OddSum { sum });
    }
    // Only an empty sequence has no maximum, and it is graphical.
    let max_degree = counts.iter().rposition(|&count| count > 0)?;
    simulate_rounds(&mut counts[..=max_degree], degrees.len() as u32, sum)
}

/// Returns the sum of the degrees, or `None` if one is out of range.
///
/// A whole batch is loaded before any counter is stored. Otherwise a processor may stall each load
/// until it knows the address of the previous store.
#[inline(always)]
fn add_to_histogram<const N: usize>(batches: &[[i32; N]], counts: &mut [u32]) -> Option<u64> {
    let mut sum = 0;
    for &batch in batches {
        // As a usize, a negative degree exceeds all others.
        if batch.iter().any(|&degree| degree as usize >= counts.len()) {
            return None;
        }
        for degree in batch {
            counts[degree as usize] += 1;
            sum += degree as u64;
        }
    }
    Some(sum)
}

/// Simulates rounds until the answer is known. `counts` is the histogram of the `n` degrees.
///
/// Removing the top row would decrement every column. Instead, the heights continue to include the
/// removed rows, one for each round.
#[inline(always)]
fn simulate_rounds(counts: &mut [u32], n: u32, mut sum: u64) -> Option<Violation> {
    // Column j, from 1, has a dot for each degree of at least j. So its height is that of column
    // j - 1 minus `counts[j - 1]`, and is computed only when a round reaches it.
    //
    // The columns are those known to be tall, and then `first..=last`. The heights of the tall ones
    // form a stack in `counts[..tall_count]`, whose original values are no longer needed.
    let mut max_degree = counts.len() - 1;
    let mut tall_count = 0;
    let mut first = Column { index: 1, height: n - counts[0] };
    let mut last = Column { index: max_degree, height: counts[max_degree] };
    // The dots that merges have added to `first`.
    let mut merged_dots = 0;
    let mut round = 0;
    while !meets_sufficient_condition(sum, max_degree) {
        round += 1;
        // Each round lowers `max_degree`, so this never increases: a tall column stays tall.
        let min_tall_height = round + max_degree as u32;
        // Push the tall columns, so that `first` is the first short one.
        while first.height + merged_dots >= min_tall_height {
            counts[tall_count] = first.height + merged_dots;
            tall_count += 1;
            merged_dots = 0;
            first.height -= counts[first.index];
            first.index += 1;
        }
        if tall_count == 0 {
            let positive_count = (first.height + merged_dots - round) as usize;
            let round = round as usize;
            return Some(Violation::FailedRound { round, max_degree, positive_count });
        }
        // The last tall column, minus `max_degree` dots, merges into the first short one.
        tall_count -= 1;
        merged_dots += counts[tall_count] - min_tall_height;
        sum -= 2 * max_degree as u64;

        // A column that holds only removed rows is empty. If `first` is, all short columns are.
        if first.height + merged_dots == round {
            max_degree = tall_count;
            continue;
        }
        while last.height == round && last.index > first.index {
            last.index -= 1;
            last.height += counts[last.index];
        }
        max_degree = tall_count + (last.index - first.index + 1);
    }
    None
}

struct Column {
    index: usize,
    height: u32,
}

/// Whether an even `sum` is at least d(d + 1) for the maximum degree d, so that a graph exists.
///
/// This is more than an early exit: the rounds rely on it. If all d columns were tall, they would
/// hold d(d + 1) dots with the top row. So while `sum` is less, some column is short, and a round
/// has one to merge with. On 3 2 2 2 1, the second round would find none.
///
/// # Proof
/// If d = 0, every degree is 0, as in the graph with no edges.
///
/// Otherwise use the Erdos-Gallai theorem. With an even sum, a graph exists if, for every k, the
/// sum of the k largest degrees is at most k(k - 1) plus min(x, k) for each other degree x. The sum
/// of those k degrees is at most kd.
/// - If k > d, then k(k - 1) alone is at least kd.
/// - If k <= d, the other degrees sum to at least d(d + 1) - kd = d(d + 1 - k). None exceeds d, so
///   min(x, k) is at least k/d of x. That gives k(d + 1 - k), and adding k(k - 1) gives kd.
#[inline]
fn meets_sufficient_condition(sum: u64, max_degree: usize) -> bool {
    let max_degree = max_degree as u64;
    sum >= max_degree * (max_degree + 1)
}

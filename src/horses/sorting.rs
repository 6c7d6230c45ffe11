//! The optimized implementation of `sort_unstable`: a linear-time radix sort for long slices.

use std::mem;

/// The counters for a wider digit would not fit the L1 cache.
const MAX_DIGIT_BITS: u32 = 11;
/// The counters have 32 bits, as those are faster to clear and to sum than 64.
const MAX_RADIX_LENGTH: usize = u32::MAX as usize;
/// The loops load this many numbers before they store any. Otherwise a processor may stall each
/// load until it knows the address of the previous store, which depends on the previous load.
const BATCH_SIZE: usize = 4;

/// Sorts `numbers` in ascending order. `scratch` may grow to their length, and can be reused.
#[inline]
pub fn sort(numbers: &mut [i32], scratch: &mut Vec<i32>) {
    // The sorts below are no faster on sorted input. On unsorted input, the slice's own
    // `is_sorted` measured 9 to 14% slower for the whole program than the iterator's.
    if numbers.iter().is_sorted() {
        return;
    }
    match numbers.len() {
        0..=12 => insertion_sort(numbers),
        80..=MAX_RADIX_LENGTH => radix_sort(numbers, scratch),
        _ => numbers.sort_unstable(),
    }
}

/// Compares each number with all earlier ones, and keeps the lower of each pair. That takes more
/// steps than stopping at the insertion point, but no branch can be mispredicted.
fn insertion_sort(numbers: &mut [i32]) {
    for next in 1..numbers.len() {
        let mut higher = numbers[next];
        for earlier in &mut numbers[..next] {
            let lower = higher.min(*earlier);
            higher = higher.max(*earlier);
            *earlier = lower;
        }
        numbers[next] = higher;
    }
}

/// Sorts by the lowest digit, then by the next, and so on. A pass is stable, so
/// it leaves the numbers sorted by all the digits so far. The numbers must not all be equal.
fn radix_sort(numbers: &mut [i32], scratch: &mut Vec<i32>) {
    let bits = count_varying_bits(numbers);
    // A digit should have about as many values as there are numbers.
    let max_digit_bits = MAX_DIGIT_BITS.min(numbers.len().bit_width());
    let pass_count = bits.div_ceil(max_digit_bits);
    let digit_bits = bits.div_ceil(pass_count);
    let mut counts = vec![0; 1 << digit_bits];
    if pass_count == 1 && numbers.len() >= 8 * counts.len() {
        counting_sort(numbers, &mut counts);
        return;
    }
    scratch.resize(numbers.len(), 0);
    let mut source = numbers;
    let mut target = &mut scratch[..];
    for pass in 0..pass_count {
        sort_by_digit(source, target, pass * digit_bits, &mut counts);
        mem::swap(&mut source, &mut target);
    }
    // After an odd number of swaps, the result is in `scratch`, and `target` is `numbers`.
    if pass_count % 2 == 1 {
        target.copy_from_slice(source);
    }
}

/// Returns how many low bits vary among `numbers`. The higher bits are equal, and need no pass.
fn count_varying_bits(numbers: &[i32]) -> u32 {
    let mut differences = 0;
    for &number in numbers {
        differences |= number ^ numbers[0];
    }
    differences.cast_unsigned().bit_width()
}

/// Returns the digit of `number` that starts at bit `shift`. `radix` is a power of two.
fn get_digit(number: i32, shift: u32, radix: usize) -> usize {
    // Flipping the sign bit puts negative numbers first.
    let flipped = (number ^ i32::MIN).cast_unsigned();
    (flipped >> shift) as usize & (radix - 1)
}

/// Sets `counts` to the histogram of the digit that starts at bit `shift`.
#[inline(always)]
fn count_digits(numbers: &[i32], shift: u32, counts: &mut [u32]) {
    let radix = counts.len();
    // This also lets the compiler drop the bounds checks on `counts`.
    assert!(radix > 0);
    counts.fill(0);
    let (batches, remainder) = numbers.as_chunks::<BATCH_SIZE>();
    for batch in batches {
        for digit in batch.map(|number| get_digit(number, shift, radix)) {
            counts[digit] += 1;
        }
    }
    for &number in remainder {
        counts[get_digit(number, shift, radix)] += 1;
    }
}

/// One pass. `counts` has a counter for each value of the digit, which starts at bit `shift`.
fn sort_by_digit(source: &[i32], target: &mut [i32], shift: u32, counts: &mut [u32]) {
    count_digits(source, shift, counts);
    // Each count becomes the offset in `target` of the next number with that digit.
    let offsets = counts;
    let mut start = 0;
    for offset in offsets.iter_mut() {
        let count = *offset;
        *offset = start;
        start += count;
    }
    let (batches, remainder) = source.as_chunks::<BATCH_SIZE>();
    for &batch in batches {
        scatter(batch, target, shift, offsets);
    }
    for &number in remainder {
        scatter([number], target, shift, offsets);
    }
}

/// Stores each of `numbers` at the offset for its digit, and advances that offset.
#[inline(always)]
fn scatter<const N: usize>(numbers: [i32; N], target: &mut [i32], shift: u32, offsets: &mut [u32]) {
    let digits = numbers.map(|number| get_digit(number, shift, offsets.len()));
    let mut indices = [0; N];
    for (index, digit) in indices.iter_mut().zip(digits) {
        *index = offsets[digit] as usize;
        offsets[digit] += 1;
    }
    for (index, number) in indices.into_iter().zip(numbers) {
        target[index] = number;
    }
}

/// When only one digit varies, the numbers can be reconstructed from its histogram alone.
fn counting_sort(numbers: &mut [i32], counts: &mut [u32]) {
    let mask = counts.len() - 1;
    for &number in numbers.iter() {
        counts[number as usize & mask] += 1;
    }
    let shared_bits = numbers[0] & !(mask as i32);
    let mut start = 0;
    for (digit, &count) in counts.iter().enumerate() {
        let end = start + count as usize;
        numbers[start..end].fill(shared_bits | digit as i32);
        start = end;
    }
}

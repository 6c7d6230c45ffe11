//! The optimized implementation of `split_whitespace` and `parse`, for non-negative ASCII integers.
//!
//! A digit-by-digit parser mispredicts the end of most tokens. Here one pass finds where the tokens
//! end, and another converts the 4-byte *words* before each end, with no branch per token.
//! The loops have the shapes that LLVM vectorizes, so benchmark any change to them.

use super::block::{BUFFER_LENGTH, Block, PADDING_BYTES, count_line_breaks};
use super::tokenizer::tokenize;

/// The width of an AVX2 vector. With 64, the mask loop is not vectorized.
pub(super) const CHUNK_BYTES: usize = 32;
/// So many tokens are converted at a time, so that the intermediate arrays stay in the L1 cache.
const BATCH_SIZE: usize = 256;

/// Converts the text of `block` to numbers, with the tokenizer if the parser declines it.
pub(super) fn parse_block(block: &mut Block) {
    if !parse(block) {
        tokenize(block);
    }
    block.has_shared_line = (1..block.numbers.len()).any(|index| !block.starts_line(index));
}

/// Runs [`parse_portable`], compiled for AVX2 if the processor has it.
pub fn parse(block: &mut Block) -> bool {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn parse_with_avx2(block: &mut Block) -> bool {
            parse_portable(block)
        }
        // SAFETY: the function's only precondition is AVX2, which was just detected.
        #[expect(unsafe_code)]
        return unsafe { parse_with_avx2(block) };
    }
    parse_portable(block)
}

/// Sets `line_break_count`. If every token has at most 11 ASCII digits and fits an `i32`, it also
/// sets `numbers` and `end_offsets`, and returns true. Otherwise it declines the block, and those
/// two fields are invalid: they may be stale or partly written.
#[inline(always)]
pub fn parse_portable(block: &mut Block) -> bool {
    block.line_break_count = count_line_breaks(block.text());
    let mut invalid_flags = 0;
    for &byte in block.text() {
        // `|` and `&`, unlike `||` and `&&`, do not branch.
        let is_whitespace = (byte == b' ') | (b'\t'..=b'\r').contains(&byte);
        invalid_flags |= u8::from(!byte.is_ascii_digit() & !is_whitespace);
    }
    if invalid_flags != 0 {
        return false;
    }
    let buffer = &block.buffer[..BUFFER_LENGTH];
    let padded_text = &buffer[PADDING_BYTES..][..block.text_length + CHUNK_BYTES];
    let count = find_token_ends(padded_text, &mut block.end_offsets[..BUFFER_LENGTH]);
    // Complete the last batch with empty tokens, so that every loop has a constant length.
    block.end_offsets[count..][..BATCH_SIZE].fill(0);
    block.numbers.resize(count.next_multiple_of(BATCH_SIZE), 0);
    let batches = block.numbers.as_chunks_mut().0;
    for (numbers, ends) in batches.iter_mut().zip(block.end_offsets.as_chunks().0) {
        if !convert_batch(buffer, ends, numbers) {
            return false;
        }
    }
    block.numbers.truncate(count);
    true
}

/// Returns the number of tokens.
#[inline(always)]
fn find_token_ends(text: &[u8], end_offsets: &mut [u16]) -> usize {
    let mut count: u16 = 0;
    // One bit per byte, set for a digit: this chunk in the high half, the previous one in the low.
    let mut window: u64 = 0;
    let mut base_offsets = [0u16; 4];
    for chunk in text.as_chunks::<CHUNK_BYTES>().0 {
        let mut digit_mask = 0;
        for (index, &byte) in chunk.iter().enumerate() {
            digit_mask |= u32::from(byte.cast_signed() > b' '.cast_signed()) << index;
        }
        window = (u64::from(digit_mask) << 32) | (window >> 32);
        let end_mask = ((!window & (window << 1)) >> 32) as u32;
        // Eight bytes contain at most four ends. Always write four, and count only the real ones.
        for pattern in end_mask.to_le_bytes() {
            let slots = &mut end_offsets[usize::from(count)..][..4];
            for slot in 0..4 {
                slots[slot] = base_offsets[slot] + SET_BITS.indices[usize::from(pattern)][slot];
                base_offsets[slot] += 8;
            }
            count += SET_BITS.counts[usize::from(pattern)];
        }
    }
    count.into()
}

/// For each byte: the number of set bits, and the indices of the first four.
struct SetBits {
    counts: [u16; 256],
    indices: [[u16; 4]; 256],
}

// Constant evaluation allows `while`, but not `for`.
static SET_BITS: SetBits = {
    let mut table = SetBits { counts: [0; 256], indices: [[0; 4]; 256] };
    let mut byte = 1usize;
    while byte < 256 {
        // Prepend the lowest set bit to the entry for the remaining bits.
        let remaining_bits = byte & (byte - 1);
        let [first, second, third, _] = table.indices[remaining_bits];
        table.indices[byte] = [byte.trailing_zeros() as u16, first, second, third];
        table.counts[byte] = table.counts[remaining_bits] + 1;
        byte += 1;
    }
    table
};

/// Converts the tokens that end at `ends`, last word first. Returns whether all fit an `i32`.
#[inline(always)]
fn convert_batch(buffer: &[u8], ends: &[u16; BATCH_SIZE], numbers: &mut [i32; BATCH_SIZE]) -> bool {
    // A token's mask is all ones until its start is found, and then 0.
    let mut masks = [u32::MAX; BATCH_SIZE];
    numbers.fill(0);
    for (distance, scale) in [(4, 1), (8, 10_000), (12, 100_000_000)] {
        let mut words = [[0; 4]; BATCH_SIZE];
        let shifted_buffer = &buffer[PADDING_BYTES - distance..][..(1 << 16) + 4];
        for (word, &end) in words.iter_mut().zip(ends) {
            word.copy_from_slice(&shifted_buffer[usize::from(end)..][..4]);
        }
        for ((number, mask), &bytes) in numbers.iter_mut().zip(&mut masks).zip(&words) {
            let word = u32::from_le_bytes(bytes) & *mask;
            // Bit 4 is set only in digits. Each flag of a non-digit is copied to all earlier bytes.
            let mut flags = !word & 0x1010_1010;
            *mask = if flags == 0 { u32::MAX } else { 0 };
            flags |= flags >> 8;
            flags |= flags >> 16;
            // The subtraction turns each flag, 0x10, into the mask of a digit's value, 0x0f.
            let digits = word & 0x0f0f_0f0f & !(flags - (flags >> 4));
            // The first digit is in the lowest byte. Each byte becomes ten times its digit plus the
            // next digit, and the mask keeps every other byte: 1 2 3 4 becomes 12 34.
            let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff;
            // The product adds 100 times the low half to the high half: 12 34 becomes 1234 there.
            let value = pairs.wrapping_mul(1 + (100 << 16)) >> 16;
            // With this limit, a number above `i32::MAX` still fits a `u32`, and so is negative.
            *number = number.wrapping_add_unsigned(value.min(u32::MAX / 2 / scale + 1) * scale);
        }
        let mut sign_bits = 0;
        for (&number, mask) in numbers.iter().zip(&masks) {
            sign_bits |= number | mask.cast_signed();
        }
        if sign_bits >= 0 {
            return true;
        }
    }
    false
}

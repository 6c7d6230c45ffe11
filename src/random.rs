//! Seeded pseudorandom numbers (SplitMix64), identical on every platform.

use std::ops::RangeInclusive;

pub struct Random {
    state: u64,
}

impl Random {
    pub fn new(seed: u64) -> Random {
        Random { state: seed }
    }

    fn next_u64(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut mixed = self.state;
        mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    pub fn next_int(&mut self, range: RangeInclusive<i32>) -> i32 {
        let min = i64::from(*range.start());
        let value_count = i64::from(*range.end()) - min + 1;
        let offset = self.next_u64() % value_count as u64;
        (min + offset as i64) as i32
    }

    pub fn next_ints(&mut self, n: usize, range: RangeInclusive<i32>) -> Vec<i32> {
        let mut numbers = Vec::with_capacity(n);
        for _ in 0..n {
            numbers.push(self.next_int(range.clone()));
        }
        numbers
    }

    pub fn next_size(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.next_index(range.end() - range.start() + 1)
    }

    pub fn next_index(&mut self, bound: usize) -> usize {
        (self.next_u64() % bound as u64) as usize
    }

    pub fn is_one_in(&mut self, denominator: usize) -> bool {
        self.next_index(denominator) == 0
    }

    pub fn choose<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.next_index(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.next_index(last + 1));
        }
    }
}

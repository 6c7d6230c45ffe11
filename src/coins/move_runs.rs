//! The optimized implementation of `pair_halves`: the same moves, without its sequence of coins.
//!
//! Two cursors traverse `stacks`, `move_count` coins apart. Until one of them reaches the end of
//! its stack, all moves are equal, so each step yields one run of equal moves.

/// `length` consecutive moves that take from the stacks with the indices `first` and `second`.
#[derive(Clone, Copy, Debug)]
pub struct MoveRun {
    pub first: usize,
    pub second: usize,
    pub length: u32,
}

#[derive(Clone, Debug)]
pub struct MoveRuns<'a, Size> {
    stacks: &'a [Size],
    first: Cursor,
    second: Cursor,
}

/// A position in the sequence of coins.
#[derive(Clone, Debug)]
struct Cursor {
    stack_index: usize,
    remaining_coins: u32,
}

impl<'a, Size: Copy + Into<i64>> MoveRuns<'a, Size> {
    /// `move_count` must be the result of `count_moves(stacks)`.
    pub fn new(stacks: &'a [Size], move_count: u128) -> Self {
        MoveRuns { stacks, first: Cursor::new(stacks, 0), second: Cursor::new(stacks, move_count) }
    }
}

impl<Size: Copy + Into<i64>> Iterator for MoveRuns<'_, Size> {
    type Item = MoveRun;

    #[inline]
    fn next(&mut self) -> Option<MoveRun> {
        if !self.second.skip_empty_stacks(self.stacks) {
            return None;
        }
        // This cursor is `move_count` coins behind, so it cannot reach the end first.
        self.first.skip_empty_stacks(self.stacks);
        let length = self.first.remaining_coins.min(self.second.remaining_coins);
        self.first.remaining_coins -= length;
        self.second.remaining_coins -= length;
        Some(MoveRun { first: self.first.stack_index, second: self.second.stack_index, length })
    }
}

impl Cursor {
    /// Returns the position after the first `offset` coins.
    fn new(stacks: &[impl Copy + Into<i64>], offset: u128) -> Cursor {
        let mut prefix_sum = 0;
        for (stack_index, &size) in stacks.iter().enumerate() {
            prefix_sum += u128::from(size.into() as u32);
            if prefix_sum > offset {
                return Cursor { stack_index, remaining_coins: (prefix_sum - offset) as u32 };
            }
        }
        Cursor { stack_index: stacks.len(), remaining_coins: 0 }
    }

    /// Advances to the next coin. Returns false at the end of `stacks`.
    #[inline]
    fn skip_empty_stacks(&mut self, stacks: &[impl Copy + Into<i64>]) -> bool {
        while self.remaining_coins == 0 {
            if self.stack_index + 1 >= stacks.len() {
                return false;
            }
            self.stack_index += 1;
            self.remaining_coins = stacks[self.stack_index].into() as u32;
        }
        true
    }
}

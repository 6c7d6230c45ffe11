// Coin Stacks (NCPC 2020 C): a move takes a coin from each of two stacks.
// Can moves take all the coins?
// Input: n, then n stack sizes. Output: no, or yes and one move per line.
// Limits on Kattis: 2 <= n <= 50, at most 1000 coins in all.
// This file is generated. To experiment, copy it first and edit the copy.

/// Returns moves that empty the stacks, or `None` if no moves do. A move is two
/// indices into `stacks`, and takes one coin from each.
///
/// The total must be even, and no stack may hold more than half of it. Then list
/// the coins in one sequence, stack by stack, and pair coin i of its first half
/// with coin i of its second half.
///
/// To derive that, note that the only way to fail is to leave all remaining coins
/// in one stack. So each coin must be paired with one from another stack. A
/// stack's coins are contiguous in the sequence, so pair coins that are far apart.
///
/// # Example
/// Call the stacks 1 4 3 by the letters A B C. The sequence is A B B B B C C C.
/// Its halves, A B B B and B C C C, give the moves AB BC BC BC.
///
/// # Tempting, but wrong
/// "Pair the two largest stacks until one is empty." On 2 2 2 that leaves 0 0 2,
/// and fails. Yet the moves AB AC BC empty the stacks.
///
/// The standard greedy takes one coin from each of the two largest, and then
/// selects again. That is correct too, by an invariant (a condition that each move
/// preserves): the total is even and no stack holds more than half of it.
///
/// # Why it works
/// The condition is necessary. A move takes two coins, so the total must be even,
/// and there are total / 2 moves. Each takes at most one coin from any stack, so
/// no stack may hold more than half of the total.
///
/// It is also sufficient. The pairs use every coin once. If the two coins of a
/// pair came from one stack, so would all the coins between them in the sequence,
/// and that stack would hold more than half.
///
/// # Cost
/// O(n) time to decide. A yes takes O(n + coins) time, and O(coins) memory.
#[must_use]
pub fn pair_halves(stacks: &[u32]) -> Option<std::vec::IntoIter<(usize, usize)>> {
    let total: u64 = stacks.iter().map(|&size| size as u64).sum();
    let max_size = stacks.iter().copied().max().unwrap_or(0);
    if total % 2 == 1 || max_size as u64 > total / 2 {
        return None;
    }
    // A coin is represented by the index of its stack.
    let mut coins = Vec::new();
    for (stack_index, &size) in stacks.iter().enumerate() {
        for _ in 0..size {
            coins.push(stack_index);
        }
    }
    let move_count = coins.len() / 2;
    let mut moves = Vec::with_capacity(move_count);
    for i in 0..move_count {
        moves.push((coins[i], coins[i + move_count]));
    }
    Some(moves.into_iter())
}

fn main() {
    let mut input = Input::default();
    let n: u32 = input.read_number();
    let mut stacks = Vec::new();
    for _ in 0..n {
        stacks.push(input.read_number());
    }
    let plan = pair_halves(&stacks);
    if let Some(moves) = plan {
        println!("yes");
        for (first, second) in moves {
            // The judge numbers stacks from 1.
            println!("{} {}", first + 1, second + 1);
        }
    } else {
        println!("no");
    }
}

// The rest only reads numbers. You can skip it.

/// Reads standard input a line at a time, so that typed input is answered at once.
#[derive(Default)]
struct Input {
    line: String,
    /// The number of bytes of `line` that have been consumed.
    offset: usize,
}

impl Input {
    /// `T` sets the valid range: as a `u32`, -1 is invalid.
    fn read_number<T: std::str::FromStr>(&mut self) -> T {
        assert!(self.has_token(), "unexpected end of input");
        let rest = self.line[self.offset..].trim_start_matches(is_ignored);
        let token = rest.split(char::is_whitespace).next().unwrap();
        self.offset = self.line.len() - rest.len() + token.len();
        if let Ok(number) = token.trim_end_matches(is_ignored).parse() {
            return number;
        }
        let prefix: String = token.chars().take(24).collect();
        panic!("invalid integer: \"{}\"", prefix.escape_default());
    }

    fn has_token(&mut self) -> bool {
        use std::io::{stdin, BufRead};
        while self.offset == self.line.len() {
            let mut bytes = Vec::new();
            let byte_count = stdin().lock().read_until(b'\n', &mut bytes);
            if byte_count.expect("cannot read") == 0 {
                return false;
            }
            let line = String::from_utf8_lossy(&bytes);
            self.line = line.trim_matches(is_ignored).to_string();
            self.offset = 0;
        }
        true
    }
}

/// Editors and web pages can add a BOM, a zero-width space or a Ctrl-Z.
fn is_ignored(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}' || c == '\x1a'
}

// Tian Ji's horse race (Luogu P1650, HDU 1052): Tian pairs his horses with the
// king's, and the faster horse of each pair wins 200 from the other side.
// Input: cases of n, his n speeds and the king's, up to a 0 or the end.
// Output: Tian's maximum total for each case.
// Limits on HDU, POJ and UVa: up to 50 cases, n <= 1000, no range for speeds.
// Limits on Luogu: one case and no 0, n <= 2000, speeds 0 to 100.
// This file is generated. To experiment, copy it first and edit the copy.

use std::cmp::Ordering;
use std::collections::VecDeque;

/// The speeds of Tian's horse and the king's, and the rule that paired them.
pub type Race = (i32, i32, &'static str);

/// Returns the races of an optimal plan for Tian. The speeds may be in any order.
/// A win pays him 200, a loss costs him 200, and a draw pays nothing.
///
/// Each race follows the first of these rules that applies:
/// 1. If Tian's fastest horse beats the king's fastest, race those two.
/// 2. If Tian's slowest horse beats the king's slowest, race those two.
/// 3. Otherwise race Tian's slowest against the king's fastest.
///
/// To derive the rules, consider Tian's slowest horse. If it can win at all, that
/// is his cheapest win. If not, it can still eliminate the king's fastest horse,
/// unless Tian can beat that one.
///
/// # Example
/// 71 83 92 against 74 87 95 gives 200:
/// - 71 loses to 95, by rule 3.
/// - 92 beats 87, by rule 1.
/// - 83 beats 74, by rule 1.
///
/// # Tempting, but wrong
/// - "Always take a draw." Then 1 2 3 against 1 2 3 gives 0. The optimum is
///   200: lose the 1 to the king's 3, and win the other two races.
/// - "When the fastest tie, always sacrifice the slowest." Then 2 3 against 1 3
///   gives 0. The optimum is 200: the 2 beats the 1, and the 3s draw.
///
/// # Why it works
/// This is an exchange argument: any optimal plan can be changed to follow the
/// rule, at no cost. Suppose a rule pairs Tian's horse A with the king's B, but an
/// optimal plan has A against Y, and X against B. Exchange them, to A against B
/// and X against Y. Cases 1 to 3, for rules 1 to 3, show that Tian loses nothing:
/// 1. A and B are the fastest of their sides. A still wins. X does no worse, as Y
///    is no faster than B.
/// 2. A and B are the slowest of their sides. A beats B, just as X did. X does no
///    worse against Y than the slower A did.
/// 3. A is Tian's slowest, and B the king's fastest. Rule 2 failed, so A cannot
///    beat even the king's slowest, and Y is at least that fast. Rule 1 failed, so
///    even Tian's fastest cannot beat B, and X is at most that fast. So neither A
///    nor X was winning.
///    - If A lost to Y, it loses to B instead, and X does no worse against Y.
///    - If X lost to B, A takes that loss, and X does no worse than A did.
///    - If both drew, A is as fast as Y, and X as B. If A draws with B too, all
///      four are equal, and nothing changes. Otherwise A loses to B, but X
///      beats Y. The win cancels the loss, which leaves 0, as two draws did.
///
/// So some optimal plan follows the rule. The remaining horses pose the same
/// problem again.
///
/// # Cost
/// O(n log n) time, for the sorting. O(n) memory.
///
/// # Panics
/// If `tian` and `king` differ in length.
#[must_use]
pub fn races(tian: &[i32], king: &[i32]) -> std::vec::IntoIter<Race> {
    assert_eq!(tian.len(), king.len(), "tian and king differ in length");
    let mut tian = sort_into_deque(tian);
    let mut king = sort_into_deque(king);
    let mut plan = Vec::with_capacity(tian.len());
    while !tian.is_empty() {
        let last = tian.len() - 1;
        if tian[last] > king[last] {
            plan.push((tian[last], king[last], "fastest beats fastest"));
            tian.pop_back();
            king.pop_back();
        } else if tian[0] > king[0] {
            plan.push((tian[0], king[0], "slowest beats slowest"));
            tian.pop_front();
            king.pop_front();
        } else {
            plan.push((tian[0], king[last], "slowest takes on fastest"));
            tian.pop_front();
            king.pop_back();
        }
    }
    plan.into_iter()
}

/// Returns the speeds in ascending order, removable at either end.
fn sort_into_deque(speeds: &[i32]) -> VecDeque<i32> {
    let mut sorted = speeds.to_vec();
    sorted.sort_unstable();
    VecDeque::from(sorted)
}

/// Returns Tian's total over the races of that plan.
///
/// # Cost
/// O(n log n) time and O(n) memory, as for `races`.
///
/// # Panics
/// If `tian` and `king` differ in length.
#[must_use]
pub fn winnings(tian: &[i32], king: &[i32]) -> i64 {
    let mut total = 0;
    for (tian_speed, king_speed, _rule) in races(tian, king) {
        total += match tian_speed.cmp(&king_speed) {
            Ordering::Greater => 200,
            Ordering::Equal => 0,
            Ordering::Less => -200,
        };
    }
    total
}

fn main() {
    let mut input = Input::default();
    let mut n: u32 = input.read_number();
    while n > 0 {
        let tian = read_speeds(&mut input, n);
        let king = read_speeds(&mut input, n);
        println!("{}", winnings(&tian, &king));
        // Luogu's input has no terminating 0.
        if !input.has_token() {
            break;
        }
        n = input.read_number();
    }
}

fn read_speeds(input: &mut Input, n: u32) -> Vec<i32> {
    let mut speeds = Vec::new();
    for _ in 0..n {
        speeds.push(input.read_number());
    }
    speeds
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

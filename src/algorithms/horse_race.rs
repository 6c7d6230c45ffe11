use std::cmp::Ordering;
use std::collections::VecDeque;

/// The speeds of Tian's horse and the king's, and the rule that paired them.
pub type Race = (i32, i32, &'static str);

/// Returns the races of a best plan for Tian. The speeds may come in any order.
/// A win pays him 200, a loss costs him 200, and a draw pays nothing.
///
/// Each race follows the first of these rules that applies:
/// 1. If his fastest horse beats their fastest, race those two.
/// 2. If his slowest horse beats their slowest, race those two.
/// 3. Otherwise his slowest takes on their fastest, to use it up.
///
/// To find those rules, ask what his slowest horse is good for. If it can win
/// at all, that is his cheapest win. If not, it can still use up their best
/// horse, unless he can beat that one outright.
///
/// # Example
/// 71 83 92 against 74 87 95 gives 200:
/// - 71 loses to 95, by rule 3.
/// - 92 beats 87, by rule 1.
/// - 83 beats 74, by rule 1.
///
/// # Tempting, but wrong
/// - "Always take a draw." Then 1 2 3 against 1 2 3 gives 0. The best is 200:
///   lose the 1 to their 3, and win the other two races.
/// - "When the fastest tie, always sacrifice the slowest." Then 2 3 against 1 3
///   gives 0. The best is 200: the 2 beats their 1, and the 3s draw.
///
/// # Why it works
/// Say that a rule pairs Tian's horse A with the king's B, but a best plan has
/// A against Y, and X against B. Swap them, to A against B and X against Y.
/// That never costs Tian anything, as steps 1 to 3 show for rules 1 to 3:
/// 1. A is his fastest, and B theirs. A still wins. X does no worse, as Y is no
///    faster than B.
/// 2. A is his slowest, and B theirs. A beats B, just as X did. X does no worse
///    against Y than the slow A did.
/// 3. A is his slowest, and B their fastest. Rule 2 failed, so A cannot beat
///    even their slowest, and Y is at least that fast. Rule 1 failed, so even
///    his fastest cannot beat B, and X is at most that fast. So neither A nor X
///    was winning.
///    - If A lost to Y, it loses to B instead, and X does no worse against Y.
///    - If X lost to B, A takes that loss, and X does no worse than A did.
///    - If both drew, A is as fast as Y, and X as B. If A draws with B too, all
///      four are alike, and nothing changes. Otherwise A loses to B, but X
///      beats Y. The win pays for the loss, which leaves 0, as two draws did.
///
/// So some best plan follows the rule. The horses that are left pose the same
/// problem again.
///
/// # Cost
/// O(n log n) time, for the sorting. O(n) memory.
///
/// # Panics
/// If the stables differ in size.
#[must_use]
pub fn races(tian: &[i32], king: &[i32]) -> std::vec::IntoIter<Race> {
    assert_eq!(tian.len(), king.len(), "the stables differ in size");
    let mut tian = slowest_first(tian);
    let mut king = slowest_first(king);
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

/// A sorted stable, from which a horse can leave at either end.
fn slowest_first(speeds: &[i32]) -> VecDeque<i32> {
    let mut sorted = speeds.to_vec();
    sorted.sort_unstable();
    VecDeque::from(sorted)
}

/// Returns Tian's total over the races of that plan.
///
/// # Panics
/// If the stables differ in size.
#[must_use]
pub fn winnings(tian: &[i32], king: &[i32]) -> i64 {
    let mut total = 0;
    for (ours, theirs, _rule) in races(tian, king) {
        total += match ours.cmp(&theirs) {
            Ordering::Greater => 200,
            Ordering::Equal => 0,
            Ordering::Less => -200,
        };
    }
    total
}

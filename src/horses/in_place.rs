//! The optimized implementation of `winnings`: the same three rules, with no copy and no plan.

/// Returns Tian's maximum total. `tian` and `king` must have equal lengths, and be in ascending
/// order.
#[inline]
pub fn compute_sorted_winnings(mut tian: &[i32], mut king: &[i32]) -> i64 {
    assert_eq!(tian.len(), king.len(), "tian and king differ in length");
    let mut net_wins = 0;
    // The slices hold the horses that have not raced. A race removes one from an end of each.
    while !tian.is_empty() {
        let last = tian.len() - 1;
        if tian[last] > king[last] {
            net_wins += 1;
            tian = &tian[..last];
            king = &king[..last];
        } else if tian[0] > king[0] {
            net_wins += 1;
            tian = &tian[1..];
            king = &king[1..];
        } else {
            if tian[0] < king[last] {
                net_wins -= 1;
            }
            tian = &tian[1..];
            king = &king[..last];
        }
    }
    200 * net_wins
}

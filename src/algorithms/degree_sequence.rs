/// Returns whether some simple graph has exactly these degrees, by Havel-Hakimi.
///
/// # Why it works
/// A round removes a vertex v of the top degree d, and lowers the next d degrees: call those
/// vertices S. If d is negative, or fewer than d other degrees are positive, no graph fits.
/// Otherwise a graph fits the list before the round exactly when one fits the list after.
///
/// If a graph fits the list after, add v to it, and join v to S.
///
/// If a graph fits the list before, and v is joined to all of S, delete v. Otherwise v misses
/// some `high` in S, so one of its d edges goes to some `low` outside S. Leaving aside any edge
/// between the two, `high` has at least as many neighbours as `low`. As `low` has one that
/// `high` lacks, namely v, `high` has one that `low` lacks: call it w. Trade the edges v-low
/// and high-w for v-high and low-w. Every degree is kept, no edge is doubled, and v has one
/// more neighbour in S. So after at most d trades, v is joined to all of S.
///
/// # Cost
/// O(n^2) time: a round leaves two sorted runs, which `sort` only has to merge. O(n) memory.
pub fn havel_hakimi(mut degrees: Vec<i32>) -> bool {
    degrees.sort();
    while let Some(top) = degrees.pop() {
        let partners = degrees.iter().filter(|&&degree| degree > 0).count();
        if top < 0 || top as usize > partners {
            return false;
        }
        for degree in degrees.iter_mut().rev().take(top as usize) {
            *degree -= 1;
        }
        degrees.sort();
    }
    true
}

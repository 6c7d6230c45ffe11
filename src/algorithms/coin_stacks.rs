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

//! Slow reference implementations that share no logic with the library.

use std::collections::{HashMap, HashSet};

use greedy_trio::{NotGraphical, Round};

use crate::support::sort_descending;

/// The degrees of every simple graph on n vertices.
pub fn enumerate_graph_degrees(n: usize) -> HashSet<Vec<i32>> {
    let mut found = HashSet::from([vec![0; n]]);
    for a in 0..n {
        for b in 0..a {
            // Each graph so far may have this edge too.
            for mut degrees in found.clone() {
                degrees[a] += 1;
                degrees[b] += 1;
                found.insert(degrees);
            }
        }
    }
    found
}

pub fn satisfies_erdos_gallai(degrees: &[i32]) -> bool {
    let sorted: Vec<i64> = sort_descending(degrees).into_iter().map(i64::from).collect();
    if sorted.iter().any(|&degree| degree < 0) || sorted.iter().sum::<i64>() % 2 == 1 {
        return false;
    }
    for k in 1..=sorted.len() as i64 {
        let (high, low) = sorted.split_at(k as usize);
        let outside_capacity: i64 = low.iter().map(|&degree| degree.min(k)).sum();
        if high.iter().sum::<i64>() > k * (k - 1) + outside_capacity {
            return false;
        }
    }
    true
}

/// Removes the first degree, and decrements that many of the next.
pub fn apply_round(degrees: &[i32]) -> Vec<i32> {
    let mut rest = degrees[1..].to_vec();
    for degree in &mut rest[..degrees[0] as usize] {
        *degree -= 1;
    }
    rest
}

/// What `build_graph` must return, by the rule in its documentation, simulated on a plain list.
pub fn simulate_documented_rounds(degrees: &[i32]) -> (Vec<Round>, Option<NotGraphical>) {
    let n = degrees.len();
    let mut rounds = Vec::new();
    if let Some(vertex) = degrees.iter().position(|&degree| degree < 0 || degree >= n as i32) {
        let reason = NotGraphical::OutOfRange { vertex, degree: degrees[vertex], others: n - 1 };
        return (rounds, Some(reason));
    }
    let sum = degrees.iter().sum::<i32>() as u128;
    if sum % 2 == 1 {
        return (rounds, Some(NotGraphical::OddSum { sum }));
    }
    // "Sorted once by descending degree, with ties in input order."
    let mut list: Vec<usize> = (0..n).collect();
    list.sort_by_key(|&vertex| -degrees[vertex]);
    let mut residual_degrees = degrees.to_vec();
    while !list.is_empty() && residual_degrees[list[0]] > 0 {
        // "Each round removes the first."
        let vertex = list.remove(0);
        let needs = residual_degrees[vertex] as usize;
        let left = list.iter().filter(|&&other| residual_degrees[other] > 0).count();
        if left < needs {
            let round = rounds.len() + 1;
            return (rounds, Some(NotGraphical::OutOfPartners { vertex, round, needs, left }));
        }
        // "Of equal degrees the last are joined first."
        let mut partners = list.clone();
        partners.reverse();
        partners.sort_by_key(|&other| -residual_degrees[other]);
        partners.truncate(needs);
        // "Those of higher degree in the input come first, and ties come in input order."
        partners.sort_by_key(|&partner| (-degrees[partner], partner));
        for &partner in &partners {
            residual_degrees[partner] -= 1;
        }
        rounds.push(Round { vertex, partners });
    }
    (rounds, None)
}

pub fn compute_payoff(tian_speed: i32, king_speed: i32) -> i64 {
    200 * (i64::from(tian_speed) - i64::from(king_speed)).signum()
}

pub fn maximize_by_brute_force(tian: &[i32], king: &mut [i32]) -> i64 {
    let mut best = None;
    for opponent in 0..king.len() {
        king.swap(0, opponent);
        let total =
            compute_payoff(tian[0], king[0]) + maximize_by_brute_force(&tian[1..], &mut king[1..]);
        king.swap(0, opponent);
        best = best.max(Some(total));
    }
    best.unwrap_or(0)
}

/// The king's horses come fastest first, and each meets Tian's fastest or slowest.
pub fn maximize_by_dp(tian: &[i32], king: &[i32]) -> i64 {
    let mut tian = tian.to_vec();
    let mut king = king.to_vec();
    tian.sort();
    king.sort();
    // best[i]: Tian's horses i..=i + last against the king's 0..=last.
    let mut best = vec![0; tian.len() + 1];
    for (last, &opponent) in king.iter().enumerate() {
        for i in 0..tian.len() - last {
            let send_fastest = best[i] + compute_payoff(tian[i + last], opponent);
            let send_slowest = best[i + 1] + compute_payoff(tian[i], opponent);
            best[i] = send_fastest.max(send_slowest);
        }
    }
    best[0]
}

/// Tries every move. `cache` holds the positions that have been searched.
pub fn can_empty(stacks: &[u32], cache: &mut HashMap<Vec<u32>, bool>) -> bool {
    if let Some(&answer) = cache.get(stacks) {
        return answer;
    }
    let mut answer = stacks.iter().all(|&coins| coins == 0);
    for a in 0..stacks.len() {
        for b in 0..a {
            if !answer && stacks[a] > 0 && stacks[b] > 0 {
                let mut after = stacks.to_vec();
                after[a] -= 1;
                after[b] -= 1;
                answer = can_empty(&after, cache);
            }
        }
    }
    cache.insert(stacks.to_vec(), answer);
    answer
}

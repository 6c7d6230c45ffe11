//! Coin Stacks against an exhaustive search, with every move applied.

use std::collections::HashMap;

use greedy_trio::algorithms::coin_stacks::pair_halves;
use greedy_trio::{Unclearable, coin_moves};
use greedy_trio::{harness::stress::generator::enumerate_lists, random::Random};

use crate::support::cases::{format_library_moves, format_stacks, to_unsigned};
use crate::support::oracles::can_empty;
use crate::support::*;

/// Whether the library finds moves. It fails the test unless they empty the stacks.
fn has_valid_moves(stacks: &[u32]) -> bool {
    let expected = pair_halves(stacks).map(Vec::from_iter);
    assert_eq!(coin_moves(stacks).ok().map(Vec::from_iter), expected, "{stacks:?}");
    let Ok(mut moves) = coin_moves(stacks) else { return false };
    let mut remaining = stacks.to_vec();
    for (a, b) in moves.by_ref() {
        assert!(a < b && remaining[a] > 0 && remaining[b] > 0, "{a} {b} on {remaining:?}");
        remaining[a] -= 1;
        remaining[b] -= 1;
    }
    assert!(remaining.iter().all(|&coins| coins == 0), "{stacks:?} leaves {remaining:?}");
    assert_eq!(moves.next(), None);
    true
}

#[test]
fn matches_exhaustive_search() {
    let mut cache = HashMap::new();
    for n in 0..=5 {
        for sizes in enumerate_lists(n, 0..=6) {
            let stacks = to_unsigned(sizes);
            assert_eq!(has_valid_moves(&stacks), can_empty(&stacks, &mut cache), "{stacks:?}");
        }
    }
}

#[test]
fn accepts_stack_of_half_the_total_but_no_more() {
    let mut random = Random::new(2020);
    for n in 1..200 {
        let mut stacks = to_unsigned(random.next_ints(n, 0..=30));
        let others: u32 = stacks.iter().sum();
        let stack = random.next_index(n + 1);
        stacks.insert(stack, others);
        assert!(has_valid_moves(&stacks));

        stacks[stack] += 1;
        let odd = Unclearable::OddTotal { total: u128::from(2 * others + 1) };
        assert_eq!(coin_moves(&stacks).err(), Some(odd));

        stacks[stack] += 1;
        let too_large = Unclearable::TooTall { stack, coins: others + 2, others };
        assert_eq!(coin_moves(&stacks).err(), Some(too_large));
    }
}

#[test]
fn solves_counterexamples_to_other_greedies() {
    for stacks in [&[1, 2, 3, 4][..], &[1, 1, 6, 8, 9, 11], &[1001, 1001], &[0, 0]] {
        assert!(has_valid_moves(stacks), "{stacks:?}");
    }
    assert!(!has_valid_moves(&[1000, 0]));
}

#[test]
fn yields_moves_lazily_without_overflow() {
    assert_eq!(coin_moves(&[u32::MAX; 6]).unwrap().next(), Some((0, 3)));
}

#[test]
fn reference_rejects_before_allocating() {
    assert!(pair_halves(&[u32::MAX; 1001]).is_none());
}

#[test]
fn binary_prints_library_moves() {
    let mut random = Random::new(3);
    for (n, max_size) in [(2, 0), (12, 40), (7, 30_000), (120, 900), (2500, 19), (230_000, 2)] {
        let mut stacks = to_unsigned(random.next_ints(n, 0..=max_size));
        stacks[0] += stacks.iter().sum::<u32>() % 2;
        assert!(coin_moves(&stacks).is_ok());
        assert_binary_matches_library(&stacks);
    }
}

#[track_caller]
fn assert_binary_matches_library(stacks: &[u32]) {
    let expected = CommandOutput::new(0, &format_library_moves(stacks), "");
    assert!(run_binary(COINS, format_stacks(stacks)) == expected, "n = {}", stacks.len());
}

#[test]
fn binary_prints_short_and_long_runs_of_equal_moves() {
    let mut random = Random::new(14);
    let mut run_lengths = Vec::new();
    for _ in 0..70_000 {
        let lengths = if random.is_one_in(999) { [63, 64, 65, 20_000] } else { [0, 1, 2, 3] };
        run_lengths.push(random.choose(&lengths));
    }
    // Each stack is paired with its copy, so its size is the length of a run.
    assert_binary_matches_library(&run_lengths.repeat(2));
}

#[test]
#[ignore = "slow: needs 100,000,000 stacks"]
fn binary_prints_nine_digit_stack_numbers() {
    let mut stacks = vec![0; 100_000_000];
    stacks[0] = 2;
    stacks[99_999_998..].fill(1);
    assert_binary_matches_library(&stacks);
}

//! The inputs that `--stress` sends.

use greedy_trio::coins::INPUT_FORMAT;
use greedy_trio::harness::problem::TestSuite;
use greedy_trio::harness::stress::generator::{
    TestGroup, add_reversals, chunk_cases, enumerate_lists, generate_random_inputs, pad_case,
};
use greedy_trio::input_format::{Case, Input};
use greedy_trio::random::Random;

const MIN_N: usize = 2;
const MAX_N: usize = 50;
const MAX_TOTAL: i32 = 1000;

pub static SUITE: TestSuite = TestSuite {
    format: INPUT_FORMAT,
    constraints: "2 <= n <= 50, at most 1000 coins in all",
    samples: &[&[&[1, 4, 3]], &[&[1, 1, 1]]],
    generate_inputs,
    min_size: MIN_N,
    max_size: MAX_N,
    get_preferred_range: |_| 0..=MAX_TOTAL,
};

fn generate_inputs() -> Vec<Input> {
    let mut cases = enumerate_lists(2, 0..=2);
    cases.extend(enumerate_lists(3, 0..=2));
    cases.extend([vec![0, MAX_TOTAL], vec![MAX_TOTAL, 0], vec![MAX_TOTAL / 2; 2]]);
    for coins in [0, 1, MAX_TOTAL / MAX_N as i32] {
        cases.push(vec![coins; MAX_N]);
    }
    let mut inputs = chunk_cases(1, &cases);
    let groups = [
        TestGroup { input_count: 38, case_count: 1, sizes: 3..=6 },
        TestGroup { input_count: 14, case_count: 1, sizes: 7..=MAX_N - 2 },
        TestGroup { input_count: 4, case_count: 1, sizes: MAX_N - 1..=MAX_N },
    ];
    inputs.extend(generate_random_inputs(&groups, generate_case));
    inputs.extend(add_reversals(&generate_corner_cases()));
    inputs
}

/// Cases of the maximum n, whose answer depends on the first stack.
fn generate_corner_cases() -> Vec<Case> {
    let n = MAX_N;
    let half = MAX_TOTAL / 2;
    let mean_size = MAX_TOTAL / n as i32;
    vec![
        // Nearly empty: an odd total, a stack that is too large, and one that has an equal.
        pad_case(&[1], 0, n),
        pad_case(&[2], 0, n),
        pad_case(&[1, 1], 0, n),
        pad_case(&[half, half], 0, n),
        // One coin below the maximum total, which makes it odd.
        distribute_evenly(mean_size - 1, MAX_TOTAL - mean_size),
        // Exactly half of all the coins, and just past half, with an odd total and an even one.
        distribute_evenly(half, half),
        distribute_evenly(half, half - 1),
        distribute_evenly(half + 1, half - 1),
    ]
}

/// One stack of `first_size` coins, and `other_coins` distributed evenly over the other stacks.
fn distribute_evenly(first_size: i32, other_coins: i32) -> Case {
    let mut stacks = pad_case(&[first_size], 0, MAX_N);
    for coin in 0..other_coins as usize {
        stacks[1 + coin % (MAX_N - 1)] += 1;
    }
    stacks
}

/// One stack often holds about half of the coins, or all of them.
fn generate_case(random: &mut Random, n: usize) -> Case {
    let small_total = random.next_int(0..=4 * n as i32);
    let any_total = random.next_int(0..=MAX_TOTAL);
    // An odd total is a trivial no, so most are made even.
    let total = random.choose(&[
        small_total,
        small_total - small_total % 2,
        any_total,
        any_total - any_total % 2,
        MAX_TOTAL,
    ]);
    let near_half = (total / 2 + random.next_int(-1..=1)).clamp(0, total);
    let mut stacks = vec![0; n];
    stacks[0] = random.choose(&[0, total / n as i32, total / 2, near_half, near_half, total]);

    // The other coins go to all the other stacks, or to a subset.
    let subset_size = 1 + random.next_index(n - 1);
    let target_count = random.choose(&[subset_size, n - 1]);
    for _ in 0..total - stacks[0] {
        stacks[1 + random.next_index(target_count)] += 1;
    }
    random.shuffle(&mut stacks);
    stacks
}

//! The inputs that `--stress` sends.

use greedy_trio::degrees::INPUT_FORMAT;
use greedy_trio::degrees::families::{generate_boundary_degrees, generate_out_of_range_degrees};
use greedy_trio::harness::problem::TestSuite;
use greedy_trio::harness::stress::generator::{
    TestGroup, add_reversals, chunk_cases, enumerate_pairs, enumerate_sorted_lists,
    generate_random_inputs, pad_case,
};
use greedy_trio::input_format::{Case, Input};
use greedy_trio::random::Random;

const MAX_N: usize = 999;
/// At that n, the degree of a vertex that is adjacent to all others.
const MAX_VALID_DEGREE: i32 = MAX_N as i32 - 1;
const HUGE_DEGREE: i32 = 1_000_000;
/// Every sorted case is sent up to this n.
const MAX_EXHAUSTIVE_N: usize = 6;
const EXHAUSTIVE_CASES_PER_INPUT: usize = 200;

pub static SUITE: TestSuite = TestSuite {
    format: INPUT_FORMAT,
    constraints: "n <= 999, no upper bound for T or a degree",
    samples: &[&[&[4, 4, 3, 3, 2, 2], &[2, 1, 1, 1]]],
    generate_inputs,
    min_size: 1,
    max_size: MAX_N,
    get_preferred_range: |n| 0..=n as i32 - 1,
};

fn generate_inputs() -> Vec<Input> {
    let mut inputs = generate_in_range_inputs();
    inputs.extend(generate_out_of_range_inputs());
    inputs.extend(generate_large_inputs());
    inputs.extend(add_reversals(&generate_corner_cases()));
    inputs.extend(generate_stale_state_inputs());
    inputs
}

fn generate_in_range_inputs() -> Vec<Input> {
    let mut cases = Vec::new();
    for n in 1..=MAX_EXHAUSTIVE_N {
        cases.extend(enumerate_sorted_lists(n, 0..=n as i32 - 1));
    }
    let groups = [
        TestGroup { input_count: 15, case_count: 100, sizes: 1..=10 },
        TestGroup { input_count: 10, case_count: 40, sizes: 1..=40 },
        TestGroup { input_count: 5, case_count: 10, sizes: 1..=150 },
    ];
    let mut inputs = chunk_cases(EXHAUSTIVE_CASES_PER_INPUT, &cases);
    inputs.extend(generate_random_inputs(&groups, generate_boundary_degrees));
    inputs
}

/// Small inputs in which some degree is n or more.
fn generate_out_of_range_inputs() -> Vec<Input> {
    let single_cases = [vec![2], vec![2, 2], vec![1500, 1, 1], vec![1, HUGE_DEGREE, 1]];
    let mut inputs = chunk_cases(1, &single_cases);
    // In 16 bits these wrap around, to a negative degree and to a single edge. The 65,537 is
    // first and then last, so that a sort must move it whichever way it sorts.
    inputs.push(vec![vec![32_768]]);
    inputs.push(vec![vec![65_537, 1], vec![1, 65_537]]);
    // After a longer case, whose rounds fail early, fail late or succeed.
    for longer in [vec![3; 9], vec![8, 8, 8, 8, 8, 1, 1, 1, 1], vec![4; 9]] {
        inputs.push(vec![longer.clone(), vec![2]]);
        inputs.push(vec![longer, vec![4, 1, 1]]);
    }
    let mut cases = Vec::new();
    for n in 1..=MAX_EXHAUSTIVE_N {
        for mut degrees in enumerate_sorted_lists(n - 1, 0..=n as i32) {
            degrees.push(n as i32);
            cases.push(degrees);
        }
    }
    inputs.extend(chunk_cases(EXHAUSTIVE_CASES_PER_INPUT, &cases));
    let groups = [
        TestGroup { input_count: 6, case_count: 100, sizes: 1..=10 },
        TestGroup { input_count: 3, case_count: 40, sizes: 1..=40 },
    ];
    inputs.extend(generate_random_inputs(&groups, generate_mixed_case));
    inputs
}

fn generate_mixed_case(random: &mut Random, n: usize) -> Case {
    if random.is_one_in(3) {
        generate_out_of_range_degrees(random, n)
    } else {
        generate_boundary_degrees(random, n)
    }
}

/// Few cases per input, which a program that sorts in every round can still answer in time.
fn generate_large_inputs() -> Vec<Input> {
    let regular = [0, 1, MAX_VALID_DEGREE, HUGE_DEGREE].map(|degree| vec![degree; MAX_N]);
    let groups = [
        TestGroup { input_count: 3, case_count: 2, sizes: 151..=700 },
        TestGroup { input_count: 5, case_count: 1, sizes: MAX_N - 1..=MAX_N },
    ];
    [chunk_cases(1, &regular), generate_random_inputs(&groups, generate_boundary_degrees)].concat()
}

/// Cases of the maximum n, whose answer depends on the first few degrees.
fn generate_corner_cases() -> Vec<Case> {
    let n = MAX_N;
    let max = MAX_VALID_DEGREE;
    vec![
        // One edge. Then an odd sum, and a degree that has no partners.
        pad_case(&[1, 1], 0, n),
        pad_case(&[1], 0, n),
        pad_case(&[2], 0, n),
        // At the end of a histogram. Each no becomes a yes if its degrees are dropped.
        pad_case(&[max], 0, n),
        pad_case(&[max + 1, max + 1], 0, n),
        pad_case(&[max + 2], 0, n),
        // A star. Then a centre that is one partner short, with an odd sum and two even ones.
        pad_case(&[max], 1, n),
        pad_case(&[max + 1], 1, n),
        pad_case(&[max + 1, 2], 1, n),
        pad_case(&[0, max, 2], 1, n),
        // All the edges but one. Then two that fail only in the last rounds, or at the largest k of
        // Erdős-Gallai.
        pad_case(&[max - 1, max - 1], max, n),
        pad_case(&[max - 1], max, n),
        pad_case(&[max - 2], max, n),
        // A yes with no slack, and a no one edit from it that fails only halfway.
        create_consecutive_degrees(0),
        create_consecutive_degrees(1),
    ]
}

/// Every degree from 1 to the maximum, with the middle one twice. Those two come first, and `gap`
/// is moved from one to the other.
fn create_consecutive_degrees(gap: i32) -> Case {
    let middle = MAX_VALID_DEGREE / 2;
    let mut degrees = vec![middle + gap, middle - gap];
    degrees.extend(1..middle);
    degrees.extend(middle + 1..=MAX_VALID_DEGREE);
    degrees
}

/// A yes and a no of each size. The large ones are decided in one round, so two cost little time.
fn generate_stale_state_inputs() -> Vec<Input> {
    let star = pad_case(&[MAX_VALID_DEGREE], 1, MAX_N);
    let over_complete =
        pad_case(&[MAX_VALID_DEGREE + 1, MAX_VALID_DEGREE + 1], MAX_VALID_DEGREE, MAX_N);
    let mut inputs = enumerate_pairs(&[vec![1, 1], vec![2, 2], star.clone(), over_complete]);
    // Stale zeros from a yes or a no change no answer, until they overflow an array.
    let yes_with_zeros = pad_case(&[1, 1], 0, MAX_N);
    let no_with_zeros = pad_case(&[MAX_VALID_DEGREE + 1], 0, MAX_N);
    inputs.push(vec![yes_with_zeros, star.clone()]);
    inputs.push(vec![no_with_zeros, star]);
    inputs
}

//! Building blocks for each problem's generator.

use std::ops::RangeInclusive;

use crate::input_format::{Case, Input};
use crate::random::Random;

/// `input_count` inputs of `case_count` cases each, with n in `sizes`.
pub struct TestGroup {
    pub input_count: usize,
    pub case_count: usize,
    pub sizes: RangeInclusive<usize>,
}

/// The seed is fixed, so the inputs are always the same. `generate_case` receives n.
pub fn generate_random_inputs(
    groups: &[TestGroup],
    generate_case: fn(&mut Random, usize) -> Case,
) -> Vec<Input> {
    let mut random = Random::new(1);
    let mut inputs = Vec::new();
    for group in groups {
        for _ in 0..group.input_count {
            let mut input = Vec::new();
            for _ in 0..group.case_count {
                let n = random.next_size(group.sizes.clone());
                input.push(generate_case(&mut random, n));
            }
            inputs.push(input);
        }
    }
    inputs
}

pub fn chunk_cases(cases_per_input: usize, cases: &[Case]) -> Vec<Input> {
    cases.chunks(cases_per_input).map(|chunk| chunk.to_vec()).collect()
}

/// One input for each ordered pair of `cases`. They expose stale state from the previous case.
pub fn enumerate_pairs(cases: &[Case]) -> Vec<Input> {
    let mut inputs = Vec::new();
    for first in cases {
        for second in cases {
            inputs.push(vec![first.clone(), second.clone()]);
        }
    }
    inputs
}

/// Returns `prefix`, extended to length `n` with copies of `filler`.
pub fn pad_case(prefix: &[i32], filler: i32, n: usize) -> Case {
    let mut case = prefix.to_vec();
    case.resize(n, filler);
    case
}

/// One input for each case and one for its reverse, so that its first value is also tested last.
pub fn add_reversals(cases: &[Case]) -> Vec<Input> {
    let mut inputs = Vec::new();
    for case in cases {
        let mut reversed = case.clone();
        reversed.reverse();
        inputs.push(vec![case.clone()]);
        inputs.push(vec![reversed]);
    }
    inputs
}

/// Every list of `length` values from `range`.
pub fn enumerate_lists(length: usize, range: RangeInclusive<i32>) -> Vec<Vec<i32>> {
    let mut lists = vec![Vec::new()];
    for _ in 0..length {
        let mut longer_lists = Vec::new();
        for list in &lists {
            for value in range.clone() {
                longer_lists.push([&list[..], &[value]].concat());
            }
        }
        lists = longer_lists;
    }
    lists
}

/// The ascending lists among `enumerate_lists`.
pub fn enumerate_sorted_lists(length: usize, range: RangeInclusive<i32>) -> Vec<Vec<i32>> {
    let mut lists = enumerate_lists(length, range);
    lists.retain(|list| list.is_sorted());
    lists
}

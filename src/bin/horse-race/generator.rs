//! The inputs that `--stress` sends.

use greedy_trio::harness::problem::TestSuite;
use greedy_trio::harness::stress::generator::{
    TestGroup, chunk_cases, enumerate_pairs, enumerate_sorted_lists, generate_random_inputs,
};
use greedy_trio::horses::{INPUT_FORMAT, LUOGU_INPUT_FORMAT};
use greedy_trio::input_format::{Case, Input};
use greedy_trio::random::Random;

const FIRST_SAMPLE_CASE: &[i32] = &[92, 83, 71, 95, 87, 74];

const HDU_MAX_CASES: usize = 50;
const HDU_MAX_N: usize = 1000;
/// The statement gives no range.
const HDU_MAX_SPEED: i32 = 1_000_000;

const LUOGU_MAX_N: usize = 2000;
const LUOGU_MAX_SPEED: i32 = 100;

pub static HDU_SUITE: TestSuite = TestSuite {
    format: INPUT_FORMAT,
    constraints: "up to 50 cases, n <= 1000, no range for speeds",
    samples: &[&[FIRST_SAMPLE_CASE, &[20, 20, 20, 20], &[20, 19, 22, 18]]],
    generate_inputs: generate_hdu_inputs,
    min_size: 1,
    max_size: HDU_MAX_N,
    get_preferred_range: |_| 1..=HDU_MAX_SPEED,
};

pub static LUOGU_SUITE: TestSuite = TestSuite {
    format: LUOGU_INPUT_FORMAT,
    constraints: "one case and no 0, n <= 2000, speeds 0 to 100",
    samples: &[&[FIRST_SAMPLE_CASE]],
    generate_inputs: generate_luogu_inputs,
    min_size: 1,
    max_size: LUOGU_MAX_N,
    get_preferred_range: |_| 1..=LUOGU_MAX_SPEED,
};

fn generate_hdu_inputs() -> Vec<Input> {
    let mut inputs = chunk_cases(HDU_MAX_CASES, &enumerate_small_cases(3));
    // The limits of 16 bits, signed and unsigned. Then speeds of 0, which are not the terminator.
    inputs.extend(chunk_cases(1, &[vec![32_768, 32_767], vec![65_536, 65_535], vec![0, 0]]));
    let small = [
        TestGroup { input_count: 30, case_count: HDU_MAX_CASES, sizes: 1..=8 },
        TestGroup { input_count: 10, case_count: 20, sizes: 1..=40 },
        TestGroup { input_count: 5, case_count: 5, sizes: 1..=200 },
    ];
    let large = [
        TestGroup { input_count: 4, case_count: 1, sizes: HDU_MAX_N - 1..=HDU_MAX_N },
        TestGroup { input_count: 1, case_count: HDU_MAX_CASES, sizes: HDU_MAX_N..=HDU_MAX_N },
    ];
    let generate = |random: &mut Random, n| generate_case(random, n, HDU_MAX_SPEED);
    inputs.extend(generate_random_inputs(&small, generate));
    inputs.extend(chunk_cases(1, &generate_corner_cases(HDU_MAX_N, HDU_MAX_SPEED)));
    inputs.extend(generate_stale_state_inputs());
    inputs.extend(generate_random_inputs(&large, generate));
    inputs
}

fn generate_luogu_inputs() -> Vec<Input> {
    let mut inputs = chunk_cases(1, &enumerate_small_cases(2));
    let small = [
        TestGroup { input_count: 50, case_count: 1, sizes: 3..=8 },
        TestGroup { input_count: 14, case_count: 1, sizes: 9..=200 },
    ];
    let large = [TestGroup { input_count: 3, case_count: 1, sizes: LUOGU_MAX_N - 1..=LUOGU_MAX_N }];
    let generate = |random: &mut Random, n| generate_case(random, n, LUOGU_MAX_SPEED);
    inputs.extend(generate_random_inputs(&small, generate));
    inputs.extend(chunk_cases(1, &generate_corner_cases(LUOGU_MAX_N, LUOGU_MAX_SPEED)));
    inputs.extend(generate_random_inputs(&large, generate));
    let uniform_case = Random::new(1).next_ints(2 * LUOGU_MAX_N, 0..=LUOGU_MAX_SPEED);
    inputs.push(vec![uniform_case]);
    inputs
}

/// One case for each way in which two sorted rows can interleave and tie. Speeds that are
/// consecutive from 1 give each way exactly once.
fn enumerate_small_cases(max_n: usize) -> Vec<Case> {
    let mut cases = Vec::new();
    for n in 1..=max_n {
        let rows = enumerate_sorted_lists(n, 1..=2 * n as i32);
        for tian in &rows {
            for king in &rows {
                let max_speed = tian[n - 1].max(king[n - 1]);
                if (1..max_speed).all(|speed| tian.contains(&speed) || king.contains(&speed)) {
                    cases.push([&tian[..], &king[..]].concat());
                }
            }
        }
    }
    cases
}

/// The speeds of Tian's horse and the king's.
#[derive(Clone, Copy)]
struct Pair {
    tian: i32,
    king: i32,
}

/// Cases of the maximum `n`, in which one property decides the answer.
fn generate_corner_cases(n: usize, max_speed: i32) -> Vec<Case> {
    let win = Pair { tian: max_speed, king: 0 };
    let loss = Pair { tian: 0, king: max_speed };
    let fast_draw = Pair { tian: max_speed, king: max_speed };
    let slow_draw = Pair { tian: 0, king: 0 };
    let fast_close_win = Pair { tian: max_speed, king: max_speed - 1 };
    let slow_close_win = Pair { tian: 1, king: 0 };

    let mut cases = vec![repeat_pair(n, win), repeat_pair(n, loss), repeat_pair(n, fast_draw)];
    // One pair differs from the rest, at the first index or the last. For one win among losses,
    // the optimal plan rotates one sorted row by n - 1.
    for majority in [loss, win] {
        for outlier in [fast_close_win, fast_draw, slow_close_win, slow_draw] {
            for index in [0, n - 1] {
                let mut case = repeat_pair(n, majority);
                case[index] = outlier.tian;
                case[n + index] = outlier.king;
                cases.push(case);
            }
        }
    }
    // With a lead of one Tian wins every race, but only if the sorted rows are not rotated.
    let slow_close_loss = Pair { tian: 0, king: 1 };
    for slowest in [slow_close_win, slow_draw, slow_close_loss] {
        cases.push(create_linear_rows(n, slowest, max_speed - 1));
    }
    cases
}

fn repeat_pair(n: usize, pair: Pair) -> Case {
    [vec![pair.tian; n], vec![pair.king; n]].concat()
}

/// Starting from `slowest`, both rows increase linearly, by `total_increase` overall.
fn create_linear_rows(n: usize, slowest: Pair, total_increase: i32) -> Case {
    let mut case = repeat_pair(n, slowest);
    for index in 0..n {
        let increase = total_increase * index as i32 / (n as i32 - 1);
        case[index] += increase;
        case[n + index] += increase;
    }
    case
}

/// Pairs of short and maximum cases. A stale high speed in either row changes the second answer.
fn generate_stale_state_inputs() -> Vec<Input> {
    let mut cases = Vec::new();
    for n in [2, HDU_MAX_N] {
        cases.push(repeat_pair(n, Pair { tian: HDU_MAX_SPEED, king: 0 }));
        cases.push(repeat_pair(n, Pair { tian: 0, king: HDU_MAX_SPEED }));
    }
    enumerate_pairs(&cases)
}

/// Often with many ties, or with rows that are nearly equal.
fn generate_case(random: &mut Random, n: usize, speed_limit: i32) -> Case {
    let max_speed =
        random.choose(&[1, 2, 5, n as i32, n as i32, 100, speed_limit]).min(speed_limit);
    let tian = random.next_ints(n, 0..=max_speed);
    let mut king = tian.clone();
    match random.next_index(6) {
        0 => {}
        1 => {
            for speed in &mut king {
                *speed = (*speed + random.next_int(-1..=1)).clamp(0, max_speed);
            }
        }
        2 => king.fill(random.choose(&[0, max_speed])),
        _ => king = random.next_ints(n, 0..=max_speed),
    }
    random.shuffle(&mut king);
    [tian, king].concat()
}

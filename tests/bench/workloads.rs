//! The seeded inputs of the benchmark.

use std::ops::RangeInclusive;

use greedy_trio::degrees::families::generate_threshold_degrees;
use greedy_trio::input_format::Input;
use greedy_trio::random::Random;
use greedy_trio::{coins, degrees, horses};

pub struct Shape {
    pub name: &'static str,
    pub generate: fn(&mut Random) -> String,
}

const fn define_shape(name: &'static str, generate: fn(&mut Random) -> String) -> Shape {
    Shape { name, generate }
}

pub struct Workloads {
    pub problem: &'static str,
    /// The C++ that most write-ups give, if any.
    pub typical_cpp: Option<&'static str>,
    /// The largest input that a judge sends. Starting the process is most of a binary's time.
    pub generate_at_limits: fn(&mut Random) -> String,
    pub shapes: &'static [Shape],
}

pub const DEGREES: Workloads = Workloads {
    problem: "degree-sequence",
    typical_cpp: Some("degree-sequence-typical"),
    generate_at_limits: |random| generate_degree_input(random, 50, 999..=999, generate_mid_range),
    shapes: &[
        define_shape("n under 12", |random| {
            generate_degree_input(random, 600_000, 1..=11, generate_uniform)
        }),
        define_shape("n from 2 to 11, any sum", generate_tiny_with_any_sum),
        define_shape("n from 13 to 60", |random| {
            generate_degree_input(random, 200_000, 13..=60, generate_mid_range)
        }),
        define_shape("n near 1000", |random| {
            generate_degree_input(random, 8000, 900..=999, generate_mid_range)
        }),
        define_shape("sparse graphs", |random| {
            generate_degree_input(random, 8000, 900..=999, generate_sparse)
        }),
        define_shape("regular graphs", |random| {
            generate_degree_input(random, 8000, 900..=999, generate_regular)
        }),
        define_shape("stars", |random| {
            generate_degree_input(random, 8000, 900..=999, generate_star)
        }),
        define_shape("threshold graphs", |random| {
            generate_degree_input(random, 8000, 900..=999, generate_threshold_degrees)
        }),
        define_shape("n = 5,000,000", |random| {
            generate_degree_input(random, 1, 5_000_000..=5_000_000, generate_mid_range)
        }),
        define_shape("one huge star", |random| {
            generate_degree_input(random, 1, 5_000_000..=5_000_000, generate_star)
        }),
    ],
};

pub const HORSES: Workloads = Workloads {
    problem: "horse-race",
    typical_cpp: Some("horse-race-typical"),
    generate_at_limits: |random| {
        generate_horse_input(random, 50, 1000..=1000, create_speed_generator(10_000))
    },
    shapes: &[
        define_shape("n under 12", |random| {
            generate_horse_input(random, 400_000, 1..=11, create_speed_generator(100))
        }),
        define_shape("n from 13 to 200", |random| {
            generate_horse_input(random, 30_000, 13..=200, create_speed_generator(1000))
        }),
        define_shape("speeds to 100", |random| {
            generate_horse_input(random, 2500, 2000..=2000, create_speed_generator(100))
        }),
        define_shape("speeds to 50,000", |random| {
            generate_horse_input(random, 4000, 900..=1000, create_speed_generator(50_000))
        }),
        define_shape("speeds to 10^9", |random| {
            generate_horse_input(random, 3000, 900..=1000, create_speed_generator(BILLION))
        }),
        define_shape("identical rows", |random| {
            generate_horse_input(random, 4000, 900..=1000, generate_identical)
        }),
        define_shape("log-uniform speeds", |random| {
            generate_horse_input(random, 3000, 900..=1000, generate_log_uniform)
        }),
        define_shape("one outlier", |random| {
            generate_horse_input(random, 4000, 900..=1000, generate_outlier)
        }),
        define_shape("one speed per line", generate_one_speed_per_line),
        define_shape("n = 3,000,000", |random| {
            generate_horse_input(random, 1, 3_000_000..=3_000_000, create_speed_generator(BILLION))
        }),
    ],
};

pub const COINS: Workloads = Workloads {
    problem: "coin-stacks",
    typical_cpp: None,
    generate_at_limits: |_| generate_coin_input(vec![20; 50]),
    shapes: &[
        define_shape("50 large stacks", |random| {
            generate_coin_input(random.next_ints(50, 0..=800_000))
        }),
        define_shape("1,000,000 small stacks", |random| {
            generate_coin_input(random.next_ints(1_000_000, 0..=19))
        }),
        define_shape("stacks of 0 or 1", |random| {
            generate_coin_input(random.next_ints(3_000_000, 0..=1))
        }),
        define_shape("nearly all empty", generate_nearly_all_empty),
    ],
};

const BILLION: i32 = 1_000_000_000;

fn generate_uniform(random: &mut Random, n: usize) -> Vec<i32> {
    random.next_ints(n, 0..=n as i32 - 1)
}

fn generate_mid_range(random: &mut Random, n: usize) -> Vec<i32> {
    random.next_ints(n, n as i32 / 5..=n as i32 * 3 / 4)
}

fn generate_sparse(random: &mut Random, n: usize) -> Vec<i32> {
    random.next_ints(n, 0..=12)
}

fn generate_regular(random: &mut Random, n: usize) -> Vec<i32> {
    vec![random.next_index(n) as i32; n]
}

fn generate_star(random: &mut Random, n: usize) -> Vec<i32> {
    let mut degrees = vec![1; n];
    degrees[random.next_index(n)] = n as i32 - 1;
    degrees
}

fn create_speed_generator(max_speed: i32) -> impl Fn(&mut Random, usize) -> Vec<i32> {
    move |random, n| random.next_ints(2 * n, 0..=max_speed)
}

fn generate_identical(random: &mut Random, n: usize) -> Vec<i32> {
    let mut speeds = random.next_ints(n, 0..=1_000_000).repeat(2);
    random.shuffle(&mut speeds[n..]);
    speeds
}

/// Equally many speeds of each bit width.
fn generate_log_uniform(random: &mut Random, n: usize) -> Vec<i32> {
    let mut speeds = Vec::new();
    for _ in 0..2 * n {
        let thirty_bits = random.next_int(1 << 29..=1 << 30);
        speeds.push(thirty_bits >> random.next_index(30));
    }
    speeds
}

fn generate_outlier(random: &mut Random, n: usize) -> Vec<i32> {
    let mut speeds = random.next_ints(2 * n, 0..=1000);
    speeds[random.next_index(2 * n)] = BILLION;
    speeds
}

/// Half of these have an odd sum, so they mostly measure reading and writing.
fn generate_tiny_with_any_sum(random: &mut Random) -> String {
    generate_raw_degree_input(random, 300_000, 2..=11, generate_uniform)
}

fn generate_one_speed_per_line(random: &mut Random) -> String {
    generate_horse_input(random, 4000, 900..=1000, create_speed_generator(50_000))
        .replace(' ', "\r\n")
}

fn generate_nearly_all_empty(random: &mut Random) -> String {
    let mut stacks = Vec::new();
    for _ in 0..5_000_000 {
        stacks.push(if random.is_one_in(1000) { 1 } else { 0 });
    }
    generate_coin_input(stacks)
}

/// An odd sum would be answered without any work.
fn make_sum_even(numbers: &mut [i32]) {
    let odd_count = numbers.iter().filter(|&&number| number % 2 == 1).count();
    if odd_count % 2 == 1 {
        numbers[0] += if numbers[0] % 2 == 0 { 1 } else { -1 };
    }
}

/// Each case is shuffled, and has an even sum.
fn generate_degree_input(
    random: &mut Random,
    case_count: usize,
    sizes: RangeInclusive<usize>,
    generate_degrees: fn(&mut Random, usize) -> Vec<i32>,
) -> String {
    let generate_case = |random: &mut Random, n| {
        let mut degrees = generate_degrees(random, n);
        random.shuffle(&mut degrees);
        make_sum_even(&mut degrees);
        degrees
    };
    generate_raw_degree_input(random, case_count, sizes, generate_case)
}

fn generate_raw_degree_input(
    random: &mut Random,
    case_count: usize,
    sizes: RangeInclusive<usize>,
    generate_case: impl Fn(&mut Random, usize) -> Vec<i32>,
) -> String {
    degrees::INPUT_FORMAT.format_input(&generate_cases(random, case_count, sizes, generate_case))
}

fn generate_horse_input(
    random: &mut Random,
    case_count: usize,
    sizes: RangeInclusive<usize>,
    generate_speeds: impl Fn(&mut Random, usize) -> Vec<i32>,
) -> String {
    horses::INPUT_FORMAT.format_input(&generate_cases(random, case_count, sizes, generate_speeds))
}

fn generate_cases(
    random: &mut Random,
    case_count: usize,
    sizes: RangeInclusive<usize>,
    generate_case: impl Fn(&mut Random, usize) -> Vec<i32>,
) -> Input {
    let mut input = Vec::new();
    for _ in 0..case_count {
        let n = random.next_size(sizes.clone());
        input.push(generate_case(random, n));
    }
    input
}

fn generate_coin_input(mut stacks: Vec<i32>) -> String {
    make_sum_even(&mut stacks);
    coins::INPUT_FORMAT.format_input(&[stacks])
}

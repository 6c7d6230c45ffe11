//! The cases that several tests share.

use greedy_trio::harness::stress::generator::{enumerate_lists, enumerate_sorted_lists};
use greedy_trio::input_format::Case;
use greedy_trio::random::Random;
use greedy_trio::{coin_moves, coins, horses};

use greedy_trio::degrees::families::{generate_boundary_degrees, generate_out_of_range_degrees};

pub const COIN_SAMPLE: &str = "3\n1 4 3\n";
pub const HORSE_SAMPLE: &str = "3\n92 83 71\n95 87 74\n2\n20 20\n20 20\n2\n20 19\n22 18\n0\n";

/// Seeded sequences, most of them close to the yes/no boundary.
pub fn generate_hard_sequences(count: usize) -> Vec<Vec<i32>> {
    let mut random = Random::new(2454);
    let mut sequences = Vec::new();
    for _ in 0..count {
        let max_n = random.choose(&[20, 20, 70, 300]);
        let n = 1 + random.next_index(max_n);
        let family = if random.is_one_in(8) {
            generate_out_of_range_degrees
        } else {
            generate_boundary_degrees
        };
        sequences.push(family(&mut random, n));
    }
    sequences
}

/// Every list of up to `max_n` degrees from -1 to n.
pub fn enumerate_small_sequences(max_n: usize) -> Vec<Vec<i32>> {
    (0..=max_n).flat_map(|n| enumerate_lists(n, -1..=n as i32)).collect()
}

#[derive(Clone, Debug)]
pub struct HorseCase {
    pub tian: Vec<i32>,
    pub king: Vec<i32>,
}

impl HorseCase {
    pub fn to_case(&self) -> Case {
        [&self.tian[..], &self.king[..]].concat()
    }
}

pub fn format_horse_cases(cases: &[HorseCase]) -> String {
    let cases: Vec<Case> = cases.iter().map(HorseCase::to_case).collect();
    horses::INPUT_FORMAT.format_input(&cases)
}

/// Seeded, unsorted cases: tied, uniform, clustered, and nearly or exactly equal.
pub fn generate_hard_horse_cases(count: usize) -> Vec<HorseCase> {
    let mut random = Random::new(1052);
    let mut cases = Vec::new();
    for _ in 0..count {
        let max_n = random.choose(&[12, 40, 150, 400]);
        let n = 1 + random.next_index(max_n);
        let max_speed = random.choose(&[1, 3, 50, n as i32, 30_000, i32::MAX]);
        let mut tian = random.next_ints(n, -max_speed..=max_speed);
        let mut king = random.next_ints(n, -max_speed..=max_speed);
        let offset = random.next_int(-max_speed..=max_speed) / 4;
        let cluster_gap = random.choose(&[7, 1000, 1 << 24]);
        let kind = random.next_index(6);
        for i in 0..n {
            match kind {
                0 => king[i] = tian[i],
                1 => king[i] = tian[i].saturating_add(random.next_int(-1..=1)),
                2 => king[i] = king[i].saturating_add(offset),
                3 if i == 0 => tian[i] = random.choose(&[i32::MIN, i32::MAX]),
                4 => {
                    tian[i] = tian[i] % 5 * cluster_gap + tian[i] % 3;
                    king[i] = king[i] % 5 * cluster_gap + king[i] % 3;
                }
                _ => {}
            }
        }
        random.shuffle(&mut king);
        cases.push(HorseCase { tian, king });
    }
    cases
}

/// All sorted cases of 1 to `max_n` horses.
pub fn enumerate_small_horse_cases(max_n: usize) -> Vec<HorseCase> {
    let mut cases = Vec::new();
    for n in 1..=max_n {
        // 2n speeds give every pattern of wins and ties; five horses get five speeds.
        let speeds = if n < 5 { 2 * n as i32 } else { 5 };
        let rows = enumerate_sorted_lists(n, 1..=speeds);
        for tian in &rows {
            for king in &rows {
                cases.push(HorseCase { tian: tian.clone(), king: king.clone() });
            }
        }
    }
    cases
}

pub fn format_stacks(stacks: &[u32]) -> String {
    let case = stacks.iter().map(|&size| size.try_into().unwrap()).collect();
    coins::INPUT_FORMAT.format_input(&[case])
}

/// The result of `coin_moves`, in the judge's format.
pub fn format_library_moves(stacks: &[u32]) -> String {
    let Ok(moves) = coin_moves(stacks) else { return "no\n".to_string() };
    let mut answer = "yes\n".to_string();
    for (a, b) in moves {
        answer += &format!("{} {}\n", a + 1, b + 1);
    }
    answer
}

pub fn to_unsigned(sizes: Vec<i32>) -> Vec<u32> {
    sizes.into_iter().map(|size| size.try_into().unwrap()).collect()
}

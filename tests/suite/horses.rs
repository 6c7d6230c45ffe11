//! The horse race against all pairings, and against a dynamic program.

use greedy_trio::algorithms::horse_race::winnings;
use greedy_trio::harness::stress::generator::enumerate_lists;
use greedy_trio::horses::sorting::sort;
use greedy_trio::random::Random;
use greedy_trio::{best_winnings, race_plan};

use crate::support::cases::{HorseCase, enumerate_small_horse_cases, generate_hard_horse_cases};
use crate::support::oracles::{compute_payoff, maximize_by_brute_force, maximize_by_dp};

/// The lesson, its optimized implementation and the plan must all total `expected`.
#[track_caller]
fn assert_all_total(tian: &[i32], king: &[i32], expected: i64) {
    assert_eq!(winnings(tian, king), expected, "{tian:?} {king:?}");
    assert_eq!(best_winnings(tian, king), Some(expected), "{tian:?} {king:?}");
    let mut plan = race_plan(tian, king).unwrap();
    let mut total = 0;
    for (tian_index, &king_index) in plan.iter().enumerate() {
        total += compute_payoff(tian[tian_index], king[king_index]);
    }
    assert_eq!(total, expected, "{tian:?} {king:?}");
    plan.sort();
    assert!(plan.into_iter().eq(0..tian.len()), "a horse races twice: {tian:?} {king:?}");
}

#[test]
fn matches_brute_force_up_to_five_horses() {
    assert_all_total(&[], &[], 0);
    for HorseCase { tian, king } in enumerate_small_horse_cases(5) {
        assert_all_total(&tian, &king, maximize_by_brute_force(&tian, &mut king.clone()));
    }
}

#[test]
fn matches_dynamic_program() {
    for HorseCase { tian, king } in generate_hard_horse_cases(3000) {
        assert_all_total(&tian, &king, maximize_by_dp(&tian, &king));
    }
}

#[test]
fn ignores_order_of_speeds() {
    assert_all_total(&[92, 83, 71], &[74, 87, 95], 200);
}

#[test]
fn loses_one_race_between_large_equal_rows() {
    let n = 600_000;
    let mut random = Random::new(1);
    for step in [1, 3500] {
        let mut tian: Vec<i32> = (0..n).map(|rank| rank * step).collect();
        let mut king = tian.clone();
        random.shuffle(&mut tian);
        random.shuffle(&mut king);
        assert_eq!(best_winnings(&tian, &king), Some(200 * (i64::from(n) - 2)));
    }
}

#[test]
fn total_may_exceed_32_bits() {
    let n = 11_000_000;
    assert_eq!(best_winnings(&vec![0; n], &vec![1; n]), Some(-2_200_000_000));
}

#[test]
fn returns_none_for_unequal_lengths() {
    assert_eq!(best_winnings(&[1, 2], &[1]), None);
    assert_eq!(best_winnings(&[], &[1]), None);
    assert_eq!(race_plan(&[1], &[]), None);
    assert_eq!(race_plan(&[], &[1]), None);
}

#[test]
#[should_panic(expected = "tian and king differ in length")]
fn reference_panics_on_unequal_lengths() {
    let _ = winnings(&[1], &[0, 2]);
}

/// Numbers within `2^bits` of each other: from 0, from a round number, or from anywhere.
fn generate_row(random: &mut Random, n: usize, bits: u32) -> Vec<i32> {
    if bits == 32 {
        return random.next_ints(n, i32::MIN..=i32::MAX);
    }
    let span = ((1i64 << bits) - 1) as i32;
    let any_min = random.next_int(i32::MIN..=i32::MAX - span);
    let min = random.choose(&[0, any_min & !span, any_min]);
    random.next_ints(n, min..=min + span)
}

#[test]
fn sort_matches_std() {
    let mut random = Random::new(12);
    let mut rows: Vec<Vec<i32>> = (0..=6).flat_map(|n| enumerate_lists(n, 0..=3)).collect();
    for n in (0..140).chain([255, 256, 1000, 5000, 70_001]) {
        for bits in 0..=32 {
            rows.push(generate_row(&mut random, n, bits));
        }
    }
    // Rows share their scratch buffer, so each is followed by one of another length.
    for (row, other) in rows.iter().zip(rows.iter().rev()) {
        let mut scratch = Vec::new();
        for original in [row, other] {
            let mut actual = original.clone();
            sort(&mut actual, &mut scratch);
            let mut expected = original.clone();
            expected.sort();
            assert!(actual == expected, "{row:?} {other:?}");
        }
    }
}

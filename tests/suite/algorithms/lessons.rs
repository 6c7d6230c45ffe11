//! Every number in a lesson is computed here, and then looked up in the lesson's text.

use std::{cmp::Ordering, collections::HashMap};

use greedy_trio::algorithms::coin_stacks::pair_halves;
use greedy_trio::algorithms::degree_sequence::havel_hakimi;
use greedy_trio::algorithms::horse_race::{races, winnings};
use greedy_trio::harness::stress::generator::enumerate_sorted_lists;
use greedy_trio::input_format::join_with_spaces;

use crate::support::cases::to_unsigned;
use crate::support::oracles::{apply_round, can_empty, compute_payoff, maximize_by_dp};
use crate::support::*;

/// Looks for `phrase` in the lesson's comments, wherever their lines break.
#[track_caller]
fn assert_lesson_contains(lesson: &str, phrase: &str) {
    let source = read_project_file(&format!("src/algorithms/{lesson}.rs")).replace("///", "");
    let text = source.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(text.contains(phrase), "{lesson} does not contain: {phrase}");
}

#[test]
fn degree_example_is_correct() {
    let start = vec![3, 3, 2, 2, 2];
    let first = sort_descending(&apply_round(&start));
    let second = sort_descending(&apply_round(&first));
    let third = sort_descending(&apply_round(&second));
    assert!(havel_hakimi(start.clone()));
    let [start, first, second, third] =
        [start, first, second, third].map(|list| join_with_spaces(&list));
    let phrase = format!("{start} becomes {first}, then {second}, then {third}: yes.");
    assert_lesson_contains("degree_sequence", &phrase);
}

#[test]
fn even_sum_is_not_sufficient() {
    let degrees = vec![3, 3, 1, 1];
    assert!(!havel_hakimi(degrees.clone()));
    let sum: i32 = degrees.iter().sum();
    let rest = apply_round(&degrees);
    let top = rest[0];
    let [degrees, rest] = [degrees, rest].map(|list| join_with_spaces(&list));
    let phrase = format!("{degrees} has the sum {sum}, but it becomes {rest}, where the {top} has");
    assert_lesson_contains("degree_sequence", &phrase);
}

#[test]
fn sorting_once_is_not_sufficient() {
    let cycle = vec![2; 4];
    assert!(havel_hakimi(cycle.clone()));
    let first = apply_round(&cycle);
    let second = apply_round(&first);
    assert!(!havel_hakimi(second.clone()));
    let [cycle, first, second] = [cycle, first, second].map(|list| join_with_spaces(&list));
    let phrase = format!("{cycle} is a cycle. But unsorted it becomes {first}, then {second}, and");
    assert_lesson_contains("degree_sequence", &phrase);
}

#[test]
fn horse_example_is_correct() {
    let tian = [71, 83, 92];
    let king = [74, 87, 95];
    let rules = ["fastest beats fastest", "slowest beats slowest", "slowest takes on fastest"];
    let total = winnings(&tian, &king);
    let mut phrase =
        format!("{} against {} gives {total}:", join_with_spaces(&tian), join_with_spaces(&king));
    for (tian_speed, king_speed, rule) in races(&tian, &king) {
        let result = match tian_speed.cmp(&king_speed) {
            Ordering::Greater => "beats",
            Ordering::Equal => "draws with",
            Ordering::Less => "loses to",
        };
        let number = 1 + rules.iter().position(|&name| name == rule).unwrap();
        phrase += &format!(" - {tian_speed} {result} {king_speed}, by rule {number}.");
    }
    assert_lesson_contains("horse_race", &phrase);
}

/// Races the king's fastest horse against Tian's fastest if `should_send_fastest` returns true, and
/// otherwise against his slowest. Both rows are sorted.
fn simulate_strategy(should_send_fastest: fn(i32, i32) -> bool, tian: &[i32], king: &[i32]) -> i64 {
    let mut tian = tian.to_vec();
    let mut total = 0;
    for &king_speed in king.iter().rev() {
        let last = tian.len() - 1;
        let index = if should_send_fastest(tian[last], king_speed) { last } else { 0 };
        total += compute_payoff(tian.remove(index), king_speed);
    }
    total
}

/// The speeds in each race of the optimal plan.
fn list_pairs(tian: &[i32], king: &[i32]) -> Vec<(i32, i32)> {
    races(tian, king).map(|(tian_speed, king_speed, _rule)| (tian_speed, king_speed)).collect()
}

#[test]
fn always_drawing_is_suboptimal() {
    let speeds = [1, 2, 3];
    let wrong =
        simulate_strategy(|tian_speed, king_speed| tian_speed >= king_speed, &speeds, &speeds);
    let best = maximize_by_dp(&speeds, &speeds);
    assert_eq!(list_pairs(&speeds, &speeds), [(1, 3), (3, 2), (2, 1)]);
    let speeds = join_with_spaces(&speeds);
    let plan = "lose the 1 to the king's 3, and win the other two";
    let phrase = format!("{speeds} against {speeds} gives {wrong}. The optimum is {best}: {plan}");
    assert_lesson_contains("horse_race", &phrase);
}

#[test]
fn always_sacrificing_is_suboptimal() {
    let tian = [2, 3];
    let king = [1, 3];
    let wrong = simulate_strategy(|tian_speed, king_speed| tian_speed > king_speed, &tian, &king);
    let best = maximize_by_dp(&tian, &king);
    assert_eq!(list_pairs(&tian, &king), [(2, 1), (3, 3)]);
    let [tian, king] = [tian, king].map(|list| join_with_spaces(&list));
    let plan = "the 2 beats the 1, and the 3s draw";
    let phrase = format!("{tian} against {king} gives {wrong}. The optimum is {best}: {plan}");
    assert_lesson_contains("horse_race", &phrase);
}

fn to_letter(stack: usize) -> char {
    char::from(b'A' + stack as u8)
}

fn format_moves_as_letters(stacks: &[u32]) -> String {
    let mut moves = Vec::new();
    for (first, second) in pair_halves(stacks).unwrap() {
        moves.push(format!("{}{}", to_letter(first), to_letter(second)));
    }
    join_with_spaces(&moves)
}

#[test]
fn coin_example_is_correct() {
    let stacks = [1, 4, 3];
    let mut row = Vec::new();
    for (stack, &coins) in stacks.iter().enumerate() {
        row.extend(vec![to_letter(stack); coins as usize]);
    }
    let (front, back) = row.split_at(row.len() / 2);
    let moves = format_moves_as_letters(&stacks);
    let stacks = join_with_spaces(&stacks);
    let [row, front, back] = [&row[..], front, back].map(join_with_spaces);
    assert_lesson_contains(
        "coin_stacks",
        &format!("{stacks} by the letters A B C. The sequence is {row}."),
    );
    assert_lesson_contains(
        "coin_stacks",
        &format!("halves, {front} and {back}, give the moves {moves}."),
    );
}

#[test]
fn emptying_two_largest_stacks_fails() {
    let stacks = [2, 2, 2];
    let removed = stacks[0].min(stacks[1]);
    let remaining = [stacks[0] - removed, stacks[1] - removed, stacks[2]];
    assert!(pair_halves(&remaining).is_none());
    let moves = format_moves_as_letters(&stacks);
    let [stacks, remaining] = [stacks, remaining].map(|list| join_with_spaces(&list));
    let phrase =
        format!("On {stacks} that leaves {remaining}, and fails. Yet the moves {moves} empty");
    assert_lesson_contains("coin_stacks", &phrase);
}

#[test]
fn standard_coin_greedy_is_correct() {
    let mut cache = HashMap::new();
    for n in 2..=5 {
        for sizes in enumerate_sorted_lists(n, 0..=6) {
            let mut remaining = sort_descending(&sizes);
            while remaining[1] > 0 {
                remaining[0] -= 1;
                remaining[1] -= 1;
                remaining = sort_descending(&remaining);
            }
            assert_eq!(
                remaining[0] == 0,
                can_empty(&to_unsigned(sizes), &mut cache),
                "{remaining:?}"
            );
        }
    }
    assert_lesson_contains("coin_stacks", "and then selects again. That is correct too");
}

#[test]
fn coin_invariant_requires_even_total() {
    let is_within_half = |stacks: &[i32]| 2 * sort_descending(stacks)[0] <= stacks.iter().sum();
    let mut violating_totals = Vec::new();
    for sizes in enumerate_sorted_lists(4, 0..=6) {
        let mut stacks = sort_descending(&sizes);
        if stacks[1] > 0 && is_within_half(&stacks) {
            stacks[0] -= 1;
            stacks[1] -= 1;
            if !is_within_half(&stacks) {
                violating_totals.push(sizes.iter().sum::<i32>());
            }
        }
    }
    assert!(violating_totals.contains(&3));
    assert!(violating_totals.iter().all(|total| total % 2 == 1));
    assert_lesson_contains("coin_stacks", "the total is even and no stack holds more than half");
}

#[test]
fn races_and_moves_outlive_their_arguments() {
    let plan = races(&Vec::from([1]), &Vec::from([2]));
    let moves = pair_halves(&Vec::from([1, 1]));
    assert!(plan.eq([(1, 2, "slowest takes on fastest")]));
    assert!(moves.unwrap().eq([(0, 1)]));
}

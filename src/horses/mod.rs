//! Tian Ji's horse race: the maximum total, and a plan that achieves it.

pub mod in_place;
pub mod sorting;

use std::collections::VecDeque;

use crate::algorithms::horse_race::races;
use crate::input_format::{ANY_SIZE, ANY_VALUE, Field, Framing, InputFormat};

pub const INPUT_FORMAT: InputFormat = InputFormat {
    framing: Framing::Terminator,
    row_count: 2,
    size_separator: '\n',
    size: Field { name: "the number of horses", range: ANY_SIZE },
    value: Field { name: "speed", range: ANY_VALUE },
};
pub const LUOGU_INPUT_FORMAT: InputFormat =
    InputFormat { framing: Framing::SingleCase, ..INPUT_FORMAT };

/// Returns Tian Ji's maximum total, or `None` if `tian` and `king` differ in length. Each horse
/// races once, Tian chooses the pairs, and the faster horse wins 200 from the other side.
/// [`races`] has the proof.
///
/// ```
/// use greedy_trio::best_winnings;
///
/// assert_eq!(best_winnings(&[92, 83, 71], &[95, 87, 74]), Some(200));
/// assert_eq!(best_winnings(&[1], &[2]), Some(-200));
/// assert_eq!(best_winnings(&[1], &[]), None);
/// ```
///
/// # Cost
/// O(n) time and memory.
#[must_use]
pub fn best_winnings(tian: &[i32], king: &[i32]) -> Option<i64> {
    if tian.len() != king.len() {
        return None;
    }
    let mut tian = tian.to_vec();
    let mut king = king.to_vec();
    let mut scratch = Vec::new();
    sorting::sort(&mut tian, &mut scratch);
    sorting::sort(&mut king, &mut scratch);
    Some(in_place::compute_sorted_winnings(&tian, &king))
}

/// Returns an optimal plan, in which `tian[i]` races `king[plan[i]]`, or `None` if `tian` and
/// `king` differ in length. [`races`] has the proof.
///
/// ```
/// use greedy_trio::race_plan;
///
/// // 92 beats 87 and 83 beats 74, and 71 loses to 95.
/// assert_eq!(race_plan(&[92, 83, 71], &[95, 87, 74]), Some(vec![1, 2, 0]));
/// ```
///
/// # Cost
/// O(n log n) time and O(n) memory.
#[must_use]
pub fn race_plan(tian: &[i32], king: &[i32]) -> Option<Vec<usize>> {
    if tian.len() != king.len() {
        return None;
    }
    let mut tian_horses = sort_horses_by_speed(tian);
    let mut king_horses = sort_horses_by_speed(king);
    let mut plan = vec![0; tian.len()];
    // `races` sorts too, which takes linear time on sorted speeds.
    let tian_speeds = collect_speeds(&tian_horses);
    let king_speeds = collect_speeds(&king_horses);
    for (tian_speed, king_speed, _rule) in races(&tian_speeds, &king_speeds) {
        let tian_horse = pop_horse_with_speed(&mut tian_horses, tian_speed);
        let king_horse = pop_horse_with_speed(&mut king_horses, king_speed);
        plan[tian_horse.index] = king_horse.index;
    }
    Some(plan)
}

struct Horse {
    speed: i32,
    /// The index into the caller's slice.
    index: usize,
}

fn sort_horses_by_speed(speeds: &[i32]) -> VecDeque<Horse> {
    let mut horses = Vec::with_capacity(speeds.len());
    for (index, &speed) in speeds.iter().enumerate() {
        horses.push(Horse { speed, index });
    }
    horses.sort_unstable_by_key(|horse| horse.speed);
    VecDeque::from(horses)
}

fn collect_speeds(horses: &VecDeque<Horse>) -> Vec<i32> {
    horses.iter().map(|horse| horse.speed).collect()
}

/// Every rule selects the slowest or the fastest horse, so `speed` is at an end of `horses`.
fn pop_horse_with_speed(horses: &mut VecDeque<Horse>, speed: i32) -> Horse {
    let horse = if horses[0].speed == speed { horses.pop_front() } else { horses.pop_back() };
    horse.expect("there are as many races as horses")
}

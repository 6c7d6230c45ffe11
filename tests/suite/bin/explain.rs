//! `--explain`: the printed evidence against the documented rules, simulated on plain lists.

use std::cmp::Ordering;
use std::process::Command;

use greedy_trio::input_format::join_with_spaces;
use greedy_trio::{NotGraphical, degrees};

use crate::support::cases::*;
use crate::support::oracles::{
    apply_round, compute_payoff, maximize_by_dp, simulate_documented_rounds,
};
use crate::support::*;

/// A line of the default output, with the evidence lines after it.
struct Explained {
    answer: String,
    evidence: Vec<String>,
}

fn run_explain(binary: &str, input: &str) -> Vec<Explained> {
    let result = run_command(Command::new(binary).arg("--explain"), input);
    assert_eq!((result.status, result.stderr.as_str()), (Some(0), ""));
    let mut explained: Vec<Explained> = Vec::new();
    let mut default_output = String::new();
    for line in result.stdout.lines() {
        if let Some(evidence) = line.strip_prefix("  ") {
            explained.last_mut().unwrap().evidence.push(evidence.to_string());
        } else {
            explained.push(Explained { answer: line.to_string(), evidence: Vec::new() });
            default_output += &format!("{line}\n");
        }
    }
    assert!(default_output == run_binary(binary, input).stdout);
    explained
}

fn get_first_evidence(binary: &str, input: &str) -> Vec<String> {
    run_explain(binary, input).remove(0).evidence
}

fn number_from_one(vertices: &[usize]) -> Vec<usize> {
    vertices.iter().map(|vertex| vertex + 1).collect()
}

fn compute_expected_trace(degrees: &[i32]) -> Vec<String> {
    let (rounds, reason) = simulate_documented_rounds(degrees);
    let is_short = degrees.len() <= 50;
    let has_failed_round = matches!(reason, Some(NotGraphical::OutOfPartners { .. }));
    if let Some(reason) = reason
        && (!is_short || !has_failed_round)
    {
        return vec![reason.to_string()];
    }
    let mut lines = Vec::new();
    let mut remaining = sort_descending(degrees);
    if is_short {
        lines.push(format!("start: {}", join_with_spaces(degrees)));
    }
    if is_short && remaining != degrees {
        let mut vertices: Vec<usize> = (0..degrees.len()).collect();
        vertices.sort_by_key(|&vertex| -degrees[vertex]);
        let names = join_with_spaces(&number_from_one(&vertices));
        lines.push(format!("sorted: {} (vertices {names})", join_with_spaces(&remaining)));
    }
    for round in rounds {
        let mut partners = number_from_one(&round.partners);
        partners.sort();
        let mut line = format!("join {} to {}", round.vertex + 1, join_with_spaces(&partners));
        remaining = sort_descending(&apply_round(&remaining));
        if is_short {
            line += &format!(", leaving {}", join_with_spaces(&remaining));
        }
        lines.push(line);
    }
    if let Some(reason) = reason {
        lines.push(reason.to_string());
    }
    lines
}

#[test]
fn degree_trace_matches_documented_rounds() {
    let cases = [enumerate_small_sequences(5), generate_hard_sequences(600)].concat();
    let explained = run_explain(DEGREES, &degrees::INPUT_FORMAT.format_input(&cases));
    assert_eq!(explained.len(), cases.len());
    for (degrees, actual) in cases.iter().zip(explained) {
        assert_eq!(actual.evidence, compute_expected_trace(degrees));
    }
}

#[test]
fn sorted_line_lists_vertex_numbers() {
    let trace = [
        "start: 1 1 2 2",
        "sorted: 2 2 1 1 (vertices 3 4 1 2)",
        "join 3 to 2 4, leaving 1 1 0",
        "join 4 to 1, leaving 0 0",
    ];
    assert_eq!(get_first_evidence(DEGREES, "1 4 1 1 2 2"), trace);
}

#[test]
fn traces_rounds_before_failure() {
    let trace = [
        "start: 6 6 5 4 3 3 1",
        "join 1 to 2 3 4 5 6 7, leaving 5 4 3 2 2 0",
        "vertex 2 needs 5 more partners, but only 4 are left",
    ];
    assert_eq!(get_first_evidence(DEGREES, "1 7 6 6 5 4 3 3 1"), trace);
}

#[test]
fn prints_each_reason_for_no() {
    for (binary, input, reason) in [
        (DEGREES, "1 3 1 1 1", "the sum, 3, is odd, but every edge adds two"),
        (DEGREES, "1 3 1 3 0", "vertex 2 has degree 3, out of the range 0 to 2"),
        (DEGREES, "1 4 1 3 1 3", "vertex 4 needs 2 more partners, but none is left"),
        (DEGREES, "1 3 2 2 0", "vertex 1 needs 2 more partners, but only 1 is left"),
        (COINS, "3 1 1 1", "the total, 3, is odd, but every move takes two coins"),
        (COINS, "3 1 6 1", "stack 2 holds 6, more than all the others together (2)"),
    ] {
        assert_eq!(get_first_evidence(binary, input).last().unwrap(), reason);
    }
}

/// The races by the three rules, and their total.
fn compute_expected_races(case: &HorseCase) -> (Vec<String>, i64) {
    let mut tian = sort_descending(&case.tian);
    let mut king = sort_descending(&case.king);
    let mut lines = Vec::new();
    let mut total = 0;
    while !tian.is_empty() {
        let last = tian.len() - 1;
        let (tian_speed, king_speed, rule) = if tian[0] > king[0] {
            (tian.remove(0), king.remove(0), "fastest beats fastest")
        } else if tian[last] > king[last] {
            (tian.remove(last), king.remove(last), "slowest beats slowest")
        } else {
            (tian.remove(last), king.remove(0), "slowest takes on fastest")
        };
        let result = match tian_speed.cmp(&king_speed) {
            Ordering::Greater => "win",
            Ordering::Equal => "draw",
            Ordering::Less => "loss",
        };
        lines.push(format!("{tian_speed} vs {king_speed}: {result} ({rule})"));
        total += compute_payoff(tian_speed, king_speed);
    }
    (lines, total)
}

#[test]
fn races_use_every_horse_and_sum_to_total() {
    let cases = [enumerate_small_horse_cases(3), generate_hard_horse_cases(600)].concat();
    let explained = run_explain(HORSES, &format_horse_cases(&cases));
    assert_eq!(explained.len(), cases.len());
    for (case, actual) in cases.iter().zip(explained) {
        let (races, total) = compute_expected_races(case);
        assert_eq!(total, maximize_by_dp(&case.tian, &case.king));
        assert_eq!((actual.evidence, actual.answer), (races, total.to_string()));
    }
}

#[test]
fn lists_stacks_only_up_to_fifty() {
    for (n, line_count) in [(50, 50), (51, 0), (20_000, 0)] {
        let explained = run_explain(COINS, &format!("{n}{}", " 2".repeat(n)));
        assert_eq!(explained.iter().map(|line| line.evidence.len()).sum::<usize>(), line_count);
    }
}

#[test]
fn lists_stacks_after_each_move() {
    for mut stacks in [vec![1, 4, 3], vec![0, 0], vec![1, 1, 6, 0, 8, 9, 11]] {
        let explained = run_explain(COINS, &format_stacks(&stacks));
        assert!(explained[0].answer == "yes" && explained[0].evidence.is_empty());
        for line in &explained[1..] {
            for stack in extract_integers(&line.answer) {
                stacks[stack as usize - 1] -= 1;
            }
            assert_eq!(line.evidence, [join_with_spaces(&stacks)]);
        }
        assert!(stacks.iter().all(|&coins| coins == 0));
    }
}

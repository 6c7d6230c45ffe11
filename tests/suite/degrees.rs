//! Degree sequences against every small graph, and against Erdos-Gallai.

use std::collections::HashSet;

use greedy_trio::algorithms::degree_sequence::havel_hakimi;
use greedy_trio::degrees::columns::compute_histogram_length;
use greedy_trio::random::Random;
use greedy_trio::{NotGraphical, Round, build_graph, is_graphical};

use crate::support::cases::{enumerate_small_sequences, generate_hard_sequences};
use crate::support::oracles::{
    enumerate_graph_degrees, satisfies_erdos_gallai, simulate_documented_rounds,
};
use greedy_trio::degrees::families::generate_threshold_degrees;

/// Whether `build_graph` finds a graph. It fails the test unless that is simple, with these
/// degrees.
fn has_valid_graph(degrees: &[i32]) -> bool {
    let Ok(rounds) = build_graph(degrees) else { return false };
    let mut edges = HashSet::new();
    let mut actual_degrees = vec![0; degrees.len()];
    for Round { vertex, partners } in rounds {
        for partner in partners {
            let is_new = edges.insert((vertex.min(partner), vertex.max(partner)));
            assert!(is_new && vertex != partner, "{degrees:?}");
            actual_degrees[vertex] += 1;
            actual_degrees[partner] += 1;
        }
    }
    assert_eq!(actual_degrees, degrees);
    true
}

#[track_caller]
fn assert_all_answer(degrees: &[i32], expected: bool) {
    assert_eq!(havel_hakimi(degrees.to_vec()), expected, "{degrees:?}");
    assert_eq!(is_graphical(degrees), expected, "{degrees:?}");
    assert_eq!(has_valid_graph(degrees), expected, "{degrees:?}");
}

#[test]
fn matches_all_graphs_of_up_to_six_vertices() {
    let graphical: HashSet<Vec<i32>> = (0..=6).flat_map(enumerate_graph_degrees).collect();
    for degrees in enumerate_small_sequences(6) {
        assert_all_answer(&degrees, graphical.contains(&degrees));
    }
}

/// Counts the graphical sequences of n degrees that start with `degrees`, in descending order.
fn count_graphical(degrees: &mut Vec<i32>, n: usize) -> usize {
    if degrees.len() == n {
        let expected = satisfies_erdos_gallai(degrees);
        assert_all_answer(degrees, expected);
        return usize::from(expected);
    }
    let max_degree = degrees.last().copied().unwrap_or(n as i32);
    let mut count = 0;
    for degree in 0..=max_degree {
        degrees.push(degree);
        count += count_graphical(degrees, n);
        degrees.pop();
    }
    count
}

#[test]
fn counts_match_oeis_a004251() {
    let counts: Vec<usize> = (1..=9).map(|n| count_graphical(&mut Vec::new(), n)).collect();
    assert_eq!(counts, [1, 2, 4, 11, 31, 102, 342, 1213, 4361]);
}

#[test]
fn matches_erdos_gallai_near_boundary() {
    let mut graphical_count = 0;
    for degrees in generate_hard_sequences(4000) {
        let expected = satisfies_erdos_gallai(&degrees);
        assert_all_answer(&degrees, expected);
        graphical_count += usize::from(expected);
    }
    assert!((1000..3000).contains(&graphical_count), "unbalanced cases: {graphical_count}");
}

#[test]
fn rounds_and_reasons_match_documentation() {
    for degrees in [enumerate_small_sequences(5), generate_hard_sequences(600)].concat() {
        let (rounds, reason) = simulate_documented_rounds(&degrees);
        match build_graph(&degrees) {
            Ok(actual) => assert_eq!((actual.collect(), None), (rounds, reason), "{degrees:?}"),
            Err(actual) => assert_eq!(Some(actual), reason, "{degrees:?}"),
        }
    }
}

#[test]
fn decides_large_threshold_graphs_exactly() {
    let mut degrees = generate_threshold_degrees(&mut Random::new(1), 300_000);
    degrees.sort_unstable();
    assert!(is_graphical(&degrees));
    degrees[100_000] -= 1;
    degrees[200_000] += 1;
    assert!(!is_graphical(&degrees));
    assert!(is_graphical(&vec![99_999; 100_000]));
}

#[test]
fn decides_stars_exactly() {
    for leaf_count in (1..300).chain([70_000]) {
        let mut degrees = vec![1; leaf_count];
        degrees.extend([0, 0, leaf_count as i32]);
        assert!(is_graphical(&degrees));
        degrees[leaf_count + 2] += 2;
        assert!(!is_graphical(&degrees));
    }
}

#[test]
fn yields_rounds_lazily() {
    let first = build_graph(&vec![99_999; 100_000]).unwrap().next().unwrap();
    assert_eq!((first.vertex, first.partners.len()), (0, 99_999));
}

/// In edition 2024, `impl Trait` borrows every argument unless `use<>` says otherwise.
#[test]
fn rounds_outlive_degrees() {
    let degrees = vec![1, 1];
    let rounds = build_graph(&degrees).unwrap();
    drop(degrees);
    assert!(rounds.eq([Round { vertex: 0, partners: vec![1] }]));
}

#[test]
fn rejects_extreme_degrees() {
    assert_all_answer(&[i32::MIN, 0], false);
    assert_all_answer(&[i32::MAX; 2], false);
    // Short lists and long ones allocate their counters differently.
    for n in [20, 100] {
        for outlier in [-2, n as i32, i32::MIN, i32::MAX - 1] {
            let mut degrees = vec![2; n];
            degrees[n - 1] = outlier;
            assert_all_answer(&degrees, false);
        }
    }
}

#[test]
fn negative_degree_takes_no_counters() {
    assert_eq!(compute_histogram_length(&[-1; 1000]), 1);
    for negative_degree in [-1, -2, i32::MIN] {
        let mut degrees = vec![0; 1000];
        degrees[500] = negative_degree;
        assert_eq!(compute_histogram_length(&degrees), 1);
        // A valid degree before it still has a counter, so it is not the one that is reported.
        degrees[0] = 7;
        assert_eq!(compute_histogram_length(&degrees), 8);
        let expected =
            NotGraphical::OutOfRange { vertex: 500, degree: negative_degree, others: 999 };
        assert_eq!(build_graph(&degrees).unwrap_err(), expected);
    }
}

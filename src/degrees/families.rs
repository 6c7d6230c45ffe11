//! Generators of hard degree sequences, for `--stress`, the tests and the benchmark.

use crate::random::Random;

/// The degrees of a threshold graph, in which each new vertex is adjacent to all earlier ones or
/// none. Moving one unit to a higher degree makes the sequence non-graphical.
pub fn generate_threshold_degrees(random: &mut Random, n: usize) -> Vec<i32> {
    let dominating_percent = random.next_int(1..=99);
    let mut degrees = Vec::new();
    // Iterating from the last vertex, the number of later adjacent vertices is known.
    let mut later_dominating_count = 0;
    for earlier_count in (0..n as i32).rev() {
        if random.next_int(1..=100) <= dominating_percent {
            degrees.push(earlier_count + later_dominating_count);
            later_dominating_count += 1;
        } else {
            degrees.push(later_dominating_count);
        }
    }
    degrees
}

/// Degrees from 0 to n - 1, mostly with an even sum, and often one edit from the yes/no boundary.
pub fn generate_boundary_degrees(random: &mut Random, n: usize) -> Vec<i32> {
    let max_degree = n as i32 - 1;
    let low = random.next_int(0..=max_degree / 3);
    let high = max_degree - random.next_int(0..=max_degree / 3);
    let mut degrees = match random.next_index(8) {
        0 => vec![random.choose(&[0, low, high, max_degree]); n],
        1 | 2 => random.next_ints(n, low..=high),
        3 => {
            let low_count = random.next_index(n + 1);
            [vec![low; low_count], vec![high; n - low_count]].concat()
        }
        _ => generate_threshold_degrees(random, n),
    };
    let is_odd = degrees.iter().sum::<i32>() % 2 == 1;
    let should_be_odd = n > 1 && random.is_one_in(10);
    if is_odd != should_be_odd {
        degrees[0] += if degrees[0] < max_degree { 1 } else { -1 };
    }
    for _ in 0..random.next_index(4) {
        let from = random.next_index(n);
        let to = random.next_index(n);
        if degrees[from] > 0 && degrees[to] < max_degree {
            degrees[from] -= 1;
            degrees[to] += 1;
        }
    }
    random.shuffle(&mut degrees);
    degrees
}

/// Boundary degrees, of which one is raised to at least n without changing the parity of the sum. A
/// program with no range check then reads out of bounds, or reads an earlier case's stale state.
pub fn generate_out_of_range_degrees(random: &mut Random, n: usize) -> Vec<i32> {
    let mut degrees = generate_boundary_degrees(random, n);
    let largest = degrees.iter_mut().max().expect("n is not 0");
    while *largest < n as i32 {
        *largest += 2;
    }
    *largest += random.choose(&[0, 0, 0, 2, 4, 1500, 998_000]);
    degrees
}

//! The graph that Havel-Hakimi builds, one round at a time and with only one sort.
//!
//! A group is the vertices of one residual degree. When a round needs only part of a group, it
//! takes the last ones. Their residual degree drops by one, so they belong at the front of the next
//! group, which is their position already. In `2 2 2 2`, the first vertex is joined to the last
//! two, which leaves `2 1 1`. The lesson's incorrect variant, "sort only once", takes the first.
//!
//! `--explain` shows these rounds. Its one sort is by descending degree, with ties in input order.

/// One round of Havel-Hakimi. Vertices are indices into the degrees.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// A vertex of maximum residual degree. It occurs in no later round.
    pub vertex: usize,
    /// The vertices that it is joined to: those of higher degree in the input come first, and ties
    /// come in input order.
    pub partners: Vec<usize>,
}

/// The rounds, up to the last that adds an edge or the first that fails.
#[derive(Clone, Debug)]
pub struct Rounds {
    /// The vertices, in an order that never changes.
    order: Vec<usize>,
    /// How many have been removed from its front.
    removed_count: usize,
    /// Indexed by vertex.
    residual_degrees: Vec<i32>,
    /// For each residual degree, the index in `order` just past its group.
    group_ends: Vec<usize>,
}

impl Rounds {
    /// Each degree must be from 0 to n - 1.
    pub fn new(degrees: &[i32]) -> Rounds {
        Rounds {
            order: sort_vertices(degrees),
            removed_count: 0,
            residual_degrees: degrees.to_vec(),
            group_ends: compute_group_ends(degrees),
        }
    }

    fn residual_degree(&self, index: usize) -> usize {
        self.residual_degrees[self.order[index]] as usize
    }
}

impl Iterator for Rounds {
    type Item = Round;

    fn next(&mut self) -> Option<Round> {
        let first = self.removed_count;
        if first == self.order.len() {
            return None;
        }
        let max_degree = self.residual_degree(first);
        let last = first + max_degree;
        // The order is descending, so if the last partner's residual degree is positive, all are.
        if last >= self.order.len() || self.residual_degree(last) == 0 {
            return None;
        }
        self.removed_count += 1;

        // Start from the next vertices, and replace each by the last unselected one of its group.
        let mut partners = self.order[first + 1..=last].to_vec();
        for partner in partners.iter_mut().rev() {
            let group_end = &mut self.group_ends[self.residual_degrees[*partner] as usize];
            *group_end -= 1;
            *partner = self.order[*group_end];
        }
        for &partner in &partners {
            self.residual_degrees[partner] -= 1;
        }
        Some(Round { vertex: self.order[first], partners })
    }
}

/// Sorts the vertices by descending degree, with ties in input order. Each degree must be in 0..n.
pub fn sort_vertices(degrees: &[i32]) -> Vec<usize> {
    // A counting sort: fill each group from its end, with the last vertices first.
    let mut ends = compute_group_ends(degrees);
    let mut sorted = vec![0; degrees.len()];
    for (vertex, &degree) in degrees.iter().enumerate().rev() {
        ends[degree as usize] -= 1;
        sorted[ends[degree as usize]] = vertex;
    }
    sorted
}

/// Returns, for each degree, the number of vertices with at least that degree.
fn compute_group_ends(degrees: &[i32]) -> Vec<usize> {
    let mut ends = vec![0; degrees.len()];
    for &degree in degrees {
        ends[degree as usize] += 1;
    }
    for degree in (1..ends.len()).rev() {
        ends[degree - 1] += ends[degree];
    }
    ends
}

// Degree Sequence of Graph G (HDU 2454): does a simple graph have these degrees?
// Input: T, then T cases of n and n degrees. Output: yes or no for each case.
// Limits on HDU: n <= 999, no upper bound for T or a degree.
// This file is generated. To experiment, copy it first and edit the copy.

/// Returns whether some simple graph has exactly these degrees. Two vertices
/// are adjacent, or neighbours, if an edge joins them, and the degree of a
/// vertex is its number of neighbours. A simple graph joins no vertex to itself,
/// and no two vertices twice.
///
/// The Havel-Hakimi algorithm: remove a vertex of the maximum degree d, and
/// decrement the d largest degrees that remain. Call those d vertices its
/// partners. Sort again, and repeat this round until no vertex remains.
///
/// To derive it, track each vertex's residual degree: the number of edges that
/// it still needs. A small one soon reaches 0, so join the largest ones first.
/// The residual degrees then pose the same problem, with one vertex fewer.
///
/// # Example
/// Round by round, 3 3 2 2 2 becomes 2 2 1 1, then 1 1 0, then 0 0: yes. Here
/// the maximum comes first. The code keeps it last, where `pop` can remove it.
///
/// # Tempting, but wrong
/// - "An even sum is enough." 3 3 1 1 has the sum 8, but it becomes 2 0 0,
///   where the 2 has no partners.
/// - "Sort only once." 2 2 2 2 is a cycle. But unsorted it becomes 1 1 2, then
///   0 2, and fails.
///
/// # Why it works
/// Call the removed vertex V. If d is negative, or fewer than d other degrees
/// are positive, no graph exists. Otherwise a graph exists before the round if
/// and only if one exists after it.
///
/// Given a graph after the round, add V to it, and join V to its partners.
///
/// Given a graph before the round, in which V is adjacent to all its partners,
/// delete V. Otherwise use an exchange argument: change the graph until V is.
/// V is not adjacent to some partner High, so one of its d edges goes to some
/// Low that is not a partner. The partners have the largest degrees, so High has
/// at least as many neighbours as Low, even ignoring any edge between the two.
/// As Low has one that High lacks, namely V, High has one that Low lacks: call
/// it W. Exchange the edges V-Low and High-W for V-High and Low-W:
///
/// ~~~text
///    V ---- Low                 V      Low
///                  becomes      |      |
/// High ---- W                High      W
/// ~~~
///
/// Each of the four loses one edge and gains one, so every degree is preserved.
/// No edge is duplicated, and V is adjacent to one more partner. After at most d
/// exchanges it is adjacent to all.
///
/// # Cost
/// O(n^2) time: a round leaves two sorted runs, which `sort` only has to merge.
/// O(n) memory.
#[must_use]
pub fn havel_hakimi(mut degrees: Vec<i32>) -> bool {
    degrees.sort();
    while let Some(max_degree) = degrees.pop() {
        let mut positive_count = 0;
        for &degree in &degrees {
            if degree > 0 {
                positive_count += 1;
            }
        }
        if max_degree < 0 || max_degree > positive_count {
            return false;
        }
        for degree in degrees.iter_mut().rev().take(max_degree as usize) {
            *degree -= 1;
        }
        degrees.sort();
    }
    true
}

fn main() {
    let mut input = Input::default();
    let case_count: u32 = input.read_number();
    for _ in 0..case_count {
        let n: u32 = input.read_number();
        let mut degrees = Vec::new();
        for _ in 0..n {
            degrees.push(input.read_number());
        }
        if havel_hakimi(degrees) {
            println!("yes");
        } else {
            println!("no");
        }
    }
}

// The rest only reads numbers. You can skip it.

/// Reads standard input a line at a time, so that typed input is answered at once.
#[derive(Default)]
struct Input {
    line: String,
    /// The number of bytes of `line` that have been consumed.
    offset: usize,
}

impl Input {
    /// `T` sets the valid range: as a `u32`, -1 is invalid.
    fn read_number<T: std::str::FromStr>(&mut self) -> T {
        assert!(self.has_token(), "unexpected end of input");
        let rest = self.line[self.offset..].trim_start_matches(is_ignored);
        let token = rest.split(char::is_whitespace).next().unwrap();
        self.offset = self.line.len() - rest.len() + token.len();
        if let Ok(number) = token.trim_end_matches(is_ignored).parse() {
            return number;
        }
        let prefix: String = token.chars().take(24).collect();
        panic!("invalid integer: \"{}\"", prefix.escape_default());
    }

    fn has_token(&mut self) -> bool {
        use std::io::{stdin, BufRead};
        while self.offset == self.line.len() {
            let mut bytes = Vec::new();
            let byte_count = stdin().lock().read_until(b'\n', &mut bytes);
            if byte_count.expect("cannot read") == 0 {
                return false;
            }
            let line = String::from_utf8_lossy(&bytes);
            self.line = line.trim_matches(is_ignored).to_string();
            self.offset = 0;
        }
        true
    }
}

/// Editors and web pages can add a BOM, a zero-width space or a Ctrl-Z.
fn is_ignored(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}' || c == '\x1a'
}

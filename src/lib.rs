//! Three greedy algorithms from online judges, as pure functions.
//!
//! **Start with a lesson.** Each gives the algorithm, an example, a common mistake and the proof,
//! above the code that you would paste into a judge.
//!
//! | Problem | Lesson | Answer | Evidence |
//! |---|---|---|---|
//! | Does a simple graph have these degrees? | [`havel_hakimi`] | [`is_graphical`] | [`build_graph`] |
//! | Tian Ji's horse race | [`races`] | [`best_winnings`] | [`race_plan`] |
//! | Coin Stacks | [`pair_halves`] | [`coin_moves`] | its moves |
//!
//! Call the functions under Answer and Evidence from your own code: they give the same results in
//! less time or memory. They do no I/O and start no thread, and no value in a list makes them
//! panic. Indices start at 0.
//!
//! # Map of the source
//!
//! | Path | What it holds |
//! |---|---|
//! | `src/algorithms/` | The three lessons |
//! | `src/degrees/`, `src/horses/`, `src/coins/` | A problem's public functions, evidence, optimized implementation and input format |
//! | `src/input_format.rs`, `src/random.rs` | Helpers with no I/O that the problems and the harness share |
//! | `src/harness/` | All I/O and threads, for any problem: `cli`, `stress`, `runner`, `checker`, `parallel_sort` and `io` |
//! | `src/bin/<problem>/` | Its output, `--explain`, checker rule, judges, and generator for `--stress` |
//! | `samples/<problem>/` | `NAME.in` and `NAME.out`. Add a pair, and it is tested |
//! | `samples/submissions/` | Generated from the lessons and `tests/pasted/` by `BLESS=1 cargo test` |
//! | `tests/` | The `suite/`, the `fixtures/` that `--stress` must judge, and the `bench/` |
//! | `.ci/run` | The tests, rustfmt, clippy, rustdoc, and Rust 1.41 from `micromamba` |
//!
//! [`havel_hakimi`]: algorithms::degree_sequence::havel_hakimi
//! [`races`]: algorithms::horse_race::races
//! [`pair_halves`]: algorithms::coin_stacks::pair_halves

// The compiler cannot tell that a public item is dead, so nothing is public without need.
#![warn(unreachable_pub)]

/// The three lessons, exactly as they are pasted into judges.
// Clippy must not suggest what a judge's old compiler lacks.
#[clippy::msrv = "1.41"]
pub mod algorithms {
    /// Coin Stacks.
    pub mod coin_stacks;
    /// Does a simple graph have these degrees?
    pub mod degree_sequence;
    /// Tian Ji's horse race.
    pub mod horse_race;
}

// These are public only for the binaries and the tests, and may change in any release.
#[doc(hidden)]
pub mod coins;
#[doc(hidden)]
pub mod degrees;
#[doc(hidden)]
pub mod harness;
#[doc(hidden)]
pub mod horses;
#[doc(hidden)]
pub mod input_format;
#[doc(hidden)]
pub mod random;

#[doc(inline)]
pub use coins::{Unclearable, coin_moves};
#[doc(inline)]
pub use degrees::{NotGraphical, Round, build_graph, is_graphical};
#[doc(inline)]
pub use horses::{best_winnings, race_plan};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExample;

//! All I/O, written once for any [`problem::Problem`]. Start at [`cli::main`].
//!
//! Imports run one way: `cli`, then `stress`, then `runner`, `checker` and `parallel_sort`, then
//! `io`.

pub mod checker;
pub mod cli;
pub mod io;
pub mod parallel_sort;
pub mod problem;
pub mod runner;
pub mod stress;

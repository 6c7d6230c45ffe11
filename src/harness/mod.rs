//! All I/O, written once for any [`problem::Problem`]. Start at [`cli::main`].
//!
//! Imports run one way: `cli`, then `stress`, then `runner` and `checker`, then `io`.

pub mod checker;
pub mod cli;
pub mod io;
pub mod problem;
pub mod runner;
pub mod stress;

//! Builds `tests/fixtures/mock_solver.rs`, and lists its incorrect variants.

#[path = "../../fixtures/fault.rs"]
mod fault;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use crate::support::*;
pub use fault::Fault;
use fault::Fault::*;

/// Wrong algorithms, and errors at a limit. The samples and `--stress` must reject each.
pub const WRONG_SOLVERS: [(Judge, Fault); 50] = [
    (HDU_DEGREES, AcceptsEvenSum),
    (HDU_DEGREES, SortsOnce),
    (HDU_DEGREES, KeepsStaleFlag),
    (HDU_DEGREES, AcceptsSingleVertex),
    (HDU_DEGREES, RejectsSingleEdge),
    (HDU_DEGREES, RejectsTriangle),
    (HDU_DEGREES, AcceptsZeroOne),
    (HDU_DEGREES, AcceptsZeroOneTwo),
    (HDU_DEGREES, ReadsStaleDegrees),
    (HDU_DEGREES, HistogramTooShort),
    (HDU_DEGREES, RecursesTooDeep),
    (HDU_DEGREES, ArrayOneTooShort),
    (HDU_DEGREES, DegreesAsU16),
    (HDU_DEGREES, SwapsAsI16Ascending),
    (HDU_DEGREES, SwapsAsI16Descending),
    (HDU_DEGREES, KeepsZerosAfterYes),
    (HDU_DEGREES, KeepsZerosAfterNo),
    (HDU_DEGREES, Reads998As0),
    (HDU_DEGREES, Reads999As998),
    (HDU_DEGREES, Reads1000As0),
    (HDU_DEGREES, StopsAfter990Rounds),
    (HDU_DEGREES, StaleAfterMaxThenShort),
    (HDU_DEGREES, StaleAfterShortThenMax),
    (HDU_DEGREES, StaleAfterMaxThenMax),
    (HDU_HORSES, DrawsOnTie),
    (HDU_HORSES, SacrificesOnTie),
    (HDU_HORSES, CountsDrawAsLoss),
    (HDU_HORSES, ComparesBoxedSpeeds),
    (HDU_HORSES, KeepsStaleTotal),
    (HDU_HORSES, SpeedsAsI16),
    (HDU_HORSES, SpeedsAsU16),
    (HDU_HORSES, ArrayOneTooShort),
    (HDU_HORSES, OmitsLastRotation),
    (HDU_HORSES, OmitsZeroRotation),
    (HDU_HORSES, StaleAfterMaxThenShort),
    (HDU_HORSES, StaleAfterShortThenMax),
    (LUOGU, DrawsOnTie),
    (LUOGU, SacrificesOnTie),
    (LUOGU, CountsDrawAsLoss),
    (LUOGU, HistogramTooShort),
    (LUOGU, ArrayOf1005),
    (LUOGU, OmitsLastRotation),
    (LUOGU, OmitsZeroRotation),
    (KATTIS, EmptiesFirstTwo),
    (KATTIS, EmptiesTwoLargest),
    (KATTIS, ThreeDigitSizes),
    (KATTIS, ArrayOneTooShort),
    (KATTIS, IgnoresFirstOf50),
    (KATTIS, IgnoresLastOf50),
    (KATTIS, AcceptsOddTotalAt50),
];

fn build_mock_solver() -> PathBuf {
    let sources = ["tests/fixtures/mock_solver.rs", "tests/fixtures/fault.rs"];
    compile("rustc", &sources, &["--edition", "2024", "-O"])
}

pub fn get_mock_solver_path() -> &'static Path {
    static PATH: OnceLock<PathBuf> = OnceLock::new();
    PATH.get_or_init(build_mock_solver)
}

pub fn run_mock_solver(judge: Judge, fault: Fault, input: &str) -> CommandOutput {
    let mut command = Command::new(get_mock_solver_path());
    command.args([judge.directory, &format!("{fault:?}")]).env("RUST_BACKTRACE", "0");
    run_command(&mut command, input)
}

#[test]
fn rejects_unknown_fault_name() {
    assert_eq!(Fault::from_name("SortsOnce"), Some(SortsOnce));
    let result = run_command(
        Command::new(get_mock_solver_path()).args(["coin-stacks", "SortOnce"]),
        "2 0 0",
    );
    assert!(result.status != Some(0) && result.stderr.contains("unknown fault"), "{result:?}");
}

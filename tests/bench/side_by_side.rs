//! `cargo bench`: our binaries against tuned C++, and our pasted files against the typical C++.
//!
//! The tuned C++ takes linear time, does raw I/O and validates nothing. Our lead over it comes
//! from the vectorized parser and the second core. Behind a pipe, the writer competes for that
//! core, and on a busy machine every core is shared. For one core, run `taskset -c 0 cargo bench`.

mod busy_loops;
mod workloads;

use std::error::Error;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::{env, thread, time::Instant};

use busy_loops::BusyLoops;
use greedy_trio::random::Random;
use workloads::{COINS, DEGREES, HORSES, Shape, Workloads};

type BenchResult<T> = Result<T, Box<dyn Error>>;

const RUN_COUNT: usize = 21;
const SEED: u64 = 2027;
const PROJECT_DIRECTORY: &str = env!("CARGO_MANIFEST_DIR");
const TEMP_DIRECTORY: &str = env!("CARGO_TARGET_TMPDIR");

/// How a program gets its input.
#[derive(Clone, Copy)]
enum InputSource<'a> {
    File(&'a Path),
    Pipe(&'a [u8]),
}

/// The C++'s time over Rust, on one shape.
#[derive(Clone, Copy)]
struct Ratios {
    file: f64,
    pipe: f64,
    /// From a file, with one busy loop per core.
    busy: f64,
}

fn main() -> ExitCode {
    // `cargo test --all-targets` runs this too, but without `--bench`.
    if env::args().any(|argument| argument == "--bench")
        && let Err(error) = run_benchmarks()
    {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run_benchmarks() -> BenchResult<()> {
    println!("{:34}{:>26}{:>26}{:>26}", "", "from a file", "through a pipe", "on a busy machine");
    println!("{:34}{}", "median ms", "       C++    Rust   ratio".repeat(3));
    let degrees = benchmark_problem(&DEGREES)?;
    let horses = benchmark_problem(&HORSES)?;
    let coins = benchmark_problem(&COINS)?;
    println!("\nC++ over Rust on the large shapes, as geometric mean (worst shape):");
    print_summary("degrees", &degrees);
    print_summary("horses", &horses);
    print_summary("coins", &coins);
    print_summary("degrees and horses", &[degrees, horses].concat());
    Ok(())
}

/// Returns the ratios on the large shapes.
fn benchmark_problem(workloads: &Workloads) -> BenchResult<Vec<Ratios>> {
    let problem = workloads.problem;
    println!("{problem}");
    let tuned = compile_cpp(problem)?;
    let binary = Path::new(env!("CARGO_BIN_EXE_horse-race")).with_file_name(problem);
    let mut ratios = Vec::new();
    for shape in workloads.shapes {
        ratios.push(benchmark_shape(shape, &tuned, &binary)?);
    }
    benchmark_shape(
        &Shape { name: "at the limits", generate: workloads.generate_at_limits },
        &tuned,
        &binary,
    )?;
    if let Some(typical) = workloads.typical_cpp {
        let typical = compile_cpp(typical)?;
        let pasted = compile("rustc", &["-O"], &format!("samples/submissions/{problem}.rs"))?;
        let shape = Shape {
            name: "pasted, against the typical C++",
            generate: workloads.generate_at_limits,
        };
        benchmark_shape(&shape, &typical, &pasted)?;
    }
    benchmark_modes(workloads, &binary)?;
    Ok(ratios)
}

/// The C++ has neither mode, so these rows have no ratio.
fn benchmark_modes(workloads: &Workloads, binary: &Path) -> BenchResult<()> {
    let input_path = Path::new(TEMP_DIRECTORY).join("workload.in");
    let output_path = Path::new(TEMP_DIRECTORY).join("workload.out");
    let source = InputSource::File(&input_path);
    let shape = &workloads.shapes[0];
    fs::write(&input_path, (shape.generate)(&mut Random::new(SEED)))?;
    measure_milliseconds(Command::new(binary), source, &mut File::create(&output_path)?)?;
    let arguments = [OsStr::new("--check"), OsStr::new("-"), output_path.as_os_str()];
    print_median_time(&format!("--check, {}", shape.name), binary, &arguments, source)?;

    // The evidence for a large shape would be gigabytes.
    fs::write(&input_path, (workloads.generate_at_limits)(&mut Random::new(SEED)))?;
    print_median_time("--explain, at the limits", binary, &[OsStr::new("--explain")], source)?;
    fs::remove_file(input_path)?;
    Ok(fs::remove_file(output_path)?)
}

fn print_median_time(
    name: &str,
    binary: &Path,
    arguments: &[&OsStr],
    source: InputSource,
) -> BenchResult<()> {
    let mut times = Vec::new();
    for _ in 0..RUN_COUNT {
        let mut command = Command::new(binary);
        command.args(arguments).stderr(Stdio::null());
        times.push(measure_milliseconds(command, source, &mut io::sink())?);
    }
    println!("  {name:42}{:8.1}", compute_median(times));
    Ok(())
}

fn print_summary(title: &str, ratios: &[Ratios]) {
    let file: Vec<f64> = ratios.iter().map(|shape| shape.file).collect();
    let pipe: Vec<f64> = ratios.iter().map(|shape| shape.pipe).collect();
    let busy: Vec<f64> = ratios.iter().map(|shape| shape.busy).collect();
    let file = format_mean_and_min(&file);
    let pipe = format_mean_and_min(&pipe);
    let busy = format_mean_and_min(&busy);
    println!("  {title:20}file: {file}    pipe: {pipe}    busy: {busy}");
}

fn format_mean_and_min(ratios: &[f64]) -> String {
    let product: f64 = ratios.iter().product();
    let mean = product.powf(1.0 / ratios.len() as f64);
    let worst = ratios.iter().copied().fold(f64::INFINITY, f64::min);
    format!("{mean:.2} ({worst:.2})")
}

fn compile_cpp(name: &str) -> BenchResult<PathBuf> {
    let compiler = env::var("CXX").unwrap_or("g++".to_string());
    let mut flags = vec!["-O3", "-march=native"];
    // This avoids loading libstdc++. Apple's linker does not know it.
    if !cfg!(target_os = "macos") {
        flags.push("-Wl,--as-needed");
    }
    compile(&compiler, &flags, &format!("tests/bench/baseline/{name}.cpp"))
}

fn compile(compiler: &str, flags: &[&str], source: &str) -> BenchResult<PathBuf> {
    let program = Path::new(TEMP_DIRECTORY).join(source.replace(['/', '.'], "-"));
    let mut command = Command::new(compiler);
    command.args(flags).arg(Path::new(PROJECT_DIRECTORY).join(source)).arg("-o").arg(&program);
    match command.status() {
        Ok(status) if status.success() => Ok(program),
        Ok(status) => Err(format!("{command:?} failed: {status}").into()),
        Err(error) => Err(format!("the compiler {compiler:?} is missing: {error}").into()),
    }
}

/// Prints one row of the table.
fn benchmark_shape(shape: &Shape, cpp: &Path, rust: &Path) -> BenchResult<Ratios> {
    let input = (shape.generate)(&mut Random::new(SEED));
    let path = Path::new(TEMP_DIRECTORY).join("workload.in");
    fs::write(&path, &input)?;

    let mut cpp_output = Vec::new();
    let mut rust_output = Vec::new();
    measure_milliseconds(Command::new(cpp), InputSource::File(&path), &mut cpp_output)?;
    measure_milliseconds(Command::new(rust), InputSource::File(&path), &mut rust_output)?;
    if cpp_output != rust_output {
        return Err(format!("{rust:?} disagrees with the C++ on {}", shape.name).into());
    }

    print!("  {:32}", shape.name);
    let file = compare_times(cpp, rust, InputSource::File(&path))?;
    let pipe = compare_times(cpp, rust, InputSource::Pipe(input.as_bytes()))?;
    let busy_loops = BusyLoops::start()?;
    let busy = compare_times(cpp, rust, InputSource::File(&path))?;
    drop(busy_loops);
    println!();
    fs::remove_file(path)?;
    Ok(Ratios { file, pipe, busy })
}

/// Prints both medians and their ratio, and returns that. Alternating spreads noise equally.
fn compare_times(cpp: &Path, rust: &Path, source: InputSource) -> BenchResult<f64> {
    let mut cpp_times = Vec::new();
    let mut rust_times = Vec::new();
    for _ in 0..RUN_COUNT {
        cpp_times.push(measure_milliseconds(Command::new(cpp), source, &mut io::sink())?);
        rust_times.push(measure_milliseconds(Command::new(rust), source, &mut io::sink())?);
    }
    let cpp_time = compute_median(cpp_times);
    let rust_time = compute_median(rust_times);
    let ratio = cpp_time / rust_time;
    print!("{cpp_time:10.1}{rust_time:8.1}{ratio:8.2}");
    Ok(ratio)
}

fn compute_median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// The wall time of one run, with its output drained from a pipe.
fn measure_milliseconds(
    mut command: Command,
    source: InputSource,
    output: &mut impl Write,
) -> BenchResult<f64> {
    match source {
        InputSource::File(path) => command.stdin(File::open(path)?),
        InputSource::Pipe(_) => command.stdin(Stdio::piped()),
    };
    let start = Instant::now();
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    let mut stdout = BufReader::with_capacity(1 << 16, child.stdout.take().expect("it is piped"));
    thread::scope(|scope| {
        if let InputSource::Pipe(input) = source {
            let mut stdin = child.stdin.take().expect("it is piped");
            scope.spawn(move || stdin.write_all(input));
        }
        io::copy(&mut stdout, output)
    })?;
    if !child.wait()?.success() {
        return Err(format!("{command:?} failed").into());
    }
    Ok(start.elapsed().as_secs_f64() * 1000.0)
}

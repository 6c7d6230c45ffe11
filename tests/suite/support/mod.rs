//! Shared helpers: running programs, and loading the samples.

pub mod cases;
pub mod mock_solver;
pub mod oracles;
pub mod pipeline;
pub mod simulation;
pub mod stress;

use std::env::consts::EXE_SUFFIX;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, process, sync::mpsc, thread, time::Duration};

pub const DEGREES: &str = env!("CARGO_BIN_EXE_degree-sequence");
pub const HORSES: &str = env!("CARGO_BIN_EXE_horse-race");
pub const COINS: &str = env!("CARGO_BIN_EXE_coin-stacks");
pub const BINARIES: [&str; 3] = [DEGREES, HORSES, COINS];

/// A problem as one judge hosts it.
#[derive(Clone, Copy, Debug)]
pub struct Judge {
    pub binary: &'static str,
    /// Its directory in `samples/`.
    pub directory: &'static str,
    /// Its value for `--judge`.
    pub name: &'static str,
}

pub const HDU_DEGREES: Judge = Judge { binary: DEGREES, directory: "degree-sequence", name: "hdu" };
pub const HDU_HORSES: Judge = Judge { binary: HORSES, directory: "horse-race", name: "hdu" };
pub const LUOGU: Judge = Judge { binary: HORSES, directory: "horse-race-luogu", name: "luogu" };
pub const KATTIS: Judge = Judge { binary: COINS, directory: "coin-stacks", name: "kattis" };
pub const JUDGES: [Judge; 4] = [HDU_DEGREES, HDU_HORSES, LUOGU, KATTIS];

/// Ways in which people save or type a file, none of which changes its meaning.
pub fn list_equivalent_inputs(text: &str) -> Vec<String> {
    vec![
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', "\u{200b}\n"),
        text.replace(' ', "\u{200b} \u{200b}"),
        text.replace('\n', " \n\n"),
        text.replace(' ', "\t"),
        text.replace(' ', "\n"),
        text.replace([' ', '\n'], "\u{a0}"),
        text.replace(' ', "\u{3000}"),
        text.replace(' ', " +"),
        text.replace(' ', " 0000000000000000000"),
        text.trim_end().to_string(),
        format!("\u{feff}{text}\u{1a}"),
        format!("{}\u{1a}\r\n", text.trim_end()),
    ]
}

pub fn get_binary_name(binary: &str) -> &str {
    Path::new(binary).file_stem().unwrap().to_str().unwrap()
}

pub fn get_project_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn read_project_file(path: &str) -> String {
    fs::read_to_string(get_project_path(path)).unwrap()
}

pub fn get_temp_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// A path that no other test uses, in this process or another.
pub fn create_unique_path() -> PathBuf {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    let count = COUNT.fetch_add(1, Ordering::Relaxed);
    get_temp_path(&format!("unique-{}-{count}", process::id()))
}

#[derive(Debug, PartialEq)]
pub struct CommandOutput {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl CommandOutput {
    pub fn new(status: i32, stdout: &str, stderr: &str) -> CommandOutput {
        CommandOutput { status: Some(status), stdout: stdout.into(), stderr: stderr.into() }
    }
}

impl From<Output> for CommandOutput {
    fn from(output: Output) -> CommandOutput {
        CommandOutput {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

pub fn spawn_piped(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn run_command(command: &mut Command, input: impl AsRef<[u8]>) -> CommandOutput {
    let mut child = spawn_piped(command);
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref();
    thread::scope(|scope| {
        // A program may correctly stop reading at an invalid token.
        scope.spawn(move || stdin.write_all(input).ok());
        CommandOutput::from(child.wait_with_output().unwrap())
    })
}

pub fn run_binary(binary: &str, input: impl AsRef<[u8]>) -> CommandOutput {
    run_command(&mut Command::new(binary), input)
}

pub fn run_with_arguments(binary: &str, arguments: &[&str]) -> CommandOutput {
    run_command(Command::new(binary).args(arguments), "")
}

pub fn run_with_timeout<T: Send + 'static>(task: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(task()));
    receiver.recv_timeout(Duration::from_secs(60)).expect("the task did not finish within 60 s")
}

/// Returns false if `condition` is still false after 30 s.
pub fn wait_until(condition: impl Fn() -> bool) -> bool {
    for _ in 0..3000 {
        if condition() {
            return true;
        }
        thread::sleep(Duration::from_millis(10));
    }
    false
}

/// A `.in` file and its `.out`.
pub struct Sample {
    pub path: String,
    pub input: String,
    pub output: String,
}

pub fn load_samples(judge: Judge) -> Vec<Sample> {
    let mut samples = Vec::new();
    let mut output_count = 0;
    for entry in fs::read_dir(get_project_path("samples").join(judge.directory)).unwrap() {
        let path = entry.unwrap().path().to_str().unwrap().to_string();
        if let Some(stem) = path.strip_suffix(".in") {
            let input = fs::read_to_string(&path).unwrap();
            let output = fs::read_to_string(format!("{stem}.out")).unwrap();
            samples.push(Sample { path, input, output });
        } else if path.ends_with(".out") {
            output_count += 1;
        }
    }
    assert!(
        output_count > 0 && samples.len() == output_count,
        "unpaired samples in {}",
        judge.directory
    );
    samples
}

/// Pipes all the samples of `binary` through `program`.
pub fn assert_solves_samples(binary: &str, program: &Path) {
    for judge in JUDGES.into_iter().filter(|judge| judge.binary == binary) {
        for sample in load_samples(judge) {
            let result = run_command(&mut Command::new(program), sample.input);
            assert_eq!(
                result,
                CommandOutput::new(0, &sample.output, ""),
                "{program:?} on {}",
                sample.path
            );
        }
    }
}

/// Compiles the first of `sources`, with warnings as errors. The others are its modules. The name
/// of the result is a hash of all inputs, so that later test runs reuse it.
pub fn compile(rustc: &str, sources: &[&str], flags: &[&str]) -> PathBuf {
    let version = run_command(Command::new(rustc).arg("-V"), "").stdout;
    let texts: Vec<String> = sources.iter().map(|source| read_project_file(source)).collect();
    let mut hasher = DefaultHasher::new();
    (version, texts, flags).hash(&mut hasher);
    let program = get_temp_path(&format!("build-{:x}{EXE_SUFFIX}", hasher.finish()));
    if !program.exists() {
        // Another test may be building the same program, so it appears only when it is complete.
        let temp_path = create_unique_path().with_extension("tmp");
        let mut command = Command::new(rustc);
        command.args(["-D", "warnings"]).args(flags).arg(get_project_path(sources[0]));
        command.arg("-o").arg(&temp_path);
        assert_eq!(run_command(&mut command, ""), CommandOutput::new(0, "", ""), "{command:?}");
        fs::rename(temp_path, &program).unwrap();
    }
    program
}

/// The integers among the tokens of `text`.
pub fn extract_integers(text: &str) -> Vec<i32> {
    let tokens = text.split([' ', '\n', ':', ',']);
    tokens.filter_map(|token| token.parse().ok()).collect()
}

pub fn sort_descending(numbers: &[i32]) -> Vec<i32> {
    let mut sorted = numbers.to_vec();
    sorted.sort();
    sorted.reverse();
    sorted
}

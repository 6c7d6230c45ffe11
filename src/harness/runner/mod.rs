//! Runs a program on one input, with limits on its time, output and stack. No shell reads its
//! command.

#[cfg(all(unix, target_pointer_width = "64"))]
mod cpu_time;
#[cfg(target_os = "linux")]
pub mod linux;
pub mod sanitizers;
mod spawn_error;
#[cfg(all(unix, target_pointer_width = "64"))]
mod stack_limit;
mod stderr;
pub mod termination;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant, SystemTime};
use std::{env, process, thread};

use super::io::quote::quote;
#[cfg(all(unix, target_pointer_width = "64"))]
use cpu_time::read_children_cpu_time;
use spawn_error::describe_spawn_error;
#[cfg(unix)]
use unix::ProcessGroup;
#[cfg(windows)]
use windows::ProcessGroup;
pub use {stderr::Stderr, termination::Termination};

/// Far more than any correct output for a generated input.
pub(crate) const MAX_OUTPUT_BYTES: u64 = 64 << 10;
const POLL_INTERVAL: Duration = Duration::from_micros(300);
/// A program that only lacks a core may continue up to this multiple of its timeout.
const MAX_LOAD_FACTOR: u32 = 10;
/// It continues in steps of this length, as each needs a scan of all processes.
const EXTENSION_STEP: Duration = Duration::from_millis(50);

#[derive(Clone, Copy)]
pub struct Limits {
    /// The program is killed after this wall-clock time. On Linux it continues while it is runnable
    /// and has used less CPU time than this, so that a busy machine does not cause a timeout.
    pub timeout: Duration,
    /// `None` keeps the inherited limit. On Windows the executable sets its own.
    pub stack_bytes: Option<u64>,
}

/// The result of one run.
pub struct Execution {
    pub termination: Termination,
    pub wall_time: Duration,
    /// `None` if this system cannot measure it.
    pub cpu_time: Option<Duration>,
    /// The stack limit that was set, if any. The system may cap it below the requested one.
    pub stack_bytes: Option<u64>,
    pub stdout: Vec<u8>,
    /// Only shown to the user: no program fails for what it writes there.
    pub stderr: Stderr,
}

impl Execution {
    /// The time that a time limit applies to.
    ///
    /// Judges' tools count CPU time, which other processes do not inflate. But it sums all threads,
    /// such as a JVM's compiler, so the wall-clock time counts if that is lower. It also counts for
    /// a killed run, which may have been blocked indefinitely.
    pub(crate) fn run_time(&self) -> Duration {
        match self.cpu_time {
            Some(cpu_time) if !self.termination.is_timeout() => cpu_time.min(self.wall_time),
            _ => self.wall_time,
        }
    }
}

/// Runs `command_line`, which must not be empty.
///
/// Input and output are files. Unlike a pipe, a file has all that was written as soon as the
/// program exits, even if a child of the program still holds it open.
pub fn run(command_line: &[OsString], input: &str, limits: Limits) -> io::Result<Execution> {
    let input_file = create_unlinked_temp_file("in", input)?;
    let mut output_file = create_unlinked_temp_file("out", "")?;
    let program = &command_line[0];
    let mut command = Command::new(program);
    command.args(&command_line[1..]);
    sanitizers::set_options(&mut command);
    command.stdin(input_file).stdout(output_file.try_clone()?).stderr(Stdio::piped());
    let stack_bytes = match limits.stack_bytes {
        #[cfg(all(unix, target_pointer_width = "64"))]
        Some(byte_count) => Some(stack_limit::set_stack_limit(byte_count)?),
        _ => None,
    };
    let initial_cpu_time = read_children_cpu_time();
    // The CPU time includes the start of the process, so the wall-clock time must too.
    let start = Instant::now();
    let spawn_result = ProcessGroup::spawn(&mut command);
    let (mut child, group) = spawn_result.map_err(|error| describe_spawn_error(program, error))?;

    let stderr = Stderr::collect(child.stderr.take().expect("stderr is piped"))?;
    let termination = wait_for_termination(&mut child, &group, &output_file, limits.timeout)?;
    let wall_time = start.elapsed();
    // The program is the only child that was waited for since then, as the watchdog still runs.
    let cpu_time = match (initial_cpu_time, read_children_cpu_time()) {
        (Some(before), Some(after)) => after.checked_sub(before),
        _ => None,
    };
    group.kill(&mut child)?;
    let _ = child.kill();
    child.wait()?;

    let mut stdout = Vec::new();
    output_file.rewind()?;
    output_file.take(MAX_OUTPUT_BYTES).read_to_end(&mut stdout)?;
    Ok(Execution { termination, wall_time, cpu_time, stack_bytes, stdout, stderr })
}

#[cfg(not(all(unix, target_pointer_width = "64")))]
fn read_children_cpu_time() -> Option<Duration> {
    None
}

fn wait_for_termination(
    child: &mut Child,
    group: &ProcessGroup,
    output: &File,
    timeout: Duration,
) -> io::Result<Termination> {
    let start = Instant::now();
    let mut deadline = timeout;
    loop {
        // This precedes `try_wait`, as a program that has just exited is not runnable either.
        let mut has_timed_out = start.elapsed() > deadline;
        let can_extend = deadline < MAX_LOAD_FACTOR * timeout;
        if has_timed_out && can_extend && group.is_delayed(timeout) {
            deadline = start.elapsed() + EXTENSION_STEP;
            has_timed_out = false;
        }
        let status = child.try_wait()?;
        if output.metadata()?.len() > MAX_OUTPUT_BYTES {
            return Ok(Termination::OutputLimitExceeded);
        }
        if let Some(status) = status {
            return Ok(Termination::from_status(status));
        }
        if has_timed_out {
            return Ok(Termination::TimedOut(timeout));
        }
        thread::sleep(POLL_INTERVAL);
    }
}

/// The file is unlinked at once, so it is deleted when it is closed. `extension` separates a run's
/// two files, as the clock may not advance between them.
fn create_unlinked_temp_file(extension: &str, contents: &str) -> io::Result<File> {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let name = format!("greedy-trio-{}-{}.{extension}", process::id(), now.as_nanos());
    let path = env::temp_dir().join(name);
    let open_result = File::options().read(true).write(true).create_new(true).open(&path);
    let mut file = open_result
        .map_err(|error| io::Error::other(format!("cannot create {}: {error}", quote(&path))))?;
    fs::remove_file(path)?;
    file.write_all(contents.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

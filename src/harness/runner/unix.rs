//! Kills a program with its descendants, such as the child of a wrapper script. That happens after
//! each run, and on Ctrl-C too.

use std::io::{self, Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

#[cfg(target_os = "linux")]
use super::linux::is_runnable_within;

/// A program may signal its own group, and TTIN or TTOU stops the group when it uses the terminal.
/// The program is not a child of the watchdog, so it does not inherit these dispositions.
const WAIT_SCRIPT: &str = "trap '' TTIN TTOU TSTP TERM INT HUP QUIT; echo; read program; read end";
/// Some programs, such as `timeout`, move to their own process group, so that one is killed too.
const KILL_SCRIPT: &str = r#"kill -s KILL -- "-$program"; kill -s KILL -- "-$watchdog""#;

/// A separate process group for the program. A descendant that creates another group escapes it.
pub(super) struct ProcessGroup {
    /// A shell that leads the group, which Ctrl-C does not reach. It waits for its input pipe to
    /// close, as happens however this process exits, and then kills the group. It starts before the
    /// program, so Ctrl-C cannot miss both.
    watchdog: Child,
    program_id: u32,
}

impl ProcessGroup {
    pub(super) fn spawn(command: &mut Command) -> io::Result<(Child, ProcessGroup)> {
        let script = format!("watchdog=$$; {WAIT_SCRIPT}; {KILL_SCRIPT}");
        let mut watchdog = create_shell(&script).stdout(Stdio::piped()).process_group(0).spawn()?;
        // The program must not start until the `echo` shows that the signals are ignored.
        watchdog.stdout.take().expect("stdout is piped").read_exact(&mut [0])?;
        let program = command.process_group(watchdog.id().cast_signed()).spawn()?;
        let pipe = watchdog.stdin.as_mut().expect("stdin is piped");
        // The program may have killed its group already, including the watchdog.
        let _ = writeln!(pipe, "{}", program.id());
        let group = ProcessGroup { watchdog, program_id: program.id() };
        Ok((program, group))
    }

    /// Whether the program is runnable, and has used less than `timeout` of CPU time.
    pub(super) fn is_delayed(&self, timeout: Duration) -> bool {
        let group_ids = [self.watchdog.id(), self.program_id];
        if is_runnable_within(&group_ids, timeout) {
            return true;
        }
        // Scan again, as one scan can miss both threads when one wakes another and then waits.
        is_runnable_within(&group_ids, timeout)
    }

    pub(super) fn kill(mut self, program: &mut Child) -> io::Result<()> {
        // A program that has not exited may have stopped its group, including the watchdog.
        if program.try_wait()?.is_none() {
            let variables = format!("watchdog={}; program={}", self.watchdog.id(), self.program_id);
            create_shell(&format!("{variables}; {KILL_SCRIPT}")).status()?;
        }
        // `wait` closes the pipe first.
        self.watchdog.wait()?;
        Ok(())
    }
}

#[cfg(not(target_os = "linux"))]
fn is_runnable_within(_group_ids: &[u32], _max_cpu_time: Duration) -> bool {
    false
}

fn create_shell(script: &str) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", script]);
    shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    shell
}

//! Kills a program with its descendants, such as the child of a wrapper script. That happens after
//! each run, and on Ctrl-C too.
//!
//! A descendant may create another process group, as `timeout` does. On Linux, a timeout or a kill
//! includes that group if parent ids still connect its leader to the program. The group escapes
//! without Linux's `/proc`, on Ctrl-C, and if the program has exited by itself.

use std::io::{self, Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

#[cfg(target_os = "linux")]
use super::linux::{is_runnable_within, list_group_ids};

/// A program may signal its own group, and TTIN or TTOU stops the group when it uses the terminal.
/// The program is not a child of the watchdog, so it does not inherit these dispositions.
const WAIT_SCRIPT: &str = "trap '' TTIN TTOU TSTP TERM INT HUP QUIT; echo; read program; read end";
/// Kills each group whose id is an argument, in order.
const KILL_SCRIPT: &str = r#"for group in "$@"; do kill -s KILL -- "-$group"; done"#;

/// A separate process group for the program.
pub(super) struct ProcessGroup {
    /// A shell that leads the group, which Ctrl-C does not reach. It waits for its input pipe to
    /// close, as happens however this process exits, and then kills the group. It starts before the
    /// program, so Ctrl-C cannot miss both.
    watchdog: Child,
    program_id: u32,
}

impl ProcessGroup {
    pub(super) fn spawn(command: &mut Command) -> io::Result<(Child, ProcessGroup)> {
        // The program may move to a group of its own. The watchdog kills its own group, `$$`, last.
        let script = format!(r#"{WAIT_SCRIPT}; set -- "$program" $$; {KILL_SCRIPT}"#);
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
        let root_ids = self.list_root_ids();
        if is_runnable_within(&root_ids, timeout) {
            return true;
        }
        // Scan again, as one scan can miss both threads when one wakes another and then waits.
        is_runnable_within(&root_ids, timeout)
    }

    pub(super) fn kill(mut self, program: &mut Child) -> io::Result<()> {
        // A program that has not exited may have stopped its group, including the watchdog.
        if program.try_wait()?.is_none() {
            let mut shell = create_shell(KILL_SCRIPT);
            // A script is killed before its child, so it cannot go on to start another.
            for group_id in list_group_ids(&self.list_root_ids()) {
                shell.arg(group_id.to_string());
            }
            shell.status()?;
        }
        // `wait` closes the pipe first.
        self.watchdog.wait()?;
        Ok(())
    }

    /// The program is in the group of one of these processes.
    fn list_root_ids(&self) -> [u32; 2] {
        [self.watchdog.id(), self.program_id]
    }
}

#[cfg(not(target_os = "linux"))]
fn list_group_ids(root_ids: &[u32]) -> Vec<u32> {
    root_ids.to_vec()
}

#[cfg(not(target_os = "linux"))]
fn is_runnable_within(_root_ids: &[u32], _max_cpu_time: Duration) -> bool {
    false
}

fn create_shell(script: &str) -> Command {
    let mut shell = Command::new("/bin/sh");
    // "sh" is the script's `$0`. Any later arguments are its `$@`.
    shell.args(["-c", script, "sh"]);
    shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    shell
}

//! Kills a program with its descendants, and disables the dialogs that would block after a crash.

use std::io;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

/// No dialog for a missing DLL.
const SEM_FAILCRITICALERRORS: u32 = 1;
/// No error reporter for a crash, which would hold the process open and look like a timeout.
const SEM_NOGPFAULTERRORBOX: u32 = 2;

#[link(name = "kernel32")]
#[expect(unsafe_code, reason = "std cannot set the error mode")]
unsafe extern "system" {
    // SAFETY: the function takes plain flags, and accesses no memory of the caller.
    safe fn SetErrorMode(mode: u32) -> u32;
}

/// Ctrl-C reaches every process of the console. Otherwise a child whose parent has exited escapes.
pub(super) struct ProcessGroup;

impl ProcessGroup {
    pub(super) fn spawn(command: &mut Command) -> io::Result<(Child, ProcessGroup)> {
        // Children inherit this mode. Under Wine they do not, so no test covers it.
        SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
        Ok((command.spawn()?, ProcessGroup))
    }

    /// std cannot tell whether a process is waiting for a core.
    pub(super) fn is_delayed(&self, _timeout: Duration) -> bool {
        false
    }

    pub(super) fn kill(self, program: &mut Child) -> io::Result<()> {
        // `taskkill` is slow to start, and cannot find the children of a program that has exited.
        if program.try_wait()?.is_none() {
            let mut taskkill = Command::new("taskkill");
            taskkill.args(["/F", "/T", "/PID", &program.id().to_string()]).stdin(Stdio::null());
            let _ = taskkill.output();
        }
        Ok(())
    }
}

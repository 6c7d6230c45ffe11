//! Explains why a command could not be started.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::path::Path;

use crate::harness::io::quote::quote;

const EXAMPLE_PROGRAM: &str = if cfg!(windows) { r".\mine.exe" } else { "./mine" };
const EXAMPLE_SCRIPT: &str = if cfg!(windows) { "python mine.py" } else { "python3 mine.py" };
const ADD_PERMISSION: &str = "give the file execute permission, with chmod +x";
const MISSING_INTERPRETER: &str = "the file exists, but its interpreter does not. In a script, \
    check the path on the #! line, and end that line with LF, not CRLF. Otherwise, compile the \
    program on this machine";

pub(crate) fn describe_spawn_error(path: &OsStr, error: io::Error) -> io::Error {
    let hint = choose_hint(Path::new(path), error.kind());
    io::Error::other(format!("cannot run {}: {error}\nhint: {hint}", quote(path)))
}

fn choose_hint(path: &Path, error_kind: ErrorKind) -> String {
    // A bare name is searched for only in PATH, so the error says nothing about a file here. The
    // search reports `PermissionDenied` if any directory in PATH is unsearchable.
    let is_bare_name = path.file_name() == Some(path.as_os_str());
    if is_bare_name && matches!(error_kind, ErrorKind::NotFound | ErrorKind::PermissionDenied) {
        return choose_bare_name_hint(path);
    }
    if !path.is_file() {
        return format_command_hint();
    }
    if cfg!(unix) && error_kind == ErrorKind::NotFound {
        return MISSING_INTERPRETER.to_string();
    }
    if cfg!(unix) && !has_execute_bit(path) {
        return prepend_source_hint(path, ADD_PERMISSION);
    }
    format_source_hint()
}

fn choose_bare_name_hint(name: &Path) -> String {
    // Windows adds the `.exe` automatically.
    let exists = name.is_file()
        || (name.extension().is_none() && name.with_extension(EXE_EXTENSION).is_file());
    if !exists {
        return format_command_hint();
    }
    if !has_executable_name(name) && !has_execute_bit(name) {
        return format_source_hint();
    }
    let relative_path = quote(Path::new(".").join(name));
    let hint = format!("to run the file in this directory, write {relative_path}");
    prepend_source_hint(name, &hint)
}

/// `hint` is the advice for an executable. It comes second if `path` may be a source file. An
/// execute bit does not rule that out, as on a Windows drive under WSL every file has one.
fn prepend_source_hint(path: &Path, hint: &str) -> String {
    if has_executable_name(path) {
        return hint.to_string();
    }
    format!("{}. Otherwise, {hint}", format_source_hint())
}

fn format_source_hint() -> String {
    format!(
        "if that is a source file, compile it first and pass the executable, such as \
        {EXAMPLE_PROGRAM}. If it is a script, put its interpreter before it, as in {EXAMPLE_SCRIPT}"
    )
}

fn format_command_hint() -> String {
    format!(
        "COMMAND is a path such as {EXAMPLE_PROGRAM}, or an interpreter and its script such as \
        {EXAMPLE_SCRIPT}, with each argument passed separately"
    )
}

fn has_executable_name(path: &Path) -> bool {
    path.extension().is_none_or(|extension| extension == "exe" || extension == "out")
}

#[cfg(unix)]
fn has_execute_bit(path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    // One bit each for the owner, the group and others.
    const EXECUTE_BITS: u32 = 0o111;
    let Ok(metadata) = path.metadata() else { return false };
    (metadata.mode() & EXECUTE_BITS) != 0
}

#[cfg(not(unix))]
fn has_execute_bit(_path: &Path) -> bool {
    false
}

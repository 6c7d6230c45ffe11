//! Explains why a command could not be started.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::path::Path;

use crate::harness::io::quote::quote;

const ADD_PERMISSION: &str = "give the file execute permission, with chmod +x";

pub(crate) fn describe_spawn_error(path: &OsStr, error: io::Error) -> io::Error {
    let hint = choose_hint(Path::new(path), &error);
    io::Error::other(format!("cannot run {}: {error}\nhint: {hint}", quote(path)))
}

fn choose_hint(path: &Path, error: &io::Error) -> String {
    let program = if cfg!(windows) { r".\mine.exe" } else { "./mine" };
    let script = if cfg!(windows) { "python mine.py" } else { "python3 mine.py" };
    let has_executable_name =
        path.extension().is_none_or(|extension| extension == "exe" || extension == "out");
    let lacks_permission =
        cfg!(unix) && error.kind() == ErrorKind::PermissionDenied && path.is_file();
    if path.is_file() && !has_executable_name {
        let mut hint = format!(
            "if that is a source file, compile it first and pass the executable, such as \
            {program}. If it is a script, put its interpreter before it, as in {script}"
        );
        if lacks_permission {
            hint += &format!(". If it is an executable, {ADD_PERMISSION}");
        }
        return hint;
    }
    if lacks_permission {
        return ADD_PERMISSION.to_string();
    }
    // A bare name is searched for only in PATH. Windows adds the `.exe` automatically.
    let is_bare_name = path.file_name() == Some(path.as_os_str());
    let exists = path.is_file()
        || (path.extension().is_none() && path.with_extension(EXE_EXTENSION).is_file());
    if error.kind() == ErrorKind::NotFound && is_bare_name && exists {
        let relative_path = quote(Path::new(".").join(path));
        return format!("to run the file in this directory, write {relative_path}");
    }
    format!(
        "COMMAND is a path such as {program}, or an interpreter and its script such as {script}, \
        with each argument passed separately"
    )
}

//! The hint for a command that cannot start.

use std::path::{MAIN_SEPARATOR, Path};
use std::{env, fs, process::Command};

use crate::support::stress::assert_one_hint;
use crate::support::*;

/// Runs `--stress program` in `directory`, where `PATH` has only the subdirectory `bin`.
#[track_caller]
fn read_spawn_error(directory: &Path, program: &str) -> String {
    let mut command = Command::new(COINS);
    command.args(["--stress", program]).current_dir(directory).env("PATH", directory.join("bin"));
    let result = run_command(&mut command, "");
    assert_eq!(result.status, Some(3), "{program}: {result:?}");
    result.stderr
}

/// A child process writes the file. If this process did, another test's child could inherit the
/// open file, and executing it would then fail with `ETXTBSY`.
#[cfg(unix)]
fn create_file(path: &Path, contents: &str, mode: &str) {
    let mut command = Command::new("sh");
    command.args(["-c", r#"cat > "$0" && chmod "$1" "$0""#]).arg(path).arg(mode);
    assert_eq!(run_command(&mut command, contents), CommandOutput::new(0, "", ""));
}

#[test]
fn explains_command_that_cannot_start() {
    let directory = create_unique_path();
    fs::create_dir(&directory).unwrap();
    let mine = format!("mine{}", env::consts::EXE_SUFFIX);
    for file in [&mine, "a.out", "mine.py", "mine.cpp"] {
        fs::write(directory.join(file), "").unwrap();
    }
    for (program, advice) in [
        ("mine", format!("write \".{MAIN_SEPARATOR}mine\"")),
        (&mine, format!("write \".{MAIN_SEPARATOR}{mine}\"")),
        ("a.out", format!("write \".{MAIN_SEPARATOR}a.out\"")),
        ("mine.py", "put its interpreter before it".to_string()),
        ("mine.cpp", "compile it first".to_string()),
        ("./mine.cpp", "compile it first".to_string()),
        ("yours.cpp", "COMMAND is a path".to_string()),
        ("yours", "COMMAND is a path".to_string()),
    ] {
        assert_one_hint(&read_spawn_error(&directory, program), &advice);
    }
    fs::remove_dir_all(directory).unwrap();
}

#[test]
#[cfg(unix)]
fn gives_same_hint_if_path_search_is_denied() {
    let directory = create_unique_path();
    fs::create_dir_all(directory.join("bin")).unwrap();
    for (name, mode, advice) in [
        ("mine", "755", "hint: to run the file in this directory, write \"./mine\"\n"),
        ("a.out", "644", "hint: to run the file in this directory, write \"./a.out\"\n"),
        ("mine.v2", "755", "in this directory, write \"./mine.v2\"\n"),
        // On a Windows drive under WSL, every file has the execute bits.
        ("mine.cpp", "777", "compile it first"),
        ("mine.py", "644", "as in python3 mine.py\n"),
    ] {
        create_file(&directory.join(name), "", mode);
        let not_found = read_spawn_error(&directory, name);
        // This fails the search as an unsearchable directory does, but for root too.
        create_file(&directory.join("bin").join(name), "", "644");
        let denied = read_spawn_error(&directory, name);
        assert!(denied.contains("Permission denied"), "{denied}");
        for report in [not_found, denied] {
            assert!(report.contains(advice) && !report.contains("chmod"), "{report}");
        }
    }
    fs::remove_dir_all(directory).unwrap();
}

#[test]
#[cfg(unix)]
fn suggests_chmod_only_for_file_without_execute_permission() {
    let directory = create_unique_path();
    fs::create_dir_all(directory.join("bin")).unwrap();
    for program in ["./mine", "./a.out", "./mine.bin"] {
        create_file(&directory.join(program), "", "644");
        assert_one_hint(&read_spawn_error(&directory, program), "chmod +x");
    }
    assert_one_hint(&read_spawn_error(&directory, "./bin"), "COMMAND is a path");
    // Here it is the interpreter that lacks the permission.
    create_file(&directory.join("script"), "#!./mine\n", "700");
    let report = read_spawn_error(&directory, "./script");
    assert!(report.contains("Permission denied") && !report.contains("chmod"), "{report}");
    assert_one_hint(&report, "put its interpreter before it");
    fs::remove_dir_all(directory).unwrap();
}

#[test]
#[cfg(unix)]
fn names_shebang_line_if_interpreter_is_missing() {
    let directory = create_unique_path();
    fs::create_dir(&directory).unwrap();
    for program in ["./mine", "./mine.sh"] {
        for script in ["#!/bin/sh\r\necho no\r\n", "#!./missing\n"] {
            create_file(&directory.join(program), script, "755");
            let report = read_spawn_error(&directory, program);
            assert_one_hint(&report, "#! line");
            assert_one_hint(&report, "CRLF");
        }
    }
    fs::remove_dir_all(directory).unwrap();
}

#[test]
fn does_not_pass_command_to_shell() {
    let result = run_with_arguments(COINS, &["--stress", "echo yes; true"]);
    assert_eq!((result.status, result.stdout.as_str()), (Some(3), ""));
    assert!(result.stderr.starts_with("error: cannot run \"echo yes; true\": "), "{result:?}");
    assert_one_hint(&result.stderr, " mine.py, with each argument passed separately\n");
}

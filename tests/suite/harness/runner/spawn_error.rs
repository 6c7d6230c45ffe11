//! The hint for a command that cannot start.

use std::{env, fs, path::MAIN_SEPARATOR, process::Command};

use crate::support::stress::assert_one_hint;
use crate::support::*;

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
        let result = run_command(
            Command::new(COINS).args(["--stress", program]).current_dir(&directory),
            "",
        );
        assert_eq!(result.status, Some(3), "{result:?}");
        assert_one_hint(&result.stderr, &advice);
    }
    fs::remove_dir_all(directory).unwrap();
}

#[test]
#[cfg(unix)]
fn suggests_chmod_only_for_file_without_execute_permission() {
    let directory = create_unique_path();
    fs::create_dir(&directory).unwrap();
    for name in ["mine", "a.out", "mine.bin"] {
        let path = directory.join(name);
        fs::write(&path, "").unwrap();
        let result = run_with_arguments(COINS, &["--stress", path.to_str().unwrap()]);
        assert_eq!(result.status, Some(3), "{result:?}");
        assert_one_hint(&result.stderr, "chmod +x");
    }
    let result = run_with_arguments(COINS, &["--stress", directory.to_str().unwrap()]);
    assert_one_hint(&result.stderr, "COMMAND is a path");
    fs::remove_dir_all(directory).unwrap();
}

#[test]
fn does_not_pass_command_to_shell() {
    let result = run_with_arguments(COINS, &["--stress", "echo yes; true"]);
    assert_eq!((result.status, result.stdout.as_str()), (Some(3), ""));
    assert!(result.stderr.starts_with("error: cannot run \"echo yes; true\": "), "{result:?}");
    assert_one_hint(&result.stderr, " mine.py, with each argument passed separately\n");
}

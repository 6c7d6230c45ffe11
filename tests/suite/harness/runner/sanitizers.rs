//! `--stress` on the README's sanitizer build: what fails at its line, and what passes.

use std::path::PathBuf;
use std::{env, fs, process::Command};

use crate::support::mock_solver::get_mock_solver_path;
use crate::support::simulation::simulate;
use crate::support::*;

const CPP_SOLVER: &str = "tests/fixtures/horse-race.cpp";

/// `--stress`, with the README's time limit for a sanitizer build, and none of the user's options.
fn create_stress_command() -> Command {
    let mut command = Command::new(HORSES);
    command.args(["--time-limit", &read_readme_time_limit(), "--stress"]);
    for variable in ["ASAN_OPTIONS", "LSAN_OPTIONS", "UBSAN_OPTIONS"] {
        command.env_remove(variable);
    }
    command
}

/// The text between `g++` and `mine.cpp` in the README.
fn read_readme_flags() -> String {
    let readme = read_project_file("README.md");
    let (prefix, _) = readme.split_once(" mine.cpp ").unwrap();
    let (_, flags) = prefix.rsplit_once("\ng++ ").unwrap();
    flags.to_string()
}

/// The value of `--time-limit` in the README's command for a sanitizer build.
fn read_readme_time_limit() -> String {
    let readme = read_project_file("README.md");
    let (_, command) = readme.split_once(" mine.cpp ").unwrap();
    let (_, arguments) = command.split_once("--time-limit ").unwrap();
    let (seconds, _) = arguments.split_once(' ').unwrap();
    seconds.to_string()
}

/// The C++ solver as a program, which is removed after use.
struct Build {
    program: PathBuf,
}

impl Build {
    fn new(flags: &str) -> Build {
        let program = create_unique_path().with_extension(env::consts::EXE_EXTENSION);
        let mut compiler = Command::new("g++");
        compiler.args(flags.split(' ')).arg(get_project_path(CPP_SOLVER)).arg("-o").arg(&program);
        let result = run_command(&mut compiler, "");
        assert_eq!(result.status, Some(0), "{result:?}");
        Build { program }
    }

    fn run_stress(&self, fault: &str) -> CommandOutput {
        run_command(create_stress_command().arg(&self.program).arg(fault), "")
    }
}

impl Drop for Build {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.program);
    }
}

/// The report is sufficient, so no hint may follow it.
#[track_caller]
fn assert_fails_at_its_line(result: &CommandOutput, fault: &str) {
    let marker = format!("// {fault}");
    let source = read_project_file(CPP_SOLVER);
    let index = source.lines().position(|line| line.ends_with(&marker)).unwrap();
    let location = format!("horse-race.cpp:{}", index + 1);
    let report = &result.stderr;
    assert!(result.status == Some(1) && report.starts_with("runtime error"), "{fault}: {report}");
    assert!(report.contains(&location), "{fault}: {report}");
    assert!(!report.contains("\nhint: ") && !report.contains("legend"), "{fault}: {report}");
}

#[test]
fn user_options_follow_default_options() {
    let asan = "detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1:print_legend=0:\
        hard_rss_limit_mb=2048:abort_on_error=0";
    let ubsan = "halt_on_error=1:print_stacktrace=1:abort_on_error=0";
    let mut command = create_stress_command();
    command.arg(get_mock_solver_path()).args([HDU_HORSES.directory, "PrintsSanitizerOptions"]);
    let result = run_command(&mut command, "");
    assert!(result.stderr.ends_with(&format!("stderr: {asan}\nstderr: {ubsan}\n")), "{result:?}");

    command.env("ASAN_OPTIONS", "detect_leaks=1").env("UBSAN_OPTIONS", "halt_on_error=0");
    let result = run_command(&mut command, "");
    let both = format!("stderr: {asan}:detect_leaks=1\nstderr: {ubsan}:halt_on_error=0\n");
    assert!(result.stderr.ends_with(&both), "{result:?}");
}

#[test]
#[cfg(unix)]
fn pass_and_crash_recommend_readme_flags() {
    use crate::support::{mock_solver::Fault, stress::run_stress};
    // The hints omit -DONLINE_JUDGE, which is not a check, and is wrong for Kattis.
    let flags = read_readme_flags().replace(" -DONLINE_JUDGE", "");
    let pass = run_stress(KATTIS, Fault::Correct).stderr;
    assert!(pass.ends_with(&format!("To detect more, build with {flags}\n")), "{pass}");
    let crash = run_stress(KATTIS, Fault::Aborts).stderr;
    assert!(crash.contains(&format!("compile with {flags} to see where")), "{crash}");
}

/// The run time is simulated, as a real one would depend on the machine's speed.
#[test]
fn readme_time_limit_passes_slow_correct_program() {
    // Measured on a 2 GHz Xeon, for a horse solution that sorts both deques in every round. At
    // -O2 it takes 1.4 s, which is within POJ's limit.
    let sanitizer_build_seconds = 23.4;
    let options = format!("--time-limit {}", read_readme_time_limit());
    let result = simulate(&options, |run| run.seconds = sanitizer_build_seconds);
    assert_eq!(result.status, Some(0), "{result:?}");
}

#[test]
#[ignore = "needs g++ with its sanitizers"]
fn readme_build_reports_line_of_fault() {
    let build = Build::new(&read_readme_flags());
    for fault in [
        "writes-past-array",
        "writes-past-row",
        "writes-past-answers",
        "reads-past-size",
        "reads-empty-vector",
        "reads-empty-queue",
        "reads-empty-stack",
        "reads-empty-heap",
        "omits-return",
        "overflows-in-header",
        "throws-from-at",
    ] {
        assert_fails_at_its_line(&build.run_stress(fault), fault);
    }
}

#[test]
#[ignore = "needs g++ with its sanitizers"]
fn readme_build_passes_faults_that_judges_accept() {
    let build = Build::new(&read_readme_flags());
    for fault in ["leaks", "frees-with-delete", "frees-with-free"] {
        let result = build.run_stress(fault);
        assert_eq!(result.status, Some(0), "{fault}: {}", result.stderr);
    }
}

#[test]
#[ignore = "needs g++ with its sanitizers"]
fn either_sanitizer_alone_detects_out_of_bounds_write() {
    for flags in ["-g -O1 -fsanitize=address", "-g -O1 -fsanitize=undefined"] {
        let result = Build::new(flags).run_stress("writes-past-array");
        assert_fails_at_its_line(&result, "writes-past-array");
        assert_eq!(result.stdout.lines().next(), Some("1000"));
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs g++ with its sanitizers"]
fn explains_sanitizer_that_cannot_start() {
    let build = Build::new(&read_readme_flags());
    let mut command = create_stress_command();
    command.args(["sh", "-c", r#"ulimit -v 1000000; exec "$0" leaks"#]).arg(&build.program);
    let report = run_command(&mut command, "").stderr;
    assert!(report.contains("\nhint: the sanitizer could not start"), "{report}");
}

#[test]
#[ignore = "needs g++ with its sanitizers"]
fn leak_fails_on_request() {
    let by_flag = Build::new("-g -fsanitize=leak").run_stress("leaks");

    let build = Build::new(&read_readme_flags());
    let mut command = create_stress_command();
    command.arg(&build.program).arg("leaks").env("ASAN_OPTIONS", "detect_leaks=1");
    let by_option = run_command(&mut command, "");

    for result in [by_flag, by_option] {
        assert!(
            result.status == Some(1) && result.stderr.contains("LeakSanitizer"),
            "{}",
            result.stderr
        );
    }
}

//! `--stress` kills all descendants of a program, and loses no output to them.

use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{fs, thread, time::Duration};

use crate::support::*;

/// Stresses a fixed shell script, to which `$0` is `marker`.
fn create_stress_command(script: &str, marker: impl AsRef<Path>) -> Command {
    create_timed_stress_command("60", script, marker)
}

fn create_timed_stress_command(
    time_limit: &str,
    script: &str,
    marker: impl AsRef<Path>,
) -> Command {
    let mut command = Command::new(COINS);
    command.args(["--time-limit", time_limit, "--stress", "sh", "-c", script]).arg(marker.as_ref());
    command
}

/// Whether some process has `marker` in its command line. One that has exited has an empty line.
fn is_running(marker: &Path) -> bool {
    // Each argument there ends with a NUL.
    let argument = format!("{}\0", marker.display());
    for process in fs::read_dir("/proc").unwrap() {
        let line = fs::read_to_string(process.unwrap().path().join("cmdline")).unwrap_or_default();
        if line.contains(&argument) {
            return true;
        }
    }
    false
}

/// Starts a child that has `$0` in its command line and creates that file, and then waits for it.
const WRAPPER: &str = r#"sh -c ': > "$0"; sleep 100; :' "$0" & wait"#;

#[test]
#[ignore = "waits for real timeouts"]
fn kills_descendants_after_timeout() {
    let sleeper = r#"sh -c ': > "$0"; sleep 100; :' "$0""#;
    for script in [
        WRAPPER.to_string(),
        // `timeout` moves to a process group of its own, and `setsid` to a session.
        format!("exec timeout 100 {sleeper}"),
        format!("timeout 100 {sleeper}; exit"),
        format!("(timeout 100 timeout 100 {sleeper}; exit); exit"),
        format!("setsid {sleeper}; exit"),
        // The script must be killed before its child, or it would start the next one. The other
        // children lengthen the kill, which gives it the time to do so.
        format!(
            "for index in $(seq 100); do timeout 100 sleep 100 & done
            for attempt in 1 2 3; do timeout 100 {sleeper}; done"
        ),
    ] {
        let marker = create_unique_path();
        let result = run_command(&mut create_timed_stress_command("0.2", &script, &marker), "");
        assert!(result.stderr.starts_with("time limit"), "{script}: {result:?}");
        assert!(wait_until(|| !is_running(&marker)), "{script}");
        fs::remove_file(marker).unwrap();
    }
}

#[test]
fn kills_group_of_program_that_has_left_its_first_group_and_exited() {
    let marker = create_unique_path();
    // `timeout` ends with the outer shell, which leaves the inner one in its group.
    let script = r#"exec timeout 100 sh -c 'sh -c "sleep 100; :" "$0" 2>&- &' "$0""#;
    let result = run_command(&mut create_stress_command(script, &marker), "");
    assert!(result.stderr.starts_with("wrong answer"), "{result:?}");
    assert!(wait_until(|| !is_running(&marker)));
}

#[test]
fn kills_descendant_groups_at_output_limit_and_no_other_group() {
    let mut unrelated = Command::new("sleep").arg("100").process_group(0).spawn().unwrap();
    let marker = create_unique_path();
    let script = r#"timeout 100 sh -c 'head -c 70000 /dev/zero; sleep 100; :' "$0"; exit"#;
    let result = run_command(&mut create_stress_command(script, &marker), "");
    assert!(result.stderr.starts_with("output limit"), "{result:?}");
    assert!(wait_until(|| !is_running(&marker)));
    assert_eq!(unrelated.try_wait().unwrap(), None);
    unrelated.kill().unwrap();
    unrelated.wait().unwrap();
}

#[test]
#[ignore = "waits for real timeouts"]
fn times_out_program_that_stops_its_group() {
    let marker = create_unique_path();
    let mut command = create_timed_stress_command("1", "kill -s STOP 0; :", &marker);
    let result = run_with_timeout(move || run_command(&mut command, ""));
    assert!(result.stderr.starts_with("time limit"), "{result:?}");
    assert!(wait_until(|| !is_running(&marker)));
}

#[test]
#[ignore = "waits for real timeouts"]
fn times_out_program_that_reads_terminal() {
    // `script`, from util-linux, runs a line on a terminal of its own.
    let line = r#""$COINS" --stress sh -c 'read x < /dev/tty'"#;
    let mut command = Command::new("script");
    command.args(["-qec", line, "/dev/null"]).env("COINS", COINS).env("SHELL", "/bin/sh");
    let mut child = spawn_piped(&mut command);
    // While this is open, the terminal has no end of input to give.
    let _terminal_input = child.stdin.take();
    let result = CommandOutput::from(run_with_timeout(|| child.wait_with_output()).unwrap());
    assert!(
        result.status == Some(1) && result.stdout.contains("time limit exceeded: "),
        "{result:?}"
    );
}

#[test]
fn leaves_no_temporary_file() {
    let directory = create_unique_path();
    let mut command = Command::new(COINS);
    command.args(["--time-limit=60", "--stress", COINS]).env("TMPDIR", &directory);
    // This shows that the files go there.
    assert!(run_command(&mut command, "").stderr.starts_with("error: cannot create "));
    fs::create_dir(&directory).unwrap();
    assert_eq!(run_command(&mut command, "").status, Some(0));
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 0);
    fs::remove_dir(directory).unwrap();
}

#[test]
fn kills_descendants_on_ctrl_c_at_any_time() {
    // A signal between creating a temporary file and unlinking it leaves that file.
    let directory = create_unique_path();
    fs::create_dir(&directory).unwrap();
    let marker = directory.join("marker");
    for attempt in 0..60 {
        let mut command = create_stress_command(WRAPPER, &marker);
        command.env("TMPDIR", &directory);
        let mut child = command.process_group(0).stdin(Stdio::null()).spawn().unwrap();
        if attempt == 0 {
            assert!(wait_until(|| marker.exists() && is_running(&marker)));
        }
        // The later attempts target the moment in which the program starts.
        thread::sleep(Duration::from_micros(50 * attempt));
        // A terminal signals the whole group. TERM ends it just as Ctrl-C's INT does, and is not
        // ignored when the tests run in the background. BusyBox's `kill` rejects `--`.
        let signal = ["-c", "kill -TERM -$0", &child.id().to_string()];
        assert!(Command::new("sh").args(signal).status().unwrap().success());
        assert!(!child.wait().unwrap().success());
    }
    assert!(wait_until(|| !is_running(&marker)));
    fs::remove_dir_all(directory).unwrap();
}

#[test]
#[ignore = "slow: starts many processes"]
fn judges_output_while_child_holds_it_open() {
    let result =
        run_command(&mut create_stress_command(r#"setsid sleep 1 & exec "$0""#, COINS), "");
    assert_eq!(result.status, Some(0), "{result:?}");
    let result = run_command(
        &mut create_stress_command("setsid sleep 1 & echo $0 >&2; exit 7", "message"),
        "",
    );
    assert!(result.stderr.ends_with("stderr: message\n"), "{result:?}");
}

/// The soft stack limit in KB that `binary` gives a program, after the shell command `setup`.
fn read_stack_limit(setup: &str, binary: &str) -> String {
    let script = format!(r#"{setup}; exec "$0" --time-limit 60 --stress sh -c 'ulimit -s >&2'"#);
    let report = run_command(Command::new("sh").args(["-c", &script, binary]), "").stderr;
    let (_, rest) = report.split_once("stderr: ").unwrap();
    rest.lines().next().unwrap().to_string()
}

#[test]
fn sets_stack_limit_only_for_kattis() {
    assert_eq!(read_stack_limit("ulimit -S -s 4096", HORSES), "4096");
    assert_eq!(read_stack_limit("ulimit -S -s 4096; ulimit -H -s 6000", COINS), "6000");
    let hard_limit = run_command(Command::new("sh").args(["-c", "ulimit -H -s"]), "").stdout;
    let expected = hard_limit.trim().parse().unwrap_or(u64::MAX).min(256 * 1024);
    for setup in ["ulimit -S -s 4096", "ulimit -S -s $(ulimit -H -s)"] {
        assert_eq!(read_stack_limit(setup, COINS), expected.to_string());
    }
}

#[test]
fn crash_report_gives_stack_limit_if_it_was_below_that_of_kattis() {
    let stress = |binary, kilobytes, program| {
        let script =
            format!(r#"ulimit -s {kilobytes}; exec "$0" --time-limit 60 --stress sh -c "$1""#);
        run_command(Command::new("sh").args(["-c", &script, binary, program]), "").stderr
    };
    let crash = "kill -s SEGV $$";
    for (kilobytes, program, megabytes) in [
        (8192, crash, "8"),
        (6000, "echo Segmentation fault >&2; exit 139", "5.9"),
        (4096, "echo ERROR: AddressSanitizer: stack-overflow >&2; exit 1", "4"),
    ] {
        let report = stress(COINS, kilobytes, program);
        let hint =
            format!("hint: the stack was limited to {megabytes} MB here, and Kattis allows more");
        assert!(report.contains(&hint), "{report}");
    }
    for report in [stress(HORSES, 8192, crash), stress(COINS, 8192, "echo NameError >&2; exit 1")] {
        assert!(report.starts_with("runtime error") && !report.contains("stack"), "{report}");
    }
    // Only a system whose hard limit is high enough can give the full 256 MB.
    let is_capped = read_stack_limit("true", COINS) != "262144";
    let report = run_command(&mut create_stress_command(crash, "unused"), "").stderr;
    assert_eq!(report.contains("the stack was limited"), is_capped, "{report}");
}

#[test]
fn kills_descendants_after_program_signals_its_own_group() {
    for signal in ["TSTP", "TERM", "INT", "HUP", "QUIT"] {
        let marker = create_unique_path();
        // The program and its child ignore the signal, so it can only affect the watchdog.
        let script =
            format!(r#"trap '' {signal}; sh -c 'sleep 100; :' "$0" 2>&- & kill -s {signal} 0"#);
        let mut command = create_stress_command(&script, &marker);
        let result = run_with_timeout(move || run_command(&mut command, ""));
        assert!(result.stderr.starts_with("wrong answer"), "{signal}: {result:?}");
        assert!(wait_until(|| !is_running(&marker)), "{signal}");
    }
}

#[test]
fn program_does_not_inherit_ignored_signals_from_watchdog() {
    let script = "grep SigIgn /proc/$$/status >&2";
    let expected = run_command(Command::new("sh").args(["-c", script]), "").stderr;
    let report = run_command(&mut create_stress_command(script, "unused"), "").stderr;
    let (_, mask) = expected.split_once('\t').unwrap();
    assert!(report.contains(&format!("stderr: SigIgn:    {mask}")), "{mask} {report}");
}

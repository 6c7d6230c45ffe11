//! Runs the README's `console` blocks, so that they cannot go stale.

use std::os::unix::fs::symlink;
use std::path::Path;
use std::{env, fs, process::Command};

use crate::support::cases::HORSE_SAMPLE;
use crate::support::*;

/// A line that starts with `$ `, and the lines under it.
struct Step {
    command: String,
    output: String,
}

fn parse_transcripts() -> Vec<Vec<Step>> {
    let mut transcripts = Vec::new();
    for rest in read_project_file("README.md").split("```console\n").skip(1) {
        let (block, _) = rest.split_once("```").unwrap();
        let mut steps: Vec<Step> = Vec::new();
        for line in block.lines() {
            if let Some(command) = line.strip_prefix("$ ") {
                steps.push(Step { command: command.to_string(), output: String::new() });
            } else {
                steps.last_mut().unwrap().output += &format!("{line}\n");
            }
        }
        transcripts.push(steps);
    }
    transcripts
}

/// Returns stdout and stderr interleaved, with the binaries on PATH.
fn run_in_shell(command: &str, directory: &Path) -> String {
    let binaries = Path::new(HORSES).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell.arg("-c").arg(format!("exec 2>&1; {command}"));
    run_command(shell.current_dir(directory).env("PATH", path), "").stdout
}

fn assert_transcripts_match(transcripts: Vec<Vec<Step>>) {
    assert!(!transcripts.is_empty());
    let directory = create_unique_path();
    fs::create_dir(&directory).unwrap();
    symlink(get_project_path("samples"), directory.join("samples")).unwrap();
    for Step { command, output } in transcripts.into_iter().flatten() {
        assert_eq!(run_in_shell(&command, &directory), output, "{command}");
    }
    fs::remove_dir_all(directory).unwrap();
}

#[test]
fn transcripts_match() {
    let mut transcripts = parse_transcripts();
    transcripts.retain(|steps| !steps[0].command.starts_with("g++"));
    assert!(transcripts.len() >= 4);
    assert_transcripts_match(transcripts);
}

#[test]
#[ignore = "needs g++"]
fn cpp_transcript_matches() {
    let mut transcripts = parse_transcripts();
    transcripts.retain(|steps| steps[0].command.starts_with("g++"));
    assert_transcripts_match(transcripts);
}

#[test]
fn grading_loop_prints_each_verdict_and_keeps_reports() {
    let readme = read_project_file("README.md");
    let script = readme.split("```").find(|block| block.contains("students/*")).unwrap();
    let directory = create_unique_path();
    let students = directory.join("students");
    fs::create_dir_all(&students).unwrap();
    // The second prints nothing, and the third rejects the input.
    symlink(HORSES, students.join("a correct")).unwrap();
    symlink(run_in_shell("which true", &directory).trim(), students.join("true")).unwrap();
    symlink(COINS, students.join("unrelated")).unwrap();

    let output = run_in_shell(script.trim_start_matches("sh\n"), &directory);
    let verdicts = ["a correct: ok: ", "true: wrong answer: ", "unrelated: runtime error: "];
    assert_eq!(output.lines().count(), verdicts.len(), "{output}");
    for (line, verdict) in output.lines().zip(verdicts) {
        assert!(line.starts_with(verdict), "{output}");
    }
    let read_report = |name| fs::read_to_string(directory.join("reports").join(name)).unwrap();
    assert_eq!(read_report("true.in"), HORSE_SAMPLE);
    assert!(read_report("true.txt").contains("\nhint: "));
    fs::remove_dir_all(directory).unwrap();
}

#[test]
fn link_targets_exist() {
    let readme = read_project_file("README.md");
    let links: Vec<&str> = readme.split("](").skip(1).collect();
    assert!(!links.is_empty());
    for rest in links {
        let (path, _) = rest.split_once(')').unwrap();
        assert!(get_project_path(path).exists(), "{path}");
    }
}

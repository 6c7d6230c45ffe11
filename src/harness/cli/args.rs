//! Parses the arguments into a [`Mode`].
//!
//! `--` ends the options. After the COMMAND of `--stress`, only `--judge` and `--time-limit` are
//! options: any other argument belongs to the program, including a `--`. Those two stay options, as
//! users often type them last. If the program got them, the verdict could be for a judge or a limit
//! that the user did not mean.

use std::ffi::{OsStr, OsString};
use std::{iter::Peekable, ops::RangeInclusive, slice::Iter, time::Duration};

use super::exit_code::{JUDGE_ERROR, USAGE_ERROR};
use crate::harness::{io::quote::quote, problem::Judge};

const TIME_LIMIT_SECONDS: RangeInclusive<f64> = 0.001..=3600.0;

/// A path of `-` is standard input.
#[derive(Debug, PartialEq)]
pub enum Mode {
    Help,
    Version,
    Solve { path: OsString, should_explain: bool },
    Check { input_path: OsString, output_path: OsString },
    Stress(StressOptions),
}

#[derive(Debug, PartialEq)]
pub struct StressOptions {
    pub command: Vec<OsString>,
    pub judge_index: Option<usize>,
    pub time_limit: Option<Duration>,
}

#[derive(Debug, PartialEq)]
pub struct UsageError {
    pub message: String,
    pub exit_code: u8,
}

#[derive(Default)]
struct Arguments {
    has_help: bool,
    has_version: bool,
    has_explain: bool,
    has_check: bool,
    has_stress: bool,
    /// One entry for each occurrence. It is empty if the value is missing.
    judge_values: Vec<String>,
    time_limit_values: Vec<String>,
    operands: Vec<OsString>,
    /// Scanning continues after these, as a later `--check` or `--help` changes the result.
    unexpected: Vec<OsString>,
}

pub fn parse_arguments(arguments: &[OsString], judges: &[Judge]) -> Result<Mode, UsageError> {
    let arguments = scan_arguments(arguments);
    let exit_code = if arguments.has_check { JUDGE_ERROR } else { USAGE_ERROR };
    select_mode(arguments, judges).map_err(|message| UsageError { message, exit_code })
}

fn scan_arguments(arguments: &[OsString]) -> Arguments {
    let mut result = Arguments::default();
    let mut arguments = arguments.iter().peekable();
    while let Some(argument) = arguments.next() {
        let text = argument.to_string_lossy();
        let is_after_command = result.has_stress && !result.operands.is_empty();
        let (name, _) = text.split_once('=').unwrap_or((&text, ""));
        match &*text {
            _ if name == "--judge" => result.judge_values.push(take_value(&text, &mut arguments)),
            _ if name == "--time-limit" => {
                result.time_limit_values.push(take_value(&text, &mut arguments))
            }
            _ if is_after_command || text == "-" || !text.starts_with('-') => {
                result.operands.push(argument.clone())
            }
            "--" => result.operands.extend(arguments.by_ref().cloned()),
            "--help" | "-h" => result.has_help = true,
            "--version" | "-V" => result.has_version = true,
            "--explain" => result.has_explain = true,
            "--check" => result.has_check = true,
            "--stress" => {
                result.has_stress = true;
                result.unexpected.append(&mut result.operands);
            }
            _ => result.unexpected.push(argument.clone()),
        }
    }
    result
}

/// Returns what follows the `=` in `option`, or else the next argument, or else an empty string.
fn take_value(option: &str, arguments: &mut Peekable<Iter<OsString>>) -> String {
    if let Some((_, value)) = option.split_once('=') {
        return value.to_string();
    }
    let Some(next) = arguments.peek() else { return String::new() };
    let value = next.to_string_lossy().into_owned();
    // A negative number counts as a value, so that its message names the valid range.
    if value == "-h" || value.starts_with("--") {
        return String::new();
    }
    arguments.next();
    value
}

fn select_mode(arguments: Arguments, judges: &[Judge]) -> Result<Mode, String> {
    let Arguments { has_explain, has_check, has_stress, ref operands, .. } = arguments;
    if arguments.has_help {
        return Ok(Mode::Help);
    }
    if arguments.has_version {
        return Ok(Mode::Version);
    }
    if let Some(argument) = arguments.unexpected.first() {
        return Err(describe_unexpected(argument));
    }
    if u8::from(has_explain) + u8::from(has_check) + u8::from(has_stress) > 1 {
        return Err("only one of --explain, --check and --stress can be given".to_string());
    }
    if has_stress {
        return parse_stress(arguments, judges).map(Mode::Stress);
    }
    if !arguments.judge_values.is_empty() || !arguments.time_limit_values.is_empty() {
        return Err("--judge and --time-limit apply only to --stress".to_string());
    }
    if has_check {
        return parse_check(operands);
    }
    match &operands[..] {
        [] => Ok(Mode::Solve { path: "-".into(), should_explain: has_explain }),
        [path] => Ok(Mode::Solve { path: path.clone(), should_explain: has_explain }),
        [_, second, ..] => Err(describe_unexpected(second)),
    }
}

fn describe_unexpected(argument: &OsStr) -> String {
    format!("unexpected argument {}; try --help", quote(argument))
}

fn parse_check(operands: &[OsString]) -> Result<Mode, String> {
    // Graders pass the expected answer too, which is not needed.
    let ([input_path, output_path] | [input_path, output_path, _]) = operands else {
        return Err("--check takes INPUT OUTPUT [ANSWER]".to_string());
    };
    if input_path == "-" && output_path == "-" {
        return Err("only one of INPUT and OUTPUT can be standard input".to_string());
    }
    Ok(Mode::Check { input_path: input_path.clone(), output_path: output_path.clone() })
}

fn parse_stress(arguments: Arguments, judges: &[Judge]) -> Result<StressOptions, String> {
    let judge_index = match &arguments.judge_values[..] {
        [] => None,
        [name] => Some(find_judge(name, judges)?),
        _ => return Err("--judge is given more than once".to_string()),
    };
    let time_limit = match &arguments.time_limit_values[..] {
        [] => None,
        [seconds] => Some(parse_time_limit(seconds)?),
        _ => return Err("--time-limit is given more than once".to_string()),
    };
    if arguments.operands.is_empty() {
        return Err("--stress takes COMMAND [ARG...]".to_string());
    }
    Ok(StressOptions { command: arguments.operands, judge_index, time_limit })
}

fn find_judge(name: &str, judges: &[Judge]) -> Result<usize, String> {
    let index = judges.iter().position(|judge| judge.name.eq_ignore_ascii_case(name));
    index.ok_or(format!(
        "unknown judge {}; --judge takes: {}",
        quote(name),
        list_judge_names(judges)
    ))
}

pub(super) fn list_judge_names(judges: &[Judge]) -> String {
    let names: Vec<&str> = judges.iter().map(|judge| judge.name).collect();
    names.join(", ").to_lowercase()
}

fn parse_time_limit(text: &str) -> Result<Duration, String> {
    if let Ok(seconds) = text.parse()
        && TIME_LIMIT_SECONDS.contains(&seconds)
    {
        return Ok(Duration::from_secs_f64(seconds));
    }
    let (min, max) = TIME_LIMIT_SECONDS.into_inner();
    Err(format!(
        "invalid time limit {}; --time-limit takes seconds, from {min} to {max}",
        quote(text)
    ))
}

//! The text of `--help`.

use super::args::list_judge_names;
use crate::harness::problem::{Judge, Problem, join_judge_names, list_peers};
use crate::harness::stress::time_limits::describe_time_limits;

pub(super) fn format_help<P: Problem>() -> String {
    let judges: Vec<&Judge> = P::JUDGES.iter().collect();
    let time_limits = describe_time_limits(&judges).join("\n                ");
    let mut constraints = String::new();
    for judge in P::JUDGES {
        let peers = list_peers(P::JUDGES, judge);
        if peers[0].name == judge.name {
            constraints +=
                &format!("Limits on {}: {}.\n", join_judge_names(&peers), judge.suite.constraints);
        }
    }
    format!(
        "{summary}
The lesson is in the project's source: samples/submissions/{name}.rs

Usage: {name} [--explain] [FILE]
       {name} [--judge NAME] [--time-limit SECONDS]
           --stress [--] COMMAND [ARG...]
       {name} --check INPUT OUTPUT [ANSWER]

  FILE          solve this input; - or none is standard input
  --explain     show the evidence for each answer
  --stress      find a small input that your program fails
                exit 0 passed, 1 failed, 2 usage error, 3 cannot start
  --judge       where you submit it: {judge_names}
  --time-limit  replace the judge's time limit, which is:
                {time_limits}
  --check       judge OUTPUT
                exit 0 ok, 1 wrong answer, 2 presentation error, 3 judge error
  -h, --help, -V, --version

Input: {input_description}.
{constraints}{example}",
        summary = P::SUMMARY,
        name = P::NAME,
        judge_names = list_judge_names(P::JUDGES),
        input_description = P::INPUT_DESCRIPTION,
        example = P::EXAMPLE,
    )
}

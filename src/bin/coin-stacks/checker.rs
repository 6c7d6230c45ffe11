//! Judges an output, which may have any valid moves.

use greedy_trio::coins::count_moves;
use greedy_trio::harness::checker::output_reader::{
    INTEGER, MAX_EXTRA_TOKENS, OutputReader, YES_OR_NO_IGNORING_CASE,
};
use greedy_trio::harness::checker::{CheckResult, Checker, Rejection, Verdict};

const NUMBERING: &str = "numbered from 1";

pub const CHECKER: Checker = Checker { is_line_based: false, check_case, is_answer_token };

fn is_answer_token(token: &str) -> bool {
    YES_OR_NO_IGNORING_CASE.matches(token) || INTEGER.matches(token)
}

/// The contest's own solutions print both `yes` and `YES`.
fn check_case(stacks: &mut [i32], output: &mut OutputReader) -> CheckResult {
    let token_type = YES_OR_NO_IGNORING_CASE;
    match count_moves(stacks) {
        Ok(move_count) => {
            output.expect_answer(token_type, "yes".to_string(), || None)?;
            let mut reader = MoveReader::new(output);
            let mut result = check_moves(stacks, move_count, &mut reader);
            if let Err(rejection) = &mut result
                && rejection.verdict == Verdict::WrongAnswer
            {
                reader.append_likely_causes(&mut rejection.message);
            }
            result
        }
        Err(reason) => {
            output.expect_answer(token_type, "no".to_string(), || Some(reason.to_string()))
        }
    }
}

/// If the output has `move_count` moves and all are legal, no coin remains.
fn check_moves(stacks: &mut [i32], move_count: u128, reader: &mut MoveReader) -> CheckResult {
    for index in 0..move_count {
        let first = reader.read_number()?;
        let second = reader.read_number()?;
        let (Some(first), Some(second)) = (first, second) else {
            let message = format!("too few moves: {index} of {move_count}, so coins remain");
            return Err(Rejection::new_incomplete(message));
        };
        if let Err(reason) = apply_move(stacks, first, second) {
            let message = format!("move {} ({first} {second}): {reason}", index + 1);
            return Err(Rejection::new(Verdict::WrongAnswer, message));
        }
    }
    // A stray number can leave every move legal, and then shows only here.
    reader.expect_eof()
}

/// `first` and `second` are numbered from 1. An error is the reason that the move is illegal.
fn apply_move(stacks: &mut [i32], first: i64, second: i64) -> Result<(), String> {
    if first == second {
        return Err("the two stacks must differ".to_string());
    }
    for stack in [first, second] {
        if stack < 1 || stack > stacks.len() as i64 {
            return Err(format!("there is no stack {stack}; they are {NUMBERING}"));
        }
        let size = &mut stacks[stack as usize - 1];
        if *size == 0 {
            return Err(format!("stack {stack} is empty"));
        }
        *size -= 1;
    }
    Ok(())
}

/// Reads the numbers after `yes`, and records evidence of two common mistakes: numbering the stacks
/// from 0, and printing the number of moves. The first illegal move would not reveal either.
struct MoveReader<'a> {
    output: &'a mut OutputReader,
    has_zero: bool,
    /// The line of each of the first three numbers.
    first_lines: Vec<u64>,
}

impl MoveReader<'_> {
    fn new(output: &mut OutputReader) -> MoveReader<'_> {
        MoveReader { output, has_zero: false, first_lines: Vec::new() }
    }

    fn read_number(&mut self) -> CheckResult<Option<i64>> {
        let Some(number) = self.output.read_answer(INTEGER)? else { return Ok(None) };
        self.has_zero |= number == 0;
        self.record_line();
        Ok(Some(number))
    }

    /// An extra 0 is not a stack, so this records only a line.
    fn expect_eof(&mut self) -> CheckResult {
        if !self.output.read_token()? {
            return Ok(());
        }
        self.record_line();
        self.output.reject_extra_tokens(is_answer_token)
    }

    fn record_line(&mut self) {
        if self.first_lines.len() < 3 {
            self.first_lines.push(self.output.get_line_number());
        }
    }

    /// Reads the remaining numbers first, as the evidence may follow the first illegal move.
    fn append_likely_causes(&mut self, message: &mut String) {
        for _ in 0..MAX_EXTRA_TOKENS {
            let has_number = matches!(self.read_number(), Ok(Some(_)));
            if !has_number {
                break;
            }
        }
        if self.has_zero && !message.contains(NUMBERING) {
            *message += &format!(". The output has a 0, but stacks are {NUMBERING}");
        }
        if let Some(line) = self.find_count_line() {
            *message += &format!(". Line {line} has one number; do not print the number of moves");
        }
    }

    /// Returns the line of the first number if that is alone on it, unless the second is alone too.
    fn find_count_line(&self) -> Option<u64> {
        match self.first_lines[..] {
            [first, second, third] if first != second && second == third => Some(first),
            _ => None,
        }
    }
}

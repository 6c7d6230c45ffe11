//! Solves the cases of an input on the calling thread.

use std::io::Write;

use super::splitter::{Progress, Splitter};
use super::{Result, Source, block::Block, parser::parse_block, reader::BlockReader};
use crate::input_format::InputFormat;

/// A read may block, so `output` is flushed before each. Then no answer waits for input that it
/// does not need, as when a user types the cases.
pub fn stream_cases<W: Write>(
    source: Source,
    format: &'static InputFormat,
    mut solve: impl FnMut(&mut [i32], &mut W) -> Result,
    output: &mut W,
) -> Result {
    let mut reader = BlockReader::new(source);
    let mut block = Block::default();
    let mut splitter = Splitter::new(format);
    loop {
        output.flush()?;
        reader.read_block(&mut block);
        parse_block(&mut block);
        let split_result = splitter.split(&mut block, |case| solve(case, output));
        // These cases precede any error of the splitter, so they are solved first.
        block.visit_cases(|case| solve(case, output))?;
        if split_result? == Progress::Finished {
            return Ok(());
        }
    }
}

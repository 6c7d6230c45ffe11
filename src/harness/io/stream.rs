//! Solves the cases of an input on the calling thread.

use std::io::Write;

use super::{Result, Source, block::Block, reader::BlockReader, splitter::Splitter};
use crate::input_format::InputFormat;

/// Solves all cases on the calling thread, and flushes `output` before each read.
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
        block.parse();
        let split_result = splitter.split(&mut block, |case| solve(case, output));
        block.visit_cases(|case| solve(case, output))?;
        if split_result? {
            return Ok(());
        }
    }
}

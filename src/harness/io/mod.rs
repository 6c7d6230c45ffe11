//! Reading inputs, formatting numbers, and quoting text for messages.
//!
//! An input passes through three stages, one [`block::Block`] at a time:
//! 1. The `reader` fills the block with text.
//! 2. The `parser`, or else the `tokenizer`, converts the text to numbers.
//! 3. The `splitter` groups the numbers into cases.
//!
//! `stream` runs the stages on the calling thread, and `pipeline` runs them on several.

pub mod block;
pub mod decimal;
mod error;
pub(super) mod memory;
mod monitor;
pub mod parser;
pub mod pipeline;
pub mod quote;
pub mod reader;
mod splitter;
pub mod stream;
pub(crate) mod tokenizer;

pub use error::{Error, Result};
pub use memory::ensure_memory;
pub use splitter::MIN_HUGE_LENGTH;

/// A file or standard input.
pub type Source = Box<dyn std::io::Read + Send>;

/// A function that solves or checks one case.
trait Visit: FnMut(&mut [i32]) -> Result {}
impl<F: FnMut(&mut [i32]) -> Result> Visit for F {}

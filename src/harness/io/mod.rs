//! Reading inputs, formatting numbers, and quoting text for messages.
//!
//! The `reader` cuts an input into blocks, the `parser` or else the `tokenizer` converts each
//! block, and the `splitter` groups the numbers into cases. The `pipeline` runs those steps on
//! threads.

pub mod block;
pub mod decimal;
mod error;
mod memory;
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

/// A file or standard input.
pub type Source = Box<dyn std::io::Read + Send>;

/// A function that solves or checks one case.
trait Visit: FnMut(&mut [i32]) -> Result {}
impl<F: FnMut(&mut [i32]) -> Result> Visit for F {}

//! Collects a program's standard error, and truncates it for display.
//!
//! The first and last lines are shown, and of a long line its start and its end. Nothing is
//! selected by content, as each language reports a crash in its own format.

use std::io::{self, ErrorKind, Read};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use crate::harness::io::quote::escape;

/// How much of a long stream is retained from its start, and at least how much from its end.
const RETAINED_BYTES: usize = 64 << 10;
/// How long to wait for the end of the stream, which an orphaned child may hold open indefinitely.
const EOF_TIMEOUT: Duration = Duration::from_millis(200);

const HEAD_LINES: usize = 15;
/// Enough for a sanitizer's whole report, which may follow any amount of debug output.
const TAIL_LINES: usize = 85;
/// The start of a long line is where a message has its `file:line`.
const HEAD_CHARS: usize = 200;
/// The end is where a stack frame has one. After debug output with no line break, a whole message
/// is there.
const TAIL_CHARS: usize = 800;
const ELLIPSIS: &str = "[...]";

#[derive(Default)]
pub struct Stderr {
    /// The collecting thread holds a second reference until the stream ends.
    bytes: Arc<Mutex<Vec<u8>>>,
}

impl Stderr {
    /// A correct program may write any amount, so the stream is a pipe that a thread drains.
    pub(crate) fn collect(pipe: impl Read + Send + 'static) -> io::Result<Stderr> {
        let stderr = Stderr::default();
        let collector = Stderr { bytes: Arc::clone(&stderr.bytes) };
        thread::Builder::new().spawn(move || collector.drain(pipe))?;
        Ok(stderr)
    }

    pub fn drain(&self, mut pipe: impl Read) {
        let mut chunk = [0; 8 << 10];
        loop {
            let byte_count = match pipe.read(&mut chunk) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Ok(0) | Err(_) => return,
                Ok(byte_count) => byte_count,
            };
            let mut bytes = self.bytes.lock().expect("no lock holder panics");
            bytes.extend_from_slice(&chunk[..byte_count]);
            if bytes.len() > 3 * RETAINED_BYTES {
                // The next splice removes this ellipsis, so there is never more than one.
                bytes.splice(RETAINED_BYTES..2 * RETAINED_BYTES, ELLIPSIS.bytes());
            }
        }
    }

    /// Returns all the retained text, unescaped. It may block for `EOF_TIMEOUT`.
    pub(crate) fn read_text(&self) -> String {
        let start = Instant::now();
        while Arc::strong_count(&self.bytes) > 1 && start.elapsed() < EOF_TIMEOUT {
            thread::sleep(Duration::from_millis(1));
        }
        let bytes = self.bytes.lock().expect("no lock holder panics");
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// Returns escaped and truncated lines of `read_text`.
    pub fn format_excerpt(&self) -> Vec<String> {
        let text = self.read_text();
        let mut lines: Vec<&str> = text.lines().collect();
        if lines.len() > HEAD_LINES + TAIL_LINES {
            lines.splice(HEAD_LINES..lines.len() - TAIL_LINES, [ELLIPSIS]);
        }
        lines.into_iter().map(sanitize_line).collect()
    }
}

fn sanitize_line(line: &str) -> String {
    let mut characters: Vec<char> = line.chars().collect();
    if characters.len() > HEAD_CHARS + TAIL_CHARS {
        characters.splice(HEAD_CHARS..characters.len() - TAIL_CHARS, ELLIPSIS.chars());
    }
    let truncated = String::from_iter(characters);
    // Java and Go indent their stack frames with a tab.
    escape(&truncated.replace('\t', "    "))
}

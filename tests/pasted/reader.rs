// The rest only reads numbers. You can skip it.

/// Reads standard input a line at a time, so that typed input is answered at once.
#[derive(Default)]
struct Input {
    line: String,
    /// The number of bytes of `line` that have been consumed.
    offset: usize,
}

impl Input {
    /// `T` sets the valid range: as a `u32`, -1 is invalid.
    fn read_number<T: std::str::FromStr>(&mut self) -> T {
        assert!(self.has_token(), "unexpected end of input");
        let rest = self.line[self.offset..].trim_start_matches(is_ignored);
        let token = rest.split(char::is_whitespace).next().unwrap();
        self.offset = self.line.len() - rest.len() + token.len();
        if let Ok(number) = token.trim_end_matches(is_ignored).parse() {
            return number;
        }
        let prefix: String = token.chars().take(24).collect();
        panic!("invalid integer: \"{}\"", prefix.escape_default());
    }

    fn has_token(&mut self) -> bool {
        use std::io::{stdin, BufRead};
        while self.offset == self.line.len() {
            let mut bytes = Vec::new();
            let byte_count = stdin().lock().read_until(b'\n', &mut bytes);
            if byte_count.expect("cannot read") == 0 {
                return false;
            }
            let line = String::from_utf8_lossy(&bytes);
            self.line = line.trim_matches(is_ignored).to_string();
            self.offset = 0;
        }
        true
    }
}

/// Editors and web pages can add a BOM, a zero-width space or a Ctrl-Z.
fn is_ignored(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}' || c == '\x1a'
}

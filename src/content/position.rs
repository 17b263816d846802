//! Lines and columns, as an editor counts them.

#[derive(Clone, Copy)]
pub(super) struct Position {
    line: usize,
    column: usize,
}

impl Position {
    pub const START: Self = Self { line: 1, column: 1 };

    /// Where a text ends that begins here. LF, CRLF and a lone CR each end a line.
    pub fn after(mut self, text: &str) -> Self {
        let mut letters = text.chars().peekable();
        while let Some(letter) = letters.next() {
            let ends_line = letter == '\n' || (letter == '\r' && letters.peek() != Some(&'\n'));
            if ends_line {
                self.line += 1;
                self.column = 1;
            } else {
                self.column += 1;
            }
        }
        self
    }
}

impl From<Position> for (usize, usize) {
    fn from(position: Position) -> Self {
        (position.line, position.column)
    }
}

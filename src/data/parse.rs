//! From a file's bytes to a tree: encodings, comments and trailing commas.

use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

use super::text::{clean, cleaned, quoted, uncapitalised};
use super::{Finding, Kind, Member, Node, Place};

pub(crate) const MAX_FILE_BYTES: usize = 16 << 20;
const MAX_DEPTH: usize = 64;
/// Few objects and lists are longer.
const USUAL_LENGTH: usize = 8;
/// A value takes far more memory than its text, so a limit on bytes alone does not bound the tree.
pub(crate) const MAX_VALUES: usize = 2_000_000;

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark.
/// On failure, gives the text before the first bad byte, which is its position.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, String> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        [0, first, ..] if *first != 0 => (UTF_16BE, 0),
        [first, 0, ..] if *first != 0 => (UTF_16LE, 0),
        _ => (UTF_8, 0),
    });
    match encoding.decode_without_bom_handling(&bytes[mark..]) {
        (text, false) => Ok(text.trim_start_matches('\u{feff}').to_owned()),
        (text, true) => Err(text.split('\u{fffd}').next().unwrap_or_default().to_owned()),
    }
}

pub(crate) fn parse(text: &str, file: u32) -> Result<Node, Finding> {
    measure(text, file)?;
    parse_measured(text, file)
}

/// Counts the values in a text without building any, and refuses one that is too large or too deep.
/// Whether it is JSON is for the parser to say.
pub(crate) fn measure(text: &str, file: u32) -> Result<usize, Finding> {
    let mut parser = Parser::new(text, file);
    let mut depth = 0_usize;
    let mut values = 0_usize;
    while let Ok(Some(token)) = parser.scanner.scan() {
        match token {
            Token::OpenBrace | Token::OpenBracket if depth == MAX_DEPTH => {
                return Err(
                    parser.fault(format!("this is nested more than {MAX_DEPTH} levels deep"))
                );
            }
            Token::OpenBrace | Token::OpenBracket => {
                depth += 1;
                values += 1;
            }
            Token::CloseBrace | Token::CloseBracket => depth = depth.saturating_sub(1),
            Token::Comma | Token::CommentLine(_) | Token::CommentBlock(_) => {}
            // What came before it was a key.
            Token::Colon => values = values.saturating_sub(1),
            _ => values += 1,
        }
        if values > MAX_VALUES {
            return Err(parser.fault("it holds more than 2,000,000 values"));
        }
    }
    Ok(values)
}

/// Refuses strict JSON that is too large for serde_json to be given.
pub(crate) fn check_size(text: &str) -> Result<(), String> {
    if text.len() <= MAX_VALUES {
        return Ok(());
    }
    measure(text, 0).map(drop).map_err(|found| found.message)
}

/// Parses a text that has passed [`measure`].
pub(crate) fn parse_measured(text: &str, file: u32) -> Result<Node, Finding> {
    let mut parser = Parser::new(text, file);
    let Some(first) = parser.next()? else {
        return Err(parser.fault("the file is empty; it should hold an object, such as {}"));
    };
    let root = parser.value(first)?;
    match parser.next()? {
        None => Ok(root),
        Some(_) => Err(parser.fault("there is more after the end; a file holds one object")),
    }
}

/// On the crate's scanner, for messages that say how to mend the file.
/// It recurses no deeper than was checked.
struct Parser<'a> {
    scanner: Scanner<'a>,
    file: u32,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, file: u32) -> Self {
        let options = ScannerOptions {
            allow_single_quoted_strings: false,
            allow_hexadecimal_numbers: false,
            allow_non_finite_numbers: false,
            ..ScannerOptions::default()
        };
        Self {
            scanner: Scanner::new(text, &options),
            file,
        }
    }

    fn here(&self) -> Place {
        Place {
            file: self.file,
            offset: self.scanner.token_start() as u32,
        }
    }

    fn fault(&self, message: impl Into<String>) -> Finding {
        Finding::error(self.here(), message.into())
    }

    /// The next token that is not a comment.
    fn next(&mut self) -> Result<Option<Token<'a>>, Finding> {
        loop {
            match self.scanner.scan() {
                Ok(Some(Token::CommentLine(_) | Token::CommentBlock(_))) => {}
                Ok(token) => return Ok(token),
                Err(error) => return Err(self.scan_fault(&error)),
            }
        }
    }

    /// Words the scanner's error for the slips that people make most.
    fn scan_fault(&self, error: &ParseError) -> Finding {
        let offset = error.range().start;
        let rest = self.scanner.file_text().get(offset..).unwrap_or_default();
        let word = rest
            .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
            .next()
            .unwrap_or_default();
        let unexpected = matches!(error.kind(), ParseErrorKind::UnexpectedToken);
        let message = match rest.chars().next() {
            Some('“' | '”' | '„' | '‘' | '’' | '\'') => {
                "use straight double quotes (\") here".into()
            }
            Some('`') => "this is a Markdown code fence; remove the lines with backticks".into(),
            Some(_) if unexpected && !word.is_empty() => bare_word(word),
            Some(letter) if unexpected => {
                format!("{} does not belong here", quoted(&letter.to_string()))
            }
            _ => uncapitalised(&clean(&error.kind().to_string())),
        };
        let at = Place {
            file: self.file,
            offset: offset as u32,
        };
        Finding::error(at, message)
    }

    fn expect_next(&mut self) -> Result<Token<'a>, Finding> {
        self.next()?
            .ok_or_else(|| self.fault("the file ends too soon; a closing bracket is missing"))
    }

    fn value(&mut self, first: Token<'a>) -> Result<Node, Finding> {
        let at = self.here();
        let kind = match first {
            Token::OpenBrace => Kind::Object(
                self.comma_separated(&Token::CloseBrace, |parser, key| parser.member(key))?,
            ),
            Token::OpenBracket => Kind::List(
                self.comma_separated(&Token::CloseBracket, |parser, item| parser.value(item))?,
            ),
            Token::Null => Kind::Null,
            Token::Boolean(flag) => Kind::Flag(flag),
            Token::String(text) => Kind::Text(cleaned(&text).into()),
            Token::Number(digits) => match digits.parse::<f64>() {
                Ok(number) if number.is_finite() => Kind::Number(number),
                _ => return Err(self.fault(format!("{} is not a usable number", quoted(digits)))),
            },
            Token::Word(word) => return Err(self.fault(bare_word(word))),
            other => {
                return Err(self.fault(format!(
                    "expected a value, found {}",
                    quoted(other.as_str())
                )));
            }
        };
        Ok(Node { at, kind })
    }

    fn member(&mut self, key: Token<'a>) -> Result<Member, Finding> {
        let at = self.here();
        let key = match key {
            Token::String(key) => cleaned(&key).trim().into(),
            Token::Word(word) => {
                return Err(
                    self.fault(format!("a key needs double quotes: write {}", quoted(word)))
                );
            }
            other => {
                return Err(self.fault(format!(
                    "expected a key in quotes, found {}",
                    quoted(other.as_str())
                )));
            }
        };
        if self.expect_next()? != Token::Colon {
            return Err(self.fault("a colon is missing before this"));
        }
        let first = self.expect_next()?;
        Ok(Member {
            at,
            key,
            value: self.value(first)?,
        })
    }

    fn comma_separated<T>(
        &mut self,
        close: &Token<'a>,
        mut item: impl FnMut(&mut Self, Token<'a>) -> Result<T, Finding>,
    ) -> Result<Arc<[T]>, Finding> {
        let mut items = Vec::with_capacity(USUAL_LENGTH);
        loop {
            let first = self.expect_next()?;
            if first == *close {
                return Ok(items.into());
            }
            items.push(item(self, first)?);
            match self.expect_next()? {
                Token::Comma => {}
                token if token == *close => return Ok(items.into()),
                Token::CloseBrace | Token::CloseBracket => {
                    return Err(self.fault(format!("expected {} here", quoted(close.as_str()))));
                }
                _ => return Err(self.fault("a comma is missing before this")),
            }
        }
    }
}

fn bare_word(word: &str) -> String {
    match word {
        "NaN" | "Infinity" => format!("{word} is not a usable number"),
        _ => format!("text needs double quotes: write {}", quoted(word)),
    }
}

//! Go source as far as tokens, which is enough to read a schema's literals.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Word(&'a str),
    /// Without its quotes.
    Text(&'a str),
    /// Between backticks.
    Raw(&'a str),
    Mark(u8),
}

pub(super) fn tokens(source: &str) -> Vec<Token<'_>> {
    let (bytes, mut tokens, mut at) = (source.as_bytes(), Vec::new(), 0);
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_' || !byte.is_ascii();
    let past =
        |from: usize, end: &str| source[from..].find(end).map_or(source.len(), |length| from + length + end.len());
    while let Some(byte) = bytes.get(at) {
        let start = at;
        match (byte, bytes.get(at + 1)) {
            (b'/', Some(b'/')) => at = past(at, "\n"),
            (b'/', Some(b'*')) => at = past(at + 2, "*/"),
            (b'`', _) => {
                at = past(at + 1, "`");
                tokens.push(Token::Raw(source[start + 1..at].trim_end_matches('`')));
            }
            (b'"' | b'\'', _) => {
                at += 1;
                while bytes.get(at).is_some_and(|next| next != byte) {
                    at += if bytes[at] == b'\\' { 2 } else { 1 };
                }
                tokens.push(Token::Text(source.get(start + 1..at).unwrap_or_default()));
                at += 1;
            }
            _ if is_word(byte) => {
                at += bytes[at..].iter().take_while(|byte| is_word(byte)).count();
                tokens.push(Token::Word(&source[start..at]));
            }
            _ => {
                at += 1;
                tokens.extend((!byte.is_ascii_whitespace()).then_some(Token::Mark(*byte)));
            }
        }
    }
    tokens
}

/// Up to the comma or the bracket that ends the value.
pub(super) fn value_length(tokens: &[Token<'_>]) -> usize {
    let mut depth = 0;
    let ends = |token: &Token<'_>| {
        match token {
            Token::Mark(b'{' | b'(' | b'[') => depth += 1,
            Token::Mark(b'}' | b')' | b']') => depth -= 1,
            _ => {}
        }
        depth < 0 || (depth == 0 && *token == Token::Mark(b','))
    };
    tokens.iter().position(ends).unwrap_or(tokens.len())
}

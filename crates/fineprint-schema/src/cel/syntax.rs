//! Parsing, behind limits that keep the parser's recursion on the stack.

use cel::common::ast::{Expr, IdedExpr};
use cel::parser::PrattParser;
use cel::parser::pratt_parser::{Lexer, TokenKind};

/// The same as the API server's.
const MAX_CHARACTERS: usize = 100_000;
const MAX_BRACKET_DEPTH: u16 = 40;
const MAX_ESTIMATED_DEPTH: usize = 400;
pub(super) const TOO_DEEP: &str = "the expression nests too deeply";

pub(super) fn check_length(source: &str) -> Result<(), String> {
    if source.len() > MAX_CHARACTERS && source.chars().count() > MAX_CHARACTERS {
        return Err("the expression is longer than 100,000 characters".to_owned());
    }
    Ok(())
}

pub(super) fn parse(source: &str) -> Result<IdedExpr, String> {
    check_tokens(source)?;
    let parser = PrattParser::new().enable_optional_syntax(true).enable_variadic_operator_asts(true);
    parser.max_recursion_depth(MAX_BRACKET_DEPTH).parse(source).map_err(|failure| match failure.errors.first() {
        Some(error) if error.pos.0 > 0 => {
            let cause = error.msg.trim_start_matches("Syntax error: ").lines().next().unwrap_or_default();
            format!("{cause:.120} at line {}, column {}", error.pos.0, error.pos.1)
        }
        _ => "the expression is not valid CEL".to_owned(),
    })
}

/// The fields that are selected from a variable, or tested for in it.
pub(super) fn fields_of(tree: &IdedExpr, variable: &str) -> Vec<String> {
    let inner: Vec<&IdedExpr> = match &tree.expr {
        Expr::Select(select) if matches!(&select.operand.expr, Expr::Ident(name) if name == variable) => {
            return vec![select.field.clone()];
        }
        Expr::Select(select) => vec![&select.operand],
        Expr::Call(call) => call.target.as_deref().into_iter().chain(&call.args).collect(),
        Expr::Comprehension(each) if each.iter_var != variable => vec![&each.iter_range, &each.loop_step],
        Expr::List(list) => list.elements.iter().collect(),
        _ => Vec::new(),
    };
    inner.into_iter().flat_map(|tree| fields_of(tree, variable)).collect()
}

/// What is known of the depth of the tree inside one pair of brackets.
#[derive(Default)]
struct Level {
    /// Operators since the last `,`, `:`, `&&` or `||`. Each can add a level.
    chain: usize,
    longest_chain: usize,
    conditionals: usize,
    deepest_inner: usize,
}

impl Level {
    fn depth(&self) -> usize {
        self.longest_chain + self.conditionals + self.deepest_inner + 2
    }
}

/// The parser limits brackets only, yet a long chain of operators makes as deep a tree, which it then copies
/// and drops by recursion.
fn check_tokens(source: &str) -> Result<(), String> {
    use TokenKind::*;
    let mut lexer = Lexer::new(source);
    let (mut outer, mut level) = (Vec::new(), Level::default());
    loop {
        match lexer.lex().kind {
            TokEnd => return Ok(()),
            TokLeftParen | TokLeftBracket | TokLeftBrace => outer.push(std::mem::take(&mut level)),
            TokRightParen | TokRightBracket | TokRightBrace => {
                if let Some(parent) = outer.pop() {
                    let deepest_inner = parent.deepest_inner.max(level.depth());
                    level = Level { deepest_inner, chain: parent.chain + 1, ..parent };
                }
            }
            TokComma | TokColon | TokLogicalAnd | TokLogicalOr => level.chain = 0,
            TokQuestion => level.conditionals += 1,
            TokWhitespace | TokComment | TokIdent | TokString | TokInt => {}
            _ => level.chain += 1,
        }
        level.longest_chain = level.longest_chain.max(level.chain);
        let depth = outer.iter().map(|level| level.longest_chain + level.conditionals).sum::<usize>() + level.depth();
        if outer.len() > MAX_BRACKET_DEPTH.into() || depth > MAX_ESTIMATED_DEPTH {
            return Err(TOO_DEEP.to_owned());
        }
    }
}

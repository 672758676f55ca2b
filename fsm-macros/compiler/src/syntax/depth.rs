//! Keeps the parser from running out of stack, which would take the compiler down with it.
//!
//! The depth of a syntax tree has to be known before it is built, so it is bounded from the tokens:
//! every operator since the last separator may add a level.

use crate::limits::{BRACKET_DEPTH, CHAIN, NESTING_COST};
use crate::tokens::{is_punct, regroup};
use proc_macro2::{Delimiter, Spacing, Span, TokenStream, TokenTree};
use syn::Error;

/// The keywords that the parser recurses after.
const PREFIXES: [&str; 16] = [
    "become", "box", "break", "const", "dyn", "fn", "for", "if", "impl", "in", "let", "match",
    "mut", "return", "while", "yield",
];

/// Generic arguments take the parser's largest frames.
const LIST_COST: usize = 2 * NESTING_COST;

/// The error for the first place that nests too deeply, if there is one, and `tokens` without
/// such places.
pub fn prune(tokens: &TokenStream) -> Option<(Error, TokenStream)> {
    let mut first_cut = None;
    let pruned = Level::default().prune(tokens.clone(), &mut first_cut)?;
    let message = "this is too long or nests too deeply; move it into a function or a type alias";
    Some((Error::new(first_cut?, message), pruned))
}

/// What came last.
#[derive(Clone, Copy, Default, PartialEq)]
enum Last {
    #[default]
    Operator,
    /// The first half of `&&` or `||` between two values, or of a comparison.
    HalfOperator,
    Value,
    /// A value that `<` may give generic arguments.
    TypeName,
    Block,
}

/// The tokens in one pair of brackets.
#[derive(Default)]
struct Level {
    brackets: usize,
    /// The depth at the opening bracket, and since then.
    outer: usize,
    depth: usize,
    /// The depth at each open `<` or closure `|`, whose commas do not end the chain.
    open_lists: Vec<(char, usize)>,
    /// It is a table or a superstate, where `|` joins a flat list, up to the first expression.
    lists_states: bool,
    is_in_expression: bool,
    last: Last,
}

impl Level {
    /// Gives `None` if there is nothing to cut.
    fn prune(mut self, tokens: TokenStream, first_cut: &mut Option<Span>) -> Option<TokenStream> {
        let mut kept: Vec<TokenTree> = Vec::new();
        let mut is_cut = false;
        let mut chain_start = 0;
        let mut tokens = tokens.into_iter();
        while let Some(mut token) = tokens.next() {
            self.count(&token, kept.last());
            let is_last_level = self.brackets == BRACKET_DEPTH;
            if self.outer + self.depth > CHAIN
                || (is_last_level && matches!(token, TokenTree::Group(_)))
            {
                first_cut.get_or_insert(token.span());
                kept.truncate(chain_start);
                Iterator::find(&mut tokens, |token| is_punct(token, ','));
                self = Self { depth: 0, open_lists: Vec::new(), last: Last::Operator, ..self };
                is_cut = true;
                continue;
            }
            if let TokenTree::Group(group) = &token
                && let Some(pruned) = self.inner(&kept).prune(group.stream(), first_cut)
            {
                token = regroup(group, pruned);
                is_cut = true;
            }
            if is_punct(&token, ',') && self.depth == 0 {
                chain_start = kept.len() + 1;
            }
            kept.push(token);
        }
        is_cut.then(|| kept.into_iter().collect())
    }

    fn inner(&self, before: &[TokenTree]) -> Self {
        let lists_states = match before {
            [.., TokenTree::Ident(name)] => name == "superstate",
            [.., TokenTree::Ident(name), TokenTree::Punct(_)] => name == "transitions",
            _ => false,
        };
        let outer = self.outer + self.depth + NESTING_COST;
        Self { brackets: self.brackets + 1, outer, lists_states, ..Self::default() }
    }

    fn count(&mut self, token: &TokenTree, previous: Option<&TokenTree>) {
        self.last = match token {
            TokenTree::Ident(_) if previous.is_some_and(|it| is_punct(it, '\'')) => Last::Operator,
            TokenTree::Ident(word) => self.count_word(&word.to_string()),
            TokenTree::Literal(_) => Last::Value,
            TokenTree::Punct(punct) => {
                let joined = match previous {
                    Some(TokenTree::Punct(it)) if it.spacing() == Spacing::Joint => it.as_char(),
                    _ => ' ',
                };
                self.count_operator(joined, punct.as_char(), punct.spacing() == Spacing::Joint)
            }
            TokenTree::Group(_) if previous.is_some_and(|it| is_punct(it, '#')) => Last::Operator,
            TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => Last::Block,
            TokenTree::Group(_) => {
                self.depth += 1;
                Last::Value
            }
        };
    }

    fn count_word(&mut self, word: &str) -> Last {
        if self.last == Last::Block && !matches!(word, "else" | "as" | "in") {
            self.depth = 0;
        }
        let starts_expression = matches!(word, "if" | "do" | "after" | "every");
        if starts_expression {
            self.is_in_expression = true;
            self.open_lists.clear();
        }
        if word == "as" {
            self.depth += 1;
            Last::Operator
        } else if PREFIXES.contains(&word) && self.last != Last::Block || word == "move" {
            self.depth += NESTING_COST;
            Last::Operator
        } else if starts_expression {
            Last::Operator
        } else if word.starts_with(char::is_uppercase) {
            Last::TypeName
        } else {
            Last::Value
        }
    }

    /// `joined` is the character that touches this one from the left.
    fn count_operator(&mut self, joined: char, character: char, is_joint: bool) -> Last {
        let follows_value = matches!(self.last, Last::Value | Last::TypeName | Last::Block);
        let open = self.open_lists.last().copied();
        match (joined, character) {
            (_, ';') | ('=', '>') => {
                self.open_lists.clear();
                self.depth = 0;
            }
            (_, ',') => {
                self.depth = open.map_or(0, |(_, depth)| depth);
                self.is_in_expression &= open.is_some();
            }
            (_, '#' | ':' | '\'') => {}
            (_, '|') if self.lists_states && !self.is_in_expression => self.depth = 0,
            ('&', '&') | ('|', '|') | ('=' | '!' | '<' | '>', '=')
                if self.last == Last::HalfOperator => {}
            // A shift or a comparison after all, unless it goes on as `<<<T as A>::B as C>::D`.
            ('<', '<' | '=') if !is_joint => {
                self.open_lists.pop_if(|(closer, _)| *closer == '>');
                self.depth += 1;
            }
            ('-', '>') | ('.', '.') | (_, '@') => self.depth += NESTING_COST,
            (_, '>' | '|') if open.is_some_and(|(closer, _)| closer == character) => {
                self.open_lists.pop();
                // A closure's body lies inside it, but what follows generic arguments does not.
                if character == '>' {
                    self.depth = self.depth.saturating_sub(LIST_COST) + 1;
                }
            }
            (_, '<' | '|') if !follows_value || (character == '<' && self.last != Last::Value) => {
                self.depth += LIST_COST;
                self.open_lists.push((if character == '<' { '>' } else { '|' }, self.depth));
            }
            (_, '?') => {
                self.depth += 1;
                return Last::Value;
            }
            (_, '&' | '|' | '=' | '!' | '<' | '>') if follows_value && is_joint => {
                self.depth += 1;
                return Last::HalfOperator;
            }
            (_, '=' | '<') => self.depth += NESTING_COST,
            _ => self.depth += if follows_value { 1 } else { NESTING_COST },
        }
        Last::Operator
    }
}

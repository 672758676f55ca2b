//! Splits `transitions = [..]` into rules, so that one that is wrong does not spoil the next.

use super::{Rule, recover};
use crate::errors::Errors;
use proc_macro2::{TokenStream, TokenTree};
use syn::parse::discouraged::Speculative;
use syn::parse::{ParseStream, Parser};
use syn::{Error, Token, bracketed};

pub fn parse(input: ParseStream, errors: &mut Errors) -> syn::Result<Vec<Rule>> {
    let table;
    bracketed!(table in input);
    let mut rules = Vec::new();
    while !table.is_empty() {
        rules.push(parse_row(&table, errors));
        table.parse::<Option<Token![,]>>()?;
    }
    Ok(rules)
}

fn parse_row(table: ParseStream, errors: &mut Errors) -> Rule {
    let start = table.cursor();
    let attempt = table.fork();
    let mut rule = Rule::default();
    let before = errors.count();
    let result = rule.parse(&attempt, errors);
    let stopped_at = attempt.cursor();
    match result {
        Ok(()) => table.advance_to(&attempt),
        // A comma that the attempt got past lies inside an expression, as in `f::<A, B>()`.
        Err(_) => drop(recover::take_until(table, |rest| {
            rest.peek(Token![,]) && rest.cursor() >= stopped_at
        })),
    }
    let tokens = recover::between(start, table.cursor());
    rule.has_bad_part = errors.count() > before;
    rule.is_broken = result.is_err() || rule.has_bad_part;
    if let Err(error) = result {
        match parse_unfinished(&tokens) {
            Some(unfinished) => rule = unfinished,
            None if stopped_at.eof() => errors.push(at_last_token(&tokens, error)),
            None => errors.push(error),
        }
    }
    rule.tokens = tokens;
    rule
}

/// Reads a rule whose only fault is a `.` with nothing after it.
fn parse_unfinished(tokens: &[TokenTree]) -> Option<Rule> {
    let finished = recover::finish_dots(tokens.iter().cloned().collect::<TokenStream>())?;
    let mut rule = Rule { is_broken: true, ..Rule::default() };
    let mut errors = Errors::default();
    (|input: ParseStream| rule.parse(input, &mut errors)).parse2(finished).ok()?;
    (errors.count() == 0).then_some(rule)
}

/// syn places an error at the end of the table on its closing bracket, away from the rule.
fn at_last_token(tokens: &[TokenTree], error: Error) -> Error {
    let message = error.to_string();
    match (tokens.last(), message.strip_prefix("unexpected end of input, ")) {
        (Some(last), Some(expected)) => Error::new(last.span(), expected),
        _ => error,
    }
}

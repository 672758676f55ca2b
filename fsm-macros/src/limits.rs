//! Bounds far above real use, past which the macro refuses at once instead of hanging.

use proc_macro2::{TokenStream, TokenTree};
use syn::Error;

pub const STATES: usize = 20_000;
pub const RULES: usize = 100_000;
pub const SUPERSTATE_DEPTH: usize = 64;
/// The sum, over all rules, of the states that each applies to.
pub const RULE_STATE_PAIRS: usize = 2_000_000;
/// Different `cfg`s on the fields of a tuple or initial variant, each of which doubles some code.
pub const FIELD_CONDITIONS: usize = 6;

const BRACKET_DEPTH: usize = 64;
const OPERATORS_IN_A_ROW: usize = 64;

/// The parser recurses into brackets and prefix operators, and must not run out of stack.
pub fn check_nesting(tokens: &TokenStream) -> syn::Result<()> {
    check_level(tokens.clone(), 0)
}

fn check_level(tokens: TokenStream, depth: usize) -> syn::Result<()> {
    let mut operators = 0;
    for token in tokens {
        operators = if matches!(token, TokenTree::Punct(_)) { operators + 1 } else { 0 };
        let too_deep = match &token {
            TokenTree::Group(_) if depth == BRACKET_DEPTH => true,
            TokenTree::Group(group) => check_level(group.stream(), depth + 1).map(|()| false)?,
            _ => operators > OPERATORS_IN_A_ROW,
        };
        if too_deep {
            return Err(Error::new(token.span(), "this nests too deeply; move it into a function"));
        }
    }
    Ok(())
}

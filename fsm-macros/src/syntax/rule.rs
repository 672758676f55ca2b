//! One row of the table.

use super::{Cfg, Code, Delay, Guard, Source, Target};
use crate::errors::Errors;
use crate::tokens::is_punct;
use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::{Attribute, Expr, ExprLit, Ident, Lit, Meta, Pat, Token};

mod keyword {
    syn::custom_keyword!(after);
    syn::custom_keyword!(defer);
    syn::custom_keyword!(every);
    syn::custom_keyword!(manual);
}

/// The parts that may follow the source, in their order.
const PARTS: [&str; 7] = ["+", "after", "every", "if", "=>", "do", "defer"];

#[derive(Default)]
pub struct Rule {
    pub cfg: Cfg,
    pub docs: Vec<String>,
    pub manual: Option<Span>,
    pub moves: Option<Span>,
    pub sources: Vec<Source>,
    pub event: Option<(Span, Pat)>,
    pub delay: Option<Delay>,
    pub guard: Option<(Span, Guard)>,
    pub target: Option<Target>,
    pub action: Option<(Span, Code)>,
    pub defer: Option<Span>,
    /// It has an error already, and may hold only the parts before it.
    pub is_broken: bool,
    /// One of the parts that it holds is wrong, so it cannot be emitted.
    pub has_bad_part: bool,
    /// All of it, as written.
    pub tokens: Vec<TokenTree>,
}

impl Rule {
    /// Fills in the parts one by one, so that an error leaves those before it.
    pub fn parse(&mut self, input: ParseStream, errors: &mut Errors) -> syn::Result<()> {
        self.parse_attributes(input, errors)?;
        if input.peek(keyword::manual) && (input.peek2(Ident) || input.peek2(Token![_])) {
            self.manual = Some(input.parse::<keyword::manual>()?.span);
        }
        self.moves = input.parse::<Option<Token![move]>>()?.map(|keyword| keyword.span);
        input.parse::<Option<Token![|]>>()?;
        self.sources.push(Source::parse(input, errors)?);
        while input.parse::<Option<Token![|]>>()?.is_some() {
            self.sources.push(Source::parse(input, errors)?);
        }
        if let Some(plus) = input.parse::<Option<Token![+]>>()? {
            let pattern =
                Pat::parse_multi(input).map_err(expected("an event pattern after `+`"))?;
            self.event = Some((plus.span, pattern));
        }
        if input.peek(keyword::after) || input.peek(keyword::every) {
            let keyword: Ident = input.parse()?;
            let code = parse_time(input)?;
            self.delay = Some(Delay::new(keyword.span(), keyword == "every", code, errors));
        }
        if let Some(keyword) = input.parse::<Option<Token![if]>>()? {
            self.guard = Some((keyword.span, input.parse()?));
        }
        if input.parse::<Option<Token![=>]>>()?.is_some() {
            self.target = Some(Target::parse(input)?);
        }
        if let Some(keyword) = input.parse::<Option<Token![do]>>()? {
            self.action = Some((keyword.span, input.parse()?));
        }
        self.defer = input.parse::<Option<keyword::defer>>()?.map(|keyword| keyword.span);
        if input.is_empty() || input.peek(Token![,]) {
            return Ok(());
        }
        Err(input.error(unexpected(input, errors)))
    }

    fn parse_attributes(&mut self, input: ParseStream, errors: &mut Errors) -> syn::Result<()> {
        let attributes = Attribute::parse_outer(input)?;
        self.cfg = Cfg::of(&attributes);
        for attribute in attributes {
            match attribute.meta {
                Meta::NameValue(doc) if doc.path.is_ident("doc") => {
                    if let Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) = doc.value {
                        self.docs.push(text.value());
                    }
                }
                Meta::List(list) if list.path.is_ident("cfg") => {}
                meta => errors.under(meta.path(), "a rule takes only `#[cfg]` and doc comments"),
            }
        }
        Ok(())
    }

    pub fn guard(&self) -> Option<&Guard> {
        self.guard.as_ref().map(|(_, guard)| guard)
    }

    pub fn action(&self) -> Option<&Code> {
        self.action.as_ref().map(|(_, action)| action)
    }

    pub fn is_every(&self) -> bool {
        self.delay.as_ref().is_some_and(|delay| delay.is_every)
    }

    /// The expressions that give the target's fields.
    pub fn target_code(&self) -> impl Iterator<Item = &Code> {
        self.target.iter().flat_map(|target| &target.fields).map(|field| &field.value)
    }

    pub fn code(&self) -> impl Iterator<Item = &Code> {
        let delay = self.delay.as_ref().map(|delay| &delay.code);
        let guard = self.guard().map(|guard| &guard.code);
        delay.into_iter().chain(guard).chain(self.action()).chain(self.target_code())
    }

    /// The part that decides whether it fires, for an error to underline.
    pub fn condition(&self) -> TokenStream {
        let mut tokens = &self.tokens[..];
        while let [hash, TokenTree::Group(group), rest @ ..] = tokens {
            if !is_punct(hash, '#') || group.delimiter() != Delimiter::Bracket {
                break;
            }
            tokens = rest;
        }
        let end = tokens.windows(2).position(|pair| match &pair[0] {
            TokenTree::Ident(word) => word == "do",
            first => is_punct(first, '=') && is_punct(&pair[1], '>'),
        });
        tokens[..end.unwrap_or(tokens.len())].iter().cloned().collect()
    }
}

/// `after if ready => ..` would otherwise be read as the start of an `if` expression.
fn parse_time(input: ParseStream) -> syn::Result<Code> {
    let start = input.span();
    let is_missing = input.peek(Token![if]) || !Expr::peek(input);
    input.parse().map_err(|error| {
        if is_missing && !input.is_empty() {
            syn::Error::new(start, "expected a time, such as `500ms`")
        } else {
            error
        }
    })
}

/// Replaces syn's list of all that could have come next.
pub fn expected(what: &'static str) -> impl Fn(syn::Error) -> syn::Error {
    move |error| {
        let at_end = error.to_string().starts_with("unexpected end of input");
        let prefix = if at_end { "unexpected end of input, " } else { "" };
        syn::Error::new(error.span(), format!("{prefix}expected {what}"))
    }
}

/// What to say about the token that stands where a rule should end.
fn unexpected(input: ParseStream, errors: &Errors) -> String {
    let word = input.fork().call(Ident::parse_any).map(|word| word.to_string()).unwrap_or_default();
    let is_arrow = input.peek(Token![=>]);
    if is_arrow || input.peek(Token![+]) || PARTS.contains(&&*word) {
        "this part is out of place; the order is \
         `Source + Event after time if guard => Target do action`"
            .to_owned()
    } else if input.peek(Token![->]) || input.peek(Token![=]) {
        "expected `=>` before the target".to_owned()
    } else if let Some(part) = errors.nearest(&word, ["after", "every", "defer"]) {
        format!("unknown word `{word}`; did you mean `{part}`?")
    } else {
        "expected `,` to end the rule, or one of `+`, `after`, `every`, `if`, `=>`, `do`, `defer`"
            .to_owned()
    }
}

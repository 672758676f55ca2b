//! The arguments of `#[state_machine(..)]`.

use super::{Rule, recover, table};
use crate::errors::{Errors, suggest};
use crate::limits;
use proc_macro2::{Span, TokenStream};
use syn::ext::IdentExt;
use syn::parse::discouraged::Speculative;
use syn::parse::{ParseStream, Parser};
use syn::{Error, Expr, Generics, Ident, Path, Token, Type};

/// Each option, and how it is written.
const OPTIONS: [(&str, &str); 13] = [
    ("transitions", "transitions = [..]"),
    ("context", "context = name: Type"),
    ("generics", "generics = <P: Bound>"),
    ("event", "event = Type"),
    ("time", "time = name: Type"),
    ("elapsed", "elapsed = name"),
    ("error", "error = Type"),
    ("async", "async"),
    ("exhaustive", "exhaustive"),
    ("queue", "queue = N"),
    ("machine", "machine = Name"),
    ("id", "id = Name"),
    ("crate", "crate = path"),
];

#[derive(Default)]
pub struct Options {
    pub rules: Vec<Rule>,
    /// Whether some of the table could not be read at all.
    pub lost_rules: bool,
    pub has_manual_rules: bool,
    pub context: Option<Parameter>,
    pub generics: Generics,
    pub event: Option<Type>,
    pub time: Option<Parameter>,
    pub elapsed: Option<Ident>,
    pub error: Option<Type>,
    pub is_async: bool,
    pub exhaustive: Option<Span>,
    pub queue: Option<Expr>,
    pub machine: Option<Ident>,
    pub id: Option<Ident>,
    pub runtime: Option<Path>,
}

pub struct Parameter {
    pub name: Ident,
    pub ty: Type,
}

impl Options {
    pub fn parse(tokens: TokenStream, name: &Ident, errors: &mut Errors) -> Self {
        let mut options = Self { lost_rules: true, ..Self::default() };
        let before = errors.count();
        let parser = |input: ParseStream| {
            let mut seen = Vec::new();
            while !input.is_empty() {
                options.parse_next(input, &mut seen, errors);
            }
            Ok(())
        };
        let result = limits::check_nesting(&tokens).and_then(|()| parser.parse2(tokens));
        errors.ok(result);
        if options.lost_rules && errors.count() == before {
            let message = "has no table; add `#[state_machine(transitions = [..])]`";
            errors.at(name.span(), format!("`{name}` {message}"));
        }
        options
    }

    fn parse_next(&mut self, input: ParseStream, seen: &mut Vec<&str>, errors: &mut Errors) {
        if let Some((key, (option, form))) = parse_key(input, errors) {
            let mut ignored = Self::default();
            let is_repeat = seen.contains(&option);
            if is_repeat {
                errors.at(key.span(), format!("`{option}` is given twice; remove one"));
            }
            seen.push(option);
            let options = if is_repeat { &mut ignored } else { &mut *self };
            let attempt = input.fork();
            match options.parse_value(option, &key, &attempt, errors) {
                Ok(()) if attempt.is_empty() || attempt.peek(Token![,]) => {
                    input.advance_to(&attempt);
                }
                Ok(()) if starts_option(&attempt) => {
                    errors.push(attempt.error("expected `,` before this option"));
                    return input.advance_to(&attempt);
                }
                result => {
                    let span = result.err().map_or(attempt.span(), |error| error.span());
                    let span = if attempt.is_empty() { key.span() } else { span };
                    let error = Error::new(span, format!("expected `{form}`"));
                    options.stand_in(option, input, errors.unknown_type(error));
                }
            }
        }
        recover::take_until(input, |input| {
            let ahead = input.fork();
            ahead.parse::<Token![,]>().is_ok() && (ahead.is_empty() || starts_option(&ahead))
        });
        let _ = input.parse::<Token![,]>();
    }

    fn parse_value(
        &mut self,
        option: &str,
        key: &Ident,
        input: ParseStream,
        errors: &mut Errors,
    ) -> syn::Result<()> {
        if !matches!(option, "async" | "exhaustive") {
            input.parse::<Token![=]>()?;
        }
        match option {
            "transitions" => {
                self.rules = table::parse(input, errors)?;
                self.lost_rules = false;
                self.has_manual_rules = self.rules.iter().any(|rule| rule.manual.is_some());
            }
            "context" => self.context = Some(Parameter::parse(input)?),
            "generics" if !input.peek(Token![<]) => return Err(input.error("expected `<`")),
            "generics" => self.generics = input.parse()?,
            "event" => self.event = Some(parse_type(input)?),
            "time" => self.time = Some(Parameter::parse(input)?),
            "elapsed" => self.elapsed = Some(input.parse()?),
            "error" => self.error = Some(parse_type(input)?),
            "async" => self.is_async = true,
            "exhaustive" => self.exhaustive = Some(key.span()),
            "queue" => self.queue = Some(input.parse()?),
            "machine" => self.machine = Some(input.parse()?),
            "id" => self.id = Some(input.parse()?),
            _ => self.runtime = Some(input.call(Path::parse_mod_style)?),
        }
        Ok(())
    }

    /// Keeps the parameter of an option that could not be read, so that callers still fit.
    fn stand_in(&mut self, option: &str, value: ParseStream, ty: Type) {
        let value = value.fork();
        let name = value.parse::<Token![=]>().and_then(|_| value.parse());
        let name = name.unwrap_or_else(|_| Ident::new(option, Span::mixed_site()));
        match option {
            "context" => self.context = Some(Parameter { name, ty }),
            "time" => self.time = Some(Parameter { name, ty }),
            "event" => self.event = Some(ty),
            "error" => self.error = Some(ty),
            _ => {}
        }
    }
}

impl Parameter {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let name = input.parse()?;
        if input.peek(Token![::]) {
            return Err(input.error("expected `:`"));
        }
        input.parse::<Token![:]>()?;
        Ok(Self { name, ty: parse_type(input)? })
    }
}

/// A type, out of any invisible group of `macro_rules!`.
fn parse_type(input: ParseStream) -> syn::Result<Type> {
    let mut ty = input.parse()?;
    while let Type::Group(group) = ty {
        ty = *group.elem;
    }
    Ok(ty)
}

/// The next option. A near miss is reported and then read as what it was meant to be.
fn parse_key(
    input: ParseStream,
    errors: &mut Errors,
) -> Option<(Ident, (&'static str, &'static str))> {
    let key = input.call(Ident::parse_any).map_err(|error| {
        Error::new(error.span(), "expected an option, such as `transitions = [..]`")
    });
    let key = errors.ok(key)?;
    let mut name = &*key.to_string();
    if OPTIONS.iter().all(|&(option, _)| option != name) {
        let nearest = errors.nearest(name, OPTIONS.map(|(option, _)| option));
        let all = OPTIONS.map(|(option, _)| format!("`{option}`")).join(", ");
        let advice = suggest(nearest, &format!("the options are {all}"));
        errors.at(key.span(), format!("unknown option `{name}`; {advice}"));
        name = nearest?;
    }
    let option = OPTIONS.into_iter().find(|&(option, _)| option == name)?;
    Some((key, option))
}

fn starts_option(input: ParseStream) -> bool {
    let ahead = input.fork();
    ahead.call(Ident::parse_any).is_ok()
        && (ahead.is_empty() || ahead.peek(Token![=]) || ahead.peek(Token![,]))
}

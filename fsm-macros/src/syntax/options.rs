//! The arguments of `#[state_machine(..)]`.

use super::{Rule, recover, table};
use crate::errors::{Errors, suggest};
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

/// What other libraries call some of them.
const SYNONYMS: [(&str, &str); 7] = [
    ("clock", "time"),
    ("ctx", "context"),
    ("cx", "context"),
    ("input", "event"),
    ("name", "machine"),
    ("rules", "transitions"),
    ("table", "transitions"),
];

#[derive(Default)]
#[allow(clippy::struct_excessive_bools, reason = "each is independent of the others")]
pub struct Options {
    pub rules: Vec<Rule>,
    /// Whether some of the table could not be read at all.
    pub lost_rules: bool,
    /// Whether an option could not be read, so that the user's code may lack a name that it uses.
    pub is_incomplete: bool,
    pub has_manual_rules: bool,
    pub context: Option<Parameter>,
    pub generics: Generics,
    /// If they could not be read, what stands in for each type that may name them.
    lost_generics: Option<Type>,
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
        let result = parser.parse2(tokens);
        errors.ok(result);
        if let Some(unknown) = options.lost_generics.take() {
            let context = options.context.as_mut().map(|context| &mut context.ty);
            let types = [context, options.event.as_mut(), options.error.as_mut()];
            types.into_iter().flatten().for_each(|ty| *ty = unknown.clone());
        }
        if options.lost_rules && errors.count() == before {
            let message = "has no table; add `#[state_machine(transitions = [..])]`";
            errors.at(name.span(), format!("`{name}` {message}"));
        }
        options
    }

    fn parse_next(&mut self, input: ParseStream, seen: &mut Vec<&str>, errors: &mut Errors) {
        let key = parse_key(input, errors);
        self.is_incomplete |= key.is_none();
        if let Some((key, (option, form))) = key {
            let mut ignored = Self::default();
            let is_repeat = seen.contains(&option);
            if is_repeat {
                errors.at(key.span(), format!("`{option}` is given twice; remove one"));
                self.is_incomplete = true;
                self.lost_rules |= option == "transitions";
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
                    let is_cut_short = attempt.is_empty() || attempt.peek(Token![,]);
                    let span = if is_cut_short { key.span() } else { span };
                    let message = if form == option {
                        format!("`{option}` takes no value; write it alone")
                    } else {
                        format!("expected `{form}`")
                    };
                    options.stand_in(option, errors.unknown_type(Error::new(span, message)));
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
    fn stand_in(&mut self, option: &str, ty: Type) {
        let name = Ident::new(&format!("unread_{option}"), Span::mixed_site());
        self.is_incomplete = true;
        match option {
            "context" => self.context = Some(Parameter { name, ty }),
            "time" => self.time = Some(Parameter { name, ty }),
            "event" => self.event = Some(ty),
            "error" => self.error = Some(ty),
            "queue" => self.queue = Some(syn::parse_quote!(1)),
            "generics" => self.lost_generics = Some(ty),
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
        let synonym = SYNONYMS.into_iter().find_map(|(word, it)| (word == name).then_some(it));
        let nearest = synonym.or_else(|| errors.nearest(name, OPTIONS.map(|(option, _)| option)));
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

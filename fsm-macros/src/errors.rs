//! Collects every mistake, so that one build reports them all.

use crate::syntax::Cfg;
use proc_macro2::{Span, TokenStream};
use quote::ToTokens;
use std::fmt::Display;
use syn::{Error, Type};

/// Looking for the nearest name reads them all, so a flood of errors goes without.
const MOST_SUGGESTIONS: usize = 50;

#[derive(Default)]
pub struct Errors {
    list: Vec<(Cfg, Error)>,
}

impl Errors {
    pub fn push(&mut self, error: Error) {
        self.push_if(&Cfg::default(), error);
    }

    /// An error that stands only where `cfg` holds.
    pub fn push_if(&mut self, cfg: &Cfg, error: Error) {
        self.list.extend(error.into_iter().map(|error| (cfg.clone(), error)));
    }

    pub fn at(&mut self, span: Span, message: impl Display) {
        self.push(Error::new(span, message));
    }

    pub fn under(&mut self, tokens: impl ToTokens, message: impl Display) {
        self.push(Error::new_spanned(tokens, message));
    }

    pub fn ok<T>(&mut self, result: syn::Result<T>) -> Option<T> {
        result.map_err(|error| self.push(error)).ok()
    }

    /// Reports `error`, and gives a type to stand where the right one is unknown. rustc shows the
    /// copies as one error, and raises no other about a value of that type.
    pub fn unknown_type(&mut self, error: Error) -> Type {
        let ty = Type::Verbatim(Error::new(error.span(), &error).into_compile_error());
        self.at(error.span(), error);
        ty
    }

    /// Whether there is an error that no `cfg` can turn off.
    pub fn any_certain(&self) -> bool {
        self.list.iter().any(|(cfg, _)| cfg.is_always())
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    /// The one of `known` that `name` is likely a misspelling of.
    pub fn nearest<'a>(
        &self,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Option<&'a str> {
        if self.count() > MOST_SUGGESTIONS {
            return None;
        }
        let name = name.to_lowercase();
        let tolerance = name.chars().count().max(3) / 3;
        known
            .into_iter()
            .map(|candidate| (strsim::osa_distance(&name, &candidate.to_lowercase()), candidate))
            .filter(|&(distance, _)| distance <= tolerance)
            .min_by_key(|&(distance, _)| distance)
            .map(|(_, candidate)| candidate)
    }
}

/// The end of a message about an unknown name: the near miss, or else `advice`.
pub fn suggest(nearest: Option<&str>, advice: &str) -> String {
    nearest.map_or_else(|| advice.to_owned(), |name| format!("did you mean `{name}`?"))
}

impl ToTokens for Errors {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        for (cfg, error) in &self.list {
            cfg.to_tokens(tokens);
            tokens.extend(error.to_compile_error());
        }
    }
}

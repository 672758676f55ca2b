//! The `exhaustive` option. Only rustc knows the event's variants, so it is asked: each state gets
//! a `match`, never run, whose arms are its unguarded rules.

use super::Emitter;
use super::user::touch_all;
use crate::tokens::{code, generated_at, name_of};
use proc_macro2::TokenStream;
use quote::quote_spanned;
use syn::{Ident, Pat};

impl Emitter<'_> {
    pub fn exhaustive_check(&self) -> TokenStream {
        let (Some(_), Some(event)) = (self.options.exhaustive, &self.signatures.event) else {
            return TokenStream::new();
        };
        let generics = &self.signatures.handling;
        let mut arms = vec![TokenStream::new(); self.variants.len()];
        for site in self.sites().filter(|it| it.rule.guard.is_none() && it.rule.delay.is_none()) {
            let cases = match &site.row.pattern {
                Some(Pat::Or(or)) => or.cases.iter().collect(),
                other => Vec::from_iter(other),
            };
            let (cfg, touch) = (&site.row.cfg, touch_all(&site.row.bindings));
            for cover in
                site.covers.iter().filter(|it| site.rule.sources[it.source].tests.is_none())
            {
                let cases = cases.iter().map(|case| self.event_pattern(site, case));
                arms[cover.state].extend(code!(#(#cfg (_, #cases) => { #touch return })*));
            }
        }
        let is_checked = |(state, _): &(usize, _)| {
            let state = &self.chart.states[*state];
            !state.terminal && (!state.excused || !self.model.has_errors)
        };
        let checks = arms.into_iter().enumerate().filter(is_checked).map(|(state, arms)| {
            let (cfg, name) = (&self.variants[state].cfg, &self.variants[state].name);
            // rustc prints this beside each missing event, and leaves out the path of a unique name.
            let label = format!("{}In{}", name_of(&self.enum_name), name_of(name));
            let label = Ident::new(&label, generated_at(name.span()));
            quote_spanned! {label.span()=>
                #cfg
                if false {
                    struct #label;
                    match (#label, event) {
                        #arms
                        (#label, _) if false => return,
                    }
                }
            }
        });
        code!(fn __exhaustive #generics(event: #event) { #(#checks)* })
    }
}

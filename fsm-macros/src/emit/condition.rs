//! Whether a rule fits, once its state and event do: its field tests, its time and its guard.

use super::Emitter;
use super::site::{Part, Site};
use super::states::field_local;
use super::user::touch_all;
use crate::chart::{Cover, Trigger};
use crate::syntax::{self, Guard, Length};
use crate::tokens::{code, generated};
use proc_macro2::TokenStream;
use syn::Ident;

impl Emitter<'_> {
    pub fn condition(&self, site: Site) -> Option<TokenStream> {
        let mut parts = self.field_tests(site);
        if site.rule.delay.is_some() && site.rule.trigger != Trigger::Every {
            let (time, limit, elapsed) = (self.time_type(), self.limit(site), self.elapsed(site));
            parts.push(code!({ let limit: #time = #limit; #elapsed >= limit }));
        }
        if site.rule.guard.is_some() && self.is_repeated(site) {
            parts.push(self.repeated_guard(site));
        } else if let Some(guard) = site.syntax().guard() {
            let scope = self.scope(site, Part::Condition, &[&guard.code]);
            let test = self.guard(guard, &slot_name(site));
            parts.push(code!({ #scope #test }));
        }
        let condition = (!parts.is_empty()).then(|| code!((#(#parts)&&*)))?;
        if !may_retry(site) {
            return Some(condition);
        }
        let tried = tried_name(site);
        Some(code!((!::core::mem::replace(&mut #tried, true) && #condition)))
    }

    fn field_tests(&self, site: Site) -> Vec<TokenStream> {
        if site.rule.sources.iter().all(|source| source.tests.is_none()) {
            return Vec::new();
        }
        let tests_of = |cover: Cover| {
            let patterns = site.source(cover).fields.iter();
            let tests =
                patterns.filter_map(|it| Some((self.fields_of(cover, it), it.test.as_ref()?)));
            let each =
                |(fields, test): (Vec<_>, _)| fields.into_iter().map(move |field| (field, test));
            tests.flat_map(each).collect::<Vec<_>>()
        };
        if site.is_in_arm {
            let test = |((index, field), test)| {
                let (local, test) = (field_local(index, field), self.without_self(code!(#test)));
                code!((match *#local { #test => true, _ => false }))
            };
            return tests_of(site.covers[0]).into_iter().map(test).collect();
        }
        let arms = site.covers.iter().map(|&cover| {
            let entries = tests_of(cover)
                .into_iter()
                .map(|((i, _), test)| (i, self.without_self(code!(#test))));
            let (cfg, pattern) =
                (&self.variants[cover.state].cfg, self.pattern(cover.state, entries));
            code!(#cfg #pattern => true,)
        });
        vec![code!((match machine.state { #(#arms)* _ => false }))]
    }

    /// The time of `after` or `every`.
    pub fn limit(&self, site: Site) -> TokenStream {
        let Some(delay) = &site.syntax().delay else { return TokenStream::new() };
        if !matches!(delay.length, Length::Expression) {
            return self.time(&delay.code);
        }
        let scope = self.scope(site, Part::Condition, &[&delay.code]);
        let time = match site.rule.trigger {
            Trigger::Event(_) => self.time(&delay.code),
            _ => self.time_call_in_scope(site, &delay.code),
        };
        code!({ #scope #time })
    }

    /// Brings what an `if let` guard has bound into scope.
    pub fn unpack_guard(&self, site: Site) -> TokenStream {
        let guard = site.syntax().guard().filter(|guard| guard.has_let());
        let Some(bindings) = guard.map(Guard::bindings) else { return TokenStream::new() };
        let (slot, impossible, touch) =
            (slot_name(site), self.impossible(site), touch_all(&bindings));
        let patterns = bindings.iter().map(|syntax::Binding { name, is_mut }| {
            let mutability = is_mut.then(|| code!(mut));
            code!(#mutability #name)
        });
        // In a tuple, or clippy would ask the user to write it with `?`.
        code! {
            let (::core::option::Option::Some((#(#patterns,)*)),) = (#slot,) else { #impossible };
            #touch
        }
    }
}

/// The locals that a condition writes to. They are declared before the `match` on the event.
pub fn condition_locals(site: Site) -> TokenStream {
    let (cfg, mut locals) = (&site.row.cfg, TokenStream::new());
    if site.syntax().guard().is_some_and(Guard::has_let) {
        let slot = slot_name(site);
        locals.extend(code!(#cfg let mut #slot = ::core::option::Option::None;));
    }
    if may_retry(site) {
        let tried = tried_name(site);
        locals.extend(code!(#cfg let mut #tried = false;));
    }
    locals
}

fn slot_name(site: Site) -> Ident {
    generated(&format!("bound_{}", site.index))
}

/// A `match` runs its guard once for each alternative that fits, but a rule's guard runs only once.
fn may_retry(site: Site) -> bool {
    matches!(&site.rule.trigger, Trigger::Event(pattern) if pattern.may_match_twice())
        && site.rule.guard.is_some()
}

fn tried_name(site: Site) -> Ident {
    generated(&format!("tried_{}", site.index))
}

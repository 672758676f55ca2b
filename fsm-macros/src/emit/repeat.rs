//! Rules for several states that go in the arm of each, so that one jump finds them and their exits
//! are straight code.
//!
//! The user's code must still be emitted once, so the guard and the action become functions. The
//! macro does not know the types of bindings, so only a rule that binds nothing can do this.

use super::Emitter;
use super::hooks::Parameters;
use super::site::Site;
use crate::chart::Trigger;
use crate::syntax::{Code, Length};
use crate::tokens::{code, generated, name_of};
use proc_macro2::TokenStream;
use syn::Ident;

/// Keeps the expansion linear.
const MOST_STATES_FOR_AN_EVENT: usize = 64;
/// Beyond this, one test of the state costs less flash than the copies of a guard.
const MOST_STATES_WHEN_POLLED: usize = 3;

impl Emitter<'_> {
    pub fn is_repeated(&self, site: Site) -> bool {
        let rule = site.syntax();
        let most = match site.rule.trigger {
            Trigger::Event(_) => MOST_STATES_FOR_AN_EVENT,
            Trigger::Polled => MOST_STATES_WHEN_POLLED,
            Trigger::Every | Trigger::Manual => return false,
        };
        let uses_step = |code: &Code| {
            self.options.time.as_ref().is_some_and(|it| code.mention(&name_of(&it.name)).is_some())
        };
        // A polled rule's time is in a function already, for `next_timeout`.
        let has_inline_time = site.rule.trigger != Trigger::Polled
            && rule.delay.as_ref().is_some_and(|it| matches!(it.length, Length::Expression));
        (2..=most).contains(&site.rule.covers.len())
            && !has_inline_time
            && !site.rule.moves
            && !site.rule.reads_clock
            && !rule.code().any(uses_step)
            && rule.guard().is_none_or(|guard| !guard.has_let())
            && rule.target_code().next().is_none()
            && rule.sources.iter().all(|source| source.fields.is_empty())
            && site.row.bindings.is_empty()
    }

    pub fn repeated_functions(&self) -> TokenStream {
        let mut functions = TokenStream::new();
        for site in self.sites().filter(|&site| self.is_repeated(site)) {
            let guard = site.syntax().guard().map(|guard| self.guard_function(site, &guard.code));
            let action = site.syntax().action().map(|action| {
                self.effect_function(&action_name(site), self.context_only(action), action)
            });
            let cfg = &site.row.cfg;
            functions.extend(guard.into_iter().chain(action).map(|it| code!(#cfg #it)));
        }
        functions
    }

    fn guard_function(&self, site: Site, guard: &Code) -> TokenStream {
        let Parameters { declared, touched } = self.context_only(guard);
        let (name, generics) = (guard_name(site), &self.signatures.running);
        let (asyncness, truth) = (self.asyncness(), code!(::core::primitive::bool));
        let (body, output) =
            (self.success(self.expression(guard, guard), &truth), self.fallible(&truth));
        code!(#[inline] #asyncness fn #name #generics(#declared) -> #output { #touched #body })
    }

    pub fn repeated_guard(&self, site: Site) -> TokenStream {
        self.or_give_up(self.function_call(&guard_name(site), code!()))
    }

    pub fn repeated_action(&self, site: Site) -> Option<TokenStream> {
        site.syntax().action().map(|_| self.effect_call(&action_name(site), code!()))
    }
}

fn guard_name(site: Site) -> Ident {
    generated(&format!("__guard_{}", site.index))
}

fn action_name(site: Site) -> String {
    format!("__action_{}", site.index)
}

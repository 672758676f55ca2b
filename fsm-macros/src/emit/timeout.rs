//! `next_timeout`, and the functions through which it shares each time with `tick`.

use super::Emitter;
use super::hooks::Parameters;
use super::site::Site;
use super::states::field_local;
use super::user::binding_for;
use crate::chart::{Cover, Trigger};
use crate::syntax::{Cfg, Code, Length};
use crate::tokens::{Joined, code, generated, name_of};
use proc_macro2::TokenStream;
use syn::Ident;

impl Emitter<'_> {
    pub fn next_timeout(&self) -> TokenStream {
        let Some(time) = self.time_type() else { return TokenStream::new() };
        let (runtime, generics) = (&self.runtime, &self.signatures.reading);
        let context = self.context_type().map(|ty| code!(mut context: &#ty));
        let mut waits: Vec<_> =
            (0..self.variants.len()).map(|it| self.region_timeouts(it)).collect();
        let mut is_blocked = vec![false; waits.len()];
        // The condition under which `cfg` has turned off all of a state's bare rules so far.
        let mut open = vec![Cfg::default(); waits.len()];
        let mut functions = TokenStream::new();
        for site in
            self.sites().filter(|it| matches!(it.rule.trigger, Trigger::Polled | Trigger::Every))
        {
            functions.extend(self.time_function(site));
            for cover in site.covers {
                let (state, wait) = (cover.state, || self.wait(site.in_arm(cover)));
                if site.rule.trigger == Trigger::Every {
                    waits[state].extend(wait());
                } else if !is_blocked[state] {
                    let cfg = &open[state];
                    waits[state].extend(wait().map(|wait| code!(#cfg #wait)));
                }
                // The rules below a bare one never fire, so waking for them would spin.
                let is_bare = site.rule.target.is_none() && site.rule.delay.is_none();
                if is_bare && !is_guarded(site, *cover) {
                    is_blocked[state] |= site.rule.conditions.is_empty();
                    open[state] = open[state].and(&site.row.cfg.not());
                }
            }
        }
        let waits = self.match_state(&code!(&machine.state), waits.into_iter().enumerate());
        code! {
            /// How long it is safe to sleep: the least time until an active polled `after` or
            /// `every` comes due, in this machine or its regions. Guards and tick hooks do not count.
            #[inline]
            pub fn next_timeout #generics(&self, #context) -> ::core::option::Option<#time> {
                let machine = self;
                let mut soonest = #runtime::__private::Soonest::<#time>(::core::option::Option::None);
                #waits
                soonest.0
            }

            #functions
        }
    }

    fn wait(&self, site: Site) -> Option<TokenStream> {
        let (delay, cover) = (site.syntax().delay.as_ref()?, site.covers[0]);
        let limit = match delay.length {
            Length::Expression => self.time_call(site, &delay.code, |name| {
                let fields = site.fields_bound_to(self, cover, name).into_iter();
                fields
                    .map(|(index, field)| (&field.cfg, field_local(index, field)))
                    .map(|(cfg, it)| code!(#cfg #it,))
                    .joined()
            }),
            _ => self.time(&delay.code),
        };
        let count = if is_guarded(site, cover) && !delay.is_every {
            code!(guarded_at)
        } else {
            code!(due_at)
        };
        let (cfg, time) = (&site.row.cfg, self.time_type());
        let clock = self.clock(self.clocks.watched(site.index, cover.anchor));
        Some(code!(#cfg { let limit: #time = #limit; soonest.#count(#clock, limit); }))
    }

    /// The source's bindings that `time` uses.
    fn time_fields(site: Site, time: &Code) -> Vec<Ident> {
        let bindings = site.source(site.rule.covers[0]).bindings();
        bindings.filter_map(|binding| binding_for(&binding.name, [time])).collect()
    }

    fn time_function(&self, site: Site) -> Option<TokenStream> {
        let delay =
            site.syntax().delay.as_ref().filter(|it| matches!(it.length, Length::Expression))?;
        let (code, time) = (&delay.code, self.time_type());
        let fields = Self::time_fields(site, code);
        let unhidden = |name: &Ident| {
            binding_for(name, [code])
                .filter(|_| fields.iter().all(|it| name_of(it) != name_of(name)))
        };
        let mut parameters = Parameters::default();
        if let (Some(context), Some(ty)) = (&self.options.context, self.context_type()) {
            parameters.add(code!(), unhidden(&context.name), code!(&#ty));
        }
        if let Some(name) = self.elapsed_for(code) {
            parameters.add(code!(), unhidden(name), time);
        }
        let is_always = |cover: &&Cover| self.variants[cover.state].cfg.is_always();
        let cover = *site.covers.iter().find(is_always).unwrap_or(&site.covers[0]);
        for name in &fields {
            for (_, field) in site.fields_bound_to(self, cover, name) {
                let ty = self.field_type(field);
                parameters.add(&field.cfg, Some(name.clone()), code!(&#ty));
            }
        }
        let Parameters { declared, touched } = parameters;
        let (cfg, name, generics) = (&site.row.cfg, time_name(site), &self.signatures.reading);
        let value = self.time(code);
        Some(code!(#cfg #[inline] fn #name #generics(#declared) -> #time { #touched #value }))
    }

    /// Calls a time's function where the rule's names are in scope.
    pub fn time_call_in_scope(&self, site: Site, time: &Code) -> TokenStream {
        self.time_call(site, time, |name| code!(#name,))
    }

    fn time_call(
        &self,
        site: Site,
        time: &Code,
        field: impl Fn(&Ident) -> TokenStream,
    ) -> TokenStream {
        let (name, turbofish) = (time_name(site), self.signatures.reading.turbofish());
        let context = self.context_argument();
        let elapsed = self.elapsed_for(time).map(|_| self.elapsed(site)).into_iter();
        let fields = Self::time_fields(site, time).iter().map(field).joined();
        code!(Self::#name #turbofish(#context #(#elapsed,)* #fields))
    }
}

fn is_guarded(site: Site, cover: Cover) -> bool {
    site.rule.guard.is_some() || site.rule.sources[cover.source].tests.is_some()
}

fn time_name(site: Site) -> Ident {
    generated(&format!("__time_{}", site.index))
}

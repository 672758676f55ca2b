//! `handle`, and the replay of deferred events.

use super::Emitter;
use super::plan::{Plan, Routine};
use crate::chart::Trigger;
use crate::tokens::{code, generated_at};
use proc_macro2::{Span, TokenStream};
use syn::Ident;
use syn::spanned::Spanned;

impl Emitter<'_> {
    pub fn handle(&self) -> TokenStream {
        let Some(event) = &self.signatures.event else { return TokenStream::new() };
        let (runtime, id, generics) = (&self.runtime, &self.id, &self.signatures.handling);
        let output = code!(#runtime::Outcome<#id, #event>);
        let (asyncness, context) = (self.asyncness(), self.context_parameter());
        let attributes = self.public_attributes(
            "Offers an event to the regions and then to the rules. One that nothing takes is \
             handed back. No time passes.",
        );
        let body = self.public_body(self.handle_and_replay(), code!(outcome));
        let (result, replay) = (self.fallible(&output), self.replay_function());
        let routine = Routine {
            name: "__handle",
            generics,
            parameter: code!(mut event: #event),
            argument: code!(event),
            output,
            fired: code!(#runtime::Outcome::Changed(transition)),
            unfired: code!(#runtime::Outcome::Ignored(event)),
        };
        let inner = self.handle_function(&routine);
        let inline =
            if self.options.queue.is_some() { code!(inline) } else { code!(inline(always)) };
        code! {
            #attributes
            pub #asyncness fn handle #generics(&mut self, #context event: #event) -> #result {
                let machine = self;
                #body
            }

            #[#inline]
            #inner

            #replay
        }
    }

    fn handle_function(&self, routine: &Routine) -> TokenStream {
        let Some(body) = self.lookup() else {
            return self.routine(routine, code!(), self.handle_plan());
        };
        let head = self.inner_function(&code!(__handle), routine.generics, &routine.parameter);
        let output = &routine.output;
        code!(#head -> #output { #body })
    }

    /// `event`, placed at the event type, where rustc says what type a wrong pattern should have.
    pub fn event_local(&self) -> Ident {
        let place = self.options.event.as_ref().map_or_else(Span::mixed_site, Spanned::span);
        Ident::new("event", generated_at(place))
    }

    /// Defines `outcome`.
    pub fn handle_and_replay(&self) -> TokenStream {
        let call = self.inner_call(&code!(__handle), &self.signatures.handling, code!(event));
        let replay = self.replay_if(&code!(outcome.transition().is_some()));
        code!(let outcome = #call; #replay)
    }

    fn handle_plan(&self) -> Plan {
        let mut plan = Plan::new(self.variants.len());
        for state in 0..self.variants.len() {
            plan.arm(state).statements.extend(self.offer_to_regions(state));
        }
        for site in self.sites().filter(|site| matches!(site.rule.trigger, Trigger::Event(_))) {
            self.add_rule(&mut plan, site);
        }
        plan
    }

    pub fn replay_if(&self, condition: &TokenStream) -> Option<TokenStream> {
        let call = self.inner_call(&code!(__replay), &self.signatures.running, code!());
        self.options.queue.as_ref().map(|_| code!(if #condition { #call; }))
    }

    fn replay_function(&self) -> Option<TokenStream> {
        self.options.queue.as_ref()?;
        let (runtime, generics) = (&self.runtime, &self.signatures.running);
        let head = self.inner_function(&code!(__replay), generics, code!());
        let call = self.inner_call(&code!(__handle), generics, code!(event));
        let offer = if self.options.error.is_none() {
            code! {
                let outcome = #call;
                replay.settle(&mut machine.deferred, outcome, false);
            }
        } else {
            code! {
                let mut failure = ::core::option::Option::None;
                let outcome = { let errors = &mut failure; #call };
                replay.settle(&mut machine.deferred, outcome, failure.is_some());
                if let ::core::option::Option::Some(error) = failure {
                    return #runtime::__private::keep_first(errors, ::core::result::Result::Err(error));
                }
            }
        };
        Some(code! {
            #head {
                let mut replay = <#runtime::__private::Replay as ::core::default::Default>::default();
                while let ::core::option::Option::Some(event) = replay.take(&mut machine.deferred) {
                    #offer
                }
            }
        })
    }
}

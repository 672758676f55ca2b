//! The hidden functions through which a parent drives this machine. See `region.rs` in `fsm-core`.

use super::Emitter;
use super::chains::Kept;
use super::signature::{MethodGenerics, or_generic};
use crate::chart::Node;
use crate::syntax::{Cfg, Field, Phase};
use crate::tokens::{Joined, code, flatten, generated, is_punct};
use proc_macro2::TokenStream;
use syn::parse_quote;

impl Emitter<'_> {
    pub fn region_functions(&self) -> TokenStream {
        let runtime = &self.runtime;
        let running = &self.signatures.running;
        let chain = |name, phase| {
            let work = self.chain_call(phase, Kept::exactly(0));
            self.as_region(name, running, None, &work, None)
        };
        let (enter, exit) = (chain("enter", Phase::Enter), chain("exit", Phase::Exit));
        let (time, generics) = self.time_or_generic(running);
        let step = Some(code!(step: #time));
        let tick = self.as_region("tick", &generics, step, &self.tick_and_replay(), None);
        let (new, handle, timeout) =
            (self.region_new(), self.region_handle(), self.region_timeout());
        let events = if self.options.event.is_some() {
            code!(RegionHasEvent)
        } else {
            code!(ParentHasNoEvent)
        };
        code! {
            #[doc(hidden)]
            pub const __REGION_EVENTS: #runtime::__private::#events = #runtime::__private::#events;
            #new #enter #exit #tick #handle #timeout
        }
    }

    fn region_handle(&self) -> TokenStream {
        let (runtime, id) = (&self.runtime, &self.id);
        let declared = self.signatures.event.as_ref().map(|event| code!(#event));
        let work = if declared.is_some() {
            self.handle_and_replay()
        } else {
            code!(let outcome = #runtime::Outcome::Ignored(event);)
        };
        let (event, generics) =
            or_generic(declared, &self.signatures.handling, parse_quote!(__Event));
        let output = code!(#runtime::Outcome<#id, #event>);
        self.as_region("handle", &generics, Some(code!(event: #event)), &work, Some(output))
    }

    /// Given an `outcome` type, the function returns the local `outcome` that `work` defines.
    fn as_region(
        &self,
        name: &str,
        generics: &MethodGenerics,
        last: Option<TokenStream>,
        work: &TokenStream,
        outcome: Option<TokenStream>,
    ) -> TokenStream {
        let (runtime, name) = (&self.runtime, generated(&format!("__region_{name}")));
        let (context, generics) = self.context_or_generic(generics);
        let (error, generics) = self.error_or_generic(&generics);
        let (output, value) = match (self.options.is_async, outcome) {
            (true, None) => (code!(), code!()),
            (true, Some(ty)) => (code!(-> #ty), code!(outcome)),
            (false, None) => {
                (code!(-> #runtime::__private::Done<()>), code!(#runtime::__private::Done(())))
            }
            (false, Some(ty)) => (
                code!(-> #runtime::__private::Done<#ty>),
                code!(#runtime::__private::Done(outcome)),
            ),
        };
        let (asyncness, last) = (self.asyncness(), last.unwrap_or_default());
        code! {
            #[doc(hidden)]
            #[inline]
            pub #asyncness fn #name #generics(
                machine: &mut Self,
                mut context: &mut #context,
                errors: &mut ::core::option::Option<#error>,
                #last
            ) #output {
                #work
                #value
            }
        }
    }

    fn context_or_generic(&self, generics: &MethodGenerics) -> (TokenStream, MethodGenerics) {
        or_generic(self.context_type(), generics, parse_quote!(__Context: ?::core::marker::Sized))
    }

    fn region_timeout(&self) -> TokenStream {
        let (context, generics) = self.context_or_generic(&self.signatures.reading);
        let (time, generics) = self.time_or_generic(&generics);
        let body = self.next_timeout_call(&code!(machine));
        code! {
            #[doc(hidden)]
            #[inline]
            pub fn __region_timeout #generics(machine: &Self, mut context: &#context) -> ::core::option::Option<#time> {
                #body
            }
        }
    }

    pub fn next_timeout_call(&self, machine: &TokenStream) -> TokenStream {
        let (turbofish, context) = (self.signatures.reading.turbofish(), self.context_argument());
        if self.time_type().is_some() {
            code!(Self::next_timeout #turbofish(#machine, #context))
        } else {
            code!(::core::option::Option::None)
        }
    }

    /// The initial state's fields, for each way that `cfg` can turn them on and off.
    pub fn initial_fields(&self) -> Vec<(Cfg, Vec<&Field>)> {
        let variant = &self.variants[self.model.initial()];
        let fields: Vec<_> = variant.data_fields().map(|(_, field)| field).collect();
        let cases = Cfg::cases(&fields.iter().map(|field| &field.cfg).collect::<Vec<_>>());
        let case = |(cfg, present): (Cfg, Vec<bool>)| {
            let on =
                fields.iter().zip(present).filter_map(|(&field, is_on)| is_on.then_some(field));
            (variant.cfg.and(&cfg), on.collect())
        };
        cases.into_iter().map(case).collect()
    }

    fn region_new(&self) -> TokenStream {
        let initial = self.model.initial();
        let variant = &self.variants[initial];
        let value = |(index, field): (usize, &Field)| {
            let (ty, default) = (self.field_type(field), self.default_trait(field));
            (index, Cfg::default(), code!(<#ty as #default>::default()))
        };
        let values = variant.data_fields().map(value).collect();
        let state = self.construct(initial, &self.node_name(Node::State(initial)), values);
        let function = |(cfg, fields): (Cfg, Vec<&Field>)| {
            let types = fields.iter().map(|field| self.field_type(field));
            let defaults = fields.iter().map(|field| self.default_trait(field));
            // The unused lifetime puts the check off until a parent calls this.
            code! {
                #cfg
                #[doc(hidden)]
                #[inline]
                pub fn __region_new() -> Self where #(for<'__any> (#types): #defaults,)* {
                    Self::resume(#state)
                }
            }
        };
        self.initial_fields().into_iter().map(function).joined()
    }

    /// `Default`, or for a type with a lifetime a trait that is this field's alone.
    fn default_trait(&self, field: &Field) -> TokenStream {
        if !flatten(self.field_type(field)).iter().any(|token| is_punct(token, '\'')) {
            return code!(::core::default::Default);
        }
        let (runtime, fields) = (&self.runtime, &self.variants[self.model.initial()].fields);
        let index = fields.iter().take_while(|&other| !std::ptr::eq(other, field)).count();
        code!(#runtime::__private::FieldDefault<Self, #index>)
    }
}

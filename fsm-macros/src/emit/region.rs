//! Driving the regions of a state, and being a region. See `region.rs` in `fsm-core`.

use super::Emitter;
use super::chains::Kept;
use super::signature::MethodGenerics;
use super::states::field_local;
use crate::chart::{Node, StateIndex};
use crate::syntax::{Cfg, Field, Phase};
use crate::tokens::{code, generated, generated_at, map_leaves};
use proc_macro2::{Span, TokenStream};
use quote::quote_spanned;
use syn::spanned::Spanned;
use syn::{GenericParam, Ident, parse_quote};

/// Where a mismatch between a region and its parent is reported.
fn place(field: &Field) -> Span {
    generated_at(field.ty.span())
}

impl Emitter<'_> {
    /// The path of `fsm-core`, placed so that an error in what starts with it lands on the region.
    fn runtime_at(&self, field: &Field) -> TokenStream {
        map_leaves(self.runtime.clone(), &mut |mut token| {
            token.set_span(token.span().located_at(place(field)));
            token.into()
        })
    }

    pub fn region_type(&self, field: &Field) -> TokenStream {
        let (runtime, ty) = (self.runtime_at(field), self.field_type(field));
        quote_spanned!(place(field)=> <#ty as #runtime::__private::Region>::Machine)
    }

    pub fn new_region(&self, field: &Field) -> TokenStream {
        let (runtime, ty) = (self.runtime_at(field), self.region_type(field));
        let new = quote_spanned!(place(field)=> <#ty>::__region_new());
        if self.options.event.is_some() {
            return new;
        }
        quote_spanned!(place(field)=> {
            let _: #runtime::__private::ParentHasNoEvent = <#ty>::__REGION_EVENTS;
            #new
        })
    }

    fn region_call(
        &self,
        name: &str,
        (index, field): (usize, &Field),
        last: &TokenStream,
    ) -> TokenStream {
        let (runtime, span) = (self.runtime_at(field), place(field));
        let context = if self.options.context.is_some() {
            quote_spanned!(span=> context)
        } else {
            quote_spanned!(span=> &mut #runtime::__private::ParentHasNoContext)
        };
        let errors = match &self.options.error {
            Some(_) => quote_spanned!(span=> errors),
            None => {
                quote_spanned!(span=> &mut ::core::option::Option::<#runtime::__private::ParentHasNoError>::None)
            }
        };
        let (ty, name, local) =
            (self.region_type(field), Ident::new(name, span), field_local(index, field));
        let call = quote_spanned!(span=> <#ty>::#name(#local, #context, #errors, #last));
        if self.options.is_async {
            quote_spanned!(span=> #call.await)
        } else {
            quote_spanned!(span=> #runtime::__private::Synchronous::output(#call))
        }
    }

    pub fn region_calls(&self, phase: Phase, state: StateIndex) -> TokenStream {
        let call = |region @ (_, field): (usize, &Field)| {
            let runtime = self.runtime_at(field);
            let step = match (phase, self.time_type()) {
                (Phase::Tick, Some(_)) => quote_spanned!(place(field)=> step),
                (Phase::Tick, None) => {
                    quote_spanned!(place(field)=> #runtime::__private::ParentHasNoTime)
                }
                _ => TokenStream::new(),
            };
            let (cfg, call) = (
                &field.cfg,
                self.region_call(&format!("__region_{}", phase.name()), region, &step),
            );
            code!(#cfg { #call; })
        };
        let regions = self.variants[state].regions();
        if phase == Phase::Exit {
            regions.rev().map(call).collect()
        } else {
            regions.map(call).collect()
        }
    }

    /// Ends the call unless all the regions ignore the event.
    pub fn offer_to_regions(&self, state: StateIndex) -> TokenStream {
        let runtime = &self.runtime;
        let regions: Vec<_> = self.variants[state].regions().collect();
        let Some((&last, others)) = regions.split_last() else { return TokenStream::new() };
        let others = others.iter().map(|&region @ (_, field)| {
            let clone = quote_spanned!(place(field)=> ::core::clone::Clone::clone(&event));
            let copy = quote_spanned!(place(field)=> copy);
            let (cfg, call) = (&field.cfg, self.region_call("__region_handle", region, &copy));
            code!(#cfg { let copy = #clone; let answer = #call; offer = offer.and(&answer); })
        });
        let (cfg, id) = (&last.1.cfg, &self.id);
        let call =
            self.region_call("__region_handle", last, &quote_spanned!(place(last.1)=> event));
        let absent = (!cfg.is_always()).then(|| cfg.not()).into_iter();
        code! {
            let mut offer = #runtime::__private::Offer::Ignored;
            #(#others)*
            #cfg let answer = #call;
            #(#absent let answer = #runtime::Outcome::<#id, _>::Ignored(event);)*
            event = match offer.close(answer) {
                #runtime::Outcome::Ignored(event) => event,
                outcome => return outcome,
            };
        }
    }

    pub fn region_timeouts(&self, state: StateIndex) -> TokenStream {
        let wait = |(index, field): (usize, &Field)| {
            let runtime = self.runtime_at(field);
            let (cfg, ty, local) = (&field.cfg, self.region_type(field), field_local(index, field));
            let context = if self.options.context.is_some() {
                quote_spanned!(place(field)=> context)
            } else {
                quote_spanned!(place(field)=> &#runtime::__private::ParentHasNoContext)
            };
            quote_spanned!(place(field)=> #cfg { soonest.wait(<#ty>::__region_timeout(#local, #context)); })
        };
        self.variants[state].regions().map(wait).collect()
    }

    pub fn region_functions(&self) -> TokenStream {
        let runtime = &self.runtime;
        let running = &self.signatures.running;
        let chain = |name, phase| {
            let work = self.chain_call(phase, Kept::exactly(0));
            self.as_region(name, running, None, &work, None)
        };
        let (enter, exit) = (chain("enter", Phase::Enter), chain("exit", Phase::Exit));
        let (time, generics) =
            or_generic(self.time_type().map(|it| code!(#it)), running, parse_quote!(__Time));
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
        let error = self.options.error.as_ref().map(|error| code!(#error));
        let (error, generics) = or_generic(error, &generics, parse_quote!(__Error));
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
        let (time, generics) =
            or_generic(self.time_type().map(|it| code!(#it)), &generics, parse_quote!(__Time));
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
        let state = self.construct_default(initial, self.model.name(Node::State(initial)).span());
        let function = |(cfg, fields): (Cfg, Vec<&Field>)| {
            let types = fields.into_iter().map(|field| self.field_type(field));
            // The unused lifetime puts the check off until a parent calls this.
            code! {
                #cfg
                #[doc(hidden)]
                #[inline]
                pub fn __region_new() -> Self where #(for<'__any> (#types): ::core::default::Default,)* {
                    Self::resume(#state)
                }
            }
        };
        self.initial_fields().into_iter().map(function).collect()
    }
}

/// The declared type, or else a new generic parameter that stands for any.
pub fn or_generic(
    declared: Option<TokenStream>,
    generics: &MethodGenerics,
    any: syn::TypeParam,
) -> (TokenStream, MethodGenerics) {
    let name = &any.ident;
    match declared {
        Some(declared) => (declared, generics.clone()),
        None => (code!(#name), generics.with([GenericParam::Type(any)])),
    }
}

//! Driving the regions of a state. See `region.rs` in `fsm-core`.

use super::Emitter;
use super::states::field_local;
use crate::chart::StateIndex;
use crate::syntax::{Field, Phase};
use crate::tokens::{Joined, code, generated_at, moved_to};
use proc_macro2::{Span, TokenStream};
use quote::quote_spanned;
use syn::Ident;
use syn::spanned::Spanned;

/// Where a mismatch between a region and its parent is reported.
fn place(field: &Field) -> Span {
    generated_at(field.ty.span())
}

impl Emitter<'_> {
    /// The path of `fsm-core`, placed so that an error in what starts with it lands on the region.
    fn runtime_at(&self, field: &Field) -> TokenStream {
        moved_to(self.runtime.clone(), place(field))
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
            regions.rev().map(call).joined()
        } else {
            regions.map(call).joined()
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
        self.variants[state].regions().map(wait).joined()
    }
}

//! A called rule: its function, and the arm that calls it.

use super::ending::{Ending, Frame, Method};
use super::place::Place;
use super::rule;
use crate::chart::{Plainness, RuleIndex, StateIndex};
use crate::emit::Blueprint;
use crate::emit::spell::states;
use crate::emit::user::expression::event_pattern;
use crate::plan::Site;
use crate::resolve::heads;
use crate::tokens::code;
use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::Pat;

fn name(rule: RuleIndex) -> String {
    format!("__handle_rule{rule}")
}

pub fn function(bp: &Blueprint, site: &Site) -> TokenStream {
    let (method, event, current) = (Method::Handle, &bp.signatures.event, states::current_id());
    let (head, output) = (method.inner_function(bp, &name(site.rule)), method.output(bp));
    let at = Place::new(bp, site, Ending { method, frame: Frame::Rule });
    let (cfg, rule) = (&at.resolved.cfg, rule::statement(bp, at, false));
    // The observers run here, since the event is dropped only after them.
    let body = at
        .ending
        .observed(bp, code!(let from = #current; #rule ::core::ops::ControlFlow::Continue(event)));
    code!(#cfg #[inline] #head -> ::core::ops::ControlFlow<#output, #event> { #body })
}

/// Its pattern binds nothing, since the function needs the event whole.
pub fn arm(bp: &Blueprint, rule: RuleIndex, ending: Ending) -> TokenStream {
    let resolved = &bp.model.rules[rule];
    let pattern = if bp.chart.rules[rule].plainness == Plainness::Other {
        match resolved.pattern.as_ref().and_then(heads) {
            // One head may cover another, which is no mistake of the user's.
            Some(several @ Pat::Or(_)) => bp.spans.quietly(several),
            Some(single) => single.into_token_stream(),
            None => code!(_),
        }
    } else {
        event_pattern(bp, rule)
    };
    let (cfg, call) = (&resolved.cfg, Method::Handle.inner_call(bp, &name(rule), &code!()));
    let end = ending.passing_on(&code!(result));
    code!(#cfg #pattern => {
        let result = #call;
        event = match result {
            ::core::ops::ControlFlow::Break(result) => #end,
            ::core::ops::ControlFlow::Continue(event) => event,
        };
    })
}

/// Defines the `field_N` anew, after a call has had the whole machine.
pub fn borrow_again(bp: &Blueprint, state: StateIndex, ending: Ending) -> TokenStream {
    if !bp.chart.states[state].has_fields {
        return TokenStream::new();
    }
    let (pattern, impossible) = (states::with_locals(bp, state), ending.stay(bp));
    code!(let #pattern = &mut machine.state else { #impossible };)
}

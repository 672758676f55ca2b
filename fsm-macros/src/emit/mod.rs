//! Writes the machine. The model is sound by now, so nothing here can fail.
//!
//! Each piece of the user's code is emitted once. No `allow` is emitted, since it would be an error
//! under the user's `forbid`; lints pass generated code over because of its spans.
//!
//! Inner functions take `machine` rather than `self`, which keeps them out of an editor's
//! completions. They share these locals: `context`, `errors` (the call's first error), `step`,
//! `event`, `from` (the id when the call began) and `field_N` (the current state's fields).

mod as_region;
mod chains;
mod condition;
mod describe;
mod event_arms;
mod exhaustive;
mod handle;
mod history;
mod hooks;
mod ids;
mod lifecycle;
mod links;
mod lookup;
mod manual;
mod plan;
mod region;
mod repeat;
mod rule;
mod signature;
mod site;
#[cfg(test)]
mod snapshots;
mod split;
mod states;
mod storage;
mod tick;
mod timeout;
mod traits;
mod transition;
mod user;

use crate::chart::{Chart, Clocks, GroupIndex, Node};
use crate::resolve::Model;
use crate::syntax::{Options, Variant};
use crate::tokens::{Joined, code, generated_at, name_of, quietly, respanned, snake_case};
use proc_macro2::TokenStream;
use quote::ToTokens;
use signature::Signatures;
use std::collections::HashSet;
use syn::Ident;

struct Emitter<'a> {
    model: &'a Model,
    chart: &'a Chart,
    options: &'a Options,
    variants: &'a [Variant],
    clocks: Clocks,
    /// The groups that keep a record, outermost first.
    history: Vec<GroupIndex>,
    signatures: Signatures,
    /// The path of `fsm-core`.
    runtime: TokenStream,
    visibility: TokenStream,
    enum_name: Ident,
    machine: Ident,
    id: Ident,
    superstate: Ident,
    /// The groups and then the states, in snake case and all different. Groups have first choice,
    /// since saves hold their labels.
    labels: Vec<String>,
    texts: Vec<describe::Parts>,
}

pub fn emit(model: &Model) -> TokenStream {
    let emitter = Emitter::new(model);
    let machine = &emitter.machine;
    let (generics, arguments, bounds) = model.definition.generics.split_for_impl();
    let functions: TokenStream = [
        Emitter::lifecycle,
        Emitter::tick,
        Emitter::handle,
        Emitter::next_timeout,
        Emitter::manual_functions,
        Emitter::hook_functions,
        Emitter::repeated_functions,
        Emitter::chain_functions,
        Emitter::history_functions,
        Emitter::region_functions,
        Emitter::exhaustive_check,
        Emitter::chart_constant,
    ]
    .into_iter()
    .map(|part| part(&emitter))
    .joined();
    let (generics, bounds) = (quietly(generics), emitter.without_self(quietly(bounds)));
    let items = [Emitter::machine_struct, Emitter::ids, Emitter::handles, Emitter::traits];
    let items = items.map(|part| part(&emitter));
    code! {
        impl #generics #machine #arguments #bounds { #functions }
        #(#items)*
    }
}

impl<'a> Emitter<'a> {
    fn new(model: &'a Model) -> Self {
        let (definition, chart) = (&model.definition, &model.chart);
        let options = &definition.options;
        let place = generated_at(definition.name.span());
        let type_name = |given: Option<&Ident>, suffix| match given {
            Some(given) => respanned(given, generated_at(given.span())),
            None => Ident::new(&format!("{}{suffix}", name_of(&definition.name)), place),
        };
        let states = definition.variants.iter().map(|variant| &variant.name);
        let groups = definition.superstates.iter().map(|superstate| &superstate.name);
        let mut taken = HashSet::new();
        let label = |name| {
            let mut label = snake_case(name);
            while !taken.insert(label.clone()) {
                label += "_x";
            }
            label
        };
        Self {
            model,
            chart,
            options,
            variants: &definition.variants,
            clocks: Clocks::new(chart),
            history: chart.history_groups(),
            signatures: Signatures::new(options),
            runtime: options.runtime.as_ref().map_or(code!(::fsm_core), ToTokens::to_token_stream),
            visibility: quietly(&definition.visibility),
            enum_name: respanned(&definition.name, place),
            machine: type_name(options.machine.as_ref(), "Machine"),
            id: type_name(options.id.as_ref(), "Id"),
            superstate: type_name(None, "Superstate"),
            texts: model.rows.iter().map(|row| describe::Parts::of(&row.rule)).collect(),
            labels: groups.chain(states).map(label).collect(),
        }
    }

    fn label(&self, node: Node) -> &str {
        match node {
            Node::State(state) => &self.labels[self.chart.groups.len() + state],
            Node::Group(group) => &self.labels[group],
        }
    }

    /// `name` with the enum's generic arguments.
    fn generic(&self, name: &Ident) -> TokenStream {
        let arguments = self.generic_arguments();
        code!(#name #arguments)
    }

    fn generic_arguments(&self) -> TokenStream {
        self.model.definition.generics.split_for_impl().1.as_turbofish().into_token_stream()
    }

    fn enum_type(&self) -> TokenStream {
        self.generic(&self.enum_name)
    }
}

//! Each hook is a function of its own, which transitions call and the optimiser may inline.

use super::Emitter;
use super::states::field_local;
use super::user::{binding_for, touch, touch_all};
use crate::chart::{Clock, Node, StateIndex};
use crate::syntax::{Binding, Code, Hook, Phase, bindings};
use crate::tokens::{Joined, code, generated, name_of};
use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::Ident;

/// The parameters of a function around some code of the user's.
#[derive(Default)]
pub struct Parameters {
    pub declared: TokenStream,
    pub touched: TokenStream,
}

impl Parameters {
    pub fn add(&mut self, cfg: impl ToTokens, name: Option<Ident>, ty: impl ToTokens) {
        let Some(name) = name else { return self.declared.extend(code!(#cfg _: #ty,)) };
        let touch = touch(&Binding { name: name.clone(), is_mut: false });
        // Either `mut` or a touch keeps clippy from asking for a slice in place of a `Vec`.
        if touch.is_empty() {
            self.declared.extend(code!(#cfg mut #name: #ty,));
        } else {
            self.declared.extend(code!(#cfg #name: #ty,));
            self.touched.extend(code!(#cfg #touch));
        }
    }
}

impl Emitter<'_> {
    pub fn hook_functions(&self) -> TokenStream {
        let mut functions = TokenStream::new();
        for node in self.chart.nodes() {
            for (index, (phase, hook)) in self.model.hooks(node).0.iter().enumerate() {
                functions.extend(self.hook_function(node, index, *phase, hook));
            }
        }
        for (index, hook) in self.model.definition.tick.iter().enumerate() {
            let (cfg, code) = (&hook.cfg, &hook.code);
            let parameters = self.hook_parameters(Phase::Tick, code, &[]);
            let function = self.effect_function(&format!("__every_tick_{index}"), parameters, code);
            functions.extend(code!(#cfg #function));
        }
        for (index, observer) in self.model.definition.observers.iter().enumerate() {
            let (from, to, id) = (&observer.from, &observer.to, &self.id);
            let touch = touch_all(&[bindings(from), bindings(to)].concat());
            let mut parameters = self.context_only(&observer.code);
            parameters.declared.extend(code!(from: #id, to: #id));
            parameters.touched.extend(code!(let #from = from; let #to = to; #touch));
            let name = format!("__observe_{index}");
            functions.extend(self.effect_function(&name, parameters, &observer.code));
        }
        functions
    }

    fn hook_function(&self, node: Node, index: usize, phase: Phase, hook: &Hook) -> TokenStream {
        let states = self.chart.states_in(&node);
        if states.is_empty() {
            return TokenStream::new();
        }
        let fields = self.hook_fields(node, &hook.code);
        let mut parameters = self.hook_parameters(phase, &hook.code, &fields);
        let is_tuple = self.variants[states[0]].is_tuple;
        let body = hook.code.with_quiet_names(if is_tuple { &fields } else { &[] });
        for field in fields.into_iter().flat_map(|name| self.model.shared_field(states, name)) {
            let ty = self.field_type(field);
            parameters.add(&field.cfg, binding_for(&field.ident(), [&body]), code!(&mut #ty));
        }
        let cfg = self.model.cfg_of_any(states).and(&hook.cfg);
        let name = self.hook_name(node, index, phase);
        let function = self.effect_function(&name, parameters, &body);
        code!(#cfg #function)
    }

    fn hook_name(&self, node: Node, index: usize, phase: Phase) -> String {
        format!("__{}{index}_{}", phase.name(), self.label(node))
    }

    /// The names of the fields that a hook uses.
    fn hook_fields(&self, node: Node, code: &Code) -> Vec<&str> {
        let states = self.chart.states_in(&node);
        let mut names = Vec::new();
        for field in &self.variants[states[0]].fields {
            let name = &*field.name;
            let is_used = code.mention(name).is_some() && !names.contains(&name);
            if is_used && self.model.all_have_field(states, name) {
                names.push(name);
            }
        }
        names
    }

    pub fn context_only(&self, code: &Code) -> Parameters {
        self.context_unless_hidden(code, &[])
    }

    fn context_unless_hidden(&self, code: &Code, fields: &[&str]) -> Parameters {
        let mut parameters = Parameters::default();
        if let (Some(context), Some(ty)) = (&self.options.context, self.context_type()) {
            parameters.add(code!(), visible(&context.name, code, fields), code!(&mut #ty));
        }
        parameters
    }

    fn hook_parameters(&self, phase: Phase, code: &Code, fields: &[&str]) -> Parameters {
        let mut parameters = self.context_unless_hidden(code, fields);
        for name in [self.step_for(phase, code), self.elapsed_for(code)].into_iter().flatten() {
            parameters.add(code!(), visible(name, code, fields), self.time_type());
        }
        parameters
    }

    fn step_for(&self, phase: Phase, code: &Code) -> Option<&Ident> {
        let name = &self.options.time.as_ref().filter(|_| phase == Phase::Tick)?.name;
        code.mention(&name_of(name)).map(|_| name)
    }

    /// The name given in `elapsed`, if `code` uses it.
    pub fn elapsed_for(&self, code: &Code) -> Option<&Ident> {
        self.options.elapsed.as_ref().filter(|name| code.mention(&name_of(name)).is_some())
    }

    pub fn effect_function(&self, name: &str, parameters: Parameters, code: &Code) -> TokenStream {
        let Parameters { declared, touched } = parameters;
        let (name, generics) = (generated(name), &self.signatures.running);
        let (asyncness, output) = (
            self.asyncness(),
            self.options.error.as_ref().map(|_| self.fallible(code!(()))).into_iter(),
        );
        let body = self.effect_body(code);
        code!(#asyncness fn #name #generics(#declared) #(-> #output)* { #touched #body })
    }

    pub fn function_call(&self, name: &Ident, arguments: impl ToTokens) -> TokenStream {
        let turbofish = self.signatures.running.turbofish();
        let (context, awaited) = (self.context_argument(), self.awaited());
        code!(Self::#name #turbofish(#context #arguments) #awaited)
    }

    pub fn effect_call(&self, name: &str, arguments: impl ToTokens) -> TokenStream {
        self.note_error(self.function_call(&generated(name), arguments))
    }

    /// The calls of a node's hooks while the machine is in `state`.
    pub fn hook_calls(&self, node: Node, phase: Phase, state: StateIndex) -> TokenStream {
        let hooks = self.model.hooks(node).0.iter().enumerate();
        let call = |(index, (_, hook)): (usize, &(Phase, Hook))| {
            let mut arguments =
                self.timing_arguments(phase, &hook.code, || self.clock(Clock::age_of(node)));
            for name in self.hook_fields(node, &hook.code) {
                for (index, field) in self.variants[state].fields_named(name) {
                    let (cfg, local) = (&field.cfg, field_local(index, field));
                    arguments.extend(code!(#cfg #local,));
                }
            }
            let (cfg, call) =
                (&hook.cfg, self.effect_call(&self.hook_name(node, index, phase), arguments));
            code!(#cfg #call)
        };
        hooks.filter(|(_, (own, _))| *own == phase).map(call).joined()
    }

    pub fn hooks_use_fields(&self, node: Node, phase: Phase) -> bool {
        self.model.hooks(node).of(phase).any(|hook| !self.hook_fields(node, &hook.code).is_empty())
    }

    fn timing_arguments(
        &self,
        phase: Phase,
        code: &Code,
        clock: impl Fn() -> TokenStream,
    ) -> TokenStream {
        let step = self.step_for(phase, code).map(|_| code!(step,));
        let elapsed = self.elapsed_for(code).map(|_| clock()).into_iter();
        code!(#step #(#elapsed,)*)
    }

    pub fn enum_tick_calls(&self) -> TokenStream {
        let call = |(index, Hook { cfg, code }): (usize, &Hook)| {
            let arguments = self.timing_arguments(Phase::Tick, code, || code!(machine.uptime));
            let call = self.effect_call(&format!("__every_tick_{index}"), arguments);
            code!(#cfg #call)
        };
        self.model.definition.tick.iter().enumerate().map(call).joined()
    }

    /// What ends every transition: the observers run, and `transition` is defined from `from`.
    pub fn complete_transition(&self) -> TokenStream {
        let runtime = &self.runtime;
        let observe = |index| self.effect_call(&format!("__observe_{index}"), code!(from, to));
        let observers = (0..self.model.definition.observers.len()).map(observe);
        code! {
            let to = Self::__id_of(&machine.state);
            #(#observers)*
            let transition = #runtime::Transition { from, to };
        }
    }
}

/// An option's name, unless a field has it too. That has been reported.
fn visible(name: &Ident, code: &Code, fields: &[&str]) -> Option<Ident> {
    binding_for(name, [code]).filter(|_| !fields.contains(&&*name_of(name)))
}

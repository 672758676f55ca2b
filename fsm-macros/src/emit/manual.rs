//! Manual rules: a handle for each state, whose methods are exactly its legal moves.

use super::Emitter;
use super::signature::MethodGenerics;
use super::site::Site;
use super::transition::Steps;
use crate::chart::{Node, StateIndex, Target, Trigger};
use crate::tokens::{Joined, code, generated, generated_at, name_of, quietly, snake_case};
use proc_macro2::TokenStream;
use syn::{Ident, parse_quote};

impl<'a> Emitter<'a> {
    /// Each manual rule, and the state that it leads to.
    fn manual_rules(&self) -> impl Iterator<Item = (Site<'a>, StateIndex)> + use<'a> {
        self.sites().filter_map(|site| match (&site.rule.trigger, site.rule.target) {
            (Trigger::Manual, Some(Target::Named(Node::State(target)))) => Some((site, target)),
            _ => None,
        })
    }

    /// Each state that has a handle, with the rules that lead from it and their targets.
    fn moves(&self) -> Vec<(StateIndex, Vec<(Site<'a>, StateIndex)>)> {
        let mut moves = vec![None; self.variants.len()];
        for (site, target) in self.manual_rules() {
            moves[target].get_or_insert_with(Vec::new);
            for cover in site.covers {
                moves[cover.state].get_or_insert_with(Vec::new).push((site, target));
            }
        }
        moves.into_iter().enumerate().filter_map(|(state, rules)| Some((state, rules?))).collect()
    }

    fn handle_name(&self, state: StateIndex) -> Ident {
        let name = &self.variants[state].name;
        let text = format!("{}{}Handle", name_of(&self.enum_name), name_of(name));
        Ident::new(&text, generated_at(self.enum_name.span()))
    }

    fn handle_type(&self, state: StateIndex, lifetime: &TokenStream) -> TokenStream {
        let parameters =
            self.model.definition.generics.params.iter().map(|parameter| match parameter {
                syn::GenericParam::Lifetime(parameter) => quietly(&parameter.lifetime),
                _ => quietly(crate::resolve::parameter_name(parameter)),
            });
        let name = self.handle_name(state);
        code!(#name<#lifetime, #(#parameters),*>)
    }

    fn method_name(&self, prefix: &str, state: StateIndex) -> Ident {
        generated(&format!("{prefix}_{}", snake_case(&self.variants[state].name)))
    }

    pub fn manual_functions(&self) -> TokenStream {
        if !self.options.has_manual_rules {
            return TokenStream::new();
        }
        let handles = self.moves().into_iter().map(|(state, _)| {
            let (cfg, id, name) =
                (&self.variants[state].cfg, self.id_of(state), self.handle_name(state));
            let (method, ty) = (self.method_name("as", state), self.handle_type(state, &code!('_)));
            let summary = format!(
                "A handle with the moves from `{}`, if that is the current state.",
                self.variants[state].name
            );
            code! {
                #cfg
                #[doc = #summary]
                #[inline]
                pub fn #method(&mut self) -> ::core::option::Option<#ty> {
                    (self.id() == #id).then_some(#name { __machine: self })
                }
            }
        });
        let moves = self.manual_rules().map(|(site, _)| self.move_function(site));
        handles.chain([self.change_state()]).chain(moves).joined()
    }

    fn move_function(&self, site: Site) -> TokenStream {
        let (runtime, id, enum_type) = (&self.runtime, &self.id, self.enum_type());
        let head = self.inner_function(
            &move_name(site),
            &self.signatures.running,
            code!(next: #enum_type),
        );
        let (Steps { exits, after_exits }, complete) =
            (self.transition(site, Some(code!(next))), self.complete_transition());
        let (cfg, (_, links)) = (&site.row.cfg, self.source_links(site));
        let target = site.syntax().target.iter().map(|target| &target.name);
        code! {
            #cfg
            #[inline]
            #head -> #runtime::Transition<#id> {
                let from = Self::__id_of(&machine.state);
                #links
                #(let _ = #id::#target;)*
                #exits
                #after_exits
                #complete
                transition
            }
        }
    }

    fn change_state(&self) -> TokenStream {
        let (runtime, id, enum_type) = (&self.runtime, &self.id, self.enum_type());
        let (asyncness, generics) = (self.asyncness(), &self.signatures.running);
        let attempts = self.manual_rules().map(|(site, target)| {
            let (cfg, target) = (&site.row.cfg, self.id_of(target));
            let applies = self.is_among(&code!(from), &site.states());
            let call = self.inner_call(&move_name(site), generics, code!(state));
            code!(#cfg if to == #target && #applies { break 'moved ::core::result::Result::Ok(#call); })
        });
        let work = code! {
            let (from, to) = (machine.id(), Self::__id_of(&state));
            let result = 'moved: { #(#attempts)* ::core::result::Result::Err(state) };
        };
        let (context, body) = (self.context_parameter(), self.public_body(work, code!(result)));
        let output =
            self.fallible(code!(::core::result::Result<#runtime::Transition<#id>, #enum_type>));
        let attributes = self.public_attributes(
            "Moves to `state` if a manual rule allows it from here, and otherwise hands it back.",
        );
        code! {
            #attributes
            pub #asyncness fn change_state #generics(&mut self, #context state: #enum_type) -> #output {
                let machine = self;
                #body
            }
        }
    }

    pub fn handles(&self) -> TokenStream {
        let declared = &self.model.definition.generics;
        let generics = MethodGenerics::default().with([parse_quote!('__machine)]);
        let generics = generics.with(declared.params.iter().cloned());
        let (visibility, machine) = (&self.visibility, self.generic(&self.machine));
        let bounds = self.without_self(quietly(&declared.where_clause));
        let mut items = TokenStream::new();
        for (state, rules) in self.moves() {
            let (cfg, name) = (&self.variants[state].cfg, self.handle_name(state));
            let summary = format!(
                "A `{}` that is known to be in `{}`.",
                self.machine, self.variants[state].name
            );
            let ty = self.handle_type(state, &code!('__machine));
            let methods =
                (0..rules.len()).map(|index| self.move_method(&rules[..index], rules[index]));
            items.extend(code! {
                #cfg
                #[doc = #summary]
                #visibility struct #name #generics #bounds {
                    __machine: &'__machine mut #machine,
                }

                #cfg
                impl #generics #ty #bounds { #(#methods)* }
            });
        }
        items
    }

    /// `to_target`, unless `cfg` leaves one of the `earlier` rules on to make the same move.
    fn move_method(
        &self,
        earlier: &[(Site, StateIndex)],
        (site, target): (Site, StateIndex),
    ) -> TokenStream {
        let (method, name) = (self.method_name("to", target), self.handle_name(target));
        let (asyncness, generics) = (self.asyncness(), &self.signatures.running);
        let (context, (fields, state)) =
            (self.context_parameter(), self.construct_from_parameters(target));
        let output = self.fallible(self.handle_type(target, &code!('__machine)));
        let attributes =
            self.public_attributes(&format!("Moves to `{}`.", self.variants[target].name));
        let call = self.inner_call_on(
            &self.generic(&self.machine),
            &move_name(site),
            generics,
            code!(next),
        );
        let body = self.public_body(code!(#call;), code!(#name { __machine: machine }));
        let rivals = earlier.iter().filter(|(_, other)| *other == target);
        let cfg =
            rivals.fold(site.row.cfg.clone(), |cfg, (rival, _)| cfg.and(&rival.row.cfg.not()));
        code! {
            #cfg
            #attributes
            pub #asyncness fn #method #generics(self, #context #fields) -> #output {
                let (next, machine) = (#state, self.__machine);
                #body
            }
        }
    }
}

fn move_name(site: Site) -> TokenStream {
    let name = generated(&format!("__move_{}", site.index));
    code!(#name)
}

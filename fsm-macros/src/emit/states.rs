//! Naming, matching and building states.

use super::Emitter;
use crate::chart::{GroupIndex, Node, StateIndex};
use crate::syntax::{Cfg, Field};
use crate::tokens::{Joined, code, generated_at, quietly, respanned};
use proc_macro2::{Literal, Span, TokenStream};
use quote::{ToTokens, quote_spanned};
use syn::Ident;
use syn::spanned::Spanned;

/// The local that borrows a field of the current state.
pub fn field_local(index: usize, field: &Field) -> Ident {
    Ident::new(&format!("field_{index}"), generated_at(field.ty.span()))
}

impl Emitter<'_> {
    pub fn node_name(&self, node: Node) -> Ident {
        let name = self.model.name(node);
        respanned(name, generated_at(name.span()))
    }

    pub fn id_of(&self, state: StateIndex) -> TokenStream {
        let (id, name) = (&self.id, self.node_name(Node::State(state)));
        code!(#id::#name)
    }

    /// Whether the state with this `id` lies in `group`.
    pub fn is_within(&self, group: GroupIndex, id: impl ToTokens) -> TokenStream {
        let (superstate, name) = (&self.superstate, self.node_name(Node::Group(group)));
        code!(#superstate::__holds(#superstate::#name, #id))
    }

    /// `Enum::State { field: pattern, .. }`, for the fields with these indexes.
    pub fn pattern(
        &self,
        state: StateIndex,
        fields: impl IntoIterator<Item = (usize, TokenStream)>,
    ) -> TokenStream {
        let variant = &self.variants[state];
        let (enum_name, name) = (&self.enum_name, self.node_name(Node::State(state)));
        if variant.is_unit {
            return code!(#enum_name::#name);
        }
        let conditions: Vec<_> = variant.fields.iter().map(|field| &field.cfg).collect();
        let mut entries = TokenStream::new();
        for (index, pattern) in fields {
            let Field { member, cfg, .. } = &variant.fields[index];
            if !variant.is_tuple {
                let member = quietly(member);
                entries.extend(code!(#cfg #member: #pattern,));
                continue;
            }
            // A field's position depends on which of those before it exist.
            for (case, present) in Cfg::cases(&conditions[..=index]) {
                if present[index] {
                    let position = present[..index].iter().filter(|&&is_on| is_on).count();
                    let position = Literal::usize_unsuffixed(position);
                    entries.extend(code!(#case #position: #pattern,));
                }
            }
        }
        code!(#enum_name::#name { #entries .. })
    }

    /// The pattern that binds every `field_N`.
    pub fn pattern_with_fields(&self, state: StateIndex) -> TokenStream {
        let fields = self.variants[state].fields.iter().enumerate();
        self.pattern(state, fields.map(|(i, field)| (i, field_local(i, field).into_token_stream())))
    }

    /// `match state { .. }` with an arm, its fields bound, for each state that has a body.
    pub fn match_state(
        &self,
        state: &TokenStream,
        bodies: impl IntoIterator<Item = (StateIndex, TokenStream)>,
    ) -> TokenStream {
        let mut arms = TokenStream::new();
        for (state, body) in bodies.into_iter().filter(|(_, body)| !body.is_empty()) {
            let (cfg, pattern) = (&self.variants[state].cfg, self.pattern_with_fields(state));
            arms.extend(code!(#cfg #pattern => { #body }));
        }
        if arms.is_empty() { arms } else { code!(match #state { #arms _ => {} }) }
    }

    /// The value that `value_of` gives the state with this `id`. States that it leaves out cannot
    /// occur, so the commonest value takes the catch-all.
    pub fn select<K: PartialEq>(
        &self,
        id: &TokenStream,
        values: &mut dyn Iterator<Item = (StateIndex, K)>,
        render: &dyn Fn(&K) -> TokenStream,
    ) -> TokenStream {
        let mut classes: Vec<(K, Vec<StateIndex>)> = Vec::new();
        for (state, value) in values {
            match classes.iter_mut().find(|(known, _)| *known == value) {
                Some((_, states)) => states.push(state),
                None => classes.push((value, vec![state])),
            }
        }
        let commonest = (0..classes.len()).max_by_key(|&class| classes[class].1.len());
        let commonest = commonest.map(|class| render(&classes.remove(class).0));
        if classes.is_empty() {
            return commonest.unwrap_or_default();
        }
        let arms =
            classes.iter().map(|(value, states)| self.id_arms(states, &render(value))).joined();
        code!((match #id { #arms _ => #commonest }))
    }

    /// The arms of a `match` on an id that give `value` for `states`.
    fn id_arms(&self, states: &[StateIndex], value: &TokenStream) -> TokenStream {
        let (always, conditional): (Vec<_>, Vec<_>) =
            states.iter().partition(|&&state| self.variants[state].cfg.is_always());
        let arm = |states: &[StateIndex]| {
            let cfg = &self.variants[*states.first()?].cfg;
            let ids = states.iter().map(|&state| self.id_of(state));
            Some(code!(#cfg #(#ids)|* => #value,))
        };
        [&always[..]].into_iter().chain(conditional.chunks(1)).filter_map(arm).joined()
    }

    /// Whether the state with this `id` is one of `states`.
    pub fn is_among(&self, id: &TokenStream, states: &[StateIndex]) -> TokenStream {
        let mut states = states.to_vec();
        states.sort_unstable();
        let count = self.variants.len();
        let is_fixed = |state: usize| self.variants[state].cfg.is_always();
        let (named, holds) = match states[..] {
            [] => return code!(false),
            _ if states.len() == count => return code!(true),
            // rustc takes as long over any `match` on an id as there are states.
            [first, .., last]
                if self.is_large()
                    && last - first < states.len()
                    && is_fixed(first)
                    && is_fixed(last) =>
            {
                let [id, first, last] = [id.clone(), self.id_of(first), self.id_of(last)]
                    .map(|id| code!((#id as ::core::primitive::usize)));
                return code!((#first <= #id && #id <= #last));
            }
            _ if states.len() * 2 <= count => (states, true),
            _ => ((0..count).filter(|it| states.binary_search(it).is_err()).collect(), false),
        };
        let (arms, otherwise) = (self.id_arms(&named, &code!(#holds)), !holds);
        code!((match #id { #arms _ => #otherwise }))
    }

    /// `Enum::State { .. }`, with new regions and with `values` for the other fields, in that order.
    pub fn construct(
        &self,
        state: StateIndex,
        name: &Ident,
        mut values: Vec<(usize, Cfg, TokenStream)>,
    ) -> TokenStream {
        let (enum_name, variant) = (&self.enum_name, &self.variants[state]);
        if variant.is_unit {
            return code!(#enum_name::#name);
        }
        let regions =
            variant.regions().map(|(i, field)| (i, Cfg::default(), self.new_region(field)));
        for region in regions {
            // A tuple takes its values by position.
            let place = values.iter().position(|(index, ..)| variant.is_tuple && *index > region.0);
            values.insert(place.unwrap_or(values.len()), region);
        }
        let is_in_order = values.is_sorted_by_key(|(index, ..)| *index);
        let entries = values.into_iter().map(|(index, cfg, value)| {
            let field = &variant.fields[index];
            let (cfg, member) = (field.cfg.and(&cfg), quietly(&field.member));
            if variant.is_tuple && is_in_order {
                code!(#cfg #value)
            } else {
                code!(#cfg #member: #value)
            }
        });
        let fields = if variant.is_tuple && is_in_order {
            code!((#(#entries),*))
        } else {
            code!({ #(#entries),* })
        };
        code!(#enum_name::#name #fields)
    }

    /// A state with its fields from `Default`. A field that has none is reported at `place`.
    pub fn construct_default(&self, state: StateIndex, place: Span) -> TokenStream {
        let value = quote_spanned!(generated_at(place)=> ::core::default::Default::default());
        let fields = self.variants[state].data_fields();
        let values = fields.map(|(index, _)| (index, Cfg::default(), value.clone())).collect();
        self.construct(state, &self.node_name(Node::State(state)), values)
    }

    /// A state's fields as parameters, and the state built from them.
    pub fn construct_from_parameters(&self, state: StateIndex) -> (TokenStream, TokenStream) {
        let mut parameters = TokenStream::new();
        let mut values = Vec::new();
        for (index, field) in self.variants[state].data_fields() {
            let name = if self.variants[state].is_tuple || field.name == "context" {
                field_local(index, field)
            } else {
                respanned(&field.ident(), Span::mixed_site())
            };
            let (cfg, ty) = (&field.cfg, self.field_type(field));
            parameters.extend(code!(#cfg #name: #ty,));
            values.push((index, Cfg::default(), name.into_token_stream()));
        }
        (parameters, self.construct(state, &self.node_name(Node::State(state)), values))
    }

    pub fn field_type(&self, field: &Field) -> TokenStream {
        self.without_self(field.ty.to_token_stream())
    }
}

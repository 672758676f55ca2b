//! The field-less enums that name states and superstates.

use super::Emitter;
use crate::chart::Node;
use crate::syntax::Cfg;
use crate::tokens::{code, name_of};
use proc_macro2::TokenStream;
use syn::Ident;

impl Emitter<'_> {
    pub fn ids(&self) -> TokenStream {
        let (runtime, id, enum_name) = (&self.runtime, &self.id, name_of(&self.enum_name));
        let attributes = &self.model.definition.id_attributes;
        let summary = format!("Names a state of `{enum_name}`, without its fields.");
        let states: Vec<_> = (0..self.variants.len()).map(Node::State).collect();
        let names = self.names_enum(id, &code!(#[doc = #summary] #(#[#attributes])*), &states);
        let superstates = self.superstates();
        code! {
            #names

            impl #runtime::StateId for #id {
                const ALL: &'static [Self] = Self::__all();

                #[inline]
                fn name(self) -> &'static ::core::primitive::str {
                    Self::name(self)
                }
            }

            #superstates
        }
    }

    fn superstates(&self) -> Option<TokenStream> {
        self.chart.groups.first()?;
        let (superstate, id) = (&self.superstate, &self.id);
        let summary = format!("Names a superstate of `{}`.", name_of(&self.enum_name));
        let groups: Vec<_> = (0..self.chart.groups.len()).map(Node::Group).collect();
        let names = self.names_enum(superstate, &code!(#[doc = #summary]), &groups);
        let arms = groups.iter().map(|group| {
            let name = self.node_name(*group);
            let holds = self.is_among(&code!(id), self.chart.states_in(group));
            code!(Self::#name => #holds,)
        });
        Some(code! {
            #names

            impl #superstate {
                #[inline]
                const fn __holds(superstate: Self, id: #id) -> ::core::primitive::bool {
                    match superstate { #(#arms)* }
                }
            }
        })
    }

    fn names_enum(&self, ty: &Ident, attributes: &TokenStream, nodes: &[Node]) -> TokenStream {
        let (runtime, visibility, always) = (&self.runtime, &self.visibility, Cfg::default());
        let cfg_of = |node: &Node| match *node {
            Node::State(state) => &self.variants[state].cfg,
            Node::Group(_) => &always,
        };
        let cfgs: Vec<_> = nodes.iter().map(cfg_of).collect();
        let idents: Vec<_> = nodes.iter().map(|&node| self.node_name(node)).collect();
        let names: Vec<_> = idents.iter().map(name_of).collect();
        let is_public = matches!(self.model.definition.visibility, syn::Visibility::Public(_));
        let docs = names.iter().map(|name| {
            let doc = format!("`{name}`.");
            is_public.then(|| code!(#[doc = #doc]))
        });
        let formats = [code!(Debug), code!(Display)];
        code! {
            #[derive(
                ::core::clone::Clone,
                ::core::marker::Copy,
                ::core::cmp::PartialEq,
                ::core::cmp::Eq,
                ::core::hash::Hash,
            )]
            #attributes
            #visibility enum #ty {
                #(#cfgs #docs #idents,)*
            }

            impl #ty {
                /// Every variant, in the order of declaration.
                pub const ALL: &'static [Self] = Self::__all();

                const fn __all() -> &'static [Self] {
                    &[#(#cfgs Self::#idents),*]
                }

                /// The variant's name.
                #[inline]
                pub const fn name(self) -> &'static ::core::primitive::str {
                    #runtime::__private::name_at(&[#(#cfgs #names),*], self as ::core::primitive::usize)
                }
            }

            #(impl ::core::fmt::#formats for #ty {
                #[inline]
                fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                    f.pad(Self::name(*self))
                }
            })*
        }
    }
}

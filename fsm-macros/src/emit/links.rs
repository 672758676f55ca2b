//! Lets an editor follow the names in a table to their declarations.

use super::Emitter;
use super::site::Site;
use crate::chart::{Node, Scope};
use crate::syntax;
use crate::tokens::code;
use proc_macro2::TokenStream;

impl Emitter<'_> {
    /// The id of the state being left, and statements that do nothing but name the sources.
    pub fn source_links(&self, site: Site) -> (TokenStream, TokenStream) {
        let mut from = if site.is_in_arm { self.id_of(site.covers[0].state) } else { code!(from) };
        let mut links = TokenStream::new();
        let is_first_copy = site.covers[0] == site.rule.covers[0];
        for (written, source) in site.syntax().sources.iter().zip(&site.rule.sources) {
            let (syntax::Scope::Named(name) | syntax::Scope::Within(name)) = &written.scope else {
                continue;
            };
            let (id, superstate) = (&self.id, &self.superstate);
            match source.scope {
                Scope::Named(Node::State(state))
                    if site.is_in_arm && state == site.covers[0].state =>
                {
                    from = code!(#id::#name);
                }
                Scope::Named(Node::State(state)) if !site.is_in_arm => {
                    let cfg = &self.variants[state].cfg;
                    links.extend(code!(#cfg let _ = #id::#name;));
                }
                Scope::Named(Node::Group(_)) | Scope::Within(_) if is_first_copy => {
                    links.extend(code!(let _ = #superstate::#name;));
                }
                _ => {}
            }
        }
        (from, links)
    }
}

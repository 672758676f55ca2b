//! The exits and enters of a transition, worked out at compile time.

use super::Emitter;
use crate::chart::{Node, StateIndex};
use crate::syntax::Phase;
use crate::tokens::{Joined, code, generated};
use proc_macro2::{Literal, TokenStream};
use quote::ToTokens;

/// How many of the outermost groups a transition leaves alone. A rule that covers several states
/// may know only bounds until it runs; then the number is in the local `kept`.
#[derive(Clone, Copy)]
pub struct Kept {
    pub least: usize,
    pub most: usize,
}

impl Kept {
    pub const UNKNOWN: Self = Self { least: 0, most: usize::MAX };

    pub fn exactly(count: usize) -> Self {
        Self { least: count, most: count }
    }

    pub fn is_known(self) -> bool {
        self.least == self.most
    }

    /// Runs `code` if the transition crosses a group at this depth.
    pub fn if_crossed(self, depth: usize, code: TokenStream) -> TokenStream {
        if depth >= self.most || code.is_empty() {
            code
        } else if depth < self.least {
            TokenStream::new()
        } else {
            let depth = Literal::usize_unsuffixed(depth);
            code!(if kept <= #depth { #code })
        }
    }
}

impl ToTokens for Kept {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        if self.is_known() {
            Literal::usize_unsuffixed(self.least).to_tokens(tokens);
        } else {
            tokens.extend(code!(kept));
        }
    }
}

impl Emitter<'_> {
    /// For a place where the `field_N` of `state` are in scope.
    pub fn chain(&self, phase: Phase, state: StateIndex, kept: Kept) -> TokenStream {
        let own = |node| match node {
            Node::State(_) => self.hook_calls(node, phase, state),
            Node::Group(_) => {
                kept.if_crossed(self.chart.depth(node), self.hook_calls(node, phase, state))
            }
        };
        let (path, regions) = (self.chart.path(state), [self.region_calls(phase, state)]);
        match phase {
            Phase::Exit => regions.into_iter().chain(path.rev().map(own)).joined(),
            _ => path.map(own).chain(regions).joined(),
        }
    }

    /// Whether `chain` has anything to do.
    pub fn has_chain(&self, phase: Phase, state: StateIndex, kept: Kept) -> bool {
        self.variants[state].regions().next().is_some()
            || self
                .crossed(state, kept)
                .any(|node| self.model.hooks(node).of(phase).next().is_some())
    }

    fn crossed(&self, state: StateIndex, kept: Kept) -> impl Iterator<Item = Node> {
        self.chart.path(state).skip(kept.least)
    }

    /// Enters `state`, which the machine has just been put in.
    pub fn enter(&self, state: StateIndex, kept: Kept) -> TokenStream {
        if !self.has_chain(Phase::Enter, state, kept) {
            return TokenStream::new();
        } else if self.is_long_chain(Phase::Enter, state, kept) {
            return self.chain_call(Phase::Enter, kept);
        }
        let chain = self.chain(Phase::Enter, state, kept);
        if self.variants[state].regions().next().is_some()
            || self.crossed(state, kept).any(|node| self.hooks_use_fields(node, Phase::Enter))
        {
            self.match_state(&code!(&mut machine.state), [(state, chain)])
        } else {
            chain
        }
    }

    /// Exits or enters whichever state the machine is in.
    pub fn chain_call(&self, phase: Phase, kept: Kept) -> TokenStream {
        let call = self.inner_call(&chain_name(phase), &self.signatures.running, kept);
        code!(#call;)
    }

    pub fn chain_functions(&self) -> TokenStream {
        [Phase::Enter, Phase::Exit].into_iter().map(|it| self.chain_function(it)).joined()
    }

    fn chain_function(&self, phase: Phase) -> TokenStream {
        let (generics, state) = (&self.signatures.running, code!(&mut machine.state));
        let head =
            |name| self.inner_function(&name, generics, code!(kept: ::core::primitive::usize));
        let states =
            (0..self.variants.len()).filter(|&it| self.has_chain(phase, it, Kept::UNKNOWN));
        let chains = states.map(|state| (state, self.chain(phase, state, Kept::UNKNOWN)));
        let mut parts = Vec::new();
        let body = if self.is_large() {
            self.split(&state, chains, |body| {
                let name = generated(&format!("__{}_part{}", phase.name(), parts.len()));
                let head = head(code!(#name));
                parts.push(code!(#head { #body }));
                self.inner_call(&code!(#name), generics, code!(kept))
            })
        } else {
            self.match_state(&state, chains)
        };
        let head = head(chain_name(phase));
        code!(#[inline] #head { #body } #(#parts)*)
    }

    /// Whether a large machine should call the shared chain, not spell this one out.
    pub fn is_long_chain(&self, phase: Phase, state: StateIndex, kept: Kept) -> bool {
        let hooks = self.crossed(state, kept).flat_map(|node| self.model.hooks(node).of(phase));
        self.is_large() && hooks.count() > 1
    }
}

fn chain_name(phase: Phase) -> TokenStream {
    if phase == Phase::Exit { code!(__exit) } else { code!(__enter) }
}

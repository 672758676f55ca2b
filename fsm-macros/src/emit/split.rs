//! Splits the `match`es of a large machine between functions, since the time that rustc takes over
//! a function grows faster than its length.

use super::Emitter;
use crate::chart::StateIndex;
use crate::tokens::code;
use proc_macro2::TokenStream;

/// A machine with more states than this trades a little speed for compile time.
const LARGE: usize = 128;
const STATES_IN_A_PART: usize = 32;

impl Emitter<'_> {
    pub fn is_large(&self) -> bool {
        self.variants.len() > LARGE
    }

    /// Hands each run of `bodies`, as a `match` on `state`, to `part`, which gives the call of a
    /// function that holds it. Returns the expression that makes the call for the current state.
    pub fn split(
        &self,
        state: &TokenStream,
        bodies: impl IntoIterator<Item = (StateIndex, TokenStream)>,
        mut part: impl FnMut(TokenStream) -> TokenStream,
    ) -> TokenStream {
        let mut runs: Vec<Vec<(StateIndex, TokenStream)>> = vec![Vec::new()];
        for body in bodies.into_iter().filter(|(_, body)| !body.is_empty()) {
            // The search names the first state of each run, so `cfg` must not remove it.
            let can_start_run = self.variants[body.0].cfg.is_always();
            match runs.last_mut() {
                Some(run) if run.len() < STATES_IN_A_PART || !can_start_run => run.push(body),
                _ => runs.push(vec![body]),
            }
        }
        let call = |run: Vec<(StateIndex, _)>| {
            (run.first().map_or(0, |(first, _)| *first), part(self.match_state(state, run)))
        };
        let search = self.search(&runs.into_iter().map(call).collect::<Vec<_>>());
        code!({
            let position = Self::__id_of(&machine.state) as ::core::primitive::usize;
            #search
        })
    }

    fn search(&self, calls: &[(StateIndex, TokenStream)]) -> TokenStream {
        if let [(_, only)] = calls {
            return only.clone();
        }
        let (low, high) = calls.split_at(calls.len() / 2);
        let (boundary, low, high) = (self.id_of(high[0].0), self.search(low), self.search(high));
        code!(if position < (#boundary as ::core::primitive::usize) { #low } else { #high })
    }
}

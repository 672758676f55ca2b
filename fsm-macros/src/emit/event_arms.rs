//! The `match` on the event in one state.
//!
//! A state with many ways out would call its exit hooks in each arm. Where neighbouring rules
//! differ only after the exits, one arm runs those, and a second `match` finds the rule.

use super::Emitter;
use crate::tokens::{Joined, code};
use proc_macro2::TokenStream;
use syn::Pat;

/// For fewer rules, too few calls are saved to be worth a second `match`.
const FEWEST_TO_SHARE_EXITS: usize = 4;

#[derive(Default)]
pub struct EventArms(Vec<Entry>);

enum Entry {
    Whole(TokenStream),
    Departures { exits: TokenStream, rules: Vec<Departure> },
}

/// A transition that a plain pattern alone decides.
pub struct Departure {
    pub pattern: TokenStream,
    pub after_exits: TokenStream,
}

/// Whether a pattern can be joined to others by `|`. With fields it might bind a name, or clippy
/// might ask the user to nest the alternatives.
pub fn is_plain(pattern: &Pat) -> bool {
    match pattern {
        Pat::Or(or) => or.leading_vert.is_none() && or.cases.iter().all(is_plain),
        _ => matches!(pattern, Pat::Path(_) | Pat::Lit(_) | Pat::Range(_)),
    }
}

impl EventArms {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn push(&mut self, arms: TokenStream) {
        self.0.push(Entry::Whole(arms));
    }

    pub fn push_departure(&mut self, exits: TokenStream, rule: Departure) {
        match self.0.last_mut() {
            Some(Entry::Departures { exits: known, rules })
                if !exits.is_empty() && known.to_string() == exits.to_string() =>
            {
                rules.push(rule);
            }
            _ => self.0.push(Entry::Departures { exits, rules: vec![rule] }),
        }
    }
}

impl Emitter<'_> {
    pub fn match_event(&self, arms: EventArms) -> TokenStream {
        let arms = arms.0.into_iter().map(|entry| match entry {
            Entry::Whole(arms) => arms,
            Entry::Departures { exits, rules } => self.departures(&exits, &rules),
        });
        let (event, arms) = (self.event_local(), arms.joined());
        code!(match #event { #arms _ => {} })
    }

    fn departures(&self, exits: &TokenStream, rules: &[Departure]) -> TokenStream {
        let are_shared = rules.len() >= FEWEST_TO_SHARE_EXITS;
        let own_exits = (!are_shared).then_some(exits);
        let arm = |rule: &Departure| {
            let Departure { pattern, after_exits } = rule;
            code!(#pattern => { #own_exits #after_exits })
        };
        let arms = rules.iter().map(arm).joined();
        if !are_shared {
            return arms;
        }
        let (runtime, event) = (&self.runtime, self.event_local());
        let patterns = rules.iter().map(|rule| &rule.pattern);
        // The first `|` marks the whole as generated, so clippy does not ask for `1..=4` instead.
        code! {
            #(| #patterns)* => {
                #exits
                match #event { #arms _ => return #runtime::Outcome::Stayed }
            }
        }
    }
}

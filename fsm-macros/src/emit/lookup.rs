//! `handle` as a lookup table, for a machine whose events only change its state.
//!
//! A `match` jumps twice on values that a processor can seldom predict, and a table not at all.

use super::Emitter;
use super::site::Site;
use crate::chart::{Node, StateIndex, Target, Trigger};
use crate::syntax::Phase;
use crate::tokens::{Joined, code, name_of};
use proc_macro2::{Literal, TokenStream};
use std::collections::HashMap;
use syn::{Ident, Pat};

/// Below this many states, the branches of a `match` are smaller than a table.
const FEWEST_STATES: usize = 8;
/// A table may have this many cells for each that a rule fills.
const MOST_CELLS_PER_RULE: usize = 8;

const IGNORED: u8 = 0;
const STAYED: u8 = 1;
const CHANGED: u8 = 2;

/// The event variants that the rules name. Any other event takes a last column of its own.
#[derive(Default)]
struct Columns<'a> {
    by_name: HashMap<String, usize>,
    patterns: Vec<&'a Pat>,
}

impl<'a> Columns<'a> {
    /// The columns that a rule's pattern matches; `None` if it is more than variant names or `_`.
    fn of(&mut self, written: &Pat, qualified: &'a Pat) -> Option<Vec<usize>> {
        match (written, qualified) {
            (Pat::Or(written), Pat::Or(qualified)) => {
                let mut columns = Vec::new();
                for (written, qualified) in written.cases.iter().zip(&qualified.cases) {
                    columns.extend(self.of(written, qualified).filter(|it| !it.is_empty())?);
                }
                Some(columns)
            }
            (Pat::Wild(_), _) => Some(Vec::new()),
            (Pat::Ident(name), Pat::Path(_)) if is_surely_a_variant(&name.ident) => {
                let column = self.by_name.entry(name_of(&name.ident)).or_insert_with(|| {
                    self.patterns.push(qualified);
                    self.patterns.len() - 1
                });
                Some(vec![*column])
            }
            _ => None,
        }
    }
}

impl Emitter<'_> {
    fn has_bare_states(&self) -> bool {
        let mut nodes = self.chart.nodes();
        self.variants.len() >= FEWEST_STATES
            && self.variants.iter().all(|variant| variant.is_unit && variant.cfg.is_always())
            && nodes.all(|node| self.model.hooks(node).0.iter().all(|(it, _)| *it == Phase::Tick))
            && self.clocks.all().next().is_none()
            && self.history.is_empty()
    }

    /// The body of `__handle`, if a table can do its work.
    pub fn lookup(&self) -> Option<TokenStream> {
        if !self.has_bare_states() {
            return None;
        }
        let mut columns = Columns::default();
        let mut rules = Vec::new();
        for site in self.sites().filter(|site| matches!(site.rule.trigger, Trigger::Event(_))) {
            let (_, written) = site.syntax().event.as_ref().filter(|_| only_moves(site))?;
            rules.push((site, columns.of(written, site.row.pattern.as_ref()?)?));
        }
        let (width, height) = (columns.patterns.len() + 1, self.variants.len());
        let filled: usize =
            rules.iter().map(|(site, it)| site.covers.len() * it.len().max(1)).sum();
        if width * height > filled * MOST_CELLS_PER_RULE {
            return None;
        }
        // Column by column, so that finding a cell takes no multiplication.
        let mut cells: Vec<_> = (0..width * height).map(|cell| (IGNORED, cell % height)).collect();
        let every_column: Vec<_> = (0..width).collect();
        for (site, matched) in rules.iter().rev() {
            let target = site.rule.target.map(|target| self.chart.default_state(target.node()));
            for cover in site.covers {
                for column in if matched.is_empty() { &every_column } else { matched } {
                    let cell = target.map_or((STAYED, cover.state), |state| (CHANGED, state));
                    cells[column * height + cover.state] = cell;
                }
            }
        }
        let links = rules.iter().map(|&(site, _)| self.lookup_links(site)).joined();
        let body = self.lookup_body(&columns.patterns, &cells);
        Some(code!(if false { #links } #body))
    }

    fn lookup_body(&self, patterns: &[&Pat], cells: &[(u8, StateIndex)]) -> TokenStream {
        let (runtime, event, enum_type) = (&self.runtime, self.event_local(), self.enum_type());
        let start = |column| Literal::usize_unsuffixed(column * self.variants.len());
        let (starts, other) = ((0..patterns.len()).map(start), start(patterns.len()));
        let table = |byte: fn(u8, [u8; size_of::<usize>()]) -> u8| {
            let bytes: Vec<_> =
                cells.iter().map(|&(kind, to)| byte(kind, to.to_le_bytes())).collect();
            let bytes = Literal::byte_string(&bytes);
            code!(#runtime::__private::byte_at(#bytes, cell))
        };
        let (kind, low) = (table(|kind, _| kind), table(|_, to| to[0]));
        let high = (self.variants.len() > 256).then(|| table(|_, to| to[1])).into_iter();
        let numbers = (0..self.variants.len()).map(Literal::usize_unsuffixed);
        let states = (0..self.variants.len()).map(|state| self.pattern(state, []));
        let complete = self.complete_transition();
        code! {
            let from = Self::__id_of(&machine.state);
            let cell = match #event { #(#patterns => #starts,)* _ => #other }
                + from as ::core::primitive::usize;
            let kind = #kind;
            // Storing the same state again saves a branch, unless that would drop one.
            if const { !::core::mem::needs_drop::<#enum_type>() } || kind == #CHANGED {
                let next = #low as ::core::primitive::u16 #(| (#high as ::core::primitive::u16) << 8)*;
                machine.state = match next {
                    #(#numbers => #states,)*
                    // No cell leads here, so this branch is never mispredicted.
                    _ => return #runtime::Outcome::Ignored(event),
                };
            }
            if kind == #CHANGED {
                #complete
                #runtime::Outcome::Changed(transition)
            } else if kind == #STAYED {
                #runtime::Outcome::Stayed
            } else {
                #runtime::Outcome::Ignored(event)
            }
        }
    }

    /// Names what the rule names, so that an editor can follow it. A large table goes without.
    fn lookup_links(&self, site: Site) -> TokenStream {
        if self.is_large() {
            return TokenStream::new();
        }
        let (_, mut links) = self.source_links(site);
        if let (Some(target), Some(written)) = (site.rule.target, &site.syntax().target) {
            let is_state = matches!(target, Target::Named(Node::State(_)));
            let (names, name) = (if is_state { &self.id } else { &self.superstate }, &written.name);
            links.extend(code!(let _ = #names::#name;));
        }
        links
    }
}

/// `ENTER` and `RETURN` may be constants with one value, which two columns would tell apart.
fn is_surely_a_variant(name: &Ident) -> bool {
    let name = name_of(name);
    name.contains(char::is_lowercase) || name.matches(char::is_uppercase).count() < 2
}

fn only_moves(site: Site) -> bool {
    let rule = site.syntax();
    rule.code().next().is_none()
        && rule.defer.is_none()
        && !site.rule.moves
        && site.row.cfg.is_always()
}

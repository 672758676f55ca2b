//! How `feed` gets through its bytes.

use super::site::site;
use super::{Arrival, Layout, Planner, Walk, Way};
use crate::chart::{RuleIndex, StateIndex};

/// One row of a shift table has room for this many states.
const MOST_STATES_TO_SHIFT: usize = 10;

pub struct Feeding {
    /// Each state has a loop of its own. Otherwise one loop calls `handle`.
    pub has_loops: bool,
    /// For each state that may pass over bytes, its event rules in table order.
    pub moves: Vec<Option<Vec<(RuleIndex, Move)>>>,
    /// No byte runs any code, so a table can stand for the whole machine.
    pub is_shifted: bool,
}

/// What a rule does with a byte that it matches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Code,
    Stay,
    /// It stores this state, and does nothing else.
    To(StateIndex),
}

pub fn plan(planner: &Planner, handle: &Way) -> Feeding {
    let states = &planner.chart.states;
    let has_loops = matches!(handle, Way::Matched(it) if it.layout == Layout::ByState);
    let may_skip = has_loops && planner.thresholds.skips_bytes && !planner.is_traced;
    let mut moves = Vec::new();
    for state in states {
        moves.push((may_skip && !state.has_regions && !state.terminal).then(Vec::new));
    }
    let mut has_code = false;
    for (index, rule) in planner.event_rules() {
        for (place, cover) in rule.covers.iter().enumerate() {
            if let Some(moves) = &mut moves[cover.state] {
                let found = move_of(planner, index, place);
                has_code |= found == Move::Code;
                moves.push((index, found));
            }
        }
    }
    let is_shifted = may_skip
        && !has_code
        && (2..=MOST_STATES_TO_SHIFT).contains(&states.len())
        && !states.iter().any(|state| state.has_fields || state.is_conditional);
    Feeding { has_loops, moves, is_shifted }
}

fn move_of(planner: &Planner, index: RuleIndex, place: usize) -> Move {
    let chart = planner.chart;
    let (rule, cover) = (&chart.rules[index], chart.rules[index].covers[place]);
    // Any event that is taken lets the `at once` rules be tried.
    let may_go_on = planner.has_chains && !rule.ignores;
    if !rule.is_certain(cover)
        || rule.has_action
        || rule.moves
        || may_go_on
        || !rule.arms.is_empty()
    {
        return Move::Code;
    }
    let Some(route) = site(planner, index, Some(place)).routes.remove(0) else { return Move::Stay };
    match route.arrival {
        Arrival::State { state, records: false, settles: false }
            if route.exits == Walk::Nothing
                && route.enters == Walk::Nothing
                && route.resets.is_empty()
                && !chart.has_observers
                && !chart.states[state].has_fields =>
        {
            Move::To(state)
        }
        _ => Move::Code,
    }
}

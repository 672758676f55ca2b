//! Finds the mistakes in a chart. It knows nothing of tokens: `resolve` words and places them.

mod hierarchy;
mod reach;
mod shadow;
#[cfg(test)]
mod tests;

pub use hierarchy::untangle;

use crate::chart::{Chart, GroupIndex, Node, RuleIndex, Scope, StateIndex};

/// A member of a group: the group, and the place in its list.
pub type Membership = (GroupIndex, usize);

#[derive(Debug, PartialEq)]
pub enum Problem {
    NoInitial,
    SecondInitial { first: StateIndex, second: StateIndex },
    Unreachable(StateIndex),
    DeadEnd(StateIndex),
    LeavesTerminal { rule: RuleIndex, source: usize },
    NeverFires { rule: RuleIndex, beaten_by: Vec<RuleIndex> },
    InTwoGroups { first: Membership, second: Membership },
    Cycle(Vec<Membership>),
    TooDeep(Membership),
}

pub fn check(chart: &Chart) -> Vec<Problem> {
    let mut problems = Vec::new();
    check_initial(chart, &mut problems);
    check_terminals(chart, &mut problems);
    let moves = shadow::live_moves(chart, &mut problems);
    reach::check(chart, &moves, &mut problems);
    problems
}

fn check_initial(chart: &Chart, problems: &mut Vec<Problem>) {
    let mut initial = (0..chart.states.len()).filter(|&state| chart.states[state].initial);
    match initial.next() {
        Some(first) => {
            problems.extend(initial.map(|second| Problem::SecondInitial { first, second }));
        }
        None => problems.push(Problem::NoInitial),
    }
}

fn check_terminals(chart: &Chart, problems: &mut Vec<Problem>) {
    for (index, rule) in chart.rules.iter().enumerate().filter(|(_, rule)| !rule.is_broken) {
        for &cover in &rule.covers {
            if rule.sources[cover.source].scope == Scope::Named(Node::State(cover.state))
                && chart.states[cover.state].terminal
                && chart.destination(rule, cover).is_some_and(|state| state != cover.state)
            {
                problems.push(Problem::LeavesTerminal { rule: index, source: cover.source });
            }
        }
    }
}

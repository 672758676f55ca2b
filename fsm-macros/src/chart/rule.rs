//! A rule, as the checks see it.

use super::{Chart, GroupIndex, Node, Pattern, StateIndex};
use std::collections::HashSet;

#[derive(Clone, Debug, Default)]
pub struct Rule {
    pub sources: Vec<Source>,
    pub trigger: Trigger,
    /// Of `after`, or of `every`.
    pub delay: Option<Delay>,
    pub guard: Option<Expression>,
    pub target: Option<Target>,
    pub moves: bool,
    /// The `cfg` predicates that it needs, beyond those of its source.
    pub conditions: Vec<String>,
    /// Its code asks how long its source has been active.
    pub reads_clock: bool,
    /// It has an error already, so the checks neither blame it nor trust it.
    pub is_broken: bool,
    /// Filled in by [`Chart::add_rule`].
    pub covers: Vec<Cover>,
}

#[derive(Clone, Debug)]
pub struct Source {
    pub scope: Scope,
    /// What it asks of the fields.
    pub tests: Option<Pattern>,
    /// The names that it gives to fields, and those fields.
    pub bindings: Vec<(String, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    Named(Node),
    Within(GroupIndex),
    Any,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Trigger {
    #[default]
    Polled,
    Event(Pattern),
    Every,
    Manual,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Delay {
    Nanos(u64),
    Number(u128),
    Expression(Expression),
}

/// Some code of the user's.
#[derive(Clone, Debug, PartialEq)]
pub struct Expression {
    /// Equal for two expressions that are written alike and read the same parts of the event.
    pub key: String,
    pub has_effects: bool,
    /// The names of the source's fields that it uses.
    pub fields: Vec<String>,
    pub reads_clock: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Named(Node),
    History { group: GroupIndex, shallow: bool },
}

/// A state that a rule applies in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cover {
    pub state: StateIndex,
    /// What the rule leaves from there, and whose clock it reads.
    pub anchor: Node,
    /// Which of the rule's sources put it here.
    pub source: usize,
}

impl Target {
    pub fn node(self) -> Node {
        match self {
            Self::Named(node) => node,
            Self::History { group, .. } => Node::Group(group),
        }
    }
}

impl Source {
    pub fn field_named(&self, name: &str) -> Option<&str> {
        self.bindings.iter().find(|(own, _)| own == name).map(|(_, field)| &**field)
    }
}

impl Chart {
    pub fn add_rule(&mut self, mut rule: Rule) {
        let mut covered = HashSet::new();
        for (index, source) in rule.sources.iter().enumerate() {
            for state in self.states_of(source.scope) {
                if self.applies(&rule, source.scope, state)
                    && (rule.sources.len() == 1 || covered.insert(state))
                {
                    let anchor = match source.scope {
                        Scope::Named(node) => node,
                        Scope::Within(_) | Scope::Any => Node::State(state),
                    };
                    rule.covers.push(Cover { state, anchor, source: index });
                }
            }
        }
        self.rules.push(rule);
    }

    pub fn states_of(&self, scope: Scope) -> Vec<StateIndex> {
        match scope {
            Scope::Named(node) => self.states_in(&node).to_vec(),
            Scope::Within(group) => self.groups[group].states.clone(),
            Scope::Any => (0..self.states.len()).collect(),
        }
    }

    fn applies(&self, rule: &Rule, scope: Scope, state: StateIndex) -> bool {
        let Some(target) = rule.target else { return true };
        match scope {
            Scope::Named(Node::State(_)) => true,
            _ if self.states[state].terminal => false,
            Scope::Any if rule.trigger == Trigger::Polled => {
                !self.contains(target.node(), Node::State(state))
            }
            _ => true,
        }
    }
}

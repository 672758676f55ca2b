//! Looks the names up, builds the chart, has it checked, and puts each mistake under its token.
//!
//! What it cannot make sense of is left out of the [`Model`], so emitting cannot fail.

mod event;
mod fields;
mod form;
mod names;
mod options;
mod report;
mod rule;
mod states;

pub use options::parameter_name;

use crate::chart::{Chart, Node, StateIndex};
use crate::check::{self, Problem};
use crate::errors::Errors;
use crate::limits;
use crate::syntax::{self, Cfg, Definition, Hooks};
use names::Names;
use syn::{Ident, Pat};

/// The syntax and the chart, side by side: states, groups and rules have the same index in both.
pub struct Model {
    pub definition: Definition,
    pub chart: Chart,
    pub rows: Vec<Row>,
    /// Some mistake is certain to be reported.
    pub has_errors: bool,
}

pub struct Row {
    pub rule: syntax::Rule,
    /// Its own condition, and those of what it names.
    pub cfg: Cfg,
    /// The event pattern, with the path of the event type filled in.
    pub pattern: Option<Pat>,
    /// What that pattern binds.
    pub bindings: Vec<syntax::Binding>,
    /// It was reported as never firing.
    pub is_dead: bool,
}

pub fn resolve(mut definition: Definition, errors: &mut Errors) -> Option<Model> {
    states::check_count(&definition, errors)?;
    options::check(&mut definition, errors);
    let names = Names::new(&mut definition, errors);
    let rules = std::mem::take(&mut definition.options.rules);
    let mut model =
        Model { definition, chart: Chart::default(), rows: Vec::new(), has_errors: true };
    let mut problems = states::add(&mut model, &names, errors);
    let mut pairs = 0;
    for (index, rule) in rules.into_iter().enumerate() {
        if index == limits::RULES || pairs > limits::RULE_STATE_PAIRS {
            let (rules, pairs) = (limits::RULES, limits::RULE_STATE_PAIRS);
            let message = format!(
                "the table is past {rules} rules, or {pairs} when each is counted once for every \
                 state that it covers; split the machine into regions"
            );
            errors.under(rule.condition(), message);
            model.rows.clear();
            model.chart.rules.clear();
            return Some(model);
        }
        pairs += rule::add(&mut model, rule, &names, errors);
    }
    names::check_handles(&model, errors);
    problems.extend(check::check(&model.chart));
    for problem in &problems {
        report::report(&model, problem, errors);
        if let Problem::NeverFires { rule, .. } = problem {
            model.rows[*rule].is_dead = true;
        }
    }
    model.has_errors = errors.any_certain();
    Some(model)
}

impl Model {
    pub fn name(&self, node: Node) -> &Ident {
        match node {
            Node::State(state) => &self.definition.variants[state].name,
            Node::Group(group) => &self.definition.superstates[group].name,
        }
    }

    pub fn hooks(&self, node: Node) -> &Hooks {
        match node {
            Node::State(state) => &self.definition.variants[state].hooks,
            Node::Group(group) => &self.definition.superstates[group].hooks,
        }
    }

    /// The condition under which any of `states` exists.
    pub fn cfg_of_any(&self, states: &[StateIndex]) -> Cfg {
        Cfg::any(states.iter().map(|&state| &self.definition.variants[state].cfg))
    }

    pub fn initial(&self) -> StateIndex {
        self.chart.states.iter().position(|state| state.initial).unwrap_or(0)
    }

    pub fn fallback(&self) -> Option<StateIndex> {
        self.chart.states.iter().position(|state| state.fallback)
    }
}

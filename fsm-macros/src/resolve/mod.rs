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
mod stand_in;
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
    /// It is not emitted, because of a mistake that has been reported.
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
    if let Some(error) = rule::check_count(&model, &rules, &names) {
        errors.push(error);
        model.forget_code();
        return Some(model);
    }
    for rule in rules {
        let Err(wrong) = rule::add(&mut model, rule, &names, errors) else { continue };
        for stand_in in stand_in::manual_rules(&model, &wrong, &names, errors) {
            let _ = rule::add(&mut model, stand_in, &names, errors);
        }
    }
    names::check_handles(&mut model, errors);
    problems.extend(check::check(&model.chart));
    for problem in &problems {
        if errors.count() <= limits::ERRORS || !errors.any_certain() {
            report::report(&model, problem, errors);
        }
        if let Problem::NeverFires { rule, .. } = problem {
            model.rows[*rule].is_dead = true;
        }
    }
    model.has_errors = errors.any_certain();
    if model.definition.options.is_incomplete {
        model.forget_code();
    }
    Some(model)
}

impl Model {
    /// Leaves only the API to be emitted.
    fn forget_code(&mut self) {
        self.definition.forget_hooks();
        self.definition.options.exhaustive = None;
        self.rows.iter_mut().for_each(|row| row.is_dead |= row.rule.manual.is_none());
    }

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

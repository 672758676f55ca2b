//! The names of states and superstates.

use super::Model;
use crate::chart::{Node, Target, Trigger};
use crate::errors::{Errors, suggest};
use crate::syntax::{Cfg, Definition};
use crate::tokens::{name_of, snake_case};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use syn::{Error, Ident};

pub struct Names {
    nodes: BTreeMap<String, Node>,
}

impl Names {
    /// Drops from `definition` whatever repeats a name.
    pub fn new(definition: &mut Definition, errors: &mut Errors) -> Self {
        let mut nodes = BTreeMap::new();
        definition.variants.retain(|variant| {
            let name = name_of(&variant.name);
            if nodes.contains_key(&name) {
                // Without a `cfg`, rustc says so itself.
                if !variant.cfg.is_always() {
                    let message = "is declared twice; declare it once, with `#[cfg]` on its fields";
                    errors.at(variant.name.span(), format!("`{name}` {message}"));
                }
                return false;
            }
            nodes.insert(name, Node::State(nodes.len())).is_none()
        });
        let mut saved_names = HashMap::new();
        let state_count = nodes.len();
        definition.superstates.retain(|superstate| {
            let name = name_of(&superstate.name);
            if nodes.contains_key(&name) {
                let message = "is already the name of a state or superstate; choose another";
                errors.at(superstate.name.span(), format!("`{name}` {message}"));
                return false;
            }
            check_distinct(&mut saved_names, &superstate.name, errors);
            nodes.insert(name, Node::Group(nodes.len() - state_count)).is_none()
        });
        Self { nodes }
    }

    pub fn get(&self, name: &str) -> Option<Node> {
        self.nodes.get(name).copied()
    }

    /// Reports an unknown name, but only where `cfg` holds: a derive does not see what is off.
    /// The `Err` holds what was probably meant.
    pub fn find(
        &self,
        ident: &Ident,
        cfg: &Cfg,
        errors: &mut Errors,
    ) -> Result<Node, Option<Node>> {
        let name = name_of(ident);
        self.get(&name).ok_or_else(|| {
            let nearest = errors.nearest(&name, self.nodes.keys().map(|name| &**name));
            let advice = suggest(nearest, "add it to the enum, or declare it in `#[superstate]`");
            errors.push_if(
                cfg,
                Error::new(ident.span(), format!("unknown state `{name}`; {advice}")),
            );
            self.get(nearest?)
        })
    }
}

/// Manual rules name methods after states, so those must differ in snake case.
pub fn check_handles(model: &Model, errors: &mut Errors) {
    let mut states = BTreeSet::new();
    for rule in model.chart.rules.iter().filter(|rule| rule.trigger == Trigger::Manual) {
        states.extend(rule.covers.iter().map(|cover| Node::State(cover.state)));
        states.extend(rule.target.map(Target::node));
    }
    let mut methods = HashMap::new();
    for state in states {
        check_distinct(&mut methods, model.name(state), errors);
    }
}

fn check_distinct(seen: &mut HashMap<String, Ident>, name: &Ident, errors: &mut Errors) {
    let snake = snake_case(name);
    if let Some(other) = seen.insert(snake.clone(), name.clone()) {
        let message =
            format!("`{name}` and `{other}` are both `{snake}` in snake case; rename one");
        errors.at(name.span(), message);
    }
}

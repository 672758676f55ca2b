//! Packs the steps of `tick` or `handle` into as few `match`es on the state as their order allows.
//!
//! A step for one state goes in that state's arm. A step that several states share stands once,
//! after the `match`; whatever those states do next goes in another `match` below it.

use super::Emitter;
use super::event_arms::EventArms;
use super::signature::MethodGenerics;
use crate::chart::StateIndex;
use crate::tokens::{code, generated};
use proc_macro2::TokenStream;
use std::collections::BTreeMap;
use syn::Ident;

pub struct Plan {
    stages: Vec<Stage>,
    stage_of: Vec<usize>,
}

#[derive(Default)]
struct Stage {
    arms: BTreeMap<StateIndex, Arm>,
    shared: TokenStream,
}

#[derive(Default)]
pub struct Arm {
    pub statements: TokenStream,
    /// These follow the statements.
    pub event_arms: EventArms,
}

impl Plan {
    pub fn new(state_count: usize) -> Self {
        Self { stages: vec![Stage::default()], stage_of: vec![0; state_count] }
    }

    pub fn arm(&mut self, state: StateIndex) -> &mut Arm {
        self.stages[self.stage_of[state]].arms.entry(state).or_default()
    }

    pub fn share(&mut self, states: &[StateIndex], step: TokenStream) {
        let stage = states.iter().map(|&state| self.stage_of[state]).max().unwrap_or(0);
        self.stages[stage].shared.extend(step);
        for &state in states {
            self.stage_of[state] = stage + 1;
        }
        if stage + 1 == self.stages.len() {
            self.stages.push(Stage::default());
        }
    }
}

/// What differs between the inner functions of `tick` and `handle`.
pub struct Routine<'a> {
    pub name: &'a str,
    pub generics: &'a MethodGenerics,
    pub parameter: TokenStream,
    pub argument: TokenStream,
    pub output: TokenStream,
    /// The result when `transition` is complete.
    pub fired: TokenStream,
    /// The result when no rule fires.
    pub unfired: TokenStream,
}

impl Emitter<'_> {
    /// The function that runs `prelude` and then the plan, and any others that it calls.
    pub fn routine(&self, routine: &Routine, prelude: TokenStream, plan: Plan) -> TokenStream {
        let (name, state) = (generated(routine.name), code!(&mut machine.state));
        let bodies =
            |arms: BTreeMap<_, _>| arms.into_iter().map(|(it, arm)| (it, self.arm_body(arm)));
        let needs_id = plan.stages.len() > 1 || !prelude.is_empty();
        let mut steps = prelude;
        if !self.is_large() {
            for Stage { arms, shared } in plan.stages {
                steps.extend([self.match_state(&state, bodies(arms)), shared]);
            }
            return self.routine_function(routine, &name, needs_id, &steps, &routine.unfired);
        }
        // Each part ends by calling what comes after it, so they are written last to first.
        let (mut parts, mut count) = (TokenStream::new(), 0);
        let mut part = |needs_id, steps: &TokenStream, next: &TokenStream| {
            count += 1;
            let name = generated(&format!("{}_part{count}", routine.name));
            parts.extend(self.routine_function(routine, &name, needs_id, steps, next));
            self.inner_call(&code!(#name), routine.generics, &routine.argument)
        };
        let (mut next, mut pending) = (routine.unfired.clone(), TokenStream::new());
        for Stage { arms, shared } in plan.stages.into_iter().rev() {
            pending = code!(#shared #pending);
            if arms.values().any(|arm| !arm.statements.is_empty() || !arm.event_arms.is_empty()) {
                if !pending.is_empty() {
                    next = part(true, &std::mem::take(&mut pending), &next);
                }
                next = self.split(&state, bodies(arms), |steps| part(false, &steps, &next));
            }
        }
        steps.extend(pending);
        let first = self.routine_function(routine, &name, needs_id, &steps, &next);
        code!(#first #parts)
    }

    fn routine_function(
        &self,
        routine: &Routine,
        name: &Ident,
        needs_id: bool,
        steps: &TokenStream,
        next: &TokenStream,
    ) -> TokenStream {
        let Routine { generics, parameter, output, fired, unfired, .. } = routine;
        let head = self.inner_function(&code!(#name), generics, parameter);
        let from = needs_id.then(|| code!(let from = Self::__id_of(&machine.state);));
        let (id, complete) = (&self.id, self.complete_transition());
        let next = self.is_large().then(|| code!(if true { return #next; }));
        // Without a rule that fires, rustc would call the end unreachable.
        let may_fire = code!(if false {
            break 'fired Self::__id_of(&machine.state);
        });
        code! {
            #head -> #output {
                #from
                let from: #id = 'fired: {
                    #may_fire
                    'unfired: { #steps #next }
                    return #unfired;
                };
                #complete
                #fired
            }
        }
    }

    pub fn arm_body(&self, Arm { mut statements, event_arms }: Arm) -> TokenStream {
        if !event_arms.is_empty() {
            statements.extend(self.match_event(event_arms));
        }
        statements
    }
}

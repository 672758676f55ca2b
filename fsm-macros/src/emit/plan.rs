//! Packs the steps of `tick` or `handle` into as few `match`es on the state as their order allows.
//!
//! A step for one state goes in that state's arm. A step that several states share stands once,
//! after the `match`; whatever those states do next goes in another `match` below it.

use super::Emitter;
use crate::chart::StateIndex;
use crate::tokens::code;
use proc_macro2::TokenStream;
use std::collections::BTreeMap;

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
    /// The arms of a `match` on the event, which follows the statements.
    pub event_arms: TokenStream,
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

impl Emitter<'_> {
    /// The steps, and after them `transition` defined. If no rule fires, `otherwise` is returned.
    pub fn run(&self, plan: Plan, prelude: &TokenStream, otherwise: &TokenStream) -> TokenStream {
        let needs_id = plan.stages.len() > 1 || !prelude.is_empty();
        let from = needs_id.then(|| code!(let from = Self::__id_of(&machine.state);));
        let mut steps = TokenStream::new();
        for Stage { arms, shared } in plan.stages {
            let bodies = arms.into_iter().map(|(state, arm)| (state, self.arm_body(arm)));
            steps.extend(self.match_state(&code!(&mut machine.state), bodies));
            steps.extend(shared);
        }
        let (id, complete) = (&self.id, self.complete_transition());
        code! {
            #from
            #prelude
            let from: #id = 'fired: {
                // Without a rule that fires, rustc would call what follows unreachable.
                if false { break 'fired Self::__id_of(&machine.state); }
                'unfired: { #steps }
                return #otherwise;
            };
            #complete
        }
    }

    pub fn arm_body(&self, Arm { mut statements, event_arms }: Arm) -> TokenStream {
        if !event_arms.is_empty() {
            let event = self.event_local();
            statements.extend(code!(match #event { #event_arms _ => {} }));
        }
        statements
    }
}

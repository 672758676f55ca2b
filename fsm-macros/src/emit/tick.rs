//! `tick`.

use super::Emitter;
use super::plan::{Plan, Routine};
use crate::chart::{Clock, Node, Owner, Trigger};
use crate::syntax::Phase;
use crate::tokens::{Joined, code};
use proc_macro2::TokenStream;

impl Emitter<'_> {
    pub fn tick(&self) -> TokenStream {
        let (runtime, id, generics) = (&self.runtime, &self.id, &self.signatures.running);
        let output = code!(::core::option::Option<#runtime::Transition<#id>>);
        let (asyncness, context, step) =
            (self.asyncness(), self.context_parameter(), self.step_parameter());
        let attributes = self.public_attributes(
            "Advances the clocks, runs the tick hooks, and fires the first polled rule that fits.",
        );
        let work = self.tick_and_replay();
        let (result, body) = (self.fallible(&output), self.public_body(work, code!(transition)));
        let prelude = [self.advance_clocks(), self.enum_tick_calls()].into_iter().joined();
        let routine = Routine {
            name: "__tick",
            generics,
            parameter: code!(#step),
            argument: self.step_argument().unwrap_or_default(),
            output,
            fired: code!(::core::option::Option::Some(transition)),
            unfired: code!(::core::option::Option::None),
        };
        let inner = self.routine(&routine, prelude, self.tick_plan());
        code! {
            #attributes
            pub #asyncness fn tick #generics(&mut self, #context #step) -> #result {
                let machine = self;
                #body
            }

            #[inline(always)]
            #inner
        }
    }

    /// Defines `transition`.
    pub fn tick_and_replay(&self) -> TokenStream {
        let call = self.inner_call(&code!(__tick), &self.signatures.running, self.step_argument());
        let replay = self.replay_if(&code!(transition.is_some()));
        code!(let transition = #call; #replay)
    }

    fn advance_clocks(&self) -> TokenStream {
        let runtime = &self.runtime;
        let advance = |clock: TokenStream| code!(#clock = #runtime::Time::advance(#clock, step););
        let step = |clock @ Clock { owner, slot }| {
            let is_running = match owner {
                Owner::Group(group) => self.is_within(group, code!(from)),
                Owner::State => {
                    let uses = |&state: &usize| self.clocks.count(Node::State(state)) > slot;
                    let states: Vec<_> = (0..self.variants.len()).filter(uses).collect();
                    self.is_among(&code!(from), &states)
                }
            };
            let advance = advance(self.clock(clock));
            code!(if #is_running { #advance })
        };
        let uptime = self.has_uptime().then(|| advance(code!(machine.uptime)));
        self.clocks.all().map(step).chain(uptime).joined()
    }

    fn tick_plan(&self) -> Plan {
        let mut plan = Plan::new(self.variants.len());
        for state in 0..self.variants.len() {
            let hooks =
                self.chart.path(state).map(|node| self.hook_calls(node, Phase::Tick, state));
            plan.arm(state).statements.extend(hooks);
        }
        for site in self.sites().filter(|site| site.rule.trigger == Trigger::Every) {
            self.add_rule(&mut plan, site);
        }
        for state in 0..self.variants.len() {
            plan.arm(state).statements.extend(self.region_calls(Phase::Tick, state));
        }
        for site in self.sites().filter(|site| site.rule.trigger == Trigger::Polled) {
            self.add_rule(&mut plan, site);
        }
        plan
    }
}

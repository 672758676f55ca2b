//! A rule: its condition, and what follows when it holds.

use super::Emitter;
use super::condition::condition_locals;
use super::event_arms::{Departure, is_plain};
use super::plan::{Arm, Plan};
use super::site::{Part, Site};
use super::transition::Steps;
use super::user::touch_all;
use crate::chart::Trigger;
use crate::syntax::Code;
use crate::tokens::{code, generated, quietly};
use proc_macro2::TokenStream;
use quote::ToTokens;

impl Emitter<'_> {
    pub fn add_rule(&self, plan: &mut Plan, site: Site) {
        if site.covers.len() == 1 || self.is_repeated(site) {
            for cover in site.covers {
                self.add_to_arm(plan.arm(cover.state), site.in_arm(cover));
            }
        } else {
            let mut arm = Arm::default();
            self.add_to_arm(&mut arm, site);
            let (cfg, states, body) = (&site.row.cfg, site.states(), self.arm_body(arm));
            let applies = self.is_among(&code!(from), &states);
            plan.share(&states, code!(#cfg if #applies { #body }));
        }
    }

    /// The event pattern. In some of its copies an earlier rule may cover it, which is no mistake.
    pub fn event_pattern(&self, site: Site, pattern: &syn::Pat) -> TokenStream {
        if self.is_repeated(site) { quietly(pattern) } else { pattern.to_token_stream() }
    }

    fn add_to_arm(&self, arm: &mut Arm, site: Site) {
        let cfg = &site.row.cfg;
        arm.statements.extend(condition_locals(site));
        let Some(pattern) = &site.row.pattern else {
            let step = if site.rule.trigger == Trigger::Every {
                self.periodic(site)
            } else {
                self.conditional(site)
            };
            return arm.statements.extend(code!(#cfg { #step }));
        };
        let (pattern, condition) = (self.event_pattern(site, pattern), self.condition(site));
        if condition.is_none() && is_departure(site) {
            let Steps { exits, after_exits } = self.firing(site);
            return arm.event_arms.push_departure(exits, Departure { pattern, after_exits });
        }
        let (bindings, consequence) = (&site.row.bindings, self.consequence(site));
        let touch = touch_all(bindings);
        if site.rule.target.is_some() || site.syntax().defer.is_none() || bindings.is_empty() {
            let condition = condition.into_iter();
            arm.event_arms.push(code!(#cfg #pattern #(if #condition)* => { #touch #consequence }));
        } else {
            // An arm that is taken moves its bindings out of the event, which must stay whole.
            let (defers, impossible) =
                (generated(&format!("defers_{}", site.index)), self.impossible(site));
            let condition = condition.unwrap_or(code!(true));
            arm.statements.extend(code!(#cfg let mut #defers = false;));
            arm.event_arms.push(code! {
                #cfg #pattern if { #defers |= #condition; false } => { #touch #impossible }
                #cfg _ if #defers => { #consequence }
            });
        }
    }

    fn conditional(&self, site: Site) -> TokenStream {
        let consequence = self.consequence(site);
        // Always a branch, so that the rules below are not unreachable code to rustc.
        let condition = self.condition(site).unwrap_or(code!(true));
        code!(if #condition { #consequence })
    }

    fn periodic(&self, site: Site) -> TokenStream {
        let (runtime, time) = (&self.runtime, self.time_type());
        let (period, run) = (self.limit(site), self.conditional(site));
        let clock = self.clock_mut(site, |cover| self.clocks.watched(site.index, cover.anchor));
        code! {
            let period: #time = #period;
            let clock = #clock;
            if *clock >= period {
                *clock = #runtime::Time::since(*clock, period);
                #run
            }
        }
    }

    /// A transition, and the jump to what ends every one.
    fn firing(&self, site: Site) -> Steps {
        let Steps { exits, after_exits } = self.transition(site, None);
        let (from, links) = self.source_links(site);
        Steps { exits, after_exits: code!(#links #after_exits break 'fired #from;) }
    }

    fn consequence(&self, site: Site) -> TokenStream {
        let (rule, runtime) = (site.syntax(), &self.runtime);
        let mut consequence = self.unpack_guard(site);
        if site.rule.target.is_some() {
            let Steps { exits, after_exits } = self.firing(site);
            consequence.extend([exits, after_exits]);
            return consequence;
        }
        let (from, links) = self.source_links(site);
        let action = rule.action().map(|action| {
            let (scope, action) = self.action_in_scope(site, &[action]);
            code!({ #scope #action })
        });
        let end = match site.rule.trigger {
            Trigger::Event(_) if rule.defer.is_some() => {
                code!(return machine.deferred.defer(event);)
            }
            Trigger::Event(_) => code!(return #runtime::Outcome::Stayed;),
            Trigger::Every => code!(),
            _ => code!(break 'unfired;),
        };
        consequence.extend(code!(let _ = #from; #links #action #end));
        consequence
    }

    /// The scope for the action and the rest of `codes`, and the action.
    pub fn action_in_scope(&self, site: Site, codes: &[&Code]) -> (TokenStream, TokenStream) {
        let action = site.syntax().action();
        if self.is_repeated(site) {
            return (TokenStream::new(), self.repeated_action(site).unwrap_or_default());
        }
        let action = action.map(|action| self.action(action)).unwrap_or_default();
        (self.scope(site, Part::Consequence, codes), action)
    }
}

fn is_departure(site: Site) -> bool {
    site.rule.target.is_some()
        && site.row.cfg.is_always()
        && site.row.pattern.as_ref().is_some_and(is_plain)
}

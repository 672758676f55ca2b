//! A rule: its condition, and what follows when it holds.

use super::Emitter;
use super::plan::{Arm, Plan};
use super::site::{Part, Site};
use super::states::field_local;
use super::user::touch_all;
use crate::chart::{Cover, Node, Scope, Trigger};
use crate::syntax::{self, Code, Guard, Length};
use crate::tokens::{code, generated, quietly};
use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::Ident;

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
        let slot = site.syntax().guard().filter(|guard| guard.has_let()).map(|_| slot_name(site));
        let slot = slot.map(|slot| code!(#cfg let mut #slot = ::core::option::Option::None;));
        arm.statements.extend(slot);
        if may_retry(site) {
            let tried = tried_name(site);
            arm.statements.extend(code!(#cfg let mut #tried = false;));
        }
        let Some(pattern) = &site.row.pattern else {
            let step = if site.rule.trigger == Trigger::Every {
                self.periodic(site)
            } else {
                self.conditional(site)
            };
            return arm.statements.extend(code!(#cfg { #step }));
        };
        let (pattern, condition) = (self.event_pattern(site, pattern), self.condition(site));
        let (bindings, consequence) = (&site.row.bindings, self.consequence(site));
        let touch = touch_all(bindings);
        if site.rule.target.is_some() || site.syntax().defer.is_none() || bindings.is_empty() {
            let condition = condition.into_iter();
            arm.event_arms
                .extend(code!(#cfg #pattern #(if #condition)* => { #touch #consequence }));
        } else {
            // An arm that is taken moves its bindings out of the event, which must stay whole.
            let (defers, impossible) =
                (generated(&format!("defers_{}", site.index)), self.impossible(site));
            let condition = condition.unwrap_or(code!(true));
            arm.statements.extend(code!(#cfg let mut #defers = false;));
            arm.event_arms.extend(code! {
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
        let watched = |cover: Cover| self.clocks.watched(site.index, cover.anchor);
        let clock = self.per_cover(site, watched, |&clock| {
            let clock = self.clock(clock);
            code!(&mut #clock)
        });
        code! {
            let period: #time = #period;
            let clock = #clock;
            if *clock >= period {
                *clock = #runtime::Time::since(*clock, period);
                #run
            }
        }
    }

    fn condition(&self, site: Site) -> Option<TokenStream> {
        let mut parts = self.field_tests(site);
        if site.rule.delay.is_some() && site.rule.trigger != Trigger::Every {
            let (time, limit, elapsed) = (self.time_type(), self.limit(site), self.elapsed(site));
            parts.push(code!({ let limit: #time = #limit; #elapsed >= limit }));
        }
        if site.rule.guard.is_some() && self.is_repeated(site) {
            parts.push(self.repeated_guard(site));
        } else if let Some(guard) = site.syntax().guard() {
            let scope = self.scope(site, Part::Condition, &[&guard.code]);
            let test = self.guard(guard, &slot_name(site));
            parts.push(code!({ #scope #test }));
        }
        let condition = (!parts.is_empty()).then(|| code!((#(#parts)&&*)))?;
        if !may_retry(site) {
            return Some(condition);
        }
        let tried = tried_name(site);
        Some(code!((!::core::mem::replace(&mut #tried, true) && #condition)))
    }

    fn field_tests(&self, site: Site) -> Vec<TokenStream> {
        if site.rule.sources.iter().all(|source| source.tests.is_none()) {
            return Vec::new();
        }
        let tests_of = |cover: Cover| {
            let patterns = site.source(cover).fields.iter();
            let tests =
                patterns.filter_map(|it| Some((self.fields_of(cover, it), it.test.as_ref()?)));
            let each =
                |(fields, test): (Vec<_>, _)| fields.into_iter().map(move |field| (field, test));
            tests.flat_map(each).collect::<Vec<_>>()
        };
        if site.is_in_arm {
            let test = |((index, field), test)| {
                let (local, test) = (field_local(index, field), self.without_self(code!(#test)));
                code!((match *#local { #test => true, _ => false }))
            };
            return tests_of(site.covers[0]).into_iter().map(test).collect();
        }
        let arms = site.covers.iter().map(|&cover| {
            let entries = tests_of(cover)
                .into_iter()
                .map(|((i, _), test)| (i, self.without_self(code!(#test))));
            let (cfg, pattern) =
                (&self.variants[cover.state].cfg, self.pattern(cover.state, entries));
            code!(#cfg #pattern => true,)
        });
        vec![code!((match machine.state { #(#arms)* _ => false }))]
    }

    /// The time of `after` or `every`.
    fn limit(&self, site: Site) -> TokenStream {
        let Some(delay) = &site.syntax().delay else { return TokenStream::new() };
        if !matches!(delay.length, Length::Expression) {
            return self.time(&delay.code);
        }
        let scope = self.scope(site, Part::Condition, &[&delay.code]);
        let time = match site.rule.trigger {
            Trigger::Event(_) => self.time(&delay.code),
            _ => self.time_call_in_scope(site, &delay.code),
        };
        code!({ #scope #time })
    }

    fn consequence(&self, site: Site) -> TokenStream {
        let (rule, runtime) = (site.syntax(), &self.runtime);
        let mut consequence = self.unpack_guard(site);
        if site.rule.target.is_some() {
            let (transition, (from, links)) =
                (self.transition(site, None), self.source_links(site));
            consequence.extend(code!(#links #transition break 'fired #from;));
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

    fn unpack_guard(&self, site: Site) -> TokenStream {
        let guard = site.syntax().guard().filter(|guard| guard.has_let());
        let Some(bindings) = guard.map(Guard::bindings) else { return TokenStream::new() };
        let (slot, impossible, touch) =
            (slot_name(site), self.impossible(site), touch_all(&bindings));
        let patterns = bindings.iter().map(|syntax::Binding { name, is_mut }| {
            let mutability = is_mut.then(|| code!(mut));
            code!(#mutability #name)
        });
        // In a tuple, or clippy would ask the user to write it with `?`.
        code! {
            let (::core::option::Option::Some((#(#patterns,)*)),) = (#slot,) else { #impossible };
            #touch
        }
    }

    /// The id of the state being left, and statements that do nothing but name the sources, so
    /// that an editor can follow each name in the table to its declaration.
    pub fn source_links(&self, site: Site) -> (TokenStream, TokenStream) {
        let mut from = if site.is_in_arm { self.id_of(site.covers[0].state) } else { code!(from) };
        let mut links = TokenStream::new();
        let is_first_copy = site.covers[0] == site.rule.covers[0];
        for (written, source) in site.syntax().sources.iter().zip(&site.rule.sources) {
            let (syntax::Scope::Named(name) | syntax::Scope::Within(name)) = &written.scope else {
                continue;
            };
            let (id, superstate) = (&self.id, &self.superstate);
            match source.scope {
                Scope::Named(Node::State(state))
                    if site.is_in_arm && state == site.covers[0].state =>
                {
                    from = code!(#id::#name);
                }
                Scope::Named(Node::State(state)) if !site.is_in_arm => {
                    let cfg = &self.variants[state].cfg;
                    links.extend(code!(#cfg let _ = #id::#name;));
                }
                Scope::Named(Node::Group(_)) | Scope::Within(_) if is_first_copy => {
                    links.extend(code!(let _ = #superstate::#name;));
                }
                _ => {}
            }
        }
        (from, links)
    }
}

fn slot_name(site: Site) -> Ident {
    generated(&format!("bound_{}", site.index))
}

/// A `match` runs its guard once for each alternative that fits, but a rule's guard runs only once.
fn may_retry(site: Site) -> bool {
    matches!(&site.rule.trigger, Trigger::Event(pattern) if pattern.may_match_twice())
        && site.rule.guard.is_some()
}

fn tried_name(site: Site) -> Ident {
    generated(&format!("tried_{}", site.index))
}

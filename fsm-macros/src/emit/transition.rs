//! A transition: exits, action, target, clocks and enters.

use super::Emitter;
use super::chains::Kept;
use super::site::Site;
use crate::chart::{Clock, Cover, Node, Owner, StateIndex, Target, Trigger};
use crate::syntax::{self, Field, Phase};
use crate::tokens::code;
use proc_macro2::{Literal, TokenStream};

#[derive(Default)]
pub struct Steps {
    pub exits: TokenStream,
    pub after_exits: TokenStream,
}

impl Emitter<'_> {
    /// `given` is the new state, where the caller builds it and not the table.
    pub fn transition(&self, site: Site, given: Option<TokenStream>) -> Steps {
        let rule = site.syntax();
        let (Some(target), Some(written)) = (site.rule.target, &rule.target) else {
            return Steps::default();
        };
        let kept_from = |cover: Cover| self.chart.kept(cover.anchor, target.node());
        let counts = || site.covers.iter().copied().map(kept_from);
        let kept = Kept { least: counts().min().unwrap_or(0), most: counts().max().unwrap_or(0) };
        let (mut exits, mut steps) = (TokenStream::new(), TokenStream::new());
        if !kept.is_known() {
            let count = self.per_cover(site, kept_from, |&count| {
                let count = Literal::usize_unsuffixed(count);
                code!(#count)
            });
            exits.extend(code!(let kept: ::core::primitive::usize = #count;));
        }
        exits.extend(self.exits(site, kept));
        let codes: Vec<_> = rule.action().into_iter().chain(rule.target_code()).collect();
        let (scope, action) = self.action_in_scope(site, &codes);
        if matches!(target.node(), Node::Group(_)) {
            let (superstate, name) = (&self.superstate, &written.name);
            steps.extend(code!(let _ = #superstate::#name;));
        }
        match target {
            Target::Named(node) => {
                let state = self.chart.default_state(node);
                let mut next = given.unwrap_or_else(|| self.target_value(node, written));
                if !scope.is_empty() || !action.is_empty() {
                    next = code!({ #scope #action #next });
                }
                steps.extend(self.commit(site, state, &next, kept));
                steps.extend(self.enter(state, kept));
            }
            Target::History { group, shallow } => {
                let restart = self.restart_expired_clock(site);
                let restore = self.restore_call(group, shallow, kept, !site.rule.moves);
                steps.extend(code!({ #scope #action } #restart #restore));
                steps.extend(self.chain_call(Phase::Enter, kept));
            }
        }
        Steps { exits, after_exits: steps }
    }

    fn exits(&self, site: Site, kept: Kept) -> TokenStream {
        let state = site.covers[0].state;
        // The shared chain borrows the whole machine, so the rule must not hold a field across it.
        let is_shared = site.source(site.covers[0]).fields.is_empty()
            && self.is_long_chain(Phase::Exit, state, kept);
        if !site.covers.iter().any(|cover| self.has_chain(Phase::Exit, cover.state, kept)) {
            TokenStream::new()
        } else if site.is_in_arm && !is_shared {
            self.chain(Phase::Exit, state, kept)
        } else {
            self.chain_call(Phase::Exit, kept)
        }
    }

    fn target_value(&self, node: Node, written: &syntax::Target) -> TokenStream {
        let Node::State(state) = node else {
            return self.construct_default(self.chart.default_state(node), written.name.span());
        };
        let mut values = Vec::new();
        for given in &written.fields {
            for (index, _) in self.variants[state].fields_named(&Field::name_of(&given.member)) {
                values.push((
                    index,
                    given.cfg.clone(),
                    self.expression(&given.value, &given.value),
                ));
            }
        }
        self.construct(state, &written.name, values)
    }

    /// Puts the machine in `state`, with the clocks of all that it enters at zero.
    fn commit(&self, site: Site, state: StateIndex, next: &TokenStream, kept: Kept) -> TokenStream {
        let keeps_record = |group: &usize| self.history.contains(group);
        let crosses_history = |state: StateIndex| {
            self.chart.states[state].ancestors.iter().skip(kept.least).any(keeps_record)
        };
        let is_recorded =
            !site.rule.moves && site.covers.iter().any(|it| crosses_history(it.state));
        let mut steps = if is_recorded {
            let restart = self.restart_expired_clock(site);
            code!(let next = #next; #restart Self::__replace(machine, next, #kept);)
        } else {
            code!(machine.state = #next;)
        };
        if crosses_history(state) {
            steps.extend(code!(Self::__settle(machine);));
        }
        // Clearing the old state's clocks too keeps two machines in the same state equal.
        let states = site.covers.iter().map(|cover| cover.state).chain([state]);
        let in_use = states.map(|state| self.clocks.count(Node::State(state))).max().unwrap_or(0);
        steps.extend(self.reset(self.clocks.row(Owner::State).take(in_use)));
        for (depth, &group) in self.chart.states[state].ancestors.iter().enumerate() {
            steps.extend(kept.if_crossed(depth, self.reset(self.clocks.row(Owner::Group(group)))));
        }
        steps
    }

    /// History would otherwise bring the clock back expired, and the rule would fire again at once.
    fn restart_expired_clock(&self, site: Site) -> Option<TokenStream> {
        (site.rule.trigger == Trigger::Polled && site.rule.delay.is_some()).then(|| {
            let clock = self.clock_mut(site, |cover| Clock::age_of(cover.anchor));
            let zero = self.zero();
            code!(*#clock = #zero;)
        })
    }

    /// Moves the state into `old` for a `move` rule, and leaves the machine sound in the fallback.
    pub fn take_state(&self, site: Site) -> TokenStream {
        let Some(fallback) = self.model.fallback() else { return TokenStream::new() };
        let state = self.construct_default(fallback, proc_macro2::Span::mixed_site());
        let mut resets = self.reset(self.clocks.row(Owner::State));
        let groups = self.chart.states[fallback].ancestors.iter();
        // From a history group inwards, the clocks belong to its record.
        for &group in groups.take_while(|group| !self.history.contains(group)) {
            let reset = self.reset(self.clocks.row(Owner::Group(group)));
            let is_inside =
                |cover: Cover| self.chart.contains(Node::Group(group), Node::State(cover.state));
            if !reset.is_empty() {
                let was_active = self.per_cover(site, is_inside, |is_inside| code!(#is_inside));
                resets.extend(code!(if !#was_active { #reset }));
            }
        }
        code!(let old = ::core::mem::replace(&mut machine.state, #state); #resets)
    }
}

//! Random rules. Each is well formed by itself; whether it ever fires is checked later.

use super::validity::Gap;
use super::{Dialect, Limits};
use crate::chart::{Chart, Clocks, NodeId};
use crate::dice::Dice;
use crate::event::{CARRIERS, PLAIN, Pattern, Payloads};
use crate::rule::{Binding, Guard, History, Rule, Scope, Source, Target, Trigger, Wait};

pub struct RuleMaker<'a> {
    dice: &'a mut Dice,
    chart: &'a Chart,
    limits: Limits,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    EventTransition,
    Internal,
    Defer,
    PolledTransition,
    Bare,
    Every,
}

impl<'a> RuleMaker<'a> {
    pub fn new(dice: &'a mut Dice, chart: &'a Chart, limits: Limits) -> Self {
        Self { dice, chart, limits }
    }

    pub fn any(&mut self) -> Rule {
        loop {
            let kind = self.kind();
            let scopes = self.scopes();
            let has_target = matches!(kind, Kind::EventTransition | Kind::PolledTransition);
            let target = has_target.then(|| self.target(scopes[0]));
            let rule = self.rule(kind, &scopes, target);
            if self.is_allowed(&rule) {
                return rule;
            }
        }
    }

    /// Puts a rule that may close the gap somewhere in the table.
    pub fn bridge(&mut self, gap: &Gap, table: &mut Vec<Rule>) {
        let from = *self.dice.pick(&gap.from).expect("a gap has a near side");
        let node = *self.dice.pick(&gap.to).expect("a gap has a far side");
        let polled =
            !self.limits.events || (self.limits.dialect == Dialect::Full && self.dice.percent(25));
        let kind = if polled { Kind::PolledTransition } else { Kind::EventTransition };
        let rule = self.rule(kind, &[Scope::Node(from)], Some(Target { node, history: None }));
        table.insert(self.dice.count(0..=table.len()), rule);
    }

    fn kind(&mut self) -> Kind {
        let Limits { events, time, dialect, .. } = self.limits;
        let full = dialect == Dialect::Full;
        let weights = [
            (Kind::EventTransition, 14, events),
            (Kind::Internal, 3, events),
            (Kind::Defer, 4, self.chart.queue > 0),
            (Kind::PolledTransition, 8, full),
            (Kind::Bare, 1, full),
            (Kind::Every, 3, time),
        ];
        let possible = weights.into_iter().filter(|&(_, _, possible)| possible);
        let lots = possible.flat_map(|(kind, weight, _)| vec![kind; weight]);
        self.dice.pick(lots).expect("some kind is possible")
    }

    fn scopes(&mut self) -> Vec<Scope> {
        match self.dice.number(0..=99) {
            0..8 => vec![Scope::Any],
            8..28 => (0..self.dice.count(2..=3)).map(|_| self.scope()).collect(),
            _ => vec![self.scope()],
        }
    }

    fn scope(&mut self) -> Scope {
        match (self.dice.pick(self.chart.superstates()), self.dice.number(0..=9)) {
            (Some(group), 0..3) => Scope::Node(group),
            (Some(group), 3) => Scope::EachIn(group),
            _ => Scope::Node(self.dice.count(0..=self.chart.state_count - 1)),
        }
    }

    fn target(&mut self, scope: Scope) -> Target {
        let chart = self.chart;
        if let Some(node) = self.dice.pick(chart.superstates()).filter(|_| self.dice.percent(35)) {
            let history = if self.dice.percent(60) { History::Deep } else { History::Shallow };
            return Target { node, history: Some(history) };
        }
        let kin = match scope {
            Scope::Node(node) | Scope::EachIn(node) if self.dice.percent(30) => Some(node),
            _ => None,
        };
        let candidates = (0..chart.nodes.len())
            .filter(|&node| kin.is_none_or(|kin| chart.holds(kin, node) || chart.holds(node, kin)));
        let node = self.dice.pick(candidates).expect("a node holds itself");
        Target { node, history: None }
    }

    fn rule(&mut self, kind: Kind, scopes: &[Scope], target: Option<Target>) -> Rule {
        let binding = self.binding(scopes, target.is_some());
        let sources = scopes.iter().map(|&scope| Source {
            scope,
            tests_field: binding.is_none() && self.has_field(scope) && self.dice.percent(25),
        });
        let sources = sources.collect();
        let (chance_of_after, chance_of_action) = match kind {
            Kind::EventTransition => (15, 65),
            Kind::Internal => (15, 80),
            Kind::PolledTransition => (75, 65),
            Kind::Every => (0, 100),
            Kind::Defer | Kind::Bare => (0, 0),
        };
        let waits = self.limits.time && self.dice.percent(chance_of_after);
        // Without a guard or a wait, a polled transition leaves its source at the first tick.
        let hasty = kind == Kind::PolledTransition && !waits;
        let guarded = self.dice.percent(if hasty { 90 } else { 35 });
        Rule {
            label: 0,
            sources,
            binding,
            trigger: match kind {
                Kind::PolledTransition | Kind::Bare => Trigger::Poll,
                Kind::Every => Trigger::Every(self.wait(binding)),
                _ => Trigger::Event(self.pattern(kind)),
            },
            after: waits.then(|| self.wait(binding)),
            guard: guarded.then(|| self.guard(scopes, binding)),
            target,
            has_action: self.dice.percent(chance_of_action),
            defers: kind == Kind::Defer,
            reads_elapsed: self.chart.clocks == Clocks::Readable && self.dice.percent(60),
        }
    }

    fn has_field(&self, scope: Scope) -> bool {
        matches!(scope, Scope::Node(node) if self.chart.nodes[node].field.is_some())
    }

    fn binding(&mut self, scopes: &[Scope], has_target: bool) -> Option<Binding> {
        if !scopes.iter().all(|&scope| self.has_field(scope)) || self.dice.percent(35) {
            return None;
        }
        let moves = has_target && self.chart.fallback().is_some() && self.dice.percent(40);
        Some(if moves { Binding::Move } else { Binding::Borrow })
    }

    fn wait(&mut self, binding: Option<Binding>) -> Wait {
        match self.dice.number(0..=9) {
            0 => Wait::FromContext,
            1..4 if binding.is_some() => Wait::FromField,
            _ => Wait::Fixed(self.dice.number(1..=7)),
        }
    }

    fn guard(&mut self, scopes: &[Scope], binding: Option<Binding>) -> Guard {
        let has_regions =
            matches!(scopes, [Scope::Node(node)] if !self.chart.nodes[*node].regions.is_empty());
        if has_regions && binding != Some(Binding::Move) && self.dice.percent(50) {
            Guard::ReadsRegion
        } else if self.dice.percent(25) {
            Guard::IfLet
        } else {
            Guard::Condition
        }
    }

    fn pattern(&mut self, kind: Kind) -> Pattern {
        if self.dice.percent(if kind == Kind::Defer { 15 } else { 3 }) {
            return Pattern { names: vec![], payloads: Payloads::All, binds_payload: false };
        }
        let binds_payload = self.dice.percent(25);
        let mut names = CARRIERS.to_vec();
        if !binds_payload {
            names.extend(PLAIN);
        }
        self.dice.shuffle(&mut names);
        names.truncate(if self.dice.percent(30) { 2 } else { 1 });
        let payloads = match self.dice.number(0..=3) {
            0 => Payloads::Low,
            1 => Payloads::High,
            _ => Payloads::All,
        };
        Pattern { names, payloads, binds_payload }
    }

    fn is_allowed(&self, rule: &Rule) -> bool {
        let chart = self.chart;
        let leaves_terminal = rule.target.is_some_and(|target| {
            rule.sources.iter().any(|source| {
                matches!(source.scope, Scope::Node(node) if chart.nodes[node].terminal && node != target.node)
            })
        });
        // Where alternatives overlap, the language does not say whether a failed field test falls
        // through to the next, nor whether the outer one's `every` keeps counting.
        let overlaps = chart.states().any(|state| rule.alternatives_holding(chart, state) > 1);
        let unspecified = overlaps
            && (matches!(rule.trigger, Trigger::Every(_))
                || rule.sources.iter().any(|source| source.tests_field));
        let fits_dialect =
            self.limits.dialect == Dialect::Full || means_the_same_in_scxml(chart, rule);
        !leaves_terminal && !unspecified && fits_dialect
    }
}

fn means_the_same_in_scxml(chart: &Chart, rule: &Rule) -> bool {
    let is_superstate =
        |source: &Source| matches!(source.scope, Scope::Node(node) if !chart.is_state(node));
    // A row has one place in the table, so its sources must all have the same priority there.
    let mixes_depths = rule.sources.len() > 1 && rule.sources.iter().any(is_superstate);
    // There, history taken from inside its group does not leave the group.
    let starts_inside = |group: NodeId| {
        let mut covers = chart.states().filter_map(|state| rule.cover(chart, state));
        covers.any(|cover| chart.surrounds(group, cover.source))
    };
    let history = rule.target.filter(|target| target.history.is_some());
    !mixes_depths && !history.is_some_and(|target| starts_inside(target.node))
}

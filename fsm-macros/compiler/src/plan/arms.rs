//! Works out, for each state, which event rules its `match` holds and in what order.

use super::dispatch::{Choice, Dispatch, Packer, Step};
use super::rivals::{Overlap, Rivals};
use super::site::site;
use super::{Placement, Planner};
use crate::chart::{Pattern, Plainness, Rule, RuleIndex, StateIndex};
use crate::lean::{Lean, LeanVec};

/// How many rules one may overtake. It keeps a huge table from taking quadratic time.
const MOST_TO_OVERTAKE: usize = 64;

/// A rule that waits for its place in the arm of one state.
struct Entry {
    rule: RuleIndex,
    /// Which of the rule's covers that state is.
    cover: usize,
    /// How often it is likely to be wanted, if the numbers that it takes are known.
    weight: Option<u128>,
}

struct Arranger<'a> {
    planner: &'a Planner<'a>,
    packer: Packer,
    waiting: Vec<Vec<Entry>>,
    /// For each rule, its rivals in each of its states.
    rivals: Vec<Vec<Vec<RuleIndex>>>,
    /// For each rule, whether its `match` shows rustc just what its rivals leave for it.
    is_judged: Vec<bool>,
    /// For each rule, the number of the last `match` that it was put in.
    match_of: Vec<usize>,
    matches: usize,
}

/// Without `may_call`, a called rule is shared.
pub fn arrange(planner: &Planner, may_call: bool) -> (Dispatch, Vec<Overlap>) {
    let (chart, count) = (planner.chart, planner.chart.rules.len());
    let mut arranger = Arranger {
        planner,
        packer: Packer::new(planner),
        waiting: Vec::new(),
        rivals: vec![Vec::new(); count],
        is_judged: vec![false; count],
        match_of: vec![0; count],
        matches: 0,
    };
    for (index, state) in chart.states.iter().enumerate() {
        arranger.waiting.push(Vec::new());
        if state.has_regions {
            arranger.packer.arm(index).push(Step::OfferToRegions);
        }
    }
    let (mut rivals, mut called) = (Rivals::new(chart), Vec::new());
    for (index, rule) in planner.event_rules() {
        arranger.rivals[index] = rivals.meet(index);
        let is_called = planner.placements[index] == Some(Placement::Called);
        if planner.placements[index] == Some(Placement::Shared) || (is_called && !may_call) {
            for cover in &rule.covers {
                arranger.write_arm(cover.state);
            }
            arranger.packer.share(planner, site(planner, index, None));
        } else {
            called.push_all(is_called.then(|| site(planner, index, None)));
            arranger.enlist(index);
        }
    }
    for state in 0..chart.states.len() {
        arranger.write_arm(state);
    }
    for (index, _) in planner.event_rules() {
        if !arranger.is_judged[index] {
            rivals.doubt(index, std::mem::take(&mut arranger.rivals[index]));
        }
    }
    (Dispatch { called, ..arranger.packer.finish(planner) }, rivals.overlaps(planner))
}

impl Arranger<'_> {
    /// Lines a rule up in each of its states, ahead of less likely ones that take other numbers.
    fn enlist(&mut self, index: RuleIndex) {
        let (rules, planner) = (&self.planner.chart.rules, self.planner);
        let rule = &rules[index];
        let weight = weight(rule).filter(|_| planner.thresholds.orders_by_value);
        for (cover, rivals) in self.rivals[index].iter().enumerate() {
            if planner.placements[index] != Some(Placement::InTheArm)
                && rivals.iter().any(|&it| beats(&rules[it], rule))
            {
                continue;
            }
            let waiting = &mut self.waiting[rule.covers[cover].state];
            let mut place = waiting.len();
            while place > waiting.len().saturating_sub(MOST_TO_OVERTAKE)
                && let above = &waiting[place - 1]
                && above.weight.is_some()
                && above.weight < weight
                && !rules[above.rule].may_overlap(rule)
            {
                place -= 1;
            }
            waiting.insert(place, Entry { rule: index, cover, weight });
        }
    }

    fn write_arm(&mut self, state: StateIndex) {
        let (rules, planner) = (&self.planner.chart.rules, self.planner);
        let mut is_open = false;
        for Entry { rule: index, cover, .. } in std::mem::take(&mut self.waiting[state]) {
            let (rule, steps) = (&rules[index], self.packer.arm(state));
            let is_called = |rule: RuleIndex| planner.placements[rule] == Some(Placement::Called);
            let choice = if is_called(index) {
                Choice::Call(index)
            } else {
                let site = site(planner, index, Some(cover));
                if site.stands_alone {
                    steps.push(Step::Rule(site));
                    is_open = false;
                    continue;
                }
                Choice::Rule(site)
            };
            let (mut has_rival_here, mut is_judged) = (false, rule.covers.len() == 1);
            for &rival in &self.rivals[index][cover] {
                let is_here = is_open && self.match_of[rival] == self.matches;
                has_rival_here |= is_here;
                is_judged &= is_here && rules[rival].outlasts(rule) && !is_called(rival);
            }
            is_judged &= !is_called(index);
            self.is_judged[index] = is_judged;
            match steps.last_mut() {
                Some(Step::Match(choices)) if is_open && (is_judged || !has_rival_here) => {
                    choices.push(choice);
                }
                _ => {
                    steps.push(Step::Match(vec![choice]));
                    self.matches += 1;
                }
            }
            self.match_of[index] = self.matches;
            // An event that a called rule gives back goes on below the `match`.
            is_open = !is_called(index) || takes_all_of_its_heads(rule, cover);
        }
    }
}

fn beats(rival: &Rule, rule: &Rule) -> bool {
    rival.outlasts(rule)
        && rival.pattern().zip(rule.pattern()).is_some_and(|(wide, it)| wide.covers(it))
}

fn takes_all_of_its_heads(rule: &Rule, cover: usize) -> bool {
    rule.is_certain(rule.covers[cover])
        && rule
            .pattern()
            .is_some_and(|it| rule.plainness != Plainness::Other || it.looks_only_at_heads())
}

/// How often a rule is likely to be wanted: by how many numbers it takes, by how common those are in
/// text, and by whether the state goes round on it.
fn weight(rule: &Rule) -> Option<u128> {
    const BONUSES: [(u8, u8, u128); 4] =
        [(b' ', b'~', 15), (b'0', b'9', 48), (b'A', b'Z', 48), (b'a', b'z', 48)];
    let mut weight = 0_u128;
    for case in rule.pattern()?.alternatives() {
        let &Pattern::Range(low, high) = case else { return None };
        weight = weight.saturating_add(high.abs_diff(low)).saturating_add(1);
        for (first, last, bonus) in BONUSES {
            let (low, high) = (low.max(first.into()), high.min(last.into()));
            let count = if low <= high { high.abs_diff(low) + 1 } else { 0 };
            weight = weight.saturating_add(count * bonus);
        }
    }
    Some(if rule.targets().next().is_none() { weight.saturating_mul(8) } else { weight })
}

//! `handle`: regions, the table, and the queue.

use super::{Machine, Run};
use crate::event::Event;
use crate::feature::Feature;
use crate::trace::Outcome;

impl Machine<'_> {
    pub(super) fn handle(&mut self, run: &mut Run, event: &Event) -> Outcome {
        let outcome = self.offer(run, event);
        match outcome {
            Outcome::Changed(..) => self.replay(run),
            Outcome::Deferred if self.queue.len() == self.chart.queue => {
                run.note(Feature::QueueFull);
                return Outcome::QueueFull(event.clone());
            }
            Outcome::Deferred => {
                run.note(Feature::Deferred);
                self.queue.push(event.clone());
            }
            Outcome::Ignored(_) => run.note(Feature::EventIgnored),
            Outcome::Stayed | Outcome::QueueFull(_) => {}
        }
        outcome
    }

    pub(super) fn replay(&mut self, run: &mut Run) {
        let mut place = 0;
        while let Some(event) = self.queue.get(place).cloned() {
            match self.offer(run, &event) {
                // A region without room cannot hand a replayed event back to anyone, so it waits.
                Outcome::Deferred | Outcome::QueueFull(_) => {
                    run.note(Feature::ReplayDeferredAgain);
                    place += 1;
                }
                Outcome::Changed(..) => {
                    run.note_if(place > 0, Feature::ReplayRestarted);
                    self.queue.remove(place);
                    place = 0;
                }
                outcome @ (Outcome::Stayed | Outcome::Ignored(_)) => {
                    let taken = outcome == Outcome::Stayed;
                    run.note(if taken { Feature::ReplayStayed } else { Feature::ReplayDropped });
                    self.queue.remove(place);
                }
            }
        }
    }

    /// Leaves this machine's own queue to the caller.
    fn offer(&mut self, run: &mut Run, event: &Event) -> Outcome {
        if let Some(outcome) = self.offer_to_regions(run, event) {
            return outcome;
        }
        let Some(candidate) = self.first_fit(run, Some(event)) else {
            return Outcome::Ignored(event.clone());
        };
        run.note_if(!self.active.regions.is_empty(), Feature::RegionsLeftEventToParent);
        let rule = candidate.rule;
        if let Some(target) = rule.target {
            let (from, to) = self.transition(run, candidate, target);
            Outcome::Changed(from, to)
        } else if rule.defers {
            Outcome::Deferred
        } else {
            run.note(if rule.has_action { Feature::InternalRule } else { Feature::BareEventRule });
            self.run_action(run, candidate);
            Outcome::Stayed
        }
    }

    /// `None` if they all ignore it.
    fn offer_to_regions(&mut self, run: &mut Run, event: &Event) -> Option<Outcome> {
        let (mut takers, mut full) = (0, false);
        for region in &mut self.active.regions {
            match region.handle(run, event) {
                Outcome::Ignored(_) => {}
                Outcome::QueueFull(_) => full = true,
                _ => takers += 1,
            }
        }
        run.note_if(takers > 1, Feature::RegionsTookEventTogether);
        if takers > 0 {
            run.note_if(full, Feature::RegionQueueFullButTaken);
            return Some(Outcome::Stayed);
        }
        run.note_if(full, Feature::RegionQueueFull);
        full.then(|| Outcome::QueueFull(event.clone()))
    }
}

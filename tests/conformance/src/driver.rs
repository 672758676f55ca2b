//! Follows a script on a compiled chart.

use crate::probe::{Probe, number};
use crate::subject::Subject;
use fsm_core::{StateId, Transition};
use model::chart::NodeId;
use model::event::Event;
use model::script::{Format, Inputs, Step};
use model::trace::{Entry, Outcome, Status};

/// More entries than any run logs.
const ROOM_FOR_A_RUN: usize = 1 << 15;

pub struct Recording {
    pub trace: Vec<Entry>,
    /// Counted from `start` to `stop`, but not while saving or loading.
    pub allocations: u64,
}

/// Runs one compiled chart.
#[derive(Clone, Copy)]
pub struct Driver(fn(&[Step], &mut Probe));

impl Driver {
    pub const fn of<M: Subject>() -> Self {
        Self(follow::<M>)
    }

    pub fn run(self, script: &[Step]) -> Recording {
        self.run_with_room(script, ROOM_FOR_A_RUN)
    }

    /// With too little room, the chart's own hooks allocate.
    pub fn run_with_room(self, script: &[Step], entries: usize) -> Recording {
        let mut probe = Probe { trace: Vec::with_capacity(entries), inputs: Inputs::default() };
        let counted = allocation_counter::measure(|| self.0(script, &mut probe));
        probe.trace.shrink_to_fit();
        Recording { trace: probe.trace, allocations: counted.count_total }
    }
}

fn follow<M: Subject>(script: &[Step], probe: &mut Probe) {
    let mut machine = M::begin(probe);
    let mut save = (Vec::new(), Format::Json);
    report(&machine, probe);
    for step in script {
        let result = match step {
            Step::Tick(inputs, time) => {
                probe.inputs = *inputs;
                Entry::Ticked(machine.tick(probe, *time).map(ends))
            }
            Step::Handle(inputs, event) => {
                probe.inputs = *inputs;
                Entry::Handled(outcome(machine.handle(probe, event.clone())))
            }
            Step::Save(format) => {
                let codec = M::CODEC.expect("only a chart with derives is saved");
                uncounted(&mut || save = ((codec.save)(&machine, *format), *format));
                continue;
            }
            Step::Load => {
                let codec = M::CODEC.expect("only a chart with derives is loaded");
                uncounted(&mut || machine = (codec.load)(&save.0, save.1));
                continue;
            }
        };
        probe.trace.push(result);
        report(&machine, probe);
    }
    let (state, field) = M::read(&machine.stop(probe));
    probe.trace.push(Entry::Stopped(state, field));
}

fn uncounted(work: &mut dyn FnMut()) {
    allocation_counter::opt_out(work);
}

fn report<M: Subject>(machine: &M, probe: &mut Probe) {
    let (state, field) = M::read(machine.state());
    assert!(node(machine.id()) == state, "`id` and `state` disagree");
    let status = Status {
        state,
        field,
        terminal: machine.is_terminal(),
        superstates: machine.superstates(),
        elapsed: machine.clock(),
        next_timeout: machine.next_timeout(probe),
    };
    probe.trace.push(Entry::Stands(status));
}

fn node(id: impl StateId) -> NodeId {
    number(id.name()) as NodeId
}

fn ends<Id: StateId>(transition: Transition<Id>) -> (NodeId, NodeId) {
    (node(transition.from), node(transition.to))
}

fn outcome<Id: StateId>(outcome: fsm_core::Outcome<Id, Event>) -> Outcome {
    match outcome {
        fsm_core::Outcome::Changed(Transition { from, to }) => {
            Outcome::Changed(node(from), node(to))
        }
        fsm_core::Outcome::Stayed => Outcome::Stayed,
        fsm_core::Outcome::Deferred => Outcome::Deferred,
        fsm_core::Outcome::Ignored(event) => Outcome::Ignored(event),
        fsm_core::Outcome::QueueFull(event) => Outcome::QueueFull(event),
    }
}

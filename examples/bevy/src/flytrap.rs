//! Machines that tick in parallel: their context shares only what many threads may use at once.

use crate::swarm::SwarmMachine;
use crate::{COLUMNS, Column, FRAME, ROWS};
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use fsm_core::state_machine;
use std::time::Duration;

#[state_machine(
    context = trap: Trap<'_, '_, '_>,
    time = dt: Duration,
    transitions = [
        Open             if trap.flies_in_reach() => Snap,
        Snap after 500ms if trap.flies_in_reach() => Chew,
        Snap after 500ms                          => Open,
        Chew after 3s                             => Open,
    ],
)]
#[machine(derive(Component))]
pub enum Flytrap {
    #[initial]
    Open,
    #[enter(trap.snaps.0 += 1)]
    Snap,
    #[enter(trap.swallow())]
    Chew,
}

#[derive(Component)]
pub struct Snaps(pub u32);

/// A child of the flytrap that caught it.
#[derive(Component)]
pub struct Meal;

#[derive(SystemParam)]
pub struct Field<'w, 's> {
    swarms: Query<'w, 's, &'static Column, With<SwarmMachine>>,
    commands: ParallelCommands<'w, 's>,
}

pub struct Trap<'a, 'w, 's> {
    field: &'a Field<'w, 's>,
    entity: Entity,
    column: &'a Column,
    // A `Mut`, so that Bevy sees a change only when a hook makes one.
    snaps: Mut<'a, Snaps>,
}

impl Trap<'_, '_, '_> {
    fn flies_in_reach(&self) -> bool {
        self.field.swarms.iter().any(|swarm| swarm.0.abs_diff(self.column.0) <= 1)
    }

    fn swallow(&self) {
        self.field.commands.command_scope(|mut commands| {
            commands.spawn((Meal, ChildOf(self.entity)));
        });
    }
}

pub fn plant(mut commands: Commands) {
    for column in 0..COLUMNS {
        // `Open` has no enter hook, so `resume` does all that `start` would, and needs no context.
        let flytrap = move |_| (FlytrapMachine::resume(Flytrap::Open), Column(column), Snaps(0));
        commands.spawn_batch((0..ROWS).map(flytrap));
    }
}

pub fn tick(field: Field, mut flytraps: Query<(Entity, &mut FlytrapMachine, &Column, &mut Snaps)>) {
    flytraps.par_iter_mut().for_each(|(entity, mut flytrap, column, snaps)| {
        flytrap.tick(&mut Trap { field: &field, entity, column, snaps }, FRAME);
    });
}

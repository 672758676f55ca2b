//! A boss with two phases, whose legs and weapon act at once. A stun only pauses it, and nothing
//! interrupts its slam.

use fsm_core::state_machine;
use std::time::Duration;

#[derive(Clone)]
struct Stun;

#[state_machine(
    context = arena: Arena,
    event = Stun,
    time = dt: Duration,
    queue = 1,
    transitions = [
        // Hides the polled rules below, death included, until the slam has landed.
        Slam after 500ms            => Rage,
        Slam,
        Slam + Stun                 defer,
        _ if arena.health == 0      => Dead,
        Duel if arena.health <= 50  => Slam,
        Rage after 1s               => Slam,
        Fighting + Stun             => Stunned,
        Stunned after 300ms         => history Fighting,
    ],
)]
#[superstate(Fighting = Duel | Enraged)]
#[superstate(Enraged = Slam | Rage, enter(arena.log("the boss glows red")))]
enum Boss {
    #[initial]
    Duel {
        #[region]
        legs: LegsMachine,
        #[region]
        weapon: WeaponMachine,
    },
    #[enter(arena.log("the boss leaps"))]
    #[exit(arena.log("the slam lands"))]
    Slam,
    Rage,
    #[enter(arena.log("the boss reels"))]
    #[exit(arena.log("the boss recovers"))]
    Stunned,
    #[terminal]
    #[enter(arena.log("the boss falls"))]
    Dead,
}

#[state_machine(
    context = arena: Arena,
    time = dt: Duration,
    transitions = [
        Advance after 800ms => Circle,
        Circle after 800ms  => Advance,
    ],
)]
enum Legs {
    #[initial]
    #[enter(arena.log("  legs: advance"))]
    Advance,
    #[enter(arena.log("  legs: circle"))]
    Circle,
}

#[state_machine(
    context = arena: Arena,
    time = dt: Duration,
    transitions = [
        WindUp after 1s  => Recover do arena.log("  weapon: strike!"),
        Recover after 1s => WindUp,
    ],
)]
enum Weapon {
    #[initial]
    #[enter(arena.log("  weapon: wind up"))]
    WindUp,
    Recover,
}

#[derive(Default)]
struct Arena {
    now: Duration,
    health: u32,
    timeline: Vec<String>,
}

impl Arena {
    fn log(&mut self, what: &str) {
        self.timeline.push(format!("{:3.1}s  {what}", self.now.as_secs_f32()));
    }
}

fn run() -> Vec<String> {
    const STEP: Duration = Duration::from_millis(100);
    let mut arena = Arena { health: 100, ..Arena::default() };
    let mut boss = BossMachine::start(&mut arena);
    for frame in 1..=50 {
        arena.now += STEP;
        if matches!(frame, 23 | 43) {
            arena.health -= 50;
            arena.log(&format!("> a hit leaves {} health", arena.health));
        }
        boss.tick(&mut arena, STEP);
        if matches!(frame, 9 | 18 | 27) {
            arena.log("> a stun");
            boss.handle(&mut arena, Stun);
        }
    }
    arena.timeline
}

fn main() {
    println!("{}", run().join("\n"));
}

#[test]
fn a_stun_pauses_the_wind_up_and_waits_for_the_slam() {
    let expected = [
        "0.0s    legs: advance",
        "0.0s    weapon: wind up",
        "0.8s    legs: circle",
        "0.9s  > a stun",
        "0.9s  the boss reels",
        "1.2s  the boss recovers",
        "1.2s    legs: circle",
        "1.2s    weapon: wind up",
        "1.3s    weapon: strike!",
        "1.8s  > a stun",
        "1.8s  the boss reels",
        "2.1s  the boss recovers",
        "2.1s    legs: circle",
        "2.2s    legs: advance",
        "2.3s  > a hit leaves 50 health",
        "2.3s  the boss glows red",
        "2.3s  the boss leaps",
        "2.7s  > a stun",
        "2.8s  the slam lands",
        "2.8s  the boss reels",
        "3.1s  the boss recovers",
        "3.1s  the boss glows red",
        "4.1s  the boss leaps",
        "4.3s  > a hit leaves 0 health",
        "4.6s  the slam lands",
        "4.7s  the boss falls",
    ];
    assert_eq!(run(), expected);
}

//! A proximity bomb whose fuse starts afresh each time the player comes near.

use fsm_core::state_machine;

const RANGE: f32 = 3.0;

#[state_machine(
    context = field: Field,
    time = dt: f32,
    transitions = [
        Idle if field.player_distance <= RANGE => Fuse,
        // Above the timeout, so a player who flees on the last frame is safe.
        Fuse if field.player_distance > RANGE  => Idle,
        Fuse after 2s                          => Exploded,
    ],
)]
enum Bomb {
    #[initial]
    #[enter(field.log("the bomb waits"))]
    Idle,
    #[enter(field.log("the fuse is lit"))]
    #[exit(field.log("the fuse goes out"))]
    Fuse,
    #[terminal]
    #[enter(field.log("boom!"))]
    Exploded,
}

#[derive(Default)]
struct Field {
    now: f32,
    player_distance: f32,
    timeline: Vec<String>,
}

impl Field {
    fn log(&mut self, what: &str) {
        self.timeline.push(format!("{:4.1}s  {what}", self.now));
    }
}

fn run() -> Vec<String> {
    const STEP: f32 = 0.5;
    let script = [
        (2, 3.0, "the player comes near"),
        (6, 4.0, "the player flees on the last frame"),
        (8, 1.0, "the player comes back"),
        (13, 9.0, "the player is thrown clear"),
    ];
    let mut field = Field { player_distance: 9.0, ..Field::default() };
    let mut bomb = BombMachine::start(&mut field);
    for frame in 1..=16 {
        field.now += STEP;
        if let Some(&(_, distance, what)) = script.iter().find(|cue| cue.0 == frame) {
            field.player_distance = distance;
            field.log(what);
        }
        bomb.tick(&mut field, STEP);
    }
    field.timeline
}

fn main() {
    println!("{}", run().join("\n"));
}

#[test]
fn spares_a_last_frame_escape_then_burns_a_whole_new_fuse() {
    let expected = [
        " 0.0s  the bomb waits",
        " 1.0s  the player comes near",
        " 1.0s  the fuse is lit",
        " 3.0s  the player flees on the last frame",
        " 3.0s  the fuse goes out",
        " 3.0s  the bomb waits",
        " 4.0s  the player comes back",
        " 4.0s  the fuse is lit",
        " 6.0s  the fuse goes out",
        " 6.0s  boom!",
        " 6.5s  the player is thrown clear",
    ];
    assert_eq!(run(), expected);
}

//! A platformer's hero, who stands, runs and jumps.

use fsm_core::state_machine;

const RUN_SPEED: f32 = 4.0;
const JUMP_SPEED: f32 = 6.0;
const GRAVITY: f32 = 16.0;

#[state_machine(
    context = body: Body,
    time = dt: f32,
    transitions = [
        // The first rule that fits wins, so a jump beats a step on the same frame.
        Idle | Run if body.input.jump => Jump,
        Idle if body.input.run        => Run,
        Run if !body.input.run        => Idle,
        Jump if body.y <= 0.0         => Idle,
    ],
)]
enum Player {
    #[initial]
    #[enter(body.log("stands"))]
    Idle,
    #[enter(body.log("runs"))]
    #[tick(body.steer(dt))]
    Run,
    #[enter(body.launch())]
    #[tick(body.steer(dt))]
    #[tick(body.fall(dt))]
    #[exit(body.log("lands"))]
    Jump,
}

#[derive(Default)]
struct Input {
    run: bool,
    jump: bool,
}

#[derive(Default)]
struct Body {
    now: f32,
    input: Input,
    x: f32,
    y: f32,
    rise: f32,
    timeline: Vec<String>,
}

impl Body {
    fn steer(&mut self, dt: f32) {
        if self.input.run {
            self.x += RUN_SPEED * dt;
        }
    }

    fn launch(&mut self) {
        self.rise += JUMP_SPEED;
        self.log("jumps");
    }

    fn fall(&mut self, dt: f32) {
        self.y += self.rise * dt;
        self.rise -= GRAVITY * dt;
        if self.y > 0.0 {
            self.log("flies");
        } else {
            (self.y, self.rise) = (0.0, 0.0);
        }
    }

    fn log(&mut self, what: &str) {
        self.timeline.push(format!("{:4.2}s  ({:.1}, {:.1})  {what}", self.now, self.x, self.y));
    }
}

fn run() -> Vec<String> {
    const STEP: f32 = 0.25;
    let mut body = Body::default();
    let mut player = PlayerMachine::start(&mut body);
    for frame in 1..=12 {
        body.now += STEP;
        body.input = Input { run: matches!(frame, 1..=3 | 6..=8), jump: matches!(frame, 6..=8) };
        player.tick(&mut body, STEP);
    }
    body.timeline
}

fn main() {
    println!("{}", run().join("\n"));
}

#[test]
fn a_held_key_jumps_once_and_a_running_start_skips_run() {
    let expected = [
        "0.00s  (0.0, 0.0)  stands",
        "0.25s  (0.0, 0.0)  runs",
        "1.00s  (2.0, 0.0)  stands",
        "1.50s  (2.0, 0.0)  jumps",
        "1.75s  (3.0, 1.5)  flies",
        "2.00s  (4.0, 2.0)  flies",
        "2.25s  (4.0, 1.5)  flies",
        "2.50s  (4.0, 0.0)  lands",
        "2.50s  (4.0, 0.0)  stands",
    ];
    assert_eq!(run(), expected);
}

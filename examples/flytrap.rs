//! A plant that snaps at whoever comes near: one catch, and one dodge.

use fsm_core::state_machine;

#[state_machine(
    context = trap: Trap,
    time = dt: f32,
    transitions = [
        Open             if trap.player_in_reach() => Snap,
        Snap after 500ms if trap.player_in_reach() => Chew,
        Snap after 500ms                           => Open,
        Chew after 3s                              => Open,
    ],
)]
enum Flytrap {
    #[initial]
    #[enter(trap.paint("green"))]
    Open,
    #[enter(trap.paint("orange"))]
    Snap,
    #[enter(trap.paint("red"))]
    #[enter(trap.log("chomp!"))]
    Chew,
}

#[derive(Default)]
struct Trap {
    now: f32,
    player_distance: f32,
    timeline: Vec<String>,
}

impl Trap {
    fn player_in_reach(&self) -> bool {
        self.player_distance < 2.0
    }

    fn paint(&mut self, colour: &str) {
        self.log(&format!("the plant turns {colour}"));
    }

    fn log(&mut self, what: &str) {
        self.timeline.push(format!("{:5.2}s  {what}", self.now));
    }
}

fn run() -> Vec<String> {
    const STEP: f32 = 0.25;
    let script = [
        (4, 1.0, "the player steps close"),
        (8, 5.0, "the player tears free"),
        (20, 1.0, "the player steps close"),
        (21, 5.0, "the player dodges"),
    ];
    let mut trap = Trap { player_distance: 5.0, ..Trap::default() };
    let mut plant = FlytrapMachine::start(&mut trap);
    for frame in 1..=24 {
        trap.now += STEP;
        if let Some(&(_, distance, what)) = script.iter().find(|cue| cue.0 == frame) {
            trap.player_distance = distance;
            trap.log(what);
        }
        plant.tick(&mut trap, STEP);
    }
    trap.timeline
}

fn main() {
    println!("{}", run().join("\n"));
}

#[test]
fn catches_once_and_misses_once() {
    let expected = [
        " 0.00s  the plant turns green",
        " 1.00s  the player steps close",
        " 1.00s  the plant turns orange",
        " 1.50s  the plant turns red",
        " 1.50s  chomp!",
        " 2.00s  the player tears free",
        " 4.50s  the plant turns green",
        " 5.00s  the player steps close",
        " 5.00s  the plant turns orange",
        " 5.25s  the player dodges",
        " 5.50s  the plant turns green",
    ];
    assert_eq!(run(), expected);
}

#[test]
fn the_readme_shows_this_table_and_its_diagram() {
    let readme = include_str!("../README.md").replace("\r\n", "\n");
    let diagram = format!("```mermaid\n{}```", FlytrapMachine::CHART.mermaid());
    assert!(readme.contains(&diagram), "README.md should show:\n{diagram}");
    let source = include_str!("flytrap.rs").lines();
    let options =
        source.skip_while(|line| !line.starts_with("#[")).take_while(|line| *line != ")]");
    let options = options.collect::<Vec<_>>().join("\n");
    assert!(readme.contains(&options), "README.md should show:\n{options}");
}

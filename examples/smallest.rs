//! The smallest machine: two states, and integers as events.

use fsm_core::state_machine;

#[state_machine(
    event = i32,
    transitions = [
        A + ..=0 => B,
        B + 1..  => A,
    ],
)]
enum Sign {
    #[initial]
    A,
    B,
}

fn run() -> Vec<String> {
    let mut sign = SignMachine::start();
    let step = |number| match sign.handle(number).transition() {
        Some(change) => format!("{number:2}: {} -> {}", change.from, change.to),
        None => format!("{number:2}: still {}", sign.id()),
    };
    [5, 0, -3, 0, 1, -1].map(step).into()
}

fn main() {
    println!("{}", run().join("\n"));
}

#[test]
fn zero_counts_as_not_positive() {
    let expected =
        [" 5: still A", " 0: A -> B", "-3: still B", " 0: still B", " 1: B -> A", "-1: A -> B"];
    assert_eq!(run(), expected);
}

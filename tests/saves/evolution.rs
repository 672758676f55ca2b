//! JSON saves from before the table changed.

use crate::formats::Format;
use fsm_core::{Outcome, state_machine};
use fsm_tests::{changed, moved};
use serde::{Deserialize, Serialize};

#[state_machine(event = char, transitions = [Idle + 'w' => Walk(3), Walk + 'i' => Idle])]
#[machine(derive(Serialize))]
#[derive(Serialize)]
enum First {
    #[initial]
    Idle,
    Walk(u8),
}

/// Adds a state, and with it the first timer, superstate, history and queue.
#[state_machine(event = char, time = dt: u32, queue = 1, transitions = [
    Idle + 'w'       => Walk(3),
    Awake + 's'      => Sleep,
    Sleep + _        defer,
    Sleep after 10   => history Awake,
    Awake after 100  => Sleep,
])]
#[superstate(Awake = Idle | Walk)]
#[machine(derive(Serialize, Deserialize))]
#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum Second {
    Sleep,
    #[initial]
    Idle,
    Walk(u8),
}

/// Reorders the variants, and puts a new state and a new superstate before the old ones.
#[state_machine(event = char, time = dt: u32, queue = 2, transitions = [
    Dreaming after 1 => history Resting,
    Resting after 50 => Dream,
    Sleep + _        defer,
    Sleep after 10   => history Awake,
    Awake after 100  => Sleep,
    Idle + 'w'       => Walk(3),
    Walk(pace) + 'f' do *pace += 1,
])]
#[superstate(Dreaming = Dream)]
#[superstate(Resting = Sleep)]
#[superstate(Awake = Idle | Walk)]
#[machine(derive(Serialize, Deserialize))]
#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum Third {
    Dream,
    Walk(u8),
    #[initial]
    Idle,
    Sleep,
}

fn upgrade<M: serde::de::DeserializeOwned>(old: &impl Serialize) -> Result<M, String> {
    Format::Json.load(&Format::Json.save(old))
}

#[test]
fn a_save_from_before_the_first_timer_history_and_queue_opens() {
    let mut second: SecondMachine = upgrade(&FirstMachine::resume(First::Walk(7))).unwrap();
    assert_eq!((second.state(), second.next_timeout()), (&Second::Walk(7), Some(100)));
    assert_eq!(second.handle('s'), changed(SecondId::Walk, SecondId::Sleep));
    assert_eq!(second.handle('x'), Outcome::Deferred);
}

#[test]
fn reordering_and_adding_keeps_the_state_the_clocks_the_record_and_the_queue() {
    let mut second = SecondMachine::resume(Second::Walk(7));
    second.tick(40);
    second.handle('s');
    second.handle('f');
    second.tick(6);
    let mut third: ThirdMachine = upgrade(&second).unwrap();
    assert_eq!([third.tick(3), third.tick(1)], [None, moved(ThirdId::Sleep, ThirdId::Walk)]);
    assert_eq!((third.state(), third.next_timeout()), (&Third::Walk(8), Some(60)));
}

#[test]
fn fields_that_the_table_no_longer_needs_are_ignored() {
    let second: SecondMachine = upgrade(&ThirdMachine::resume(Third::Walk(1))).unwrap();
    assert_eq!(second.state(), &Second::Walk(1));
}

#[test]
fn a_state_that_is_gone_or_a_queue_that_has_shrunk_is_an_error() {
    let error = upgrade::<SecondMachine>(&ThirdMachine::resume(Third::Dream)).err().unwrap();
    assert!(error.contains("unknown variant `Dream`"), "{error}");

    let mut third = ThirdMachine::resume(Third::Sleep);
    third.handle('a');
    third.handle('b');
    let error = upgrade::<SecondMachine>(&third).err().unwrap();
    assert!(error.contains("invalid length"), "{error}");
}

#[test]
fn an_alias_renames_a_state_and_a_renamed_superstate_starts_afresh() {
    #[state_machine(time = dt: u32, transitions = [
        Nap after 10 => history Up,
        Up after 100 => Nap,
    ])]
    #[superstate(Up = Idle | Walk)]
    #[machine(derive(Deserialize))]
    #[derive(Debug, PartialEq, Deserialize)]
    enum Renamed {
        #[serde(alias = "Sleep")]
        Nap,
        #[initial]
        Idle,
        #[external]
        Walk(u8),
    }

    let mut second = SecondMachine::resume(Second::Walk(7));
    second.handle('s');
    second.tick(9);
    let mut renamed: RenamedMachine = upgrade(&second).unwrap();
    assert_eq!(renamed.tick(1), moved(RenamedId::Nap, RenamedId::Idle));
}

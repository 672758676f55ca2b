//! The promises of the bus, one by one.

use fsm_core::bus::{Bus, Full, Message, Round, Subscription};
use std::cell::Cell;
use std::iter;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

/// A topic and a payload.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Note(char, u32);

impl Message for Note {
    type Topic = char;

    fn topic(&self) -> char {
        self.0
    }
}

type Notes = Bus<Note, &'static str, 4, 3>;

fn listening<const N: usize>(names: [&'static str; N]) -> (Notes, [Subscription; N]) {
    let mut bus = Notes::new();
    let subscriptions = names.map(|name| bus.subscribe('a', name).unwrap());
    (bus, subscriptions)
}

fn finish(bus: &mut Notes, round: Round) -> Vec<(&'static str, u32)> {
    iter::from_fn(|| bus.deliver(round))
        .map(|delivery| (delivery.listener, delivery.message.1))
        .collect()
}

fn whole_round(bus: &mut Notes) -> Vec<(&'static str, u32)> {
    let round = bus.round();
    finish(bus, round)
}

/// Publishes a message, and serves only its first listener.
fn interrupted(bus: &mut Notes) -> Round {
    bus.publish(Note('a', 1)).unwrap();
    let round = bus.round();
    assert_eq!(bus.deliver(round).unwrap().listener, "first");
    round
}

#[test]
fn the_second_listener_on_a_topic_is_not_lost() {
    let (mut bus, _) = listening(["first", "second"]);
    bus.subscribe('b', "other").unwrap();
    for note in [Note('a', 1), Note('b', 2), Note('a', 3)] {
        bus.publish(note).unwrap();
    }
    assert_eq!(
        whole_round(&mut bus),
        [("first", 1), ("second", 1), ("other", 2), ("first", 3), ("second", 3)]
    );
}

#[test]
fn unsubscribing_removes_exactly_that_one_among_equal_listeners() {
    let (mut bus, [early, _, _]) = listening(["twin", "middle", "twin"]);
    assert!(bus.unsubscribe(early));
    bus.publish(Note('a', 1)).unwrap();
    assert_eq!(whole_round(&mut bus), [("middle", 1), ("twin", 1)]);
}

#[test]
fn leaving_in_the_middle_of_a_delivery_skips_and_repeats_nobody() {
    let names = ["first", "second", "third", "fourth"];
    for (leaver, name) in names.into_iter().enumerate() {
        let (mut bus, subscriptions) = listening(names);
        let round = interrupted(&mut bus);
        bus.unsubscribe(subscriptions[leaver]);

        let mut expected = vec![("second", 1), ("third", 1), ("fourth", 1)];
        expected.retain(|&(listener, _)| listener != name);
        assert_eq!(finish(&mut bus, round), expected);
    }
}

#[test]
fn a_stale_handle_is_harmless_after_its_room_is_reused_many_times() {
    let (mut bus, [stale]) = listening(["first"]);
    bus.unsubscribe(stale);
    for _ in 0..=u32::from(u16::MAX) + 1 {
        let fresh = bus.subscribe('a', "later").unwrap();
        assert!(!bus.unsubscribe(stale));
        assert!(bus.unsubscribe(fresh));
    }
}

#[test]
fn a_listener_does_not_hear_what_was_published_before_it_came() {
    let (mut bus, [first, _]) = listening(["first", "second"]);
    let round = interrupted(&mut bus);
    bus.unsubscribe(first);
    bus.subscribe('a', "late").unwrap();
    assert_eq!(finish(&mut bus, round), [("second", 1)]);
}

#[test]
fn what_does_not_fit_is_handed_back_and_the_rest_is_kept() {
    let (mut bus, _) = listening(["a", "b", "c", "d"]);
    assert_eq!(bus.subscribe('b', "e"), Err(Full("e")));

    bus.retain(|_, listener| *listener == "c");
    for payload in 1..=3 {
        bus.publish(Note('a', payload)).unwrap();
    }
    assert_eq!(bus.publish(Note('a', 4)), Err(Full(Note('a', 4))));
    assert_eq!(bus.publish(Note('z', 5)), Ok(()), "nobody listens to it");
    assert_eq!(whole_round(&mut bus), [("c", 1), ("c", 2), ("c", 3)]);
}

#[test]
fn an_endless_conversation_takes_one_turn_a_round_and_one_slot() {
    let mut bus: Bus<Note, char, 2, 1> = Bus::new();
    bus.subscribe('a', 'b').unwrap();
    bus.subscribe('b', 'a').unwrap();
    bus.publish(Note('a', 0)).unwrap();

    for frame in 0..100 {
        let round = bus.round();
        let turn = bus.deliver(round).unwrap();
        assert_eq!(turn.message.1, frame);
        bus.publish(Note(turn.listener, frame + 1)).unwrap();
        assert_eq!(bus.deliver(round), None);
    }
}

#[test]
fn a_new_round_carries_on_an_unfinished_one_and_spends_it() {
    let (mut bus, _) = listening(["first", "second"]);
    let unfinished = interrupted(&mut bus);
    bus.publish(Note('a', 2)).unwrap();
    assert_eq!(whole_round(&mut bus), [("second", 1), ("first", 2), ("second", 2)]);

    bus.publish(Note('a', 3)).unwrap();
    assert_eq!(bus.deliver(unfinished), None);
}

/// Counts its clones; the `Rc` counts those that are alive.
struct Parcel(Rc<Cell<u32>>);

impl Clone for Parcel {
    fn clone(&self) -> Self {
        self.0.set(self.0.get() + 1);
        Self(Rc::clone(&self.0))
    }
}

impl Message for Parcel {
    type Topic = ();

    fn topic(&self) {}
}

#[test]
fn the_last_listener_gets_the_original_and_nothing_leaks() {
    for listeners in 1..=3 {
        let clones = Rc::new(Cell::new(0));
        let mut bus: Bus<Parcel, u32, 3, 2> = Bus::default();
        for listener in 0..listeners {
            bus.subscribe((), listener).unwrap();
        }
        bus.publish(Parcel(Rc::clone(&clones))).unwrap();
        let round = bus.round();
        bus.publish(Parcel(Rc::clone(&clones))).unwrap();

        while bus.deliver(round).is_some() {}
        assert_eq!((clones.get(), Rc::strong_count(&clones)), (listeners - 1, 2));
        drop(bus);
        assert_eq!(Rc::strong_count(&clones), 1);
    }
}

#[test]
fn printing_needs_nothing_of_the_message() {
    let mut bus: Bus<Parcel, (), 1, 1> = Bus::new();
    bus.subscribe((), ()).unwrap();
    assert_eq!(format!("{bus:?}"), "Bus { subscriptions: 1, pending: 0 }");

    let full = Full(Parcel(Rc::default()));
    assert_eq!(format!("{full:?}: {full}"), "Full(..): the bus is full");
}

#[test]
fn a_panic_in_retain_keeps_the_listeners_that_it_had_not_refused() {
    let (mut bus, _) = listening(["first", "second", "third", "fourth"]);
    bus.publish(Note('a', 1)).unwrap();
    let result = catch_unwind(AssertUnwindSafe(|| {
        bus.retain(|_, &name| {
            assert_ne!(name, "third");
            name != "first"
        });
    }));
    assert!(result.is_err());
    assert_eq!(whole_round(&mut bus), [("second", 1), ("third", 1), ("fourth", 1)]);
}

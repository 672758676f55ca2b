//! The bus against a model made of `Vec`s, under seeded random use.

use fastrand::Rng;
use fsm_core::bus::{Bus, Full, Message, Round, Subscription};

/// Every letter and every listener gets a serial number of its own, from one rising count.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Letter {
    topic: u8,
    serial: u32,
}

impl Message for Letter {
    type Topic = u8;

    fn topic(&self) -> u8 {
        self.topic
    }
}

/// Where the bus keeps positions, the model writes out who is still owed each letter.
#[derive(Default)]
struct Model {
    listeners: Vec<(u8, u32)>,
    letters: Vec<(Letter, Vec<u32>)>,
}

impl Model {
    fn publish(&mut self, letter: Letter, room: usize) -> Result<(), Full<Letter>> {
        let on_topic = self.listeners.iter().filter(|(topic, _)| *topic == letter.topic);
        let owed: Vec<u32> = on_topic.map(|&(_, listener)| listener).collect();
        if owed.is_empty() {
            return Ok(());
        }
        if self.letters.len() == room {
            return Err(Full(letter));
        }
        self.letters.push((letter, owed));
        Ok(())
    }

    fn remove(&mut self, goes: impl Fn(u8, u32) -> bool) -> bool {
        let gone: Vec<_> = self
            .listeners
            .extract_if(.., |&mut (topic, listener)| goes(topic, listener))
            .map(|(_, listener)| listener)
            .collect();
        for (_, owed) in &mut self.letters {
            owed.retain(|listener| !gone.contains(listener));
        }
        !gone.is_empty()
    }

    fn deliver(&mut self, round_began: u32) -> Option<(u32, Letter)> {
        loop {
            let (letter, owed) = self.letters.first_mut()?;
            if letter.serial > round_began {
                return None;
            }
            let delivery = (!owed.is_empty()).then(|| (owed.remove(0), *letter));
            if owed.is_empty() {
                self.letters.remove(0);
            }
            if delivery.is_some() {
                return delivery;
            }
        }
    }
}

/// Mostly one of the latest few, sometimes any.
fn recent<T: Copy>(rng: &mut Rng, items: &[T]) -> Option<T> {
    let reach = if rng.u8(..5) == 0 { items.len() } else { 3 };
    rng.choice(&items[items.len().saturating_sub(reach)..]).copied()
}

/// Returns how many deliveries it compared.
fn compare<const SUBSCRIPTIONS: usize, const MESSAGES: usize>(seed: u64) -> usize {
    let mut rng = Rng::with_seed(seed);
    let mut bus: Bus<Letter, u32, SUBSCRIPTIONS, MESSAGES> = Bus::new();
    let mut model = Model::default();
    let mut handles: Vec<(Subscription, u32)> = Vec::new();
    let mut rounds: Vec<(Round, u32)> = vec![(bus.round(), 0)];
    let mut deliveries = 0;

    for serial in 1..500 {
        let at = format!("seed {seed}, step {serial}");
        let topic = rng.u8(..3);
        match rng.u8(..32) {
            0..5 if model.listeners.len() == SUBSCRIPTIONS => {
                assert_eq!(bus.subscribe(topic, serial), Err(Full(serial)), "{at}");
            }
            0..5 => {
                handles.push((bus.subscribe(topic, serial).expect(&at), serial));
                model.listeners.push((topic, serial));
            }
            5..9 => {
                if let Some((handle, owner)) = recent(&mut rng, &handles) {
                    let removed = model.remove(|_, listener| listener == owner);
                    assert_eq!(bus.unsubscribe(handle), removed, "{at}");
                }
            }
            9 => {
                let goes = |on, listener: u32| on == topic && (listener ^ serial) & 1 == 0;
                bus.retain(|&on, &listener| !goes(on, listener));
                model.remove(goes);
            }
            10..16 => {
                let letter = Letter { topic, serial };
                assert_eq!(bus.publish(letter), model.publish(letter, MESSAGES), "{at}");
            }
            16..20 => rounds.push((bus.round(), serial)),
            20 => bus = bus.clone(),
            _ => {
                let (round, began) = recent(&mut rng, &rounds).unwrap();
                let delivery = bus.deliver(round);
                let served = delivery.map(|delivery| (delivery.listener, delivery.message));
                assert_eq!(served, model.deliver(began), "{at}");
                if let Some(delivery) = delivery {
                    assert!(handles.contains(&(delivery.subscription, delivery.listener)), "{at}");
                    deliveries += 1;
                }
            }
        }
        assert_eq!(bus.subscriptions(), model.listeners.len(), "{at}");
        assert_eq!(bus.pending(), model.letters.len(), "{at}");
    }
    deliveries
}

#[test]
fn the_bus_does_what_the_model_does() {
    for run in [compare::<1, 1>, compare::<4, 2>, compare::<7, 5>, compare::<32, 16>] {
        let deliveries: usize = (0..300).map(run).sum();
        assert!(deliveries > 1_000, "only {deliveries} deliveries were compared");
    }
}

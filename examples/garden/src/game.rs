//! Drives the machines from keys and from time.

use crate::garden::{Cell, Garden, Harm, Topic, Who};
use crate::machines::{BombMachine, FlytrapMachine, GardenerMachine};
use fsm_core::bus::Full;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use std::error::Error;
use std::ops::ControlFlow;
use std::time::Duration;

pub struct Game {
    level: &'static str,
    pub garden: Garden,
    pub gardener: GardenerMachine,
    pub flytraps: Vec<(Cell, FlytrapMachine)>,
    pub bombs: Vec<(Cell, BombMachine)>,
}

impl Game {
    pub fn new(level: &'static str) -> Result<Self, Box<dyn Error>> {
        let mut garden = Garden { lives: 3, ..Garden::default() };
        let (mut flytraps, mut bombs) = (Vec::new(), Vec::new());
        for (y, row) in (0..).zip(level.lines()) {
            for (x, symbol) in (0..).zip(row.chars()) {
                let cell = Cell { x, y };
                match symbol {
                    '#' => _ = garden.hedges.insert(cell),
                    'o' => _ = garden.apples.insert(cell),
                    '@' => garden.gardener = cell,
                    'V' => {
                        let who = Who::Flytrap(flytraps.len());
                        flytraps.push((cell, FlytrapMachine::start(&mut garden.spot(who, cell))?));
                        garden.bus.subscribe(Topic::Blasts, who)?;
                    }
                    '*' => {
                        let who = Who::Bomb(bombs.len());
                        bombs.push((cell, BombMachine::start(&mut garden.spot(who, cell))?));
                        garden.bus.subscribe(Topic::Blasts, who)?;
                    }
                    _ => {}
                }
            }
        }
        garden.bus.subscribe(Topic::Bites, Who::Gardener)?;
        garden.bus.subscribe(Topic::Blasts, Who::Gardener)?;
        let gardener = GardenerMachine::start(&mut garden.gardeners_spot());
        Ok(Self { level, garden, gardener, flytraps, bombs })
    }

    /// Breaks if the player wants to quit.
    pub fn press(&mut self, key: KeyEvent) -> Result<ControlFlow<()>, Box<dyn Error>> {
        match key.code {
            KeyCode::Left => self.walk(-1, 0),
            KeyCode::Right => self.walk(1, 0),
            KeyCode::Up => self.walk(0, -1),
            KeyCode::Down => self.walk(0, 1),
            KeyCode::Char('r') => *self = Self::new(self.level)?,
            KeyCode::Char('q') | KeyCode::Esc => return Ok(ControlFlow::Break(())),
            KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => {
                return Ok(ControlFlow::Break(()));
            }
            _ => {}
        }
        Ok(ControlFlow::Continue(()))
    }

    pub fn tick(&mut self, dt: Duration) -> Result<(), Full<Harm>> {
        if self.gardener.is_terminal() {
            return Ok(());
        }
        let garden = &mut self.garden;
        garden.now += dt;
        self.gardener.tick(&mut garden.gardeners_spot(), dt);
        for (index, (cell, flytrap)) in self.flytraps.iter_mut().enumerate() {
            flytrap.tick(&mut garden.spot(Who::Flytrap(index), *cell), dt)?;
        }
        for (index, (cell, bomb)) in self.bombs.iter_mut().enumerate() {
            bomb.tick(&mut garden.spot(Who::Bomb(index), *cell), dt)?;
        }
        self.deliver()
    }

    fn deliver(&mut self) -> Result<(), Full<Harm>> {
        let garden = &mut self.garden;
        let round = garden.bus.round();
        while let Some(delivery) = garden.bus.deliver(round) {
            let (who, harm) = (delivery.listener, delivery.message);
            match who {
                Who::Gardener => _ = self.gardener.handle(&mut garden.gardeners_spot(), harm),
                Who::Flytrap(index) => {
                    let (cell, flytrap) = &mut self.flytraps[index];
                    flytrap.handle(&mut garden.spot(who, *cell), harm)?;
                }
                Who::Bomb(index) => {
                    let (cell, bomb) = &mut self.bombs[index];
                    bomb.handle(&mut garden.spot(who, *cell), harm)?;
                }
            }
        }
        Ok(())
    }

    fn walk(&mut self, dx: i16, dy: i16) {
        let Cell { x, y } = self.garden.gardener;
        let next = Cell { x: x.saturating_add_signed(dx), y: y.saturating_add_signed(dy) };
        let blocked = self.garden.hedges.contains(&next)
            || self.flytraps.iter().any(|(cell, _)| *cell == next);
        if !blocked && !self.gardener.is_terminal() {
            self.garden.gardener = next;
            self.garden.apples.remove(&next);
        }
    }
}

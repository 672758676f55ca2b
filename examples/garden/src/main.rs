//! Pick the apples in a garden full of flytraps and bombs, and watch their machines at work.

mod game;
mod garden;
mod machines;
#[cfg(test)]
mod tests;
mod view;

use game::Game;
use ratatui::crossterm::event;
use std::error::Error;
use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_millis(50);

/// `@` is the gardener, `V` a flytrap, `*` a bomb, `o` an apple and `#` a hedge.
const LEVEL: &str = "\
#####################
#@      #     o     #
#       #    V V    #
#   V       *       #
#       #        *  #
#### ####   #########
#       #   #   V   #
# V   * #  *       o#
#o V        #   V   #
#####################";

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = Game::new(LEVEL)?;
    ratatui::run(|terminal| {
        let mut last_frame = Instant::now();
        loop {
            terminal.draw(|frame| view::draw(frame, &game))?;
            let event = event::poll(FRAME)?.then(event::read).transpose()?;

            // Time first, so that a key meets the garden as it is now.
            let now = Instant::now();
            game.tick(now - last_frame)?;
            last_frame = now;

            if let Some(key) = event.and_then(|event| event.as_key_press_event())
                && game.press(key)?.is_break()
            {
                return Ok(());
            }
        }
    })
}

//! The context and the field type of every compiled chart.

use model::field;
use model::script::Inputs;
use model::trace::{Entry, Site};
use serde::{Deserialize, Serialize};

/// Writes down each piece of code that runs.
pub struct Probe {
    pub(crate) trace: Vec<Entry>,
    pub(crate) inputs: Inputs,
}

impl Probe {
    pub fn log(&mut self, site: Site, values: &[u32]) {
        self.trace.push(Entry::ran(site, values));
    }

    pub fn allows(&mut self, site: Site, values: &[u32]) -> bool {
        self.log(site, values);
        self.inputs.allows(site)
    }

    pub fn draw(&mut self, site: Site, values: &[u32]) -> Option<u32> {
        self.allows(site, values).then_some(self.inputs.drawn())
    }

    pub fn build(&mut self, site: Site, values: &[u32]) -> Tally {
        self.log(site, values);
        Tally(self.inputs.field())
    }

    pub fn wait(&self) -> u32 {
        self.inputs.wait()
    }
}

/// Not `Clone`: history and `move` have to do without.
#[derive(Default, Serialize, Deserialize)]
pub struct Tally(pub u8);

impl Tally {
    pub fn read(&self) -> u32 {
        self.0.into()
    }

    /// Changes the value, and returns the old one.
    pub fn stir(&mut self) -> u32 {
        let old = self.read();
        self.0 = field::stirred(self.0);
        old
    }

    pub fn wait(&self) -> u32 {
        field::wait(self.0)
    }
}

/// The number in a state's name.
pub fn number(name: &str) -> u32 {
    name[1..].parse().expect("a state is named `S` and a number")
}

//! A machine's states and rules as plain data.

mod diagram;
mod info;

pub use diagram::Diagram;
pub use info::{RegionInfo, RuleInfo, Source, StateInfo, Target, Trigger};

/// The states and rules of a machine: its `CHART`. It takes no space in a program that does not use it.
#[derive(Clone, Copy)]
pub struct Chart {
    name: &'static str,
    states: &'static [&'static str],
    rules: &'static [&'static str],
    regions: &'static [(&'static str, &'static str, Chart)],
}

impl Chart {
    /// Each state and rule arrives as one string, which `info` reads: a struct for each would
    /// cost more to compile than the machine itself.
    #[doc(hidden)]
    #[must_use]
    pub const fn __new(
        name: &'static str,
        states: &'static [&'static str],
        rules: &'static [&'static str],
        regions: &'static [(&'static str, &'static str, Chart)],
    ) -> Self {
        Self { name, states, rules, regions }
    }

    /// The name of the enum.
    #[must_use]
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// The states and superstates. A superstate comes just before its members, the default first.
    pub fn states(self) -> impl Iterator<Item = StateInfo> + Clone {
        self.states.iter().map(|record| StateInfo::read(record))
    }

    /// The rules, in table order.
    pub fn rules(self) -> impl Iterator<Item = RuleInfo> + Clone {
        self.rules.iter().map(|record| RuleInfo::read(record))
    }

    /// The `#[region]` fields of all states.
    pub fn regions(self) -> impl Iterator<Item = RegionInfo> + Clone {
        self.regions.iter().map(|&(state, field, chart)| RegionInfo { state, field, chart })
    }
}

impl core::fmt::Debug for Chart {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Chart").field("name", &self.name).finish_non_exhaustive()
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Chart {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Chart {{ name: {=str}, .. }}", self.name);
    }
}

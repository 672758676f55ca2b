//! The charts and scripts of each comparison. The build script and the tests both call this, and
//! the seeds make them agree.

use crate::chart::Chart;
use crate::dice::Dice;
use crate::generate::{self, Dialect};
use crate::script::{self, Format, Step};

pub struct Case {
    /// The name of the module that holds the compiled chart.
    pub name: String,
    pub chart: Chart,
    /// Whether the machine derives `Serialize` and `Deserialize`.
    pub saved: bool,
    pub scripts: Vec<Vec<Step>>,
}

/// Charts that mean the same in SCXML, driven by events alone.
pub fn statecharts() -> Vec<Case> {
    let case = |seed| {
        let dice = &mut Dice::new(seed);
        Case {
            name: format!("statechart_{seed}"),
            chart: generate::chart(dice, Dialect::Scxml),
            saved: false,
            scripts: vec![(0..200).map(|_| script::event(dice)).collect()],
        }
    };
    (0..200).map(case).collect()
}

/// Charts with ticks, clocks, regions and queues, and rules in any order.
pub fn full_charts() -> Vec<Case> {
    let case = |seed| {
        let dice = &mut Dice::new(seed);
        let saved = seed % 4 == 0;
        Case {
            name: format!("full_chart_{seed}"),
            chart: generate::chart(dice, Dialect::Full),
            saved,
            // Several runs, because a terminal state can make one dull early on.
            scripts: (0..8).map(|_| mixed_script(dice, saved)).collect(),
        }
    };
    (1000..1120).map(case).collect()
}

fn mixed_script(dice: &mut Dice, saved: bool) -> Vec<Step> {
    let share_of_ticks = dice.number(15..=70);
    let mut steps = Vec::new();
    for _ in 0..200 {
        steps.push(if dice.percent(share_of_ticks) {
            script::tick(dice)
        } else {
            script::event(dice)
        });
        if saved && dice.percent(15) {
            let format = if dice.percent(50) { Format::Json } else { Format::Postcard };
            steps.extend([Step::Save(format), Step::Load]);
        }
    }
    steps
}

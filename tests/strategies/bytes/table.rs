//! A random table whose events are bytes.

use fastrand::Rng;
use std::fmt::Write;
use std::ops::RangeInclusive;

pub struct Table {
    pub is_async: bool,
    pub has_error: bool,
    /// The bytes at the ends of its ranges, where a mistake would show.
    pub edges: Vec<u8>,
    rng: Rng,
    /// How many of its parts in a hundred hold code. At zero it can be a shift table.
    code_percent: u8,
    /// For each state but the terminal one, the bytes that an unguarded rule takes.
    taken: Vec<[bool; 256]>,
    has_field: Vec<bool>,
    items: String,
    options: String,
    rules: String,
    definition: String,
}

impl Table {
    pub fn random(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let (states, code_percent) = (rng.usize(2..=11), [0, 0, 10, 25, 60][rng.usize(..5)]);
        let mut table = Self {
            is_async: rng.u8(..5) == 0,
            has_error: rng.bool(),
            edges: Vec::new(),
            rng,
            code_percent,
            taken: vec![[false; 256]; states],
            has_field: Vec::new(),
            items: String::new(),
            options: String::new(),
            rules: String::new(),
            definition: String::new(),
        };
        table.add_states();
        table.add_options();
        for state in 0..states {
            // No state is a dead end, and none is left by every byte.
            let (byte, next) =
                (u8::try_from(state).unwrap() * 23, table.target((state + 1) % states));
            table.taken[state][usize::from(byte)] = true;
            table.edges.push(byte);
            writeln!(table.rules, "S{state} + {byte} => {next},").unwrap();
        }
        for _ in 0..table.rng.usize(2..=3 * states + 2) {
            table.add_rule();
        }
        table
    }

    pub fn source(&self, attribute: &str) -> String {
        let Self { items, options, rules, definition, .. } = self;
        format!(
            "use crate::*; {items}
            #[{attribute}(context = cx: Cx, event = u8, methods = [feed], {options} transitions = [{rules}])]
            #[derive(Debug)] #[machine(derive(Debug))] {definition}"
        )
    }

    fn has_code(&mut self) -> bool {
        self.rng.u8(..100) < self.code_percent
    }

    fn effect(&mut self, value: &str) -> String {
        let (mark, fails) = (self.rng.u8(..), self.has_error && self.rng.bool());
        let call = format!("cx.{}({mark}, {value})", if fails { "risk" } else { "note" });
        if fails { call + "?" } else { call }
    }

    fn add_states(&mut self) {
        let mut variants = String::new();
        for state in 0..self.taken.len() {
            variants += if state == 0 { "#[initial]" } else { "#[external]" };
            for hook in ["enter", "exit"] {
                if self.has_code() && self.rng.bool() {
                    let effect = self.effect("0");
                    write!(variants, "#[{hook}({effect})]").unwrap();
                }
            }
            let has_field = state > 0 && self.has_code();
            self.has_field.push(has_field);
            writeln!(variants, " S{state} {},", if has_field { "{ n: u8 }" } else { "" }).unwrap();
        }
        self.definition = format!("pub enum M {{ {variants} #[external] #[terminal] End }}");
    }

    fn add_options(&mut self) {
        self.options += if self.is_async { "async," } else { "" };
        self.options += if self.has_error { "error = u32," } else { "" };
        match self.rng.u8(..12) {
            0 => self.items += "impl Drop for M { fn drop(&mut self) { count_drop() } }",
            _ if self.code_percent == 0 => {}
            1 => self.definition.insert_str(0, "#[observe(|_, to| cx.note(0, to as u8))]"),
            2 => self.options += "trace = |_| cx.note(1, 1),",
            3 => self.rules += "S0 at once if cx.log.len() % 50 == 49 => End,",
            _ => {}
        }
    }

    fn target(&mut self, state: usize) -> String {
        format!("S{state} {}", if self.has_field[state] { "{ n: 0 }" } else { "" })
    }

    fn range(&mut self) -> (RangeInclusive<u8>, String) {
        let low = self.rng.u8(..);
        let high = low.saturating_add([0, 0, 0, 3, 20, 200][self.rng.usize(..6)]);
        self.edges.extend([low.wrapping_sub(1), low, high, high.wrapping_add(1)]);
        let text = match self.rng.u8(..4) {
            _ if low < high => format!("{low}..={high}"),
            0 => {
                let name = format!("BYTE_{}", self.edges.len());
                writeln!(self.items, "const {name}: u8 = {low};").unwrap();
                format!("self::{name}")
            }
            _ => low.to_string(),
        };
        (low..=high, text)
    }

    fn add_rule(&mut self) {
        let (count, first) = (self.taken.len(), self.rng.usize(..self.taken.len()));
        let (states, mut source) = match self.rng.u8(..5) {
            0 => ((0..count).collect(), "_".to_owned()),
            1 if first > 0 => (vec![0, first], format!("S0 | S{first}")),
            _ => (vec![first], format!("S{first}")),
        };
        let (mut ranges, mut texts): (Vec<_>, Vec<_>) =
            (0..self.rng.u8(1..=2)).map(|_| self.range()).unzip();
        if self.rng.u8(..10) == 0 {
            (ranges, texts) = (vec![0..=255], vec!["_".to_owned()]);
        }
        let is_free = |range: &RangeInclusive<u8>| {
            states.iter().all(|&it| range.clone().any(|byte| !self.taken[it][usize::from(byte)]))
        };
        if !ranges.iter().all(is_free) {
            return;
        }
        let (is_guarded, is_absent) = (self.has_code() && self.rng.bool(), self.rng.u8(..40) == 0);
        for byte in ranges.into_iter().flatten().filter(|_| !is_guarded && !is_absent) {
            for &state in &states {
                self.taken[state][usize::from(byte)] = true;
            }
        }
        let mut tail = String::from(if is_guarded { "if cx.holds(b)" } else { "" });
        let next = self.rng.usize(..count);
        match self.rng.u8(..12) {
            0 => tail += " ignore",
            1 if texts[0] != "_" => tail += " => End",
            2 if self.has_field[first] && states.len() == 1 => {
                source += " { n }";
                tail += " do *n ^= b";
            }
            3..=6 if self.has_field[next] => write!(tail, " => S{next} {{ n: b }}").unwrap(),
            3..=6 => write!(tail, " => S{next}").unwrap(),
            7 => tail += &format!(" => {}", self.target(first)),
            _ => {}
        }
        if !tail.contains("ignore") && !tail.contains(" do ") && self.has_code() {
            tail += &format!(" do {}", self.effect("b"));
        }
        let cfg = if is_absent { "#[cfg(any())]" } else { "" };
        writeln!(self.rules, "{cfg} {source} + b @ ({}) {tail},", texts.join(" | ")).unwrap();
    }
}

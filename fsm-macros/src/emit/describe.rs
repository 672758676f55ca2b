//! The machine as text: its `CHART`, and the table in its documentation.

use super::Emitter;
use super::site::Site;
use crate::chart::{Node, Trigger};
use crate::syntax::{Cfg, Rule, Scope, Source, TargetKind};
use crate::text::text;
use crate::tokens::{code, name_of};
use proc_macro2::{Literal, Punct, Spacing, TokenStream};
use quote::{ToTokens, TokenStreamExt};
use std::fmt::Write;
use syn::Pat;

/// A rule's parts as text. A part that it lacks is empty.
pub struct Parts {
    sources: Vec<String>,
    event: String,
    time: String,
    guard: String,
    target: String,
    action: String,
}

impl Parts {
    pub fn of(rule: &Rule) -> Self {
        fn part(tokens: Option<impl ToTokens>) -> String {
            tokens.map(text).unwrap_or_default()
        }
        let source = |source: &Source| match &source.scope {
            Scope::Named(name) => name_of(name),
            Scope::Within(name) => format!("{}::*", name_of(name)),
            Scope::Any(_) => "_".to_owned(),
        };
        let fields = rule.sources.iter().flat_map(|source| &source.fields);
        let mut conditions: Vec<_> = fields
            .filter_map(|it| {
                Some(format!("matches!({}, {})", text(&it.member), text(it.test.as_ref()?)))
            })
            .collect();
        conditions.dedup();
        conditions.extend(rule.guard().map(|guard| text(&guard.code)));
        Self {
            sources: rule.sources.iter().map(source).collect(),
            event: match &rule.event {
                Some((_, Pat::Ident(lone))) if lone.subpat.is_none() => lone.ident.to_string(),
                event => part(event.as_ref().map(|(_, pattern)| pattern)),
            },
            time: part(rule.delay.as_ref().map(|delay| &delay.code)),
            guard: conditions.join(" && "),
            target: rule.target.as_ref().map(|target| name_of(&target.name)).unwrap_or_default(),
            action: part(rule.action()),
        }
    }
}

fn flags(flags: &[(bool, char)]) -> String {
    flags.iter().filter(|(is_set, _)| *is_set).map(|(_, flag)| flag).collect()
}

/// See `chart/info.rs` in `fsm-core`, which reads these.
fn record(records: &mut TokenStream, cfg: &Cfg, columns: &[&str]) {
    let record = columns.join("\t");
    cfg.to_tokens(records);
    records.append(Literal::string(record.trim_end_matches('\t')));
    records.append(Punct::new(',', Spacing::Alone));
}

fn rule_record(records: &mut TokenStream, site: Site, parts: &Parts) {
    let rule = site.syntax();
    let kind = rule.target.as_ref().map(|target| target.kind);
    let flags = flags(&[
        (site.rule.trigger == Trigger::Every, 'e'),
        (site.rule.trigger == Trigger::Manual, 'm'),
        (kind == Some(TargetKind::History), 'h'),
        (kind == Some(TargetKind::ShallowHistory), 's'),
        (rule.defer.is_some(), 'd'),
    ]);
    let Parts { sources, event, time, guard, target, action } = parts;
    let columns = [&sources.join("|"), &flags, event, target, time, guard, action];
    record(records, &site.row.cfg, &columns.map(|column| &**column));
}

impl Emitter<'_> {
    pub fn chart_constant(&self) -> TokenStream {
        let (runtime, name) = (&self.runtime, name_of(&self.enum_name));
        let mut states = TokenStream::new();
        let mut is_listed = vec![false; self.chart.groups.len()];
        for state in 0..self.variants.len() {
            let root = self.chart.path(state).next().unwrap_or(Node::State(state));
            if !matches!(root, Node::Group(group) if std::mem::replace(&mut is_listed[group], true))
            {
                self.node_records(root, "", &mut states);
            }
        }
        let mut rules = TokenStream::new();
        for site in self.sites() {
            rule_record(&mut rules, site, &self.texts[site.index]);
        }
        let regions = self.variants.iter().flat_map(|variant| {
            variant.regions().map(|(_, field)| {
                let (cfg, ty) = (variant.cfg.and(&field.cfg), self.region_type(field));
                let (state, field) = (name_of(&variant.name), text(&field.member));
                code!(#cfg (#state, #field, <#ty>::CHART),)
            })
        });
        code! {
            /// The states and rules as data, from which diagrams are drawn.
            pub const CHART: #runtime::Chart =
                #runtime::Chart::__new(#name, &[#states], &[#rules], &[#(#regions)*]);
        }
    }

    fn node_records(&self, node: Node, parent: &str, records: &mut TokenStream) {
        let name = name_of(self.model.name(node));
        let cfg = self.model.cfg_of_any(self.chart.states_in(&node));
        match node {
            Node::State(state) => {
                let it = &self.chart.states[state];
                let marks =
                    [(it.initial, 'i'), (it.terminal, 't'), (it.external, 'x'), (it.fallback, 'f')];
                record(records, &cfg, &[&name, &flags(&marks), parent]);
            }
            Node::Group(group) => {
                record(records, &cfg, &[&name, "s", parent]);
                for &member in &self.chart.groups[group].members {
                    self.node_records(member, &name, records);
                }
            }
        }
    }

    pub fn machine_docs(&self) -> TokenStream {
        let mut docs = format!("The machine that runs `{}`.\n\n```text\n", self.enum_name);
        for site in self.sites() {
            for line in site.syntax().docs.iter().flat_map(|doc| doc.lines()) {
                let _ = writeln!(docs, "//{line}");
            }
            let _ = writeln!(docs, "{}", table_row(site.syntax(), &self.texts[site.index]));
        }
        docs += "```";
        code!(#[doc = #docs])
    }
}

fn table_row(rule: &Rule, parts: &Parts) -> String {
    let arrow = match rule.target.as_ref().map(|target| target.kind) {
        Some(TargetKind::History) => "=> history",
        Some(TargetKind::ShallowHistory) => "=> shallow history",
        _ => "=>",
    };
    let timing = if rule.is_every() { "every" } else { "after" };
    let mut row = String::new();
    row += if rule.manual.is_some() { "manual " } else { "" };
    row += if rule.moves.is_some() { "move " } else { "" };
    row += &parts.sources.join(" | ");
    let Parts { event, time, guard, target, action, .. } = parts;
    for (word, part) in
        [("+", event), (timing, time), ("if", guard), (arrow, target), ("do", action)]
    {
        if !part.is_empty() {
            let _ = write!(row, " {word} {part}");
        }
    }
    row += if rule.defer.is_some() { " defer" } else { "" };
    row
}

//! The DOT language of Graphviz.
//!
//! An arrow cannot end at a cluster, so a box of boxes has its label in a node of its own. Arrows
//! go to that node, and are cut off at the border if they come from outside.

use super::label::{Label, Piece};
use super::notation::{Arrow, End, Id, Node, Notation, Page, Shape};
use core::fmt::Result;

/// Graphviz never wraps text, so a line is broken at the first space past this many characters.
const LINE_WIDTH: usize = 40;

pub struct Dot;

impl Notation for Dot {
    fn begin(&self, page: &mut Page, name: &'static str) -> Result {
        page.text("digraph ")?;
        quoted(page, &Label::Plain(name))?;
        page.text(" {")?;
        page.indent();
        page.line("graph [compound=true, nodesep=0.5]")?;
        page.line("node [shape=box, style=rounded, fontname=Helvetica, fontsize=12]")?;
        page.line("edge [fontname=Helvetica, fontsize=10]")
    }

    fn node(&self, page: &mut Page, node: &Node) -> Result {
        if node.shape.holds_boxes() {
            page.line("subgraph cluster_")?;
            page.id(node.id)?;
            page.text(" {")?;
            page.indent();
            page.line(match node.shape {
                Shape::Region => "style=dashed",
                _ => "style=rounded",
            })?;
        }
        page.line("")?;
        page.id(node.id)?;
        page.text(" [label=")?;
        quoted(page, &node.label)?;
        page.text(match node.shape {
            Shape::State => "]",
            Shape::Group => ", fontname=\"Helvetica-Bold\", color=gray, height=0]",
            Shape::Region => ", shape=plain]",
            Shape::Wildcard => ", style=\"rounded,dashed\"]",
            Shape::DeepHistory | Shape::ShallowHistory => ", shape=circle, margin=0, width=0.4]",
        })
    }

    fn start(&self, page: &mut Page, within: Option<Id>, first: End) -> Result {
        let point = Id { region: within.as_ref(), tag: "start", position: 0 };
        page.line("")?;
        page.id(point)?;
        page.text(" [shape=point, style=filled, width=0.15]")?;
        if let Some(title) = within {
            // Keeps the label at the top of its box.
            edge(page, title, point)?;
            page.text(" [style=invis]")?;
        }
        edge(page, point, first.id)?;
        cut_off(page, " [lhead=cluster_", first)
    }

    fn terminal(&self, page: &mut Page, state: Id) -> Result {
        page.line("")?;
        page.id(state)?;
        page.text(" [peripheries=2]")
    }

    fn arrow(&self, page: &mut Page, arrow: &Arrow) -> Result {
        edge(page, arrow.from.id, arrow.to.id)?;
        if let Some(label) = &arrow.label {
            page.text(" [label=")?;
            quoted(page, label)?;
            page.text(if arrow.manual { ", style=dashed]" } else { "]" })?;
        }
        cut_off(page, " [ltail=cluster_", arrow.from)?;
        cut_off(page, " [lhead=cluster_", arrow.to)
    }

    fn end(&self, page: &mut Page, current: Option<Id>) -> Result {
        if let Some(state) = current {
            page.line("")?;
            page.id(state)?;
            page.text(" [style=\"rounded,filled\", fillcolor=\"#ffd75e\"]")?;
        }
        page.close()?;
        page.text("\n")
    }
}

fn edge(page: &mut Page, from: Id, to: Id) -> Result {
    page.line("")?;
    page.id(from)?;
    page.text(" -> ")?;
    page.id(to)
}

fn cut_off(page: &mut Page, attribute: &str, end: End) -> Result {
    if end.at_border {
        page.text(attribute)?;
        page.id(end.id)?;
        page.text("]")?;
    }
    Ok(())
}

fn quoted(page: &mut Page, label: &Label) -> Result {
    let mut column = 0_usize;
    page.text("\"")?;
    label.pieces(&mut |piece| {
        let Piece::Text(text) = piece else {
            column = 0;
            return page.text("\\n");
        };
        text.chars().try_for_each(|character| {
            column = column.saturating_add(1);
            let is_space = character == ' ' || character.is_control();
            match character {
                _ if is_space && column > LINE_WIDTH => {
                    column = 0;
                    page.text("\\n")
                }
                _ if is_space => page.text(" "),
                '"' => page.text("\\\""),
                '\\' => page.text("\\\\"),
                // Graphviz decodes entities in plain labels too.
                '&' => page.text("&amp;"),
                _ => page.char(character),
            }
        })
    })?;
    page.text("\"")
}

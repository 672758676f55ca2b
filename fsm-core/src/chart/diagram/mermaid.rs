//! Mermaid's state diagrams.

use super::label::{Label, Piece};
use super::notation::{Arrow, End, Id, Node, Notation, Page};
use core::fmt::Result;

pub struct Mermaid;

impl Notation for Mermaid {
    fn begin(&self, page: &mut Page, _: &'static str) -> Result {
        page.indent();
        page.text("stateDiagram-v2")
    }

    fn node(&self, page: &mut Page, node: &Node) -> Result {
        page.line("state \"")?;
        label(page, &node.label)?;
        page.text("\" as ")?;
        page.id(node.id)?;
        if node.shape.holds_boxes() {
            page.indent();
            page.text(" {")?;
        }
        Ok(())
    }

    fn start(&self, page: &mut Page, _: Option<Id>, first: End) -> Result {
        page.line("[*] --> ")?;
        page.id(first.id)
    }

    fn terminal(&self, page: &mut Page, state: Id) -> Result {
        page.line("")?;
        page.id(state)?;
        page.text(" --> [*]")
    }

    fn arrow(&self, page: &mut Page, arrow: &Arrow) -> Result {
        page.line("")?;
        page.id(arrow.from.id)?;
        page.text(" --> ")?;
        page.id(arrow.to.id)?;
        if let Some(text) = &arrow.label {
            page.text(" : ")?;
            label(page, text)?;
        }
        Ok(())
    }

    fn end(&self, page: &mut Page, current: Option<Id>) -> Result {
        if let Some(state) = current {
            page.line("classDef current fill:#ffd75e,color:#000")?;
            page.line("class ")?;
            page.id(state)?;
            page.text(" current")?;
        }
        page.text("\n")
    }
}

/// Mermaid reads a label as its own syntax, then as Markdown, then as HTML. Only a numeric entity
/// passes all three, so whatever is not known to be harmless becomes one.
fn label(page: &mut Page, label: &Label) -> Result {
    let mut previous = None;
    label.pieces(&mut |piece| {
        let Piece::Text(text) = piece else {
            previous = None;
            return page.text("<br>");
        };
        let mut characters = text.chars();
        while let Some(character) = characters.next() {
            let character = if character.is_control() { ' ' } else { character };
            if is_harmless(previous.replace(character), character, characters.as_str()) {
                page.char(character)?;
            } else {
                page.text("#")?;
                page.number(character as usize)?;
                page.text(";")?;
            }
        }
        Ok(())
    })
}

fn is_harmless(previous: Option<char>, character: char, rest: &str) -> bool {
    let rest = rest.as_bytes();
    match (previous, character) {
        // `direction LR` is a statement wherever on a line it stands.
        (_, 'd' | 'D') => !rest.get(..8).is_some_and(|word| word.eq_ignore_ascii_case(b"irection")),
        (_, 'a'..='z' | 'A'..='Z') => true,
        // `1.` and `-` would start a list.
        (None, _) => false,
        // Inside a word it is not emphasis.
        (Some(previous), '_') => {
            previous.is_ascii_alphanumeric() && rest.first().is_some_and(u8::is_ascii_alphanumeric)
        }
        _ => matches!(
            character,
            '0'..='9' | ' ' | '(' | ')' | '.' | ',' | '=' | '!' | '?' | '+' | '/' | '\''
        ),
    }
}

//! Which boxes and arrows a chart has, in the order that both notations need.

use super::Diagram;
use super::label::Label;
use super::notation::{Arrow, End, Id, Node, Notation, Page, Shape};
use crate::chart::{Chart, RegionInfo, RuleInfo, Source, StateInfo, Target, Trigger};
use core::fmt::Result;

pub fn draw(diagram: &Diagram, page: &mut Page) -> Result {
    let Diagram { chart, current, notation } = *diagram;
    let machine = Walk { chart, notation, region: None };
    notation.begin(page, chart.name())?;
    machine.boxes(page)?;
    machine.arrows(page)?;
    let current = current.and_then(|name| machine.find(name));
    notation.end(page, current.map(|state| machine.id(Shape::State, state.position)))
}

/// `0..` and `enumerate` would link a panic where overflow checks are on.
fn positions() -> impl Iterator<Item = usize> {
    0..usize::MAX
}

/// A walk over one machine: the outermost, or that of a region.
#[derive(Clone, Copy)]
struct Walk<'a> {
    chart: Chart,
    notation: &'a dyn Notation,
    region: Option<&'a Id<'a>>,
}

/// A state or a superstate, and where it comes in the chart.
#[derive(Clone, Copy)]
struct State {
    position: usize,
    info: StateInfo,
}

/// A box that an arrow can touch: that of a state, or a mark inside it. `_` has no state.
#[derive(Clone, Copy)]
struct Place {
    shape: Shape,
    state: Option<State>,
}

impl<'a> Walk<'a> {
    fn boxes(&self, page: &mut Page) -> Result {
        if let Some(initial) = self.states().find(|state| state.info.initial) {
            self.start(page, self.region.copied(), initial)?;
        }
        for state in self.states().filter(|state| state.info.terminal) {
            self.notation.terminal(page, self.id(Shape::State, state.position))?;
        }
        for state in self.members(None) {
            self.state(page, state)?;
        }
        if self.has_source(Source::Any) {
            self.node(page, self.id_of_any(), Shape::Wildcard, Label::Wildcard(self.chart, None))?;
        }
        Ok(())
    }

    fn state(&self, page: &mut Page, state: State) -> Result {
        let shape = self.shape(state);
        let id = self.id(shape, state.position);
        let label = Label::State(self.chart, state.info);
        self.node(page, id, shape, label)?;
        if !shape.holds_boxes() {
            return Ok(());
        }
        if state.info.superstate {
            self.superstate_contents(page, state)?;
        }
        for (id, region) in self.regions().filter(|(_, region)| region.state == state.info.name) {
            self.node(page, id, Shape::Region, Label::Region(region))?;
            self.enter(&id, region).boxes(page)?;
            page.close()?;
        }
        page.close()
    }

    fn superstate_contents(&self, page: &mut Page, group: State) -> Result {
        let State { position, info } = group;
        if let Some(default) = self.members(Some(group)).next() {
            self.start(page, Some(self.id(Shape::Group, position)), default)?;
        }
        for member in self.members(Some(group)) {
            self.state(page, member)?;
        }
        if self.has_source(Source::Within(info.name)) {
            let label = Label::Wildcard(self.chart, Some(info.name));
            self.node(page, self.id(Shape::Wildcard, position), Shape::Wildcard, label)?;
        }
        for (target, shape, text) in [
            (Target::History(info.name), Shape::DeepHistory, "H*"),
            (Target::ShallowHistory(info.name), Shape::ShallowHistory, "H"),
        ] {
            if self.chart.rules().any(|rule| rule.target == Some(target)) {
                self.node(page, self.id(shape, position), shape, Label::Plain(text))?;
            }
        }
        Ok(())
    }

    fn start(&self, page: &mut Page, within: Option<Id>, first: State) -> Result {
        let shape = self.shape(first);
        let first = End { id: self.id(shape, first.position), at_border: shape.holds_boxes() };
        self.notation.start(page, within, first)
    }

    fn node(&self, page: &mut Page, id: Id, shape: Shape, label: Label) -> Result {
        self.notation.node(page, &Node { id, shape, label })
    }

    fn arrows(&self, page: &mut Page) -> Result {
        for rule in self.chart.rules() {
            let Some(to) = rule.target.and_then(|target| self.target(target)) else {
                continue;
            };
            for from in rule.sources().filter_map(|source| self.source(source)) {
                let arrow = Arrow {
                    from: self.end(from, to),
                    to: self.end(to, from),
                    manual: rule.trigger == Trigger::Manual,
                    label: Label::of_rule(rule),
                };
                self.notation.arrow(page, &arrow)?;
            }
        }
        self.regions().try_for_each(|(id, region)| self.enter(&id, region).arrows(page))
    }

    /// `None` if `cfg` has turned the state off.
    fn source(&self, source: Source) -> Option<Place> {
        match source {
            Source::Named(name) => self.place(name, None),
            Source::Within(group) => self.place(group, Some(Shape::Wildcard)),
            Source::Any => Some(Place { shape: Shape::Wildcard, state: None }),
        }
    }

    fn target(&self, target: Target) -> Option<Place> {
        match target {
            Target::Named(name) => self.place(name, None),
            Target::History(group) => self.place(group, Some(Shape::DeepHistory)),
            Target::ShallowHistory(group) => self.place(group, Some(Shape::ShallowHistory)),
        }
    }

    fn place(&self, name: &str, mark: Option<Shape>) -> Option<Place> {
        let state = self.find(name)?;
        Some(Place { shape: mark.unwrap_or_else(|| self.shape(state)), state: Some(state) })
    }

    fn end(&self, place: Place, other: Place) -> End<'a> {
        let Some(state) = place.state else {
            return End { id: self.id_of_any(), at_border: false };
        };
        End {
            id: self.id(place.shape, state.position),
            at_border: place.shape.holds_boxes()
                && !other.state.is_some_and(|other| self.lies_in(other, state)),
        }
    }

    fn lies_in(&self, inner: State, outer: State) -> bool {
        let parent = |state: &State| self.find(state.info.parent?);
        core::iter::successors(Some(inner), parent).any(|state| state.position == outer.position)
    }

    fn id(&self, shape: Shape, position: usize) -> Id<'a> {
        let tag = match shape {
            Shape::State | Shape::Group => "s",
            Shape::Region => "r",
            Shape::Wildcard => "any",
            Shape::DeepHistory => "deep",
            Shape::ShallowHistory => "shallow",
        };
        Id { region: self.region, tag, position }
    }

    /// `_` takes the position after the last state.
    fn id_of_any(&self) -> Id<'a> {
        self.id(Shape::Wildcard, self.chart.states.len())
    }

    fn shape(&self, state: State) -> Shape {
        let has_regions = self.chart.regions().any(|region| region.state == state.info.name);
        if state.info.superstate || has_regions { Shape::Group } else { Shape::State }
    }

    fn states(&self) -> impl Iterator<Item = State> {
        positions().zip(self.chart.states()).map(|(position, info)| State { position, info })
    }

    fn find(&self, name: &str) -> Option<State> {
        self.states().find(|state| state.info.name == name)
    }

    fn members(&self, group: Option<State>) -> impl Iterator<Item = State> {
        let parent = group.map(|group| group.info.name);
        self.states().filter(move |state| state.info.parent == parent)
    }

    fn has_source(&self, source: Source) -> bool {
        self.chart.rules().flat_map(RuleInfo::sources).any(|other| other == source)
    }

    fn regions(&self) -> impl Iterator<Item = (Id<'a>, RegionInfo)> {
        positions().map(|position| self.id(Shape::Region, position)).zip(self.chart.regions())
    }

    fn enter<'r>(&'r self, id: &'r Id<'r>, region: RegionInfo) -> Walk<'r> {
        Walk { chart: region.chart, notation: self.notation, region: Some(id) }
    }
}

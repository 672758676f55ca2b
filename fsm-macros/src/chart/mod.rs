//! The machine with its names resolved to indexes. It holds no tokens.

mod clocks;
mod pattern;
mod route;
mod rule;

pub use clocks::{Clock, Clocks, Owner};
pub use pattern::{Head, Pattern};
pub use rule::{Cover, Delay, Expression, Rule, Scope, Source, Target, Trigger};

pub type StateIndex = usize;
pub type GroupIndex = usize;
pub type RuleIndex = usize;

/// A state, or a superstate ("group" in this crate).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Node {
    State(StateIndex),
    Group(GroupIndex),
}

#[derive(Debug, Default)]
pub struct Chart {
    pub states: Vec<State>,
    pub groups: Vec<Group>,
    pub rules: Vec<Rule>,
    /// A rule with an error may have led anywhere, so no state can be called unreachable.
    pub has_lost_target: bool,
}

#[derive(Clone, Debug, Default)]
#[allow(clippy::struct_excessive_bools, reason = "each is independent of the others")]
pub struct State {
    /// The groups around it, outermost first.
    pub ancestors: Vec<GroupIndex>,
    pub initial: bool,
    pub terminal: bool,
    pub external: bool,
    pub fallback: bool,
    /// Its code asks how long it has been active.
    pub reads_clock: bool,
    /// A rule that is missing from the chart names it, and may have led to it or from it.
    pub excused: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Group {
    /// The groups around it, outermost first.
    pub ancestors: Vec<GroupIndex>,
    pub members: Vec<Node>,
    /// The states at any depth inside it, its default first. Empty only after an error.
    pub states: Vec<StateIndex>,
    pub reads_clock: bool,
}

impl Chart {
    /// Places the nodes, given the members of each group. They must form a forest.
    pub fn nest(&mut self, members: Vec<Vec<Node>>) {
        self.groups.resize(members.len(), Group::default());
        let mut is_root = vec![true; members.len()];
        for (group, members) in members.into_iter().enumerate() {
            for member in &members {
                if let Node::Group(inner) = member {
                    is_root[*inner] = false;
                }
            }
            self.groups[group].members = members;
        }
        for root in (0..is_root.len()).filter(|&group| is_root[group]) {
            self.place(Node::Group(root), &mut Vec::new());
        }
    }

    fn place(&mut self, node: Node, ancestors: &mut Vec<GroupIndex>) {
        match node {
            Node::State(state) => {
                self.states[state].ancestors.clone_from(ancestors);
                for &group in &*ancestors {
                    self.groups[group].states.push(state);
                }
            }
            Node::Group(group) => {
                self.groups[group].ancestors.clone_from(ancestors);
                ancestors.push(group);
                for member in self.groups[group].members.clone() {
                    self.place(member, ancestors);
                }
                ancestors.pop();
            }
        }
    }

    /// The states, and then the groups.
    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        (0..self.states.len()).map(Node::State).chain((0..self.groups.len()).map(Node::Group))
    }

    pub fn ancestors(&self, node: Node) -> &[GroupIndex] {
        match node {
            Node::State(state) => &self.states[state].ancestors,
            Node::Group(group) => &self.groups[group].ancestors,
        }
    }

    /// How many groups lie around it.
    pub fn depth(&self, node: Node) -> usize {
        self.ancestors(node).len()
    }

    /// Whether `inner` is `outer` or lies inside it.
    pub fn contains(&self, outer: Node, inner: Node) -> bool {
        match outer {
            _ if outer == inner => true,
            Node::Group(group) => self.ancestors(inner).get(self.depth(outer)) == Some(&group),
            Node::State(_) => false,
        }
    }

    /// The states in a node, its default first.
    pub fn states_in<'a>(&'a self, node: &'a Node) -> &'a [StateIndex] {
        match node {
            Node::State(state) => std::slice::from_ref(state),
            Node::Group(group) => &self.groups[*group].states,
        }
    }

    /// The state that entering `node` ends in. The node must not be empty.
    pub fn default_state(&self, node: Node) -> StateIndex {
        self.states_in(&node)[0]
    }
}

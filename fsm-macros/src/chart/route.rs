//! What a transition leaves and enters.

use super::{Chart, Cover, GroupIndex, Node, Rule, StateIndex, Target};

impl Chart {
    /// How many of the outermost groups a transition does not touch: those that strictly contain
    /// both its source and its target.
    pub fn kept(&self, source: Node, target: Node) -> usize {
        let pairs = self.ancestors(source).iter().zip(self.ancestors(target));
        pairs.take_while(|(left, right)| left == right).count()
    }

    /// The groups around a state and then the state, so that a node's place is its depth.
    pub fn path(&self, state: StateIndex) -> impl DoubleEndedIterator<Item = Node> {
        let groups = self.states[state].ancestors.iter().copied().map(Node::Group);
        groups.chain([Node::State(state)])
    }

    /// The direct member of `group` that holds `state`.
    pub fn member_holding(&self, group: GroupIndex, state: StateIndex) -> Node {
        self.path(state).nth(self.depth(Node::Group(group)) + 1).unwrap_or(Node::State(state))
    }

    /// Where a rule ends up if history has nothing recorded. From inside the group it always has.
    pub fn destination(&self, rule: &Rule, cover: Cover) -> Option<StateIndex> {
        let target = rule.target?;
        let is_inside = self.contains(target.node(), Node::State(cover.state));
        Some(match target {
            Target::History { group, shallow: true } if is_inside && !rule.moves => {
                self.default_state(self.member_holding(group, cover.state))
            }
            Target::History { .. } if is_inside && !rule.moves => cover.state,
            _ => self.default_state(target.node()),
        })
    }

    /// The groups that some rule returns to through history, outermost first.
    pub fn history_groups(&self) -> Vec<GroupIndex> {
        let mut is_named = vec![false; self.groups.len()];
        for rule in &self.rules {
            if let Some(Target::History { group, .. }) = rule.target {
                is_named[group] = true;
            }
        }
        let mut groups: Vec<GroupIndex> = Vec::new();
        for group in (0..is_named.len()).filter(|&group| is_named[group]) {
            let depth = self.depth(Node::Group(group));
            groups
                .insert(groups.partition_point(|&it| self.depth(Node::Group(it)) <= depth), group);
        }
        groups
    }
}

//! History without `Clone`.
//!
//! A state that is left moves into the record of the outermost history group that it leaves. When
//! that group is entered again, a record that is not resumed moves down to the history group inside
//! that holds it, or is dropped. So an active group has no record, and no state is needed twice.
//! The clocks of groups stop where they are while inactive, and need no record.

use super::Emitter;
use super::chains::Kept;
use super::states::field_local;
use crate::chart::{GroupIndex, Node, Owner, Target};
use crate::tokens::{Joined, code, generated};
use proc_macro2::{Span, TokenStream};
use syn::Ident;

impl Emitter<'_> {
    pub fn history_functions(&self) -> TokenStream {
        if self.history.is_empty() {
            return TokenStream::new();
        }
        let mut targets = Vec::new();
        for site in self.sites() {
            if let (Some(Target::History { group, shallow }), Some(written)) =
                (site.rule.target, &site.syntax().target)
                && targets.iter().all(|(known, _)| *known != (group, shallow))
            {
                targets.push(((group, shallow), written.name.span()));
            }
        }
        let restore = |((group, shallow), place)| self.restore_function(group, shallow, place);
        let helpers = [self.replace_function(), self.settle_function()];
        helpers.into_iter().chain(targets.into_iter().map(restore)).joined()
    }

    /// Files `state`, whose clocks are `clocks`, as the record of `group`.
    fn record(&self, group: GroupIndex, clocks: &[TokenStream]) -> TokenStream {
        let (record, saved) = (self.record_field(group), self.record_clocks(group));
        code!(machine.#record = ::core::option::Option::Some(state); #(machine.#saved = #clocks;)*)
    }

    fn saved_clocks(&self, group: GroupIndex) -> Vec<TokenStream> {
        self.record_clocks(group).into_iter().map(|field| code!(machine.#field)).collect()
    }

    fn replace_function(&self) -> TokenStream {
        let clocks: Vec<_> = self.clocks.row(Owner::State).map(|clock| self.clock(clock)).collect();
        let steps = self.history.iter().map(|&group| {
            let (is_within, record) =
                (self.is_within(group, code!(id)), self.record(group, &clocks));
            let depth = self.chart.depth(Node::Group(group));
            Kept::UNKNOWN.if_crossed(depth, code!(if #is_within { #record return; }))
        });
        let enum_type = self.enum_type();
        code! {
            fn __replace(machine: &mut Self, next: #enum_type, kept: ::core::primitive::usize) {
                let state = ::core::mem::replace(&mut machine.state, next);
                let id = Self::__id_of(&state);
                #(#steps)*
            }
        }
    }

    fn settle_function(&self) -> TokenStream {
        let steps = self.history.iter().map(|&outer| {
            let clocks = self.saved_clocks(outer);
            let is_inner = |&&inner: &&GroupIndex| {
                let around = self.chart.groups[inner].ancestors.iter().rev();
                around.copied().find(|group| self.history.contains(group)) == Some(outer)
            };
            let moves = self.history.iter().filter(is_inner).map(|&inner| {
                let holds = self.is_within(inner, code!(Self::__id_of(&state)));
                let record = self.record(inner, &clocks);
                code!(if #holds { #record } else)
            });
            let (is_active, record) = (self.is_within(outer, code!(id)), self.record_field(outer));
            code! {
                if #is_active {
                    if let ::core::option::Option::Some(state) = machine.#record.take() {
                        #(#moves)* {}
                    }
                }
            }
        });
        code! {
            fn __settle(machine: &mut Self) {
                let id = Self::__id_of(&machine.state);
                #(#steps)*
            }
        }
    }

    fn restore_name(&self, group: GroupIndex, shallow: bool) -> Ident {
        let kind = if shallow { "shallow" } else { "deep" };
        generated(&format!("__restore_{kind}_{}", self.label(Node::Group(group))))
    }

    /// `is_intact` is false once `move` has taken the old state.
    pub fn restore_call(
        &self,
        group: GroupIndex,
        shallow: bool,
        kept: Kept,
        is_intact: bool,
    ) -> TokenStream {
        let name = self.restore_name(group, shallow);
        code!(Self::#name(machine, #kept, #is_intact);)
    }

    fn restore_function(&self, group: GroupIndex, shallow: bool, place: Span) -> TokenStream {
        let (name, node) = (self.restore_name(group, shallow), Node::Group(group));
        let cfg = &self.variants[self.chart.default_state(node)].cfg;
        let is_inside = self.is_within(group, code!(Self::__id_of(&machine.state)));
        let (recall, fresh) = (self.recall(group, place), self.fresh_clocks(group));
        let ancestors = self.chart.groups[group].ancestors.iter().enumerate();
        let above = ancestors.map(|(depth, &outer)| {
            Kept::UNKNOWN.if_crossed(depth, self.reset(self.clocks.row(Owner::Group(outer))))
        });
        let rest = if shallow {
            let restart = self.restart_member(group, place);
            code!(if is_recalled { #restart } #fresh)
        } else {
            code!(if !is_recalled { #fresh })
        };
        code! {
            #cfg
            fn #name(
                machine: &mut Self,
                kept: ::core::primitive::usize,
                is_intact: ::core::primitive::bool,
            ) {
                let mut is_recalled = true;
                if !(is_intact && #is_inside) { #recall }
                #(#above)*
                #rest
                Self::__settle(machine);
            }
        }
    }

    /// Swaps in the recorded state of `group`, or else its default.
    fn recall(&self, group: GroupIndex, place: Span) -> TokenStream {
        let count = self.record_clocks(group).len();
        let holders = self.chart.groups[group].ancestors.iter().chain([&group]);
        let attempts = holders.filter(|holder| self.history.contains(holder)).map(|&holder| {
            let (record, clocks) = (self.record_field(holder), self.saved_clocks(holder));
            let (fits, clocks) = (self.is_within(group, code!(Self::__id_of(state))), &clocks[..count]);
            code! {
                if let ::core::option::Option::Some(state) = machine.#record.take_if(|state| #fits) {
                    (state, #(#clocks,)*)
                } else
            }
        });
        let default = self.construct_default(self.chart.default_state(Node::Group(group)), place);
        let zeros = (0..count).map(|_| self.zero());
        let locals: Vec<_> = (0..count).map(|slot| generated(&format!("clock_{slot}"))).collect();
        let clocks = self.clocks.row(Owner::State).map(|clock| self.clock(clock));
        let unused = self.reset(self.clocks.row(Owner::State).skip(count));
        code! {
            let (next, #(#locals,)*) = #(#attempts)* {
                is_recalled = false;
                (#default, #(#zeros,)*)
            };
            if is_intact {
                Self::__replace(machine, next, kept);
            } else {
                machine.state = next;
            }
            #(#clocks = #locals;)*
            #unused
        }
    }

    /// Shallow history keeps only the direct member: whatever is inside it starts again.
    fn restart_member(&self, group: GroupIndex, place: Span) -> TokenStream {
        let kept = Kept::exactly(self.chart.depth(Node::Group(group)) + 1);
        let (mut states, mut groups) = (Vec::new(), TokenStream::new());
        for &member in &self.chart.groups[group].members {
            match member {
                Node::State(state) => {
                    let regions = self.variants[state].regions().map(|(index, field)| {
                        let (cfg, local, new) =
                            (&field.cfg, field_local(index, field), self.new_region(field));
                        code!(#cfg { *#local = #new; })
                    });
                    states.push((state, regions.joined()));
                }
                Node::Group(inner) if !self.chart.groups[inner].states.is_empty() => {
                    let state = self.chart.default_state(member);
                    let (cfg, default) =
                        (&self.variants[state].cfg, self.construct_default(state, place));
                    let holds = self.is_within(inner, code!(Self::__id_of(&machine.state)));
                    groups.extend(
                        code!(#cfg if #holds { Self::__replace(machine, #default, #kept); }),
                    );
                }
                Node::Group(_) => {}
            }
        }
        let states = self.match_state(&code!(&mut machine.state), states);
        code!(#states #groups)
    }

    /// Zeroes the clocks of all that is active from `group` inwards.
    fn fresh_clocks(&self, group: GroupIndex) -> TokenStream {
        let mut resets = self.reset(self.clocks.row(Owner::State));
        for inner in 0..self.chart.groups.len() {
            let reset = self.reset(self.clocks.row(Owner::Group(inner)));
            if !reset.is_empty() && self.chart.contains(Node::Group(group), Node::Group(inner)) {
                let is_active = self.is_within(inner, code!(Self::__id_of(&machine.state)));
                resets.extend(code!(if #is_active { #reset }));
            }
        }
        resets
    }
}

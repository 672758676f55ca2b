//! The machine's struct. Its field names and their order are the saved format.

use super::Emitter;
use crate::chart::{Clock, GroupIndex, Node, Owner};
use crate::resolve::parameter_name;
use crate::syntax::{Cfg, split_cfg_attr};
use crate::text::text;
use crate::tokens::{Joined, code, contains_ident, generated, quietly};
use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::{Ident, Meta};

/// A field of the machine other than `state`.
struct Slot {
    name: Ident,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Clock,
    Record,
    Queue,
}

fn numbered(slot: usize) -> String {
    if slot == 0 { "clock".to_owned() } else { format!("clock{slot}") }
}

impl Emitter<'_> {
    fn of_group(&self, what: &str, group: GroupIndex) -> Ident {
        generated(&format!("{what}_of_{}", self.label(Node::Group(group))))
    }

    fn clock_field(&self, Clock { owner, slot }: Clock) -> Ident {
        match owner {
            Owner::State => generated(&numbered(slot)),
            Owner::Group(group) => self.of_group(&numbered(slot), group),
        }
    }

    pub fn clock(&self, clock: Clock) -> TokenStream {
        let field = self.clock_field(clock);
        code!(machine.#field)
    }

    pub fn record_field(&self, group: GroupIndex) -> Ident {
        self.of_group("history", group)
    }

    /// Where the clocks of the state in a group's record are kept.
    pub fn record_clocks(&self, group: GroupIndex) -> Vec<Ident> {
        let states = self.chart.groups[group].states.iter();
        let count = states.map(|&state| self.clocks.count(Node::State(state))).max().unwrap_or(0);
        (0..count)
            .map(|slot| self.of_group(&format!("history_{}", numbered(slot)), group))
            .collect()
    }

    /// Whether the enum's own tick hook asks how long the machine has run.
    pub fn has_uptime(&self) -> bool {
        self.model.definition.tick.iter().any(|hook| self.elapsed_for(&hook.code).is_some())
    }

    pub fn zero(&self) -> TokenStream {
        let (runtime, time) = (&self.runtime, self.time_type());
        code!(<#time as #runtime::Time>::ZERO)
    }

    pub fn reset(&self, clocks: impl Iterator<Item = Clock>) -> TokenStream {
        let reset = |clock| {
            let (clock, zero) = (self.clock(clock), self.zero());
            code!(#clock = #zero;)
        };
        clocks.map(reset).joined()
    }

    fn slots(&self) -> Vec<Slot> {
        let clock = |name| Slot { name, kind: Kind::Clock };
        let mut slots: Vec<_> = self.clocks.all().map(|it| clock(self.clock_field(it))).collect();
        slots.extend(self.has_uptime().then(|| clock(generated("uptime"))));
        for &group in &self.history {
            slots.push(Slot { name: self.record_field(group), kind: Kind::Record });
            slots.extend(self.record_clocks(group).into_iter().map(clock));
        }
        let queue = Slot { name: generated("deferred"), kind: Kind::Queue };
        slots.extend(self.options.queue.is_some().then_some(queue));
        slots
    }

    fn slot_type(&self, kind: Kind) -> TokenStream {
        let (runtime, enum_type) = (&self.runtime, self.enum_type());
        let (event, size) = (&self.options.event, &self.options.queue);
        match kind {
            Kind::Clock => self.time_type().to_token_stream(),
            Kind::Record => code!(::core::option::Option<#enum_type>),
            Kind::Queue => code!(#runtime::__private::Queue<#event, { #size }>),
        }
    }

    fn empty(&self, kind: Kind) -> TokenStream {
        let runtime = &self.runtime;
        match kind {
            Kind::Clock => self.zero(),
            Kind::Record => code!(::core::option::Option::None),
            Kind::Queue => code!(#runtime::__private::Queue::new()),
        }
    }

    pub fn resume(&self) -> TokenStream {
        let (enum_type, slots) = (self.enum_type(), self.slots());
        let names = slots.iter().map(|slot| &slot.name);
        let values = slots.iter().map(|slot| self.empty(slot.kind));
        let has = |kind| slots.iter().any(|slot| slot.kind == kind);
        let kinds = [Kind::Clock, Kind::Queue].into_iter();
        let defaults =
            kinds.filter(|&kind| has(kind) && self.deserialized().is_some()).map(|kind| {
                let (name, ty, value) =
                    (default_name(kind), self.slot_type(kind), self.empty(kind));
                code!(fn #name() -> #ty { #value })
            });
        code! {
            /// A machine that stands in `state`, with its clocks at zero. No hook runs.
            #[inline]
            pub const fn resume(state: #enum_type) -> Self {
                Self { state, #(#names: #values,)* }
            }

            #(#defaults)*
        }
    }

    pub fn machine_struct(&self) -> TokenStream {
        let definition = &self.model.definition;
        let (visibility, machine, enum_type) = (&self.visibility, &self.machine, self.enum_type());
        let generics = quietly(&definition.generics);
        let bounds = self.without_self(quietly(&definition.generics.where_clause));
        let (docs, attributes) = (self.machine_docs(), &definition.machine_attributes);
        let state_bound = self.serde_bound(&enum_type);
        let slots = self.slots().into_iter().map(|Slot { name, kind }| {
            // A save from before the table needed this field still opens.
            let default = format!("{}::{}", text(self.generic(machine)), default_name(kind));
            let attribute = match kind {
                Kind::Record => state_bound.clone(),
                Kind::Clock => self.serde(&code!(default = #default)),
                Kind::Queue => {
                    let bound = self.serde_bound(&self.options.event.to_token_stream());
                    self.serde(&code!(default = #default)).map(|default| code!(#default #bound))
                }
            };
            let ty = self.slot_type(kind);
            code!(#attribute #name: #ty,)
        });
        code! {
            #docs
            #(#[#attributes])*
            #visibility struct #machine #generics #bounds {
                #state_bound
                state: #enum_type,
                #(#slots)*
            }
        }
    }

    /// The condition under which the machine derives `Deserialize`, if it ever does.
    fn deserialized(&self) -> Option<Cfg> {
        fn find(attributes: &[Meta]) -> Option<Cfg> {
            attributes.iter().find_map(|meta| match (meta, split_cfg_attr(meta)) {
                (_, Some((predicate, inner))) => Some(Cfg::new(predicate).and(&find(&inner)?)),
                (Meta::List(list), _) if list.path.is_ident("derive") => {
                    contains_ident(list.tokens.clone(), "Deserialize").then(Cfg::default)
                }
                _ => None,
            })
        }
        find(&self.model.definition.machine_attributes)
    }

    /// Asks for serde's traits on `ty` itself. Serde would ask for them on each type parameter, and
    /// could not tell whether `ty` borrows from the save.
    fn serde_bound(&self, ty: &TokenStream) -> Option<TokenStream> {
        let mut parameters = self.model.definition.generics.params.iter();
        parameters.find(|it| contains_ident(ty.clone(), &parameter_name(it).to_string()))?;
        // `_serde` is what the derives call the crate, under whatever name the user has it.
        let (save, load) =
            (format!("{ty}: _serde::Serialize"), format!("{ty}: _serde::Deserialize<'de>"));
        self.serde(&code!(bound(serialize = #save, deserialize = #load)))
    }

    fn serde(&self, arguments: &TokenStream) -> Option<TokenStream> {
        let predicate = self.deserialized()?.predicate();
        Some(code!(#[cfg_attr(#predicate, serde(#arguments))]))
    }
}

fn default_name(kind: Kind) -> Ident {
    generated(if kind == Kind::Queue { "__empty_queue" } else { "__zero" })
}

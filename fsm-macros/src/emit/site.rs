//! A rule at the place where it is emitted, and the names that its code finds there.

use super::Emitter;
use super::states::field_local;
use super::user::{binding_for, define, touch};
use crate::chart::{self, Clock, Cover, RuleIndex, Trigger};
use crate::resolve::Row;
use crate::syntax::{self, Binding, Cfg, Code, Field, FieldPattern, Guard, Source};
use crate::tokens::{Joined, code, generated, name_of};
use proc_macro2::TokenStream;
use quote::ToTokens;

#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub index: RuleIndex,
    pub row: &'a Row,
    pub rule: &'a chart::Rule,
    /// The states that the machine may be in here.
    pub covers: &'a [Cover],
    /// This is inside the arm of its one state, whose `field_N` are in scope.
    pub is_in_arm: bool,
}

impl<'a> Site<'a> {
    pub fn syntax(&self) -> &'a syntax::Rule {
        &self.row.rule
    }

    pub fn source(&self, cover: Cover) -> &'a Source {
        &self.row.rule.sources[cover.source]
    }

    pub fn states(&self) -> Vec<chart::StateIndex> {
        self.covers.iter().map(|cover| cover.state).collect()
    }

    pub fn in_arm(self, cover: &'a Cover) -> Self {
        Self { covers: std::slice::from_ref(cover), is_in_arm: true, ..self }
    }

    /// The fields that a source binds to `name`, in one of its states.
    pub fn fields_bound_to<'e>(
        &self,
        emitter: &Emitter<'e>,
        cover: Cover,
        name: &syn::Ident,
    ) -> Vec<(usize, &'e Field)> {
        let is_named = |it: &&FieldPattern| it.binding.as_ref().is_some_and(|it| it.name == *name);
        let pattern = self.source(cover).fields.iter().find(is_named);
        pattern.map(|pattern| emitter.fields_of(cover, pattern)).unwrap_or_default()
    }
}

/// Which part of a rule is being given its names.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Condition,
    /// The action and the target, which see the guard's bindings and own the fields after `move`.
    Consequence,
}

impl<'a> Emitter<'a> {
    /// The rules that are emitted, each at a site that serves all its states.
    pub fn sites(&self) -> impl Iterator<Item = Site<'a>> + use<'a> {
        let rules = self.model.rows.iter().zip(&self.chart.rules).enumerate();
        rules.filter(|(_, (row, rule))| !row.is_dead && !rule.covers.is_empty()).map(
            |(index, (row, rule))| Site {
                index,
                row,
                rule,
                covers: &rule.covers,
                is_in_arm: false,
            },
        )
    }

    pub fn fields_of(&self, cover: Cover, pattern: &FieldPattern) -> Vec<(usize, &'a Field)> {
        self.variants[cover.state].fields_named(&Field::name_of(&pattern.member)).collect()
    }

    /// A value that depends on which of the site's states the machine is in.
    pub fn per_cover<K: PartialEq>(
        &self,
        site: Site,
        value: impl Fn(Cover) -> K,
        render: impl Fn(&K) -> TokenStream,
    ) -> TokenStream {
        self.select(&code!(from), &mut site.covers.iter().map(|&it| (it.state, value(it))), &render)
    }

    pub fn elapsed(&self, site: Site) -> TokenStream {
        self.per_cover(site, |cover| Clock::age_of(cover.anchor), |&clock| self.clock(clock))
    }

    /// A `&mut` to the clock that `choose` gives for the state that the machine is in.
    pub fn clock_mut(&self, site: Site, choose: impl Fn(Cover) -> Clock) -> TokenStream {
        self.per_cover(site, choose, |&clock| {
            let clock = self.clock(clock);
            code!(&mut #clock)
        })
    }

    /// Ends the call from a branch that cannot be taken, since generated code never panics.
    pub fn impossible(&self, site: Site) -> TokenStream {
        let runtime = &self.runtime;
        if let Trigger::Event(_) = site.rule.trigger {
            code!(return #runtime::Outcome::Stayed)
        } else {
            code!(return ::core::option::Option::None)
        }
    }

    /// The `let`s that give `codes` the names they use.
    pub fn scope(&self, site: Site, part: Part, codes: &[&Code]) -> TokenStream {
        let takes_fields = part == Part::Consequence && site.rule.moves;
        if codes.is_empty() && !takes_fields {
            return TokenStream::new();
        }
        // What the event and the guard bind is declared further out, and must not be hidden.
        let mut outer = site.row.bindings.clone();
        if part == Part::Consequence {
            outer.extend(site.syntax().guard().map(Guard::bindings).unwrap_or_default());
        }
        let wanted = |name: &syn::Ident| {
            let is_taken = outer.iter().any(|binding| name_of(&binding.name) == name_of(name));
            binding_for(name, codes.iter().copied()).filter(|_| !is_taken)
        };
        let is_event = matches!(site.rule.trigger, Trigger::Event(_));
        let context = self.options.context.as_ref().and_then(|context| wanted(&context.name));
        let step = self.options.time.as_ref().filter(|_| !is_event).and_then(|it| wanted(&it.name));
        let elapsed = self.options.elapsed.as_ref().and_then(wanted);
        let mut scope = TokenStream::new();
        scope.extend(context.map(|name| define(name, code!(&mut *context))));
        scope.extend(step.map(|name| define(name, code!(step))));
        scope.extend(elapsed.map(|name| define(name, self.elapsed(site))));
        let fields = site.source(site.covers[0]).bindings().filter_map(|binding| {
            Some(Binding { name: wanted(&binding.name)?, is_mut: binding.is_mut })
        });
        let fields: Vec<_> = fields.collect();
        scope.extend(if takes_fields {
            let (take, bind) = (self.take_state(site), self.bind_from(site, &fields, &code!(old)));
            code!(#take #bind)
        } else if site.is_in_arm {
            fields.iter().map(|binding| self.reborrow(site, binding)).joined()
        } else {
            self.bind_from(site, &fields, &code!(&mut machine.state))
        });
        scope
    }

    fn reborrow(&self, site: Site, binding: &Binding) -> TokenStream {
        let fields = site.fields_bound_to(self, site.covers[0], &binding.name).into_iter();
        let reborrow = |(index, field): (usize, &Field)| {
            let local = field_local(index, field);
            declare(binding, &field.cfg, code!(= &mut *#local), true)
        };
        fields.map(reborrow).joined()
    }

    /// Binds fields by matching `state` again.
    fn bind_from(&self, site: Site, bindings: &[Binding], state: &TokenStream) -> TokenStream {
        if bindings.is_empty() {
            return TokenStream::new();
        }
        let (mut declarations, mut touches) = (TokenStream::new(), TokenStream::new());
        for binding in bindings {
            let fields = site.fields_bound_to(self, site.covers[0], &binding.name);
            let cfg = Cfg::any(fields.iter().map(|(_, field)| &field.cfg));
            declarations.extend(declare(binding, &cfg, code!(), false));
            let touch = touch(binding);
            touches.extend(code!(#cfg { #touch }));
        }
        let arm = |&cover: &Cover| {
            let (mut entries, mut body) = (Vec::new(), TokenStream::new());
            for Binding { name, .. } in bindings {
                for (index, field) in site.fields_bound_to(self, cover, name) {
                    let (cfg, found) = (&field.cfg, generated(&format!("found_{index}")));
                    entries.push((index, found.to_token_stream()));
                    body.extend(code!(#cfg { #name = #found; }));
                }
            }
            let (cfg, pattern) =
                (&self.variants[cover.state].cfg, self.pattern(cover.state, entries));
            code!(#cfg #pattern => { #body })
        };
        let (arms, impossible) = (site.covers.iter().map(arm), self.impossible(site));
        code!(#declarations match #state { #(#arms)* _ => #impossible } #touches)
    }
}

fn declare(binding: &Binding, cfg: &Cfg, value: impl ToTokens, is_touched: bool) -> TokenStream {
    let (name, mutability) = (&binding.name, binding.is_mut.then(|| code!(mut)));
    let touch = is_touched.then(|| touch(binding)).filter(|touch| !touch.is_empty()).into_iter();
    code!(#cfg let #mutability #name #value; #(#cfg #touch)*)
}

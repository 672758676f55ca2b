//! Starting, stopping and looking at a machine.

use super::Emitter;
use super::chains::Kept;
use crate::syntax::Phase;
use crate::tokens::{Joined, code};
use proc_macro2::TokenStream;

impl Emitter<'_> {
    pub fn lifecycle(&self) -> TokenStream {
        [self.start(), self.resume(), self.accessors(), self.stop()].into_iter().joined()
    }

    fn start(&self) -> TokenStream {
        let initial = self.model.initial();
        let (fields, state) = self.construct_from_parameters(initial);
        let enter = self.enter(initial, Kept::exactly(0));
        let unwind = self.options.error.as_ref().map(|_| {
            let exit = self.chain_call(Phase::Exit, Kept::exactly(0));
            code!(if errors.is_some() { #exit })
        });
        let work = code!(let machine = &mut started; #enter #unwind);
        let (body, output) = (self.public_body(work, code!(started)), self.fallible(code!(Self)));
        let attributes = self.public_attributes(
            "Starts a machine in its initial state and runs the enter hooks. If one fails, the exit \
             hooks run too.",
        );
        let (asyncness, generics) = (self.asyncness(), &self.signatures.running);
        let (cfg, context) = (&self.variants[initial].cfg, self.context_parameter());
        code! {
            #cfg
            #attributes
            pub #asyncness fn start #generics(#context #fields) -> #output {
                let mut started = Self::resume(#state);
                #body
            }
        }
    }

    fn stop(&self) -> TokenStream {
        let (enum_type, exit) = (self.enum_type(), self.chain_call(Phase::Exit, Kept::exactly(0)));
        let body = self.public_body(code!(let machine = &mut self; #exit), code!(self.state));
        let attributes = self.public_attributes("Runs the exit hooks and gives up the state.");
        let (asyncness, generics) = (self.asyncness(), &self.signatures.running);
        let (context, output) = (self.context_parameter(), self.fallible(enum_type));
        code!(#attributes pub #asyncness fn stop #generics(mut self, #context) -> #output { #body })
    }

    fn accessors(&self) -> TokenStream {
        let (enum_type, id) = (self.enum_type(), &self.id);
        let states = 0..self.variants.len();
        let terminal: Vec<_> =
            states.clone().filter(|&it| self.chart.states[it].terminal).collect();
        let is_terminal = self.is_among(&code!(self.id()), &terminal);
        let ids = states.map(|state| {
            let (cfg, pattern, id) =
                (&self.variants[state].cfg, self.pattern(state, []), self.id_of(state));
            code!(#cfg #pattern => #id,)
        });
        let is_in = (!self.chart.groups.is_empty()).then(|| {
            let superstate = &self.superstate;
            code! {
                /// Whether the current state lies in a superstate, at any depth.
                #[inline]
                pub const fn is_in(&self, superstate: #superstate) -> ::core::primitive::bool {
                    #superstate::__holds(superstate, self.id())
                }
            }
        });
        let elapsed = self.options.elapsed.as_ref().and(self.time_type()).map(|time| {
            code! {
                /// How long the current state has been active.
                #[inline]
                pub const fn elapsed(&self) -> #time {
                    self.clock
                }
            }
        });
        code! {
            /// The current state. It changes only through the table.
            #[inline]
            pub const fn state(&self) -> &#enum_type {
                &self.state
            }

            /// The id of the current state.
            #[inline]
            pub const fn id(&self) -> #id {
                Self::__id_of(&self.state)
            }

            /// Whether the current state is `#[terminal]`.
            #[inline]
            pub const fn is_terminal(&self) -> ::core::primitive::bool {
                #is_terminal
            }

            #is_in
            #elapsed

            #[inline(always)]
            const fn __id_of(state: &#enum_type) -> #id {
                match *state { #(#ids)* }
            }
        }
    }
}

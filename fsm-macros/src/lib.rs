//! The procedural macros of [`fsm-core`](https://docs.rs/fsm-core). Depend on that crate instead.
//!
//! Data flows one way: tokens → `syntax` → `resolve` → `chart` → `check` → `emit`.

mod chart;
mod check;
mod emit;
mod errors;
mod expand;
mod limits;
mod resolve;
mod syntax;
#[cfg(test)]
mod tests;
mod text;
mod tokens;

use proc_macro::TokenStream;

#[allow(missing_docs, reason = "`fsm-core` documents it, where the examples can be compiled")]
#[proc_macro_attribute]
pub fn state_machine(options: TokenStream, item: TokenStream) -> TokenStream {
    expand::attribute(options.into(), item.into()).into()
}

#[allow(missing_docs, reason = "`fsm-core` documents it, where the examples can be compiled")]
#[proc_macro_derive(
    StateMachine,
    attributes(
        state_machine,
        initial,
        terminal,
        external,
        fallback,
        enter,
        tick,
        exit,
        region,
        superstate,
        observe,
        machine,
        id
    )
)]
pub fn derive_state_machine(item: TokenStream) -> TokenStream {
    expand::derive(item.into()).into()
}

//! The pipeline, for both spellings.

use crate::errors::Errors;
use crate::syntax::{self, Definition};
use crate::{emit, resolve};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Data, DeriveInput, Error};

pub fn attribute(options: TokenStream, mut item: TokenStream) -> TokenStream {
    let mut too_deep = None;
    let options = prune(options, &mut too_deep);
    let mut input = match parse_enum(prune(item.clone(), &mut too_deep)) {
        Ok(input) => input,
        Err(error) => {
            item.extend(too_deep.unwrap_or(error).into_compile_error());
            return item;
        }
    };
    let errors = Errors::of(&input.ident);
    let machine = machine(options, &mut input, errors, too_deep);
    quote!(#input #machine)
}

pub fn derive(item: TokenStream) -> TokenStream {
    let mut too_deep = None;
    let mut input = match parse_enum(prune(item, &mut too_deep)) {
        Ok(input) => input,
        Err(error) => return too_deep.unwrap_or(error).into_compile_error(),
    };
    let mut errors = Errors::of(&input.ident);
    let options = syntax::take_options(&mut input, &mut errors);
    machine(options, &mut input, errors, too_deep)
}

fn prune(tokens: TokenStream, too_deep: &mut Option<Error>) -> TokenStream {
    let Some((error, pruned)) = syntax::prune(&tokens) else { return tokens };
    too_deep.get_or_insert(error);
    pruned
}

fn parse_enum(item: TokenStream) -> syn::Result<DeriveInput> {
    let input: DeriveInput = syn::parse2(item.clone()).map_err(|error| {
        if syn::parse2::<syn::Item>(item).is_ok() { not_an_enum(error.span()) } else { error }
    })?;
    match &input.data {
        Data::Enum(_) => Ok(input),
        Data::Struct(data) => Err(not_an_enum(data.struct_token.span)),
        Data::Union(data) => Err(not_an_enum(data.union_token.span)),
    }
}

fn not_an_enum(span: proc_macro2::Span) -> Error {
    Error::new(span, "a state machine is an `enum` with one variant for each state")
}

/// Takes the helper attributes off `input`. Whatever is wrong, it emits all the API that it can, so
/// that the code around the machine adds no errors.
fn machine(
    options: TokenStream,
    input: &mut DeriveInput,
    mut errors: Errors,
    too_deep: Option<Error>,
) -> TokenStream {
    let has_lost_options = errors.count() > 0 || too_deep.is_some();
    let mut definition = Definition::parse(options, input, &mut errors);
    definition.options.lost_rules |= has_lost_options;
    definition.options.is_incomplete |= has_lost_options;
    definition.spell_out_self();
    let model = resolve::resolve(definition, &mut errors);
    let mut output = model.as_ref().map(emit::emit).unwrap_or_default();
    // Any other error may come from what was cut out.
    if let Some(error) = too_deep {
        errors.replace_with(error);
    }
    errors.to_tokens(&mut output);
    output
}

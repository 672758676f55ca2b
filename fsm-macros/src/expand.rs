//! The pipeline, for both spellings.

use crate::errors::Errors;
use crate::syntax::{self, Definition};
use crate::{emit, limits, resolve};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Data, DeriveInput, Error};

pub fn attribute(options: TokenStream, mut item: TokenStream) -> TokenStream {
    let mut input = match parse_enum(item.clone()) {
        Ok(input) => input,
        Err(error) => {
            item.extend(error.into_compile_error());
            return item;
        }
    };
    let machine = machine(options, &mut input, Errors::default());
    quote!(#input #machine)
}

pub fn derive(item: TokenStream) -> TokenStream {
    let mut input = match parse_enum(item) {
        Ok(input) => input,
        Err(error) => return error.into_compile_error(),
    };
    let mut errors = Errors::default();
    let options = syntax::take_options(&mut input, &mut errors);
    machine(options, &mut input, errors)
}

fn parse_enum(item: TokenStream) -> syn::Result<DeriveInput> {
    limits::check_nesting(&item)?;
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
fn machine(options: TokenStream, input: &mut DeriveInput, mut errors: Errors) -> TokenStream {
    let definition = Definition::parse(options, input, &mut errors);
    let mut output = match resolve::resolve(definition, &mut errors) {
        Some(model) => emit::emit(&model),
        None => TokenStream::new(),
    };
    errors.to_tokens(&mut output);
    output
}

//! The parameters, generics and results that the options give to generated functions.

use super::Emitter;
use crate::resolve::parameter_name;
use crate::syntax::{Options, name_anonymous};
use crate::tokens::{code, contains_ident, quietly};
use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::{GenericParam, Generics, Type, parse_quote};

pub struct Signatures {
    /// For functions that only read the context.
    pub reading: MethodGenerics,
    /// For functions that run the user's code.
    pub running: MethodGenerics,
    /// For those that also take the event.
    pub handling: MethodGenerics,
    /// The event type with every part named, so that it can be handed back.
    pub event: Option<Type>,
}

/// Those of the user's `generics` that a function can infer from its signature.
#[derive(Clone, Default)]
pub struct MethodGenerics {
    pub parameters: Vec<GenericParam>,
}

impl Signatures {
    pub fn new(options: &Options) -> Self {
        let context = options.context.as_ref().map(|context| &context.ty);
        let time = options.time.as_ref().map(|time| &time.ty);
        let (error, mut event) = (&options.error, options.event.clone());
        let mut handling = MethodGenerics::named_by(options, &code!(#context #time #error #event));
        handling.parameters.extend(event.iter_mut().flat_map(|it| name_anonymous(it, "Event")));
        Self {
            reading: MethodGenerics::named_by(options, &code!(#context #time)),
            running: MethodGenerics::named_by(options, &code!(#context #time #error)),
            handling,
            event,
        }
    }
}

impl MethodGenerics {
    fn named_by(options: &Options, types: &TokenStream) -> Self {
        let mut parameters = Vec::new();
        loop {
            let known = code!(#types #(#parameters)*);
            let is_named =
                |it: &&GenericParam| contains_ident(known.clone(), &parameter_name(it).to_string());
            let named: Vec<_> = options.generics.params.iter().filter(is_named).cloned().collect();
            if named.len() == parameters.len() {
                return Self { parameters };
            }
            parameters = named;
        }
    }

    pub fn with(&self, extra: impl IntoIterator<Item = GenericParam>) -> Self {
        Self { parameters: self.parameters.iter().cloned().chain(extra).collect() }
    }

    /// `::<P>`. Inference alone could not find a `P` that appears only as `P::Error`.
    pub fn turbofish(&self) -> TokenStream {
        let named = self.parameters.iter().filter(|it| !matches!(it, GenericParam::Lifetime(_)));
        let arguments: Vec<_> = named.map(parameter_name).collect();
        if arguments.is_empty() { TokenStream::new() } else { code!(::<#(#arguments),*>) }
    }
}

impl ToTokens for MethodGenerics {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        if !self.parameters.is_empty() {
            let params = self.parameters.iter().cloned().collect();
            tokens.extend(quietly(Generics { params, ..Generics::default() }.split_for_impl().0));
        }
    }
}

/// A type as it must be written behind `&`.
pub fn referent(ty: &Type) -> TokenStream {
    match ty {
        Type::TraitObject(_) | Type::ImplTrait(_) => code!((#ty)),
        _ => ty.to_token_stream(),
    }
}

/// The declared type, or else a new generic parameter that stands for any.
pub fn or_generic(
    declared: Option<TokenStream>,
    generics: &MethodGenerics,
    any: syn::TypeParam,
) -> (TokenStream, MethodGenerics) {
    let name = &any.ident;
    match declared {
        Some(declared) => (declared, generics.clone()),
        None => (code!(#name), generics.with([GenericParam::Type(any)])),
    }
}

impl Emitter<'_> {
    pub fn asyncness(&self) -> Option<TokenStream> {
        self.options.is_async.then(|| code!(async))
    }

    pub fn awaited(&self) -> Option<TokenStream> {
        self.options.is_async.then(|| code!(.await))
    }

    pub fn context_type(&self) -> Option<TokenStream> {
        self.options.context.as_ref().map(|context| referent(&context.ty))
    }

    pub fn time_type(&self) -> Option<&Type> {
        self.options.time.as_ref().map(|time| &time.ty)
    }

    pub fn time_or_generic(&self, generics: &MethodGenerics) -> (TokenStream, MethodGenerics) {
        or_generic(self.time_type().map(ToTokens::to_token_stream), generics, parse_quote!(__Time))
    }

    pub fn error_or_generic(&self, generics: &MethodGenerics) -> (TokenStream, MethodGenerics) {
        let error = self.options.error.as_ref().map(ToTokens::to_token_stream);
        or_generic(error, generics, parse_quote!(__Error))
    }

    /// `context: &mut Type,` or nothing. Wherever `context` is declared it is `mut`, or clippy would
    /// ask for a slice in place of a `Vec` or `String` that the function does not use.
    pub fn context_parameter(&self) -> Option<TokenStream> {
        self.context_type().map(|ty| code!(mut context: &mut #ty,))
    }

    pub fn context_argument(&self) -> Option<TokenStream> {
        self.options.context.as_ref().map(|_| code!(context,))
    }

    pub fn step_parameter(&self) -> Option<TokenStream> {
        self.time_type().map(|ty| code!(step: #ty,))
    }

    pub fn step_argument(&self) -> Option<TokenStream> {
        self.time_type().map(|_| code!(step,))
    }

    /// `fn name(machine, context, errors, ..)`: an inner function that runs the user's code.
    pub fn inner_function(
        &self,
        name: &TokenStream,
        generics: &MethodGenerics,
        parameters: impl ToTokens,
    ) -> TokenStream {
        let (asyncness, context) = (self.asyncness(), self.context_parameter());
        let errors = self.options.error.as_ref();
        let errors = errors.map(|ty| code!(errors: &mut ::core::option::Option<#ty>,));
        code!(#asyncness fn #name #generics(machine: &mut Self, #context #errors #parameters))
    }

    pub fn inner_call(
        &self,
        name: &TokenStream,
        generics: &MethodGenerics,
        arguments: impl ToTokens,
    ) -> TokenStream {
        self.inner_call_on(&code!(Self), name, generics, arguments)
    }

    pub fn inner_call_on(
        &self,
        owner: &TokenStream,
        name: &TokenStream,
        generics: &MethodGenerics,
        arguments: impl ToTokens,
    ) -> TokenStream {
        let (turbofish, context) = (generics.turbofish(), self.context_argument());
        let (errors, awaited) =
            (self.options.error.as_ref().map(|_| code!(errors,)), self.awaited());
        code!(#owner::#name #turbofish(machine, #context #errors #arguments) #awaited)
    }

    /// The return type of a public method that runs the user's code.
    pub fn fallible(&self, output: impl ToTokens) -> TokenStream {
        match &self.options.error {
            Some(error) => code!(::core::result::Result<#output, #error>),
            None => output.into_token_stream(),
        }
    }

    /// The body of such a method: `work`, then `output` unless the work noted an error.
    pub fn public_body(&self, work: impl ToTokens, output: impl ToTokens) -> TokenStream {
        let runtime = &self.runtime;
        if self.options.error.is_some() {
            code! {
                let mut first_error = ::core::option::Option::None;
                let errors = &mut first_error;
                #work
                #runtime::__private::finish(#output, first_error)
            }
        } else {
            code!(#work #output)
        }
    }

    /// The attributes of such a method.
    pub fn public_attributes(&self, summary: &str) -> TokenStream {
        let errors = self.options.error.as_ref().map(|_| {
            let text = "\n# Errors\n\nThe first error of the call. One from a guard leaves the state \
                        as it was; after any other, the call has run to its end.";
            code!(#[doc = #text])
        });
        code!(#[doc = #summary] #errors #[inline])
    }
}

//! The impls of `fsm-core`'s traits, which forward to the inherent methods.

use super::Emitter;
use super::signature::{MethodGenerics, or_generic};
use crate::resolve::parameter_name;
use crate::syntax::{name_anonymous, show_object_lifetime};
use crate::tokens::{Joined, code, flatten, generated, is_punct, quietly};
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{GenericParam, parse_quote};

/// One of the traits that run the user's code.
struct Driver<'a> {
    name: &'a str,
    generics: MethodGenerics,
    /// The trait's parameter between the context and the error.
    middle: Option<TokenStream>,
    receiver: TokenStream,
    last: TokenStream,
    output: TokenStream,
    /// The arguments of the inherent method after the context, or `None` if there is no method.
    arguments: Option<TokenStream>,
}

impl Emitter<'_> {
    pub fn traits(&self) -> TokenStream {
        let (runtime, id, running) = (&self.runtime, &self.id, &self.signatures.running);
        let (time, timed) = self.time_or_generic(running);
        let event = self.signatures.event.as_ref().map(|event| code!(#event));
        let arguments = event.as_ref().map(|_| code!(event));
        let (event, generics) = or_generic(event, &self.signatures.handling, parse_quote!(__Event));
        let drivers = [
            Driver {
                name: "Tick",
                generics: timed,
                receiver: code!(&mut self,),
                last: code!(step: #time),
                middle: Some(time),
                output: code!(::core::option::Option<#runtime::Transition<#id>>),
                arguments: Some(self.step_argument().unwrap_or_default()),
            },
            Driver {
                name: "Handle",
                generics,
                receiver: code!(&mut self,),
                last: code!(event: #event),
                output: code!(#runtime::Outcome<#id, #event>),
                middle: Some(event),
                arguments,
            },
            Driver {
                name: "Stop",
                generics: running.clone(),
                middle: None,
                receiver: code!(self,),
                last: code!(),
                output: self.enum_type(),
                arguments: Some(code!()),
            },
        ];
        let drivers = drivers.into_iter().filter_map(|driver| self.driver_impl(&driver));
        [self.machine_impl(), self.start_impls(), self.timeout_impl().unwrap_or_default()]
            .into_iter()
            .chain(drivers)
            .joined()
    }

    /// `impl<..> Trait<..> for Machine where ..`, unless a parameter would be left unconstrained.
    fn impl_header(
        &self,
        generics: &MethodGenerics,
        implemented: &TokenStream,
    ) -> Option<TokenStream> {
        let declared = &self.model.definition.generics;
        let is_constrained = |parameter: &GenericParam| {
            let outputs = generics.parameters.iter().map(associated_types);
            matches!(parameter, GenericParam::Lifetime(_))
                || stands_alone(code!(#implemented #(, #outputs)*), parameter_name(parameter))
        };
        generics.parameters.iter().all(is_constrained).then(|| {
            let all = MethodGenerics::default().with(declared.params.iter().cloned());
            let all = all.with(generics.parameters.iter().cloned());
            let (runtime, machine) = (&self.runtime, self.generic(&self.machine));
            let bounds = self.without_self(quietly(&declared.where_clause));
            code!(impl #all #runtime::#implemented for #machine #bounds)
        })
    }

    /// The context as a trait's parameter, where `impl Trait` must have a name.
    fn named_context(&self, generics: &MethodGenerics) -> (TokenStream, MethodGenerics) {
        let mut context = self.options.context.as_ref().map(|context| context.ty.clone());
        context.iter_mut().for_each(show_object_lifetime);
        let generics =
            generics.with(context.iter_mut().flat_map(|it| name_anonymous(it, "Context")));
        let context = context.as_ref().map(super::signature::referent);
        or_generic(context, &generics, parse_quote!(__Context: ?::core::marker::Sized))
    }

    fn machine_impl(&self) -> TokenStream {
        let header = self.impl_header(&MethodGenerics::default(), &code!(Machine));
        let region = self.impl_header(&MethodGenerics::default(), &code!(__private::Region));
        let (runtime, enum_type, id) = (&self.runtime, self.enum_type(), &self.id);
        code! {
            #header {
                type State = #enum_type;
                type Id = #id;

                const CHART: #runtime::Chart = Self::CHART;

                #[inline]
                fn resume(state: #enum_type) -> Self { Self::resume(state) }
                #[inline]
                fn state(&self) -> &#enum_type { Self::state(self) }
                #[inline]
                fn id(&self) -> #id { Self::id(self) }
                #[inline]
                fn is_terminal(&self) -> ::core::primitive::bool { Self::is_terminal(self) }
            }

            #region { type Machine = Self; }
        }
    }

    fn timeout_impl(&self) -> Option<TokenStream> {
        let (context, generics) = self.named_context(&self.signatures.reading);
        let (time, generics) = self.time_or_generic(&generics);
        let header = self.impl_header(&generics, &code!(Timeout<#context, #time>))?;
        let body = self.next_timeout_call(&code!(self));
        Some(code! {
            #header {
                #[inline]
                fn next_timeout(&self, context: &#context) -> ::core::option::Option<#time> { #body }
            }
        })
    }

    fn start_impls(&self) -> TokenStream {
        let mut impls = TokenStream::new();
        for (cfg, fields) in self.initial_fields() {
            let types: Vec<_> = fields.iter().map(|field| self.field_type(field)).collect();
            let names: Vec<_> =
                (0..types.len()).map(|i| generated(&format!("field_{i}"))).collect();
            let start = self.driver_impl(&Driver {
                name: "Start",
                generics: self.signatures.running.clone(),
                middle: Some(code!((#(#types,)*))),
                receiver: code!(),
                last: code!((#(#names,)*): (#(#types,)*)),
                output: code!(Self),
                arguments: Some(code!(#(#names),*)),
            });
            impls.extend(start.map(|start| code!(#cfg #start)));
        }
        impls
    }

    fn driver_impl(&self, driver: &Driver) -> Option<TokenStream> {
        let Driver { name, receiver, last, output, .. } = driver;
        let (context, generics) = self.named_context(&driver.generics);
        let (error, generics) = self.error_or_generic(&generics);
        let prefix = if self.options.is_async { "Async" } else { "" };
        let (implemented, middle) = (generated(&format!("{prefix}{name}")), driver.middle.iter());
        let header =
            self.impl_header(&generics, &code!(#implemented<#context, #(#middle,)* #error>))?;
        let (runtime, method) = (&self.runtime, name.to_lowercase());
        let (inherent, method) = (generated(&method), generated(&format!("try_{method}")));
        let (this, passed) =
            ((!receiver.is_empty()).then(|| code!(self,)), self.context_argument());
        let (asyncness, awaited) = (self.asyncness(), self.awaited());
        let body = match (&driver.arguments, &self.options.error) {
            (None, _) => code!(::core::result::Result::Ok(#runtime::Outcome::Ignored(event))),
            (Some(rest), Some(_)) => code!(Self::#inherent(#this #passed #rest) #awaited),
            (Some(rest), None) => {
                code!(::core::result::Result::Ok(Self::#inherent(#this #passed #rest) #awaited))
            }
        };
        Some(code! {
            #header {
                #[inline]
                #asyncness fn #method(#receiver context: &mut #context, #last) -> ::core::result::Result<#output, #error> {
                    #body
                }
            }
        })
    }
}

/// What follows `=` or `->` in a parameter's bounds. `S: Bus<Word = W>` settles `W`, whereas
/// `S: Bus<W>` may hold for many.
fn associated_types(parameter: &GenericParam) -> TokenStream {
    let mut types = TokenStream::new();
    let GenericParam::Type(parameter) = parameter else { return types };
    for bound in &parameter.bounds {
        let tokens = bound.to_token_stream().into_iter();
        types.extend(tokens.skip_while(|token| !is_punct(token, '=') && !is_punct(token, '-')));
    }
    types
}

/// Whether `name` appears other than as the start of a path such as `P::Error`.
fn stands_alone(tokens: TokenStream, name: &syn::Ident) -> bool {
    let tokens = flatten(tokens);
    tokens.iter().enumerate().any(|(index, token)| {
        let is_projected = tokens.get(index + 1).is_some_and(|next| match next {
            TokenTree::Ident(word) => word == "as",
            _ => is_punct(next, ':'),
        });
        matches!(token, TokenTree::Ident(ident) if ident == name) && !is_projected
    })
}

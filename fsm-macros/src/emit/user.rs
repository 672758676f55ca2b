//! Setting the user's expressions into generated code.

use super::Emitter;
use crate::syntax::{Binding, Clause, Code, Guard, unit_nanos};
use crate::tokens::{
    Joined, code, contains_ident, generated_at, moved_to, name_of, replace_self, respanned,
};
use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote_spanned};
use syn::visit_mut::{self, VisitMut};
use syn::{Expr, Ident};

/// `declared`, if any of `codes` uses it. It takes the hygiene of that use, which inside
/// `macro_rules!` need not be the declaration's.
pub fn binding_for<'a>(
    declared: &Ident,
    codes: impl IntoIterator<Item = &'a Code>,
) -> Option<Ident> {
    let name = name_of(declared);
    let mention = codes.into_iter().find_map(|code| code.mention(&name))?;
    Some(respanned(declared, declared.span().resolved_at(mention)))
}

/// Counts as a use of a binding, so that leaving it unused raises no warning.
pub fn touch(Binding { name, is_mut }: &Binding) -> TokenStream {
    match is_mut {
        true => code!(let _ = &mut #name;),
        false if name_of(name).starts_with('_') => TokenStream::new(),
        false => code!(let _ = #name;),
    }
}

pub fn touch_all(bindings: &[Binding]) -> TokenStream {
    bindings.iter().map(touch).joined()
}

/// `let name = value;` and no warning.
pub fn define(name: Ident, value: impl ToTokens) -> TokenStream {
    let binding = Binding { name, is_mut: false };
    let (name, touch) = (&binding.name, touch(&binding));
    code!(let #name = #value; #touch)
}

/// Runs `expression` and drops its value. It may never return: the branch keeps what follows
/// reachable for rustc, and the statement in front keeps clippy quiet.
fn discard(expression: impl ToTokens) -> TokenStream {
    code!(if true { let _ = { (); #expression }; })
}

impl Emitter<'_> {
    /// The user wrote on the enum, so `Self` means the enum and not the machine.
    pub fn without_self(&self, tokens: TokenStream) -> TokenStream {
        if !contains_ident(tokens.clone(), "Self") || contains_ident(tokens.clone(), "impl") {
            return tokens;
        }
        replace_self(tokens, &self.enum_name, &self.generic_arguments())
    }

    /// `part` of `code`, or all of it, as it is emitted.
    pub fn expression(&self, code: &Code, part: impl ToTokens) -> TokenStream {
        let tokens = part.into_token_stream();
        if code.mention("Self").is_some() { self.without_self(tokens) } else { tokens }
    }

    pub fn success(&self, value: impl ToTokens, ty: impl ToTokens) -> TokenStream {
        match &self.options.error {
            Some(error) => code!(::core::result::Result::<#ty, #error>::Ok(#value)),
            None => value.into_token_stream(),
        }
    }

    /// The body of a function or closure that runs a hook or an action and drops its value.
    pub fn effect_body(&self, code: &Code) -> TokenStream {
        let success = self.options.error.as_ref().map(|_| self.success(code!(()), code!(())));
        let expression = match &success {
            Some(success) => self.expression(code, code.returning(success)),
            None => self.expression(code, code),
        };
        let statement = discard(expression);
        code!(#statement #success)
    }

    /// The statement that runs `call` and notes its error.
    pub fn note_error(&self, call: impl ToTokens) -> TokenStream {
        let runtime = &self.runtime;
        if self.options.error.is_some() {
            code!({
                let result = #call;
                #runtime::__private::keep_first(errors, result);
            })
        } else {
            code!({ #call; })
        }
    }

    /// Runs `body` where `?` and `return` end it alone.
    fn contained(&self, code: &Code, body: &TokenStream) -> TokenStream {
        let runtime = &self.runtime;
        if self.options.is_async && (code.facts.awaits.is_some() || code.facts.has_macro) {
            code!(async { #body }.await)
        } else {
            code!(#runtime::__private::call_once(|| { #body }))
        }
    }

    pub fn action(&self, action: &Code) -> TokenStream {
        let facts = &action.facts;
        if facts.question_mark.or(facts.returns).is_some() || facts.has_macro {
            return self.note_error(self.contained(action, &self.effect_body(action)));
        }
        discard(self.expression(action, action))
    }

    /// A `bool`. What an `if let` binds is moved out into `slot`, so that its temporaries drop
    /// before the first exit.
    pub fn guard(&self, guard: &Guard, slot: &Ident) -> TokenStream {
        let test = if guard.has_let() {
            self.let_chain(guard, slot)
        } else {
            self.expression(&guard.code, &guard.code)
        };
        let facts = &guard.code.facts;
        let may_fail =
            self.options.error.is_some() && (facts.question_mark.is_some() || facts.has_macro);
        if !may_fail && facts.returns.is_none() {
            return test;
        }
        let body = self.success(test, code!(::core::primitive::bool));
        self.or_give_up(self.contained(&guard.code, &body))
    }

    /// The value of a guard that `call` runs. Its error ends the call.
    pub fn or_give_up(&self, call: TokenStream) -> TokenStream {
        if self.options.error.is_none() {
            return call;
        }
        let runtime = &self.runtime;
        code!((match #call {
            ::core::result::Result::Ok(holds) => holds,
            ::core::result::Result::Err(error) => {
                #runtime::__private::keep_first(errors, ::core::result::Result::Err(error));
                break 'unfired;
            }
        }))
    }

    fn let_chain(&self, guard: &Guard, slot: &Ident) -> TokenStream {
        let names = guard.bindings().into_iter().map(|binding| binding.name);
        let bound = code!(#slot = ::core::option::Option::Some((#(#names,)*)); true);
        guard.clauses().into_iter().rev().fold(bound, |rest, clause| match clause {
            Clause::Condition(condition) => {
                let condition = self.expression(&guard.code, condition);
                code!(if { #condition } { #rest } else { false })
            }
            Clause::Let(pattern, value) => {
                let touch = touch_all(&crate::syntax::bindings(pattern));
                let (pattern, value) =
                    (self.expression(&guard.code, pattern), self.expression(&guard.code, value));
                code!(match #value { #pattern => { #touch #rest } _ => false })
            }
        })
    }

    /// A time, with each literal such as `500ms` turned into a constant of the time type.
    pub fn time(&self, time: &Code) -> TokenStream {
        struct Convert<'a>(&'a Emitter<'a>);

        impl VisitMut for Convert<'_> {
            fn visit_expr_mut(&mut self, expr: &mut Expr) {
                let Expr::Lit(literal) = expr else { return visit_mut::visit_expr_mut(self, expr) };
                let Some(nanos) = unit_nanos(&literal.lit) else { return };
                let (place, nanos) = (literal.lit.span(), Literal::u64_unsuffixed(nanos));
                // rustc blames the type if it has no literals, so the type moves to the literal.
                let ty = moved_to(self.0.time_type().to_token_stream(), place);
                let runtime = &self.0.runtime;
                let span = generated_at(place);
                *expr = Expr::Verbatim(
                    quote_spanned!(span=> <#ty as #runtime::TimeLiteral<#nanos>>::VALUE),
                );
            }
        }

        if matches!(self.time_type(), Some(syn::Type::Verbatim(_))) {
            return self.zero();
        }
        let mut expr = time.expr.clone();
        Convert(self).visit_expr_mut(&mut expr);
        self.expression(time, expr)
    }
}

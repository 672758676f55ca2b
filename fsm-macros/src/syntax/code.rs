//! An expression of the user's, with what the macro needs to know about it.

use super::Cfg;
use crate::tokens::{flatten, generated_at, is_punct, map_leaves, name_of, quietly};
use proc_macro2::{Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::token::Paren;
use syn::visit_mut::{self, VisitMut};
use syn::{BinOp, Expr, ExprParen, ExprRange, Item, Macro, MacroDelimiter, Token};

#[derive(Clone)]
pub struct Code {
    pub expr: Expr,
    pub facts: Facts,
    /// The names that it may use as variables, format strings included.
    mentions: Vec<(String, Span)>,
}

/// What an expression does. The spans leave out closures, whose control flow is their own.
#[derive(Clone, Default)]
pub struct Facts {
    pub question_mark: Option<Span>,
    pub returns: Option<Span>,
    pub awaits: Option<Span>,
    /// A macro, which may hide any of the above.
    pub has_macro: bool,
    /// It may change something, or give another answer when asked again.
    pub has_effects: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Enter,
    Tick,
    Exit,
}

pub struct Hook {
    pub cfg: Cfg,
    pub code: Code,
}

/// The hooks of a state or superstate, in the order written.
#[derive(Default)]
pub struct Hooks(pub Vec<(Phase, Hook)>);

impl Phase {
    pub const NAMES: [&str; 3] = ["enter", "tick", "exit"];

    pub fn named(name: &str) -> Option<Self> {
        [Self::Enter, Self::Tick, Self::Exit].into_iter().find(|phase| phase.name() == name)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

impl Hooks {
    pub fn of(&self, phase: Phase) -> impl Iterator<Item = &Hook> {
        self.0.iter().filter(move |(own, _)| *own == phase).map(|(_, hook)| hook)
    }

    pub fn code(&self) -> impl Iterator<Item = &Code> {
        self.0.iter().map(|(_, hook)| &hook.code)
    }
}

impl Code {
    pub fn new(mut expr: Expr) -> Self {
        let mut survey = Survey::default();
        survey.visit_expr_mut(&mut expr);
        let mentions = mentions(expr.to_token_stream());
        Self { expr, facts: survey.facts, mentions }
    }

    /// Parses all of a hook's parentheses.
    pub fn parse_whole(input: ParseStream) -> syn::Result<Self> {
        let code = input.parse()?;
        input.parse::<Option<Token![,]>>()?;
        if input.is_empty() {
            Ok(code)
        } else {
            Err(input.error("a hook is one expression; put several statements in `{ .. }`"))
        }
    }

    /// Where it first uses `name`.
    pub fn mention(&self, name: &str) -> Option<Span> {
        self.mentions.iter().find(|(own, _)| own == name).map(|&(_, span)| span)
    }

    /// Marks the uses of `names` as generated: clippy objects to `_0`, which the user did not
    /// choose. A format string that captures other names too needs its own hygiene, so then
    /// nothing changes.
    pub fn with_quiet_names(&self, names: &[&str]) -> Self {
        if names.is_empty() {
            return self.clone();
        }
        let is_named = |name: &String| names.contains(&&**name);
        let captures = |token: &TokenTree| match token {
            TokenTree::Literal(literal) => format_captures(&literal.to_string()),
            _ => Vec::new(),
        };
        let is_mixed = |token| {
            let captures = captures(token);
            captures.iter().any(is_named) && !captures.iter().all(is_named)
        };
        if flatten(self.to_token_stream()).iter().any(is_mixed) {
            return self.clone();
        }
        let quiet = map_leaves(self.to_token_stream(), &mut |token| {
            let is_use = is_named(&token.to_string()) || captures(&token).iter().any(is_named);
            if is_use { quietly(token) } else { token.into() }
        });
        syn::parse2(quiet).unwrap_or_else(|_| self.clone())
    }

    /// Turns each `return` that has no value into `return value`.
    pub fn returning(&self, value: &TokenStream) -> Expr {
        let mut expr = self.expr.clone();
        if self.facts.returns.is_some() {
            FillReturns(value).visit_expr_mut(&mut expr);
        }
        expr
    }
}

impl Parse for Code {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        input.parse().map(Self::new)
    }
}

impl ToTokens for Code {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        self.expr.to_tokens(tokens);
    }
}

fn mentions(tokens: TokenStream) -> Vec<(String, Span)> {
    let mut mentions = Vec::new();
    let mut dots = 0;
    for token in flatten(tokens) {
        match &token {
            TokenTree::Ident(ident) if dots != 1 => mentions.push((name_of(ident), ident.span())),
            TokenTree::Literal(literal) => {
                let captures = format_captures(&literal.to_string());
                mentions.extend(captures.into_iter().map(|name| (name, literal.span())));
            }
            _ => {}
        }
        dots = if is_punct(&token, '.') { dots + 1 } else { 0 };
    }
    mentions
}

/// The words inside braces, such as `left` and `width` in `"{left:width$}"`.
fn format_captures(literal: &str) -> Vec<String> {
    literal
        .split('{')
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('}')?.0))
        .flat_map(|inside| inside.split(|c: char| !c.is_alphanumeric() && c != '_'))
        .map(|word| word.trim_start_matches(|c: char| c.is_ascii_digit()).to_owned())
        .filter(|word| !word.is_empty())
        .collect()
}

fn owns_its_control_flow(expr: &Expr) -> bool {
    matches!(expr, Expr::Closure(_) | Expr::Async(_) | Expr::TryBlock(_))
}

/// Code is emitted where a statement may stand, and there `match n { .. } > 1` would end at the brace.
fn enclose_leading_block(expr: &mut Expr) {
    let first = match expr {
        Expr::Assign(assign) => &mut *assign.left,
        Expr::Binary(binary) => &mut *binary.left,
        Expr::Call(call) => &mut *call.func,
        Expr::Cast(cast) => &mut *cast.expr,
        Expr::Index(index) => &mut *index.expr,
        Expr::Range(ExprRange { start: Some(start), .. }) => &mut **start,
        _ => return,
    };
    let ends_a_statement = match first {
        Expr::Macro(call) => matches!(call.mac.delimiter, MacroDelimiter::Brace(_)),
        Expr::Block(_) | Expr::Const(_) | Expr::If(_) | Expr::Match(_) | Expr::Unsafe(_) => true,
        _ => matches!(first, Expr::ForLoop(_) | Expr::Loop(_) | Expr::While(_)),
    };
    if ends_a_statement {
        let paren_token = Paren(generated_at(first.span()));
        let expr = Box::new(std::mem::replace(first, Expr::PLACEHOLDER));
        *first = Expr::Paren(ExprParen { attrs: Vec::new(), paren_token, expr });
    }
}

#[derive(Default)]
struct Survey {
    facts: Facts,
}

impl VisitMut for Survey {
    fn visit_expr_mut(&mut self, expr: &mut Expr) {
        // rustc ignores the invisible groups of `macro_rules!` in our output. Without them, syn
        // prints the parentheses that keep the precedence.
        while let Expr::Group(group) = expr {
            *expr = (*group.expr).clone();
        }
        enclose_leading_block(expr);
        let facts = &mut self.facts;
        match expr {
            Expr::Try(expr) => facts.question_mark = Some(expr.question_token.span),
            Expr::Return(expr) => facts.returns = Some(expr.return_token.span),
            Expr::Await(expr) => facts.awaits = Some(expr.await_token.span),
            _ => {}
        }
        facts.has_effects |= match expr {
            Expr::Binary(binary) => assigns(binary.op),
            _ => matches!(
                expr,
                Expr::Assign(_)
                    | Expr::Await(_)
                    | Expr::Call(_)
                    | Expr::ForLoop(_)
                    | Expr::MethodCall(_)
                    | Expr::Unsafe(_)
                    | Expr::Verbatim(_)
            ),
        };
        if owns_its_control_flow(expr) {
            facts.has_effects = true;
            visit_mut::visit_expr_mut(&mut Self::default(), expr);
        } else {
            visit_mut::visit_expr_mut(self, expr);
        }
    }

    fn visit_macro_mut(&mut self, call: &mut Macro) {
        self.facts.has_macro = true;
        self.facts.has_effects = true;
        // The arguments of most macros are expressions, whose `?` and `return` are this code's.
        let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        for mut argument in arguments.into_iter().flatten() {
            self.visit_expr_mut(&mut argument);
        }
    }

    fn visit_item_mut(&mut self, item: &mut Item) {
        visit_mut::visit_item_mut(&mut Self::default(), item);
    }
}

fn assigns(operator: BinOp) -> bool {
    let compares = matches!(operator, BinOp::Eq(_) | BinOp::Ne(_) | BinOp::Le(_) | BinOp::Ge(_));
    !compares && operator.to_token_stream().into_iter().any(|token| is_punct(&token, '='))
}

struct FillReturns<'a>(&'a TokenStream);

impl VisitMut for FillReturns<'_> {
    fn visit_expr_mut(&mut self, expr: &mut Expr) {
        match expr {
            Expr::Return(bare) if bare.expr.is_none() => {
                bare.expr = Some(Box::new(Expr::Verbatim(self.0.clone())));
            }
            _ if owns_its_control_flow(expr) => {}
            _ => visit_mut::visit_expr_mut(self, expr),
        }
    }

    fn visit_item_mut(&mut self, _: &mut Item) {}
}

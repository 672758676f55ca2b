//! The condition after `if`.

use super::{Binding, Code, bindings};
use syn::parse::{Parse, ParseStream};
use syn::{BinOp, Expr, Pat};

pub struct Guard {
    pub code: Code,
}

/// One link of a chain such as `let Some(foe) = seen && foe.is_near()`.
pub enum Clause<'a> {
    Condition(&'a Expr),
    Let(&'a Pat, &'a Expr),
}

impl Guard {
    pub fn clauses(&self) -> Vec<Clause<'_>> {
        let mut clauses = Vec::new();
        let mut rest = &self.code.expr;
        while let Expr::Binary(binary) = rest {
            if !matches!(binary.op, BinOp::And(_)) {
                break;
            }
            clauses.push(Clause::of(&binary.right));
            rest = &binary.left;
        }
        clauses.push(Clause::of(rest));
        clauses.reverse();
        clauses
    }

    pub fn has_let(&self) -> bool {
        self.clauses().iter().any(|clause| matches!(clause, Clause::Let(..)))
    }

    /// What it binds for the action and the target. A later `let` hides an earlier one.
    pub fn bindings(&self) -> Vec<Binding> {
        let mut all: Vec<Binding> = Vec::new();
        for clause in self.clauses() {
            if let Clause::Let(pattern, _) = clause {
                let new = bindings(pattern);
                all.retain(|old| new.iter().all(|new| new.name != old.name));
                all.extend(new);
            }
        }
        all
    }
}

impl<'a> Clause<'a> {
    fn of(expr: &'a Expr) -> Self {
        match expr {
            Expr::Let(binding) => Self::Let(&binding.pat, &binding.expr),
            _ => Self::Condition(expr),
        }
    }
}

impl Parse for Guard {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        Ok(Self { code: input.parse()? })
    }
}

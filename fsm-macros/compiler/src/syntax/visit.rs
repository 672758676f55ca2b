//! A walk over syntax. syn's is compiled anew for each visitor, so all of ours go through one.

use syn::visit_mut::{self, VisitMut};
use syn::{
    Attribute, Block, Expr, FieldPat, Item, Lifetime, Lit, Macro, ParenthesizedGenericArguments,
    Pat, PatIdent, Type,
};

/// It is told of each part, and sees what is inside one only by calling [`Part::descend`].
pub type Visitor<'a> = &'a mut dyn FnMut(Part);

struct Walker<'a>(Visitor<'a>);

macro_rules! parts {
    ($($part:ident($ty:ty) => $method:ident,)*) => {
        pub enum Part<'a> {
            $($part(&'a mut $ty),)*
        }

        impl Part<'_> {
            pub fn descend(self, visitor: Visitor) {
                match self {
                    $(Self::$part(part) => visit_mut::$method(&mut Walker(visitor), part),)*
                }
            }
        }

        impl VisitMut for Walker<'_> {
            $(fn $method(&mut self, part: &mut $ty) {
                (self.0)(Part::$part(part));
            })*
        }
    };
}

parts! {
    Attribute(Attribute) => visit_attribute_mut,
    Block(Block) => visit_block_mut,
    Expr(Expr) => visit_expr_mut,
    FieldPat(FieldPat) => visit_field_pat_mut,
    FnArguments(ParenthesizedGenericArguments) => visit_parenthesized_generic_arguments_mut,
    Item(Item) => visit_item_mut,
    Lifetime(Lifetime) => visit_lifetime_mut,
    Lit(Lit) => visit_lit_mut,
    Macro(Macro) => visit_macro_mut,
    Pat(Pat) => visit_pat_mut,
    PatIdent(PatIdent) => visit_pat_ident_mut,
    Type(Type) => visit_type_mut,
}

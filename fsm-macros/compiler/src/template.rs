//! `code!`, the `quote!` that generated code is written with.
//!
//! `quote!` compiles to a call for each token, and every user's clean build would pay for those
//! calls. Here the fixed tokens stay text until they are needed. Values and repetitions are
//! still quote's.

use proc_macro2::{Delimiter, Group, Ident, Literal, Punct, Spacing, Span, TokenStream, TokenTree};
use quote::{ToTokens, TokenStreamExt};

/// `quote!` with locals, labels and `self` that the user's code can neither see nor shadow.
macro_rules! code {
    () => {
        ::proc_macro2::TokenStream::new()
    };
    ($($tokens:tt)*) => {{
        let template = &mut $crate::template::Template::new(stringify!($($tokens)*));
        $crate::template::fill_holes!(template $($tokens)*);
        template.finish()
    }};
}

/// Looks at each token beside the one before it and the two after it.
macro_rules! fill_holes {
    (@ $template:ident ($($before:tt)*) ($($own:tt)*) ($($next:tt)*) ($($last:tt)*)) => {
        $($crate::template::fill_hole! { $template $before $own $next $last })*
    };
    ($template:ident $($tokens:tt)*) => {
        $crate::template::fill_holes! {
            @ $template (. . . $($tokens)*) (. . $($tokens)* .) (. $($tokens)* . .) ($($tokens)* . . .)
        }
    };
}

macro_rules! fill_hole {
    ($template:ident # $value:ident $($_:tt)*) => {
        $template.fill(&$value);
    };
    ($template:ident # ($($inner:tt)*) * $_:tt) => {
        $template.fill(&::quote::quote_spanned!($template.span=> #($($inner)*)*));
    };
    ($template:ident # ($($inner:tt)*) $separator:tt *) => {
        $template.fill(&::quote::quote_spanned!($template.span=> #($($inner)*) $separator *));
    };
    ($template:ident $before:tt ($($inner:tt)*) $($_:tt)*) => {
        $crate::template::fill_holes! { $template $($inner)* }
    };
    ($template:ident $before:tt [$($inner:tt)*] $($_:tt)*) => {
        $crate::template::fill_holes! { $template $($inner)* }
    };
    ($template:ident $before:tt {$($inner:tt)*} $($_:tt)*) => {
        $crate::template::fill_holes! { $template $($inner)* }
    };
    ($($_:tt)*) => {};
}

pub(crate) use {code, fill_hole, fill_holes};

/// The bytes of a name or a number.
macro_rules! word {
    () => {
        b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_'
    };
}

pub struct Template {
    pub span: Span,
    text: &'static str,
    /// How much of the text has been written.
    place: usize,
    tokens: TokenStream,
    /// What stands before each group that is open.
    outer: Vec<TokenStream>,
}

impl Template {
    pub fn new(text: &'static str) -> Self {
        let (span, tokens) = (Span::mixed_site(), TokenStream::new());
        Self { span, text, place: 0, tokens, outer: Vec::new() }
    }

    /// Writes the text up to the next hole, and `value` in place of that.
    pub fn fill(&mut self, value: &dyn ToTokens) {
        self.write_text();
        value.to_tokens(&mut self.tokens);
    }

    pub fn finish(&mut self) -> TokenStream {
        self.write_text();
        std::mem::take(&mut self.tokens)
    }

    fn write_text(&mut self) {
        let bytes = self.text.as_bytes();
        while self.place < bytes.len() {
            let start = self.place;
            self.place += 1;
            let mut token: TokenTree = match bytes[start] {
                b' ' | b'\n' => continue,
                b'(' | b'[' | b'{' => {
                    self.outer.push(std::mem::take(&mut self.tokens));
                    continue;
                }
                b')' => self.close(Delimiter::Parenthesis),
                b']' => self.close(Delimiter::Bracket),
                b'}' => self.close(Delimiter::Brace),
                b'#' if self.skip_hole() => return,
                b'"' | b'r' if bytes[start] == b'"' || self.peek() == b'"' => {
                    self.place += usize::from(bytes[start] == b'r');
                    self.skip_past(b'"');
                    self.literal(start)
                }
                first @ word!() => {
                    self.skip_word();
                    if first.is_ascii_digit() {
                        self.literal(start)
                    } else {
                        self.tokens.append(Ident::new(&self.text[start..self.place], self.span));
                        continue;
                    }
                }
                mark => {
                    let is_joint = mark == b'\'' || is_in_operator(self.peek());
                    Punct::new(mark as char, if is_joint { Spacing::Joint } else { Spacing::Alone })
                        .into()
                }
            };
            token.set_span(self.span);
            self.tokens.append(token);
        }
    }

    fn close(&mut self, delimiter: Delimiter) -> TokenTree {
        let outer = self.outer.pop().unwrap_or_default();
        Group::new(delimiter, std::mem::replace(&mut self.tokens, outer)).into()
    }

    fn literal(&self, start: usize) -> TokenTree {
        let literal = self.text[start..self.place].parse::<Literal>();
        literal.expect("a template holds only whole numbers and plain strings").into()
    }

    /// After a `#`, passes over a name or a repetition, if that is what follows.
    fn skip_hole(&mut self) -> bool {
        while self.peek().is_ascii_whitespace() {
            self.place += 1;
        }
        if self.peek() != b'(' {
            let start = self.place;
            self.skip_word();
            return self.place > start;
        }
        let mut depth = 0;
        loop {
            depth += i32::from(self.peek() == b'(') - i32::from(self.peek() == b')');
            self.place += 1;
            if depth == 0 {
                self.skip_past(b'*');
                return true;
            }
        }
    }

    fn skip_word(&mut self) {
        let bytes = self.text.as_bytes();
        let length = bytes.len();
        while self.place < length && matches!(bytes[self.place], word!()) {
            self.place += 1;
        }
    }

    fn skip_past(&mut self, last: u8) {
        while self.text.as_bytes()[self.place] != last {
            self.place += 1;
        }
        self.place += 1;
    }

    fn peek(&self) -> u8 {
        let bytes = self.text.as_bytes();
        if self.place < bytes.len() { bytes[self.place] } else { 0 }
    }
}

/// Whether it can be the second or third mark of an operator.
fn is_in_operator(byte: u8) -> bool {
    matches!(byte, b':' | b'=' | b'>' | b'<' | b'.' | b'&' | b'|')
}

#[cfg(test)]
mod tests {
    use quote::quote;

    macro_rules! assert_as_quote {
        ($($tokens:tt)*) => {
            let [ours, theirs] = [code!($($tokens)*), quote!($($tokens)*)]
                .map(|tokens| prettyplease::unparse(&syn::parse2(tokens).unwrap()));
            assert_eq!(ours, theirs);
        };
    }

    #[test]
    fn writes_what_quote_does() {
        let (name, none, list) = (quote!(run), None::<u8>, [quote!(a), quote!(b)]);
        assert_as_quote! {
            /// Says (what) it does.
            #[doc = "a #name ) in a string"]
            fn #name<'a, T: ::core::Into<Vec<u8>>>(#(#list: &'a u8),*) -> [u8; 2] {
                #none 'outer: for r in 0..=9_u8 { if !r.0 && 1 << r >= -1 { break 'outer } }
                #(drop((#list, *#list));)*
                #(#list)||*
            }
        }
    }
}

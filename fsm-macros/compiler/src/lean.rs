//! Iterator methods that are cheap to compile, since every user's clean build compiles this crate.
//!
//! Those of the standard library go through many layers of generic functions, each compiled anew for
//! each closure. Where this trait is in scope, its methods are chosen before those of the same name,
//! because they take the iterator by value.

#![allow(clippy::manual_find, reason = "the loops are the point")]

use crate::tokens::Joining;
use proc_macro2::TokenStream;

pub trait Lean: Iterator + Sized {
    fn any(mut self, mut test: impl FnMut(Self::Item) -> bool) -> bool {
        loop {
            let Some(item) = self.next() else { return false };
            if test(item) {
                return true;
            }
        }
    }

    fn all(mut self, mut test: impl FnMut(Self::Item) -> bool) -> bool {
        loop {
            let Some(item) = self.next() else { return true };
            if !test(item) {
                return false;
            }
        }
    }

    fn find(self, mut test: impl FnMut(&Self::Item) -> bool) -> Option<Self::Item> {
        for item in self {
            if test(&item) {
                return Some(item);
            }
        }
        None
    }

    fn find_map<T>(self, mut convert: impl FnMut(Self::Item) -> Option<T>) -> Option<T> {
        for item in self {
            if let found @ Some(_) = convert(item) {
                return found;
            }
        }
        None
    }

    fn position(mut self, mut test: impl FnMut(Self::Item) -> bool) -> Option<usize> {
        let mut place = 0;
        while !test(self.next()?) {
            place += 1;
        }
        Some(place)
    }

    /// `max`, or zero.
    fn greatest(self) -> usize
    where
        Self: Iterator<Item = usize>,
    {
        let mut greatest = 0;
        for item in self {
            greatest = greatest.max(item);
        }
        greatest
    }

    /// `count`.
    fn tally(mut self) -> usize {
        let mut count = 0;
        while self.next().is_some() {
            count += 1;
        }
        count
    }

    fn collect_vec(mut self) -> Vec<Self::Item> {
        let mut items = Vec::new();
        loop {
            let Some(item) = self.next() else { return items };
            items.push(item);
        }
    }

    fn joined(self) -> TokenStream
    where
        Self: Iterator<Item = TokenStream>,
    {
        let mut joined = TokenStream::new();
        for stream in self {
            joined.push(stream);
        }
        joined
    }
}

impl<I: Iterator> Lean for I {}

pub trait LeanVec<T> {
    /// `extend`.
    fn push_all(&mut self, items: impl IntoIterator<Item = T>);
}

impl<T> LeanVec<T> for Vec<T> {
    fn push_all(&mut self, items: impl IntoIterator<Item = T>) {
        for item in items {
            self.push(item);
        }
    }
}

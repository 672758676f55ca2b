//! Skipping a run of bytes that leave a state as it is.

#![allow(clippy::inline_always, reason = "the ranges must become constants of the caller's loop")]

use super::{Move, Rules, move_on};
use core::hint::select_unpredictable;
use core::slice::Iter;

/// Each range costs a test of each block.
const MOST_RANGES: usize = 4;
/// With fewer bytes to make them of, runs are seldom long.
const FEWEST_BYTES: usize = 128;
/// How many bytes are tested with vectors at a time.
pub const BLOCK: usize = 32;

/// Whether the processor can test a block at once.
const HAS_VECTORS: bool =
    cfg!(any(target_feature = "sse2", target_feature = "neon", target_feature = "simd128"));

/// A first byte and how many follow it, going on from 255 to 0.
type Range = Option<(u8, u8)>;

/// The bytes that end a run in one state.
#[derive(Clone, Copy)]
pub struct Run {
    stops: [Range; MOST_RANGES],
    /// How many bytes do not end it.
    pub(super) width: usize,
}

impl Run {
    /// Every byte ends it.
    pub(super) const NONE: Self = Self { stops: [Some((0, u8::MAX)); MOST_RANGES], width: 0 };

    /// The run of `state`, unless it would not be worth skipping.
    #[must_use]
    pub const fn new(rules: Rules<'_>, state: usize) -> Self {
        let (mut is_stop, mut width, mut byte) = ([true; 256], 0, 0_u8);
        loop {
            if matches!(move_on(rules, state, byte), Move::To(next) if next == state) {
                is_stop[byte as usize] = false;
                width += 1;
            }
            let Some(next) = byte.checked_add(1) else { break };
            byte = next;
        }
        if width < FEWEST_BYTES {
            return Self::NONE;
        }
        let (mut stops, mut count, mut first) = ([None; MOST_RANGES], 0, 0_u8);
        loop {
            if is_stop[first as usize] && !is_stop[first.wrapping_sub(1) as usize] {
                if count == MOST_RANGES {
                    return Self::NONE;
                }
                let mut more = 0_u8;
                while is_stop[first.wrapping_add(more + 1) as usize] {
                    more += 1;
                }
                stops[count] = Some((first, more));
                count += 1;
            }
            let Some(next) = first.checked_add(1) else { return Self { stops, width } };
            first = next;
        }
    }

    /// Takes the run at the front of `unread`, if there is one. It comes from a closure, so that
    /// each run that is not inlined gets a function with its own constants.
    #[inline(always)]
    pub fn skip<const IS_INLINE: bool>(run: impl Fn() -> Self, unread: &mut Iter<'_, u8>) {
        if let bytes @ [next, ..] = unread.as_slice()
            && run().width > 0
            && !run().ends_at(*next)
        {
            *unread = if IS_INLINE { run().after(bytes) } else { Self::apart(run, bytes) }.iter();
        }
    }

    #[inline(never)]
    fn apart(run: impl Fn() -> Self, bytes: &[u8]) -> &[u8] {
        run().after(bytes)
    }

    #[inline(always)]
    fn after<'a>(&self, mut bytes: &'a [u8]) -> &'a [u8] {
        while let Some((low, rest)) = bytes.split_first_chunk()
            && let Some((high, rest)) = rest.split_first_chunk()
        {
            let (low, high) = (self.marks(*low), self.marks(*high));
            if low | high != 0 {
                let (low, high) = (low.trailing_zeros(), high.trailing_zeros());
                let bits = low.wrapping_add(select_unpredictable(low == usize::BITS, high, 0));
                return bytes.get(bits as usize / 8..).unwrap_or(bytes);
            }
            bytes = rest;
            // Vectors can say that a block holds no stop, though not where one is.
            while HAS_VECTORS
                && let Some((block, rest)) = bytes.split_first_chunk()
                && !self.ends_in(block)
            {
                bytes = rest;
            }
        }
        while let [first, rest @ ..] = bytes
            && !self.ends_at(*first)
        {
            bytes = rest;
        }
        bytes
    }

    /// The lowest bit that is set lies in the first byte that ends the run.
    #[inline(always)]
    fn marks(&self, bytes: [u8; size_of::<usize>()]) -> usize {
        let (word, [a, b, c, d]) = (usize::from_le_bytes(bytes), self.stops);
        (marks_of(a, word) | marks_of(b, word) | marks_of(c, word) | marks_of(d, word)) & each(0x80)
    }

    /// With a pass for each range, the optimiser is sure to use vectors.
    #[inline(always)]
    pub(super) fn ends_in(&self, block: &[u8; BLOCK]) -> bool {
        let is_in = |range| block.iter().fold(false, |found, &byte| found | holds(range, byte));
        let [a, b, c, d] = self.stops;
        is_in(a) | is_in(b) | is_in(c) | is_in(d)
    }

    #[inline(always)]
    fn ends_at(&self, byte: u8) -> bool {
        let [a, b, c, d] = self.stops;
        holds(a, byte) | holds(b, byte) | holds(c, byte) | holds(d, byte)
    }
}

#[inline(always)]
fn holds(range: Range, byte: u8) -> bool {
    matches!(range, Some((first, more)) if byte.wrapping_sub(first) <= more)
}

/// A word with `byte` in each place.
const fn each(byte: u8) -> usize {
    usize::from_ne_bytes([byte; size_of::<usize>()])
}

/// Sets the top bit of the first byte of `word` that is in `range`, and of none before it.
#[inline(always)]
fn marks_of(range: Range, word: usize) -> usize {
    let Some((first, more)) = range else { return 0 };
    let has_same_top = if first < 0x80 { !word } else { word };
    if more == 0 {
        // Only a byte that has become zero borrows from its top bit.
        return (word ^ each(first)).wrapping_sub(each(1)) & has_same_top;
    }
    // With its top bit set, no byte borrows from the next. That bit is then put right.
    let distance =
        (word | each(0x80)).wrapping_sub(each(first & 0x7f)) ^ (has_same_top & each(0x80));
    // No range holds more than half the bytes.
    !((distance & each(0x7f)).wrapping_add(each(0x7f_u8.wrapping_sub(more))) | distance)
}

#[cfg(test)]
mod tests {
    use super::super::{ByteSet, Move};
    use super::Run;
    use core::array::from_fn;

    #[test]
    fn a_run_ends_at_its_first_stop_wherever_that_lies() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut skipped = 0;
        for _ in 0..3000 {
            let mut is_stop = [false; 256];
            for _ in 0..rng.u8(..6) {
                let (first, more) = (rng.u8(..), [0, 0, 1, 30, 127][rng.usize(..5)]);
                (0..=more).for_each(|it| is_stop[usize::from(first.wrapping_add(it))] = true);
            }
            let run = Run::new(&[(&ByteSet::new(is_stop), Move::Code)], 0);
            if run.width == 0 {
                continue;
            }
            let quiet = rng.usize(..100);
            let bytes: [u8; 100] = from_fn(|place| {
                loop {
                    let byte = rng.u8(..);
                    if place >= quiet || !is_stop[usize::from(byte)] {
                        break byte;
                    }
                }
            });
            let mut unread = bytes.iter();
            Run::skip::<false>(|| run, &mut unread);
            let length = bytes.iter().take_while(|&&byte| !is_stop[usize::from(byte)]).count();
            assert_eq!(unread.len(), bytes.len() - length, "{:?} in {bytes:?}", run.stops);
            skipped += 1;
        }
        assert!(skipped > 1500, "only {skipped} sets had a run");
    }
}

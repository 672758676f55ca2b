//! Skipping a run of bytes that leave a state as it is.

use super::{Move, Rules, move_on};

/// Each range costs a test of each block.
const MOST_RANGES: usize = 4;
/// With fewer bytes to make them of, runs are seldom long.
const FEWEST_BYTES: usize = 16;
const BLOCK: usize = 16;

/// Whether the processor tests a block at once. Elsewhere that costs more than it saves.
const HAS_VECTORS: bool =
    cfg!(any(target_feature = "sse2", target_feature = "neon", target_feature = "simd128"));

/// The bytes that end a run in one state.
#[derive(Clone, Copy)]
pub struct Run {
    /// The first byte of each range and how many follow it, going on from 255 to 0.
    stops: [Option<(u8, u8)>; MOST_RANGES],
    /// How many bytes do not end it.
    pub(super) width: usize,
}

#[allow(clippy::inline_always, reason = "the ranges must become constants of the caller's loop")]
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
        let (mut stops, mut count, mut first) = ([None; MOST_RANGES], 0, 0_u8);
        while width >= FEWEST_BYTES {
            if is_stop[first as usize] && !is_stop[first.wrapping_sub(1) as usize] {
                if count == MOST_RANGES {
                    break;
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
        Self::NONE
    }

    /// What is left of `bytes` after the run, if `last` has shown that there may be one.
    #[inline(always)]
    #[must_use]
    pub fn skip<'a>(&self, last: u8, mut bytes: &'a [u8]) -> &'a [u8] {
        if self.width == 0 || self.ends_at(last) {
            return bytes;
        }
        if HAS_VECTORS {
            match bytes {
                [first, ..] if self.ends_at(*first) => return bytes,
                _ => {}
            }
            while let Some((block, rest)) = bytes.split_first_chunk::<BLOCK>() {
                let mut marks = [0; BLOCK];
                for (mark, &byte) in marks.iter_mut().zip(block) {
                    *mark = u8::from(self.ends_at(byte)).wrapping_neg();
                }
                let marks = u128::from_le_bytes(marks);
                if marks != 0 {
                    return bytes.get(marks.trailing_zeros() as usize / 8..).unwrap_or(bytes);
                }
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

    #[inline(always)]
    pub(super) fn ends_in<const N: usize>(&self, block: &[u8; N]) -> bool {
        block.iter().fold(false, |found, &byte| found | self.ends_at(byte))
    }

    /// It has no branch once the ranges are known, so that it can be applied to a whole block.
    #[inline(always)]
    fn ends_at(&self, byte: u8) -> bool {
        let holds =
            |range| matches!(range, Some((first, more)) if byte.wrapping_sub(first) <= more);
        let [a, b, c, d] = self.stops;
        holds(a) | holds(b) | holds(c) | holds(d)
    }
}

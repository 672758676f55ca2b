//! A machine with no code at all, as one `u64` for each byte.
//!
//! A state is a bit offset. Shifting the byte's row by it leaves the next state in the low bits, so
//! each byte waits only for one shift, and there is no branch to mispredict.

use super::run::BLOCK;
use super::{Move, Rules, Run, move_on};
use core::slice::Iter;

const BITS: usize = 6;
const LOW_BITS: u64 = (1 << BITS) - 1;

/// The rows, and the run of the state that has the widest.
pub struct Shifts {
    rows: [u64; 256],
    /// A bit at the offset of each terminal state.
    terminals: u64,
    run: Run,
    run_state: u64,
}

#[allow(clippy::inline_always, reason = "the run must become constants of the loop")]
impl Shifts {
    /// From the rules of up to ten states, with `None` for a terminal one. None may run code.
    #[must_use]
    pub const fn new(states: &[Option<Rules<'_>>]) -> Self {
        let mut shifts = Self { rows: [0; 256], terminals: 0, run: Run::NONE, run_state: 0 };
        let mut state = 0;
        while state < states.len() {
            let offset = state * BITS;
            let rules = if let Some(rules) = states[state] {
                let run = Run::new(rules, state);
                if run.width > shifts.run.width {
                    (shifts.run, shifts.run_state) = (run, offset as u64);
                }
                rules
            } else {
                shifts.terminals |= 1 << offset;
                &[]
            };
            let mut byte = 0_u8;
            loop {
                if let Move::To(next) = move_on(rules, state, byte) {
                    shifts.rows[byte as usize] |= ((next * BITS) as u64) << offset;
                }
                let Some(next) = byte.checked_add(1) else { break };
                byte = next;
            }
            state += 1;
        }
        shifts
    }

    /// Takes bytes, and gives the state after them. It stops in front of the block in which
    /// the machine would end, so that the caller can find the very byte.
    #[inline(always)]
    pub fn take(&self, state: usize, bytes: &mut Iter<'_, u8>) -> usize {
        let (mut offset, mut unread) = (state.wrapping_mul(BITS) as u64, bytes.as_slice());
        while !unread.is_empty() {
            // The block is tested first, since the state is harder to predict.
            while let Some((block, rest)) = unread.split_first_chunk()
                && !self.run.ends_in(block)
                && offset == self.run_state
            {
                unread = rest;
            }
            let (block, rest) = unread.split_at_checked(BLOCK).unwrap_or((unread, &[]));
            let next = self.after(offset, block);
            if self.terminals >> (next & LOW_BITS) & 1 == 1 {
                break;
            }
            (offset, unread) = (next, rest);
        }
        *bytes = unread.iter();
        usize::try_from(offset).unwrap_or(0) / BITS
    }

    /// Inlined, it would share its loads with the test of the block, which then gets no vectors.
    #[inline(never)]
    fn after(&self, mut offset: u64, bytes: &[u8]) -> u64 {
        let step = |offset, &byte| self.rows[usize::from(byte)] >> (offset & LOW_BITS);
        let (words, rest) = bytes.as_chunks::<8>();
        for word in words {
            offset = word.iter().fold(offset, step);
        }
        rest.iter().fold(offset, step) & LOW_BITS
    }
}

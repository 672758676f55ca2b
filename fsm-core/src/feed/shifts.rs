//! A machine with no code at all, as one `u64` for each byte.
//!
//! A state is a bit offset. Shifting the byte's row by it leaves the next state in the low bits, so
//! each byte waits only for one shift, and there is no branch to mispredict.

use super::{Move, Rules, Run, move_on};

const BITS: usize = 6;
const LOW_BITS: u64 = (1 << BITS) - 1;
const BLOCK: usize = 32;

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

    /// Takes bytes from the front of `bytes`, and gives the state after them. It stops in front of
    /// the block in which the machine would end, so that the caller can find the very byte.
    #[inline(always)]
    pub fn take(&self, state: usize, bytes: &mut &[u8]) -> usize {
        let mut offset = state.wrapping_mul(BITS) as u64;
        loop {
            let (next, rest) = match bytes.split_first_chunk::<BLOCK>() {
                Some((block, rest)) if !self.run.ends_in(block) && offset == self.run_state => {
                    *bytes = rest;
                    continue;
                }
                Some((block, rest)) => (self.after(offset, block), rest),
                None => (self.after(offset, bytes), &[][..]),
            };
            if self.terminals >> next & 1 == 1 {
                break;
            }
            (offset, *bytes) = (next, rest);
            if rest.is_empty() {
                break;
            }
        }
        usize::try_from(offset).unwrap_or(0) / BITS
    }

    #[inline(always)]
    fn after(&self, offset: u64, bytes: &[u8]) -> u64 {
        let step = |offset, &byte| self.rows[usize::from(byte)] >> (offset & LOW_BITS);
        bytes.iter().fold(offset, step) & LOW_BITS
    }
}

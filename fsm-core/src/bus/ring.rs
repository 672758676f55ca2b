//! A first-in, first-out buffer. With overflow checks on, `heapless::Deque` would link a panic.

#[derive(Clone)]
pub(super) struct Ring<T, const N: usize> {
    slots: [Option<T>; N],
    front: usize,
    len: usize,
}

impl<T, const N: usize> Ring<T, N> {
    pub const fn new() -> Self {
        const { assert!(N > 0, "a bus needs room for at least one message") };
        Self { slots: [const { None }; N], front: 0, len: 0 }
    }

    pub const fn len(&self) -> usize {
        self.len
    }

    pub fn front(&self) -> Option<&T> {
        self.slots.get(self.front)?.as_ref()
    }

    pub fn push_back(&mut self, item: T) -> Result<(), T> {
        let back = self.slot_of(self.len);
        let Some(slot @ None) = self.slots.get_mut(back) else { return Err(item) };
        *slot = Some(item);
        self.len = self.len.wrapping_add(1);
        Ok(())
    }

    pub fn pop_front(&mut self) -> Option<T> {
        let item = self.slots.get_mut(self.front)?.take()?;
        self.front = self.slot_of(1);
        self.len = self.len.wrapping_sub(1);
        Some(item)
    }

    pub fn for_each(&mut self, mut visit: impl FnMut(&mut T)) {
        for position in 0..self.len {
            let slot = self.slot_of(position);
            if let Some(Some(item)) = self.slots.get_mut(slot) {
                visit(item);
            }
        }
    }

    /// `position` is at most `N`. Cortex-M0 has no instruction for `%`.
    fn slot_of(&self, position: usize) -> usize {
        let unwrapped = self.front.wrapping_add(position);
        unwrapped.checked_sub(N).unwrap_or(unwrapped)
    }
}

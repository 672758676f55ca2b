//! Values whose drops are counted.

use std::sync::{Arc, Mutex};

/// Counts the drops of each [`Token`] that it has issued.
#[derive(Clone, Debug, Default)]
pub struct Ledger(Arc<Mutex<Vec<u32>>>);

/// A value that is neither `Clone` nor `Default`.
#[derive(Debug)]
pub struct Token {
    /// How many tokens were issued before this one.
    pub number: usize,
    ledger: Ledger,
}

impl Ledger {
    /// A new token.
    pub fn issue(&self) -> Token {
        let mut drops = self.0.lock().unwrap();
        drops.push(0);
        Token { number: drops.len() - 1, ledger: self.clone() }
    }

    /// How often each token has been dropped, in order of issue.
    pub fn drops(&self) -> Vec<u32> {
        self.0.lock().unwrap().clone()
    }

    /// Panics unless tokens were issued and each was dropped once.
    #[track_caller]
    pub fn assert_settled(&self) {
        let drops = self.drops();
        assert!(!drops.is_empty() && drops.iter().all(|&count| count == 1), "drops: {drops:?}");
    }
}

impl Token {
    /// A new token from the same ledger.
    pub fn another(&self) -> Self {
        self.ledger.issue()
    }
}

impl Drop for Token {
    fn drop(&mut self) {
        self.ledger.0.lock().unwrap()[self.number] += 1;
    }
}

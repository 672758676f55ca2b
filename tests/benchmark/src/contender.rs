//! The ways to write a machine.

#[derive(Clone, Copy, PartialEq)]
pub enum Contender {
    Hand,
    Ours,
    Boxed,
    Statig,
    Smlang,
    RustFsm,
}

impl Contender {
    pub const ALL: [Self; 6] =
        [Self::Hand, Self::Ours, Self::Boxed, Self::Statig, Self::Smlang, Self::RustFsm];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hand => "hand",
            Self::Ours => "ours",
            Self::Boxed => "boxed",
            Self::Statig => "statig",
            Self::Smlang => "smlang",
            Self::RustFsm => "rust-fsm",
        }
    }

    /// Its name in a table.
    pub fn title(self) -> &'static str {
        match self {
            Self::Hand => "hand-written",
            Self::Ours => "fsm-core",
            Self::Boxed => "`Box<dyn State>`",
            peer => peer.name(),
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|contender| contender.name() == name)
    }
}

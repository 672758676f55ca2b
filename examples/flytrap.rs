//! A plant that snaps at whoever comes near.

fn main() {}

//! Literals in a type that counts ticks at a known rate.

/// How many ticks last at least `nanos`, if `ticks` of them take `seconds`.
///
/// Only constants call this, so its panic is a compile error.
#[allow(clippy::cast_possible_truncation, reason = "the count is checked first")]
pub(super) const fn at_least(nanos: u64, ticks: u64, seconds: u64, most: u64) -> u64 {
    let count = (nanos as u128 * ticks as u128).div_ceil(seconds as u128 * 1_000_000_000);
    assert!(
        count <= most as u128,
        "this time is too long for the machine's time type: use a wider or a slower one"
    );
    count as u64
}

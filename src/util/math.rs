//! Arithmetic that the standard library lacks.

/// The greatest common divisor. That of a number and 0 is the number.
pub(crate) fn gcd(mut one: u64, mut other: u64) -> u64 {
    while other != 0 {
        (one, other) = (other, one % other);
    }
    one
}

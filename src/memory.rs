//! Allocation for buffers whose size the user chooses.

use crate::error::{Limit, Result};

/// An empty vector with room for `length` items, or an error where `Vec` would abort the process.
pub(crate) fn reserved<T>(length: u64) -> Result<Vec<T>> {
    let mut buffer = Vec::new();
    match usize::try_from(length) {
        Ok(length) if buffer.try_reserve_exact(length).is_ok() => Ok(buffer),
        _ => Err(Limit::Memory { bytes: u128::from(length) * size_of::<T>() as u128 }.error()),
    }
}

/// A vector of `length` zeros, with the same care.
pub(crate) fn zeroed<T: Clone + Default>(length: u64) -> Result<Vec<T>> {
    let mut buffer = reserved(length)?;
    buffer.resize(length as usize, T::default());
    Ok(buffer)
}

//! Allocation for buffers whose size the user chooses.

use crate::error::phrase::byte_size;
use crate::error::{Error, Result};

/// A request that would take more is refused, unless it allows huge pictures.
pub(crate) const GUARDED_MEMORY: u128 = 1 << 30;

/// An empty vector with room for `length` items, or an error where `Vec` would abort the process.
pub(crate) fn reserved<T>(length: u64) -> Result<Vec<T>> {
    let mut buffer = Vec::new();
    match usize::try_from(length) {
        Ok(length) if buffer.try_reserve_exact(length).is_ok() => Ok(buffer),
        _ => {
            let size = byte_size(u128::from(length) * size_of::<T>() as u128);
            Err(Error::limit(
                format!("there is not enough memory for a buffer of {size}"),
                "make the picture smaller, or use PNG, which streams",
            ))
        }
    }
}

/// A vector of `length` zeros, with the same care.
pub(crate) fn zeroed<T: Clone + Default>(length: u64) -> Result<Vec<T>> {
    let mut buffer = reserved(length)?;
    buffer.resize(length as usize, T::default());
    Ok(buffer)
}

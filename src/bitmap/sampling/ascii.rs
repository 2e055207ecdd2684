//! Packed rows as the judge's characters.

/// The eight characters of each byte of a packed row.
static CHARACTERS: [[u8; 8]; 256] = {
    let mut table = [[b' '; 8]; 256];
    let mut cell = 0;
    while cell < 256 * 8 {
        if (cell / 8) & (0x80 >> (cell % 8)) != 0 {
            table[cell / 8][cell % 8] = b'*';
        }
        cell += 1;
    }
    table
};

/// Appends the first `length` pixels of a row of one bit a pixel.
pub(crate) fn expand(bits: &[u8], length: usize, text: &mut Vec<u8>) {
    let end = text.len() + length;
    text.extend(bits.iter().flat_map(|&byte| CHARACTERS[usize::from(byte)]));
    text.truncate(end);
}

//! The start of a TIFF: its header, and the directory of its one picture (TIFF 6.0, section 2).

pub(super) enum Values {
    Shorts(Vec<u16>),
    Longs(Vec<u32>),
    /// A whole number, where the format wants a fraction.
    Ratio(u32),
}

impl Values {
    /// The code of the type, the count, and the bytes.
    fn encode(&self) -> (u16, usize, Vec<u8>) {
        match self {
            Self::Shorts(values) => {
                (3, values.len(), values.iter().flat_map(|n| n.to_le_bytes()).collect())
            }
            Self::Longs(values) => {
                (4, values.len(), values.iter().flat_map(|n| n.to_le_bytes()).collect())
            }
            Self::Ratio(value) => (5, 1, [*value, 1].map(u32::to_le_bytes).concat()),
        }
    }
}

/// Takes the fields by tag. Every value has an even length, so every offset is even, as it must be.
pub(super) fn encode(fields: &std::collections::BTreeMap<u16, Values>) -> Vec<u8> {
    let mut start =
        [&b"II*\0"[..], &8_u32.to_le_bytes(), &(fields.len() as u16).to_le_bytes()].concat();
    let mut long_values = Vec::new();
    let after_directory = start.len() + 12 * fields.len() + 4;
    for (tag, values) in fields {
        let (kind, count, mut bytes) = values.encode();
        if bytes.len() > 4 {
            let offset = (after_directory + long_values.len()) as u32;
            long_values.append(&mut bytes);
            bytes.extend(offset.to_le_bytes());
        }
        bytes.resize(4, 0);
        start.extend(
            [&tag.to_le_bytes()[..], &kind.to_le_bytes(), &(count as u32).to_le_bytes(), &bytes]
                .concat(),
        );
    }
    let no_next_directory = vec![0; 4];
    [start, no_next_directory, long_values].concat()
}

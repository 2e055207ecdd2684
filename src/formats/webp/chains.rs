//! Hash chains: for a key, the earlier places that may have it, from the latest back.

/// No copy reaches further back, so older links are overwritten.
const MOST_LINKS: u64 = 1 << 20;

/// Place 0 ends a chain.
pub(super) struct HashChains {
    heads: Vec<u32>,
    links: Vec<u32>,
}

impl HashChains {
    pub fn new(places: usize) -> Self {
        let length = table_length(places as u64) as usize;
        Self { heads: vec![0; length], links: vec![0; length] }
    }

    pub fn memory(places: u64) -> u64 {
        2 * table_length(places) * size_of::<u32>() as u64
    }

    #[inline]
    pub fn insert(&mut self, key: &[u8], place: usize) {
        let head = self.head(key);
        let link = self.link(place);
        self.links[link] = std::mem::replace(&mut self.heads[head], place as u32);
    }

    /// Only those within reach of a copy are meaningful.
    pub fn places(&self, key: &[u8]) -> impl Iterator<Item = usize> {
        let earlier = |&place: &usize| Some(self.links[self.link(place)] as usize);
        std::iter::successors(Some(self.heads[self.head(key)] as usize), earlier)
            .take_while(|&place| place > 0)
    }

    /// Keys are whole words of four bytes.
    #[inline]
    fn head(&self, key: &[u8]) -> usize {
        let mix = |hash: u64, word: &[u8; 4]| {
            (hash.rotate_left(29) ^ u64::from(u32::from_le_bytes(*word)))
                .wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        (key.as_chunks().0.iter().fold(0, mix) >> 40) as usize & (self.heads.len() - 1)
    }

    fn link(&self, place: usize) -> usize {
        place & (self.links.len() - 1)
    }
}

fn table_length(places: u64) -> u64 {
    places.next_power_of_two().min(MOST_LINKS)
}

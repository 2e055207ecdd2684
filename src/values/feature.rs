//! What only some formats can do. An option needs a feature, and a format lists those that it has.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    Colors,
    /// Colours that depend on the page: the dark scheme's, and `currentColor`.
    PageColors,
    /// A pixel that is wholly transparent.
    Transparency,
    /// A pixel that is partly transparent.
    Translucency,
    /// A pixel that is partly filled.
    Shades,
    /// Every format without vectors has these, and need not list them.
    Pixels,
    /// Shapes rather than pixels.
    Vectors,
    /// Vectors that fill or clip an area. A vector format without them always has the outline.
    Fills,
    /// Labels, numbers, a grid and highlights.
    Marks,
    /// A line in place of the cells.
    Lines,
    /// Layers, which a plotter draws with a pen each.
    Pens,
    /// A character for each pixel.
    Characters,
    Title,
    Dpi,
    Animation,
}

impl Feature {
    /// Whether a format with these features is for machines, which follow paths that have no width.
    pub fn are_only_paths(features: &[Self]) -> bool {
        features.contains(&Self::Vectors) && !features.contains(&Self::Fills)
    }

    pub fn is_among(self, features: &[Self]) -> bool {
        if self == Self::Pixels {
            !features.contains(&Self::Vectors)
        } else {
            features.contains(&self)
        }
    }
}

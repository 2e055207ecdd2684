//! The gain of a faint figure, applied to the means of its pixels before they are rounded.

use crate::color::Color;

/// The means are those of the pattern's own ink, even in an inverted figure: one less a tiny share
/// would have lost it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Darkening {
    pub gain: f32,
    pub is_inverted: bool,
    /// The most opaque of the figure's colours. No pixel gets more paint than a full one of it.
    pub strongest: Color,
}

impl Darkening {
    #[inline]
    pub fn share(self, share: f32) -> f32 {
        let share = (share * self.gain).clamp(0.0, 1.0);
        if self.is_inverted { 1.0 - share } else { share }
    }

    /// The function that darkens a premultiplied colour.
    pub fn of_paint(self) -> impl Fn([f32; 4]) -> [f32; 4] + Copy {
        let full = self.strongest.premultiplied();
        // An inverted figure has one colour, and the darkened paint is taken away from it.
        let (start, sign) = if self.is_inverted { (full, -1.0) } else { ([0.0; 4], 1.0) };
        move |paint| {
            let gain = sign * self.gain.min(full[3] / paint[3].max(f32::MIN_POSITIVE));
            std::array::from_fn(|channel| start[channel] + paint[channel] * gain)
        }
    }
}

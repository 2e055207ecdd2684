//! Whether the picture moves, and how fast.

use crate::error::key::{self, Key};
use crate::options::Options;

const GROWING_DELAY_MS: u16 = 700;
const ZOOM_DELAY_MS: u16 = 40;
const ZOOM_FRAMES: u32 = 50;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Motion {
    Still,
    /// Each depth is a frame.
    Growing(Timing),
    /// Endlessly toward a copy, which is counted from 1. Without one, it is the most central.
    Zoom {
        timing: Timing,
        frames: usize,
        toward: Option<usize>,
    },
}

/// How long each frame shows, in milliseconds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Timing {
    pub delay: u16,
    /// For the last frame.
    pub hold: u16,
}

impl Motion {
    pub(super) fn new(options: &Options) -> Self {
        let timing = |usual_delay: u16| {
            let delay = options.delay.unwrap_or(usual_delay);
            Timing { delay, hold: options.hold.unwrap_or(delay) }
        };
        if options.zoom {
            Self::Zoom {
                timing: timing(ZOOM_DELAY_MS),
                frames: options.frames.unwrap_or(ZOOM_FRAMES) as usize,
                toward: options.toward.map(usize::from),
            }
        } else if options.animate {
            Self::Growing(timing(GROWING_DELAY_MS))
        } else {
            Self::Still
        }
    }

    pub fn timing(self) -> Option<Timing> {
        match self {
            Self::Still => None,
            Self::Growing(timing) | Self::Zoom { timing, .. } => Some(timing),
        }
    }

    pub fn is_growing(self) -> bool {
        matches!(self, Self::Growing(_))
    }

    pub fn is_zoom(self) -> bool {
        matches!(self, Self::Zoom { .. })
    }
}

impl Timing {
    /// Both times, each with the option that sets it.
    pub fn delays(self) -> [(Key, u16); 2] {
        [(key::DELAY, self.delay), (key::HOLD, self.hold)]
    }
}

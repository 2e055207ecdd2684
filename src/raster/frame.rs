//! A frame's items on the pixels of the page.

use std::sync::Arc;

use super::graphics::{self, Boundary, CentreLine, FineStroke, Graphic};
use super::limits::check_memory;
use super::panel::Panel;
use crate::error::Result;
use crate::scene::{Detail, Item, PlacedFigure, Scene, Style};

#[derive(Clone, Debug, Default)]
pub(crate) struct Frame {
    /// The figures of cells, which lie directly on the background.
    pub(super) panels: Vec<Panel>,
    /// All else, from the bottom up.
    pub(super) graphics: Vec<Arc<dyn Graphic>>,
    /// Every row of the panels, if they have been painted ahead.
    pub(super) cells: Option<Arc<Vec<u8>>>,
}

impl Frame {
    pub(super) fn new(scene: &Scene, index: usize) -> Result<Self> {
        let mut frame = Self::default();
        let mut memory = 0;
        scene.for_each_item(index, |item| {
            match item {
                Item::Figure(figure) => {
                    memory += Panel::new(&figure).map_or(0, |panel| panel.memory_for_rules());
                    let way = "use fewer patterns or colours, or smaller depths";
                    check_memory(memory, "rules", way, scene)?;
                    frame.add_figure(&figure, scene)?;
                }
                Item::Shape(shape) => frame.graphics.push(graphics::of_shape(shape, scene)),
                Item::Text(text) => frame.graphics.push(graphics::of_text(text, scene)),
            }
            Ok(())
        })?;
        Ok(frame)
    }

    fn add_figure(&mut self, item: &PlacedFigure, scene: &Scene) -> Result<()> {
        let Some(panel) = Panel::new(item) else { return Ok(()) };
        let stroke: Arc<dyn Graphic> = match (item.style, item.detail) {
            (Style::Cells | Style::FlatCells, _) => {
                self.panels.push(panel);
                return Ok(());
            }
            (Style::Line { width }, Detail::Coarse(level)) => {
                Arc::new(FineStroke::line(&panel, level, width, scene)?)
            }
            (Style::Line { width }, _) => Arc::new(CentreLine::new(&panel, width, scene)?),
            (Style::Outline { width: Some(width), .. }, Detail::Coarse(level)) => {
                Arc::new(FineStroke::outline(&panel, level, width, scene)?)
            }
            (Style::Outline { width: Some(width), .. }, _) => {
                Arc::new(Boundary::new(&panel, item.offset(), width, scene)?)
            }
            // The thinnest line that a device draws has no width in pixels.
            (Style::Outline { width: None, .. }, _) => return Ok(()),
        };
        self.graphics.push(stroke);
        Ok(())
    }
}

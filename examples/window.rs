//! Prints the middle of a pattern 3^40 cells wide: `cargo run --example window`.

use fractal_export::{Bitmap, Error, Exporter, Format, Pattern};

fn main() -> Result<(), Error> {
    let cross = Pattern::from_mask(".#.\n###\n.#.")?;
    let bitmap = Bitmap::new(&cross, 40)?;
    let corner = (bitmap.width() - 27) / 2;
    // Characters are about twice as high as they are wide.
    let window = Exporter::new(&bitmap).crop(corner, corner, 27, 27).scale_xy(2, 1);
    window.write(Format::Text, std::io::stdout())?;
    Ok(())
}

//! Saves one picture for the web and for print: `cargo run --example figure`.

use fractal_export::{Bitmap, Color, Error, Exporter, Pattern};

fn main() -> Result<(), Error> {
    let bitmap = Bitmap::new(&Pattern::carpet(), 5)?;
    let figure = Exporter::new(&bitmap)
        .width("80mm".parse()?)
        .foreground("midnightblue".parse()?)
        .background(Color::NONE)
        .title("Sierpinski carpet")
        // Each format passes over what it has no use for.
        .dark_foreground("lightblue".parse()?)
        .dpi(300);
    for path in ["out.svg", "out.pdf", "out.png"] {
        println!("{path}: {} bytes", figure.save(path)?);
    }
    Ok(())
}

//! Work that only the library does, run as a process like the rest.

use std::error::Error;
use std::{fs, hint, io};

use fractal_export::{Bitmap, Exporter, Format};

/// Leaves at `path` how many bytes of pixels the work went through.
pub fn run(work: &str, pattern: &str, depth: u32, path: &str) -> Result<(), Box<dyn Error>> {
    let bitmap = Bitmap::new(&pattern.parse()?, depth)?;
    let bytes = match work {
        "rows" => {
            let lengths = bitmap.rows().map(|row| row.map(|row| hint::black_box(row).len() as u64));
            lengths.sum::<Result<u64, _>>()?
        }
        "pbm" => {
            let header = format!("P4\n{} {}\n", bitmap.width(), bitmap.height());
            Exporter::new(&bitmap).write(Format::Pbm, io::sink())? - header.len() as u64
        }
        _ => return Err(format!("no such work: {work}").into()),
    };
    Ok(fs::write(path, bytes.to_string())?)
}

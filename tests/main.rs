//! The tests, by behaviour. All of them compare with the one naive oracle in `support`.

mod support {
    pub mod areas;
    pub mod blends;
    pub mod canvas;
    pub mod colors;
    #[cfg(feature = "cli")]
    pub mod folder;
    #[cfg(feature = "fonts")]
    pub mod fonts;
    #[cfg(feature = "fonts")]
    pub mod likeness;
    pub mod oracle;
    pub mod painting;
    pub mod pixels;
    pub mod progress;
    pub mod random;
    pub mod rules;
    pub mod triangles;
}

mod library {
    mod animation;
    mod any_options;
    mod any_page;
    mod any_size;
    mod auto_depth;
    #[cfg(feature = "fonts")]
    mod cell_labels;
    mod color_raster;
    mod color_vector;
    mod defaults;
    pub mod definitions;
    mod detail;
    mod equal_rows;
    mod estimates;
    mod failing_writers;
    #[cfg(feature = "fonts")]
    mod fonts;
    mod geometry;
    mod in_memory;
    mod large_png;
    #[cfg(feature = "fonts")]
    mod legend;
    mod lines;
    #[cfg(feature = "fonts")]
    mod long_text;
    #[cfg(feature = "fonts")]
    pub mod marks;
    mod mask_forms;
    mod methods;
    mod other_programs;
    mod outlines;
    mod pages;
    mod prepared;
    #[cfg(feature = "fonts")]
    mod previews;
    mod raster;
    mod refusals;
    pub mod routes;
    mod rule_sets;
    mod sheets;
    mod sierpinski_raster;
    mod sierpinski_vector;
    mod streaming;
    mod text;
    mod turns;
    mod values;
    mod vector;
    mod webp;
    mod zoom;
}

#[cfg(feature = "cli")]
mod combinations;
#[cfg(feature = "cli")]
mod snapshots;
#[cfg(feature = "cli")]
mod stored;

/// The shape of the source itself.
mod project {
    mod floors;
}

/// The real program, run as a user would.
#[cfg(feature = "cli")]
mod command {
    mod batches;
    mod captions;
    mod colors;
    pub mod documents;
    #[cfg(unix)]
    mod files;
    mod first_attempts;
    #[cfg(target_os = "linux")]
    mod fonts;
    mod growth;
    mod hints;
    mod info;
    mod manifest_defaults;
    mod manifests;
    mod marks;
    mod mask_images;
    mod masks;
    mod mistakes;
    mod outputs;
    mod page_refusals;
    mod pages;
    mod paths;
    mod refusals;
    mod rule_files;
    mod shells;
    #[cfg(unix)]
    mod signals;
    mod slips;
    mod standard_input;
    mod teaching;
    mod warnings;
}

/// Tests that need other people's programs. `.ci/run` installs those and runs these.
#[cfg(all(feature = "cli", target_os = "linux"))]
mod outside {
    mod browser;
    mod charts;
    mod checkers;
    mod combinations;
    mod cutters;
    mod decoders;
    mod examples;
    mod failing_disks;
    mod ghostscript;
    mod marks;
    mod pdf_pages;
    mod pipelines;
    mod python;
    mod recipes;
    mod renderers;
    mod terminal;
    mod typesetting;
    mod webp;
    mod words;
}

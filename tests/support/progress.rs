//! Starting an export that is too large to wait for.

use std::ops::ControlFlow;

use fractal_export::{ErrorKind, Exporter, Format};

/// Lets the encoder start, cancels at its first report, and returns the share that was done. The
/// very first report comes before any encoder.
pub fn cancel_in_encoder(exporter: &Exporter<'_>, format: Format) -> f64 {
    let mut reports = Vec::new();
    let cancel = |done| {
        reports.push(done);
        if reports.len() == 1 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let error = exporter.write_with_progress(format, std::io::sink(), cancel).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Cancelled, "{error}: {format} {exporter:?}");
    assert_eq!(reports.len(), 2, "the export went on after it was cancelled");
    reports[1]
}

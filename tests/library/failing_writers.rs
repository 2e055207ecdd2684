use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::Mutex;

use fractal_export::{Bitmap, ErrorKind, Exporter, Format, Length, Pattern};

use crate::support::pixels;

/// Takes `room` bytes, a few at a time and with interruptions, then fails once and takes anything.
struct Unreliable {
    taken: Vec<u8>,
    room: usize,
    calls: usize,
    has_failed: bool,
}

impl Unreliable {
    fn with_room(room: usize) -> Self {
        Self { taken: Vec::new(), room, calls: 0, has_failed: false }
    }
}

impl Write for Unreliable {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.calls += 1;
        let mut count = bytes.len().min(1 + self.calls % 97);
        if self.calls % 5 == 1 {
            return Err(io::ErrorKind::Interrupted.into());
        } else if !self.has_failed && self.taken.len() == self.room {
            self.has_failed = true;
            return Err(io::ErrorKind::StorageFull.into());
        } else if !self.has_failed {
            count = count.min(self.room - self.taken.len());
        }
        self.taken.extend(&bytes[..count]);
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn every_way_to_write<'a>(plain: &Exporter<'a>) -> Vec<(Exporter<'a>, Format)> {
    let mut ways: Vec<_> = Format::ALL.iter().map(|&format| (plain.clone(), format)).collect();
    for format in [Format::Svg, Format::Pdf, Format::Eps] {
        ways.extend([(plain.clone().flat(true), format), (plain.clone().outline(true), format)]);
    }
    let grown = plain.clone().outline(true).grow(Length::points(0.1));
    ways.extend([Format::Svg, Format::Dxf].map(|format| (grown.clone(), format)));
    ways.extend([Format::Png, Format::Gif].map(|format| (plain.clone().animate(true), format)));
    ways
}

fn assert_failures_are_reported(
    exporter: &Exporter<'_>,
    format: Format,
    offsets: impl Fn(usize) -> Vec<usize>,
) {
    let whole = pixels::bytes(exporter, format);
    for room in offsets(whole.len()) {
        let mut writer = Unreliable::with_room(room);
        let error = exporter.write(format, &mut writer).unwrap_err();
        assert_eq!(
            (error.kind(), error.io_error().unwrap().kind()),
            (ErrorKind::Io, io::ErrorKind::StorageFull)
        );
        assert!(writer.taken == whole[..room], "{format} went on after failing at {room}");
    }
    let mut writer = Unreliable::with_room(whole.len());
    exporter.write(format, &mut writer).unwrap();
    assert!(writer.taken == whole, "{format}");
}

#[test]
fn a_failure_at_any_offset_is_reported_and_ends_the_writing() {
    let bitmap = Bitmap::new(&Pattern::carpet(), 2).unwrap();
    for (exporter, format) in every_way_to_write(&Exporter::new(&bitmap).title("t")) {
        assert_failures_are_reported(&exporter, format, |length| (0..length).collect());
    }
}

#[test]
fn a_failure_inside_an_encoder_or_among_threads_is_reported() {
    let some = |length: usize| vec![0, length / 3, length - 1];
    let [small, large] = [6, 9].map(|depth| Bitmap::new(&Pattern::carpet(), depth).unwrap());
    for (exporter, format) in every_way_to_write(&Exporter::new(&small)) {
        assert_failures_are_reported(&exporter, format, some);
    }
    assert_failures_are_reported(&Exporter::new(&large), Format::Png, some);
    assert_failures_are_reported(
        &Exporter::new(&large).width(Length::pixels(1200)),
        Format::Png,
        some,
    );
}

/// Ways to write that take several steps. A vector file of references takes one, at any depth.
fn long_ways_to_write(bitmap: &Bitmap) -> Vec<(Exporter<'_>, Format)> {
    use Format::{Bmp, Dxf, Eps, Gif, Jpeg, Pbm, Pdf, Png, Svg, Text, Tiff, WebP};
    let plain = || Exporter::new(bitmap);
    let mut ways = vec![
        (plain().scale(9), Png),
        (plain().width(Length::pixels(1200)), Png),
        (plain().scale(9), Pbm),
        (plain().scale(2), Text),
    ];
    ways.push((plain().scale(9), Tiff));
    ways.extend([Gif, Bmp, WebP, Jpeg, Dxf].map(|format| (plain(), format)));
    ways.extend([Png, Gif].map(|format| (plain().animate(true), format)));
    for format in [Svg, Pdf, Eps] {
        ways.extend([(plain().flat(true), format), (plain().outline(true), format)]);
    }
    assert!(Format::ALL.iter().all(|format| ways.iter().any(|way| way.1 == *format)));
    ways
}

fn progress_reports(exporter: &Exporter<'_>, format: Format) -> Vec<f64> {
    let reports = Mutex::new(Vec::new());
    let record = |done| {
        reports.lock().unwrap().push(done);
        ControlFlow::Continue(())
    };
    exporter.clone().on_progress(record).write(format, io::sink()).unwrap();
    reports.into_inner().unwrap()
}

#[test]
fn progress_rises_from_zero_to_one() {
    let bitmap = Bitmap::new(&Pattern::carpet(), 6).unwrap();
    let ways = every_way_to_write(&Exporter::new(&bitmap));
    for (exporter, format) in ways.into_iter().chain(long_ways_to_write(&bitmap)) {
        let reports = progress_reports(&exporter, format);
        assert!(
            reports.is_sorted() && reports[0] == 0.0 && reports.last() == Some(&1.0),
            "{format}"
        );
    }
}

#[test]
fn long_work_reports_progress_on_the_way() {
    let bitmap = Bitmap::new(&Pattern::carpet(), 6).unwrap();
    for (exporter, format) in long_ways_to_write(&bitmap) {
        let mut reports = progress_reports(&exporter, format);
        reports.dedup();
        let steps = reports.windows(2).map(|pair| pair[1] - pair[0]);
        let longest = steps.fold(0.0, f64::max);
        assert!(reports.len() >= 5 && longest < 0.5, "{format} {exporter:?}: {reports:?}");
    }
}

#[test]
fn cancelling_keeps_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let bitmap = Bitmap::new(&Pattern::carpet(), 6).unwrap();
    let (midway, at_the_end) = (0.1..1.0, 1.0..f64::INFINITY);
    for (ways, when) in [
        (long_ways_to_write(&bitmap), midway),
        (every_way_to_write(&Exporter::new(&bitmap)), at_the_end),
    ] {
        let stop = |done| match when.contains(&done) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        };
        for (exporter, format) in ways {
            let path = folder.path().join("old").with_extension(format.extension());
            std::fs::write(&path, "old").unwrap();
            let outcome = exporter.on_progress(stop).save(&path).map_err(|error| error.kind());
            assert_eq!(outcome, Err(ErrorKind::Cancelled), "{format} in {when:?}");
            assert_eq!(std::fs::read(&path).unwrap(), b"old");
        }
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), Format::ALL.len());
}

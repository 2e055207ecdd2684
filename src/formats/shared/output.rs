//! Where an encoder sends its bytes and its progress.
//!
//! Encoders may wrap a write error, lose it, or write a trailer as they are dropped. So the first
//! failure is kept here, and nothing at all gets through after it.

use std::cell::{Cell, RefCell};
use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;

use crate::error::{Error, Result};

/// Takes the share of the work that is done, and may ask to stop.
type Callback<'a> = dyn FnMut(f64) -> ControlFlow<()> + 'a;

const BUFFER_BYTES: usize = 1 << 16;

pub(crate) struct Output<'a> {
    writer: RefCell<BufWriter<&'a mut dyn Write>>,
    written: Cell<u64>,
    failure: RefCell<Option<Error>>,
    callback: RefCell<&'a mut Callback<'a>>,
}

impl<'a> Output<'a> {
    /// Runs an encoder, and returns the number of bytes that it wrote.
    pub fn collect(
        writer: &'a mut dyn Write,
        callback: &'a mut Callback<'a>,
        export: impl FnOnce(&Self) -> Result<()>,
    ) -> Result<u64> {
        let writer = RefCell::new(BufWriter::with_capacity(BUFFER_BYTES, writer));
        let callback = RefCell::new(callback);
        let output = Self { writer, written: Cell::new(0), failure: RefCell::new(None), callback };
        let result = (output.progress(0.0))
            .and_then(|()| export(&output))
            .and_then(|()| output.progress(1.0))
            .and_then(|()| Ok((&output).flush()?));
        // Taken apart so that it does not flush the rest of a failed picture.
        let _unwritten = output.writer.into_inner().into_parts();
        output.failure.into_inner().map_or(result, Err).map(|()| output.written.get())
    }

    /// Reports the share of the work that is done. Fails if the export should stop.
    pub fn progress(&self, done: f64) -> Result<()> {
        let mut failure = self.failure.borrow_mut();
        if failure.is_none() && self.callback.borrow_mut()(done).is_break() {
            *failure = Some(Error::cancelled());
        }
        failure.as_ref().map_or(Ok(()), |_| Err(Error::cancelled()))
    }

    /// Reports the share of one of `count` equal parts of the work that is done.
    pub fn progress_of(&self, part: usize, count: usize, done: f64) -> Result<()> {
        self.progress((part as f64 + done) / count as f64)
    }

    pub fn put(&self, bytes: &[u8]) -> Result<()> {
        Ok((&mut &*self).write_all(bytes)?)
    }

    fn attempt(
        &self,
        action: impl FnOnce(&mut BufWriter<&'a mut dyn Write>) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut failure = self.failure.borrow_mut();
        if failure.is_none() {
            *failure = action(&mut self.writer.borrow_mut()).err().map(Error::from);
        }
        failure.as_ref().map_or(Ok(()), |_| Err(io::ErrorKind::Other.into()))
    }
}

impl Write for &Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(|writer| writer.write_all(bytes))?;
        self.written.set(self.written.get() + bytes.len() as u64);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(Write::flush)
    }
}

//! Work on every core, with the results in order.

use std::sync::mpsc::{self, Receiver, Sender};
use std::{collections::VecDeque, num::NonZero, thread};

use crate::error::{Error, Result};

/// More threads than this would only wait for the one that writes, and take memory.
const MOST_THREADS: usize = 8;

/// How many tasks each thread may be ahead of the consumer. This bounds the memory.
const LEAD: usize = 4;

/// The channels to and from one thread, which ends when either is dropped.
struct Lane<T, R> {
    tasks: Sender<T>,
    results: Receiver<Result<R>>,
}

impl<T: Send, R: Send> Lane<T, R> {
    /// None if the system has no thread to give.
    fn start<'scope, W: FnMut(T) -> Result<R>>(
        scope: &'scope thread::Scope<'scope, '_>,
        new_worker: &'scope (impl Fn() -> W + Sync),
    ) -> Option<Self>
    where
        T: 'scope,
        R: 'scope,
    {
        let (tasks, inbox) = mpsc::channel();
        let (outbox, results) = mpsc::channel();
        let work = move || {
            for result in inbox.iter().map(new_worker()) {
                if outbox.send(result).is_err() {
                    break;
                }
            }
        };
        thread::Builder::new().spawn_scoped(scope, work).ok()?;
        Some(Self { tasks, results })
    }
}

/// Gives `consume` what a worker makes of each task. The first error stops the threads.
///
/// Each thread gets its own worker from `new_worker`. A result must not depend on which worker
/// made it, so that the output does not depend on the number of cores.
pub(crate) fn map_in_order<T: Send, R: Send, W: FnMut(T) -> Result<R>>(
    tasks: impl Iterator<Item = T>,
    new_worker: impl Fn() -> W + Sync,
    mut consume: impl FnMut(R) -> Result<()>,
) -> Result<()> {
    let mut tasks = tasks.peekable();
    let first = tasks.next();
    let threads = match tasks.peek() {
        Some(_) => thread::available_parallelism().map_or(1, NonZero::get).min(MOST_THREADS),
        None => 1,
    };
    let mut tasks = first.into_iter().chain(tasks);

    thread::scope(|scope| {
        // With no lanes, this thread does the work.
        let wanted = if threads > 1 { threads } else { 0 };
        let lanes: Vec<_> = (0..wanted).map_while(|_| Lane::start(scope, &new_worker)).collect();
        if lanes.is_empty() {
            return tasks.map(new_worker()).try_for_each(|result| consume(result?));
        }

        let mut turns = lanes.iter().cycle();
        let mut waiting = VecDeque::new();
        loop {
            let room = lanes.len() * LEAD - waiting.len();
            for (task, lane) in tasks.by_ref().take(room).zip(&mut turns) {
                lane.tasks.send(task).map_err(Error::encoder)?;
                waiting.push_back(&lane.results);
            }
            let Some(results) = waiting.pop_front() else { return Ok(()) };
            let result = results.recv().map_err(Error::encoder)?;
            consume(result?)?;
        }
    })
}

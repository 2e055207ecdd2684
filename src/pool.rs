//! Work on every core, with the results in order.

use std::sync::mpsc::{self, Receiver, Sender};
use std::{collections::VecDeque, num::NonZero, thread};

use crate::error::{Error, Result};

/// More threads than this would only wait for the one that writes, and take memory.
const MOST_THREADS: usize = 8;

/// How many tasks each thread may be ahead of the consumer. This bounds the memory.
const LEAD: usize = 4;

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
        let start = |_| -> Option<(Sender<T>, Receiver<Result<R>>)> {
            let (task_sender, inbox) = mpsc::channel();
            let (outbox, results) = mpsc::channel();
            let new_worker = &new_worker;
            // Ends when either channel is dropped.
            let work =
                move || inbox.iter().map(new_worker()).all(|result| outbox.send(result).is_ok());
            thread::Builder::new().spawn_scoped(scope, work).ok()?;
            Some((task_sender, results))
        };
        let lanes: Vec<_> = (0..threads).take_while(|_| threads > 1).map_while(start).collect();
        if lanes.is_empty() {
            return tasks.map(new_worker()).try_for_each(|result| consume(result?));
        }
        let mut turns = lanes.iter().cycle();
        let mut waiting = VecDeque::new();
        loop {
            let room = lanes.len() * LEAD - waiting.len();
            for (task, (sender, results)) in tasks.by_ref().take(room).zip(&mut turns) {
                sender.send(task).map_err(Error::encoder)?;
                waiting.push_back(results);
            }
            match waiting.pop_front() {
                Some(results) => consume(results.recv().map_err(Error::encoder)??)?,
                None => return Ok(()),
            }
        }
    })
}

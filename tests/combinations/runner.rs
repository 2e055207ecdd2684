//! Runs checks on the request of each seed, on every core, and reports all that fail.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::sync::Mutex;
use std::{env, num::NonZero, thread};

use fractal_export::Format;

use super::known;
use super::pictures::{Frame, frames};
use super::request::{Request, flags};
use super::{Verdict, generator};

const USUAL_SEEDS: Range<u64> = 0..400;

/// A check, with the name that reports and the known failures give it.
pub type Check = (&'static str, fn(&mut Trial) -> Verdict);

/// One request while it is checked.
pub struct Trial {
    pub request: Request,
    /// By command line, since most formats are compared with the same one.
    pngs: HashMap<String, Option<Rc<[Frame]>>>,
    compared: HashSet<Format>,
}

impl Trial {
    /// The frames of a request's PNG, unless that is refused.
    pub fn png(&mut self, request: &Request) -> Option<Rc<[Frame]>> {
        let request = request.taken_by(Format::Png);
        let draw = || Some(frames(&request.file(Format::Png)?, Format::Png).into());
        self.pngs.entry(request.to_string()).or_insert_with(draw).clone()
    }

    pub fn count_as_compared(&mut self, format: Format) {
        self.compared.insert(format);
    }
}

/// What a run has covered.
#[derive(Default)]
pub struct Tally {
    requests: u32,
    compared: HashMap<Format, u32>,
    /// Those that had an effect on a file that was compared.
    options: HashSet<&'static str>,
    failures: Vec<(u64, String)>,
}

impl Tally {
    fn add(&mut self, trial: &Trial) {
        self.requests += 1;
        for &format in &trial.compared {
            *self.compared.entry(format).or_default() += 1;
        }
        let formats: Vec<Format> = trial.compared.iter().copied().collect();
        if !formats.is_empty() {
            let used = trial.request.without(&trial.request.unused_by(&formats));
            self.options.extend(used.flags().map(|flag| flag.key));
        }
    }

    /// A few seeds, picked to look into a failure, need not cover anything.
    fn is_a_full_run(&self) -> bool {
        u64::from(self.requests) >= USUAL_SEEDS.end
    }

    pub fn assert_compared(&self, format: Format, least_share: f64) {
        let count = self.compared.get(&format).copied().unwrap_or(0);
        let report = format!("{format} was compared for {count} of {} requests", self.requests);
        println!("{report}");
        let is_enough = f64::from(count) >= least_share * f64::from(self.requests);
        assert!(is_enough || !self.is_a_full_run(), "{report}");
    }

    pub fn assert_every_option_was_compared(&self) {
        let keys = flags().map(|flag| flag.key);
        let missing: Vec<&str> = keys.filter(|key| !self.options.contains(key)).collect();
        assert!(missing.is_empty() || !self.is_a_full_run(), "never compared: {missing:?}");
    }
}

fn seeds() -> Vec<u64> {
    let Ok(text) = env::var("COMBINATIONS") else { return USUAL_SEEDS.collect() };
    let ranges: Option<Vec<Range<u64>>> = text.split(',').map(seeds_in).collect();
    ranges.expect("COMBINATIONS is like 400..5000 or 7,12").into_iter().flatten().collect()
}

fn seeds_in(text: &str) -> Option<Range<u64>> {
    let range = match text.split_once("..") {
        Some((start, end)) => start.parse().ok()?..end.parse().ok()?,
        None => text.parse().ok().map(|seed| seed..seed + 1)?,
    };
    (!range.is_empty()).then_some(range)
}

pub fn run(checks: &[Check]) -> Tally {
    let seeds = Mutex::new(seeds().into_iter());
    let next_seed = || seeds.lock().unwrap().next();
    let tally = Mutex::new(Tally::default());
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
            scope.spawn(|| {
                std::iter::from_fn(next_seed).for_each(|seed| try_seed(seed, checks, &tally))
            });
        }
    });

    let mut tally = tally.into_inner().unwrap();
    tally.failures.sort();
    let reports: Vec<&str> = tally.failures.iter().map(|(_, report)| report.as_str()).collect();
    assert!(reports.is_empty(), "{} checks failed:\n{}", reports.len(), reports.join("\n"));
    tally
}

fn try_seed(seed: u64, checks: &[Check], tally: &Mutex<Tally>) {
    let fail = |report: String| {
        tally.lock().unwrap().failures.push((seed, format!("seed {seed}: {report}")));
    };
    let request = match caught(|| Ok(generator::request(seed))) {
        Ok(request) => request,
        Err(fault) => return fail(fault),
    };
    let mut trial = Trial { request, pngs: HashMap::new(), compared: HashSet::new() };
    for &(name, check) in checks {
        if let Err(fault) = known::judge(seed, name, caught(|| check(&mut trial))) {
            fail(format!("{}\n    {name}: {fault}", trial.request));
        }
    }
    tally.lock().unwrap().add(&trial);
}

/// A panic, in the product or in a decoder, is one more failure and does not end the run.
pub fn caught<T>(work: impl FnOnce() -> Result<T, String>) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str);
        Err(format!("panic: {}", message.or(panic.downcast_ref::<&str>().copied()).unwrap_or("")))
    })
}

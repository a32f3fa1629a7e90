//! Replies as JSON. A package cannot stream one, so its text counts against the budget.

use std::io;
use std::sync::Arc;
use std::time::Duration;

#[cfg(feature = "parallel")]
use rayon::prelude::*;
use serde::Serialize;
use tripop::{GenerateError, Limits};

use crate::budget::{Budget, Clock};
use crate::error::Error;
use crate::maker::Maker;
use crate::puzzle::Puzzle;
use crate::verb::{Drawings, Labels, Reply, Request, Sink};

/// Says whether the caller has given up.
pub type Stop = Arc<dyn Fn() -> bool + Send + Sync>;

/// The objects that a package makes of JSON take about three times its bytes.
const MEMORY_A_BYTE: usize = 4;
/// About how long making them takes, for each mebibyte.
const TIME_A_MEBIBYTE: Duration = Duration::from_millis(10);

/// One thread's means to do a call's work.
pub(super) struct Worker {
    budget: Budget,
    clock: Clock,
    stop: Stop,
    pub limits: Limits,
}

impl Worker {
    /// With one of so many `shares` of the memory.
    pub fn new(budget: Budget, stop: &Stop, shares: usize) -> Self {
        let (clock, asked) = (budget.clock(), Arc::clone(stop));
        let limits = budget.limits(&clock, move || asked()).with_memory(budget.memory() / shares);
        Self { budget, clock, stop: Arc::clone(stop), limits }
    }

    /// Gives the next of several levels its own time, unless the caller has given up.
    pub fn restart(&self) -> Result<(), Error> {
        self.clock.restart();
        if (self.stop)() { Err(Error::Stopped) } else { Ok(()) }
    }

    /// What `write` writes, unless that passes a limit.
    pub fn counted(&self, write: &dyn Fn(&mut Sink) -> io::Result<()>) -> Result<Vec<u8>, Error> {
        let most = self.limits.memory() / MEMORY_A_BYTE;
        let spill = &mut |json: &mut Vec<u8>| {
            self.clock.charge(TIME_A_MEBIBYTE);
            let is_over = json.len() > most || (self.stop)() || self.clock.is_up();
            if is_over {
                Err(io::ErrorKind::OutOfMemory.into())
            } else {
                Ok(most.min(json.len() + (1 << 20)))
            }
        };
        let mut sink = Sink { bytes: Vec::with_capacity(256), due: most.min(1 << 20), spill };
        write(&mut sink).map(|()| sink.bytes).map_err(|_| Error::Stopped)
    }

    /// The JSON of a reply, and whether more memory might give a better one.
    pub fn reply<P>(&self, request: &dyn Request<P>, level: &P) -> Result<(Vec<u8>, bool), Error> {
        let mut reply = request.reply(level, Default::default(), &self.limits)?;
        let labels = Labels { drawings: drawings(&*reply), ..Labels::default() };
        let json = self.counted(&|out| reply.json(&labels, out)).unwrap_or_else(|_| {
            reply.shorten(self.limits.memory() / MEMORY_A_BYTE);
            Sink::gather(|out| reply.json(&labels, out))
        });
        Ok((json, reply.shortfall().is_some() && !self.clock.has_expired()))
    }

    /// The replies to a batch, as a JSON array. Each thread has a share of the memory, and a level
    /// that needs more runs again with all of it.
    pub fn batch<P: Sync>(
        &self,
        request: &dyn Request<P>,
        levels: &[(String, P)],
    ) -> Result<Vec<u8>, Error> {
        let reply = |worker: &Self, (_, level): &(_, P)| {
            worker.restart().and_then(|()| worker.reply(request, level))
        };
        #[cfg(feature = "parallel")]
        let (shares, all) = (rayon::current_num_threads(), levels.par_iter().with_max_len(64));
        #[cfg(not(feature = "parallel"))]
        let (shares, all) = (1, levels.iter());
        let new = || Self::new(self.budget, &self.stop, shares);
        #[cfg(feature = "parallel")]
        let replies: Vec<_> = all.map_init(new, |worker, level| reply(worker, level)).collect();
        #[cfg(not(feature = "parallel"))]
        let replies: Vec<_> = all.scan(new(), |worker, level| Some(reply(worker, level))).collect();
        let mut json = vec![b'['];
        for (index, (level, first)) in levels.iter().zip(replies).enumerate() {
            let (item, _) = match first.map_err(|error| error.of_item(index))? {
                (_, true) if shares > 1 => reply(self, level)?,
                first => first,
            };
            push_item(&mut json, &item);
        }
        json.push(b']');
        Ok(json)
    }

    /// The puzzles of an order, as a JSON array.
    pub fn puzzles<M: Maker>(
        &self,
        order: &M,
        rules: <M::Level as Puzzle>::Choices,
    ) -> Result<Vec<u8>, Error> {
        let mut json = vec![b'['];
        let made = order.start(rules, &self.limits).and_then(|puzzles| {
            puzzles.take(order.series().count.get()).try_for_each(|puzzle| {
                push_item(&mut json, &to_json(&M::listed(&puzzle?)));

                let is_full = json.len() > self.limits.memory() / MEMORY_A_BYTE;
                if is_full || self.restart().is_err() {
                    Err(GenerateError::Stopped)
                } else {
                    Ok(())
                }
            })
        });
        json.push(b']');
        match made {
            Ok(()) => Ok(json),
            Err(error) => Err(Error::Generate { message: error.to_string(), puzzles: json }),
        }
    }
}

pub(super) fn to_json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("every reply has a JSON form")
}

fn push_item(array: &mut Vec<u8>, item: &[u8]) {
    array.extend((array.len() > 1).then_some(b','));
    array.extend_from_slice(item);
}

fn drawings(reply: &dyn Reply) -> Option<Drawings> {
    let (svg, text) = (reply.picture()?, Sink::gather(|out| reply.text(false, out)));
    Some(Drawings { text: String::from_utf8_lossy(&text).trim_end().to_owned(), svg })
}

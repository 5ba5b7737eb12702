//! Times frames, in the thread's own CPU time.

use std::alloc::System;
use std::hash::{DefaultHasher, Hasher};
use std::hint::black_box;

use cpu_time::ThreadTime;
use serde::Serialize;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, Stats, StatsAlloc};

#[global_allocator]
pub static HEAP: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// Each subject is timed this often, in turn with the others, and its median counts.
const ROUNDS: usize = 21;
/// About how long one timing runs, so that reading the clock is no part of it.
const BATCH_NANOS: f64 = 1e6;

/// What one frame leaves for the GPU to do.
#[derive(Clone, Copy, Default)]
pub struct Drawn {
    pub upload_bytes: usize,
    pub draw_calls: usize,
}

/// Takes a hash of all that a frame draws.
pub type Picture<'a> = Option<&'a mut DefaultHasher>;

/// Something that makes frames.
pub trait Subject {
    fn frame(&mut self, picture: Picture) -> Drawn;

    /// Does what must come before the next frame and is not timed. Says whether there is any such
    /// thing, in which case frames are timed one by one.
    fn rewind(&mut self) -> bool {
        false
    }
}

/// The cost of one frame.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Cost {
    pub nanos: f64,
    pub allocations: u64,
    pub upload_bytes: u64,
    pub draw_calls: u64,
}

pub fn picture_of(subject: &mut dyn Subject) -> u64 {
    let mut hasher = DefaultHasher::new();
    subject.rewind();
    subject.frame(Some(&mut hasher));
    hasher.finish()
}

/// The mean cost of `frames` frames. Counts are rounded up, so that only none shows as none.
///
/// A profiler can be told to collect in this function alone.
#[inline(never)]
pub fn timed_frames(subject: &mut dyn Subject, frames: u64) -> Cost {
    let mut cost = Cost::default();
    let (heap, start) = (Region::new(HEAP), ThreadTime::now());
    for _ in 0..frames {
        let drawn = black_box(subject.frame(None));
        cost.upload_bytes += drawn.upload_bytes as u64;
        cost.draw_calls = cost.draw_calls.max(drawn.draw_calls as u64);
    }
    cost.nanos = start.elapsed().as_nanos() as f64 / frames as f64;
    let Stats { allocations, reallocations, .. } = heap.change();
    cost.allocations = ((allocations + reallocations) as u64).div_ceil(frames);
    cost.upload_bytes = cost.upload_bytes.div_ceil(frames);
    cost
}

/// Warms a subject up, and says how many of its frames to time at once.
fn batch_size(subject: &mut dyn Subject) -> u64 {
    if subject.rewind() {
        return 1;
    }
    let mut frames = 1;
    while timed_frames(subject, frames).nanos * (frames as f64) < BATCH_NANOS {
        frames *= 2;
    }
    frames
}

pub fn median(mut costs: Vec<Cost>) -> Cost {
    costs.sort_by(|a, b| a.nanos.total_cmp(&b.nanos));
    costs[costs.len() / 2]
}

/// The cost of each subject. With `frames`, each makes exactly that many, for a profiler.
pub fn interleaved(subjects: &mut [Box<dyn Subject>], frames: Option<u64>) -> Vec<Cost> {
    let plan = |subject: &mut Box<dyn Subject>| match frames {
        Some(frames) if subject.rewind() => (frames as usize, 1),
        Some(frames) => (1, frames),
        None => (ROUNDS, batch_size(&mut **subject)),
    };
    let plans: Vec<_> = subjects.iter_mut().map(plan).collect();
    let mut samples = vec![Vec::new(); subjects.len()];
    for round in 0..plans.iter().map(|(rounds, _)| *rounds).max().unwrap_or(0) {
        for (index, (_, batch)) in plans.iter().enumerate().filter(|(_, plan)| round < plan.0) {
            // The others have had the caches. Only a start is timed without them.
            if !subjects[index].rewind() && frames.is_none() {
                subjects[index].frame(None);
            }
            samples[index].push(timed_frames(&mut *subjects[index], *batch));
        }
    }
    samples.into_iter().map(median).collect()
}

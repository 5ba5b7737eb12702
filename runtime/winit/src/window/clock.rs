//! When time passes for the menus, which matters because events carry no time of their own.

use std::time::{Duration, Instant};

/// A shorter wait means that events were already queued.
const SHORTEST_SLEEP: Duration = Duration::from_millis(2);

/// A sleep passes before the input that ends it, so that a fresh press is not a long one. Work
/// passes after the input that queued meanwhile, so that a slow frame does not make a tap repeat.
#[derive(Debug)]
pub struct Clock {
    /// The menus have had the time up to here.
    passed: Instant,
    woke: Instant,
    fell_asleep: Instant,
}

impl Clock {
    pub fn new(now: Instant) -> Self {
        Self { passed: now, woke: now, fell_asleep: now }
    }

    pub fn sleep(&mut self, now: Instant) {
        self.fell_asleep = now;
    }

    /// Says whether time should pass before any input is handled.
    pub fn wake(&mut self, now: Instant) -> bool {
        self.woke = now;
        now.saturating_duration_since(self.fell_asleep) >= SHORTEST_SLEEP
    }

    /// The seconds up to the last waking that the menus have not had yet.
    pub fn take(&mut self) -> f32 {
        let passed = std::mem::replace(&mut self.passed, self.woke);
        self.woke.saturating_duration_since(passed).as_secs_f32()
    }

    /// When `seconds` more will have passed for the menus, if that time ever comes.
    pub fn after(&self, seconds: f32) -> Option<Instant> {
        self.passed.checked_add(Duration::try_from_secs_f32(seconds).ok()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sleep_passes_before_input_and_work_after_it() {
        let start = Instant::now();
        let at = |seconds| start + Duration::from_secs(seconds);
        let mut clock = Clock::new(start);
        assert!(clock.wake(at(60)));
        assert_eq!((clock.take(), clock.take()), (60.0, 0.0));

        clock.sleep(at(61));
        assert!(!clock.wake(at(61)));
        assert_eq!(clock.take(), 1.0);
        assert_eq!((clock.after(2.0), clock.after(f32::MAX)), (Some(at(63)), None));
    }
}

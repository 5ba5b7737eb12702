//! Slow work, kept off the game's thread.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Condvar, Mutex, OnceLock, PoisonError};

/// A piece of slow work: compiling, decoding or saving.
pub type Job = Box<dyn FnOnce() + Send>;

/// Runs jobs. They may run in any order, and at the same time.
pub trait Executor: Send + Sync {
    /// Runs `job`, now or soon.
    fn run(&self, job: Job);
}

/// Runs each job at once, on the caller's thread: for tools, tests and targets with no threads.
#[derive(Clone, Copy, Debug, Default)]
pub struct Inline;

impl Executor for Inline {
    fn run(&self, job: Job) {
        job();
    }
}

/// Runs jobs on one thread, which starts with the first job and ends when this is dropped.
#[derive(Debug, Default)]
pub struct Threaded {
    queue: OnceLock<Sender<Job>>,
}

impl Executor for Threaded {
    fn run(&self, job: Job) {
        let queue = self.queue.get_or_init(|| {
            let (queue, jobs) = mpsc::channel::<Job>();
            let worker = std::thread::Builder::new().name("menuet".into());
            if let Err(error) = worker.spawn(move || jobs.into_iter().for_each(|job| job())) {
                log::warn!("slow work will run on the caller's thread: {error}");
            }
            queue
        });
        if let Err(mpsc::SendError(job)) = queue.send(job) {
            job();
        }
    }
}

/// Wakes a sleeping host, from any thread.
pub(crate) type Waker = Arc<dyn Fn() + Send + Sync>;

/// Starts jobs, and knows how many are running.
#[derive(Clone)]
pub(crate) struct Jobs {
    executor: Arc<dyn Executor>,
    waker: Option<Waker>,
    running: Arc<(Mutex<usize>, Condvar)>,
}

impl Jobs {
    pub fn new(executor: Arc<dyn Executor>, waker: Option<Waker>) -> Self {
        Self { executor, waker, running: Arc::default() }
    }

    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Pending<T> {
        let (sender, result) = mpsc::channel();
        *self.running.0.lock().unwrap_or_else(PoisonError::into_inner) += 1;
        let finished = Finished { running: self.running.clone(), waker: self.waker.clone() };
        self.executor.run(Box::new(move || {
            // Nobody may want the result any more.
            let _ = sender.send(work());
            drop(finished);
        }));
        Pending(result)
    }

    /// Blocks until no job is running.
    pub fn wait(&self) {
        let (count, changed) = &*self.running;
        let count = count.lock().unwrap_or_else(PoisonError::into_inner);
        drop(changed.wait_while(count, |count| *count > 0));
    }

    /// Tells a sleeping host that there is something for `update` to pick up.
    pub fn waker(&self) -> Option<Waker> {
        self.waker.clone()
    }
}

/// Counts a job as over when it is dropped, so that one that never runs blocks nobody.
struct Finished {
    running: Arc<(Mutex<usize>, Condvar)>,
    waker: Option<Waker>,
}

impl Drop for Finished {
    fn drop(&mut self) {
        *self.running.0.lock().unwrap_or_else(PoisonError::into_inner) -= 1;
        self.running.1.notify_all();
        if let Some(wake) = &self.waker {
            wake();
        }
    }
}

/// The result of a job, once it has one.
pub(crate) struct Pending<T>(Receiver<T>);

impl<T> Pending<T> {
    /// The result, the first time that this is called after the job ends.
    pub fn take(&self) -> Option<T> {
        self.0.try_recv().ok()
    }
}

//! The line to the Web Worker. It runs one job at a time; a busy worker is killed, and an idle one reused.

use std::cell::RefCell;

use futures_channel::oneshot;
use gloo_timers::callback::Timeout;
use sudoku_worker::Reply;
use web_sys::{Event, MessageEvent, Worker};

use super::{find, on};

/// A worker can be ended without any event, so silence counts as death. Milliseconds to acknowledge a job:
const PATIENCE_AT_START: u32 = 3_000;
/// And between reports after that.
const PATIENCE_AT_WORK: u32 = 20_000;
const PRELOAD_DELAY: u32 = 300;

/// Why a job gave no output.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum JobError {
    /// The player cancelled it, or another job took its place.
    Cancelled,
    /// The worker could not run it, even after a restart.
    Failed(String),
}

#[derive(Default)]
struct Line {
    worker: Option<Worker>,
    is_ready: bool,
    job: Option<Running>,
}

struct Running {
    request: String,
    has_restarted: bool,
    on_progress: Box<dyn Fn(Option<u8>)>,
    finish: oneshot::Sender<Result<String, JobError>>,
    watchdog: Option<Timeout>,
}

thread_local! {
    static LINE: RefCell<Line> = RefCell::default();
}

/// Starts the worker once the first board is on screen.
pub fn preload() {
    Timeout::new(PRELOAD_DELAY, || LINE.with_borrow_mut(Line::advance)).forget();
}

/// Sends a request at once, in place of any job that is running, and waits for its JSON output.
pub fn run(request: String, on_progress: Box<dyn Fn(Option<u8>)>) -> impl Future<Output = Result<String, JobError>> {
    cancel();
    let (finish, finished) = oneshot::channel();
    LINE.with_borrow_mut(|line| {
        line.job = Some(Running { request, has_restarted: false, on_progress, finish, watchdog: None });
        line.advance();
    });
    async { finished.await.unwrap_or(Err(JobError::Cancelled)) }
}

/// Stops the job that is running, if there is one.
pub fn cancel() {
    LINE.with_borrow_mut(|line| {
        // A worker that is still loading has not been sent the job.
        if line.job.take().is_some() && line.is_ready {
            line.kill();
            line.advance();
        }
    });
}

impl Line {
    /// Starts a worker if there is none, and hands a ready one the job.
    fn advance(&mut self) {
        match (&self.worker, &mut self.job) {
            (None, _) => self.spawn(),
            (Some(worker), Some(job)) if self.is_ready && job.watchdog.is_none() => {
                _ = worker.post_message(&job.request.as_str().into());
                job.watch(PATIENCE_AT_START);
            }
            _ => {}
        }
    }

    fn spawn(&mut self) {
        let url = find("meta[name=worker]").and_then(|meta| meta.get_attribute("content")).unwrap_or_default();
        let Ok(worker) = Worker::new(&url) else { return self.finish(Err("the browser would not start it".into())) };
        on(&worker, "message", |event: MessageEvent| {
            let reply = event.data().as_string().as_deref().and_then(Reply::parse);
            Self::if_current(&event, |line| reply.into_iter().for_each(|reply| line.hear(reply)));
        });
        on(&worker, "error", |event: Event| {
            event.prevent_default();
            Self::if_current(&event, Self::restart);
        });
        self.worker = Some(worker);
    }

    /// Ignores the last words of a worker that was replaced.
    fn if_current(event: &Event, act: impl FnOnce(&mut Self)) {
        LINE.with_borrow_mut(|line| {
            if line.worker.as_deref() == event.target().as_ref() {
                act(line);
            }
        });
    }

    fn hear(&mut self, reply: Reply) {
        match reply {
            Reply::Ready => {
                self.is_ready = true;
                self.advance();
            }
            Reply::Working(percent) => {
                if let Some(job) = &mut self.job {
                    (job.on_progress)(percent);
                    job.watch(PATIENCE_AT_WORK);
                }
            }
            Reply::Done(json) => self.finish(Ok(json)),
            Reply::Failed(cause) => self.finish(Err(cause)),
        }
    }

    fn restart(&mut self) {
        self.kill();
        match &mut self.job {
            Some(job) if !job.has_restarted => {
                (job.has_restarted, job.watchdog) = (true, None);
                self.advance();
            }
            _ => self.finish(Err("it stopped, and a restart did not help".into())),
        }
    }

    fn kill(&mut self) {
        self.is_ready = false;
        if let Some(worker) = self.worker.take() {
            worker.terminate();
        }
    }

    fn finish(&mut self, result: Result<String, String>) {
        if let Some(job) = self.job.take() {
            _ = job.finish.send(result.map_err(JobError::Failed));
        }
    }
}

impl Running {
    fn watch(&mut self, patience: u32) {
        self.watchdog = Some(Timeout::new(patience, || LINE.with_borrow_mut(Line::restart)));
    }
}

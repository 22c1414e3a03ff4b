//! Running a job in the worker, with progress and Cancel.

use std::sync::atomic::{AtomicUsize, Ordering};

use leptos::prelude::*;
use sudoku_worker::Job;

use crate::browser::worker::{self, JobError};
use crate::state::{App, Busy, Message};
use crate::text;

static JOBS_STARTED: AtomicUsize = AtomicUsize::new(0);

impl App {
    /// Runs a job in place of any other. `None` means that it was cancelled, or failed and the player has been told.
    pub async fn work<J: Job>(self, label: impl Into<String>, job: J) -> Option<J::Output> {
        let output = self.send(label.into(), sudoku_worker::request(&job)).await?;
        serde_json::from_str(&output).inspect_err(|error| self.say(text::job_failed(&error.to_string()))).ok()
    }

    async fn send(self, label: String, request: String) -> Option<String> {
        let number = JOBS_STARTED.fetch_add(1, Ordering::Relaxed) + 1;
        self.busy.set(Some(Busy { label, percent: None }));
        let show = move |percent| self.busy.write().iter_mut().for_each(|busy| busy.percent = percent);
        let result = worker::run(request, Box::new(show)).await;
        if JOBS_STARTED.load(Ordering::Relaxed) == number {
            self.busy.set(None);
        }
        if let Err(JobError::Failed(cause)) = &result {
            self.say(text::job_failed(cause));
        }
        result.ok()
    }

    pub fn cancel_job(self) {
        worker::cancel();
        self.say(Message::plain(text::CANCELLED));
    }
}

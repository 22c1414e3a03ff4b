//! Limits on work, for an engine that has no clock.

/// The work was stopped by its [`Budget`].
#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
#[error("the budget ran out")]
pub struct OutOfBudget;

/// How far a job has come.
#[derive(Clone, Copy, PartialEq, Debug, Default)]
#[non_exhaustive]
pub struct Progress {
    /// Units of work so far. A unit is very roughly a microsecond.
    pub work: u64,
    /// The share that is done, from 0 to 1, where the job can tell.
    pub fraction: Option<f32>,
}

/// Decides how long a job may run, and hears of its progress.
///
/// A budget only ever stops a job. It never changes the result of one that finishes.
pub struct Budget<'a> {
    progress: Progress,
    limit: u64,
    next_poll: u64,
    keep_going: Option<Box<dyn FnMut(Progress) -> bool + 'a>>,
}

impl<'a> Budget<'a> {
    const WORK_BETWEEN_POLLS: u64 = 2_000;

    /// Never runs out.
    pub fn unlimited() -> Self {
        Self::of_work(u64::MAX)
    }

    /// Runs out after this much [work](Progress::work), at the same point on every machine.
    pub fn of_work(limit: u64) -> Self {
        Self { progress: Progress::default(), limit, next_poll: Self::WORK_BETWEEN_POLLS, keep_going: None }
    }

    /// Asks `keep_going` every few milliseconds, and runs out for good once it says no.
    pub fn polling(keep_going: impl FnMut(Progress) -> bool + 'a) -> Self {
        Self { keep_going: Some(Box::new(keep_going)), ..Self::unlimited() }
    }

    /// Accounts for work, and fails once there may be no more.
    #[inline]
    pub fn spend(&mut self, work: u64) -> Result<(), OutOfBudget> {
        self.progress.work = self.progress.work.saturating_add(work);
        if self.progress.work >= self.next_poll {
            self.poll();
        }
        if self.progress.work > self.limit { Err(OutOfBudget) } else { Ok(()) }
    }

    /// Records that `done` of `total` parts are finished.
    pub fn report(&mut self, done: usize, total: usize) {
        self.progress.fraction = Some(done as f32 / total.max(1) as f32);
    }

    pub(crate) fn work(&self) -> u64 {
        self.progress.work
    }

    #[cold]
    fn poll(&mut self) {
        self.next_poll = self.progress.work.saturating_add(Self::WORK_BETWEEN_POLLS);
        if self.keep_going.as_mut().is_some_and(|keep_going| !keep_going(self.progress)) {
            self.limit = 0;
        }
    }
}

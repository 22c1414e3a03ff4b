//! The solver for every shape.

use super::{End, Findings, Job};
use crate::cover::Cover;
use crate::{Budget, OutOfBudget};

pub(super) fn run(job: Job) -> Result<(), End> {
    let mut cover = Cover::new(job.clues.shape());
    if job.barred.iter().try_for_each(|&barred| cover.remove(barred)).is_err()
        || job.clues.filled().try_for_each(|clue| cover.place(clue)).is_err()
    {
        return Ok(());
    }
    explore(cover, job.findings, job.budget)
}

pub(super) fn is_solvable(cover: Cover, budget: &mut Budget) -> Result<bool, OutOfBudget> {
    match explore(cover, &mut Findings::new(1, None), budget) {
        Err(End::OutOfBudget) => Err(OutOfBudget),
        ending => Ok(ending.is_err()),
    }
}

fn explore(mut cover: Cover, findings: &mut Findings, budget: &mut Budget) -> Result<(), End> {
    let mut guesses = Vec::new();
    let mut state = Ok(());
    loop {
        budget.spend(1 + cover.groups().len() as u64 / 500)?;
        if state.and_then(|()| cover.propagate()).is_ok() {
            let open = cover.groups().iter().copied().enumerate().filter(|&(_, open)| open != 0);
            if let Some((group, open)) = open.min_by_key(|(_, open)| open.count_ones()) {
                let guess = cover.candidate(group, open.trailing_zeros() as usize);
                guesses.push((cover.mark(), guess));
                findings.choices += 1;
                state = cover.place(guess);
                continue;
            }
            findings.add(|| cover.grid())?;
        }
        let Some((mark, guess)) = guesses.pop() else { return Ok(()) };
        cover.rewind(mark);
        state = cover.remove(guess);
    }
}

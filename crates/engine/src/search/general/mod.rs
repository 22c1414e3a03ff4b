//! The solver for every shape.
//!
//! Singles and [matchings](hall) settle what they can. What is left becomes a compact [`Problem`], on which a
//! [`Learner`] and a local [`walk`] take turns: the first can prove that there is no solution, and the second finds
//! one far sooner in a large grid that has many.

mod analysis;
mod clauses;
mod hall;
mod learner;
mod problem;
mod trail;
mod walk;

use self::learner::{Aim, Learner, Outcome};
use self::problem::{Literal, Problem};
use self::walk::walk;
use super::{End, Findings, Job};
use crate::random::Random;
use crate::search::cover::{Contradiction, Cover};
use crate::{Budget, OutOfBudget};

/// The work of the first turn. Each round of turns is twice as long as the one before.
const FIRST_TURN: u64 = 2_000;

/// Most puzzles that have a solution give it up in shorter turns than this, so none is spent on a proof before.
const FIRST_PROVING_TURN: u64 = 100_000;

pub(super) fn run(job: Job) -> Result<(), End> {
    let mut cover = Cover::new(job.clues.shape());
    let barred = job.barred.map_or(Ok(()), |barred| cover.remove(barred));
    match barred.and_then(|()| job.clues.filled().try_for_each(|clue| cover.place(clue))) {
        Ok(()) => enumerate(cover, job.findings, job.budget),
        Err(Contradiction) => Ok(job.budget.spend(1)?),
    }
}

pub(super) fn is_solvable(cover: Cover, budget: &mut Budget) -> Result<bool, OutOfBudget> {
    match enumerate(cover, &mut Findings::new(1, None), budget) {
        Err(End::OutOfBudget) => Err(OutOfBudget),
        ending => Ok(ending.is_err()),
    }
}

/// Goes through the solutions depth first. After each, the last guess that led to it is reversed and held as an
/// assumption, with those before it. So no solution comes twice, though none is remembered.
fn enumerate(mut cover: Cover, findings: &mut Findings, budget: &mut Budget) -> Result<(), End> {
    if !hall::propagate(&mut cover, budget)? {
        return Ok(());
    }
    let problem = Problem::new(&cover);
    budget.spend(problem.variable_count() as u64 / 20)?;
    let (mut learner, mut random) = (Learner::new(&problem), Random::new(0));
    let mut path: Vec<Literal> = Vec::new();
    loop {
        let outcome = find(&problem, &mut learner, &path, &mut random, budget);
        findings.choices = learner.choices();
        match outcome? {
            Outcome::Solved => {
                findings.add(|| problem.complete(cover.grid(), learner.placed()))?;
                path.extend(learner.guesses(path.len()));
            }
            Outcome::Refuted { assumptions } => path.truncate(assumptions),
        }
        // A guess always places a candidate, so a literal that removes one has been reversed already.
        let Some(last) = path.iter().rposition(|literal| literal.places()) else { return Ok(()) };
        path.truncate(last + 1);
        path[last] = !path[last];
        learner.backtrack(last);
    }
}

/// Looks for one solution that keeps the assumptions, in turns that grow until one method succeeds.
fn find(
    problem: &Problem,
    learner: &mut Learner,
    assumptions: &[Literal],
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Outcome, OutOfBudget> {
    // The more candidates there are, the likelier a walk is to succeed, and the less likely a proof.
    let size = problem.variable_count().clamp(1_000, 64_000) as u64;
    let mut turn = FIRST_TURN;
    loop {
        if let Some(outcome) = learner.search(assumptions, Aim::Solution, turn, budget)? {
            return Ok(outcome);
        }
        if let Some(solution) = walk(problem, learner.open(), turn * size / 4_000, random, budget)? {
            learner.follow(&solution);
            turn = u64::MAX;
            continue;
        }
        if turn >= FIRST_PROVING_TURN
            && let Some(outcome) = learner.search(assumptions, Aim::Proof, turn * 12_000 / size, budget)?
        {
            return Ok(outcome);
        }
        turn *= 2;
    }
}

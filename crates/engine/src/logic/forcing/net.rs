//! Follows a supposition, remembering why each candidate went so that the proof can be read back.

use std::collections::VecDeque;

use sudoku_core::step::evidence::{Branch, Consequence, Evidence, Inference, Need};
use sudoku_core::{Candidate, Step, Technique, TechniqueSet};

use crate::Budget;
use crate::logic::findings::Goal;
use crate::logic::layout::{bits, len};
use crate::logic::{Candidates, catalogue};

/// Which consequences are followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// Hidden singles of the supposed digit.
    OneDigit,
    /// Singles that had two options to start with, so that each rests on one earlier placement.
    Links,
    /// All singles.
    Singles,
    /// Intersections and pairs too.
    Patterns,
}

/// Something that removed candidates.
enum Event {
    Supposed(Candidate),
    Single(Need, Candidate),
    Pattern(Box<Step>),
    /// With the losses that it takes from the enclosing supposition.
    Refuted(Box<Proof>),
}

/// A branch with only the inferences that its end rests on.
#[derive(Clone)]
pub(super) struct Proof {
    pub branch: Branch,
    /// The candidates that it takes to be gone already.
    borrowed: Vec<Candidate>,
    /// How many inferences it has, nested ones included.
    pub length: usize,
}

/// A state to return to.
#[derive(Clone, Copy, Default)]
pub(super) struct Mark {
    events: usize,
    lost: usize,
}

pub(super) struct Net<'a> {
    start: &'a Candidates,
    /// A placed candidate stays here, as the only option of its needs.
    grid: Candidates,
    events: Vec<Event>,
    lost: Vec<Candidate>,
    /// For each lost candidate, the event that took it.
    causes: Vec<u32>,
    is_placed: Vec<bool>,
    pending: VecDeque<Need>,
    reach: Reach,
    /// Work not yet accounted for.
    pub ticks: usize,
}

/// The need that ran out of options.
type Outcome = Result<(), Need>;

impl<'a> Net<'a> {
    pub fn new(start: &'a Candidates) -> Self {
        let cells = start.shape().cell_count();
        Self {
            start,
            grid: start.clone(),
            events: Vec::new(),
            lost: Vec::new(),
            causes: vec![0; cells * start.layout.size],
            is_placed: vec![false; cells],
            pending: VecDeque::new(),
            reach: Reach::Singles,
            ticks: 0,
        }
    }

    pub fn mark(&self) -> Mark {
        Mark { events: self.events.len(), lost: self.lost.len() }
    }

    pub fn rewind(&mut self, mark: Mark) {
        self.lost.drain(mark.lost..).for_each(|candidate| self.grid.restore(candidate));
        for event in self.events.drain(mark.events..) {
            if let Event::Supposed(placed) | Event::Single(_, placed) = event {
                self.is_placed[placed.cell.index()] = false;
            }
        }
        self.pending.clear();
    }

    pub fn is_lost(&self, candidate: Candidate) -> bool {
        !self.grid.contains(candidate)
    }

    /// Whether the candidate is neither placed nor lost.
    pub fn is_open(&self, candidate: Candidate) -> bool {
        !self.is_lost(candidate) && !self.is_placed[candidate.cell.index()]
    }

    /// How many candidates have been lost.
    pub fn progress(&self) -> usize {
        self.lost.len()
    }

    pub fn suppose(&mut self, candidate: Candidate, reach: Reach) -> Outcome {
        self.reach = reach;
        self.place(Event::Supposed(candidate), candidate)?;
        self.follow()
    }

    /// Takes a refuted candidate out, and follows that.
    pub fn deny(&mut self, proof: Proof, reach: Reach) -> Outcome {
        let candidate = proof.branch.supposed;
        self.reach = reach;
        self.events.push(Event::Refuted(Box::new(proof)));
        self.lose(candidate)?;
        self.follow()
    }

    fn follow(&mut self) -> Outcome {
        loop {
            while let Some(need) = self.pending.pop_front() {
                let last = self.grid.options(need).next().ok_or(need)?;
                if !self.is_placed[last.cell.index()] {
                    self.place(Event::Single(need, last), last)?;
                }
            }
            let Some(step) = self.pattern() else { return Ok(()) };
            let removals = step.removals.clone();
            self.events.push(Event::Pattern(Box::new(step)));
            removals.into_iter().try_for_each(|removal| self.lose(removal))?;
        }
    }

    fn pattern(&mut self) -> Option<Step> {
        if self.reach != Reach::Patterns {
            return None;
        }
        let techniques = [Technique::Pointing, Technique::Claiming, Technique::NakedPair, Technique::HiddenPair];
        self.ticks += 8 * self.grid.shape().cell_count();
        catalogue::by_level(&self.grid, TechniqueSet::from_iter(techniques), Goal::ANY, &mut Budget::unlimited())
            .ok()?
    }

    fn place(&mut self, event: Event, Candidate { cell, digit }: Candidate) -> Outcome {
        self.events.push(event);
        self.is_placed[cell.index()] = true;
        if self.reach != Reach::OneDigit {
            let mut others = self.grid.of(cell).iter().filter(|&other| other != digit);
            others.try_for_each(|other| self.lose(Candidate::new(cell, other)))?;
        }
        let layout = &self.start.layout;
        for seat in layout.seats(cell) {
            for index in bits(self.grid.places(seat.house, digit) & !(1 << seat.index)) {
                self.lose(Candidate::new(layout.cells(seat.house)[index], digit))?;
            }
        }
        Ok(())
    }

    /// Removes a candidate on account of the latest event.
    #[inline]
    fn lose(&mut self, candidate: Candidate) -> Outcome {
        let Candidate { cell, digit } = candidate;
        self.ticks += 4;
        self.grid.remove(candidate);
        self.lost.push(candidate);
        self.causes[cell.index() * self.start.layout.size + digit.index()] = self.events.len() as u32 - 1;
        if self.reach != Reach::OneDigit {
            self.review(Need::Cell(cell))?;
        }
        self.start.layout.seats(cell).iter().try_for_each(|seat| self.review(Need::Place(seat.house, digit)))
    }

    #[inline]
    fn review(&mut self, need: Need) -> Outcome {
        let options = self.grid.option_mask(need);
        if options == 0 {
            return Err(need);
        }
        if options & (options - 1) == 0 && (self.reach != Reach::Links || len(self.start.option_mask(need)) == 2) {
            self.pending.push_back(need);
        }
        Ok(())
    }

    fn cause(&self, lost: Candidate) -> usize {
        self.causes[lost.cell.index() * self.start.layout.size + lost.digit.index()] as usize
    }

    /// The losses that an event rests on.
    fn grounds(&self, event: &Event) -> Vec<Candidate> {
        let start = self.start;
        match event {
            Event::Supposed(_) => Vec::new(),
            Event::Single(need, placed) => start.options(*need).filter(|option| option != placed).collect(),
            Event::Refuted(proof) => proof.borrowed.clone(),
            Event::Pattern(step) => match &step.evidence {
                Evidence::Intersection(pattern) => {
                    let options = start.options(Need::Place(pattern.base, pattern.places.digit));
                    options.filter(|option| !pattern.places.cells.contains(&option.cell)).collect()
                }
                Evidence::Subset(pair) if pair.hidden => {
                    let options = start.within(pair.set.house, u64::MAX, pair.digits);
                    options.filter(|option| pair.set.cells().all(|cell| cell != option.cell)).collect()
                }
                Evidence::Subset(pair) => {
                    let options = pair.set.cells().flat_map(|cell| start.cell(cell).candidates());
                    options.filter(|option| !pair.digits.contains(option.digit)).collect()
                }
                _ => Vec::new(),
            },
        }
    }

    fn inference(&self, consequence: Consequence, losses: &[Candidate]) -> Inference {
        let placement = |lost| match self.events[self.cause(lost)] {
            Event::Supposed(placed) | Event::Single(_, placed) => Some(placed),
            _ => None,
        };
        Inference { consequence, losses: losses.iter().map(|&lost| (lost, placement(lost))).collect() }
    }

    /// Why the supposition made at `mark` left this need without options.
    pub fn refutation(&mut self, mark: Mark, need: Need) -> Option<Proof> {
        let losses: Vec<Candidate> = self.start.options(need).collect();
        let mut proof = self.proof(mark, &losses)?;
        proof.branch.inferences.push(self.inference(Consequence::Contradiction(need), &losses));
        proof.length += 1;
        Some(proof)
    }

    /// Why the supposition made at `mark` cost these candidates.
    pub fn proof(&mut self, mark: Mark, losses: &[Candidate]) -> Option<Proof> {
        let Event::Supposed(supposed) = *self.events.get(mark.events)? else { return None };
        let mut cited = losses.to_vec();
        let (mut inferences, mut length) = (Vec::new(), 0);
        // Grounds always come before their event, so one pass from the end meets all that are needed.
        while let Some(index) = cited.iter().map(|&lost| self.cause(lost)).max().filter(|&index| index > mark.events) {
            let mut used: Vec<Candidate> = cited.extract_if(.., |lost| self.cause(*lost) == index).collect();
            used.sort_unstable();
            used.dedup();
            let event = &self.events[index];
            let grounds = self.grounds(event);
            length += 1;
            inferences.push(match event {
                Event::Single(need, placed) => self.inference(Consequence::Single(*need, *placed), &grounds),
                Event::Refuted(inner) => {
                    length += inner.length;
                    self.inference(Consequence::Refutation(inner.branch.clone()), &[])
                }
                Event::Pattern(step) => match step.evidence.clone() {
                    Evidence::Intersection(pattern) => {
                        self.inference(Consequence::Intersection(pattern, used), &grounds)
                    }
                    Evidence::Subset(pair) => self.inference(Consequence::Subset(pair, used), &grounds),
                    _ => return None,
                },
                Event::Supposed(_) => return None,
            });
            cited.extend(grounds);
        }
        self.ticks += 30 * inferences.len();
        inferences.reverse();
        cited.retain(|&lost| self.cause(lost) < mark.events);
        cited.sort_unstable();
        cited.dedup();
        Some(Proof { branch: Branch { supposed, inferences }, borrowed: cited, length })
    }
}

//! Hints start from the player's own position.

use sudoku_core::step::evidence::Need;
use sudoku_core::{Candidate, CellId, Digit, DigitSet, Grid, Hint, Level, Position, Shape, Technique};
use sudoku_engine::generate::Recipe;
use sudoku_engine::logic;
use sudoku_engine::{Budget, search};

use crate::{examples, made, puzzle};

const Q: &str = "723000159600302008800010002070654020004207300050931040500070003400103006932000714";
const B2: CellId = CellId::new(10);

fn hint(position: &Position, ruled_out: &[DigitSet], solution: Option<&Grid>) -> Hint {
    logic::hint(position, ruled_out, solution, &mut Budget::unlimited()).unwrap()
}

fn q() -> (Position, Grid) {
    let solution = search::solve(&puzzle(Q), &mut Budget::unlimited()).solution.unwrap();
    (Position::new(puzzle(Q)), solution)
}

fn digits(values: &[usize]) -> DigitSet {
    values.iter().filter_map(|&value| Digit::new(value)).collect()
}

#[test]
fn a_wrong_entry_comes_first_then_notes_that_lost_the_truth() {
    let ((mut position, solution), c2) = (q(), CellId::new(11));
    position.set_entry(B2, Digit::new(9));
    position.set_notes(c2, digits(&[1, 5, 9]) - DigitSet::only(solution[c2].unwrap()));
    assert_eq!(hint(&position, &[], Some(&solution)), Hint::WrongEntries(vec![B2]));
    position.set_entry(B2, None);
    assert_eq!(hint(&position, &[], Some(&solution)), Hint::WrongNotes(vec![c2]));
}

#[test]
fn without_a_solution_only_clashes_and_dead_ends_are_mistakes() {
    let (mut position, _) = q();
    position.set_entry(B2, Digit::new(2));
    assert_eq!(hint(&position, &[], None), Hint::WrongEntries(vec![B2]));
    position.set_entry(B2, None);
    position.set_notes(B2, digits(&[2]));
    assert_eq!(hint(&position, &[], None), Hint::DeadEnd(Need::Cell(B2)));
    assert_eq!(hint(&Position::new(puzzle("................")), &[], None), Hint::Stuck);
}

#[test]
fn the_solution_does_not_choose_the_step() {
    let (position, solution) = q();
    assert_eq!(hint(&position, &[], Some(&solution)), hint(&position, &[], None));
}

#[test]
fn a_false_removal_left_over_from_a_wrong_entry_is_forgotten() {
    let (position, solution) = q();
    let ruled_out: Vec<DigitSet> = solution.filled().map(|truth| DigitSet::only(truth.digit)).collect();
    assert_eq!(hint(&position, &ruled_out, Some(&solution)), hint(&position, &[], Some(&solution)));
}

#[test]
fn hints_alone_finish_a_puzzle_with_or_without_notes_and_never_repeat() {
    let made = made(&Recipe::new(Shape::CLASSIC, 3).level(Level::Master));
    let play = |keeps_notes: bool| {
        let (mut position, mut ruled_out) = (Position::new(made.puzzle.clone()), vec![DigitSet::EMPTY; 81]);
        let mut told: Vec<Candidate> = Vec::new();
        while let Hint::Step { step, mut candidates } = hint(&position, &ruled_out, Some(&made.solution)) {
            for &Candidate { cell, digit } in &step.removals {
                assert!(candidates[cell.index()].contains(digit) && !told.contains(&Candidate { cell, digit }));
                candidates[cell.index()].remove(digit);
                if keeps_notes {
                    position.set_notes(cell, candidates[cell.index()])
                } else {
                    ruled_out[cell.index()].insert(digit)
                }
            }
            step.placements.iter().for_each(|placed| position.set_entry(placed.cell, Some(placed.digit)));
            told.extend(step.removals.iter().chain(&step.placements));
        }
        assert_eq!(hint(&position, &ruled_out, Some(&made.solution)), Hint::Solved);
        told
    };
    assert_eq!(play(true), play(false));
}

#[test]
fn a_placement_is_put_down_to_the_simplest_technique_that_gives_it() {
    for technique in [Technique::NakedSingle, Technique::Pointing, Technique::XWing, Technique::BugPlusOne] {
        let (_, made, walk) = &examples()[technique as usize];
        let at = walk.iter().position(|(_, step)| step.technique == technique).unwrap();
        let placement = walk[at..].iter().find_map(|(_, step)| step.placements.first().copied()).unwrap();
        let derive =
            |placement, highest| logic::derive(&walk[at].0, placement, highest, &mut Budget::unlimited()).unwrap();
        let derivation = derive(placement, Level::Master).unwrap();
        assert_eq!(derivation.placement.placements, [placement]);
        assert_eq!(derivation.hardest().level(), made.level.unwrap());
        assert_eq!(derive(placement, Level::ALL[technique.level() as usize - 1]), None);
        for wrong in walk[at].0.of(placement.cell) - DigitSet::only(placement.digit) {
            assert_eq!(derive(Candidate::new(placement.cell, wrong), Level::Master), None);
        }
    }
}

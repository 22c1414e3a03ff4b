use super::*;

fn clashing_houses(outcome: Outcome) -> Vec<&'static str> {
    let Outcome::Clash(_, houses) = outcome else { panic!("{outcome:?} is no clash") };
    houses.iter().map(|house| house.kind().name()).collect()
}

#[test]
fn every_mode_can_be_won_at_both_ends_of_the_range() {
    for (&mode, size) in Mode::ALL.iter().flat_map(|mode| [1, 7, 9, 64].map(|size| (mode, size))) {
        let mut game = patterned(size, mode);
        finish(&mut game);
        assert_eq!(game.status(), Status::Won);
        assert_eq!(game.apply(Move::Undo(1), 0), Outcome::Over);
    }
}

#[test]
fn easy_refuses_a_wrong_digit_and_keeps_a_right_one() {
    let mut game = start(P, Mode::Easy);
    assert_eq!(enter(&mut game, "B2", 7), Outcome::Wrong(at("B2", 7)));
    assert_eq!(enter(&mut game, "B2", 3), Outcome::Done);
    assert_eq!(enter(&mut game, "B2", 3), Outcome::Occupied);
    assert_eq!(game.apply(Move::Erase(vec![cell("B2")]), 0), Outcome::Final);
    assert_eq!(game.apply(Move::Undo(1), 0), Outcome::Done);
    assert_eq!(game.entry(cell("B2")), None);
}

#[test]
fn a_clash_in_hard_costs_one_chance_however_many_houses() {
    let mut game = start(P, Mode::Hard);
    assert_eq!(clashing_houses(enter(&mut game, "B2", 7)), ["row"]);
    assert_eq!(game.chances(), Some(2));

    let mut game = start(Q, Mode::Hard);
    assert_eq!(clashing_houses(enter(&mut game, "B2", 2)), ["row", "column", "box"]);
    assert_eq!((enter(&mut game, "A1", 2), enter(&mut game, "B2", 10)), (Outcome::Occupied, Outcome::Invalid));
    assert_eq!(game.apply(Move::Undo(1), 0), Outcome::Unchanged);
    assert_eq!(game.chances(), Some(2));
    enter(&mut game, "B2", 2);
    enter(&mut game, "B2", 2);
    assert_eq!(game.status(), Status::OutOfChances);
}

#[test]
fn a_locked_cell_loses_in_hard_and_only_warns_in_guided() {
    for (mode, status) in [(Mode::Hard, Status::Locked), (Mode::Guided, Status::Playing)] {
        let mut game = start(P, mode);
        enter(&mut game, "B2", 3);
        assert_eq!(enter(&mut game, "E2", 2), Outcome::Done);
        assert_eq!((game.status(), game.locked_cells().next()), (status, Some(cell("E6"))));
        assert_eq!(game.first_wrong_entry(), Some((2, at("E2", 2))));
        assert_eq!(game.steps_back_to_unlocked(), (mode == Mode::Guided).then_some(1));
    }
}

#[test]
fn hard_gives_no_help_and_undoes_only_notes() {
    let mut game = start(Q, Mode::Hard);
    for help in [Move::Ask, Move::answer(at("B2", 1), true), Move::FillNotes(vec![cell("B2")])] {
        assert_eq!(game.apply(help, 0), Outcome::NoHelp);
    }
    game.apply(Move::Bookmark, 0);
    note(&mut game, "C2", 1);
    enter(&mut game, "B2", 1);
    assert_eq!(notes(&game, "C2"), [1], "tidying would be help");
    game.apply(Move::Return(0), 0);
    game.apply(Move::Undo(9), 0);
    assert_eq!((game.entry(cell("B2")), notes(&game, "C2")), (Some(digit(1)), vec![]));
    assert!(cells(&game).iter().all(|cell| cell.only_value.is_none()));
}

#[test]
fn guided_judges_by_houses_alone() {
    let mut game = start(Q, Mode::Guided);
    assert_eq!(game.possible(cell("B2")), [1, 4, 9].map(digit).into_iter().collect());
    assert_eq!(clashing_houses(enter(&mut game, "B2", 5)), ["column"]);
    assert_eq!(clashing_houses(enter(&mut game, "B2", 6)), ["row", "box"]);
    assert_eq!(enter(&mut game, "B2", 9), Outcome::Done);
    assert!(game.possible(cell("B2")).contains(digit(9)), "a cell's own value does not count against it");
    assert_eq!((game.wrong_entries(), game.steps_back_to_correct()), (vec![at("B2", 9)], Some(1)));
    enter(&mut game, "B2", 9);
    assert_eq!(game.entry(cell("B2")), None);
}

#[test]
fn paper_takes_any_digit_and_a_wrong_full_board_is_no_win() {
    let mut game = start(Q, Mode::Paper);
    let blanks: Vec<_> = game.board().blanks().collect();
    assert_eq!(game.apply(game.digit_move(&blanks, digit(2), true), 0), Outcome::Done);
    assert!(game.board().is_full() && game.cell(cell("B2")).clashes);
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn a_puzzle_that_is_not_unique_opens_in_guided() {
    let setup = Setup::new(Puzzle::empty(Shape::CLASSIC), Verdict::Several, None);
    let modes = [Mode::Easy, Mode::Hard, Mode::Paper].map(|mode| Game::new(setup.clone(), mode).mode());
    assert_eq!(modes, [Mode::Guided, Mode::Guided, Mode::Paper]);
}

#[test]
fn a_position_keeps_its_entries_until_the_first_move() {
    let mut source = start(Q, Mode::Guided);
    note(&mut source, "C2", 5);
    enter(&mut source, "B2", 1);
    let mut game = Game::from_position(source.setup().clone(), Mode::Easy, &source.position());
    assert_eq!((game.mode(), game.restarted(Mode::Paper).position()), (Mode::Easy, source.position()));
    note(&mut game, "C2", 9);
    assert!(!game.restarted(Mode::Paper).position().is_started());

    enter(&mut source, "B2", 9);
    assert_eq!(Game::from_position(source.setup().clone(), Mode::Easy, &source.position()).mode(), Mode::Guided);
}

#[test]
fn filled_notes_do_not_start_a_game_and_do_not_follow_it_into_hard() {
    let mut game = start(Q, Mode::Easy);
    game.apply(Move::FillNotes(game.shape().cells().collect()), 0);
    assert!(game.position().is_started() && !game.is_started());
    assert_eq!(game.restarted(Mode::Hard), start(Q, Mode::Hard));
}

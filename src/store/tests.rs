use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use sudoku_core::{
    Game, Level, Mode, Move, Notation, SaveError, SavedGame, Setup, Shape, Symbols, Technique, TechniqueSet,
};
use sudoku_engine::generate::beginner;

use super::*;
use crate::state::{Settings, Theme};

/// Storage in memory. Clones share it, as tabs do.
#[derive(Clone, Default)]
struct Memory {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
    trouble: Rc<Cell<Option<Trouble>>>,
    calls: Rc<Cell<usize>>,
}

impl Memory {
    fn tab(&self) -> Store {
        Store::new(Box::new(self.clone()), Box::new(Self::default()))
    }

    fn count(&self, calls: usize) {
        self.calls.set(self.calls.get() + calls);
    }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.count(1);
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Trouble> {
        self.count(1);
        self.trouble.get().map_or(Ok(()), Err)?;
        self.texts.borrow_mut().insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.count(self.texts.borrow().len());
        self.texts.borrow().keys().cloned().collect()
    }
}

fn game(id: &str, size: usize, seed: u64) -> SavedGame {
    let made = beginner(Shape::of_size(size).unwrap(), seed);
    let setup = Setup::from(made);
    SavedGame::new(id.to_owned(), Game::new(setup, Mode::Easy), seed)
}

/// Enters the answer in the blank cell that comes `skip` after the first.
fn play(saved: &mut SavedGame, skip: usize, at: u64) {
    let cell = saved.game.board().blanks().nth(skip).unwrap();
    let digit = saved.game.answer(cell).unwrap();
    saved.game.apply(Move::Enter { cells: vec![cell], digit, tidy: true }, at);
}

fn finish(saved: &mut SavedGame) {
    while !saved.game.status().is_over() {
        play(saved, 0, 20_000 * (saved.game.events().len() as u64 + 1));
    }
}

fn stored(store: &Store, id: &str) -> SavedGame {
    store.load(id).unwrap().unwrap()
}

fn merge_all(store: &mut Store, file: &str) -> Vec<Merged> {
    Backup::from_json(file).unwrap().unwrap().into_entries().filter_map(|entry| store.merge(entry)).collect()
}

#[test]
fn a_tab_that_has_not_heard_of_a_move_does_not_overwrite_it() {
    let memory = Memory::default();
    let (mut first, mut second) = (memory.tab(), memory.tab());
    let (mut ours, mut theirs) = (game("a", 9, 1), game("a", 9, 1));
    play(&mut ours, 0, 100);
    first.save(&mut ours);
    play(&mut theirs, 1, 200);
    second.save(&mut theirs);

    let written = memory.get("game:a");
    ours.elapsed += 1;
    assert!(first.follow(&mut ours));
    assert_eq!((ours.game.events().len(), &ours.game), (2, &theirs.game));
    assert_eq!(memory.get("game:a"), written, "following must not write back moves that are already stored");
}

#[test]
fn a_move_lost_to_a_simultaneous_write_is_written_again() {
    let memory = Memory::default();
    let mut store = memory.tab();
    let (mut ours, mut theirs) = (game("a", 9, 1), game("a", 9, 1));
    play(&mut ours, 0, 100);
    play(&mut theirs, 1, 200);
    store.save(&mut ours);
    memory.set("game:a", &theirs.to_json()).unwrap();

    store.follow(&mut ours);
    assert_eq!(stored(&memory.tab(), "a").game.events().len(), 2);
}

#[test]
fn opening_an_earlier_copy_loses_no_move() {
    let (mut store, mut saved) = (Memory::default().tab(), game("a", 9, 1));
    let mut earlier = saved.clone();
    play(&mut saved, 0, 100);
    store.save(&mut saved);
    store.open(&mut earlier);
    assert_eq!(stored(&store, "a").game, saved.game);
}

#[test]
fn each_tab_resumes_its_own_game_and_a_new_tab_the_last_played() {
    let memory = Memory::default();
    let (mut first, mut second) = (memory.tab(), memory.tab());
    first.save(&mut game("a", 9, 2));
    second.save(&mut game("b", 9, 1));
    let resumed = |store: &Store| store.last_game().unwrap().unwrap().id;
    assert_eq!([resumed(&first), resumed(&second), resumed(&memory.tab())], ["a", "b", "b"]);

    memory.set("current", "nonsense").unwrap();
    assert_eq!(resumed(&memory.tab()), "a");
}

#[test]
fn what_cannot_be_merged_is_never_overwritten() {
    let newer = r#"{"format":"sudoku-game","version":2}"#;
    for text in [newer, "{\"form", &game("a", 4, 9).to_json()] {
        let memory = Memory::default();
        let (mut store, mut saved) = (memory.tab(), game("a", 9, 1));
        store.save(&mut saved);
        memory.set("game:a", text).unwrap();
        play(&mut saved, 0, 100);
        store.save(&mut saved);

        assert_eq!(memory.get("game:a").unwrap(), text);
        assert_eq!(memory.tab().last_game().unwrap().unwrap().game, saved.game);
    }
}

#[test]
fn an_unreadable_game_is_reported_and_unreadable_settings_are_kept() {
    let memory = Memory::default();
    memory.set("game:a", r#"{"format":"sudoku-game","version":2}"#).unwrap();
    memory.set(SETTINGS, "{oops").unwrap();
    let mut store = memory.tab();
    assert_eq!(store.last_game().unwrap().unwrap_err().error, SaveError::Newer(2));

    assert_eq!(store.read::<bool>(SETTINGS), None);
    store.write(SETTINGS, &true);
    assert_eq!(memory.get("aside:settings").unwrap(), "{oops");
}

#[test]
fn refused_games_are_held_until_there_is_room() {
    let memory = Memory::default();
    let (mut store, mut old) = (memory.tab(), game("old", 4, 1));
    store.save(&mut old);
    memory.trouble.set(Some(Trouble::Full));
    let mut saved = game("a", 4, 2);
    finish(&mut saved);
    store.save(&mut saved);

    assert_eq!(store.trouble(), Some(Trouble::Full));
    assert_eq!((stored(&store, "a").game, store.records().len()), (saved.game.clone(), 1));
    assert_eq!(memory.tab().game_ids(), ["old"], "nothing is evicted");
    assert_eq!(merge_all(&mut Memory::default().tab(), &store.backup().to_json()).len(), 3);

    memory.trouble.set(None);
    store.delete("old");
    assert_eq!(store.trouble(), None);
    assert_eq!((stored(&memory.tab(), "a").game, memory.tab().records().len()), (saved.game, 1));
}

#[test]
fn a_game_has_one_record_which_outlives_it() {
    let memory = Memory::default();
    let (mut store, mut saved) = (memory.tab(), game("a", 4, 1));
    saved.game.apply(Move::Ask, 0);
    finish(&mut saved);
    store.save(&mut saved);
    let records = store.records();
    assert!(matches!(records[..], [Record { size: 4, won: true, hints: 1, assisted: true, .. }]));

    saved.updated += 1_000;
    memory.tab().save(&mut saved);
    let deleted = store.delete("a").unwrap();
    assert_eq!((store.game_ids().len(), store.records()), (0, records.clone()));
    store.merge(deleted);
    assert_eq!((stored(&store, "a").game, store.records()), (saved.game, records));
}

#[test]
fn saving_a_move_costs_the_same_with_many_games() {
    let calls = |others: usize| {
        let memory = Memory::default();
        let (mut store, mut saved) = (memory.tab(), game("a", 4, 1));
        (0..others).for_each(|id| _ = store.save(&mut game(&id.to_string(), 4, 2)));
        store.save(&mut saved);
        play(&mut saved, 0, 100);
        memory.calls.set(0);
        store.save(&mut saved);
        memory.calls.get()
    };
    assert_eq!(calls(0), calls(200));
}

#[test]
fn a_backup_merges_into_what_is_there_and_only_once() {
    let (mut home, mut away) = (Memory::default().tab(), Memory::default().tab());
    let (mut ours, mut theirs, mut won) = (game("a", 9, 1), game("a", 9, 1), game("b", 4, 2));
    play(&mut ours, 0, 100);
    play(&mut theirs, 1, 200);
    finish(&mut won);
    home.save(&mut ours);
    home.put("game:c", "damaged here".to_owned());
    away.save(&mut theirs);
    away.save(&mut won);
    away.put("game:c", "damaged there".to_owned());
    away.write(SETTINGS, &BTreeMap::from([("theme", "dark")]));
    let file = away.backup().to_json();

    let expected = [Merged::Settings, Merged::Record, Merged::Unreadable, Merged::Game, Merged::Game];
    assert_eq!(merge_all(&mut home, &file), expected);
    assert_eq!((stored(&home, "a").game.events().len(), home.records()), (2, away.records()));
    assert_eq!(home.game_ids(), ["a", "b", "c", "c+"]);
    assert_eq!(merge_all(&mut home, &file), []);
}

#[test]
fn progress_from_two_browsers_adds_up_and_counts_once() {
    let (mut home, mut away) = (Memory::default().tab(), Memory::default().tab());
    let (solved, found) = (Tally { tried: 1, solved: 1, found: 0 }, Tally { found: 1, ..Tally::default() });
    home.add_progress("a", [(Technique::XWing, solved)]);
    away.add_progress("b", [(Technique::XWing, Tally { solved: 0, ..solved })]);
    for _ in 0..2 {
        away.add_progress("game", [(Technique::XWing, found); 3]);
        merge_all(&mut home, &away.backup().to_json());
    }
    home.put("progress:later", r#"{"x-wing":{"found":1,"read":1},"exocet":{"tried":1}}"#.to_owned());
    assert_eq!(home.progress(), BTreeMap::from([(Technique::XWing, Tally { tried: 2, solved: 1, found: 4 })]));
}

#[test]
fn a_backup_is_told_from_other_files_even_when_cut_short() {
    let file = Memory::default().tab().backup().to_json();
    assert!(Backup::from_json(&game("a", 4, 1).to_json()).is_none());
    assert!(Backup::from_json("1.2.").is_none());
    assert!(matches!(Backup::from_json(&file[..file.len() - 3]), Some(Err(BackupError::Damaged(_)))));
    assert!(matches!(Backup::from_json(&file.replace('1', "2")), Some(Err(BackupError::Newer(2)))));
}

/// This file stays for good: whatever a release has stored must open in every later one.
#[test]
fn everything_in_a_backup_of_the_first_version_opens() {
    let mut store = Memory::default().tab();
    assert_eq!(merge_all(&mut store, include_str!("../../tests/fixtures/backup-v1.json")).len(), 7);

    let moves = |id: &String| stored(&store, id).game.events().len();
    assert_eq!(store.game_ids().iter().map(moves).collect::<Vec<_>>(), [44, 2, 0]);
    let record = Record {
        size: 9,
        level: Some(Level::Beginner),
        mode: Mode::Easy,
        won: true,
        time: 4067,
        hints: 0,
        assisted: false,
        ended: 1_798_187_864_158,
        daily: Some("2026-12-25".to_owned()),
    };
    assert_eq!(store.records(), [record]);
    assert_eq!(store.progress()[&Technique::FullHouse], Tally { tried: 0, solved: 0, found: 20 });
    assert_eq!(store.read("known"), Some(TechniqueSet::up_to(Level::Casual) | Technique::XyWing.into()));
    let settings: Settings = store.read(SETTINGS).unwrap();
    let chosen = (Some(Theme::Dark), Some(Notation::RowColumn), Some(Symbols::Numbers));
    assert_eq!((settings.theme, settings.notation, settings.symbols), chosen);
    let read_back = serde_json::to_value(settings).unwrap();
    for (name, value) in store.read::<BTreeMap<String, serde_json::Value>>(SETTINGS).unwrap() {
        assert_eq!(read_back[&name], value, "{name}");
    }
}

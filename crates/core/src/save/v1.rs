//! Version 1 of the save format. It has its own type so that the live ones can change freely.

use serde::{Deserialize, Serialize};

use super::{FORMAT, MAX_EFFORT, SaveError, SavedGame, history};
use crate::{Game, Grid, Level, Mode, Puzzle, Setup, Shape, Verdict};

/// Every move costs something to replay, even one that changes nothing.
const EFFORT_PER_MOVE: usize = 8;

#[derive(Serialize, Deserialize)]
struct Save {
    format: String,
    version: u32,
    id: String,
    title: Option<String>,
    daily: Option<String>,
    #[serde(default)]
    spoiled: bool,
    started: u64,
    updated: u64,
    time: u64,
    mode: String,
    level: Option<String>,
    #[serde(rename = "box")]
    shape: [usize; 2],
    puzzle: String,
    verdict: String,
    solution: Option<String>,
    // The history decides these three. They are written for other readers, and as a check on it.
    board: String,
    chances: Option<usize>,
    hints: usize,
    history: String,
}

pub(super) fn write(saved: &SavedGame) -> String {
    let (game, setup) = (&saved.game, saved.game.setup());
    let save = Save {
        format: FORMAT.to_owned(),
        version: 1,
        id: saved.id.clone(),
        title: saved.title.clone(),
        daily: saved.daily.clone(),
        spoiled: saved.is_spoiled,
        started: saved.started,
        updated: saved.updated,
        time: saved.elapsed,
        mode: game.mode().name().to_owned(),
        level: setup.level().map(|level| level.name().to_owned()),
        shape: game.shape().into(),
        puzzle: game.puzzle().clues().to_string(),
        verdict: setup.verdict().name().to_owned(),
        solution: setup.any_solution().map(Grid::to_string),
        board: game.board().to_string(),
        chances: game.chances(),
        hints: game.hints(),
        history: history::encode(game.events()),
    };
    serde_json::to_string(&save).expect("strings and numbers always serialise")
}

pub(super) fn read(json: &str) -> Result<SavedGame, SaveError> {
    let save: Save = serde_json::from_str(json).map_err(SaveError::damaged)?;
    let game = replay(&save).map_err(SaveError::damaged)?;
    let Save { id, title, daily, spoiled, started, updated, time, .. } = save;
    Ok(SavedGame { id, title, daily, is_spoiled: spoiled, started, updated, elapsed: time, game })
}

fn replay(save: &Save) -> Result<Game, &'static str> {
    let mode = Mode::from_name(&save.mode).ok_or("its mode is unknown")?;
    let mut game = Game::new(setup(save)?, mode);
    let mut effort = 0;
    for event in history::decode(&save.history, game.shape()).ok_or(history::UNREADABLE)? {
        game.replay(event.ok_or(history::UNREADABLE)?);
        effort += EFFORT_PER_MOVE + game.last_effort();
        if effort > MAX_EFFORT {
            return Err("its history is too long");
        }
    }
    let agrees = game.mode() == mode
        && game.board().to_string() == save.board
        && (game.chances(), game.hints()) == (save.chances, save.hints);
    if agrees { Ok(game) } else { Err("its history does not lead to its board, chances and hints") }
}

fn setup(save: &Save) -> Result<Setup, &'static str> {
    let shape = Shape::try_from(save.shape)?;
    let clues = Grid::from_characters(shape, &save.puzzle).map_err(|_| "its puzzle does not fit its size")?;
    let puzzle = Puzzle::new(clues).map_err(|_| "its clues clash")?;
    let verdict = [Verdict::None, Verdict::Unique, Verdict::Several, Verdict::Undecided]
        .into_iter()
        .find(|verdict| verdict.name() == save.verdict)
        .ok_or("its verdict is unknown")?;
    let level = save.level.as_deref().map(|name| Level::from_name(name).ok_or("its level is unknown")).transpose()?;
    let solution = save.solution.as_deref().and_then(|text| Grid::from_characters(shape, text).ok());
    let setup = Setup::new(puzzle, verdict, solution).with_level(level);
    let whole = setup.verdict() == verdict && setup.any_solution().is_some() == save.solution.is_some();
    if whole { Ok(setup) } else { Err("its solution does not solve its puzzle") }
}

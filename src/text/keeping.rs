//! Storage, backups, records and dates.

use sudoku_core::SaveError;
use time::Date;

use super::{capitalised, count, duration, list};
use crate::input::Command;
use crate::on_demand::Request;
use crate::state::Message;
use crate::statistics::Summary;
use crate::store::{BackupError, Merged, Record, Trouble};

fn offering_my_games(message: Message) -> Message {
    message.offering("Open My games", Command::Open(Request::MyGames))
}

pub fn not_being_saved(trouble: Trouble) -> &'static str {
    match trouble {
        Trouble::Blocked => "Storage is blocked in this browser, so your moves are not saved.",
        Trouble::Full => "Storage is full, so your moves are not saved. Delete some games to make room.",
    }
}

pub fn last_game_unreadable(error: &SaveError) -> Message {
    let cause = match error {
        SaveError::Newer(_) => "was saved by a newer version",
        _ => "is damaged",
    };
    offering_my_games(Message::warning(format!("Your last game {cause}. It is kept aside, and this is a new one.")))
}

pub fn backup_unreadable(error: &BackupError) -> Message {
    Message::warning(format!("{}. Nothing was changed.", capitalised(&error.to_string())))
}

pub fn backup_merged(merged: &[Merged]) -> Message {
    let tally = |kind, noun| {
        let number = merged.iter().filter(|&&it| it == kind).count();
        (number > 0).then(|| count(number, noun))
    };
    let parts = [
        tally(Merged::Game, "game"),
        tally(Merged::Unreadable, "unreadable save"),
        tally(Merged::Record, "result"),
        merged.contains(&Merged::Other).then(|| "your progress".to_owned()),
        merged.contains(&Merged::Settings).then(|| "your settings".to_owned()),
    ];
    offering_my_games(Message::success(match merged {
        [] => "Everything in this backup is here already.".to_owned(),
        _ => format!("The backup was merged: {}.", list(parts.into_iter().flatten())),
    }))
}

/// How a win stands among earlier ones like it.
pub fn ranking(own: &Record, earlier: Summary) -> Option<String> {
    let time = |milliseconds: u64| duration(milliseconds / 1000);
    let Some((best, median)) = earlier.best.zip(earlier.median) else {
        return (!own.assisted).then(|| "Your first unaided win at this size and level.".to_owned());
    };
    Some(if !own.assisted && own.time / 1000 < best / 1000 {
        format!("A new best at this size and level. The last was {}.", time(best))
    } else {
        format!("Your best unaided time at this size and level is {}, and your median {}.", time(best), time(median))
    })
}

/// `25 December 2026`.
pub fn date(date: Date) -> String {
    format!("{} {} {}", date.day(), date.month(), date.year())
}

/// `Today`, `Yesterday`, or the date.
pub fn day(day: Date, today: Date) -> String {
    match (today - day).whole_days() {
        0 => "Today".to_owned(),
        1 => "Yesterday".to_owned(),
        _ => date(day),
    }
}

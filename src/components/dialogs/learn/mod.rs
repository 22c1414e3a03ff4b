//! Learning: the rules, a lesson for each technique, and the player's progress with them.

mod catalogue;
mod known;
mod lesson;
mod progress;
mod rules;

pub use self::catalogue::{Lessons, Practice};
pub use self::known::KnownTechniques;
pub use self::lesson::LessonLink;
pub use self::progress::TechniqueProgress;
pub use self::rules::Rules;

use sudoku_core::{Level, Technique};

fn of_level(level: Level) -> impl Iterator<Item = Technique> + Clone {
    Technique::ALL.iter().copied().filter(move |technique| technique.level() == level)
}

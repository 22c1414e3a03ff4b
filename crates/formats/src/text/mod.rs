//! Text, line by line: tells what starts on the next line, and hands it to the reader for that.

mod candidates;
mod cells;
mod drawing;
mod grid;
mod hodoku;
mod lines;
mod one_line;
mod sdk;
pub(crate) mod symbols;
mod table;

use sudoku_core::{MAX_SIZE, Puzzle, Shape};

use self::lines::{Line, Lines};
use crate::record::{Draft, plain_title};
use crate::source::Source;
use crate::{Cause, ReadError, document, solo, url};

/// A grid of the input. It may yet turn out to be part of the puzzle before it.
pub(crate) struct Piece {
    pub draft: Draft,
    pub layout: Layout,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Layout {
    /// Cells, in rows or on a line.
    Bare,
    /// Rows with bars between the boxes.
    Drawn,
    /// A format that says for itself what belongs to the puzzle.
    Whole,
}

pub(crate) struct Scanner<'a> {
    lines: Lines<'a>,
    document: document::Drafts,
    /// The shape of the puzzle on the line before, if that line was one.
    run: Option<Shape>,
    /// The prose before the next grid.
    heading: Option<String>,
    /// Why a line was no grid, when it was let pass as a header. That stands if no grid follows.
    doubt: Option<ReadError>,
}

impl<'a> Scanner<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self {
            lines: Lines::new(source),
            document: Box::new(std::iter::empty()),
            run: None,
            heading: None,
            doubt: None,
        }
    }

    pub fn next(&mut self) -> Result<Option<Piece>, ReadError> {
        loop {
            if let Some(draft) = self.document.next() {
                self.doubt = None;
                return Ok(Some(Piece { draft: draft?, layout: Layout::Whole }));
            }
            let Some(line) = self.lines.peek(1)?.first() else {
                return self.doubt.take().map_or(Ok(None), Err);
            };
            let title = line.title.clone();
            if let Some(mut piece) = self.read_piece()? {
                piece.draft.title = piece.draft.title.or(title).or(self.heading.take());
                self.doubt = None;
                return Ok(Some(piece));
            }
            self.heading = title.or(self.heading.take());
        }
    }

    /// Reads on from the next line, and at least past it.
    fn read_piece(&mut self) -> Result<Option<Piece>, ReadError> {
        let line = &self.lines.peek(1)?[0];
        let run = self.run.take().filter(|_| !line.after_gap);
        let (number, stated, text) = (line.number, line.shape.or(run), line.text.trim());
        let plain = one_line::read_plain(line).filter(|_| stated.is_none_or(|shape| shape == Shape::CLASSIC));
        let (draft, layout) = if let Some(draft) = plain {
            (Ok(draft), Layout::Bare)
        } else if line.is_document {
            self.document = document::read(&line.text, number)?;
            self.lines.skip(1);
            return Ok(None);
        } else if hodoku::is_library_line(text) {
            (hodoku::read(text).and_then(|draft| titled(draft, line)), Layout::Whole)
        } else if let Some(draft) = url::read(text).or_else(|| solo::read_id(text)) {
            (draft, Layout::Whole)
        } else if sdk::section(text).is_some_and(|name| name == "puzzle") {
            return Ok(Some(Piece { draft: sdk::read(&mut self.lines)?, layout: Layout::Whole }));
        } else if let Err(cause) = one_line::refuse_rounded(line) {
            (Err(cause), Layout::Bare)
        } else if one_line::is_too_long_for_a_row(line) {
            match one_line::read(line, stated) {
                Err(_) if cells::is_prose(line.content()) => return self.skip_prose(),
                draft => (draft, Layout::Bare),
            }
        } else if let Some(draft) = read_short_line(line, stated).filter(|draft| run == Some(draft.clues.shape())) {
            (Ok(draft), Layout::Bare)
        } else {
            return self.read_rows(stated);
        };
        self.take_line(draft.map_err(|cause| cause.at(number))?.on_line(number), layout)
    }

    fn take_line(&mut self, draft: Draft, layout: Layout) -> Result<Option<Piece>, ReadError> {
        self.lines.skip(1);
        self.run = Some(draft.clues.shape());
        // Above a list of puzzles stands the name of the list, or of its columns.
        self.heading.take_if(|heading| !heading.to_lowercase().starts_with("solution"));
        Ok(Some(Piece { draft, layout }))
    }

    /// Reads a line that could be a row: as the first of a grid, else as a small puzzle, else as a heading.
    fn read_rows(&mut self, stated: Option<Shape>) -> Result<Option<Piece>, ReadError> {
        let is_header = is_header(self.lines.peek(3)?);
        let grid = grid::read(&mut self.lines);
        let is_sound = grid.as_ref().is_ok_and(|found| Puzzle::new(found.draft.clues.clone()).is_ok());
        if !is_sound && let Some(draft) = start_of_short_lines(self.lines.peek(MAX_SIZE)?, stated) {
            return self.take_line(draft, Layout::Bare);
        }
        let lines = self.lines.peek(2)?;
        let line = &lines[0];
        match grid {
            // A count of 1 above a grid is no 1×1 puzzle.
            Ok(found) if found.lines > 1 || !is_header || lines[1].after_gap => {
                let layout = if line.content().contains('|') { Layout::Drawn } else { Layout::Bare };
                self.lines.skip(found.lines);
                return Ok(Some(Piece { draft: found.draft, layout }));
            }
            Err(error) if !matches!(error.cause, Cause::Malformed(_) | Cause::NoPuzzle) => return Err(error),
            Err(_) if cells::is_prose(line.content()) => return self.skip_prose(),
            Err(_) if table::is_padding(line) => {}
            Err(error) if !is_header => return Err(error),
            grid => self.doubt = self.doubt.take().or(grid.err()),
        }
        self.lines.skip(1);
        Ok(None)
    }

    fn skip_prose(&mut self) -> Result<Option<Piece>, ReadError> {
        let text = self.lines.peek(1)?[0].text.trim_matches(cells::is_separator);
        // `Difficulty: Expert` belongs to the puzzle before, and `a1,a2,a3` to the columns.
        let is_title = !text.contains(": ") && text.matches([',', ';', '\t']).count() < 3;
        if is_title && self.heading.is_none() {
            self.heading = plain_title(text);
        }
        self.lines.skip(1);
        Ok(None)
    }
}

fn titled(draft: Draft, line: &Line) -> Result<Draft, Cause> {
    Ok(Draft { title: line.text.split_once('#').and_then(|(_, comment)| plain_title(comment)), ..draft })
}

/// A puzzle of up to 8×8 on one line.
fn read_short_line(line: &Line, stated: Option<Shape>) -> Option<Draft> {
    let draft = one_line::read(line, stated).ok()?;
    (draft.clues.shape().size() > 1).then(|| draft.on_line(line.number))
}

/// The puzzle on the first line, if the lines like it are puzzles too, and so not the rows of a faulty grid.
fn start_of_short_lines(lines: &[Line], stated: Option<Shape>) -> Option<Draft> {
    let draft = read_short_line(&lines[0], stated)?;
    let width = |line: &Line| cells::characters(line.content()).len();
    let is_alike = |line: &&Line| width(line).abs_diff(width(&lines[0])) <= 2 && !cells::is_prose(line.content());
    let is_small = draft.clues.shape().size() <= 3;
    let is_puzzle = |line: &Line| read_short_line(line, line.shape.or(stated)).is_some();
    let has_company = is_small && draft.title.is_some() && !lines[0].text.contains('#');
    (!has_company && lines[1..].iter().take_while(is_alike).all(is_puzzle)).then_some(draft)
}

/// Whether the first line is a few numbers, a date or a rule, above something wider.
fn is_header(lines: &[Line]) -> bool {
    let [line, next, ..] = lines else { return false };
    let (words, next_words) = (cells::words(line.content()), cells::words(next.content()));
    let width = |line: &Line| cells::characters(line.content()).len();
    let is_number = |word: &&str| cells::number(word).is_some() || word.len() < 7 && word.parse::<u32>().is_ok();
    let is_label = |word: &&str| word.contains(['-', '/', ':', '×', 'x']) && word.len() > 2 && word.len() <= 20;
    if words.len() == 1 && is_number(&words[0]) && words[0].len() <= 2 {
        return lines[1..].iter().any(|line| width(line) >= 4);
    }
    let is_short = (1..=3).contains(&words.len()) && words.iter().all(|word| is_number(word) || is_label(word));
    is_short && (words.len() != next_words.len() || width(line).abs_diff(width(next)) > 1 || words.iter().any(is_label))
}

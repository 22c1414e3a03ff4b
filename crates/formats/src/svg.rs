//! Pictures of boards, and pages of them to print.
//!
//! The markup has no scripts, style sheets or links, so it can stand alone or go straight into a page.

use std::fmt::Write;

use sudoku_core::{CellId, Naming, Position, Symbols};

use crate::record::plain_title;

const FONT: &str = "Inter, 'Helvetica Neue', Helvetica, Arial, 'Liberation Sans', sans-serif";

/// The side of a cell, in the units that a board is drawn in.
const CELL: f32 = 100.0;

/// What fits on both A4 and Letter inside margins of 12 mm, in millimetres.
const PAGE: (f32, f32) = (184.0, 252.0);
const GUTTER: f32 = 8.0;
const CAPTION: f32 = 7.0;

/// A board on a page.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Figure {
    /// What the board shows.
    pub position: Position,
    /// The caption above its left corner.
    pub title: String,
    /// The caption above its right corner, such as the level.
    pub detail: String,
}

impl Figure {
    /// A board with its two captions.
    pub fn new(position: Position, title: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { position, title: title.into(), detail: detail.into() }
    }
}

/// A picture of one board: clues in bold, entries in blue, notes small.
pub fn board(position: &Position, symbols: Symbols, title: &str) -> String {
    let side = position.shape().size() as f32 * CELL + CELL / 2.0;
    let pixels = (position.shape().size() * 48).clamp(240, 2400);
    let mut svg = open(&format!("width=\"{pixels}\" height=\"{pixels}\" viewBox=\"0 0 {side} {side}\""), title);
    _ = write!(svg, "<rect width=\"{side}\" height=\"{side}\" fill=\"#fff\"/>");
    _ = write!(svg, "<g transform=\"translate({0} {0})\">", CELL / 4.0);
    draw(&mut svg, position, symbols, (CELL / 60.0).max(side / 1500.0));
    svg + "</g></svg>\n"
}

/// Pages that fit both A4 and Letter, each with up to `per_page` figures, in one column or two.
pub fn pages(figures: &[Figure], per_page: usize, symbols: Symbols) -> Vec<String> {
    let per_page = per_page.max(1);
    let columns = if per_page > 2 { 2 } else { 1 };
    let rows = per_page.div_ceil(columns) as f32;
    // A millimetre is kept clear at each edge, for the half of the border that lies outside the board.
    let room = |page: f32, count: f32| (page - 2.0 - GUTTER * (count - 1.0)) / count;
    let side = room(PAGE.0, columns as f32).min(room(PAGE.1, rows) - CAPTION);
    let gap = ((PAGE.1 - 2.0 - rows * (side + CAPTION)) / rows).clamp(GUTTER, 2.5 * GUTTER);
    let left = (PAGE.0 - columns as f32 * (side + GUTTER) + GUTTER) / 2.0;

    let page = |(number, figures): (usize, &[Figure])| {
        let (width, height) = PAGE;
        let size = format!("width=\"{width}mm\" height=\"{height}mm\" viewBox=\"0 0 {width} {height}\"");
        let mut svg = open(&size, &format!("Page {}", number + 1));
        for (index, figure) in figures.iter().enumerate() {
            let x = left + (index % columns) as f32 * (side + GUTTER);
            let y = CAPTION + (index / columns) as f32 * (side + CAPTION + gap);
            _ = write!(svg, "<g transform=\"translate({x:.2} {y:.2})\">");
            captions(&mut svg, figure, side);
            let scale = side / (figure.position.shape().size() as f32 * CELL);
            _ = write!(svg, "<g transform=\"scale({scale})\">");
            draw(&mut svg, &figure.position, symbols, (scale * CELL / 50.0).clamp(0.08, 0.2) / scale);
            svg.push_str("</g></g>");
        }
        svg + "</svg>\n"
    };
    figures.chunks(per_page).enumerate().map(page).collect()
}

fn open(size: &str, title: &str) -> String {
    let title = escaped(title, usize::MAX);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" {size} font-family=\"{FONT}\" role=\"img\"><title>{title}</title>"
    )
}

/// Text as markup, cut to `longest` characters.
fn escaped(text: &str, longest: usize) -> String {
    let text = plain_title(&text.replace(['\u{fffe}', '\u{ffff}'], "")).unwrap_or_default();
    let text = text.char_indices().nth(longest).map_or(text.clone(), |(end, _)| format!("{}…", &text[..end]));
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn captions(svg: &mut String, figure: &Figure, side: f32) {
    let size = if side > 100.0 { 4.4 } else { 3.6 };
    let room = (side / (0.58 * size)) as usize;
    let title = escaped(&figure.title, room.saturating_sub(figure.detail.chars().count() + 2));
    _ = write!(svg, "<g font-size=\"{size}\"><text y=\"-2.4\" font-weight=\"700\">{title}</text>");
    let detail = escaped(&figure.detail, room);
    _ = write!(svg, "<text x=\"{side:.2}\" y=\"-2.4\" text-anchor=\"end\" fill=\"#444\">{detail}</text></g>");
}

/// Draws a board from the origin, with lines between cells `stroke` wide.
fn draw(svg: &mut String, position: &Position, symbols: Symbols, stroke: f32) {
    let shape = position.shape();
    let size = shape.size();
    let side = size as f32 * CELL;
    let (box_height, box_width) =
        if shape.has_boxes() { (shape.box_height(), shape.box_width()) } else { (size, size) };
    for (high, wide, colour, width) in [(1, 1, "#777", stroke), (box_height, box_width, "#000", 3.5 * stroke)] {
        _ = write!(
            svg,
            "<path fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width:.2}\" stroke-linecap=\"square\" d=\""
        );
        (0..=size).step_by(high).for_each(|row| _ = write!(svg, "M0 {}h{side}", row as f32 * CELL));
        (0..=size).step_by(wide).for_each(|column| _ = write!(svg, "M{} 0v{side}", column as f32 * CELL));
        svg.push_str("\"/>");
    }

    let naming = Naming::new(shape).with_symbols(symbols);
    let is_wide = symbols == Symbols::Numbers && size > 9;
    // `place` is the middle of the symbol, in cells. Baselines are set by hand, as not every program can centre text.
    let symbol = |svg: &mut String, cell: CellId, place: (f32, f32), font: f32, digit| {
        let x = (shape.column_of(cell) as f32 + place.0) * CELL;
        let y = (shape.row_of(cell) as f32 + place.1) * CELL + 0.36 * font;
        _ = write!(svg, "<text x=\"{x:.0}\" y=\"{y:.0}\">{}</text>", naming.digit(digit).replace('&', "&amp;"));
    };
    let font = if is_wide { 56.0 } else { 62.0 };
    _ = write!(svg, "<g text-anchor=\"middle\" font-size=\"{font}\"><g font-weight=\"700\">");
    position.puzzle().clues().filled().for_each(|clue| symbol(svg, clue.cell, (0.5, 0.5), font, clue.digit));
    svg.push_str("</g><g fill=\"#1c4fa0\">");
    for cell in position.puzzle().clues().blanks() {
        position.entry(cell).into_iter().for_each(|entry| symbol(svg, cell, (0.5, 0.5), font, entry));
    }
    svg.push_str("</g><g fill=\"#444\">");
    for (cell, notes) in shape.cells().map(|cell| (cell, position.notes(cell))).filter(|(_, notes)| !notes.is_empty()) {
        // Each digit has its own place where there is room. In a larger grid the notes close ranks.
        let has_places = size <= 16;
        let across = (if has_places { size } else { notes.len() }.max(5) - 1).isqrt() + 1;
        let font = CELL * if is_wide { 0.62 } else { 0.72 } / across as f32;
        _ = write!(svg, "<g font-size=\"{font:.1}\">");
        for (rank, digit) in notes.iter().enumerate() {
            let slot = if has_places { digit.index() } else { rank };
            let middle = |step: usize| 0.05 + 0.9 * (step as f32 + 0.5) / across as f32;
            symbol(svg, cell, (middle(slot % across), middle(slot / across)), font, digit);
        }
        svg.push_str("</g>");
    }
    svg.push_str("</g></g>");
}

//! Which cells of a full grid are known, and which singles that leaves.
//!
//! A solver must store every cell's candidates. Here nothing can go wrong, since the solution is at hand, so a few
//! words for each house are enough: any set of candidates is three of them ANDed together, and forgetting a cell is
//! the same as learning it.

use sudoku_core::{CellId, Grid, MAX_SIZE};

use super::Draft;
use super::singles::{Batch, Singles, is_single};
use super::symmetry::Orbit;
use crate::matching::bits;

const ROW: usize = 0;
const COLUMN: usize = 1;
const BOX: usize = 2;

/// A word for each digit.
type ByDigit = [u64; MAX_SIZE];

/// A cell and all that is looked up about it.
#[derive(Clone, Copy, Default)]
struct Site {
    /// The numbers of its row, column and box among all houses, and its place in each.
    houses: [u8; 3],
    places: [u8; 3],
    /// The numbers of its band and its stack among all strips.
    strips: [u8; 2],
    digit: u8,
    known: bool,
}

/// A band or a stack: what its boxes and lines leave open to each digit.
#[derive(Clone)]
struct Strip {
    /// The places along its lines that are in a box without the digit.
    along_lines: ByDigit,
    /// The places within its boxes that are on a line without the digit.
    within_boxes: ByDigit,
}

/// The cells of a house, by place and by digit.
#[derive(Clone)]
struct Members {
    at: [CellId; MAX_SIZE],
    holding: [CellId; MAX_SIZE],
}

pub(super) struct Known {
    sites: Vec<Site>,
    members: Vec<Members>,
    strips: Vec<Strip>,
    /// By house, with room for any `u8` so that no index needs checking.
    blanks: [u64; 256],
    missing: [u64; 256],
    /// For each line, its places within a box. For each place along a row or column, the others in the same box.
    line_in_box: [u64; 256],
    box_on_line: [[u64; MAX_SIZE]; 2],
    /// The places along rows, and along columns, where the crossing line is without each digit.
    crossings: [ByDigit; 2],
    has_boxes: bool,
}

impl Known {
    pub(super) fn clues_of(draft: &Draft) -> Self {
        let mut known = Self::nothing_of(&draft.solution);
        draft.clues.filled().for_each(|clue| known.toggle(clue.cell));
        known
    }

    /// Without boxes, the third house of a cell repeats its row or its column.
    fn nothing_of(solution: &Grid) -> Self {
        let shape = solution.shape();
        let (size, height, width, all) = (shape.size(), shape.box_height(), shape.box_width(), shape.digits().bits());
        let nobody = [CellId::default(); MAX_SIZE];
        let mut known = Self {
            sites: Vec::with_capacity(shape.cell_count()),
            members: vec![Members { at: nobody, holding: nobody }; 3 * size],
            strips: vec![Strip { along_lines: [all; MAX_SIZE], within_boxes: [all; MAX_SIZE] }; width + height],
            blanks: [all; 256],
            missing: [all; 256],
            line_in_box: [0; 256],
            box_on_line: [[0; MAX_SIZE]; 2],
            crossings: [[all; MAX_SIZE]; 2],
            has_boxes: shape.has_boxes(),
        };
        for answer in solution.filled() {
            let (row, column) = (shape.row_of(answer.cell), shape.column_of(answer.cell));
            let (band, stack, in_box) = (row / height, column / width, row % height * width + column % width);
            let (houses, places) = ([row, size + column, 2 * size + band * height + stack], [column, row, in_box]);
            for (house, place) in houses.into_iter().zip(places) {
                known.members[house].at[place] = answer.cell;
                known.members[house].holding[answer.digit.index()] = answer.cell;
            }
            known.line_in_box[houses[ROW]] |= 1 << in_box;
            known.line_in_box[houses[COLUMN]] |= 1 << in_box;
            known.box_on_line[ROW][column] = u64::MAX >> (64 - width) << (stack * width);
            known.box_on_line[COLUMN][row] = u64::MAX >> (64 - height) << (band * height);
            known.sites.push(Site {
                houses: houses.map(|house| house as u8),
                places: places.map(|place| place as u8),
                strips: [band as u8, (width + stack) as u8],
                digit: answer.digit.index() as u8,
                known: false,
            });
        }
        known
    }

    #[inline]
    pub(super) fn has(&self, cell: CellId) -> bool {
        self.sites[cell.index()].known
    }

    /// Learns the cell or forgets it.
    #[inline(always)]
    pub(super) fn toggle(&mut self, cell: CellId) {
        self.sites[cell.index()].known ^= true;
        let site = self.sites[cell.index()];
        for kind in [ROW, COLUMN, BOX] {
            self.blanks[site.house(kind)] ^= 1 << site.place(kind);
            self.missing[site.house(kind)] ^= 1 << site.digit();
        }
        for line in [ROW, COLUMN] {
            let strip = &mut self.strips[usize::from(site.strips[line])];
            strip.along_lines[site.digit()] ^= self.box_on_line[line][site.place(line)];
            strip.within_boxes[site.digit()] ^= self.line_in_box[site.house(line)];
            self.crossings[line][site.digit()] ^= 1 << site.place(line);
        }
    }

    /// Forgets the orbit, and learns it again unless `acceptable` approves of what is left.
    pub(super) fn forget_if(&mut self, orbit: Orbit, acceptable: impl FnOnce(&mut Self) -> bool) -> bool {
        orbit.cells().iter().for_each(|&cell| self.toggle(cell));
        let accepted = acceptable(self);
        if !accepted {
            orbit.cells().iter().for_each(|&cell| self.toggle(cell));
        }
        accepted
    }

    /// How many rivals the answer of a known cell would have, in the cell and in its houses, were it forgotten.
    pub(super) fn rivals_without(&mut self, cell: CellId) -> usize {
        self.toggle(cell);
        let rivals = self.contests(self.sites[cell.index()]).iter().map(|set| set.count_ones() as usize - 1).sum();
        self.toggle(cell);
        rivals
    }

    /// Whether an unknown cell is a naked or hidden single.
    pub(super) fn is_single(&self, cell: CellId) -> bool {
        self.contests(self.sites[cell.index()]).into_iter().any(is_single)
    }

    /// Whether an unknown cell is the last of its row or column, or its digit's only place in its box.
    pub(super) fn is_obvious(&self, cell: CellId) -> bool {
        let site = self.sites[cell.index()];
        is_single(self.blanks[site.house(ROW)])
            || is_single(self.blanks[site.house(COLUMN)])
            || self.has_boxes && is_single(self.places(BOX, site, site.digit()))
    }

    /// Learns an unknown cell, and pushes the singles that this brings.
    pub(super) fn learn(&mut self, cell: CellId, singles: &mut Singles) {
        let site = self.sites[cell.index()];
        let [digits, in_row, in_column, in_box] = self.contests(site);
        let on_its_lines = self.line_in_box[site.house(ROW)] | self.line_in_box[site.house(COLUMN)];
        self.toggle(cell);

        let mut batch = singles.batch();
        for other in bits(digits & !(1 << site.digit())) {
            for kind in [ROW, COLUMN, BOX] {
                batch.push_if_single(self.places(kind, site, other), site.house(kind), other);
            }
        }
        self.take_digit::<ROW>(site, in_row & !(1 << site.place(ROW)), &mut batch);
        self.take_digit::<COLUMN>(site, in_column & !(1 << site.place(COLUMN)), &mut batch);
        self.take_digit::<BOX>(site, in_box & !on_its_lines, &mut batch);
        batch.keep();
    }

    /// Looks for singles where these places in one of the site's houses have lost its digit.
    #[inline(always)]
    fn take_digit<const KIND: usize>(&self, site: Site, places: u64, batch: &mut Batch) {
        let members = &self.members[site.house(KIND)];
        for peer in bits(places).map(|place| self.sites[members.at[place].index()]) {
            batch.push_if_single(self.digits(peer), peer.house(ROW), peer.digit());
            for kind in [(KIND + 1) % 3, (KIND + 2) % 3] {
                batch.push_if_single(self.places(kind, peer, site.digit()), peer.house(kind), site.digit());
            }
        }
    }

    /// Takes an unknown cell that is a single.
    #[inline]
    pub(super) fn next_single(&self, singles: &mut Singles) -> Option<CellId> {
        loop {
            let (house, digit) = singles.pop()?;
            let cell = self.members[house].holding[digit % MAX_SIZE];
            if !self.has(cell) {
                return Some(cell);
            }
        }
    }

    /// The candidates of an unknown cell, then the places for its answer in its row, its column and its box.
    #[inline(always)]
    fn contests(&self, site: Site) -> [u64; 4] {
        let places = |kind| self.places(kind, site, site.digit());
        [self.digits(site), places(ROW), places(COLUMN), places(BOX)]
    }

    /// The candidates of an unknown cell.
    #[inline(always)]
    fn digits(&self, site: Site) -> u64 {
        self.missing[site.house(ROW)] & self.missing[site.house(COLUMN)] & self.missing[site.house(BOX)]
    }

    /// Where a digit can go in one of the site's houses. Means nothing if the house has the digit.
    #[inline(always)]
    fn places(&self, kind: usize, site: Site, digit: usize) -> u64 {
        let strip = |line: usize| &self.strips[usize::from(site.strips[line])];
        let allowed = match kind {
            BOX => strip(ROW).within_boxes[digit] & strip(COLUMN).within_boxes[digit],
            line => strip(line).along_lines[digit] & self.crossings[line][digit],
        };
        self.blanks[site.house(kind)] & allowed
    }
}

impl Site {
    #[inline(always)]
    fn house(self, kind: usize) -> usize {
        self.houses[kind].into()
    }

    #[inline(always)]
    fn place(self, kind: usize) -> usize {
        usize::from(self.places[kind]) % MAX_SIZE
    }

    #[inline(always)]
    fn digit(self) -> usize {
        usize::from(self.digit) % MAX_SIZE
    }
}

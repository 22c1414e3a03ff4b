//! A slow and simple solver for tests. It shares no code with the real ones.

use sudoku_core::{CellId, DigitSet, Geometry, Grid, HouseKind};

/// Up to `limit` solutions of clues that do not clash.
pub(crate) fn solutions(clues: &Grid, limit: usize) -> Vec<Grid> {
    let geometry = Geometry::new(clues.shape());
    let (mut found, mut waiting) = (Vec::new(), vec![clues.clone()]);
    while found.len() < limit
        && let Some(grid) = waiting.pop()
    {
        let grid = after_singles(&grid);
        match grid.blanks().min_by_key(|&cell| candidates(&geometry, &grid, cell).len()) {
            None => found.push(grid),
            Some(cell) => waiting.extend(candidates(&geometry, &grid, cell).iter().map(|digit| {
                let mut guess = grid.clone();
                guess.set(cell, Some(digit));
                guess
            })),
        }
    }
    found
}

/// The grid after every naked and hidden single.
pub(crate) fn after_singles(clues: &Grid) -> Grid {
    fill(clues, |_, _| true)
}

/// The grid after every full house, and every hidden single in a box.
pub(crate) fn after_beginner_steps(clues: &Grid) -> Grid {
    fill(clues, |hidden_in, blanks| blanks == 1 || hidden_in == Some(HouseKind::Box))
}

/// Places the singles that `allowed` accepts, given where they hide (if they do) and how many blanks their house has.
fn fill(clues: &Grid, allowed: impl Fn(Option<HouseKind>, usize) -> bool) -> Grid {
    let (geometry, mut grid) = (Geometry::new(clues.shape()), clues.clone());
    let all_cells = clues.shape().cells();
    let mut open: Vec<_> = all_cells.map(|cell| candidates(&geometry, &grid, cell)).collect();
    loop {
        let before = grid.filled_count();
        for &house in geometry.houses() {
            let blanks: Vec<_> = geometry.cells(house).iter().copied().filter(|&cell| grid[cell].is_none()).collect();
            for &cell in &blanks {
                let others = blanks.iter().filter(|&&other| other != cell);
                let hidden = others.fold(open[cell.index()], |left, other| left - open[other.index()]).first();
                let hidden = hidden.filter(|_| allowed(Some(house.kind()), blanks.len()));
                let naked = open[cell.index()].single().filter(|_| allowed(None, blanks.len()));
                if let Some(digit) = hidden.or(naked) {
                    grid.set(cell, Some(digit));
                    open[cell.index()] = DigitSet::EMPTY;
                    geometry.peers(cell).for_each(|peer| open[peer.index()].remove(digit));
                }
            }
        }
        if grid.filled_count() == before {
            return grid;
        }
    }
}

fn candidates(geometry: &Geometry, grid: &Grid, cell: CellId) -> DigitSet {
    let seen = geometry.houses_of(cell).iter().flat_map(|&house| geometry.cells(house));
    grid.shape().digits() - seen.filter_map(|&peer| grid[peer]).collect()
}

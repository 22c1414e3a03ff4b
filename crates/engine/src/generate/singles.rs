//! A stack of singles that is filled without branching.

/// Room for all the singles that one cell can bring: it has four sets of rivals, each in three other sets.
const MOST_NEW_SINGLES: usize = 1024;

/// Whether a set has at most one member.
#[inline(always)]
pub(super) fn is_single(set: u64) -> bool {
    set & set.wrapping_sub(1) == 0
}

/// Cells that singles would fill, each as a house and a digit. Some may be known already.
#[derive(Default)]
pub(super) struct Singles {
    slots: Vec<[u8; 2]>,
    count: usize,
}

impl Singles {
    pub(super) fn clear(&mut self) {
        self.count = 0;
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<(usize, usize)> {
        self.count = self.count.checked_sub(1)?;
        Some(self.slots[self.count].map(usize::from).into())
    }

    /// Makes room for the singles that one cell brings.
    #[inline(always)]
    pub(super) fn batch(&mut self) -> Batch<'_> {
        if self.slots.len() < self.count + MOST_NEW_SINGLES {
            self.slots.resize(2 * self.count + MOST_NEW_SINGLES, [0; 2]);
        }
        Batch { slots: &mut self.slots[self.count..][..MOST_NEW_SINGLES], count: 0, total: &mut self.count }
    }
}

pub(super) struct Batch<'a> {
    slots: &'a mut [[u8; 2]],
    count: usize,
    total: &'a mut usize,
}

impl Batch<'_> {
    /// Always writes, and moves on only if the single is real: a branch here could not be predicted.
    #[inline(always)]
    pub(super) fn push_if_single(&mut self, candidates: u64, house: usize, digit: usize) {
        self.slots[self.count % MOST_NEW_SINGLES] = [house as u8, digit as u8];
        self.count += usize::from(is_single(candidates));
    }

    #[inline(always)]
    pub(super) fn keep(self) {
        *self.total += self.count;
    }
}

use std::ops::{BitAnd, BitOr, BitXor, Sub};

use super::Hole;

/// A set of holes: one word for each parity class.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct HoleSet(pub(super) [u64; 4]);

impl HoleSet {
    /// No holes.
    pub const EMPTY: Self = Self([0; 4]);

    /// Whether `hole` is in the set.
    #[inline(always)]
    pub const fn contains(&self, hole: Hole) -> bool {
        self.0[hole.index() / 64] >> (hole.index() % 64) & 1 != 0
    }

    /// The set with `hole` added.
    #[inline(always)]
    pub const fn with(mut self, hole: Hole) -> Self {
        self.0[hole.index() / 64] |= 1 << (hole.index() % 64);
        self
    }

    /// The set with `hole` taken out.
    #[inline(always)]
    pub fn without(self, hole: Hole) -> Self {
        self - hole.into()
    }

    /// The number of holes.
    #[inline(always)]
    pub const fn len(self) -> usize {
        let [a, b, c, d] = self.0;
        (a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()) as usize
    }

    /// Whether there are no holes.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        let [a, b, c, d] = self.0;
        a | b | c | d == 0
    }

    /// The holes, in a fixed but unspecified order.
    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = Hole> + Clone {
        let (mut words, mut class) = (self.0, 0);
        std::iter::from_fn(
            #[inline(always)]
            move || {
                while *words.get(class)? == 0 {
                    class += 1;
                }
                let bit = words[class].trailing_zeros() as usize;
                words[class] &= words[class] - 1;
                Some(Hole::from_index((class * 64 + bit) as u8))
            },
        )
    }

    /// Visits the holes as [`iter`](Self::iter) gives them, with fewer branches to mispredict.
    #[inline(always)]
    pub(crate) fn for_each(self, mut visit: impl FnMut(Hole)) {
        let mut words = self.0;
        let mut classes_left = 0u32;
        for (class, word) in words.into_iter().enumerate() {
            classes_left |= u32::from(word != 0) << class;
        }
        while classes_left != 0 {
            let class = classes_left.trailing_zeros() as usize % words.len();
            let word = words[class];
            words[class] = word & (word - 1);
            classes_left ^= u32::from(words[class] == 0) << class;
            visit(Hole::from_index((class * 64) as u8 + word.trailing_zeros() as u8));
        }
    }

    /// The holes from the top row down, left to right.
    pub fn in_reading_order(self) -> Vec<Hole> {
        let mut holes: Vec<_> = self.iter().collect();
        holes.sort_by_key(|hole| hole.reading_order());
        holes
    }

    /// A well-mixed number that is the same on every machine, which hashing libraries do not promise.
    #[inline(always)]
    pub(crate) fn fingerprint(self, salt: u64) -> u64 {
        // Odd numbers with no pattern in their bits.
        const FACTORS: [u64; 4] =
            [0x9e37_79b9_7f4a_7c15, 0xbf58_476d_1ce4_e5b9, 0x94d0_49bb_1331_11eb, 0xd6e8_feb8_6659_fd93];
        let scramble = |word: u64, factor: u64| {
            let product = (word ^ word >> 32).wrapping_mul(factor);
            product ^ product >> 29
        };
        let mut sum = salt;
        for (word, factor) in self.0.into_iter().zip(FACTORS) {
            sum = sum.wrapping_add(scramble(word, factor));
        }
        scramble(sum, FACTORS[0])
    }

    #[inline(always)]
    pub(super) fn map_words(self, change: impl Fn(u64) -> u64) -> Self {
        let [a, b, c, d] = self.0;
        Self([change(a), change(b), change(c), change(d)])
    }
}

macro_rules! word_by_word {
    ($operator:ident, $method:ident, $combine:expr) => {
        impl $operator for HoleSet {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let (combine, [a, b, c, d], [w, x, y, z]) = ($combine, self.0, other.0);
                Self([combine(a, w), combine(b, x), combine(c, y), combine(d, z)])
            }
        }
    };
}

word_by_word!(BitAnd, bitand, u64::bitand);
word_by_word!(BitOr, bitor, u64::bitor);
word_by_word!(BitXor, bitxor, u64::bitxor);
word_by_word!(Sub, sub, without_bits);

#[inline(always)]
fn without_bits(word: u64, bits: u64) -> u64 {
    word & !bits
}

impl From<Hole> for HoleSet {
    #[inline(always)]
    fn from(hole: Hole) -> Self {
        // A table, because writing one word and then reading all four stalls the processor.
        static SINGLES: [HoleSet; 256] = {
            let (mut sets, mut index) = ([HoleSet::EMPTY; 256], 0);
            while index < 256 {
                sets[index] = HoleSet::EMPTY.with(Hole::from_index(index as u8));
                index += 1;
            }
            sets
        };
        SINGLES[hole.index()]
    }
}

impl FromIterator<Hole> for HoleSet {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> Self {
        holes.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl std::fmt::Debug for HoleSet {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_set().entries(self.in_reading_order()).finish()
    }
}

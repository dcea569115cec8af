//! The inner loop of the evaluation, once for each kind of vector unit. All give the same numbers.

use bytemuck::{Pod, Zeroable};

use super::ACTIVATION_SCALE;

/// One cache line of hidden units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C, align(64))]
pub(in crate::core::ai) struct Lanes(pub [i16; 32]);

/// The page is built for size, so there the compiler makes no vector code by itself.
#[cfg(target_arch = "wasm32")]
impl Lanes {
    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        let [[a, b, c, d], [e, f, g, h]]: [[wide::i16x8; 4]; 2] = bytemuck::cast([*self, *other]);
        *self = bytemuck::cast([a + e, b + f, c + g, d + h]);
    }

    #[inline(always)]
    pub fn subtract(&mut self, other: &Self) {
        let [[a, b, c, d], [e, f, g, h]]: [[wide::i16x8; 4]; 2] = bytemuck::cast([*self, *other]);
        *self = bytemuck::cast([a - e, b - f, c - g, d - h]);
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Lanes {
    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(unit, weight)| *unit = unit.wrapping_add(weight));
    }

    #[inline(always)]
    pub fn subtract(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(unit, weight)| *unit = unit.wrapping_sub(weight));
    }
}

/// A way to work out a network's output that this machine supports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(Unit);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Unit {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
}

impl Kernel {
    /// The kernels that can run here, slowest first.
    pub fn available() -> Vec<Self> {
        let units = [
            (Unit::Portable, true),
            #[cfg(target_arch = "x86_64")]
            (Unit::Avx2, is_x86_feature_detected!("avx2")),
            #[cfg(target_arch = "x86_64")]
            (Unit::Avx512, is_x86_feature_detected!("avx512bw")),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            (Unit::Simd128, true),
        ];
        units.into_iter().filter_map(|(unit, present)| present.then_some(Self(unit))).collect()
    }

    /// The sum over hidden units of `clamp(sums + added - removed)² × weights`.
    #[inline(always)]
    pub(in crate::core::ai) fn output(self, rows: [&[Lanes]; 4]) -> i32 {
        match self.0 {
            Unit::Portable => portable(rows),
            // SAFETY: `available` makes this variant only on a processor with AVX2.
            #[cfg(target_arch = "x86_64")]
            Unit::Avx2 => unsafe { x86::avx2(rows) },
            // SAFETY: `available` makes this variant only on a processor with AVX-512BW.
            #[cfg(target_arch = "x86_64")]
            Unit::Avx512 => unsafe { x86::avx512(rows) },
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Unit::Simd128 => simd128(rows),
        }
    }
}

/// The fastest available.
impl Default for Kernel {
    fn default() -> Self {
        Self::available().pop().unwrap_or(Self(Unit::Portable))
    }
}

impl std::fmt::Display for Kernel {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&format!("{:?}", self.0).to_lowercase())
    }
}

/// The four rows side by side, as vectors of any size.
#[inline(always)]
fn columns<V: Pod>(rows: [&[Lanes]; 4]) -> impl Iterator<Item = [V; 4]> {
    let [sums, added, removed, weights] = rows;
    let vectors = |row| bytemuck::cast_slice::<Lanes, V>(row).iter();
    vectors(sums)
        .zip(vectors(added))
        .zip(vectors(removed))
        .zip(vectors(weights))
        .map(|(((s, a), r), w)| [*s, *a, *r, *w])
}

#[inline(never)]
fn portable(rows: [&[Lanes]; 4]) -> i32 {
    columns::<i16>(rows).fold(0, |total: i32, [sum, added, removed, weight]| {
        let unit = sum.wrapping_add(added).wrapping_sub(removed).clamp(0, ACTIVATION_SCALE);
        total.wrapping_add(i32::from(unit.wrapping_mul(weight)) * i32::from(unit))
    })
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use super::{ACTIVATION_SCALE, Lanes, columns};

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn avx2(rows: [&[Lanes]; 4]) -> i32 {
        let (zero, one) = (_mm256_setzero_si256(), _mm256_set1_epi16(ACTIVATION_SCALE));
        let mut totals = zero;
        for [sum, added, removed, weight] in columns::<[__m256i; 2]>(rows) {
            for half in 0..2 {
                let unit = _mm256_sub_epi16(_mm256_add_epi16(sum[half], added[half]), removed[half]);
                let unit = _mm256_min_epi16(_mm256_max_epi16(unit, zero), one);
                totals = _mm256_add_epi32(totals, _mm256_madd_epi16(_mm256_mullo_epi16(unit, weight[half]), unit));
            }
        }
        bytemuck::cast::<_, [i32; 8]>(totals).into_iter().fold(0, i32::wrapping_add)
    }

    #[inline]
    #[target_feature(enable = "avx512f,avx512bw")]
    pub fn avx512(rows: [&[Lanes]; 4]) -> i32 {
        let (zero, one) = (_mm512_setzero_si512(), _mm512_set1_epi16(ACTIVATION_SCALE));
        let mut totals = zero;
        for [sum, added, removed, weight] in columns(rows) {
            let unit = _mm512_sub_epi16(_mm512_add_epi16(sum, added), removed);
            let unit = _mm512_min_epi16(_mm512_max_epi16(unit, zero), one);
            totals = _mm512_add_epi32(totals, _mm512_madd_epi16(_mm512_mullo_epi16(unit, weight), unit));
        }
        _mm512_reduce_add_epi32(totals)
    }
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[inline]
fn simd128(rows: [&[Lanes]; 4]) -> i32 {
    use std::arch::wasm32::*;

    let (zero, one) = (i16x8_splat(0), i16x8_splat(ACTIVATION_SCALE));
    let mut totals = zero;
    for [sum, added, removed, weight] in columns::<[v128; 4]>(rows) {
        // Written out, since a build for size unrolls no loop.
        macro_rules! add_part {
            ($part:literal) => {
                let unit = i16x8_sub(i16x8_add(sum[$part], added[$part]), removed[$part]);
                let unit = i16x8_min(i16x8_max(unit, zero), one);
                totals = i32x4_add(totals, i32x4_dot_i16x8(i16x8_mul(unit, weight[$part]), unit));
            };
        }
        add_part!(0);
        add_part!(1);
        add_part!(2);
        add_part!(3);
    }
    bytemuck::cast::<_, [i32; 4]>(totals).into_iter().fold(0, i32::wrapping_add)
}

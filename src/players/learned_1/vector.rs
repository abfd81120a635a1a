//! One number for each of the network's units, and the arithmetic on them.
//!
//! The loops are plain, so that the compiler can use whatever vector instructions there are. None changes a result.

pub const UNITS: usize = 256;
/// A sum over the units is kept as this many running sums, which are then added in halves.
const RUNNING_SUMS: usize = 16;

#[derive(Debug, Clone, Copy, PartialEq)]
#[repr(align(64))]
pub struct Vector(pub [f32; UNITS]);

/// So many units fit in half of the vector registers.
const UNITS_IN_A_BLOCK: usize = 64;
pub const BLOCKS: usize = UNITS / UNITS_IN_A_BLOCK;
type Block = [f32; UNITS_IN_A_BLOCK];

impl Vector {
    pub const ZERO: Self = Self([0.0; UNITS]);

    #[inline]
    pub fn block(&self, nth: usize) -> &Block {
        &self.0.as_chunks().0[nth]
    }

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        add(&mut self.0, &other.0);
    }
}

#[inline(always)]
pub fn add<const LENGTH: usize>(sums: &mut [f32; LENGTH], more: &[f32; LENGTH]) {
    for unit in 0..LENGTH {
        sums[unit] += more[unit];
    }
}

#[inline(always)]
pub fn subtract(sums: &mut Block, less: &Block) {
    for unit in 0..UNITS_IN_A_BLOCK {
        sums[unit] -= less[unit];
    }
}

/// The sum over the units of each one's activity, times its weight.
pub struct Total([f32; RUNNING_SUMS]);

impl Total {
    pub const ZERO: Self = Self([0.0; _]);

    #[inline(always)]
    pub fn add(&mut self, sums: &Block, weights: &Block) {
        for first in (0..UNITS_IN_A_BLOCK).step_by(RUNNING_SUMS) {
            for lane in 0..RUNNING_SUMS {
                self.0[lane] += activity(sums[first + lane]) * weights[first + lane];
            }
        }
    }

    #[inline(always)]
    pub fn value(self) -> f32 {
        // Without this the compiler works back from the last additions, and does all the others two lanes at a time.
        let sums = std::hint::black_box(self.0);
        let eight: [f32; 8] = std::array::from_fn(|lane| sums[lane] + sums[lane + 8]);
        let four: [f32; 4] = std::array::from_fn(|lane| eight[lane] + eight[lane + 4]);
        (four[0] + four[2]) + (four[1] + four[3])
    }
}

#[inline]
fn rectified(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { 0.0 }
}

/// A square multiplies its inputs in pairs, so one unit can see that this piece stands within reach of that one.
#[inline]
pub fn activity(sum: f32) -> f32 {
    rectified(sum) * rectified(sum)
}

#[inline]
pub fn slope_of_activity(sum: f32) -> f32 {
    rectified(sum) + rectified(sum)
}

//! One number for each of the network's units, and the arithmetic on them.
//!
//! The loops are plain, so that the compiler can use whatever vector instructions there are. None changes a result.

pub const UNITS: usize = 256;
/// A sum over the units is kept as this many running sums, which are then added in halves.
const RUNNING_SUMS: usize = 16;

#[derive(Debug, Clone, Copy, PartialEq)]
#[repr(align(64))]
pub struct Vector(pub [f32; UNITS]);

impl Vector {
    pub const ZERO: Self = Self([0.0; UNITS]);

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        for unit in 0..UNITS {
            self.0[unit] += other.0[unit];
        }
    }

    #[inline(always)]
    pub fn subtract(&mut self, other: &Self) {
        for unit in 0..UNITS {
            self.0[unit] -= other.0[unit];
        }
    }

    /// The sum over the units of each one's activity, times its weight.
    #[inline(always)]
    pub fn weighed_by(&self, weights: &Self) -> f32 {
        let mut sums = [0.0; RUNNING_SUMS];
        for block in 0..UNITS / RUNNING_SUMS {
            for (lane, sum) in sums.iter_mut().enumerate() {
                let unit = block * RUNNING_SUMS + lane;
                *sum += activity(self.0[unit]) * weights.0[unit];
            }
        }
        // Without this the compiler works back from the last additions, and does the loop above two lanes at a time.
        let sums = std::hint::black_box(sums);
        let eight: [f32; 8] = std::array::from_fn(|lane| sums[lane] + sums[lane + 8]);
        let four: [f32; 4] = std::array::from_fn(|lane| eight[lane] + eight[lane + 4]);
        (four[0] + four[2]) + (four[1] + four[3])
    }
}

#[inline(always)]
fn rectified(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { 0.0 }
}

/// A square multiplies its inputs in pairs, so one unit can see that this piece stands within reach of that one.
#[inline(always)]
pub fn activity(sum: f32) -> f32 {
    rectified(sum) * rectified(sum)
}

#[inline(always)]
pub fn slope_of_activity(sum: f32) -> f32 {
    rectified(sum) + rectified(sum)
}

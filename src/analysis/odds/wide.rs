//! Positive numbers with an `f64`'s digits and no limit on their size.
//!
//! A board of a few thousand squares can take 10^1000 throws on average. There
//! is no subtraction here, so no digits can cancel.

use std::ops::{Add, AddAssign, Div, Mul};

/// The step is 2^256. Scaling by a power of two never rounds.
const STEP: f64 = f64::from_bits((1023 + 256) << 52);

/// The number's value is `digits × STEP^steps`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Wide {
    digits: f64,
    steps: i32,
}

impl Wide {
    /// Zero has far fewer steps than any other number, so that addition ignores it.
    pub const ZERO: Self = Self {
        digits: 0.0,
        steps: i32::MIN / 4,
    };
    pub const ONE: Self = Self {
        digits: 1.0,
        steps: 0,
    };

    /// Brings `digits` between `1 / STEP` and `STEP`. It must be within one step of that range.
    #[inline]
    fn new(digits: f64, steps: i32) -> Self {
        if digits >= STEP {
            Self {
                digits: digits / STEP,
                steps: steps + 1,
            }
        } else if digits >= 1.0 / STEP {
            Self { digits, steps }
        } else if digits > 0.0 {
            Self {
                digits: digits * STEP,
                steps: steps - 1,
            }
        } else {
            Self::ZERO
        }
    }

    pub fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    /// The result is infinite if the number is too large for an `f64`, and zero if it is too small.
    pub fn to_f64(self) -> f64 {
        let factor = if self.steps > 0 { STEP } else { 1.0 / STEP };
        let mut value = self.digits;
        // Eight steps take any digits out of an `f64`'s range, so more would change nothing.
        for _ in 0..self.steps.unsigned_abs().min(8) {
            value *= factor;
        }
        value
    }

    pub fn log10(self) -> f64 {
        self.digits.log10() + f64::from(self.steps) * STEP.log10()
    }
}

impl From<u32> for Wide {
    fn from(number: u32) -> Self {
        Self::new(number.into(), 0)
    }
}

impl Add for Wide {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let (high, low) = if self.steps >= other.steps {
            (self, other)
        } else {
            (other, self)
        };
        match high.steps - low.steps {
            0 => Self::new(high.digits + low.digits, high.steps),
            1 => Self::new(high.digits + low.digits / STEP, high.steps),
            2 => Self::new(high.digits + low.digits / (STEP * STEP), high.steps),
            // The lower number is too small to change any digit of the higher.
            _ => high,
        }
    }
}

impl AddAssign for Wide {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Wide {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.steps + other.steps)
    }
}

impl Div for Wide {
    type Output = Self;

    #[inline]
    fn div(self, other: Self) -> Self {
        Self::new(self.digits / other.digits, self.steps - other.steps)
    }
}

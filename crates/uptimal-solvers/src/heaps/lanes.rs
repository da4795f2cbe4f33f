//! Nim values in the narrowest integers that hold them, and loops compiled for the processor at hand.

use multiversion::multiversion;
use std::ops::BitXor;
use uptimal_values::limits;

pub trait Lane:
    Copy + Default + Eq + Ord + BitXor<Output = Self> + bytemuck::Pod + Send + Sync
{
    const MAX: usize;
    /// `value` must be at most `MAX`.
    fn of(value: usize) -> Self;
    fn index(self) -> usize;
}

macro_rules! lanes {
    ($($type:ty),*) => {$(
        impl Lane for $type {
            const MAX: usize = <$type>::MAX as usize;
            #[inline(always)]
            fn of(value: usize) -> $type {
                value as $type
            }
            #[inline(always)]
            fn index(self) -> usize {
                self as usize
            }
        }
    )*};
}
lanes!(u8, u16, u32);

/// The nim values of heaps 0, 1, 2 and so on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Values {
    Bytes(Vec<u8>),
    Shorts(Vec<u16>),
    Words(Vec<u32>),
}

/// Evaluates `$body` with `$name` bound to the vector inside `$values`, whichever its type.
macro_rules! each_width {
    ($values:expr, $name:ident => $body:expr) => {
        match $values {
            $crate::heaps::lanes::Values::Bytes($name) => $body,
            $crate::heaps::lanes::Values::Shorts($name) => $body,
            $crate::heaps::lanes::Values::Words($name) => $body,
        }
    };
}
pub(crate) use each_width;

impl Default for Values {
    fn default() -> Values {
        Values::Bytes(Vec::new())
    }
}

impl Values {
    pub fn len(&self) -> usize {
        each_width!(self, values => values.len())
    }

    #[inline]
    pub fn get(&self, heap: usize) -> usize {
        each_width!(self, values => values[heap].index())
    }

    /// Appends `value`, widening all the others if it needs that.
    #[inline]
    pub fn push(&mut self, value: usize) {
        fn widened<A: Lane, B: Lane>(values: &[A]) -> Vec<B> {
            limits::reserve(values.len() * size_of::<B>());
            values.iter().map(|value| B::of(value.index())).collect()
        }
        match self {
            Values::Bytes(values) if value > <u8 as Lane>::MAX => {
                *self = Values::Shorts(widened(values))
            }
            Values::Shorts(values) if value > <u16 as Lane>::MAX => {
                *self = Values::Words(widened(values))
            }
            _ => return each_width!(self, values => append(values, &[Lane::of(value)])),
        }
        self.push(value);
    }
}

/// Appends `more`, within the memory limit.
#[inline]
pub fn append<T: Copy>(values: &mut Vec<T>, more: &[T]) {
    if values.len() + more.len() > values.capacity() {
        limits::reserve(size_of_val(&values[..]));
    }
    values.extend_from_slice(more);
}

/// A loop that gains from wide vectors. Its `run` and all that it calls must be `#[inline(always)]`.
pub trait Kernel {
    type Output;
    fn run(self) -> Self::Output;
}

/// Which instructions the kernels use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instructions {
    /// The widest vectors that this processor has.
    Widest,
    /// Only what every processor of this family has.
    #[cfg(test)]
    Portable,
}

impl Instructions {
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self {
            Instructions::Widest => widest(kernel),
            #[cfg(test)]
            Instructions::Portable => kernel.run(),
        }
    }
}

#[multiversion(targets(
    "x86_64+avx512f+avx512bw+avx512vl+avx512vbmi2+avx512vpopcntdq+avx2+bmi1+bmi2+popcnt",
    "x86_64+avx2+bmi1+bmi2+popcnt"
))]
fn widest<K: Kernel>(kernel: K) -> K::Output {
    kernel.run()
}

/// The largest of `values`, or 0.
#[inline(always)]
pub fn largest<T: Lane>(values: &[T]) -> usize {
    let mut largest = T::default();
    for &value in values {
        largest = largest.max(value);
    }
    largest.index()
}

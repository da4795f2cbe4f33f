//! What a survey must know of its cases: how large each is, and what a failure on one means.

use super::Extent;
use crate::{Error, Form, Game};

/// Something whose size can be measured, so that the smallest counterexample can be chosen. Among equals, the first
/// in the pool counts as the smallest.
pub trait Case: Clone + Send + Sync {
    /// How large it is.
    fn extent(&self) -> Extent;
}

impl Case for Form {
    fn extent(&self) -> Extent {
        Extent::of(self)
    }
}

impl Case for Game {
    fn extent(&self) -> Extent {
        Extent::of(&Form::from(*self))
    }
}

impl<T: Case, const N: usize> Case for [T; N] {
    fn extent(&self) -> Extent {
        joint_extent(self.iter().map(T::extent))
    }
}

/// The extent of several things side by side. They are born with the last of them, and are as large as all of them.
pub fn joint_extent(extents: impl IntoIterator<Item = Extent>) -> Extent {
    extents.into_iter().fold(Extent::default(), |a, b| Extent {
        birthday: a.birthday.max(b.birthday),
        size: a.size.saturating_add(b.size),
        material: a.material.saturating_add(b.material),
    })
}

/// A reason for stopping that says nothing about the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// A time limit.
    Time,
    /// The memory limit.
    Memory,
    /// One of the fixed limits on size.
    Size,
    /// An [`Interrupt`](crate::Interrupt).
    Interrupt,
}

/// An error of the work on items of type `T`. [`Error`] is one.
pub trait CaseError<T>: From<Error> + std::fmt::Display + Send {
    /// The limit that was reached, if that is what this is.
    fn limit(&self) -> Option<Limit>;

    /// This error, which is no limit, knowing that it arose on this item or pair of items.
    fn in_case(self, _items: &[T]) -> Self {
        self
    }

    /// This error, which is a limit on the whole run, knowing in words how far the run had got.
    fn with_progress(self, _progress: String) -> Self {
        self
    }
}

impl<T> CaseError<T> for Error {
    fn limit(&self) -> Option<Limit> {
        match self {
            Error::Timeout(_) => Some(Limit::Time),
            Error::Memory(_) => Some(Limit::Memory),
            Error::TooLarge(_) | Error::TooLong(_) => Some(Limit::Size),
            Error::Interrupted => Some(Limit::Interrupt),
            Error::Unfinished { cause, .. } => CaseError::<T>::limit(&**cause),
            _ => None,
        }
    }

    fn with_progress(self, progress: String) -> Error {
        self.after(progress)
    }
}

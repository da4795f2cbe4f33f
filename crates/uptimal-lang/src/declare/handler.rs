//! Lets any closure with suitable parameter and result types be the body of a built-in function.

use super::slots::{Extract, Slots};
use crate::failure::{Failure, Result};
use crate::value::{Arity, Body, Value};

pub trait Handler<Types>: Send + Sync + 'static {
    /// The type and the arity of each parameter that a user passes, and `None` for the context.
    const TYPES: &[Option<(&'static str, Arity)>];
    /// The Rust type of the result, as a hint for type stubs.
    fn returns() -> &'static str;
    fn boxed(self) -> Body;
}

/// What a body may return.
pub trait Returned {
    fn into_result(self) -> Result<Value>;
}

impl<T: Into<Value>> Returned for T {
    #[inline(never)]
    fn into_result(self) -> Result<Value> {
        Ok(self.into())
    }
}

impl<T: Into<Value>, E: Into<Failure>> Returned for std::result::Result<T, E> {
    #[inline(never)]
    fn into_result(self) -> Result<Value> {
        self.map(Into::into).map_err(Into::into)
    }
}

macro_rules! handlers {
    ($(($($type:ident),*))*) => {$(
        impl<F, R, $($type: Extract),*> Handler<($($type,)*)> for F
        where
            F: Fn($($type),*) -> R + Send + Sync + 'static,
            R: Returned,
        {
            const TYPES: &[Option<(&'static str, Arity)>] = &[$($type::TYPE),*];

            fn returns() -> &'static str {
                std::any::type_name::<R>()
            }

            fn boxed(self) -> Body {
                Box::new(move |function, context, arguments| {
                    let slots = &mut Slots::fill(function, arguments)?;
                    self($($type::extract(context, slots)?),*).into_result()
                })
            }
        }
    )*};
}

handlers! {
    (A) (A, B) (A, B, C) (A, B, C, D) (A, B, C, D, E)
    (A, B, C, D, E, G) (A, B, C, D, E, G, H) (A, B, C, D, E, G, H, I)
}

//! Lets any closure with suitable parameter and result types be the body of a built-in function.

use super::parameter::{Arity, Extract, Slots};
use crate::eval::Context;
use crate::failure::{Failure, Result};
use crate::value::Value;

pub trait Handler<Types>: Send + Sync + 'static {
    /// The type and the arity of each parameter that a user passes.
    fn types(&self) -> Vec<(&'static str, Arity)>;
    /// The Rust type of the result, as a hint for type stubs.
    fn returns(&self) -> &'static str;
    fn call(&self, context: &Context, slots: &mut Slots) -> Result<Value>;
}

/// What a body may return.
pub trait Returned {
    fn into_result(self) -> Result<Value>;
}

impl<T: Into<Value>> Returned for T {
    fn into_result(self) -> Result<Value> {
        Ok(self.into())
    }
}

impl<T: Into<Value>, E: Into<Failure>> Returned for std::result::Result<T, E> {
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
            fn types(&self) -> Vec<(&'static str, Arity)> {
                [$($type::TYPE),*].into_iter().flatten().collect()
            }

            fn returns(&self) -> &'static str {
                std::any::type_name::<R>()
            }

            fn call(&self, context: &Context, slots: &mut Slots) -> Result<Value> {
                self($($type::extract(context, slots)?),*).into_result()
            }
        }
    )*};
}

handlers! { (A) (A, B) (A, B, C) (A, B, C, D) (A, B, C, D, E) (A, B, C, D, E, G) (A, B, C, D, E, G, H) (A, B, C, D, E, G, H, I) }

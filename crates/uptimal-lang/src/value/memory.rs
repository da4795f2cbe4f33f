//! The results that a remembered function has given.

use super::{Context, Function, Key, Shared, Value, played_out};
use crate::failure::Result;
use rustc_hash::FxHashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use uptimal::limits::reserve;

/// Rulesets call a function under the definitions of their own time, so a few sets of results are kept.
const VERSIONS_KEPT: usize = 4;

type Results = FxHashMap<Key, Value>;

/// All that a result depends on beside the arguments: the definitions, and whether games are played out.
type Version = (u64, bool);

/// The lock is never held while the function runs. Threads that meet may both work a result out, and none waits.
#[derive(Default)]
pub struct Memory(Mutex<Vec<(Version, Results)>>);

/// A call whose result is not known yet.
pub struct Question(Version, Key);

impl Memory {
    /// The result for `arguments`, or else what to keep it under. Their numbers are put in canonical form, so that a
    /// result does not depend on which of two equal sums came first.
    #[inline(never)]
    pub fn recall(
        &self,
        context: &Context,
        arguments: &mut [Value],
    ) -> Result<std::result::Result<Value, Box<Question>>> {
        for argument in &mut *arguments {
            *argument = argument.with_canonical_numbers()?;
        }
        let key = Key::list(arguments.iter().map(key_of).collect::<Result<_>>()?);
        let version = (context.version(), played_out::is_on());
        let versions = self.lock();
        let results = versions.iter().find(|results| results.0 == version);
        let known = results.and_then(|results| results.1.get(&key).cloned());
        Ok(known.ok_or_else(|| Box::new(Question(version, key))))
    }

    #[inline(never)]
    pub fn keep(&self, Question(version, key): Question, result: &Value) {
        let mut versions = self.lock();
        let place = versions.iter().position(|results| results.0 == version).unwrap_or_else(|| {
            versions.truncate(VERSIONS_KEPT - 1);
            versions.insert(0, (version, Results::default()));
            0
        });
        let results = &mut versions[place].1;
        if results.len() == results.capacity() {
            reserve(3 * results.len() * size_of::<(Key, Value)>());
        }
        results.insert(key, result.clone());
    }

    fn lock(&self) -> MutexGuard<'_, Vec<(Version, Results)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Functions and rulesets cannot be compared, so each equals only itself.
fn key_of(argument: &Value) -> Result<Key> {
    let address = match argument {
        Value::Function(Function::Builtin(builtin)) => std::ptr::from_ref(*builtin).addr(),
        Value::Function(Function::Closure(closure)) => Arc::as_ptr(closure).addr(),
        Value::Function(Function::Foreign(foreign)) => Arc::as_ptr(foreign).addr(),
        Value::Object(object) if object.kind() == "ruleset" => Arc::as_ptr(object).addr(),
        _ => return Key::by_form(argument),
    };
    Ok(Key::Shared(Shared(address, Arc::new(argument.clone()))))
}

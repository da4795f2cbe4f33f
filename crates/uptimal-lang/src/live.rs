//! Facts as they are proved, for a front end that shows them before the statement ends.

use crate::value::Value;
use std::cell::RefCell;
use std::rc::Rc;

pub struct Update {
    /// A report of all that is proved, with the rest marked unknown.
    pub so_far: Value,
    /// What is new in it, as lines of plain text.
    pub news: Vec<String>,
}

type Listener = Rc<dyn Fn(Update)>;

thread_local! {
    static LISTENER: RefCell<Option<Listener>> = const { RefCell::new(None) };
}

/// Puts the listener back, however the work ends.
struct Before(Option<Listener>);

impl Drop for Before {
    fn drop(&mut self) {
        LISTENER.set(self.0.take());
    }
}

/// Does `work`, and gives `listener` each update that it makes on this thread.
pub fn listening<T>(listener: impl Fn(Update) + 'static, work: impl FnOnce() -> T) -> T {
    let _before = Before(LISTENER.replace(Some(Rc::new(listener))));
    work()
}

pub(crate) fn listener() -> Option<Listener> {
    LISTENER.with_borrow(Clone::clone)
}

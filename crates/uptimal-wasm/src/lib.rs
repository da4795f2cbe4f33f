//! The engine as a WebAssembly module. Its other half is `worker.js` in the page, which writes a request into the
//! buffer that `room` gives, calls `answer`, and is handed each line through `send`.

#![cfg(target_family = "wasm")]
// To name a symbol is unsafe only because it could clash with another, and this module is linked with nothing else.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::time::Duration;
use uptimal_page::Engine;

const MOST_TIME: Duration = Duration::from_secs(24 * 60 * 60);
/// Addresses have 32 bits, and a table that grows needs room beside its old self.
const MOST_MEMORY: u64 = 2 << 30;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// The page only reads these bytes, and does so before it returns.
    safe fn send(text: *const u8, length: usize);
}

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new(MOST_TIME, MOST_MEMORY, Some(1)));
}

/// Where to write a request of this `length`.
#[unsafe(no_mangle)]
extern "C" fn room(length: usize) -> *mut u8 {
    REQUEST.with_borrow_mut(|request| {
        request.resize(length, 0);
        request.as_mut_ptr()
    })
}

/// Answers the request that has been written.
#[unsafe(no_mangle)]
extern "C-unwind" fn answer() {
    let request = REQUEST.take();
    ENGINE.with_borrow_mut(|engine| {
        engine
            .answer(&String::from_utf8_lossy(&request), &mut |line| send(line.as_ptr(), line.len()))
    });
}

//! The engine as a WebAssembly module. Its other half is `worker.js` in the page, which writes a request into the
//! buffer that `room` gives, calls `answer`, and is handed each line through `send`.

#![cfg(target_family = "wasm")]
// To name a symbol is unsafe only because it could clash with another, and this module is linked with nothing else.
#![allow(unsafe_code)]

use std::cell::RefCell;
use uptimal_page::{Allowance, Engine};

/// Addresses have 32 bits, and a table that grows needs room beside its old self.
const ALLOWANCE: Allowance =
    Allowance { timeout: None, usual_memory: 1 << 30, most_memory: 2 << 30, threads: Some(1) };

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// The page only reads these bytes, and does so before it returns.
    safe fn send(text: *const u8, length: usize);
}

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new(ALLOWANCE).telling(send_line));
}

fn send_line(line: &str) {
    send(line.as_ptr(), line.len());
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
        engine.answer(&String::from_utf8_lossy(&request), &mut send_line)
    });
}

//! What the limits need of the machine: a clock, the memory in use, fresh pages and more stack. A browser gives them
//! differently.

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use system::*;

#[cfg(not(target_family = "wasm"))]
mod system {
    pub use std::time::Instant;

    const STACK_RED_ZONE: usize = 256 << 10;

    /// The bytes that this process holds.
    pub fn memory_in_use() -> u64 {
        memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem as u64)
    }

    /// Zeroes that are never freed, and cost no memory until they are written.
    pub fn fresh_pages<T: bytemuck::Zeroable>() -> &'static T {
        Box::leak(bytemuck::zeroed_box())
    }

    /// Runs `work`, on a new `segment` of stack if this one is low.
    #[inline]
    pub fn with_stack<T>(segment: usize, work: impl FnOnce() -> T) -> T {
        stacker::maybe_grow(STACK_RED_ZONE, segment, work)
    }
}

#[cfg(target_family = "wasm")]
mod browser {
    use std::time::Duration;

    const PAGE: usize = 1 << 16;

    // The page gives this function, which takes nothing and touches no memory.
    #[allow(unsafe_code)]
    #[link(wasm_import_module = "page")]
    unsafe extern "C" {
        safe fn milliseconds() -> f64;
    }

    /// A reading of the browser's steady clock, which the standard library cannot reach.
    #[derive(Clone, Copy, Debug)]
    pub struct Instant(Duration);

    impl Instant {
        /// The time now.
        pub fn now() -> Instant {
            Instant(Duration::from_micros((milliseconds() * 1000.0) as u64))
        }

        /// The time since then.
        pub fn elapsed(&self) -> Duration {
            Instant::now() - *self
        }
    }

    impl std::ops::Sub for Instant {
        type Output = Duration;

        fn sub(self, earlier: Instant) -> Duration {
            self.0.saturating_sub(earlier.0)
        }
    }

    /// The size of the module's memory, which never shrinks, though what is freed is used again.
    pub fn memory_in_use() -> u64 {
        core::arch::wasm32::memory_size::<0>() as u64 * PAGE as u64
    }

    /// Zeroes that are never freed, and cost no memory until they are written. The allocator would write them all.
    #[allow(unsafe_code)]
    pub fn fresh_pages<T: bytemuck::Zeroable>() -> &'static T {
        const { assert!(align_of::<T>() <= PAGE) };
        let first = core::arch::wasm32::memory_grow::<0>(size_of::<T>().div_ceil(PAGE));
        if first == usize::MAX {
            std::alloc::handle_alloc_error(std::alloc::Layout::new::<T>());
        }
        // SAFETY: new pages are aligned, belong to nobody else, are never given back, and hold zeroes, which are a `T`.
        unsafe { &*std::ptr::with_exposed_provenance(first * PAGE) }
    }

    /// The browser owns the stack of calls and lends no more. When it runs out, the page replaces the engine.
    #[inline]
    pub fn with_stack<T>(_segment: usize, work: impl FnOnce() -> T) -> T {
        work()
    }
}

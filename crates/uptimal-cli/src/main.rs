//! The `uptimal` command. All of it is in the library, which the Python package starts too.

/// It is faster than the system's on many threads, and backs large tables with huge pages.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() {
    uptimal_cli::main(std::env::args_os().skip(1).collect(), Vec::new())
}

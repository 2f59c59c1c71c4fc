//! Lets a host pause or abandon long work, whose cost a ruleset can raise a thousandfold.
//!
//! Every loop that may run long calls [`checkpoint`]. A host's pacer may sleep there, or unwind out of the work.

use std::{cell::RefCell, sync::Arc};

/// What a thread calls at each checkpoint.
pub type Pacer = Arc<dyn Fn() + Send + Sync>;

thread_local!(static PACER: RefCell<Option<Pacer>> = const { RefCell::new(None) });

/// Gives this thread a pacer, or none, and gives back the one that it had.
pub fn replace(pacer: Option<Pacer>) -> Option<Pacer> {
    PACER.replace(pacer)
}

/// This thread's pacer, for the threads that it starts.
pub fn current() -> Option<Pacer> {
    PACER.with_borrow(Clone::clone)
}

/// A place where work may be paused or abandoned. A browser stops the whole worker instead.
#[inline]
pub fn checkpoint() {
    if cfg!(not(target_family = "wasm")) {
        current().iter().for_each(|pace| pace());
    }
}

/// For filling a static, which other threads wait for and unwinding would poison.
pub fn unpaced<T>(work: impl FnOnce() -> T) -> T {
    let pacer = replace(None);
    let result = work();
    replace(pacer);
    result
}

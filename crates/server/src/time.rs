use std::time::{SystemTime, UNIX_EPOCH};

/// Milliseconds since 1970. Clocks run on it, since they must outlive the process.
pub(crate) type Millis = u64;

pub(crate) fn now() -> Millis {
    #[cfg(feature = "simulation")]
    if let Some(time) = crate::simulation::time() {
        return time;
    }
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as Millis)
}

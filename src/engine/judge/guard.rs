//! Keeps a panic in the diagnosis from costing the verdict.

use std::future::poll_fn;
use std::task::Poll;

use crate::engine::run::host::Host;

/// `None` if `work` panics.
pub async fn guarded<H: Host, T>(
    host: &H,
    work: impl Future<Output = Result<T, H::Error>>,
) -> Result<Option<T>, H::Error> {
    let mut work = Box::pin(work);
    let done = poll_fn(|context| {
        let mut polled = Poll::Pending;
        match host.survives(&mut || polled = work.as_mut().poll(context)) {
            true => polled.map(Some),
            false => Poll::Ready(None),
        }
    });
    let done = done.await;
    if done.is_none() {
        // A browser does not unwind, so what the work holds may be half moved, and cannot be dropped.
        std::mem::forget(work);
    }
    done.transpose()
}

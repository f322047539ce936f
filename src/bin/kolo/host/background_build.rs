//! A checked build that goes on beside the cases. Beside the ordinary build, it would delay the verdict.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use super::build::Artifact;
use super::platform;
use super::project::Project;

pub struct BackgroundBuild {
    project: Arc<Project>,
    thread: Mutex<Option<JoinHandle<Option<Artifact>>>>,
}

impl BackgroundBuild {
    /// Only the strongest checks are tried.
    pub fn start(project: &Arc<Project>, choice: usize) -> Option<Self> {
        let (&extra, shared) = (project.checked_builds().next()?, project.clone());
        let build = move || {
            platform::give_way();
            shared.build_checked(choice, extra).ok().flatten()
        };
        Some(Self {
            project: project.clone(),
            thread: Mutex::new(Some(thread::Builder::new().spawn(build).ok()?)),
        })
    }

    /// Waits for it.
    pub fn take(&self) -> Option<Artifact> {
        let mut thread = self.thread.lock().unwrap_or_else(PoisonError::into_inner);
        thread.take()?.join().ok()?
    }
}

impl Drop for BackgroundBuild {
    fn drop(&mut self) {
        self.project.is_abandoned.store(true, Relaxed);
        self.take();
    }
}

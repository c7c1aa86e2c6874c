//! Noticing that files have changed. It polls, since many editors watch nothing, and none what lies outside a workspace.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use fineprint_project::may_be_template;
use fineprint_store::files::{self, Ignored};

const SHORTEST_REST: Duration = Duration::from_secs(1);
/// It rests this many times as long as it looked, so that a large workspace takes no more of a core than a small one.
const REST_PER_LOOK: u32 = 100;
const LONGEST_REST: Duration = Duration::from_secs(30);

/// A hash of each watched file or folder, by its path and by whether ignored files count.
type States = HashMap<(PathBuf, bool), u64>;

/// Its thread ends when it is dropped.
pub(crate) struct Watcher {
    states: Arc<Mutex<States>>,
    nudges: Sender<()>,
}

impl Watcher {
    pub(crate) fn start(on_change: impl Fn() + Send + 'static) -> Self {
        let (states, (nudges, nudged)) = (Arc::default(), mpsc::channel());
        let shared = Arc::clone(&states);
        std::thread::spawn(move || {
            let mut rest = SHORTEST_REST;
            while nudged.recv_timeout(rest) != Err(RecvTimeoutError::Disconnected) {
                nudged.try_iter().for_each(drop);
                let began = Instant::now();
                if look(&shared) {
                    on_change();
                }
                rest = (began.elapsed() * REST_PER_LOOK).clamp(SHORTEST_REST, LONGEST_REST);
            }
        });
        Self { states, nudges }
    }

    /// Watches a file, which need not exist, or the manifests, templates and packed charts below a folder.
    pub(crate) fn watch(&self, path: PathBuf, ignored: Ignored) {
        let key = (path, ignored == Ignored::Included);
        lock(&self.states).entry(key).or_insert_with_key(|(path, whole)| state(path, *whole));
    }

    pub(crate) fn clear(&self) {
        lock(&self.states).clear();
    }

    pub(crate) fn look_now(&self) {
        let _ = self.nudges.send(());
    }
}

/// Whether anything has changed since the last look.
fn look(states: &Mutex<States>) -> bool {
    let watched: Vec<_> = lock(states).keys().cloned().collect();
    let has_changed = |key: &(PathBuf, bool)| {
        let now = state(&key.0, key.1);
        lock(states).get_mut(key).is_some_and(|last| std::mem::replace(last, now) != now)
    };
    watched.into_iter().filter(has_changed).count() > 0
}

fn state(path: &Path, with_ignored: bool) -> u64 {
    let mut hasher = DefaultHasher::new();
    let ignored = if with_ignored { Ignored::Included } else { Ignored::Skipped };
    for file in files::find_with(path, ignored, &|it| may_be_template(it) || files::has_extension(it, &["tgz"])).files {
        let about = std::fs::metadata(&file).ok().map(|it| (it.len(), it.modified().ok(), it.created().ok()));
        (file, about).hash(&mut hasher);
    }
    hasher.finish()
}

fn lock(states: &Mutex<States>) -> MutexGuard<'_, States> {
    states.lock().unwrap_or_else(PoisonError::into_inner)
}

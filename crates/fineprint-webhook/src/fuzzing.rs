//! The handler of reviews with no server around it, for the fuzzer.

use fineprint_core::Catalog;

use crate::reviewer::{Reviewer, Route};
use crate::settings::Settings;

pub struct Handler(Reviewer);

/// The reply's body, or an HTTP error's status.
type Answer = Result<String, u16>;

impl Handler {
    pub fn new(settings: Settings, catalog: Box<dyn Catalog + Send + Sync>) -> Self {
        Self(Reviewer::new(settings, catalog))
    }

    pub fn validate(&self, body: &[u8]) -> Answer {
        self.0.review(Route::Validate, body).map_err(|failure| failure.status.as_u16())
    }

    pub fn mutate(&self, body: &[u8]) -> Answer {
        self.0.review(Route::Mutate, body).map_err(|failure| failure.status.as_u16())
    }
}

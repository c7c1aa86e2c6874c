//! What the operator chooses.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use fineprint_core::admission::{Mutations, Policy};
use fineprint_schema::go_regex;
use regex::Regex;

/// Crossplane names a provider's account after its revision, as in `provider-gcp-1a2b` or `acme-provider-gcp-1a2b`.
/// Its own account writes composed resources, which need checking.
pub const PROVIDER_ACCOUNTS: &str = "system:serviceaccount:crossplane-system:(.+-)?provider-.+";

pub struct Settings {
    pub listen: SocketAddr,
    pub certificate: PathBuf,
    pub key: PathBuf,
    /// Watch the `RulePack` objects of the current kube context.
    pub cluster: bool,
    /// One of the packs in files has a namespace selector.
    pub reads_namespaces: bool,
    pub policy: Policy,
    /// What looks like a slip in these settings, for the log.
    pub doubts: Vec<String>,
    pub exempt_users: Vec<UserPattern>,
    pub mutations: Mutations,
    pub shutdown_delay: Duration,
}

/// A pattern for whole user names, so that a name cannot gain an exemption by containing another.
#[derive(Clone, Debug)]
pub struct UserPattern {
    pub written: String,
    whole: Arc<Regex>,
}

impl UserPattern {
    pub(crate) fn matches(&self, user: &str) -> bool {
        self.whole.is_match(user)
    }
}

/// In Go's dialect, since an exported policy leaves it to the API server.
impl FromStr for UserPattern {
    type Err = String;

    fn from_str(pattern: &str) -> Result<Self, Self::Err> {
        // On its own first, or a stray `)` could close the group.
        go_regex::compile(pattern)?;
        Ok(Self { written: pattern.to_owned(), whole: go_regex::compile(&format!("^(?:{pattern})$"))? })
    }
}

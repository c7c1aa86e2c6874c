//! The program as a user runs it. These tests need nothing but the repository.

mod adoption;
mod against;
mod charts;
mod checking;
mod clouds;
mod company;
mod composing;
mod crossplane;
mod derived;
mod explaining;
mod fixing;
mod forms;
mod harm;
mod kubernetes;
mod limits;
mod links;
mod manual;
mod mishaps;
mod oracle;
mod output;
mod packs;
mod pulumi;
mod released;
mod reports;
mod rules;
mod schemas;
mod silence;
mod sources;
#[path = "../support/mod.rs"]
mod support;
mod tables;
mod unapplied;
mod updates;

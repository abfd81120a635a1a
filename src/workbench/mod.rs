//! The workbench: a page in the browser, served to its owner alone. Its routes are private, and may change in any release.

mod answers;
mod documents;
pub mod errand;
mod folder;
mod guard;
mod menus;
mod playing;
mod readiness;
mod routes;
mod rules;
mod runs;
mod server;
mod simulating;

pub use server::Workbench;

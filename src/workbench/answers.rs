//! Responses, and what a browser may do with each.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use crate::error::Error;
use crate::variant::diagnostic::Faults;

#[derive(Clone, Copy)]
pub enum Trust {
    /// The workbench's own files.
    App,
    /// A page that liubo has just made, with its script inside it.
    Replay,
    /// A file from the folder, which may hold anything.
    Stored,
}

impl Trust {
    fn policy(self) -> String {
        let allowed = match self {
            Self::App => "script-src 'self'; style-src 'self'; connect-src 'self'; frame-src 'self'",
            Self::Replay => "script-src 'unsafe-inline'; style-src 'unsafe-inline'",
            Self::Stored => "style-src 'unsafe-inline'",
        };
        format!(
            "default-src 'none'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'self'; {allowed}"
        )
    }
}

/// The ending of `name` says what it is.
pub fn file(name: &str, bytes: impl Into<Vec<u8>>, trust: Trust) -> Response {
    let sort = match name.rsplit('.').next().unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "json" => "application/json",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "toml" | "bib" | "txt" => "text/plain; charset=utf-8",
        _ => "application/octet-stream",
    };
    let headers = [
        (header::CONTENT_TYPE, sort.into()),
        (header::CONTENT_SECURITY_POLICY, trust.policy()),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff".into()),
        (header::REFERRER_POLICY, "same-origin".into()),
        (header::CACHE_CONTROL, "no-store".into()),
    ];
    (headers, bytes.into()).into_response()
}

/// A refusal is an ordinary answer, which the page shows.
pub fn answer(outcome: Result<Value, Error>) -> Response {
    let value = outcome.unwrap_or_else(|error| {
        let messages =
            Faults::from(error).sorted().into_iter().map(|it| json!({ "problem": it.problem, "mend": it.mend }));
        json!({ "refusal": messages.collect::<Vec<_>>() })
    });
    file("answer.json", value.to_string(), Trust::App)
}

pub fn not_found(why: &Error) -> Response {
    (StatusCode::NOT_FOUND, file("why.txt", why.to_string(), Trust::Stored)).into_response()
}

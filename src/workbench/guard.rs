//! Tells the owner's requests from anyone else's, such as those that another site's page can make a browser send.

use std::sync::{Mutex, PoisonError};

use axum::http::{HeaderMap, HeaderName, Method, StatusCode, header};
use rand::TryRng;
use rand::rngs::SysRng;

use crate::archive::sha256;
use crate::error::Error;

pub struct Guard {
    port: u16,
    /// The first part of every path. A cookie would also go to every other port.
    token: String,
    /// It is exchanged for the token, once.
    ticket: Mutex<Option<String>>,
}

pub type Refusal = (StatusCode, &'static str);

impl Guard {
    pub fn new(port: u16) -> Result<Self, Error> {
        Ok(Self { port, token: secret()?, ticket: Mutex::default() })
    }

    /// An address for a browser's command line, where other users of the computer could read it.
    pub fn address_for_one_use(&self) -> Result<String, Error> {
        let mut ticket = self.ticket.lock().unwrap_or_else(PoisonError::into_inner);
        Ok(format!("http://127.0.0.1:{}{}", self.port, ticket.insert(format!("/{}", secret()?))))
    }

    pub fn take_ticket(&self, path: &str) -> bool {
        self.ticket.lock().unwrap_or_else(PoisonError::into_inner).take_if(|ticket| is_same(ticket, path)).is_some()
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.token)
    }

    /// Returns what follows the token in the path.
    pub fn admit<'a>(&self, method: &Method, path: &'a str, headers: &HeaderMap) -> Result<&'a str, Refusal> {
        let value = |name: HeaderName| headers.get(name).map(|value| value.to_str().unwrap_or_default());
        let is_here =
            |host: &&str| ["127.0.0.1", "localhost"].iter().any(|name| *host == format!("{name}:{}", self.port));
        let host = value(header::HOST)
            .filter(is_here)
            .ok_or((StatusCode::FORBIDDEN, "The workbench does not answer to that name."))?;
        if value(header::ORIGIN).is_some_and(|origin| origin != format!("http://{host}")) {
            return Err((StatusCode::FORBIDDEN, "The workbench does not answer other sites."));
        }
        let (token, rest) = path.trim_start_matches('/').split_once('/').unwrap_or_default();
        if !is_same(token, &self.token) {
            return Err((
                StatusCode::FORBIDDEN,
                "Open the whole address that `liubo open` printed. It is new each time.",
            ));
        }
        if method == Method::POST && value(header::CONTENT_TYPE) != Some("application/json") {
            return Err((StatusCode::UNSUPPORTED_MEDIA_TYPE, "The workbench takes only JSON."));
        }
        Ok(rest)
    }
}

fn secret() -> Result<String, Error> {
    let mut bytes = [0; 32];
    SysRng.try_fill_bytes(&mut bytes).map_err(|why| Error::new(format!("cannot draw a token: {why}"), "try again"))?;
    Ok(sha256(&bytes)[..32].into())
}

/// Hashes are compared, so that the time taken tells nothing of a secret.
fn is_same(one: &str, other: &str) -> bool {
    sha256(one.as_bytes()) == sha256(other.as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ticket_is_good_once_and_does_not_hold_the_token() {
        let guard = Guard::new(8766).unwrap();
        let address = guard.address_for_one_use().unwrap();
        let path = address.strip_prefix("http://127.0.0.1:8766").unwrap();
        assert!(!address.contains(&guard.token));
        assert_eq!(["/", path, path].map(|path| guard.take_ticket(path)), [false, true, false]);
    }
}

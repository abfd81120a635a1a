//! Tells the owner's requests from anyone else's, such as those that another site's page can make a browser send.

use axum::http::{HeaderMap, HeaderName, Method, StatusCode, header};
use rand::TryRng;
use rand::rngs::SysRng;

use crate::archive::sha256;
use crate::error::Error;

pub struct Guard {
    port: u16,
    /// The first part of every path. A cookie would also go to every other port.
    token: String,
}

pub type Refusal = (StatusCode, &'static str);

impl Guard {
    pub fn new(port: u16) -> Result<Self, Error> {
        let mut bytes = [0; 32];
        SysRng
            .try_fill_bytes(&mut bytes)
            .map_err(|why| Error::new(format!("cannot draw a token: {why}"), "try again"))?;
        Ok(Self { port, token: sha256(&bytes)[..32].into() })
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
        // Hashes are compared, so that the time taken tells nothing of the token.
        if sha256(token.as_bytes()) != sha256(self.token.as_bytes()) {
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

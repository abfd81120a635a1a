//! Listens, on this computer only.

use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use axum::Router;
use axum::body::to_bytes;
use axum::extract::{Request, State};
use axum::http::{Method, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};

use super::folder::Folder;
use super::guard::Guard;
use super::routes::Desk;
use crate::error::Error;
use crate::variant::limits;

/// The browser keeps an unsent edit by port, so the same one is used where it can be.
const USUAL_PORT: u16 = 8766;
/// Room for the longest variant, with its escapes.
const MOST_BYTES: usize = 4 * limits::FILE_BYTES;

pub struct Workbench {
    listener: TcpListener,
    shared: Arc<(Guard, Desk)>,
}

impl Workbench {
    /// For the current folder, which the process then never leaves.
    pub fn new(first: Option<&str>, port: Option<u16>) -> Result<Self, Error> {
        let folder = Folder::here(first)?;
        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let listener = port.map_or_else(|| bind(USUAL_PORT).or_else(|_| bind(0)), bind).map_err(cannot_listen)?;
        let guard = Guard::new(listener.local_addr().map_err(cannot_listen)?.port())?;
        Ok(Self { listener, shared: Arc::new((guard, Desk::new(folder))) })
    }

    pub fn address(&self) -> String {
        self.shared.0.address()
    }

    pub fn address_for_one_use(&self) -> Result<String, Error> {
        self.shared.0.address_for_one_use()
    }

    /// Until the program is ended.
    pub fn serve(self) -> Result<(), Error> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(cannot_listen)?;
        let serving = async {
            self.listener.set_nonblocking(true)?;
            axum::serve(
                tokio::net::TcpListener::from_std(self.listener)?,
                Router::new().fallback(answer).with_state(self.shared),
            )
            .await
        };
        runtime.block_on(serving).map_err(cannot_listen)
    }
}

fn cannot_listen(why: std::io::Error) -> Error {
    Error::new(
        format!("the workbench cannot listen on that port: {why}"),
        "choose another with --port, or any free one with --port 0",
    )
}

async fn answer(State(shared): State<Arc<(Guard, Desk)>>, request: Request) -> Response {
    let (head, body) = request.into_parts();
    if shared.0.take_ticket(head.uri.path()) {
        return Redirect::to(&shared.0.address()).into_response();
    }
    let route = match shared.0.admit(&head.method, head.uri.path(), &head.headers) {
        Ok(route) => percent_encoding::percent_decode_str(route).decode_utf8_lossy().into_owned(),
        Err(refusal) => return refusal.into_response(),
    };
    let Ok(body) = to_bytes(body, MOST_BYTES).await else {
        return (StatusCode::PAYLOAD_TOO_LARGE, "That is past the limit of 4 MB for a request.").into_response();
    };
    let work = move || match head.method {
        Method::GET => shared.1.get(&route),
        Method::POST => shared.1.post(&route, &body),
        _ => StatusCode::METHOD_NOT_ALLOWED.into_response(),
    };
    let fault = (StatusCode::INTERNAL_SERVER_ERROR, "There is a fault in liubo. Please report it.");
    tokio::task::spawn_blocking(work).await.unwrap_or_else(|_| fault.into_response())
}

//! Answers HTTP: checks where each request is from, and serves the page or opens its socket.

use super::accept_language::accepted_language;
use super::address::Address;
use super::page::{FILES, manifest, offline_page, page_at, security_policy, service_worker};
use super::printout;
use super::socket::{self, Caller};
use super::token::Token;
use crate::language::{Language, say};
use crate::server::limits::{Gate, MAX_WRITE_TIME, Metered};
use crate::server::listener::accept_for_ever;
use crate::server::site::Site;
use crate::server::{Server, system};
use crate::text::sentence;
use anyhow::Result;
use axum::extract::{Path, Request, State, WebSocketUpgrade};
use axum::http::header::{self, HeaderName};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Extension, Router};
use hyper::service::{Service, service_fn};
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio::time::timeout;

/// A browser fetches this many files at once. They are counted apart from the visits.
const REQUESTS_OF_A_BROWSER: usize = 6;
/// However few files the server may open.
const LEAST_REQUESTS: usize = 256;
const REQUEST_TIME: Duration = Duration::from_secs(15);
/// The headers must have room for a path with the longest challenge code.
const MAX_HEADER_BYTES: usize = 64 * 1024;

const FORWARDED_FOR: HeaderName = HeaderName::from_static("x-forwarded-for");
const FORWARDED_PROTOCOL: HeaderName = HeaderName::from_static("x-forwarded-proto");
const FETCH_MODE: HeaderName = HeaderName::from_static("sec-fetch-mode");
const WORKER_SCOPE: HeaderName = HeaderName::from_static("service-worker-allowed");
/// The usual level of gzip and zlib.
const COMPRESSION_LEVEL: u8 = 6;

/// The machine at the other end of a connection.
#[derive(Clone, Copy)]
struct Peer(IpAddr);

/// How a request came, once that has been checked.
#[derive(Clone)]
struct Route {
    /// The browser's address, even behind a proxy.
    address: IpAddr,
    is_https: bool,
    /// The values of `Origin` that this server's own page could send.
    own_origins: Vec<String>,
    /// The `https://` origin of the proxy, if the request may have come through it.
    public_origin: Option<String>,
}

impl Route {
    fn is_own_origin(&self, origin: &str) -> bool {
        let mut own = self.own_origins.iter();
        own.any(|own| own.eq_ignore_ascii_case(origin))
    }
}

/// Why a page's socket does not open.
#[derive(serde::Serialize)]
#[serde(rename_all = "kebab-case")]
enum Explanation {
    /// The page must be opened at this origin.
    MoveTo(String),
    Reason(String),
}

pub fn accept_browsers(
    server: &Arc<Server>,
    site: &Site,
    listeners: Vec<std::net::TcpListener>,
    spare_files: usize,
    tasks: &mut JoinSet<()>,
) -> Result<()> {
    let router = Router::new()
        .route("/socket", get(open_socket).post(explain_refusal))
        .route("/files/offline.html", get(offline))
        .route("/files/manifest.json", get(app_manifest))
        .route("/files/worker.js", get(worker))
        .route("/files/{name}", get(file))
        .route("/puzzle/print", get(printed_puzzles))
        .fallback(get(page))
        .layer(from_fn_with_state(Arc::new(site.clone()), guard))
        .with_state(server.clone());
    let for_every_visitor = server
        .limits
        .max_connections
        .saturating_mul(REQUESTS_OF_A_BROWSER);
    let max_requests = for_every_visitor.min(spare_files).max(LEAST_REQUESTS);
    let gate = match site.public_url {
        // Behind a proxy everyone has the proxy's address, so one address gets the whole limit.
        Some(_) => Gate::new(max_requests, max_requests),
        None => Gate::new(max_requests, max_requests / 4),
    };
    for listener in listeners {
        let router = router.clone();
        let gate = gate.clone();
        let site = site.clone();
        let admit = move |stream: TcpStream, peer: SocketAddr| {
            if site.admits(peer.ip())
                && let Ok(pass) = gate.admit(peer.ip())
            {
                let answering = timeout(REQUEST_TIME, answer(router.clone(), stream, peer.ip()));
                tokio::spawn(async move {
                    let _ = answering.await;
                    drop(pass);
                });
            }
        };
        tasks.spawn(accept_for_ever(TcpListener::from_std(listener)?, admit));
    }
    Ok(())
}

/// Answers a connection's one request. A WebSocket outlives this call.
async fn answer(router: Router, stream: TcpStream, peer: IpAddr) -> Result<()> {
    stream.set_nodelay(true)?;
    system::close_when_unread(&stream, MAX_WRITE_TIME)?;
    let (reader, writer) = stream.into_split();
    let stream = tokio::io::join(Metered::new(reader), writer);
    let service = TowerToHyperService::new(router);
    let service = service_fn(|mut request| {
        request.extensions_mut().insert(Peer(peer));
        service.call(request)
    });
    Ok(hyper::server::conn::http1::Builder::new()
        .max_buf_size(MAX_HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades()
        .await?)
}

fn last_value(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get_all(name).iter().next_back()?.to_str().ok()
}

/// Works out how a request came. Gives `None` if its host is not this server.
fn route_of(site: &Site, peer: IpAddr, headers: &HeaderMap) -> Option<Route> {
    let host = last_value(headers, header::HOST)?;
    let mut route = Route {
        address: peer,
        is_https: false,
        own_origins: Vec::from_iter(site.is_direct_host(host).then(|| format!("http://{host}"))),
        public_origin: None,
    };
    // Some proxies give the host that they pass the request to, and not the one that was asked for.
    let is_known_host = site.is_public_host(host) || site.is_direct_host(host);
    if let Some(public_url) = site.public_url_for(peer).filter(|_| is_known_host) {
        // A proxy adds the address that it saw after any that the caller has made up.
        let forwarded = last_value(headers, FORWARDED_FOR)
            .and_then(|addresses| addresses.rsplit(',').next()?.trim().parse().ok());
        route.address = forwarded.unwrap_or(peer);
        route.is_https = true;
        route.own_origins.push(public_url.origin());
        route.public_origin = Some(public_url.origin());
    }
    (!route.own_origins.is_empty()).then_some(route)
}

/// Behind two proxies the second may say `http` for ever. But a browser sends `Sec-Fetch-Mode` only
/// where it is encrypted, so it is never sent round in a circle.
fn is_unencrypted_page(request: &Request) -> bool {
    let headers = request.headers();
    last_value(headers, FORWARDED_PROTOCOL) == Some("http")
        && !headers.contains_key(FETCH_MODE)
        && request.uri().path() != "/socket"
}

async fn guard(
    State(site): State<Arc<Site>>,
    Extension(Peer(peer)): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> Response {
    let response = match route_of(&site, peer, request.headers()) {
        Some(Route {
            public_origin: Some(origin),
            ..
        }) if is_unencrypted_page(&request) => {
            let path = request.uri().path_and_query().map_or("/", |it| it.as_str());
            Redirect::temporary(&format!("{origin}{path}")).into_response()
        }
        Some(route) => {
            request.extensions_mut().insert(route);
            next.run(request).await
        }
        None => wrong_host(&site, language_of(request.uri(), request.headers())),
    };
    if response.status() == StatusCode::SWITCHING_PROTOCOLS {
        return response;
    }
    let headers = [
        (header::CONTENT_SECURITY_POLICY, security_policy()),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
        (header::CONNECTION, "close"),
    ];
    (headers, response).into_response()
}

fn wrong_host(site: &Site, language: Language) -> Response {
    let reason = language.during(|| match site.lan {
        Some(_) => say!("web-wrong-host-on-a-lan"),
        None => say!("web-wrong-host"),
    });
    in_language(language, (StatusCode::FORBIDDEN, format!("{reason}\n")))
}

/// `?language=` comes before what the browser asks for.
fn language_of(uri: &Uri, headers: &HeaderMap) -> Language {
    let in_address = Address::of(uri).language();
    in_address.unwrap_or_else(|| accepted_language(headers))
}

fn in_language(language: Language, response: impl IntoResponse) -> Response {
    let headers = [
        (header::CONTENT_LANGUAGE, language.tag()),
        (header::VARY, "Accept-Language, Accept-Encoding"),
    ];
    (headers, response).into_response()
}

/// Serves the page. It stores nothing, so a chat program that fetches a preview changes nothing.
async fn page(Extension(route): Extension<Route>, uri: Uri, headers: HeaderMap) -> Response {
    let address = Address::of(&uri);
    let status = match address.request() {
        Ok(_) => StatusCode::OK,
        Err(_) => StatusCode::NOT_FOUND,
    };
    let token = Token::in_headers(&headers, route.is_https).unwrap_or_else(Token::random);
    let cookie = [(header::SET_COOKIE, token.cookie(route.is_https))];
    let language = language_of(&uri, &headers);
    let html = compressed(page_at(&address, language), &headers);
    in_language(language, (status, cookie, html))
}

async fn offline(uri: Uri, headers: HeaderMap) -> Response {
    let language = language_of(&uri, &headers);
    in_language(language, Html(offline_page(language)))
}

async fn app_manifest(headers: HeaderMap) -> Response {
    let language = accepted_language(&headers);
    let media_type = [(header::CONTENT_TYPE, "application/manifest+json")];
    in_language(language, (media_type, manifest(language)))
}

async fn printed_puzzles(
    State(server): State<Arc<Server>>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    let language = language_of(&uri, &headers);
    let page = printout::page_for(&Address::of(&uri), language, &server).await;
    in_language(language, page.map(|html| compressed(html, &headers)))
}

/// HTTP's `deflate` is zlib's format.
fn compressed(html: String, request: &HeaderMap) -> Response {
    let accepted = last_value(request, header::ACCEPT_ENCODING).unwrap_or_default();
    if !accepted.split(',').any(|it| it.trim() == "deflate") {
        return Html(html).into_response();
    }
    let bytes = miniz_oxide::deflate::compress_to_vec_zlib(html.as_bytes(), COMPRESSION_LEVEL);
    ([(header::CONTENT_ENCODING, "deflate")], Html(bytes)).into_response()
}

async fn worker() -> Response {
    let headers = [
        (header::CONTENT_TYPE, "text/javascript"),
        (WORKER_SCOPE, "/"),
    ];
    (headers, service_worker()).into_response()
}

async fn file(Path(name): Path<String>) -> Response {
    match FILES.iter().find(|file| file.name == name) {
        Some(file) => ([(header::CONTENT_TYPE, file.media_type)], file.bytes).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

async fn open_socket(
    State(server): State<Arc<Server>>,
    Extension(route): Extension<Route>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let origin = last_value(&headers, header::ORIGIN).unwrap_or_default();
    if !route.is_own_origin(origin) {
        let reason = "Only this server's own page may connect.\n";
        return (StatusCode::FORBIDDEN, reason).into_response();
    }
    let pass = match server.gate.admit(route.address) {
        Ok(pass) => pass,
        Err(refusal) => {
            return (StatusCode::SERVICE_UNAVAILABLE, refusal.to_string()).into_response();
        }
    };
    let token = Token::in_headers(&headers, route.is_https);
    let caller = Caller {
        address: route.address,
        fingerprint: token.as_ref().map(Token::fingerprint),
        pass: Arc::new(pass),
        accepted_language: accepted_language(&headers),
    };
    socket::accept(upgrade, server, caller)
}

/// A browser does not tell a page why its socket was refused, so the page asks.
async fn explain_refusal(
    State(server): State<Arc<Server>>,
    Extension(route): Extension<Route>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    let origin = last_value(&headers, header::ORIGIN).unwrap_or_default();
    let language = language_of(&uri, &headers);
    let explanation = language.during(|| match &route.public_origin {
        _ if route.is_own_origin(origin) => match server.gate.admit(route.address) {
            Ok(pass) => Explanation::Reason(
                pass.refusal
                    .map_or(say!("web-socket-blocked").into(), sentence),
            ),
            Err(refusal) => Explanation::Reason(sentence(refusal)),
        },
        Some(public) => Explanation::MoveTo(public.clone()),
        None => Explanation::Reason(say!("web-wrong-origin").into()),
    });
    let json = serde_json::json!(explanation).to_string();
    in_language(
        language,
        ([(header::CONTENT_TYPE, "application/json")], json),
    )
}

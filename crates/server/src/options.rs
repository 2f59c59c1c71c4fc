//! How a server is set up.

use std::{
    fmt,
    net::{Ipv4Addr, SocketAddr},
    path::{Path, PathBuf},
    str::FromStr,
};

use axum::http::Uri;
use serde::Serialize;
use sqlx::postgres::PgConnectOptions;

use crate::Page;

/// What [`Server::start`](crate::Server::start) needs.
#[derive(Debug)]
#[non_exhaustive]
pub struct Options {
    /// Where the tables are kept.
    pub database: Database,
    /// The files of the page.
    pub page: Page,
    /// Where to listen. Port 0 takes any free port.
    pub address: SocketAddr,
    /// Where people find the server, if that is under a domain name.
    pub public_url: Option<PublicUrl>,
    /// Whether a proxy stands in front and names each client in `X-Forwarded-For`.
    pub behind_proxy: bool,
    /// Whether each client's address has its own limits. The server's overall limits hold either way.
    pub rate_limits: bool,
}

impl Options {
    /// A server for this computer alone, on port 8080.
    pub fn new(database: Database, page: Page) -> Self {
        let address = (Ipv4Addr::LOCALHOST, 8080).into();
        Self { database, page, address, public_url: None, behind_proxy: false, rate_limits: true }
    }
}

/// A database's address: `sqlite://FILE` or `postgres://…`. It displays without its password.
#[derive(Clone)]
pub struct Database(pub(crate) Place);

#[derive(Clone)]
pub(crate) enum Place {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

/// Why a text is not the address that it should be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it all")]
pub enum UrlError {
    #[error("a database is sqlite://FILE or postgres://USER:PASSWORD@HOST/NAME")]
    NotADatabase,
    #[error("a public address looks like https://games.example.org")]
    NotAPublicUrl,
}

impl Database {
    /// The SQLite database in this file, which is created if need be.
    pub fn sqlite(file: impl Into<PathBuf>) -> Self {
        Self(Place::Sqlite(file.into()))
    }

    pub(crate) fn file(&self) -> Option<&Path> {
        match &self.0 {
            Place::Sqlite(file) => Some(file),
            Place::Postgres(_) => None,
        }
    }
}

impl FromStr for Database {
    type Err = UrlError;

    fn from_str(url: &str) -> Result<Self, UrlError> {
        match url.split_once(':') {
            Some(("sqlite", rest)) => {
                // People used to other programs add `?mode=rwc`, which is what happens anyway.
                let file = rest.strip_prefix("//").unwrap_or(rest).trim_end_matches("?mode=rwc");
                if matches!(file, "" | ":memory:") { Err(UrlError::NotADatabase) } else { Ok(Self::sqlite(file)) }
            }
            Some(("postgres" | "postgresql", _)) => {
                Ok(Self(Place::Postgres(Box::new(url.parse().map_err(|_| UrlError::NotADatabase)?))))
            }
            _ => Err(UrlError::NotADatabase),
        }
    }
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Place::Sqlite(file) => file.display().fmt(f),
            Place::Postgres(at) => {
                let name = at.get_database().unwrap_or_default();
                write!(f, "postgres://{}@{}:{}/{name}", at.get_username(), at.get_host(), at.get_port())
            }
        }
    }
}

impl fmt::Debug for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The address of a server as people type it, such as `https://games.example.org`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    pub(crate) host: String,
    /// As a browser writes it in `Origin`.
    pub(crate) origin: String,
    path: String,
}

impl FromStr for PublicUrl {
    type Err = UrlError;

    fn from_str(url: &str) -> Result<Self, UrlError> {
        let uri: Uri = url.parse().map_err(|_| UrlError::NotAPublicUrl)?;
        let (Some(scheme @ ("http" | "https")), Some(host)) = (uri.scheme_str(), uri.host()) else {
            return Err(UrlError::NotAPublicUrl);
        };
        let host = host.to_ascii_lowercase();
        let origin = match (scheme, uri.port_u16()) {
            (_, None) | ("http", Some(80)) | ("https", Some(443)) => format!("{scheme}://{host}"),
            (_, Some(port)) => format!("{scheme}://{host}:{port}"),
        };
        Ok(Self { host, origin, path: uri.path().trim_end_matches('/').to_owned() })
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}/", self.origin, self.path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_database_is_shown_without_its_password() {
        let database: Database = "postgres://anya:hunter2@db.example.org/games".parse().unwrap();
        assert_eq!(format!("{database:?}"), "postgres://anya@db.example.org:5432/games");
    }

    #[test]
    fn a_file_is_read_from_any_usual_url() {
        for (url, file) in [("sqlite:///a/б в.db", "/a/б в.db"), ("sqlite:a.db", "a.db"), ("sqlite://a?mode=rwc", "a")]
        {
            assert_eq!(url.parse::<Database>().unwrap().file(), Some(Path::new(file)));
        }
        for url in ["a.db", "sqlite://", "sqlite::memory:", "mysql://a/b", "postgres://a:port/b"] {
            assert_eq!(url.parse::<Database>().unwrap_err(), UrlError::NotADatabase);
        }
    }

    #[test]
    fn a_public_url_has_the_origin_that_a_browser_sends() {
        let url: PublicUrl = "https://Games.example.org:443/play".parse().unwrap();
        assert_eq!(url.origin, "https://games.example.org");
        assert_eq!(url.to_string(), "https://games.example.org/play/");
        assert!("games.example.org".parse::<PublicUrl>().is_err());
    }
}

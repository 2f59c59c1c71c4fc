//! Servers, databases and clients that last as long as a test.

mod client;
mod database;
mod link;
mod server;
mod tools;

pub use self::{
    client::{Api, Reply, Table},
    database::{Database, NOBODY},
    link::{Flow, Link},
    server::{Server, complaint, program},
    tools::{PATIENCE, eventually, installed},
};

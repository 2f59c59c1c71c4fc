//! Just enough HTTP. A full client would take a good part of the cores that it shares with the server.

use std::{io, sync::Mutex};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::TcpStream,
};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

pub struct Api {
    pub url: String,
    /// Kept open between requests.
    connection: Mutex<Option<BufReader<TcpStream>>>,
}

pub struct Table {
    pub id: String,
    pub tokens: Vec<String>,
}

pub struct Socket(WebSocketStream<TcpStream>);

impl Api {
    pub fn new(url: &str) -> Self {
        Self { url: url.to_owned(), connection: Mutex::default() }
    }

    async fn dial(&self) -> io::Result<TcpStream> {
        let stream = TcpStream::connect(self.url.trim_start_matches("http://")).await?;
        stream.set_nodelay(true).map(|()| stream)
    }

    /// The body of the answer. A refusal is an error.
    pub async fn call(&self, method: &str, path: &str, token: &str, body: &str) -> io::Result<Vec<u8>> {
        let idle = self.connection.lock().unwrap().take();
        let mut stream = if let Some(stream) = idle { stream } else { BufReader::new(self.dial().await?) };
        let headers = format!("host: localhost\r\nauthorization: Bearer {token}\r\ncontent-length: {}", body.len());
        stream.write_all(format!("{method} {path} HTTP/1.1\r\n{headers}\r\n\r\n{body}").as_bytes()).await?;
        let mut head = String::new();
        while stream.read_line(&mut head).await? > "\r\n".len() {}
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
        let length = length.filter(|_| head.starts_with("HTTP/1.1 2")).ok_or_else(|| io::Error::other(head))?;
        let mut answer = vec![0; length];
        stream.read_exact(&mut answer).await?;
        *self.connection.lock().unwrap() = Some(stream);
        Ok(answer)
    }

    /// One field of the answer to a POST.
    pub async fn ask(&self, path: &str, body: Value, field: &str) -> String {
        let answer = self.call("POST", path, "", &body.to_string()).await.unwrap();
        serde_json::from_slice::<Value>(&answer).unwrap()[field].as_str().unwrap().to_owned()
    }

    /// How many WebSockets the server says that it has.
    pub async fn sockets(&self) -> usize {
        let page = String::from_utf8(self.call("GET", "/metrics", "", "").await.unwrap()).unwrap();
        page.lines().find_map(|line| line.strip_prefix("quadradomino_sockets ")?.parse().ok()).unwrap()
    }

    pub async fn watch(&self, table: &Table, seat: usize) -> Socket {
        let url = format!("ws://localhost/api/tables/{}/live", table.id);
        let settings = WebSocketConfig::default().read_buffer_size(8192);
        let (mut socket, _) = client_async_with_config(url, self.dial().await.unwrap(), Some(settings)).await.unwrap();
        socket.send(Message::text(json!({"token": table.tokens[seat]}).to_string())).await.unwrap();
        Socket(socket)
    }
}

impl Socket {
    pub async fn until(&mut self, is_wanted: impl Fn(&str) -> bool) -> io::Result<()> {
        loop {
            match self.0.next().await.ok_or(io::ErrorKind::UnexpectedEof)?.map_err(io::Error::other)? {
                Message::Text(view) if is_wanted(&view) => return Ok(()),
                _ => {}
            }
        }
    }
}

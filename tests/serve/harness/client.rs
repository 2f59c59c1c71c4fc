use futures_util::{SinkExt, StreamExt};
use reqwest::{Client, Method, RequestBuilder, header::HeaderMap};
use serde_json::{Value, json};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::timeout,
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{self, Message, client::IntoClientRequest, protocol::WebSocketConfig},
};

use super::TIMEOUT;

/// A program that calls one server.
#[derive(Clone)]
pub struct Api {
    pub url: String,
    client: Client,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

/// A table, and the token of each seat. The computer's are empty.
#[derive(Clone, Debug)]
pub struct Table {
    pub id: String,
    pub tokens: Vec<String>,
}

impl Reply {
    pub async fn to(request: RequestBuilder) -> reqwest::Result<Self> {
        let response = request.send().await?;
        let status = response.status().as_u16();
        let headers = response.headers().clone();
        Ok(Self { status, headers, text: response.text().await? })
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    #[track_caller]
    pub fn expect(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        self.json()
    }

    #[track_caller]
    pub fn expect_refusal(&self, status: u16, reason: &str) {
        let body = self.expect(status);
        assert_eq!(body["why"]["reason"], reason, "{body}");
        assert!(body["error"].as_str().is_some_and(|words| !words.is_empty()), "{body}");
    }
}

impl Table {
    #[track_caller]
    pub fn made(reply: Reply) -> Self {
        Self { id: reply.expect(201)["id"].as_str().unwrap().to_owned(), tokens: Vec::new() }
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/api/tables/{}{rest}", self.id)
    }

    /// The token of the seat to move.
    pub fn mover(&self, view: &Value) -> &str {
        &self.tokens[view["seat"].as_u64().unwrap() as usize - 1]
    }
}

impl Api {
    pub fn new(url: &str) -> Self {
        Self { url: url.to_owned(), client: Client::builder().no_proxy().timeout(TIMEOUT).build().unwrap() }
    }

    /// A request with no token if `token` is empty.
    pub fn request(&self, method: Method, path: &str, token: &str) -> RequestBuilder {
        let request = self.client.request(method, format!("{}{path}", self.url));
        if token.is_empty() { request } else { request.bearer_auth(token) }
    }

    pub async fn get(&self, path: &str) -> Reply {
        Reply::to(self.request(Method::GET, path, "")).await.unwrap()
    }

    pub async fn post(&self, path: &str, token: &str, body: Value) -> Reply {
        Reply::to(self.request(Method::POST, path, token).json(&body)).await.unwrap()
    }

    pub async fn empty_table(&self, order: Value) -> Table {
        Table::made(self.post("/api/tables", "", order).await)
    }

    /// Makes a table and takes its open seats.
    pub async fn table(&self, order: Value) -> Table {
        let mut table = self.empty_table(order.clone()).await;
        for (seat, occupant) in (1..).zip(order["seats"].as_array().unwrap()) {
            let token = if occupant == "open" { self.join(&table, seat).await } else { String::new() };
            table.tokens.push(token);
        }
        table
    }

    /// Two people at Game 7, which has a stock and always lasts a while.
    pub async fn duel(&self) -> Table {
        self.table(json!({"game": "7", "seats": ["open", "open"]})).await
    }

    pub async fn join(&self, table: &Table, seat: usize) -> String {
        let ticket = self.post(&table.path("/seats"), "", json!({"seat": seat, "name": "Аня"})).await.expect(200);
        ticket["token"].as_str().unwrap().to_owned()
    }

    pub async fn view(&self, table: &Table) -> Value {
        self.get(&table.path("")).await.expect(200)
    }

    /// Sends the first legal move of `view`.
    pub async fn play(&self, table: &Table, view: &Value) -> Reply {
        self.post(&table.path("/moves"), table.mover(view), json!({"ply": view["ply"], "move": view["legal"][0]})).await
    }

    pub async fn act(&self, table: &Table, seat: usize, command: Value) -> Reply {
        self.post(&table.path("/actions"), &table.tokens[seat - 1], command).await
    }

    pub async fn watch(&self, table: &Table) -> Socket {
        self.connect(table, &[]).await.unwrap()
    }

    /// A WebSocket, or the status that refused it.
    pub async fn connect(&self, table: &Table, headers: &[(&'static str, &str)]) -> Result<Socket, u16> {
        let mut request = (self.url.replacen("http", "ws", 1) + &table.path("/live")).into_client_request().unwrap();
        for &(name, value) in headers {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        match connect_async_with_config(request, Some(WebSocketConfig::default().read_buffer_size(8192)), true).await {
            Ok((stream, _)) => Ok(Socket(stream)),
            Err(tungstenite::Error::Http(response)) => Err(response.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    /// A connection with no HTTP library in the way.
    pub async fn dial(&self) -> TcpStream {
        TcpStream::connect(self.url.trim_start_matches("http://")).await.unwrap()
    }

    /// Sends exactly this, and gives all that comes back before the connection closes.
    pub async fn raw(&self, request: &str) -> String {
        let mut stream = self.dial().await;
        let mut answer = Vec::new();
        stream.write_all(request.as_bytes()).await.unwrap();
        let _ = timeout(TIMEOUT, stream.read_to_end(&mut answer)).await.expect("the connection to close");
        String::from_utf8_lossy(&answer).into_owned()
    }

    pub async fn metric(&self, name: &str) -> f64 {
        let page = self.get("/metrics").await.text;
        let start = format!("quadradomino_{name} ");
        page.lines()
            .find_map(|line| line.strip_prefix(&start)?.parse().ok())
            .unwrap_or_else(|| panic!("{name}: {page}"))
    }
}

pub struct Socket(pub WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub async fn say(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).await.unwrap();
    }

    /// The next message, or the code with which the socket closed.
    pub async fn text(&mut self) -> Result<String, u16> {
        let next = async {
            loop {
                match self.0.next().await {
                    Some(Ok(Message::Text(text))) => return Ok(text.as_str().to_owned()),
                    Some(Ok(Message::Close(Some(frame)))) => return Err(frame.code.into()),
                    Some(Ok(_)) => {}
                    None | Some(Err(_)) => return Err(1006),
                }
            }
        };
        timeout(TIMEOUT, next).await.expect("a message")
    }

    pub async fn view(&mut self) -> Value {
        serde_json::from_str(&self.text().await.unwrap()).unwrap()
    }

    pub async fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let view = self.view().await;
            if is_wanted(&view) {
                return view;
            }
        }
    }

    pub async fn close_code(&mut self) -> u16 {
        loop {
            if let Err(code) = self.text().await {
                return code;
            }
        }
    }
}

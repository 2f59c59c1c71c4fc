//! How long others wait while one address does its worst within the limits.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use reqwest::Client;
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::{Database, Server, costly::costly_order, percentile};

const SAMPLES: usize = 15;

struct Visitor {
    client: Client,
    url: String,
    address: &'static str,
}

impl Visitor {
    /// The last line of the answer, which for a job is its result.
    async fn ask(&self, path: &str, token: &str, body: Option<&Value>) -> Value {
        let url = format!("{}/api/{path}", self.url);
        let request = body.map_or_else(|| self.client.get(&url), |body| self.client.post(&url).json(body));
        let text =
            async { request.bearer_auth(token).header("x-forwarded-for", self.address).send().await?.text().await };
        text.await.ok().and_then(|text| serde_json::from_str(text.lines().last()?).ok()).unwrap_or_default()
    }

    /// A table's path, and the token of its first seat.
    async fn sit(&self, order: &Value) -> (String, String) {
        let path = format!("tables/{}", self.ask("tables", "", Some(order)).await["id"].as_str().unwrap_or_default());
        let ticket = self.ask(&format!("{path}/seats"), "", Some(&json!({"seat": 1}))).await;
        (path, ticket["token"].as_str().unwrap_or_default().to_owned())
    }

    /// Moves, and waits until the computer has answered.
    async fn play(&self, (path, token): &(String, String), pause: Duration) -> Option<()> {
        let view = self.ask(path, "", None).await;
        self.ask(&format!("{path}/moves"), token, Some(&json!({"ply": view["ply"], "move": view["legal"][0]})))
            .await
            .get("ply")?;
        while self.ask(path, "", None).await["seat"] == 2 {
            sleep(pause).await;
        }
        Some(())
    }

    /// Keeps so many of one request in flight, and comes back soon after a refusal.
    async fn flood(&self, count: usize, path: &str, body: Option<Value>) {
        let again_and_again = async |_| {
            loop {
                self.ask(path, "", body.as_ref()).await;
                sleep(Duration::from_millis(200)).await;
            }
        };
        join_all((0..count).map(again_and_again)).await;
    }

    async fn do_its_worst(&self) {
        let (costly, _) = self.sit(&costly_order(100)).await;
        let report = json!({"first": {"game": "14"}, "second": {"game": "19"}, "games": 2000, "nodes": 3000});
        let against_level_5 = async |_| {
            loop {
                let table = self.sit(&json!({"game": "14", "seats": ["open", "bot:5"]})).await;
                while self.play(&table, Duration::from_millis(500)).await.is_some() {}
                sleep(Duration::from_secs(1)).await;
            }
        };
        let hint = format!("{costly}/jobs/hint");
        let scenes = format!("{costly}/scenes");
        tokio::join!(
            self.flood(24, "jobs/lab", Some(report)),
            self.flood(16, &hint, Some(json!({}))),
            self.flood(8, "kit", None),
            self.flood(8, "tables", Some(costly_order(20_000))),
            self.flood(20, &costly, None),
            self.flood(20, &scenes, None),
            self.flood(1, "tables", Some(json!({"game": "14", "seats": ["bot:5", "bot:5"]}))),
            join_all((0..60).map(against_level_5)),
        );
    }

    async fn measure(&self, when: &str) {
        let mut times = [const { Vec::new() }; 4];
        for _ in 0..SAMPLES {
            let table = self.sit(&json!({"game": "14", "seats": ["open", "bot:3"]})).await;
            let mut began = Instant::now();
            let mut lap = |index: usize, is_done: bool| {
                assert!(is_done, "request {index} was refused");
                times[index].push(std::mem::replace(&mut began, Instant::now()).elapsed());
            };
            lap(0, self.ask(&format!("{}/jobs/hint", table.0), "", Some(&json!({}))).await.get("result").is_some());
            let edit = json!({"game": "14", "edit": {"do": "add-ending"}, "seed": 1, "language": "en"});
            lap(1, self.ask("jobs/workshop", "", Some(&edit)).await.get("result").is_some());
            lap(2, self.play(&table, Duration::from_millis(5)).await.is_some());
            lap(3, self.client.get(&self.url).send().await.is_ok_and(|page| page.status().is_success()));
        }
        for (what, times) in ["a hint", "a workshop edit", "level 3's reply", "the page"].into_iter().zip(&mut times) {
            println!("  {what} {when}: {:.0?}, at worst {:.0?}", percentile(times, 50), percentile(times, 100));
        }
    }
}

pub async fn beside_a_greedy_visitor(database: &Database) {
    let server = Server::with_flags(&database.url, &["--behind-proxy"]);
    let visitor =
        |address| Visitor { client: Client::builder().no_proxy().build().unwrap(), url: server.url.clone(), address };
    let greedy = visitor("192.0.2.66");
    let other = visitor("192.0.2.1");
    other.measure("alone").await;
    tokio::select! {
        () = greedy.do_its_worst() => {}
        () = async { sleep(Duration::from_secs(10)).await; other.measure("beside it").await } => {}
    }
    println!("  {} MB at most", crate::peak_megabytes(&server).unwrap_or_default());
}

//! Another web site, open in the same browser, cannot drive the server.

use reqwest::Method;

use crate::harness::{Database, Reply, Server};

#[tokio::test]
async fn only_the_servers_own_page_and_programs_are_answered() {
    let database = Database::sqlite();
    let server = Server::start(&database);
    let table = server.duel().await;
    let create = async |headers: &[(&str, &str)]| {
        let request = server.request(Method::POST, "/api/tables", "").header("content-type", "text/plain");
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        Reply::to(request.body(r#"{"game":"14"}"#)).await.unwrap()
    };
    let foreign = [("origin", "https://other.example")];
    let neighbour = [("origin", "http://127.0.0.1:1"), ("sec-fetch-site", "same-site")];
    let rebound = [("host", "other.example"), ("origin", "http://other.example"), ("sec-fetch-site", "same-origin")];
    for (headers, reason) in
        [(&foreign[..], "foreign-origin"), (&neighbour, "foreign-origin"), (&rebound, "unknown-host")]
    {
        create(headers).await.expect_refusal(403, reason);
        assert_eq!(server.connect(&table, headers).await.err(), Some(403));
    }
    assert_eq!(server.metric("tables_created_total").await, 1.0);

    let preflight = server.request(Method::OPTIONS, "/api/tables", "").header("origin", "https://other.example");
    assert!(!Reply::to(preflight).await.unwrap().headers.contains_key("access-control-allow-origin"));
    create(&[]).await.expect(201);
    create(&[("origin", &server.url)]).await.expect(201);
    assert!(server.connect(&table, &[("origin", &server.url)]).await.is_ok());
}

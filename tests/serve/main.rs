//! `quadradomino serve`, as the real program on real databases.

mod api;
mod cluster;
mod durability;
mod guards;
mod harness;
mod limits;
mod manual;
mod operating;
mod secrets;
mod starting;
mod storage;

/// Makes a test on SQLite and a test on PostgreSQL of each `async fn(Database)`.
macro_rules! on_both_databases {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            use crate::harness::Database;

            #[tokio::test]
            async fn sqlite() {
                super::$test(Database::sqlite()).await;
            }

            #[tokio::test]
            async fn postgres() {
                let Some(database) = Database::postgres().await else { return };
                super::$test(database).await;
            }
        }
    )*};
}
use on_both_databases;

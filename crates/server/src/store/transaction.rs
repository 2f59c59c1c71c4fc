//! Several writes as one, in SQL that both databases understand.

use sqlx::Connection;

use super::{Engine, Store, Stored, signed};

enum Value {
    Text(String),
    Number(i64),
}

/// A statement and its values, in order from `$1`.
pub(super) struct Write {
    sql: &'static str,
    values: Vec<Value>,
    is_required: bool,
}

impl Write {
    pub(super) fn new(sql: &'static str) -> Self {
        Self { sql, values: Vec::new(), is_required: false }
    }

    /// If it changes no row, nothing of its transaction is kept.
    pub(super) fn required(sql: &'static str) -> Self {
        Self { is_required: true, ..Self::new(sql) }
    }

    pub(super) fn text(mut self, text: impl AsRef<str>) -> Self {
        self.values.push(Value::Text(text.as_ref().to_owned()));
        self
    }

    pub(super) fn number(mut self, number: u64) -> Self {
        self.values.push(Value::Number(signed(number)));
        self
    }
}

macro_rules! run {
    ($begun:expr, $writes:expr) => {
        async {
            let mut transaction = $begun.await?;
            for (index, write) in $writes.iter().enumerate() {
                let query = write.values.iter().fold(sqlx::query(write.sql), |query, value| match value {
                    Value::Text(text) => query.bind(text.as_str()),
                    Value::Number(number) => query.bind(*number),
                });
                if query.execute(&mut *transaction).await?.rows_affected() == 0 && write.is_required {
                    return transaction.rollback().await.map(|()| Some(index));
                }
            }
            transaction.commit().await.map(|()| None)
        }
    };
}

impl Store {
    /// Makes all the writes, or none and gives the index of the required one that changed nothing.
    pub(super) async fn write(&self, writes: impl Into<Vec<Write>>) -> Stored<Option<usize>> {
        let writes = writes.into();
        match &self.engine {
            Engine::Sqlite(sqlite) => {
                sqlite.check_files()?;
                Ok(run!(sqlite.writer.begin_with("BEGIN IMMEDIATE"), writes).await?)
            }
            Engine::Postgres(postgres) => postgres.run(async |connection| run!(connection.begin(), writes).await).await,
        }
    }
}

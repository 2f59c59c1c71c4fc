use std::{
    fs,
    io::{BufRead, BufReader},
    os::unix::{
        fs::{MetadataExt, chown},
        process::CommandExt,
    },
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::{
        LazyLock, OnceLock,
        atomic::{AtomicUsize, Ordering},
    },
};

use tempfile::TempDir;

use super::{Database, installed};

impl Database {
    pub async fn postgres() -> Option<Self> {
        static CLUSTER: OnceLock<Cluster> = OnceLock::new();
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let initdb = fs::canonicalize(installed("initdb")?).unwrap();
        let folder = &CLUSTER.get_or_init(|| Cluster::start(initdb.parent().unwrap())).folder;
        let named = |name: &str| Self {
            url: format!("postgres://postgres@localhost:5432/{name}?host={}", folder.display()),
            path: folder.join(".s.PGSQL.5432"),
            _folder: None,
        };
        let name = format!("test{}", COUNT.fetch_add(1, Ordering::Relaxed));
        named("postgres").query(&format!("CREATE DATABASE {name}")).await;
        Some(named(&name))
    }
}

/// A PostgreSQL with its default settings, on a socket in its own folder.
struct Cluster {
    folder: PathBuf,
    _minder: Child,
}

/// A static is never dropped, so a shell waits for this process to close its input, and then clears up.
const MINDER: &str = r#"
    trap '' INT
    "$1/initdb" -D "$2" -U postgres -A trust -E UTF8 --locale C --no-sync >/dev/null &&
    "$1/pg_ctl" start -w -s -D "$2" -l "$2/log" -o "-p 5432 -k '$2' -c listen_addresses='' -c max_connections=300" &&
    echo ready && read -r _
    "$1/pg_ctl" stop -s -m immediate -D "$2"
    rm -rf "$2""#;

/// PostgreSQL refuses to run as root, and root may write anywhere, so root's tests run some things as nobody.
pub static NOBODY: LazyLock<Option<u32>> =
    LazyLock::new(|| (tempfile::tempfile().unwrap().metadata().unwrap().uid() == 0).then_some(65534));

impl Cluster {
    fn start(programs: &Path) -> Self {
        let folder = TempDir::with_prefix_in("quadradomino-", "/tmp").unwrap().keep();
        let mut shell = Command::new("sh");
        shell.args(["-c", MINDER, "sh"]).arg(programs).arg(&folder).current_dir("/");
        if let Some(nobody) = *NOBODY {
            chown(&folder, Some(nobody), Some(nobody)).unwrap();
            shell.uid(nobody).gid(nobody);
        }
        let mut minder = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let said = BufReader::new(minder.stdout.take().unwrap()).lines().next();
        assert_eq!(said.transpose().unwrap().as_deref(), Some("ready"), "PostgreSQL did not start");
        Self { folder, _minder: minder }
    }
}

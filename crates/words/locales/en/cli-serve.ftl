### quadradomino serve

serve-running = Quadradomino is running at { $url }
serve-alone = Only this computer can open it. To let phones on your network join: quadradomino serve --host 0.0.0.0
serve-in-container = To invite others, add --public-url with the address at which they reach this computer, such as http://192.168.1.20:8080
serve-shared = On other devices, open { $url } or scan this code:
serve-other-addresses = If that does not open, try: { $urls }
serve-database = Games are saved in { $database }
serve-how-to-stop = Press Ctrl+C to stop.
serve-no-browser = No browser could be started. Open the address above yourself.
serve-no-data-folder = Cannot find your home folder, where games are saved. Name a file for them: quadradomino serve --database sqlite://tables.db

error-port-busy =
    Port { $port } is in use. If Quadradomino is already running, open http://127.0.0.1:{ $port }/
    Otherwise choose another port: quadradomino serve --port { $port ->
        [8081] 8082
       *[other] 8081
    }
error-cannot-listen =
    Cannot listen on { $address }: { $detail }
    Give --host an address of this computer, or 0.0.0.0 for all of them, and --port a number above 1023.
error-cannot-write =
    Cannot save games in { $path }: { $detail }
    Make sure that you may write there and that the disk has room, or choose another place: quadradomino serve --database sqlite://tables.db
error-cannot-open-database =
    Cannot open the database { $database }: { $detail }
    Check that it is there and is Quadradomino’s, or name another with --database.
error-newer-database = The database { $database } was written by a newer Quadradomino. Update the program, or name another database with --database.
error-not-a-database = Give --database as sqlite://FILE or postgres://USER:PASSWORD@HOST/NAME
error-shared-file = Warning: another server is using { $database }. With SQLite neither hears of the other’s moves, so pages will fall behind. Stop one, or use PostgreSQL.
error-narrow-encoding = Warning: { $database } has the encoding { $encoding }, so names in other alphabets cannot be saved. Create the database with ENCODING 'UTF8'.

## quadradomino storage

storage-stored = Stored in { $database }:
storage-would-delete = Unused for { $days } d, and would be deleted without --dry-run:
storage-deleted = Unused for { $days } d, and now deleted:
storage-sizes = tables: { $tables } ({ $table_kb } kB), players: { $players } ({ $player_kb } kB)

### quadradomino serve

serve-running = Квадрадомино работает по адресу { $url }
serve-alone = Он доступен только с этого компьютера. Чтобы играть с телефонов в вашей сети: quadradomino serve --host 0.0.0.0
serve-in-container = Чтобы приглашать других, добавьте --public-url с адресом, по которому им виден этот компьютер, например http://192.168.1.20:8080
serve-shared = На других устройствах откройте { $url } или отсканируйте код:
serve-other-addresses = Если не открывается, попробуйте: { $urls }
serve-database = Партии сохраняются в { $database }
serve-how-to-stop = Чтобы остановить, нажмите Ctrl+C.
serve-no-browser = Не удалось запустить браузер. Откройте адрес сами.
serve-no-data-folder = Не удаётся найти домашнюю папку, где хранятся партии. Укажите для них файл: quadradomino serve --database sqlite://tables.db

error-port-busy =
    Порт { $port } занят. Если квадрадомино уже запущено, откройте http://127.0.0.1:{ $port }/
    Если нет, выберите другой порт: quadradomino serve --port { $port ->
        [8081] 8082
       *[other] 8081
    }
error-cannot-listen =
    Не удаётся открыть адрес { $address }: { $detail }
    Укажите в --host адрес этого компьютера или 0.0.0.0 (все адреса), а в --port — число больше 1023.
error-cannot-write =
    Не удаётся сохранять партии в { $path }: { $detail }
    Проверьте права на запись и место на диске или выберите другое место: quadradomino serve --database sqlite://tables.db
error-cannot-open-database =
    Не удаётся открыть базу данных { $database }: { $detail }
    Проверьте, что она доступна и принадлежит квадрадомино, или укажите другую в --database.
error-newer-database = Базу данных { $database } записала более новая версия квадрадомино. Обновите программу или укажите другую базу в --database.
error-not-a-database = Укажите --database в виде sqlite://ФАЙЛ или postgres://ИМЯ:ПАРОЛЬ@СЕРВЕР/БАЗА
error-shared-file = Внимание: с файлом { $database } уже работает другой сервер. С SQLite они не узнают о ходах друг друга, и страницы будут отставать. Остановите один из них или перейдите на PostgreSQL.
error-narrow-encoding = Внимание: у базы { $database } кодировка { $encoding }, поэтому имена на других алфавитах не сохранятся. Создайте базу с ENCODING 'UTF8'.

## quadradomino storage

storage-stored = Хранится в { $database }:
storage-would-delete = Не использовалось { $days } дн. и без --dry-run было бы удалено:
storage-deleted = Не использовалось { $days } дн. и теперь удалено:
storage-sizes = столов: { $tables } ({ $table_kb } кБ), игроков: { $players } ({ $player_kb } кБ)

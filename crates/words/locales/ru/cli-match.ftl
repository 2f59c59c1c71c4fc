### quadradomino match

match-heading = Бот { $bot } против бота { $opponent }
match-column = Столбцы
    .game = игра
    .wins = победы
    .draws = ничьи
    .losses = поражения
    .score = очки
    .interval = интервал 95%
    .elo = Эло
    .bot = бот
    .total = всего
match-patience = { $game } — пасьянс, в нём нет соперника. Попробуйте: quadradomino solve { $game }
match-no-games = Среди встроенных игр с соперниками нет игры с таким числом мест: { $players }. Укажите --players от 2 до 8.
match-together = В { $game } все играют заодно, соперника нет. Попробуйте: quadradomino lab { $game }
match-standings = Каждый бот против всех остальных
match-sequential = { $answer ->
        [above-low] Перевес первого бота больше { $low } пунктов Эло.
        [below-high] Перевес первого бота меньше { $high } пунктов Эло.
       *[none] Ясного ответа пока нет.
    } Сыграно раскладок: { $deals }.
match-cannot-start = Не удалось запустить { $bot }: { $detail }
match-forfeited = { $bot }, технических поражений — { $games }: { $fault }. Первое — в игре { $game }, раскладка { $seed }.
match-fault = { $kind ->
        [crashed] программа завершилась, не ответив ({ $detail })
        [overran] программа не ответила за { $detail } мс (возможно, она не сбрасывает буфер вывода)
        [bad-answer] программа ответила «{ $detail }», а нужен JSON с полем «move»
       *[illegal-move] программа сделала невозможный ход «{ $detail }»
    }
match-records-exist = Файл { $file } не пуст, поэтому он не тронут. Добавьте --resume, чтобы продолжить записанный в нём матч, или укажите другой файл.
match-records-differ = В строке { $line } файла { $file } { $what ->
        [bots] партия других ботов: { $found }
        [option] партия, сыгранная с { $found }
        [game] партия игры { $found }, которой нет среди указанных
        [file] партия по файлу правил с другим текстом
        [match] целый матч, сыгранный без --single
       *[unreadable] нет записи, сделанной с --records
    }. Файл не тронут.
match-never-answered = Бот { $bot } ни разу не ответил: { $fault }. Матч остановлен, партии этого бота не засчитаны.

### quadradomino seat

seat-taken = Бот за столом. Откройте { $link }, чтобы сыграть с ним, а когда закончите, нажмите здесь Ctrl+C.
seat-leaving = Бот уходит из-за стола.
seat-none-open = За этим столом нет свободных мест.
seat-lost = У бота больше нет места за столом.
seat-resigns = Бот сдаётся: { $fault }.
seat-refused = Сервер { $server } не выполнил запрос: { $detail }. Если он не запущен, запустите его: quadradomino serve

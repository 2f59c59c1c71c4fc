### Отчёт лаборатории: в терминале, в файле и на странице.

lab-decimal-point = ,
lab-house-rules = Свои правила
lab-title = { $name }, { $players ->
        [1] пасьянс
        [few] { $players } игрока
       *[many] { $players } игроков
    }
lab-match =
    .deals = { $title }; каждая игра — матч, партий: { $count }
    .total = { $title }; каждая игра — матч до { $count }
    .pair = { $title }; каждая игра — пара партий на одной раскладке
lab-letter =
    .first = А
    .second = Б
lab-method = { $games } { $games ->
        [one] партия
        [few] партии
       *[many] партий
    }; перед каждым ходом бот перебирает { $nodes } { $nodes ->
        [one] позицию
        [few] позиции
       *[many] позиций
    }; номер серии — { $seed }. Диапазоны — 95-процентные доверительные интервалы.
lab-heading =
    .report = Квадрадомино: отчёт лаборатории
    .figures = Показатели
    .lengths = Длина партий в ходах
    .heat = Где элементы выкладывают и снимают
    .verdict = Вывод
    .comparison = Сравнение
lab-row =
    .wins = { $count ->
        [1] Победы игрока { $seats }
       *[other] Победы игроков { $seats }
    }
    .solved = Сошёлся у бота
    .beginner = Сошёлся у новичка
    .given-up = Бот сдался
    .draws = Ничьи
    .stalls = Игра зашла в тупик
    .drawn-out = В том числе без продвижения
    .stronger = Очки против новичка
    .deals = Партий в матче
    .turns = Ходов за партию
    .choices = Вариантов хода
    .lead-changes = Смен лидера за партию
lab-bar = Ходов { $from }–{ $to }: { $share } партий

## Вывод

lab-side =
    .first = Первый игрок
    .second = Второй игрок
    .seats = { $count ->
        [1] Игрок { $seats }
       *[other] Игроки { $seats }
    }
lab-wins = { $best } { $count ->
        [1] выигрывает
       *[other] выигрывают
    } { $most } партий против { $least }{ $sides ->
        [2] { "" }
       *[other] { " " }на худшем месте
    }
lab-balance =
    .fair = Явного преимущества нет ни у кого: шансы равны.
    .edge = { $wins }: небольшой перевес.
    .unfair = { $wins }: игра несправедлива.
    .unclear = Преимущества ни у кого не видно, но для уверенности нужно больше партий.
lab-flaw =
    .drawish = Вничью кончается { $share } партий: это слишком много.
    .drawn-out = В { $share } партий игроки топчутся на месте до самого тупика: игра затянута.
lab-evidence =
    .contest = Сильный бот набирает против новичка { $score } очков
    .patience = У бота сходится { $score } раскладов, у новичка — { $beginner }
lab-decider =
    .luck = { $evidence }: решает удача.
    .both = { $evidence }: важны и удача, и расчёт.
    .skill = { $evidence }: решает расчёт.
    .neither = { $evidence }: от расчёта мало что зависит.
    .too-hard = { $evidence }: этим ботам пасьянс не по силам.
    .unclear = { $evidence }: партий слишком мало, чтобы отличить удачу от расчёта.
lab-length = Обычная партия длится { $turns } { $turns ->
        [one] ход
        [few] хода
       *[many] ходов
    }.

## Два набора правил. $now — значение для Б, $was — для А.

lab-differs =
    .gap = Игра Б { $way ->
        [less] справедливее
       *[more] менее справедлива
    }: лучшее место опережает худшее на { $now } партий, а в игре А — на { $was }.
    .draws = В игре Б { $way ->
        [less] меньше
       *[more] больше
    } ничьих: { $now } против { $was }.
    .drawn-out = Игра Б затягивается { $way ->
        [less] реже
       *[more] чаще
    }: { $now } против { $was }.
    .skill = В игре Б расчёт значит { $way ->
        [less] меньше
       *[more] больше
    }: { $now } против { $was }.
    .solved = Пасьянс Б сходится { $way ->
        [less] реже
       *[more] чаще
    }: { $now } против { $was }.
    .turns = Игра Б { $way ->
        [less] короче
       *[more] длиннее
    }: среднее число ходов — { $now } против { $was }.
lab-better =
    .first = Игра А лучше: у неё нет недостатков игры Б.
    .second = Игра Б лучше: у неё нет недостатков игры А.
    .alike = Явной разницы между А и Б эти партии не показали.

## Отказы

error-lab-setting = Число { $setting ->
        [games] партий
       *[nodes] позиций на ход
    } должно быть от { $least } до { $most }.
error-lab-stopped = Испытание остановлено.

### Подсказки и разбор партии.

coach-hint = Совет
coach-thinking = Ищем хороший ход…
coach-play-it = Сыграть
coach-hide = Скрыть
coach-reason =
    .wins = Сразу выигрывает.
    .only-move = Это единственный ход.
    .stops-win = Не даёт сопернику выиграть.
    .captures = Снимает { $tiles } { $tiles ->
            [one] элемент
            [few] элемента
           *[many] элементов
        } соперника.
    .takes = Снимает с поля { $tiles } { $tiles ->
            [one] элемент
            [few] элемента
           *[many] элементов
        }.
    .exits = Выводит элемент с поля.
    .scores = Приносит { $points } { $points ->
            [one] очко
            [few] очка
           *[many] очков
        }.
    .sheds = Избавляет от элемента на руках.
    .threatens-win = Грозит выиграть следующим ходом.
    .makes-room = Освобождает место для элемента с рук.
    .defends = Следующий игрок сможет снять меньше элементов.
    .attacks = Готовит снятие элемента.
    .reveals = Выгоднее всего открыть этот элемент.
    .waits = Любой ход не лучше, чем выждать.
    .advances = Приближает элемент к цели.
    .looks-ahead = Сразу ничего не даёт, но оставляет лучшие шансы.

coach-review = Разбор
    .working = Разбираем партию…
coach-chances = Шансы
    .graph = Шансы по ходу партии
    .start = В начале
    .after = После хода { $ply }
    .many = 50% — равная игра, 100% — впереди всех.
coach-percent = { $percent }%
coach-slips = Главные ошибки
    .none = Серьёзных ошибок не нашлось.
    .played = Ход { $ply }: { $move }
    .better = Лучше было { $move }.
    .fall = { $from }% → { $to }%

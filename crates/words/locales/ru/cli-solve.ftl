### quadradomino solve

solve-seed = Раскладка № { $seed }
solve-solvable = { $moves ->
        [0] Пасьянс уже сошёлся.
        [one] Сходится за { $moves } ход:
        [few] Сходится за { $moves } хода:
       *[other] Сходится за { $moves } ходов:
    }
solve-unsolvable = Не сходится.
solve-unknown = Неизвестно: не найдено ни решения, ни доказательства, что его нет. Попробуйте увеличить --ms или --nodes.
solve-one-at-a-time = Укажите одни правила или одну запись партии; чтобы проверить несколько пасьянсов, добавьте --deals.
solve-record-has-deal = В записи партии уже есть раскладка, поэтому --seed не нужен.

survey-column =
    .game = пасьянс
    .solved = решено
    .deals = раскладок
    .impossible = решения нет
    .unknown = неизвестно
    .median = медиана ходов
    .bot = выиграл бот
survey-method = По { $deals } { $deals ->
        [one] раскладке
        [few] раскладки
       *[other] раскладок
    }, начиная с № { $seed }. В скобках — 95%-е интервалы Уилсона.
solve-count = { $complete ->
        [yes] Различных итоговых позиций: { $boards }.
       *[no] Различных итоговых позиций: не меньше { $boards }. Подсчёт не закончен; дайте больше времени через --ms.
    }

### Слова печатной книги правил. Сами правила — в games.ftl.

book-cover = { $games } { $games ->
        [one] игра
        [few] игры
       *[other] игр
    } с 48 элементами · от 1 до 8 игроков
book-footer = Квадрадомино · Книга правил
    .sheet = Квадрадомино · Лист правил
book-contents = Содержание
book-basics = Основы
book-games = Игры
book-about = Как читать эту книгу
    .text =
        Квадрадомино — не одна игра, а целая коробка игр, и в основе всех одно правило: там, где элементы соприкасаются, рисок должно быть поровну.
        Прочтите про элементы, поле и сопоставление — это пять минут. Затем выберите игру по таблице: у каждой своя страница с расстановкой и примером хода. В остальное заглядывайте по мере надобности.
        Варианты одной игры можно сочетать, если на её странице не сказано иное.

## Основы

book-all-tiles = Все 48 элементов
book-group = { $group ->
        [R] Красные, комплект 1: тёмная стрелка в круге
        [Y] Жёлтые, комплект 1: тёмная стрелка в квадрате
        [G] Зелёные, комплект 2: светлая стрелка в квадрате
       *[B] Синие, комплект 2: светлая стрелка в круге
    }
    .back = рубашка
book-anatomy-notches = Риски
    .text = одна, две или три с каждой стороны
book-anatomy-arrow = Стрелка
    .text = показывает, куда смотрит элемент
book-anatomy-back = Рубашка
    .text = выдаёт только группу
book-compass =
    .n = север
    .e = восток
    .s = юг
    .w = запад
book-areas =
    .centre = Центральный участок
    .periphery = Периферия
    .ring = Кольцо
    .inner = Внутри кольца
    .half = Южная половина
    .quarter = Четверть
book-case-match = Совпадение
    .text = На соприкасающихся сторонах рисок поровну. Цвет значения не имеет.
book-case-clash = Несовпадение
    .text = Число рисок разное. Почти во всех играх сюда вставать нельзя.
book-case-apart = Ни то ни другое
    .text = Углы и закрытые элементы не в счёт: тут нет ни совпадений, ни несовпадений.
book-case-joined = Элемент приставлен
    .text = Обведённый элемент совпал со всеми своими соседями.
book-case-spoilt = Так нельзя
    .text = Совпадение с одной стороны не отменяет несовпадения с другой.
book-case-capture = Снятие
    .text = Красный встал и совпал с двумя жёлтыми. Оба выходят из игры.
book-moves-key = На рисунках обведён элемент, которым ходят, а точками отмечены другие клетки, куда он мог бы пойти.
book-seats-two = Двое
    .text = Юг и север. Стрелки показывают, где «вперёд».
book-seats-sides = Четверо по сторонам
    .text = Юг, восток, север и запад.
book-seats-quarters = Четверо по четвертям
    .text = Красные, жёлтые, зелёные и синие.

## Выбор игры

book-choosing = Как выбрать игру
    .game = Игра и цель
    .players = Игроков
    .moves = Основной ход
    .tiles = Элементы
    .page = Стр.
    .captures = со снятием
    .secrets = { $secrets ->
        [true] закрыты
       *[false] на виду
    }
book-main-move =
    .lay = Выложить
    .transfer = Переложить
    .carry = Переложить
    .slide = По прямой
    .step = Шаг
    .jump = Шаг или прыжок
book-players = { $most ->
        [1] Пасьянс
        [few] { $range } игрока
       *[other] { $range } игроков
    }
    .short = { $range }
    .other = или { $range }

## Страница игры

book-game-number = Игра { $number }
book-house-rules = Свои правила
    .based = За основу взята игра «{ $base }». { $changes ->
        [0] Изменений нет.
       *[other] Новые и изменённые правила выделены жирным.
    }
    .dropped = Больше не действует
book-tile-count = { $count } { $count ->
        [one] элемент
        [few] элемента
       *[other] элементов
    }
book-goal = Цель:
book-section =
    .setup = Подготовка
    .turn = Ваш ход
    .end = Конец игры
book-rulings = { $count ->
        [1] Уточнение
       *[other] Уточнения
    }
book-variants = { $count ->
        [1] Вариант
       *[other] Варианты
    }
    .played = Играем с такими изменениями
    .not-with = Не сочетается с вариантом «{ $other }».
    .alike = { $rivals ->
        [true] Из { $count } последних вариантов выбирают один. В каждом:
       *[false] В каждом из { $count } последних вариантов:
    }
book-key =
    .moved = элемент, которым ходят
    .match = совпадение
    .removed = снят с поля
    .changed = повёрнут или присвоен
    .row = остальные в ряду
book-figure-setup = Начало.
book-figure-example = Пример.
book-setup-empty = Поле пусто.
book-setup-shuffled = Один из возможных раскладов; у вас выйдет другой.
book-setup-fixed = Разложите элементы точно как на рисунке.
book-setup-area = { $shade ->
        [dark] Игра идёт на тёмных клетках
        [light] Игра идёт на светлых клетках
       *[any] Игра идёт
    } внутри синей рамки.
book-setup-stocks = { $stocks ->
        [1] Стопку
       *[other] Стопки
    } держите рядом с полем.
book-setup-goal = Пунктиром отмечена { $seats ->
        [1] цель
       *[other] цель первого игрока
    }.
book-setup-crowns = Приготовьте пуговицы: они будут коронами.
book-setup-coins = Приготовьте монеты, каждому игроку свои; на рисунках на монете стоит номер игрока.
book-setup-counters = Для счётчиков понадобятся бумага и карандаш.
book-other-setups = Другие расстановки
    .text = Эти варианты начинаются не так, как основные игры.
    .see = Рисунок — на странице { $page }.

## Примеры ходов. Игрок 0 — тот, кто раскладывает пасьянс.

example-player = { $player ->
        [0] Игрок
       *[other] Игрок { $player }
    }
example-list = { $first } и { $last }
example-lay = { example-player } выкладывает новый элемент на { $to }.
example-lay-from-hand = { example-player } выкладывает элемент с руки на { $to }.
example-transfer = { example-player } перекладывает элемент с { $from } на { $to }.
example-carry = { example-player } перекладывает элемент с { $from } на { $to }, не поворачивая.
example-turn = { example-player } переориентирует элемент на { $to }.
example-slide = { example-player } перемещает элемент с { $from } на { $to }.
example-step = { example-player } делает шаг с { $from } на { $to }.
example-jump = { example-player } прыгает с { $from } на { $to }.
example-exit = { example-player } выводит с поля элемент, стоящий на { $from }.
example-take = { example-player } забирает { $cells }.
example-reveal = { example-player } открывает элемент на { $from }.
example-choose = { example-player } выбирает элемент на { $from }.
example-line-of-travel = На этой линии { $count ->
        [1] один элемент, поэтому ход — на одну клетку
        [few] { $count } элемента, поэтому ход — на { $count } клетки
       *[other] { $count } элементов, поэтому ход — на { $count } клеток
    }.
example-distance = Пройти нужно ровно { $count ->
        [1] одну клетку
        [few] { $count } клетки
       *[other] { $count } клеток
    }.
example-lands-on = Элемент, который там стоял, снимают с поля.
example-outranks = На стыке с { $cells } его цифра больше.
example-is-outranked = На стыке с { $cells } его цифра меньше.
example-flanks = С дальнего конца { $count ->
        [1] линию замыкает свой элемент
       *[other] линии замыкают свои элементы
    } на { $cells }.
example-turned = { $count ->
        [1] Элемент на { $cells }
       *[other] Элементы на { $cells }
    } поворачивают.
example-turned-to-own = { $count ->
        [1] Элемент на { $cells } поворачивают, и он меняет
       *[other] Элементы на { $cells } поворачивают, и они меняют
    } хозяина.
example-claimed = { $count ->
        [1] Элемент на { $cells } переходит
       *[other] Элементы на { $cells } переходят
    } к этому игроку.
example-crowned = { $count ->
        [1] Элемент на { $cells } получает корону
       *[other] Элементы на { $cells } получают короны
    }.
example-uncrowned = { $count ->
        [1] Элемент на { $cells } теряет корону
       *[other] Элементы на { $cells } теряют короны
    }.
example-row = Получился ряд: { $cells }.
example-scores = Ход приносит { $count } { $count ->
        [one] очко
        [few] очка
       *[other] очков
    }.
example-counter = На счётчике «{ $name }» теперь { $value }.
example-wins = { example-player } выигрывает.
example-loses = { example-player } проигрывает.
example-goes-on = Ход продолжается.
example-touches-nothing = Открытых соседей у элемента нет.
example-matches = Элемент совпадает с { $cells }.
example-clashes = С { $cells } он не совпадает, но эти правила это разрешают.
example-turned-down = { $count ->
        [1] Элемент на { $cells }
       *[other] Элементы на { $cells }
    } переворачивают рубашкой вверх.
example-removed = { $count ->
        [1] Элемент на { $cells }
       *[other] Элементы на { $cells }
    } снимают с поля.

## The booklet of puzzles

booklet-gaps = Соберите картину
    .about = Выложите картину и вставьте в пробелы отложенные элементы, поворачивая их как угодно, чтобы все соседние стороны совпали. Решение только одно. Чем больше точек, тем труднее задача.
    .task = Пробелов: { $turns }
booklet-finish = Закончите пасьянс
    .about = Выложите позицию и сведите пасьянс по его правилам за указанное число ходов. Цель обведена синим.
    .task = Закончите в { $turns } { $turns ->
        [one] ход
       *[few] хода
    }
    .game = Игра { $number }, «{ $title }». { $goal }
booklet-win = Найдите выигрыш
    .about = Выложите позицию и выиграйте за указанное число своих ходов при любой защите. Ваша цель обведена синим, и ваши стрелки смотрят в её сторону.
    .task = Выигрыш в { $turns } { $turns ->
        [one] ход
       *[few] хода
    }
    .game = Игра { $number }, «{ $title }». { $goal } Ход { $seat ->
        [1] юга
       *[2] севера
    }.
booklet-pictures = Ответы: картины
    .about = Если при повороте риски элемента не меняются, он может лежать и так, и так.
booklet-lines = Ответы: ходы
    .about = «B2-C3» — элемент с B2 идёт на C3. Буква в конце показывает, куда смотрит его стрелка: n — вверх, e — вправо, s — вниз, w — влево. За противника приведена самая упорная защита.
    .others = Начать можно и так: { $moves }.

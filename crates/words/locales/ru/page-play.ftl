### The play screen.

play-loading = Партия загружается…
play-not-shown = Не удаётся показать партию
play-patience = пасьянс
play-players = { $count } { $count ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }
play-key =
    .match = Совпадают
    .clash = Не совпадают

## Seats

play-seats = Игроки
play-you = Вы
play-player = Игрок { $number }
play-computer = Компьютер
    .numbered = Компьютер { $number }
play-level = уровень { $level }
play-partner = партнёр: { $names }
play-owner = владелец: { $name }
play-lane =
    .files = снимает вертикали
    .ranks = снимает горизонтали
    .rising-diagonals = снимает диагонали вдоль A0–H7
    .falling-diagonals = снимает диагонали вдоль H0–A7
play-status =
    .finished = у цели
    .put-out = вне игры
    .no-tiles = элементов нет
    .resigned = партия сдана
    .out-of-time = время вышло
play-score = { $count ->
        [chain] Цепочка
        [notches] Сумма цифр
        [taken] Снято
        [exits] Выведено
        [points] Очки
        [penalties] Штраф
        [hand] На руке
        [across] В зачёте
       *[tiles] На поле
    }
play-stock = Стопка
    .size = В стопке { $count } { $count ->
        [one] элемент
        [few] элемента
       *[many] элементов
    }
play-held = Открыт
play-hand = Ваша рука
play-hand-of = На руке: { $name }

## What can be done now

play-your-move = Ваш ход
play-to-move = Ходит { $name }
play-turn-step = { $whose } ({ $number } из { $of })
    .open = { $whose } (продолжение)
play-over = Партия окончена
play-browsing = Ход { $ply } из { $total }
play-do =
    .skip = пропустите эту часть хода
    .pass = пропустите ход
    .end-turn = закончите ход
    .place = положите его на отмеченную клетку
    .partner = снимите в паре с обведённым
    .turn-it = поверните его на месте
    .take-it = снимите его
    .choose-it = укажите на него
    .exit-it = выведите его с поля
play-with =
    .same = { $verb } тем же элементом
    .same-again = { $verb } ещё раз тем же элементом
    .another = { $verb } другим элементом
    .onward = { $verb } тем же элементом в том же направлении
play-may = { $deeds }
play-landing =
    .clean = соседние стороны должны совпасть
    .joined = нужен сосед, и все цифры должны совпасть
    .joins-own = нужен свой сосед, и все цифры должны совпасть
    .joins-enemy = нужен чужой сосед, и все цифры должны совпасть
    .unlike = он не должен совпасть ни с одним соседом
play-only =
    .swap = Можно только поменяться сторонами.
    .draw = Берём для вас элемент из стопки…
    .pass = Ходить нечем, вы пропускаете ход.
    .skip = В этой части хода делать нечего.
    .end-turn = В этот ход больше делать нечего.
    .keep = Элемент никуда не подходит и остаётся у вас.
    .drop = Элемент никуда не подходит и выбывает из игры.
play-drawn = Он взят за вас из стопки.
play-make-room = Элемент пока никуда не подходит. Выберите элемент на поле и освободите место.
play-no-move = У этого элемента нет хода. Нажмите на клетку, чтобы узнать почему, или выберите другой.
play-choose-direction = Подходит в { $count } положениях. Выберите и подтвердите.
play-choose-kind = { $form ->
        [pair] Снять оба элемента?
        [take] Снять этот элемент?
        [choose] Указать на этот элемент?
        [transfer] Переложить элемент сюда?
       *[shift] Пойти сюда, не поворачивая?
    } Подтвердите или выберите другой ход.
play-confirm-move = Нажмите на клетку ещё раз, чтобы подтвердить.
play-will =
    .points = даст { $count } { $count ->
        [one] очко
        [few] очка
       *[many] очков
    }
    .taken = снимет { $count } { $count ->
        [one] элемент
        [few] элемента
       *[many] элементов
    }
    .turned = закроет { $count } { $count ->
        [one] элемент
        [few] элемента
       *[many] элементов
    }
    .kept = заберёт на руку { $count } { $count ->
        [one] элемент
        [few] элемента
       *[many] элементов
    }
    .won = перетянет к вам { $count } { $count ->
        [one] элемент
        [few] элемента
       *[many] элементов
    }
    .rotated = повернёт { $count } { $count ->
        [one] элемент
        [few] элемента
       *[many] элементов
    }
    .crowned = коронует { $count } { $count ->
        [one] элемент
        [few] элемента
       *[many] элементов
    }
    .uncrowned = лишит короны { $count } { $count ->
        [one] элемент
        [few] элемента
       *[many] элементов
    }
    .out = вы выйдете из игры
play-stall-pass = Ещё один пропуск — и партия окончена.
play-stall-turns = Без продвижения партия закончится через { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }.

## What was done

play-did =
    .swap = игроки поменялись сторонами
    .draw = взят элемент из стопки
    .forced-draw = элемент взят автоматически
    .keep = элемент остался на руке
    .drop = элемент сброшен
    .pass = ход пропущен
    .forced-pass = ходить было нечем, ход пропущен автоматически
    .skip = часть хода пропущена
    .end-turn = ход закончен
    .reveal = открыт элемент на { $from }
    .choose = выбран элемент на { $from }
    .open = открыт элемент на { $from }
    .lay = элемент выложен на { $to }
    .travel = с { $from } на { $to }
    .turn = повёрнут элемент на { $from }
    .exit = элемент с { $from } выведен с поля
    .take = снят элемент с { $from }
    .pair = снята пара { $from } и { $to }
play-done =
    .taken = снято: { $count }
    .turned = закрыто: { $count }
    .kept = взято на руку: { $count }
    .won = захвачено: { $count }
    .rotated = повёрнуто: { $count }
    .crowned = короновано: { $count }
    .uncrowned = снято корон: { $count }
    .points = очки: +{ $count }
    .out = игрок выбывает
play-announcements = Последние ходы
play-cells =
    .taken = Снято: { $cells }.
    .turned = Закрыто: { $cells }.
    .won = Захвачено: { $cells }.
    .rotated = Повёрнуто: { $cells }.
    .will-win = Станут вашими: { $cells }.
    .will-take = Будет снято: { $cells }.
    .will-turn = Будет закрыто: { $cells }.
play-moves = Ходы
play-no-moves = Здесь появятся ходы.
play-word =
    .swap = обмен
    .draw = взять
    .keep = оставить
    .drop = сбросить
    .pass = пас
    .skip = пропуск
    .end-turn = конец

## Buttons

play-button =
    .swap = Поменяться
    .draw = Взять
    .keep = Оставить
    .drop = Сбросить
    .pass = Пас
    .end-turn = Закончить ход
    .skip = Пропустить
    .exit = Вывести
    .take = Снять
    .choose = Указать
play-other-move = Другой ход
play-turn = Повернуть
play-confirm = Подтвердить
play-cancel = Отмена
play-to-game = Вернуться к игре
play-to-end = К последнему ходу
play-undo = Отменить
play-rules = Правила
play-more = Ходы и действия
play-stop = Закончить и подвести итог?
    .people = Согласиться должны все за столом. Места распределятся по текущей позиции.
    .people-yes = Все согласны
    .computer = Места распределятся по текущей позиции. Компьютер согласится, если не рассчитывает на большее.
    .computer-yes = Предложить
play-undone = Отменено ходов: { $count }.
play-put-out = { $name }: элемент лёг на { $cell }, вне дома, — игрок выбывает.
    .other = { $name }: последний ход вывел игрока из игры.
play-resign-named = { $name }: сдать партию?
play-resign = Сдаться
    .ask = Сдать партию?
play-call-off = Закрыть
    .ask = Закрыть стол и отменить партию?
play-give-up = Сдаться
    .ask = Бросить этот пасьянс?
play-play-on = Играть дальше
play-new-game = Новая партия
play-turn-board = Повернуть поле
play-step =
    .first = К началу
    .back = Предыдущий ход
    .forward = Следующий ход
    .last = В конец
play-type = Введите ход
    .example = Введите ход, например { $example }
play-export = Экспорт
    .about = В записи есть расклад и все ходы. Импортируйте её на любом устройстве — получится та же партия.
    .record = Запись партии
    .save = Сохранить в файл
    .copy = Скопировать
    .done = Скопировано.
    .by-hand = Запись выделена: скопируйте её сами.
    .link = Поделиться ссылкой
    .link-about = По ссылке партию можно просмотреть или доиграть.
play-keys = Клавиатура
    .board = Перейти на поле
    .cursor = Двигаться по полю
    .next = Следующий элемент с ходом или отмеченная клетка; с Shift — в обратную сторону
    .pick = Выбрать элемент, положить, подтвердить
    .turn = Следующее подходящее положение элемента; то же делает колесо мыши
    .cancel = Вернуть элемент на место
    .hand = Выбрать элемент с руки
    .draw = Взять из стопки
    .keep = Оставить элемент себе или сбросить
    .exit = Вывести выбранный элемент с поля или снять его
    .choose = Указать на выбранный элемент
    .pass = Пропустить ход или его часть, закончить ход
    .type = Ввести ход
    .undo = Отменить ход
    .redo = Вернуть отменённый ход в пасьянсе
    .hint = Совет
    .step = Предыдущий и следующий ход; вне поля — также ← и →
    .flip = Повернуть поле
    .help = Этот список
    .layout = Раскладку переключать не нужно: те же клавиши работают и в русской.
    .notation = Ходы записывают так: B2-D4, B2-D5e (переложить стрелкой на восток; n — север, s — юг, w — запад), @D5n (выложить), R1312@D5n (с руки), ?C4 (открыть или указать), xC4 или xB2C2 (снять), A4-off (вывести), взять, оставить, сбросить, пас.

## The result

play-result =
    .won-together = Вы все победили!
    .lost-together = Вы все проиграли
    .deal-won = Вы выиграли партию
    .deal-lost = Вы проиграли партию
    .deal-drawn = В этой партии ничья
    .deal-winners = { $count ->
        [one] Партию выигрывает { $names }
       *[other] Партию выигрывают { $names }
    }
    .won = Вы победили!
    .shared = Вы делите первое место!
    .lost = Вы проиграли
    .placed = У вас { $place } место
    .drawn = Ничья
    .cancelled = Партия отменена
    .winners = { $count ->
        [one] Побеждает
       *[other] Побеждают
    } { $names }
    .solved = Сошёлся!
    .unsolved = Не сошёлся
play-tie-broken = Вышло поровну, и всё решило правило на случай равенства.
play-place = { $place }-е
play-counted =
    .most = { $score }: чем больше, тем лучше
    .fewest = { $score }: чем меньше, тем лучше
play-moves-made = { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
play-rematch = Реванш
play-new-deal = Новый расклад
play-same-deal = Тот же расклад

## Secret hands and matches

play-curtain = Передайте устройство. Ходит { $name }
    .lift = Показать мои элементы
play-sort =
    .colour = Упорядочить руку по цвету
    .notches = Упорядочить руку по сумме цифр
play-resign-match = Сдаться
    .ask = Сдать весь матч?
    .named = { $name }: сдать весь матч?
match-plan =
    .deals = Матч из { $count } { $count ->
        [one] партии
       *[other] партий
    }
    .total = Матч до { $count }
    .pair = Пара партий
match-deal = партия { $number }
match-sheet =
    .deal = Партия
    .total = Всего
match-next = Следующая партия
    .waiting = Ждём: { $names }…
match-over = { $match }: итоговый счёт.
    .last-deal = Чем кончилась последняя партия: { $reason }
    .limit = Сыграно наибольшее возможное число партий, а нужной суммы никто не набрал.
match-equal-leads = Нужная сумма набрана, но матч идёт, пока все не начнут одинаковое число партий.
play-copy = Это копия, она считается сыгранной с подсказкой. Итог оконченной партии не изменится.
play-redealt = Игрок, видевший свою руку, ушёл, поэтому элементы розданы заново.

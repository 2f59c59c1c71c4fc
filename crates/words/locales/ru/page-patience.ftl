### Пасьянсы: карточка решателя, раскладки дня и цифры в каталоге.

patience-panel = Решатель
patience-verdict = Прогноз
    .winnable = Ещё может сойтись
    .lost = Уже не сойдётся
    .lost-deal = Решения нет
    .unknown = Исход неизвестен
    .checking = Думаю…
    .off = Прогноз выключен
    .given-up = Вы сдались
    .solved = Сошёлся за { $moves } { $moves ->
            [one] ход
            [few] хода
           *[other] ходов
        }
patience-par = Норма { $moves }
    .about = Норма — число ходов, за которое эту раскладку сложил решатель. Иногда удаётся и быстрее.
patience-helped = С подсказкой
patience-secrets = С учётом закрытых элементов.
patience-unproven = Решаемая раскладка не нашлась, поэтому взята случайная.

patience-redo = Вернуть
patience-restart = Заново
patience-hint = Совет
    .about = Покажет выигрышный ход. Партия будет считаться сыгранной с подсказкой.
    .move = Совет: { $move }
patience-solution = Решение
    .full = Показать решение
patience-stop = Стоп
    .full = Остановить показ решения
patience-back = Назад
    .full = Назад, к последней решаемой позиции
patience-leave = Заглянуть в закрытые элементы?
    .about = Чтобы помочь, решателю придётся посмотреть элементы, которых вы не видите. Партия будет считаться сыгранной с подсказкой.
    .yes = Пусть посмотрит
    .no = Играть без подсказок
error-never-winnable = Ни для одной из прежних позиций этой партии решение не найдено.

## Начало партии

patience-deal =
    .shuffled = Решаемая
    .any = Любая

daily = Раскладка дня
    .solved = Раскладка дня сошлась
daily-streak = Серия: { $days } { $days ->
        [one] день
        [few] дня
       *[other] дней
    }
    .longest = { daily-streak } (рекорд — { $longest })
daily-best = Лучший результат: { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }
    .par = { daily-best } при норме { $par }
error-no-daily-deal = На сегодня решаемой раскладки не нашлось. Завтра будет новая.

note-winnable = Решаемы { $share } из { $deals } раскладок
    .bot = Компьютер вслепую выигрывает { $share }

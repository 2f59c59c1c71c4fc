### Puzzles and analysis.

study-share = Поделиться

puzzle-kind =
    .win = Выигрыши
    .finish = Пасьянсы
    .gaps = Картины
    .daily = Задача дня
puzzle-task =
    .win = Выигрыш в { $turns } { $turns ->
        [one] ход
       *[few] хода
    }
    .finish = Закончите в { $turns } { $turns ->
        [one] ход
       *[few] хода
    }
    .gaps = Заполните пробелы
    .picture = Все соседние стороны должны совпасть. Решение только одно.
puzzle-grade = сложность { $grade } из 5
puzzle-making = Составляем задачу…
puzzle-strength = Ваша сила: { $grade } из 5. Решено с первой попытки: { $solved } из { $tried }.
    .untried = Чем больше решите, тем труднее будут задачи.
puzzle-go-on = Верно! { $turns ->
    [0] Теперь закончите ход.
    [one] Остался один ход.
   *[few] Осталось { $turns } хода.
}
puzzle-solved = Решено!
puzzle-shown = Вот и решение.
puzzle-refuted =
    .win = Теперь выиграть в срок не получится.
    .finish = После этого хода закончить в срок не получится.
    .gaps = Остальные не встанут: какой-то элемент не на своём месте.
puzzle-back = Вернуть ход
puzzle-answer = Решение
puzzle-next = Следующая
puzzle-link = Ссылка на задачу
    .about = По ней откроется та же задача, без решения.
puzzle-result = Квадрадомино, { $date }: задача дня решена { $mistakes ->
        [0] с первой попытки
        [one] после { $mistakes } ошибки
       *[other] после { $mistakes } ошибок
    }.
    .label = Ваш результат
    .copy = Скопировать результат

analysis-nothing = Доска для анализа открывается из меню партии или из своей расстановки.
analysis-best = Лучшие ходы по мнению компьютера
    .depth = Глубина расчёта
analysis-wins = выигрыш в { $turns }
analysis-lines = Варианты
    .none = Сделайте ход за любую сторону.
    .remove = Удалить этот вариант
analysis-play-on = Доиграть против компьютера
    .alone = Доиграть с этого места
analysis-shuffled = Элементы, которых никто не видел, здесь перемешаны заново.
analysis-link = Ссылка на анализ
    .about = В ней позиция и все ваши варианты.

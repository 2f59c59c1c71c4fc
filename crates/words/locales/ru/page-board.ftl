### The board in words: for a screen reader, and to explain its marks.

board-name = Поле
board-colour = { $group ->
        [light] светлый
        [dark] тёмный
        [neutral] серый
        [R] красный
        [Y] жёлтый
        [G] зелёный
       *[B] синий
    }
board-facing = { $facing ->
        [n] север
        [e] восток
        [s] юг
       *[w] запад
    }
board-tile = { $colour } элемент стрелкой на { $facing }: север { $n }, восток { $e }, юг { $s }, запад { $w }
board-loose-tile = { $colour } элемент: { $n }, { $e }, { $s }, { $w } по часовой от стрелки
board-plain-tile = { $colour } элемент
    .pointing = { $colour } элемент стрелкой на { $facing }
board-crowned = { $tile }, с короной
board-back = закрытый { $colour } элемент
board-empty = пусто
board-goal = цель
board-outside = вне игрового участка
board-movable = можно сыграть
board-threatened = под боем
board-target = сюда можно пойти
board-prey = будет снят

board-marks = Отметки на поле
board-mark =
    .goal = Ваша цель
    .rival-goal = Цель соперника
    .last = Последний ход
    .emptied = Здесь сняли элемент
    .altered = Изменён последним ходом
    .target = Сюда можно пойти
    .strike = Ход со взятием
    .prey = Этот элемент можно побить
    .flip = Ход с переворотом
    .partner = Можно снять в паре
    .taken = Будет снят
    .flipped = Будет перевёрнут
    .won = Станет вашим
    .rotated = Будет повёрнут
    .mobile = Этим можно ходить
    .threatened = Под боем
    .pair = Эту пару можно снять
    .flaw = Несовпадение: исправьте
board-dyes = На экране { $light } элементы — светлые, а { $dark } — тёмные.
board-dye-colour = { $group ->
        [R] красные
        [Y] жёлтые
        [G] зелёные
       *[B] синие
    }

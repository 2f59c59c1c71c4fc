### What a screen reader says of the board.

board-name = Поле
board-colour = { $group ->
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
board-back = закрытый { $colour } элемент
board-empty = пусто
board-goal = цель
board-outside = вне игрового участка
board-movable = можно сыграть
board-threatened = под боем
board-target = сюда можно пойти

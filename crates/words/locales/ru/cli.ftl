### What the command line tells a player.

## quadradomino replay

replay-house-rules = Свои правила
replay-checked = { $game }: { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }, нарушений нет.
replay-record = Запись { $number } из { $count }
replay-to-move = Ходит игрок { $seat }.
replay-held = Взят элемент { $tile }
replay-crowns = Звёздочкой отмечены элементы с короной.
replay-coins = После знака # стоит номер игрока, чья монета лежит на элементе.
replay-stock = Элементов в стопке { $number }: { $tiles }
replay-seat = Игрок { $seat }
replay-place = { $place }-е место
replay-score = счёт { $score }
replay-hand = на руке { $tiles }

## Files

file-unreadable = Не удаётся прочитать файл: { $detail }

## quadradomino check

check-sound = В файле { $file } ошибок нет.
check-caution = внимание: { $caution }
check-code-page = Файл не в Юникоде; похоже, его кодировка — { $name }. Если название выглядит странно, сохраните файл в UTF-8.
check-same = Правила те же, что в игре «{ $base }».
check-differs = Отличия от игры «{ $base }» (- было, + стало)
replay-match = Это партия { $deal } матча. Суммы по местам: { $totals }.
puzzles-task = { $number }. { $kind ->
        [win] Игрок { $seat } выигрывает. Ходов: { $turns }.
        [finish] Закончите пасьянс. Ходов: { $turns }.
       *[gaps] Дополните картину элементами { $tiles }.
    } Сложность: { $grade } из 5.
puzzles-answer = Ответ: { $line }

interrupted = Прервано. Это итоги того, что успело закончиться.

## Файлы, которые записывает команда

output-unwritable = Не удалось записать { $file }: { $detail }
output-is-input = Файл { $file } эта команда читает, поэтому он не тронут. Укажите для записи другой.
output-other-kind = Файл { $file } уже есть, и это не { $kind ->
        [pdf] PDF
        [svg] прежний набор в SVG
       *[report] прежний отчёт
    }, поэтому он не тронут. Укажите другой файл или сначала удалите этот.

### What the referee says. An error with the reason R is the message error-R, with its facts as variables.
### A fact that is missing is "none", and a `cause` is the words of the error within.

## Why a move is not legal

error-game-over = Партия окончена.
error-no-such-move = { $action ->
        [draw] В этой игре нет стопки.
        [open] В этой игре элементы не открывают.
        [lay] В этой игре элементы не выкладывают.
        [lay-from-hand] В этой игре элементы с руки не выкладывают.
        [keep] В этой игре элементы на руке не оставляют.
        [drop] В этой игре элементы не сбрасывают.
        [turn] В этой игре элементы нельзя переориентировать на месте.
        [exit] В этой игре элементы с поля не выводят.
        [take] В этой игре нельзя просто снять один элемент.
        [swap] В этой игре сторонами не меняются.
        [take-pair] В этой игре пары не снимают.
       *[other] В этой игре выложенные элементы не двигают.
    }
error-not-now = { $phase ->
        [first-move] Так можно сделать только первый ход.
        [after-first-move] Первым ходом так делать нельзя.
        [stock-left] Так можно, только пока не кончилась стопка.
        [stock-empty] Так можно, только когда кончится стопка.
        [tiles-to-open] Так можно, только пока есть что открывать.
        [nothing-to-open] Так можно, только когда открывать уже нечего.
        [holding] Так можно только освобождать место для взятого элемента, и не для всякого.
        [other-seat] Этот ход — для другого игрока.
        [second-turn] Поменяться сторонами можно только вместо первого хода второго игрока.
        [ahead] Так можно, только когда вы ведёте в счёте.
       *[other] На этом этапе игры так нельзя.
    }
error-duty = { $duty ->
        [capture] { duty-capture }
        [match] { duty-match }
        [goal] { duty-goal }
        [lay] { duty-lay }
        [take] { duty-take }
        [open-beside] { duty-open-beside }
       *[move] { duty-move }
    } Например: { $example }.
error-must-move = Нельзя пропустить ход, пока есть чем ходить, например { $example }.
error-mid-turn = Закончите ход, например { $example }, или откажитесь от продолжения.
error-still-holding = Сначала решите, что делать со взятым элементом.
error-nothing-held = Вы ещё не взяли элемент: сначала возьмите или откройте его.
error-no-stock = Стопка кончилась.
error-not-in-hand = Элемента { $tile } у вас на руке нет.
error-wrong-tile = Элементом этого цвета так ходить нельзя.
error-empty-cell = На { $cell } нет элемента.
error-face-down = Элемент на { $cell } закрыт.
error-face-up = Элемент на { $cell } уже открыт.
error-wrong-owner = { $whose ->
        [own] Элемент на { $cell } не ваш.
        [enemy] Элемент на { $cell } не принадлежит противнику.
        [enemy-or-neutral] Элемент на { $cell } принадлежит вашей стороне.
        [neutral] У элемента на { $cell } есть хозяин.
        [pointing-forward] Элемент на { $cell } не смотрит стрелкой от вас.
        [crowned] У элемента на { $cell } нет короны.
        [own-crowned] У элемента на { $cell } нет короны.
        [enemy-crowned] У элемента на { $cell } нет короны.
        [uncrowned] Элемент с короной так не ходит.
        [own-uncrowned] Элемент с короной так не ходит.
        [enemy-uncrowned] Элемент с короной так не ходит.
       *[other] Элемент на { $cell } не того цвета для этого хода.
    }
error-wrong-source = { $action ->
        [exit] С клетки { $cell } вывести элемент с поля нельзя.
        [take] С клетки { $cell } снимать элемент нельзя.
       *[other] Элемент на { $cell } должен остаться на месте.
    }
error-not-lowest = Элемент на { $cell } ждёт, пока не опустеет горизонталь { $rank }.
error-not-beside-face-up = Рядом с { $cell } нет открытого элемента.
error-not-matching-own = Элемент на { $cell } не совпадает ни с одним вашим.
error-not-a-pair = У клеток { $cell } и { $neighbour } нет общей стороны.
error-pair-clashes = Это не пара: { $digit } на { $cell } против { $against } на { $neighbour }.
error-facing-kept = При этом ходе элемент не поворачивают: пишите { $plain }.
error-facing-needed = Для этого хода нужно направление: добавьте n, e, s или w.
error-wrong-facing = При этом ходе так ориентировать элемент нельзя.
error-no-change = Так элемент на { $cell } останется как был.
error-occupied = Клетка { $cell } занята.
error-outside-area = Клетка { $cell } лежит вне области, куда можно так ходить.
error-not-in-line = Клетки { $from } и { $cell } не лежат на одной прямой.
error-not-a-step = С { $from } на { $cell } за один шаг не попасть.
error-not-a-knights-move = С { $from } на { $cell } { $or_step ->
        [true] этому элементу не попасть ни шагом, ни ходом коня
       *[false] ходом коня не попасть
    }.
error-wrong-direction = В направлении от { $from } к { $cell } ходить нельзя.
error-blocked = Путь на { $cell } преграждает элемент на { $by }.
error-leaves-area = Путь на { $cell } выходит из игровой области на клетке { $by }.
error-no-jump = С { $from } на { $cell } не допрыгать: прыгают через свои элементы, и каждый раз без несовпадений.
error-clash = На { $cell } не совпадут цифры: { $digit } против { $against } у элемента на { $neighbour }.
error-no-match = { $whose ->
        [own] На { $cell } элемент не совпадёт ни с одним вашим.
        [enemy] На { $cell } элемент не совпадёт ни с одним элементом противника.
       *[other] На { $cell } у элемента не будет соседей, а его нужно приставить к другому.
    }
error-alike = На { $cell } элемент совпадёт с { $neighbour }, а здесь одинаковые цифры соприкасаться не должны.
error-rim = На { $cell } элемент должен смотреть на границу цифрой { $digit }.
error-wrong-pick = { $pick ->
        [last-landed] Так можно ходить только элементом, поставленным последним.
        [not-last-landed] Элемент на { $cell } поставлен последним, им ходить нельзя.
       *[free-side] У элемента на { $cell } нет свободной стороны.
    }
error-wrong-place = { $place ->
        [lowest-free] { $cell } — не самая нижняя свободная клетка своей вертикали.
        [beside-last] Клетка { $cell } не рядом с элементом, поставленным последним.
        [beside-own] Клетка { $cell } не рядом с вашим элементом.
        [apart] Клетка { $cell } рядом с другим элементом, а ставить нужно в стороне.
       *[farthest] Элемент едет до упора и на { $cell } не остановится.
    }
error-wrong-reach = { $place ->
        [beside-last] Клетка { $cell } не в той стороне от элемента, поставленного последним, или до неё не достать.
        [beside-own] Клетка { $cell } не в той стороне от ваших элементов, или до неё не достать.
       *[apart] До клетки { $cell } достаёт другой элемент, а ставить нужно в стороне.
    }
error-not-alike = { $pair ->
        [same-colour] Элементы на { $cell } и { $neighbour } разного цвета.
        [same-digits] У элементов на { $cell } и { $neighbour } разные цифры.
        [same-total] У элементов на { $cell } и { $neighbour } разные суммы цифр.
       *[like-side] У элементов на { $cell } и { $neighbour } с каждой стороны разные цифры.
    }
error-too-far = От { $from } до { $cell } слишком далеко: можно не больше { $range }.
error-no-such-jump = По этим правилам с { $from } на { $cell } не допрыгнуть.
error-not-provided = После этого хода не выполнилось бы то, чего требуют правила.
error-wrong-step = Сейчас нужно другое действие, например { $example }.
error-already-moved = Элемент на { $cell } в этом ходу уже ходил.
error-not-onward = Элемент должен идти дальше в том же направлении, а { $cell } в другой стороне.
error-unfit-tile = Элемент на { $cell } стоит не так, как нужно для этого хода.
error-nothing-to-take = Этим ходом нужно снять элемент, а на { $cell } снимать нечего.
error-wrong-distance = В этом направлении элемент с { $from } должен пройти ровно { $distance } { $distance ->
        [one] клетку
        [few] клетки
       *[other] клеток
    }.

## What must be done if it can be

duty-capture = Есть возможность снять элемент — снимать обязательно.
duty-match = Этот элемент можно приставить к другому — приставлять обязательно.
duty-goal = Элементу есть место в отмеченной области — класть нужно туда.
duty-lay = Элемент есть куда выложить — выкладывать обязательно.
duty-take = Пока есть что снять с поля, снимать обязательно.
duty-open-beside = Открывать нужно элемент рядом с уже открытым.
duty-move = Есть другой ход, и он обязателен.

## Why a game ended

cause-reached-goal = Элемент дошёл до цели.
cause-held-goal = Элемент дошёл до цели и уцелел после ответного хода.
cause-first-out = Первый элемент вышел с поля.
cause-no-enemy-left = У проигравшего не осталось элементов.
cause-stranded = Последний элемент противника снят слишком рано, когда остальное для победы ещё не сделано.
cause-no-tiles-left = Победитель избавился от всех элементов.
cause-hand-empty = У победителя не осталось элементов на руке.
cause-score-reached = Набран победный счёт.
cause-row = Ряд собран.
cause-finished = Первое место у тех, кто достиг цели.
cause-one-side-left = Играть больше не с кем.
cause-stock-empty = Все элементы разыграны.
cause-board-empty = На поле не осталось открытых элементов.
cause-tiles-gone = Элементов, за которые шла борьба, не осталось.
cause-goals-taken = Занимать больше нечего.
cause-rule = Последний ход по правилам сразу приносит победу.
cause-all-passed = Все подряд пропустили ход.
cause-no-progress = Тупик: слишком много ходов прошло без продвижения.
cause-solved = Пасьянс сошёлся.
cause-stuck = Ходов больше нет.
cause-turn-limit = Партия дошла до предела: 1000 ходов с продвижением.

## Text that names nothing

error-not-a-cell = «{ $text }» — не клетка: клетки идут от A0 до H9.
error-not-a-tile = Элемента «{ $text }» в наборе нет. Элементы записывают так: R1312.
error-not-a-direction = В записи «{ $text }» нужно направление: n, e, s или w.
error-not-a-move = «{ $text }» — не ход. Ходы записывают так: B2-C3, B2-D5e, @D5e, R1312@D5e, ?C4, xC4, A4-off, draw или pass.
error-unknown-game = Игры «{ $game }» нет: у игр номера от 1 до 24.
error-no-variants = У игры { $game } нет вариантов, в том числе «{ $variant }».
error-unknown-variant = У игры { $game } нет варианта «{ $variant }». Есть такие: { $choices }.
error-variant-excludes = Вариант +{ $variant } не сочетается с +{ $other }.
error-variant-requires = Вариант +{ $variant } возможен только вместе с +{ $other }.

## Deals and records

error-wrong-players = Игроков не может быть { $players }: в этой игре их не меньше { $fewest } и не больше { $most }.
error-tile-twice = Элемент { $tile } встречается в раскладке дважды.
error-wrong-stocks = Стопок в раскладке: { $found }, а для этой игры нужно { $needed }.
error-not-unicode = Строка { $line } не в кодировке UTF-8 или UTF-16: сохраните файл в UTF-8.
error-record-too-long = Запись слишком велика: предел в байтах — { $limit }.
error-not-a-record = Это не запись партии. Запись начинается с фигурной скобки и содержит «deal» и «moves».
error-record-cut-short = Запись неполная: она обрывается в строке { $line }. Скопируйте её до конца или откройте как файл.
error-record-lacks = В записи нет поля «{ $field }».
error-record-unreadable = Запись повреждена в строке { $line }, около «{ $near }».
error-unknown-record-format = У записи формат { $format }, а эта программа читает формат 1. Попробуйте версию поновее.
error-game-or-rules = Укажите что-то одно: название игры или текст её правил.
error-bad-move = Ход { $number } ({ $text }): { $cause }
error-bad-rules = Правила, строка { $line }: { $cause }

## Mistakes in a ruleset file

mistake = Строка { $line }{ $variant ->
        [none] {""}
       *[other] , с вариантом +{ $variant }
    }: { $cause }
likely-fix = { $meant ->
        [none] {""}
       *[other] {" "}Может быть, «{ $meant }»?
    }
near-phrases = { $near ->
        [none] {""}
       *[other] {" "}Ближе всего: { $near }.
    }
error-stray-comma = Уберите этот знак: после значения ничего не ставят, а запятые бывают только внутри скобок.
error-unquoted-name = Название с пробелами или нелатинскими буквами пишут в кавычках: { $meant }.
error-only-for-ending = «{ $word }» годится только для окончания.
error-needs-rivals = Для «{ $word }» нужны соперники, а здесь все играют заодно.
error-file-too-long = Файл слишком велик: предел в байтах — { $limit }.
error-not-plain-text = Это документ текстового редактора. Сохраните его как обычный текст (.txt или .toml) и откройте новый файл.
error-pdf-for-rules = Это PDF. Правила игры хранятся в файле .toml.
error-json-for-rules = Это JSON — например, запись партии или резервная копия. Правила игры хранятся в файле .toml.
error-syntax = Не удаётся прочитать: { $detail }
error-curly-quotes = Эти кавычки не подходят. Нужны прямые, "вот такие".
error-odd-space = Здесь неразрывный или невидимый пробел. Замените его обычным.
error-unquoted = Текст пишут в кавычках: { $meant }.
error-unclosed = Не хватает закрывающего знака { $mark }.
error-missing-comma = Не хватает запятой.
error-not-key-and-value = В строке должно быть ключ = значение, [заголовок] или # примечание.
error-duplicate-key = «{ $word }» встречается дважды. Уберите или переименуйте одно из двух.
error-wrong-type = { $expected ->
        [list] Здесь нужен список в квадратных скобках.
        [boolean] Здесь нужно true или false, без кавычек.
        [number] Здесь нужно небольшое целое число, без кавычек.
        [table] Здесь нужна группа ключей под своим [заголовком].
        [seats] Здесь нужно число игроков, например 2, или диапазон, например "2..8".
        [partners] Здесь нужны команды, например [[1, 3], [2, 4]], или "all".
        [texts] Здесь нужен текст в кавычках или список, по тексту на каждого игрока.
       *[text] Здесь нужен текст в кавычках.
    }{ likely-fix }
error-too-long = Этот текст слишком длинный: предел в знаках — { $limit }.
error-unknown-base = Встроенной игры «{ $word }» нет. Игры называют так: 14 или 14+king.
error-unknown-format = У файла формат { $format }, а эта программа читает формат 1.
error-unknown-key = Неизвестный ключ «{ $word }».{ likely-fix }
error-unknown-value = Неизвестное значение «{ $word }». Возможны: { $choices }.{ likely-fix }
error-missing-key = Не хватает ключа «{ $key }».
error-unknown-area = Неизвестная область «{ $word }».{ likely-fix }
error-unknown-tiles = Неизвестные элементы «{ $word }».{ likely-fix }
error-unknown-condition = Неизвестное условие «{ $word }».{ likely-fix }{ near-phrases }
error-unknown-effect = Неизвестное следствие хода «{ $word }».{ likely-fix }{ near-phrases }
error-unknown-count = Неизвестная величина «{ $word }».{ likely-fix }{ near-phrases }
error-unknown-step = Неизвестный шаг «{ $word }». Шаг — это «must» или «may» и имя хода.{ likely-fix }
error-unknown-tie-break = Неизвестный показатель «{ $word }». Напишите «most» или «fewest» и величину либо условие.{ likely-fix }
error-unknown-counter = Нет счётчика с именем «{ $word }». Добавьте его в «counters».{ likely-fix }
error-not-here = «{ $word }» здесь использовать нельзя.
error-unseen-tile = Здесь «{ $word }» зависело бы от цифр элемента, которого ещё никто не видел. Пусть элемент сначала берут из стопки, а выкладывают другим ходом.
error-nested-can = В «can { $word }» нельзя назвать ход, у которого есть «provided» или собственное «can».
error-too-many-seats = «{ $word }» годится, только если игроков не больше { $most }.
error-not-in-either = «{ $word }» нельзя ставить рядом с «or». Напишите вместо этого два хода, действия или окончания.
error-not-for-other-seats = Другого игрока можно только заставить взять элементы, получить или потерять очки, изменить счётчик или выбыть.
error-too-many-conditions = У действия или шага может быть не больше двух условий. В списке пишите каждое условие отдельным пунктом.
error-unknown-entry = Нет раздела с именем «{ $word }».{ likely-fix }
error-out-of-range = «{ $key }»: допустимо от { $least } до { $most }.
error-wrong-length = Записей в «{ $key }» должно быть от { $least } до { $most }.
error-not-one-each = Нужно по значению на каждого игрока: всего { $seats }, а не { $found }.
error-needs-fixed-seats = Для этого в «seats» должно быть одно число.
error-needs-four-seats = Для рассадки по четвертям нужны четыре игрока.
error-bad-partners = В «partners» каждого игрока называют один раз, а команд должно быть не меньше двух.
error-bad-owners = В «owners» должно быть "arrows" (для двух или четырёх игроков по сторонам поля), "coins" либо список разных цветов или комплектов.
error-needs = Для «{ $word }» нужен ключ «{ $key }».
error-either-or = Укажите что-то одно: «{ $one }» или «{ $other }».
error-not-for-this-move = Для хода этого вида «{ $word }» не имеет смысла.
error-only-for-patience = «{ $word }» бывает только в пасьянсе.
error-not-for-patience = «{ $word }» в пасьянсе не бывает.
error-cells-for-tiles = { $cells } { $cells ->
        [one] клетка
        [few] клетки
       *[many] клеток
    } на { $tiles } { $tiles ->
        [one] элемент
        [few] элемента
       *[many] элементов
    }.
error-cell-dealt-twice = На { $cell } элемент кладут дважды.
error-tiles-overlap = Часть этих элементов уже раздана. В двух разделах элементы должны быть либо одни и те же, либо совсем разные.
error-stock-too-small = В стопке не хватит элементов, чтобы раздать всем по { $hand }.
error-circle = Ходы ждут друг друга по кругу через «{ $word }».
error-secret-score = Сумма цифр на закрытой руке — тайна, поэтому от такого счёта не могут зависеть ни ходы, ни продвижение.
error-penalty-and-reward = Здесь лучше тот счёт, что меньше, и складывать его с очками за победу нельзя. Выберите что-то одно.
error-match-length = { $setting ->
        [deals] В матче может быть от 1 до { $most } партий.
       *[total] Матч играют до суммы от 1 до { $most }.
    }
error-no-pair = Для пары партий нужны две стороны, которые могут поменяться местами, и открытые руки.
error-bad-deal = Партия { $number }: { $cause }
error-match-over = Матч закончился после партии { $number }, а запись продолжается.

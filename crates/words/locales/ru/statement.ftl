### The pieces from which crates/statement tells any ruleset.

## Headings and links

say-untitled = Свои правила
say-section-players = Игроки
say-section-setup = Раскладка
say-section-turn = В свой ход можно сделать одно из этого
say-section-holding = Затем, со взятым элементом
say-section-end = Чем кончается игра
say-section-general = Общие правила
say-reordered = Правила в разделе «{ $section }» идут в другом порядке. Если подходят два, действует первое.
say-and = { $first } и { $last }
say-or = { $first } или { $last }
say-nor = ; ни{" "}
say-against = {" "}против{" "}
say-for-seat = у игрока { $seat } — { $what }

## Players

say-seats-alone = Пасьянс: игрок один.
say-seats-opposite = Играют двое. Игрок 1 сидит с юга и начинает, игрок 2 — с севера.
say-seats-sides = Играют четверо, по одному с каждой стороны. Ходят по очереди: юг, восток, север, запад.
say-seats-quarters = Играют четверо, у каждого своя четверть. Ходят по очереди: юго-запад, юго-восток, северо-восток, северо-запад. Первые двое смотрят на север, остальные — на юг.
say-all-face-north = Где бы ни сидели игроки, все играют как бы с юга: «вперёд» и «от себя» значит на север.
say-seats-fixed = Игроков — { $most }, ходят по очереди.
say-seats-range = Игроков — от { $fewest } до { $most }, ходят по очереди.
say-partners = Командами: игроки { $teams }. Партнёры друг другу не противники, очки у них общие и место тоже.
say-all-partners = Все играют заодно: счёт общий, выигрывают и проигрывают вместе.
say-owners-arrows = Ваши элементы — те, что смотрят стрелкой от вас.
say-owners-colours = У каждого свои элементы: { $each }.
say-without-tiles = У кого на поле не осталось открытых элементов, тот больше не ходит.

## Setting up

say-deal-all = Перемешайте { $tiles } и разложите { $onto } { $facing }.
say-deal-some = Перемешайте { $tiles } и положите { $count } из них { $onto } { $facing }.
say-deal-layout = Положите { $onto } { $facing }, ряд за рядом с северо-запада: { $tiles }.
say-dealt-north = стрелками на север
say-dealt-east = стрелками на восток
say-dealt-south = стрелками на юг
say-dealt-west = стрелками на запад
say-dealt-random = лицом вверх, стрелками как придётся
say-dealt-face-down = рубашкой вверх
say-stock-shared = { $layers ->
        [0] Стопка с самого начала пуста.
        [1] Перемешайте { $tiles } и сложите закрытой стопкой.
       *[other] Сложите закрытую стопку слоями, перемешав каждый. Сверху вниз: { $tiles }.
    }
say-stock-each = У каждого своя перемешанная закрытая стопка: { $each }.
say-rest-of = оставшиеся { $tiles }
say-hand = Каждый берёт из стопки на руку { $count } { $count ->
        [one] элемент
        [few] элемента
       *[many] элементов
    }.
say-hand-alone = Возьмите из стопки на руку { $count } { $count ->
        [one] элемент
        [few] элемента
       *[many] элементов
    }.
say-refill = В конце каждого своего хода добирайте на руку до { $count }, пока не кончится стопка.
say-winnable = Играют только расклады, которые сходятся. Компьютер подбирает такой, а любой берёт, только если долгий поиск ничего не дал.
say-deal-until = Раскладывайте заново (до 200 раз), пока первый игрок не сможет { $action }.
say-area = Игра идёт { $on }.
say-goal = Ваша цель — { $area }.
say-goals = Цели: { $each }.

## Tiles: one of them, all of them, and the form that follows "of" or a number

say-tiles-any =
    .one = любой элемент
    .all = элементы
    .of = элементов
say-tiles-own =
    .one = свой элемент
    .all = ваши элементы
    .of = ваших элементов
say-tiles-enemy =
    .one = элемент противника
    .all = элементы противника
    .of = элементов противника
say-tiles-enemy-or-neutral =
    .one = чужой или ничей элемент
    .all = чужие и ничьи элементы
    .of = чужих или ничьих элементов
say-tiles-set-1 =
    .one = элемент первого комплекта
    .all = элементы первого комплекта
    .of = элементов первого комплекта
say-tiles-set-2 =
    .one = элемент второго комплекта
    .all = элементы второго комплекта
    .of = элементов второго комплекта
say-tiles-red =
    .one = красный элемент
    .all = красные элементы
    .of = красных элементов
say-tiles-yellow =
    .one = жёлтый элемент
    .all = жёлтые элементы
    .of = жёлтых элементов
say-tiles-green =
    .one = зелёный элемент
    .all = зелёные элементы
    .of = зелёных элементов
say-tiles-blue =
    .one = синий элемент
    .all = синие элементы
    .of = синих элементов
say-tiles-same-colour =
    .of = элементов одного цвета
say-tiles-all =
    .all = элементы обоих комплектов
say-no-tiles = пусто

## Areas: the name, where a tile stands, where it goes, and the form that follows "except" or "within"

say-area-board =
    .name = всё поле
    .on = на всём поле
    .onto = на всё поле
    .of = всего поля
say-area-centre =
    .name = центральный участок
    .on = на центральном участке
    .onto = на центральный участок
    .of = центрального участка
say-area-periphery =
    .name = периферия
    .on = на периферии
    .onto = на периферию
    .of = периферии
say-area-ring =
    .name = кольцо центрального участка
    .on = на кольце центрального участка
    .onto = на кольцо центрального участка
    .of = кольца центрального участка
say-area-inner =
    .name = внутренние клетки C2–F7
    .on = на внутренних клетках C2–F7
    .onto = на внутренние клетки C2–F7
    .of = внутренних клеток C2–F7
say-area-south-half =
    .name = южная половина
    .on = на южной половине
    .onto = на южную половину
    .of = южной половины
say-area-north-half =
    .name = северная половина
    .on = на северной половине
    .onto = на северную половину
    .of = северной половины
say-area-dark =
    .name = тёмные клетки
    .on = на тёмных клетках
    .onto = на тёмные клетки
    .of = тёмных клеток
say-area-light =
    .name = светлые клетки
    .on = на светлых клетках
    .onto = на светлые клетки
    .of = светлых клеток
say-area-corners =
    .name = угловые клетки
    .on = на угловых клетках
    .onto = на угловые клетки
    .of = угловых клеток
say-area-nowhere =
    .name = пустая область
    .on = на пустой области
    .onto = на пустую область
    .of = пустой области
say-area-own-half =
    .name = ваша половина
    .on = на вашей половине
    .onto = на вашу половину
    .of = вашей половины
say-area-enemy-half =
    .name = дальняя от вас половина
    .on = на дальней от вас половине
    .onto = на дальнюю от вас половину
    .of = дальней от вас половины
say-area-near-edge =
    .name = ближний к вам край
    .on = на ближнем к вам краю
    .onto = на ближний к вам край
    .of = ближнего к вам края
say-area-far-edge =
    .name = дальний от вас край
    .on = на дальнем от вас краю
    .onto = на дальний от вас край
    .of = дальнего от вас края
say-area-goal =
    .name = ваша цель
    .on = на клетках вашей цели
    .onto = на клетки вашей цели
    .of = клеток вашей цели
say-area-cell =
    .name = клетка { $cells }
    .on = на клетке { $cells }
    .onto = на клетку { $cells }
    .of = клетки { $cells }
say-area-cells =
    .name = клетки { $cells }
    .on = на клетках { $cells }
    .onto = на клетки { $cells }
    .of = клеток { $cells }
say-area-by-seat =
    .name = свои клетки ({ $each })
    .on = на своих клетках ({ $each })
    .onto = на свои клетки ({ $each })
    .of = своих клеток ({ $each })
say-within = { $area } в пределах { $other }
say-without = { $area } без { $other }
say-on-the-board = на поле

## Moves. Each phrase can follow "you may" or "you cannot"

say-do-draw = взять верхний элемент стопки
say-do-open = поднять с поля и открыть { $tile } из закрытых
say-do-lay = выложить { $tile }
say-do-keep = оставить { $tile } на руке
say-do-drop = сбросить { $tile }
say-do-lay-from-hand = выложить с руки { $tile }
say-do-transfer = переложить { $tile }
say-do-turn = переориентировать на месте { $tile }
say-do-carry = переложить, не поворачивая, { $tile }
say-do-slide = переместить { $tile } на любое расстояние { $way } по свободным клеткам
say-do-slide-within = переместить { $tile } { $way } по свободным клеткам не дальше чем на { $range } { $range ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }
say-do-step = переместить { $tile } на одну клетку { $way }
say-do-knight = переместить { $tile } ходом шахматного коня
say-do-jump = перенести { $tile } { $way } через соседний { $over }, { $range ->
        [0] одним или несколькими прыжками, каждый раз опуская его
        [1] опустив его сразу за ним
       *[other] не более чем { $range } прыжками, каждый раз опуская его
    }
say-do-exit = вывести с поля { $tile }
say-do-take = снять с поля { $tile }
say-do-take-pair = снять с поля пару совпавших { $tile }
say-do-take-like-side = снять с поля пару { $tile }, где бы они ни лежали, если у них с одной и той же стороны одинаковая цифра
say-do-take-same-digits = снять с поля пару { $tile } с теми же цифрами в том же порядке, где бы они ни лежали и как бы ни были повёрнуты
say-do-take-same-colour = снять с поля пару { $tile } одного цвета, где бы они ни лежали
say-do-pass = пропустить ход
say-do-swap = вместо первого хода второго игрока поменяться сторонами: забрать себе всё, что есть у первого, и передать ход ему
say-over-any = открытый элемент
say-over-own = свой
say-over-enemy = элемент противника
say-over-enemy-or-neutral = чужой или ничей
say-over-set-1 = элемент первого комплекта
say-over-set-2 = элемент второго комплекта
say-over-red = красный
say-over-yellow = жёлтый
say-over-green = зелёный
say-over-blue = синий
say-held = элемент
say-held-if = элемент (если это { $tile })
say-from = {" "}(из стоящих { $on })
say-elsewhere = {" "}на другую клетку
say-turn-on = {" "}(где угодно { $on })
say-pick-lowest-rank = {" "}с самой нижней занятой ими горизонтали
say-pick-beside-face-up = {" "}(рядом с открытым)
say-pick-matching-own = {" "}(совпавший с вашим)
say-pick-free-side = {" "}({ $of ->
        [pair] у каждого
       *[one] у него
    } должна быть сторона без соседа)
say-pick-last-landed = {" "}(только поставленный последним)
say-pick-not-last-landed = {" "}(кроме поставленного последним)
say-place-lowest-free = {" "}на самую южную свободную клетку вертикали
say-place-beside-last = {" "}рядом с клеткой, куда элемент ставили в прошлый раз (если ставили)
say-place-beside-own = {" "}рядом со своим
say-place-apart = {" "}в стороне от остальных
say-place-farthest = {" "}до упора
say-way-all = по прямой или по диагонали
say-way-straight = по вертикали или горизонтали
say-way-diagonal = по диагонали
say-way-forward = вперёд (прямо или по диагонали)
say-facing = {" "}стрелкой { $ways }
say-bearing-forward = от себя
say-bearing-right = вправо
say-bearing-back = к себе
say-bearing-left = влево
say-landing-any = , не глядя на цифры соседей
say-landing-clean = {" "}без несовпадений
say-landing-joined = , приставив к другому без несовпадений
say-landing-joins-own = , приставив к своему без несовпадений
say-landing-joins-enemy = , приставив к элементу противника без несовпадений
say-landing-unlike = {" "}без единого совпадения
say-own-area = Игровая область для этого хода — { $area }.
say-rim = На каждой стороне, обращённой за границу игровой области, должна быть цифра { $digit }.
say-only-when = Только когда { $conditions }.
say-provided = Только если после этого { $conditions }.
say-deed-rim = {" "}(цифрой { $digit } к границе)
say-deed-provided = {" "}(если после этого { $conditions })
say-deed-when = { $action } (это разрешено, когда { $conditions })
say-unless-laid = Только если его нельзя выложить.
say-unless = { $count ->
        [1] Только если нельзя { $actions }.
       *[other] Только если нельзя ни { $actions }.
    }
say-then = После этого { $effects }.
say-on-goal = Если он встал на вашу цель, { $effects }.
say-lanes = Ряды считаются только в одном направлении: { $each }.
say-lane-file = вертикали
say-lane-rank = горизонтали
say-lane-rising = диагонали вроде A0–H7
say-lane-falling = диагонали вроде H0–A7
say-followed-by = Тем же ходом можно ещё один раз { $action }.
say-added-move = У этого дополнительного действия свои правила. { $rules }

## What follows a move

say-which-matched = { $tiles }, с которыми он совпал
say-which-clashing = { $tiles }, с которыми он не совпал
say-which-touched = { $tiles }, которых он касается
say-which-lower = { $tiles }, у которых на общей с ним стороне цифра меньше
say-which-chained = { $tiles }, которые связаны с ним цепочкой своих совпадений
say-which-flanked = { $tiles }, которые зажаты по прямой или по диагонали между ним и вашим элементом
say-which-surrounded = { $tiles } рядом с ним, возле которых не осталось свободной клетки
say-which-jumped = { $tiles }, через которые он перепрыгнул
say-effect-if = { $effect }, если { $conditions }
say-effect-capture-tiles = снимите { $tiles }
say-effect-keep-tiles = заберите на руку { $tiles }
say-effect-turn-down-tiles = переверните рубашкой вверх { $tiles }
say-effect-turn-forward-tiles = поверните стрелкой от себя { $tiles }
say-effect-turn-down = переверните его рубашкой вверх
say-effect-take-runs = заберите все закрытые элементы, лежащие подряд по { $length } и больше на вертикали, горизонтали или диагонали
say-effect-clear-lines = снимите все вертикали и горизонтали игровой области, которые заполнены и смотрят в одну сторону
say-effect-keep = оставьте его на руке
say-effect-score = вы получаете { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }
say-effect-score-digits = вы получаете сумму его совпавших цифр
say-effect-score-each = к вашим очкам прибавляется { $count }{ $points ->
        [1] {""}
       *[other] {" "}× { $points }
    }
say-effect-lose = вы теряете { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    } (ниже нуля счёт не падает)
say-effect-lose-each = из ваших очков вычитается { $count }{ $points ->
        [1] {""}
       *[other] {" "}× { $points }
    } (ниже нуля счёт не падает)
say-effect-draw = возьмите из стопки на руку { $count } { $count ->
        [one] элемент
        [few] элемента
       *[many] элементов
    }, пока она не кончилась
say-effect-play-again = вы ходите ещё раз
say-effect-skip-next = следующий игрок пропускает ход
say-effect-reverse-order = очерёдность ходов меняется на обратную
say-effect-win-game = вы выигрываете
say-effect-win-together = вы все выигрываете
say-effect-win-patience = пасьянс сошёлся
say-effect-put-out = вы выбываете из игры

## Conditions

say-if-first-move = в партии ещё никто не ходил и не брал элемент
say-if-after-first-move = первый ход уже сделан
say-if-stock-left = стопка не кончилась
say-if-stock-empty = стопка кончилась
say-if-tiles-to-open = есть что открывать
say-if-nothing-to-open = открывать уже нечего
say-if-hand-empty = у вас на руке пусто
say-if-holding = вы взяли { $tile }
say-if-ahead = у вас счёт лучше всех
say-if-no-score = ваш счёт равен нулю
say-if-score = ваш счёт не меньше { $score }
say-if-no-clash = на поле нет несовпадений
say-if-goals-taken = все цели оставшихся игроков заняты закрытыми элементами
say-if-one-side-left = в игре осталось не больше одного игрока или команды
say-if-after-reply = только что сходил противник
say-if-empty = { $on } нет открытых элементов
say-if-no-tile = { $on } нет { $tiles }
say-if-some-tile = { $on } стоит хотя бы один из { $tiles }
say-if-every-tile = все { $tiles } стоят { $on }
say-if-row = { $length } из { $tiles } стоят подряд по прямой или по диагонали
say-if-arrows = { $length } { $length ->
        [one] элемент
        [few] элемента
       *[many] элементов
    } подряд, по прямой или по диагонали, смотрят стрелкой от вас
say-if-square = четыре из { $tiles } стоят квадратом 2×2
say-if-chain = { $size } из { $tiles } связаны совпавшими сторонами в одну цепочку
say-if-link = цепочка из { $tiles }, связанных совпавшими сторонами, тянется от { $from } до { $to }
say-if-seat = вы игрок { $seat }
say-if-not-seat = вы не игрок { $seat }
say-if-just-moved = вы только что сходили
say-if-no-move = ваша очередь, а ходить нечем
say-if-landed-on = после последнего хода элемент оказался { $on }
say-if-last-move-was = последним ходом было «{ $action }»
say-if-first-turn = идёт первый ход партии
say-if-first-round = идёт первый круг
say-if-turns-played = всего { $number ->
        [one] сделан { $number } ход
        [few] сделано { $number } хода
       *[many] сделано { $number } ходов
    }
say-if-not = неверно, что { $condition }
say-if-at-least = { $count } не меньше { $number }
say-if-at-most = { $count } не больше { $number }
say-if-exactly = { $count } — ровно { $number }

## What is counted

say-count-tiles = число { $tiles } { $on }
say-count-face-down = число закрытых элементов { $on }
say-count-free-cells = число свободных клеток { $on }
say-count-clashes = число несовпадений на поле
say-count-hand = число элементов у вас на руке
say-count-stock = число элементов в стопке
say-count-points = ваш счёт
say-count-lead = ваш отрыв от лучшего из соперников
say-count-turns = общее число сделанных ходов
say-count-rounds = число сыгранных кругов
say-count-extra-turns = число дополнительных ходов подряд
say-count-taken = число снятых за ход элементов
say-count-matches = число совпавших при ходе сторон
say-count-selected = для только что поставленного элемента число { $tiles }

## Endings and scores

# $whom is "one" if the conditions can hold for one player and not for another.
say-game-finishes = { $whom ->
       *[one] Вы заканчиваете игру и сбрасываете руку, когда { $conditions }. Остальные играют дальше; { $order ->
            [in-order] кто закончил раньше, тот выше.
           *[shared] все закончившие делят первое место.
        }
        [all] Все, кто ещё играет, заканчивают разом, когда { $conditions }.
    }
say-game-wins = { $whom ->
       *[one] Вы выигрываете, когда { $conditions }.
        [all] Партия кончается и все невыбывшие делят первое место, когда { $conditions }.
    }
say-game-loses = { $whom ->
       *[one] Вы проигрываете и партия кончается, когда { $conditions }.
        [all] Партия кончается и все невыбывшие проигрывают поровну, когда { $conditions }.
    }
say-game-put-out = { $whom ->
       *[one] Вы выбываете из игры, когда { $conditions }.
        [all] Все, кто ещё играет, выбывают разом, когда { $conditions }.
    }
say-game-ends = Партия кончается, когда { $whom ->
        [one] хотя бы для одного из вас верно, что{" "}
       *[all] {""}
    }{ $conditions }.
say-game-stalls = Партия также кончается, если все подряд пропустили ход, сделали по 50 ходов без продвижения или в сумме 1000 ходов с продвижением. Продвижение — это когда элемент взяли, открыли, выложили, сняли, вывели с поля или перевернули рубашкой вверх либо когда игрок закончил или выбыл.
say-put-out-shared = Выбывшие больше не ходят и делят место после всех оставшихся.
say-put-out-in-order = Выбывшие больше не ходят и занимают места после оставшихся: кто выбыл раньше, тот ниже.
say-together-wins = Вы все выигрываете, когда { $whom ->
        [one] хотя бы для одного из вас верно, что{" "}
       *[all] {""}
    }{ $conditions }.
say-together-loses = Вы все проигрываете, когда { $whom ->
        [one] хотя бы для одного из вас верно, что{" "}
       *[all] {""}
    }{ $conditions }.
say-together-ends = { say-together-loses }
say-together-finishes = Вы заканчиваете игру и сбрасываете руку, когда { $conditions }. Когда закончат все, вы выиграли.
say-together-put-out = Вы выбываете, когда { $conditions }; остальные играют дальше за всех.
say-together-stalls = { say-game-stalls } Тогда вы все проиграли.
say-ended-by = Партию завершило правило: «{ $rule }»
say-patience-wins = Пасьянс сошёлся, когда { $conditions }.
say-patience-finishes = { say-patience-wins }
say-patience-loses = Пасьянс не сошёлся, когда { $conditions }.
say-patience-ends = { say-patience-loses }
say-patience-stalls = Если ходов не осталось, пасьянс не сошёлся.
say-no-score = Счёт не ведут: если никто не выиграл, все оставшиеся в игре делят место.
say-score-taken = Ваш счёт — число снятых вами элементов.
say-score-exits = Ваш счёт — число элементов, которые вы вывели с поля.
say-score-points = Ваш счёт — сумма набранных очков.
say-score-hand = Ваш счёт — число элементов у вас на руке.
say-score-tiles = Ваш счёт — число ваших элементов { $on }.
say-score-chain = Ваш счёт — размер самой большой цепочки ваших элементов { $on }, связанных совпавшими сторонами.
say-score-start = У игрока { $seat } к счёту с самого начала прибавлено { $points }.
say-game-best-most = Из оставшихся в игре к её концу впереди тот, у кого счёт больше.
say-game-best-fewest = Из оставшихся в игре к её концу впереди тот, у кого счёт меньше.
say-patience-best-most = Чем больше, тем лучше.
say-patience-best-fewest = Чем меньше, тем лучше.
say-score-progress = Счёт выше всех ваших прежних считается продвижением.

## Rules that all games share

say-general-matching = Элементы с общей стороной совпадают, если цифры на ней одинаковы; иначе это несовпадение.
say-general-directions = Элемент всегда ставят на свободную клетку и проверяют только его соседей. Выкладывать и перекладывать можно стрелкой в любую сторону, если не сказано иное; при перемещении и прыжке элемент не поворачивают.
say-general-face-down = Закрытый элемент только занимает клетку: у него нет ни совпадений, ни несовпадений, его не двигают и не считают.
say-general-hands = Элементы на руках лежат открыто.
say-general-overlaps = Если один и тот же ход подходит под два правила, действует то, что записано раньше.
say-general-passing = Если ходить нечем, ход пропускают.
say-general-dropping = Если со взятым элементом ничего нельзя сделать, он выходит из игры, а ход пропускают.
say-general-counting = Ход засчитывают, когда он закончен; пропуск считается, а дополнительный ход — нет. В круге столько ходов, сколько игроков.
say-general-endings = Условия окончания проверяют по порядку и для всех после каждого действия, за которым не остаётся взятого элемента.
say-general-ties = Если условие выполнилось для нескольких игроков сразу, исход у них общий, а остальные делят другое место.

## Cautions about a sound file. $games is the number of trial games, or 0 for what is certain

say-caution-no-tiles = У игрока { $seat } с самого начала нет элементов на поле, поэтому ходить он не будет.
say-caution-no-first-move = В пробных партиях (их было { $games }) первому игроку в начале нечем ходить.
say-caution-over-at-once = Пробные партии (их было { $games }) кончались после первого же хода.
say-caution-cannot-put-down = Элемент можно взять, но выложить, оставить или сбросить его нельзя.
say-caution-no-score = Ни один ход не меняет счёт.
say-caution-no-winner-game = Победителя ничто не определяет: все партии кончатся вничью.
say-caution-no-winner-together = Выиграть в этой игре невозможно.
say-caution-no-winner-patience = Нет условия, при котором пасьянс сходится.
say-caution-no-goal = Цель недостижима: у игрока { $seat } нет клеток цели, куда можно так сходить.
say-caution-move = { $games ->
        [0] Ход «{ $name }» сделать невозможно
       *[other] В пробных партиях (их было { $games }) ход «{ $name }» ни разу не был возможен
    }
say-caution-effect = { $games ->
        [0] После хода «{ $name }» действие «{ $effect }» никогда не сработает
       *[other] В пробных партиях (их было { $games }) действие «{ $effect }» после хода «{ $name }» ни разу не сработало
    }
say-caution-ending = { $games ->
        [0] Окончание «{ $name }» никогда не наступит
       *[other] В пробных партиях (их было { $games }) до окончания «{ $name }» всегда было далеко
    }
say-caution-met-by-all = { $games ->
        [0] Окончание «{ $name }» не выделяет игрока, поэтому всегда наступает для всех сразу.
       *[other] В пробных партиях (их было { $games }) окончание «{ $name }» наступало только для всех сразу.
    }
say-because-condition = : в этот момент не бывает так, что { $condition }.
say-because-first-move-is-past = : первый ход уже ушёл на то, чтобы взять элемент.
say-because-nothing-held = : он нужен для взятого элемента, а хода, чтобы взять или открыть элемент, нет.
say-because-no-hand = : на руку элементы никак не попадают.
say-because-no-stock = : стопка с самого начала пуста.
say-because-no-tile = : нужный элемент никогда не оказывается в нужном месте.
say-because-no-landing = : элементу некуда встать.
say-because-nothing-to-join = : там никогда нет элемента, к которому можно приставить.
say-because-move = : его всегда опережает «{ $name }».
say-because-ending = : его всегда опережает «{ $name }».
say-because-no-match = : этот ход не допускает совпадений.
say-because-no-clash = : этот ход не допускает несовпадений.
say-because-already-done = : эти элементы уже убрало предыдущее действие.
say-because-unknown = . Возможно, это просто редкость.
say-advice-change-or-remove = Измените это правило или уберите его.
say-advice-first-turn = Замените условие «first move» на «first turn».
say-advice-just-moved = Добавьте условие «just moved», чтобы оно относилось только к тому, кто сходил.
say-advice-plays-on = Раздайте ему элементы или напишите without-tiles = "plays-on".
say-advice-clean = Напишите landing = "clean".
say-advice-any = Напишите landing = "any".
say-advice-reorder = Поставьте это действие раньше.
say-advice-draw = Добавьте ход с do = "draw" или do = "open".
say-advice-hand = Задайте stock.hand или добавьте ход с do = "keep".
say-advice-drop = Добавьте такой ход.
say-advice-goal = Перенесите цель или включите её в игровую область.
say-advice-winner = Добавьте победное окончание или исправьте то, что есть.
say-advice-score = Считайте что-нибудь другое или добавьте ход либо действие, которое приносит очки.
say-advice-deal = Проверьте раскладку и условия ходов и окончаний.

## Secret hands and matches

say-secret-hands = Элементы на руке держат закрытыми: остальные видят только их рубашки, как и рубашку взятого элемента. В конце все открываются.
say-score-notches = Ваш счёт — сумма цифр на элементах у вас на руке.
say-count-open-notches = сумма цифр у свободных клеток игровой области
say-if-multiple = { $count } делится на { $number }
say-section-match = Матч
say-match-optional = Можно договориться о матче из нескольких партий.
say-match-deals = Матч состоит из { $count } { $count ->
        [one] партии
       *[other] партий
    }.
say-match-total = Партии играют, пока кто-нибудь не наберёт в сумме { $count } или больше, но не более { $most } партий.
say-match-best-most = Побеждает тот, у кого сумма больше.
say-match-best-fewest = Побеждает тот, у кого сумма меньше.
say-match-reached = Матч выигран, если сумма набрана.
say-match-solved = Матч выигран, если выиграно больше половины партий.
say-match-lead = После каждой партии все пересаживаются по кругу (партнёры остаются вместе), и начинает следующий игрок.
say-award-win = За победу в партии к вашей сумме прибавляется 1.
say-award-score = Ваш счёт в партии прибавляется к вашей сумме.
say-award-rival-notches = Победитель партии прибавляет к своей сумме цифры на всех элементах, оставшихся на руках у проигравших.
say-award-rival-tiles = Победитель партии прибавляет к своей сумме число элементов, оставшихся на руках у проигравших.
say-match-equal-leads = Когда сумма набрана, доигрывают круг, чтобы каждый начинал поровну.

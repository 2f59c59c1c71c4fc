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
say-seats-fixed = Игроков — { $most }, ходят по очереди.
say-seats-range = Игроков — от { $fewest } до { $most }, ходят по очереди.
say-partners = Командами: игроки { $teams }. Партнёры друг другу не противники, очки у них общие и место тоже.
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
say-deal-until = Раскладывайте заново, пока первый игрок не сможет { $action }.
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
say-do-step = переместить { $tile } на одну клетку { $way }
say-do-knight = переместить { $tile } ходом шахматного коня
say-do-jump = перенести { $tile } { $way } через соседний свой, одним или несколькими прыжками, каждый раз опуская его
say-do-exit = вывести с поля { $tile }
say-do-take = снять с поля { $tile }
say-do-take-pair = снять с поля пару совпавших { $tile }
say-do-pass = пропустить ход
say-held = элемент
say-held-if = элемент (если это { $tile })
say-from = {" "}(из стоящих { $on })
say-elsewhere = {" "}на другую клетку
say-turn-on = {" "}(где угодно { $on })
say-pick-lowest-rank = {" "}с самой нижней занятой ими горизонтали
say-pick-beside-face-up = {" "}(рядом с открытым)
say-pick-matching-own = {" "}(совпавший с вашим)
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
say-followed-by = Тем же ходом можно ещё { $action }.

## What follows a move

say-effect-capture = снимите { $tiles }, с которыми он совпал
say-effect-capture-lower = снимите соседние элементы противника, у которых на общей стороне цифра меньше вашей
say-effect-turn-matches-down = переверните рубашкой вверх элементы, с которыми он совпал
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
say-effect-win = вы выигрываете
say-effect-solved = пасьянс сошёлся
say-effect-put-out = вы выбываете из игры

## Conditions

say-if-first-move = это первый ход партии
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

## Endings and scores

say-game-finishes = Вы заканчиваете игру, когда { $conditions }. Остальные играют дальше; все закончившие делят первое место.
say-game-wins = Вы выигрываете, когда { $conditions }.
say-game-loses = Вы проигрываете и партия кончается, когда { $conditions }.
say-game-ends = Партия кончается, когда { $conditions }.
say-game-stalls = Партия кончается, если все подряд пропустили ход или сделали по 50 ходов без продвижения: ничего не взяли, не выложили и не сняли.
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
say-general-passing = Если ходить нечем, ход пропускают.

## Cautions about a sound file

say-caution-no-tiles = У игрока { $seat } с самого начала нет элементов на поле, поэтому ходить он не будет.
say-caution-no-first-move = В начале партии первому игроку нечем ходить.
say-caution-over-at-once = Похоже, партия кончается после первого же хода.
say-caution-cannot-put-down = Элемент можно взять, но нет хода, чтобы выложить, оставить или сбросить его.
say-caution-nothing-held = Есть ход для взятого элемента, но нет хода, чтобы взять или открыть его.
say-caution-no-hand = Есть ход с руки, но на руку элементы никак не попадают.
say-caution-no-draw = Для окончания нужно, чтобы стопка кончилась, но из неё никто не берёт.
say-caution-no-score = Ни один ход не меняет счёт.
say-caution-no-winner = Победителя ничто не определяет: все партии кончатся вничью.
say-caution-no-solution = Нет условия, при котором пасьянс сходится.
say-caution-no-goal = За достижение цели что-то положено, но у кого-то из игроков нет клеток цели, куда можно так сходить.

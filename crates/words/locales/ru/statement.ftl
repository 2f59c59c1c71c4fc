### The pieces from which crates/statement tells any ruleset.
### A fact that is missing is "none". Gaps left by empty parts are closed, and a comma before another mark is dropped.

## Headings and links

say-untitled = Свои правила
say-section =
    .players = Игроки
    .setup = Раскладка
    .turn = В свой ход
    .moves = { $has_steps ->
        [true] Что можно делать
       *[false] { $choices ->
            [1] В свой ход нужно
           *[other] В свой ход нужно сделать что-то одно
        }
    }
    .holding = Затем, со взятым элементом
    .after = После хода
    .end = Чем кончается игра
    .match = Матч
    .general = Полезно знать
say-reordered = Правила в разделе «{ $section }» идут в другом порядке. Если подходят два, действует первое.
say-and = { $first } и { $last }
say-or = { $first } или { $last }
say-or-else = { $first } или { $last }
say-either = либо { $all }
say-either-or = { $first }, либо { $last }
say-and-then = { $first }{ $has_conditions ->
        [true] ; затем,
       *[false] { $is_closed ->
            [true] ; затем
           *[false] , а затем
        }
    } { $then }
say-then = после этого { $words }
say-for-one-seat = { $seat ->
        [none] {""}
       *[other] для игрока { $seat }:
    } { $words }
say-against = против
say-for-seat = у игрока { $seat } — { $what }

## Players

say-seats-alone = Пасьянс: игрок один.
say-seats-opposite = Играют двое. Игрок 1 сидит с юга и начинает, игрок 2 — с севера.
say-seats-sides = Играют четверо, по одному с каждой стороны. Ходят по очереди: юг, восток, север, запад.
say-seats-quarters = Играют четверо, у каждого своя четверть. Ходят по очереди: юго-запад, юго-восток, северо-восток, северо-запад. Первые двое смотрят на север, остальные — на юг.
say-all-face-north = Где бы ни сидели игроки, все играют как бы с юга: «вперёд» и «от себя» значит на север.
say-seats-fixed = Игроков — { $most }, ходят по очереди.
say-seats-range = Игроков — от { $fewest } до { $most }, ходят по очереди.
say-partners = Командами: игроки { $teams }. Партнёры друг другу не противники, { $has_score ->
        [true] очки у них общие и место тоже
       *[false] место у них общее
    }.
say-all-partners = Все играют заодно: { $has_score ->
        [true] счёт общий,
       *[false] {""}
    } выигрывают и проигрывают вместе.
say-owners-arrows = Ваши элементы — те, что смотрят стрелкой от вас.
say-owners-coins = { $stay_up ->
        [none] Ваши элементы — те, на которых лежат ваши монеты.
        [some] Если выложенный вами элемент остаётся открытым, кладите на него свою монету: так видно, что он ваш.
       *[all] Выложив элемент, кладите на него свою монету: так видно, что он ваш.
    }
say-owners-colours = У каждого свои элементы: { $each }.
say-without-tiles = У кого на поле не осталось { $has_face_down ->
        [true] открытых элементов
       *[false] элементов
    }, тот больше не ходит.

## Setting up

say-deal-all = Перемешайте { $tiles } и разложите { $onto } { $facing }.
say-deal-some = Перемешайте { $tiles } и положите { say-how-many } из них { $onto } { $facing }.
say-deal-more = Возьмите оставшиеся { $tiles } и положите { say-how-many } из них { $onto } { $facing }.
say-how-many = { $count ->
        [1] один
       *[other] { $count }
    }
say-onto-all-but = на все клетки игровой области, кроме { $holes },
say-deal-layout = Положите { $onto } { $facing }, ряд за рядом с северо-запада: { $tiles }.
say-dealt-north = { $count ->
        [1] стрелкой
       *[other] стрелками
    } на север
say-dealt-east = { $count ->
        [1] стрелкой
       *[other] стрелками
    } на восток
say-dealt-south = { $count ->
        [1] стрелкой
       *[other] стрелками
    } на юг
say-dealt-west = { $count ->
        [1] стрелкой
       *[other] стрелками
    } на запад
say-dealt-random = лицом вверх, { $count ->
        [1] стрелкой
       *[other] стрелками
    } как придётся
say-dealt-face-down = рубашкой вверх
say-dealt-with = { $facing }{ $is_crowned ->
        [true] , { $count ->
            [1] с короной
           *[other] каждый с короной
        }
       *[false] {""}
    }{ $seat ->
        [none] {""}
       *[other] , под { $count ->
            [1] монету
           *[other] монеты
        } игрока { $seat }
    }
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
say-secret-hands = Элементы на руке держат закрытыми: остальные видят только их рубашки{ $has_draws ->
        [true] , как и рубашку взятого элемента
       *[false] {""}
    }. В конце все открываются.
say-refill = В конце каждого своего хода добирайте на руку до { $count }, пока не кончится стопка.
say-counter = Каждый ведёт счётчик «{ $name }»; в начале на нём { $start }.
say-winnable = Играют только расклады, которые сходятся. Компьютер подбирает такой, а любой берёт, только если долгий поиск ничего не дал.
say-deal-until = Раскладывайте заново (до 200 раз), пока первый игрок не сможет { $action }.
say-area = Игра идёт { $on }.
say-goal = Ваша цель — { $area }.
say-goals = Цели: { $each }.

## Grammar

# $role is the part that a noun plays: a, the, each, of, or the kind of amount that it follows.
# The answers are the $form and the $gender that the messages below get. The last two are endings of adjectives.
# The forms: a, each (accusative) and one are singular; the is plural; of-one, few and of are genitive.
say-grammar =
    .form = { $role ->
        [a] a
        [the] the
        [each] each
        [some] one
        [of] of
        [none] of
        [exactly] { $number ->
            [one] one
            [few] few
           *[many] of
        }
        [just] { $number ->
            [one] one
            [few] few
           *[many] of
        }
       *[genitive] { $number ->
            [one] of-one
           *[other] of
        }
    }
    .gender = { $noun ->
        [free-cell] feminine
        [clash] neuter
        [match] neuter
       *[other] masculine
    }
    .hard = { $form ->
        [the] ые
        [of-one] ого
        [few] ых
        [of] ых
       *[one] ый
    }
    .soft = { $form ->
        [the] ие
        [of-one] его
        [few] их
        [of] их
       *[one] ий
    }
say-tile = { $form ->
        [the] элементы
        [of-one] элемента
        [few] элемента
        [of] элементов
       *[one] элемент
    }
say-article = {""}
    .vowel = {""}
say-crown = { $crown ->
        [true] с короной
        [false] без короны
       *[none] {""}
    }
say-noun =
    .any = { say-tile } { say-crown }
    .own = { $form ->
        [a] свой
        [the] ваши
        [of-one] вашего
        [few] ваших
        [of] ваших
       *[one] ваш
    } { say-tile } { say-crown }
    .enemy = { say-tile } противника { say-crown }
    .enemy-or-neutral = { $form ->
        [the] чужие и ничейные
        [of-one] чужого или ничейного
        [few] чужих или ничейных
        [of] чужих или ничейных
       *[one] чужой или ничейный
    } { say-tile }
    .neutral = ничейн{ say-grammar.hard } { say-tile }
    .all = элементы обоих комплектов
    .set-1 = { say-tile } первого комплекта
    .set-2 = { say-tile } второго комплекта
    .red = красн{ say-grammar.hard } { say-tile }
    .yellow = жёлт{ say-grammar.hard } { say-tile }
    .green = зелён{ say-grammar.hard } { say-tile }
    .blue = син{ say-grammar.soft } { say-tile }
    .pointing-forward = { say-tile } со стрелкой от вас
    .one-colour = { say-tile } одного цвета
    .its-colour = { say-tile } того же цвета
    .face-up = открыт{ say-grammar.hard } { say-tile }
    .face-down = закрыт{ say-grammar.hard } { say-tile }
    .free-cell = { $form ->
        [one] свободная клетка
        [each] свободную клетку
        [of-one] свободной клетки
        [few] свободные клетки
       *[of] свободных клеток
    }
    .clash = не{ say-noun.match }
    .match = { $form ->
        [one] совпадение
        [each] совпадение
        [of-one] совпадения
        [few] совпадения
       *[of] совпадений
    }
    .team = { say-tile } вашей команды
say-no-tiles = пусто
say-amount =
    .none = { $things }
    .some = хотя бы { $gender ->
        [feminine] одна
        [neuter] одно
       *[masculine] один
    } { $things }
    .at-least = не меньше { $number } { $things }
    .at-most = не больше { $number } { $things }
    .exactly = ровно { $number } { $things }
    .just = { $number } { $things }
    .of-number = { $number } { $things }
say-bound =
    .none = 0
    .some = не меньше 1
    .at-least = не меньше { $number }
    .at-most = не больше { $number }
    .exactly = ровно { $number }
    .other-than = не { $number }
    .below = меньше { $number }
    .multiple = делится на { $number }
    .no-multiple = не делится на { $number }
say-there = { $bound ->
        [none] нет
        [some] есть
       *[other] {""}
    }
say-each = { $gender ->
        [feminine] каждую
        [neuter] каждое
       *[masculine] каждый
    } { $things }
say-number-of = число { $things }

# "This tile", by $it: as a subject, as an object, after "with" and after "of".
say-it = { $it ->
        [it] он
        [moved] сыгранный элемент
        [played] сыгранный вами элемент
       *[last] элемент { say-move.of }
    }
    .object = { $it ->
        [it] его
       *[other] { say-it }
    }
    .with = { $it ->
        [it] ним
        [moved] сыгранным элементом
        [played] сыгранным вами элементом
       *[last] элементом { say-move.of }
    }
    .of = { $it ->
        [it] него
        [moved] сыгранного элемента
        [played] сыгранного вами элемента
       *[last] элемента { say-move.of }
    }
    .through = { $it ->
        [it] него
       *[other] { say-it }
    }
say-previous-tile = предыдущий элемент
    .object = { say-previous-tile }
    .of = предыдущего элемента
# "The last move", by $move: as a subject, and after "by".
say-move = { $move ->
        [this] этот ход
        [that] этот ход
        [previous] предыдущий ход
       *[last] последний ход
    }
    .by = { $move ->
        [this] этим ходом
        [that] этим ходом
        [previous] предыдущим ходом
       *[last] последним ходом
    }
    .of = { $move ->
        [this] этого хода
        [that] этого хода
        [previous] предыдущего хода
       *[last] последнего хода
    }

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
    .name = ни одной клетки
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

say-the-stock =
    .in = в { $is_own ->
        [true] вашей стопке
       *[false] стопке
    }
    .of = { $is_own ->
        [true] своей стопки
       *[false] стопки
    }
    .from = из { say-the-stock.of }

## Directions

say-way =
    .all = по прямой или по диагонали
    .straight = по вертикали или горизонтали
    .diagonal = по диагонали
    .forward = вперёд (прямо или по диагонали)
    .backward = назад (прямо или по диагонали)
    .lengthwise = прямо вперёд или назад
    .sideways = вбок
    .diagonal-forward = вперёд по диагонали
    .diagonal-backward = назад по диагонали
    .straight-forward = прямо вперёд
    .straight-backward = прямо назад
    .left = влево
    .right = вправо
    .forward-left = по диагонали вперёд и влево
    .forward-right = по диагонали вперёд и вправо
    .backward-left = по диагонали назад и влево
    .backward-right = по диагонали назад и вправо
    .knight = ходом коня
    .arrow = в направлении его стрелки
say-by-that-arrow = по стрелке того элемента
say-along-any-line = по вертикали, горизонтали или диагонали
say-along-lanes = в вашем направлении ({ $each })
say-lane =
    .file = вертикали
    .rank = горизонтали
    .rising = диагонали вроде A0–H7
    .falling = диагонали вроде H0–A7
say-bearing =
    .forward = от себя
    .right = вправо
    .back = к себе
    .left = влево
    .any = в любую сторону

## Moves. Each phrase can follow "you may" or "you cannot"

say-do =
    .draw = взять верхний элемент { $stock }
    .open = поднять с поля и открыть { $tile }
    .lay = выложить { $tile }
    .keep = оставить { $tile } на руке
    .drop = сбросить { $tile }
    .lay-from-hand = выложить с руки { $tile }
    .lay-from-stock = выложить верхний элемент { $stock }
    .reveal = открыть { $tile } и оставить на той же клетке стрелкой от себя
    .choose = указать на { $tile }
    .transfer = переложить { $tile }
    .turn = повернуть на месте { $tile }
    .carry = переложить, не поворачивая, { $tile }
    .slide = переместить { $tile } { $ways } { $far } по свободным клеткам { $over ->
        [none] {""}
       *[other] и поверх { $over }
    }
    .step = переместить { $tile } { $gait ->
        [knight] ходом шахматного коня
        [either] ходом шахматного коня или на одну клетку { $ways }
       *[cell] на одну клетку { $ways }
    }
    .jump = перенести { $tile } { $ways } через стоящий рядом { $over } на свободную клетку сразу за ним{ $range ->
        [0] , один или несколько раз подряд
        [1] {""}
       *[other] , до { $range } раз подряд
    }
    .exit = вывести с поля { $tile }
    .take = снять с поля { $tile }
    .pass = пропустить ход
    .swap = вместо первого хода второго игрока поменяться сторонами: забрать себе всё, что есть у первого, и передать ход ему
say-pair =
    .touching = снять с поля { $tiles }, которые совпадают друг с другом
    .like-side = снять с поля { $tiles }, у которых с одной и той же стороны одинаковая цифра, где бы они ни лежали
    .same-digits = снять с поля { $tiles } с одинаковыми цифрами в одинаковом порядке, где бы они ни лежали и как бы ни были повёрнуты
    .same-colour = снять с поля { $tiles } одного цвета, где бы они ни лежали
    .same-total = снять с поля { $tiles } с одинаковой суммой цифр, где бы они ни лежали
say-far =
    .any = на любое расстояние
    .farthest = до упора
    .cells = { $is_exact ->
        [true] ровно
       *[false] не дальше чем
    } на { $number } { $number ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }
    .count = { $is_exact ->
        [true] ровно на столько клеток, сколько задаёт
       *[false] не дальше, чем позволяет
    } { $count },
    .as-line = { $is_exact ->
        [true] ровно
       *[false] не дальше чем
    } на столько клеток, сколько { $tiles } стоит на всей этой линии,
say-held = элемент
say-held-if = элемент (если это { $tile })
say-lying-face-down = { $tile } из закрытых
say-from = , { $is_pair ->
        [true] стоящие
       *[false] стоящий
    } { $on },
say-pick =
    .lowest-rank = (с самой нижней горизонтали, где такие есть)
    .beside-face-up = рядом с открытым
    .matching-own = ({ $is_pair ->
        [true] каждый
       *[false] он
    } должен совпадать с одним из ваших)
    .free-side = ({ $is_pair ->
        [true] у каждого
       *[false] у него
    } должна быть сторона без соседа)
    .last-landed = (только поставленный последним)
    .not-last-landed = (кроме поставленного последним)
say-on-free-cell = на { $is_other ->
        [true] другую свободную
       *[false] свободную
    } клетку
say-ending-up = (он должен оказаться { $on })
say-prey = { $follows_area ->
        [true] , поставив его
       *[false] { $travels ->
            [true] ,
           *[false] {""}
        }
    } { $is_required ->
        [true] на { $tile }, который при этом снимается
       *[false] на свободную клетку или на { $tile }, который при этом снимается
    },
say-place-lowest-free = на самую южную свободную клетку любой вертикали
say-place-farthest = , до упора
say-place-beside-last = рядом с клеткой, куда элемент ставили в прошлый раз (если ставили),
    .wider = { $reach } от клетки, куда элемент ставили в прошлый раз (если ставили),
    .by-arrow = { $reach } от элемента, поставленного последним (если такой был), считая { $ways },
say-place-beside-own = рядом со своим элементом
    .wider = { $reach } от своего элемента
    .by-arrow = { $reach } от своего элемента, считая { $ways },
say-place-apart = в стороне от остальных элементов
    .wider = , но не { $reach } от другого элемента
    .by-arrow = , но не { $reach } от другого элемента, считая { $ways },
say-reach = { $range ->
        [1] в одном шаге
       *[other] в пределах { $range } свободных клеток
    } { $ways }
say-facing = стрелкой { $ways }
say-landing = { $is_repeated ->
        [true] , каждый раз
       *[false] { $landing ->
            [clean] {""}
            [unlike] {""}
           *[other] ,
        }
    } { $words }
    .any = не глядя на цифры соседей
    .clean = без несовпадений
    .joined = приставив к другому без несовпадений
    .joins-own = приставив к своему без несовпадений
    .joins-enemy = приставив к элементу противника без несовпадений
    .unlike = без единого совпадения
say-rim = , цифрой { $digit } на каждой стороне, обращённой за границу игровой области
say-own-area = (игровая область для этого хода — { $area })
say-only-if = { $deed }, но только если { $conditions }
say-having = { $is_pair ->
        [true] для каждого из двух верно, что
       *[false] { $lands ->
            [true] до хода
           *[false] {""}
        }
    } { $conditions }
say-afterwards = { $has_effects ->
        [true] после хода и всех его следствий
       *[false] после хода
    } { $conditions }
say-unless-laid = его нельзя выложить
say-unless-above = { $count ->
        [1] невозможно предыдущее действие
       *[other] невозможно ни одно из действий выше
    }
say-same-as-move = то же, что действие { $number }
say-labelled = { $has_title ->
        [true] «{ $title }»{ $number ->
            [none] :
           *[other] {" "}(действие { $number }):
        }
       *[false] { $number ->
            [none] {""}
           *[other] действие { $number }:
        }
    } { $words }

## What one rule calls a move: after "you may", as a noun, and after "after"

say-move-draw =
    .deed = взять элемент из стопки
    .name = взятие из стопки
    .after = взятия из стопки
say-move-open =
    .deed = поднять закрытый элемент
    .name = взятие закрытого элемента
    .after = взятия закрытого элемента
say-move-lay =
    .deed = выложить взятый элемент
    .name = выкладывание взятого элемента
    .after = выкладывания взятого элемента
say-move-keep =
    .deed = оставить элемент на руке
    .name = взятие на руку
    .after = взятия на руку
say-move-drop =
    .deed = сбросить элемент
    .name = сброс
    .after = сброса
say-move-lay-from-hand =
    .deed = выложить элемент с руки
    .name = ход с руки
    .after = выкладывания элемента с руки
say-move-lay-from-stock =
    .deed = выложить элемент из стопки
    .name = ход из стопки
    .after = выкладывания элемента из стопки
say-move-reveal =
    .deed = открыть элемент
    .name = открытие элемента
    .after = открытия элемента
say-move-choose =
    .deed = указать на элемент
    .name = выбор элемента
    .after = выбора элемента
say-move-transfer =
    .deed = переложить элемент
    .name = перекладывание
    .after = перекладывания элемента
say-move-turn =
    .deed = повернуть элемент на месте
    .name = поворот на месте
    .after = поворота элемента на месте
say-move-carry =
    .deed = переложить элемент без поворота
    .name = перекладывание без поворота
    .after = переноса элемента без поворота
say-move-slide =
    .deed = сдвинуть элемент по линии
    .name = сдвиг по линии
    .after = сдвига элемента по линии
say-move-step =
    .deed = сделать шаг
    .name = шаг
    .after = шага элемента
say-move-knight =
    .deed = сделать ход конём
    .name = ход конём
    .after = перемещения элемента ходом коня
say-move-jump =
    .deed = прыгнуть
    .name = прыжок
    .after = прыжка элемента
say-move-exit =
    .deed = вывести элемент с поля
    .name = вывод с поля
    .after = вывода с поля
say-move-take =
    .deed = снять элемент
    .name = снятие элемента
    .after = снятия элемента
say-move-take-pair =
    .deed = снять пару
    .name = снятие пары
    .after = снятия пары
say-move-pass =
    .deed = пропустить ход
    .name = добровольный пропуск
    .after = добровольного пропуска
say-move-swap =
    .deed = поменяться сторонами
    .name = обмен сторонами
    .after = обмена сторонами
say-move-titled =
    .deed = сделать ход «{ $title }»
    .name = ход «{ $title }»
    .after = хода «{ $title }»
say-move-numbered =
    .deed = выполнить действие { $numbers }
    .name = действие { $numbers }
    .after = действия { $numbers }
say-move-of-tile =
    .name = { $has_jump ->
        [true] прыжок или любой другой ход
       *[false] ход
    } { $of_tile }
    .after = { $has_jump ->
        [true] прыжка или любого другого хода
       *[false] хода
    } { $of_tile }
say-after-any-move = { $moves_tile ->
        [true] любого хода элемента
       *[false] любого хода
    }
say-after-moves = после { $names }{ $has_conditions ->
        [true] ,
       *[false] {""}
    } { $words }

## The steps of a turn

say-moves-a-turn = За один ход выполняют { $moves ->
        [1] одно действие
        [2] два действия
        [3] три действия
        [one] { $moves } действие
        [few] { $moves } действия
       *[many] { $moves } действий
    }{ $is_first_shorter ->
        [true] , а за самый первый — { $first ->
            [1] одно
            [2] два
           *[other] { $first }
        }
       *[false] {""}
    }.
say-moves-in-order = Выполните по порядку все действия, описанные ниже.
say-any-move = выполнить любое действие
say-same-move = { $is_jump ->
        [true] так же прыгнуть ещё раз
       *[false] сходить так ещё раз
    }
say-step = { $is_optional ->
        [true] можно
       *[false] нужно
    } { $times ->
        [0] {""}
        [1] {""}
       *[other] { $is_optional ->
            [true] до { $times } раз
           *[false] { $times } { $times ->
                [few] раза
               *[many] раз
            }
        }
    } { $deeds } { $with ->
        [same] { $is_repeat ->
            [true] тем же элементом
           *[false] (ходит тот же элемент)
        }
        [onward] { $is_repeat ->
            [true] тем же элементом в том же направлении
           *[false] (ходит тот же элемент в том же направлении)
        }
        [ahead] (дальше по линии, по которой шёл последний элемент)
        [another] (ходит элемент, который в этом ходу ещё не двигали)
       *[none] {""}
    } { $times ->
        [0] — и так, пока { $is_optional ->
            [true] есть возможность и желание
           *[false] есть возможность
        }
       *[other] {""}
    }
say-or-else-lose = { $clause } (если это невозможно, вы { $has_rivals ->
        [true] проигрываете
       *[false] все проигрываете
    })
say-step-without-moves = идёт часть хода, в которой ничего сделать нельзя

## Selections. $length is a bound such as "exactly 2"

say-which =
    .this = { $tiles } (считая только { say-it.object })
    .anywhere = { $form ->
        [the] все
       *[other] {""}
    } { $tiles }
    .matched = { $it ->
        [it] совпавш{ say-grammar.soft } с ним { $tiles }
       *[other] { $tiles }, совпавш{ say-grammar.soft } с { say-it.with },
    }
    .clashing = не совпавш{ say-grammar.soft } с { say-it.with } соседн{ say-grammar.soft } { $tiles }
    .touched = { $it ->
        [it] соседн{ say-grammar.soft } с ним { $tiles }
       *[other] { $tiles } рядом с { say-it.with }
    }
    .near = { $tiles } в одном шаге от { say-it.of } ({ $ways })
    .lower = { $tiles } с меньшей цифрой на общей с { say-it.with } стороне
    .higher = { $tiles } с большей цифрой на общей с { say-it.with } стороне
    .chained = { $tiles }, связанн{ say-grammar.hard } с { say-it.with } цепочкой таких же элементов,
    .surrounded = соседн{ say-grammar.soft } с { say-it.with } { $tiles } без свободной клетки рядом
    .enclosed = { $tiles } из соседних с { say-it.with } групп, возле которых нет свободной клетки,
    .jumped = перепрыгнут{ say-grammar.hard } { $it ->
        [it] им
       *[other] { say-it.with }
    } { $tiles }
    .flanked = { $tiles }, зажат{ say-grammar.hard } сплошным рядом { $length ->
        [none] {""}
       *[other] длиной { $length }
    } между { say-it.with } и вашим элементом ({ $along }),
    .visible = { $tiles } в прямой видимости от { say-it.of } ({ $along }{ $length ->
        [none] {""}
       *[other] , на расстоянии { $length }
    })
    .line = { $tiles } { $length ->
        [none] в самом длинном сплошном ряду таких элементов
       *[other] в любом сплошном ряду длиной { $length }
    }, идущем через { say-it.through } ({ $along }),
    .group = { $tiles } в одной группе с { say-it.with }
    .chain = { $tiles } в одной цепочке с { say-it.with }
    .previous = { $tiles } (считая только предыдущий)
say-the-jumped-tile = элемент, через который { $it ->
        [it] он перепрыгнул
       *[other] вы перепрыгнули
    },
say-looking = (смотрят только { $ways })
say-only-on = (только { $on })
say-if-it-is = (если это { $tile })
say-if-so-many = (если их { $bound })
say-joined-by-corners = (касание углом тоже соединяет)
say-joined-so = (элементы соединяются только { $ways })

## What follows a move

say-effect-if = если { $conditions }, { $effect }
say-if-on-goal = { say-it } { $lands ->
        [true] встал на вашу цель
       *[false] стоит на вашей цели
    }
say-verb =
    .capture = снимите { $tiles }
    .keep = заберите { $is_one ->
        [true] { $tiles } на руку
       *[false] на руку { $tiles }
    }
    .remove = уберите { $is_one ->
        [true] { $tiles } из игры
       *[false] из игры { $tiles }
    }
    .turn-down = переверните { $is_one ->
        [true] { $tiles } рубашкой вверх
       *[false] рубашкой вверх { $tiles }
    }
    .turn-forward = поверните { $is_one ->
        [true] { $tiles } стрелкой от себя
       *[false] стрелкой от себя { $tiles }
    }
    .turn-right = поверните { $tiles } на четверть оборота по часовой стрелке
    .turn-left = поверните { $tiles } на четверть оборота против часовой стрелки
    .turn-round = поверните { $tiles } на пол-оборота
    .claim = отметьте { $is_one ->
        [true] { $tiles } своей монетой
       *[false] своими монетами { $tiles }
    }
    .crown = коронуйте { $tiles }
    .uncrown = лишите { $is_one ->
        [true] { $tiles } короны
       *[false] короны { $tiles }
    }
say-effect-take-runs = заберите все закрытые элементы, лежащие подряд по { $length } и больше { $along }
say-effect-clear-lines = снимите все вертикали и горизонтали игровой области, которые заполнены и смотрят в одну сторону
say-effect-keep = оставьте его на руке
say-times = { $number ->
        [1] { $count }
       *[other] { $count } × { $number }
    }
# $how is "fixed" for a plain number, "each" for a number for each of some things, or "count".
say-points = { $number } { $number ->
        [one] очко
        [few] очка
       *[many] очков
    }
say-effect-score = { $how ->
        [fixed] запишите себе { say-points }
        [each] запишите себе { say-points } за { $each }
       *[count] к вашим очкам прибавляется { $count }
    }
say-effect-lose = { $how ->
        [fixed] вычтите у себя { say-points }
        [each] вычтите у себя { say-points } за { $each }
       *[count] из ваших очков вычитается { $count }
    }
say-effect-draw = возьмите { $name } на руку { $how ->
        [fixed] { $tiles }
        [each] { $tiles } за { $each }
       *[count] столько элементов, сколько задаёт { $count }
    } (или сколько осталось)
say-effect-add = к вашему счётчику «{ $name }» прибавляется { $how ->
        [fixed] { $number }
        [each] { $number } за { $each }
       *[count] { $count }
    }
say-effect-subtract = из вашего счётчика «{ $name }» вычитается { $how ->
        [fixed] { $number }
        [each] { $number } за { $each }
       *[count] { $count }
    }
say-effect-set = на вашем счётчике «{ $name }» выставляется { $count ->
        [none] { $number }
       *[other] { $count }
    }
say-effect-score-digits = запишите себе столько очков, сколько дают в сумме совпавшие цифры { $it ->
        [it] этого элемента
       *[other] { say-it.of }
    }
say-effect-play-again = сходите ещё раз{ $is_once ->
        [true] {" "}(если этот ход сам не дополнительный)
       *[false] {""}
    }
say-effect-skip-next = следующий игрок пропускает ход
say-effect-reverse-order = очерёдность ходов меняется на обратную
say-effect-win-game = вы выигрываете
say-effect-win-together = вы все выигрываете
say-effect-win-patience = пасьянс сошёлся
say-effect-put-out = вы выбываете из игры
say-effect-lose-game = { $has_rivals ->
        [true] вы проигрываете { $is_duel ->
            [true] партию
           *[false] и партия кончается
        }
       *[false] вы все проигрываете
    }
say-effect-end-turn = ваш ход на этом кончается
# The players to whom an effect happens: as a subject, and after "of".
say-target = { $who ->
        [next-seat] следующий игрок
        [each-rival] каждый соперник
       *[every-seat] каждый игрок
    }
    .of = { $who ->
        [next-seat] следующего игрока
        [each-rival] каждого соперника
       *[every-seat] каждого игрока
    }
say-imposed =
    .score = { say-target } получает { say-imposed.points }
    .lose = { say-target } теряет { say-imposed.points }
    .points = { $how ->
        [fixed] { say-points }
        [each] { say-points } за { $each }
       *[count] столько очков, сколько задаёт { $count }
    }
    .draw = { say-target } берёт из { $is_own ->
        [true] своей стопки
       *[false] стопки
    } на руку { $how ->
        [fixed] { $tiles }
        [each] { $tiles } за { $each }
       *[count] столько элементов, сколько задаёт { $count }
    } (или сколько осталось)
    .add = у { say-target.of } к счётчику «{ $name }» прибавляется { $how ->
        [fixed] { $number }
        [each] { $number } за { $each }
       *[count] { $count }
    }
    .subtract = у { say-target.of } из счётчика «{ $name }» вычитается { $how ->
        [fixed] { $number }
        [each] { $number } за { $each }
       *[count] { $count }
    }
    .set = у { say-target.of } на счётчике «{ $name }» выставляется { $count ->
        [none] { $number }
       *[other] { $count }
    }
    .put-out = { say-target } выбывает из игры

## Conditions, and their denials

say-if-first-move = в партии ещё никто не ходил{ $has_draws ->
        [true] {" "}и не брал элемент
       *[false] {""}
    }
    .not = первый ход уже сделан
say-if-stock-empty = { $stocks ->
        [1] стопка пуста
       *[other] все стопки пусты
    }
    .not = { $stocks ->
        [1] стопка не кончилась
       *[other] хотя бы одна стопка не кончилась
    }
say-if-nothing-to-open = открывать уже нечего
    .not = есть что открывать
say-if-hand-empty = у вас на руке пусто
    .not = у вас на руке есть элементы
say-if-holding = вы взяли { $tile }
    .not = вы не держите { $tile }
say-if-ahead = у вас счёт лучше всех
    .not = у кого-то из соперников счёт не хуже вашего
say-if-goals-taken = все цели оставшихся игроков заняты закрытыми элементами
    .not = не все цели оставшихся игроков заняты закрытыми элементами
say-if-one-side-left = в игре осталось не больше { $has_teams ->
        [true] одной команды
       *[false] одного игрока
    }
    .not = в игре осталось не меньше двух { $has_teams ->
        [true] команд
       *[false] игроков
    }
say-if-after-reply = только что сходил противник
    .not = последним ходил не противник
say-if-just-moved = вы только что сходили
    .not = последним ходили не вы
say-if-turn-over = ход только что закончен
    .not = ход ещё не закончен
say-if-no-move = настала ваша очередь и { $has_pass ->
        [true] вы можете только пропустить ход
       *[false] вам нечем ходить
    }
    .not = вы не остались без хода в свою очередь
say-if-can = вы можете { $deeds }
    .not = нельзя { $deeds }
say-if-seat = вы игрок { $seat }
    .not = вы не игрок { $seat }
say-if-first-turn = идёт первый ход партии
    .not = первый ход партии позади
say-if-first-round = идёт первый круг
    .not = первый круг позади
say-if-extra-turn = идёт дополнительный ход
    .not = этот ход не дополнительный
say-if-turns-played = всего { $number ->
        [one] сделан { $number } ход
        [few] сделано { $number } хода
       *[many] сделано { $number } ходов
    }
say-if-rounds-played = { $number ->
        [one] сыгран { $number } круг
        [few] сыграно { $number } круга
       *[many] сыграно { $number } кругов
    }
say-if-landed-on = элемент { say-move.of } оказался { $on }
    .not = элемент { say-move.of } не оказался { $on }
say-if-last-move-was = { say-move } — это { $name }
    .not = { say-move } — не { $name }
# $none says what comes of having no such tile at all: it passes, it fails, or it is impossible.
say-if-every-tile = все { $tiles } стоят { $on } { $none ->
        [passes] (или их не осталось вовсе)
        [fails] (и есть хотя бы один)
       *[impossible] {""}
    }
    .not = не все { $tiles } стоят { $on } { $none ->
        [fails] (или их не осталось вовсе)
       *[other] {""}
    }
say-if-you-have = { $place } у вас { say-there } { $things }
say-if-touched = рядом с { say-it.with } { say-there } { $things }
say-if-matched = среди совпавших с { say-it.with } { say-there } { $things }
say-if-this-is = { $subject } — { $tile }
    .not = { $subject } — не { $tile }
say-if-stands = { $subject } стоит { $on }
    .not = { $subject } не стоит { $on }
say-if-row = { $many } стоят подряд { $along }
    .not = нет ряда из { $of_many } подряд { $along }
say-if-in-line = { say-it } стоит в сплошном ряду { $bound ->
        [exactly] ровно из { $of_many } { $along } (и не стоит в более длинном)
       *[at-least] хотя бы из { $of_many } { $along }
    }
say-if-counter = ваш счётчик «{ $name }» показывает { $bound }
say-if-square = { $many } стоят квадратом 2×2
    .not = нет квадрата 2×2 из { $tiles }
# The stem, which takes the endings of a feminine noun.
say-cluster = { $kind ->
        [chain] цепочк
       *[group] групп
    }
say-if-cluster = есть { say-cluster }а хотя бы из { $of_many } { $aside }
    .not = нет { $kind ->
        [chain] цепочки
       *[group] группы
    } хотя бы из { $of_many } { $aside }
say-if-one-cluster = все { $tiles } собраны в одну { say-cluster }у { $aside }
say-if-link = { say-cluster }а { $tiles } тянется от { $from } до { $to } { $aside }
    .not = ни одна { say-cluster }а { $tiles } не тянется от { $from } до { $to } { $aside }
say-if-count = { $count } { $is_equation ->
        [true] —
       *[false] {""}
    } { $bound }
say-if-greater = { $count } больше, чем { $other }
    .not = { $count } не больше, чем { $other }
say-if-less = { $count } меньше, чем { $other }
    .not = { $count } не меньше, чем { $other }
say-if-equal = { $count } и { $other } равны
    .not = { $count } и { $other } не равны
say-if-greater-than-rivals = { $count } больше, чем у любого соперника
    .not = { $count } не больше, чем у кого-то из соперников
say-if-less-than-rivals = { $count } меньше, чем у кого-то из соперников
    .not = { $count } не меньше, чем у любого соперника
say-if-equal-than-rivals = { $count } и наибольшее такое число у соперников равны
    .not = { $count } и наибольшее такое число у соперников не равны

## Things that are counted: as they follow "each" or "the number of", and as a clause

say-count-placed = { $things } { $place }
    .clause = { $has_place ->
        [true] { $place } { say-there } { $things }
       *[false] { $bound ->
            [none] не осталось
            [some] есть
           *[other] остаётся
        } { $things }
    }
say-count-hand = { $things } у вас на руке
    .clause = у вас на руке { say-there } { $things }
say-count-clashes = { $things } на поле
    .clause = на поле { say-there } { $things }
say-count-selected = { $things }
    .clause = { $bound ->
        [none] нет
       *[other] есть
    } { $things }
say-count-in-line = { $things } на всей линии, по которой идёт { say-it },
    .clause = на всей линии, по которой идёт { say-it }, { say-there } { $things }
say-count-matches = { $things } { say-move.of }
    .clause = { say-move } { $bound ->
        [none] не
       *[other] {""}
    } { $move ->
        [this] даёт
       *[other] дал
    } { $things }
say-count-taken = снят{ say-grammar.hard } { say-move.by } { $things }
    .clause = { say-move } { $bound ->
        [none] не
       *[other] {""}
    } { $move ->
        [this] снимает
       *[other] снял
    } { $things }
say-turned = { $how ->
        [turn] повёрнут{ say-grammar.hard }
        [claim] присвоенн{ say-grammar.hard }
       *[both] повёрнут{ say-grammar.hard } или присвоенн{ say-grammar.hard }
    }
say-count-turned = { say-turned } { say-move.by } { $things }
    .clause = { say-move } { $bound ->
        [none] не
       *[other] {""}
    } { $move ->
        [this] { $how ->
            [turn] поворачивает
            [claim] присваивает
           *[both] поворачивает или присваивает
        }
       *[other] { $how ->
            [turn] повернул
            [claim] присвоил
           *[both] повернул или присвоил
        }
    } { $things }
say-beside-it = рядом с { say-it.with }
say-beside-any-of = возле { $tiles }

## Numbers that have names of their own

say-measure =
    .points = ваш счёт
    .lead = ваш отрыв от лучшего из соперников
    .counter = число на вашем счётчике «{ $name }»
    .turns = общее число сделанных ходов
    .rounds = число сыгранных кругов
    .extra-turns = число дополнительных ходов подряд
    .open-notches = сумма цифр, обращённых к свободным клеткам,
    .cells-moved = число клеток, которые прошёл { say-it },
    .line = длина наибольшего сплошного ряда { $tiles }, идущего через { say-it.through } ({ $along }),
    .longest-row = длина наибольшего сплошного ряда { $tiles } ({ $along })
    .largest = размер самой большой { $kind ->
        [chain] цепочки
       *[group] группы
    } { $tiles } { $aside }
    .clusters = число отдельных { $kind ->
        [chain] цепочек
       *[group] групп
    } { $tiles } { $aside }
    .digit = { $it ->
        [it] его { $digit }
       *[other] { $digit } { say-it.of }
    }
    .total-digit = сумма { $it ->
        [it] его цифр
       *[other] цифр { say-it.of }
    }
    .taken-digit = { $digit } элемента, снятого { say-move.by },
    .digit-of = { $digit } { $tile }
    .digits-of = { $digit ->
        [highest] наибольшая из цифр
        [lowest] наименьшая из цифр
        [front] сумма передних цифр
        [right] сумма правых цифр
        [back] сумма задних цифр
        [left] сумма левых цифр
        [leading] сумма цифр по ходу движения
       *[total] сумма цифр
    } всех { $tiles }
    .fullest-line = наибольшее число { $tiles } на одной линии ({ $along }, не обязательно подряд)
say-digit =
    .front = передняя цифра
    .right = правая цифра
    .back = задняя цифра
    .left = левая цифра
    .leading = цифра по ходу движения (по диагонали — 0)
    .highest = наибольшая цифра
    .lowest = наименьшая цифра
    .total = сумма цифр
say-rival =
    .points = наибольший счёт у соперников
    .hand = наибольшее число элементов на руке у соперника
    .counter = наибольшее число на счётчике «{ $name }» у соперников
    .other = наибольшее, что получается у соперника, если он считает для себя «{ $count }»

## Endings. $whom is "one" if the conditions can hold for one player and not for another

say-ending-if = если { $conditions }
say-ending-after = если { $is_turn_over ->
        [true] в конце { $whose ->
            [own] вашего хода
            [rival] хода противника
           *[any] любого хода
        }
       *[false] после { $whose ->
            [own] вашего хода
           *[rival] хода противника
        }
    } { $conditions }
say-for-anyone = { $is_for_anyone ->
        [true] (достаточно, чтобы так было у одного из вас)
       *[false] {""}
    }
say-game-finishes = { $whom ->
       *[one] вы заканчиваете игру, { $conditions }
        [all] все, кто ещё играет, заканчивают разом, { $conditions }
    }
say-finished-hand = { $has_hand ->
        [true] Закончивший сбрасывает всё, что осталось на руке.
       *[false] {""}
    }
say-game-finishing = { say-finished-hand } Когда игрок закончил, остальные играют дальше; { $order ->
        [in-order] кто закончил раньше, тот выше.
       *[shared] все закончившие делят первое место.
    }
say-game-wins = { $whom ->
       *[one] вы выигрываете, { $conditions }
        [all] партия кончается и все невыбывшие делят первое место, { $conditions }
    }
say-game-loses = { $whom ->
       *[one] вы проигрываете{ $is_duel ->
            [true] {""}
           *[false] {" "}и партия кончается
        }, { $conditions }
        [all] партия кончается и все невыбывшие проигрывают, { $conditions }
    }
say-game-put-out = { $whom ->
       *[one] вы выбываете из игры, { $conditions }
        [all] все, кто ещё играет, выбывают разом, { $conditions }
    }
say-game-ends = партия кончается{ $is_draw ->
        [true] {" "}вничью
       *[false] {""}
    }, { $conditions } { say-for-anyone }
say-put-out-shared = Выбывшие больше не ходят и делят место после всех оставшихся.
say-put-out-in-order = Выбывшие больше не ходят и занимают места после оставшихся: кто выбыл раньше, тот ниже.
say-together-wins = вы все выигрываете, { $conditions } { say-for-anyone }
say-together-loses = вы все проигрываете, { $conditions } { say-for-anyone }
say-together-ends = { say-together-loses }
say-together-finishes = вы заканчиваете игру, { $conditions }
say-together-finishing = { say-finished-hand } Когда закончат все, вы выиграли.
say-together-put-out = вы выбываете, а остальные играют дальше за всех, { $conditions }
say-patience-wins = пасьянс сошёлся, { $conditions }
say-patience-finishes = { say-patience-wins }
say-patience-loses = пасьянс не сошёлся, { $conditions }
say-patience-ends = { say-patience-loses }
say-patience-put-out = { say-patience-loses }
say-ended-by = Партию завершило правило: «{ $rule }»

## Stalls

say-patience-stalls = Если ходов не осталось, пасьянс не сошёлся.
say-game-stalls = { $is_draw ->
        [true] Партия кончается вничью
       *[false] { $has_other ->
            [true] Партия также кончается
           *[false] Партия кончается
        }
    }, { $ways }.
say-together-stalls = Вы все проигрываете, { $ways }.
say-stall =
    .passes = если { $is_duel ->
        [true] оба игрока
       *[false] все
    } подряд пропустили ход { $has_busy_pass ->
        [true] (пропуск, который даёт ещё ход или лишает хода другого, не считается)
       *[false] {""}
    }
    .idle = если каждый { $by_moves ->
        [true] выполнил { $turns } { $turns ->
            [one] действие
            [few] действия
           *[many] действий
        }
       *[false] сделал { $turns } { $turns ->
            [one] ход
            [few] хода
           *[many] ходов
        }
    } { $has_progress ->
        [true] без продвижения
       *[false] {""}
    }
    .busy = если ходов с продвижением набралось { $turns }
say-progress = Продвижение — это когда игрок { $kinds }.
    .draw = взял элемент из стопки
    .open = открыл элемент
    .lay = выложил элемент
    .take = снял элемент
    .remove = убрал элемент из игры
    .exit = вывел элемент с поля
    .turn-down = закрыл элемент
    .finish = закончил игру
    .put-out = выбыл
    .score = поднял свой счёт выше всех прежних

## Scores and ties

say-no-score = Счёт не ведут: если никто не выиграл, все оставшиеся в игре делят место.
say-score = Ваш счёт — { $what }.
    .taken = число снятых вами элементов
    .exits = число элементов, которые вы вывели с поля,
    .points = сумма набранных очков { $loses ->
        [true] (ниже нуля она не падает)
       *[false] {""}
    }
    .hand = число элементов у вас на руке
    .notches = сумма цифр на элементах у вас на руке
    .tiles = число ваших элементов { $on }
    .chain = размер самой большой цепочки ваших элементов { $on }
    .plus = { $counted } плюс { $plus }
say-score-start = У игрока { $seat } фора: { $points }.
    .all = В начале у каждого { $points }.
say-game-best = { $outright ->
        [none] { $can_leave ->
            [true] Из оставшихся в игре впереди
           *[false] Выигрывает
        }
       *[other] Если никто не { $outright ->
            [win] выиграл
            [loss] проиграл
           *[both] выиграл и не проиграл
        } досрочно, { $can_leave ->
            [true] из оставшихся в игре впереди
           *[false] побеждает
        }
    } тот, у кого счёт { $best ->
        [fewest] меньше
       *[most] больше
    }.
say-patience-best = Чем { $best ->
        [fewest] меньше
       *[most] больше
    }, тем лучше.
say-tie-breaks = при равенстве { $rules } { $has_teams ->
        [true] (у партнёров числа складываются)
       *[false] {""}
    }
say-tie-again = { $first }; если и так поровну, { $then }
say-tie-by-count = вы впереди, если { $count } { $best ->
        [fewest] меньше
       *[most] больше
    }, чем у соперника
say-tie-by-condition = вы впереди, если { $condition }, а у соперника это не так
say-tie-by-last-move = впереди тот, кто ходил последним

## Matches

say-match-optional = Можно договориться о матче из нескольких партий.
say-match-deals = Матч состоит из { $count } { $count ->
        [one] партии
       *[other] партий
    }.
say-match-total = Партии играют, пока кто-нибудь не наберёт в сумме { $count } или больше, но не более { $most } партий.
say-match-equal-leads = Когда сумма набрана, доигрывают круг, чтобы каждый начинал поровну.
say-match-best-most = Побеждает тот, у кого сумма больше.
say-match-best-fewest = Побеждает тот, у кого сумма меньше.
say-match-reached = Матч выигран, если сумма набрана.
say-match-solved = Матч выигран, если выиграно больше половины партий.
say-match-lead = После каждой партии все пересаживаются по кругу{ $has_teams ->
        [true] {" "}(партнёры остаются вместе)
       *[false] {""}
    }, и начинает следующий игрок.
say-award-win = За победу в партии к вашей сумме прибавляется 1.
say-award-score = Ваш счёт в партии прибавляется к вашей сумме.
say-award-rival-notches = Победитель партии прибавляет к своей сумме цифры на всех элементах, оставшихся на руках у проигравших.
say-award-rival-tiles = Победитель партии прибавляет к своей сумме число элементов, оставшихся на руках у проигравших.

## Terms, and the rules that all games share

say-general =
    .matching = Элементы с общей стороной совпадают, если цифры на ней одинаковы; иначе это несовпадение.
    .contacts = Проверяют только соседей того элемента, которым ходят, и только на его новом месте.
    .sides = Передняя сторона элемента — та, куда смотрит стрелка; правая — следующая по часовой стрелке.
    .chain = Цепочка — это элементы, соединённые совпавшими сторонами.
    .group = Группа — это элементы, соединённые сторонами; цифры при этом не важны.
    .own-part = Элемент и сам входит в свой ряд, группу или цепочку.
    .pointing = Выкладывать и перекладывать элемент можно стрелкой в любую сторону, если не сказано иное.
    .keeping-direction = Перемещая элемент по полю, его не поворачивают.
    .face-down = Закрытый элемент только занимает клетку: { $has_digits ->
        [true] у него нет ни совпадений, ни несовпадений,
       *[false] {""}
    } его не двигают, а считают лишь там, где сказано о закрытых.
    .crowns = Корону обозначают пуговицей на элементе. Она движется вместе с ним и снимается, когда он уходит с поля{ $has_face_down ->
        [true] {" "}или закрывается
       *[false] {""}
    }.
    .coins = Элемент с монетой принадлежит её хозяину, какими бы ни были его цвет и стрелка. Монета движется вместе с ним, а новая заменяет прежнюю.
    .counters = Число на счётчике не бывает меньше 0 и больше 255.
    .hands = Элементы на руках лежат открыто.
    .overlaps = Если один и тот же ход подходит под два правила, действует то, что записано раньше.
    .last-move = Последний, или предыдущий, ход — тот, что сделан только что{ $has_company ->
        [true] , всё равно кем; пропуск тоже считается ходом
       *[false] {""}
    }{ $has_draws ->
        [true] ; взятие элемента — отдельный ход
       *[false] {""}
    }.
    .repeated-turns = Дополнительный ход может принести ещё один.
    .rounds = Круг — это по одному ходу каждого игрока.
    .counting-passes = При подсчёте ходов пропуск тоже считается.
    .counting-extra-turns = Ход вместе со всеми дополнительными засчитывают как один, когда кончится последний из них.
    .passing = Если ходить нечем, ход пропускают.
    .dropping = Если со взятым элементом ничего нельзя сделать, он выходит из игры, а ход пропускают.
    .endings = { $endings ->
        [1] Условие окончания проверяют
       *[other] Условия окончания проверяют по порядку
    } { $has_company ->
        [true] для всех игроков
       *[false] {""}
    } после каждого действия{ $has_draws ->
        [true] , за которым не остаётся взятого элемента
       *[false] {""}
    }.
    .ties = Если условие выполнилось для нескольких игроков сразу, исход у них общий.
    .crown-stops = Элемент, который только что получил корону, в этом ходу дальше не идёт.
    .step-left-out = Если ход уже начат, ту его часть, которую выполнить нельзя, пропускают.
    .first-step = Если нельзя выполнить первую часть хода, считается, что ходить нечем.
    .added-moves = Действие, которое добавлено к ходу другим действием, само новых не добавляет.
    .duties-in-steps = Действие уступает только тем, которые разрешены в той же части хода.
    .longest-turn = В одном ходу не бывает больше 100 действий.
    .previous-tile = Предыдущий элемент — тот, которым перед этим сыграли последним, всё равно кто. Он считается, пока лежит на поле открытым.

## Prompts at the board, and refusals. $details are the directions and the distance

say-prompt =
    .draw = возьмите элемент из стопки
    .open = откройте закрытый элемент
    .lay = выложите этот элемент
    .keep = оставьте его себе
    .drop = сбросьте его
    .lay-from-hand = выложите элемент с руки
    .lay-from-stock = выложите элемент
    .reveal = переверните закрытый элемент
    .choose = укажите на элемент
    .transfer = переложите элемент
    .turn = поверните элемент на месте
    .carry = переложите элемент, не поворачивая
    .slide = переместите элемент { $has_details ->
        [true] { $details }
       *[false] по прямой
    }
    .step = переместите элемент { $gait ->
        [knight] ходом коня
        [either] ходом коня или на шаг { $details }
       *[cell] на шаг { $details }
    }
    .jump = перепрыгните { $details } через элемент
    .exit = выведите элемент с поля
    .take = выберите, какой элемент снять
    .take-pair = снимите { $is_matching ->
        [true] совпавшую пару
       *[false] пару
    }
    .pass = пропустите ход
    .swap = поменяйтесь сторонами
say-prompt-verb =
    .transfer = сходите
    .turn = сделайте поворот
    .carry = сходите
    .slide = сходите
    .step = сделайте шаг
    .knight = сделайте ход конём
    .jump = прыгните
say-prompt-onto = на { $tile }
say-prompt-titled = { $words } («{ $title }»)
say-refusal = { $has_title ->
        [true] Ход «{ $title }» разрешён
       *[false] Так можно
    }, только если { $conditions }.

## Cautions about a sound file. $games is the number of trial games, or 0 for what is certain.
## They quote the workshop's labels, from page-editor.ftl and vocabulary.ftl.

say-move-label = «{ $number }. { $title }» ({ $name })
say-ending-label = «{ workshop-ending }» ({ $name })
say-caution-no-tiles = У игрока { $seat } с самого начала нет элементов на поле, поэтому ходить он не будет. Раздайте ему элементы или выберите в поле «{ workshop-without-tiles }» значение «{ workshop-without-tiles.plays-on }».
say-caution-no-first-move = В пробных партиях (их было { $games }) первому игроку в начале нечем ходить. Проверьте раскладку и то, чего требуют ходы.
say-caution-over-at-once = Пробные партии (их было { $games }) кончались после первого же хода. Проверьте раскладку и условия окончаний.
say-caution-cannot-put-down = Элемент можно взять, но выложить, оставить или сбросить его нельзя. Добавьте ход «{ word-moves-do.lay }», «{ word-moves-do.keep }» или «{ word-moves-do.drop }».
say-caution-no-score = Ни один ход не меняет счёт. Выберите другое в поле «{ workshop-count }» или добавьте ход либо следствие, которое приносит очки.
say-caution-no-winner = { $kind ->
        [together] Выиграть в этой игре невозможно.
        [patience] Нет условия, при котором пасьянс сходится.
       *[game] Победителя ничто не определяет: все партии кончатся вничью.
    } Добавьте победное окончание или исправьте то, что есть.
say-caution-no-goal = Цель недостижима: у игрока { $seat } нет клеток цели, куда можно так сходить. Перенесите цель или включите её в область игры.
say-caution-move = { $games ->
        [0] Ход { $name } сделать невозможно
       *[other] В пробных партиях (их было { $games }) ход { $name } ни разу не был возможен
    }
say-caution-effect = { $games ->
        [0] После хода { $name } следствие «{ $effect }» никогда не сработает
       *[other] В пробных партиях (их было { $games }) следствие «{ $effect }» после хода { $name } ни разу не сработало
    }
say-caution-ending = { $games ->
        [0] { $name } никогда не наступит
       *[other] В пробных партиях (их было { $games }) { $name } ни разу не оказалось близко
    }
say-caution-met-by-all = { $games ->
        [0] { $name } не выделяет игрока, поэтому всегда наступает для всех сразу.
       *[other] В пробных партиях (их было { $games }) { $name } наступало только для всех сразу.
    } Добавьте условие «{ form-condition.just-moved }», чтобы оно относилось только к тому, кто сходил.
say-caution-stuck = В пробных партиях (их было { $games }) { $name } наступало для игрока, который только что получил дополнительный ход и мог его лишь пропустить. Добавьте условие «{ form-condition.no-count }» и выберите в нём «{ form-count.extra-turns }». Для цепочки ходов есть поле «{ workshop-next }»: с ним не нужны ни дополнительный ход, ни пропуск.
say-caution-no-tiles-left = { $name } наступает и в пользу игрока, который потерял все элементы. { $is_every ->
        [true] Выберите условие «{ form-condition.all-tiles-tiles-on }»: для него нужен хотя бы один.
       *[false] Добавьте условие «{ form-condition.some-tiles-tile-on }» и выберите в нём «{ word-tiles.own }».
    }
say-caution-single-jump = Ход { $name } — всегда один прыжок, потому что он действует на перепрыгнутый элемент. { $has_next ->
        [true] Чтобы подтвердить это, выберите 1 в поле «{ workshop-range }».
       *[false] Чтобы прыгать несколько раз за ход, добавьте этот же ход в поле «{ workshop-next }» и выберите «{ word-times.again-while-possible }». Чтобы оставить один прыжок, выберите 1 в поле «{ workshop-range }».
    }
say-caution-endless-turns = Ход { $name } даёт дополнительный ход снова и снова, так что очередь может не перейти никогда{ $has_conditions ->
        [true] : дополнительные ходы не засчитываются, и условие всё это время может оставаться верным
       *[false] {""}
    }. Вместо «{ form-effect.play-again }» выберите «{ form-effect.play-again-once }»: так ход будет только один.
say-caution-pass-earns-turn = Ход { $name } даёт дополнительный ход, поэтому партия не кончается, когда все пропускают. { $is_two_moves ->
        [true] Вместо дополнительных ходов задайте два действия в поле «{ workshop-turn }».
       *[false] Уберите у пропуска это следствие.
    }
say-caution-gainful-pass = Ход { $name } { $draws ->
        [true] даёт элемент из стопки
       *[false] приносит очки
    }, но остаётся пропуском: если все сделают его подряд, партия кончится. { $draws ->
        [true] Замените его ходами «{ word-moves-do.draw }» и «{ word-moves-do.keep }».
       *[false] Если игра должна идти дальше, начисляйте эти очки за другой ход.
    }
say-caution-previous-move = Ход { $name } разрешён, только если { $condition }. Это проверяют до хода, так что сам он здесь не учитывается. Чтобы проверять этот ход, перенесите условие в поле «{ workshop-provided }».
say-because-condition = : условие «{ $condition }» { $list ->
        [when] в поле «{ workshop-when }»
        [having] в поле «{ workshop-having }»
        [provided] в поле «{ workshop-provided }»
       *[condition] {""}
    } никогда не выполняется { $is_alone ->
        [true] {""}
       *[false] вместе с остальными
    }.
say-because-too-late = : условие «{ $condition }» в поле «{ workshop-provided }» проверяют после следствий, а к тому времени таких элементов уже нет. { $count ->
        [taken] Считайте вместо них «{ form-count.tiles-taken }».
        [turned] Считайте вместо них «{ form-count.tiles-turned }».
       *[none] Измените это условие или уберите его.
    }
say-because-first-move-is-past = : первый ход уже ушёл на то, чтобы взять элемент.
say-because-nothing-held = : он нужен для взятого элемента, а хода, чтобы взять или открыть элемент, нет.
say-because-no-hand = : на руку элементы никак не попадают.
say-because-no-stock = : стопка с самого начала пуста.
say-because-no-tile = : нужный элемент никогда не оказывается в нужном месте.
say-because-no-landing = : элементу некуда встать.
say-because-nothing-to-join = : там никогда нет элемента, к которому можно приставить.
say-because-earlier = : его всегда опережает { $name }.
say-because-no-match = : этот ход не допускает совпадений.
say-because-no-clash = : этот ход не допускает несовпадений.
say-because-already-done = : эти элементы уже убрало предыдущее следствие.
say-because-unknown = . { say-may-be-rare }
say-may-be-rare = Возможно, это просто редкость.
say-advice-none = {""}
say-advice-change-or-remove = Измените это правило или уберите его.
say-advice-change-condition = Измените это условие или уберите правило.
say-advice-first-turn = Замените условие «{ form-condition.first-move }» на «{ form-condition.first-turn }».
say-advice-clean = В поле «{ workshop-landing }» выберите «{ word-moves-landing.clean }».
say-advice-any = В поле «{ workshop-landing }» выберите «{ word-moves-landing.any }».
say-advice-reorder = Поставьте это следствие раньше.
say-advice-draw = Добавьте ход «{ word-moves-do.draw }» или «{ word-moves-do.open }».
say-advice-hand = Задайте «{ workshop-hand }» или добавьте ход «{ word-moves-do.keep }».

### The workshop's editor. A control's attributes name its values as a file writes them.

## Around the editor

workshop-title = Название игры
workshop-save = Сохранить
    .done = Сохранено
    .here = Сохранено в этом браузере
    .unsent = Последнее изменение не сохранено
    .failed = Браузер не даёт сохранить игру: скачайте файл через «Поделиться».
workshop-undo = Отменить
workshop-redo = Повторить
workshop-play = Играть
workshop-remove = Убрать: { $what }
    .short = Убрать
workshop-share = Поделиться
    .link = Ссылка на эти правила
    .about = В ссылке — правила в их нынешнем виде. Кто её откроет, получит свою копию: играть или менять.
    .file = Сохранить файлом
    .file-about = Файл откроется в любой копии этой программы.
workshop-mended = Заодно пришлось поправить другие правила. Отмена вернёт всё как было.
workshop-followed = Игру изменили в другой вкладке или на другом устройстве. «Отменить» вернёт то, что было здесь.
workshop-copied = Эту игру одновременно меняли в другом месте. Та версия сохранена среди ваших игр.
workshop-refusal =
    .cells-for-tiles = { $cause } Сначала уберите элемент с поля или выберите другие элементы.
    .tiles-overlap = Часть этих элементов уже на поле или в стопке. Выберите либо точно те же, либо совсем другие.
    .needs-fixed-seats = Когда у игроков свои элементы, клетки или стопки, их число должно быть точным.
    .not-one-each = Своих элементов хватит не больше чем на четверых.
    .not-for-patience = Для этого нужен противник, а это пасьянс.
    .not-for-this-move = С ходом этого вида так нельзя.
    .needs-rivals = Для этого нужны соперники, а здесь все играют заодно.
    .circle = Эти ходы стали бы ждать друг друга, и ни один нельзя было бы сделать.
    .needs = От этого правила зависит другое. Сначала измените его.
workshop-rules = Что получилось
    .stale = Это правила до появления ошибки.
workshop-tab = Что менять
    .moves = Ходы
    .endings = Конец игры
    .players = Игроки и стопка
    .text = Текст
workshop-text = Файл правил
    .sound = Ошибок нет. Настройки и этот текст меняются вместе.
    .fix = Исправить
    .first = В тексте ошибка, строка { $line }. Исправьте её или отмените правку.

## Painting

workshop-board = Пример раскладки, на котором можно рисовать
workshop-layer = Рисовать на поле
    .deal = Элементы
    .area = Область игры
    .goal = Цель
workshop-how =
    .deal = Нажатие убирает элемент или добавляет его.
    .area = Нажатие закрывает клетку или открывает её.
    .goal = Нажатие отмечает цель. Что она даёт — в «Ходах».
workshop-whom = Для кого
    .all = Для всех
    .seat = Игрок { $seat }
workshop-spread = Элементы для раскладки, { $number }
workshop-add-spread = Ещё элементы
workshop-deal-again = Перемешать
workshop-tiles = Какие элементы
    .default = По списку
workshop-facing = Как лежат
workshop-area = Или выберите готовую область
    .board = Всё поле
    .centre-goal = Центральный участок и своя цель
    .board-without-near-edge = Всё, кроме своего края
    .custom = Как нарисовано
workshop-goal = Или выберите готовую цель
    .nowhere = Без цели
    .custom = Как нарисовано

## Moves

workshop-custom = Как сказано в правиле выше
workshop-add-move = Добавить ход
workshop-do = Вид хода
workshop-whose = Какими элементами
workshop-directions = Куда
workshop-landing = На новом месте нужно
workshop-then = После хода
    .add = Добавить следствие
workshop-on-goal = Если встал на свою цель
    .add = Добавить следствие на цели
workshop-limits = Где и когда
workshop-from = Откуда
workshop-to = На какие клетки
workshop-pick = Ещё элемент должен быть
    .default = Любым
workshop-place = Ещё клетка должна быть
    .default = Любой
workshop-range = Клеток или прыжков не больше
    .default = Сколько угодно
workshop-over = Через какие элементы
workshop-pair = Какие два элемента
workshop-bearings = Стрелка может смотреть
workshop-rim = Цифра у границы
    .default = Любая
workshop-followed-by = Тем же ходом можно ещё
    .default = Ничего
workshop-when = Разрешён, только когда
    .add = Добавить условие
workshop-provided = Разрешён, только если после него
    .add = Добавить условие после хода
workshop-slot = Часть «{ $of }»
workshop-unless = Разрешён, только если невозможны эти ходы

## Endings and scores

workshop-won-by-move = Выиграть можно и сразу, одним ходом: см. раздел «Ходы».
workshop-ending = Окончание { $number }
workshop-add-ending = Добавить окончание
workshop-ends-when = Когда верно всё это
    .add = Добавить условие
workshop-result = Тогда
    .solved = Пасьянс сошёлся
workshop-count = В счёт идут
    .default = Без счёта
workshop-count-on = Где считать
workshop-best = Лучший счёт
    .most = Наибольший
    .fewest = Наименьший
workshop-score-more = Фора и тупик
workshop-score-start = Фора игрока { $seat }
workshop-progress = Новый наибольший счёт отодвигает тупик
workshop-ranking = Закончившие и выбывшие

## Players and stock

workshop-seats = Число игроков
    .alone = 1: пасьянс
workshop-seating = Сидят
    .sides = По сторонам поля
    .quarters = По четвертям
workshop-partners = Команды
    .default = Каждый за себя
    .all = Все заодно
    .against = против
workshop-owners = Чьи элементы
    .default = Общие
    .arrows = По стрелкам
workshop-without-tiles = Игрок без элементов
    .stops = Больше не ходит
    .plays-on = Играет дальше
workshop-stock = Стопка
    .default = Без стопки
    .shared = Общая: { $tiles }
    .each = У каждого: { $tiles }
workshop-refill = Добирать до этого числа после каждого хода
workshop-even-deals = Предлагать равные раскладки
workshop-winnable = Раздавать только то, что сходится
workshop-deal-until = Пересдавать, пока не станет возможен ход
    .default = Годится любая раскладка
workshop-hand = Элементов на руке в начале
workshop-hands = Элементы на руках
workshop-awards = Что партия прибавляет к сумме
workshop-equal-leads = Доигрывать круг, чтобы каждый начинал поровну
workshop-puzzles = Задачи по этим правилам

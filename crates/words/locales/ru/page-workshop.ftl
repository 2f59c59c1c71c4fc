### The workshop, and house rules at a table. A control's attributes name its values as a file writes them.

## House rules at a table

house-differences = Отличия от игры «{ $base }»
    .none = Правила те же, что в игре «{ $base }».
    .changed = Изменено:
    .added = Добавлено:
    .removed = Убрано:
    .was = было{" "}
    .now = стало{" "}
error-pdf-for-rules = «{ $name }» — это PDF. Правила игры хранятся в файле .toml.
house-summary = «{ $base }» с { $count } { $count ->
        [one] изменением
       *[other] изменениями
    }: см. правила.
house-open = Открыть эти правила в мастерской
house-change = Изменить правила в мастерской

## The first screen

workshop-about = Правила в руководстве — лишь предложения. Измените любую игру или придумайте свою: компьютер будет её судить и сыграет с вами, а ещё в неё можно позвать друзей.
workshop-start = Взять за основу
    .go = Изменить эту игру
workshop-shelf = Ваши игры
    .empty = Всё, что вы измените, сохранится здесь.
    .title = { $title }
    .copy = { $title } (другая версия)
    .removed = Игра «{ $title }» удалена.
workshop-open = Открыть файл с правилами
workshop-examples = Идеи для начала
workshop-example-digit-sum = Сумма цифр
    .about = Выкладывайте элементы и получайте очки за совпавшие цифры.
workshop-example-dominoes = Домино
    .about = У каждого пять закрытых элементов. Ставьте в угол или берите; выигрывает выложивший все.
workshop-example-block-dominoes = Домино без базара
    .about = Продолжайте цепочку с любого конца или пропускайте ход. Выложите всё первым.
workshop-example-block-dominoes-partners = Домино двое на двое
    .about = Игра парами. Догадайтесь по ходам, что на руке у партнёра.
workshop-example-draw-dominoes = Домино с базаром
    .about = Продолжайте цепочку или берите, пока не сможете. Победитель получает то, что осталось у других.
workshop-example-all-fives = Пятёрки
    .about = Очки даются, когда сумма открытых сторон равна 5, 10, 15 и так далее.
workshop-example-higher-captures = Старший бьёт
    .about = Игра 15, где соприкасаться могут любые цифры и старшая снимает младшую.
workshop-example-home-first = Дом важнее
    .about = Игра 11, где остаться дома важнее, чем приставить.
workshop-example-knights = Ход конём
    .about = Игра 14 с ходами шахматного коня.
workshop-example-macmahon = Головоломка Мак-Магона
    .about = Сложите прямоугольник 4×6 с одной и той же цифрой по всему краю.
workshop-example-runs-of-three = Три в ряд
    .about = Игра 7 с короткими рядами и только на центральном участке.
workshop-example-again = Ещё ход
    .about = Игра 6: снял два элемента или больше — ходи ещё раз.
workshop-example-connection = Мост
    .about = Соедините два своих края цепочкой своих элементов.
workshop-example-fox-and-hounds = Лиса и гончие
    .about = Лиса должна проскочить мимо четырёх гончих.
workshop-example-free-pairs = Свободные пары
    .about = Пасьянс: снимайте свободные элементы парами с одинаковой стороной.
workshop-example-gravity = Четыре в ряд
    .about = Элементы падают вниз. Побеждают четыре своих подряд.
workshop-example-refill = С добором
    .about = По три элемента на руке; чем больше совпало сторон, тем больше очков.
workshop-example-square = Квадрат
    .about = Игра 1, где сразу побеждает квадрат 2×2 одного цвета.
workshop-example-together = Сообща
    .about = Заполните внутренние клетки все вместе, пока всем есть чем ходить.
workshop-example-twenty-turns = Двадцать ходов
    .about = Игра 18 с подсчётом после 20 ходов.
error-damaged-link = Ссылка обрезана или повреждена. Попросите прислать её ещё раз или прислать правила файлом.
error-not-saved-here = Среди ваших игр такой нет. Чтобы передать игру, нажмите «Поделиться», а не копируйте адрес страницы.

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
workshop-winnable = Раздавать только то, что сходится
workshop-deal-until = Пересдавать, пока не станет возможен ход
    .default = Годится любая раскладка
workshop-hand = Элементов на руке в начале
workshop-hands = Элементы на руках
workshop-awards = Что партия прибавляет к сумме
workshop-equal-leads = Доигрывать круг, чтобы каждый начинал поровну
workshop-puzzles = Задачи по этим правилам

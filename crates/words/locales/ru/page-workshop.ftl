### House rules at a table, and the workshop's first screen.

## House rules at a table

house-differences = Отличия от игры «{ $base }»
    .none = Правила те же, что в игре «{ $base }».
    .changed = Изменено:
    .added = Добавлено:
    .removed = Убрано:
    .was = было{" "}
    .now = стало{" "}
house-summary = «{ $base }» с { $count } { $count ->
        [one] изменением
       *[other] изменениями
    }: см. правила.
house-open = Открыть эти правила в мастерской
house-change = Изменить правила в мастерской
kit-print-rules = Напечатать эти правила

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
workshop-example-block-dominoes = Домино без добора
    .about = Продолжайте цепочку с любого конца или пропускайте ход. Выложите всё первым.
workshop-example-block-dominoes-partners = Домино двое на двое
workshop-example-draw-dominoes = Домино с добором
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

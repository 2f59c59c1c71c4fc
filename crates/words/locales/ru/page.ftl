### What every screen shares: the header, settings and the rules of a game.

app-name = Квадрадомино
close = Закрыть
menu = Меню
skip-to-content = Перейти к содержимому
try-again = Попробовать снова
all-games = Все игры
house-game = Своя игра
not-found = Такой страницы нет
    .text = Возможно, ссылка обрезана или набрана с ошибкой.
not-loaded = Страница не загрузилась
    .text = Проверьте связь и попробуйте снова. Ваши партии целы.
downloading =
    .engine = Загружаем игры…
    .workshop = Загружаем мастерскую…
    .kit = Загружаем набор для печати…

screen-games = Игры
screen-play = Партия
screen-print = Напечатать набор
screen-workshop = Мастерская

settings = Настройки
setting-language = Язык
setting-theme = Оформление
    .system = Как на устройстве
    .light = Светлое
    .dark = Тёмное
setting-pace = Темп ходов компьютера
    .slow = Медленно
    .normal = Обычно
    .instant = Мгновенно
setting-sound = Тихие звуки
setting-face = Вид элементов
    .auto = Под игру
    .coloured = Цветные
    .manual = Как в руководстве
    .solid = Одноцветные
setting-aids = Показывать совпадения и угрозы, когда элемент выбран
setting-whole-board = Всегда показывать всё поле
setting-numerals = Цифры вместо рисок
setting-follow-turn = На общем устройстве поворачивать поле к тому, кто ходит

rules-goal = Ваша цель
rules-turn = Ваш ход
rules-end = Конец игры
rules-setup = Расстановка
rules-variant = Вариант: { $title }
rules-more = Расстановка и подробности
rules-our-variant = Наш вариант: { $title }
rules-rulings = Уточнения ({ $count })
    .about = Исходное руководство оставляет эти вопросы открытыми, и они решены в нашем издании.
rules-house-file = Файл правил этой игры
rules-basics-link = Правила, общие для всех игр
waiting = Ждём ответа…

### Сообщения стола.

## Почему партия закончилась не по правилам игры

cause-resigned = Игрок сдался.
cause-out-of-time = Время вышло.
cause-agreed = Игроки договорились закончить партию.

## Отказы

error-unknown-occupant = «{ $text }» — не вид места: укажите «open» или от «bot:1» до «bot:5».
error-name-too-long = Имя слишком длинное. Наибольшее число знаков — { $limit }.
error-bad-clock = Время на часах и добавка задаются в секундах, от 1 до { $limit }.
error-not-both = Нельзя одновременно указать «{ $one }» и «{ $other }».
error-no-such-seat = Места { $seat } нет: всего мест за этим столом — { $seats }.
error-seat-taken = Место { $seat } занято.
error-not-seated = У этого устройства нет места за столом. Возможно, место перенесли на другое устройство.
error-not-your-turn = Сейчас не ваш ход.
error-computer-plays = На месте { $seat } играет компьютер.
error-stale-ply = Позиция уже изменилась. Посмотрите на поле ещё раз.
error-game-not-over = Партия ещё не окончена.
error-out-of-time = У игрока { $seat } вышло время.
error-no-longer-playing = Вы уже не участвуете в этой партии.
error-nothing-to-undo = Отменять пока нечего.
error-undo-reveals = После этого хода был открыт элемент, поэтому вернуть ход нельзя.
error-offer-pending = Другое предложение ещё ждёт ответа.
error-no-offer = Это предложение уже не действует.
error-nobody-to-agree = Договариваться не с кем.
error-not-away = Компьютер заменяет только того, кто не в сети и чьего хода ждут не меньше { $seconds } секунд.
error-nothing-to-reclaim = Компьютер за вас не играет.
error-rematch-made = Реванш уже создан.
error-record-is-secret = Запись выдала бы закрытые элементы. Её можно будет сохранить после конца партии.
error-no-help = Пока вы играете по сети с людьми, компьютер не подсказывает.
error-table-full = За этим столом сделано слишком много ходов и других действий. Предел — { $limit }.
error-unknown-table-format = Эту партию сохранила более новая версия. Обновите программу, чтобы открыть её.
error-bad-request = Не удалось разобрать запрос: { $detail }
error-unreachable = Нет связи с сервером. Проверьте подключение и повторите попытку.
error-unexpected = Что-то пошло не так: { $detail }

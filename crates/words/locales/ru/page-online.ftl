### An online table.

online-player = Игрок { $seat }
online-free-seat = Свободное место
online-you = вы
online-presence =
    .here = на связи
    .away = не на связи
    .stand-in = играет компьютер
    .resigned = партия сдана
    .out-of-time = время вышло
online-your-turn = ● Ваш ход
online-clock = Осталось времени
    .days = { $days } д { $hours } ч
online-clocks = Часы: { $clock }
online-chosen-deal = Раскладка выбрана заранее.
    .about = Эта раскладка выбрана заранее, так что кто-то может её знать.

## Inviting and joining

online-table = Стол
online-invite = Пригласите друзей
    .link = Ссылка-приглашение
    .about = Отправьте ссылку или дайте друзьям навести камеру на код. Им нужно только ввести имя.
    .watch = По этой ссылке любой может следить за партией.
online-qr = QR-код: { $link }
online-friends = С кем вы уже играли
    .unnamed = Без имени
    .invited = Приглашение появится у них на главной странице.
online-copy = Копировать
    .done = Скопировано
online-send = Отправить ссылку
online-loopback = Пока эта ссылка открывается только на этом компьютере. Чтобы подключить телефоны из домашней сети, запустите программу так:
online-join = Садитесь за стол
    .seat = Ваше место
    .sit = Занять место
    .watch = Посмотреть
    .full = Последнее свободное место только что заняли.

## Changing who plays a seat

online-hand-over = Отдать компьютеру
online-reclaim = Вернуться в игру
online-free = Освободить место
online-move = Играть с другого устройства
screen-seat = Перенести место сюда
    .about = Вы продолжите партию «{ $title }» на этом устройстве под именем { $name }. С прежнего можно будет только смотреть.
    .confirm = Играть на этом устройстве
    .spent = Эта личная ссылка уже использована или обрезана. Возьмите новую на устройстве, где сейчас ваше место.
    .yours = Эта ссылка уже использована, и место за вами.
    .open = Перейти к столу

## Notices

online-lost = Связь потеряна. Подключаемся… Все сделанные ходы сохранены.
online-gathering = Ждём ещё { $count } { $count ->
        [one] игрока
       *[other] игроков
    }.
    .invite = Пригласить
online-watching = Вы зритель.
    .moved = У вас больше нет места за этим столом.
online-stand-in = За вас играет компьютер.
online-paused = Все отошли от стола. Партия ждёт.
    .own = Все отошли от стола, и партия ждёт вас.
online-left =
    .resigned = { $who ->
        [you] Вы сдались.
       *[other] { $name } сдаётся.
    } На этом месте доиграет компьютер.
    .out-of-time = { $who ->
        [you] У вас вышло время.
       *[other] { $name }: время вышло.
    } На этом месте доиграет компьютер.
online-restored = Сервер вернулся к более ранней копии этой партии, и последние ходы пропали.
online-dismiss = Понятно
online-away = { $name } не на связи.
online-stop = Предложить закончить
online-offer =
    .takeback = { $name } просит вернуть ход.
    .stop = { $name } предлагает закончить и подвести итог.
    .takeback-waiting = Возврат хода. Ждём ответа: { $name }.
    .stop-waiting = Конец партии. Ждём ответа: { $name }.
    .accept = Принять
    .decline = Отклонить
    .withdraw = Отозвать
    .closed = Предложение отменено.
    .refused = Компьютер хочет играть дальше.
online-rematch = Готов стол для реванша.
    .go = Перейти

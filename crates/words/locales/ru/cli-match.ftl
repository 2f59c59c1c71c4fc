### quadradomino match

match-heading = Бот { $bot } против бота { $opponent }
match-column = Столбцы
    .game = игра
    .wins = победы
    .draws = ничьи
    .losses = поражения
    .score = очки
    .interval = интервал 95%
    .total = всего
match-patience = { $game } — пасьянс, в нём нет соперника. Попробуйте: quadradomino solve { $game }
match-no-games = Среди встроенных игр с соперниками нет игры с таким числом мест: { $players }. Укажите --players от 2 до 8.
match-together = В { $game } все играют заодно, соперника нет. Попробуйте: quadradomino lab { $game }

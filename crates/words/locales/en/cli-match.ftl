### quadradomino match

match-heading = Bot { $bot } against bot { $opponent }
match-column = Columns
    .game = ruleset
    .wins = wins
    .draws = draws
    .losses = losses
    .score = score
    .interval = 95% interval
    .total = all
match-patience = { $game } is a patience, so there is nobody to play against. Try: quadradomino solve { $game }
match-together = In { $game } everyone plays together, so there is nobody to play against. Try: quadradomino lab { $game }
match-no-games = No built-in game for several seats has { $players } of them. Give --players from 2 to 8.

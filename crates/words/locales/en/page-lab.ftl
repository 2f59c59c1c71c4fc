### The lab on the page, and its findings on the catalogue's cards.

lab-panel = The lab
    .about = Is it fair? Is it too long? Does skill count? Let the computer play it many times and tell you.
    .games = Games
    .players = Players
    .compare = Compare with “{ $game }”
    .run = Test the game
    .stop = Stop
    .playing = The computer is playing
    .ready = The report is ready.
    .save = Save the report
    .stale = The rules have changed since this report.
    .busiest = The busiest cells, with their moves a game: { $cells }

## Cards

note-length = About { $minutes } min
note-decider =
    .luck = Mostly luck
    .both = Luck and skill
    .skill = Skill
    .neither = Easy-going
    .too-hard = A hard puzzle
caveat = Between computer players, { $faults }.
    .lopsided = { $count ->
        [1] player { $seats } wins
       *[other] players { $seats } win
    } too often
    .drawish = draws are common
    .drawn-out = play often drags on
    .remedy = A house rule does better: { $change }
    .play = Play with the house rule

## House rules that mend built-in games


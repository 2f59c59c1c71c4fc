### The lab's report, in the terminal, as a file and on the page.

lab-decimal-point = .
lab-house-rules = House rules
lab-title = { $name }, { $players ->
        [1] patience
       *[other] { $players } players
    }
lab-match =
    .deals = { $title }; each game a match of { $count } deals
    .total = { $title }; each game a match to { $count }
    .pair = { $title }; each game a pair on one deal
lab-letter =
    .first = A
    .second = B
lab-series =
    .one = { $games } games by bots that look at { $nodes } positions a move
    .both = { $games } games by bots that look at { $nodes } positions a move, and { $more } by bots that look at ten times as many
lab-method =
    .fixed = { $series }; seed { $seed }. Ranges are 95% confidence intervals.
    .running = { $series }; seed { $seed }. Ranges are 95% confidence intervals, and those of shares allow for stopping at any time.
lab-row =
    .wins = { $count ->
        [1] Seat { $seats } wins
       *[other] Seats { $seats } win
    }
    .solved = Solved by the bot
    .beginner = Solved by a beginner
    .given-up = Given up by the bot
    .draws = Draws
    .stalls = Stalls
    .drawn-out = Stalls for want of progress
    .stronger = Score against a beginner
    .deals = Deals a match
    .turns = Turns a game
    .choices = Choices a turn
    .lead-changes = Lead changes a game
    .deeper = { $row }, stronger bots
lab-bar = Turns { $from }–{ $to }: { $share } of games

## The verdict

lab-side =
    .first = The first player
    .second = The second player
    .seats = { $count ->
        [1] Seat { $seats }
       *[other] Seats { $seats }
    }
lab-wins = { $best } { $count ->
        [1] wins
       *[other] win
    } { $most }, against { $least }{ $sides ->
        [2] { "" }
       *[other] { " " }for the worst seat
    }
lab-balance =
    .fair = No seat has a clear advantage: fair.
    .edge = { $wins }: a small edge.
    .unfair = { $wins }: unfair.
    .unclear = No seat is shown to have an advantage, but it takes more games to call it fair.
lab-flaw =
    .drawish = { $share } of games are drawn: too many.
    .drawn-out = { $share } of games go nowhere until they stall: drawn out.
lab-strength =
    .agrees = Stronger bots agree on whether it is flawed. { $findings }
    .differs = The verdict depends on strength, and stronger bots give another. { $findings }
    .may-differ = Stronger bots give another verdict, though the difference could be chance. { $findings }
lab-ending =
    .limit = The limit on games came before everything was settled, so some figure is near its threshold.
    .stopped = It was stopped early, so this is what the games so far show.
lab-evidence =
    .contest = The stronger bot scores { $score } against a beginner
    .patience = The bot solves { $score } of deals, and a beginner { $beginner }
lab-decider =
    .luck = { $evidence }: luck decides.
    .both = { $evidence }: luck and skill both count.
    .skill = { $evidence }: skill decides.
    .neither = { $evidence }: thinking makes little difference.
    .too-hard = { $evidence }: too hard for these bots.
    .unclear = { $evidence }: too few games to tell luck from skill.
lab-length = A typical game lasts { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.

## Two rulesets. $now is the figure for B, and $was for A.

lab-differs =
    .seats = The two cannot both have the number of players asked for, so A has { $first } and B has { $second }. That alone may explain a difference.
    .gap = B is { $way ->
        [less] fairer
       *[more] less fair
    }: the best seat leads the worst by { $now } of games, against { $was } in A.
    .draws = B has { $way ->
        [less] fewer
       *[more] more
    } draws: { $now } against { $was }.
    .drawn-out = B goes nowhere { $way ->
        [less] less
       *[more] more
    } often: { $now } against { $was }.
    .skill = B rewards skill { $way ->
        [less] less
       *[more] more
    }: { $now } against { $was }.
    .solved = B is { $way ->
        [less] harder
       *[more] easier
    }: { $now } solved against { $was }.
    .turns = B is { $way ->
        [less] shorter
       *[more] longer
    }: { $now } turns on average against { $was }.
lab-better =
    .first = A is the better game: it has none of the flaws of B.
    .second = B is the better game: it has none of the flaws of A.
    .alike = These games show no clear difference between A and B.

## Mending

mend-summary =
    .sound = The lab finds no flaw, so there is nothing to mend.
    .unsettled = The games were too few to prove a flaw or to rule one out.
    .found = Small changes tried: { $tried }. These mend the game, and each was confirmed on fresh deals.
    .none = Small changes tried: { $tried }. None was shown to take every flaw away, so the game needs a bigger one.
    .stopped = It was stopped before any change was confirmed.
mend-idea =
    .head-start = A head start
    .swap = The swap rule
    .turn-limit = A limit on turns
    .target = A score to race to
    .first-move = A restricted opening
    .word = A move changed a little
mend-evidence = Fresh games: { $games }, typically of { $turns } turns. { $findings }
mend-written = The changed rules are in { $files }.


lab-heading =
    .report = Quadradomino lab report
    .figures = Figures
    .lengths = Length of games, in turns
    .heat = Where tiles are put down or taken
    .verdict = Verdict
    .comparison = Side by side
error-lab-setting = The number of { $setting ->
        [games] games
       *[nodes] nodes a move
    } must be from { $least } to { $most }.
error-stopped = The work was stopped.
error-lab-stopped = The experiment was stopped.

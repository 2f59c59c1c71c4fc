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
lab-method = { $games } games by bots that look at { $nodes } positions a move; seed { $seed }. Ranges are 95% confidence intervals.
lab-heading =
    .report = Quadradomino lab report
    .figures = Figures
    .lengths = Length of games, in turns
    .heat = Where tiles are put down or taken
    .verdict = Verdict
    .comparison = Side by side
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

## Refusals

error-lab-setting = The number of { $setting ->
        [games] games
       *[nodes] nodes a move
    } must be from { $least } to { $most }.
error-lab-stopped = The experiment was stopped.

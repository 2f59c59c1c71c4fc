### The pieces from which crates/statement tells any ruleset.

## Headings and links

say-untitled = House rules
say-section-players = Players
say-section-setup = Setting up
say-section-turn = On your turn, do one of these
say-section-holding = Then, with the tile that you picked up
say-section-end = How it ends
say-section-general = Good to know
say-reordered = The rules under “{ $section }” come in another order. Where two apply, the first counts.
say-and = { $first } and { $last }
say-or = { $first } or { $last }
say-nor = ; nor{" "}
say-against = {" "}against{" "}
say-for-seat = { $what } for player { $seat }

## Players

say-seats-alone = A patience, for one player.
say-seats-opposite = Two players. Player 1 sits at the south and starts; player 2 sits at the north.
say-seats-sides = Four players, one on each side. They take turns from the south: then east, north and west.
say-seats-quarters = Four players, one in each quarter. They take turns from the south-west: then south-east, north-east and north-west. The first two face north, and the others south.
say-seats-fixed = { $most } players, who take turns.
say-seats-range = { $fewest } to { $most } players, who take turns.
say-partners = Players { $teams }. Partners are never enemies, add their scores and share a place.
say-owners-arrows = Your tiles are those that point away from you.
say-owners-colours = Each player has tiles of their own: { $each }.
say-without-tiles = A player with no face-up tile on the board takes no more turns.

## Setting up

say-deal-all = Shuffle { $tiles } and deal them { $onto }, { $facing }.
say-deal-some = Shuffle { $tiles } and deal { $count } of them { $onto }, { $facing }.
say-deal-layout = Put these tiles { $onto }, { $facing }, row by row from the north-west: { $tiles }.
say-dealt-north = pointing north
say-dealt-east = pointing east
say-dealt-south = pointing south
say-dealt-west = pointing west
say-dealt-random = face-up and pointing at random
say-dealt-face-down = face-down
say-stock-shared = { $layers ->
        [0] The stock is empty from the start.
        [1] Shuffle { $tiles } into a face-down stock.
       *[other] Make one face-down stock of layers, each shuffled. From the top: { $tiles }.
    }
say-stock-each = Each player has a shuffled, face-down stock: { $each }.
say-rest-of = what is left of { $tiles }
say-hand = Each player takes { $count } { $count ->
        [one] tile
       *[other] tiles
    } from the stock as a hand.
say-hand-alone = Take { $count } { $count ->
        [one] tile
       *[other] tiles
    } from the stock as your hand.
say-deal-until = Deal again until the first player can { $action }.
say-area = You play { $on }.
say-goal = Your goal is { $area }.
say-goals = The goal is { $each }.

## Tiles: one of them, all of them, and the form that follows "of" or a number

say-tiles-any =
    .one = any tile
    .all = the tiles
    .of = the tiles
say-tiles-own =
    .one = one of your tiles
    .all = your tiles
    .of = your tiles
say-tiles-enemy =
    .one = an enemy tile
    .all = the enemy tiles
    .of = the enemy tiles
say-tiles-enemy-or-neutral =
    .one = an enemy or unowned tile
    .all = the enemy and unowned tiles
    .of = the enemy and unowned tiles
say-tiles-set-1 =
    .one = a tile of set 1
    .all = the tiles of set 1
    .of = the tiles of set 1
say-tiles-set-2 =
    .one = a tile of set 2
    .all = the tiles of set 2
    .of = the tiles of set 2
say-tiles-red =
    .one = a red tile
    .all = the red tiles
    .of = the red tiles
say-tiles-yellow =
    .one = a yellow tile
    .all = the yellow tiles
    .of = the yellow tiles
say-tiles-green =
    .one = a green tile
    .all = the green tiles
    .of = the green tiles
say-tiles-blue =
    .one = a blue tile
    .all = the blue tiles
    .of = the blue tiles
say-tiles-all =
    .all = the tiles of both sets
say-no-tiles = no tiles

## Areas: the name, where a tile stands, where it goes, and the form that follows "except" or "within"

say-area-board =
    .name = the whole board
    .on = on the whole board
    .onto = onto the whole board
    .of = the whole board
say-area-centre =
    .name = the centre
    .on = on the centre
    .onto = onto the centre
    .of = the centre
say-area-periphery =
    .name = the periphery
    .on = on the periphery
    .onto = onto the periphery
    .of = the periphery
say-area-ring =
    .name = the centre’s outer ring
    .on = on the centre’s outer ring
    .onto = onto the centre’s outer ring
    .of = the centre’s outer ring
say-area-inner =
    .name = the inner cells C2–F7
    .on = on the inner cells C2–F7
    .onto = onto the inner cells C2–F7
    .of = the inner cells C2–F7
say-area-south-half =
    .name = the south half
    .on = on the south half
    .onto = onto the south half
    .of = the south half
say-area-north-half =
    .name = the north half
    .on = on the north half
    .onto = onto the north half
    .of = the north half
say-area-dark =
    .name = the dark cells
    .on = on the dark cells
    .onto = onto the dark cells
    .of = the dark cells
say-area-light =
    .name = the light cells
    .on = on the light cells
    .onto = onto the light cells
    .of = the light cells
say-area-corners =
    .name = the corners
    .on = on the corners
    .onto = onto the corners
    .of = the corners
say-area-nowhere =
    .name = no cells
    .on = on no cells
    .onto = onto no cells
    .of = no cells
say-area-own-half =
    .name = your own half
    .on = on your own half
    .onto = onto your own half
    .of = your own half
say-area-enemy-half =
    .name = the far half
    .on = on the far half
    .onto = onto the far half
    .of = the far half
say-area-near-edge =
    .name = the edge nearest you
    .on = on the edge nearest you
    .onto = onto the edge nearest you
    .of = the edge nearest you
say-area-far-edge =
    .name = the far edge
    .on = on the far edge
    .onto = onto the far edge
    .of = the far edge
say-area-goal =
    .name = your goal
    .on = on your goal
    .onto = onto your goal
    .of = your goal
say-area-cell =
    .name = { $cells }
    .on = on { $cells }
    .onto = onto { $cells }
    .of = { $cells }
say-area-cells =
    .name = { $cells }
    .on = on { $cells }
    .onto = onto { $cells }
    .of = { $cells }
say-area-by-seat =
    .name = your own cells ({ $each })
    .on = on your own cells ({ $each })
    .onto = onto your own cells ({ $each })
    .of = your own cells ({ $each })
say-within = { $area } of { $other }
say-without = { $area } except { $other }
say-on-the-board = on the board

## Moves. Each phrase can follow "you may" or "you cannot"

say-do-draw = draw the top tile of the stock
say-do-open = pick up and open { $tile } that lies face-down
say-do-lay = lay { $tile }
say-do-keep = keep { $tile } in your hand
say-do-drop = put { $tile } out of play
say-do-lay-from-hand = lay { $tile } from your hand
say-do-transfer = lift { $tile } and put it
say-do-turn = turn { $tile } on the spot
say-do-carry = lift { $tile } and, without turning it, put it
say-do-slide = slide { $tile } any distance { $way } over free cells
say-do-step = move { $tile } one cell { $way }
say-do-knight = move { $tile } like a knight in chess
say-do-jump = jump { $tile } { $way } over a neighbouring tile of yours, once or several times, each time touching down
say-do-exit = move { $tile } off the board
say-do-take = take { $tile }
say-do-take-pair = take two of { $tile } that match each other
say-do-pass = pass
say-held = the tile
say-held-if = the tile (if it is { $tile })
say-from = {" "}standing { $on }
say-elsewhere = {" "}on another cell
say-turn-on = {" "}(anywhere { $on })
say-pick-lowest-rank = {" "}(from the lowest row that has one)
say-pick-beside-face-up = {" "}beside a face-up tile
say-pick-matching-own = {" "}that matches one of yours
say-way-all = straight or diagonally
say-way-straight = along a row or column
say-way-diagonal = diagonally
say-way-forward = straight or diagonally forward
say-facing = , pointing { $ways }
say-bearing-forward = away from you
say-bearing-right = right
say-bearing-back = toward you
say-bearing-left = left
say-landing-any = , whatever it touches
say-landing-clean = , with no clash
say-landing-joined = , with a match and no clash
say-landing-joins-own = , matching one of your tiles and with no clash
say-landing-joins-enemy = , matching an enemy tile and with no clash
say-landing-unlike = , with no match
say-own-area = For this move the playing area is { $area }.
say-rim = Every side that faces out of the playing area must show { $digit }.
say-only-when = Only when { $conditions }.
say-deed-when = { $action } (allowed when { $conditions })
say-unless-laid = Only if it cannot be laid.
say-unless = Only if you cannot { $actions }.
say-then = Then { $effects }.
say-on-goal = If it lands on your goal, { $effects }.
say-lanes = Runs count in one direction only: { $each }.
say-lane-file = columns
say-lane-rank = rows
say-lane-rising = diagonals like A0–H7
say-lane-falling = diagonals like H0–A7
say-followed-by = In the same turn you may go on to { $action }.

## What follows a move

say-effect-capture = capture { $tiles } that it matches
say-effect-capture-lower = capture each enemy tile that it touches with a higher digit against a lower
say-effect-turn-matches-down = turn the tiles that it matches face-down
say-effect-turn-down = turn it face-down
say-effect-take-runs = take every face-down tile that lies in a run of { $length } or more along a row, column or diagonal
say-effect-clear-lines = take every row and column of the playing area that is full and points one way
say-effect-keep = keep it in your hand
say-effect-score = score { $points } { $points ->
        [one] point
       *[other] points
    }
say-effect-score-digits = score the sum of its digits that match
say-effect-win = you win
say-effect-solved = the patience is solved
say-effect-put-out = you are out of the game

## Conditions

say-if-first-move = it is the game’s first move
say-if-after-first-move = the first move has been made
say-if-stock-left = the stock has tiles
say-if-stock-empty = no stock is left
say-if-tiles-to-open = there are tiles to open
say-if-nothing-to-open = there is no tile left to open
say-if-hand-empty = your hand is empty
say-if-holding = you are holding { $tile }
say-if-ahead = you alone have the best score
say-if-no-score = your score is 0
say-if-score = your score is { $score } or more
say-if-no-clash = no two tiles clash
say-if-goals-taken = every goal cell of those still playing has a face-down tile on it
say-if-one-side-left = at most one player or team is still playing
say-if-after-reply = an opponent has just moved
say-if-empty = there is no face-up tile { $on }
say-if-no-tile = none of { $tiles } is { $on }
say-if-some-tile = one of { $tiles } is { $on }
say-if-every-tile = all { $tiles } in play are { $on }
say-if-row = { $length } of { $tiles } stand in a line, straight or diagonal
say-if-arrows = { $length } tiles in a line, straight or diagonal, all point away from you

## Endings and scores

say-game-finishes = You finish when { $conditions }. The others play on, and all who finish share first place.
say-game-wins = You win when { $conditions }.
say-game-loses = You lose, and the game ends, when { $conditions }.
say-game-ends = The game ends when { $conditions }.
say-game-stalls = The game ends if everyone passes in turn, or after 50 turns each with no progress, such as a tile drawn, laid or taken.
say-patience-wins = The patience is solved when { $conditions }.
say-patience-finishes = { say-patience-wins }
say-patience-loses = The patience is lost when { $conditions }.
say-patience-ends = { say-patience-loses }
say-patience-stalls = It is lost when no move is left.
say-no-score = There is no score: unless somebody wins outright, all who are still in the game at its end share a place.
say-score-taken = Your score is the number of tiles that you have taken or captured.
say-score-exits = Your score is the number of tiles that you have moved off the board.
say-score-points = Your score is your total of points.
say-score-hand = Your score is the number of tiles in your hand.
say-score-tiles = Your score is the number of your tiles { $on }.
say-game-best-most = Among those still in the game at its end, the highest score is best.
say-game-best-fewest = Among those still in the game at its end, the lowest score is best.
say-patience-best-most = Higher is better.
say-patience-best-fewest = Lower is better.
say-score-progress = Raising your score above its highest so far counts as progress.

## Rules that all games share

say-general-matching = Two tiles that share a side match if they show the same digit there, and clash if not.
say-general-directions = A tile always goes to a free cell, and only its own contacts there are checked. One that is laid or lifted may point any way unless its move says otherwise; one that slides, steps or jumps keeps its direction.
say-general-face-down = A face-down tile only takes up its cell: it neither matches nor clashes, never moves and is not counted.
say-general-hands = Hands lie open for all to see.
say-general-passing = If you have no move, you pass.

## Cautions about a sound file

say-caution-no-tiles = Player { $seat } starts with no tiles on the board, and so never gets a turn.
say-caution-no-first-move = The first player has no move at the start.
say-caution-over-at-once = The game seems to end after its very first turn.
say-caution-cannot-put-down = A tile can be picked up, but no move lays, keeps or drops it.
say-caution-nothing-held = A move deals with a picked-up tile, but no move draws or opens one.
say-caution-no-hand = A move lays from the hand, but no tile ever gets into a hand.
say-caution-no-draw = An ending waits for the stock to run out, but no move draws from it.
say-caution-no-score = No move ever changes the score.
say-caution-no-winner = Nothing decides a winner, so every game will be a draw.
say-caution-no-solution = No ending solves this patience.
say-caution-no-goal = Something happens on reaching the goal, but some player has no goal cell where that move can land.

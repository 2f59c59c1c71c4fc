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
say-all-face-north = Wherever they sit, all play as if from the south: forward, or away from you, is north.
say-seats-fixed = { $most } players, who take turns.
say-seats-range = { $fewest } to { $most } players, who take turns.
say-partners = Players { $teams }. Partners are never enemies, add their scores and share a place.
say-all-partners = You all play together, add your scores, and win or lose as one.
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
say-refill = At the end of each of your turns, draw until you have { $count } again, as long as the stock lasts.
say-winnable = Only deals that can be won are played. The computer looks for one, and settles for any only if a long search finds none.
say-deal-until = Deal again, up to 200 times, until the first player can { $action }.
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
say-tiles-same-colour =
    .of = the tiles of one colour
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
say-do-slide-within = slide { $tile } up to { $range } { $range ->
        [one] cell
       *[other] cells
    } { $way } over free cells
say-do-step = move { $tile } one cell { $way }
say-do-knight = move { $tile } like a knight in chess
say-do-jump = jump { $tile } { $way } over a neighbouring { $over }, { $range ->
        [0] once or several times, each time touching down
        [1] touching down just beyond it
       *[other] up to { $range } times, each time touching down
    }
say-do-exit = move { $tile } off the board
say-do-take = take { $tile }
say-do-take-pair = take two of { $tile } that match each other
say-do-take-like-side = take two of { $tile } that show the same digit in the same direction, wherever they lie
say-do-take-same-digits = take two of { $tile } that have the same digits in the same order, wherever they lie and however they are turned
say-do-take-same-colour = take two of { $tile } that have the same colour, wherever they lie
say-do-pass = pass
say-do-swap = as the second player’s first turn, change sides: take over all that the first player has, and leave them to move
say-over-any = face-up tile
say-over-own = tile of yours
say-over-enemy = enemy tile
say-over-enemy-or-neutral = enemy or unowned tile
say-over-set-1 = tile of set 1
say-over-set-2 = tile of set 2
say-over-red = red tile
say-over-yellow = yellow tile
say-over-green = green tile
say-over-blue = blue tile
say-held = the tile
say-held-if = the tile (if it is { $tile })
say-from = {" "}standing { $on }
say-elsewhere = {" "}on another cell
say-turn-on = {" "}(anywhere { $on })
say-pick-lowest-rank = {" "}(from the lowest row that has one)
say-pick-beside-face-up = {" "}beside a face-up tile
say-pick-matching-own = {" "}that matches one of yours
say-pick-free-side = {" "}({ $of ->
        [pair] each with
       *[one] with
    } a side that no tile lies against)
say-pick-last-landed = {" "}(only the one that landed last)
say-pick-not-last-landed = {" "}(but not the one that landed last)
say-place-lowest-free = , on the southernmost free cell of a column
say-place-beside-last = , beside the cell where a tile landed last (if one has)
say-place-beside-own = , beside one of your tiles
say-place-apart = , beside no other tile
say-place-farthest = , as far as it will go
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
say-provided = Only if afterwards { $conditions }.
say-deed-rim = {" "}(showing { $digit } to the border)
say-deed-provided = {" "}(so that afterwards { $conditions })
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
say-followed-by = In the same turn you may go on, once, to { $action }.
say-added-move = That added move has rules of its own. { $rules }

## What follows a move

say-which-matched = { $tiles } that it matches
say-which-clashing = { $tiles } that it clashes with
say-which-touched = { $tiles } that it touches
say-which-lower = { $tiles } that it touches with a higher digit against a lower
say-which-chained = { $tiles } that are linked to it through their matching sides
say-which-flanked = { $tiles } that fill a straight or diagonal line between it and one of yours
say-which-surrounded = { $tiles } beside it that have no free cell next to them
say-which-jumped = { $tiles } that it jumped over
say-effect-if = if { $conditions }, { $effect }
say-effect-capture-tiles = capture { $tiles }
say-effect-keep-tiles = take into your hand { $tiles }
say-effect-turn-down-tiles = turn face-down { $tiles }
say-effect-turn-forward-tiles = turn { $tiles } to point away from you
say-effect-turn-down = turn it face-down
say-effect-take-runs = take every face-down tile that lies in a run of { $length } or more along a row, column or diagonal
say-effect-clear-lines = take every row and column of the playing area that is full and points one way
say-effect-keep = keep it in your hand
say-effect-score = score { $points } { $points ->
        [one] point
       *[other] points
    }
say-effect-score-digits = score the sum of its digits that match
say-effect-score-each = score { $points ->
        [1] { $count } in points
       *[other] { $points } times { $count } in points
    }
say-effect-lose = lose { $points } { $points ->
        [one] point
       *[other] points
    }, though never going below 0
say-effect-lose-each = lose { $points ->
        [1] { $count } in points
       *[other] { $points } times { $count } in points
    }, though never going below 0
say-effect-draw = draw { $count } { $count ->
        [one] tile
       *[other] tiles
    } into your hand, as long as the stock lasts
say-effect-play-again = take another turn
say-effect-skip-next = the next player misses a turn
say-effect-reverse-order = turns go round the other way from now on
say-effect-win-game = you win
say-effect-win-together = you all win
say-effect-win-patience = the patience is solved
say-effect-put-out = you are out of the game

## Conditions

say-if-first-move = no move has been made yet, not even a draw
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
say-if-square = four of { $tiles } make a 2×2 square
say-if-chain = { $size } of { $tiles } make one chain through matching sides
say-if-link = a chain of { $tiles }, linked by matching sides, leads from { $from } to { $to }
say-if-seat = you are player { $seat }
say-if-not-seat = you are not player { $seat }
say-if-just-moved = you have just moved
say-if-no-move = it is your turn and you have no move but to pass
say-if-landed-on = the last move put a tile { $on }
say-if-last-move-was = the last move was to { $action }
say-if-first-turn = it is the game’s first turn
say-if-first-round = it is the first round
say-if-turns-played = { $number } { $number ->
        [one] turn has
       *[other] turns have
    } been played in all
say-if-not = it is not so that { $condition }
say-if-at-least = { $count } is { $number } or more
say-if-at-most = { $count } is { $number } or less
say-if-exactly = { $count } is { $number }

## What is counted

say-count-tiles = the number of { $tiles } { $on }
say-count-face-down = the number of face-down tiles { $on }
say-count-free-cells = the number of free cells { $on }
say-count-clashes = the number of clashes on the board
say-count-hand = the number of tiles in your hand
say-count-stock = the number of tiles in the stock
say-count-points = your score
say-count-lead = your lead over the best of the others
say-count-turns = the number of turns played in all
say-count-rounds = the number of whole rounds played
say-count-extra-turns = the number of extra turns just taken in a row
say-count-taken = the number of tiles taken by the move
say-count-matches = the number of sides matched by the move
say-count-selected = for the tile that has just landed, the number of { $tiles }

## Endings and scores

# $whom is "one" if the conditions can hold for one player and not for another.
say-game-finishes = { $whom ->
       *[one] You finish when { $conditions }, and your hand leaves the game. The others play on, and { $order ->
            [in-order] whoever finishes sooner ranks higher.
           *[shared] all who finish share first place.
        }
        [all] Everyone who is still playing finishes, all at once, when { $conditions }.
    }
say-game-wins = { $whom ->
       *[one] You win when { $conditions }.
        [all] The game ends, and everyone who is not out shares first place, when { $conditions }.
    }
say-game-loses = { $whom ->
       *[one] You lose, and the game ends, when { $conditions }.
        [all] The game ends, and everyone who is not out loses alike, when { $conditions }.
    }
say-game-put-out = { $whom ->
       *[one] You are out of the game when { $conditions }.
        [all] Everyone who is still playing is out, all at once, when { $conditions }.
    }
say-game-ends = The game ends when{ $whom ->
        [one] , for any one of you,
       *[all] {""}
    } { $conditions }.
say-game-stalls = The game also ends if everyone passes in turn, after 50 turns each with no progress, or after 1000 turns in all with progress. Progress is a tile drawn, opened, laid, taken, moved off the board or turned face-down, or a player finishing or being put out.
say-put-out-shared = Those who are out take no more turns, and share the place below those who stay.
say-put-out-in-order = Those who are out take no more turns and rank below those who stay: the sooner out, the lower.
say-together-wins = You all win when{ $whom ->
        [one] , for any one of you,
       *[all] {""}
    } { $conditions }.
say-together-loses = You all lose when{ $whom ->
        [one] , for any one of you,
       *[all] {""}
    } { $conditions }.
say-together-ends = { say-together-loses }
say-together-finishes = You finish when { $conditions }, and your hand leaves the game. You all win once everyone has finished.
say-together-put-out = You are out when { $conditions }, and the others play on for you all.
say-together-stalls = { say-game-stalls } Then you have all lost.
say-ended-by = The rule that ended the game: “{ $rule }”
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
say-score-chain = Your score is the size of the largest chain of your tiles { $on }, linked by matching sides.
say-score-start = Player { $seat } has { $points } added to it from the start.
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
say-general-overlaps = Where two of these moves come to the very same thing, only the one listed first has its effects.
say-general-passing = If you have no move, you pass.
say-general-dropping = If you have picked up a tile and can do nothing with it, that tile leaves the game as you pass.
say-general-counting = A turn is counted as it ends, a pass too, but an extra turn is not. A round is as many turns as there are players.
say-general-endings = The endings are checked in their order, for everyone, after each move that leaves no tile picked up.
say-general-ties = Players who meet an ending at the same moment share its result, and all the others share the other place.

## Cautions about a sound file. $games is the number of trial games, or 0 for what is certain

say-caution-no-tiles = Player { $seat } starts with no tiles on the board, and so never gets a turn.
say-caution-no-first-move = In { $games } trial games, the first player had no move at the start.
say-caution-over-at-once = In { $games } trial games, the game came to an end after its very first turn.
say-caution-cannot-put-down = A tile can be picked up, but no move can lay, keep or drop it.
say-caution-no-score = No move ever changes the score.
say-caution-no-winner-game = Nothing decides a winner, so every game will be a draw.
say-caution-no-winner-together = Nothing can win this game.
say-caution-no-winner-patience = No ending solves this patience.
say-caution-no-goal = The goal is out of reach: player { $seat } has no goal cell where that move can land.
say-caution-move = { $games ->
        [0] The move “{ $name }” can never be made
       *[other] In { $games } trial games, the move “{ $name }” was never possible
    }
say-caution-effect = { $games ->
        [0] After the move “{ $name }”, the effect “{ $effect }” can never act
       *[other] In { $games } trial games, the effect “{ $effect }” of the move “{ $name }” never acted
    }
say-caution-ending = { $games ->
        [0] The ending “{ $name }” can never come about
       *[other] In { $games } trial games, the ending “{ $name }” never came near
    }
say-caution-met-by-all = { $games ->
        [0] The ending “{ $name }” names no player, so everyone always meets it at once.
       *[other] In { $games } trial games, the ending “{ $name }” was only ever met by everyone at once.
    }
say-because-condition = : it waits for a moment when { $condition }, and none comes.
say-because-first-move-is-past = : picking up the tile has already used the first move.
say-because-nothing-held = : it deals with a picked-up tile, but no move draws or opens one.
say-because-no-hand = : no tile ever gets into a hand.
say-because-no-stock = : the stock is empty from the start.
say-because-no-tile = : there is never such a tile in such a place.
say-because-no-landing = : the tile has nowhere to land.
say-because-nothing-to-join = : there is never a tile there for it to match.
say-because-move = : “{ $name }” always comes first.
say-because-ending = : “{ $name }” always comes first.
say-because-no-match = : the landing allows no match.
say-because-no-clash = : the landing allows no clash.
say-because-already-done = : an earlier effect has already dealt with those tiles.
say-because-unknown = . It may be only rare.
say-advice-change-or-remove = Change it, or remove it.
say-advice-first-turn = Use the condition “first turn” in place of “first move”.
say-advice-just-moved = Add the condition “just moved”, so that it is only for whoever made the move.
say-advice-plays-on = Deal that player some tiles, or set without-tiles = "plays-on".
say-advice-clean = Set landing = "clean".
say-advice-any = Set landing = "any".
say-advice-reorder = Put this effect before that one.
say-advice-draw = Add a move with do = "draw" or do = "open".
say-advice-hand = Set stock.hand, or add a move with do = "keep".
say-advice-drop = Add such a move.
say-advice-goal = Move the goal, or add it to the playing area.
say-advice-winner = Add an ending that wins, or mend the one that should.
say-advice-score = Count something else, or add a move or an effect that scores.
say-advice-deal = Look at the deal, and at the conditions of the moves and endings.

## Secret hands and matches

say-secret-hands = Hands are secret: the others see only the backs of your tiles, and of a tile that you pick up. All are shown at the end.
say-score-notches = Your score is the sum of the digits on the tiles in your hand.
say-count-open-notches = the sum of the digits that face free cells of the playing area
say-if-multiple = { $count } is a multiple of { $number }
say-section-match = A match
say-match-optional = You may agree to play a match of several deals.
say-match-deals = A match is { $count } deals.
say-match-total = Deal again until somebody’s total is { $count } or more, for { $most } deals at most.
say-match-best-most = The highest total wins.
say-match-best-fewest = The lowest total wins.
say-match-reached = You win by reaching it.
say-match-solved = You win by winning most of the deals.
say-match-lead = After each deal everyone moves one seat round, partners staying together, so that the next player leads.
say-award-win = Winning a deal adds 1 to your total.
say-award-score = Your score in a deal is added to your total.
say-award-rival-notches = If you win a deal, add to your total the digits on all the tiles left in the losers’ hands.
say-award-rival-tiles = If you win a deal, add to your total the number of tiles left in the losers’ hands.
say-match-equal-leads = Once the total is reached, play on until everyone has led equally often.

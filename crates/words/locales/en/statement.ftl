### The pieces from which crates/statement tells any ruleset.
### A fact that is missing is "none". Gaps left by empty parts are closed, and a comma before another mark is dropped.

## Headings and links

say-untitled = House rules
say-section =
    .players = Players
    .setup = Setting up
    .turn = On your turn
    .moves = { $has_steps ->
        [true] The moves
       *[false] { $choices ->
            [1] On your turn
           *[other] On your turn, do one of these
        }
    }
    .holding = Then, with the tile that you picked up
    .after = After the move
    .end = How it ends
    .match = A match
    .general = Good to know
say-reordered = The rules under “{ $section }” come in another order. Where two apply, the first counts.
say-and = { $first } and { $last }
say-or = { $first } or { $last }
say-or-else = { $first }, or { $last }
say-either = either { $all }
say-either-or = { $first } or { $last }
say-and-then = { $first }{ $has_conditions ->
        [true] ; then,
       *[false] { $is_closed ->
            [true] ; then
           *[false] , and then
        }
    } { $then }
say-then = then { $words }
say-for-one-seat = { $seat ->
        [none] {""}
       *[other] for player { $seat }:
    } { $words }
say-against = against
say-for-seat = { $what } for player { $seat }

## Players

say-seats-alone = A patience, for one player.
say-seats-opposite = Two players. Player 1 sits at the south and starts; player 2 sits at the north.
say-seats-sides = Four players, one on each side. They take turns from the south: then east, north and west.
say-seats-quarters = Four players, one in each quarter. They take turns from the south-west: then south-east, north-east and north-west. The first two face north, and the others south.
say-all-face-north = Wherever they sit, all play as if from the south: forward, or away from you, is north.
say-seats-fixed = { $most } players, who take turns.
say-seats-range = { $fewest } to { $most } players, who take turns.
say-partners = The teams, by the players’ numbers, are { $teams }. Partners are never enemies{ $has_score ->
        [true] , add their scores
       *[false] {""}
    } and share a place.
say-all-partners = You all play together, { $has_score ->
        [true] add your scores,
       *[false] {""}
    } and win or lose as one.
say-owners-arrows = Your tiles are those that point away from you.
say-owners-coins = { $stay_up ->
        [none] Your tiles are those that have your coins on them.
        [some] Put one of your coins on each tile that you lay and leave face-up, to show that it is yours.
       *[all] Put one of your coins on each tile that you lay, to show that it is yours.
    }
say-owners-colours = Each player has tiles of their own: { $each }.
say-without-tiles = A player with no { $has_face_down ->
        [true] face-up tile
       *[false] tile
    } on the board takes no more turns.

## Setting up

say-deal-all = Shuffle { $tiles } and deal them { $onto }, { $facing }.
say-deal-some = Shuffle { $tiles } and deal { say-how-many } of them { $onto }, { $facing }.
say-deal-more = From what is left of { $tiles }, deal { say-how-many } { $onto }, { $facing }.
say-how-many = { $count ->
        [1] one
       *[other] { $count }
    }
say-onto-all-but = onto every cell of the playing area except { $holes }
say-deal-layout = Put these tiles { $onto }, { $facing }, row by row from the north-west: { $tiles }.
say-dealt-north = pointing north
say-dealt-east = pointing east
say-dealt-south = pointing south
say-dealt-west = pointing west
say-dealt-random = face-up and pointing at random
say-dealt-face-down = face-down
say-dealt-with = { $facing }{ $is_crowned ->
        [true] , { $count ->
            [1] with
           *[other] each with
        } a crown
       *[false] {""}
    }{ $seat ->
        [none] {""}
       *[other] , under { $count ->
            [1] a coin
           *[other] coins
        } of player { $seat }
    }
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
say-secret-hands = Hands are secret: the others see only the backs of your tiles{ $has_draws ->
        [true] , and of a tile that you pick up
       *[false] {""}
    }. All are shown at the end.
say-refill = At the end of each of your turns, draw until you have { $count } again, as long as the stock lasts.
say-counter = Each player keeps a counter, “{ $name }”, which starts at { $start }.
say-winnable = Only deals that can be won are played. The computer looks for one, and settles for any only if a long search finds none.
say-deal-until = Deal again, up to 200 times, until the first player can { $action }.
say-area = You play { $on }.
say-goal = Your goal is { $area }.
say-goals = The goal is { $each }.

## Grammar

# $role is the part that a noun plays: a, the, each, of, or the kind of amount that it follows.
# The answers are the $form and the $gender that the messages below get. The last two are endings of adjectives.
say-grammar =
    .form = { $role ->
        [a] a
        [the] the
        [each] one
        [of] of
        [none] many
       *[amount] { $number ->
            [one] counted-one
           *[other] counted
        }
    }
    .gender = none
    .hard = {""}
    .soft = {""}
say-tile = { $form ->
        [a] tile
        [one] tile
        [counted-one] tile
       *[other] tiles
    }
say-article = { $form ->
        [a] a
        [the] the
       *[other] {""}
    }
    .vowel = { $form ->
        [a] an
       *[other] { say-article }
    }
say-crown = { $crown ->
        [true] crowned
        [false] uncrowned
       *[none] {""}
    }
say-noun =
    .any = { $crown ->
        [false] { say-article.vowel }
       *[other] { say-article }
    } { say-crown } { say-tile }
    .own = { $form ->
        [a] one of your { say-crown } tiles
        [one] { say-crown } tile of yours
        [many] { say-crown } tiles of yours
        [counted-one] of your { say-crown } tiles
        [counted] of your { say-crown } tiles
       *[other] your { say-crown } tiles
    }
    .enemy = { $crown ->
        [true] { say-article }
       *[other] { say-article.vowel }
    } { say-crown } enemy { say-tile }
    .enemy-or-neutral = { say-article.vowel } enemy or unowned { say-tile }
    .neutral = { say-article.vowel } unowned { say-tile }
    .all = the tiles of both sets
    .set-1 = { say-article } { say-tile } of set 1
    .set-2 = { say-article } { say-tile } of set 2
    .red = { say-article } red { say-tile }
    .yellow = { say-article } yellow { say-tile }
    .green = { say-article } green { say-tile }
    .blue = { say-article } blue { say-tile }
    .pointing-forward = { say-article } { say-tile } pointing away from you
    .one-colour = { say-article } { say-tile } of one colour
    .its-colour = { say-article } { say-tile } of { $it ->
        [it] its
       *[other] the same
    } colour
    .face-up = { say-article } face-up { say-tile }
    .face-down = { say-article } face-down { say-tile }
    .free-cell = free { $form ->
        [one] cell
        [counted-one] cell
       *[other] cells
    }
    .clash = { $form ->
        [one] clash
        [counted-one] clash
       *[other] clashes
    }
    .match = { $form ->
        [one] match
        [counted-one] match
       *[other] matches
    }
    .team = { say-article } { say-tile } of your team
say-no-tiles = no tiles
say-amount =
    .none = no { $things }
    .some = at least one { $things }
    .at-least = at least { $number } { $things }
    .at-most = at most { $number } { $things }
    .exactly = exactly { $number } { $things }
    .just = { $number } { $things }
    .of-number = { $number } { $things }
say-bound =
    .none = 0
    .some = at least 1
    .at-least = at least { $number }
    .at-most = at most { $number }
    .exactly = exactly { $number }
    .other-than = not { $number }
    .below = less than { $number }
    .multiple = a multiple of { $number }
    .no-multiple = not a multiple of { $number }
say-there = { $number ->
        [one] there is
       *[other] there are
    }
say-each = each { $things }
say-number-of = the number of { $things }

# "This tile", by $it: as a subject, as an object, after "with" and after "of".
say-it = { $it ->
        [it] it
        [moved] the tile
        [played] the tile that you played
       *[last] the tile of { say-move }
    }
    .object = { say-it }
    .with = { say-it }
    .of = { say-it }
    .through = { say-it }
say-previous-tile = the previous tile
    .object = { say-previous-tile }
    .of = { say-previous-tile }
# "The last move", by $move: as a subject, and after "by".
say-move = { $move ->
        [this] this move
        [that] that move
        [previous] the previous move
       *[last] the last move
    }
    .by = { say-move }
    .of = { say-move }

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

say-the-stock =
    .in = in { $is_own ->
        [true] your
       *[false] the
    } stock
    .of = of { $is_own ->
        [true] your
       *[false] the
    } stock
    .from = from { $is_own ->
        [true] your
       *[false] the
    } stock

## Directions

say-way =
    .all = straight or diagonally
    .straight = along a row or column
    .diagonal = diagonally
    .forward = straight or diagonally forward
    .backward = straight or diagonally backward
    .lengthwise = straight forward or backward
    .sideways = sideways
    .diagonal-forward = diagonally forward
    .diagonal-backward = diagonally backward
    .straight-forward = straight forward
    .straight-backward = straight backward
    .left = to your left
    .right = to your right
    .forward-left = diagonally forward to the left
    .forward-right = diagonally forward to the right
    .backward-left = diagonally backward to the left
    .backward-right = diagonally backward to the right
    .knight = by knight’s moves
    .arrow = in the direction of its arrow
say-by-that-arrow = in the direction of that tile’s arrow
say-along-any-line = along a row, column or diagonal
say-along-lanes = in your own direction ({ $each })
say-lane =
    .file = columns
    .rank = rows
    .rising = diagonals like A0–H7
    .falling = diagonals like H0–A7
say-bearing =
    .forward = away from you
    .right = right
    .back = toward you
    .left = left
    .any = any way

## Moves. Each phrase can follow "you may" or "you cannot"

say-do =
    .draw = draw the top tile { $stock }
    .open = pick up and open { $tile }
    .lay = lay { $tile }
    .keep = keep { $tile } in your hand
    .drop = put { $tile } out of play
    .lay-from-hand = lay { $tile } from your hand
    .lay-from-stock = lay the top tile { $stock }
    .reveal = turn over { $tile }, and leave it on its cell pointing away from you
    .choose = point to { $tile }
    .transfer = lift { $tile } and put it
    .turn = turn { $tile } on the spot
    .carry = lift { $tile } and, without turning it, put it
    .slide = slide { $tile } { $is_counted ->
        [true] { $ways }, { $far }
       *[false] { $far } { $ways }
    } over free cells { $over ->
        [none] {""}
       *[other] and { $over }
    }
    .step = move { $tile } { $gait ->
        [knight] like a knight in chess
        [either] like a knight in chess or one cell { $ways }
       *[cell] one cell { $ways }
    }
    .jump = jump { $tile } { $ways } over a neighbouring { $over } to the free cell just beyond{ $range ->
        [0] , once or several times in a row
        [1] {""}
       *[other] , up to { $range } times in a row
    }
    .exit = move { $tile } off the board
    .take = take { $tile }
    .pass = pass
    .swap = as the second player’s first turn, change sides: take over all that the first player has, and leave them to move
say-pair =
    .touching = take { $tiles } that match each other
    .like-side = take { $tiles } that show the same digit in the same direction, wherever they lie
    .same-digits = take { $tiles } that have the same digits in the same order, wherever they lie and however they are turned
    .same-colour = take { $tiles } that have the same colour, wherever they lie
    .same-total = take { $tiles } whose digits add up to the same, wherever they lie
say-far =
    .any = any distance
    .farthest = as far as it will go
    .cells = { $is_exact ->
        [true] exactly
       *[false] up to
    } { $number } { $number ->
        [one] cell
       *[other] cells
    }
    .count = { $is_exact ->
        [true] exactly
       *[false] up to
    } as many cells as { $count },
    .as-line = { $is_exact ->
        [true] exactly
       *[false] up to
    } as many cells as there are { $tiles } on that whole line,
say-held = the tile
say-held-if = the tile (if it is { $tile })
say-lying-face-down = { $tile } that lies face-down
say-from = standing { $on }
say-pick =
    .lowest-rank = (from the lowest row that has one)
    .beside-face-up = beside a face-up tile
    .matching-own = ({ $is_pair ->
        [true] each of which matches
       *[false] which must match
    } one of yours)
    .free-side = ({ $is_pair ->
        [true] each with
       *[false] with
    } a side that no tile lies against)
    .last-landed = (only the one that landed last)
    .not-last-landed = (but not the one that landed last)
say-on-free-cell = on { $is_other ->
        [true] another
       *[false] a
    } free cell
say-ending-up = (it must end up { $on })
say-prey = { $follows_area ->
        [true] , landing { $is_required ->
            [true] on
           *[false] on a free cell or on
        }
       *[false] { $is_required ->
            [true] onto
           *[false] { $travels ->
                [true] , to a free cell or onto
               *[false] on a free cell or on
            }
        }
    } { $tile }, which it captures
say-place-lowest-free = on the southernmost free cell of a column
say-place-farthest = , as far as it will go
say-place-beside-last = beside the cell where a tile landed last (if one has)
    .wider = { $reach } from the cell where a tile landed last (if one has)
    .by-arrow = { $reach } from the tile that landed last (if one has), { $ways }
say-place-beside-own = beside one of your tiles
    .wider = { $reach } from one of your tiles
    .by-arrow = { $reach } from one of your tiles, { $ways }
say-place-apart = beside no other tile
    .wider = but not { $reach } from any other tile
    .by-arrow = but not { $reach } from any other tile { $ways }
say-reach = { $range ->
        [1] one step
       *[other] up to { $range } free cells
    } { $ways }
say-facing = , pointing { $ways }
say-landing = , { $is_repeated ->
        [true] landing each time
       *[false] {""}
    } { $words }
    .any = whatever it touches
    .clean = with no clash
    .joined = with a match and no clash
    .joins-own = matching one of your tiles and with no clash
    .joins-enemy = matching an enemy tile and with no clash
    .unlike = with no match
say-rim = , showing { $digit } on every side that faces out of the playing area
say-own-area = (for this move the playing area is { $area })
say-only-if = { $deed }, but only if { $conditions }
say-having = { $is_pair ->
        [true] , for each of the two,
       *[false] { $lands ->
            [true] , before it moves,
           *[false] {""}
        }
    } { $conditions }
say-afterwards = { $has_effects ->
        [true] , once the move has had all its effects,
       *[false] afterwards
    } { $conditions }
say-unless-laid = it cannot be laid
say-unless-above = { $count ->
        [1] the move above is not possible
       *[other] none of the moves above is possible
    }
say-same-as-move = the same as move { $number }
say-labelled = { $has_title ->
        [true] “{ $title }”{ $number ->
            [none] :
           *[other] {" "}(move { $number }):
        }
       *[false] { $number ->
            [none] {""}
           *[other] move { $number }:
        }
    } { $words }

## What one rule calls a move: after "you may", as a noun, and after "after"

say-move-draw =
    .deed = draw a tile
    .name = a draw
    .after = drawing a tile
say-move-open =
    .deed = open a tile
    .name = the opening of a tile
    .after = opening a tile
say-move-lay =
    .deed = lay the tile
    .name = the laying of a picked-up tile
    .after = laying the tile that you picked up
say-move-keep =
    .deed = keep the tile
    .name = the keeping of a tile
    .after = keeping a tile
say-move-drop =
    .deed = put the tile out of play
    .name = the dropping of a tile
    .after = putting a tile out of play
say-move-lay-from-hand =
    .deed = lay a tile from your hand
    .name = a lay from the hand
    .after = laying a tile from your hand
say-move-lay-from-stock =
    .deed = lay a tile from the stock
    .name = a lay from the stock
    .after = laying a tile from the stock
say-move-reveal =
    .deed = turn over a face-down tile
    .name = the turning over of a tile
    .after = turning over a face-down tile
say-move-choose =
    .deed = point to a tile
    .name = the choice of a tile
    .after = pointing to a tile
say-move-transfer =
    .deed = lift a tile to another cell
    .name = the lifting of a tile to another cell
    .after = lifting a tile to another cell
say-move-turn =
    .deed = turn a tile on the spot
    .name = a turn on the spot
    .after = turning a tile on the spot
say-move-carry =
    .deed = carry a tile to another cell
    .name = the carrying of a tile to another cell
    .after = carrying a tile to another cell
say-move-slide =
    .deed = slide a tile
    .name = a slide
    .after = sliding a tile
say-move-step =
    .deed = move a tile one step
    .name = a step
    .after = moving a tile one step
say-move-knight =
    .deed = make a knight’s move
    .name = a knight’s move
    .after = moving a tile like a knight
say-move-jump =
    .deed = jump
    .name = a jump
    .after = jumping with a tile
say-move-exit =
    .deed = move a tile off the board
    .name = a move off the board
    .after = moving a tile off the board
say-move-take =
    .deed = take a tile
    .name = the taking of a tile
    .after = taking a tile
say-move-take-pair =
    .deed = take a pair
    .name = the taking of a pair
    .after = taking a pair
say-move-pass =
    .deed = pass
    .name = a pass by choice
    .after = passing by choice
say-move-swap =
    .deed = change sides
    .name = a change of sides
    .after = changing sides
say-move-titled =
    .deed = play “{ $title }”
    .name = “{ $title }”
    .after = “{ $title }”
say-move-numbered =
    .deed = make move { $numbers }
    .name = move { $numbers }
    .after = move { $numbers }
say-move-of-tile =
    .name = { $has_jump ->
        [true] a jump or any other move
       *[false] a move
    } of { $tile }
    .after = { $has_jump ->
        [true] a jump or any other move of
       *[false] moving
    } { $tile }
say-after-any-move = { $moves_tile ->
        [true] moving a tile in any way
       *[false] any move
    }
say-after-moves = after { $names }, { $words }

## The steps of a turn

say-moves-a-turn = Make { $moves ->
        [1] one move
        [2] two moves
        [3] three moves
       *[other] { $moves } moves
    } a turn{ $is_first_shorter ->
        [true] ; the first turn has { $first ->
            [1] one
            [2] two
           *[other] { $first }
        }
       *[false] {""}
    }.
say-moves-in-order = Make each of the moves below, in that order.
say-any-move = make any move
say-same-move = { $is_jump ->
        [true] jump again in the same way
       *[false] make such a move again
    }
say-step = you { $is_optional ->
        [true] may
       *[false] must
    } { $deeds } { $times ->
        [0] {""}
        [1] {""}
       *[other] { $is_optional ->
            [true] up to
           *[false] {""}
        } { $times ->
            [2] twice
           *[other] { $times } times
        }
    } { $with ->
        [same] { $is_repeat ->
            [true] with
           *[false] , using
        } the same tile
        [onward] { $is_repeat ->
            [true] with
           *[false] , using
        } the same tile in the same direction
        [ahead] , further along the line on which the last tile moved
        [another] , { $times ->
            [1] {""}
           *[other] each time
        } using a tile that has not yet moved in this turn
       *[none] {""}
    } { $times ->
        [0] , for as long as you { $is_optional ->
            [true] can and wish to
           *[false] can
        }
       *[other] {""}
    }
say-or-else-lose = { $clause } (if you cannot, you { $has_rivals ->
        [true] lose
       *[false] all lose
    })
say-step-without-moves = there is a step in which no move can be made

## Selections. $length is a bound such as "exactly 2"

say-which =
    .this = { $tiles } that is { say-it }
    .anywhere = { $form ->
        [the] all
       *[other] {""}
    } { $tiles }
    .matched = { $tiles } that { say-it } matches
    .clashing = { $tiles } that { say-it } clashes with
    .touched = { $tiles } that { say-it } touches
    .near = { $tiles } one step from { say-it } ({ $ways })
    .lower = { $tiles } facing { say-it } with a lower digit
    .higher = { $tiles } facing { say-it } with a higher digit
    .chained = { $tiles } linked to { say-it } by a chain of such tiles
    .surrounded = { $tiles } next to { say-it } with no free cell alongside
    .enclosed = { $tiles } in any group that is next to { say-it } and has no free cell alongside
    .jumped = { $tiles } that { say-it } went over
    .flanked = { $tiles } trapped in an unbroken line { $length ->
        [none] {""}
       *[other] of { $length }
    } between { say-it } and one of your tiles ({ $along })
    .visible = { $tiles } that { say-it } can see across free cells ({ $along }{ $length ->
        [none] {""}
       *[other] , at a distance that is { $length }
    })
    .line = { $tiles } in { $length ->
        [none] the longest unbroken line of such tiles
       *[other] any unbroken line of { $length } such tiles
    } through { say-it } ({ $along })
    .group = { $tiles } in one group with { say-it }
    .chain = { $tiles } in one chain with { say-it }
    .previous = { $tiles } (counting only the previous tile)
say-the-jumped-tile = the tile that { say-it } jumped over
say-looking = (looking only { $ways })
say-only-on = (only { $on })
say-if-it-is = (if it is { $tile })
say-if-so-many = (provided that their number is { $bound })
say-joined-by-corners = (tiles that touch at a corner are joined too)
say-joined-so = (tiles are joined only { $ways })

## What follows a move

say-effect-if = if { $conditions }, { $effect }
say-if-on-goal = { say-it } { $lands ->
        [true] lands
       *[false] is
    } on your goal
say-verb =
    .capture = capture { $tiles }
    .keep = take { $is_one ->
        [true] { $tiles } into your hand
       *[false] into your hand { $tiles }
    }
    .remove = remove { $is_one ->
        [true] { $tiles } from the game
       *[false] from the game { $tiles }
    }
    .turn-down = turn { $is_one ->
        [true] { $tiles } face-down
       *[false] face-down { $tiles }
    }
    .turn-forward = turn { $is_one ->
        [true] { $tiles } to point away from you
       *[false] { $tiles } so that they point away from you
    }
    .turn-right = give { $tiles } a quarter turn clockwise
    .turn-left = give { $tiles } a quarter turn anticlockwise
    .turn-round = give { $tiles } a half turn
    .claim = put your { $is_one ->
        [true] coin
       *[false] coins
    } on { $tiles }
    .crown = crown { $tiles }
    .uncrown = take the { $is_one ->
        [true] crown
       *[false] crowns
    } off { $tiles }
say-effect-take-runs = take every face-down tile that lies in a run of { $length } or more { $along }
say-effect-clear-lines = take every row and column of the playing area that is full and points one way
say-effect-keep = keep it in your hand
say-times = { $number ->
        [1] { $count }
       *[other] { $number } times { $count }
    }
# $how is "fixed" for a plain number, "each" for a number for each of some things, or "count".
say-points = { $number } { $number ->
        [one] point
       *[other] points
    }
say-effect-score = score { $how ->
        [fixed] { say-points }
        [each] { say-points } for { $each }
       *[count] as many points as { $count }
    }
say-effect-lose = lose { $how ->
        [fixed] { say-points }
        [each] { say-points } for { $each }
       *[count] as many points as { $count }
    }
say-effect-draw = draw into your hand { $name } { $how ->
        [fixed] { $tiles }
        [each] { $tiles } for { $each }
       *[count] as many tiles as { $count }
    }, or as many as are left
say-effect-add = add { $how ->
        [fixed] { $number } to your “{ $name }” counter
        [each] { $number } to your “{ $name }” counter for { $each }
       *[count] to your “{ $name }” counter { $count }
    }
say-effect-subtract = subtract { $how ->
        [fixed] { $number } from your “{ $name }” counter
        [each] { $number } from your “{ $name }” counter for { $each }
       *[count] from your “{ $name }” counter { $count }
    }
say-effect-set = set your “{ $name }” counter to { $count ->
        [none] { $number }
       *[other] { $count }
    }
say-effect-score-digits = score the sum of the digits by which { say-it } matches
say-effect-play-again = take another turn{ $is_once ->
        [true] , unless this one is already an extra turn
       *[false] {""}
    }
say-effect-skip-next = the next player misses a turn
say-effect-reverse-order = turns go round the other way from now on
say-effect-win-game = you win
say-effect-win-together = you all win
say-effect-win-patience = the patience is solved
say-effect-put-out = you are out of the game
say-effect-lose-game = { $has_rivals ->
        [true] you lose { $is_duel ->
            [true] the game
           *[false] and the game ends
        }
       *[false] you all lose
    }
say-effect-end-turn = your turn ends there
# The players to whom an effect happens: as a subject, and after "of".
say-target = { $who ->
        [next-seat] the next player
        [each-rival] each opponent
       *[every-seat] every player
    }
    .of = { say-target }
say-imposed =
    .score = { say-target } scores { say-imposed.points }
    .lose = { say-target } loses { say-imposed.points }
    .points = { $how ->
        [fixed] { say-points }
        [each] { say-points } for { $each }
       *[count] as many points as { $count }
    }
    .draw = { say-target } draws from { $is_own ->
        [true] their
       *[false] the
    } stock { $how ->
        [fixed] { $tiles }
        [each] { $tiles } for { $each }
       *[count] as many tiles as { $count }
    }, or as many as are left
    .add = { say-target } adds { $how ->
        [fixed] { $number } to their “{ $name }”
        [each] { $number } to their “{ $name }” for { $each }
       *[count] to their “{ $name }” { $count }
    }
    .subtract = { say-target } subtracts { $how ->
        [fixed] { $number } from their “{ $name }”
        [each] { $number } from their “{ $name }” for { $each }
       *[count] from their “{ $name }” { $count }
    }
    .set = { say-target } sets their “{ $name }” to { $count ->
        [none] { $number }
       *[other] { $count }
    }
    .put-out = { say-target } is out of the game

## Conditions, and their denials

say-if-first-move = no move has been made yet{ $has_draws ->
        [true] , not even picking up a tile
       *[false] {""}
    }
    .not = the first move has been made
say-if-stock-empty = { $stocks ->
        [1] the stock is empty
       *[other] all the stocks are empty
    }
    .not = { $stocks ->
        [1] the stock still has tiles
       *[other] some stock still has tiles
    }
say-if-nothing-to-open = there is no tile left to open
    .not = there are tiles to open
say-if-hand-empty = your hand is empty
    .not = you have a tile in your hand
say-if-holding = you are holding { $tile }
    .not = you are not holding { $tile }
say-if-ahead = you alone have the best score
    .not = an opponent’s score is at least as good as yours
say-if-goals-taken = every goal cell of those still playing has a face-down tile on it
    .not = some goal cell of those still playing has no face-down tile on it
say-if-one-side-left = at most one { $has_teams ->
        [true] team
       *[false] player
    } is still playing
    .not = at least two { $has_teams ->
        [true] teams
       *[false] players
    } are still playing
say-if-after-reply = an opponent has just moved
    .not = no opponent has just moved
say-if-just-moved = you have just moved
    .not = the last move was not yours
say-if-turn-over = a turn has just ended
    .not = a turn is still under way
say-if-no-move = it is your turn and you { $has_pass ->
        [true] can only pass
       *[false] have no move
    }
    .not = you are not stuck without a move on your turn
say-if-can = you can { $deeds }
    .not = you cannot { $deeds }
say-if-seat = you are player { $seat }
    .not = you are not player { $seat }
say-if-first-turn = it is the game’s first turn
    .not = the game’s first turn is over
say-if-first-round = it is the first round
    .not = the first round is over
say-if-extra-turn = this is an extra turn
    .not = this is not an extra turn
say-if-turns-played = { $number } turns have been played in all
say-if-rounds-played = { $number } rounds have been played
say-if-landed-on = { say-move } { $move ->
        [this] puts
       *[other] put
    } a tile { $on }
    .not = { say-move } { $move ->
        [this] puts
       *[other] put
    } no tile { $on }
say-if-last-move-was = { say-move } was { $name }
    .not = { say-move } was not { $name }
# $none says what comes of having no such tile at all: it passes, it fails, or it is impossible.
say-if-every-tile = all { $tiles } are { $on } { $none ->
        [passes] (or there are none left)
        [fails] (and there is at least one)
       *[impossible] {""}
    }
    .not = not all { $tiles } are { $on } { $none ->
        [fails] (or there are none left)
       *[other] {""}
    }
say-if-you-have = you have { $things } { $place }
say-if-touched = { say-it } touches { $things }
say-if-matched = { say-it } matches { $things }
say-if-this-is = { $subject } is { $tile }
    .not = { $subject } is not { $tile }
say-if-stands = { $subject } is { $on }
    .not = { $subject } is not { $on }
say-if-row = { $many } stand in an unbroken line { $along }
    .not = there is no unbroken line of { $of_many } { $along }
say-if-in-line = { say-it } stands in an unbroken line of { $bound ->
        [exactly] exactly { $of_many } { $along } (and in no longer one)
       *[at-least] at least { $of_many } { $along }
    }
say-if-counter = your “{ $name }” counter is { $bound }
say-if-square = { $many } make a 2×2 square
    .not = there is no 2×2 square of { $tiles }
say-cluster = { $kind ->
        [chain] chain
       *[group] group
    }
say-if-cluster = there is a { say-cluster } of at least { $of_many } { $aside }
    .not = there is no { say-cluster } of as many as { $of_many } { $aside }
say-if-one-cluster = all { $tiles } make a single { say-cluster } { $aside }
say-if-link = a { say-cluster } of { $tiles } leads from { $from } to { $to } { $aside }
    .not = no { say-cluster } of { $tiles } leads from { $from } to { $to } { $aside }
say-if-count = { $count } is { $bound }
say-if-greater = { $count } is greater than { $other }
    .not = { $count } is no greater than { $other }
say-if-less = { $count } is less than { $other }
    .not = { $count } is no less than { $other }
say-if-equal = { $count } equals { $other }
    .not = { $count } differs from { $other }
say-if-greater-than-rivals = { $count } is greater than every opponent’s
    .not = { $count } is no greater than some opponent’s
say-if-less-than-rivals = { $count } is less than some opponent’s
    .not = { $count } is no less than any opponent’s
say-if-equal-than-rivals = { $count } equals the highest among your opponents
    .not = { $count } differs from the highest among your opponents

## Things that are counted: as they follow "each" or "the number of", and as a clause

say-count-placed = { $things } { $place }
    .clause = { say-there } { $things } { $place }
say-count-hand = { $things } in your hand
    .clause = you have { $things } in your hand
say-count-clashes = { $things } on the board
    .clause = { say-there } { $things } on the board
say-count-selected = { $things }
    .clause = { say-there } { $things }
say-count-in-line = { $things } on the whole line along which { say-it } moves
    .clause = { say-there } { $things } on the whole line along which { say-it } moves
say-count-matches = { $things } made by { say-move }
    .clause = { say-move } { $move ->
        [this] makes
       *[other] made
    } { $things }
say-count-taken = { $things } taken by { say-move }
    .clause = { say-move } { $move ->
        [this] takes
       *[other] took
    } { $things }
say-turned = { $how ->
        [turn] turned
        [claim] claimed
       *[both] turned or claimed
    }
say-count-turned = { $things } { say-turned } by { say-move }
    .clause = { say-move } { $move ->
        [this] { $how ->
            [turn] turns
            [claim] claims
           *[both] turns or claims
        }
       *[other] { say-turned }
    } { $things }
say-beside-it = beside { say-it }
say-beside-any-of = beside { $tiles }

## Numbers that have names of their own

say-measure =
    .points = your score
    .lead = your lead over the best of the others
    .counter = your “{ $name }” counter
    .turns = the number of turns played in all
    .rounds = the number of whole rounds played
    .extra-turns = the number of extra turns just taken in a row
    .open-notches = the sum of the digits that face free cells
    .cells-moved = the number of cells that { say-it } moved
    .line = the length of the longest unbroken line of { $tiles } through { say-it } ({ $along })
    .longest-row = the length of the longest unbroken line of { $tiles } ({ $along })
    .largest = the size of the largest { say-cluster } of { $tiles } { $aside }
    .clusters = the number of separate { say-cluster }s of { $tiles } { $aside }
    .digit = { $it ->
        [it] its { $digit }
       *[other] the { $digit } of { say-it }
    }
    .total-digit = the sum of { $it ->
        [it] its digits
       *[other] the digits of { say-it }
    }
    .taken-digit = the { $digit } of the tile taken by { say-move }
    .digit-of = the { $digit } of { $tile }
    .digits-of = { $digit ->
        [highest] the highest digit
        [lowest] the lowest digit
        [total] the sum of the digits
       *[side] the sum of the { $digit } digits
    } of all { $tiles }
    .fullest-line = the greatest number of { $tiles } on any one line ({ $along }, with gaps or without)
say-digit =
    .front = front digit
    .right = right digit
    .back = back digit
    .left = left digit
    .leading = leading digit (on the side that it moves toward, or 0 on a diagonal)
    .highest = highest digit
    .lowest = lowest digit
    .total = sum of digits
say-rival =
    .points = the highest score among your opponents
    .hand = the size of the largest hand among your opponents
    .counter = the highest “{ $name }” counter among your opponents
    .other = the most that any opponent gets by counting “{ $count }” for themselves

## Endings. $whom is "one" if the conditions can hold for one player and not for another

say-ending-if = if { $conditions }
say-ending-after = if, { $is_turn_over ->
        [true] at the end of { $whose ->
            [own] your turn
            [rival] an opponent’s turn
           *[any] anyone’s turn
        }
       *[false] after { $whose ->
            [own] a move of yours
           *[rival] an opponent’s move
        }
    }, { $conditions }
say-for-anyone = { $is_for_anyone ->
        [true] (it is enough that this is so for one of you)
       *[false] {""}
    }
say-game-finishes = { $whom ->
       *[one] you finish { $conditions }
        [all] everyone who is still playing finishes at once { $conditions }
    }
say-finished-hand = { $has_hand ->
        [true] When you finish, your hand leaves the game.
       *[false] {""}
    }
say-game-finishing = { say-finished-hand } The others play on after a player finishes, and { $order ->
        [in-order] whoever finishes sooner ranks higher.
       *[shared] all who finish share first place.
    }
say-game-wins = { $whom ->
       *[one] you win { $conditions }
        [all] the game ends, and everyone who is not out shares first place, { $conditions }
    }
say-game-loses = { $whom ->
       *[one] you lose{ $is_duel ->
            [true] {""}
           *[false] , and the game ends,
        } { $conditions }
        [all] the game ends, and everyone who is not out loses alike, { $conditions }
    }
say-game-put-out = { $whom ->
       *[one] you are out of the game { $conditions }
        [all] everyone who is still playing is out at once { $conditions }
    }
say-game-ends = the game { $is_draw ->
        [true] is a draw
       *[false] ends
    } { $conditions } { say-for-anyone }
say-put-out-shared = Those who are out take no more turns, and share the place below those who stay.
say-put-out-in-order = Those who are out take no more turns and rank below those who stay: the sooner out, the lower.
say-together-wins = you all win { $conditions } { say-for-anyone }
say-together-loses = you all lose { $conditions } { say-for-anyone }
say-together-ends = { say-together-loses }
say-together-finishes = you finish { $conditions }
say-together-finishing = { say-finished-hand } You all win once everyone has finished.
say-together-put-out = you are out, and the others play on for you all, { $conditions }
say-patience-wins = the patience is solved { $conditions }
say-patience-finishes = { say-patience-wins }
say-patience-loses = the patience is lost { $conditions }
say-patience-ends = { say-patience-loses }
say-patience-put-out = { say-patience-loses }
say-ended-by = The rule that ended the game: “{ $rule }”

## Stalls

say-patience-stalls = It is lost when no move is left.
say-game-stalls = { $is_draw ->
        [true] The game is a draw
       *[false] { $has_other ->
            [true] The game also ends
           *[false] The game ends
        }
    } { $ways }.
say-together-stalls = You all lose { $ways }.
say-stall =
    .passes = if { $is_duel ->
        [true] both players pass
       *[false] everyone passes
    } in turn { $has_busy_pass ->
        [true] (a pass that earns another move or makes someone miss a turn does not count)
       *[false] {""}
    }
    .idle = after { $turns } { $by_moves ->
        [true] { $turns ->
            [one] move
           *[other] moves
        }
       *[false] { $turns ->
            [one] turn
           *[other] turns
        }
    } each { $has_progress ->
        [true] without progress
       *[false] {""}
    }
    .busy = once { $turns } turns in all have made progress
say-progress = Progress is { $kinds }.
    .draw = picking up a tile from the stock
    .open = opening a tile
    .lay = laying a tile
    .take = taking a tile
    .remove = removing a tile
    .exit = moving a tile off the board
    .turn-down = turning a tile face-down
    .finish = finishing
    .put-out = being put out
    .score = raising your score above its highest so far

## Scores and ties

say-no-score = There is no score: unless somebody wins outright, all who are still in the game at its end share a place.
say-score = Your score is { $what }.
    .taken = the number of tiles that you have taken
    .exits = the number of tiles that you have moved off the board
    .points = your total of points { $loses ->
        [true] (which never goes below 0)
       *[false] {""}
    }
    .hand = the number of tiles in your hand
    .notches = the sum of the digits on the tiles in your hand
    .tiles = the number of your tiles { $on }
    .chain = the size of the largest chain of your tiles { $on }
    .plus = { $counted }, plus { $plus }
say-score-start = Player { $seat } has a head start of { $points }.
    .all = Everyone starts with { $points }.
say-game-best = { $outright ->
        [win] If nobody wins outright, the
        [loss] If nobody loses outright, the
        [both] If nobody wins or loses outright, the
       *[none] The
    } { $best ->
        [fewest] lowest
       *[most] highest
    } score { $can_leave ->
        [true] is best among those still playing
       *[false] wins
    }.
say-patience-best = { $best ->
        [fewest] Lower
       *[most] Higher
    } is better.
say-tie-breaks = a tie goes to { $rules } { $has_teams ->
        [true] (partners add their counts)
       *[false] {""}
    }
say-tie-again = { $first }; failing that, to { $then }
say-tie-by-count = you if { $count } is { $best ->
        [fewest] smaller
       *[most] greater
    } than the other side’s
say-tie-by-condition = you if { $condition }, and the same is not true of the other side
say-tie-by-last-move = whoever made the last move

## Matches

say-match-optional = You may agree to play a match of several deals.
say-match-deals = A match is { $count } deals.
say-match-total = Deal again until somebody’s total is { $count } or more, for { $most } deals at most.
say-match-equal-leads = Once the total is reached, play on until everyone has led equally often.
say-match-best-most = The highest total wins.
say-match-best-fewest = The lowest total wins.
say-match-reached = You win by reaching it.
say-match-solved = You win by winning most of the deals.
say-match-lead = After each deal everyone moves one seat round{ $has_teams ->
        [true] , partners staying together,
       *[false] ,
    } so that the next player leads.
say-award-win = Winning a deal adds 1 to your total.
say-award-score = Your score in a deal is added to your total.
say-award-rival-notches = If you win a deal, add to your total the digits on all the tiles left in the losers’ hands.
say-award-rival-tiles = If you win a deal, add to your total the number of tiles left in the losers’ hands.

## Terms, and the rules that all games share

say-general =
    .matching = Two tiles that share a side match if they show the same digit there, and clash if not.
    .contacts = A move is judged only by what its own tile touches where it lands.
    .sides = A tile’s front is the side that its arrow points to, and its right is the next side clockwise.
    .chain = A chain is made of tiles that are joined by matching sides.
    .group = A group is made of tiles that are joined side to side, whatever their digits.
    .own-part = A tile is itself part of its line, group or chain.
    .pointing = A tile that is laid or lifted may point any way, unless its move says otherwise.
    .keeping-direction = A tile is not turned as it moves along the board.
    .face-down = A face-down tile only takes up its cell: it does not move, { $has_digits ->
        [true] neither matches nor clashes,
       *[false] {""}
    } and counts only where a rule speaks of face-down tiles.
    .crowns = Show a crown by a button on the tile. It moves with the tile, and comes off if the tile leaves the board{ $has_face_down ->
        [true] {" "}or is turned face-down
       *[false] {""}
    }.
    .coins = A tile with a coin on it belongs to the coin’s owner, whatever its colour or arrow. The coin moves with it, and a new coin replaces an old one.
    .counters = A counter never goes below 0 or above 255.
    .hands = Hands lie open for all to see.
    .overlaps = Where two of these moves come to the very same thing, only the one listed first has its effects.
    .last-move = The last or previous move is the one made just before{ $has_company ->
        [true] , by whichever player; even a pass is a move
       *[false] {""}
    }{ $has_draws ->
        [true] ; picking up a tile is a move of its own
       *[false] {""}
    }.
    .repeated-turns = An extra turn can earn another.
    .rounds = A round is one turn for each player.
    .counting-passes = A pass counts as a turn.
    .counting-extra-turns = A turn and the extra turns that follow it are counted as one, when the last of them ends.
    .passing = If you have no move, you pass.
    .dropping = If you have picked up a tile and can do nothing with it, that tile leaves the game as you pass.
    .endings = After every move{ $has_draws ->
        [true] {" "}that leaves no tile picked up
       *[false] {""}
    }, check { $endings ->
        [1] the ending
       *[other] the endings
    } { $has_company ->
        [true] for every player
       *[false] {""}
    }{ $endings ->
        [1] {""}
       *[other] , in the order given
    }.
    .ties = Players who meet an ending at the same moment share its result.
    .crown-stops = A tile that has just been crowned goes no further in that turn.
    .step-left-out = Once your turn has begun, leave out any part of it that you cannot make.
    .first-step = If you cannot make the first part of your turn, you have no move at all.
    .added-moves = A move that another move adds to your turn adds no moves of its own.
    .duties-in-steps = A move gives way only to moves that are allowed in the same part of the turn.
    .longest-turn = A turn ends after 100 moves at the most.
    .previous-tile = The previous tile is the last other tile that anyone played. It counts only while it lies face-up on the board.

## Prompts at the board, and refusals. $details are the directions and the distance

say-prompt =
    .draw = draw a tile
    .open = open a face-down tile
    .lay = lay this tile
    .keep = keep it
    .drop = drop it
    .lay-from-hand = lay a tile from your hand
    .lay-from-stock = lay a tile
    .reveal = turn up a face-down tile
    .choose = choose a tile
    .transfer = move a tile to { $has_prey ->
        [true] another
       *[false] a free
    } cell
    .turn = turn a tile where it lies
    .carry = carry a tile to { $has_prey ->
        [true] another
       *[false] a free
    } cell
    .slide = slide a tile { $has_details ->
        [true] { $details }
       *[false] in a straight line
    }
    .step = { $gait ->
        [knight] move a tile like a knight
        [either] move a tile like a knight or one cell { $details }
       *[cell] step a tile one cell { $details }
    }
    .jump = jump { $details } over a tile
    .exit = lead a tile off the board
    .take = pick a tile to take
    .take-pair = take a { $is_matching ->
        [true] matching pair
       *[false] pair
    }
    .pass = pass
    .swap = swap sides
say-prompt-verb =
    .transfer = move
    .turn = turn on the spot
    .carry = move
    .slide = slide
    .step = step
    .knight = make a knight’s move
    .jump = jump
say-prompt-onto = onto { $tile }
say-prompt-titled = { $words } (“{ $title }”)
say-refusal = { $has_title ->
        [true] “{ $title }”
       *[false] That
    } is allowed only if { $conditions }.

## Cautions about a sound file. $games is the number of trial games, or 0 for what is certain.
## They quote the workshop's labels, from page-editor.ftl and vocabulary.ftl.

say-move-label = “{ $number }. { $title }” ({ $name })
say-ending-label = “{ workshop-ending }” ({ $name })
say-caution-no-tiles = Player { $seat } starts with no tiles on the board, and so never gets a turn. Deal that player some tiles, or set “{ workshop-without-tiles }” to “{ workshop-without-tiles.plays-on }”.
say-caution-no-first-move = In { $games } trial games, the first player had no move at the start. Look at the deal, and at what the moves ask for.
say-caution-over-at-once = In { $games } trial games, the game came to an end after its very first turn. Look at the deal, and at the conditions of the endings.
say-caution-cannot-put-down = A tile can be picked up, but no move can lay, keep or drop it. Add the move “{ word-moves-do.lay }”, “{ word-moves-do.keep }” or “{ word-moves-do.drop }”.
say-caution-no-score = No move ever changes the score. Choose something else under “{ workshop-count }”, or add a move or an effect that scores.
say-caution-no-winner = { $kind ->
        [together] Nothing can win this game.
        [patience] No ending solves this patience.
       *[game] Nothing decides a winner, so every game will be a draw.
    } Add an ending that wins, or mend the one that should.
say-caution-no-goal = The goal is out of reach: player { $seat } has no goal cell where that move can land. Move the goal, or add it to the playing area.
say-caution-move = { $games ->
        [0] The move { $name } can never be made
       *[other] In { $games } trial games, the move { $name } was never possible
    }
say-caution-effect = { $games ->
        [0] After the move { $name }, the effect “{ $effect }” can never act
       *[other] In { $games } trial games, the effect “{ $effect }” of the move { $name } never acted
    }
say-caution-ending = { $games ->
        [0] { $name } can never come about
       *[other] In { $games } trial games, { $name } never came near
    }
say-caution-met-by-all = { $games ->
        [0] { $name } names no player, so everyone always meets it at once.
       *[other] In { $games } trial games, { $name } was only ever met by everyone at once.
    } Add the condition “{ form-condition.just-moved }”, so that it is only for whoever made the move.
say-caution-stuck = In { $games } trial games, { $name } ended the game for a player who had just earned an extra turn and could only pass in it. Add the condition “{ form-condition.no-count }” with “{ form-count.extra-turns }”. For a chain of moves, a step under “{ workshop-next }” needs no extra turn and no pass.
say-caution-no-tiles-left = { $name } is also met in favour of a player who has lost every tile. { $is_every ->
        [true] Choose the condition “{ form-condition.all-tiles-tiles-on }”, which needs at least one.
       *[false] Add the condition “{ form-condition.some-tiles-tile-on }” with “{ word-tiles.own }”.
    }
say-caution-single-jump = The move { $name } is always a single jump, because it acts on the tile that it jumps over. { $has_next ->
        [true] Set “{ workshop-range }” to 1 to confirm that.
       *[false] For several jumps in a turn, add the same move under “{ workshop-next }”, with “{ word-times.again-while-possible }”. To keep it single, set “{ workshop-range }” to 1.
    }
say-caution-endless-turns = The move { $name } earns another turn again and again, so the turn need never pass{ $has_conditions ->
        [true] : its condition can stay true throughout the extra turns, which are not counted as turns
       *[false] {""}
    }. In place of “{ form-effect.play-again }”, choose “{ form-effect.play-again-once }”, which earns only one.
say-caution-pass-earns-turn = The move { $name } earns another turn, so the game does not end when everyone passes. { $is_two_moves ->
        [true] Put two moves under “{ workshop-turn }”, in place of the extra turns.
       *[false] Take that effect off the pass.
    }
say-caution-gainful-pass = The move { $name } { $draws ->
        [true] draws a tile
       *[false] scores
    }, but it is still a pass: if everyone makes it in turn, the game ends. { $draws ->
        [true] Use the moves “{ word-moves-do.draw }” and “{ word-moves-do.keep }” in its place.
       *[false] If the game should go on, give the points for another kind of move.
    }
say-caution-previous-move = The move { $name } is allowed only if { $condition }. That is asked before the move, so it does not count what this move does. To ask it of this move, put it under “{ workshop-provided }”.
say-because-condition = : its condition “{ $condition }”{ $list ->
        [when] , under “{ workshop-when }”,
        [having] , under “{ workshop-having }”,
        [provided] , under “{ workshop-provided }”,
       *[condition] {""}
    } never holds { $is_alone ->
        [true] {""}
       *[false] together with the others
    }.
say-because-too-late = : its condition “{ $condition }”, under “{ workshop-provided }”, is asked after the effects, which have dealt with those tiles by then. { $count ->
        [taken] Count “{ form-count.tiles-taken }” instead.
        [turned] Count “{ form-count.tiles-turned }” instead.
       *[none] Change that condition, or remove it.
    }
say-because-first-move-is-past = : picking up the tile has already used the first move.
say-because-nothing-held = : it deals with a picked-up tile, but no move draws or opens one.
say-because-no-hand = : no tile ever gets into a hand.
say-because-no-stock = : the stock is empty from the start.
say-because-no-tile = : there is never such a tile in such a place.
say-because-no-landing = : the tile has nowhere to land.
say-because-nothing-to-join = : there is never a tile there for it to match.
say-because-earlier = : { $name } always comes first.
say-because-no-match = : the landing allows no match.
say-because-no-clash = : the landing allows no clash.
say-because-already-done = : an earlier effect has already dealt with those tiles.
say-because-unknown = . { say-may-be-rare }
say-may-be-rare = It may be only rare.
say-advice-none = {""}
say-advice-change-or-remove = Change it, or remove it.
say-advice-change-condition = Change that condition, or remove the rule.
say-advice-first-turn = Use the condition “{ form-condition.first-turn }” in place of “{ form-condition.first-move }”.
say-advice-clean = Under “{ workshop-landing }”, choose “{ word-moves-landing.clean }”.
say-advice-any = Under “{ workshop-landing }”, choose “{ word-moves-landing.any }”.
say-advice-reorder = Put this effect before that one.
say-advice-draw = Add the move “{ word-moves-do.draw }” or “{ word-moves-do.open }”.
say-advice-hand = Set “{ workshop-hand }”, or add the move “{ word-moves-do.keep }”.

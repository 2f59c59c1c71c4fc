### What every screen shares: the header, settings and the rules of a game.

app-name = Quadradomino
close = Close
menu = Menu
skip-to-content = Skip to the content
try-again = Try again
all-games = All games
house-game = House game
not-found = There is no such page
    .text = The link may have been cut short or mistyped.
not-loaded = This page did not load
    .text = Check your connection and try again. Your games are safe.
downloading =
    .engine = Loading the games…
    .workshop = Loading the workshop…
    .kit = Loading the kit for printing…

screen-games = Games
screen-play = Game
screen-print = Print the kit
screen-workshop = Workshop

settings = Settings
setting-language = Language
setting-theme = Theme
    .system = Like the device
    .light = Light
    .dark = Dark
setting-pace = Pace of the computer’s moves
    .slow = Slow
    .normal = Normal
    .instant = Instant
setting-sound = Quiet sounds
setting-face = Tiles
    .auto = To suit the game
    .coloured = Coloured
    .manual = As in the manual
    .solid = Solid colour
setting-aids = Mark matches and threats when I pick up a tile
setting-whole-board = Always show the whole board
setting-numerals = Numerals in place of notches
setting-follow-turn = On a shared device, turn the board to whoever moves

rules-goal = Your goal
rules-turn = Your turn
rules-end = How it ends
rules-setup = The deal
rules-variant = Variant: { $title }
rules-more = The deal and finer points
rules-our-variant = Our variant: { $title }
rules-rulings = Rulings ({ $count })
    .about = The original manual leaves these points open, so this edition decides them.
rules-house-file = This house game’s rules file
rules-basics-link = Rules that all the games share
waiting = Waiting for an answer…

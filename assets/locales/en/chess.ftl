## Chess: menus

verbatim = { $name }
chess = Purgatory Chess
slot = Slot { $count }
slot-empty = Empty
slot-unread = Could not be read
slot-alive = { $count } of 16 alive
slot-lost = The king fell
chapter = Chapter { $count }
chapter-harder = Chapter { $count }, harder
new = New
new-campaign = New campaign
new-game = New game
free-play = Free play
graveyard = Graveyard
options = Options
quit = Quit
replace-campaign = This slot holds a campaign. A new one takes its place for good.
replace-game = A game is waiting. Starting another abandons it.
keep-it = Keep it
replace = New game
difficulty = How hard? On Hard each rival plays better, and the last is Death herself.
usual = Normal
harder = Hard
skill-easy = Easy
skill-medium = Medium
skill-hard = Hard
skill-death = She has never been in a hurry
two-players = Two players
on-one-device = On this device
play-white = You play White
play-black = You play Black
play-both = White moves first
confirm-moves = Confirm moves
other-settings = Settings
help-move-title = Your move
help-move = It is chess, by all its rules. Tap a piece and then a square, or drag it there. To castle, move the king two squares or onto its rook.
help-purgatory-title = Purgatory
help-purgatory = When one of your people is taken, you may dice with Death: { $count } visits a board, one for each soul. Beat her roll and they return. Otherwise they die for good.
help-people-title = Sixteen people
help-people = Hold a piece to meet them. Only the living go on to the next board, and shades stand in for lost pawns. The ending depends on who is left.
help-kings = Lose a board and the run is over. Your king gets a stone, and may return in a broken crown to lead Death’s army.

## Chess: the board

white = White
black = Black
move-number = Move
visits = Visits
turn-own =
    { $count ->
        [0] Your move
       *[other] Check! Your move
    }
turn-rival =
    { $count ->
        [0] Thinking…
       *[other] Check! Thinking…
    }
turn-white =
    { $count ->
        [0] White to move
       *[other] Check! White to move
    }
turn-black =
    { $count ->
        [0] Black to move
       *[other] Check! Black to move
    }
confirm = Confirm
cancel = Cancel
takeback = Take back
promote = Promote to
queen = Queen
rook = Rook
bishop = Bishop
knight = Knight
export = Export PGN
exported = The game was saved as { $name }
not-exported = The game could not be saved. Storage may be full.
resign = Resign
resign-run = Resigning ends this whole campaign, and your king joins the dead.
resign-game = Resign this game?
play-on = Play on
give-up = Resign
see-board = See the board
white-wins = White wins
black-wins = Black wins
by-mate = Checkmate
by-resignation = By resignation
by-stalemate = Stalemate: no legal move
by-material = Too few pieces left to mate
by-fifty-moves = Fifty moves with no capture and no pawn moved
by-repetition = The same position three times
still-alive = { $count } of 16 still hold their breath.
board-again = The board is set again. The dead stay dead.
came-ashore = { $count } of 16 came ashore

## Chess: people and Purgatory

shade = A shade
shade-calling = Nobody remembers
shade-past = It stands where a pawn once stood. Death does not dice for shades.
dead-king = A Dead King
dead-king-calling = Face unknown
dead-king-past = He sat in your chair once, and lost. Beat him to learn who he was.
last-words = Last words: “{ $name }”
quoted = “{ $name }”
when-king = never at stake
when-always = on every roll
when-abroad = if taken in Black’s half
when-at-home = if taken in your half
when-taken-by-greater = if taken by a greater piece
when-first-visit = on a board’s first visit
when-last-visit = on a board’s last visit
when-has-captured = after capturing on this board
when-alive = while { $name } lives
when-dead = once { $name } is dead
offer = Dice with Death?
to-win = to win
visits-left =
    { $count ->
        [one] 1 visit left
       *[other] { $count } visits left
    }
bonus-base = Added to your roll
bonus-mercy = You lost the last roll
roll = Roll the dice
let-go = Let them go
own-throw = You throw…
deaths-throw = Death throws…
returns = { $name } returns!
dies = { $name } is gone
roll-won = You beat her roll.
roll-tied = A tie, and Death takes ties.
roll-lost = Death rolled higher.
doom-declined = You kept the visit for another.
doom-board-ended = The board is over, and so are the dice.
doom-no-visit = You have no visits left on this board.
doom-has-diced = Death dices once a board for each soul.
doom-no-room = There is no square to come back to.

## Chess: Dead Kings

dead-kings = Dead Kings
reveal = The Dead King was…
no-figures = He played before anyone kept count.
inscription = Your king’s stone
name = Name
epitaph = Epitaph
inscribe = Done
carve = Carve
carve-for-good = Once it is carved, the stone cannot be changed.
name-missing = The stone needs a name.
name-refused = The mason will not carve “{ $name }” in a name.
epitaph-refused = The mason will not carve “{ $name }” in an epitaph.
key-shift = Shift
key-erase = Erase
key-space = Space
figure-moves = Moves
figure-captures = Captures
figure-rolls-won = Rolls won
figure-rolls-lost = Rolls lost

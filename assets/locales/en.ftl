## Title

tagline = Death always grants one more chance
play = Play
continue = Continue
how-to-play = How to play
settings = Settings
ladder = Ladder
quick = Quick match
quick-short = Quick
replays = Replays

## Ladder

previous = Previous
beat-first = Beat { $name } first
arena-number = Arena { $count } of 5
arenas-open = { $count } of 5 arenas open
arenas-locked = The ladder opens more
skill = Skill { $count } of 15
arena-plaza = The Plaza
arena-cemetery = The Cemetery
arena-canals = The Canals
arena-desert = The Desert
arena-underworld = Mictlán
figures = Stats
figure-stars = Stars
figure-wins = Duels won
figure-gems = Gems
figure-pearls = Pearls
figure-bubbles = Bubbles
figure-best-shot = Best shot
figure-powers = Powers
figure-resets = Reprieves
figure-time = Time played
pepita = Pepita
pepita-motto = Died on Tuesday. Still learning.
baker = Panchito
baker-motto = Up at four every night, out of habit.
granny = Doña Cuca
granny-motto = She let you win last time, dear.
gravedigger = Don Pala
gravedigger-motto = Never in a hurry. Nobody here is.
xolo = Xolo
xolo-motto = Has guided souls with worse aim.
bride = La Novia
bride-motto = Ninety years at the altar, practising.
mariachi = Don Chucho
mariachi-motto = He knows one more song. Always.
axolotl = Axo
axolotl-motto = Whatever you pop, it grows back.
weeper = La Llorona
weeper-motto = She will weep for you. Afterwards.
alebrije = Alebrije
alebrije-motto = Escaped from a fever dream.
jaguar = Tecuani
jaguar-motto = Guards the road, and the gems on it.
charro = El Charro
charro-motto = Offers a deal. Do not take it.
owl = La Lechuza
owl-motto = Saw that shot before you did.
dandy = El Catrín
dandy-motto = Has never been seen to perspire.
death = Death
death-motto = She has been so looking forward to this.

## Replays

no-replays = Your last 20 duels will be kept here, to watch again.
replay-unreadable = Cannot be opened
replay-damaged = This replay is damaged. It goes wrong just before { $to }.
speed-half = ½×
speed-1 = 1×
speed-2 = 2×
speed-4 = 4×

## Tutorial

tutorial = Tutorial
skip = Skip
lesson-aim = Drag to aim, darling, and let go to fire. Three of a colour pop.
lesson-bank = The red ones are covered. Bounce your shot off the wall.
lesson-swap = Wrong colour? Tap the launcher to swap bubbles, then fire.
lesson-gems = Pop or drop a gem to collect it. The first to { $count } wins the duel.
lesson-reset = New rows keep coming. Watch what happens when you cross the line…
lesson-spared = I spare you, but half your gems become pearls. Under this sign you gain none.
lesson-pearls = Now pop beside a pearl to win it back, before your rival does!
lesson-passed = Splendid!
lesson-missed = Nearly. Follow the golden line.
lesson-swap-first = Wrong colour. Tap the launcher first.
lesson-end = Ready! See you at the top, darling.

## Powers

new-power = New power
tap-to-go-on = Tap to continue
card-power = Pop or drop its bubble to use it.
card-attack = Pop or drop its bubble to attack. A pop of { $count } or more stops an attack.
attack-advice = Pop { $count } to stop it!
attack-foiled = Stopped!
attack-missed = Missed!
lightning = Lightning
lightning-does = Clears its whole column.
bomb = Bomb
bomb-does = Clears the bubbles around it.
freeze = Freeze
freeze-does = Holds back your new rows for { $count } seconds.
laser = Laser
laser-does = Your next shot clears a whole row.
rainbow = Rainbow
rainbow-does = Your next shot matches any colour.
triple = Triple
triple-does = Your next shot fires three bubbles.
chaos = Chaos
chaos-does = Changes the colour of { $count } of your rival's bubbles.
block = Block
block-does = Gives your rival { $count } stones that can only be dropped.
steal = Steal
steal-does = Takes { $count } of your rival's gems.

## Duel

field = Your field
launcher = Launcher
pause = Pause
you = You
rival = Rival
hint-aim = Drag to aim, release to fire
hint-cancel = Release to cancel
rows-left =
    { $count ->
        [one] row left
       *[other] rows left
    }
gem-blocked = No gems!
reprieve = REPRIEVE!
caption-goal = Pop or drop the gems to collect them. The first to { $count } wins.
caption-swap = Tap the launcher to swap its two bubbles.
caption-freeze = Your field is full! Death spares you, but she takes some of your gems.
caption-freeze-free = Your field is full! Death spares you, and clears some room.
caption-penalty = While this sign blinks, the gems you pop do not count.
caption-neutral = Lost gems are pearls now. Pop beside one before your rival does!
caption-rival-reset = Your rival lost gems. Pop beside a pearl to take one!
sudden-death-in = Sudden death in
sudden-death = SUDDEN DEATH
caption-sudden-death = No more reprieves: a full field loses.
end-in = Time is up in
end-time = TIME!

## Pause

paused = Paused
resume = Resume
restart = Restart
home = Menu
undo = Undo
duel-waiting = A duel is waiting. Starting another abandons it.
abandon = New duel

## Result

victory = Victory!
defeat = Defeat
draw = Draw
won-gems = You were first to { $count } gems.
won-full-field = Your rival ran out of room.
won-time = You were ahead when time ran out.
won-resets = Level on gems, with fewer reprieves.
lost-gems = Your rival was first to { $count } gems.
lost-full-field = Your field filled in sudden death.
lost-time = Your rival was ahead when time ran out.
lost-resets = Level on gems, with more reprieves.
drawn = Level on gems and on reprieves.
death-on-victory = “Well played, darling. I can wait.”
death-on-defeat = “Not yet, darling. Have one more go.”
death-on-draw = “A tie? How very indecisive of you.”
rematch = Rematch
next-rival = Next rival
watch = Watch
star-win = Win
star-margin = Win by { $count }
star-no-reset = No reprieve
death-on-new-arena = “Onward, darling. A new arena awaits.”
death-on-last-victory = “You beat me! Run along, then. For now.”

## How to play

back = Back
close = Close
next = Next
done = Got it
help-aim-title = Aim and pop
help-aim = Drag to aim and release to fire. Join { $count } or more of a colour to pop them, and whatever hung from them falls. Tap the launcher to swap bubbles.
help-gems-title = Race for gems
help-gems = Pop or drop a gem to collect it. Golden gems are worth more, and a big pop or drop earns a bonus. The first to { $count } wins.
help-reset-title = A reprieve
help-reset = Cross the line and Death clears your top rows and shields you. But some of your gems turn into pearls, and for a moment only your rival can take them.
help-sudden-death-title = Sudden death
help-sudden-death = From { $from } there are no reprieves: a full field loses at once. At { $to }, whoever has more gems wins.
help-at-once = Powers that act at once
help-next-shot = Powers for your next shot
help-attacks = Attacks: pop { $count } to stop one

## Settings

music = Music
music-down = Quieter music
music-up = Louder music
effects = Effects
effects-down = Quieter effects
effects-up = Louder effects
haptics = Haptics
left-hand = Left-handed
reduced-motion = Reduced motion
# The language's own name, on the button that changes it.
language = Language: English
battery-saver = Battery saver

## Benchmark

benchmark = Benchmark
bench-about = Bots play while every frame is timed, to see whether this device holds 60 frames a second. The long test shows whether it slows down as it warms up.
bench-short = Half a minute
bench-long = Ten minutes
stop = Stop
bench-passed = Holds 60 fps
bench-failed = Below 60 fps
bench-partial = Stopped early
bench-saved = The figures are in the log, and saved as reprieve-benchmark.json.
bench-unsaved = The figures are in the log, but the file could not be saved.
bench-save = Save again
bench-fps = fps
bench-missed = Missed
bench-cpu = CPU ms
bench-minute = Min. { $count }
scene-duel = Duel
scene-reset = Reprieve
scene-match = Crowd
scene-storm = Storm

## Saves

save-subject = { $name ->
    [duel] Waiting duel
    [versus] Versus
    [puzzles] Puzzles
    [chess] Chess
    [maze] Mortal Maze
    [replay] Replay
   *[progress] Progress
}
save-recovered = { $name }: a save file was damaged, so the last good copy was loaded.
save-damaged = { $name }: a save file is damaged and could not be loaded. It has been kept as it is.
save-inaccessible = { $name }: a save file could not be opened. It has been kept, and will be loaded once it can be.
save-newer = { $name }: the save is from a newer version. Update the game to use it and to save again.
save-crowded = { $name }: nothing was saved, because there are too many damaged save files. Move them out of the folder.
save-too-large = { $name }: nothing was saved, because the save would be over 4 MB.
save-busy = Nothing was saved, because another copy of the game has locked the saves. Close that copy.
save-unwritable = The game could not be saved. Storage may be full or read-only. You can keep playing.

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

## Mortal Maze

platformer = Mortal Maze
test-room = Rehearsal
take-the-stage = Take the stage
health = Health
speed = Speed
damage = Damage
charge = Charge
left = Left
right = Right
jump = Jump
attack = Attack
special = The special
hitboxes = Hitboxes
maze-keys = Arrows run, Space jumps, X attacks, C is the special. On a gamepad: the lower, left and upper buttons.
controls = Controls
pad-size = Size
size-down = Smaller controls
size-up = Larger controls
pad-opacity = Opacity
opacity-down = Fainter controls
opacity-up = Bolder controls
bus = The Last Bus
supervisor = The Supervisor
notary = The Notary
level-cleared = Nailed it!
level-lost = Cut short
retry = Retry
retry-as = Choose who plays:
your-time = Time
best-time = Best
foes-felled = Foes
taunt-1 = “From the top, darling.”
taunt-2 = “I adored the ending.”
taunt-3 = “Was that in the song?”
taunt-4 = “Louder next time. I barely felt it.”
chapter-played = End of chapter { $count }
the-end = The End
help-jump-title = Run and jump
help-jump = Hold jump to go higher. A pit, or running out of health, starts the level again.
help-attack-title = Swing and dive
help-attack = Attack on the ground to swing; it stops missiles too. Attack in the air to dive, and hurt all around you.
help-special = Each kill charges it. Once the bar is full, let it out: the nearer a foe, the more it hurts.
help-pickups-title = Pickups
help-pickups = The magic pick adds damage until you are hurt. A taco heals. A battery charges the special.

## Versus

versus = Versus
friend = Friend
best-of-three = On this device, best of three
on-two-devices = On two devices
host = Host
join = Join
handicap = Head start
handicap-none = None
handicap-bottom = Bottom: { $count } gems
handicap-top = Top: { $count } gems
handicap-left = Left: { $count } gems
handicap-right = Right: { $count } gems
round-won = Round won!
round-lost = Round lost
next-round = Next round
host-about = On the same network, your rival chooses Join and enters this code.
host-waiting = Waiting for someone to join…
join-about = Enter the code on the host’s screen, or its address.
join-calling = Calling…
no-network = The network cannot be reached. Connect to Wi-Fi and try again.
setback-version = The other device has another version. Update both.
setback-rules = The other device plays by other rules. Update both.
setback-code = That was a wrong code. Check it and try again.
setback-taken = That host is already playing someone else.
setback-silence = Nobody answered. Are you both on the same network?
rival-awaited = Waiting for your rival…
rival-paused = Your rival has paused.
online-paused = { $count ->
    [one] Your rival is waiting. You forfeit in 1 second.
   *[other] Your rival is waiting. You forfeit in { $count } seconds.
}
forfeit = Forfeit
won-forfeit = Your rival forfeited the match.
lost-forfeit = You forfeited the match.
link-lost = Your rival left, or the link was lost.
disputed = The two devices saw different endings.
desync = The two devices fell out of step.
never-began = The match never began.
no-result = No result
not-counted = This match counts for neither of you.
not-yet-counted = It will count only if your rival's device confirms it.
rematch-asked = Waiting for your rival to accept…
rematch-offered = Your rival wants a rematch!
rival-left = Your rival has left.

## Puzzles

puzzles = Puzzles
levels = Levels
shots = Shots
par = Par { $count }
puzzle-number = Level { $count }
puzzle-cleared = { $count ->
    [one] Cleared in one shot!
   *[other] Cleared in { $count } shots
}
puzzle-par = Three stars: { $count } or fewer
puzzle-lost = Buried!
puzzle-advice = Pop what the rest hangs from, and the rest will fall.
help-clear-title = Clear the board
help-clear = Three of a colour pop, and whatever hung from them falls. Bounce off a wall to get behind things.
help-ceiling-title = The ceiling
help-ceiling = There is no clock, but every { $count } shots the ceiling comes down. A bubble below the line loses.
help-stars-title = Stars
help-stars = Fewer shots earn more stars. Retry as often as you like, or skip one level at a time.
remove = Remove
keep-set = Keep it
remove-set = Remove this set? Its stars come back if you import it again.
set-unreadable = This set cannot be read. Import its file again.
import-count = { $count ->
    [one] One level is in Puzzles now.
   *[other] { $count } levels are in Puzzles now.
}
import-failed = Not imported
import-unreadable = It must be UTF-8 text of up to 4 MB.
import-none = The file has no level that can be played.
import-unsaved = The set could not be saved.
flaw-cell = Level { $level }, line { $line }: a bad cell
flaw-row = Level { $level }, line { $line }: wrong row length
flaw-depth = Level { $level }, line { $line }: over 12 rows
flaw-empty = Level { $level }, line { $line }: no bubbles
flaw-floating = Level { $level }, line { $line }: a bubble floats
import-unopened = It is not a file that can be opened.
import-too-many = There are { $count } sets already. Remove one first.
import-too-large = The set is too large. Split its file in two.
oddity-title = Line { $line }: taken for a title
oddity-row = Level { $level }, line { $line }: odd row length
oddity-cell = Level { $level }, line { $line }: an odd cell
oddity-comment = Level { $level }, line { $line }: no blank line
flaw-more = and { $count } more

## Credits

credits = Credits
credits-version = Version { $name }
credits-game = The code, words, art, levels and music were made for this game. It is free software, under the MIT or the Apache 2.0 licence.
credits-font = The lettering is Quicksand, by the Quicksand Project Authors, under the SIL Open Font License.
credits-libraries = The next pages name each library in the game, with its licence. They are used unchanged, and the source of each is published under its name as a Rust crate.

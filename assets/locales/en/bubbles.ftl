## Ladder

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
pepita-on-winning = “I won? I had my eyes shut!”
pepita-on-losing = “That is all right. I am new here too.”
baker = Panchito
baker-motto = Up at four every night, out of habit.
baker-on-winning = “You needed ten more minutes in the oven.”
baker-on-losing = “Burnt again. Take a bun for the road.”
granny = Doña Cuca
granny-motto = She let you win last time, dear.
granny-on-winning = “Too thin to win, dear. Eat something.”
granny-on-losing = “I let you win, dear. Twice as hard as usual.”
gravedigger = Don Pala
gravedigger-motto = Never in a hurry. Nobody here is.
gravedigger-on-winning = “No rush. I have kept you a nice spot.”
gravedigger-on-losing = “Hm. I shall fill that one back in, then.”
xolo-motto = Has guided souls with worse aim.
xolo-on-winning = “Lost again? Hold on to my tail.”
xolo-on-losing = “Good soul! The river is that way.”
bride = La Novia
bride-motto = Ninety years at the altar, practising.
bride-on-winning = “At last, something went to plan.”
bride-on-losing = “Go on, leave. They always do.”
mariachi = Don Chucho
mariachi-motto = He knows one more song. Always.
mariachi-on-winning = “I shall put you in a very sad song.”
mariachi-on-losing = “Ay! That one deserves a ballad.”
axolotl = Axo
axolotl-motto = Whatever you pop, it grows back.
axolotl-on-winning = “Cheer up! Pride grows back too.”
axolotl-on-losing = “Never mind. I shall grow another win.”
weeper-motto = She will weep for you. Afterwards.
weeper-on-winning = “There, there. Let me do the crying.”
weeper-on-losing = “Oh, good. A fresh reason to weep.”
alebrije = Alebrije
alebrije-motto = Escaped from a fever dream.
alebrije-on-winning = “You taste purple! Again, again!”
alebrije-on-losing = “Am I awake now? I do not like it.”
jaguar = Tecuani
jaguar-motto = Guards the road, and the gems on it.
jaguar-on-winning = “The road is closed. The gems stay.”
jaguar-on-losing = “Pass. You have earned your claws.”
charro = El Charro
charro-motto = Offers a deal. Do not take it.
charro-on-winning = “It was all in the small print.”
charro-on-losing = “Nobody ever reads the contract. Well done.”
owl = La Lechuza
owl-motto = Saw that shot before you did.
owl-on-winning = “As I foresaw. Do try to act surprised.”
owl-on-losing = “I foresaw that too. I hoped I was wrong.”
dandy-motto = Has never been seen to perspire.
dandy-on-winning = “Forgive me. Had we started?”
dandy-on-losing = “Good heavens. Is this a bead of sweat?”
death-motto = She has been so looking forward to this.
death-on-winning = “A lovely dance, darling. I always lead.”
death-on-losing = “You beat me! Run along, then. For now.”

## Twists, each keyed by its name in twists.toml

no-twist = No twist
no-twist-does = The usual rules.
twist-first-steps = First Steps
twist-first-steps-does = One colour fewer, and more gems to go for.
twist-fresh-batch = Fresh Batch
twist-fresh-batch-does = Every fourth new row is all one colour.
twist-indulgence = Go On, Dear
twist-indulgence-does = She sends you no pressure. For now.
twist-gloves-off = Gloves Off
twist-gloves-off-does = Now she sends double pressure!
twist-six-feet-under = Six Feet Under
twist-six-feet-under-does = Rows come slowly, and pressure waits twice as long.
twist-side-paths = Side Paths
twist-side-paths-does = A pop off the wall sends extra pressure.
twist-veil = The Veil
twist-veil-does = Your aiming line is cut short.
twist-bouquet = The Bouquet
twist-bouquet-does = Your line stays short, and more of her gems are golden.
twist-encore = Encore
twist-encore-does = A streak survives one miss.
twist-regrowth = Regrowth
twist-regrowth-does = Pop again within 3 seconds, or bubbles grow back.
twist-drizzle = Drizzle
twist-drizzle-does = Her tears add a little pressure to your gauge.
twist-flood = The Flood
twist-flood-does = Now pressure pours down on both of you!
twist-fever = Fever
twist-fever-does = Every 8 seconds, some bubbles change colour.
twist-guardians = Guardians
twist-guardians-does = A stone forms under each of your gems.
twist-the-deal = The Deal
twist-the-deal-does = More of your gems are golden, but each brings you pressure.
twist-the-debt = The Debt
twist-the-debt-does = No more gold, and gems still bring you pressure.
twist-foresight = Foresight
twist-foresight-does = Your next bubble is hidden, and she sees pressure early.
twist-composure = Composure
twist-composure-does = His pops cancel 50% more pressure.
twist-invitation = The Invitation
twist-invitation-does = One more colour, for both sides.
twist-harvest = The Harvest
twist-harvest-does = Some of the pressure that reaches you is stone.
twist-last-dance = Last Dance
twist-last-dance-does = Faster rows and more pressure, for both sides.

## Replays

no-replays = Your last 20 duels will be kept here, to watch again.
replay-unreadable = Cannot be opened
replay-damaged = This replay is damaged. It goes wrong just before { $to }.
speed-half = ½×
speed-1 = 1×
speed-2 = 2×
speed-4 = 4×
timeline = Timeline
previous-arena = Previous arena
next-arena = Next arena
previous-twist = Previous twist
next-twist = Next twist
previous-handicap = Previous head start
next-handicap = Next head start
previous-mark = Previous highlight
next-mark = Next highlight
date = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
} { $year }

## Tutorial

lesson-aim = Drag to aim, darling, and let go to fire. Three of a colour pop.
lesson-bank = The red ones are covered. Bounce your shot off the wall.
lesson-swap = Wrong colour? Tap the launcher to swap bubbles, then fire.
lesson-gems = Pop or drop a gem to collect it. The first to { $count } wins the duel.
lesson-streak = Pop four times in a row. A streak that long sends pressure to your rival.
lesson-pressure = When that gauge drains, its pressure lands on you as bubbles. Pop to cancel it!
lesson-landed = It landed! Pop before the gauge drains.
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
card-attack = Pop or drop its bubble to attack. Clearing { $count } bubbles stops an attack.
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
rival = Rival
hint-aim = Drag to aim, release to fire
hint-cancel = Release to cancel
rows-left =
    { $count ->
        [one] row left
       *[other] rows left
    }
gem-blocked = No gems!
bonus-streak = Streak
bonus-streak-over = Streak over
bonus-bank = Bank shot!
bonus-big-pop = Big pop!
bonus-big-drop = Big drop!
bonus-golden = Golden gem!
bonus-extra-gem = Extra gem!
bonus-cancelled = Cancelled
bonus-weakened = Attack weakened
bonus-sent = Pressure sent
pressure-landed = Pressure landed
reprieve = REPRIEVE!
caption-goal = Pop or drop the gems to collect them. The first to { $count } wins.
caption-swap = Tap the launcher to swap its two bubbles.
caption-pressure = Pressure is coming, and will land as bubbles! Each pop cancels some.
caption-attack = An attack is coming! Each bubble that you clear weakens it.
caption-ahead = You are racing ahead! Your next gems lie deeper, under more rows.
caption-freeze = A full field! Death spares you, but she takes some of your gems.
caption-freeze-free = A full field! Death spares you, and clears some room.
caption-penalty = While this sign blinks, the gems you pop do not count.
caption-neutral = Lost gems are pearls now. Pop beside one before your rival does!
caption-rival-reset = Your rival lost gems. Pop beside a pearl to take one!
sudden-death-in = Sudden death in
sudden-death = SUDDEN DEATH
caption-sudden-death = No more reprieves: a full field loses.
end-in = Time is up in
end-time = TIME!

## Result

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
watch = Watch
gems-held = gems: { $count }
stars-of = Stars: { $name }
code-empty = The code is empty
points = points
best-shot = Best shot
best-shot-size = { $count } bubbles
advice-no-shots = You never fired. Drag on your field to aim, and let go to shoot.
advice-sudden-death = In sudden death a full field loses. Before it starts, clear your lowest bubbles.
advice-pressure = Pressure added { $count } rows, and your field filled. When the gauge lights, pop to cancel it.
advice-resets = Your field filled { $count ->
    [one] once
   *[other] { $count } times
}. When its border turns yellow, clear the low bubbles.
advice-penalty = You wasted { $count } gems by popping them while the sign blinked. Wait until it goes.
advice-pearls = Your rival took { $count } of your pearls. Pop beside one as soon as the sign goes.
advice-swap = On { $count } shots, your next bubble could have won a gem. Tap the launcher to swap.
advice-gems = On { $count } shots, a gem was there for the taking. Look for gems first, and try the walls.
advice-aim = Only { $count }% of your shots popped. Take a moment, and aim for two of a colour.
advice-pace = Your rival fired { $count } more shots. Plan the next while one is still flying.
advice-steady = { $count }% of your shots popped. To clear more, pop what the rest hangs from.
advice-streak = Your best streak was { $count }. From the fourth pop in a row, each one presses your rival harder.
star-win = Win
star-margin = Win by { $count }
star-no-reset = No reprieve

## How to play

help-aim-title = Aim and pop
help-aim = Drag to aim and release to fire. Join { $count } or more of a colour to pop them, and whatever hung from them falls. Tap the launcher to swap bubbles.
help-gems-title = Race for gems
help-gems = Pop or drop a gem to collect it. Clearing brings your next gem sooner, and a big clear earns an extra one. The first to { $count } wins.
help-streak-title = Keep a streak
help-streak = Pop with one shot after another to build a streak. It raises your score, and a long one sends pressure to your rival. A miss ends it.
help-pressure-title = Pressure
help-pressure = Big clears and streaks send pressure. It waits in a gauge under the line, then lands as bubbles or rows. Any pop cancels some first.
help-reset-title = A reprieve
help-reset = Cross the line and Death clears your top rows and shields you. But some of your gems turn into pearls, and for a moment only your rival can take them.
help-sudden-death-title = Sudden death
help-sudden-death = From { $from } there are no reprieves: a full field loses at once. At { $to }, whoever has more gems wins.
help-at-once = Powers that act at once
help-next-shot = Powers for your next shot
help-attacks = Attacks: clear { $count } to stop one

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
host-invitation = Duel me in Reprieve! On my Wi-Fi, choose Versus, then Join, and enter { $name }.
host-waiting = Waiting for someone to join…
join-about = Enter the code on the host’s screen, or its address.
join-calling = Calling…
no-network = The network cannot be reached. Connect to Wi-Fi and try again.
setback-version = The other device has another version. Update both.
setback-rules = The other device plays by other rules. Update both.
setback-code = That was a wrong code. Check it and try again.
setback-taken = That host is already playing someone else.
setback-silence = Nobody answered. Use the same Wi-Fi. On an iPhone, allow Local Network in Settings, under Privacy.
rival-awaited = Waiting for your rival…
rival-paused = Your rival has paused.
online-paused = { $count ->
    [one] Your rival is waiting. You forfeit in 1 second.
   *[other] Your rival is waiting. You forfeit in { $count } seconds.
}
online-both-paused = { $count ->
    [one] Your rival has paused too. The match ends in 1 second.
   *[other] Your rival has paused too. The match ends in { $count } seconds.
}
online-not-begun = { $count ->
    [one] Your rival is waiting. The match is called off in 1 second.
   *[other] Your rival is waiting. The match is called off in { $count } seconds.
}
online-cut-off = { $count ->
    [one] Your rival cannot be reached. The match ends in 1 second.
   *[other] Your rival cannot be reached. The match ends in { $count } seconds.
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
rival-may-return = It counts only if your rival comes back while you wait here.
out-of-pauses = Your 30 seconds of pauses ran out.
not-yet-counted = It will count only if your rival's device confirms it.
rematch-asked = Waiting for your rival to accept…
rematch-offered = Your rival wants a rematch!
rival-left = Your rival has left.

## Over the internet

internet = Online
find-rival = Find a rival
create-room = Invite a friend
enter-code = Enter a code
leaderboards = Leaderboards
server = Server
choose-server = Choose a server
no-server = Online play needs a server, and there is no public one yet. Open a link that a friend has sent, or enter a server’s address. Everything else works without one.
server-about = Paste or type the address of a Reprieve server. Leave it empty to forget it.
server-offered = This link leads to a server that you are not using. It will see your network address and your moves.
server-refused = That is not an address. One looks like https://example.org
use-server = Use it
clear = Clear
connecting = Calling the server…
seeking = Looking for a rival near your rating…
seeking-long = Nobody has come yet. Keep waiting, or play a bot. That is not rated.
play-bot = Play a bot
room-about = Send your friend the link or the code. You can leave the app to do it.
room-expecting = The match has not started. It will be shown here when it does.
room-invitation = Duel me in Reprieve!
watch-invitation = Watch my duel in Reprieve!
share-link = Send the link
share-watching = Invite a spectator
enter-code-about = Enter the 8 digits on your friend’s screen, or paste their link.
code-short = That code is too short. Check it and try again.
try-again = Try again
another = New rival
reconnecting = The connection was lost. Calling again… Check your network.
server-awaited = The server has lost your rival. This costs you nothing.
verdict-awaited = The match is over. Waiting for the server to save it…
players-awaited = Waiting for the players…
watching = Watching { $name }
watched-win = { $name } wins!
won-absence = Your rival was away for too long.
lost-absence = Your 30 seconds of absence ran out.
ended-unseen = It ended while you were cut off.
outage = The server failed, or lost you both.
late-win = You won your last match while you were away.
late-loss = You lost your last match. A player has 30 seconds in all to come back.
late-draw = Your last match ended in a draw.
late-void = The room that you were in has closed. Nothing was counted.
say = Message
say-about = Say something to your rival.
say-good-game = Good game!
say-well-played = Well played!
say-so-close = So close!
say-thanks = Thanks!
you-said = You: { $name }
rival-said = Your rival: { $name }
profile = Your player
no-profile = The server gives you a name and a rating when you first play.
profile-about = This device holds the key to this player. The server keeps the name, the rating and the scores that you post.
rating = Rating { $count }
league = League: { $name }
new-name = Another name
move-away = Move to a device
move-away-about = Within ten minutes, choose “Bring a player” on the other device and enter this code. This one then starts afresh.
move-here = Bring a player
move-here-about = Choose “Move to a device” on the other device, and enter its code.
bring = Bring
counts-for-nobody = It counts for nobody.
room-closed = The room has closed.
replace-player = Bringing a player erases the one that this device has now, with their rating and scores.
erase-player = Erase this player
erase-about = Erase your name, rating and scores from this server? This cannot be undone.
erase-for-good = Erase
board-rating = Rating
board-daily = Today’s challenge
board-players = { $count ->
    [one] 1 player
   *[other] { $count } players
}
board-empty = Nobody is on this board yet.
board-unrated = Play a rated match to be listed.
board-unlisted = You have not posted a score.
previous-board = Previous board
next-board = Next board
post-score = Post my score
trouble-unreachable = The server cannot be reached. Check your connection and its address, or try later.
trouble-update-game = This game is older than the server. Update it, or reload the page.
trouble-update-server = The server is older than this game. Ask its owner to update it.
trouble-rules = This game has a changed balance. Start it without that to play online.
trouble-junk = The game and the server misunderstood each other. Try again.
trouble-too-often = Your network has asked too often. Wait a minute and try again.
trouble-full = The server has no room just now. Try again in a few minutes.
trouble-no-room = No room has that code. Check it, or ask your friend for a new link.
trouble-taken = That room already has two players. You can watch them.
trouble-replaced = You have opened this room somewhere else. Go on there, or try again here.
trouble-score = The server could not confirm that score. Check the date, and play again.
trouble-move = That code is wrong, used or too old. Get a new one on the other device.
trouble-restarting = The server is restarting. Try again in a few minutes.
trouble-unavailable = The server has a fault. Nothing is lost. Try again in a minute.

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
import-set = Import levels
import-about = Add a set of levels from a text file, or paste its text.
import-count = { $count ->
    [one] One level is in Puzzles now.
   *[other] { $count } levels are in Puzzles now.
}
import-failed = Not imported
import-unreadable = It must be UTF-8 text: up to 4 MB of levels, or 32 MB of progress.
import-none = It has no level that can be played.
import-unsaved = The set could not be saved.
flaw-cell = Level { $level }, line { $line }: a bad cell
flaw-name = Level { $level }, line { $line }: name with no #
flaw-row = Level { $level }, line { $line }: wrong row length
flaw-depth = Level { $level }, line { $line }: over 12 rows
flaw-empty = Level { $level }, line { $line }: no bubbles
flaw-floating = Level { $level }, line { $line }: a bubble floats
import-unopened = It is not a file that can be opened.
import-too-many = There are { $count } sets already. Remove one first.
import-too-large = The set is too large. Split its file in two.
oddity-title = Line { $line }: skipped, since it is not a row
oddity-row = Level { $level }, line { $line }: odd row length
oddity-cell = Level { $level }, line { $line }: an odd cell
oddity-comment = Level { $level }, line { $line }: no blank line
flaw-more = and { $count } more

## The shipped puzzles, each keyed by its heading in assets/puzzles/

puzzle-name-red-balloon = Red Balloon
puzzle-name-bunting = Bunting
puzzle-name-piata = Piñata
puzzle-name-kite = Kite
puzzle-name-paper-lanterns = Paper Lanterns
puzzle-name-guitar = Guitar
puzzle-name-sombrero = Sombrero
puzzle-name-wrapped-sweet = Wrapped Sweet
puzzle-name-lollipop = Lollipop
puzzle-name-maracas = Maracas
puzzle-name-watermelon = Watermelon
puzzle-name-ice-cream = Ice Cream
puzzle-name-church-bell = Church Bell
puzzle-name-pinwheel = Pinwheel
puzzle-name-spinning-top = Spinning Top
puzzle-name-papel-picado = Papel Picado
puzzle-name-fireworks = Fireworks
puzzle-name-drum = Drum
puzzle-name-sweetheart = Sweetheart
puzzle-name-fountain = Fountain

puzzle-name-three-candles = Three Candles
puzzle-name-marigold = Marigold
puzzle-name-stone-cross = Stone Cross
puzzle-name-graveyard-cat = Graveyard Cat
puzzle-name-owl = Owl
puzzle-name-crossed-bones = Crossed Bones
puzzle-name-headstone = Headstone
puzzle-name-wreath = Wreath
puzzle-name-bat = Bat
puzzle-name-little-ghost = Little Ghost
puzzle-name-crescent-moon = Crescent Moon
puzzle-name-bread-of-the-dead = Bread of the Dead
puzzle-name-ofrenda = Ofrenda
puzzle-name-coffin = Coffin
puzzle-name-weeping-willow = Weeping Willow
puzzle-name-monarch = Monarch
puzzle-name-pumpkin = Pumpkin
puzzle-name-chapel = Chapel
puzzle-name-copal-smoke = Copal Smoke
puzzle-name-sextons-spade = Sexton's Spade

puzzle-name-trajinera = Trajinera
puzzle-name-goldfish = Goldfish
puzzle-name-axolotl = Axolotl
puzzle-name-water-lily = Water Lily
puzzle-name-heron = Heron
puzzle-name-stone-bridge = Stone Bridge
puzzle-name-frog = Frog
puzzle-name-turtle = Turtle
puzzle-name-dragonfly = Dragonfly
puzzle-name-duckling = Duckling
puzzle-name-fish-hook = Fish Hook
puzzle-name-reeds = Reeds
puzzle-name-lock-gates = Lock Gates
puzzle-name-whirlpool = Whirlpool
puzzle-name-fishing-net = Fishing Net
puzzle-name-crayfish = Crayfish
puzzle-name-sailboat = Sailboat
puzzle-name-waterfall = Waterfall
puzzle-name-chinampas = Chinampas
puzzle-name-rain-cloud = Rain Cloud

puzzle-name-saguaro = Saguaro
puzzle-name-prickly-pear = Prickly Pear
puzzle-name-rattlesnake = Rattlesnake
puzzle-name-scorpion = Scorpion
puzzle-name-step-pyramid = Step Pyramid
puzzle-name-noon-sun = Noon Sun
puzzle-name-comet = Comet
puzzle-name-agave = Agave
puzzle-name-coyote = Coyote
puzzle-name-vulture = Vulture
puzzle-name-steer-skull = Steer Skull
puzzle-name-slot-canyon = Slot Canyon
puzzle-name-dunes = Dunes
puzzle-name-oasis = Oasis
puzzle-name-horseshoe = Horseshoe
puzzle-name-lizard = Lizard
puzzle-name-dust-devil = Dust Devil
puzzle-name-eclipse = Eclipse
puzzle-name-volcano = Volcano
puzzle-name-sandstone-arch = Sandstone Arch

puzzle-name-sugar-skull = Sugar Skull
puzzle-name-scythe = Scythe
puzzle-name-hourglass = Hourglass
puzzle-name-gates-of-mictlan = Gates of Mictlan
puzzle-name-black-widow = Black Widow
puzzle-name-death-herself = Death Herself
puzzle-name-la-catrina = La Catrina
puzzle-name-scales-of-souls = Scales of Souls
puzzle-name-skeleton-key = Skeleton Key
puzzle-name-xolo-the-guide = Xolo the Guide
puzzle-name-ribcage = Ribcage
puzzle-name-watchful-eye = Watchful Eye
puzzle-name-poisoned-chalice = Poisoned Chalice
puzzle-name-obsidian-blade = Obsidian Blade
puzzle-name-empty-throne = Empty Throne
puzzle-name-jaguar = Jaguar
puzzle-name-clashing-peaks = Clashing Peaks
puzzle-name-jewelled-crown = Jewelled Crown
puzzle-name-scarab = Scarab
puzzle-name-river-of-souls = River of Souls

## Endless and the daily challenge

endless = Endless
endless-about = Alone, for points. Gems multiply your score, and rows come ever faster. Death spares two full fields, but not the third.
daily = Daily
daily-title = Daily Challenge
daily-waiting = Today’s challenge is waiting
daily-about = Three minutes, the same for all. Only your first try counts.
daily-replay-lost = The replay is lost
daily-unfinished = This attempt was left unfinished. Play it out to get today’s.
back-to-today = Back to today
first-game = Your first score to beat
practise = Practise
play-again = Play again
first-attempt = First attempt
previous-day = Earlier day
next-day = Later day
weekday-initials = Mo Tu We Th Fr Sa Su
days-played = Days played in this month: { $count }
streak-days = { $count ->
    [0] No streak yet
    [1] Streak: 1 day
   *[other] Streak: { $count } days
}
share-daily = Reprieve, the challenge of { $name }
solo-level = Level
solo-time = Time
solo-gems = Gems
reprieves-left = Reprieves left: { $count }
game-over = GAME OVER
new-best = NEW BEST!
you-lasted = YOU LASTED!
best-score = Your best is { $count }
best-before = Your best was { $count }
first-score = Pop three of a colour to score
practice-against = Practice. Your first scored { $count }
caption-solo-goal = Each gem that you hold multiplies your points.
caption-level = Next level: rows come faster.
caption-colour = Next level: faster rows, and one more colour.
bonus-boon = Boon!
help-solo-aim = Drag to aim and release to fire. Three of a colour pop. Tap the launcher to swap bubbles.
help-endless = Score all that you can. Every half minute the rows come faster, and now and then a colour is added.
help-daily = Everyone gets the same three minutes and the same twist. Your first attempt counts, and later ones are practice.
help-multiplier-title = Gems multiply
help-multiplier = Each gem that you hold adds a tenth to all your points. Streaks, drops and shots off a wall score more too.
help-reprieves-title = Two reprieves
help-reprieves = Death clears a full field twice, and turns some of your gems into pearls to win back. The third full field ends the game.
twist-gold-rush = Gold Rush
twist-gold-rush-does = Many more gems are golden, but rows come faster.
twist-fireworks = Fireworks
twist-fireworks-does = Collecting a gem puts a bomb in your field.
twist-showers = Showers
twist-showers-does = Pressure rains on you every 8 seconds. Pop to cancel it.
twist-billiards = Billiards
twist-billiards-does = Every pop off a wall earns a gem.
twist-rainbow-road = After the Rain
twist-rainbow-road-does = Every fourth pop of a streak loads a rainbow.
twist-rockfall = Rockfall
twist-rockfall-does = Dropping 3 bubbles or more earns a gem.
twist-blind-faith = Blind Faith
twist-blind-faith-does = Your next bubble is hidden, but more gems are in view.
twist-high-wire = High Wire
twist-high-wire-does = With 5 rows left or fewer, a gem brings 2 more.

## The Descent

descent = Descent
descent-title = The Descent
descend = Go down
floor-number = Duel { $count } of 9
depth-number = Depth { $count }
depth-about-1 = Nine duels down to Death. Win them to open the next depth.
depth-about-2 = The rivals play better, and start with gems.
depth-about-3 = Better rivals, and your rows come faster.
depth-about-4 = Faster rows, and still better rivals who send more pressure.
depth-about-5 = The best rivals, more pressure, faster rows, and it rains on you.
previous-depth = Shallower
next-depth = Deeper
skill-elite = Skill { $count }, two rewards
relics = Relics
no-relics = You hold no relic. Win a duel to choose one.
reward-title = Your Reward
reward-about = Choose one. With three of a family, each counts twice.
reward-first-of-two = Choose one. A second reward follows.
take = Take it
strike-bargain = Strike the bargain
toll-title = Her Price
toll-about = Death gives you one more try. Touch the relic that pays for it.
give-relic = Give it up
end-run = End this run
end-run-about = End this run? Its relics will be lost.
keep-run = Keep going
new-run = New run
run-won = YOU BEAT HER!
run-lost = SHE KEEPS YOU
run-opens = You have beaten Death in her own house. Depth { $count } is open.
run-deepest = You have beaten Death at the very bottom. There is nothing deeper.
run-reached = The run ends at duel { $count } of 9. She will keep your relics warm.
help-descent = Win nine long duels on the way down. Choose your path: a rival with a crown plays better, and gives two rewards.
help-relics = After each win, choose one of three relics, or her bargain. With three relics of one family, each counts twice.
help-bargains-title = Death’s terms
help-bargains = Her bargains are strong, but each has a price. She spares one lost duel, for a relic. The next loss ends the run.
set-held = You hold { $count } of this family
set-whole = Counts twice
family-wall = Wall
family-streak = Streak
family-attack = Attack
family-guard = Guard
family-gem = Gem
family-power = Power
family-field = Field
family-bargain = Bargain
relic-mirror = Hand Mirror
relic-mirror-does = A pop off a wall sends 10 more pressure.
relic-horseshoe = Horseshoe
relic-horseshoe-does = A gem taken off a wall brings one more.
relic-spinning-top = Spinning Top
relic-spinning-top-does = A pop off a wall loads a rainbow.
relic-slingshot = Slingshot
relic-slingshot-does = A pop off a wall puts a bomb in your field.
relic-rosary = Rosary
relic-rosary-does = Your streak survives a miss after each pop.
relic-garland = Garland
relic-garland-does = Every fourth pop of a streak earns 2 gems.
relic-guitar = Guitar
relic-guitar-does = Every fourth pop of a streak loads two rainbows.
relic-drum = Drum
relic-drum-does = Every fourth pop of a streak sends 24 more pressure.
relic-trumpet = Trumpet
relic-trumpet-does = Your clears send twice the pressure.
relic-gravestone = Gravestone
relic-gravestone-does = Half the loose bubbles that you send land as stones.
relic-rain-stick = Rain Stick
relic-rain-stick-does = Pressure rains on your rival every 8 seconds.
relic-spade = Spade
relic-spade-does = You send more pressure, and gain 6 gems when your rival’s field fills.
relic-hourglass = Hourglass
relic-hourglass-does = Your rival’s rows come twice as fast.
relic-chilli = Chilli
relic-chilli-does = Your rival has one more colour.
relic-parasol = Parasol
relic-parasol-does = Pressure waits a little longer, and your pops cancel four times as much.
relic-bell = Bell
relic-bell-does = Pressure waits 8 seconds longer. Cancelling 5 loads a rainbow.
relic-shawl = Shawl
relic-shawl-does = Cancelling 5 pressure with one shot earns a gem.
relic-mask = Wrestler’s Mask
relic-mask-does = Cancelling 5 pressure with one shot sends 16 back.
relic-candle = Votive Candle
relic-candle-does = A gem loads a rainbow and holds back rows and pressure for 8 seconds.
relic-gold-tooth = Gold Tooth
relic-gold-tooth-does = About half of your gems are golden.
relic-lantern = Lantern
relic-lantern-does = Your field holds two more gems, and more are golden.
relic-sugar-skull = Sugar Skull
relic-sugar-skull-does = Collecting a gem sends 8 more pressure.
relic-pickaxe = Pickaxe
relic-pickaxe-does = Dropping 3 bubbles or more earns a gem.
relic-tightrope = Tightrope
relic-tightrope-does = With 5 rows left or fewer, a gem brings one more.
relic-piggy-bank = Piggy Bank
relic-piggy-bank-does = You start with 5 gems, which a full field puts at risk.
relic-cactus = Cactus
relic-cactus-does = Bubbles grow back where your rival pops, unless they keep popping.
relic-rocket = Rocket
relic-rocket-does = Collecting a gem puts two bombs in your field.
relic-pinata = Piñata
relic-pinata-does = Setting off a power earns a gem.
relic-matches = Matches
relic-matches-does = Setting off a power sends 16 more pressure.
relic-prism = Prism
relic-prism-does = Setting off a power loads two rainbows.
relic-bread = Bread of the Dead
relic-bread-does = Every seventh new row of yours is all one colour.
relic-comb = Comb
relic-comb-does = Each gem that your rival takes brings them pressure.
relic-paper-banner = Paper Banner
relic-paper-banner-does = Clearing 9 bubbles with one shot earns a gem.
relic-midas = The Golden Hand
relic-midas-does = Most of your gems are golden, but each brings you pressure.
relic-scythe = The Scythe
relic-scythe-does = You send far more pressure, but cancel none.
relic-loan = The Loan
relic-loan-does = You start with 9 gems, but your rows come much faster.
relic-black-candle = The Black Candle
relic-black-candle-does = Every gem brings one more, but pressure rains on you.
relic-blindfold = The Blindfold
relic-blindfold-does = A storm on your rival. You get drizzle, a short aim and no next bubble.
relic-dance-card = The Dance Card
relic-dance-card-does = Every fourth pop of a streak earns 4 gems, but bubbles grow back.

## Awards and the wardrobe

awards = Awards
awards-count = Awards { $name }
earned = Earned
new-award = New award: { $name }
new-awards = You have earned new awards!
wardrobe = Wardrobe
wardrobe-hero = Play as
wardrobe-launcher = Launcher
wardrobe-trail = Trail
wardrobe-previous-hero = Previous character
wardrobe-next-hero = Next character
wardrobe-previous-launcher = Previous launcher
wardrobe-next-launcher = Next launcher
wardrobe-previous-trail = Previous trail
wardrobe-next-trail = Next trail
needs-awards = Awards needed: { $count }
needs-stars = Stars needed: { $count }
needs-win = Beat them on the ladder
hero-soul = Yourself
launcher-marigold = Marigold
launcher-agave = Agave
launcher-guitar = Guitar
launcher-serpent = Serpent
launcher-crown = Death’s Crown
trail-plain = None
trail-petals = Petals
trail-sparks = Sparks
trail-smoke = Copal smoke
trail-glass = Stained glass
award-sharpshooter = Sharpshooter
award-sharpshooter-how = Collect a gem with a shot off a wall.
award-on-a-roll = On a Roll
award-on-a-roll-how = Make a streak of 10.
award-unbroken = Unbroken
award-unbroken-how = Make a streak of 20.
award-bouquet = Bouquet
award-bouquet-how = Pop 15 bubbles with one shot.
award-avalanche = Avalanche
award-avalanche-how = Drop 20 bubbles with one shot.
award-jackpot = Jackpot
award-jackpot-how = Collect 5 gems with one shot.
award-chain-reaction = Chain Reaction
award-chain-reaction-how = Set off two powers with one shot.
award-not-today = Not Today
award-not-today-how = Foil an attack before it strikes.
award-stonewall = Stonewall
award-stonewall-how = Cancel 15 pressure with one shot.
award-landslide = Landslide
award-landslide-how = Send 25 pressure with one shot.
award-mine-again = Mine Again
award-mine-again-how = Win back two of your pearls with one shot.
award-grave-robber = Grave Robber
award-grave-robber-how = Take a pearl that your rival has lost.
award-by-a-thread = By a Thread
award-by-a-thread-how = Collect a gem with only one row left.
award-back-again = Back Again
award-back-again-how = Win a duel after your field has filled.
award-twice-spared = Twice Spared
award-twice-spared-how = Win a duel after your field has filled twice.
award-last-word = The Last Word
award-last-word-how = Win a duel in sudden death.
award-photo-finish = By a Nose
award-photo-finish-how = Win a duel by one gem.
award-no-contest = No Contest
award-no-contest-how = Win a duel by 12 gems.
award-swift = Gone in a Minute
award-swift-how = Win a duel in under a minute.
award-buried-alive = Buried Alive
award-buried-alive-how = Win a duel after filling your rival’s field 3 times.
award-last-dance = The Last Dance
award-last-dance-how = Beat Death herself, outside the Descent.
award-long-night = The Long Night
award-long-night-how = Reach level 12 in Endless.
award-hoard = Hoard
award-hoard-how = Hold 40 gems in Endless.
award-six-figures = Six Figures
award-six-figures-how = Score 100,000 in Endless.
award-spotless = Spotless
award-spotless-how = Need no reprieve in a day’s first attempt.
award-second-wind = Second Wind
award-second-wind-how = Beat your own daily score in practice.
award-kindred = Kindred
award-kindred-how = Hold four relics of one family.
award-rock-bottom = All the Way Down
award-rock-bottom-how = Win the Descent.
award-unspared = Nothing Owed
award-unspared-how = Win the Descent without losing a duel.
award-small-print = The Small Print
award-small-print-how = Win the Descent with three of Death’s bargains.
award-abyss = The Abyss
award-abyss-how = Win the Descent at depth 5.

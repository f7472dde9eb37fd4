## Mortal Maze

platformer = Mortal Maze
test-room = Rehearsal
for-silver = Silver record at { $name }
for-gold = Gold record at { $name }
medal-bronze = Bronze record
medal-silver = Silver record
medal-gold = Gold record
tour = The Afterlife Tour
tour-about = Run, jump and fight your way to Death.
assisted = Assisted
assists-about = An assisted run opens the next level too. Its time is marked, and wins no record. Health changes when a level starts. The ghost is your best run without assists.
race-ghost = Race your ghost
more-health = Double health
slower = Slower game
assists = Assists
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
level-bettered = New best!
level-lost = Cut short
retry-as = Choose who plays:
your-time = Time
best-time = Best
earlier-time = Best on the earlier map: { $name }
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

## The band, by the ids in band.toml. A role holds 14 characters, and a special 32.

band-role-singer = Singer
band-special-singer = A scream that carries
band-role-guitarist = Guitar
band-special-guitarist = Lightning from the rafters
band-role-bassist = Bass
band-special-bassist = A note that moves the floor
band-role-drummer = Drums
band-special-drummer = Cymbals, thrown with feeling

## The chapters, by the ids in set-list.toml. A title holds 26 characters, and a closing or the ending 180.

song-title-rush-hour = Rush Hour of the Dead
song-closing-rush-hour = The bus gives up its ghost, and forty of its passengers’. In the glovebox is a summons: the band may not play for Death without a permit.
song-title-paperwork = Paperwork Inferno
song-closing-paperwork = The Notary’s stamp comes down one last time, on his own forehead: APPROVED. The permit is good for one night. It is tonight.
song-title-one-more = One More Song
song-closing-one-more = The last chord rings until the candles go out. Nobody in the stadium breathes, though few of them did before. Then Death begins to clap.
maze-ending = Death hangs up her scythe and asks, a little shyly, whether the band could use a second guitar. Rehearsal is on Tuesday. She has never once been late.

## The levels, by the keys in their maps. A name holds 24 characters, and a sign 90.

level-name-mind-the-gap = Mind the Gap
sign-mind-the-gap-1 = Welcome to the Metro of the Dead. Run to the right. Everybody here is late.
sign-mind-the-gap-2 = Jump. Hold it to go higher. There is no extra fare.
sign-mind-the-gap-3 = Mind the gap. Jump it, or your trip starts over.
sign-mind-the-gap-4 = Attack to ask for room. Practise on the dummy: it has been here since Monday.
sign-mind-the-gap-5 = Attack in the air to dive. It is the only way to get a seat.
sign-mind-the-gap-6 = Tacos restore health. Do not ask what is in them.
sign-mind-the-gap-7 = Spikes hurt. The management regrets nothing.
sign-mind-the-gap-8 = A guitar pick doubles your damage until you are hurt. It is up there, of course.
sign-mind-the-gap-9 = Batteries and fallen foes charge your special.
sign-mind-the-gap-10 = Rush hour ahead. Let them crowd in, then use your special.
sign-mind-the-gap-11 = Transfer upstairs: go right, then left, then lose hope.
sign-mind-the-gap-12 = This train leaves in five minutes. It has said so since March.
sign-mind-the-gap-13 = Footbridge. The missing parts are in the next budget.

level-name-last-stop = Last Stop
sign-last-stop-1 = Trains are full. Please ride on the roof.
sign-last-stop-2 = Do not feed the pigeons. Let them come close, then attack.
sign-last-stop-3 = The escalator works. Nobody knows who to tell.
sign-last-stop-4 = Express service. Stand your ground: the pigeons board without paying.
sign-last-stop-5 = Change here. The other train will not wait.
sign-last-stop-6 = No track beyond this point. No floor, either.
sign-last-stop-7 = Last stop. The bus does not brake: get up high, then dive on it.
sign-last-stop-8 = Low bridges. Jump them: the train is not going to wait.
sign-last-stop-9 = Detour. To go forward, go up and then backwards.

level-name-take-a-number = Take a Number
sign-take-a-number-1 = Stamps tremble before they fall. Pass as they rise, or be approved.
sign-take-a-number-2 = Clerks throw paperwork. Keep moving, or attack it out of the air.
sign-take-a-number-3 = Please wait your turn. You will be pelted shortly.
sign-take-a-number-4 = Stamps below. Express queue above, on shelves from 1974.
sign-take-a-number-5 = Five stamps, in the correct order. Follow the first as it lifts.
sign-take-a-number-6 = Wrong window. Try window nine.
sign-take-a-number-7 = In case of approval, shelter in the nearest drawer.
sign-take-a-number-8 = The queue winds upstairs. No cutting in.
sign-take-a-number-9 = Each desk has its stamp. Land after it lifts, not before.

level-name-window-nine = Window Nine
sign-window-nine-1 = For your convenience, the queue moves. Not always forward.
sign-window-nine-2 = Stand still and you will be processed.
sign-window-nine-3 = You asked to see the supervisor. Get behind him when he lifts his arm.
sign-window-nine-4 = Outgoing mail. Nothing leaves without two stamps.
sign-window-nine-5 = Window nine. Closed for lunch.
sign-window-nine-6 = The other line always moves faster. Feel free to switch.
sign-window-nine-7 = Your file will now be forwarded. And backwarded.
sign-window-nine-8 = All complaints go to the shredder. So does the floor.

level-name-drum-solo = Drum Solo
sign-drum-solo-1 = The band is stuck in the queue. Pulga has found the confiscated drums.
sign-drum-solo-2 = Attack above a drum to dive on it. Louder is higher.
sign-drum-solo-3 = The elevator is out of order. Please use the drums.
sign-drum-solo-4 = Soft, soft, LOUD.
sign-drum-solo-5 = An audience! Dive on them, bounce, and dive again.
sign-drum-solo-6 = Big finish. Hit every one as hard as you can.
sign-drum-solo-7 = Open door policy. Drop in on every cubicle.
sign-drum-solo-8 = Right, left, right. Then take the stairs like everybody else.
sign-drum-solo-9 = Hold the note. A loud one carries farther.

level-name-in-triplicate = In Triplicate
sign-in-triplicate-1 = All floors are provisional. Do not stand on the paperwork.
sign-in-triplicate-2 = To be filed, stand on the forms and wait. Three times.
sign-in-triplicate-3 = Your request needs three refusals. Visit every window.
sign-in-triplicate-4 = Last requirement: three stacks of three. No corrections.
sign-in-triplicate-5 = The Notary will see you now. Jump when he lands.
sign-in-triplicate-6 = The original on top, copies below. The last one is illegible.
sign-in-triplicate-7 = Returned for corrections. Take it back, then bring it again.
sign-in-triplicate-8 = You will get three reminders. Answer them on solid ground.

level-name-pyro = Pyro
sign-pyro-1 = Pyro check. It sputters, it burns, it rests. Go on the rest.
sign-pyro-2 = The saws came with the venue. Jump the low ones, wait out the rest.
sign-pyro-3 = Drum roll. When the first flame dies, run, and do not stop.
sign-pyro-4 = Grand finale. The fire marshal left an hour ago.
sign-pyro-5 = Budget cuts: the same two saws now work all three floors.
sign-pyro-6 = This stage is cardboard. Wait for the flame on something solid.

level-name-wall-of-death = Wall of Death
sign-wall-of-death-1 = Mosh pit. Nobody leaves until everybody has fallen over.
sign-wall-of-death-2 = They have recognised you. Run. They all want a photo.
sign-wall-of-death-3 = Word has reached the cheap seats. The high road pays better.
sign-wall-of-death-4 = Wall of death: two halves, and you between. Jump, then attack.
sign-wall-of-death-5 = That was the front row. Here comes the rest of the stadium.
sign-wall-of-death-6 = Circle pit. The floor does the running, you do the hitting.
sign-wall-of-death-7 = Security is here to help. They are standing in your way.
sign-wall-of-death-8 = Stage dive. Nobody will catch you, so land on them.
sign-wall-of-death-9 = The only way out is over the stands. They know it too.

level-name-last-encore = Last Encore
sign-last-encore-1 = One more song: a medley. The stage is all the way up.
sign-last-encore-2 = Drum break. Attack in the air over a spring to go higher.
sign-last-encore-3 = They are playing your song, and the crowd is coming up with you.
sign-last-encore-4 = Death is on. When she vanishes, she is behind you.
sign-last-encore-5 = Remix: take the escalator, then stand on the forms to be filed.
sign-last-encore-6 = Now all three songs at once. Nobody rehearsed this.

level-name-test-room = Rehearsal
sign-test-room-1 = The dummy does not mind. The button beside Pause shows hitboxes.

## Title

tagline = Death always grants one more chance
play = Play
continue = Continue
how-to-play = How to play
settings = Settings
level-easy = Easy
level-medium = Medium
level-hard = Hard
rival-easy = Pepita
rival-medium = Don Chucho
rival-hard = La Lechuza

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
caption-penalty = While this sign blinks, the gems you pop do not count.
caption-neutral = Lost gems are pearls now. Pop beside one before your rival does!
caption-rival-reset = Your rival lost gems. Pop beside a pearl to take one!
sudden-death-in = Sudden death in
sudden-death = SUDDEN DEATH
caption-sudden-death = No more second chances: a full field loses.
end-in = Time is up in
end-gems = { $count } GEMS!
end-full-field = FULL!
end-time = TIME!

## Pause

paused = Paused
resume = Resume
restart = Restart
home = Menu

## Result

victory = Victory!
defeat = Defeat
draw = Draw
won-gems = You reached { $count } gems.
won-full-field = Your rival ran out of room.
won-time = You were ahead when time ran out.
won-resets = Level on gems, with fewer reprieves.
lost-gems = Your rival reached { $count } gems.
lost-full-field = Your field filled in sudden death.
lost-time = Your rival was ahead when time ran out.
lost-resets = Level on gems, with more reprieves.
drawn = Level on gems and on reprieves.
death-on-victory = “Well played, darling. I can wait.”
death-on-defeat = “Not yet, darling. Have one more go.”
death-on-draw = “A tie? How very indecisive of you.”
rematch = Rematch

## How to play

back = Back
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

## Settings

# The language's own name, on the button that changes it.
language = English
battery-saver = Battery saver

## Benchmark

benchmark = Benchmark
bench-about = Bots play while every frame is timed, to see whether this device holds 60 frames a second. The long test shows whether it slows down as it warms up.
bench-short = Half a minute
bench-long = Ten minutes
stop = Stop
bench-passed = Holds 60 fps
bench-failed = Below 60 fps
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

save-recovered = A save file was damaged, so the last good copy was loaded.
save-damaged = A save file is damaged and could not be loaded. It has been kept as it is.
save-newer = Your saves are from a newer version. Update the game to use them and to save again.
save-unwritable = The game could not be saved. Storage may be full or read-only. You can keep playing.

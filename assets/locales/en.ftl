## Title

tagline = Death always grants one more chance
play = Play
how-to-play = How to play
# The language's own name, on the button that changes it.
language = English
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
caption-freeze = A full field buys a second chance, at a price.
caption-recovering = The shield holds back new rows, but for now you collect no gems.
caption-neutral = Lost gems are pearls now. Pop beside one before your rival does!
caption-rival-reset = Your rival lost gems. Pop beside a pearl to take one!
sudden-death-in = Sudden death in
sudden-death = SUDDEN DEATH
caption-sudden-death = No more second chances: a full field loses.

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
lost-gems = Your rival reached { $count } gems.
lost-full-field = Your field filled in sudden death.
lost-time = Your rival was ahead when time ran out.
drawn = Level on gems and on second chances.
death-on-victory = “Well played, darling. I can wait.”
death-on-defeat = “Not yet, darling. Have one more go.”
death-on-draw = “A tie? How very indecisive of you.”
rematch = Rematch

## How to play

back = Back
next = Next
done = Got it
help-aim-title = Aim and pop
help-aim = Drag to aim and release to fire. { $count } or more of a colour pop, and whatever hung from them falls. Tap the launcher to swap bubbles.
help-gems-title = Race for gems
help-gems = Pop or drop a gem to collect it. Golden gems are worth more, and a big pop or drop earns a bonus. The first to { $count } wins.
help-reset-title = A second chance
help-reset = Cross the line and Death clears your top rows. In return, some of your gems become pearls. Pop beside a pearl to claim it, before your rival does.
help-sudden-death-title = Sudden death
help-sudden-death = From { $time } there are no second chances: a full field loses at once. If time runs out, whoever has more gems wins.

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

## Pause

paused = Paused
resume = Resume
restart = Restart
home = Menu
undo = Undo
duel-waiting = A duel is waiting. Starting another abandons it.
abandon = New duel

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
language = English
language-button = Language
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
    [endless] Endless
    [daily] Daily challenge
    [descent] The Descent
    [records] Records and awards
    [puzzles] Puzzles
    [chess] Chess
    [maze] Mortal Maze
    [replay] Replay
    [settings] Settings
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

## Credits

credits = Credits
credits-version = Version { $name }
credits-game = The code, words, art, levels and music were made for this game. It is free software, under the MIT or the Apache 2.0 licence.
credits-font = The lettering is Quicksand, by the Quicksand Project Authors, under the SIL Open Font License.
credits-libraries = The next pages name each library in the game, with its licence. They are used unchanged, and the source of each is published under its name as a Rust crate.

## Privacy

privacy = Privacy
privacy-summary = Reprieve has no adverts, no purchases and no tracking. It never asks for your name or e-mail, and it sends nothing to its makers.
privacy-saves = Your progress, settings and replays, and any names that you type, are kept on this device. If your device makes backups, they may be part of those.
privacy-network = The game uses the network only when you ask it to. Host and Join send your moves straight to the other player's device, which can see your network address. They are not encrypted.
privacy-server = Online play goes through a server that you choose, or the site that you play on. It sees your moves, and your network address, which it does not store. It keeps a random identifier, a made-up name, your rating and the scores that you post. Other players see the last three. The connection is encrypted if the address starts with https.
privacy-player = To erase all that a server keeps about you, open Versus, then Online, then Your player. An exported file of your progress holds the key to that player, so keep it to yourself.
privacy-sharing = An exported file, an invitation or the log of a crash goes only where you send it. The clipboard is read only when you paste.
privacy-erasing = To erase everything, uninstall the app on a phone, clear the site's data in a browser, or delete the game's data folder on a computer.

## This device

device = Device
export-progress = Export progress
import-progress = Import progress
safe-graphics = Safe graphics
device-moving = Export puts all of your progress, settings, replays and level sets in one file. Keep it as a backup, or import it on another device.
device-graphics = If the picture looks wrong, turn on Safe graphics. It draws with OpenGL ES instead of Vulkan.
device-erasing = This browser may erase your progress. Safari does so after seven days without a visit. To keep it, export it, add the game to your Home Screen, and import it there.
saves-at-risk = This browser may erase your progress. To keep it, open Settings, then Device.
graphics-unavailable = This device cannot draw the other way, so nothing has changed.
graphics-failed = Reprieve could not use this device’s graphics, and has to close. Your progress is safe. Restarting or updating the device may help.
export-saved = Saved as
export-failed = Not saved
not-exported = The file could not be saved. Storage may be full.
backup-question = Replace your progress?
backup-date = This file is from { $name }.
backup-replaces = It replaces all your progress, level sets and settings, and that cannot be undone.
backup-losses = You would lose progress in: { $name }.
keep-mine = Keep mine
restore = Replace
backup-restored = Imported
backup-welcome = Your progress is here. Play on where you left off.
backup-damaged = This is not a progress file, or it is damaged. Nothing has changed.
backup-newer = This file is from a newer version. Update the game, and try again.
backup-too-large = The file would be over { $count } MB. Remove some level sets first.
backup-unsaved = The saves could not be read or written. Storage may be full. Nothing has changed.

## Sharing, pasting and links

share = Share
paste = Paste
pick-file = Choose a file
pasted = Pasted
copied = Copied. Paste it into a message.
not-copied = It could not be copied.
nothing-to-paste = There is no text to paste.
link-unknown = This version of the game does not know that link.
link-in-match = Finish or leave this match, then open the link again.
crash-heading = The game crashed
crash-about = Sorry about that. A log of what went wrong can help to fix it. It may name files and network addresses. It goes nowhere unless you share it.
share-log = Share the log
no-thanks = No, thanks

## For screen readers

scroll-up = Scroll up
scroll-down = Scroll down
selected = Selected
locked = Locked
stars-earned = { $count } of 3 stars
notches = { $count } of 5

## Shared by the games

previous = Previous
xolo = Xolo
weeper = La Llorona
dandy = El Catrín
death = Death
tutorial = Tutorial
skip = Skip
pause = Pause
you = You
victory = Victory!
defeat = Defeat
draw = Draw
rematch = Rematch
previous-rival = Previous rival
next-rival = Next rival
back = Back
close = Close
next = Next
done = Got it
verbatim = { $name }
options = Options
replace-game = A game is waiting. Starting another abandons it.
keep-it = Keep it
replace = New game
other-settings = Settings
cancel = Cancel
key-shift = Shift
key-more = 123
key-space = Space
key-erase = Erase
hint = Hint
retry = Retry

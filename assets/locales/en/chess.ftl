## Chess: menus

chess = Purgatory Chess
slot = Slot { $count }
slot-empty = Empty
chess-about = Sixteen drowned souls are your pieces. Beat Death, and bring them ashore.
slot-unread = Could not be read
slot-alive = { $count } of 16 alive
slot-lost = The king fell
campaigns-waiting =
    { $count ->
        [one] Another campaign is waiting for a slot
       *[other] { $count } more campaigns are waiting for a slot
    }
waiting-campaign = Waiting campaign
swap-question = Bring the waiting campaign into slot { $count }? The one that is there will wait instead.
swap-campaigns = Swap them
chapter = Chapter { $count }
chapter-harder = Chapter { $count }, harder
chapter-gentle = Chapter { $count }, gentle
new = New
new-campaign = New campaign
new-game = New game
free-play = Free play
free-play-waiting = Your game is waiting in Free play
graveyard = Graveyard
quit = Quit
replace-campaign = This slot holds a campaign. A new one takes its place for good.
difficulty = How hard? Gentle has weaker rivals and kinder dice. In Hard, Death plays her best.
usual = Normal
gentle = Gentle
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
help-move-title = Your move
help-move = It is chess, by all its rules. Tap a piece and then a square, or drag it there. To castle, move the king two squares or onto its rook.
help-purgatory-title = Purgatory
help-purgatory = When a person is taken, you may dice with Death, once for each. A board allows { $count } such visits, or more on Gentle. Win and they return. Lose and they die for good.
help-people-title = Sixteen people
help-people = Hold a piece to meet them. Only the living go on to the next board, and shades stand in for lost pawns. The ending depends on who is left.
help-kings = Lose a board and the run is over. Your king gets a stone, and may return in a broken crown to lead Death’s army.

## Chess: the board

white = White
black = Black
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
takeback = Take back
promote = Promote to
queen = Queen
rook = Rook
bishop = Bishop
knight = Knight
export = Export PGN
resign = Resign
game-finished = ended at move { $count }
game-waiting = waiting at move { $count }
last-game = Last game
hinted = Hint: { $name }
hint-awaited = Thinking…
looking-back = An earlier move
move-shown = Move { $name }
no-moves = No moves yet
# The king, queen, rook, bishop and knight in the list of moves.
piece-letters = KQRBN
later-move = Later move
earlier-move = Earlier move
resign-run = Resigning ends this whole campaign, and your king joins the dead.
resign-game = Resign this game?
resign-black = Black is to move. Does Black resign?
resign-white = White is to move. Does White resign?
play-on = Play on
give-up = Resign
see-board = See the board
piece-white = { $name ->
    [p] White pawn
    [n] White knight
    [b] White bishop
    [r] White rook
    [q] White queen
   *[k] White king
}
piece-black = { $name ->
    [p] Black pawn
    [n] Black knight
    [b] Black bishop
    [r] Black rook
    [q] Black queen
   *[k] Black king
}
square-selected = selected
square-reachable = can move here
move-refused = That move is not allowed
move-from = from { $name }
move-to = to { $name }
previous-side = Previous side
next-side = Next side
newer = Newer
older = Older
own-roll = Your roll: { $name }
deaths-roll = Death’s roll: { $name }
move-castles = and castles
move-becomes = and becomes { $name }
move-takes = takes { $name }
white-wins = White wins
black-wins = Black wins
by-mate = Checkmate
by-resignation = By resignation
black-resigned = Black resigned
white-resigned = White resigned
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
figure-moves = Moves
figure-captures = Captures
figure-rolls-won = Rolls won
figure-rolls-lost = Rolls lost

## Story: chapters

story-chapter-1 = The Reeds
story-chapter-2 = The Drowned Village
story-chapter-3 = Death’s Table

## Story: The Reeds: opening

story-line-reeds = Night of the Dead. The last ferry leaves for the island cemetery with a wreath hung over the plate that says 12 PERSONS. Halfway there, in the fog, it turns over.
story-line-reeds-breath = Good evening, Anselmo. Do hold on to that breath, darling. Everything we do tonight has to fit inside it.
story-line-reeds-lupe = Four hundred marigolds, floating off for free. Beto! Do something!
story-line-reeds-beto = I’m drowning, my love. One thing at a time.
story-line-reeds-terms = Three games of chess. You are the king, and your passengers are the pieces. Whoever is standing after the third goes up for air. Lose once, and nobody does.
story-line-reeds-remedios = And the ones who get taken? I pulled half these people into the world, señora, and I haven’t finished with them.
story-line-reeds-dice = He may dice with me for them, a few times a board. Anyone he does not win back stays with me. Not until the next game, you understand. For good.
story-line-reeds-ines = Excuse me. Chess takes sixteen, and I counted fifteen of us at the jetty. I counted twice.
story-line-reeds-nico = Evening. I was under the tarp. Shine, anybody?
story-line-reeds-why = None of you remembers the last minute. I keep those. So tell us, ferryman: what do you suppose sank such a nice boat?
story-choice-reeds-why-1 = She’s licensed for twelve. I took more.
story-choice-reeds-why-2 = The fog. It was the fog.
story-line-reeds-truth = So that’s what the wreath was for. Oh, Papá. Play now. I’ll shout at you when I have the air.
story-line-reeds-fog = The fog. Of course. It has been terribly heavy this year.
story-line-reeds-coached = My dog has the first board. I have been giving him lessons, and he now looks at a piece before he eats it.
story-line-reeds-uncoached = My dog has the first board. He has no plan whatsoever, but he does love to take things.
story-line-reeds-xolo = I’m Xolo! I take souls across the water. Also sandals. If you leave somebody where I can reach, that’s a present!

## Story: The Reeds: victory

story-line-shore = I lost! Is that the one where I get a biscuit? No? It was still my favourite game ever.
story-line-shore-baltasar = Anselmo, about the boat. That basket I said was tamales was a headstone. Ninety kilos. I didn’t want to pay freight.
story-line-shore-chayo = I sank us. That rudder pin I sold you as new? It came off a bed.
story-line-shore-tacho = It was Tacho who sank the boat! The posters say he weighs eighty kilos. Those posters are very old.
story-line-shore-minute = Everyone who goes down with a boat believes they sank it. I have the real minute here in my handbag. Win twice more and you may see it.
story-line-shore-bread = You have bread in your shirt. With sugar on. I’m not asking for it. I’m only sitting very near it.
story-line-shore-whose = It’s for Amparo, my wife. I buy one for her grave every year, and every year I bring it home again.
story-choice-shore-whose-1 = Go on, have it.
story-choice-shore-whose-2 = This year I’ll take it to her.
story-line-shore-fed = Amparo with the long braid? Who scratches behind the ear? I know her! I have to go somewhere. Not about the bread.
story-line-shore-kept = That’s all right. I have smelled it so much that it’s partly mine.
story-line-shore-all = Nobody for you to carry across, Xolo. All sixteen! And I had put out chairs.
story-line-shore-crossing = But the dog has work to do, and his tail goes still. He swims the dead across, slowly, and on the far side he waits until they are no longer afraid.
story-line-shore-no-paloma = I taught Paloma to swim in these reeds. I kept my hand under her back. She kept saying let go, Papá, I can do it, let go.
story-line-shore-no-mateo = Those are Mateo’s nets, there. He set them this morning. He said he’d bring them in tomorrow, as if it were nothing. Tomorrow.
story-line-shore-no-beto = Thirty years I begged that man to put down the trumpet. Beto? That’s enough quiet now. Beto.
story-line-shore-no-lupe = My shirt’s buttoned wrong. I did it on purpose, every morning, so Lupe would come and fix it.
story-line-shore-no-baltasar = I’ve had the double six up my sleeve for eleven years. Baltasar never noticed. Who am I going to cheat on Thursday?
story-line-shore-no-chayo = Chayo cheated at dominoes. I always knew. If I’d said so, she might have stopped coming.
story-line-shore-bell = The lake bed slopes away into the dark. Somewhere down there, where no bell should be, a bell is ringing.

## Story: The Drowned Village: opening

story-line-village = Old San Telmo, drowned by the dam sixty years ago. Carp swim in and out of the bell tower. The postbox still says COLLECTION AT FIVE.
story-line-village-cruz = I posted a letter there once, on the last day. There was no reply. Well, that is a reply.
story-line-village-jacinta = The blue door was mine. I sat on that step until the water reached it, waiting for a certain fool to speak up.
story-line-village-lucio = Nineteen years I’ve called people to Mass by hitting a gas cylinder, and look at the bell they left down here.
story-line-village-weeper = Ay, my children! …No. Not mine. They never are. Come in anyway, and don’t trouble to wipe your feet.
story-line-village-caught = The fog, you said. I walk in it every night, ferryman, and it weighs nothing. Your wreath has floated off. Anyone can read the plate.
story-line-village-owned = I hear you said what you did, the first time you were asked. It took me three hundred years. But you did not say why.
story-line-village-tin = Three extra fares, twenty pesos each. There’s a coffee tin under my bed for Paloma’s wedding. It was sixty pesos short of the turkey.
story-line-village-mateo = For the wedding? Don Anselmo, for two years you’ve called me “that one with the nets”. I thought you were against it.
story-choice-village-mateo-1 = Stay close to her, son.
story-choice-village-mateo-2 = It’s for her. Mind your square.
story-line-village-son = Now look what you’ve done, Papá. He’s crying. You can’t tell down here, but I know the face.
story-line-village-square = He eats your fish, Mateo. Every day, with the curtains shut.
story-line-village-beans = A turkey. Papá, I’d have married him over a pot of beans.
story-line-village-coins = She knew about the tin, Don Anselmo. She used to slip coins in while you were out, so you’d sleep.
story-line-village-shoes = And now no bride, and no groom. You will keep the tin, you know. I kept the little shoes.
story-line-village-island = Nine years you have carried other people to their dead, and never once stepped ashore to see your Amparo. Why?
story-choice-village-island-1 = If I read her name there, it’s true.
story-choice-village-island-2 = Somebody has to mind the boat.
story-line-village-true = It is true from the boat as well. I have tried it from every shore there is.
story-line-village-boat = Yes. And how well you have minded it.
story-line-village-coached = I have had a word with her about thinking ahead. She has only ever looked back, poor thing, and it has done wonders for her game.
story-line-village-sit = Sit. If you are short of pawns, the neighbours will stand in; they have forgotten their names. I shall weep for all I take. It will not slow me down.

## Story: The Drowned Village: victory

story-line-bell = Lost again. But do you know, for a whole game I thought about something else. Thank you, ferryman.
story-line-bell-all = …fourteen, fifteen, and Nico. Nobody move. I want to count it again, just for the pleasure.
story-line-bell-alone = I keep turning round to say mind the step.
story-line-bell-no-paloma = Paloma measured me for the wedding blanket with her hands. Nine hands and a bit. She kept losing count and starting again.
story-line-bell-no-mateo = A church, a bell, and it isn’t even January. Mateo would have been early. He’d have stood right there, smelling of fish and soap.
story-line-bell-no-ximena = Every time my sister rode, I shut my eyes. Twelve years of ribbons, and I never saw her win one. They say she was wonderful.
story-line-bell-no-ines = I only ever rode like that because Inés was there, being frightened for me. Now I have to do it myself.
story-line-bell-no-fito = Every morning Fito raced my mare on that stupid bicycle. I was going to let him win on his birthday.
story-line-bell-no-race = Ximena got there first. Every morning of my life, Ximena got there first. I never minded until now.
story-line-bell-no-remedios = Remedios never came to Mass. She said she’d seen where people come from, and it wasn’t in my book. I wrote every sermon to annoy her.
story-line-bell-no-lucio = When I lost a baby, Lucio would come and sit in my kitchen and not say one word about God. I never thanked him.
story-line-bell-no-lupe = I tried Lupe’s song just now, and only bubbles came out. She’d say it’s the best I ever played it.
story-line-bell-no-beto = Beto thought it took eleven serenades. I’d made up my mind at the first. I just wanted the other ten.
story-line-bell-box = The bell strikes five. The door of the postbox drops off. Inside lies one letter, dipped in so much candle wax that it is still dry.
story-line-bell-fito = Stand back, this is federal business. Sixty years in the box! For once it wasn’t me.
story-line-bell-postman = Fito would never have left a letter in a box. He’d have taken it to the wrong house, but he’d have taken it. Let’s see.
story-line-bell-letter = “Jacinta: marry me. If it is no, say nothing, and I will never bring it up again. Yours faithfully, Cruz, candle maker.”
story-line-bell-mule = Sixty years I’ve bought a candle off you every Friday, you old mule. I have electricity.
story-line-bell-ear = If that is a yes, would you say it on the left side? I should like to hear it.
story-line-bell-no-cruz = I have a whole room of his candles. One every Friday, and me with electricity. Yes, you old mule. Wherever they’ve put you, yes.
story-line-bell-no-jacinta = She never got it. And still she came in every Friday for a candle. She had electricity, you know. I always wondered… Oh.
story-line-bell-neither = Give it here. I will take it to them. She bought a candle from him every Friday for sixty years, and she had electricity. I think I know the answer.
story-line-bell-boots = Grown-ups never just say things. Tacho had me shine his boots twice a day all year, and all he ever said was “Well, then.” They were suede boots.
story-line-bell-tacho = A man should say things while there is someone to say them to. Do not look at Tacho. The mask is leaking.
story-line-bell-last = The things people save for later. I get them all in the end, you know, and I have nowhere to put them. How is that breath, darling?
story-line-bell-down = It has begun to hurt. Behind the church, a staircase goes down, with a candle burning on every step.

## Story: Death’s Table: opening

story-line-table = At the very bottom of the lake stands a table with a lace cloth. On it are a chessboard, a handbag and sixteen cups of chocolate.
story-line-table-dandy = My dear fellow, you’re soaked. I never am. House rule: no masks at Madame’s table, and no secrets. They mark the linen.
story-line-table-unmasked = Then off it comes. Nico, look at these ears. I left before I knew your mother was expecting. When I heard, I was ashamed. Every day I sat down to tell you.
story-line-table-ears = Those are my ears. …You owe me sixteen birthdays. And I’m still charging you for the boots.
story-line-table-no-nico = Take it. Nico was my son. Twice a day I sat down to tell him, and I looked at the top of his head, and I paid and went home.
story-line-table-no-tacho = Then here’s one I’ve kept sixteen years. Nico, Tacho was your father. He came back for you, and he hadn’t the nerve to say so.
story-line-table-told = Which reminds me. The wrestler left you his mask, Nico. He was your father. He has been practising how to say it ever since he got here.
story-line-table-suede = I ruined those boots the first day. And he came back that afternoon.
story-line-table-neither = The wrestler has already handed in both. He was the shoeshine boy’s father, and has finally told him. They have the same ears.
story-line-table-alone = I’ve no secrets left, and nobody to keep them from. Leave the other cups where they are.
story-line-table-over = Now, business. An inspector will count heads on the shore, and you are still over twelve. A careless move or two, and you would be quite legal.
story-line-table-legal = Now, business. An inspector will count heads on the shore, and he will not find more than twelve. My congratulations: you have become legal.
story-line-table-offer = The lake never gives anyone back. Whoever stays down here simply… missed the boat. Went north for work. You need only say nothing.
story-choice-table-offer-1 = We were sixteen. I’ll say every name.
story-choice-table-offer-2 = …I never was much of a talker.
story-line-table-names = They will take your licence, and very likely your hat. How tiresome. One so seldom gets to do anyone a favour.
story-line-table-silence = Splendid. It weighs nothing at first. I have kept quiet about all sorts of things, and look how slim I am.
story-line-table-paloma = Papá, your lips are blue. Listen. Don’t play to keep me safe, play to win. We’ll talk about the rest at home.
story-line-table-thread = There is a red thread on Anselmo’s sleeve, from Paloma’s loom. He winds it twice round his finger and pulls in his chair.
story-line-table-lupe = That marigold in the gentleman’s buttonhole is one of mine. You win this, Anselmo. He hasn’t paid for it.
story-line-table-ximena = Last lap. Point me at somebody.
story-line-table-king = Do be civil to the black king, darling. He sat in your chair once, and he was every bit as sure.
story-line-table-death = Up you get, Catrín, and hold my gloves. I shall play this one myself. I have never cheated, Anselmo. I have never needed to.
story-line-table-catrin = Madame will watch; I shall play. I think two moves ahead, dear fellow, which is two more than you did at the jetty.

## Story: Death’s Table: victory

story-line-air-death = Checkmated. Me! Oh, do let me look at it a moment longer. I so seldom see one from this side.
story-line-air-dandy = El Catrín studies the board for a long time. At the bottom of a lake, with no skin to do it with, he perspires.
story-line-air-handbag = I owe you a minute. Here it is, under the peppermints. Look closely.
story-line-air-slip = The ferry, riding low. The fog parts on an island lit with candles. A boy creeps out from under the tarp to see, and his foot slips.
story-line-air-reach = Fifteen people shout “Nico!” and throw themselves at the same side of the boat. Even the old ones. Even the priest, who cannot swim.
story-line-air-verdict = With twelve aboard she would have righted herself. That is yours to carry. But not one of you stayed seated, darling. Take that with you too.
story-line-air-nico = All of them? For me? I hadn’t even paid. …They knew my name.
story-line-air-no-nico = I showed the boy. He asked to see it twice. He had not thought anyone knew his name.
story-line-air-xolo = Wait! I took Amparo the bread! Most of it! She says it was soggy, and nine years is enough, and tie up the boat and come and say hello.
story-line-air-name = Take her that bread, ferryman, and read the stone. It is only her name. You always liked saying it.
story-line-air-loaf = You will come up beside the island, with a loaf in your shirt and no boat to mind. Third row, by the wall. She is expecting you.
story-line-air-promise = You promised to say sixteen. It will be harder with air in you, but I think you will. Off you go. I shall see you again, and there is no hurry.
story-line-air-quiet = What you tell the inspector is your affair. I only mention that I keep a list too, and mine is correct. Off you go, darling.
story-line-air-all = Sixteen heads break the water. At the bottom of the lake a lady looks at sixteen full cups, and laughs until her hat comes off.
story-line-air-alone = I don’t want it, señora. Not by myself. Who would I be going up for?
story-line-air-lifted = They can only come home each year if someone lights a candle for them. Fifteen candles, Anselmo. Who else knows them all?
story-line-air-hands = He has no strength left to swim, and yet he rises. It feels like a great many hands.
story-line-air-son = You called me son, and I have a witness. Take my arm, suegro. Paloma has the other.
story-line-air-nets = Take Mateo’s hand, Papá. Yes, that one with the nets. You can go back to not speaking when we’re dry.
story-line-air-together = They come up in a knot, all elbows, among the floating marigolds. Anselmo breathes. He has not let go of either of them.
story-line-air-paloma = Give me a second, Papá. This is the nearest I’ll be to Mateo for fifty years. …All right. Now.
story-line-air-mateo = Paloma would never forgive me if I left you here. I don’t want to go up either, Don Anselmo. Kick.
story-line-air-parted = They come up among the floating marigolds and breathe. Then both of them watch the water, a good while longer than there is any reason to.
story-line-air-boy = Anselmo reaches for the boy’s collar, as he did a minute ago. This time he gets it, and he does not let go until they are both breathing.
story-line-air-sixteen = Air, and candles, and a man on the shore with a notebook. “How many aboard?” Anselmo takes the second-longest breath of his life.
story-line-air-thirteen = On the shore the inspector counts thirteen, and kindly offers to count again. Anselmo, who had meant to say nothing, says, “Sixteen.”
story-line-air-twelve = Air, and candles, and a man on the shore with a notebook. “Is this everyone?” Anselmo looks at the lake. He nods.

## Story: A drawn board

story-line-draw = A draw. Neither up nor down. I have known people to live whole lives that way, darling, but you have only the one breath.
story-line-draw-all = So we went all that way and we’re back where we started? That’s my round, most days.
story-line-draw-dead = If it doesn’t count, señora, then give me back my dead.
story-line-draw-kept = The game does not count. They do. I am sorry; it is the one rule I did not make.
story-line-draw-again = Back to your places. You may have another go. I always say that, and I always mean it.

## Story: Mate, or resignation

story-line-defeat = That is the game, darling. You can let go of that breath now. You held it beautifully.
story-line-defeat-xolo = Hold on to my neck. I’ll go the smooth way. You gave me bread.
story-line-defeat-fog = It wasn’t the fog, señora. Write that down, at least.
story-line-defeat-fare = I charged them for the return trip, señora. That’s what I can’t stop thinking.
story-line-defeat-hat = Far above, a straw hat drifts through the marigolds and bumps against the island.
story-line-defeat-crown = Whoever loses in that chair gets a crown, slightly broken, and another game, on my side of the board. Now, what shall we put on the stone?

## Story: Endings

story-ending-all-ashore-title = Sixteen Ashore
story-ending-all-ashore-text = They reach the cemetery dripping, and the dead have never had such a party. The new ferry takes twelve. Anselmo makes two trips, and on the second he ties up and goes in.
story-ending-fifteen-candles-title = Fifteen Candles
story-ending-fifteen-candles-text = Every Night of the Dead he lights fifteen candles on the jetty, and one for Amparo, and rows to the island alone. People remark on how low the empty boat sits in the water.
story-ending-january-title = A Wedding in January
story-ending-january-text = They marry on the island, so that nobody has to miss it. There is no turkey: the tin went on candles. There are beans, and whitefish, and the bride’s father asks for seconds.
story-ending-blanket-title = The Unfinished Blanket
story-ending-blanket-text = There is no wedding. The blanket stays on the loom, and two people eat supper beside it every evening. Each November, in the night, it grows by one row, tied off with a fisherman’s knot.
story-ending-stowaway-title = The Stowaway
story-ending-stowaway-text = The wedding tin buys schoolbooks. Nico learns the lake, and in time the ferry is his. He stops at twelve, whoever begs. Then he looks under the tarp, where he keeps a blanket and a torta.
story-ending-names-title = Every Name
story-ending-names-text = He gives all sixteen names, his daughter’s last. It costs him the licence and two years. When he gets out, every one of the drowned has a stone, and someone has left a broom for him.
story-ending-in-order-title = Papers in Order
story-ending-in-order-text = No more than twelve: the inspector stamps the form. The others, it is said, went north. Nobody lights candles for people who went north, so each November they wait by the jetty in the dark.

## Cast: the sixteen

cast-baltasar-calling = The stonemason
cast-baltasar-past = Has cut every headstone on the island, with only two misspellings. Thursdays are for losing at dominoes to Chayo.
cast-baltasar-last-words = Baltasar with an S. Don’t let them put a Z.
cast-baltasar-on-return = Good. I hadn’t finished my own stone.
cast-baltasar-trait = Solid
cast-ximena-calling = The escaramuza rider
cast-ximena-past = Gallops side-saddle in four petticoats. Inés’s little sister. Races the postman every morning, and gives him a head start.
cast-ximena-last-words = Somebody unsaddle my mare. She’ll wait all night.
cast-ximena-on-return = I’ve had worse falls in front of more people.
cast-ximena-trait = Daring
cast-lucio-calling = The priest
cast-lucio-past = Nineteen years of sermons on the next life, and he never learned to swim. Baptises whatever Remedios hands him.
cast-lucio-last-words = Well. Now I find out if I was telling the truth.
cast-lucio-on-return = And it didn’t even take me three days.
cast-lucio-trait = Meek
cast-remedios-calling = The midwife
cast-remedios-past = Has delivered 912 babies and knows who fathered every one. She and Death have met across many beds.
cast-remedios-last-words = The Ortega girl is due Friday. It’s coming feet first.
cast-remedios-on-return = That’s another one I’ve won off you, señora.
cast-remedios-trait = Tireless
cast-anselmo-calling = The ferryman
cast-anselmo-past = Forty years on the lake without wetting a passenger. His wife lies on the island. He always waits in the boat.
cast-anselmo-last-words = Twelve. It said so on the bow.
cast-anselmo-trait = Stubborn
cast-jacinta-calling = The herb healer
cast-jacinta-past = Eighty-one, and has outlived three doctors. Never married. Buys one candle every Friday and complains about the price.
cast-jacinta-last-words = Arnica won’t fix this one.
cast-jacinta-on-return = You look peaky, señora. Come and see me on Monday.
cast-jacinta-trait = Hard to kill
cast-fito-calling = The postman
cast-fito-past = Gets lost in a village of six streets, but every letter arrives in the end. Would not board without his bicycle.
cast-fito-last-words = Moved away. Left no address.
cast-fito-on-return = Returned to sender!
cast-fito-trait = Easily lost
cast-chayo-calling = The blacksmith
cast-chayo-past = Took over her father’s forge at fifteen. Mends everything in the village, asked or not. Cheats at dominoes.
cast-chayo-last-words = Forty years of fire, and it’s water that gets me.
cast-chayo-on-return = Red hot, then into the water. That’s how you temper it.
cast-chayo-trait = Fiery
cast-lupe-calling = The marigold seller
cast-lupe-past = Earns her whole year in two nights. Married Beto thirty years ago and has been correcting him since.
cast-lupe-last-words = Don’t buy my flowers from Chole. She overcharges.
cast-lupe-on-return = Never take the first price.
cast-lupe-trait = Fierce
cast-beto-calling = The trumpeter
cast-beto-past = Plays every wedding and funeral, a little flat. It took eleven serenades to win Lupe, who wanted some sleep.
cast-beto-last-words = And who’s going to play at mine?
cast-beto-on-return = They asked for an encore!
cast-beto-trait = Devoted
cast-ines-calling = The schoolteacher
cast-ines-past = Teaches six grades in one room and counts heads wherever she goes. Raised her sister Ximena, with her eyes half shut.
cast-ines-last-words = The test is still on Monday.
cast-ines-on-return = Present.
cast-ines-trait = Punctual
cast-mateo-calling = The fisherman
cast-mateo-past = Engaged to Paloma. Has left a whitefish at her father’s door every day for two years, and never been asked in.
cast-mateo-last-words = I’d already paid for the suit.
cast-mateo-on-return = Too small. She threw me back.
cast-mateo-trait = Smitten
cast-paloma-calling = The weaver
cast-paloma-past = The ferryman’s daughter. Promised to Mateo for January. The wedding blanket is a hand’s width from done.
cast-paloma-last-words = Don’t look at me, Papá. Look at the board.
cast-paloma-on-return = I don’t leave things half woven.
cast-paloma-trait = Inseparable
cast-cruz-calling = The candle maker
cast-cruz-past = Eighty-eight, and a bachelor. He once asked someone a question, and waited sixty years rather than ask again.
cast-cruz-last-words = Right down to the end, and hardly a drip.
cast-cruz-on-return = There’s a bit of wick left, it seems.
cast-cruz-trait = Frail
cast-tacho-calling = The masked wrestler
cast-tacho-past = Left for the capital seventeen years ago and came back in a mask. Has his boots shined twice a day.
cast-tacho-last-words = Sixteen years late for everything. Leave the mask on.
cast-tacho-on-return = Two falls out of three, señora!
cast-tacho-trait = Underdog
cast-nico-calling = The shoeshine lad
cast-nico-past = Sixteen, and on his own. Stows away every year to polish his mother’s headstone. Thinks nobody knows his name.
cast-nico-last-words = It’s all right. I wasn’t on the list anyway.
cast-nico-on-return = Sneaked in again!
cast-nico-trait = Slippery

## Cast: the written Dead Kings

cast-evaristo-epitaph = He had it all worked out.
cast-generala-epitaph = Never retreated. It was suggested.
cast-chema-epitaph = Only came to watch.

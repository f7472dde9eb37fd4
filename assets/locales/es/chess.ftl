## Chess: menus

verbatim = { $name }
chess = Ajedrez del Purgatorio
slot = Partida { $count }
slot-empty = Vacío
slot-unread = No se pudo leer
slot-alive = { $count } de 16 con vida
slot-lost = Cayó el rey
chapter = Capítulo { $count }
chapter-harder = Capítulo { $count }, difícil
new = Nueva
new-campaign = Nueva campaña
new-game = Nueva partida
free-play = Juego libre
graveyard = Panteón
options = Opciones
quit = Salir
replace-campaign = Aquí hay una campaña. Una nueva la reemplaza para siempre.
replace-game = Hay una partida en espera. Si empiezas otra, la abandonas.
keep-it = Conservarla
replace = Nueva partida
difficulty = ¿Qué dificultad? En Difícil cada rival juega mejor, y la última es la Muerte.
usual = Normal
harder = Difícil
skill-easy = Fácil
skill-medium = Normal
skill-hard = Difícil
skill-death = Nunca ha tenido prisa
two-players = Dos jugadores
on-one-device = En este dispositivo
play-white = Llevas blancas
play-black = Llevas negras
play-both = Salen las blancas
confirm-moves = Confirmar jugadas
other-settings = Ajustes
help-move-title = Te toca
help-move = Es ajedrez, con todas sus reglas. Toca una pieza y luego una casilla, o arrástrala. Para enrocar, lleva el rey dos casillas o hasta su torre.
help-purgatory-title = El Purgatorio
help-purgatory = Si capturan a uno de los tuyos, puedes jugártelo a los dados: { $count } visitas por tablero, una por alma. Si le ganas a la Muerte, vuelve. Si no, muere para siempre.
help-people-title = Dieciséis personas
help-people = Mantén el dedo en una pieza para conocerla. Solo los vivos pasan al siguiente tablero, y las sombras suplen a los peones. El final depende de quién quede.
help-kings = Si pierdes un tablero, se acaba la campaña. Tu rey recibe una lápida y puede volver, con la corona rota, al frente del ejército de la Muerte.

## Chess: the board

white = Blancas
black = Negras
move-number = Jugada
visits = Visitas
turn-own =
    { $count ->
        [0] Te toca
       *[other] ¡Jaque! Te toca
    }
turn-rival =
    { $count ->
        [0] Pensando…
       *[other] ¡Jaque! Pensando…
    }
turn-white =
    { $count ->
        [0] Juegan blancas
       *[other] ¡Jaque! Juegan blancas
    }
turn-black =
    { $count ->
        [0] Juegan negras
       *[other] ¡Jaque! Juegan negras
    }
confirm = Confirmar
cancel = Cancelar
takeback = Deshacer
promote = Coronar como
queen = Dama
rook = Torre
bishop = Alfil
knight = Caballo
export = Guardar PGN
exported = La partida se guardó como { $name }
not-exported = No se pudo guardar la partida. Quizá no quede espacio.
resign = Rendirse
resign-run = Rendirte acaba con toda la campaña, y tu rey se une a los muertos.
resign-game = ¿Te rindes en esta partida?
play-on = Seguir jugando
give-up = Me rindo
see-board = Ver el tablero
white-wins = Ganan blancas
black-wins = Ganan negras
by-mate = Jaque mate
by-resignation = Por abandono
by-stalemate = Rey ahogado: no hay jugada legal
by-material = No quedan piezas para dar mate
by-fifty-moves = Cincuenta jugadas sin capturar ni mover un peón
by-repetition = La misma posición tres veces
still-alive =
    { $count ->
        [one] Solo 1 de 16 sigue aguantando el aire.
       *[other] { $count } de 16 siguen aguantando el aire.
    }
board-again = Se vuelve a poner el tablero. Los muertos siguen muertos.
came-ashore =
    { $count ->
        [one] 1 de 16 se salvó
       *[other] { $count } de 16 se salvaron
    }

## Chess: people and Purgatory

shade = Una sombra
shade-calling = Nadie la recuerda
shade-past = Ocupa el lugar de un peón. La Muerte no juega a los dados por las sombras.
dead-king = Un Rey Muerto
dead-king-calling = Rostro desconocido
dead-king-past = Una vez ocupó tu silla, y perdió. Véncelo y sabrás quién fue.
last-words = Últimas palabras: «{ $name }»
quoted = «{ $name }»
when-king = nunca está en juego
when-always = en toda tirada
when-abroad = si cae en campo enemigo
when-at-home = si cae en tu campo
when-taken-by-greater = si cae ante una pieza mayor
when-first-visit = en la primera visita del tablero
when-last-visit = en la última visita del tablero
when-has-captured = si ya capturó en este tablero
when-alive = mientras viva { $name }
when-dead = si { $name } ha muerto
offer = ¿Dados con la Muerte?
to-win = de ganar
visits-left =
    { $count ->
        [one] Queda 1 visita
       *[other] Quedan { $count } visitas
    }
bonus-base = Se suma a tu tirada
bonus-mercy = Perdiste la última tirada
roll = Tirar los dados
let-go = Dejar que se vaya
own-throw = Tiras tú…
deaths-throw = Tira la Muerte…
returns = ¡{ $name } vuelve!
dies = { $name } se ha ido
roll-won = Le ganaste la tirada.
roll-tied = Empate, y los empates son de la Muerte.
roll-lost = La Muerte sacó más.
doom-declined = Guardaste la visita para alguien más.
doom-board-ended = Se acabó el tablero, y con él los dados.
doom-no-visit = Ya no te quedan visitas en este tablero.
doom-has-diced = La Muerte tira una vez por alma en cada tablero.
doom-no-room = No hay casilla a la que volver.

## Chess: Dead Kings

dead-kings = Reyes Muertos
reveal = El Rey Muerto era…
no-figures = Jugó antes de que alguien llevara la cuenta.
inscription = La lápida de tu rey
name = Nombre
epitaph = Epitafio
inscribe = Listo
carve = Grabar
carve-for-good = Una vez grabada, la lápida ya no se puede cambiar.
name-missing = La lápida necesita un nombre.
name-refused = El cantero se niega a grabar «{ $name }» en un nombre.
epitaph-refused = El cantero se niega a grabar «{ $name }» en un epitafio.
key-shift = Mayúsculas
key-erase = Borrar
key-space = Espacio
figure-moves = Jugadas
figure-captures = Capturas
figure-rolls-won = Tiradas ganadas
figure-rolls-lost = Tiradas perdidas

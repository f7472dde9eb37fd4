## Title

tagline = La Muerte siempre da otra oportunidad
play = Jugar
continue = Continuar
how-to-play = Cómo jugar
settings = Ajustes
ladder = Torneo
quick = Duelo rápido
quick-short = Rápido
replays = Repeticiones

## Ladder

previous = Anterior
beat-first = Antes, vence a { $name }
arena-number = Arena { $count } de 5
arenas-open = { $count } de 5 arenas abiertas
arenas-locked = El torneo abre más
skill = Dificultad { $count } de 15
arena-plaza = La Plaza
arena-cemetery = El Panteón
arena-canals = Los Canales
arena-desert = El Desierto
arena-underworld = El Mictlán
figures = Estadísticas
figure-stars = Estrellas
figure-wins = Duelos ganados
figure-gems = Gemas
figure-pearls = Perlas
figure-bubbles = Burbujas
figure-best-shot = Mejor tiro
figure-powers = Poderes
figure-resets = Indultos
figure-time = Tiempo jugado
pepita = Pepita
pepita-motto = Murió el martes. Está aprendiendo.
baker = Panchito
baker-motto = Madruga cada noche, por costumbre.
granny = Doña Cuca
granny-motto = La otra vez te dejó ganar, criatura.
gravedigger = Don Pala
gravedigger-motto = Nunca tiene prisa. Aquí nadie la tiene.
xolo = Xolo
xolo-motto = Ha guiado almas con peor puntería.
bride = La Novia
bride-motto = Noventa años en el altar, practicando.
mariachi = Don Chucho
mariachi-motto = Siempre se sabe una canción más.
axolotl = Axo
axolotl-motto = Lo que revientes, le vuelve a crecer.
weeper = La Llorona
weeper-motto = Llorará por ti. Después.
alebrije = Alebrije
alebrije-motto = Se escapó de un sueño de fiebre.
jaguar = Tecuani
jaguar-motto = Cuida el camino, y también sus gemas.
charro = El Charro
charro-motto = Te ofrece un trato. No lo aceptes.
owl = La Lechuza
owl-motto = Vio ese tiro antes que tú.
dandy = El Catrín
dandy-motto = Nadie lo ha visto sudar jamás.
death = La Muerte
death-motto = Tenía muchas ganas de verte.

## Replays

no-replays = Aquí se guardarán tus últimos 20 duelos, para volver a verlos.
replay-unreadable = No se puede abrir
replay-damaged = Esta repetición está dañada. Falla justo antes del minuto { $to }.
speed-half = ½×
speed-1 = 1×
speed-2 = 2×
speed-4 = 4×

## Tutorial

tutorial = Tutorial
skip = Saltar
lesson-aim = Arrastra para apuntar, cariño, y suelta para lanzar. Tres del mismo color revientan.
lesson-bank = Las rojas están tapadas. Haz rebotar el tiro en la pared.
lesson-swap = ¿No es tu color? Toca el lanzador para cambiar de burbuja y lanza.
lesson-gems = Revienta o haz caer una gema para ganarla. Gana quien reúna { $count }.
lesson-reset = Siempre llegan filas nuevas. Mira qué pasa si cruzas la línea…
lesson-spared = Te perdono: la mitad de tus gemas serán perlas. Con esta señal no ganas nada.
lesson-pearls = ¡Ahora revienta burbujas junto a una perla y recupérala antes que tu rival!
lesson-passed = ¡Espléndido!
lesson-missed = Casi. Sigue la línea dorada.
lesson-swap-first = No es ese color. Toca antes el lanzador.
lesson-end = ¡Ya lo tienes! Te espero al final.

## Powers

new-power = Nuevo poder
tap-to-go-on = Toca para seguir
card-power = Revienta o haz caer su burbuja para usarlo.
card-attack = Revienta su burbuja para atacar. Reventar { $count } o más frena un ataque.
attack-advice = ¡Revienta { $count } y frénalo!
attack-foiled = ¡Frenado!
attack-missed = ¡Falló!
lightning = Rayo
lightning-does = Borra toda su columna.
bomb = Bomba
bomb-does = Borra las burbujas que la rodean.
freeze = Hielo
freeze-does = Detiene tus filas nuevas durante { $count } segundos.
laser = Láser
laser-does = Tu próximo tiro borra una fila entera.
rainbow = Arcoíris
rainbow-does = Tu próximo tiro vale por cualquier color.
triple = Triple
triple-does = Tu próximo tiro lanza tres burbujas.
chaos = Caos
chaos-does = Cambia el color de { $count } burbujas de tu rival.
block = Bloqueo
block-does = Da a tu rival { $count } piedras, que no revientan.
steal = Robo
steal-does = Le quita { $count } de sus gemas a tu rival.

## Duel

field = Tu tablero
launcher = Lanzador
pause = Pausa
you = Tú
rival = Rival
hint-aim = Arrastra, apunta y suelta
hint-cancel = Suelta para cancelar
rows-left =
    { $count ->
        [one] fila libre
       *[other] filas libres
    }
gem-blocked = ¡No cuenta!
reprieve = ¡INDULTO!
caption-goal = Revienta o haz caer las gemas. Gana quien reúna { $count }.
caption-swap = Toca el lanzador para cambiar de burbuja.
caption-freeze = ¡Tablero lleno! La Muerte te perdona, pero se cobra en gemas.
caption-freeze-free = ¡Tablero lleno! La Muerte te perdona y te hace espacio.
caption-penalty = Mientras parpadee esta señal, tus gemas no cuentan.
caption-neutral = Las gemas que perdiste ahora son perlas. ¡Revienta burbujas junto a ellas!
caption-rival-reset = Tu rival perdió gemas. ¡Revienta burbujas junto a una perla y llévatela!
sudden-death-in = Muerte súbita en
sudden-death = MUERTE SÚBITA
caption-sudden-death = No hay más indultos: quien llene su tablero pierde.
end-in = El duelo acaba en
end-time = ¡TIEMPO!

## Pause

paused = En pausa
resume = Continuar
restart = Reiniciar
home = Menú
undo = Deshacer
duel-waiting = Tienes un duelo a medias. Si empiezas otro, se descarta.
abandon = Nuevo duelo

## Result

victory = ¡Victoria!
defeat = Derrota
draw = Empate
won-gems = Llegaste primero a { $count } gemas.
won-full-field = Tu rival se quedó sin espacio.
won-time = Ibas ganando al acabarse el tiempo.
won-resets = Mismas gemas, pero menos indultos.
lost-gems = Tu rival llegó primero a { $count } gemas.
lost-full-field = Llenaste el tablero en la muerte súbita.
lost-time = Tu rival iba ganando al acabarse el tiempo.
lost-resets = Mismas gemas, pero más indultos.
drawn = Empate en gemas e indultos.
death-on-victory = «Bien jugado, cariño. Puedo esperar».
death-on-defeat = «Todavía no te toca, cariño».
death-on-draw = «¿Un empate? Cuánta indecisión».
rematch = Revancha
next-rival = Siguiente rival
watch = Ver
star-win = Ganar
star-margin = Ventaja de { $count }
star-no-reset = Sin indulto
death-on-new-arena = «Adelante, cariño. Te espera otra arena».
death-on-last-victory = «¡Me ganaste! Anda, vete. Por ahora».

## How to play

back = Volver
close = Cerrar
next = Siguiente
done = Entendido
help-aim-title = Apunta y revienta
help-aim = Arrastra para apuntar y suelta para lanzar. Junta { $count } o más burbujas del mismo color para reventarlas. Toca el lanzador para cambiar de burbuja.
help-gems-title = Carrera de gemas
help-gems = Revienta o haz caer una gema para ganarla. Las doradas valen más, y las grandes jugadas dan una gema extra. Gana quien reúna primero { $count } gemas.
help-reset-title = El indulto
help-reset = Si cruzas la línea, la Muerte borra tus filas de arriba y te da un escudo. Pero algunas de tus gemas se vuelven perlas, y por un momento solo tu rival puede ganarlas.
help-sudden-death-title = Muerte súbita
help-sudden-death = A partir del minuto { $from } no hay más indultos: quien llene su tablero pierde al instante. En el minuto { $to } gana quien tenga más gemas.
help-at-once = Poderes inmediatos
help-next-shot = Poderes para tu próximo tiro
help-attacks = Ataques: revienta { $count } para frenarlos

## Settings

music = Música
music-down = Bajar la música
music-up = Subir la música
effects = Efectos
effects-down = Bajar los efectos
effects-up = Subir los efectos
haptics = Vibración
left-hand = Modo zurdo
reduced-motion = Menos movimiento
# The language's own name, on the button that changes it.
language = Idioma: español
battery-saver = Ahorro de batería

## Benchmark

benchmark = Rendimiento
bench-about = Unos bots juegan mientras se mide cada cuadro, para ver si este dispositivo mantiene 60 por segundo. La prueba larga muestra si pierde velocidad al calentarse.
bench-short = Medio minuto
bench-long = Diez minutos
stop = Detener
bench-passed = Mantiene 60 fps
bench-failed = No llega a 60 fps
bench-partial = Prueba incompleta
bench-saved = Las cifras están en el registro y en reprieve-benchmark.json.
bench-unsaved = Las cifras están en el registro, pero no se pudo guardar el archivo.
bench-save = Guardar de nuevo
bench-fps = fps
bench-missed = Tardíos
bench-cpu = CPU ms
bench-minute = Min. { $count }
scene-duel = Duelo
scene-reset = Indulto
scene-match = Multitud
scene-storm = Tormenta

## Saves

save-subject = { $name ->
    [duel] Duelo a medias
    [versus] Versus
    [puzzles] Retos
    [chess] Ajedrez
    [maze] Laberinto Mortal
    [replay] Repetición
   *[progress] Progreso
}
save-recovered = { $name }: un archivo de guardado estaba dañado, así que se cargó la última copia en buen estado.
save-damaged = { $name }: un archivo de guardado está dañado y no se pudo cargar. Se ha conservado tal cual.
save-inaccessible = { $name }: no se pudo abrir un archivo de guardado. Se ha conservado y se cargará en cuanto sea posible.
save-newer = { $name }: la partida es de una versión más reciente. Actualiza el juego para usarla y volver a guardar.
save-crowded = { $name }: no se guardó nada porque hay demasiados archivos dañados. Sácalos de la carpeta.
save-too-large = { $name }: no se guardó nada porque el archivo pasaría de 4 MB.
save-busy = No se guardó nada porque otra copia del juego ha bloqueado las partidas. Cierra esa copia.
save-unwritable = No se pudo guardar. Puede que el almacenamiento esté lleno o sea de solo lectura. Puedes seguir jugando.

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

## Mortal Maze

platformer = Laberinto Mortal
test-room = Ensayo
take-the-stage = Al escenario
health = Vida
speed = Velocidad
damage = Daño
charge = Carga
left = Izquierda
right = Derecha
jump = Saltar
attack = Atacar
special = El especial
hitboxes = Cajas de golpe
maze-keys = Flechas: correr. Espacio: saltar. X: atacar. C: especial. En un control: los botones de abajo, izquierda y arriba.
controls = Controles
pad-size = Tamaño
size-down = Controles más chicos
size-up = Controles más grandes
pad-opacity = Opacidad
opacity-down = Controles más tenues
opacity-up = Controles más visibles
bus = El último micro
supervisor = El Supervisor
notary = El Notario
level-cleared = ¡Rifado!
level-lost = Se acabó la rola
retry = Otra vez
retry-as = Elige quién toca:
your-time = Tiempo
best-time = Récord
foes-felled = Enemigos
taunt-1 = «Desde el principio, cariño».
taunt-2 = «Me encantó el final».
taunt-3 = «¿Así iba la canción?»
taunt-4 = «Más fuerte, que casi no lo sentí».
chapter-played = Fin del capítulo { $count }
the-end = Fin
help-jump-title = Corre y salta
help-jump = Mantén el salto para subir más. Si caes a un pozo o te quedas sin vida, el nivel empieza de nuevo.
help-attack-title = Golpe y clavado
help-attack = En el suelo das un golpe, que también detiene proyectiles. En el aire te lanzas y dañas todo alrededor.
help-special = Cada enemigo vencido lo carga. Con la barra llena, suéltalo: entre más cerca, más duele.
help-pickups-title = Objetos
help-pickups = La plumilla mágica da más daño hasta que te hieren. El taco cura. La pila carga el especial.

## Versus

versus = Versus
friend = Colega
best-of-three = Aquí mismo, dos de tres
on-two-devices = En dos dispositivos
host = Invitar
join = Unirse
handicap = Ventaja
handicap-none = Ninguna
handicap-bottom = Abajo: { $count } gemas
handicap-top = Arriba: { $count } gemas
handicap-left = Izquierda: { $count } gemas
handicap-right = Derecha: { $count } gemas
round-won = ¡Ronda ganada!
round-lost = Ronda perdida
next-round = Otra ronda
host-about = En la misma red, tu rival elige Unirse y escribe este código.
host-waiting = Esperando a que alguien se una…
join-about = Escribe el código de quien invita, o su dirección.
join-calling = Llamando…
no-network = No se puede usar la red. Conéctate al wifi y vuelve a intentarlo.
setback-version = El otro dispositivo tiene otra versión. Actualicen ambos.
setback-rules = El otro dispositivo usa otras reglas. Actualicen ambos.
setback-code = El código no es correcto. Revísalo y vuelve a intentarlo.
setback-taken = Quien invita ya está jugando con alguien más.
setback-silence = Nadie contestó. ¿Están en la misma red?
rival-awaited = Esperando a tu rival…
rival-paused = Tu rival está en pausa.
online-paused = { $count ->
    [one] Tu rival espera. Pierdes por abandono en 1 segundo.
   *[other] Tu rival espera. Pierdes por abandono en { $count } segundos.
}
forfeit = Abandonar
won-forfeit = Tu rival abandonó el duelo.
lost-forfeit = Perdiste por abandono.
link-lost = Tu rival se fue o se cortó la conexión.
disputed = Cada dispositivo vio un final distinto.
desync = Los dispositivos se desincronizaron.
never-began = El duelo no llegó a empezar.
no-result = Sin resultado
not-counted = Este duelo no cuenta para nadie.
not-yet-counted = Solo contará si lo confirma el dispositivo de tu rival.
rematch-asked = Esperando a que tu rival acepte…
rematch-offered = ¡Tu rival quiere la revancha!
rival-left = Tu rival se fue.

## Puzzles

puzzles = Retos
levels = Niveles
shots = Tiros
par = Par { $count }
puzzle-number = Nivel { $count }
puzzle-cleared = { $count ->
    [one] ¡Resuelto de un solo tiro!
   *[other] Resuelto en { $count } tiros
}
puzzle-par = Tres estrellas: { $count } o menos
puzzle-lost = ¡Bajo tierra!
puzzle-advice = Revienta lo que sostiene al resto, y el resto caerá.
help-clear-title = Limpia el tablero
help-clear = Tres de un color revientan, y cae lo que colgaba de ellas. Rebota en la pared para llegar por detrás.
help-ceiling-title = El techo
help-ceiling = No hay reloj, pero cada { $count } tiros baja el techo. Si una burbuja cruza la línea, pierdes.
help-stars-title = Estrellas
help-stars = Con menos tiros ganas más estrellas. Repite cuanto quieras, o sáltate un nivel a la vez.
remove = Quitar
keep-set = Conservarla
remove-set = ¿Quitar esta colección? Sus estrellas vuelven si la importas de nuevo.
set-unreadable = No se puede leer esta colección. Importa su archivo de nuevo.
import-count = { $count ->
    [one] Ya tienes un nivel más en Retos.
   *[other] Ya tienes { $count } niveles más en Retos.
}
import-failed = No se importó
import-unreadable = Debe ser texto UTF-8 de hasta 4 MB.
import-none = El archivo no tiene ningún nivel jugable.
import-unsaved = No se pudo guardar la colección.
flaw-cell = Nivel { $level }, línea { $line }: celda no válida
flaw-row = Nivel { $level }, línea { $line }: fila de otro largo
flaw-depth = Nivel { $level }, línea { $line }: más de 12 filas
flaw-empty = Nivel { $level }, línea { $line }: sin burbujas
flaw-floating = Nivel { $level }, línea { $line }: burbuja suelta
import-unopened = No es un archivo que se pueda abrir.
import-too-many = Ya hay { $count } colecciones. Quita una primero.
import-too-large = La colección es muy grande. Divide su archivo en dos.
oddity-title = Línea { $line }: se tomó por un título
oddity-row = Nivel { $level }, línea { $line }: fila irregular
oddity-cell = Nivel { $level }, línea { $line }: celda dudosa
oddity-comment = Nivel { $level }, línea { $line }: sin separación
flaw-more = y { $count } más

## Credits

credits = Créditos
credits-version = Versión { $name }
credits-game = El código, los textos, el arte, los niveles y la música se hicieron para este juego. Es software libre, con licencia MIT o Apache 2.0.
credits-font = La letra es Quicksand, de los autores del proyecto Quicksand, con la licencia SIL Open Font.
credits-libraries = Las páginas siguientes nombran cada biblioteca del juego, con su licencia en inglés. Se usan sin cambios, y el código de cada una está publicado con su nombre como paquete de Rust.

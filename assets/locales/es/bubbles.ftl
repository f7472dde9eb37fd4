## Ladder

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
pepita-on-winning = «¿Gané? ¡Si tenía los ojos cerrados!»
pepita-on-losing = «No pasa nada. Yo también acabo de llegar».
baker = Panchito
baker-motto = Madruga cada noche, por costumbre.
baker-on-winning = «Te faltaron diez minutos de horno».
baker-on-losing = «Se me quemó. Llévate un pan para el camino».
granny = Doña Cuca
granny-motto = La otra vez te dejó ganar, criatura.
granny-on-winning = «Así, en los huesos, no se gana. Come algo».
granny-on-losing = «Te dejé ganar, criatura. Y me costó trabajo».
gravedigger = Don Pala
gravedigger-motto = Nunca tiene prisa. Aquí nadie la tiene.
gravedigger-on-winning = «Sin prisa. Te aparté un buen lugar».
gravedigger-on-losing = «Vaya. Entonces vuelvo a tapar ese hoyo».
xolo-motto = Ha guiado almas con peor puntería.
xolo-on-winning = «¿Otra vez sin rumbo? Agárrate de mi cola».
xolo-on-losing = «¡Buena alma! El río queda por allá».
bride = La Novia
bride-motto = Noventa años en el altar, practicando.
bride-on-winning = «Por fin, algo salió según lo planeado».
bride-on-losing = «Anda, vete. Siempre se van».
mariachi = Don Chucho
mariachi-motto = Siempre se sabe una canción más.
mariachi-on-winning = «Te voy a poner en una canción muy triste».
mariachi-on-losing = «¡Ay! Eso se merece un corrido».
axolotl = Axo
axolotl-motto = Lo que revientes, le vuelve a crecer.
axolotl-on-winning = «¡Ánimo! El orgullo también vuelve a crecer».
axolotl-on-losing = «No importa. Ya me crecerá otra victoria».
weeper-motto = Llorará por ti. Después.
weeper-on-winning = «Ya, ya. Deja que llore yo».
weeper-on-losing = «Qué bien. Un motivo nuevo para llorar».
alebrije = Alebrije
alebrije-motto = Se escapó de un sueño de fiebre.
alebrije-on-winning = «¡Sabes a morado! ¡Otra vez, otra vez!»
alebrije-on-losing = «¿Ya desperté? No me gusta nada».
jaguar = Tecuani
jaguar-motto = Cuida el camino, y también sus gemas.
jaguar-on-winning = «El camino está cerrado. Las gemas se quedan».
jaguar-on-losing = «Pasa. Te ganaste tus garras».
charro = El Charro
charro-motto = Te ofrece un trato. No lo aceptes.
charro-on-winning = «Venía en la letra pequeña».
charro-on-losing = «Nadie lee nunca el contrato. Bien hecho».
owl = La Lechuza
owl-motto = Vio ese tiro antes que tú.
owl-on-winning = «Tal como lo vi. Finge sorpresa, por favor».
owl-on-losing = «También lo vi venir. Esperaba equivocarme».
dandy-motto = Nadie lo ha visto sudar jamás.
dandy-on-winning = «Disculpa. ¿Ya habíamos empezado?»
dandy-on-losing = «Cielos. ¿Esto es una gota de sudor?»
death-motto = Tenía muchas ganas de verte.
death-on-winning = «Bonito baile, cariño. Siempre llevo yo».
death-on-losing = «¡Me ganaste! Anda, vete. Por ahora».

## Twists, each keyed by its name in twists.toml

no-twist = Sin variante
no-twist-does = Las reglas de siempre.
twist-first-steps = Primeros pasos
twist-first-steps-does = Un color menos, y más gemas a la vista.
twist-fresh-batch = Otra hornada
twist-fresh-batch-does = Una de cada cuatro filas nuevas es de un solo color.
twist-indulgence = Anda, criatura
twist-indulgence-does = No te manda presión. Por ahora.
twist-gloves-off = Sin guantes
twist-gloves-off-does = ¡Ahora te manda el doble de presión!
twist-six-feet-under = Bajo tierra
twist-six-feet-under-does = Filas lentas, y la presión tarda el doble en caer.
twist-side-paths = Atajos
twist-side-paths-does = Reventar tras un rebote manda más presión.
twist-veil = El velo
twist-veil-does = Tu línea de tiro se queda corta.
twist-bouquet = El ramo
twist-bouquet-does = Tu línea sigue corta, y ella recibe más gemas doradas.
twist-encore = ¡Otra, otra!
twist-encore-does = Una racha aguanta un fallo.
twist-regrowth = Retoños
twist-regrowth-does = Revienta otra vez en 3 segundos, o crecen burbujas.
twist-drizzle = Llovizna
twist-drizzle-does = Sus lágrimas te van sumando algo de presión.
twist-flood = El diluvio
twist-flood-does = ¡Ahora llueve presión sobre los dos!
twist-fever = Fiebre
twist-fever-does = Cada 8 segundos, algunas burbujas cambian de color.
twist-guardians = Guardianes
twist-guardians-does = Bajo cada gema tuya se forma una piedra.
twist-the-deal = El trato
twist-the-deal-does = Recibes más gemas doradas, pero cada gema te trae presión.
twist-the-debt = La deuda
twist-the-debt-does = Se acabó el oro, y las gemas aún te traen presión.
twist-foresight = Presagio
twist-foresight-does = No ves tu próxima burbuja, y ella ve antes la presión.
twist-composure = Aplomo
twist-composure-does = Al reventar, él anula un 50 % más de presión.
twist-invitation = La invitación
twist-invitation-does = Un color más, para los dos.
twist-harvest = La cosecha
twist-harvest-does = Parte de la presión que te llega es de piedra.
twist-last-dance = Último baile
twist-last-dance-does = Filas más rápidas y más presión, para los dos.

## Replays

no-replays = Aquí se guardarán tus últimos 20 duelos, para volver a verlos.
replay-unreadable = No se puede abrir
replay-damaged = Esta repetición está dañada. Falla justo antes del minuto { $to }.
speed-half = ½×
speed-1 = 1×
speed-2 = 2×
speed-4 = 4×
timeline = Línea de tiempo
previous-arena = Arena anterior
next-arena = Arena siguiente
previous-twist = Variante anterior
next-twist = Variante siguiente
previous-handicap = Ventaja anterior
next-handicap = Ventaja siguiente
previous-mark = Jugada anterior
next-mark = Jugada siguiente
date = { $day } { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sep
    [10] oct
    [11] nov
   *[12] dic
} { $year }

## Tutorial

lesson-aim = Arrastra para apuntar, cariño, y suelta para lanzar. Tres del mismo color revientan.
lesson-bank = Las rojas están tapadas. Haz rebotar el tiro en la pared.
lesson-swap = ¿No es tu color? Toca el lanzador para cambiar de burbuja y lanza.
lesson-gems = Revienta o haz caer una gema para ganarla. Gana quien reúna { $count }.
lesson-streak = Revienta cuatro veces seguidas. Una racha así manda presión a tu rival.
lesson-pressure = Si ese medidor se vacía, su presión te cae como burbujas. ¡Revienta y anúlala!
lesson-landed = ¡Te cayó! Revienta antes de que se vacíe.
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
card-attack = Revienta su burbuja para atacar. Quitar { $count } burbujas frena un ataque.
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
rival = Rival
hint-aim = Arrastra, apunta y suelta
hint-cancel = Suelta para cancelar
rows-left =
    { $count ->
        [one] fila libre
       *[other] filas libres
    }
gem-blocked = ¡No cuenta!
bonus-streak = Racha
bonus-streak-over = Fin de la racha
bonus-bank = ¡De rebote!
bonus-big-pop = ¡Gran estallido!
bonus-big-drop = ¡Gran caída!
bonus-golden = ¡Gema dorada!
bonus-extra-gem = ¡Gema extra!
bonus-cancelled = Presión anulada:
bonus-weakened = Ataque debilitado
bonus-sent = Presión enviada:
pressure-landed = Presión recibida:
reprieve = ¡INDULTO!
caption-goal = Revienta o haz caer las gemas. Gana quien reúna { $count }.
caption-swap = Toca el lanzador para cambiar de burbuja.
caption-pressure = ¡Viene presión, y caerá como burbujas! Cada acierto anula una parte.
caption-attack = ¡Viene un ataque! Cada burbuja que quites lo debilita.
caption-ahead = ¡Vas muy rápido! Tus próximas gemas estarán más hondas, bajo más filas.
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

## Result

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
watch = Ver
gems-held = gemas: { $count }
stars-of = Estrellas: { $name }
code-empty = El código está vacío
points = puntos
best-shot = Mejor tiro
best-shot-size = { $count } burbujas
advice-no-shots = No lanzaste nada. Arrastra en tu tablero para apuntar, y suelta para lanzar.
advice-sudden-death = En la muerte súbita, un tablero lleno pierde. Antes, quita tus burbujas más bajas.
advice-pressure = La presión te sumó { $count } filas y te llenaste. Si se enciende el medidor, revienta algo.
advice-resets = Llenaste el tablero { $count ->
    [one] una vez
   *[other] { $count } veces
}. Con el borde amarillo, quita las burbujas bajas.
advice-penalty = Desperdiciaste { $count } gemas al reventarlas con la señal puesta. Espera a que se apague.
advice-pearls = Tu rival se llevó { $count } de tus perlas. Ve por ellas en cuanto se apague la señal.
advice-swap = En { $count } tiros, tu otra burbuja ganaba una gema. Toca el lanzador para cambiar.
advice-gems = En { $count } tiros tenías una gema al alcance. Búscalas primero, y usa las paredes.
advice-aim = Solo reventó el { $count } % de tus tiros. Con calma: apunta a dos del mismo color.
advice-pace = Tu rival lanzó { $count } tiros más. Piensa el siguiente mientras vuela el anterior.
advice-steady = Reventó el { $count } % de tus tiros. Para quitar más, revienta de donde cuelga el resto.
advice-streak = Tu mejor racha fue de { $count }. Desde el cuarto acierto seguido, cada uno manda más presión.
star-win = Ganar
star-margin = Ventaja de { $count }
star-no-reset = Sin indulto

## How to play

help-aim-title = Apunta y revienta
help-aim = Arrastra para apuntar y suelta para lanzar. Junta { $count } o más burbujas del mismo color para reventarlas. Toca el lanzador para cambiar de burbuja.
help-gems-title = Carrera de gemas
help-gems = Revienta o haz caer una gema para ganarla. Quitar burbujas adelanta la siguiente, y una gran jugada da otra. Gana quien reúna { $count }.
help-streak-title = Mantén la racha
help-streak = Revienta con un tiro tras otro para hacer una racha. Sube tus puntos y, si es larga, manda presión a tu rival. Un fallo la corta.
help-pressure-title = La presión
help-pressure = Las grandes jugadas y las rachas mandan presión. Espera en un medidor y luego cae como burbujas o filas. Cada acierto anula una parte.
help-reset-title = El indulto
help-reset = Si cruzas la línea, la Muerte borra tus filas de arriba y te da un escudo. Pero algunas de tus gemas se vuelven perlas, y por un momento solo tu rival puede ganarlas.
help-sudden-death-title = Muerte súbita
help-sudden-death = A partir del minuto { $from } no hay más indultos: quien llene su tablero pierde al instante. En el minuto { $to } gana quien tenga más gemas.
help-at-once = Poderes inmediatos
help-next-shot = Poderes para tu próximo tiro
help-attacks = Ataques: quita { $count } para frenarlos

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
host-invitation = ¡Te reto en Reprieve! En mi Wi-Fi, elige Versus, luego Unirse, y escribe { $name }.
host-waiting = Esperando a que alguien se una…
join-about = Escribe el código de quien invita, o su dirección.
join-calling = Llamando…
no-network = No se puede usar la red. Conéctate al wifi y vuelve a intentarlo.
setback-version = El otro dispositivo tiene otra versión. Actualicen ambos.
setback-rules = El otro dispositivo usa otras reglas. Actualicen ambos.
setback-code = El código no es correcto. Revísalo y vuelve a intentarlo.
setback-taken = Quien invita ya está jugando con alguien más.
setback-silence = Nadie contestó. Usen el mismo Wi-Fi. En un iPhone, permite Red local en Ajustes, en Privacidad.
rival-awaited = Esperando a tu rival…
rival-paused = Tu rival está en pausa.
online-paused = { $count ->
    [one] Tu rival espera. Pierdes por abandono en 1 segundo.
   *[other] Tu rival espera. Pierdes por abandono en { $count } segundos.
}
online-both-paused = { $count ->
    [one] Tu rival también está en pausa. El duelo acaba en 1 segundo.
   *[other] Tu rival también está en pausa. El duelo acaba en { $count } segundos.
}
online-not-begun = { $count ->
    [one] Tu rival espera. El duelo se anula en 1 segundo.
   *[other] Tu rival espera. El duelo se anula en { $count } segundos.
}
online-cut-off = { $count ->
    [one] No hay conexión con tu rival. El duelo acaba en 1 segundo.
   *[other] No hay conexión con tu rival. El duelo acaba en { $count } segundos.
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
rival-may-return = Solo contará si tu rival vuelve mientras esperas aquí.
out-of-pauses = Se acabaron tus 30 segundos de pausa.
not-yet-counted = Solo contará si lo confirma el dispositivo de tu rival.
rematch-asked = Esperando a que tu rival acepte…
rematch-offered = ¡Tu rival quiere la revancha!
rival-left = Tu rival se fue.

## Over the internet

internet = En línea
find-rival = Buscar rival
create-room = Invitar a alguien
enter-code = Poner un código
leaderboards = Clasificaciones
server = Servidor
choose-server = Elegir servidor
no-server = Para jugar en línea hace falta un servidor, y aún no hay ninguno público. Abre un enlace que te hayan enviado o escribe la dirección de uno. Todo lo demás funciona sin él.
server-about = Pega o escribe la dirección de un servidor de Reprieve. Déjala vacía para olvidarla.
server-offered = Este enlace lleva a un servidor que no estás usando. Verá tu dirección de red y tus jugadas.
server-refused = Eso no es una dirección. Tiene esta forma: https://example.org
use-server = Usarlo
clear = Vaciar
connecting = Llamando al servidor…
seeking = Buscando un rival de tu nivel…
seeking-long = Aún no llega nadie. Sigue esperando o juega contra un bot. Eso no puntúa.
play-bot = Jugar con un bot
room-about = Envía el enlace o el código. Puedes salir de la aplicación para hacerlo.
room-expecting = La partida no ha empezado. La verás aquí en cuanto empiece.
room-invitation = ¡Te reto a un duelo en Reprieve!
watch-invitation = ¡Mira mi duelo en Reprieve!
share-link = Enviar el enlace
share-watching = Invitar a mirar
enter-code-about = Escribe los 8 dígitos de la otra pantalla o pega su enlace.
code-short = Al código le faltan dígitos. Revísalo y vuelve a intentarlo.
try-again = Reintentar
another = Otro rival
reconnecting = Se perdió la conexión. Llamando de nuevo… Revisa tu red.
server-awaited = El servidor perdió a tu rival. No te cuesta nada.
verdict-awaited = La partida terminó. Esperando a que el servidor la guarde…
players-awaited = Esperando a los jugadores…
watching = Mirando a { $name }
watched-win = ¡Gana { $name }!
won-absence = Tu rival se ausentó demasiado.
lost-absence = Agotaste tus 30 segundos de ausencia.
ended-unseen = Terminó mientras no tenías conexión.
outage = El servidor falló o los perdió a ambos.
late-win = Ganaste tu última partida mientras no estabas.
late-loss = Perdiste tu última partida. Hay 30 segundos en total para volver.
late-draw = Tu última partida terminó en empate.
late-void = La sala en la que estabas se cerró. No se contó nada.
say = Mensaje
say-about = Dile algo a tu rival.
say-good-game = ¡Buena partida!
say-well-played = ¡Bien jugado!
say-so-close = ¡Por poco!
say-thanks = ¡Gracias!
you-said = Tú: { $name }
rival-said = Tu rival: { $name }
profile = Tu jugador
no-profile = El servidor te da un nombre y un rating cuando juegas por primera vez.
profile-about = Este dispositivo tiene la llave de este jugador. El servidor guarda el nombre, el rating y los puntos que publiques.
rating = Rating { $count }
league = Liga: { $name }
new-name = Otro nombre
move-away = Trasladar
move-away-about = Antes de diez minutos, elige “Traer jugador” en el otro dispositivo y escribe este código. Este empezará de cero.
move-here = Traer jugador
move-here-about = Elige “Trasladar” en el otro dispositivo y escribe su código.
bring = Traer
counts-for-nobody = No cuenta para nadie.
room-closed = La sala se cerró.
replace-player = Traer un jugador borra el que tiene este dispositivo, con su rating y sus puntos.
erase-player = Borrar jugador
erase-about = ¿Borrar tu nombre, tu rating y tus puntos de este servidor? No se puede deshacer.
erase-for-good = Borrar
board-rating = Rating
board-daily = Desafío de hoy
board-players = { $count ->
    [one] 1 jugador
   *[other] { $count } jugadores
}
board-empty = Aún no hay nadie en esta tabla.
board-unrated = Juega con Buscar rival para aparecer.
board-unlisted = No has publicado tus puntos.
previous-board = Tabla anterior
next-board = Tabla siguiente
post-score = Publicar mis puntos
trouble-unreachable = No se llega al servidor. Revisa tu conexión y su dirección, o prueba más tarde.
trouble-update-game = Este juego es más antiguo que el servidor. Actualízalo o recarga la página.
trouble-update-server = El servidor es más antiguo que este juego. Pide a su dueño que lo actualice.
trouble-rules = Este juego tiene cifras cambiadas. Ábrelo sin ellas para jugar en línea.
trouble-junk = El juego y el servidor no se entendieron. Vuelve a intentarlo.
trouble-too-often = Tu red hizo demasiadas peticiones. Espera un minuto y reintenta.
trouble-full = El servidor está lleno. Vuelve a intentarlo en unos minutos.
trouble-no-room = Ninguna sala tiene ese código. Revísalo o pide un enlace nuevo.
trouble-taken = Esa sala ya tiene dos jugadores. Puedes verlos jugar.
trouble-replaced = Abriste esta sala en otro lugar. Sigue allí o reintenta aquí.
trouble-score = El servidor no pudo confirmar esos puntos. Revisa la fecha y juega otra vez.
trouble-move = Ese código es erróneo, ya se usó o caducó. Pide otro en el otro dispositivo.
trouble-restarting = El servidor se está reiniciando. Reintenta en unos minutos.
trouble-unavailable = El servidor tiene una falla. No se pierde nada. Reintenta en un minuto.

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
import-set = Importar niveles
import-about = Añade una colección de niveles desde un archivo de texto, o pega su texto.
import-count = { $count ->
    [one] Ya tienes un nivel más en Retos.
   *[other] Ya tienes { $count } niveles más en Retos.
}
import-failed = No se importó
import-unreadable = Debe ser texto UTF-8: hasta 4 MB de niveles o 32 MB de progreso.
import-none = No tiene ningún nivel jugable.
import-unsaved = No se pudo guardar la colección.
flaw-cell = Nivel { $level }, línea { $line }: celda no válida
flaw-name = Nivel { $level }, línea { $line }: nombre sin #
flaw-row = Nivel { $level }, línea { $line }: fila de otro largo
flaw-depth = Nivel { $level }, línea { $line }: más de 12 filas
flaw-empty = Nivel { $level }, línea { $line }: sin burbujas
flaw-floating = Nivel { $level }, línea { $line }: burbuja suelta
import-unopened = No es un archivo que se pueda abrir.
import-too-many = Ya hay { $count } colecciones. Quita una primero.
import-too-large = La colección es muy grande. Divide su archivo en dos.
oddity-title = Línea { $line }: omitida; no es una fila
oddity-row = Nivel { $level }, línea { $line }: fila irregular
oddity-cell = Nivel { $level }, línea { $line }: celda dudosa
oddity-comment = Nivel { $level }, línea { $line }: sin separación
flaw-more = y { $count } más

## The shipped puzzles, each keyed by its heading in assets/puzzles/

puzzle-name-red-balloon = Globo rojo
puzzle-name-bunting = Banderines
puzzle-name-piata = Piñata
puzzle-name-kite = Papalote
puzzle-name-paper-lanterns = Farolitos
puzzle-name-guitar = Guitarra
puzzle-name-sombrero = Sombrero
puzzle-name-wrapped-sweet = Caramelo
puzzle-name-lollipop = Paleta
puzzle-name-maracas = Maracas
puzzle-name-watermelon = Sandía
puzzle-name-ice-cream = Helado
puzzle-name-church-bell = Campana
puzzle-name-pinwheel = Rehilete
puzzle-name-spinning-top = Trompo
puzzle-name-papel-picado = Papel picado
puzzle-name-fireworks = Cohetes
puzzle-name-drum = Tambor
puzzle-name-sweetheart = Corazón
puzzle-name-fountain = Fuente

puzzle-name-three-candles = Tres velas
puzzle-name-marigold = Cempasúchil
puzzle-name-stone-cross = Cruz de piedra
puzzle-name-graveyard-cat = Gato del panteón
puzzle-name-owl = Tecolote
puzzle-name-crossed-bones = Huesos cruzados
puzzle-name-headstone = Lápida
puzzle-name-wreath = Corona de flores
puzzle-name-bat = Murciélago
puzzle-name-little-ghost = Fantasmita
puzzle-name-crescent-moon = Luna menguante
puzzle-name-bread-of-the-dead = Pan de muerto
puzzle-name-ofrenda = Ofrenda
puzzle-name-coffin = Ataúd
puzzle-name-weeping-willow = Sauce llorón
puzzle-name-monarch = Monarca
puzzle-name-pumpkin = Calabaza
puzzle-name-chapel = Capilla
puzzle-name-copal-smoke = Humo de copal
puzzle-name-sextons-spade = Pala de enterrador

puzzle-name-trajinera = Trajinera
puzzle-name-goldfish = Pez dorado
puzzle-name-axolotl = Ajolote
puzzle-name-water-lily = Nenúfar
puzzle-name-heron = Garza
puzzle-name-stone-bridge = Puente de piedra
puzzle-name-frog = Rana
puzzle-name-turtle = Tortuga
puzzle-name-dragonfly = Libélula
puzzle-name-duckling = Patito
puzzle-name-fish-hook = Anzuelo
puzzle-name-reeds = Juncos
puzzle-name-lock-gates = Esclusa
puzzle-name-whirlpool = Remolino
puzzle-name-fishing-net = Red de pesca
puzzle-name-crayfish = Acocil
puzzle-name-sailboat = Velero
puzzle-name-waterfall = Cascada
puzzle-name-chinampas = Chinampas
puzzle-name-rain-cloud = Nube de lluvia

puzzle-name-saguaro = Saguaro
puzzle-name-prickly-pear = Nopal
puzzle-name-rattlesnake = Cascabel
puzzle-name-scorpion = Alacrán
puzzle-name-step-pyramid = Pirámide
puzzle-name-noon-sun = Sol de mediodía
puzzle-name-comet = Cometa
puzzle-name-agave = Maguey
puzzle-name-coyote = Coyote
puzzle-name-vulture = Zopilote
puzzle-name-steer-skull = Cráneo de res
puzzle-name-slot-canyon = Desfiladero
puzzle-name-dunes = Dunas
puzzle-name-oasis = Oasis
puzzle-name-horseshoe = Herradura
puzzle-name-lizard = Lagartija
puzzle-name-dust-devil = Tolvanera
puzzle-name-eclipse = Eclipse
puzzle-name-volcano = Volcán
puzzle-name-sandstone-arch = Arco de arenisca

puzzle-name-sugar-skull = Calaverita
puzzle-name-scythe = Guadaña
puzzle-name-hourglass = Reloj de arena
puzzle-name-gates-of-mictlan = Puertas de Mictlán
puzzle-name-black-widow = Viuda negra
puzzle-name-death-herself = La Muerte
puzzle-name-la-catrina = La Catrina
puzzle-name-scales-of-souls = Balanza de almas
puzzle-name-skeleton-key = Llave maestra
puzzle-name-xolo-the-guide = Xolo, el guía
puzzle-name-ribcage = Costillar
puzzle-name-watchful-eye = Ojo vigilante
puzzle-name-poisoned-chalice = Cáliz envenenado
puzzle-name-obsidian-blade = Daga de obsidiana
puzzle-name-empty-throne = Trono vacío
puzzle-name-jaguar = Jaguar
puzzle-name-clashing-peaks = Cerros que chocan
puzzle-name-jewelled-crown = Corona enjoyada
puzzle-name-scarab = Escarabajo
puzzle-name-river-of-souls = Río de las almas

## Endless and the daily challenge

endless = Sin fin
endless-about = A solas, por puntos. Las gemas los multiplican y las filas se aceleran. La Muerte perdona dos tableros llenos, pero no el tercero.
daily = Diario
daily-title = Desafío diario
daily-waiting = El desafío de hoy te espera
daily-about = Tres minutos, iguales para todos. Solo vale el primer intento.
daily-replay-lost = Sin repetición
daily-unfinished = Dejaste este intento a medias. Termínalo para jugar el de hoy.
back-to-today = Volver a hoy
first-game = Tu primera marca por batir
practise = Practicar
play-again = Otra vez
first-attempt = Primer intento
previous-day = Día anterior
next-day = Día siguiente
weekday-initials = Lu Ma Mi Ju Vi Sá Do
days-played = Días jugados en este mes: { $count }
streak-days = { $count ->
    [0] Aún sin racha
    [1] Racha: 1 día
   *[other] Racha: { $count } días
}
share-daily = Reprieve, el desafío del { $name }
solo-level = Nivel
solo-time = Tiempo
solo-gems = Gemas
reprieves-left = Indultos restantes: { $count }
game-over = SE ACABÓ
new-best = ¡RÉCORD!
you-lasted = ¡AGUANTASTE!
best-score = Tu récord es { $count }
best-before = Tu récord era { $count }
first-score = Junta tres de un color para puntuar
practice-against = Práctica. Tu primer intento: { $count }
caption-solo-goal = Cada gema que tienes multiplica tus puntos.
caption-level = Nuevo nivel: las filas llegan antes.
caption-colour = Nuevo nivel: más prisa y un color más.
bonus-boon = ¡Favor!
help-solo-aim = Arrastra para apuntar y suelta para lanzar. Tres de un color revientan. Toca el lanzador para cambiar.
help-endless = Suma todo lo que puedas. Cada medio minuto las filas llegan antes, y a veces aparece otro color.
help-daily = Todos juegan los mismos tres minutos con la misma variante. Cuenta tu primer intento; los demás son práctica.
help-multiplier-title = Las gemas multiplican
help-multiplier = Cada gema que tienes suma un décimo a tus puntos. Las rachas, las caídas y los rebotes también dan más.
help-reprieves-title = Dos indultos
help-reprieves = La Muerte despeja dos veces tu tablero lleno, y convierte gemas tuyas en perlas. Al tercero, se acaba.
twist-gold-rush = Fiebre del oro
twist-gold-rush-does = Muchas más gemas doradas, pero las filas llegan antes.
twist-fireworks = Cohetes
twist-fireworks-does = Cada gema que tomas pone una bomba en tu tablero.
twist-showers = Chubascos
twist-showers-does = Cada 8 segundos llueve presión. Revienta para anularla.
twist-billiards = Carambola
twist-billiards-does = Reventar tras un rebote da una gema.
twist-rainbow-road = Tras la lluvia
twist-rainbow-road-does = Cada cuarto acierto de una racha carga un arcoíris.
twist-rockfall = Derrumbe
twist-rockfall-does = Hacer caer 3 burbujas o más da una gema.
twist-blind-faith = A ciegas
twist-blind-faith-does = No ves tu próxima burbuja, pero hay más gemas a la vista.
twist-high-wire = En la cuerda
twist-high-wire-does = Con 5 filas libres o menos, una gema trae 2 más.

## The Descent

descent = Bajada
descent-title = La Bajada
descend = Bajar
floor-number = Duelo { $count } de 9
depth-number = Profundidad { $count }
depth-about-1 = Nueve duelos hasta la Muerte. Gánalos para bajar más.
depth-about-2 = Los rivales juegan mejor y empiezan con gemas.
depth-about-3 = Mejores rivales, y tus filas llegan antes.
depth-about-4 = Filas rápidas, y rivales aún mejores que mandan más presión.
depth-about-5 = Los mejores rivales, más presión, filas rápidas, y te llueve.
previous-depth = Menos hondo
next-depth = Más hondo
skill-elite = Dificultad { $count }, 2 premios
relics = Reliquias
no-relics = No tienes reliquias. Gana un duelo para elegir una.
reward-title = Tu premio
reward-about = Elige una. Con tres de una familia, cada una vale doble.
reward-first-of-two = Elige una. Después viene otro premio.
take = Tomarla
strike-bargain = Cerrar el trato
toll-title = Su precio
toll-about = La Muerte te da otra oportunidad. Toca la reliquia que la paga.
give-relic = Entregarla
end-run = Abandonar
end-run-about = ¿Abandonar esta bajada? Perderás sus reliquias.
keep-run = Seguir
new-run = Otra bajada
run-won = ¡LA VENCISTE!
run-lost = AQUÍ TE QUEDAS
run-opens = Venciste a la Muerte en su casa. Se abre la profundidad { $count }.
run-deepest = Venciste a la Muerte en lo más hondo. No hay nada más abajo.
run-reached = La bajada acaba en el duelo { $count } de 9. Ella te guarda las reliquias.
help-descent = Gana nueve duelos largos cuesta abajo. Elige el camino: un rival con corona juega mejor y da dos premios.
help-relics = Tras cada victoria, elige una de tres reliquias, o su trato. Con tres de una familia, cada una vale doble.
help-bargains-title = Sus condiciones
help-bargains = Sus tratos son fuertes, pero tienen precio. Perdona una derrota a cambio de una reliquia. Con otra, se acaba.
set-held = Tienes { $count } de esta familia
set-whole = Vale doble
family-wall = Rebote
family-streak = Racha
family-attack = Ataque
family-guard = Defensa
family-gem = Gema
family-power = Poder
family-field = Tablero
family-bargain = Trato
relic-mirror = Espejo de mano
relic-mirror-does = Reventar tras un rebote manda 10 más de presión.
relic-horseshoe = Herradura
relic-horseshoe-does = Una gema tomada con rebote trae otra.
relic-spinning-top = Trompo
relic-spinning-top-does = Reventar tras un rebote carga un arcoíris.
relic-slingshot = Resortera
relic-slingshot-does = Reventar tras un rebote pone una bomba en tu tablero.
relic-rosary = Rosario
relic-rosary-does = Tu racha aguanta un fallo tras cada acierto.
relic-garland = Guirnalda
relic-garland-does = Cada cuarto acierto de una racha da 2 gemas.
relic-guitar = Guitarra
relic-guitar-does = Cada cuarto acierto de una racha carga dos arcoíris.
relic-drum = Tambor
relic-drum-does = Cada cuarto acierto de una racha manda 24 más de presión.
relic-trumpet = Trompeta
relic-trumpet-does = Tus aciertos mandan el doble de presión.
relic-gravestone = Lápida
relic-gravestone-does = La mitad de las burbujas sueltas que mandas son piedras.
relic-rain-stick = Palo de lluvia
relic-rain-stick-does = A tu rival le llueve presión cada 8 segundos.
relic-spade = Pala
relic-spade-does = Mandas más presión, y ganas 6 gemas si se llena el tablero rival.
relic-hourglass = Reloj de arena
relic-hourglass-does = Las filas de tu rival llegan el doble de rápido.
relic-chilli = Chile
relic-chilli-does = Tu rival tiene un color más.
relic-parasol = Sombrilla
relic-parasol-does = La presión tarda algo más, y tus aciertos anulan el cuádruple.
relic-bell = Campana
relic-bell-does = La presión tarda 8 segundos más. Anular 5 carga un arcoíris.
relic-shawl = Rebozo
relic-shawl-does = Anular 5 de presión de un tiro da una gema.
relic-mask = Máscara
relic-mask-does = Anular 5 de presión de un tiro devuelve 16.
relic-candle = Veladora
relic-candle-does = Una gema carga un arcoíris y frena filas y la presión 8 segundos.
relic-gold-tooth = Diente de oro
relic-gold-tooth-does = Cerca de la mitad de tus gemas son doradas.
relic-lantern = Farol
relic-lantern-does = En tu tablero caben dos gemas más, y hay más doradas.
relic-sugar-skull = Calaverita
relic-sugar-skull-does = Tomar una gema manda 8 más de presión.
relic-pickaxe = Pico
relic-pickaxe-does = Hacer caer 3 burbujas o más da una gema.
relic-tightrope = Cuerda floja
relic-tightrope-does = Con 5 filas libres o menos, una gema trae otra.
relic-piggy-bank = Alcancía
relic-piggy-bank-does = Empiezas con 5 gemas, que un tablero lleno pone en riesgo.
relic-cactus = Nopal
relic-cactus-does = Donde tu rival revienta, retoñan burbujas si no sigue reventando.
relic-rocket = Cohete
relic-rocket-does = Tomar una gema pone dos bombas en tu tablero.
relic-pinata = Piñata
relic-pinata-does = Activar un poder da una gema.
relic-matches = Cerillos
relic-matches-does = Activar un poder manda 16 más de presión.
relic-prism = Prisma
relic-prism-does = Activar un poder carga dos arcoíris.
relic-bread = Pan de muerto
relic-bread-does = Una de cada siete filas tuyas es de un solo color.
relic-comb = Peineta
relic-comb-does = Cada gema que toma tu rival le trae presión.
relic-paper-banner = Papel picado
relic-paper-banner-does = Quitar 9 burbujas de un tiro da una gema.
relic-midas = La mano de oro
relic-midas-does = La mayoría de tus gemas son doradas, pero te traen presión.
relic-scythe = La guadaña
relic-scythe-does = Mandas mucha más presión, pero no anulas nada.
relic-loan = El préstamo
relic-loan-does = Empiezas con 9 gemas, pero tus filas llegan mucho antes.
relic-black-candle = La vela negra
relic-black-candle-does = Cada gema trae otra, pero te llueve presión.
relic-blindfold = La venda
relic-blindfold-does = Diluvia en tu rival. Tú: llovizna, línea corta y próxima burbuja oculta.
relic-dance-card = El carné de baile
relic-dance-card-does = Cada cuarto acierto seguido da 4 gemas, pero retoñan burbujas.

## Awards and the wardrobe

awards = Logros
awards-count = Logros { $name }
earned = Conseguido
new-award = Nuevo logro: { $name }
new-awards = ¡Tienes nuevos logros!
wardrobe = Vestuario
wardrobe-hero = Jugar como
wardrobe-launcher = Lanzador
wardrobe-trail = Estela
wardrobe-previous-hero = Personaje anterior
wardrobe-next-hero = Personaje siguiente
wardrobe-previous-launcher = Lanzador anterior
wardrobe-next-launcher = Lanzador siguiente
wardrobe-previous-trail = Estela anterior
wardrobe-next-trail = Estela siguiente
needs-awards = Logros necesarios: { $count }
needs-stars = Estrellas necesarias: { $count }
needs-win = Gánale en el torneo
hero-soul = Tú
launcher-marigold = Cempasúchil
launcher-agave = Agave
launcher-guitar = Guitarra
launcher-serpent = Serpiente
launcher-crown = Corona negra
trail-plain = Ninguna
trail-petals = Pétalos
trail-sparks = Chispas
trail-smoke = Humo de copal
trail-glass = Vitral
award-sharpshooter = Buena puntería
award-sharpshooter-how = Toma una gema con un tiro de rebote.
award-on-a-roll = En racha
award-on-a-roll-how = Haz una racha de 10.
award-unbroken = Sin un fallo
award-unbroken-how = Haz una racha de 20.
award-bouquet = Ramillete
award-bouquet-how = Revienta 15 burbujas de un tiro.
award-avalanche = Avalancha
award-avalanche-how = Haz caer 20 burbujas de un tiro.
award-jackpot = Premio gordo
award-jackpot-how = Toma 5 gemas de un tiro.
award-chain-reaction = En cadena
award-chain-reaction-how = Activa dos poderes de un tiro.
award-not-today = Hoy no
award-not-today-how = Frustra un ataque antes de que llegue.
award-stonewall = Muralla
award-stonewall-how = Anula 15 de presión de un tiro.
award-landslide = Alud
award-landslide-how = Manda 25 de presión de un tiro.
award-mine-again = Otra vez mías
award-mine-again-how = Recupera dos de tus perlas de un tiro.
award-grave-robber = Saqueador
award-grave-robber-how = Toma una perla que perdió tu rival.
award-by-a-thread = Por un hilo
award-by-a-thread-how = Toma una gema con una sola fila libre.
award-back-again = De vuelta
award-back-again-how = Gana un duelo tras llenar tu tablero.
award-twice-spared = Doble indulto
award-twice-spared-how = Gana un duelo tras llenar dos veces tu tablero.
award-last-word = La última palabra
award-last-word-how = Gana un duelo en muerte súbita.
award-photo-finish = Por una nariz
award-photo-finish-how = Gana un duelo por una gema.
award-no-contest = Sin rival
award-no-contest-how = Gana un duelo por 12 gemas.
award-swift = En un minuto
award-swift-how = Gana un duelo en menos de un minuto.
award-buried-alive = Sepultado
award-buried-alive-how = Gana tras llenar tres veces el tablero rival.
award-last-dance = El último baile
award-last-dance-how = Vence a la Muerte fuera de la Bajada.
award-long-night = La noche larga
award-long-night-how = Llega al nivel 12 en Sin fin.
award-hoard = Tesoro
award-hoard-how = Junta 40 gemas en Sin fin.
award-six-figures = Seis cifras
award-six-figures-how = Suma 100 000 puntos en Sin fin.
award-spotless = Impecable
award-spotless-how = Acaba sin indultos el desafío diario, a la primera.
award-second-wind = Segundo aire
award-second-wind-how = Supera en práctica tus puntos del desafío diario.
award-kindred = En familia
award-kindred-how = Junta cuatro reliquias de una familia.
award-rock-bottom = Hasta el final
award-rock-bottom-how = Gana la Bajada.
award-unspared = Sin deudas
award-unspared-how = Gana la Bajada sin perder un duelo.
award-small-print = La letra chica
award-small-print-how = Gana la Bajada con tres tratos de la Muerte.
award-abyss = El abismo
award-abyss-how = Gana la Bajada en la profundidad 5.

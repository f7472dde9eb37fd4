## Chess: menus

chess = Ajedrez del Purgatorio
slot = Partida { $count }
slot-empty = Vacía
chess-about = Dieciséis ahogados son tus piezas. Vence a la Muerte y llévalos a la orilla.
slot-unread = No se pudo leer
slot-alive = { $count } de 16 con vida
slot-lost = Cayó el rey
campaigns-waiting =
    { $count ->
        [one] Hay otra campaña esperando lugar
       *[other] Hay { $count } campañas más esperando lugar
    }
waiting-campaign = Campaña en espera
swap-question = ¿Traer la campaña en espera a la partida { $count }? La que está ahí esperará.
swap-campaigns = Intercambiar
chapter = Capítulo { $count }
chapter-harder = Capítulo { $count }, difícil
chapter-gentle = Capítulo { $count }, suave
new = Nueva
new-campaign = Nueva campaña
new-game = Nueva partida
free-play = Juego libre
free-play-waiting = Tu partida te espera en Juego libre
graveyard = Panteón
quit = Salir
replace-campaign = Aquí hay una campaña. Una nueva la reemplaza para siempre.
difficulty = ¿Qué dificultad? En Suave hay rivales flojos y dados amables. Difícil acaba contra la Muerte.
usual = Normal
gentle = Suave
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
help-move-title = Te toca
help-move = Es ajedrez, con todas sus reglas. Toca una pieza y luego una casilla, o arrástrala. Para enrocar, lleva el rey dos casillas o hasta su torre.
help-purgatory-title = El Purgatorio
help-purgatory = Si capturan a alguien, puedes jugártelo a los dados una vez. Hay { $count } visitas por tablero, o más en Suave. Si ganas, vuelve. Si no, muere para siempre.
help-people-title = Dieciséis personas
help-people = Mantén el dedo en una pieza para conocerla. Solo los vivos pasan al siguiente tablero, y las sombras suplen a los peones. El final depende de quién quede.
help-kings = Si pierdes un tablero, se acaba la campaña. Tu rey recibe una lápida y puede volver, con la corona rota, al frente del ejército de la Muerte.

## Chess: the board

white = Blancas
black = Negras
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
takeback = Deshacer
promote = Coronar como
queen = Dama
rook = Torre
bishop = Alfil
knight = Caballo
export = Guardar PGN
resign = Rendirse
game-finished = acabó en la jugada { $count }
game-waiting = espera en la jugada { $count }
last-game = Última partida
hinted = Pista: { $name }
hint-awaited = Pensando…
looking-back = Jugada anterior
move-shown = Jugada { $name }
no-moves = Aún sin jugadas
# The king, queen, rook, bishop and knight in the list of moves.
piece-letters = RDTAC
later-move = Jugada siguiente
earlier-move = Jugada anterior
resign-run = Rendirte acaba con toda la campaña, y tu rey se une a los muertos.
resign-game = ¿Te rindes en esta partida?
resign-black = Juegan las negras. ¿Se rinden las negras?
resign-white = Juegan las blancas. ¿Se rinden las blancas?
play-on = Seguir jugando
give-up = Me rindo
see-board = Ver el tablero
piece-white = { $name ->
    [p] Peón blanco
    [n] Caballo blanco
    [b] Alfil blanco
    [r] Torre blanca
    [q] Dama blanca
   *[k] Rey blanco
}
piece-black = { $name ->
    [p] Peón negro
    [n] Caballo negro
    [b] Alfil negro
    [r] Torre negra
    [q] Dama negra
   *[k] Rey negro
}
square-selected = elegido
square-reachable = puede ir aquí
move-refused = Esa jugada no vale
move-from = de { $name }
move-to = a { $name }
previous-side = Bando anterior
next-side = Bando siguiente
newer = Más reciente
older = Más antiguo
own-roll = Tu tirada: { $name }
deaths-roll = Tirada de la Muerte: { $name }
move-castles = y enroca
move-becomes = y se corona { $name }
move-takes = captura { $name }
white-wins = Ganan blancas
black-wins = Ganan negras
by-mate = Jaque mate
by-resignation = Por abandono
black-resigned = Las negras se rindieron
white-resigned = Las blancas se rindieron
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
let-go = Dejar ir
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
figure-moves = Jugadas
figure-captures = Capturas
figure-rolls-won = Tiradas ganadas
figure-rolls-lost = Tiradas perdidas

## Story: chapters

story-chapter-1 = Los juncos
story-chapter-2 = El pueblo hundido
story-chapter-3 = La mesa de la Muerte

## Story: The Reeds: opening

story-line-reeds = Noche de Muertos. La última lancha sale al panteón de la isla con una corona de flores sobre el letrero de CUPO: 12. A medio lago, entre la niebla, se voltea.
story-line-reeds-breath = Buenas noches, Anselmo. No sueltes ese aire, cariño, que ahí tiene que caber todo lo que hagamos esta noche.
story-line-reeds-lupe = ¡Cuatrocientas flores, y ahí van, regaladas! ¡Beto! ¡Haz algo!
story-line-reeds-beto = Me estoy ahogando, mi vida. Una cosa a la vez.
story-line-reeds-terms = Tres partidas de ajedrez. Tú eres el rey y tus pasajeros, las piezas. Quien siga en pie tras la tercera sale a respirar. Si pierdes una, no sale nadie.
story-line-reeds-remedios = ¿Y si se comen a alguien? A la mitad de esta gente yo la traje al mundo, señora, y no pienso entregársela.
story-line-reeds-dice = Me los puede jugar a los dados, unas veces por tablero. Quien no vuelva se queda conmigo. Y no hasta la otra partida, que conste: para siempre.
story-line-reeds-ines = Con permiso. El ajedrez lleva dieciséis, y en el muelle yo conté quince. Y conté dos veces.
story-line-reeds-nico = Buenas. Yo venía abajo de la lona. ¿Alguien quiere boleada?
story-line-reeds-why = Nadie recuerda el último minuto: esos los guardo yo. Así que dinos, lanchero, ¿qué crees que hundió una lancha tan bonita?
story-choice-reeds-why-1 = Era para doce, y yo subí de más.
story-choice-reeds-why-2 = La niebla. Fue la niebla.
story-line-reeds-truth = Conque para eso era la corona. Ay, papá. Ándale, juega. Ya te gritaré cuando tenga aire.
story-line-reeds-fog = La niebla, claro. Este año ha estado pesadísima.
story-line-reeds-coached = El primer tablero es de mi perro. Le he estado dando clases, y ya se fija en las piezas antes de comérselas.
story-line-reeds-uncoached = El primer tablero es de mi perro. No tiene el menor plan, pero le encanta llevarse cosas.
story-line-reeds-xolo = ¡Soy Xolo! Me llevo las almas al otro lado. También los huaraches. ¡Si dejas a alguien donde yo lo alcance, es regalo!

## Story: The Reeds: victory

story-line-shore = ¡Perdí! ¿Esa es en la que me dan galleta? ¿No? De todos modos fue mi partida favorita.
story-line-shore-baltasar = Oye, Anselmo, lo de la lancha. Mi canasta de tamales no eran tamales. Era una lápida de noventa kilos. No quise pagar flete.
story-line-shore-chayo = Yo nos hundí. ¿Te acuerdas del perno del timón, el que te vendí como nuevo? Era de un catre.
story-line-shore-tacho = ¡La lancha la hundió Tacho! Los carteles dicen que pesa ochenta kilos. Esos carteles son muy viejos.
story-line-shore-minute = Todo el que se hunde con una lancha cree que la hundió. El minuto verdadero lo traigo aquí en la bolsa. Gana dos veces más y te lo enseño.
story-line-shore-bread = Traes un pan de muerto en la camisa. Con azúcar. No te lo estoy pidiendo. Nomás estoy sentado muy cerca.
story-line-shore-whose = Es para Amparo, mi mujer. Cada año le compro uno para su tumba, y cada año me lo traigo de regreso.
story-choice-shore-whose-1 = Ándale, llévatelo.
story-choice-shore-whose-2 = Este año sí se lo llevo.
story-line-shore-fed = ¿Amparo, la de la trenza? ¿La que rasca detrás de la oreja? ¡La conozco! Ahorita vengo. No es por lo del pan.
story-line-shore-kept = No importa. Ya lo olí tanto que es un poquito mío.
story-line-shore-all = No tienes a quién cruzar, Xolo. ¡Los dieciséis! Y yo que ya había sacado sillas.
story-line-shore-crossing = Pero el perro tiene trabajo, y deja quieta la cola. Cruza a los muertos despacito, y en la otra orilla los acompaña hasta que se les pasa el susto.
story-line-shore-no-paloma = En estos juncos enseñé a nadar a Paloma. Yo con la mano bajo su espalda, y ella: suéltame, papá, yo puedo sola, suéltame.
story-line-shore-no-mateo = Esas redes son de Mateo. Las tendió en la mañana. Dijo que mañana las recogía. Así, como si nada: mañana.
story-line-shore-no-beto = Treinta años rogándole a ese hombre que soltara la trompeta. ¿Beto? Ya estuvo bueno de silencio. Beto.
story-line-shore-no-lupe = Traigo mal abrochada la camisa. Lo hacía adrede, todas las mañanas, para que Lupe viniera a componérmela.
story-line-shore-no-baltasar = Once años con la mula de seises en la manga, y Baltasar ni en cuenta. ¿Ahora a quién le hago trampa el jueves?
story-line-shore-no-chayo = Chayo hacía trampa en el dominó. Siempre lo supe. Pero si le decía, capaz que dejaba de venir.
story-line-shore-bell = El fondo del lago baja hacia lo oscuro. Allá, donde no tendría por qué haber campanas, suena una.

## Story: The Drowned Village: opening

story-line-village = San Telmo el Viejo, que la presa inundó hace sesenta años. Las carpas entran y salen del campanario. El buzón todavía dice SE RECOGE A LAS CINCO.
story-line-village-cruz = Ahí eché yo una carta, el último día. No hubo respuesta. Bueno, eso ya es una respuesta.
story-line-village-jacinta = La puerta azul era la mía. En ese escalón me estuve hasta que llegó el agua, esperando a que cierto tarugo se animara.
story-line-village-lucio = Diecinueve años llamando a misa con un tanque de gas, y miren nomás la campana que dejaron aquí.
story-line-village-weeper = ¡Ay, mis hijos! …No. No son los míos. Nunca son. Adelante de todos modos, y no hace falta secarse los pies.
story-line-village-caught = Que fue la niebla, dijiste. Yo ando en ella cada noche, lanchero, y no pesa nada. Ya se te zafó la corona. Cualquiera puede leer el letrero.
story-line-village-owned = Supe que dijiste lo que hiciste, y a la primera. Yo tardé trescientos años. Pero no dijiste por qué.
story-line-village-tin = Tres pasajes de más, de a veinte pesos. Tengo bajo la cama una lata para la boda de Paloma. Faltaban sesenta pesos para el guajolote.
story-line-village-mateo = ¿Para la boda? Don Anselmo, lleva dos años diciéndome «el de las redes». Yo creía que usted no quería.
story-choice-village-mateo-1 = No te le despegues, hijo.
story-choice-village-mateo-2 = Es por ella. Tú cuida tu casilla.
story-line-village-son = Mira lo que hiciste, papá: ya está llorando. Aquí abajo no se nota, pero yo le conozco la cara.
story-line-village-square = Sí se come tus pescados, Mateo. Diario, con la cortina cerrada.
story-line-village-beans = Un guajolote. Papá, yo me hubiera casado con él con una olla de frijoles.
story-line-village-coins = Ella sabía de la lata, don Anselmo. Le echaba monedas cuando usted salía, para que ya pudiera dormir.
story-line-village-shoes = Y ahora ni novia ni novio. Vas a guardar la lata, ya verás. Yo guardé los zapatitos.
story-line-village-island = Nueve años llevando a otros con sus muertos, y ni una vez te has bajado a ver a tu Amparo. ¿Por qué?
story-choice-village-island-1 = Si leo su nombre ahí, ya es cierto.
story-choice-village-island-2 = Alguien tiene que cuidar la lancha.
story-line-village-true = Desde la lancha también es cierto. Yo ya probé desde todas las orillas.
story-line-village-boat = Sí. Y qué bien la cuidaste.
story-line-village-coached = Ya le enseñé a pensar en lo que viene. La pobre solo sabía mirar atrás. No sabes cómo ha mejorado.
story-line-village-sit = Siéntate. Si te faltan peones, te los suplen las sombras, que ya ni nombre tienen. Voy a llorar por cada pieza que te coma. Pero me la voy a comer.

## Story: The Drowned Village: victory

story-line-bell = Otra vez perdí. Pero fíjate que, por una partida entera, pensé en otra cosa. Gracias, lanchero.
story-line-bell-all = …catorce, quince y Nico. Nadie se mueva. Voy a contar otra vez, por puro gusto.
story-line-bell-alone = A cada rato volteo para decirles que cuidado con el escalón.
story-line-bell-no-paloma = Paloma me midió a cuartas para la cobija de bodas. Nueve y cachito. A cada rato perdía la cuenta y volvía a empezar.
story-line-bell-no-mateo = Iglesia, campana, y ni siquiera es enero. Mateo habría llegado temprano. Ahí estaría parado, oliendo a pescado y a jabón.
story-line-bell-no-ximena = Cada vez que mi hermana montaba, yo cerraba los ojos. Tantos premios, y no la vi ganar ni uno. Dicen que era una maravilla.
story-line-bell-no-ines = Yo montaba así porque ahí estaba Inés para tener miedo por mí. Ahora me toca tenerlo yo.
story-line-bell-no-fito = Todas las mañanas, Fito contra mi yegua en esa mugre bicicleta. Lo iba a dejar ganar en su cumpleaños.
story-line-bell-no-race = Ximena llegó primero. Todas las mañanas llegaba primero. Hasta hoy nunca me había dolido.
story-line-bell-no-remedios = Remedios nunca fue a misa. Decía que ella ya había visto de dónde viene la gente. Yo todos mis sermones los escribía para hacerla rabiar.
story-line-bell-no-lucio = Cuando se me moría una criatura, Lucio venía a sentarse en mi cocina y no decía ni una palabra de Dios. Nunca le di las gracias.
story-line-bell-no-lupe = Quise tocar la canción de Lupe y salieron puras burbujas. Ella diría que nunca me había salido mejor.
story-line-bell-no-beto = Beto creía que me convenció a las once serenatas. Yo me decidí desde la primera. Nomás quería las otras diez.
story-line-bell-box = La campana da las cinco. Al buzón se le cae la puerta. Adentro hay una sola carta, con tanta cera encima que sigue seca.
story-line-bell-fito = Háganse, que esto es asunto federal. ¡Sesenta años en el buzón! Por una vez no fui yo.
story-line-bell-postman = Fito jamás habría dejado una carta en el buzón. La habría llevado a otra casa, pero la habría llevado. A ver.
story-line-bell-letter = «Jacinta: cásese conmigo. Si es que no, no me conteste, y yo no vuelvo a tocar el tema. Su seguro servidor, Cruz, cerero».
story-line-bell-mule = Sesenta años comprándote una vela cada viernes, viejo mula. ¡Si yo tengo luz eléctrica!
story-line-bell-ear = Si eso es un sí, ¿me lo dice del lado izquierdo? Es que quisiera oírlo.
story-line-bell-no-cruz = Tengo un cuarto lleno de sus velas. Una cada viernes, y yo con luz eléctrica. Sí, viejo mula. Dondequiera que estés: sí.
story-line-bell-no-jacinta = Nunca le llegó. Y aun así venía cada viernes por su vela. Y eso que tenía luz eléctrica. Siempre se me hizo raro… Ah.
story-line-bell-neither = Dámela, yo se la llevo. Sesenta años le compró ella una vela cada viernes, teniendo luz eléctrica. Creo que ya sé qué va a contestar.
story-line-bell-boots = Los grandes nunca dicen las cosas. Tacho se boleó conmigo dos veces al día todo el año, y nomás decía «pues sí». Y sus botas eran de gamuza.
story-line-bell-tacho = Las cosas hay que decirlas mientras haya a quién. No miren a Tacho. Se le metió el agua a la máscara.
story-line-bell-last = Lo que la gente deja para después. Al final todo me llega a mí, y ya no tengo dónde ponerlo. ¿Cómo vas de aire, cariño?
story-line-bell-down = Ya empieza a doler. Detrás de la iglesia baja una escalera, con una vela encendida en cada peldaño.

## Story: Death’s Table: opening

story-line-table = En lo más hondo del lago hay una mesa con mantel de encaje. Encima, un tablero, una bolsa de mano y dieciséis tazas de chocolate.
story-line-table-dandy = Mi estimado, viene usted empapado. A mí nunca me pasa. Regla de la casa: en la mesa de la señora, ni máscaras ni secretos. Manchan el mantel.
story-line-table-unmasked = Pues va para afuera. Nico, mírame las orejas. Me fui sin saber que tu mamá te esperaba. Cuando supe, me ganó la vergüenza. Diario me sentaba a decírtelo.
story-line-table-ears = Esas son mis orejas. …Me debe dieciséis cumpleaños. Y las boleadas se las sigo cobrando.
story-line-table-no-nico = Tenga. Nico era mi hijo. Dos veces al día me sentaba a decírselo, le veía el remolino de la cabeza, pagaba y me iba.
story-line-table-no-tacho = Pues ahí va uno que guardé dieciséis años. Nico, Tacho era tu papá. Volvió por ti, y no tuvo el valor de decírtelo.
story-line-table-told = Por cierto, Nico: el luchador te dejó su máscara. Era tu papá. Desde que llegó no ha parado de ensayar cómo decírtelo.
story-line-table-suede = Yo le eché a perder esas botas desde el primer día. Y en la tarde volvió.
story-line-table-neither = El luchador ya entregó las dos cosas. Era el papá del bolerito, y por fin se lo dijo. Tienen las mismas orejas.
story-line-table-alone = A mí ya no me quedan secretos, ni de quién guardarlos. Las otras tazas déjelas donde están.
story-line-table-over = A lo nuestro. En la orilla un inspector va a contar cabezas, y usted todavía pasa de doce. Uno que otro descuido y queda dentro de la ley.
story-line-table-legal = A lo nuestro. En la orilla un inspector va a contar cabezas, y no va a hallar más de doce. Lo felicito: ya está usted dentro de la ley.
story-line-table-offer = El lago no devuelve a nadie. Quien se quede aquí, sencillamente… no se embarcó. Se fue al norte. Usted solo tiene que callarse.
story-choice-table-offer-1 = Éramos dieciséis. Y voy a decir quiénes.
story-choice-table-offer-2 = …Yo nunca fui de mucho hablar.
story-line-table-names = Le van a quitar el permiso, y puede que hasta el sombrero. Qué fastidio. Y uno que quería hacer un favor.
story-line-table-silence = Espléndido. Al principio ni pesa. Yo me he callado infinidad de cosas, y mire qué esbelto.
story-line-table-paloma = Papá, tienes los labios morados. Óyeme: no juegues a cuidarme, juega a ganar. De lo demás hablamos en la casa.
story-line-table-thread = Anselmo trae en la manga una hebra roja, del telar de Paloma. Se la enreda en el dedo y arrima la silla.
story-line-table-lupe = La flor que trae ese señor en el ojal es de las mías. Tú gana, Anselmo, que no me la ha pagado.
story-line-table-ximena = Última vuelta. Nomás dígame contra quién.
story-line-table-king = Trata bien al rey negro, cariño. Una vez se sentó en tu silla, y venía igual de confiado.
story-line-table-death = Quítate, Catrín, y detenme los guantes. Esta la juego yo. Nunca he hecho trampa, Anselmo. Nunca me ha hecho falta.
story-line-table-catrin = La señora mira y yo juego. Pienso con dos jugadas de anticipación, mi estimado: dos más que usted en el muelle.

## Story: Death’s Table: victory

story-line-air-death = Jaque mate. ¡A mí! Ay, déjame verlo otro ratito. Casi nunca me toca de este lado.
story-line-air-dandy = El Catrín se queda viendo el tablero. En el fondo de un lago, y sin piel con qué hacerlo, suda.
story-line-air-handbag = Te debo un minuto. Aquí está, debajo de las pastillas de menta. Fíjate bien.
story-line-air-slip = La lancha va muy cargada. Se abre la niebla y aparece la isla, llena de velas. Un muchacho sale de la lona para verla, y se resbala.
story-line-air-reach = Quince personas gritan «¡Nico!» y se avientan hacia el mismo lado. Hasta los viejos. Hasta el cura, que no sabe nadar.
story-line-air-verdict = Con doce a bordo se habría enderezado. Eso te toca cargarlo. Pero nadie se quedó sentado, cariño. Eso llévatelo también.
story-line-air-nico = ¿Todos? ¿Por mí? Si ni pagué pasaje. …Se sabían mi nombre.
story-line-air-no-nico = Ya se lo enseñé al muchacho. Me pidió verlo otra vez. Creía que nadie se sabía su nombre.
story-line-air-xolo = ¡Espérate! ¡Le llevé el pan a Amparo! ¡Casi todo! Dice que estaba aguado, que nueve años ya estuvo bueno, que amarres la lancha y pases a saludar.
story-line-air-name = Llévale ese pan, lanchero, y lee la lápida. No es más que su nombre. Siempre te gustó decirlo.
story-line-air-loaf = Vas a salir junto a la isla, con un pan en la camisa y sin lancha que cuidar. Tercera fila, pegada a la barda. Amparo te espera.
story-line-air-promise = Prometiste decir que eran dieciséis. Con aire cuesta más, pero creo que lo harás. Anda, vete. Ya nos veremos, y no hay prisa.
story-line-air-quiet = Lo que le digas al inspector es cosa tuya. Solo te aviso que yo también llevo una lista, y la mía está bien. Anda, vete, cariño.
story-line-air-all = Dieciséis cabezas salen del agua. En el fondo del lago, una señora mira dieciséis tazas llenas y se ríe hasta que se le cae el sombrero.
story-line-air-alone = No quiero, señora. Así solo, no. ¿Para qué subo?
story-line-air-lifted = Solo pueden volver cada año si alguien les prende una vela. Son quince velas, Anselmo. ¿Quién más se los sabe a todos?
story-line-air-hands = Ya no le quedan fuerzas para nadar, y sin embargo sube. Se siente como muchas manos.
story-line-air-son = Usted me dijo hijo, y tengo testigo. Agárrese de mí, suegro, que del otro brazo lo lleva Paloma.
story-line-air-nets = Dale la mano a Mateo, papá. Sí, al de las redes. Ya que estemos secos le vuelves a dejar de hablar.
story-line-air-together = Salen hechos nudo, puros codos, entre el cempasúchil que flota. Anselmo respira. No ha soltado a ninguno de los dos.
story-line-air-paloma = Espérame tantito, papá. Es lo más cerca que voy a estar de Mateo en cincuenta años. …Ya. Vámonos.
story-line-air-mateo = Paloma no me perdonaría que lo dejara aquí. Yo tampoco quiero subir, don Anselmo. Patalee.
story-line-air-parted = Salen entre el cempasúchil que flota, y respiran. Luego los dos se quedan viendo el agua, mucho más de lo que tiene caso.
story-line-air-boy = Anselmo estira la mano hacia el cuello de la camisa del muchacho, como hace un minuto. Esta vez lo alcanza, y no lo suelta hasta que los dos respiran.
story-line-air-sixteen = Aire, velas y, en la orilla, un hombre con una libreta. «¿Cuántos venían?». Anselmo toma aire, porque va para largo.
story-line-air-thirteen = En la orilla el inspector cuenta trece y, muy amable, ofrece volver a contar. Anselmo, que pensaba callarse, dice: «Dieciséis».
story-line-air-twelve = Aire, velas y, en la orilla, un hombre con una libreta. «¿Son todos?». Anselmo mira el lago. Dice que sí con la cabeza.

## Story: A drawn board

story-line-draw = Tablas. Ni para arriba ni para abajo. Hay quien vive así toda la vida, cariño, pero a ti no te alcanza el aire.
story-line-draw-all = ¿O sea que dimos toda la vuelta para quedar donde mismo? Así es mi ruta diario.
story-line-draw-dead = Si no cuenta, señora, entonces devuélvame a mis muertos.
story-line-draw-kept = La partida no cuenta. Ellos sí. Lo siento: es la única regla que no puse yo.
story-line-draw-again = Cada quien a su lugar. Te doy otra oportunidad. Siempre lo digo, y siempre es en serio.

## Story: Mate, or resignation

story-line-defeat = Se acabó la partida, cariño. Ya puedes soltar el aire. Lo aguantaste de maravilla.
story-line-defeat-xolo = Agárrate de mi pescuezo. Te llevo por donde no hay olas. Tú me diste pan.
story-line-defeat-fog = No fue la niebla, señora. Siquiera apunte eso.
story-line-defeat-fare = Les cobré de ida y vuelta, señora. Eso es lo que no se me quita de la cabeza.
story-line-defeat-hat = Allá arriba, un sombrero de palma se abre paso entre el cempasúchil y topa con la isla.
story-line-defeat-crown = A quien pierde en esa silla le toca una corona, algo rota, y otra partida, de mi lado del tablero. A ver, ¿qué le ponemos a la lápida?

## Story: Endings

story-ending-all-ashore-title = Los dieciséis
story-ending-all-ashore-text = Llegan al panteón escurriendo, y los muertos nunca tuvieron mejor fiesta. La lancha nueva es para doce. Anselmo hace dos viajes, y en el segundo amarra y se baja.
story-ending-fifteen-candles-title = Quince velas
story-ending-fifteen-candles-text = Cada Noche de Muertos prende quince velas en el muelle, y otra para Amparo, y rema solo hasta la isla. A la gente le extraña que una lancha vacía vaya tan cargada.
story-ending-january-title = Boda en enero
story-ending-january-text = Se casan en la isla, para que no falte nadie. No hay guajolote: la lata se fue en velas. Hay frijoles y pescado blanco, y el papá de la novia repite.
story-ending-blanket-title = La cobija sin terminar
story-ending-blanket-text = No hay boda. La cobija se queda en el telar, y junto a ella cenan dos todas las tardes. Cada noviembre amanece con una hilera más, rematada con nudo de pescador.
story-ending-stowaway-title = El polizón
story-ending-stowaway-text = La lata de la boda se va en libros. Nico aprende el oficio y un día hereda la lancha. Sube a doce, le ruegue quien le ruegue. Pero bajo la lona siempre deja una cobija y una torta.
story-ending-names-title = Nombre por nombre
story-ending-names-text = Da los dieciséis nombres, el de su hija al último. Le cuesta el permiso y dos años. Cuando sale, cada ahogado tiene su lápida, y alguien le ha dejado una escoba para que las cuide.
story-ending-in-order-title = Todo en regla
story-ending-in-order-text = No pasan de doce: el inspector pone el sello. Los demás, se dice, se fueron al norte. Y como a esos nadie les prende velas, cada noviembre esperan a oscuras junto al muelle.

## Cast: the sixteen

cast-baltasar-calling = El cantero
cast-baltasar-past = Labró todas las lápidas de la isla, con solo dos faltas de ortografía. Los jueves son para perder al dominó con Chayo.
cast-baltasar-last-words = Baltasar con ese. No me lo vayan a poner con zeta.
cast-baltasar-on-return = Qué bueno. Todavía no acabo mi lápida.
cast-baltasar-trait = Macizo
cast-ximena-calling = La escaramuza
cast-ximena-past = Galopa de lado y con cuatro enaguas. Hermana menor de Inés. Cada mañana le juega carreras al cartero, y le da ventaja.
cast-ximena-last-words = Desensillen a mi yegua. Es capaz de esperarme toda la noche.
cast-ximena-on-return = Peores caídas he tenido, y con más público.
cast-ximena-trait = Aventada
cast-lucio-calling = El cura
cast-lucio-past = Diecinueve años predicando la otra vida y nunca aprendió a nadar. Bautiza todo lo que le pasa Remedios.
cast-lucio-last-words = Bueno. Ahora voy a saber si les decía la verdad.
cast-lucio-on-return = Y ni siquiera me tardé tres días.
cast-lucio-trait = Humilde
cast-remedios-calling = La partera
cast-remedios-past = Ha recibido 912 criaturas y sabe quién es el papá de cada una. Con la Muerte se ha topado en muchas cabeceras.
cast-remedios-last-words = La de los Ortega se alivia el viernes. El niño viene de pies.
cast-remedios-on-return = Otra que le gano, señora.
cast-remedios-trait = Incansable
cast-anselmo-calling = El lanchero
cast-anselmo-past = Cuarenta años en el lago sin mojar a un pasajero. Su mujer descansa en la isla. Él siempre espera en la lancha.
cast-anselmo-last-words = Doce. Ahí en la proa lo decía.
cast-anselmo-trait = Terco
cast-jacinta-calling = La yerbera
cast-jacinta-past = Tiene ochenta y uno y ya enterró a tres doctores. Nunca se casó. Cada viernes compra una vela y se queja del precio.
cast-jacinta-last-words = Esto ya no se quita con árnica.
cast-jacinta-on-return = La veo muy flaca, señora. Pase a verme el lunes.
cast-jacinta-trait = Hierba mala
cast-fito-calling = El cartero
cast-fito-past = Se pierde en un pueblo de seis calles, pero tarde o temprano lo entrega todo. No quiso embarcarse sin su bicicleta.
cast-fito-last-words = Cambió de domicilio. No dejó señas.
cast-fito-on-return = ¡Devuélvase al remitente!
cast-fito-trait = Despistado
cast-chayo-calling = La herrera
cast-chayo-past = A los quince se quedó con la fragua de su papá. Compone todo lo del pueblo, se lo pidan o no. Hace trampa en el dominó.
cast-chayo-last-words = Toda la vida en la lumbre, para acabar en el agua.
cast-chayo-on-return = Del fuego al agua. Así es como se templa.
cast-chayo-trait = Bravía
cast-lupe-calling = La del cempasúchil
cast-lupe-past = En dos noches saca lo de todo el año. Se casó con Beto hace treinta años y no ha acabado de corregirlo.
cast-lupe-last-words = Mis flores no se las compren a Chole, que es bien carera.
cast-lupe-on-return = Al primer precio nunca se dice que sí.
cast-lupe-trait = Brava
cast-beto-calling = El trompetista
cast-beto-past = Toca en cada boda y cada entierro, algo desafinado. Conquistó a Lupe a la serenata número once: ella ya quería dormir.
cast-beto-last-words = ¿Y ahora quién va a tocar en el mío?
cast-beto-on-return = ¡Me pidieron otra!
cast-beto-trait = Mandilón
cast-ines-calling = La maestra
cast-ines-past = Da seis grados en un solo salón y cuenta cabezas adonde va. Crió a su hermana Ximena con el Jesús en la boca.
cast-ines-last-words = El examen sigue siendo el lunes.
cast-ines-on-return = Presente.
cast-ines-trait = Puntual
cast-mateo-calling = El pescador
cast-mateo-past = Prometido de Paloma. Lleva dos años dejándole al suegro un pescado blanco diario, y nunca lo han invitado a pasar.
cast-mateo-last-words = Y yo que ya había pagado el traje.
cast-mateo-on-return = No di la talla. Me regresó al agua.
cast-mateo-trait = Enamorado
cast-paloma-calling = La tejedora
cast-paloma-past = La hija del lanchero. Prometida a Mateo para enero. A la cobija de bodas ya nomás le falta una cuarta.
cast-paloma-last-words = No me veas a mí, papá. Ve el tablero.
cast-paloma-on-return = Yo no dejo nada a medio tejer.
cast-paloma-trait = Inseparable
cast-cruz-calling = El cerero
cast-cruz-past = Ochenta y ocho años, y soltero. Una vez le hizo una pregunta a alguien, y esperó sesenta años por no insistir.
cast-cruz-last-words = Ardí hasta el cabito, y casi sin chorrear.
cast-cruz-on-return = Pues todavía me quedaba pabilo.
cast-cruz-trait = Achacoso
cast-tacho-calling = El luchador
cast-tacho-past = Se fue a la capital hace diecisiete años y volvió enmascarado. Se bolea las botas dos veces al día.
cast-tacho-last-words = Dieciséis años tarde para todo. No me quiten la máscara.
cast-tacho-on-return = ¡Es a dos de tres caídas, señora!
cast-tacho-trait = Aguerrido
cast-nico-calling = El bolerito
cast-nico-past = Tiene dieciséis y no tiene a nadie. Cada año se cuela para ir a pulir la lápida de su mamá. Cree que nadie sabe su nombre.
cast-nico-last-words = No hay fijón. Yo ni venía en la lista.
cast-nico-on-return = ¡Ya me volví a colar!
cast-nico-trait = Escurridizo

## Cast: the written Dead Kings

cast-evaristo-epitaph = Lo tenía todo calculado.
cast-generala-epitaph = Jamás retrocedió. Y mira que se lo dijeron.
cast-chema-epitaph = Él nomás venía a ver.

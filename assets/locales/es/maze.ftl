## Mortal Maze

platformer = Laberinto Mortal
test-room = Ensayo
for-silver = Disco de plata en { $name }
for-gold = Disco de oro en { $name }
medal-bronze = Disco de bronce
medal-silver = Disco de plata
medal-gold = Disco de oro
tour = La Gira del Más Allá
tour-about = Corre, salta y pelea hasta la Muerte.
assisted = Con ayuda
assists-about = Con ayudas también abres el siguiente nivel. El tiempo queda marcado y no gana disco. La salud cambia al empezar un nivel. El fantasma es tu mejor vuelta sin ayudas.
race-ghost = Compite con tu fantasma
more-health = Doble de salud
slower = Juego más lento
assists = Ayudas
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
level-bettered = ¡Nuevo récord!
level-lost = Se acabó la rola
retry-as = Elige quién toca:
your-time = Tiempo
best-time = Récord
earlier-time = Récord en el mapa anterior: { $name }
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

## The band, by the ids in band.toml. A role holds 14 characters, and a special 32.

band-role-singer = Voz
band-special-singer = Un grito que llega lejos
band-role-guitarist = Guitarra
band-special-guitarist = Rayos desde las vigas
band-role-bassist = Bajo
band-special-bassist = Una nota que mueve el piso
band-role-drummer = Batería
band-special-drummer = Platillos lanzados con ganas

## The chapters, by the ids in set-list.toml. A title holds 26 characters, and a closing or the ending 180.

song-title-rush-hour = Hora pico de los muertos
song-closing-rush-hour = El micro entrega el alma, y las de cuarenta pasajeros. En la guantera hay un citatorio: la banda no puede tocar para la Muerte sin permiso.
song-title-paperwork = Trámite infernal
song-closing-paperwork = El sello del Notario cae por última vez, en su propia frente: APROBADO. El permiso vale por una sola noche. Es hoy.
song-title-one-more = ¡Otra, otra!
song-closing-one-more = El último acorde suena hasta que se apagan las velas. Nadie respira en el estadio, aunque pocos lo hacían. Y la Muerte empieza a aplaudir.
maze-ending = La Muerte cuelga la guadaña y pregunta, con algo de pena, si a la banda no le hace falta otra guitarra. El ensayo es el martes. Ella nunca ha llegado tarde.

## The levels, by the keys in their maps. A name holds 24 characters, and a sign 90.

level-name-mind-the-gap = Cuidado con el hueco
sign-mind-the-gap-1 = Bienvenidos al Metro de los Muertos. Corre a la derecha, que ya es tarde para todos.
sign-mind-the-gap-2 = Salta. Mantén el salto para subir más. No se cobra extra.
sign-mind-the-gap-3 = Cuidado con el hueco. Sáltalo, o tu viaje vuelve a empezar.
sign-mind-the-gap-4 = Ataca para pedir permiso. Practica con el muñeco: está aquí desde el lunes.
sign-mind-the-gap-5 = Ataca en el aire para caer en picada. Sólo así se consigue asiento.
sign-mind-the-gap-6 = Los tacos devuelven la salud. No preguntes de qué son.
sign-mind-the-gap-7 = Los picos duelen. La administración no lamenta nada.
sign-mind-the-gap-8 = La púa duplica tu daño hasta que te lastimen. Está allá arriba, claro.
sign-mind-the-gap-9 = Las pilas y los enemigos caídos cargan tu especial.
sign-mind-the-gap-10 = Viene la hora pico. Deja que se amontonen y usa tu especial.
sign-mind-the-gap-11 = Transborde arriba: a la derecha, a la izquierda y a resignarse.
sign-mind-the-gap-12 = Este tren sale en cinco minutos. Eso dice desde marzo.
sign-mind-the-gap-13 = Puente peatonal. Lo que falta viene en el próximo presupuesto.

level-name-last-stop = Fin de la línea
sign-last-stop-1 = Los trenes van llenos. Favor de viajar en el techo.
sign-last-stop-2 = No alimente a las palomas. Deja que se acerquen y ataca.
sign-last-stop-3 = La escalera eléctrica sí sirve. Nadie sabe a quién avisarle.
sign-last-stop-4 = Servicio exprés. No te muevas: las palomas se suben sin pagar.
sign-last-stop-5 = Transborde aquí. El otro tren no espera.
sign-last-stop-6 = De aquí en adelante no hay vía. Ni piso.
sign-last-stop-7 = Fin de la línea. El micro no frena: súbete a algo y cáele en picada.
sign-last-stop-8 = Puentes bajos. Sáltalos, que el tren no te va a esperar.
sign-last-stop-9 = Desviación. Para avanzar, suba y luego échese en reversa.

level-name-take-a-number = Tome su turno
sign-take-a-number-1 = Los sellos tiemblan antes de caer. Pasa cuando suban, o quedarás aprobado.
sign-take-a-number-2 = Los empleados avientan papeleo. No te detengas, o atácalo en el aire.
sign-take-a-number-3 = Espere su turno. En un momento le avientan algo.
sign-take-a-number-4 = Abajo, sellos. Arriba, la fila rápida, sobre repisas de 1974.
sign-take-a-number-5 = Cinco sellos, en el orden debido. Sigue al primero en cuanto suba.
sign-take-a-number-6 = Aquí no es. Pase a la ventanilla nueve.
sign-take-a-number-7 = En caso de aprobación, refúgiese en el cajón más cercano.
sign-take-a-number-8 = La fila da la vuelta por arriba. No se vale meterse.
sign-take-a-number-9 = Cada escritorio tiene su sello. Aterriza cuando suba, no antes.

level-name-window-nine = Ventanilla nueve
sign-window-nine-1 = Para su comodidad, la fila se mueve. No siempre hacia adelante.
sign-window-nine-2 = Si se queda quieto, será procesado.
sign-window-nine-3 = Pidió hablar con el supervisor. Ponte detrás de él cuando alce el brazo.
sign-window-nine-4 = Correspondencia de salida. Nada sale sin dos sellos.
sign-window-nine-5 = Ventanilla nueve. Salimos a comer.
sign-window-nine-6 = La otra fila siempre avanza más rápido. Cámbiese con confianza.
sign-window-nine-7 = Su expediente será turnado. Y luego retornado.
sign-window-nine-8 = Toda queja va a dar a la trituradora. El piso también.

level-name-drum-solo = Solo de batería
sign-drum-solo-1 = La banda sigue en la fila. Pulga encontró los tambores decomisados.
sign-drum-solo-2 = Ataca sobre un tambor para caerle en picada. Más fuerte es más alto.
sign-drum-solo-3 = El elevador no sirve. Favor de usar los tambores.
sign-drum-solo-4 = Suave, suave, FUERTE.
sign-drum-solo-5 = ¡Hay público! Cáeles en picada, rebota y vuelve a caer.
sign-drum-solo-6 = Gran final. Pégales a todos con todas tus fuerzas.
sign-drum-solo-7 = Política de puertas abiertas. Cáele a cada cubículo.
sign-drum-solo-8 = Derecha, izquierda, derecha. Y de bajada, a pie como todos.
sign-drum-solo-9 = Sostén la nota. Entre más fuerte, más lejos llega.

level-name-in-triplicate = Por triplicado
sign-in-triplicate-1 = Todo piso es provisional. Favor de no pararse sobre el papeleo.
sign-in-triplicate-2 = Para ser archivado, párese en las formas y espere. Tres veces.
sign-in-triplicate-3 = Su trámite requiere tres negativas. Pase a cada ventanilla.
sign-in-triplicate-4 = Último requisito: tres tantos de tres. Sin tachaduras.
sign-in-triplicate-5 = El Notario lo recibirá ahora. Salte cuando él aterrice.
sign-in-triplicate-6 = Arriba el original, abajo las copias. La última no se lee.
sign-in-triplicate-7 = Devuelto para correcciones. Lléveselo y vuelva a traerlo.
sign-in-triplicate-8 = Recibirá tres recordatorios. Contéstelos en piso firme.

level-name-pyro = Pirotecnia
sign-pyro-1 = Prueba de pirotecnia: chispea, arde y descansa. Pasa en el descanso.
sign-pyro-2 = Las sierras venían con el foro. Salta las bajas y espera a las demás.
sign-pyro-3 = Redoble. Cuando se apague la primera flama, corre y no pares.
sign-pyro-4 = Gran final. Protección Civil se fue hace una hora.
sign-pyro-5 = Hubo recortes: las mismas dos sierras atienden los tres pisos.
sign-pyro-6 = Esta tarima es de cartón. Espera la flama en algo firme.

level-name-wall-of-death = Muro de la muerte
sign-wall-of-death-1 = Zona de slam. Nadie sale hasta que todos se hayan caído.
sign-wall-of-death-2 = Ya te reconocieron. Corre. Todos quieren foto.
sign-wall-of-death-3 = Ya se enteraron en gayola. Por arriba pagan mejor.
sign-wall-of-death-4 = Muro de la muerte: dos mitades, y tú en medio. Salta y ataca.
sign-wall-of-death-5 = Esa era la primera fila. Ahí viene el resto del estadio.
sign-wall-of-death-6 = Slam en círculo. El piso pone las vueltas y tú los golpes.
sign-wall-of-death-7 = Seguridad vino a ayudar. Por eso te está estorbando.
sign-wall-of-death-8 = Aviéntate al público. Nadie te va a cachar: cáeles encima.
sign-wall-of-death-9 = La única salida es por las gradas. Ellos también lo saben.

level-name-last-encore = La última y nos vamos
sign-last-encore-1 = Una más: un popurrí. El escenario está hasta arriba.
sign-last-encore-2 = Solo de batería. Ataca en el aire sobre un resorte y sube más.
sign-last-encore-3 = Ya suena tu rola, y el público se sube contigo.
sign-last-encore-4 = La Muerte está en escena. Si desaparece, está detrás de ti.
sign-last-encore-5 = Remix: sube por la escalera y párate en las formas para archivarte.
sign-last-encore-6 = Ahora las tres rolas a la vez. Esto nadie lo ensayó.

level-name-test-room = Ensayo
sign-test-room-1 = Al muñeco no le duele. El botón junto a Pausa muestra las cajas de golpe.

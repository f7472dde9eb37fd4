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

## Pause

paused = En pausa
resume = Continuar
restart = Reiniciar
home = Menú
undo = Deshacer
duel-waiting = Tienes un duelo a medias. Si empiezas otro, se descarta.
abandon = Nuevo duelo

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
language = Español
language-button = Idioma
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
    [endless] Sin fin
    [daily] Desafío diario
    [descent] La Bajada
    [records] Récords y logros
    [puzzles] Retos
    [chess] Ajedrez
    [maze] Laberinto Mortal
    [replay] Repetición
    [settings] Ajustes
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

## Credits

credits = Créditos
credits-version = Versión { $name }
credits-game = El código, los textos, el arte, los niveles y la música se hicieron para este juego. Es software libre, con licencia MIT o Apache 2.0.
credits-font = La letra es Quicksand, de los autores del proyecto Quicksand, con la licencia SIL Open Font.
credits-libraries = Las páginas siguientes nombran cada biblioteca del juego, con su licencia en inglés. Se usan sin cambios, y el código de cada una está publicado con su nombre como paquete de Rust.

## Privacy

privacy = Privacidad
privacy-summary = Reprieve no tiene anuncios, compras ni rastreo. Nunca pide tu nombre ni tu correo, y no envía nada a sus creadores.
privacy-saves = Tu progreso, tus ajustes, tus repeticiones y los nombres que escribas se guardan en este dispositivo. Si el dispositivo hace copias de seguridad, pueden formar parte de ellas.
privacy-network = El juego usa la red solo cuando se lo pides. Al crear una partida local o unirte a una, envía tus jugadas directamente al otro dispositivo, que puede ver tu dirección de red. No van cifradas.
privacy-server = El juego en línea pasa por un servidor que tú eliges, o por el sitio en el que juegas. Este ve tus jugadas y tu dirección de red, que no guarda. Conserva un identificador aleatorio, un nombre inventado, tu rango y los puntos que publiques. Los demás ven estos tres últimos. La conexión va cifrada si la dirección empieza por https.
privacy-player = Para borrar todo lo que un servidor guarda de ti, abre Versus, luego En línea y luego Tu jugador. Un archivo exportado de tu progreso contiene la llave de ese jugador, así que no lo compartas.
privacy-sharing = Un archivo exportado, una invitación o el registro de un fallo solo van adonde tú los envíes. El portapapeles solo se lee cuando pegas.
privacy-erasing = Para borrarlo todo, desinstala la aplicación en un teléfono, borra los datos del sitio en un navegador o elimina la carpeta de datos del juego en una computadora.

## Este dispositivo

device = Dispositivo
export-progress = Exportar progreso
import-progress = Importar progreso
safe-graphics = Gráficos seguros
device-moving = Exportar guarda en un archivo todo tu progreso, tus ajustes, tus repeticiones y tus colecciones de niveles. Consérvalo como copia, o impórtalo en otro dispositivo.
device-graphics = Si la imagen se ve mal, activa Gráficos seguros. Dibuja con OpenGL ES en vez de Vulkan.
device-erasing = Este navegador puede borrar tu progreso. Safari lo hace tras siete días sin visitas. Para conservarlo, expórtalo, añade el juego a tu pantalla de inicio e impórtalo allí.
saves-at-risk = Este navegador puede borrar tu progreso. Para conservarlo, abre Ajustes y luego Dispositivo.
graphics-unavailable = Este dispositivo no puede dibujar de la otra forma, así que nada cambió.
graphics-failed = Reprieve no pudo usar los gráficos de este dispositivo y debe cerrarse. Tu progreso está a salvo. Reiniciar o actualizar el dispositivo puede ayudar.
export-saved = Se guardó como
export-failed = No se guardó
not-exported = No se pudo guardar el archivo. Quizá no quede espacio.
backup-question = ¿Cambiar tu progreso?
backup-date = Este archivo es del { $name }.
backup-replaces = Reemplaza todo tu progreso, tus niveles y tus ajustes, sin vuelta atrás.
backup-losses = Perderías progreso en: { $name }.
keep-mine = Dejar el mío
restore = Reemplazar
backup-restored = Importado
backup-welcome = Tu progreso ya está aquí. Sigue donde lo dejaste.
backup-damaged = No es un archivo de progreso, o está dañado. Nada cambió.
backup-newer = Este archivo es de una versión más nueva. Actualiza el juego y vuelve a intentarlo.
backup-too-large = El archivo pasaría de { $count } MB. Quita antes algunas colecciones de niveles.
backup-unsaved = No se pudieron leer o escribir las partidas. Quizá no quede espacio. Nada cambió.

## Compartir, pegar y enlaces

share = Compartir
paste = Pegar
pick-file = Elegir archivo
pasted = Pegado
copied = Copiado. Pégalo en un mensaje.
not-copied = No se pudo copiar.
nothing-to-paste = No hay texto para pegar.
link-unknown = Esta versión del juego no conoce ese enlace.
link-in-match = Termina o deja esta partida, y abre el enlace otra vez.
crash-heading = El juego falló
crash-about = Lo sentimos. Un registro del fallo puede ayudar a arreglarlo. Puede nombrar archivos y direcciones de red. No va a ningún lado si no lo compartes.
share-log = Compartir registro
no-thanks = No, gracias

## Para lectores de pantalla

scroll-up = Subir
scroll-down = Bajar
selected = Elegido
locked = Bloqueado
stars-earned = { $count } de 3 estrellas
notches = { $count } de 5

## Shared by the games

previous = Anterior
xolo = Xolo
weeper = La Llorona
dandy = El Catrín
death = La Muerte
tutorial = Tutorial
skip = Saltar
pause = Pausa
you = Tú
victory = ¡Victoria!
defeat = Derrota
draw = Empate
rematch = Revancha
previous-rival = Rival anterior
next-rival = Siguiente rival
back = Volver
close = Cerrar
next = Siguiente
done = Entendido
verbatim = { $name }
options = Opciones
replace-game = Hay una partida en espera. Si empiezas otra, la abandonas.
keep-it = Conservarla
replace = Nueva partida
other-settings = Ajustes
cancel = Cancelar
key-shift = Mayúsculas
key-more = 123
key-space = Espacio
key-erase = Borrar
hint = Pista
retry = Otra vez

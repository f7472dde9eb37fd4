## Title

tagline = La Muerte siempre da otra oportunidad
play = Jugar
continue = Continuar
how-to-play = Cómo jugar
settings = Ajustes
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
rival-easy = Pepita
rival-medium = Don Chucho
rival-hard = La Lechuza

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
caption-penalty = Mientras parpadee esta señal, tus gemas no cuentan.
caption-neutral = Las gemas que perdiste ahora son perlas. ¡Revienta burbujas junto a ellas!
caption-rival-reset = Tu rival perdió gemas. ¡Revienta burbujas junto a una perla y llévatela!
sudden-death-in = Muerte súbita en
sudden-death = MUERTE SÚBITA
caption-sudden-death = No hay más indultos: quien llene su tablero pierde.
end-in = El duelo acaba en
end-gems = ¡{ $count } GEMAS!
end-full-field = ¡LLENO!
end-time = ¡TIEMPO!

## Pause

paused = En pausa
resume = Continuar
restart = Reiniciar
home = Menú

## Result

victory = ¡Victoria!
defeat = Derrota
draw = Empate
won-gems = Llegaste a { $count } gemas.
won-full-field = Tu rival se quedó sin espacio.
won-time = Ibas ganando al acabarse el tiempo.
won-resets = Mismas gemas, pero menos indultos.
lost-gems = Tu rival llegó a { $count } gemas.
lost-full-field = Llenaste el tablero en la muerte súbita.
lost-time = Tu rival iba ganando al acabarse el tiempo.
lost-resets = Mismas gemas, pero más indultos.
drawn = Empate en gemas e indultos.
death-on-victory = «Bien jugado, cariño. Puedo esperar».
death-on-defeat = «Todavía no te toca, corazón».
death-on-draw = «¿Un empate? Cuánta indecisión».
rematch = Revancha

## How to play

back = Volver
next = Siguiente
done = Entendido
help-aim-title = Apunta y revienta
help-aim = Arrastra para apuntar y suelta para lanzar. Junta { $count } o más burbujas del mismo color para reventarlas. Toca el lanzador para cambiar de burbuja.
help-gems-title = Carrera de gemas
help-gems = Revienta o haz caer una gema para ganarla. Las doradas valen más, y las grandes jugadas dan una gema extra. Gana quien reúna primero { $count } gemas.
help-reset-title = El indulto
help-reset = Si cruzas la línea, la Muerte borra tus filas de arriba y te da un escudo. Pero parte de tus gemas se vuelven perlas, y por un momento solo tu rival puede ganarlas.
help-sudden-death-title = Muerte súbita
help-sudden-death = A partir del minuto { $from } no hay más indultos: quien llene su tablero pierde al instante. En el minuto { $to } gana quien tenga más gemas.

## Settings

# The language's own name, on the button that changes it.
language = Español
battery-saver = Ahorro de batería

## Benchmark

benchmark = Rendimiento
bench-about = Unos bots juegan mientras se mide cada cuadro, para ver si este dispositivo mantiene 60 por segundo. La prueba larga muestra si pierde velocidad al calentarse.
bench-short = Medio minuto
bench-long = Diez minutos
stop = Detener
bench-passed = Mantiene 60 fps
bench-failed = No llega a 60 fps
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

save-recovered = Un archivo de guardado estaba dañado, así que se cargó la última copia en buen estado.
save-damaged = Un archivo de guardado está dañado y no se pudo cargar. Se ha conservado tal cual.
save-newer = Tus partidas son de una versión más reciente. Actualiza el juego para usarlas y volver a guardar.
save-unwritable = No se pudo guardar. Puede que el almacenamiento esté lleno o sea de solo lectura. Puedes seguir jugando.

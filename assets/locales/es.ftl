## Title

tagline = La Muerte siempre da otra oportunidad
play = Jugar
how-to-play = Cómo jugar
# The language's own name, on the button that changes it.
language = Español
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
rival-easy = Pepita
rival-medium = Don Chucho
rival-hard = La Lechuza

## Duel

field = Tu campo
launcher = Lanzador
pause = Pausa
you = Tú
rival = Rival
hint-aim = Arrastra para apuntar y suelta para lanzar
hint-cancel = Suelta para cancelar
rows-left =
    { $count ->
        [one] fila libre
       *[other] filas libres
    }
gem-blocked = ¡Sin gemas!
reprieve = ¡INDULTO!
caption-freeze = Un campo lleno te da otra oportunidad, pero tiene un precio.
caption-recovering = El escudo frena las filas nuevas, pero por ahora no ganas gemas.
caption-neutral = Tus gemas perdidas son perlas. ¡Revienta burbujas a su lado antes que tu rival!
caption-rival-reset = Tu rival perdió gemas. ¡Revienta burbujas junto a una perla y llévatela!
sudden-death-in = Muerte súbita en
sudden-death = MUERTE SÚBITA
caption-sudden-death = No hay más indultos: quien llene su campo pierde.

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
lost-gems = Tu rival llegó a { $count } gemas.
lost-full-field = Tu campo se llenó en la muerte súbita.
lost-time = Tu rival iba ganando al acabarse el tiempo.
drawn = Iguales en gemas y en indultos.
death-on-victory = «Bien jugado, cariño. Puedo esperar».
death-on-defeat = «Aún no, cariño. Prueba otra vez».
death-on-draw = «¿Un empate? Cuánta indecisión».
rematch = Revancha

## How to play

back = Volver
next = Siguiente
done = Entendido
help-aim-title = Apunta y revienta
help-aim = Arrastra para apuntar y suelta para lanzar. { $count } o más del mismo color revientan, y cae lo que colgaba de ellas. Toca el lanzador para cambiar de burbuja.
help-gems-title = Carrera de gemas
help-gems = Revienta o haz caer una gema para ganarla. Las doradas valen más, y una gran jugada da una extra. Gana quien llegue primero a { $count }.
help-reset-title = Otra oportunidad
help-reset = Si cruzas la línea, la Muerte borra tus filas de arriba. A cambio, algunas de tus gemas se vuelven perlas. Revienta burbujas junto a una perla para ganarla antes que tu rival.
help-sudden-death-title = Muerte súbita
help-sudden-death = A partir de { $time } no hay más indultos: quien llene su campo pierde al instante. Si se acaba el tiempo, gana quien tenga más gemas.

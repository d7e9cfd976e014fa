<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>carom</name>
    <message>
        <source>There is no level %1: the pack has %2.</source>
        <translation>No existe el nivel %1: el paquete tiene %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a sound file that can be read; the built-in one is used</source>
        <translation>«%1» no es un archivo de sonido legible; se usa el integrado</translation>
    </message>
    <message>
        <source>cannot be deleted: %1</source>
        <translation>no se puede eliminar: %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>it holds no bricks or drops</source>
        <translation>no contiene ladrillos ni cápsulas</translation>
    </message>
    <message>
        <source>Has its own rule</source>
        <translation>Regla propia</translation>
    </message>
    <message>
        <source>The ball leaves these bricks by this rule, not by the level&apos;s.</source>
        <translation>La bola rebota en estos ladrillos según esta regla, no la del nivel.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour such as #e5484d</source>
        <translation>«%1» no es un color como #e5484d</translation>
    </message>
    <message>
        <source>save the pack first, since it names files by their path from its folder</source>
        <translation>guarde antes el paquete, ya que indica los archivos por su ruta desde su carpeta</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Floor&apos;s spin</source>
        <translation>Giro del piso</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>The size of this level&apos;s grid. Bricks that fall outside it are erased.</source>
        <translation>El tamaño de la cuadrícula de este nivel. Los ladrillos que queden fuera se borran.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read as a picture; the built-in one is used</source>
        <translation>«%1» no se puede leer como imagen; se usa la integrada</translation>
    </message>
    <message>
        <source>a grid needs at least one row and one column</source>
        <translation>una cuadrícula necesita al menos una fila y una columna</translation>
    </message>
    <message>
        <source>must be &quot;carom&quot;, not %1</source>
        <translation>debe ser &quot;carom&quot;, no %1</translation>
    </message>
    <message>
        <source>the file has version %1 and needs a newer Carom; this one reads up to version %2</source>
        <translation>el archivo es de la versión %1 y necesita un Carom más reciente; este lee hasta la versión %2</translation>
    </message>
    <message>
        <source>the key must be a row from 0 to %1, not &quot;%2&quot;</source>
        <translation>la clave debe ser una fila de 0 a %1, no &quot;%2&quot;</translation>
    </message>
    <message>
        <source>a pack needs at least one level</source>
        <translation>un paquete necesita al menos un nivel</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>the path runs backwards: x must rise, but %1 comes after %2</source>
        <translation>el recorrido retrocede: x debe aumentar, pero %1 viene después de %2</translation>
    </message>
    <message>
        <source>%1 in column %2 of row %3 is not a key of &quot;bricks&quot;</source>
        <translation>%1 en la columna %2 de la fila %3 no es una clave de &quot;bricks&quot;</translation>
    </message>
    <message>
        <source>%1 in column %2 of row %3 is not a key of &quot;powerUps&quot;</source>
        <translation>%1 en la columna %2 de la fila %3 no es una clave de &quot;powerUps&quot;</translation>
    </message>
    <message>
        <source>%1 in column %2 of row %3 lies outside the layout</source>
        <translation>%1 en la columna %2 de la fila %3 queda fuera de la cuadrícula</translation>
    </message>
    <message>
        <source>is not a key of &quot;powerUps&quot;</source>
        <translation>no es una clave de &quot;powerUps&quot;</translation>
    </message>
    <message>
        <source>must be a colour such as &quot;#e5484d&quot;, not %1</source>
        <translation>debe ser un color como &quot;#e5484d&quot;, no %1</translation>
    </message>
    <message>
        <source>%1 is not a key of &quot;bricks&quot;</source>
        <translation>%1 no es una clave de &quot;bricks&quot;</translation>
    </message>
    <message>
        <source>unknown key, kept as it is</source>
        <translation>clave desconocida, se conserva tal cual</translation>
    </message>
    <message>
        <source>unknown key; it and any further ones are kept as they are</source>
        <translation>clave desconocida; esta y las siguientes se conservan tal cual</translation>
    </message>
    <message>
        <source>unknown key; in a file, each part of a dotted key is an object of its own</source>
        <translation>clave desconocida; en un archivo, cada parte de una clave con puntos es un objeto aparte</translation>
    </message>
    <message>
        <source>unknown key; did you mean &quot;%1&quot;?</source>
        <translation>clave desconocida; ¿quiso decir &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>must be an object in { }, not %1</source>
        <translation>debe ser un objeto entre { }, no %1</translation>
    </message>
    <message>
        <source>must be a list in [ ], not %1</source>
        <translation>debe ser una lista entre [ ], no %1</translation>
    </message>
    <message>
        <source>must be a text in quotes, not %1</source>
        <translation>debe ser un texto entre comillas, no %1</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;; did you mean &quot;%2&quot;?</source>
        <translation>clave desconocida &quot;%1&quot;; ¿quiso decir &quot;%2&quot;?</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing</source>
        <translation>falta la clave &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 must be written without quotes</source>
        <translation>%1 debe escribirse sin comillas</translation>
    </message>
    <message>
        <source>broken JSON: %1</source>
        <translation>JSON no válido: %1</translation>
    </message>
    <message>
        <source>broken JSON: no comma may stand before %1</source>
        <translation>JSON no válido: no puede haber una coma antes de %1</translation>
    </message>
    <message>
        <source>broken JSON: comments are not allowed</source>
        <translation>JSON no válido: no se permiten comentarios</translation>
    </message>
    <message>
        <source>broken JSON: %1 is not a number, true, false or a text in double quotes</source>
        <translation>JSON no válido: %1 no es un número, true, false ni un texto entre comillas dobles</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is given twice</source>
        <translation>la clave &quot;%1&quot; aparece dos veces</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a path from the pack&apos;s folder; the built-in one is used</source>
        <translation>«%1» no es una ruta desde la carpeta del paquete; se usa el archivo integrado</translation>
    </message>
    <message>
        <source>there is no file &quot;%1&quot;; the built-in one is used</source>
        <translation>no existe el archivo «%1»; se usa el integrado</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>no se puede escribir: %1</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>no se puede leer: %1</translation>
    </message>
    <message>
        <source>this is not text in UTF-8 or UTF-16</source>
        <translation>no es texto en UTF-8 ni UTF-16</translation>
    </message>
    <message>
        <source>the gap must have fewer columns than the tower</source>
        <translation>el hueco debe tener menos columnas que la torre</translation>
    </message>
    <message>
        <source>the ball does not fit through the gap, which needs a width of at least %1</source>
        <translation>la bola no cabe por el hueco, que necesita un ancho de al menos %1</translation>
    </message>
    <message>
        <source>no tower could be won under the level&apos;s settings; check its gravity, turn speed, floor gap and spin</source>
        <translation>no se pudo ganar ninguna torre con los ajustes del nivel; revise la gravedad, la velocidad de giro, la altura de piso y el giro</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>The same seed gives the same tower.</source>
        <translation>La misma semilla da la misma torre.</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Pisos</translation>
    </message>
    <message>
        <source>How many floors it has. The last is the goal.</source>
        <translation>Cuántos pisos tiene. El último es la meta.</translation>
    </message>
    <message>
        <source>How many sectors each floor has.</source>
        <translation>Cuántos sectores tiene cada piso.</translation>
    </message>
    <message>
        <source>Gap width</source>
        <translation>Ancho de hueco</translation>
    </message>
    <message>
        <source>How many columns each floor&apos;s gap takes.</source>
        <translation>Cuántas columnas ocupa el hueco de cada piso.</translation>
    </message>
    <message>
        <source>Hazard share</source>
        <translation>Peligro</translation>
    </message>
    <message>
        <source>The share of the platforms that are deadly, as far as a safe way down leaves room.</source>
        <translation>La proporción de plataformas mortales, mientras quede un descenso seguro.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Golpes</translation>
    </message>
    <message>
        <source>How many hits break it.</source>
        <translation>Cuántos golpes lo rompen.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Points for breaking it.</source>
        <translation>Puntos por romperlo.</translation>
    </message>
    <message>
        <source>Indestructible</source>
        <translation>Irrompible</translation>
    </message>
    <message>
        <source>It never breaks, and is not needed for a win.</source>
        <translation>Nunca se rompe y no hace falta para ganar.</translation>
    </message>
    <message>
        <source>Deadly</source>
        <translation>Mortal</translation>
    </message>
    <message>
        <source>A ball that touches it is lost. It never breaks.</source>
        <translation>La bola que lo toca se pierde. Nunca se rompe.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>A ball that touches it wins the level. It never breaks.</source>
        <translation>La bola que lo toca gana el nivel. Nunca se rompe.</translation>
    </message>
    <message>
        <source>Explodes</source>
        <translation>Explota</translation>
    </message>
    <message>
        <source>Breaking it breaks the breakable ones among its eight neighbours.</source>
        <translation>Al romperse, rompe los rompibles de entre sus ocho vecinos.</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Invisible</translation>
    </message>
    <message>
        <source>It is not drawn in play until it is hit.</source>
        <translation>No se ve en el juego hasta que recibe un golpe.</translation>
    </message>
    <message>
        <source>Heals after</source>
        <translation>Se cura tras</translation>
    </message>
    <message>
        <source>The time in which it regains one hit when damaged; 0 is never.</source>
        <translation>El tiempo en que se recupera de un golpe; 0 es nunca.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Patrón</translation>
    </message>
    <message>
        <source>A built-in texture for its top.</source>
        <translation>Una textura integrada para su cara superior.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Liso</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Piedra</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Madera</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>Escamas</translation>
    </message>
    <message>
        <source>Circuit</source>
        <translation>Circuito</translation>
    </message>
    <message>
        <source>a key is one character, other than a dot or a space</source>
        <translation>una clave es un solo carácter que no sea un punto ni un espacio</translation>
    </message>
    <message>
        <source>Ball speed</source>
        <translation>Vel. de bola</translation>
    </message>
    <message>
        <source>Multiplies the ball&apos;s speed and its top speed. In Helix the whole game runs so much faster.</source>
        <translation>Multiplica la velocidad de la bola y su máximo. En Helix acelera todo el juego en esa medida.</translation>
    </message>
    <message>
        <source>Paddle width</source>
        <translation>Ancho de pala</translation>
    </message>
    <message>
        <source>Multiplies the paddle&apos;s width.</source>
        <translation>Multiplica el ancho de la pala.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Is added to the lives. One is always left, and unlimited lives stay so.</source>
        <translation>Se suma a las vidas. Siempre queda una, y las ilimitadas siguen siéndolo.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Half its width.</source>
        <translation>La mitad de su ancho.</translation>
    </message>
    <message>
        <source>u</source>
        <translation>u</translation>
    </message>
    <message>
        <source>How many hits break it; 0 is unbreakable.</source>
        <translation>Cuántos golpes lo rompen; 0 es irrompible.</translation>
    </message>
    <message>
        <source>Returns after</source>
        <translation>Vuelve tras</translation>
    </message>
    <message>
        <source>How long it stays broken; 0 is for ever. It waits until no ball is in its way.</source>
        <translation>Cuánto tiempo sigue roto; 0 es para siempre. Espera a que ninguna bola le estorbe.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>How fast it moves along its path.</source>
        <translation>A qué velocidad sigue su recorrido.</translation>
    </message>
    <message>
        <source>u/s</source>
        <translation>u/s</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>From end to end.</source>
        <translation>De extremo a extremo.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Anticlockwise, from lying level.</source>
        <translation>En sentido antihorario, desde la horizontal.</translation>
    </message>
    <message>
        <source>One-sided</source>
        <translation>Unilateral</translation>
    </message>
    <message>
        <source>It stops balls only on the side that faces up at angle 0, and lets the others through.</source>
        <translation>Solo detiene las bolas por el lado que mira arriba con ángulo 0, y deja pasar las demás.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>What kind of object it is.</source>
        <translation>Qué tipo de objeto es.</translation>
    </message>
    <message>
        <source>Floater</source>
        <translation>Flotador</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Barrera</translation>
    </message>
    <message>
        <source>Gravity zone</source>
        <translation>Zona de gravedad</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 64 MiB</source>
        <translation>el archivo supera el límite de 64 MiB</translation>
    </message>
    <message>
        <source>nested deeper than the limit of 64</source>
        <translation>el anidamiento supera el límite de 64</translation>
    </message>
    <message>
        <source>more than the limit of 5 million values</source>
        <translation>se supera el límite de 5 millones de valores</translation>
    </message>
    <message>
        <source>more than the limit of 2,000 levels</source>
        <translation>se supera el límite de 2000 niveles</translation>
    </message>
    <message>
        <source>more than the limit of 512 columns</source>
        <translation>se supera el límite de 512 columnas</translation>
    </message>
    <message>
        <source>more than the limit of 512 rows</source>
        <translation>se supera el límite de 512 filas</translation>
    </message>
    <message>
        <source>more than the limit of 32 million cells in a pack</source>
        <translation>se supera el límite de 32 millones de celdas por paquete</translation>
    </message>
    <message>
        <source>more than the limit of 255 brick kinds</source>
        <translation>se supera el límite de 255 tipos de ladrillo</translation>
    </message>
    <message>
        <source>more than the limit of 255 power-ups</source>
        <translation>se supera el límite de 255 poderes</translation>
    </message>
    <message>
        <source>more than the limit of 1,000 objects in a level</source>
        <translation>se supera el límite de 1000 objetos por nivel</translation>
    </message>
    <message>
        <source>more than the limit of 256 points in a path</source>
        <translation>se supera el límite de 256 puntos por recorrido</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is taken</source>
        <translation>la clave &quot;%1&quot; ya está en uso</translation>
    </message>
    <message>
        <source>no brick kind has the key &quot;%1&quot;</source>
        <translation>ningún tipo de ladrillo tiene la clave &quot;%1&quot;</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>The distance from the left wall.</source>
        <translation>La distancia a la pared izquierda.</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>The height over the bottom edge.</source>
        <translation>La altura sobre el borde inferior.</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Recta</translation>
    </message>
    <message>
        <source>Bowl</source>
        <translation>Cuenco</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Colina</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Onda</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampa</translation>
    </message>
    <message>
        <source>each point of the path must lie to the right of the one before</source>
        <translation>cada punto del recorrido debe quedar a la derecha del anterior</translation>
    </message>
    <message>
        <source>How strong the effect is.</source>
        <translation>La intensidad del efecto.</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Adds the amount to the score.</source>
        <translation>Suma la cantidad a la puntuación.</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Vida</translation>
    </message>
    <message>
        <source>Adds so many lives. A negative amount never takes the last one.</source>
        <translation>Añade ese número de vidas. Una cantidad negativa nunca quita la última.</translation>
    </message>
    <message>
        <source>Multiplies the paddle&apos;s width by the amount.</source>
        <translation>Multiplica el ancho de la pala por la cantidad.</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Factor</translation>
    </message>
    <message>
        <source>Multiplies the speed of every ball by the amount.</source>
        <translation>Multiplica la velocidad de cada bola por la cantidad.</translation>
    </message>
    <message>
        <source>Extra ball</source>
        <translation>Bola extra</translation>
    </message>
    <message>
        <source>Launches so many more balls from the paddle.</source>
        <translation>Lanza desde la pala ese número de bolas más.</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Bolas</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>División</translation>
    </message>
    <message>
        <source>Turns each ball in flight into so many.</source>
        <translation>Divide cada bola en vuelo en ese número de bolas.</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>En</translation>
    </message>
    <message>
        <source>Sticky paddle</source>
        <translation>Pala adhesiva</translation>
    </message>
    <message>
        <source>The paddle holds a ball until it is launched.</source>
        <translation>La pala retiene la bola hasta que se lanza.</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Misiles</translation>
    </message>
    <message>
        <source>The paddle fires so many missiles a second.</source>
        <translation>La pala dispara ese número de misiles por segundo.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Cadencia</translation>
    </message>
    <message>
        <source>/s</source>
        <translation>/s</translation>
    </message>
    <message>
        <source>Piercing ball</source>
        <translation>Bola perforante</translation>
    </message>
    <message>
        <source>Balls smash through breakable bricks without bouncing.</source>
        <translation>Las bolas atraviesan los ladrillos rompibles sin rebotar.</translation>
    </message>
    <message>
        <source>Safety floor</source>
        <translation>Suelo protector</translation>
    </message>
    <message>
        <source>A floor closes the void.</source>
        <translation>Un suelo cierra el vacío.</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>What catching it does.</source>
        <translation>Qué ocurre al atraparlo.</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>How long the effect lasts; 0 is until the life ends.</source>
        <translation>Cuánto dura el efecto; 0 es hasta perder la vida.</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>How many hide in breakable bricks that have no drop yet.</source>
        <translation>Cuántos se ocultan en ladrillos rompibles que aún no tienen cápsula.</translation>
    </message>
    <message>
        <source>Springy</source>
        <translation>Saltarín</translation>
    </message>
    <message>
        <source>The ball leaves a floor as fast as it hit it.</source>
        <translation>La bola sale de un piso tan rápido como llegó.</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Constante</translation>
    </message>
    <message>
        <source>The ball always rises to the same height.</source>
        <translation>La bola siempre sube a la misma altura.</translation>
    </message>
    <message>
        <source>Lively</source>
        <translation>Animado</translation>
    </message>
    <message>
        <source>Walls send the ball off at random angles. No gravity.</source>
        <translation>Las paredes desvían la bola en ángulos al azar. Sin gravedad.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Walls and bricks are mirrors. No gravity.</source>
        <translation>Las paredes y los ladrillos son espejos. Sin gravedad.</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Pesado</translation>
    </message>
    <message>
        <source>Strong gravity, and a paddle that throws the ball hard.</source>
        <translation>Gravedad fuerte y una pala que lanza la bola con fuerza.</translation>
    </message>
    <message>
        <source>Low gravity</source>
        <translation>Gravedad baja</translation>
    </message>
    <message>
        <source>Slow, wide arcs.</source>
        <translation>Arcos lentos y amplios.</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>nivel %1</translation>
    </message>
    <message>
        <source>must be true or false, not %1</source>
        <translation>debe ser true o false, no %1</translation>
    </message>
    <message>
        <source>must be one of %1, not %2</source>
        <translation>debe ser uno de %1, no %2</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2, not %3</source>
        <translation>debe ser un número entero de %1 a %2, no %3</translation>
    </message>
    <message>
        <source>must be a number from %1 to %2, not %3</source>
        <translation>debe ser un número de %1 a %2, no %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not KEY=VALUE</source>
        <translation>&quot;%1&quot; no tiene la forma CLAVE=VALOR</translation>
    </message>
    <message>
        <source>there is no setting &quot;%1&quot;; did you mean &quot;%2&quot;?</source>
        <translation>no existe el ajuste &quot;%1&quot;; ¿quiso decir &quot;%2&quot;?</translation>
    </message>
    <message>
        <source>there is no setting &quot;%1&quot;</source>
        <translation>no existe el ajuste &quot;%1&quot;</translation>
    </message>
    <message>
        <source>min (%1) must not exceed max (%2)</source>
        <translation>min (%1) no debe superar a max (%2)</translation>
    </message>
    <message>
        <source>u/s²</source>
        <translation>u/s²</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation>Acotado</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Azar</translation>
    </message>
    <message>
        <source>Mirror leaves at the angle of arrival, clamp pushes that angle into the range, and random draws one from the range.</source>
        <translation>«Espejo» conserva el ángulo de llegada, «Acotado» lo ajusta al intervalo y «Azar» elige uno del intervalo.</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Dirigido</translation>
    </message>
    <message>
        <source>Aim leaves at the least angle from the paddle&apos;s centre and at the greatest from its ends. Mirror, clamp and random act as on walls.</source>
        <translation>«Dirigido» da el ángulo mínimo en el centro de la pala y el máximo en sus extremos. «Espejo», «Acotado» y «Azar» actúan como en las paredes.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Min angle</source>
        <translation>Ángulo mín.</translation>
    </message>
    <message>
        <source>The least angle from the surface&apos;s normal at which the ball leaves.</source>
        <translation>El menor ángulo con que sale la bola, respecto a la normal de la superficie.</translation>
    </message>
    <message>
        <source>Max angle</source>
        <translation>Ángulo máx.</translation>
    </message>
    <message>
        <source>The greatest angle from the surface&apos;s normal at which the ball leaves.</source>
        <translation>El mayor ángulo con que sale la bola, respecto a la normal de la superficie.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Breakout</source>
        <translation>Breakout</translation>
    </message>
    <message>
        <source>Helix</source>
        <translation>Helix</translation>
    </message>
    <message>
        <source>The game that the level is for.</source>
        <translation>El juego al que pertenece el nivel.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>The distance between the side walls.</source>
        <translation>La distancia entre las paredes laterales.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>The distance from the bottom edge to the ceiling.</source>
        <translation>La distancia del borde inferior al techo.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>Vacío</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Pared</translation>
    </message>
    <message>
        <source>A void takes the ball; a wall closes the box.</source>
        <translation>El vacío se traga la bola; una pared cierra el campo.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Panal</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Ondas</translation>
    </message>
    <message>
        <source>The built-in texture behind the field, unless the pack has a picture of its own.</source>
        <translation>La textura integrada tras el campo, salvo que el paquete tenga su propia imagen.</translation>
    </message>
    <message>
        <source>Brick width</source>
        <translation>Ancho de ladrillo</translation>
    </message>
    <message>
        <source>The width of every brick.</source>
        <translation>El ancho de cada ladrillo.</translation>
    </message>
    <message>
        <source>Brick height</source>
        <translation>Alto de ladrillo</translation>
    </message>
    <message>
        <source>The height of every brick.</source>
        <translation>El alto de cada ladrillo.</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>Separación</translation>
    </message>
    <message>
        <source>The gap between neighbouring bricks.</source>
        <translation>El espacio entre ladrillos vecinos.</translation>
    </message>
    <message>
        <source>Left offset</source>
        <translation>Margen izq.</translation>
    </message>
    <message>
        <source>From the left wall to the first column.</source>
        <translation>De la pared izquierda a la primera columna.</translation>
    </message>
    <message>
        <source>Top offset</source>
        <translation>Margen sup.</translation>
    </message>
    <message>
        <source>From the ceiling to the first row.</source>
        <translation>Del techo a la primera fila.</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Bola</translation>
    </message>
    <message>
        <source>Half the ball&apos;s width.</source>
        <translation>La mitad del ancho de la bola.</translation>
    </message>
    <message>
        <source>The ball&apos;s speed at launch and off the paddle.</source>
        <translation>La velocidad de la bola al lanzarla y al salir de la pala.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>Speed gained in each second of play. A new life starts at the plain speed again.</source>
        <translation>Velocidad ganada por segundo de juego. Cada vida nueva empieza a la velocidad base.</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Vel. máxima</translation>
    </message>
    <message>
        <source>The ball never goes faster, not even under gravity.</source>
        <translation>La bola nunca va más rápido, ni siquiera con gravedad.</translation>
    </message>
    <message>
        <source>Min launch</source>
        <translation>Saque mín.</translation>
    </message>
    <message>
        <source>The least angle from straight up at which the ball is launched, to a random side.</source>
        <translation>El menor ángulo de saque respecto a la vertical, hacia un lado al azar.</translation>
    </message>
    <message>
        <source>Max launch</source>
        <translation>Saque máx.</translation>
    </message>
    <message>
        <source>The greatest angle from straight up at which the ball is launched.</source>
        <translation>El mayor ángulo de saque respecto a la vertical.</translation>
    </message>
    <message>
        <source>Takes brick colour</source>
        <translation>Color del ladrillo</translation>
    </message>
    <message>
        <source>The ball takes the colour of the brick that it last hit.</source>
        <translation>La bola toma el color del último ladrillo que golpeó.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>Lateral</translation>
    </message>
    <message>
        <source>Pulls the ball to the right, or to the left when negative.</source>
        <translation>Atrae la bola a la derecha, o a la izquierda si es negativa.</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Pulls the ball up, or down when negative.</source>
        <translation>Atrae la bola hacia arriba, o hacia abajo si es negativa.</translation>
    </message>
    <message>
        <source>Side wall bounce</source>
        <translation>Rebote en paredes</translation>
    </message>
    <message>
        <source>Ceiling bounce</source>
        <translation>Rebote en el techo</translation>
    </message>
    <message>
        <source>Brick bounce</source>
        <translation>Rebote en ladrillos</translation>
    </message>
    <message>
        <source>Object bounce</source>
        <translation>Rebote en objetos</translation>
    </message>
    <message>
        <source>Paddle bounce</source>
        <translation>Rebote en la pala</translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation>Pala</translation>
    </message>
    <message>
        <source>Has a paddle</source>
        <translation>Con pala</translation>
    </message>
    <message>
        <source>Without one the level is a physics sandbox; the ball launches from where the paddle would be.</source>
        <translation>Sin ella, el nivel es un laboratorio de física; la bola sale de donde estaría la pala.</translation>
    </message>
    <message>
        <source>The paddle&apos;s width.</source>
        <translation>El ancho de la pala.</translation>
    </message>
    <message>
        <source>The paddle&apos;s thickness.</source>
        <translation>El grosor de la pala.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>The height of the paddle&apos;s centre over the bottom edge.</source>
        <translation>La altura del centro de la pala sobre el borde inferior.</translation>
    </message>
    <message>
        <source>How fast the paddle can move; 0 is no limit.</source>
        <translation>A qué velocidad puede moverse la pala; 0 es sin límite.</translation>
    </message>
    <message>
        <source>How quickly the paddle gains and loses speed; 0 is no limit.</source>
        <translation>Con qué rapidez acelera y frena la pala; 0 es sin límite.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Balls that the player may lose; 0 is unlimited.</source>
        <translation>Bolas que se pueden perder; 0 es sin límite.</translation>
    </message>
    <message>
        <source>Nudge after</source>
        <translation>Empujar tras</translation>
    </message>
    <message>
        <source>A ball that touches neither the paddle nor a breakable brick for so long is nudged; 0 is never.</source>
        <translation>Se empuja la bola que pasa este tiempo sin tocar la pala ni un ladrillo rompible; 0 es nunca.</translation>
    </message>
    <message>
        <source>Fall</source>
        <translation>Caída</translation>
    </message>
    <message>
        <source>Pulls the ball down the tower.</source>
        <translation>Atrae la bola torre abajo.</translation>
    </message>
    <message>
        <source>The ball never falls faster.</source>
        <translation>La bola nunca cae más rápido.</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>Elástico</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fijo</translation>
    </message>
    <message>
        <source>An elastic ball leaves at the speed of the hit; a fixed one always rises by the bounce height.</source>
        <translation>Con rebote elástico, la bola sale a la velocidad del golpe; con fijo, siempre sube la altura de rebote.</translation>
    </message>
    <message>
        <source>Bounce height</source>
        <translation>Altura de rebote</translation>
    </message>
    <message>
        <source>How far the ball rises if its bounce is fixed.</source>
        <translation>Cuánto sube la bola si su rebote es fijo.</translation>
    </message>
    <message>
        <source>Turn speed</source>
        <translation>Vel. de giro</translation>
    </message>
    <message>
        <source>How fast the player can turn the tower.</source>
        <translation>A qué velocidad se puede girar la torre.</translation>
    </message>
    <message>
        <source>Smash after</source>
        <translation>Romper tras</translation>
    </message>
    <message>
        <source>Floors in one fall after which the next platform is smashed, even a deadly one; 0 is never.</source>
        <translation>Pisos de una sola caída tras los que se rompe la siguiente plataforma, aunque sea mortal; 0 es nunca.</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Torre</translation>
    </message>
    <message>
        <source>Floor gap</source>
        <translation>Altura de piso</translation>
    </message>
    <message>
        <source>From the top of one floor to the top of the next.</source>
        <translation>De la cara superior de un piso a la del siguiente.</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Alto de cápsula</translation>
    </message>
    <message>
        <source>How far over the first floor the ball starts.</source>
        <translation>A qué altura sobre el primer piso empieza la bola.</translation>
    </message>
    <message>
        <source>From the middle of the pole to the ball.</source>
        <translation>Del centro del poste a la bola.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Grosor</translation>
    </message>
    <message>
        <source>From a floor&apos;s top to its underside.</source>
        <translation>De la cara superior de un piso a la inferior.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>How fast the floor turns by itself: toward higher columns, or lower ones when negative.</source>
        <translation>A qué velocidad gira el piso por sí solo: hacia columnas mayores, o menores si es negativo.</translation>
    </message>
    <message>
        <source>floor %1 has no gap that the ball fits through</source>
        <translation>el piso %1 no tiene ningún hueco por el que quepa la bola</translation>
    </message>
    <message>
        <source>Open a Gap</source>
        <translation>Abrir un hueco</translation>
    </message>
    <message>
        <source>bricks in the paddle&apos;s way: %1, from column %2, row %3</source>
        <translation>ladrillos que estorban a la pala: %1, desde la columna %2, fila %3</translation>
    </message>
    <message>
        <source>object %1 is in the paddle&apos;s way</source>
        <translation>el objeto %1 estorba a la pala</translation>
    </message>
    <message>
        <source>Remove Object</source>
        <translation>Quitar objeto</translation>
    </message>
    <message>
        <source>Remove Bricks</source>
        <translation>Quitar ladrillos</translation>
    </message>
    <message>
        <source>Remove Drops</source>
        <translation>Quitar cápsulas</translation>
    </message>
    <message>
        <source>no breakable brick and no goal, so playing the pack skips this level</source>
        <translation>no hay ladrillos rompibles ni meta, así que este nivel se omite al jugar el paquete</translation>
    </message>
    <message>
        <source>the tower has no goal, so playing the pack skips it</source>
        <translation>la torre no tiene meta, así que se omite al jugar el paquete</translation>
    </message>
    <message>
        <source>Make Last Floor a Goal</source>
        <translation>Hacer meta el último piso</translation>
    </message>
    <message>
        <source>Speed Up Ball</source>
        <translation>Acelerar la bola</translation>
    </message>
    <message>
        <source>bricks that the ball cannot climb to: %1, from column %2, row %3</source>
        <translation>ladrillos a los que la bola no puede subir: %1, desde la columna %2, fila %3</translation>
    </message>
    <message>
        <source>bricks too high for the ball without help: %1, from column %2, row %3</source>
        <translation>ladrillos demasiado altos para la bola sin ayuda: %1, desde la columna %2, fila %3</translation>
    </message>
    <message>
        <source>Fit Grid to Field</source>
        <translation>Ajustar cuadrícula al campo</translation>
    </message>
    <message>
        <source>bricks that lie partly or wholly outside the field: %1, from column %2, row %3</source>
        <translation>ladrillos total o parcialmente fuera del campo: %1, desde la columna %2, fila %3</translation>
    </message>
    <message>
        <source>object %1 lies outside the field</source>
        <translation>el objeto %1 queda fuera del campo</translation>
    </message>
    <message>
        <source>drops that never fall, as no brick breaks there: %1, from column %2, row %3</source>
        <translation>cápsulas que nunca caen porque ahí no se rompe ningún ladrillo: %1, desde la columna %2, fila %3</translation>
    </message>
    <message>
        <source>more random drops (%1) than bricks to hide them in (%2)</source>
        <translation>más cápsulas al azar (%1) que ladrillos donde ocultarlas (%2)</translation>
    </message>
    <message>
        <source>bricks that no ball can touch: %1, from column %2, row %3</source>
        <translation>ladrillos que ninguna bola puede tocar: %1, desde la columna %2, fila %3</translation>
    </message>
    <message>
        <source>goals that no ball can touch: %1, from column %2, row %3</source>
        <translation>metas que ninguna bola puede tocar: %1, desde la columna %2, fila %3</translation>
    </message>
    <message>
        <source>the file has no cells</source>
        <translation>el archivo no tiene celdas</translation>
    </message>
    <message>
        <source>a cell holds only a kind&apos;s key: not its colour or rules, nor a level&apos;s name or author</source>
        <translation>una celda solo guarda la clave de un tipo: no su color ni sus reglas, ni el nombre o el autor del nivel</translation>
    </message>
    <message>
        <source>the format cannot hold drops</source>
        <translation>el formato no admite cápsulas</translation>
    </message>
    <message>
        <source>CSV grid</source>
        <translation>Cuadrícula CSV</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>hay unas comillas sin cerrar</translation>
    </message>
    <message>
        <source>the game has no power-up like &quot;%1&quot;, so its drops are left out</source>
        <translation>el juego no tiene un poder como «%1», así que se omiten sus cápsulas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; becomes the game&apos;s nearest, &quot;%2&quot;</source>
        <translation>«%1» pasa a ser lo más parecido del juego, «%2»</translation>
    </message>
    <message>
        <source>it is for another game, and is left out</source>
        <translation>es de otro juego y se omite</translation>
    </message>
    <message>
        <source>the game&apos;s grid has %1 × %2 cells; left out are bricks: %3, drops: %4</source>
        <translation>la cuadrícula del juego tiene %1 × %2 celdas; se omiten ladrillos: %3, cápsulas: %4</translation>
    </message>
    <message>
        <source>the format cannot hold these settings: %1</source>
        <translation>el formato no admite estos ajustes: %1</translation>
    </message>
    <message>
        <source>the format cannot hold floaters, barriers or zones</source>
        <translation>el formato no admite flotadores, barreras ni zonas</translation>
    </message>
    <message>
        <source>Carom pack</source>
        <translation>Paquete de Carom</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>PNG contact sheet</source>
        <translation>Hoja de contactos PNG</translation>
    </message>
    <message>
        <source>Pierceable</source>
        <translation>Perforable</translation>
    </message>
    <message>
        <source>A piercing ball breaks it although it is indestructible.</source>
        <translation>Una bola perforante lo rompe aunque sea irrompible.</translation>
    </message>
    <message>
        <source>Blast delay</source>
        <translation>Retardo</translation>
    </message>
    <message>
        <source>The time from its breaking to its explosion.</source>
        <translation>El tiempo desde que se rompe hasta que explota.</translation>
    </message>
    <message>
        <source>Starts damaged</source>
        <translation>Daño inicial</translation>
    </message>
    <message>
        <source>Hits that it has taken at the start, and regains if it heals. One is always left.</source>
        <translation>Golpes que ya ha recibido al empezar y que recupera si se cura. Siempre queda uno.</translation>
    </message>
    <message>
        <source>Gold shower</source>
        <translation>Lluvia de oro</translation>
    </message>
    <message>
        <source>Bricks without a drop let fall the points power-up nearest to the amount. If the pack has none, they pay the amount.</source>
        <translation>Los ladrillos sin cápsula sueltan el poder de puntos más cercano a la cantidad. Si el paquete no tiene ninguno, dan la cantidad.</translation>
    </message>
    <message>
        <source>Paddle growth</source>
        <translation>Pala creciente</translation>
    </message>
    <message>
        <source>Adds the amount to the paddle&apos;s width with each catch, up to the limit, until the life ends.</source>
        <translation>Cada captura suma la cantidad al ancho de la pala, sin pasar del límite, hasta perder la vida.</translation>
    </message>
    <message>
        <source>Frozen paddle</source>
        <translation>Pala congelada</translation>
    </message>
    <message>
        <source>The paddle cannot move.</source>
        <translation>La pala no puede moverse.</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Sorpresa</translation>
    </message>
    <message>
        <source>Acts as one of the pack&apos;s other power-ups, drawn at random.</source>
        <translation>Actúa como otro de los poderes del paquete, elegido al azar.</translation>
    </message>
    <message>
        <source>Balls fly at the level&apos;s top speed.</source>
        <translation>Las bolas van a la velocidad máxima del nivel.</translation>
    </message>
    <message>
        <source>Base speed</source>
        <translation>Vel. base</translation>
    </message>
    <message>
        <source>Balls fly at the level&apos;s plain speed, without what they have gained.</source>
        <translation>Las bolas van a la velocidad base del nivel, sin la que hayan ganado.</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Comodín</translation>
    </message>
    <message>
        <source>Each good drop that is falling acts so many times, and the others vanish.</source>
        <translation>Cada cápsula buena que esté cayendo actúa ese número de veces, y las demás desaparecen.</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Veces</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Oscuridad</translation>
    </message>
    <message>
        <source>Bricks and objects cannot be seen.</source>
        <translation>Los ladrillos y los objetos no se ven.</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>Caos</translation>
    </message>
    <message>
        <source>Balls leave bricks at random angles.</source>
        <translation>Las bolas rebotan en los ladrillos con ángulos al azar.</translation>
    </message>
    <message>
        <source>Ghost paddle</source>
        <translation>Pala fantasma</translation>
    </message>
    <message>
        <source>A paddle that rests for so long vanishes until it moves.</source>
        <translation>La pala que pasa este tiempo quieta desaparece hasta que se mueve.</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Tras</translation>
    </message>
    <message>
        <source>End all</source>
        <translation>Terminar todo</translation>
    </message>
    <message>
        <source>Ends every effect that has a time.</source>
        <translation>Termina todos los efectos con duración.</translation>
    </message>
    <message>
        <source>Extra time</source>
        <translation>Tiempo extra</translation>
    </message>
    <message>
        <source>Adds so many seconds to every effect that has a time.</source>
        <translation>Añade esos segundos a todos los efectos con duración.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Explosive ball</source>
        <translation>Bola explosiva</translation>
    </message>
    <message>
        <source>A breakable brick that a ball hits explodes.</source>
        <translation>El ladrillo rompible que golpea una bola explota.</translation>
    </message>
    <message>
        <source>Good magnet</source>
        <translation>Imán bueno</translation>
    </message>
    <message>
        <source>Good drops drift toward the paddle.</source>
        <translation>Las cápsulas buenas se desvían hacia la pala.</translation>
    </message>
    <message>
        <source>Bad magnet</source>
        <translation>Imán malo</translation>
    </message>
    <message>
        <source>Bad drops drift toward the paddle.</source>
        <translation>Las cápsulas malas se desvían hacia la pala.</translation>
    </message>
    <message>
        <source>Weak ball</source>
        <translation>Bola débil</translation>
    </message>
    <message>
        <source>So many in a hundred hits do a brick no damage.</source>
        <translation>De cada cien golpes, este número no daña el ladrillo.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Lose a life</source>
        <translation>Perder una vida</translation>
    </message>
    <message>
        <source>Costs a life, even the last one.</source>
        <translation>Cuesta una vida, incluso la última.</translation>
    </message>
    <message>
        <source>Finish the level</source>
        <translation>Completar el nivel</translation>
    </message>
    <message>
        <source>Wins the level at once.</source>
        <translation>Gana el nivel al instante.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Shows every invisible brick.</source>
        <translation>Muestra todos los ladrillos invisibles.</translation>
    </message>
    <message>
        <source>Soften</source>
        <translation>Ablandar</translation>
    </message>
    <message>
        <source>Leaves every breakable brick with one hit.</source>
        <translation>Deja cada ladrillo rompible a un golpe de romperse.</translation>
    </message>
    <message>
        <source>More bombs</source>
        <translation>Más bombas</translation>
    </message>
    <message>
        <source>The breakable bricks on the four sides of an explosive one become like it.</source>
        <translation>Los ladrillos rompibles a los cuatro lados de uno explosivo se vuelven como él.</translation>
    </message>
    <message>
        <source>Time adds up</source>
        <translation>Acumula tiempo</translation>
    </message>
    <message>
        <source>Catching it again adds to its time, rather than starting it afresh.</source>
        <translation>Atraparlo de nuevo alarga su duración en vez de reiniciarla.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Lasting power-ups with the same number end one another; 0 is no group.</source>
        <translation>Los poderes duraderos con el mismo número se anulan entre sí; 0 es sin grupo.</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Límite</translation>
    </message>
    <message>
        <source>Fall speed</source>
        <translation>Vel. de caída</translation>
    </message>
    <message>
        <source>How fast its drop falls; 0 is a quarter of the field&apos;s height a second.</source>
        <translation>A qué velocidad cae su cápsula; 0 es un cuarto del alto del campo por segundo.</translation>
    </message>
    <message>
        <source>Drop width</source>
        <translation>Ancho de cápsula</translation>
    </message>
    <message>
        <source>How wide its drop is; 0 suits the field.</source>
        <translation>El ancho de su cápsula; 0 lo adapta al campo.</translation>
    </message>
    <message>
        <source>How high its drop is, at most its width; 0 suits the field.</source>
        <translation>El alto de su cápsula, como mucho su ancho; 0 lo adapta al campo.</translation>
    </message>
    <message>
        <source>Games each</source>
        <translation>Partidas por jugador</translation>
    </message>
    <message>
        <source>More games give a narrower interval, and take longer.</source>
        <translation>Más partidas dan un intervalo más estrecho y tardan más.</translation>
    </message>
    <message>
        <source>bricks that only a power-up might reach: %1, from column %2, row %3</source>
        <translation>ladrillos que solo un poder podría alcanzar: %1, desde la columna %2, fila %3</translation>
    </message>
    <message>
        <source>longer than the limit of 24 hours</source>
        <translation>supera el límite de 24 horas</translation>
    </message>
    <message>
        <source>there must be one for each whole second</source>
        <translation>debe haber uno por cada segundo entero</translation>
    </message>
    <message>
        <source>must be the digits of a whole number, not %1</source>
        <translation>deben ser las cifras de un número entero, no %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column %2, row %3 has become a brick kind</source>
        <translation>&quot;%1&quot; en la columna %2, fila %3 se ha convertido en un tipo de ladrillo</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gets the game&apos;s own look and rules</source>
        <translation>&quot;%1&quot; toma el aspecto y las reglas del juego</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no row and no gift, and is left out</source>
        <translation>&quot;%1&quot; no es una fila ni un regalo, y se omite</translation>
    </message>
    <message>
        <source>bricks outside the game&apos;s %1 × %2 cells are left out</source>
        <translation>se omiten los ladrillos fuera de las %1 × %2 celdas del juego</translation>
    </message>
    <message>
        <source>a cell is given two bricks; the later one is kept</source>
        <translation>una celda recibe dos ladrillos; se conserva el último</translation>
    </message>
    <message>
        <source>the game does not know &quot;%1&quot;, and makes it a plain brick</source>
        <translation>el juego no conoce &quot;%1&quot; y lo convierte en un ladrillo simple</translation>
    </message>
    <message>
        <source>a gift has no brick at its position, and is left out</source>
        <translation>un regalo no tiene ladrillo en su posición, y se omite</translation>
    </message>
    <message>
        <source>these unknown gifts pay 30 points, and are kept for export: %1</source>
        <translation>estos regalos desconocidos dan 30 puntos y se conservan para exportar: %1</translation>
    </message>
    <message>
        <source>only in the game does the magic wand make unbreakable bricks breakable</source>
        <translation>solo en el juego la varita mágica vuelve rompibles los ladrillos irrompibles</translation>
    </message>
    <message>
        <source>a blast takes eight neighbours here; in the game four, unbreakable or not</source>
        <translation>aquí una explosión alcanza a ocho vecinos; en el juego a cuatro, aunque sean irrompibles</translation>
    </message>
    <message>
        <source>all hidden bricks must be cleared here; in the game, only those found</source>
        <translation>aquí hay que romper todos los ladrillos ocultos; en el juego, solo los descubiertos</translation>
    </message>
    <message>
        <source>the file has no level</source>
        <translation>el archivo no tiene ningún nivel</translation>
    </message>
    <message>
        <source>each drop needs a brick of its own; left out are: %1</source>
        <translation>cada cápsula necesita su propio ladrillo; se omiten: %1</translation>
    </message>
    <message>
        <source>the game cannot get past a level with nothing to break; it is left out</source>
        <translation>el juego no puede superar un nivel sin nada que romper; se omite</translation>
    </message>
    <message>
        <source>the format cannot hold the author</source>
        <translation>el formato no puede guardar el autor</translation>
    </message>
    <message>
        <source>control characters in the name become spaces</source>
        <translation>los caracteres de control del nombre pasan a ser espacios</translation>
    </message>
    <message>
        <source>the game could play none of these levels</source>
        <translation>el juego no podría jugar ninguno de estos niveles</translation>
    </message>
    <message>
        <source>LBreakout level set</source>
        <translation>Niveles de LBreakout</translation>
    </message>
    <message>
        <source>one line of author and one of name should stand here</source>
        <translation>aquí debería haber una línea de autor y otra de nombre</translation>
    </message>
    <message>
        <source>a grid ends after %1 of its %2 rows; the rest is left empty</source>
        <translation>una cuadrícula termina tras %1 de sus %2 filas; el resto queda vacío</translation>
    </message>
    <message>
        <source>a row has fewer than %1 cells; the rest is left empty</source>
        <translation>una fila tiene menos de %1 celdas; el resto queda vacío</translation>
    </message>
    <message>
        <source>the game does not know &quot;%1&quot;; the cell is left empty</source>
        <translation>el juego no conoce &quot;%1&quot;; la celda queda vacía</translation>
    </message>
    <message>
        <source>cells beyond column %1 are left out, as in the game</source>
        <translation>se omiten las celdas tras la columna %1, como en el juego</translation>
    </message>
    <message>
        <source>the keyword &quot;%1&quot; is missing</source>
        <translation>falta la palabra clave &quot;%1&quot;</translation>
    </message>
    <message>
        <source>text from &quot;%1&quot; on has no place, and is left out</source>
        <translation>el texto a partir de &quot;%1&quot; no tiene cabida, y se omite</translation>
    </message>
    <message>
        <source>the game has no random drops; %1 of %2 get a fixed brick</source>
        <translation>el juego no tiene cápsulas al azar; %1 de %2 reciben un ladrillo fijo</translation>
    </message>
    <message>
        <source>both games play all %1 levels, but LBreakout2&apos;s editor holds only 40</source>
        <translation>ambos juegos juegan los %1 niveles, pero el editor de LBreakout2 solo admite 40</translation>
    </message>
    <message>
        <source>the revision &quot;%1&quot; is no number, and becomes 1.00</source>
        <translation>la revisión &quot;%1&quot; no es un número y pasa a ser 1.00</translation>
    </message>
    <message>
        <source>the game remembers only 19 bytes of a set&apos;s file name</source>
        <translation>el juego solo recuerda 19 bytes del nombre del archivo</translation>
    </message>
    <message>
        <source>the game keeps file names that start with ~ or ! for its own use</source>
        <translation>el juego se reserva los nombres de archivo que empiezan por ~ o !</translation>
    </message>
    <message>
        <source>a name is one line of 30 bytes at most, so one becomes &quot;%1&quot;</source>
        <translation>un nombre es una línea de 30 bytes como máximo, así que uno pasa a ser &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the XML is broken (%1); the level is read up to here</source>
        <translation>el XML está dañado (%1); el nivel se lee hasta aquí</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no level, and is left out</source>
        <translation>&quot;%1&quot; no es un nivel, y se omite</translation>
    </message>
    <message>
        <source>white space round a row is left out; the game makes it bricks</source>
        <translation>se omite el espacio en blanco alrededor de una fila; el juego lo convierte en ladrillos</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no count, so the gift is left out</source>
        <translation>&quot;%1&quot; no es una cantidad, así que se omite el regalo</translation>
    </message>
    <message>
        <source>the file declares XML entities, which are never expanded</source>
        <translation>el archivo declara entidades XML, que nunca se expanden</translation>
    </message>
    <message>
        <source>rows outside any level are left out</source>
        <translation>se omiten las filas que están fuera de un nivel</translation>
    </message>
    <message>
        <source>KBreakout level set</source>
        <translation>Niveles de KBreakout</translation>
    </message>
    <message>
        <source>the layer has no data</source>
        <translation>la capa no tiene datos</translation>
    </message>
    <message>
        <source>the hidden layer &quot;%1&quot; is left out</source>
        <translation>se omite la capa oculta &quot;%1&quot;</translation>
    </message>
    <message>
        <source>tile %1 belongs to no tileset</source>
        <translation>el patrón %1 no pertenece a ningún conjunto de patrones</translation>
    </message>
    <message>
        <source>a pack holds 255 brick kinds, so the rarest tiles share those most like them: %1</source>
        <translation>un paquete admite 255 tipos de ladrillo, así que los patrones más raros comparten los más parecidos: %1</translation>
    </message>
    <message>
        <source>this is neither XML nor JSON</source>
        <translation>esto no es XML ni JSON</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing, or is not a regular file</source>
        <translation>&quot;%1&quot; falta o no es un archivo normal</translation>
    </message>
    <message>
        <source>the files that the map refers to are together larger than the limit of 64 MiB</source>
        <translation>los archivos a los que remite el mapa superan juntos el límite de 64 MiB</translation>
    </message>
    <message>
        <source>expected Tiled&apos;s &quot;%1&quot;, not &quot;%2&quot;</source>
        <translation>se esperaba &quot;%1&quot; de Tiled, no &quot;%2&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of points</source>
        <translation>&quot;%1&quot; no es una lista de puntos</translation>
    </message>
    <message>
        <source>the map is %1; only an orthogonal one is a grid of bricks</source>
        <translation>el mapa es %1; solo uno ortogonal es una cuadrícula de ladrillos</translation>
    </message>
    <message>
        <source>a path must be a polyline</source>
        <translation>un recorrido debe ser una polilínea</translation>
    </message>
    <message>
        <source>the layer holds more cells than its size of %1</source>
        <translation>la capa contiene más celdas que su tamaño de %1</translation>
    </message>
    <message>
        <source>the layer ends after %1 of its %2 cells</source>
        <translation>la capa termina tras %1 de sus %2 celdas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tile&apos;s number</source>
        <translation>&quot;%1&quot; no es el número de un patrón</translation>
    </message>
    <message>
        <source>the layer&apos;s %1 data is damaged</source>
        <translation>los datos %1 de la capa están dañados</translation>
    </message>
    <message>
        <source>unknown compression &quot;%1&quot;</source>
        <translation>compresión desconocida &quot;%1&quot;</translation>
    </message>
    <message>
        <source>unknown encoding &quot;%1&quot;</source>
        <translation>codificación desconocida &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Tiled map (TMX)</source>
        <translation>Mapa de Tiled (TMX)</translation>
    </message>
    <message>
        <source>Tiled map (JSON)</source>
        <translation>Mapa de Tiled (JSON)</translation>
    </message>
    <message>
        <source>more than the limit of 1,000 tilesets</source>
        <translation>supera el límite de 1000 conjuntos de patrones</translation>
    </message>
    <message>
        <source>more than the limit of a million tiles in the tilesets</source>
        <translation>supera el límite de un millón de patrones en los conjuntos</translation>
    </message>
    <message>
        <source>the tile &quot;%1&quot; has no picture</source>
        <translation>el patrón &quot;%1&quot; no tiene imagen</translation>
    </message>
    <message>
        <source>the picture &quot;%1&quot; is damaged, too large or of an unknown type</source>
        <translation>la imagen &quot;%1&quot; está dañada, es demasiado grande o es de un tipo desconocido</translation>
    </message>
    <message>
        <source>XML entities are not allowed</source>
        <translation>no se permiten entidades XML</translation>
    </message>
    <message>
        <source>broken XML: %1</source>
        <translation>XML dañado: %1</translation>
    </message>
    <message>
        <source>Start height</source>
        <translation>Altura inicial</translation>
    </message>
    <message>
        <source>Reaction time</source>
        <translation>Tiempo de reacción</translation>
    </message>
    <message>
        <source>How late the player sees what happens.</source>
        <translation>Con cuánto retraso ve el jugador lo que ocurre.</translation>
    </message>
    <message>
        <source>Timing error</source>
        <translation>Error de tiempo</translation>
    </message>
    <message>
        <source>By how much the player is typically early or late.</source>
        <translation>Cuánto suele adelantarse o retrasarse el jugador.</translation>
    </message>
    <message>
        <source>Misjudgement</source>
        <translation>Error de cálculo</translation>
    </message>
    <message>
        <source>Hand speed</source>
        <translation>Velocidad de la mano</translation>
    </message>
    <message>
        <source>The hand&apos;s top speed, in widths of the field or half turns of a tower a second.</source>
        <translation>La velocidad máxima de la mano, en anchos de campo o medias vueltas de torre por segundo.</translation>
    </message>
    <message>
        <source>Hand error</source>
        <translation>Error de la mano</translation>
    </message>
    <message>
        <source>By how much a move typically misses, as a share of its length.</source>
        <translation>Por cuánto suele fallar un movimiento, como parte de su longitud.</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Novato</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Ocasional</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>The typical error in judging where the ball lands, as a share of the way that it has to go. In a tower, that in judging places and spin.</source>
        <translation>El error típico al calcular dónde cae la bola, como parte del camino que le queda. En una torre, el error al calcular posiciones y giro.</translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation>esa carpeta no existe</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Make It a Property</source>
        <translation>Convertir en propiedad</translation>
    </message>
    <message>
        <source>Remove the Value</source>
        <translation>Quitar el valor</translation>
    </message>
    <message>
        <source>What parts the cells of a row.</source>
        <translation>Lo que separa las celdas de una fila.</translation>
    </message>
    <message>
        <source>One character each</source>
        <translation>Un carácter cada una</translation>
    </message>
    <message>
        <source>Between spaces</source>
        <translation>Entre espacios</translation>
    </message>
    <message>
        <source>Between commas</source>
        <translation>Entre comas</translation>
    </message>
    <message>
        <source>Between semicolons</source>
        <translation>Entre puntos y comas</translation>
    </message>
    <message>
        <source>Between tabs</source>
        <translation>Entre tabuladores</translation>
    </message>
    <message>
        <source>What a blank line between two rows means.</source>
        <translation>Lo que significa una línea en blanco entre dos filas.</translation>
    </message>
    <message>
        <source>Are empty rows</source>
        <translation>Son filas vacías</translation>
    </message>
    <message>
        <source>Part the levels</source>
        <translation>Separan los niveles</translation>
    </message>
    <message>
        <source>more than the limit of 1,000 declared properties</source>
        <translation>más del límite de 1000 propiedades declaradas</translation>
    </message>
    <message>
        <source>the least value, %1, is above the greatest, %2</source>
        <translation>el valor mínimo, %1, supera al máximo, %2</translation>
    </message>
    <message>
        <source>must be a whole number, not %1</source>
        <translation>debe ser un número entero, no %1</translation>
    </message>
    <message>
        <source>must be a number, not %1</source>
        <translation>debe ser un número, no %1</translation>
    </message>
    <message>
        <source>the format cannot hold these properties: %1</source>
        <translation>el formato no admite estas propiedades: %1</translation>
    </message>
    <message>
        <source>entries left out, as they are far larger than a brick: %1</source>
        <translation>entradas omitidas por ser mucho mayores que un ladrillo: %1</translation>
    </message>
    <message>
        <source>taken for the empty cell: %1</source>
        <translation>se tomó como celda vacía: %1</translation>
    </message>
    <message>
        <source>blanks were taken for the empty cells</source>
        <translation>los blancos se tomaron como celdas vacías</translation>
    </message>
    <message>
        <source>no token was taken for the empty cell</source>
        <translation>ningún código se tomó como celda vacía</translation>
    </message>
    <message>
        <source>Grid in text or JSON</source>
        <translation>Cuadrícula en texto o JSON</translation>
    </message>
    <message>
        <source>&quot;#&quot; was taken for a brick that breaks, since there is little else</source>
        <translation>&quot;#&quot; se tomó como un ladrillo que se rompe, pues apenas hay otra cosa</translation>
    </message>
    <message>
        <source>these keys were not taken for levels: %1</source>
        <translation>estas claves no se tomaron como niveles: %1</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; is left out</source>
        <translation>se omite la propiedad &quot;%1&quot;</translation>
    </message>
    <message>
        <source>this is not a regular file</source>
        <translation>esto no es un archivo normal</translation>
    </message>
    <message>
        <source>it is not clear how this file would hold another level</source>
        <translation>no está claro cómo guardaría este archivo otro nivel</translation>
    </message>
    <message>
        <source>the file has no empty cell to go by, so &quot;%1&quot; is written for one</source>
        <translation>el archivo no tiene ninguna celda vacía que sirva de modelo, así que se escribe &quot;%1&quot;</translation>
    </message>
    <message>
        <source>grids that stay as they are, since no level stands for them: %1</source>
        <translation>cuadrículas que quedan como están, pues ningún nivel les corresponde: %1</translation>
    </message>
    <message>
        <source>Carom itself would read the new cells otherwise; keep the pack</source>
        <translation>Carom leería las celdas nuevas de otro modo; conserve el paquete</translation>
    </message>
    <message>
        <source>this is a Godot scene, which Carom does not read. It reads %1</source>
        <translation>esto es una escena de Godot, que Carom no lee. Lee %1</translation>
    </message>
    <message>
        <source>this is a Unity scene, which Carom does not read. It reads %1</source>
        <translation>esto es una escena de Unity, que Carom no lee. Lee %1</translation>
    </message>
    <message>
        <source>this is binary data. Carom reads %1</source>
        <translation>esto son datos binarios. Carom lee %1</translation>
    </message>
    <message>
        <source>this is XML or HTML, but no map or level set. Carom reads %1</source>
        <translation>esto es XML o HTML, pero no un mapa ni un conjunto de niveles. Carom lee %1</translation>
    </message>
    <message>
        <source>this looks like prose or notes, with no grid of cells. Carom reads %1</source>
        <translation>esto parece prosa o notas, sin cuadrícula de celdas. Carom lee %1</translation>
    </message>
    <message>
        <source>this looks like source code. Carom reads %1</source>
        <translation>esto parece código fuente. Carom lee %1</translation>
    </message>
    <message>
        <source>this looks like a table of data, with a record in each line. Carom reads %1</source>
        <translation>esto parece una tabla de datos, con un registro por línea. Carom lee %1</translation>
    </message>
    <message>
        <source>this is JSON with no grid or list of bricks in it. Carom reads %1</source>
        <translation>esto es JSON sin cuadrícula ni lista de ladrillos. Carom lee %1</translation>
    </message>
    <message>
        <source>this looks like a picture, and not a pixel for each cell. Carom reads %1</source>
        <translation>esto parece una imagen, y no un píxel por celda. Carom lee %1</translation>
    </message>
    <message>
        <source>this has all its cells in one line, and does not say how wide a row is. Carom reads %1</source>
        <translation>esto tiene todas sus celdas en una línea y no indica el ancho de una fila. Carom lee %1</translation>
    </message>
    <message>
        <source>bricks that lie off the grid or differ in size, and were snapped to it: %1</source>
        <translation>ladrillos fuera de la cuadrícula o de otro tamaño, que se ajustaron a ella: %1</translation>
    </message>
    <message>
        <source>bricks left out, since another lies in the same cell: %1</source>
        <translation>ladrillos omitidos porque hay otro en la misma celda: %1</translation>
    </message>
    <message>
        <source>blank lines between rows were taken for empty rows</source>
        <translation>las líneas en blanco entre filas se tomaron como filas vacías</translation>
    </message>
    <message>
        <source>blank lines between rows were taken to part levels</source>
        <translation>las líneas en blanco entre filas se tomaron como separación de niveles</translation>
    </message>
    <message>
        <source>these lines hold no cells, and were passed over: %1; the first is &quot;%2&quot;</source>
        <translation>estas líneas no tienen celdas y se pasaron por alto: %1; la primera es &quot;%2&quot;</translation>
    </message>
    <message>
        <source>more than the limit of 2 million lines</source>
        <translation>más del límite de 2 millones de líneas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a path inside the folder</source>
        <translation>&quot;%1&quot; no es una ruta dentro de la carpeta</translation>
    </message>
    <message>
        <source>none of the pack&apos;s levels has come from a grid that is here</source>
        <translation>ningún nivel del paquete procede de una cuadrícula que esté aquí</translation>
    </message>
    <message>
        <source>only grids in text, CSV and JSON are written back, and not &quot;%1&quot;</source>
        <translation>solo se reescriben cuadrículas en texto, CSV y JSON, y no &quot;%1&quot;</translation>
    </message>
    <message>
        <source>these kinds have no token that the file can hold, so nothing is written: %1</source>
        <translation>estos tipos no tienen un código que el archivo admita, así que no se escribe nada: %1</translation>
    </message>
    <message>
        <source>the file cannot hold the empty cell&apos;s token, so nothing is written</source>
        <translation>el archivo no admite el código de la celda vacía, así que no se escribe nada</translation>
    </message>
    <message>
        <source>there is no layer or key %1, only %2</source>
        <translation>no hay capa ni clave %1, solo %2</translation>
    </message>
    <message>
        <source>the pack has another value for its property &quot;%1&quot;, so this one is left out</source>
        <translation>el paquete tiene otro valor para su propiedad &quot;%1&quot;, así que este se omite</translation>
    </message>
    <message>
        <source>must be a list of two numbers</source>
        <translation>debe ser una lista de dos números</translation>
    </message>
    <message>
        <source>the project is from before LDtk 0.8; save it again in a newer one</source>
        <translation>el proyecto es anterior a LDtk 0.8; guárdelo de nuevo con una versión más reciente</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>Proyecto de LDtk</translation>
    </message>
    <message>
        <source>objects left out, as they are no brick, floater, barrier or zone: %1 (%2)</source>
        <translation>objetos omitidos por no ser ladrillo, flotador, barrera ni zona: %1 (%2)</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; was taken for scenery, and is left out</source>
        <translation>la capa &quot;%1&quot; se tomó como decorado y se omite</translation>
    </message>
    <message>
        <source>tiles that are larger than a cell have become bricks of one cell</source>
        <translation>los patrones mayores que una celda se han convertido en ladrillos de una celda</translation>
    </message>
    <message>
        <source>only its levels are added, and not these keys of the whole pack: %1</source>
        <translation>solo se añaden sus niveles, y no estas claves del paquete entero: %1</translation>
    </message>
    <message>
        <source>more than the limit of 20,000 files in a folder</source>
        <translation>más del límite de 20 000 archivos en una carpeta</translation>
    </message>
    <message>
        <source>the folder has no files</source>
        <translation>la carpeta no tiene archivos</translation>
    </message>
    <message>
        <source>none of the folder&apos;s files is a level that Carom reads</source>
        <translation>ningún archivo de la carpeta es un nivel que Carom lea</translation>
    </message>
    <message>
        <source>the file is left out</source>
        <translation>se omite el archivo</translation>
    </message>
    <message>
        <source>files that are no levels, and were passed over: %1 (%2)</source>
        <translation>archivos que no son niveles y se pasaron por alto: %1 (%2)</translation>
    </message>
    <message>
        <source>this is no PNG, or a damaged one</source>
        <translation>esto no es un PNG, o está dañado</translation>
    </message>
    <message>
        <source>pixels that are partly clear, and count as bricks if they are more than half solid: %1</source>
        <translation>píxeles semitransparentes, que cuentan como ladrillos si son opacos en más de la mitad: %1</translation>
    </message>
    <message>
        <source>clear pixels were taken for the empty cells</source>
        <translation>los píxeles transparentes se tomaron como celdas vacías</translation>
    </message>
    <message>
        <source>is the same file as %1</source>
        <translation>es el mismo archivo que %1</translation>
    </message>
    <message>
        <source>more than the limit of 20,000 different tiles and objects</source>
        <translation>más del límite de 20 000 patrones y objetos distintos</translation>
    </message>
    <message>
        <source>the image layer &quot;%1&quot; is left out</source>
        <translation>se omite la capa de imagen &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the properties of &quot;%1&quot; are left out</source>
        <translation>se omiten las propiedades de &quot;%1&quot;</translation>
    </message>
    <message>
        <source>objects left out, as they or their layers are hidden: %1</source>
        <translation>objetos omitidos por estar ocultos ellos o sus capas: %1</translation>
    </message>
    <message>
        <source>more than the limit of 1,000 layers</source>
        <translation>más del límite de 1000 capas</translation>
    </message>
    <message>
        <source>a barrier has no thickness, so this box has become a line</source>
        <translation>una barrera no tiene grosor, así que este rectángulo se ha convertido en una línea</translation>
    </message>
    <message>
        <source>a floater or a zone is round, so this shape has become a circle</source>
        <translation>un flotador o una zona es redondo, así que esta forma se ha convertido en un círculo</translation>
    </message>
    <message>
        <source>the floater&apos;s path is not in the map</source>
        <translation>el recorrido del flotador no está en el mapa</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read as a picture, so its tile shows only the kind&apos;s colour</source>
        <translation>&quot;%1&quot; no se puede leer como imagen, así que su patrón solo muestra el color del tipo</translation>
    </message>
    <message>
        <source>JSON with positions</source>
        <translation>JSON con posiciones</translation>
    </message>
    <message>
        <source>Score a hit</source>
        <translation>Puntos por golpe</translation>
    </message>
    <message>
        <source>Points for each hit that does not break it.</source>
        <translation>Puntos por cada golpe que no lo rompe.</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Brick kind</source>
        <translation>Tipo de ladrillo</translation>
    </message>
    <message>
        <source>Power-up</source>
        <translation>Poder</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>What its value is.</source>
        <translation>De qué clase es su valor.</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Sí o no</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>Número entero</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Opción</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>Se acumula</translation>
    </message>
    <message>
        <source>Each catch multiplies the paddle&apos;s width or the ball&apos;s speed again, until the life ends.</source>
        <translation>Cada captura vuelve a multiplicar el ancho de la pala o la velocidad de la bola, hasta que acaba la vida.</translation>
    </message>
    <message>
        <source>The width at which paddle growth or a stacking width stops; 0 is no limit.</source>
        <translation>El ancho en el que se detiene el crecimiento o la acumulación de la pala; 0 es sin límite.</translation>
    </message>
    <message>
        <source>Ignores magnets</source>
        <translation>Ignora imanes</translation>
    </message>
    <message>
        <source>No magnet pulls its drop.</source>
        <translation>Ningún imán atrae su cápsula.</translation>
    </message>
    <message>
        <source>Ignores a joker</source>
        <translation>Ignora el comodín</translation>
    </message>
    <message>
        <source>A joker makes its drop vanish, even if it is a good one.</source>
        <translation>Un comodín hace desaparecer su cápsula, aunque sea buena.</translation>
    </message>
    <message>
        <source>indestructible</source>
        <translation>irrompible</translation>
    </message>
    <message>
        <source>pierceable</source>
        <translation>perforable</translation>
    </message>
    <message>
        <source>deadly</source>
        <translation>mortal</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>meta</translation>
    </message>
    <message>
        <source>explodes</source>
        <translation>explota</translation>
    </message>
    <message>
        <source>invisible</source>
        <translation>invisible</translation>
    </message>
    <message>
        <source>heals</source>
        <translation>se cura</translation>
    </message>
    <message>
        <source>grows</source>
        <translation>genera ladrillos</translation>
    </message>
    <message>
        <source>its own bounce</source>
        <translation>rebote propio</translation>
    </message>
    <message>
        <source>the ball cannot move by itself: its speed is 0</source>
        <translation>la bola no puede moverse por sí sola: su velocidad es 0</translation>
    </message>
    <message>
        <source>the ball takes about %1 s to cross the field, but is nudged back after %2 s</source>
        <translation>la bola tarda unos %1 s en cruzar el campo, pero se la empuja de vuelta tras %2 s</translation>
    </message>
    <message>
        <source>Nudge Later</source>
        <translation>Empujar más tarde</translation>
    </message>
    <message>
        <source>the paddle is outside the field, or leaves the ball no room in it</source>
        <translation>la pala está fuera del campo, o no deja sitio en él a la bola</translation>
    </message>
    <message>
        <source>the paddle&apos;s path leaves the field, or leaves the ball no room in it</source>
        <translation>el recorrido de la pala sale del campo, o no deja sitio en él a la bola</translation>
    </message>
    <message>
        <source>Bring Paddle Back</source>
        <translation>Devolver la pala</translation>
    </message>
    <message>
        <source>one-sided barrier %1 lets the ball into a pocket with no way out</source>
        <translation>la barrera unilateral %1 deja entrar la bola en un hueco sin salida</translation>
    </message>
    <message>
        <source>%1% of games run out of time while they still make headway: the level is too long, not too hard</source>
        <translation>el %1 % de las partidas agota el tiempo mientras aún avanza: el nivel es demasiado largo, no demasiado difícil</translation>
    </message>
    <message>
        <source>%1% of games run out of time: players do not get past floor %2</source>
        <translation>el %1 % de las partidas agota el tiempo: los jugadores no pasan del piso %2</translation>
    </message>
    <message>
        <source>%1% of games run out of time: “%2” heals faster than it is hit</source>
        <translation>el %1 % de las partidas agota el tiempo: «%2» se cura más rápido de lo que se golpea</translation>
    </message>
    <message>
        <source>%1% of games run out of time: bricks grow back about as fast as they break</source>
        <translation>el %1 % de las partidas agota el tiempo: los ladrillos vuelven a crecer casi tan rápido como se rompen</translation>
    </message>
    <message>
        <source>%1% of games run out of time: the ball hardly ever gets to the bricks that are left</source>
        <translation>el %1 % de las partidas agota el tiempo: la bola casi nunca llega a los ladrillos que quedan</translation>
    </message>
    <message>
        <source>%1% of lost lives go on floor %2</source>
        <translation>el %1 % de las vidas se pierde en el piso %2</translation>
    </message>
    <message>
        <source>%1% of lost lives go to drops</source>
        <translation>el %1 % de las vidas se pierde por las cápsulas</translation>
    </message>
    <message>
        <source>%1% of lost lives go to deadly bricks</source>
        <translation>el %1 % de las vidas se pierde por ladrillos mortales</translation>
    </message>
    <message>
        <source>%1% of lost lives go to low bricks, which send the ball back too soon to react</source>
        <translation>el %1 % de las vidas se pierde por ladrillos bajos, que devuelven la bola sin tiempo para reaccionar</translation>
    </message>
    <message>
        <source>the ball gets nowhere, and has to be nudged about %1 times a game</source>
        <translation>la bola se atasca, y hay que empujarla unas %1 veces por partida</translation>
    </message>
    <message>
        <source>the last three bricks take %1 s, which is %2% of a won game</source>
        <translation>los tres últimos ladrillos llevan %1 s, el %2 % de una partida ganada</translation>
    </message>
    <message>
        <source>Of the group&apos;s own grid.</source>
        <translation>De la cuadrícula propia del grupo.</translation>
    </message>
    <message>
        <source>more than the limit of 256 groups in a level</source>
        <translation>más del límite de 256 grupos en un nivel</translation>
    </message>
    <message>
        <source>more than the limit of 1,000 triggers in a level</source>
        <translation>más del límite de 1000 disparadores en un nivel</translation>
    </message>
    <message>
        <source>more than the limit of 256 actions in a trigger</source>
        <translation>más del límite de 256 acciones en un disparador</translation>
    </message>
    <message>
        <source>the group &quot;%1&quot; sweeps the paddle&apos;s way</source>
        <translation>el grupo «%1» invade el camino de la pala</translation>
    </message>
    <message>
        <source>the group &quot;%1&quot; is needed for a win, but nothing ever shows it</source>
        <translation>el grupo «%1» hace falta para ganar, pero nada lo muestra</translation>
    </message>
    <message>
        <source>Show Group</source>
        <translation>Mostrar el grupo</translation>
    </message>
    <message>
        <source>floater %1 is needed for a win, but nothing ever shows it</source>
        <translation>el flotador %1 hace falta para ganar, pero nada lo muestra</translation>
    </message>
    <message>
        <source>floater %1 is needed for a win, but cannot be broken</source>
        <translation>el flotador %1 hace falta para ganar, pero no se puede romper</translation>
    </message>
    <message>
        <source>the group &quot;%1&quot; leaves the field</source>
        <translation>el grupo «%1» se sale del campo</translation>
    </message>
    <message>
        <source>the group &quot;%1&quot; has drops that never fall, as no brick breaks there</source>
        <translation>el grupo «%1» tiene cápsulas que nunca caen, porque ahí no se rompe ningún ladrillo</translation>
    </message>
    <message>
        <source>no ball can touch the group &quot;%1&quot;</source>
        <translation>ninguna bola puede tocar el grupo «%1»</translation>
    </message>
    <message>
        <source>trigger %1 names the group &quot;%2&quot;, which does not exist</source>
        <translation>el disparador %1 nombra el grupo «%2», que no existe</translation>
    </message>
    <message>
        <source>trigger %1 names the object &quot;%2&quot;, which does not exist</source>
        <translation>el disparador %1 nombra el objeto «%2», que no existe</translation>
    </message>
    <message>
        <source>trigger %1 names the brick kind &quot;%2&quot;, which does not exist</source>
        <translation>el disparador %1 nombra el tipo de ladrillo «%2», que no existe</translation>
    </message>
    <message>
        <source>trigger %1 names the power-up &quot;%2&quot;, which does not exist</source>
        <translation>el disparador %1 nombra el poder «%2», que no existe</translation>
    </message>
    <message>
        <source>trigger %1 lacks a target</source>
        <translation>al disparador %1 le falta un objetivo</translation>
    </message>
    <message>
        <source>trigger %1 is about something that this game does not have</source>
        <translation>el disparador %1 trata de algo que este juego no tiene</translation>
    </message>
    <message>
        <source>trigger %1 waits for something that cannot happen to its target</source>
        <translation>el disparador %1 espera algo que no le puede pasar a su objetivo</translation>
    </message>
    <message>
        <source>Remove Trigger</source>
        <translation>Quitar el disparador</translation>
    </message>
    <message>
        <source>portal %1 leads to &quot;%2&quot;, which is no other portal</source>
        <translation>el portal %1 lleva a «%2», que no es otro portal</translation>
    </message>
    <message>
        <source>there is no brick in the selection</source>
        <translation>no hay ningún ladrillo en la selección</translation>
    </message>
    <message>
        <source>a group that is turned or bent does not fit the grid</source>
        <translation>un grupo girado o curvado no encaja en la cuadrícula</translation>
    </message>
    <message>
        <source>the group lies over other bricks, or off the grid</source>
        <translation>el grupo está sobre otros ladrillos o fuera de la cuadrícula</translation>
    </message>
    <message>
        <source>an id must not be empty</source>
        <translation>un identificador no puede estar vacío</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; is taken</source>
        <translation>el identificador «%1» ya está en uso</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot change while a game runs</source>
        <translation>«%1» no puede cambiar durante una partida</translation>
    </message>
    <message>
        <source>the format cannot hold portals</source>
        <translation>el formato no admite portales</translation>
    </message>
    <message>
        <source>the format cannot hold round or triangular bricks, so they become boxes</source>
        <translation>el formato no admite ladrillos redondos ni triangulares, así que pasan a ser rectángulos</translation>
    </message>
    <message>
        <source>the format cannot hold groups, so these are left out: %1</source>
        <translation>el formato no admite grupos, así que se omiten estos: %1</translation>
    </message>
    <message>
        <source>the format cannot hold triggers</source>
        <translation>el formato no admite disparadores</translation>
    </message>
    <message>
        <source>unknown key, kept as it is; it counts only in a pack of version 2</source>
        <translation>clave desconocida, se conserva tal cual; solo cuenta en un paquete de la versión 2</translation>
    </message>
    <message>
        <source>%1% of games are lost to trigger %2</source>
        <translation>el %1 % de las partidas se pierde por el disparador %2</translation>
    </message>
    <message>
        <source>Anticlockwise, about its centre.</source>
        <translation>En sentido antihorario, sobre su centro.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Bends it into a ring, with its first row on this radius and further rows outside; 0 is flat.</source>
        <translation>Lo curva en un anillo, con la primera fila en este radio y las demás por fuera; 0 es plano.</translation>
    </message>
    <message>
        <source>How fast it turns, anticlockwise.</source>
        <translation>A qué velocidad gira, en sentido antihorario.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>What it does at the end of its path.</source>
        <translation>Qué hace al final de su recorrido.</translation>
    </message>
    <message>
        <source>Back and forth</source>
        <translation>Ida y vuelta</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>En bucle</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Una vez</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Smooth starts and ends each trip at rest, and takes just as long.</source>
        <translation>Suave empieza y acaba cada viaje en reposo, y tarda lo mismo.</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>Curvo</translation>
    </message>
    <message>
        <source>Its path is a spline through the points.</source>
        <translation>Su recorrido es una curva que pasa por los puntos.</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Else it is neither seen nor solid until a trigger shows it.</source>
        <translation>Si no, no se ve ni es sólido hasta que un disparador lo muestre.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>En marcha</translation>
    </message>
    <message>
        <source>Else it stands still until a trigger starts it.</source>
        <translation>Si no, está quieto hasta que un disparador lo ponga en marcha.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>How it fills its cell. A triangle is named for its square corner. Platforms of a tower have no shape.</source>
        <translation>Cómo llena su celda. Un triángulo se nombra por su ángulo recto. Las plataformas de una torre no tienen forma.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Redondo</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Arriba a la derecha</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Abajo a la izquierda</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Abajo a la derecha</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>Necesario</translation>
    </message>
    <message>
        <source>The level is not won until it has been broken once.</source>
        <translation>El nivel no se gana hasta que se haya roto una vez.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Suceso</translation>
    </message>
    <message>
        <source>What sets the trigger off.</source>
        <translation>Qué activa el disparador.</translation>
    </message>
    <message>
        <source>the clock reaches</source>
        <translation>el reloj marca</translation>
    </message>
    <message>
        <source>something hits</source>
        <translation>algo golpea</translation>
    </message>
    <message>
        <source>something breaks</source>
        <translation>algo rompe</translation>
    </message>
    <message>
        <source>nothing is left of</source>
        <translation>no queda nada de</translation>
    </message>
    <message>
        <source>a trip ends for</source>
        <translation>acaba el viaje de</translation>
    </message>
    <message>
        <source>the bricks are down to</source>
        <translation>los ladrillos bajan a</translation>
    </message>
    <message>
        <source>a ball enters</source>
        <translation>una bola entra en</translation>
    </message>
    <message>
        <source>the paddle catches</source>
        <translation>la pala atrapa</translation>
    </message>
    <message>
        <source>a life is lost</source>
        <translation>se pierde una vida</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>What the trigger does.</source>
        <translation>Qué hace el disparador.</translation>
    </message>
    <message>
        <source>show</source>
        <translation>mostrar</translation>
    </message>
    <message>
        <source>hide</source>
        <translation>ocultar</translation>
    </message>
    <message>
        <source>start</source>
        <translation>arrancar</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>detener</translation>
    </message>
    <message>
        <source>destroy</source>
        <translation>destruir</translation>
    </message>
    <message>
        <source>grant</source>
        <translation>conceder</translation>
    </message>
    <message>
        <source>set</source>
        <translation>fijar</translation>
    </message>
    <message>
        <source>say</source>
        <translation>decir</translation>
    </message>
    <message>
        <source>win the level</source>
        <translation>ganar el nivel</translation>
    </message>
    <message>
        <source>lose the game</source>
        <translation>perder la partida</translation>
    </message>
    <message>
        <source>It fires each time, and not only the first.</source>
        <translation>Se activa cada vez, y no solo la primera.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Retardo</translation>
    </message>
    <message>
        <source>The time from the event to the actions.</source>
        <translation>El tiempo entre el suceso y las acciones.</translation>
    </message>
    <message>
        <source>Since the game began. With repeat, the time between two firings.</source>
        <translation>Desde el inicio de la partida. Con repetición, el tiempo entre dos activaciones.</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Ladrillos</translation>
    </message>
    <message>
        <source>It fires when no more than so many breakable bricks are left.</source>
        <translation>Se activa cuando quedan como mucho tantos ladrillos rompibles.</translation>
    </message>
    <message>
        <source>How long the text stays.</source>
        <translation>Cuánto dura el texto.</translation>
    </message>
    <message>
        <source>Evenly</source>
        <translation>Uniforme</translation>
    </message>
    <message>
        <source>Smoothly</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>the format cannot hold the pack&apos;s music or pictures</source>
        <translation>el formato no admite la música ni las imágenes del paquete</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sin fin</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>The game&apos;s own</source>
        <translation>El del juego</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Medianoche</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Pleno día</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>Atardecer</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>Caramelo</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neón</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Taller</translation>
    </message>
    <message>
        <source>The sky, the frame, the light and the bricks&apos; finish.</source>
        <translation>El cielo, el marco, la luz y el acabado de los ladrillos.</translation>
    </message>
    <message>
        <source>Godot 4 scene</source>
        <translation>Escena de Godot 4</translation>
    </message>
    <message>
        <source>Godot 3 scene</source>
        <translation>Escena de Godot 3</translation>
    </message>
    <message>
        <source>more than the limit of 64 saved players</source>
        <translation>más del límite de 64 jugadores guardados</translation>
    </message>
    <message>
        <source>must be &quot;%1&quot;, not %2</source>
        <translation>debe ser &quot;%1&quot;, no %2</translation>
    </message>
    <message>
        <source>the file needs a newer Carom</source>
        <translation>el archivo necesita un Carom más reciente</translation>
    </message>
    <message>
        <source>a player has only the keys of its skills</source>
        <translation>un jugador solo tiene las claves de sus habilidades</translation>
    </message>
    <message>
        <source>it names no player</source>
        <translation>no nombra a ningún jugador</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 16 MiB</source>
        <translation>el archivo supera el límite de 16 MiB</translation>
    </message>
    <message>
        <source>more than the limit of 2,000 games</source>
        <translation>más del límite de 2000 partidas</translation>
    </message>
    <message>
        <source>more than the limit of 12 hours of play</source>
        <translation>más del límite de 12 horas de juego</translation>
    </message>
    <message>
        <source>a game needs its level, and the file has none</source>
        <translation>una partida necesita su nivel, y el archivo no tiene ninguno</translation>
    </message>
    <message>
        <source>the inputs are damaged</source>
        <translation>las entradas están dañadas</translation>
    </message>
    <message>
        <source>a game was not played by hand</source>
        <translation>una partida no se jugó a mano</translation>
    </message>
    <message>
        <source>the games have %1 returns of the ball, and a fit takes at least %2</source>
        <translation>las partidas tienen %1 devoluciones de la bola, y un ajuste necesita al menos %2</translation>
    </message>
    <message>
        <source>it was stopped</source>
        <translation>se detuvo</translation>
    </message>
    <message>
        <source>a player needs a name that none of Carom&apos;s own has</source>
        <translation>un jugador necesita un nombre que no tenga ninguno de los de Carom</translation>
    </message>
    <message>
        <source>its level is not in this pack</source>
        <translation>su nivel no está en este paquete</translation>
    </message>
    <message>
        <source>the level has been changed since</source>
        <translation>el nivel ha cambiado desde entonces</translation>
    </message>
    <message>
        <source>it was played at another difficulty</source>
        <translation>se jugó con otra dificultad</translation>
    </message>
    <message>
        <source>it was changed while it ran</source>
        <translation>se modificó mientras se jugaba</translation>
    </message>
    <message>
        <source>it does not replay to its recorded end</source>
        <translation>al repetirla no llega al final grabado</translation>
    </message>
    <message>
        <source>it repeats another game</source>
        <translation>repite otra partida</translation>
    </message>
    <message>
        <source>there is no level that can be won</source>
        <translation>no hay ningún nivel que se pueda ganar</translation>
    </message>
    <message>
        <source>this Carom was built without its web player, which takes clang 16 for WebAssembly and Node.js; ./dev build installs them</source>
        <translation>este Carom se compiló sin su reproductor web, que necesita clang 16 para WebAssembly y Node.js; ./dev build los instala</translation>
    </message>
    <message>
        <source>the zip cannot be made</source>
        <translation>no se puede crear el zip</translation>
    </message>
    <message>
        <source>a group&apos;s bricks need no lock: suggestions never change them</source>
        <translation>los ladrillos de un grupo no necesitan bloqueo: las sugerencias nunca los cambian</translation>
    </message>
    <message>
        <source>a row has a dot or an x for each cell of the layout</source>
        <translation>una fila tiene un punto o una x por cada celda de la cuadrícula</translation>
    </message>
    <message>
        <source>It has nothing to win, and stays as it is</source>
        <translation>No tiene nada que ganar y queda como está</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 de %2 a %3</translation>
    </message>
    <message>
        <source>it has drifted from its target: %3 wins %1 of 100 games, and should win %2</source>
        <translation>se ha desviado de su objetivo: %3 gana %1 de 100 partidas y debería ganar %2</translation>
    </message>
    <message>
        <source>Drop the Target</source>
        <translation>Quitar el objetivo</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Marcos</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Franjas</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Rombo</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>Pirámide</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Arco</translation>
    </message>
    <message>
        <source>Viaduct</source>
        <translation>Viaducto</translation>
    </message>
    <message>
        <source>Chevrons</source>
        <translation>Zigzag</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Baldosas</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Reloj de arena</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>Diana</translation>
    </message>
    <message>
        <source>Organ</source>
        <translation>Órgano</translation>
    </message>
    <message>
        <source>Swell</source>
        <translation>Oleaje</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Corona</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Seta</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>Abeto</translation>
    </message>
    <message>
        <source>Visitor</source>
        <translation>Visitante</translation>
    </message>
    <message>
        <source>Moth</source>
        <translation>Polilla</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Casa</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Cohete</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Ancla</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>Copa</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>Paraguas</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Castillo</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Pez</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Pato</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Sailboat</source>
        <translation>Velero</translation>
    </message>
    <message>
        <source>Wheels</source>
        <translation>Ruedas</translation>
    </message>
    <message>
        <source>Bred from %1</source>
        <translation>Derivado de %1</translation>
    </message>
    <message>
        <source>the palette has no brick that can be broken</source>
        <translation>la paleta no tiene ningún ladrillo que se pueda romper</translation>
    </message>
    <message>
        <source>this pack&apos;s field has no room for another level</source>
        <translation>el campo de este paquete no tiene sitio para otro nivel</translation>
    </message>
    <message>
        <source>A tower of %1 floors</source>
        <translation>Una torre de %1 pisos</translation>
    </message>
    <message>
        <source>Bricks added: %1</source>
        <translation>Ladrillos añadidos: %1</translation>
    </message>
    <message>
        <source>Bricks removed: %1</source>
        <translation>Ladrillos quitados: %1</translation>
    </message>
    <message>
        <source>Turned into %2: %1</source>
        <translation>Convertidos en %2: %1</translation>
    </message>
    <message>
        <source>Drops of %2 added: %1</source>
        <translation>Cápsulas de %2 añadidas: %1</translation>
    </message>
    <message>
        <source>Drops of %2 removed: %1</source>
        <translation>Cápsulas de %2 quitadas: %1</translation>
    </message>
    <message>
        <source>Floaters added: %1</source>
        <translation>Flotadores añadidos: %1</translation>
    </message>
    <message>
        <source>Obstacles removed: %1</source>
        <translation>Obstáculos quitados: %1</translation>
    </message>
    <message>
        <source>Floors set spinning: %1</source>
        <translation>Pisos puestos a girar: %1</translation>
    </message>
    <message>
        <source>Floors stopped: %1</source>
        <translation>Pisos detenidos: %1</translation>
    </message>
    <message>
        <source>Patrolling floaters added: %1</source>
        <translation>Flotadores de patrulla añadidos: %1</translation>
    </message>
</context>
<context>
    <name>carom::Arcade</name>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>There is no level %1: the pack has %2.</source>
        <translation>No existe el nivel %1: el paquete tiene %2.</translation>
    </message>
    <message>
        <source>No level from %1 on can be won.</source>
        <translation>No se puede ganar ningún nivel a partir del %1.</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>None of this pack&apos;s levels can be won: each needs a breakable brick or a goal.</source>
        <translation>No se puede ganar ningún nivel de este paquete: cada uno necesita un ladrillo rompible o una meta.</translation>
    </message>
    <message>
        <source>High score %1</source>
        <translation>Récord %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Steer with the mouse, a finger or the arrow keys.
Space or a click launches. Esc pauses.</source>
        <translation>Juegue con el ratón, el dedo o las flechas.
Espacio o un clic lanza. Esc pausa.</translation>
    </message>
    <message>
        <source>Start at level</source>
        <translation>Nivel inicial</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>End game</source>
        <translation>Terminar partida</translation>
    </message>
    <message>
        <source>Level cleared</source>
        <translation>Nivel superado</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Puntos: %1</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin del juego</translation>
    </message>
    <message>
        <source>New high score: %1</source>
        <translation>Nuevo récord: %1</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar de nuevo</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>Menú principal</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sonidos</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silencio</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Menos movimiento</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>nivel %1</translation>
    </message>
    <message>
        <source>levels %1–%2</source>
        <translation>niveles %1–%2</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>LEVEL %1 OF %2 · %3</source>
        <translation>NIVEL %1 DE %2 · %3</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>Best %1 · %2 s</source>
        <translation>Récord %1 · %2 s</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>Aún sin ganar</translation>
    </message>
    <message>
        <source>‹ Previous</source>
        <translation>‹ Anterior</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Página %L1 de %L2</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>Siguiente ›</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>this level, as a new game</source>
        <translation>como partida nueva</translation>
    </message>
</context>
<context>
    <name>carom::ArrowEditor</name>
    <message>
        <source>Drag the arrow to set the direction and strength of the pull. The centre is no pull.</source>
        <translation>Arrastre la flecha para fijar la dirección y la fuerza de la atracción. En el centro no hay atracción.</translation>
    </message>
    <message>
        <source>Drag from the centre to pull the ball.</source>
        <translation>Arrastre desde el centro para atraer la bola.</translation>
    </message>
    <message>
        <source>Drag the arrow to turn or stretch it.</source>
        <translation>Arrastre la flecha para girarla o estirarla.</translation>
    </message>
    <message>
        <source>No pull</source>
        <translation>Sin atracción</translation>
    </message>
</context>
<context>
    <name>carom::AxisRow</name>
    <message>
        <source>Second setting</source>
        <translation>Segundo ajuste</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>No second setting</source>
        <translation>Sin segundo ajuste</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>carom::BalanceDialog</name>
    <message>
        <source>&amp;Balance</source>
        <translation>&amp;Equilibrar</translation>
    </message>
    <message>
        <source>Of whole &amp;runs</source>
        <translation>De &amp;recorridos enteros</translation>
    </message>
    <message>
        <source>May change the &amp;order</source>
        <translation>Puede cambiar el &amp;orden</translation>
    </message>
    <message>
        <source>&amp;Accept the Ticked</source>
        <translation>&amp;Aceptar los marcados</translation>
    </message>
    <message>
        <source>Balance the Pack</source>
        <translation>Equilibrar el paquete</translation>
    </message>
    <message>
        <source>The targets are the shares of runs from the first level that pass each level</source>
        <translation>Los objetivos son la parte de los recorridos desde el primer nivel que supera cada nivel</translation>
    </message>
    <message>
        <source>Proposals</source>
        <translation>Propuestas</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>What may &amp;change</source>
        <translation>Qué puede &amp;cambiar</translation>
    </message>
    <message>
        <source>Tick at least one thing that may change.</source>
        <translation>Marque al menos una cosa que pueda cambiar.</translation>
    </message>
    <message>
        <source>%1, out of reach</source>
        <translation>%1, inalcanzable</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>The pack has changed since. Balance it again.</source>
        <translation>El paquete ha cambiado desde entonces. Equilíbrelo de nuevo.</translation>
    </message>
    <message>
        <source>Accepting also puts the levels in the order %1.</source>
        <translation>Al aceptar, los niveles quedan además en el orden %1.</translation>
    </message>
    <message>
        <source>It would take smaller changes in the order %1.</source>
        <translation>En el orden %1 bastarían cambios menores.</translation>
    </message>
    <message>
        <source>Balan&amp;ce the Pack…</source>
        <translation>E&amp;quilibrar el paquete…</translation>
    </message>
    <message>
        <source>Bring all levels onto a difficulty curve</source>
        <translation>Llevar todos los niveles a una curva de dificultad</translation>
    </message>
    <message>
        <source>Bricks, drops and objects</source>
        <translation>Ladrillos, cápsulas y objetos</translation>
    </message>
    <message>
        <source>As Suggest Variants changes them, where the ticked settings do not reach</source>
        <translation>Como en «Sugerir variantes», cuando los ajustes marcados no bastan</translation>
    </message>
</context>
<context>
    <name>carom::BreakoutUi</name>
    <message>
        <source>Space or a click launches the ball</source>
        <translation>Espacio o un clic lanza la bola</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>y %Ln más</numerusform>
            <numerusform>y %Ln más</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>carom::BrickKindPanel</name>
    <message>
        <source>Add a brick kind to the palette to edit it here.</source>
        <translation>Añada un tipo de ladrillo a la paleta para editarlo aquí.</translation>
    </message>
    <message>
        <source>Brick kind</source>
        <translation>Tipo de ladrillo</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Comportamiento</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Ladrillo</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textura</translation>
    </message>
    <message>
        <source>A picture for its top, in place of the pattern.</source>
        <translation>Una imagen para su cara superior, en lugar del patrón.</translation>
    </message>
    <message>
        <source>Change Brick Texture</source>
        <translation>Cambiar textura del ladrillo</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message numerus="yes">
        <source>%Ln kinds</source>
        <translation>
            <numerusform>%Ln tipo</numerusform>
            <numerusform>%Ln tipos</numerusform>
        </translation>
    </message>
    <message>
        <source>Grows</source>
        <translation>Genera</translation>
    </message>
    <message>
        <source>Breaking it fills each free neighbour with one of these kinds.</source>
        <translation>Al romperse, llena cada celda vecina libre con uno de estos tipos.</translation>
    </message>
    <message>
        <source>Change What Grows</source>
        <translation>Cambiar lo que genera</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>Own bounce</source>
        <translation>Rebote propio</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>What stands for it in the files that the levels are written back to.</source>
        <translation>Lo que lo representa en los archivos en los que se reescriben los niveles.</translation>
    </message>
    <message>
        <source>Change Brick Token</source>
        <translation>Cambiar el código del ladrillo</translation>
    </message>
</context>
<context>
    <name>carom::BrickPalette</name>
    <message>
        <source>Add &amp;Brick Kind</source>
        <translation>&amp;Añadir tipo de ladrillo</translation>
    </message>
    <message>
        <source>Add a kind of brick to the palette</source>
        <translation>Añadir un tipo de ladrillo a la paleta</translation>
    </message>
    <message>
        <source>Dupli&amp;cate Brick Kind</source>
        <translation>&amp;Duplicar tipo de ladrillo</translation>
    </message>
    <message>
        <source>Add a copy of this kind of brick</source>
        <translation>Añadir una copia de este tipo de ladrillo</translation>
    </message>
    <message>
        <source>&amp;Edit Brick Kind</source>
        <translation>&amp;Editar tipo de ladrillo</translation>
    </message>
    <message>
        <source>Edit the look and behaviour of this kind of brick</source>
        <translation>Editar el aspecto y el comportamiento de este tipo de ladrillo</translation>
    </message>
    <message>
        <source>Delete Brick &amp;Kind</source>
        <translation>Eliminar &amp;tipo de ladrillo</translation>
    </message>
    <message>
        <source>Delete this kind, and its bricks in every level</source>
        <translation>Eliminar este tipo y sus ladrillos de todos los niveles</translation>
    </message>
    <message>
        <source>Brick kinds</source>
        <translation>Tipos de ladrillo</translation>
    </message>
    <message>
        <source>Add Brick Kind</source>
        <translation>Añadir tipo de ladrillo</translation>
    </message>
    <message>
        <source>Brick %1</source>
        <translation>Ladrillo %1</translation>
    </message>
    <message>
        <source>Duplicate Brick Kind</source>
        <translation>Duplicar tipo de ladrillo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bricks</source>
        <translation>
            <numerusform>%Ln ladrillo</numerusform>
            <numerusform>%Ln ladrillos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::BrushTool</name>
    <message>
        <source>Erase Bricks</source>
        <translation>Borrar ladrillos</translation>
    </message>
    <message>
        <source>Paint Bricks</source>
        <translation>Pintar ladrillos</translation>
    </message>
    <message>
        <source>Erase Drops</source>
        <translation>Borrar cápsulas</translation>
    </message>
    <message>
        <source>Paint Drops</source>
        <translation>Pintar cápsulas</translation>
    </message>
    <message>
        <source>Drag to paint, right-drag to erase. Shift-click draws a line from the last cell.</source>
        <translation>Arrastre para pintar; con el botón derecho, borra. Mayús+clic traza una línea desde la última celda.</translation>
    </message>
    <message>
        <source>Drag to erase, right-drag to paint.</source>
        <translation>Arrastre para borrar; con el botón derecho, pinta.</translation>
    </message>
    <message>
        <source>Drag to paint a mix of what is selected, or else of the kinds that play like the current one.</source>
        <translation>Arrastre para pintar una mezcla de lo seleccionado o, si no, de los tipos que actúan como el actual.</translation>
    </message>
</context>
<context>
    <name>carom::ColorButton</name>
    <message>
        <source>Choose a colour</source>
        <translation>Elegir un color</translation>
    </message>
</context>
<context>
    <name>carom::CommandPalette</name>
    <message>
        <source>Command palette</source>
        <translation>Paleta de comandos</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>Escriba un comando</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Matching commands</source>
        <translation>Comandos coincidentes</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>Ningún comando coincide.</translation>
    </message>
    <message>
        <source>“%1” cannot be used now.</source>
        <translation>«%1» no se puede usar ahora.</translation>
    </message>
</context>
<context>
    <name>carom::CurveChoice</name>
    <message>
        <source>The first level&apos;s win rate</source>
        <translation>Victorias en el primer nivel</translation>
    </message>
    <message>
        <source>The last level&apos;s win rate</source>
        <translation>Victorias en el último nivel</translation>
    </message>
    <message>
        <source>Shape of the curve</source>
        <translation>Forma de la curva</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Constante</translation>
    </message>
    <message>
        <source>Saw-tooth</source>
        <translation>Dientes de sierra</translation>
    </message>
    <message>
        <source>A boss every fifth</source>
        <translation>Un jefe cada cinco</translation>
    </message>
</context>
<context>
    <name>carom::CurveEditor</name>
    <message>
        <source>Target curve</source>
        <translation>Curva objetivo</translation>
    </message>
    <message>
        <source>Drag a point to move a level&apos;s target, or use the arrow keys</source>
        <translation>Arrastre un punto o use las flechas para mover el objetivo de un nivel</translation>
    </message>
    <message>
        <source>level</source>
        <translation>nivel</translation>
    </message>
    <message>
        <source>Runs that pass</source>
        <translation>Recorridos que lo superan</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Partidas ganadas</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Nivel %1: %2</translation>
    </message>
</context>
<context>
    <name>carom::CustomRows</name>
    <message>
        <source>Declare…</source>
        <translation>Declarar…</translation>
    </message>
    <message>
        <source>Add, change or remove the properties that your game needs</source>
        <translation>Añadir, cambiar o quitar las propiedades que necesita su juego</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>Restablecer %1</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Añadir a %1</translation>
    </message>
    <message>
        <source>This %1.</source>
        <translation>Esto %1.</translation>
    </message>
    <message>
        <source>Remove from %1</source>
        <translation>Quitar de %1</translation>
    </message>
</context>
<context>
    <name>carom::Docks</name>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Paneles</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Brick &amp;Kinds</source>
        <translation>&amp;Tipos de ladrillo</translation>
    </message>
    <message>
        <source>Pow&amp;er-ups</source>
        <translation>P&amp;oderes</translation>
    </message>
    <message>
        <source>Custom Pr&amp;operties…</source>
        <translation>Propiedades propias…</translation>
    </message>
    <message>
        <source>Declare values that your own game needs, such as a sprite or a par time</source>
        <translation>Declarar valores que necesita su propio juego, como un sprite o un tiempo de referencia</translation>
    </message>
</context>
<context>
    <name>carom::Document</name>
    <message>
        <source>Update File Paths</source>
        <translation>Actualizar rutas de archivo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>carom::EditCommands</name>
    <message>
        <source>Take back the last change</source>
        <translation>Deshacer el último cambio</translation>
    </message>
    <message>
        <source>Make the undone change again</source>
        <translation>Rehacer el cambio deshecho</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Take the clipboard as a stamp, to place with a click</source>
        <translation>Tomar el portapapeles como sello, para colocarlo con un clic</translation>
    </message>
    <message>
        <source>Paste &amp;in Place</source>
        <translation>Pegar en el &amp;mismo lugar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Empty the selected cells</source>
        <translation>Vaciar las celdas seleccionadas</translation>
    </message>
    <message>
        <source>Delete Selection</source>
        <translation>Eliminar selección</translation>
    </message>
    <message>
        <source>The clipboard cannot be pasted: %1.</source>
        <translation>No se puede pegar el portapapeles: %1.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Move the selection to the clipboard</source>
        <translation>Mover la selección al portapapeles</translation>
    </message>
    <message>
        <source>Copy the selection, or the whole grid</source>
        <translation>Copiar la selección, o toda la cuadrícula</translation>
    </message>
    <message>
        <source>Paste where it was copied from</source>
        <translation>Pegar donde se copió</translation>
    </message>
</context>
<context>
    <name>carom::EntryTexts</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>What the palette calls it.</source>
        <translation>Su nombre en la paleta.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>The one character that stands for it in the file.</source>
        <translation>El carácter que lo representa en el archivo.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Its colour, as #rrggbb.</source>
        <translation>Su color, como #rrggbb.</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>Propiedades propias</translation>
    </message>
</context>
<context>
    <name>carom::ExportCommands</name>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>Export as %1</source>
        <translation>Exportar como %1</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>Exportar &amp;de nuevo</translation>
    </message>
    <message>
        <source>Export to the same place as the last time</source>
        <translation>Exportar al mismo lugar que la última vez</translation>
    </message>
    <message>
        <source>This pack has not been exported yet. Choose a format under File ▸ Export.</source>
        <translation>Este paquete aún no se ha exportado. Elija un formato en Archivo ▸ Exportar.</translation>
    </message>
    <message>
        <source>Nothing was exported: %1.</source>
        <translation>No se exportó nada: %1.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportado a %1</translation>
    </message>
    <message>
        <source>Write &amp;Back…</source>
        <translation>Reescribir en el &amp;origen…</translation>
    </message>
    <message>
        <source>Put the levels back into the files that they were imported from</source>
        <translation>Devolver los niveles a los archivos de los que se importaron</translation>
    </message>
    <message>
        <source>The levels are back in their files</source>
        <translation>Los niveles han vuelto a sus archivos</translation>
    </message>
</context>
<context>
    <name>carom::ExportDialog</name>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>What is lost</source>
        <translation>Qué se pierde</translation>
    </message>
    <message>
        <source>Brick or power-up</source>
        <translation>Ladrillo o poder</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Pasa a ser</translation>
    </message>
    <message>
        <source>Export as %1</source>
        <translation>Exportar como %1</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Todos los niveles</translation>
    </message>
    <message>
        <source>This level</source>
        <translation>Este nivel</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Examinar…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xportar</translation>
    </message>
    <message>
        <source>Game&apos;s folder</source>
        <translation>Carpeta del juego</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>&amp;Niveles</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n file(s) of the same name?</source>
        <translation>
            <numerusform>¿Reemplazar %n archivo con el mismo nombre?</numerusform>
            <numerusform>¿Reemplazar %n archivos con el mismo nombre?</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was exported: %1.</source>
        <translation>No se exportó nada: %1.</translation>
    </message>
    <message>
        <source>This cannot be exported: %1.</source>
        <translation>No se puede exportar: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) will be written.</source>
        <translation>
            <numerusform>Se escribirá %n archivo.</numerusform>
            <numerusform>Se escribirán %n archivos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The format cannot hold everything; your pack stays as it is.</source>
        <translation>El formato no lo admite todo; el paquete queda como está.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>se omite</translation>
    </message>
    <message>
        <source>%1, the nearest</source>
        <translation>%1, lo más parecido</translation>
    </message>
</context>
<context>
    <name>carom::FanEditor</name>
    <message>
        <source>The angles at which the ball leaves, measured from the dotted normal. Drag an edge to change them; a mirror then becomes a clamp.</source>
        <translation>Los ángulos de salida de la bola, medidos desde la normal punteada. Arrastre un borde para cambiarlos; «Espejo» pasa entonces a «Acotado».</translation>
    </message>
    <message>
        <source>The angles at which the ball leaves, measured from straight up. Drag an edge to change them.</source>
        <translation>Los ángulos de salida de la bola, medidos desde la vertical. Arrastre un borde para cambiarlos.</translation>
    </message>
    <message>
        <source>%1°–%2°</source>
        <translation>%1°–%2°</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>mode, range</comment>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>carom::FileCommands</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>Start a new pack</source>
        <translation>Empezar un paquete nuevo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open a pack</source>
        <translation>Abrir un paquete</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save the pack</source>
        <translation>Guardar el paquete</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>A&amp;brir ejemplo</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>Save the pack under a new name</source>
        <translation>Guardar el paquete con otro nombre</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>No se pudo abrir el archivo.</translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved. Save them?</source>
        <translation>«%1» tiene cambios sin guardar. ¿Guardarlos?</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>&amp;Samples</source>
        <translation>&amp;Muestras</translation>
    </message>
    <message>
        <source>Open a copy of the sample levels</source>
        <translation>Abrir una copia de los niveles de muestra</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>&amp;Campaña</translation>
    </message>
    <message>
        <source>Open a copy of the arcade campaign</source>
        <translation>Abrir una copia de la campaña arcade</translation>
    </message>
    <message>
        <source>&amp;Towers</source>
        <translation>&amp;Torres</translation>
    </message>
    <message>
        <source>Open a copy of the sample towers</source>
        <translation>Abrir una copia de las torres de muestra</translation>
    </message>
    <message>
        <source>Open Pack</source>
        <translation>Abrir paquete</translation>
    </message>
    <message>
        <source>Save Pack</source>
        <translation>Guardar paquete</translation>
    </message>
    <message>
        <source>The pack was not saved. Your changes are still here.</source>
        <translation>El paquete no se guardó. Los cambios siguen aquí.</translation>
    </message>
    <message>
        <source>Carom packs (*.carom)</source>
        <translation>Paquetes de Carom (*.carom)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Clear List</source>
        <translation>Vaciar lista</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>Nueva &amp;ventana</translation>
    </message>
    <message>
        <source>Work on another pack beside this one</source>
        <translation>Trabajar en otro paquete junto a este</translation>
    </message>
    <message>
        <source>Close this window</source>
        <translation>Cerrar esta ventana</translation>
    </message>
    <message>
        <source>Another window could not be started.</source>
        <translation>No se pudo abrir otra ventana.</translation>
    </message>
    <message>
        <source>The pack is saved, but its previous save could not be kept.</source>
        <translation>El paquete está guardado, pero no se pudo conservar su versión anterior.</translation>
    </message>
    <message>
        <source>New Pack &amp;For</source>
        <translation>Nuevo &amp;paquete para</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>Start a pack with the grid, bricks and limits of %1</source>
        <translation>Empezar un paquete con la cuadrícula, los ladrillos y los límites de %1</translation>
    </message>
    <message>
        <source>As a &amp;New Pack…</source>
        <translation>&amp;Como paquete nuevo…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Into &amp;This Pack…</source>
        <translation>&amp;En este paquete…</translation>
    </message>
    <message>
        <source>Add the levels of other files, in any format, after this level</source>
        <translation>Añadir tras este nivel los de otros archivos, en cualquier formato</translation>
    </message>
    <message>
        <source>The levels of “%1” could not be added.</source>
        <translation>No se pudieron añadir los niveles de «%1».</translation>
    </message>
    <message>
        <source>Import Levels</source>
        <translation>Importar niveles</translation>
    </message>
    <message>
        <source>Open &amp;Level Folder…</source>
        <translation>Abrir carpeta de niveles…</translation>
    </message>
    <message>
        <source>Open all levels in a game&apos;s folder as one pack</source>
        <translation>Abrir todos los niveles de la carpeta de un juego como un paquete</translation>
    </message>
    <message>
        <source>Open Level Folder</source>
        <translation>Abrir carpeta de niveles</translation>
    </message>
    <message>
        <source>Open the level files of another game or editor as one pack</source>
        <translation>Abrir los archivos de nivel de otro juego o editor como un paquete</translation>
    </message>
    <message>
        <source>Clock&amp;work</source>
        <translation>&amp;Relojería</translation>
    </message>
    <message>
        <source>Open a copy of the levels that move</source>
        <translation>Abrir una copia de los niveles que se mueven</translation>
    </message>
    <message>
        <source>&amp;Publish…</source>
        <translation>&amp;Publicar…</translation>
    </message>
    <message>
        <source>Make the pack one file that plays in any browser</source>
        <translation>Convertir el paquete en un archivo que se juega en cualquier navegador</translation>
    </message>
</context>
<context>
    <name>carom::FileRow</name>
    <message>
        <source>Choose a file</source>
        <translation>Elegir un archivo</translation>
    </message>
    <message>
        <source>Save the pack first</source>
        <translation>Guarde antes el paquete</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Integrado</translation>
    </message>
    <message>
        <source>Not in use: %1.</source>
        <translation>No se usa: %1.</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.bmp *.svg)</source>
        <translation>Imágenes (*.png *.jpg *.jpeg *.bmp *.svg)</translation>
    </message>
    <message>
        <source>Sounds (*.ogg *.flac *.wav *.mp3)</source>
        <translation>Sonidos (*.ogg *.flac *.wav *.mp3)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>carom::FillTool</name>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Replace Kind</source>
        <translation>Reemplazar tipo</translation>
    </message>
    <message>
        <source>Click to fill an area, right-click to empty it.</source>
        <translation>Un clic rellena un área; un clic derecho la vacía.</translation>
    </message>
    <message>
        <source>Click a brick to replace all of its kind, right-click to erase them.</source>
        <translation>Un clic en un ladrillo reemplaza todos los de su tipo; un clic derecho los borra.</translation>
    </message>
</context>
<context>
    <name>carom::FitDialog</name>
    <message>
        <source>Simulated players of many skills are playing the same levels…</source>
        <translation>Jugadores simulados con habilidades diversas están jugando los mismos niveles…</translation>
    </message>
    <message>
        <source>Testers</source>
        <translation>Probadores</translation>
    </message>
    <message>
        <source>Fit a Player</source>
        <translation>Ajustar un jugador</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Save in the Pack</source>
        <translation>Guardar en el paquete</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>Save Player</source>
        <translation>Guardar jugador</translation>
    </message>
    <message numerus="yes">
        <source>Fitted to %L1 returns of the ball in %Ln game(s):</source>
        <translation>
            <numerusform>Ajustado a %L1 devoluciones de la bola en %Ln partida:</numerusform>
            <numerusform>Ajustado a %L1 devoluciones de la bola en %Ln partidas:</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 (the casual player has %3)</source>
        <translation>%1: %2 (el jugador ocasional tiene %3)</translation>
    </message>
    <message numerus="yes">
        <source>Fitted without %Ln of the games, it predicts that %1 of those are won, with %2 lives lost in each. In truth it was %3, and %4.</source>
        <translation>
            <numerusform>Ajustado sin %Ln de las partidas, le predice un %1 de victorias y %2 vidas perdidas. En realidad fueron %3 y %4.</numerusform>
            <numerusform>Ajustado sin %Ln de las partidas, les predice un %1 de victorias y %2 vidas perdidas en cada una. En realidad fueron %3 y %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>With fewer than five games, it cannot be checked against any.</source>
        <translation>Con menos de cinco partidas no se puede comprobar con ninguna.</translation>
    </message>
    <message>
        <source>The fit has been tried only on the games of simulated players.</source>
        <translation>El ajuste solo se ha probado con partidas de jugadores simulados.</translation>
    </message>
</context>
<context>
    <name>carom::FloatingCells</name>
    <message>
        <source>Move Selection</source>
        <translation>Mover selección</translation>
    </message>
    <message>
        <source>Flip Selection</source>
        <translation>Voltear selección</translation>
    </message>
    <message>
        <source>Rotate Selection</source>
        <translation>Girar selección</translation>
    </message>
</context>
<context>
    <name>carom::FreshNames</name>
    <message>
        <source>%1 copy</source>
        <translation>%1 copia</translation>
    </message>
    <message>
        <source>%1 copy %2</source>
        <translation>%1 copia %2</translation>
    </message>
</context>
<context>
    <name>carom::GenerateDialog</name>
    <message>
        <source>Generate Tower</source>
        <translation>Generar torre</translation>
    </message>
    <message>
        <source>The perfect player has won this tower without losing a life.</source>
        <translation>El jugador perfecto ha ganado esta torre sin perder ninguna vida.</translation>
    </message>
    <message>
        <source>There is no such tower: %1.</source>
        <translation>No existe una torre así: %1.</translation>
    </message>
</context>
<context>
    <name>carom::GridView</name>
    <message>
        <source>Brick grid</source>
        <translation>Cuadrícula de ladrillos</translation>
    </message>
    <message>
        <source>The arrow keys move over the cells, and Space applies the tool.</source>
        <translation>Las flechas recorren las celdas y Espacio aplica la herramienta.</translation>
    </message>
</context>
<context>
    <name>carom::GroupEditor</name>
    <message>
        <source>Turn Group</source>
        <translation>Girar el grupo</translation>
    </message>
    <message>
        <source>Resize Ring</source>
        <translation>Cambiar el tamaño del anillo</translation>
    </message>
    <message>
        <source>Change Group&apos;s Path</source>
        <translation>Cambiar el recorrido del grupo</translation>
    </message>
    <message>
        <source>Click the points that the group goes through. Esc or a right click ends the path.</source>
        <translation>Haga clic en los puntos por los que pasa el grupo. Esc o el botón derecho termina el recorrido.</translation>
    </message>
</context>
<context>
    <name>carom::GroupPanel</name>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Celdas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln groups are edited together.</source>
        <translation>
            <numerusform>Se edita %Ln grupo.</numerusform>
            <numerusform>Se editan %Ln grupos a la vez.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw Path</source>
        <translation>Dibujar el recorrido</translation>
    </message>
    <message>
        <source>Bend into Ring</source>
        <translation>Curvar en anillo</translation>
    </message>
    <message>
        <source>Paint Inside</source>
        <translation>Pintar dentro</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>Propiedades propias</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>What triggers call it. They follow when it changes.</source>
        <translation>Así lo llaman los disparadores, que siguen cualquier cambio.</translation>
    </message>
    <message>
        <source>Rename Group</source>
        <translation>Renombrar el grupo</translation>
    </message>
    <message>
        <source>Lay Flat</source>
        <translation>Dejar plano</translation>
    </message>
    <message>
        <source>Group&apos;s path</source>
        <translation>Recorrido del grupo</translation>
    </message>
</context>
<context>
    <name>carom::HelixUi</name>
    <message>
        <source>Floors</source>
        <translation>Pisos</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Drag, or hold an arrow key, to turn the tower</source>
        <translation>Arrastre o mantenga una flecha para girar la torre</translation>
    </message>
</context>
<context>
    <name>carom::HelpMenu</name>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutorial</translation>
    </message>
    <message>
        <source>Make a first level in five minutes</source>
        <translation>Crear un primer nivel en cinco minutos</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>Read about the editor and the games</source>
        <translation>Leer sobre el editor y los juegos</translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translation>&amp;Paleta de comandos…</translation>
    </message>
    <message>
        <source>Find any command by a few letters, and run it</source>
        <translation>Buscar cualquier comando con unas letras y ejecutarlo</translation>
    </message>
    <message>
        <source>&amp;About Carom</source>
        <translation>&amp;Acerca de Carom</translation>
    </message>
    <message>
        <source>Show the version and the licence</source>
        <translation>Mostrar la versión y la licencia</translation>
    </message>
    <message>
        <source>About Carom</source>
        <translation>Acerca de Carom</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Carom %1&lt;/h3&gt;&lt;p&gt;A level editor and sandbox for ball-and-brick games.&lt;/p&gt;&lt;p&gt;Under the MIT licence.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Carom %1&lt;/h3&gt;&lt;p&gt;Un editor de niveles y laboratorio para juegos de bola y ladrillos.&lt;/p&gt;&lt;p&gt;Bajo la licencia MIT.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Acerca de &amp;Qt</translation>
    </message>
    <message>
        <source>Show Qt&apos;s version</source>
        <translation>Mostrar la versión de Qt</translation>
    </message>
    <message>
        <source>Tutorial: a &amp;Boss</source>
        <translation>Tutorial: un &amp;jefe</translation>
    </message>
    <message>
        <source>Build a small boss from groups and triggers</source>
        <translation>Construir un pequeño jefe con grupos y disparadores</translation>
    </message>
</context>
<context>
    <name>carom::HistoryPanel</name>
    <message>
        <source>Undo history</source>
        <translation>Historial de cambios</translation>
    </message>
    <message>
        <source>As Opened</source>
        <translation>Al abrir</translation>
    </message>
</context>
<context>
    <name>carom::Hud</name>
    <message>
        <source>SCORE</source>
        <translation>PUNTOS</translation>
    </message>
    <message>
        <source>LIVES</source>
        <translation>VIDAS</translation>
    </message>
    <message>
        <source>Level cleared</source>
        <translation>Nivel superado</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin del juego</translation>
    </message>
    <message>
        <source>Score %1 in %2 s
Space plays again, Esc returns to editing</source>
        <translation>Puntos: %1 en %2 s
Espacio repite, Esc vuelve a la edición</translation>
    </message>
    <message>
        <source>Paused. Space goes on.</source>
        <translation>En pausa. Espacio continúa.</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>Piloto automático</translation>
    </message>
    <message>
        <source>Restart to play the changed level.</source>
        <translation>Reinicie para jugar el nivel modificado.</translation>
    </message>
    <message>
        <source>Dashed: the way as it was. Solid: with the new settings.</source>
        <translation>Discontinua: el camino anterior. Continua: con los nuevos ajustes.</translation>
    </message>
    <message>
        <source>Replay paused. Space goes on.</source>
        <translation>Repetición en pausa. Espacio para seguir.</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>TIEMPO</translation>
    </message>
</context>
<context>
    <name>carom::ImportDialog</name>
    <message>
        <source>Import “%1”</source>
        <translation>Importar «%1»</translation>
    </message>
    <message>
        <source>Picture of the level</source>
        <translation>Imagen del nivel</translation>
    </message>
    <message>
        <source>Level in the picture</source>
        <translation>Nivel de la imagen</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(sin nombre)</translation>
    </message>
    <message>
        <source>&amp;Layers or keys</source>
        <translation>Ca&amp;pas o claves</translation>
    </message>
    <message>
        <source>Tick the layers or keys that hold the bricks.</source>
        <translation>Marque las capas o claves que contienen los ladrillos.</translation>
    </message>
    <message>
        <source>As guessed</source>
        <translation>Según lo deducido</translation>
    </message>
    <message>
        <source>&amp;Cells</source>
        <translation>C&amp;eldas</translation>
    </message>
    <message>
        <source>&amp;Blank lines</source>
        <translation>&amp;Líneas en blanco</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln nivel</numerusform>
            <numerusform>%Ln niveles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln brick(s)</source>
        <translation>
            <numerusform>%Ln ladrillo</numerusform>
            <numerusform>%Ln ladrillos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::InsightBar</name>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Select the cells that this is about</source>
        <translation>Seleccionar las celdas de las que se trata</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Play a game in which this happens</source>
        <translation>Reproducir una partida en la que esto ocurre</translation>
    </message>
    <message>
        <source>Show the next thing that stands out</source>
        <translation>Mostrar lo siguiente que destaca</translation>
    </message>
    <message>
        <source>Nothing stands out.</source>
        <translation>Nada destaca.</translation>
    </message>
</context>
<context>
    <name>carom::InspectorTabs</name>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>Custom properties of the level</source>
        <translation>Propiedades propias del nivel</translation>
    </message>
    <message>
        <source>Custom properties of the pack</source>
        <translation>Propiedades propias del paquete</translation>
    </message>
    <message>
        <source>Level and pack</source>
        <translation>Nivel y paquete</translation>
    </message>
</context>
<context>
    <name>carom::LabPlots</name>
    <message>
        <source>seconds</source>
        <translation>segundos</translation>
    </message>
    <message>
        <source>Share of wins</source>
        <translation>Parte de las victorias</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fijada</translation>
    </message>
    <message>
        <source>Floors left</source>
        <translation>Pisos restantes</translation>
    </message>
    <message>
        <source>Bricks left</source>
        <translation>Ladrillos restantes</translation>
    </message>
    <message>
        <source>Spike</source>
        <translation>Pico</translation>
    </message>
    <message>
        <source>level</source>
        <translation>nivel</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Seconds to clear</source>
        <translation>Segundos hasta ganar</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 según %2</translation>
    </message>
    <message>
        <source>%1 by %2 (across) and %3 (up)</source>
        <translation>%1 según %2 (horizontal) y %3 (vertical)</translation>
    </message>
    <message>
        <source>Where the ball travels</source>
        <translation>Por dónde va la bola</translation>
    </message>
    <message>
        <source>When floors are passed</source>
        <translation>Cuándo se pasan los pisos</translation>
    </message>
    <message>
        <source>When bricks fall</source>
        <translation>Cuándo caen los ladrillos</translation>
    </message>
    <message>
        <source>Where games end</source>
        <translation>Dónde acaban las partidas</translation>
    </message>
    <message>
        <source>Bricks left last</source>
        <translation>Últimos ladrillos</translation>
    </message>
    <message>
        <source>Where lives are lost</source>
        <translation>Dónde se pierden vidas</translation>
    </message>
    <message>
        <source>%1 s a game</source>
        <translation>%1 s por partida</translation>
    </message>
    <message>
        <source>%1 of games</source>
        <translation>%1 de las partidas</translation>
    </message>
    <message>
        <source>%1 a game</source>
        <translation>%1 por partida</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Estimates by simulated players, for comparing levels. They have not been checked against people.</source>
        <translation>Estimaciones de jugadores simulados, para comparar niveles. No se han contrastado con personas.</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Partidas ganadas</translation>
    </message>
    <message>
        <source>Runs that pass each level; %1 finish</source>
        <translation>Recorridos que superan cada nivel; %1 acaban</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 ganadas</translation>
    </message>
    <message>
        <source>%1 won, %2 timed out</source>
        <translation>%1 ganadas, %2 sin terminar</translation>
    </message>
    <message>
        <source>void %1</source>
        <translation>vacío %1</translation>
    </message>
    <message>
        <source>deadly %1</source>
        <translation>mortal %1</translation>
    </message>
    <message>
        <source>drops %1</source>
        <translation>cápsulas %1</translation>
    </message>
    <message>
        <source>Next to no life is lost</source>
        <translation>Apenas se pierden vidas</translation>
    </message>
    <message>
        <source>Lives lost a game: %1</source>
        <translation>Vidas perdidas por partida: %1</translation>
    </message>
    <message>
        <source>%1 · %2 too long</source>
        <translation>%1 · %2 muy largas</translation>
    </message>
</context>
<context>
    <name>carom::Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language that this file translates into, in that language.</extracomment>
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>carom::LanguageMenu</name>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>The language applies from the next start of Carom.</source>
        <translation>El idioma se aplica a partir del próximo inicio de Carom.</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;Sistema</translation>
    </message>
    <message>
        <source>Use the system&apos;s language from the next start</source>
        <translation>Usar el idioma del sistema a partir del próximo inicio</translation>
    </message>
    <message>
        <source>Use this language from the next start</source>
        <translation>Usar este idioma a partir del próximo inicio</translation>
    </message>
</context>
<context>
    <name>carom::LevelsModel</name>
    <message>
        <source>Rename Level</source>
        <translation>Renombrar nivel</translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln Levels</source>
        <translation>
            <numerusform>Mover nivel</numerusform>
            <numerusform>Mover %Ln niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacío</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bricks</source>
        <translation>
            <numerusform>%Ln ladrillo</numerusform>
            <numerusform>%Ln ladrillos</numerusform>
        </translation>
    </message>
    <message>
        <source>#%1 · %2</source>
        <comment>a level&apos;s number and its bricks</comment>
        <translation>#%1 · %2</translation>
    </message>
</context>
<context>
    <name>carom::LevelsPanel</name>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>&amp;Add Level</source>
        <translation>&amp;Añadir nivel</translation>
    </message>
    <message>
        <source>Add an empty level after this one</source>
        <translation>Añadir un nivel vacío después de este</translation>
    </message>
    <message>
        <source>Du&amp;plicate Level</source>
        <translation>&amp;Duplicar nivel</translation>
    </message>
    <message>
        <source>Add a copy of each selected level</source>
        <translation>Añadir una copia de cada nivel seleccionado</translation>
    </message>
    <message>
        <source>&amp;Rename Level</source>
        <translation>&amp;Renombrar nivel</translation>
    </message>
    <message>
        <source>Rename this level</source>
        <translation>Cambiar el nombre de este nivel</translation>
    </message>
    <message>
        <source>Move Level &amp;Up</source>
        <translation>&amp;Subir nivel</translation>
    </message>
    <message>
        <source>Move the selected levels earlier in the pack</source>
        <translation>Adelantar los niveles seleccionados en el paquete</translation>
    </message>
    <message>
        <source>Move Level Do&amp;wn</source>
        <translation>&amp;Bajar nivel</translation>
    </message>
    <message>
        <source>Move the selected levels later in the pack</source>
        <translation>Atrasar los niveles seleccionados en el paquete</translation>
    </message>
    <message>
        <source>&amp;Delete Level</source>
        <translation>&amp;Eliminar nivel</translation>
    </message>
    <message>
        <source>Delete the selected levels</source>
        <translation>Eliminar los niveles seleccionados</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>Añadir nivel</translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %Ln Levels</source>
        <translation>
            <numerusform>Duplicar nivel</numerusform>
            <numerusform>Duplicar %Ln niveles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln Levels</source>
        <translation>
            <numerusform>Eliminar nivel</numerusform>
            <numerusform>Eliminar %Ln niveles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::ListPanel</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>carom::LockTool</name>
    <message>
        <source>Unlock Cells</source>
        <translation>Desbloquear celdas</translation>
    </message>
    <message>
        <source>Lock Cells</source>
        <translation>Bloquear celdas</translation>
    </message>
    <message>
        <source>Drag to keep cells from being changed by Suggest and by More Like This One. Right-drag to unlock.</source>
        <translation>Arrastre para proteger celdas de las sugerencias y de «Más como este». Con el botón derecho, las desbloquea.</translation>
    </message>
</context>
<context>
    <name>carom::MainWindow</name>
    <message>
        <source>Tool Bar</source>
        <translation>Barra de herramientas</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Nivel</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Nothing was changed: %1.</source>
        <translation>No se cambió nada: %1.</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>&amp;Atajos de teclado…</translation>
    </message>
    <message>
        <source>See and change the keys of every command</source>
        <translation>Ver y cambiar las teclas de cada comando</translation>
    </message>
    <message>
        <source>&amp;Objects</source>
        <translation>&amp;Objetos</translation>
    </message>
    <message>
        <source>L&amp;ab</source>
        <translation>&amp;Laboratorio</translation>
    </message>
    <message>
        <source>&amp;Groups</source>
        <translation>&amp;Grupos</translation>
    </message>
</context>
<context>
    <name>carom::ManualPage</name>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
</context>
<context>
    <name>carom::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Buscar en esta página</translation>
    </message>
</context>
<context>
    <name>carom::MotionBar</name>
    <message>
        <source>Show the motion</source>
        <translation>Mostrar el movimiento</translation>
    </message>
    <message>
        <source>Show the motion, as if everything started at once</source>
        <translation>Mostrar el movimiento, como si todo arrancara a la vez</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Painting inside “%1”. Esc, or a double click beside it, goes back.</source>
        <translation>Pintando dentro de «%1». Esc, o un doble clic al lado, vuelve atrás.</translation>
    </message>
</context>
<context>
    <name>carom::NewLevelsDialog</name>
    <message>
        <source>Ge&amp;nerate Levels…</source>
        <translation>Ge&amp;nerar niveles…</translation>
    </message>
    <message>
        <source>Make new levels in the style of this pack</source>
        <translation>Crear niveles nuevos al estilo de este paquete</translation>
    </message>
    <message>
        <source>&amp;Generate</source>
        <translation>&amp;Generar</translation>
    </message>
    <message>
        <source>&amp;More Like This One</source>
        <translation>&amp;Más como este</translation>
    </message>
    <message>
        <source>&amp;Add the Selected</source>
        <translation>&amp;Añadir los seleccionados</translation>
    </message>
    <message>
        <source>Generate Levels</source>
        <translation>Generar niveles</translation>
    </message>
    <message>
        <source>New levels</source>
        <translation>Niveles nuevos</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>&amp;Niveles</translation>
    </message>
    <message>
        <source>Not balanced yet</source>
        <translation>Aún sin equilibrar</translation>
    </message>
    <message>
        <source>Won: %1, in %2</source>
        <translation>Ganadas: %1, en %2</translation>
    </message>
    <message>
        <source>Won: %1; %2 is out of reach</source>
        <translation>Ganadas: %1; %2 es inalcanzable</translation>
    </message>
    <message>
        <source>Breed from the level that is open</source>
        <translation>Derivar del nivel abierto</translation>
    </message>
    <message>
        <source>Breed from the one level that is selected</source>
        <translation>Derivar del único nivel seleccionado</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Jugando…</translation>
    </message>
    <message>
        <source>New levels will show here: for the game of the open level, in this pack&apos;s bricks and style.</source>
        <translation>Aquí aparecerán niveles nuevos: para el juego del nivel abierto, con los ladrillos y el estilo de este paquete.</translation>
    </message>
    <message>
        <source>Add Generated Levels</source>
        <translation>Añadir niveles generados</translation>
    </message>
</context>
<context>
    <name>carom::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>carom::ObjectEditor</name>
    <message>
        <source>Add Object</source>
        <translation>Añadir objeto</translation>
    </message>
    <message>
        <source>Turn Barrier</source>
        <translation>Girar barrera</translation>
    </message>
    <message>
        <source>Resize Object</source>
        <translation>Redimensionar objeto</translation>
    </message>
    <message>
        <source>Change Zone&apos;s Gravity</source>
        <translation>Cambiar gravedad de la zona</translation>
    </message>
    <message>
        <source>Change Floater&apos;s Path</source>
        <translation>Cambiar recorrido del flotador</translation>
    </message>
    <message>
        <source>Change Paddle&apos;s Path</source>
        <translation>Cambiar recorrido de la pala</translation>
    </message>
</context>
<context>
    <name>carom::ObjectPanel</name>
    <message numerus="yes">
        <source>%Ln objects are edited together.</source>
        <translation>
            <numerusform>Se edita %Ln objeto.</numerusform>
            <numerusform>Se editan %Ln objetos a la vez.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gravity inside</source>
        <translation>Gravedad interior</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Recorrido</translation>
    </message>
    <message>
        <source>Floater&apos;s path</source>
        <translation>Recorrido del flotador</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>Propiedades propias</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>What triggers and portals call it. They follow when it changes.</source>
        <translation>Así lo llaman los disparadores y los portales, que siguen cualquier cambio.</translation>
    </message>
    <message>
        <source>Rename Object</source>
        <translation>Renombrar el objeto</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>As #rrggbb. Leave it empty for the usual one.</source>
        <translation>Como #rrggbb. Déjelo vacío para el habitual.</translation>
    </message>
    <message>
        <source>Change Floater&apos;s Colour</source>
        <translation>Cambiar el color del flotador</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Cápsula</translation>
    </message>
    <message>
        <source>The power-up that falls when it breaks.</source>
        <translation>El poder que cae cuando se rompe.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>Lleva a</translation>
    </message>
    <message>
        <source>The portal from which the ball comes out.</source>
        <translation>El portal por el que sale la bola.</translation>
    </message>
    <message>
        <source>Nowhere: it is only an exit</source>
        <translation>A ningún sitio: solo es una salida</translation>
    </message>
</context>
<context>
    <name>carom::PackSections</name>
    <message>
        <source>Hard difficulty</source>
        <translation>Modo difícil</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>The pack&apos;s own files</source>
        <translation>Archivos del paquete</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>A sound file that loops during a game.</source>
        <translation>Un archivo de sonido que se repite durante la partida.</translation>
    </message>
    <message>
        <source>Change Music</source>
        <translation>Cambiar música</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>A picture behind the field of every level.</source>
        <translation>Una imagen tras el campo de cada nivel.</translation>
    </message>
    <message>
        <source>Change Background</source>
        <translation>Cambiar fondo</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Level name</source>
        <translation>Nombre del nivel</translation>
    </message>
    <message>
        <source>What this level is called.</source>
        <translation>Cómo se llama este nivel.</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>Renombrar nivel</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Who made this level.</source>
        <translation>Quién creó este nivel.</translation>
    </message>
    <message>
        <source>Change Author</source>
        <translation>Cambiar autor</translation>
    </message>
    <message>
        <source>Pack title</source>
        <translation>Título del paquete</translation>
    </message>
    <message>
        <source>What the whole pack is called.</source>
        <translation>Cómo se llama el paquete entero.</translation>
    </message>
    <message>
        <source>Change Pack Title</source>
        <translation>Cambiar título del paquete</translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation>Pala</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Bola</translation>
    </message>
    <message>
        <source>Floaters</source>
        <translation>Flotadores</translation>
    </message>
    <message>
        <source>A picture for it in every level.</source>
        <translation>Una imagen para ello en todos los niveles.</translation>
    </message>
    <message>
        <source>Change Picture</source>
        <translation>Cambiar la imagen</translation>
    </message>
</context>
<context>
    <name>carom::PaddlePathRows</name>
    <message>
        <source>Paddle path</source>
        <translation>Recorrido de la pala</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Recorrido</translation>
    </message>
    <message>
        <source>The curve that the paddle rides and tilts with. A shape is fitted to the field as it is now.</source>
        <translation>La curva por la que se desliza y se inclina la pala. La forma se ajusta al campo tal como está ahora.</translation>
    </message>
    <message>
        <source>Change Paddle Path</source>
        <translation>Cambiar recorrido de la pala</translation>
    </message>
    <message>
        <source>Override Paddle Path</source>
        <translation>Personalizar recorrido de la pala</translation>
    </message>
    <message>
        <source>Stop Overriding Paddle Path</source>
        <translation>Dejar de personalizar recorrido de la pala</translation>
    </message>
</context>
<context>
    <name>carom::PaletteModel</name>
    <message numerus="yes">
        <source>%Ln hits</source>
        <translation>
            <numerusform>%Ln golpe</numerusform>
            <numerusform>%Ln golpes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln points</source>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>for %1 s</source>
        <translation>durante %1 s</translation>
    </message>
    <message>
        <source>until the life ends</source>
        <translation>hasta perder la vida</translation>
    </message>
</context>
<context>
    <name>carom::PalettePanel</name>
    <message>
        <source>Deleting “%1” also erases %2 in %3.</source>
        <translation>Al eliminar «%1» también se pierde lo pintado: %2 en %3.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln levels</source>
        <translation>
            <numerusform>%Ln nivel</numerusform>
            <numerusform>%Ln niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
</context>
<context>
    <name>carom::PaletteTabs</name>
    <message>
        <source>Bricks</source>
        <translation>Ladrillos</translation>
    </message>
    <message>
        <source>Paint bricks</source>
        <translation>Pintar ladrillos</translation>
    </message>
    <message>
        <source>Power-ups</source>
        <translation>Poderes</translation>
    </message>
    <message>
        <source>Paint what bricks let fall when they break</source>
        <translation>Pintar lo que sueltan los ladrillos al romperse</translation>
    </message>
</context>
<context>
    <name>carom::PartDrags</name>
    <message numerus="yes">
        <source>Move %Ln Objects</source>
        <translation>
            <numerusform>Mover objeto</numerusform>
            <numerusform>Mover %Ln objetos</numerusform>
        </translation>
    </message>
    <message>
        <source>Move Selection</source>
        <translation>Mover selección</translation>
    </message>
</context>
<context>
    <name>carom::PartEdits</name>
    <message numerus="yes">
        <source>Duplicate %Ln Objects</source>
        <translation>
            <numerusform>Duplicar objeto</numerusform>
            <numerusform>Duplicar %Ln objetos</numerusform>
        </translation>
    </message>
    <message>
        <source>Duplicate Selection</source>
        <translation>Duplicar la selección</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln Objects</source>
        <translation>
            <numerusform>Eliminar objeto</numerusform>
            <numerusform>Eliminar %Ln objetos</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete Selection</source>
        <translation>Eliminar selección</translation>
    </message>
    <message>
        <source>Move Selection</source>
        <translation>Mover selección</translation>
    </message>
    <message>
        <source>Flip Selection</source>
        <translation>Voltear selección</translation>
    </message>
    <message>
        <source>Rotate Selection</source>
        <translation>Girar selección</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Click to place the stamp. X and Y flip it, Z turns it, Esc puts it away.</source>
        <translation>Un clic coloca el sello. X e Y lo voltean, Z lo gira y Esc lo suelta.</translation>
    </message>
</context>
<context>
    <name>carom::PathRows</name>
    <message>
        <source>Point</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Drag the path&apos;s points in either view, or choose one here to type its place.</source>
        <translation>Arrastre los puntos del recorrido en cualquier vista, o elija uno aquí para escribir su posición.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>Añadir un punto</translation>
    </message>
    <message>
        <source>Add Path Point</source>
        <translation>Añadir punto al recorrido</translation>
    </message>
    <message>
        <source>Remove a point</source>
        <translation>Quitar un punto</translation>
    </message>
    <message>
        <source>Remove Path Point</source>
        <translation>Quitar punto del recorrido</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
</context>
<context>
    <name>carom::PickerTool</name>
    <message>
        <source>Click a brick to paint with its kind. Ctrl-click does so with any drawing tool.</source>
        <translation>Haga clic en un ladrillo para pintar con su tipo. Ctrl+clic lo hace con cualquier herramienta de dibujo.</translation>
    </message>
</context>
<context>
    <name>carom::PictureDialog</name>
    <message>
        <source>Bricks from a Picture</source>
        <translation>Ladrillos desde una imagen</translation>
    </message>
    <message>
        <source>Leave out the colour of the &amp;top left corner</source>
        <translation>&amp;Omitir el color de la esquina superior izquierda</translation>
    </message>
    <message>
        <source>New kinds in the picture&apos;s colours</source>
        <translation>Tipos nuevos con los colores de la imagen</translation>
    </message>
    <message>
        <source>The palette&apos;s plain kinds</source>
        <translation>Los tipos simples de la paleta</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>&amp;Columnas</translation>
    </message>
    <message>
        <source>&amp;Bricks</source>
        <translation>&amp;Ladrillos</translation>
    </message>
    <message>
        <source>Co&amp;lours</source>
        <translation>Colo&amp;res</translation>
    </message>
</context>
<context>
    <name>carom::PlayCommands</name>
    <message>
        <source>Play Pac&amp;k</source>
        <translation>J&amp;ugar paquete</translation>
    </message>
    <message>
        <source>Play the whole pack as a game, in a window of its own</source>
        <translation>Jugar todo el paquete en su propia ventana</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>Play the level, or stop</source>
        <translation>Jugar el nivel o detenerlo</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>Jugar &amp;desde aquí</translation>
    </message>
    <message>
        <source>Play from the preview&apos;s ball</source>
        <translation>Jugar desde la bola de la vista previa</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>Pause, or go on</source>
        <translation>Pausar o continuar</translation>
    </message>
    <message>
        <source>S&amp;tep</source>
        <translation>Pa&amp;so</translation>
    </message>
    <message>
        <source>Play one tick</source>
        <translation>Avanzar un paso</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>Start the game again</source>
        <translation>Empezar de nuevo la partida</translation>
    </message>
    <message>
        <source>&amp;Launch Ball</source>
        <translation>&amp;Lanzar bola</translation>
    </message>
    <message>
        <source>Launch the ball</source>
        <translation>Lanzar la bola</translation>
    </message>
    <message>
        <source>Back to &amp;Editing</source>
        <translation>Volver &amp;a la edición</translation>
    </message>
    <message>
        <source>Stop the game</source>
        <translation>Detener la partida</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>D&amp;etener</translation>
    </message>
    <message>
        <source>G&amp;ive Power-Up</source>
        <translation>Dar p&amp;oder</translation>
    </message>
    <message>
        <source>Take any of the pack&apos;s power-ups during Play</source>
        <translation>Tomar cualquier poder del paquete durante la partida</translation>
    </message>
    <message>
        <source>A&amp;utoplay</source>
        <translation>P&amp;iloto automático</translation>
    </message>
    <message>
        <source>Let the perfect player steer, to keep the mouse free</source>
        <translation>Ceder el control al jugador perfecto para dejar libre el ratón</translation>
    </message>
    <message>
        <source>Same See&amp;d Again</source>
        <translation>Repe&amp;tir semilla</translation>
    </message>
    <message>
        <source>Give each game the same chances as the last one</source>
        <translation>Dar a cada partida el mismo azar que a la anterior</translation>
    </message>
    <message>
        <source>U&amp;nlimited Lives</source>
        <translation>Vidas ili&amp;mitadas</translation>
    </message>
    <message>
        <source>Never lose the game, whatever the level says</source>
        <translation>No perder nunca, diga lo que diga el nivel</translation>
    </message>
    <message>
        <source>Hide &amp;Grid During Play</source>
        <translation>Ocultar &amp;cuadrícula al jugar</translation>
    </message>
    <message>
        <source>Give the 3D view the grid&apos;s room while a game runs</source>
        <translation>Dar a la vista 3D el espacio de la cuadrícula durante la partida</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Sile&amp;nciar</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>Apagar el sonido</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Volumen</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sonidos</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>No Sound: Built Without Qt Multimedia</source>
        <translation>Sin sonido: compilado sin Qt Multimedia</translation>
    </message>
</context>
<context>
    <name>carom::PlayersDialog</name>
    <message>
        <source>Simulated Players</source>
        <translation>Jugadores simulados</translation>
    </message>
</context>
<context>
    <name>carom::PlaytestPanel</name>
    <message>
        <source>Playtest</source>
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>Medians of the games that were won</source>
        <translation>Medianas de las partidas ganadas</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Mapa de calor</translation>
    </message>
    <message>
        <source>No heat map</source>
        <translation>Sin mapa de calor</translation>
    </message>
    <message>
        <source>Kind of chart</source>
        <translation>Tipo de gráfico</translation>
    </message>
    <message>
        <source>Time to clear</source>
        <translation>Tiempo hasta ganar</translation>
    </message>
    <message>
        <source>Left over time</source>
        <translation>Resto en el tiempo</translation>
    </message>
    <message>
        <source>Difficulty curve</source>
        <translation>Curva de dificultad</translation>
    </message>
    <message>
        <source>Watch a &amp;Typical Game</source>
        <translation>&amp;Ver una partida típica</translation>
    </message>
    <message>
        <source>Play a typical game of the chosen player</source>
        <translation>Reproducir una partida típica del jugador elegido</translation>
    </message>
    <message>
        <source>Watch the &amp;Longest Game</source>
        <translation>Ver &amp;la partida más larga</translation>
    </message>
    <message>
        <source>Play the longest game of the chosen player</source>
        <translation>Reproducir la partida más larga del jugador elegido</translation>
    </message>
    <message>
        <source>Watch a L&amp;ost Game</source>
        <translation>Ver &amp;una partida perdida</translation>
    </message>
    <message>
        <source>Play a game that the chosen player has lost</source>
        <translation>Reproducir una partida que el jugador elegido ha perdido</translation>
    </message>
    <message>
        <source>&amp;Pin This Variant</source>
        <translation>&amp;Fijar esta variante</translation>
    </message>
    <message>
        <source>Keep the level as it is now, to compare later edits with on the same seeds</source>
        <translation>Guardar el nivel tal como está, para comparar cambios posteriores con las mismas semillas</translation>
    </message>
    <message>
        <source>&amp;Simulated Players…</source>
        <translation>&amp;Jugadores simulados…</translation>
    </message>
    <message>
        <source>Change the players&apos; skills and the number of games</source>
        <translation>Cambiar la habilidad de los jugadores y el número de partidas</translation>
    </message>
    <message>
        <source>Won in %1; last three floors %2</source>
        <translation>Ganado en %1; últimos tres pisos %2</translation>
    </message>
    <message>
        <source>Cleared in %1; last three bricks %2</source>
        <translation>Ganado en %1; últimos tres: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) each</source>
        <translation>
            <numerusform>%Ln partida cada uno</numerusform>
            <numerusform>%Ln partidas cada uno</numerusform>
        </translation>
    </message>
    <message>
        <source>This level has nothing to win yet.</source>
        <translation>En este nivel aún no hay nada que ganar.</translation>
    </message>
    <message>
        <source>This player has won no game.</source>
        <translation>Este jugador no ha ganado ninguna partida.</translation>
    </message>
    <message>
        <source>How far runs get</source>
        <translation>Hasta dónde se llega</translation>
    </message>
    <message>
        <source>The lab rests during Play.</source>
        <translation>El laboratorio descansa mientras se juega.</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Jugando…</translation>
    </message>
    <message>
        <source>Every game of this player has timed out.</source>
        <translation>Todas las partidas de este jugador han agotado el tiempo.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This pack has nothing to win yet.</source>
        <translation>En este paquete aún no hay nada que ganar.</translation>
    </message>
    <message>
        <source>%1
Of all runs, %2 get here, %3 pass and %4 time out.</source>
        <translation>%1
De todos los recorridos, el %2 llega aquí, el %3 lo supera y el %4 agota el tiempo.</translation>
    </message>
    <message>
        <source>Which bricks matter</source>
        <translation>Qué ladrillos importan</translation>
    </message>
    <message>
        <source>What removing each brick would do to the win rate; faint where that may be chance</source>
        <translation>Cómo cambiarían las victorias al quitar cada ladrillo; tenue donde puede ser azar</translation>
    </message>
    <message>
        <source>+%1 points</source>
        <translation>+%1 puntos</translation>
    </message>
</context>
<context>
    <name>carom::PowerUpPalette</name>
    <message>
        <source>Add &amp;Power-up…</source>
        <translation>&amp;Añadir poder…</translation>
    </message>
    <message>
        <source>Add a power-up to the palette</source>
        <translation>Añadir un poder a la paleta</translation>
    </message>
    <message>
        <source>Duplicate Po&amp;wer-up</source>
        <translation>&amp;Duplicar poder</translation>
    </message>
    <message>
        <source>Add a copy of this power-up</source>
        <translation>Añadir una copia de este poder</translation>
    </message>
    <message>
        <source>Ed&amp;it Power-up</source>
        <translation>&amp;Editar poder</translation>
    </message>
    <message>
        <source>Edit the look and effect of this power-up</source>
        <translation>Editar el aspecto y el efecto de este poder</translation>
    </message>
    <message>
        <source>Dele&amp;te Power-up</source>
        <translation>Eliminar &amp;poder</translation>
    </message>
    <message>
        <source>Delete this power-up, and its drops in every level</source>
        <translation>Eliminar este poder y sus cápsulas de todos los niveles</translation>
    </message>
    <message>
        <source>Power-ups</source>
        <translation>Poderes</translation>
    </message>
    <message>
        <source>Add Power-up</source>
        <translation>Añadir poder</translation>
    </message>
    <message>
        <source>All of These</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Add Power-ups</source>
        <translation>Añadir poderes</translation>
    </message>
    <message>
        <source>Duplicate Power-up</source>
        <translation>Duplicar poder</translation>
    </message>
    <message numerus="yes">
        <source>%Ln drops</source>
        <translation>
            <numerusform>%Ln cápsula</numerusform>
            <numerusform>%Ln cápsulas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::PowerUpPanel</name>
    <message>
        <source>Add a power-up to the palette to edit it here.</source>
        <translation>Añada un poder a la paleta para editarlo aquí.</translation>
    </message>
    <message>
        <source>Power-up</source>
        <translation>Poder</translation>
    </message>
    <message>
        <source>When caught</source>
        <translation>Al atraparlo</translation>
    </message>
    <message>
        <source>In this level</source>
        <translation>En este nivel</translation>
    </message>
    <message>
        <source>Or paint it on the bricks that should drop it.</source>
        <translation>O píntelo en los ladrillos que deban soltarlo.</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln painted on the grid.</source>
        <translation>
            <numerusform>Y %Ln pintado en la cuadrícula.</numerusform>
            <numerusform>Y %Ln pintados en la cuadrícula.</numerusform>
        </translation>
    </message>
    <message>
        <source>While falling</source>
        <translation>Al caer</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textura</translation>
    </message>
    <message>
        <source>A picture for its drop, in place of the emblem.</source>
        <translation>Una imagen para el poder que cae, en lugar del emblema.</translation>
    </message>
    <message>
        <source>Change Drop Texture</source>
        <translation>Cambiar la textura del poder</translation>
    </message>
</context>
<context>
    <name>carom::PresetBox</name>
    <message>
        <source>Preset</source>
        <translation>Preajuste</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>&amp;Save Preset…</source>
        <translation>G&amp;uardar preajuste…</translation>
    </message>
    <message>
        <source>Keep this level&apos;s gravity, speeds and bounce rules as a preset of your own</source>
        <translation>Guardar la gravedad, las velocidades y las reglas de rebote de este nivel como preajuste propio</translation>
    </message>
    <message>
        <source>Dele&amp;te Preset…</source>
        <translation>E&amp;liminar preajuste…</translation>
    </message>
    <message>
        <source>Delete the preset of your own that this level plays by</source>
        <translation>Eliminar el preajuste propio que usa este nivel</translation>
    </message>
    <message>
        <source>A preset of your own.</source>
        <translation>Un preajuste propio.</translation>
    </message>
    <message>
        <source>The presets are as they were: %1.</source>
        <translation>Los preajustes no han cambiado: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln damaged presets are left out.</source>
        <translation>
            <numerusform>Se omite %Ln preajuste dañado.</numerusform>
            <numerusform>Se omiten %Ln preajustes dañados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Apply Preset %1</source>
        <translation>Aplicar preajuste %1</translation>
    </message>
    <message>
        <source>Save Preset</source>
        <translation>Guardar preajuste</translation>
    </message>
    <message>
        <source>&amp;Name of the preset:</source>
        <translation>&amp;Nombre del preajuste:</translation>
    </message>
    <message>
        <source>There is a preset “%1” already. Replace it?</source>
        <translation>Ya existe el preajuste «%1». ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Delete Preset</source>
        <translation>Eliminar preajuste</translation>
    </message>
    <message>
        <source>Delete the preset “%1”? Levels keep their settings.</source>
        <translation>¿Eliminar el preajuste «%1»? Los niveles conservan sus ajustes.</translation>
    </message>
</context>
<context>
    <name>carom::ProblemList</name>
    <message>
        <source>Warnings and notes</source>
        <translation>Advertencias y notas</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation>
            <numerusform>…y %n más.</numerusform>
            <numerusform>…y %n más.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::ProblemsModel</name>
    <message>
        <source>Error in %1</source>
        <translation>Error en %1</translation>
    </message>
    <message>
        <source>Warning in %1</source>
        <translation>Advertencia en %1</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
</context>
<context>
    <name>carom::ProblemsPanel</name>
    <message>
        <source>Ne&amp;xt Problem</source>
        <translation>S&amp;iguiente problema</translation>
    </message>
    <message>
        <source>Show the next problem that the level checks have found</source>
        <translation>Mostrar el siguiente problema hallado al comprobar los niveles</translation>
    </message>
    <message>
        <source>&amp;Fix Problem</source>
        <translation>&amp;Corregir problema</translation>
    </message>
    <message>
        <source>Apply the fix of the selected problem</source>
        <translation>Aplicar la corrección del problema seleccionado</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>The level checks have found no problems.</source>
        <translation>No se han hallado problemas al comprobar los niveles.</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>Problemas (%L1)</translation>
    </message>
</context>
<context>
    <name>carom::PropertiesPanel</name>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preajuste</translation>
    </message>
    <message>
        <source>Apply to</source>
        <translation>Aplicar a</translation>
    </message>
    <message>
        <source>Side walls</source>
        <translation>Paredes</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Techo</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Ladrillos</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation>Pala</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Saque</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Torre</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>No property matches.</source>
        <translation>Ninguna propiedad coincide.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
</context>
<context>
    <name>carom::PropertyBinding</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Mixed</source>
        <comment>values that differ</comment>
        <translation>Varios</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
</context>
<context>
    <name>carom::PropertyFilter</name>
    <message>
        <source>Search the properties</source>
        <translation>Buscar en las propiedades</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Borrar la búsqueda</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Diferencias</translation>
    </message>
    <message>
        <source>Show only what differs from the pack</source>
        <translation>Mostrar solo lo que difiere del paquete</translation>
    </message>
</context>
<context>
    <name>carom::PropertyRow</name>
    <message>
        <source>Override %1</source>
        <translation>Personalizar %1</translation>
    </message>
    <message>
        <source>Stop Overriding %1</source>
        <translation>Dejar de personalizar %1</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>Restablecer %1</translation>
    </message>
    <message>
        <source>Reset to the pack&apos;s value</source>
        <translation>Restablecer el valor del paquete</translation>
    </message>
    <message>
        <source>Reset to the default</source>
        <translation>Restablecer el valor predeterminado</translation>
    </message>
</context>
<context>
    <name>carom::PropertyTypesDialog</name>
    <message>
        <source>Custom Properties</source>
        <translation>Propiedades propias</translation>
    </message>
    <message>
        <source>Of each</source>
        <translation>De cada</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Por defecto</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Values for your own game, such as a sprite or a par time. Set them in the Inspector; Carom keeps and exports them.</source>
        <translation>Valores para su propio juego, como un sprite o un tiempo de referencia. Asígnelos en el Inspector; Carom los conserva y los exporta.</translation>
    </message>
    <message>
        <source>The least and the most must be numbers, in that order.</source>
        <translation>El mínimo y el máximo deben ser números, en ese orden.</translation>
    </message>
    <message>
        <source>List its choices, with commas between them.</source>
        <translation>Enumere sus opciones, separadas por comas.</translation>
    </message>
    <message>
        <source>Its default %1.</source>
        <translation>Su valor por defecto %1.</translation>
    </message>
    <message>
        <source>Give it a name of its own.</source>
        <translation>Póngale un nombre propio.</translation>
    </message>
    <message>
        <source>Row %L1: %2</source>
        <translation>Fila %L1: %2</translation>
    </message>
    <message>
        <source>Declare Custom Properties</source>
        <translation>Declarar propiedades propias</translation>
    </message>
</context>
<context>
    <name>carom::PublishDialog</name>
    <message>
        <source>Only the &amp;level in hand</source>
        <translation>Solo el &amp;nivel actual</translation>
    </message>
    <message>
        <source>For &amp;testers: record their games, and ask for ratings</source>
        <translation>Para p&amp;robadores: grabar sus partidas y pedir valoraciones</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Publicar</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>One page, which plays from disk</source>
        <translation>Una página que se juega desde el disco</translation>
    </message>
    <message>
        <source>A zip, as itch.io takes it</source>
        <translation>Un zip, como lo pide itch.io</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>E&amp;xaminar…</translation>
    </message>
    <message>
        <source>&amp;Open It</source>
        <translation>A&amp;brirlo</translation>
    </message>
    <message>
        <source>&amp;Publish</source>
        <translation>&amp;Publicar</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;As</source>
        <translation>C&amp;omo</translation>
    </message>
    <message>
        <source>Web games (*.html *.zip)</source>
        <translation>Juegos web (*.html *.zip)</translation>
    </message>
    <message>
        <source>“%1” exists. Replace it?</source>
        <translation>«%1» ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Publishing…</source>
        <translation>Publicando…</translation>
    </message>
    <message>
        <source>Nothing was published: %1.</source>
        <translation>No se publicó nada: %1.</translation>
    </message>
    <message>
        <source>“%1” is ready, and has %2.</source>
        <translation>«%1» está listo y ocupa %2.</translation>
    </message>
</context>
<context>
    <name>carom::Quality</name>
    <message>
        <source>Lowest</source>
        <translation>Mínima</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Baja</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Alta</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automática</translation>
    </message>
</context>
<context>
    <name>carom::Recovery</name>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Recuperar trabajo sin guardar</translation>
    </message>
</context>
<context>
    <name>carom::RecoveryDialog</name>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Recuperar trabajo sin guardar</translation>
    </message>
    <message>
        <source>Carom ended before this work was saved. Recovering it changes no file until you save. Whatever you leave here stays under File ▸ Recover Unsaved Work.</source>
        <translation>Carom se cerró antes de que se guardara este trabajo. Recuperarlo no cambia ningún archivo hasta que guarde. Lo que deje aquí seguirá en Archivo ▸ Recuperar trabajo sin guardar.</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Trabajo sin guardar</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>&amp;Descartar…</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Más tarde</translation>
    </message>
    <message>
        <source>Levels: %L1</source>
        <translation>Niveles: %L1</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>dañado</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Delete this unsaved work for good?</source>
        <translation>¿Eliminar definitivamente este trabajo sin guardar?</translation>
    </message>
    <message>
        <source>The file has been changed since. Recovering keeps both.</source>
        <translation>El archivo ha cambiado después. Se conservan ambos.</translation>
    </message>
</context>
<context>
    <name>carom::Reloader</name>
    <message>
        <source>Another program has removed the file or left it unreadable. The pack is still here, and can be saved.</source>
        <translation>Otro programa ha eliminado el archivo o lo ha dejado ilegible. El paquete sigue aquí y se puede guardar.</translation>
    </message>
    <message>
        <source>Reload from Disk</source>
        <translation>Recargar del disco</translation>
    </message>
    <message>
        <source>Another program has changed “%1”, and you have changes that are not saved. If you reload it, Undo brings yours back.</source>
        <translation>Otro programa ha cambiado «%1» y hay cambios sin guardar. Si lo recarga, Deshacer los recupera.</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Recargar</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>&amp;Conservar los míos</translation>
    </message>
</context>
<context>
    <name>carom::ReportWriter</name>
    <message>
        <source>Save Report</source>
        <translation>Guardar el informe</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Páginas web (*.html)</translation>
    </message>
    <message>
        <source>Simulated players are playing every level for the report…</source>
        <translation>Los jugadores simulados juegan cada nivel para el informe…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The report is in %1.</source>
        <translation>El informe está en %1.</translation>
    </message>
    <message>
        <source>Save R&amp;eport…</source>
        <translation>Guardar el in&amp;forme…</translation>
    </message>
    <message>
        <source>Playtest every level, and save the charts and heat maps as one web page</source>
        <translation>Probar cada nivel y guardar los gráficos y mapas de calor como una página web</translation>
    </message>
</context>
<context>
    <name>carom::RescueCommands</name>
    <message>
        <source>No recovery copy could be kept, so save your work soon.</source>
        <translation>No se pudo crear una copia de recuperación; guarde pronto su trabajo.</translation>
    </message>
    <message>
        <source>“%1” has been changed since this work was last kept, and stays as it is. Saving puts your recovered work beside it, in “%2”.</source>
        <translation>«%1» ha cambiado desde este trabajo y se queda como está. Al guardar, el trabajo recuperado irá a su lado, en «%2».</translation>
    </message>
    <message>
        <source>Revert to &amp;Previous Save</source>
        <translation>Volver a &amp;la versión anterior</translation>
    </message>
    <message>
        <source>Go back to what the file held before its last save; this can be undone</source>
        <translation>Volver a lo que contenía el archivo antes de guardarlo por última vez; se puede deshacer</translation>
    </message>
    <message>
        <source>Recover &amp;Unsaved Work…</source>
        <translation>Recuperar &amp;trabajo sin guardar…</translation>
    </message>
    <message>
        <source>Bring back what was not saved when Carom last ended</source>
        <translation>Recuperar lo que no estaba guardado cuando Carom se cerró por última vez</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>No hay trabajo sin guardar que recuperar.</translation>
    </message>
    <message>
        <source>The work could not be recovered.</source>
        <translation>No se pudo recuperar el trabajo.</translation>
    </message>
    <message>
        <source>Revert to Previous Save</source>
        <translation>Volver a la versión anterior</translation>
    </message>
    <message>
        <source>The previous save could not be opened.</source>
        <translation>No se pudo abrir la versión anterior.</translation>
    </message>
</context>
<context>
    <name>carom::ScopeMarker</name>
    <message>
        <source>This level&apos;s own value.
Click to follow the pack again.</source>
        <translation>Valor propio de este nivel.
Haga clic para volver a seguir al paquete.</translation>
    </message>
    <message>
        <source>The whole pack&apos;s value.
Click to give this level a value of its own.</source>
        <translation>Valor de todo el paquete.
Haga clic para dar a este nivel un valor propio.</translation>
    </message>
</context>
<context>
    <name>carom::ScopeSwitch</name>
    <message>
        <source>Whole pack</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>A change retunes every level. Where this level has a value of its own, only that changes.</source>
        <translation>Un cambio afecta a todos los niveles. Si este nivel tiene un valor propio, solo cambia ese.</translation>
    </message>
    <message>
        <source>This level</source>
        <translation>Este nivel</translation>
    </message>
    <message>
        <source>A change gives this level a value of its own, marked with a dot.</source>
        <translation>Un cambio da a este nivel un valor propio, marcado con un punto.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln levels</source>
        <translation>
            <numerusform>%Ln nivel</numerusform>
            <numerusform>%Ln niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>That changed %L1 of the pack&apos;s %L2 levels.</source>
        <translation>Eso ha cambiado %L1 de los %L2 niveles del paquete.</translation>
    </message>
</context>
<context>
    <name>carom::SearchDialog</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>The figures are estimates from the simulated player “%1”.</source>
        <translation>Las cifras son estimaciones con el jugador simulado «%1».</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>De&amp;tener</translation>
    </message>
</context>
<context>
    <name>carom::SelectTool</name>
    <message>
        <source>Shift adds to the selection, Ctrl takes away. Drag inside it, or press Alt and an arrow key, to move it.</source>
        <translation>Mayús añade a la selección y Ctrl quita. Para moverla, arrástrela o pulse Alt y una flecha.</translation>
    </message>
</context>
<context>
    <name>carom::SelectionCommands</name>
    <message>
        <source>C&amp;hange Selected Bricks…</source>
        <translation>Cambiar &amp;ladrillos seleccionados…</translation>
    </message>
    <message>
        <source>Give just the selected bricks another colour, hits or bounce</source>
        <translation>Cambiar el color, los golpes o el rebote solo de los ladrillos seleccionados</translation>
    </message>
    <message>
        <source>Ro&amp;ws and Columns</source>
        <translation>&amp;Filas y columnas</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>Select every cell</source>
        <translation>Seleccionar todas las celdas</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;No seleccionar nada</translation>
    </message>
    <message>
        <source>Select no cell</source>
        <translation>Anular la selección</translation>
    </message>
    <message>
        <source>In&amp;vert Selection</source>
        <translation>&amp;Invertir selección</translation>
    </message>
    <message>
        <source>Select the other cells</source>
        <translation>Seleccionar las demás celdas</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>Mo&amp;ver</translation>
    </message>
    <message>
        <source>Nudge &amp;Left</source>
        <translation>A la &amp;izquierda</translation>
    </message>
    <message>
        <source>Move the selection one cell to the left</source>
        <translation>Mover la selección una celda a la izquierda</translation>
    </message>
    <message>
        <source>Nudge &amp;Right</source>
        <translation>A la &amp;derecha</translation>
    </message>
    <message>
        <source>Move the selection one cell to the right</source>
        <translation>Mover la selección una celda a la derecha</translation>
    </message>
    <message>
        <source>Nudge &amp;Up</source>
        <translation>Hacia &amp;arriba</translation>
    </message>
    <message>
        <source>Move the selection one cell up</source>
        <translation>Mover la selección una celda hacia arriba</translation>
    </message>
    <message>
        <source>Nudge &amp;Down</source>
        <translation>Hacia a&amp;bajo</translation>
    </message>
    <message>
        <source>Move the selection one cell down</source>
        <translation>Mover la selección una celda hacia abajo</translation>
    </message>
    <message>
        <source>Flip &amp;Left and Right</source>
        <translation>Voltear en &amp;horizontal</translation>
    </message>
    <message>
        <source>Flip the selection or the stamp left to right</source>
        <translation>Voltear la selección o el sello de izquierda a derecha</translation>
    </message>
    <message>
        <source>Flip &amp;Top and Bottom</source>
        <translation>Voltear en &amp;vertical</translation>
    </message>
    <message>
        <source>Flip the selection or the stamp upside down</source>
        <translation>Voltear la selección o el sello de arriba abajo</translation>
    </message>
    <message>
        <source>Rotate &amp;Clockwise</source>
        <translation>Girar a la &amp;derecha</translation>
    </message>
    <message>
        <source>Turn the selection or the stamp to the right</source>
        <translation>Girar la selección o el sello en sentido horario</translation>
    </message>
    <message>
        <source>Rotate &amp;Anticlockwise</source>
        <translation>Girar a la &amp;izquierda</translation>
    </message>
    <message>
        <source>Turn the selection or the stamp to the left</source>
        <translation>Girar la selección o el sello en sentido antihorario</translation>
    </message>
    <message>
        <source>&amp;Flip and Rotate</source>
        <translation>Voltear &amp;y girar</translation>
    </message>
    <message>
        <source>Insert Rows &amp;Above</source>
        <translation>Insertar filas &amp;arriba</translation>
    </message>
    <message>
        <source>Add empty rows above the selection or the current cell</source>
        <translation>Añadir filas vacías encima de la selección o de la celda actual</translation>
    </message>
    <message>
        <source>Insert Rows &amp;Below</source>
        <translation>Insertar filas a&amp;bajo</translation>
    </message>
    <message>
        <source>Add empty rows below the selection or the current cell</source>
        <translation>Añadir filas vacías debajo de la selección o de la celda actual</translation>
    </message>
    <message>
        <source>&amp;Delete Rows</source>
        <translation>Eliminar &amp;filas</translation>
    </message>
    <message>
        <source>Remove the rows of the selection or the current cell</source>
        <translation>Quitar las filas de la selección o de la celda actual</translation>
    </message>
    <message>
        <source>Insert Columns &amp;Left</source>
        <translation>Insertar columnas a la &amp;izquierda</translation>
    </message>
    <message>
        <source>Add empty columns left of the selection or the current cell</source>
        <translation>Añadir columnas vacías a la izquierda de la selección o de la celda actual</translation>
    </message>
    <message>
        <source>Insert Columns &amp;Right</source>
        <translation>Insertar columnas a la &amp;derecha</translation>
    </message>
    <message>
        <source>Add empty columns right of the selection or the current cell</source>
        <translation>Añadir columnas vacías a la derecha de la selección o de la celda actual</translation>
    </message>
    <message>
        <source>Delete &amp;Columns</source>
        <translation>Eliminar &amp;columnas</translation>
    </message>
    <message>
        <source>Remove the columns of the selection or the current cell</source>
        <translation>Quitar las columnas de la selección o de la celda actual</translation>
    </message>
    <message>
        <source>There is no brick in the selection.</source>
        <translation>No hay ningún ladrillo en la selección.</translation>
    </message>
</context>
<context>
    <name>carom::ShapeTool</name>
    <message>
        <source>Draw Line</source>
        <translation>Dibujar línea</translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation>Dibujar rectángulo</translation>
    </message>
    <message>
        <source>Draw Ellipse</source>
        <translation>Dibujar elipse</translation>
    </message>
    <message>
        <source>Drag to draw, right-drag to erase. Shift keeps it straight, Esc cancels.</source>
        <translation>Arrastre para dibujar; con el botón derecho, borra. Mayús la mantiene recta, Esc cancela.</translation>
    </message>
    <message>
        <source>Drag to draw, right-drag to erase. Shift makes it as wide as high, Esc cancels.</source>
        <translation>Arrastre para dibujar; con el botón derecho, borra. Mayús iguala ancho y alto, Esc cancela.</translation>
    </message>
</context>
<context>
    <name>carom::ShippedNames</name>
    <message>
        <source>Carom campaign</source>
        <translation>Campaña de Carom</translation>
    </message>
    <message>
        <source>First light</source>
        <translation>Primera luz</translation>
    </message>
    <message>
        <source>Shoal</source>
        <translation>Cardumen</translation>
    </message>
    <message>
        <source>Short fuse</source>
        <translation>Mecha corta</translation>
    </message>
    <message>
        <source>Night siege</source>
        <translation>Asedio nocturno</translation>
    </message>
    <message>
        <source>The hive</source>
        <translation>La colmena</translation>
    </message>
    <message>
        <source>Pinball</source>
        <translation>Pinball</translation>
    </message>
    <message>
        <source>Regatta</source>
        <translation>Regata</translation>
    </message>
    <message>
        <source>Haunted garden</source>
        <translation>Jardín encantado</translation>
    </message>
    <message>
        <source>Event horizon</source>
        <translation>Horizonte de sucesos</translation>
    </message>
    <message>
        <source>The crown</source>
        <translation>La corona</translation>
    </message>
    <message>
        <source>Towers</source>
        <translation>Torres</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>Thin Ice</source>
        <translation>Hielo fino</translation>
    </message>
    <message>
        <source>Carousel</source>
        <translation>Carrusel</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translation>Meteoro</translation>
    </message>
    <message>
        <source>The Furnace</source>
        <translation>El horno</translation>
    </message>
    <message>
        <source>Clockwork</source>
        <translation>Relojería</translation>
    </message>
    <message>
        <source>Cogs</source>
        <translation>Engranajes</translation>
    </message>
    <message>
        <source>Shuttles</source>
        <translation>Lanzaderas</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <translation>Sala de espejos</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>Agujeros de gusano</translation>
    </message>
    <message>
        <source>Lock and key</source>
        <translation>Bajo llave</translation>
    </message>
    <message>
        <source>Orrery</source>
        <translation>Planetario</translation>
    </message>
    <message>
        <source>The press</source>
        <translation>La prensa</translation>
    </message>
    <message>
        <source>The Clockmaker</source>
        <translation>El relojero</translation>
    </message>
    <message>
        <source>Carom samples</source>
        <translation>Ejemplos de Carom</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>Atardecer</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Mariposa</translation>
    </message>
    <message>
        <source>Ringed planet</source>
        <translation>Planeta con anillos</translation>
    </message>
</context>
<context>
    <name>carom::ShortcutsDialog</name>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Restablecer</translation>
    </message>
    <message>
        <source>Re&amp;assign</source>
        <translation>R&amp;easignar</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Search commands and keys</source>
        <translation>Buscar comandos y teclas</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Atajo</translation>
    </message>
    <message>
        <source>Reset All…</source>
        <translation>Restablecer todo…</translation>
    </message>
    <message>
        <source>Give every command its standard keys?</source>
        <translation>¿Devolver a cada comando sus teclas predeterminadas?</translation>
    </message>
    <message>
        <source>Click here and press the keys</source>
        <translation>Haga clic aquí y pulse las teclas</translation>
    </message>
    <message>
        <source>&amp;Shortcut:</source>
        <translation>&amp;Atajo:</translation>
    </message>
    <message>
        <source>%1 is needed for the menus, the views or Play.</source>
        <translation>%1 se necesita para los menús, las vistas o el juego.</translation>
    </message>
    <message>
        <source>%1 is the shortcut of %2.</source>
        <translation>%1 es el atajo de %2.</translation>
    </message>
    <message>
        <source>Also the shortcut of %1</source>
        <translation>También es el atajo de %1</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>Ningún comando coincide.</translation>
    </message>
</context>
<context>
    <name>carom::StampCommands</name>
    <message>
        <source>Sa&amp;ve as Stamp…</source>
        <translation>&amp;Guardar como sello…</translation>
    </message>
    <message>
        <source>Saved St&amp;amps</source>
        <translation>Sellos g&amp;uardados</translation>
    </message>
    <message>
        <source>Bricks from a Picture…</source>
        <translation>Ladrillos desde una imagen…</translation>
    </message>
    <message>
        <source>Turn a picture into a stamp</source>
        <translation>Convertir una imagen en un sello</translation>
    </message>
    <message>
        <source>Bricks from a Word…</source>
        <translation>Ladrillos desde una palabra…</translation>
    </message>
    <message>
        <source>Turn typed text into a stamp</source>
        <translation>Convertir un texto escrito en un sello</translation>
    </message>
    <message>
        <source>The selected cells are empty.</source>
        <translation>Las celdas seleccionadas están vacías.</translation>
    </message>
    <message>
        <source>Save as Stamp</source>
        <translation>Guardar como sello</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>A stamp has that name already. Replace it?</source>
        <translation>Ya hay un sello con ese nombre. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aún no hay</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete Stamp</source>
        <translation>Eliminar sello</translation>
    </message>
    <message>
        <source>Delete this stamp for good?</source>
        <translation>¿Eliminar definitivamente este sello?</translation>
    </message>
    <message>
        <source>Bricks from a Picture</source>
        <translation>Ladrillos desde una imagen</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Imágenes (%1)</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>Refine Grid</source>
        <translation>Afinar cuadrícula</translation>
    </message>
    <message>
        <source>Keep the selection, to use in any pack</source>
        <translation>Guardar la selección, para usarla en cualquier paquete</translation>
    </message>
</context>
<context>
    <name>carom::StampDialog</name>
    <message>
        <source>Make the level&apos;s &amp;grid fine enough for it</source>
        <translation>&amp;Afinar la cuadrícula del nivel para que quepa</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>%1 × %2 cells; the level has %3 × %4.</source>
        <translation>%1 × %2 celdas; el nivel tiene %3 × %4.</translation>
    </message>
</context>
<context>
    <name>carom::StampTool</name>
    <message>
        <source>Place Stamp</source>
        <translation>Colocar sello</translation>
    </message>
    <message>
        <source>Click to place the stamp. X and Y flip it, Z turns it, Esc puts it away.</source>
        <translation>Un clic coloca el sello. X e Y lo voltean, Z lo gira y Esc lo suelta.</translation>
    </message>
    <message>
        <source>Paste some bricks, or choose a saved stamp.</source>
        <translation>Pegue unos ladrillos o elija un sello guardado.</translation>
    </message>
</context>
<context>
    <name>carom::StatusBar</name>
    <message>
        <source>Column %1, row %2</source>
        <translation>Columna %1, fila %2</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 celdas</translation>
    </message>
    <message>
        <source>Bricks: %L1, breakable: %L2</source>
        <translation>Ladrillos: %L1, rompibles: %L2</translation>
    </message>
    <message>
        <source>The mouse or the arrow keys steer, right-drag turns the camera, Esc stops.</source>
        <translation>El ratón o las flechas dirigen, el botón derecho gira la cámara y Esc detiene.</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cells selected</source>
        <translation>
            <numerusform>%Ln celda seleccionada</numerusform>
            <numerusform>%Ln celdas seleccionadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::SuggestDialog</name>
    <message>
        <source>S&amp;uggest Variants…</source>
        <translation>Sugerir variant&amp;es…</translation>
    </message>
    <message>
        <source>Find variants of this level that are easier, harder or shorter</source>
        <translation>Buscar variantes de este nivel más fáciles, más difíciles o más cortas</translation>
    </message>
    <message>
        <source>&amp;Suggest</source>
        <translation>&amp;Sugerir</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>&amp;Use This One</source>
        <translation>&amp;Usar esta</translation>
    </message>
    <message>
        <source>&amp;Add as a New Level</source>
        <translation>&amp;Añadir como nivel nuevo</translation>
    </message>
    <message>
        <source>Suggest Variants</source>
        <translation>Sugerir variantes</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>Más fácil</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>Más difícil</translation>
    </message>
    <message>
        <source>A win rate</source>
        <translation>Un porcentaje de victorias</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>Más corto</translation>
    </message>
    <message>
        <source>Less waiting for the last bricks</source>
        <translation>Menos espera por los últimos ladrillos</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>&amp;Wanted</source>
        <translation>Se &amp;busca</translation>
    </message>
    <message>
        <source>Won: %1</source>
        <translation>Ganadas: %1</translation>
    </message>
    <message>
        <source>Time: %1, the last three %2</source>
        <translation>Tiempo: %1, los tres últimos %2</translation>
    </message>
    <message>
        <source>%1, the nearest found</source>
        <translation>%1, lo más cercano</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Jugando…</translation>
    </message>
    <message>
        <source>No variant was found. The level may have nothing to win, or too few cells that are not locked.</source>
        <translation>No se encontró ninguna variante. Puede que el nivel no tenga nada que ganar, o muy pocas celdas sin bloquear.</translation>
    </message>
    <message>
        <source>The level has changed since. Ask again.</source>
        <translation>El nivel ha cambiado desde entonces. Vuelva a buscar.</translation>
    </message>
    <message>
        <source>%1 is out of reach. These are the nearest that were found.</source>
        <translation>%1 es inalcanzable. Estas son las más cercanas.</translation>
    </message>
    <message>
        <source>Use Variant</source>
        <translation>Usar variante</translation>
    </message>
    <message>
        <source>Add Variant</source>
        <translation>Añadir variante</translation>
    </message>
    <message>
        <source>Six variants of “%1” will show here, with their changes framed. The lock brush keeps cells as they are.</source>
        <translation>Aquí aparecerán seis variantes de «%1», con los cambios enmarcados. El pincel de bloqueo deja las celdas como están.</translation>
    </message>
</context>
<context>
    <name>carom::TargetChoices</name>
    <message>
        <source>any power-up</source>
        <translation>cualquier poder</translation>
    </message>
    <message>
        <source>any brick</source>
        <translation>cualquier ladrillo</translation>
    </message>
    <message>
        <source>a “%1” brick</source>
        <translation>un ladrillo «%1»</translation>
    </message>
    <message>
        <source>(nothing yet)</source>
        <translation>(nada aún)</translation>
    </message>
</context>
<context>
    <name>carom::TesterLog</name>
    <message>
        <source>This is a test. It records your moves and ratings,
and nothing leaves this computer unless you send it.</source>
        <translation>Esto es una prueba. Graba sus movimientos y valoraciones,
y nada sale de este equipo si no lo envía.</translation>
    </message>
    <message>
        <source>How hard?</source>
        <translation>¿Qué dificultad?</translation>
    </message>
    <message>
        <source>How much fun?</source>
        <translation>¿Cuánta diversión?</translation>
    </message>
    <message>
        <source>Save my games</source>
        <translation>Guardar mis partidas</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>guardadas</translation>
    </message>
    <message>
        <source>Save your games, to send them to the designer?</source>
        <translation>¿Guardar sus partidas para enviarlas a quien diseñó los niveles?</translation>
    </message>
    <message>
        <source>Your name, if you like:</source>
        <translation>Su nombre, si quiere:</translation>
    </message>
    <message>
        <source>Testers&apos; games (*.runs)</source>
        <translation>Partidas de probadores (*.runs)</translation>
    </message>
</context>
<context>
    <name>carom::Testers</name>
    <message>
        <source>You</source>
        <translation>Usted</translation>
    </message>
</context>
<context>
    <name>carom::TestersPanel</name>
    <message>
        <source>Testers</source>
        <translation>Probadores</translation>
    </message>
    <message>
        <source>The testers&apos; heat map</source>
        <translation>Mapa de calor de los probadores</translation>
    </message>
    <message>
        <source>No heat map</source>
        <translation>Sin mapa de calor</translation>
    </message>
    <message>
        <source>Add Testers&apos; &amp;Games…</source>
        <translation>Añadir partidas de pro&amp;badores…</translation>
    </message>
    <message>
        <source>Replay the .runs files that testers have sent back</source>
        <translation>Repetir los archivos .runs que han devuelto los probadores</translation>
    </message>
    <message>
        <source>Add Testers&apos; Games</source>
        <translation>Añadir partidas de probadores</translation>
    </message>
    <message>
        <source>Testers&apos; games (*.runs *.replay)</source>
        <translation>Partidas de probadores (*.runs *.replay)</translation>
    </message>
    <message>
        <source>Take all games off this list. Their files stay.</source>
        <translation>Quitar todas las partidas de esta lista. Sus archivos se conservan.</translation>
    </message>
    <message>
        <source>Find the simulated player that is most like the testers</source>
        <translation>Buscar el jugador simulado que más se parece a los probadores</translation>
    </message>
    <message>
        <source>Replaying…</source>
        <translation>Repitiendo…</translation>
    </message>
    <message>
        <source>Publish the pack for testers, and drop the .runs files that they send back on this window. Games that you finish in Play count too.</source>
        <translation>Publique el paquete para probadores y suelte en esta ventana los archivos .runs que devuelvan. También cuentan las partidas que termine aquí.</translation>
    </message>
    <message>
        <source>Clear Testers&apos; Ga&amp;mes</source>
        <translation>Quitar las partidas de probadores</translation>
    </message>
    <message>
        <source>Fit a Pla&amp;yer…</source>
        <translation>A&amp;justar un jugador…</translation>
    </message>
</context>
<context>
    <name>carom::TestersTable</name>
    <message>
        <source>Testers&apos; games</source>
        <translation>Partidas de los probadores</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Testers</source>
        <translation>Probadores</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Estimación</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Fun</source>
        <translation>Diversión</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Abandonos</translation>
    </message>
    <message>
        <source>With the 95% interval</source>
        <translation>Con el intervalo del 95 %</translation>
    </message>
    <message>
        <source>The win rate of the player that is chosen in the Playtest panel</source>
        <translation>La tasa de victorias del jugador elegido en el panel de pruebas</translation>
    </message>
    <message>
        <source>The median of the games that were won</source>
        <translation>La mediana de las partidas ganadas</translation>
    </message>
    <message>
        <source>The mean rating, from 1 to 5</source>
        <translation>La valoración media, de 1 a 5</translation>
    </message>
    <message numerus="yes">
        <source>Set apart: %Ln game(s)</source>
        <translation>
            <numerusform>Apartada: %Ln partida</numerusform>
            <numerusform>Apartadas: %Ln partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s), after %1 with %2 left</source>
        <translation>
            <numerusform>%Ln partida, tras %1 y con un %2 pendiente</numerusform>
            <numerusform>%Ln partidas, tras %1 y con un %2 pendiente</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tester(s) got no further</source>
        <translation>
            <numerusform>%Ln probador no pasó de aquí</numerusform>
            <numerusform>%Ln probadores no pasaron de aquí</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (de %2 a %3)</translation>
    </message>
    <message>
        <source>Game %1 of %2.</source>
        <translation>Partida %1 de %2.</translation>
    </message>
    <message>
        <source>A double click opens it in the timeline.</source>
        <translation>Un doble clic la abre en la línea de tiempo.</translation>
    </message>
    <message>
        <source>%1, in “%2”: %3</source>
        <translation>%1, en «%2»: %3</translation>
    </message>
    <message>
        <source>won</source>
        <translation>ganada</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>perdida</translation>
    </message>
    <message>
        <source>with %1 left</source>
        <translation>con un %1 pendiente</translation>
    </message>
</context>
<context>
    <name>carom::TimelinePanel</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>%1 of %2 s</source>
        <translation>%1 de %2 s</translation>
    </message>
    <message>
        <source>Every Play is recorded. Drag to any moment and play on from there. While it is paused, a changed setting draws the ball&apos;s new way beside the old one.</source>
        <translation>Cada partida se graba. Arrastre a cualquier momento y siga jugando desde ahí. En pausa, un ajuste cambiado dibuja el nuevo camino de la bola junto al anterior.</translation>
    </message>
    <message>
        <source>This replay diverges: by %1 s the game is no longer the one that was recorded.</source>
        <translation>Esta repetición diverge: a los %1 s la partida ya no es la que se grabó.</translation>
    </message>
    <message>
        <source>Run &amp;Backward</source>
        <translation>&amp;Reproducir hacia atrás</translation>
    </message>
    <message>
        <source>Run the recording backward</source>
        <translation>Reproducir la grabación hacia atrás</translation>
    </message>
    <message>
        <source>Run &amp;Forward</source>
        <translation>Reproducir &amp;hacia delante</translation>
    </message>
    <message>
        <source>Run the recording forward</source>
        <translation>Reproducir la grabación hacia delante</translation>
    </message>
    <message>
        <source>One Tick Bac&amp;k</source>
        <translation>Un &amp;tic atrás</translation>
    </message>
    <message>
        <source>Go one tick back</source>
        <translation>Retroceder un tic</translation>
    </message>
    <message>
        <source>One Tick &amp;Ahead</source>
        <translation>Un tic &amp;adelante</translation>
    </message>
    <message>
        <source>Go one recorded tick ahead</source>
        <translation>Avanzar un tic grabado</translation>
    </message>
    <message>
        <source>&amp;Play On</source>
        <translation>&amp;Seguir jugando</translation>
    </message>
    <message>
        <source>Play on from this moment, in place of what was recorded</source>
        <translation>Seguir jugando desde este momento, en lugar de lo grabado</translation>
    </message>
    <message>
        <source>&amp;Open Replay…</source>
        <translation>A&amp;brir repetición…</translation>
    </message>
    <message>
        <source>Watch a saved game</source>
        <translation>Ver una partida guardada</translation>
    </message>
    <message>
        <source>Open Replay</source>
        <translation>Abrir repetición</translation>
    </message>
    <message>
        <source>Carom replays (*.replay)</source>
        <translation>Repeticiones de Carom (*.replay)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>&amp;Guardar repetición…</translation>
    </message>
    <message>
        <source>Save this game with its level</source>
        <translation>Guardar esta partida con su nivel</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>How fast the game runs, in Play too</source>
        <translation>A qué velocidad va la partida, también al jugar</translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation>Guardar repetición</translation>
    </message>
    <message>
        <source>Trigger %1 fires</source>
        <translation>Se activa el disparador %1</translation>
    </message>
    <message>
        <source>A life is lost</source>
        <translation>Se pierde una vida</translation>
    </message>
    <message>
        <source>%1 is caught</source>
        <translation>Se atrapa %1</translation>
    </message>
    <message>
        <source>A setting is changed</source>
        <translation>Se cambia un ajuste</translation>
    </message>
    <message>
        <source>Pre&amp;vious Mark</source>
        <translation>&amp;Marca anterior</translation>
    </message>
    <message>
        <source>Go back to the last lost life, catch, trigger or changed setting</source>
        <translation>Volver a la última vida perdida, captura, disparador o ajuste cambiado</translation>
    </message>
    <message>
        <source>&amp;Next Mark</source>
        <translation>Marca sig&amp;uiente</translation>
    </message>
    <message>
        <source>Go on to the next lost life, catch, trigger or changed setting</source>
        <translation>Ir a la siguiente vida perdida, captura, disparador o ajuste cambiado</translation>
    </message>
    <message>
        <source>Marks: ■ a lost life, ◆ a caught drop, ▼ a trigger, ▮ a changed setting.</source>
        <translation>Marcas: ■ una vida perdida, ◆ un poder atrapado, ▼ un disparador, ▮ un ajuste cambiado.</translation>
    </message>
</context>
<context>
    <name>carom::TokenTable</name>
    <message>
        <source>Tokens</source>
        <translation>Códigos</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Is a brick</source>
        <translation>Es ladrillo</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Golpes</translation>
    </message>
    <message>
        <source>Indestructible</source>
        <translation>Indestructible</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacío</translation>
    </message>
</context>
<context>
    <name>carom::ToolCommands</name>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pincel</translation>
    </message>
    <message>
        <source>Paint bricks</source>
        <translation>Pintar ladrillos</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Línea</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>Dibujar una línea</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Rectángulo</translation>
    </message>
    <message>
        <source>Draw a rectangle</source>
        <translation>Dibujar un rectángulo</translation>
    </message>
    <message>
        <source>Ellip&amp;se</source>
        <translation>&amp;Elipse</translation>
    </message>
    <message>
        <source>Draw an ellipse</source>
        <translation>Dibujar una elipse</translation>
    </message>
    <message>
        <source>B&amp;ucket</source>
        <translation>&amp;Bote de pintura</translation>
    </message>
    <message>
        <source>Fill an area</source>
        <translation>Rellenar un área</translation>
    </message>
    <message>
        <source>Re&amp;place Kind</source>
        <translation>Reemplazar &amp;tipo</translation>
    </message>
    <message>
        <source>Replace all bricks of one kind</source>
        <translation>Reemplazar todos los ladrillos de un tipo</translation>
    </message>
    <message>
        <source>Ran&amp;dom Brush</source>
        <translation>Pincel &amp;aleatorio</translation>
    </message>
    <message>
        <source>Paint a random mix</source>
        <translation>Pintar una mezcla al azar</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>B&amp;orrador</translation>
    </message>
    <message>
        <source>Erase bricks</source>
        <translation>Borrar ladrillos</translation>
    </message>
    <message>
        <source>P&amp;icker</source>
        <translation>&amp;Cuentagotas</translation>
    </message>
    <message>
        <source>Take a brick&apos;s kind to paint with</source>
        <translation>Tomar el tipo de un ladrillo para pintar con él</translation>
    </message>
    <message>
        <source>S&amp;tamp</source>
        <translation>&amp;Sello</translation>
    </message>
    <message>
        <source>Place what was last pasted</source>
        <translation>Colocar lo último que se pegó</translation>
    </message>
    <message>
        <source>Sele&amp;ct Rectangle</source>
        <translation>Selecc&amp;ión rectangular</translation>
    </message>
    <message>
        <source>Select a rectangle of cells</source>
        <translation>Seleccionar un rectángulo de celdas</translation>
    </message>
    <message>
        <source>&amp;Wand</source>
        <translation>&amp;Varita</translation>
    </message>
    <message>
        <source>Select joined cells of one kind</source>
        <translation>Seleccionar celdas contiguas de un tipo</translation>
    </message>
    <message>
        <source>Select by &amp;Kind</source>
        <translation>Seleccio&amp;nar por tipo</translation>
    </message>
    <message>
        <source>Select all cells of one kind</source>
        <translation>Seleccionar todas las celdas de un tipo</translation>
    </message>
    <message>
        <source>Filled S&amp;hapes</source>
        <translation>&amp;Formas rellenas</translation>
    </message>
    <message>
        <source>Fill rectangles and ellipses</source>
        <translation>Rellenar rectángulos y elipses</translation>
    </message>
    <message>
        <source>&amp;Mirror Left and Right</source>
        <translation>Si&amp;metría izquierda/derecha</translation>
    </message>
    <message>
        <source>Repeat all drawing on the other side</source>
        <translation>Repetir todo lo dibujado en el otro lado</translation>
    </message>
    <message>
        <source>Mirror Top a&amp;nd Bottom</source>
        <translation>Simetría arriba/aba&amp;jo</translation>
    </message>
    <message>
        <source>Repeat all drawing in the other half</source>
        <translation>Repetir todo lo dibujado en la otra mitad</translation>
    </message>
    <message>
        <source>L&amp;ock Brush</source>
        <translation>Pincel &amp;de bloqueo</translation>
    </message>
    <message>
        <source>Protect cells from suggestions</source>
        <translation>Proteger celdas de las sugerencias</translation>
    </message>
</context>
<context>
    <name>carom::TowerCommands</name>
    <message>
        <source>New &amp;Helix Level</source>
        <translation>&amp;Nuevo nivel Helix</translation>
    </message>
    <message>
        <source>Add a Helix tower after this level</source>
        <translation>Añadir una torre Helix después de este nivel</translation>
    </message>
    <message>
        <source>Turn Floor &amp;Left</source>
        <translation>Girar piso a la i&amp;zquierda</translation>
    </message>
    <message>
        <source>Turn the current floor one column to the left</source>
        <translation>Girar el piso actual una columna a la izquierda</translation>
    </message>
    <message>
        <source>Turn Floor Ri&amp;ght</source>
        <translation>Girar piso a la derec&amp;ha</translation>
    </message>
    <message>
        <source>Turn the current floor one column to the right</source>
        <translation>Girar el piso actual una columna a la derecha</translation>
    </message>
    <message>
        <source>Generate &amp;Tower…</source>
        <translation>&amp;Generar torre…</translation>
    </message>
    <message>
        <source>Make a tower from a seed, in place of this one</source>
        <translation>Crear una torre a partir de una semilla, en lugar de esta</translation>
    </message>
    <message>
        <source>Floor Ab&amp;ove</source>
        <translation>&amp;Piso superior</translation>
    </message>
    <message>
        <source>Go to the floor above</source>
        <translation>Ir al piso de arriba</translation>
    </message>
    <message>
        <source>Floor &amp;Below</source>
        <translation>Piso in&amp;ferior</translation>
    </message>
    <message>
        <source>Go to the floor below</source>
        <translation>Ir al piso de abajo</translation>
    </message>
    <message>
        <source>Tower %1</source>
        <translation>Torre %1</translation>
    </message>
    <message>
        <source>New Helix Level</source>
        <translation>Nuevo nivel Helix</translation>
    </message>
    <message>
        <source>Turn Floor</source>
        <translation>Girar piso</translation>
    </message>
</context>
<context>
    <name>carom::TriggerRow</name>
    <message>
        <source>Trigger %1</source>
        <translation>Disparador %1</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuando</translation>
    </message>
    <message>
        <source>then</source>
        <translation>entonces</translation>
    </message>
    <message>
        <source>and</source>
        <translation>y</translation>
    </message>
    <message>
        <source>once</source>
        <translation>una vez</translation>
    </message>
    <message>
        <source>each time</source>
        <translation>cada vez</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>esperar</translation>
    </message>
    <message>
        <source>Add an action</source>
        <translation>Añadir una acción</translation>
    </message>
    <message>
        <source>Add Action</source>
        <translation>Añadir acción</translation>
    </message>
    <message>
        <source>Remove this action</source>
        <translation>Quitar esta acción</translation>
    </message>
    <message>
        <source>Remove Action</source>
        <translation>Quitar la acción</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Pick the target in a view</source>
        <translation>Elegir el objetivo en una vista</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>to</source>
        <translation>en</translation>
    </message>
    <message>
        <source>off</source>
        <translation>no</translation>
    </message>
    <message>
        <source>on</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>What the player is told</source>
        <translation>Lo que se le dice al jugador</translation>
    </message>
    <message>
        <source>Change Trigger</source>
        <translation>Cambiar el disparador</translation>
    </message>
    <message>
        <source>for</source>
        <translation>durante</translation>
    </message>
    <message>
        <source>Click the trigger&apos;s target in either view. Esc cancels.</source>
        <translation>Haga clic en el objetivo del disparador en cualquier vista. Esc cancela.</translation>
    </message>
</context>
<context>
    <name>carom::TriggersPanel</name>
    <message>
        <source>A trigger says: when this happens, do that. Add one with + for a boss&apos;s next phase, a switch, a time limit or a hint.</source>
        <translation>Un disparador dice: cuando pase esto, haz aquello. Añada uno con + para la siguiente fase de un jefe, un interruptor, un límite de tiempo o una pista.</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Disparadores</translation>
    </message>
    <message>
        <source>Reorder Triggers</source>
        <translation>Reordenar los disparadores</translation>
    </message>
    <message>
        <source>Add &amp;Trigger</source>
        <translation>Añadir dispa&amp;rador</translation>
    </message>
    <message>
        <source>Make something happen when something else does</source>
        <translation>Hacer que pase algo cuando pase otra cosa</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Run this trigger earlier within a tick</source>
        <translation>Ejecutar este disparador antes dentro de un tic</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Run this trigger later within a tick</source>
        <translation>Ejecutar este disparador después dentro de un tic</translation>
    </message>
    <message>
        <source>Duplicate Trigger</source>
        <translation>Duplicar el disparador</translation>
    </message>
    <message>
        <source>Add a copy of this trigger</source>
        <translation>Añadir una copia de este disparador</translation>
    </message>
    <message>
        <source>Delete Trigger</source>
        <translation>Eliminar el disparador</translation>
    </message>
    <message>
        <source>Delete this trigger</source>
        <translation>Eliminar este disparador</translation>
    </message>
    <message>
        <source>Add Trigger</source>
        <translation>Añadir disparador</translation>
    </message>
    <message>
        <source>Selected Trigger</source>
        <translation>Disparador seleccionado</translation>
    </message>
</context>
<context>
    <name>carom::TuningPanel</name>
    <message>
        <source>Sweep</source>
        <translation>Barrer</translation>
    </message>
    <message>
        <source>Tune to</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>Afinado</translation>
    </message>
    <message>
        <source>Play the level at many values of these settings</source>
        <translation>Jugar el nivel con muchos valores de estos ajustes</translation>
    </message>
    <message>
        <source>Find the value of the first setting that gives this win rate, and apply it</source>
        <translation>Buscar el valor del primer ajuste que da esta tasa de victorias, y aplicarlo</translation>
    </message>
    <message>
        <source>What the sweep shows</source>
        <translation>Qué muestra el barrido</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Time to clear</source>
        <translation>Tiempo hasta ganar</translation>
    </message>
    <message>
        <source>Target win rate</source>
        <translation>Tasa de victorias buscada</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Playing as %1…</source>
        <translation>Juega: %1…</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) at each point. Click one to give the level its values.</source>
        <translation>
            <numerusform>%n partida por punto. Haga clic en uno para dar sus valores al nivel.</numerusform>
            <numerusform>%n partidas por punto. Haga clic en uno para dar sus valores al nivel.</numerusform>
        </translation>
    </message>
    <message>
        <source>No value in this range reaches %1. Nearest is %2, with %3.</source>
        <translation>Ningún valor de este intervalo alcanza el %1. El más cercano es %2, con el %3.</translation>
    </message>
    <message>
        <source>This level has nothing to win yet.</source>
        <translation>En este nivel aún no hay nada que ganar.</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Jugando…</translation>
    </message>
    <message>
        <source>Sweep shows how the level plays at many values of one or two settings.</source>
        <translation>«Barrer» muestra cómo se juega el nivel con muchos valores de uno o dos ajustes.</translation>
    </message>
    <message>
        <source>Apply Tuned Values</source>
        <translation>Aplicar valores afinados</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
    <message>
        <source>Stopped for Play.</source>
        <translation>Detenido para jugar.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message numerus="yes">
        <source>Set %1. Of %Ln fresh game(s), %2.</source>
        <translation>
            <numerusform>Se ha fijado %1. De %Ln partida nueva: %2.</numerusform>
            <numerusform>Se ha fijado %1. De %Ln partidas nuevas: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds for the whole pack.</source>
        <translation>Vale para todo el paquete.</translation>
    </message>
    <message>
        <source>The level is too long, not too hard.</source>
        <translation>El nivel es demasiado largo, no demasiado difícil.</translation>
    </message>
    <message>
        <source>%1
%2; time to clear %3</source>
        <translation>%1
%2; despejado en %3</translation>
    </message>
    <message>
        <source>Stopped, since the level has changed.</source>
        <translation>Detenido, porque el nivel ha cambiado.</translation>
    </message>
</context>
<context>
    <name>carom::VariantDialog</name>
    <message>
        <source>&amp;Colour</source>
        <translation>&amp;Color</translation>
    </message>
    <message>
        <source>&amp;Hits</source>
        <translation>&amp;Golpes</translation>
    </message>
    <message>
        <source>&amp;Bounce</source>
        <translation>&amp;Rebote</translation>
    </message>
    <message>
        <source>Change Selected Bricks</source>
        <translation>Cambiar ladrillos seleccionados</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Golpes</translation>
    </message>
    <message>
        <source>Kinds that the palette lacks are added to it.</source>
        <translation>Los tipos que falten en la paleta se añaden a ella.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>As the level says</source>
        <translation>Según el nivel</translation>
    </message>
</context>
<context>
    <name>carom::ViewCommands</name>
    <message>
        <source>&amp;Debug Overlay</source>
        <translation>&amp;Capa de depuración</translation>
    </message>
    <message>
        <source>Show collision shapes, contact normals and the cells that are tested</source>
        <translation>Mostrar las formas de colisión, las normales de contacto y las celdas comprobadas</translation>
    </message>
    <message>
        <source>Reduce &amp;Motion</source>
        <translation>Reducir &amp;movimiento</translation>
    </message>
    <message>
        <source>Leave out particles, trails and other movement that is only for show</source>
        <translation>Omitir partículas, estelas y otros movimientos decorativos</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>&amp;Tema claro</translation>
    </message>
    <message>
        <source>Use dark text on a light ground</source>
        <translation>Usar texto oscuro sobre fondo claro</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Look closer</source>
        <translation>Ver más de cerca</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>See more</source>
        <translation>Ver más</translation>
    </message>
    <message>
        <source>&amp;Frame Level</source>
        <translation>&amp;Encuadrar nivel</translation>
    </message>
    <message>
        <source>Fit the whole level into view</source>
        <translation>Ajustar todo el nivel a la vista</translation>
    </message>
    <message>
        <source>F&amp;ront Camera</source>
        <translation>Cámara &amp;frontal</translation>
    </message>
    <message>
        <source>Look straight at the field</source>
        <translation>Mirar el campo de frente</translation>
    </message>
    <message>
        <source>&amp;Angled Camera</source>
        <translation>Cámara i&amp;nclinada</translation>
    </message>
    <message>
        <source>Look over the paddle at the field</source>
        <translation>Mirar el campo por encima de la pala</translation>
    </message>
    <message>
        <source>A&amp;uto-Rotate</source>
        <translation>&amp;Giro automático</translation>
    </message>
    <message>
        <source>Circle the field slowly</source>
        <translation>Rodear el campo lentamente</translation>
    </message>
    <message>
        <source>&amp;Trajectory Preview</source>
        <translation>&amp;Vista previa de trayectoria</translation>
    </message>
    <message>
        <source>Show where the ball would go; drag it and its arrow</source>
        <translation>Mostrar adónde iría la bola; se pueden arrastrar la bola y su flecha</translation>
    </message>
    <message>
        <source>Preview &amp;Bounces</source>
        <translation>Rebotes &amp;de la vista previa</translation>
    </message>
    <message>
        <source>R&amp;eset Preview Ball</source>
        <translation>Restablecer &amp;bola de vista previa</translation>
    </message>
    <message>
        <source>Put the preview&apos;s ball back at the start</source>
        <translation>Devolver la bola de la vista previa al inicio</translation>
    </message>
    <message>
        <source>&amp;Quality</source>
        <translation>Cal&amp;idad</translation>
    </message>
    <message>
        <source>Use the best quality that keeps up 60 frames a second</source>
        <translation>Usar la mejor calidad que mantenga 60 fotogramas por segundo</translation>
    </message>
    <message>
        <source>Smooth edges, shadows and all particles</source>
        <translation>Bordes suaves, sombras y todas las partículas</translation>
    </message>
    <message>
        <source>Shadows and all particles</source>
        <translation>Sombras y todas las partículas</translation>
    </message>
    <message>
        <source>No shadows, and half of the particles</source>
        <translation>Sin sombras y con la mitad de las partículas</translation>
    </message>
    <message>
        <source>Half the resolution, no shadows, and a quarter of the particles</source>
        <translation>Media resolución, sin sombras y con un cuarto de las partículas</translation>
    </message>
    <message>
        <source>Automatic (Now %1)</source>
        <translation>Automática (ahora: %1)</translation>
    </message>
</context>
<context>
    <name>carom::Viewport</name>
    <message>
        <source>3D view</source>
        <translation>Vista 3D</translation>
    </message>
</context>
<context>
    <name>carom::WebGame</name>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>LEVEL %1 OF %2 · %3</source>
        <translation>NIVEL %1 DE %2 · %3</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Drag anywhere to move. Lift to launch.</source>
        <translation>Arrastre donde sea para mover. Suelte para lanzar.</translation>
    </message>
    <message>
        <source>Space or a click launches the ball</source>
        <translation>Espacio o un clic lanza la bola</translation>
    </message>
    <message>
        <source>Drag to turn the tower</source>
        <translation>Arrastre para girar la torre</translation>
    </message>
    <message>
        <source>Drag, or hold an arrow key, to turn the tower</source>
        <translation>Arrastre o mantenga una flecha para girar la torre</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>PUNTOS</translation>
    </message>
    <message>
        <source>LIVES</source>
        <translation>VIDAS</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Pisos</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>This game needs WebGL 2, which this browser lacks or has turned off.</source>
        <translation>Este juego necesita WebGL 2, que este navegador no tiene o ha desactivado.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sonidos</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Menos movimiento</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>No scores yet.</source>
        <translation>Aún no hay puntuaciones.</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>nivel %1</translation>
    </message>
    <message>
        <source>levels %1–%2</source>
        <translation>niveles %1–%2</translation>
    </message>
    <message>
        <source>Save my games</source>
        <translation>Guardar mis partidas</translation>
    </message>
    <message>
        <source>Your name, if you like</source>
        <translation>Su nombre, si quiere</translation>
    </message>
    <message>
        <source>This is a test. It records your moves, your ratings and that name. Nothing leaves this device unless you save the file and send it.</source>
        <translation>Esto es una prueba. Graba sus movimientos, sus valoraciones y ese nombre. Nada sale de este dispositivo si no guarda el archivo y lo envía.</translation>
    </message>
    <message>
        <source>How hard was it?</source>
        <translation>¿Qué tan difícil fue?</translation>
    </message>
    <message>
        <source>very easy</source>
        <translation>muy fácil</translation>
    </message>
    <message>
        <source>very hard</source>
        <translation>muy difícil</translation>
    </message>
    <message>
        <source>How much fun?</source>
        <translation>¿Cuánta diversión?</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>a lot</source>
        <translation>mucha</translation>
    </message>
    <message>
        <source>High score %1</source>
        <translation>Récord %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Best %1 · %2 s</source>
        <translation>Mejor %1 · %2 s</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>Aún sin ganar</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>‹ Previous</source>
        <translation>‹ Anterior</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>Siguiente ›</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>End game</source>
        <translation>Terminar partida</translation>
    </message>
    <message>
        <source>Level cleared</source>
        <translation>Nivel superado</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Puntos: %1</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin del juego</translation>
    </message>
    <message>
        <source>New high score: %1</source>
        <translation>Nuevo récord: %1</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar de nuevo</translation>
    </message>
    <message>
        <source>Skip this level</source>
        <translation>Saltar este nivel</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>Menú principal</translation>
    </message>
</context>
<context>
    <name>carom::WinRates</name>
    <message>
        <source>Win rates</source>
        <translation>Tasas de victorias</translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln game(s), %1 won, %2 lost and %3 timed out.
The win rate lies between %4 and %5, with 95% confidence.</source>
        <translation>
            <numerusform>De %Ln partida: %1 ganadas, %2 perdidas y %3 sin terminar.
La tasa de victorias está entre el %4 y el %5, con un 95 % de confianza.</numerusform>
            <numerusform>De %Ln partidas: %1 ganadas, %2 perdidas y %3 sin terminar.
La tasa de victorias está entre el %4 y el %5, con un 95 % de confianza.</numerusform>
        </translation>
    </message>
    <message>
        <source>Against the pinned variant: %1 points.</source>
        <translation>Frente a la variante fijada: %1 puntos.</translation>
    </message>
    <message>
        <source>Since the last edit: %1 points.</source>
        <translation>Desde el último cambio: %1 puntos.</translation>
    </message>
    <message>
        <source>That may be chance.</source>
        <translation>Puede ser casualidad.</translation>
    </message>
</context>
<context>
    <name>carom::WindowLayout</name>
    <message>
        <source>La&amp;yout</source>
        <translation>Disposició&amp;n</translation>
    </message>
    <message>
        <source>For &amp;Drawing</source>
        <translation>Para &amp;dibujar</translation>
    </message>
    <message>
        <source>A large grid, with the levels and the palette</source>
        <translation>Una cuadrícula grande, con los niveles y la paleta</translation>
    </message>
    <message>
        <source>For &amp;Tuning</source>
        <translation>Para &amp;ajustar</translation>
    </message>
    <message>
        <source>The properties, with the playtest under the views</source>
        <translation>Las propiedades, con la prueba de juego bajo las vistas</translation>
    </message>
    <message>
        <source>For T&amp;esting</source>
        <translation>Para &amp;probar</translation>
    </message>
    <message>
        <source>A large 3D view, with the levels and the timeline</source>
        <translation>Una vista 3D grande, con los niveles y la línea de tiempo</translation>
    </message>
    <message>
        <source>&amp;One View Alone</source>
        <translation>&amp;Una sola vista</translation>
    </message>
    <message>
        <source>Give the whole window to the view under the pointer, or bring back the rest</source>
        <translation>Dar toda la ventana a la vista bajo el puntero, o recuperar el resto</translation>
    </message>
    <message>
        <source>&amp;Standard</source>
        <translation>&amp;Estándar</translation>
    </message>
    <message>
        <source>Put the panels back in their standard places</source>
        <translation>Devolver los paneles a su lugar predeterminado</translation>
    </message>
</context>
<context>
    <name>carom::WordDialog</name>
    <message>
        <source>Bricks from a Word</source>
        <translation>Ladrillos desde una palabra</translation>
    </message>
    <message>
        <source>At 5, Carom&apos;s own block capitals are used if they have every letter.</source>
        <translation>Con 5 se usan las mayúsculas propias de Carom, si incluyen todas las letras.</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Texto</translation>
    </message>
    <message>
        <source>&amp;Height in rows</source>
        <translation>Alto &amp;en filas</translation>
    </message>
    <message>
        <source>&amp;Font</source>
        <translation>&amp;Fuente</translation>
    </message>
</context>
<context>
    <name>carom::Workspace</name>
    <message>
        <source>Place &amp;Floater</source>
        <translation>&amp;Colocar flotador</translation>
    </message>
    <message>
        <source>Place a round floater with the next click</source>
        <translation>Colocar un flotador redondo con el siguiente clic</translation>
    </message>
    <message>
        <source>Place B&amp;arrier</source>
        <translation>Colocar &amp;barrera</translation>
    </message>
    <message>
        <source>Place a barrier with the next click</source>
        <translation>Colocar una barrera con el siguiente clic</translation>
    </message>
    <message>
        <source>Place Gravity &amp;Zone</source>
        <translation>Colocar &amp;zona de gravedad</translation>
    </message>
    <message>
        <source>Place a zone with its own gravity with the next click</source>
        <translation>Colocar una zona con gravedad propia con el siguiente clic</translation>
    </message>
    <message>
        <source>Du&amp;plicate Object</source>
        <translation>&amp;Duplicar objeto</translation>
    </message>
    <message>
        <source>&amp;Delete Object</source>
        <translation>&amp;Eliminar objeto</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL 3.3, which this system does not offer. You can edit and play in the 2D view.</source>
        <translation>La vista 3D necesita OpenGL 3.3, que este sistema no ofrece. Puede editar y jugar en la vista 2D.</translation>
    </message>
    <message>
        <source>This Carom was built without Qt 3D, so it has no 3D view. You can edit and play in the 2D view.</source>
        <translation>Este Carom se compiló sin Qt 3D, así que no tiene vista 3D. Puede editar y jugar en la vista 2D.</translation>
    </message>
    <message>
        <source>Group Bricks</source>
        <translation>Agrupar ladrillos</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Desagrupar</translation>
    </message>
    <message>
        <source>Bend Group</source>
        <translation>Curvar el grupo</translation>
    </message>
    <message>
        <source>&amp;Group Bricks</source>
        <translation>&amp;Agrupar ladrillos</translation>
    </message>
    <message>
        <source>Make the selected bricks a group, which can turn and move</source>
        <translation>Hacer de los ladrillos seleccionados un grupo, que puede girar y moverse</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>&amp;Desagrupar</translation>
    </message>
    <message>
        <source>Lay the group&apos;s bricks back on the grid</source>
        <translation>Devolver los ladrillos del grupo a la cuadrícula</translation>
    </message>
    <message>
        <source>Paint &amp;Inside</source>
        <translation>&amp;Pintar dentro</translation>
    </message>
    <message>
        <source>Let the tools work on the group&apos;s own cells</source>
        <translation>Hacer que las herramientas actúen sobre las celdas del grupo</translation>
    </message>
    <message>
        <source>Draw &amp;Path</source>
        <translation>Dibujar el &amp;recorrido</translation>
    </message>
    <message>
        <source>Add a point to the group&apos;s path with each click</source>
        <translation>Añadir un punto al recorrido del grupo con cada clic</translation>
    </message>
    <message>
        <source>Bend into &amp;Ring</source>
        <translation>&amp;Curvar en anillo</translation>
    </message>
    <message>
        <source>Close the group&apos;s rows into a ring, or lay them flat again</source>
        <translation>Cerrar las filas del grupo en un anillo, o dejarlas planas otra vez</translation>
    </message>
    <message>
        <source>Place P&amp;ortals</source>
        <translation>Colocar &amp;portales</translation>
    </message>
    <message>
        <source>Place two portals that lead to each other with the next click</source>
        <translation>Colocar con el próximo clic dos portales que llevan el uno al otro</translation>
    </message>
    <message>
        <source>Add a copy of each selected object or group</source>
        <translation>Añadir una copia de cada objeto o grupo seleccionado</translation>
    </message>
    <message>
        <source>Delete the selected objects and groups</source>
        <translation>Eliminar los objetos y grupos seleccionados</translation>
    </message>
</context>
<context>
    <name>carom::WriteBackDialog</name>
    <message>
        <source>Write Back</source>
        <translation>Reescribir en el origen</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Files to be written</source>
        <translation>Archivos que se escribirán</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>E&amp;xaminar…</translation>
    </message>
    <message>
        <source>&amp;Write</source>
        <translation>&amp;Escribir</translation>
    </message>
    <message>
        <source>Nothing can be written: %1.</source>
        <translation>No se puede escribir nada: %1.</translation>
    </message>
    <message>
        <source>Type the token that the game&apos;s files have for each of these, in a form that they can hold.</source>
        <translation>Escriba el código que usan los archivos del juego para cada uno de estos, en una forma que admitan.</translation>
    </message>
    <message>
        <source>The files have the pack&apos;s cells already.</source>
        <translation>Los archivos ya tienen las celdas del paquete.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) will be written, with only their cells replaced.</source>
        <translation>
            <numerusform>Se escribirá %n archivo, y solo se sustituirán sus celdas.</numerusform>
            <numerusform>Se escribirán %n archivos, y solo se sustituirán sus celdas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, which another program has changed</source>
        <translation>%1, que otro programa ha cambiado</translation>
    </message>
    <message>
        <source>%1, a new file</source>
        <translation>%1, un archivo nuevo</translation>
    </message>
    <message>
        <source>The empty cell</source>
        <translation>La celda vacía</translation>
    </message>
    <message numerus="yes">
        <source>Another program has changed %n file(s) since the pack was read or written. Replace their cells with the pack&apos;s?</source>
        <translation>
            <numerusform>Otro programa ha cambiado %n archivo desde que se leyó o escribió el paquete. ¿Sustituir sus celdas por las del paquete?</numerusform>
            <numerusform>Otro programa ha cambiado %n archivos desde que se leyó o escribió el paquete. ¿Sustituir sus celdas por las del paquete?</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was written: %1.</source>
        <translation>No se escribió nada: %1.</translation>
    </message>
</context>
</TS>

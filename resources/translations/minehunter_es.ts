<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Mine Hunter</source>
        <translation>Acerca de Mine Hunter</translation>
    </message>
    <message>
        <source>Mine Hunter {version}</source>
        <translation>Mine Hunter {version}</translation>
    </message>
    <message>
        <source>Inspired by two games of 1991: Mine Hunter for NeXTSTEP, by Michael M. Mayer, and Search and Destroy for the Atari ST, by Herb Chong. None of their text or art is used.</source>
        <translation>Inspirado en dos juegos de 1991: Mine Hunter para NeXTSTEP, de Michael M. Mayer, y Search and Destroy para Atari ST, de Herb Chong. No usa sus textos ni sus gráficos.</translation>
    </message>
    <message>
        <source>Built with Qt {version} and PySide6, which are under the GNU LGPL.</source>
        <translation>Creado con Qt {version} y PySide6, que tienen licencia GNU LGPL.</translation>
    </message>
    <message>
        <source>The translations were made by a language model, and no native speaker has reviewed them. To correct one, follow resources/translations/README.md in the game&apos;s source code.</source>
        <translation>Las traducciones las hizo un modelo de lenguaje, y ningún hablante nativo las ha revisado. Para corregir una, consulta resources/translations/README.md en el código fuente del juego.</translation>
    </message>
</context>
<context>
    <name>Activity</name>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Procesando</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>Show Why</source>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>leaves a proof</comment>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Other Hint</source>
        <translation>Otra pista</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Hint: a safe square</source>
        <translation>Pista: una casilla segura</translation>
    </message>
    <message>
        <source>Open it.</source>
        <translation>Ábrela.</translation>
    </message>
    <message>
        <source>Hint: safe squares</source>
        <translation>Pista: casillas seguras</translation>
    </message>
    <message>
        <source>Open them.</source>
        <translation>Ábrelas.</translation>
    </message>
    <message>
        <source>Hint: a mine</source>
        <translation>Pista: una mina</translation>
    </message>
    <message>
        <source>Flag it.</source>
        <translation>Márcala.</translation>
    </message>
    <message>
        <source>Hint: mines</source>
        <translation>Pista: minas</translation>
    </message>
    <message>
        <source>Flag them.</source>
        <translation>Márcalas.</translation>
    </message>
    <message>
        <source>Hint: a wrong flag</source>
        <translation>Pista: una bandera incorrecta</translation>
    </message>
    <message>
        <source>Hint: the best guess</source>
        <translation>Pista: la mejor apuesta</translation>
    </message>
    <message>
        <source>Hint: a guess that cannot be avoided</source>
        <translation>Pista: una apuesta inevitable</translation>
    </message>
    <message>
        <source>Remove the flag, in the same way as you set it.</source>
        <translation>Quita la bandera igual que la pusiste.</translation>
    </message>
    <message>
        <source>Hint: where to look</source>
        <translation>Pista: dónde mirar</translation>
    </message>
    <message>
        <source>Choose “{button}”, above the board, or press {key}.</source>
        <translation>Elige «{button}», arriba, o pulsa {key}.</translation>
    </message>
    <message>
        <source>Press {key} to see why.</source>
        <translation>Pulsa {key} para ver por qué.</translation>
    </message>
    <message>
        <source>Tap “{button}”, above the board.</source>
        <translation>Toca «{button}», encima del tablero.</translation>
    </message>
    <message>
        <source>Press {key} to go on.</source>
        <translation>Pulsa {key} para seguir.</translation>
    </message>
    <message>
        <source>No-guess boards never force a guess.</source>
        <translation>En el modo sin adivinar basta la lógica.</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>Odds on.</source>
        <translation>Probabilidades activadas.</translation>
    </message>
    <message>
        <source>Odds off.</source>
        <translation>Probabilidades desactivadas.</translation>
    </message>
    <message>
        <source>The odds are on, so this game will not rank. Press {key} to turn them off.</source>
        <translation>Con las probabilidades activadas, la partida no puntúa. Pulsa {key} para desactivarlas.</translation>
    </message>
    <message>
        <source>Odds: {reason}</source>
        <translation>Probabilidades: {reason}</translation>
    </message>
</context>
<context>
    <name>Analyst</name>
    <message>
        <source>The first square that you open is always safe. Pick any.</source>
        <translation>La primera casilla que abres siempre es segura. Elige cualquiera.</translation>
    </message>
    <message>
        <source>Begin at the start sign, where this board was first opened.</source>
        <translation>Empieza en la señal de inicio: por ahí se abrió este tablero la primera vez.</translation>
    </message>
</context>
<context>
    <name>Announcer</name>
    <message>
        <source>upper left {face}</source>
        <translation>arriba a la izquierda: {face}</translation>
    </message>
    <message>
        <source>above {face}</source>
        <translation>arriba: {face}</translation>
    </message>
    <message>
        <source>upper right {face}</source>
        <translation>arriba a la derecha: {face}</translation>
    </message>
    <message>
        <source>left {face}</source>
        <translation>izquierda: {face}</translation>
    </message>
    <message>
        <source>right {face}</source>
        <translation>derecha: {face}</translation>
    </message>
    <message>
        <source>lower left {face}</source>
        <translation>abajo a la izquierda: {face}</translation>
    </message>
    <message>
        <source>below {face}</source>
        <translation>abajo: {face}</translation>
    </message>
    <message>
        <source>lower right {face}</source>
        <translation>abajo a la derecha: {face}</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>La partida está en pausa.</translation>
    </message>
    <message>
        <source>Neighbours: {list}.</source>
        <translation>Vecinas: {list}.</translation>
    </message>
    <message>
        <source>The number of mines is not given.</source>
        <translation>No se indica el número de minas.</translation>
    </message>
    <message>
        <source>There is no clock here.</source>
        <translation>Aquí no hay reloj.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s).</source>
        <translation>
            <numerusform>%n segundo.</numerusform>
            <numerusform>%n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the only unfinished number.</source>
        <translation>Este es el único número sin terminar.</translation>
    </message>
    <message>
        <source>No number is unfinished.</source>
        <translation>No hay números sin terminar.</translation>
    </message>
    <message>
        <source>{arrows} move. {open} opens, {flag} flags, {read} reads the neighbours, and {hint} gives a hint.</source>
        <translation>{arrows} mueven el cursor. {open} abre, {flag} marca, {read} lee las casillas vecinas y {hint} da una pista.</translation>
    </message>
    <message>
        <source>{count} unmarked.</source>
        <translation>{count} sin marcar.</translation>
    </message>
    <message>
        <source>Nothing changed.</source>
        <translation>Sin cambios.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Jugada deshecha.</translation>
    </message>
    <message>
        <source>Opened: {face}.</source>
        <translation>Abierta: {face}.</translation>
    </message>
    <message numerus="yes">
        <source>Opened %n square(s).</source>
        <translation>
            <numerusform>Una casilla abierta.</numerusform>
            <numerusform>%n casillas abiertas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Flagged %n square(s).</source>
        <translation>
            <numerusform>%n casilla marcada.</numerusform>
            <numerusform>%n casillas marcadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Flagged.</source>
        <translation>Marcada.</translation>
    </message>
    <message>
        <source>Flagged, {count} unmarked.</source>
        <translation>Marcada, {count} sin marcar.</translation>
    </message>
    <message>
        <source>Question mark, {count} unmarked.</source>
        <translation>Interrogación, {count} sin marcar.</translation>
    </message>
    <message>
        <source>Cleared, {count} unmarked.</source>
        <translation>Marca quitada, {count} sin marcar.</translation>
    </message>
    <message>
        <source>{rows} by {columns} board.</source>
        <translation>Tablero de {rows} por {columns}.</translation>
    </message>
    <message>
        <source>Continued.</source>
        <translation>La partida continúa.</translation>
    </message>
    <message>
        <source>The cursor is on {square}. Press again to play there.</source>
        <translation>El cursor está en {square}. Pulsa otra vez para jugar ahí.</translation>
    </message>
    <message>
        <source>{key} starts a new game.</source>
        <translation>{key} empieza una partida nueva.</translation>
    </message>
    <message>
        <source>Tab leads to {buttons}</source>
        <translation>El tabulador lleva a {buttons}</translation>
    </message>
    <message>
        <source>{words}.</source>
        <comment>ends a sentence</comment>
        <translation>{words}.</translation>
    </message>
    <message>
        <source>Read the &amp;Neighbours</source>
        <translation>Leer las casillas &amp;vecinas</translation>
    </message>
    <message>
        <source>Read &amp;Unmarked</source>
        <translation>Leer «Sin &amp;marcar»</translation>
    </message>
    <message>
        <source>Read the &amp;Time</source>
        <translation>Leer el &amp;tiempo</translation>
    </message>
    <message>
        <source>&amp;Jump to an Unfinished Number</source>
        <translation>&amp;Ir a un número sin terminar</translation>
    </message>
</context>
<context>
    <name>Answer</name>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
</context>
<context>
    <name>Arithmetic</name>
    <message>
        <source>{terms}&#xa0;+&#xa0;{number}</source>
        <translation>{terms}&#xa0;+&#xa0;{number}</translation>
    </message>
    <message>
        <source>{terms}&#xa0;=&#xa0;{total}</source>
        <translation>{terms}&#xa0;=&#xa0;{total}</translation>
    </message>
    <message>
        <source>{whole}&#xa0;−&#xa0;{part}&#xa0;=&#xa0;{rest}</source>
        <translation>{whole}&#xa0;−&#xa0;{part}&#xa0;=&#xa0;{rest}</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>&amp;Back Up…</source>
        <translation>Crear &amp;copia de seguridad…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Restaurar copia…</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Crear copia de seguridad</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Creando la copia…</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restaurando…</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Copia de seguridad creada</translation>
    </message>
    <message>
        <source>No backup was made</source>
        <translation>No se creó la copia de seguridad</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Copia restaurada</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>No se restauró nada</translation>
    </message>
    <message>
        <source>Partly restored</source>
        <translation>Copia restaurada en parte</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>¿Restaurar esta copia de seguridad?</translation>
    </message>
    <message>
        <source>“{file}” was made on {date}.</source>
        <translation>«{file}» se creó el {date}.</translation>
    </message>
    <message>
        <source>Its games, times, progress and settings are added to yours. Nothing here is lost.</source>
        <translation>Sus partidas, tiempos, progreso y ajustes se añaden a los tuyos. No perderás nada.</translation>
    </message>
    <message>
        <source>“{file}” holds:</source>
        <translation>«{file}» contiene:</translation>
    </message>
    <message>
        <source>These were added:</source>
        <translation>Se añadió lo siguiente:</translation>
    </message>
    <message>
        <source>There was nothing new to add.</source>
        <translation>No había nada nuevo que añadir.</translation>
    </message>
    <message>
        <source>Restoring again adds the rest.</source>
        <translation>Restaura otra vez para añadir el resto.</translation>
    </message>
    <message>
        <source>“{file}” cannot be restored. {cause}</source>
        <translation>No se puede restaurar «{file}». {cause}</translation>
    </message>
    <message>
        <source>The backup’s unfinished game opens when you start Mine Hunter with no other one unfinished.</source>
        <translation>La partida sin terminar de la copia se abrirá cuando inicies Mine Hunter sin otra pendiente.</translation>
    </message>
    <message>
        <source>An unfinished daily board opens when you choose its day.</source>
        <translation>Un tablero del día sin terminar se abre al elegir su fecha.</translation>
    </message>
    <message>
        <source>The last backup or restore has not ended yet.</source>
        <translation>La última copia o restauración aún no ha terminado.</translation>
    </message>
    <message>
        <source>• {item}</source>
        <comment>a line of a list</comment>
        <translation>• {item}</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) in the history</source>
        <translation>
            <numerusform>%n partida del historial</numerusform>
            <numerusform>%n partidas del historial</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n best time(s)</source>
        <translation>
            <numerusform>%n mejor tiempo</numerusform>
            <numerusform>%n mejores tiempos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n renamed or removed time(s)</source>
        <translation>
            <numerusform>%n tiempo renombrado o eliminado</numerusform>
            <numerusform>%n tiempos renombrados o eliminados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) of progress</source>
        <translation>
            <numerusform>%n registro de progreso</numerusform>
            <numerusform>%n registros de progreso</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finished daily board(s)</source>
        <translation>
            <numerusform>%n tablero del día terminado</numerusform>
            <numerusform>%n tableros del día terminados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) in progress</source>
        <translation>
            <numerusform>%n partida en curso</numerusform>
            <numerusform>%n partidas en curso</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s)</source>
        <translation>
            <numerusform>%n ajuste</numerusform>
            <numerusform>%n ajustes</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not a Mine Hunter backup.</source>
        <translation>No es una copia de seguridad de Mine Hunter.</translation>
    </message>
    <message>
        <source>It is cut off or damaged.</source>
        <translation>El archivo está incompleto o dañado.</translation>
    </message>
    <message>
        <source>“{name}” in it is missing or damaged.</source>
        <translation>Dentro del archivo, «{name}» falta o está dañado.</translation>
    </message>
    <message>
        <source>“{name}” in it could lead outside the data folder.</source>
        <translation>Dentro del archivo, «{name}» podría apuntar fuera de la carpeta de datos.</translation>
    </message>
    <message>
        <source>It holds “{name}” twice.</source>
        <translation>Contiene «{name}» dos veces.</translation>
    </message>
    <message>
        <source>It was zipped with a password, or by a method other than Deflate.</source>
        <translation>Se comprimió con contraseña, o con un método distinto de Deflate.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of {limit} MB.</source>
        <translation>Al descomprimirse, supera el límite de {limit} MB.</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} files.</source>
        <translation>Supera el límite de {limit} archivos.</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} games.</source>
        <translation>Supera el límite de {limit} partidas.</translation>
    </message>
    <message>
        <source>The score file’s times are not in this backup. {cause}</source>
        <translation>Esta copia no incluye el contenido del archivo de tiempos. {cause}</translation>
    </message>
    <message>
        <source>Choose a score file in Preferences.</source>
        <translation>Elige un archivo de tiempos en Preferencias.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n saved game(s) that could not be read.</source>
        <translation>
            <numerusform>Se omitió %n partida guardada que no se pudo leer.</numerusform>
            <numerusform>Se omitieron %n partidas guardadas que no se pudieron leer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n time(s) by other players.</source>
        <translation>
            <numerusform>Se omitió %n tiempo de otro jugador.</numerusform>
            <numerusform>Se omitieron %n tiempos de otros jugadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>The data folder “{folder}” cannot be used. {cause}</source>
        <translation>No se puede usar la carpeta de datos «{folder}». {cause}</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Mine Hunter backups</source>
        <translation>Copias de seguridad de Mine Hunter</translation>
    </message>
</context>
<context>
    <name>BestTimes</name>
    <message>
        <source>&amp;Best Times…</source>
        <translation>&amp;Mejores tiempos…</translation>
    </message>
    <message>
        <source>Best Times</source>
        <translation>Mejores tiempos</translation>
    </message>
</context>
<context>
    <name>BestTimesDialog</name>
    <message>
        <source>Best Times</source>
        <translation>Mejores tiempos</translation>
    </message>
    <message>
        <source>Re&amp;cords</source>
        <translation>&amp;Récords</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>&amp;Top ten</source>
        <translation>Los &amp;diez mejores</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>&amp;Ver repetición</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>Re&amp;nombrar</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>&amp;Eliminar…</translation>
    </message>
    <message>
        <source>Win a game to set the first time.</source>
        <translation>Gana una partida para registrar el primer tiempo.</translation>
    </message>
    <message>
        <source>No times to show.</source>
        <translation>No hay tiempos que mostrar.</translation>
    </message>
    <message>
        <source>Your time: {time}</source>
        <translation>Tu tiempo: {time}</translation>
    </message>
    <message>
        <source>A new record</source>
        <translation>Nuevo récord</translation>
    </message>
    <message>
        <source>Number {place} in the top ten</source>
        <translation>Puesto {place} entre los diez mejores</translation>
    </message>
</context>
<context>
    <name>Blame</name>
    <message>
        <source>The framed flag was wrong, and the numbers could have told you.</source>
        <translation>La bandera enmarcada era incorrecta, y los números lo indicaban.</translation>
    </message>
    <message>
        <source>The framed flag was a guess, and wrong.</source>
        <translation>La bandera enmarcada fue una apuesta, y salió mal.</translation>
    </message>
    <message>
        <source>Why the flag was wrong</source>
        <translation>Por qué la bandera era incorrecta</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>Dealing a practice board…</source>
        <translation>Creando un tablero de práctica…</translation>
    </message>
    <message>
        <source>Needs “{technique}”</source>
        <translation>Requiere «{technique}»</translation>
    </message>
</context>
<context>
    <name>BoxDialog</name>
    <message>
        <source>Find the Board</source>
        <translation>Localizar el tablero</translation>
    </message>
    <message>
        <source>Drag a box round the board&apos;s squares, or type where its sides are.</source>
        <translation>Arrastra un recuadro alrededor de las casillas del tablero, o escribe dónde están sus lados.</translation>
    </message>
    <message>
        <source>&amp;Left:</source>
        <translation>&amp;Izquierda:</translation>
    </message>
    <message>
        <source>&amp;Top:</source>
        <translation>A&amp;rriba:</translation>
    </message>
    <message>
        <source>&amp;Right:</source>
        <translation>&amp;Derecha:</translation>
    </message>
    <message>
        <source>&amp;Bottom:</source>
        <translation>A&amp;bajo:</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>Volver a leer</translation>
    </message>
</context>
<context>
    <name>Buttons</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>Beat {time} on this {level} board. Paste it into Mine Hunter: {code}</source>
        <translation>Baja de {time} en este tablero ({level}). Pégalo en Mine Hunter: {code}</translation>
    </message>
    <message>
        <source>Try this {level} board. Paste it into Mine Hunter: {code}</source>
        <translation>Prueba este tablero ({level}). Pégalo en Mine Hunter: {code}</translation>
    </message>
    <message>
        <source>The time to beat is {time}.</source>
        <translation>El tiempo a batir es {time}.</translation>
    </message>
    <message>
        <source>You beat {time} by {margin}.</source>
        <translation>Batiste el tiempo de {time} por {margin}.</translation>
    </message>
    <message>
        <source>You were {margin} slower than {time}.</source>
        <translation>Te quedaste a {margin} del tiempo de {time}.</translation>
    </message>
    <message>
        <source>You matched {time} exactly.</source>
        <translation>Igualaste el tiempo de {time}.</translation>
    </message>
    <message>
        <source>The time to beat was {time}, but an assisted game is not compared.</source>
        <translation>El tiempo a batir era {time}, pero una partida con ayuda no compite.</translation>
    </message>
    <message>
        <source>To beat: {time}</source>
        <translation>A batir: {time}</translation>
    </message>
    <message>
        <source>&amp;Challenge a Friend</source>
        <translation>Retar a un &amp;amigo</translation>
    </message>
</context>
<context>
    <name>Challenges</name>
    <message>
        <source>The board is copied with its time, as a line to send to a friend.</source>
        <translation>Tablero copiado con su tiempo, en una línea para enviar a un amigo.</translation>
    </message>
    <message>
        <source>The board is copied, as a line to send to a friend. Only an unassisted win adds a time.</source>
        <translation>Tablero copiado en una línea para enviar a un amigo. Solo una victoria sin ayuda añade el tiempo.</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Su&amp;ggest a Next Step</source>
        <translation>&amp;Sugerir el siguiente paso</translation>
    </message>
    <message>
        <source>Take the next step</source>
        <translation>Dar el siguiente paso</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>No, gracias</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Habilidades</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Play No-Guess</source>
        <translation>Sin adivinar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Retry</source>
        <comment>the same board</comment>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>&amp;Easy</source>
        <translation>&amp;Fácil</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>Principian&amp;te</translation>
    </message>
    <message>
        <source>&amp;Intermediate / Medium</source>
        <translation>&amp;Intermedio / Medio</translation>
    </message>
    <message>
        <source>E&amp;xpert / Hard</source>
        <translation>E&amp;xperto / Difícil</translation>
    </message>
    <message>
        <source>The next new game will have an ordinary board.</source>
        <translation>La próxima partida tendrá un tablero normal.</translation>
    </message>
    <message>
        <source>The next new game will have a no-guess board.</source>
        <translation>La próxima partida será en modo sin adivinar.</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Mover el cursor</translation>
    </message>
    <message>
        <source>Open the square, or Examine a number</source>
        <translation>Abrir la casilla o despejar un número</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bandera</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Signo de interrogación</translation>
    </message>
    <message>
        <source>&amp;Retry This Board</source>
        <translation>&amp;Reintentar este tablero</translation>
    </message>
    <message>
        <source>No-Guess Boards</source>
        <translation>Modo sin adivinar</translation>
    </message>
    <message>
        <source>Move the cursor to an edge</source>
        <translation>Llevar el cursor a un borde</translation>
    </message>
    <message>
        <source>up</source>
        <translation>arriba</translation>
    </message>
    <message>
        <source>down</source>
        <translation>abajo</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecha</translation>
    </message>
    <message>
        <source>Cancel, go back, or leave full screen</source>
        <translation>Cancelar, volver o salir de la pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>{name}  ({size})</source>
        <translation>{name}  ({size})</translation>
    </message>
    <message>
        <source>Cu&amp;stom…</source>
        <translation>Personali&amp;zado…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Reducir</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>Tamaño &amp;normal</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Pan&amp;talla completa</translation>
    </message>
    <message>
        <source>“{caption}”</source>
        <comment>stands for the key of a command that has none</comment>
        <translation>«{caption}»</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Your first Mine Hunter win at this level.</source>
        <translation>Tu primera victoria de Mine Hunter en este nivel.</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s) at this level.</source>
        <translation>
            <numerusform>Llevas %n victoria en este nivel.</numerusform>
            <numerusform>Llevas %n victorias en este nivel.</numerusform>
        </translation>
    </message>
    <message>
        <source>About your usual time.</source>
        <translation>Más o menos tu tiempo habitual.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) faster than usual.</source>
        <translation>
            <numerusform>%n segundo menos de lo habitual.</numerusform>
            <numerusform>%n segundos menos de lo habitual.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) faster than usual.</source>
        <translation>
            <numerusform>%n minuto menos de lo habitual.</numerusform>
            <numerusform>%n minutos menos de lo habitual.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) slower than usual.</source>
        <translation>
            <numerusform>%n segundo más de lo habitual.</numerusform>
            <numerusform>%n segundos más de lo habitual.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) slower than usual.</source>
        <translation>
            <numerusform>%n minuto más de lo habitual.</numerusform>
            <numerusform>%n minutos más de lo habitual.</numerusform>
        </translation>
    </message>
    <message>
        <source>About as fast as last time.</source>
        <translation>Más o menos como la última vez.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) faster than last time.</source>
        <translation>
            <numerusform>%n segundo menos que la última vez.</numerusform>
            <numerusform>%n segundos menos que la última vez.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) faster than last time.</source>
        <translation>
            <numerusform>%n minuto menos que la última vez.</numerusform>
            <numerusform>%n minutos menos que la última vez.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) slower than last time.</source>
        <translation>
            <numerusform>%n segundo más que la última vez.</numerusform>
            <numerusform>%n segundos más que la última vez.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) slower than last time.</source>
        <translation>
            <numerusform>%n minuto más que la última vez.</numerusform>
            <numerusform>%n minutos más que la última vez.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Context</name>
    <message>
        <source>A file is still being written. Quit again to give it up.</source>
        <translation>Aún se está guardando un archivo. Sal otra vez para descartarlo.</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>The details are in {path}</source>
        <translation>Los detalles están en {path}</translation>
    </message>
    <message>
        <source>The details could not be written to {path}</source>
        <translation>No se pudieron guardar los detalles en {path}</translation>
    </message>
    <message>
        <source>Mine Hunter ran into an unexpected error. You can go on playing.</source>
        <translation>Mine Hunter tuvo un error inesperado. Puedes seguir jugando.</translation>
    </message>
    <message>
        <source>Unexpected Error</source>
        <translation>Error inesperado</translation>
    </message>
</context>
<context>
    <name>CustomDialog</name>
    <message>
        <source>Custom Board</source>
        <translation>Tablero personalizado</translation>
    </message>
    <message>
        <source>&amp;Height ({least}–{most}):</source>
        <translation>&amp;Alto ({least}–{most}):</translation>
    </message>
    <message>
        <source>&amp;Width ({least}–{most}):</source>
        <translation>A&amp;ncho ({least}–{most}):</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>&amp;Minas:</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message numerus="yes">
        <source>At most %n mine(s). Density: {density}</source>
        <translation>
            <numerusform>Máximo: %n mina. Densidad: {density}</numerusform>
            <numerusform>Máximo: %n minas. Densidad: {density}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Not played yet</source>
        <translation>Aún sin jugar</translation>
    </message>
    <message>
        <source>Tried, but not solved yet</source>
        <translation>Intentado, pero aún sin resolver</translation>
    </message>
    <message>
        <source>Solved on a later try, so not timed</source>
        <translation>Resuelto en otro intento, sin tiempo</translation>
    </message>
    <message>
        <source>Solved in {time}</source>
        <translation>Resuelto en {time}</translation>
    </message>
    <message>
        <source>Solved in {time}, assisted</source>
        <translation>Resuelto en {time}, con ayuda</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <comment>the length of a streak</comment>
        <translation>
            <numerusform>%n día</numerusform>
            <numerusform>%n días</numerusform>
        </translation>
    </message>
    <message>
        <source>{level} today, the same for everyone</source>
        <translation>Hoy {level}, igual para todos</translation>
    </message>
    <message>
        <source>Daily board solved.</source>
        <translation>Tablero del día resuelto.</translation>
    </message>
    <message>
        <source>Solved. Only your first try gives the day&apos;s time.</source>
        <translation>Resuelto. Solo el primer intento da el tiempo del día.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Racha: %n día.</numerusform>
            <numerusform>Racha: %n días.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is a new board tomorrow.</source>
        <translation>Mañana habrá otro tablero.</translation>
    </message>
    <message>
        <source>Mine Hunter daily {day}: solved</source>
        <translation>Mine Hunter, tablero del {day}: resuelto</translation>
    </message>
    <message>
        <source>Mine Hunter daily {day}: solved in {time}, assisted</source>
        <translation>Mine Hunter, tablero del {day}: resuelto en {time}, con ayuda</translation>
    </message>
    <message>
        <source>Mine Hunter daily {day}: solved in {time}</source>
        <translation>Mine Hunter, tablero del {day}: resuelto en {time}</translation>
    </message>
    <message numerus="yes">
        <source>streak: %n day(s)</source>
        <translation>
            <numerusform>racha: %n día</numerusform>
            <numerusform>racha: %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Daily Board</source>
        <translation>Tablero del &amp;día</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Close Daily</source>
        <comment>goes back to the ordinary game</comment>
        <translation>Cerrar tablero</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Del día</translation>
    </message>
    <message>
        <source>It needs no guess. Only your first try is timed.</source>
        <translation>No hay que adivinar. Solo se cronometra el primer intento.</translation>
    </message>
    <message>
        <source>Daily Board</source>
        <translation>Tablero del día</translation>
    </message>
    <message>
        <source>Daily board, {day}</source>
        <translation>Tablero del {day}</translation>
    </message>
    <message>
        <source>{level} · Hardest step: {technique}</source>
        <translation>{level} · Paso más difícil: {technique}</translation>
    </message>
    <message>
        <source>Dealing the daily board…</source>
        <translation>Creando el tablero del día…</translation>
    </message>
</context>
<context>
    <name>DailyController</name>
    <message>
        <source>Copied. It tells nothing of the board.</source>
        <translation>Copiado. No revela nada del tablero.</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>Everyone gets the same board. Only your first try is timed, and you can make up a missed day.</source>
        <translation>El tablero es el mismo para todos. Solo se cronometra el primer intento, y puedes recuperar los días que te falten.</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Racha actual</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>Today, {date}. {state}</source>
        <translation>Hoy, {date}. {state}</translation>
    </message>
    <message>
        <source>{date}. {state}</source>
        <translation>{date}. {state}</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <comment>a board that has been tried</comment>
        <translation>&amp;Abrir</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>&amp;Copy Result</source>
        <translation>&amp;Copiar resultado</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} de {year}</translation>
    </message>
    <message>
        <source>Showing {month}</source>
        <translation>Se muestra {month}</translation>
    </message>
    <message>
        <source>&amp;Copied</source>
        <translation>&amp;Copiado</translation>
    </message>
</context>
<context>
    <name>Dashboard</name>
    <message>
        <source>Unmarked</source>
        <translation>Sin marcar</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>The number of mines, minus your flags</source>
        <translation>El número de minas menos tus banderas</translation>
    </message>
</context>
<context>
    <name>Deal</name>
    <message numerus="yes">
        <source>No board of {rows}×{columns} with %n mine(s) that needs no guess was found in a few seconds. Try fewer mines, or another first square.</source>
        <translation>
            <numerusform>En unos segundos no se encontró ningún tablero de {rows}×{columns} con %n mina que se resuelva sin adivinar. Prueba con menos minas o empieza por otra casilla.</numerusform>
            <numerusform>En unos segundos no se encontró ningún tablero de {rows}×{columns} con %n minas que se resuelva sin adivinar. Prueba con menos minas o empieza por otra casilla.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n mine(s) there is no room for a blank at the first square, so the next move would be a guess. Try fewer mines, or start in a corner.</source>
        <translation>
            <numerusform>Con %n mina, la primera casilla no puede quedar vacía, así que después habría que adivinar. Prueba con menos minas o empieza por una esquina.</numerusform>
            <numerusform>Con %n minas, la primera casilla no puede quedar vacía, así que después habría que adivinar. Prueba con menos minas o empieza por una esquina.</numerusform>
        </translation>
    </message>
    <message>
        <source>On two rows, an odd number of mines always forces a guess: some column holds just one, and no number can tell its row. Try {fewer} or {more} mines.</source>
        <translation>Con dos filas, un número impar de minas siempre obliga a adivinar: alguna columna tiene una sola, y ningún número indica en qué fila. Prueba con {fewer} o {more} minas.</translation>
    </message>
    <message numerus="yes">
        <source>No board of {rows}×{columns} with %n mine(s) that needs “{technique}” was found. Try another level.</source>
        <translation>
            <numerusform>No se encontró ningún tablero de {rows}×{columns} con %n mina que requiera «{technique}». Prueba con otro nivel.</numerusform>
            <numerusform>No se encontró ningún tablero de {rows}×{columns} con %n minas que requiera «{technique}». Prueba con otro nivel.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Diagnosis</name>
    <message numerus="yes">
        <source>The coach needs %n more game(s) to tell what to practise.</source>
        <translation>
            <numerusform>El entrenador necesita %n partida más para decirte qué practicar.</numerusform>
            <numerusform>El entrenador necesita %n partidas más para decirte qué practicar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No skill stands out as weak in your last %n game(s).</source>
        <translation>
            <numerusform>Ningún punto débil destaca en tu última partida.</numerusform>
            <numerusform>Ningún punto débil destaca en tus últimas %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Guessing costs you {seconds} s a game.</source>
        <translation>Adivinar te cuesta {seconds}&#xa0;s por partida.</translation>
    </message>
    <message>
        <source>Finding the next move costs you {seconds} s a game.</source>
        <translation>Buscar la jugada te cuesta {seconds}&#xa0;s por partida.</translation>
    </message>
    <message>
        <source>Wasted clicks cost you {seconds} s a game.</source>
        <translation>Los clics inútiles te cuestan {seconds}&#xa0;s por partida.</translation>
    </message>
    <message>
        <source>“{skill}” costs you {seconds} s a game.</source>
        <translation>«{skill}» te cuesta {seconds}&#xa0;s por partida.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped as damaged or too complex: %n game(s).</source>
        <translation>
            <numerusform>Se omitió %n partida dañada o demasiado compleja.</numerusform>
            <numerusform>Se omitieron %n partidas dañadas o demasiado complejas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You wasted %n click(s).</source>
        <translation>
            <numerusform>Hiciste %n clic inútil.</numerusform>
            <numerusform>Hiciste %n clics inútiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You met it %n time(s). Mistakes: {mistakes}.</source>
        <translation>
            <numerusform>Apareció %n vez. Errores: {mistakes}.</numerusform>
            <numerusform>Apareció %n veces. Errores: {mistakes}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You paused %n time(s) before an easy move.</source>
        <translation>
            <numerusform>Te paraste %n vez ante una jugada fácil.</numerusform>
            <numerusform>Te paraste %n veces ante una jugada fácil.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You met it %n time(s), with no mistake.</source>
        <translation>
            <numerusform>Apareció %n vez, sin ningún error.</numerusform>
            <numerusform>Apareció %n veces, sin ningún error.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You met it %n time(s). Poor or early guesses: {mistakes}.</source>
        <translation>
            <numerusform>Apareció %n vez. Apuestas malas o prematuras: {mistakes}.</numerusform>
            <numerusform>Apareció %n veces. Apuestas malas o prematuras: {mistakes}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Play an ordinary board instead? It may need a guess.</source>
        <translation>¿Prefieres un tablero normal? Puede que tengas que adivinar.</translation>
    </message>
    <message>
        <source>Play an Ordinary Board</source>
        <translation>Jugar un tablero normal</translation>
    </message>
    <message>
        <source>Mine Hunter</source>
        <translation>Mine Hunter</translation>
    </message>
</context>
<context>
    <name>DisplaySection</name>
    <message>
        <source>Display</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>&amp;Animate the board</source>
        <translation>&amp;Animar el tablero</translation>
    </message>
    <message>
        <source>&amp;Hide the clock until the game ends</source>
        <translation>&amp;Ocultar el reloj hasta el final de la partida</translation>
    </message>
    <message>
        <source>&amp;Dim finished numbers</source>
        <translation>A&amp;tenuar los números terminados</translation>
    </message>
</context>
<context>
    <name>Drill</name>
    <message>
        <source>Solve as many as you can in a minute. The clock starts with your first move.</source>
        <translation>Resuelve todos los que puedas en un minuto. El reloj arranca con tu primera jugada.</translation>
    </message>
    <message>
        <source>A click that does nothing is a miss.</source>
        <translation>Un clic sin efecto es un fallo.</translation>
    </message>
    <message>
        <source>Close Drill</source>
        <translation>Cerrar entrenamiento</translation>
    </message>
    <message>
        <source>Mixed Drill</source>
        <translation>Entrenamiento mixto</translation>
    </message>
    <message numerus="yes">
        <source>{drill} · %n solved</source>
        <comment>puzzles</comment>
        <translation>
            <numerusform>{drill} · %n resuelto</numerusform>
            <numerusform>{drill} · %n resueltos</numerusform>
        </translation>
    </message>
    <message>
        <source>Drill</source>
        <comment>a minute of puzzles</comment>
        <translation>Entrenamiento</translation>
    </message>
    <message numerus="yes">
        <source>Time is up: %n solved, {missed} missed</source>
        <comment>puzzles</comment>
        <translation>
            <numerusform>¡Tiempo! %n resuelto, fallos: {missed}</numerusform>
            <numerusform>¡Tiempo! %n resueltos, fallos: {missed}</numerusform>
        </translation>
    </message>
    <message>
        <source>Again</source>
        <comment>another drill</comment>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>That click did nothing</source>
        <translation>Ese clic no hizo nada</translation>
    </message>
    <message>
        <source>That is the score to beat next time.</source>
        <translation>Esa es la marca que superar la próxima vez.</translation>
    </message>
    <message>
        <source>A new best: it was {best}.</source>
        <translation>Nuevo récord: el anterior era {best}.</translation>
    </message>
    <message>
        <source>Your best is {best}.</source>
        <translation>Tu récord es {best}.</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>1-2-1 is a 1-2 from each side. The mines are next to the 1s, and the square between them is safe.</source>
        <translation>El 1-2-1 es un 1-2 por cada lado. Las minas están junto a los unos, y la casilla de en medio es segura.</translation>
    </message>
    <message>
        <source>1-2-2-1 is also a 1-2 from each side. Here the mines are next to the 2s.</source>
        <translation>El 1-2-2-1 también es un 1-2 por cada lado. Aquí las minas están junto a los doses.</translation>
    </message>
    <message>
        <source>Guess only when no square on the whole board is safe. The one exception is a true 50/50, which no later move can decide. This board has one.</source>
        <translation>Adivina solo si no hay ninguna casilla segura en todo el tablero. La única excepción es un 50/50 auténtico, que ninguna jugada posterior puede decidir. Aquí hay uno.</translation>
    </message>
    <message>
        <source>When you must guess, count. Here two pairs of squares hold one mine each, a risk of 50%. Unmarked, above the board, tells how many mines that leaves for all the rest.</source>
        <translation>Si tienes que adivinar, cuenta. Aquí hay dos pares de casillas con una mina cada uno: un riesgo del 50%. Arriba, «Sin marcar» indica cuántas minas quedan así para las demás.</translation>
    </message>
    <message>
        <source>Beside the numbers, try each way in which the mines could lie. The square that is a mine in the fewest is the safest.</source>
        <translation>Junto a los números, prueba cada distribución posible de las minas. La casilla que tiene mina en menos de ellas es la más segura.</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest left clicks that clear this board: how many are done, and all of them.</source>
        <translation>El mínimo de clics izquierdos para resolver este tablero: los ya hechos y el total.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>From the first square opened.</source>
        <translation>Desde que se abre la primera casilla.</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>Tiempo estimado</translation>
    </message>
    <message>
        <source>How long the whole board would take at this speed.</source>
        <translation>Lo que llevaría el tablero entero a esta velocidad.</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Speed: the 3BV done for each second.</source>
        <translation>Velocidad: el 3BV resuelto por segundo.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Clics izquierdos</translation>
    </message>
    <message>
        <source>Clicks to open a square, with those that opened nothing or missed the board.</source>
        <translation>Clics para abrir una casilla, incluidos los que no abrieron nada o cayeron fuera del tablero.</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Clics derechos</translation>
    </message>
    <message>
        <source>Clicks to set or remove a mark. They do not count if all are undone before the start.</source>
        <translation>Clics para poner o quitar una marca. No cuentan si se quitaron todas antes de empezar.</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Chords</translation>
    </message>
    <message>
        <source>Examine: clicks to open the squares around a number, whether or not they did.</source>
        <translation>Despejes: clics para abrir las casillas que rodean un número, las abrieran o no.</translation>
    </message>
    <message>
        <source>Efficiency (IOE)</source>
        <translation>Eficiencia (IOE)</translation>
    </message>
    <message>
        <source>The 3BV done for each click. Chords can lift it over 100%.</source>
        <translation>El 3BV resuelto por clic. Con chords puede superar el 100%.</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>The share of clicks that were effective: they opened something, or flagged a new mine.</source>
        <translation>La proporción de clics útiles: los que abrieron algo o marcaron una mina nueva.</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Rendimiento</translation>
    </message>
    <message>
        <source>The 3BV done for each effective click: the efficiency with no click wasted.</source>
        <translation>El 3BV resuelto por clic útil: la eficiencia sin ningún clic inútil.</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Aperturas</translation>
    </message>
    <message>
        <source>The board&apos;s areas of blank squares. One click opens each.</source>
        <translation>Las zonas de casillas vacías del tablero. Cada una se abre con un clic.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Islas</translation>
    </message>
    <message>
        <source>The board&apos;s groups of numbers that touch no blank square.</source>
        <translation>Los grupos de números del tablero que no tocan ninguna casilla vacía.</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About how few clicks clear this board with flags and chords, by the greedy method.</source>
        <translation>El mínimo aproximado de clics para resolver este tablero con banderas y chords, según el método voraz.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Recorrido</translation>
    </message>
    <message>
        <source>How far the mouse moved over the board, in pixels, of which a square has 16.</source>
        <translation>Cuánto se movió el puntero sobre el tablero, en píxeles. Una casilla mide 16.</translation>
    </message>
    <message>
        <source>‹ &amp;All Levels</source>
        <translation>‹ &amp;Niveles</translation>
    </message>
    <message>
        <source>Back to all levels</source>
        <translation>Volver a todos los niveles</translation>
    </message>
    <message>
        <source>Count ass&amp;isted games</source>
        <translation>Contar partidas con &amp;ayuda</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>Jugadas aquí</translation>
    </message>
    <message>
        <source>Imported replays</source>
        <translation>Repeticiones importadas</translation>
    </message>
    <message>
        <source>&amp;No-flag games only</source>
        <translation>Solo partidas sin &amp;banderas</translation>
    </message>
    <message>
        <source>Games in which no mine was ever flagged.</source>
        <translation>Partidas en las que nunca se marcó una mina.</translation>
    </message>
    <message>
        <source>S&amp;how:</source>
        <translation>&amp;Mostrar:</translation>
    </message>
    <message>
        <source>&amp;Games:</source>
        <translation>&amp;Partidas:</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Todos los niveles</translation>
    </message>
</context>
<context>
    <name>FiguresPanel</name>
    <message>
        <source>Speed Figures</source>
        <translation>Datos de velocidad</translation>
    </message>
    <message>
        <source>Shown after the game</source>
        <translation>Se muestran tras la partida</translation>
    </message>
    <message>
        <source>none</source>
        <comment>a figure that is missing</comment>
        <translation>sin datos</translation>
    </message>
    <message>
        <source>{done} / {all}</source>
        <translation>{done} / {all}</translation>
    </message>
    <message>
        <source>{done} of {all}</source>
        <translation>{done} de {all}</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Replays, boards and screenshots</source>
        <translation>Repeticiones, tableros y capturas de pantalla</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Choose the Folder of Your Replays</source>
        <translation>Elige la carpeta de tus repeticiones</translation>
    </message>
    <message>
        <source>Mine Hunter replay</source>
        <translation>Repetición de Mine Hunter</translation>
    </message>
    <message>
        <source>EVF, for replay viewers</source>
        <translation>EVF, para visores de repeticiones</translation>
    </message>
    <message>
        <source>RAWVF, as text</source>
        <translation>RAWVF, como texto</translation>
    </message>
    <message>
        <source>The board alone</source>
        <translation>Solo el tablero</translation>
    </message>
    <message>
        <source>Save Replay or Board</source>
        <translation>Guardar repetición o tablero</translation>
    </message>
    <message numerus="yes">
        <source>This is the first of %n board(s).</source>
        <translation>
            <numerusform>Este es el único tablero.</numerusform>
            <numerusform>Este es el primero de %n tableros.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved “{file}”.</source>
        <translation>Se guardó «{file}».</translation>
    </message>
</context>
<context>
    <name>FileWriter</name>
    <message>
        <source>Stopped. Nothing was changed.</source>
        <translation>Detenido. No se cambió nada.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>That is not the name of a file.</source>
        <translation>Ese no es un nombre de archivo.</translation>
    </message>
    <message>
        <source>It is not a regular file.</source>
        <translation>No es un archivo normal.</translation>
    </message>
    <message>
        <source>“{file}” cannot be written. {cause}</source>
        <translation>No se puede escribir «{file}». {cause}</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>El disco está lleno.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>No existe ese archivo o carpeta.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>El archivo o su carpeta son de solo lectura.</translation>
    </message>
    <message>
        <source>It is in use: another program has it open.</source>
        <translation>Está en uso: otro programa lo tiene abierto.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Es una carpeta.</translation>
    </message>
    <message>
        <source>It is in use: another program has locked it.</source>
        <translation>Está en uso: otro programa lo tiene bloqueado.</translation>
    </message>
    <message>
        <source>Its disk cannot lock files.</source>
        <translation>Su disco no permite bloquear archivos.</translation>
    </message>
    <message>
        <source>{reason}.</source>
        <comment>the system&apos;s words for an error</comment>
        <translation>{reason}.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Está vacío.</translation>
    </message>
    <message>
        <source>It is over the limit of {size} MB.</source>
        <translation>Supera el límite de {size} MB.</translation>
    </message>
    <message>
        <source>It is not a replay ({replays}) or a board (.mbf, .abf, .board, hex, a link, or rows of * and .).</source>
        <translation>No es una repetición ({replays}) ni un tablero (.mbf, .abf, .board, hexadecimal, un enlace o filas de * y .).</translation>
    </message>
    <message>
        <source>A position is rows of dots, F and numbers. A board is a challenge&apos;s line, rows of * with dots or numbers, .board text, a PTTACG link, or an .mbf file in hex.</source>
        <translation>Una posición son filas de puntos, F y números. Un tablero es la línea de un reto, filas de * con puntos o números, texto .board, un enlace PTTACG o un .mbf en hexadecimal.</translation>
    </message>
    <message>
        <source>The formats that can be written are {formats}.</source>
        <translation>Se puede guardar en estos formatos: {formats}.</translation>
    </message>
    <message>
        <source>A board has no moves, so it can be written only as .mbf.</source>
        <translation>Un tablero no tiene jugadas, así que solo se puede guardar como .mbf.</translation>
    </message>
    <message>
        <source>It could not have been opened again. {cause}</source>
        <translation>No se habría podido volver a abrir. {cause}</translation>
    </message>
    <message>
        <source>“{file}” cannot be opened. {cause}</source>
        <translation>No se puede abrir «{file}». {cause}</translation>
    </message>
    <message>
        <source>The pasted text cannot be opened. {cause}</source>
        <translation>No se puede abrir el texto pegado. {cause}</translation>
    </message>
    <message>
        <source>“{file}” was not written. {cause}</source>
        <translation>No se guardó «{file}». {cause}</translation>
    </message>
    <message>
        <source>It is a {program} replay ({extension}), a format that is not read yet.</source>
        <translation>Es una repetición de {program} ({extension}), un formato que aún no se admite.</translation>
    </message>
    <message>
        <source>It has no [real] section, so it does not say where the mines are.</source>
        <translation>No tiene sección [real], así que no indica dónde están las minas.</translation>
    </message>
    <message>
        <source>It stops at the game’s first ending, since that format cannot hold Undo.</source>
        <translation>Termina en el primer final de la partida, porque ese formato no admite Deshacer.</translation>
    </message>
    <message>
        <source>Its question marks are left out.</source>
        <translation>Se omiten los signos de interrogación.</translation>
    </message>
    <message>
        <source>Each flag that a number placed is written as a click of its own.</source>
        <translation>Cada bandera puesta al despejar un número se guarda como un clic aparte.</translation>
    </message>
    <message>
        <source>That format cannot hold a move that Undo took back, but .mhreplay can.</source>
        <translation>Ese formato no admite jugadas deshechas, pero .mhreplay sí.</translation>
    </message>
    <message>
        <source>No square was opened, so there is no game to write.</source>
        <translation>No se abrió ninguna casilla, así que no hay partida que guardar.</translation>
    </message>
    <message>
        <source>That format cannot hold a game of over ten days, but .mhreplay can.</source>
        <translation>Ese formato no admite partidas de más de diez días, pero .mhreplay sí.</translation>
    </message>
    <message>
        <source>Line {line} is not a whole board in JSON.</source>
        <translation>La línea {line} no es un tablero completo en JSON.</translation>
    </message>
    <message>
        <source>“{word}”, after byte {number}, is not a pair of hex digits.</source>
        <translation>«{word}», tras el byte {number}, no es un par de dígitos hexadecimales.</translation>
    </message>
    <message numerus="yes">
        <source>It is cut off, or is no board: it lists {listed} of %n mine(s).</source>
        <translation>
            <numerusform>Está cortado o no es un tablero: enumera {listed} de %n mina.</numerusform>
            <numerusform>Está cortado o no es un tablero: enumera {listed} de %n minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It goes on after its %n mine(s), so it is no board.</source>
        <translation>
            <numerusform>Continúa después de su única mina, así que no es un tablero.</numerusform>
            <numerusform>Continúa después de sus %n minas, así que no es un tablero.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its game was never started, so it has no board.</source>
        <translation>Su partida nunca empezó, así que no tiene tablero.</translation>
    </message>
    <message>
        <source>It is damaged: its moves go back in time.</source>
        <translation>Está dañado: sus jugadas retroceden en el tiempo.</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} squares taken back by Undo.</source>
        <translation>Supera el límite de {limit} casillas revertidas con Deshacer.</translation>
    </message>
    <message>
        <source>It was played in the mode “{mode}”, whose rules are not this game’s.</source>
        <translation>Se jugó en el modo «{mode}», cuyas reglas no son las de este juego.</translation>
    </message>
    <message>
        <source>Its clicks do not lead to the result that it records.</source>
        <translation>Sus clics no llevan al resultado que indica.</translation>
    </message>
    <message>
        <source>It is too long for a board, which has up to {limit} squares a side.</source>
        <translation>Es demasiado largo para un tablero, que tiene hasta {limit} casillas por lado.</translation>
    </message>
    <message>
        <source>Its board is {rows}×{columns}; boards go from 1 to {limit} squares a side.</source>
        <translation>Su tablero es de {rows}×{columns}; se admiten de 1 a {limit} casillas por lado.</translation>
    </message>
    <message>
        <source>It gives its number of rows as {stated}, but it has {found}.</source>
        <translation>Dice que su número de filas es {stated}, pero tiene {found}.</translation>
    </message>
    <message>
        <source>It gives its number of columns as {stated}, but it has {found}.</source>
        <translation>Dice que su número de columnas es {stated}, pero tiene {found}.</translation>
    </message>
    <message>
        <source>It gives its number of mines as {stated}, but it has {found}.</source>
        <translation>Dice que su número de minas es {stated}, pero tiene {found}.</translation>
    </message>
    <message>
        <source>Its mine at row {row}, column {column} (from 0) is off the board.</source>
        <translation>La mina de la fila {row}, columna {column} (desde 0), queda fuera del tablero.</translation>
    </message>
    <message>
        <source>It has two mines at row {row}, column {column} (from 0).</source>
        <translation>Tiene dos minas en la fila {row}, columna {column} (desde 0).</translation>
    </message>
    <message>
        <source>A board needs at least one mine and one safe square.</source>
        <translation>Un tablero necesita al menos una mina y una casilla segura.</translation>
    </message>
    <message>
        <source>Line {line} has {symbol} at character {character}, but a square is 0-8 or - if open, or . F or ? if covered.</source>
        <translation>La línea {line} tiene {symbol} en el carácter {character}, pero una casilla es 0-8 o - si está abierta, y . F o ? si está tapada.</translation>
    </message>
    <message>
        <source>Line {line} should give the mines as a whole number, as in “Mines: 40”.</source>
        <translation>La línea {line} debe dar las minas con un número entero, como en «Mines: 40».</translation>
    </message>
    <message>
        <source>Line {line} should list cut edges from: top, bottom, left, right.</source>
        <translation>La línea {line} debe indicar los bordes cortados con: top, bottom, left, right.</translation>
    </message>
    <message>
        <source>Line {line} should list flags by row and column from 0, as in “Supposed: 2,3”.</source>
        <translation>La línea {line} debe indicar banderas por fila y columna (desde 0), como en «Supposed: 2,3».</translation>
    </message>
    <message>
        <source>It is not text in UTF-8 or UTF-16.</source>
        <translation>No es texto en UTF-8 ni en UTF-16.</translation>
    </message>
    <message numerus="yes">
        <source>Line {line} has %n square(s), but the first row has {width}.</source>
        <translation>
            <numerusform>La línea {line} tiene %n casilla, pero la primera fila tiene {width}.</numerusform>
            <numerusform>La línea {line} tiene %n casillas, pero la primera fila tiene {width}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The link’s size, “b={size}”, is not 1, 2, 3, or a width and a height.</source>
        <translation>El tamaño del enlace, «b={size}», no es 1, 2, 3 ni un ancho y un alto.</translation>
    </message>
    <message>
        <source>The link’s mines, after “m=”, should be {count} of the characters 0 to 9 and a to v.</source>
        <translation>Las minas del enlace, tras «m=», deben ser {count} caracteres del 0 al 9 y de la a a la v.</translation>
    </message>
    <message>
        <source>The board’s code was cut short: after “m=” it has {found} characters of {count}.</source>
        <translation>El código del tablero está incompleto: tras «m=» tiene {found} de {count} caracteres.</translation>
    </message>
    <message>
        <source>It has no board, which is rows of 0 and *.</source>
        <translation>No contiene un tablero, es decir, filas de 0 y *.</translation>
    </message>
    <message>
        <source>Its “{key}” is not a whole number.</source>
        <translation>Su «{key}» no es un número entero.</translation>
    </message>
    <message>
        <source>It is cut off before its end.</source>
        <translation>El archivo está incompleto.</translation>
    </message>
    <message>
        <source>It is damaged at line {line}.</source>
        <translation>Está dañado en la línea {line}.</translation>
    </message>
    <message>
        <source>It is a replay, not a game in progress.</source>
        <translation>Es una repetición, no una partida en curso.</translation>
    </message>
    <message>
        <source>It is from a newer version of Mine Hunter.</source>
        <translation>Es de una versión más reciente de Mine Hunter.</translation>
    </message>
    <message>
        <source>Its first line is not that of a Mine Hunter game.</source>
        <translation>Su primera línea no es la de una partida de Mine Hunter.</translation>
    </message>
    <message>
        <source>It opens squares but holds no mines.</source>
        <translation>Abre casillas, pero no contiene minas.</translation>
    </message>
    <message>
        <source>It is damaged, or is not in the {format} format.</source>
        <translation>Está dañado o no tiene el formato {format}.</translation>
    </message>
    <message>
        <source>It is in version {version} of the {format} format, which is not read yet.</source>
        <translation>Usa la versión {version} del formato {format}, que aún no se admite.</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} moves.</source>
        <translation>Supera el límite de {limit} jugadas.</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} events.</source>
        <translation>Supera el límite de {limit} eventos.</translation>
    </message>
    <message>
        <source>Square {place} of line {line} shows {said}, but its mines make it {number}.</source>
        <translation>La casilla {place} de la línea {line} es un {said}, pero según sus minas sería un {number}.</translation>
    </message>
    <message numerus="yes">
        <source>The heading at line {line} is for %n row(s), not {rows}.</source>
        <translation>
            <numerusform>El encabezado de la línea {line} indica %n fila, no {rows}.</numerusform>
            <numerusform>El encabezado de la línea {line} indica %n filas, no {rows}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line {line} has {symbol}, but a square is * for a mine, or else . or its number.</source>
        <translation>La línea {line} tiene {symbol}, pero una casilla es * si tiene mina y, si no, . o su número.</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}: {cause}</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Pas&amp;te Board, Position or Screenshot</source>
        <translation>&amp;Pegar tablero, posición o captura</translation>
    </message>
    <message>
        <source>S&amp;ave Replay or Board…</source>
        <translation>&amp;Guardar repetición o tablero…</translation>
    </message>
    <message>
        <source>&amp;Import My Replays…</source>
        <translation>&amp;Importar mis repeticiones…</translation>
    </message>
</context>
<context>
    <name>FirstSteps</name>
    <message>
        <source>Open every square that has no mine</source>
        <translation>Abre todas las casillas sin mina</translation>
    </message>
    <message>
        <source>A number counts mines</source>
        <translation>Los números cuentan minas</translation>
    </message>
    <message>
        <source>A square touches up to eight others, corners included. The circled 1 says that exactly one of its eight is a mine. A blank touches none, so its neighbours opened by themselves.</source>
        <translation>Cada casilla toca hasta ocho vecinas, contando las diagonales. El 1 del círculo indica que hay exactamente una mina entre ellas. Una casilla vacía no toca minas: por eso sus vecinas se abrieron solas.</translation>
    </message>
    <message>
        <source>Find a mine</source>
        <translation>Encuentra una mina</translation>
    </message>
    <message>
        <source>Find a safe square</source>
        <translation>Encuentra una casilla segura</translation>
    </message>
    <message>
        <source>This 1 touches your flag, so it has its one mine. Its other covered square is safe.</source>
        <translation>Este 1 toca tu bandera, así que ya tiene su mina. Su otra casilla tapada es segura.</translation>
    </message>
    <message>
        <source>Find two mines</source>
        <translation>Encuentra dos minas</translation>
    </message>
    <message>
        <source>The circled 2 touches only two covered squares, so flag both. Unmarked, above the board, counts the mines that have no flag yet.</source>
        <translation>El 2 del círculo solo toca dos casillas tapadas: marca las dos. Arriba, «Sin marcar» cuenta las minas que aún no tienen bandera.</translation>
    </message>
    <message>
        <source>Examine a number</source>
        <translation>Despeja un número</translation>
    </message>
    <message>
        <source>This 2 has both its flags, so its other squares are safe. Opening them at once is called Examine.</source>
        <translation>Este 2 ya tiene sus dos banderas, así que sus otras casillas son seguras. Abrirlas todas a la vez se llama «despejar».</translation>
    </message>
    <message>
        <source>Finish the board</source>
        <translation>Termina el tablero</translation>
    </message>
    <message>
        <source>Go on in the same way: flag what must be a mine, and open what must be safe. If you are stuck, choose Hint.</source>
        <translation>Sigue así: marca lo que tenga que ser una mina y abre lo que tenga que ser seguro. Si no ves cómo seguir, elige Pista.</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Ganaste</translation>
    </message>
    <message>
        <source>Only one square around the circled 1 is still covered, so that must be its mine. Put a flag on it, as a reminder. Flagging it again takes the flag off.</source>
        <translation>Junto al 1 del círculo solo queda una casilla tapada, así que ahí está su mina. Ponle una bandera para recordarlo. Si la marcas otra vez, la bandera se quita.</translation>
    </message>
    <message>
        <source>That is the whole game. Now and then nothing is certain, and you must guess. Play a real game now, or go on to the next lesson.</source>
        <translation>Ya sabes jugar. A veces no se puede deducir nada y hay que adivinar. Juega ahora una partida de verdad o pasa a la siguiente lección.</translation>
    </message>
    <message>
        <source>Seven mines are hidden on this board. Begin at the start sign: that square is safe.</source>
        <translation>Este tablero esconde siete minas. Empieza en la señal de inicio: esa casilla es segura.</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>First Steps · {step} of {steps}</source>
        <translation>Primeros pasos · {step} de {steps}</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Not that square yet</source>
        <translation>Esa casilla todavía no</translation>
    </message>
    <message>
        <source>That is a mine: opening it would lose a game</source>
        <translation>Es una mina: al abrirla perderías la partida</translation>
    </message>
    <message>
        <source>That square has no mine, so it needs no flag</source>
        <translation>Ahí no hay mina: no hace falta bandera</translation>
    </message>
    <message>
        <source>This time, Examine the 2 instead</source>
        <translation>Esta vez, despeja el 2</translation>
    </message>
</context>
<context>
    <name>FlagMode</name>
    <message>
        <source>Flag mode is on: a click or a tap flags, and a long press opens.</source>
        <translation>Modo bandera activado: un clic o un toque marca, y una pulsación larga abre.</translation>
    </message>
    <message>
        <source>Flag mode is off.</source>
        <translation>Modo bandera desactivado.</translation>
    </message>
    <message>
        <source>Fla&amp;g Mode</source>
        <translation>Modo &amp;bandera</translation>
    </message>
</context>
<context>
    <name>Foreground</name>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
</context>
<context>
    <name>GameKeeper</name>
    <message>
        <source>{reason} You can play on, but your games may not be kept.</source>
        <translation>{reason} Puedes seguir jugando, pero quizá no se guarden tus partidas.</translation>
    </message>
</context>
<context>
    <name>GameList</name>
    <message>
        <source>Won</source>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Abandonada</translation>
    </message>
    <message>
        <source>{solved} of {all}</source>
        <translation>{solved} de {all}</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Eficiencia</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Enter opens the replay. Space sorts by the current column.</source>
        <translation>Intro abre la repetición. Espacio ordena por la columna actual.</translation>
    </message>
</context>
<context>
    <name>GameStatus</name>
    <message>
        <source>Tap the board to continue.</source>
        <translation>Toca el tablero para continuar.</translation>
    </message>
    <message>
        <source>Dealing a board that needs no guess…</source>
        <translation>Creando un tablero para jugar sin adivinar…</translation>
    </message>
    <message>
        <source>Choose Continue, or press {key}.</source>
        <translation>Elige Continuar o pulsa {key}.</translation>
    </message>
    <message>
        <source>Click the board or press {key} to continue.</source>
        <translation>Haz clic en el tablero o pulsa {key} para continuar.</translation>
    </message>
    <message>
        <source>Press {key} to continue.</source>
        <translation>Pulsa {key} para continuar.</translation>
    </message>
    <message>
        <source>Statistics counts your win before the Undo.</source>
        <translation>En Estadísticas cuenta tu victoria de antes de deshacer.</translation>
    </message>
    <message>
        <source>Statistics still counts it as a loss.</source>
        <translation>En Estadísticas sigue contando como derrota.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Cleared with Undo in {time}</source>
        <translation>Completado con Deshacer en {time}</translation>
    </message>
    <message>
        <source>You won in {time}</source>
        <translation>Ganaste en {time}</translation>
    </message>
    <message>
        <source>Your first click opens the square with the start sign, which is safe.</source>
        <translation>Tu primer clic abre la casilla de la señal de inicio, que es segura.</translation>
    </message>
    <message>
        <source>Your other game is kept. {key} goes back to it.</source>
        <translation>Tu otra partida se conserva. {key} vuelve a ella.</translation>
    </message>
    <message>
        <source>This board&apos;s mines are fixed, so even the first square may be one.</source>
        <translation>Este tablero tiene las minas fijas: hasta la primera casilla puede tener una.</translation>
    </message>
    <message>
        <source>The daily board is kept as you left it.</source>
        <translation>El tablero del día se conserva como lo dejaste.</translation>
    </message>
    <message>
        <source>Until you open a square, Undo ({keys}) goes back to it and rescues your unfinished game ({level}).</source>
        <comment>it is the daily board</comment>
        <translation>Hasta que abras una casilla, Deshacer ({keys}) vuelve a él y rescata tu partida sin terminar ({level}).</translation>
    </message>
    <message>
        <source>Until you open a square, Undo ({keys}) brings back your unfinished game ({level}).</source>
        <translation>Hasta que abras una casilla, Deshacer ({keys}) recupera tu partida sin terminar ({level}).</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Pisaste una mina</translation>
    </message>
</context>
<context>
    <name>Habit</name>
    <message>
        <source>Guessing</source>
        <translation>Adivinar</translation>
    </message>
    <message>
        <source>Finding the next move</source>
        <translation>Buscar la jugada</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>Clics inútiles</translation>
    </message>
    <message>
        <source>Take a true 50/50 at once. Otherwise guess only when nothing is safe, and keep the risk low.</source>
        <translation>Juega enseguida un 50/50 auténtico. Por lo demás, adivina solo si no hay nada seguro, y arriesga poco.</translation>
    </message>
    <message>
        <source>Examine (chord) a number only when it has all its flags, and something to open.</source>
        <translation>Despeja un número (chord) solo si tiene todas sus banderas y algo que abrir.</translation>
    </message>
    <message>
        <source>Run your eye along the edge of the covered squares, for a number that has all its flags.</source>
        <translation>Recorre con la vista el borde de las casillas tapadas, en busca de un número que tenga todas sus banderas.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
        <source>&amp;About Mine Hunter</source>
        <translation>&amp;Acerca de Mine Hunter</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Qué hace</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Nothing is open yet. A corner is a good start: it has the fewest neighbours to work out.</source>
        <translation>Aún no hay nada abierto. Conviene empezar por una esquina: tiene menos vecinas que resolver.</translation>
    </message>
    <message>
        <source>This is a 50/50, so you may as well take it now, at square A.</source>
        <translation>Es un 50/50, así que puedes jugártela ya, en la casilla A.</translation>
    </message>
    <message>
        <source>A guess is unavoidable here, so you may as well take it now, at square A (risk: {risk}).</source>
        <translation>Aquí adivinar es inevitable, así que puedes hacerlo ya, en la casilla A (riesgo: {risk}).</translation>
    </message>
    <message>
        <source>Nothing is left to find: every safe square is open.</source>
        <translation>No queda nada por encontrar: todas las casillas seguras están abiertas.</translation>
    </message>
    <message>
        <source>No square is certainly safe, and this flag is unproven. Its square is the best guess, with a risk of {risk}.</source>
        <translation>Ninguna casilla es del todo segura, y esta bandera no está demostrada. Su casilla es la mejor apuesta (riesgo: {risk}).</translation>
    </message>
    <message>
        <source>No square is certainly safe. This is the best guess: its risk of a mine is {risk}.</source>
        <translation>Ninguna casilla es del todo segura. Esta es la mejor apuesta (riesgo de mina: {risk}).</translation>
    </message>
    <message>
        <source>No square is certainly safe. This is the best guess: its risk is {risk}, and the safest square ({lowest}) is likely to tell you less.</source>
        <translation>Ninguna casilla es del todo segura. Esta es la mejor apuesta (riesgo: {risk}): la menos arriesgada ({lowest}) probablemente te daría menos información.</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>Odds of &amp;a Mine</source>
        <translation>&amp;Probabilidad de mina</translation>
    </message>
    <message>
        <source>Go back in a proof</source>
        <translation>Volver atrás en una explicación</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>The history “{path}” is from a newer version of Mine Hunter, and was left alone.</source>
        <translation>El historial «{path}» es de una versión más reciente de Mine Hunter, y no se modificó.</translation>
    </message>
    <message>
        <source>The history was damaged, so a new one was begun. The old one is now “{path}”.</source>
        <translation>El historial estaba dañado, así que se creó uno nuevo. El anterior es ahora «{path}».</translation>
    </message>
    <message>
        <source>The history “{path}” is damaged.</source>
        <translation>El historial «{path}» está dañado.</translation>
    </message>
    <message>
        <source>The history “{path}” cannot be upgraded, and was left alone. {cause}</source>
        <translation>El historial «{path}» no se puede actualizar, y no se modificó. {cause}</translation>
    </message>
    <message>
        <source>The history “{path}” cannot be used. {cause}</source>
        <translation>No se puede usar el historial «{path}». {cause}</translation>
    </message>
    <message>
        <source>The history&apos;s copy of this game is damaged.</source>
        <translation>La copia de esta partida en el historial está dañada.</translation>
    </message>
</context>
<context>
    <name>HistoryCommands</name>
    <message>
        <source>The export failed. {cause}</source>
        <translation>No se pudo exportar. {cause}</translation>
    </message>
    <message>
        <source>Nothing was cleared. {cause}</source>
        <translation>No se borró nada. {cause}</translation>
    </message>
    <message>
        <source>Export History</source>
        <translation>Exportar historial</translation>
    </message>
    <message>
        <source>Spreadsheet tables</source>
        <translation>Tablas para hojas de cálculo</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to “{file}”.</source>
        <translation>
            <numerusform>Se exportó %n partida a «{file}».</numerusform>
            <numerusform>Se exportaron %n partidas a «{file}».</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Clear History</source>
        <translation>Borrar historial</translation>
    </message>
    <message>
        <source>Clear the history of every level?</source>
        <translation>¿Borrar el historial de todos los niveles?</translation>
    </message>
    <message>
        <source>Its statistics and replays will be gone for good. Best Times stay.</source>
        <translation>Sus estadísticas y repeticiones se perderán para siempre. Los mejores tiempos se conservan.</translation>
    </message>
    <message>
        <source>C&amp;lear History</source>
        <translation>&amp;Borrar historial</translation>
    </message>
    <message>
        <source>The history was cleared.</source>
        <translation>Se borró el historial.</translation>
    </message>
    <message>
        <source>Clearing…</source>
        <translation>Borrando…</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>There are over {limit} replays here. Import a folder of them at a time.</source>
        <translation>Aquí hay más de {limit} repeticiones. Impórtalas carpeta por carpeta.</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(sin nombre)</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n replay(s) by other players.</source>
        <translation>
            <numerusform>Se omitió %n repetición de otro jugador.</numerusform>
            <numerusform>Se omitieron %n repeticiones de otros jugadores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s) of other kinds.</source>
        <translation>
            <numerusform>Se omitió %n archivo de otro tipo.</numerusform>
            <numerusform>Se omitieron %n archivos de otros tipos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s) that could not be read:</source>
        <translation>
            <numerusform>Se omitió %n archivo que no se pudo leer:</numerusform>
            <numerusform>Se omitieron %n archivos que no se pudieron leer:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n duplicate game(s).</source>
        <translation>
            <numerusform>Se omitió %n partida duplicada.</numerusform>
            <numerusform>Se omitieron %n partidas duplicadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{done} of %n file(s)</source>
        <translation>
            <numerusform>{done} de %n archivo</numerusform>
            <numerusform>{done} de %n archivos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} — %n replay(s)</source>
        <translation>
            <numerusform>{name} — %n repetición</numerusform>
            <numerusform>{name} — %n repeticiones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Import %n Replay(s)</source>
        <translation>
            <numerusform>Importar %n repetición</numerusform>
            <numerusform>Importar %n repeticiones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n game(s)</source>
        <translation>
            <numerusform>Se importó %n partida</numerusform>
            <numerusform>Se importaron %n partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <comment>files</comment>
        <translation>
            <numerusform>Y %n más.</numerusform>
            <numerusform>Y %n más.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import My Replays</source>
        <translation>Importar mis repeticiones</translation>
    </message>
    <message>
        <source>Files that could not be read</source>
        <translation>Archivos que no se pudieron leer</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Looking for replays…</source>
        <translation>Buscando repeticiones…</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Leyendo el historial…</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Only replays under the ticked names come in. They count in Statistics, and never in Best Times.</source>
        <translation>Solo se importan las repeticiones de los nombres que selecciones. Cuentan en Estadísticas, pero nunca en Mejores tiempos.</translation>
    </message>
    <message>
        <source>Which of these names are yours?</source>
        <translation>¿Cuáles de estos nombres son tuyos?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
    <message>
        <source>It was stopped before the end. Importing again adds only the rest.</source>
        <translation>Se detuvo antes de terminar. Si vuelves a importar, solo se añade lo que falta.</translation>
    </message>
    <message>
        <source>No replays were found</source>
        <translation>No se encontraron repeticiones</translation>
    </message>
    <message>
        <source>They are files that end in {kinds}.</source>
        <translation>Son archivos que terminan en {kinds}.</translation>
    </message>
</context>
<context>
    <name>KeyDialog</name>
    <message>
        <source>Press the new key for “{command}”.</source>
        <translation>Pulsa la nueva tecla para «{command}».</translation>
    </message>
    <message>
        <source>You can hold other keys with it, such as Shift.</source>
        <translation>Puedes combinarla con otras, como Mayús.</translation>
    </message>
    <message>
        <source>Use It Here</source>
        <translation>Usarla aquí</translation>
    </message>
    <message>
        <source>{key} is already the key for “{command}”.</source>
        <translation>{key} ya es la tecla de «{command}».</translation>
    </message>
    <message>
        <source>If you use it here, that command loses it.</source>
        <translation>Si la usas aquí, ese comando la pierde.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>The settings give {key} to both “{first}” and “{second}”. Only the first has it.</source>
        <translation>Los ajustes asignan {key} tanto a «{first}» como a «{second}». Solo vale para el primer comando.</translation>
    </message>
    <message>
        <source>Tab is kept for moving between buttons.</source>
        <translation>Tab se reserva para pasar de un botón a otro.</translation>
    </message>
    <message>
        <source>Alt with a letter is kept for the menus.</source>
        <translation>Alt con una letra se reserva para los menús.</translation>
    </message>
    <message>
        <source>That key cannot be used.</source>
        <translation>Esa tecla no se puede usar.</translation>
    </message>
</context>
<context>
    <name>KeysSection</name>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>Comandos y sus teclas</translation>
    </message>
    <message>
        <source>&amp;Find:</source>
        <translation>&amp;Buscar:</translation>
    </message>
    <message>
        <source>Restore &amp;Defaults</source>
        <translation>&amp;Restablecer todas</translation>
    </message>
    <message>
        <source>&amp;Change Key…</source>
        <translation>&amp;Cambiar…</translation>
    </message>
    <message>
        <source>&amp;Add Key…</source>
        <translation>&amp;Añadir…</translation>
    </message>
    <message>
        <source>&amp;No Key</source>
        <translation>&amp;Sin tecla</translation>
    </message>
    <message>
        <source>“{command}” now has no key.</source>
        <translation>«{command}» ya no tiene tecla.</translation>
    </message>
    <message>
        <source>Every key is back at its default.</source>
        <translation>Se restablecieron todas las teclas.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
</context>
<context>
    <name>LadderPage</name>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Start the &amp;Drill</source>
        <translation>&amp;Entrenar</translation>
    </message>
    <message>
        <source>Practice &amp;Board</source>
        <translation>&amp;Tablero de práctica</translation>
    </message>
    <message>
        <source>A whole board that needs this technique, and no guess.</source>
        <translation>Un tablero entero que requiere esta técnica y se resuelve sin adivinar.</translation>
    </message>
    <message>
        <source>&amp;Take the Lesson</source>
        <translation>Ver la &amp;lección</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>The language changes when you next start Mine Hunter.</source>
        <translation>El idioma cambiará la próxima vez que abras Mine Hunter.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the name of your language, in itself, for the list in Preferences</comment>
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>LanguageChoice</name>
    <message>
        <source>Follow the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Idioma:</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>&amp;First Steps</source>
        <translation>&amp;Primeros pasos</translation>
    </message>
    <message>
        <source>&amp;Lessons…</source>
        <translation>&amp;Lecciones…</translation>
    </message>
    <message>
        <source>&amp;My Mistakes</source>
        <translation>&amp;Mis errores</translation>
    </message>
    <message>
        <source>Go on in a lesson, or skip a puzzle</source>
        <translation>Avanzar en una lección o saltar un ejercicio</translation>
    </message>
    <message>
        <source>Another Board</source>
        <translation>Otro tablero</translation>
    </message>
    <message>
        <source>Practise This</source>
        <translation>Practicar esto</translation>
    </message>
    <message>
        <source>Take the Lesson</source>
        <translation>Ver la lección</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
</context>
<context>
    <name>LessonBar</name>
    <message>
        <source>Next Lesson</source>
        <translation>Siguiente lección</translation>
    </message>
    <message>
        <source>Close Lesson</source>
        <translation>Cerrar lección</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>a step</comment>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Next</source>
        <comment>marks the lesson to take next</comment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>{title}, learned</source>
        <translation>{title}, aprendida</translation>
    </message>
    <message numerus="yes">
        <source>{title}, next, {done} of %n puzzle(s)</source>
        <translation>
            <numerusform>{title}, siguiente, {done} de %n ejercicio</numerusform>
            <numerusform>{title}, siguiente, {done} de %n ejercicios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{title}, {done} of %n puzzle(s)</source>
        <translation>
            <numerusform>{title}, {done} de %n ejercicio</numerusform>
            <numerusform>{title}, {done} de %n ejercicios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{learned} of %n lesson(s) learned</source>
        <translation>
            <numerusform>{learned} de %n lección aprendida</numerusform>
            <numerusform>{learned} de %n lecciones aprendidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A lesson is learned after %n puzzle(s) with no mistake or hint.</source>
        <translation>
            <numerusform>Una lección se aprende con %n ejercicio sin errores ni pistas.</numerusform>
            <numerusform>Una lección se aprende con %n ejercicios sin errores ni pistas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have learned every lesson. Practise any of them again.</source>
        <translation>Aprendiste todas las lecciones. Repasa la que quieras.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>{text} is not a level: use easy, beginner, intermediate, medium, expert, hard, or ROWSxCOLUMNS/MINES with 2-36 rows, 10-54 columns and from 1 mine to 75% of the squares</source>
        <translation>{text} no es un nivel: usa easy, beginner, intermediate, medium, expert, hard o FILASxCOLUMNAS/MINAS, con 2-36 filas, 10-54 columnas y desde 1 mina hasta el 75% de las casillas</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Intermedio</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message numerus="yes">
        <source>{rows} × {columns}, %n mine(s)</source>
        <translation>
            <numerusform>{rows} × {columns}, %n mina</numerusform>
            <numerusform>{rows} × {columns}, %n minas</numerusform>
        </translation>
    </message>
    <message>
        <source>{level}, no-guess</source>
        <translation>{level}, sin adivinar</translation>
    </message>
</context>
<context>
    <name>LevelList</name>
    <message>
        <source>Your own size and number of mines</source>
        <translation>Tú eliges el tamaño y las minas</translation>
    </message>
    <message>
        <source>Logic alone always wins</source>
        <translation>Siempre se gana solo con lógica</translation>
    </message>
</context>
<context>
    <name>LevelPicker</name>
    <message>
        <source>The gentlest, with few mines</source>
        <translation>El más sencillo, con pocas minas</translation>
    </message>
    <message>
        <source>Longer, and patterns matter</source>
        <translation>Más largo; los patrones importan</translation>
    </message>
    <message>
        <source>Crowded, and often needs a guess</source>
        <translation>Muchas minas; a menudo hay que adivinar</translation>
    </message>
    <message>
        <source>Small and quick</source>
        <translation>Pequeño y rápido</translation>
    </message>
    <message>
        <source>{name} {size}. {note}.</source>
        <comment>a level, its size and how hard it is</comment>
        <translation>{name} {size}. {note}.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
</context>
<context>
    <name>LevelTable</name>
    <message>
        <source>Details ›</source>
        <translation>Detalles ›</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>% de victorias</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Mejor tiempo</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Enter opens a level&apos;s details.</source>
        <translation>Intro abre los detalles de un nivel.</translation>
    </message>
</context>
<context>
    <name>LinePlot</name>
    <message>
        <source>Earlier {first}, lately {last}</source>
        <translation>Antes {first}, ahora {last}</translation>
    </message>
    <message>
        <source>On average {last}</source>
        <translation>Promedio: {last}</translation>
    </message>
</context>
<context>
    <name>MacMenus</name>
    <message>
        <source>Minimize</source>
        <translation>Minimizar</translation>
    </message>
    <message>
        <source>Zoom</source>
        <comment>the window</comment>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>Cerrar ventana</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>a replay</comment>
        <translation>&amp;Reproducir</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nueva</translation>
    </message>
</context>
<context>
    <name>ManualDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>The squares with a dashed edge show one way to place the mines that fits every number.</source>
        <translation>Las casillas de borde discontinuo muestran una forma de colocar las minas que encaja con todos los números.</translation>
    </message>
    <message>
        <source>It has a mine at A, which you tried to open. So A is not certain.</source>
        <translation>En ella hay una mina en A, que intentaste abrir. Así que A es dudosa.</translation>
    </message>
    <message>
        <source>It has no mine at A, which you tried to flag. So A is not certain.</source>
        <translation>En ella no hay mina en A, que intentaste marcar. Así que A es dudosa.</translation>
    </message>
    <message>
        <source>Wrong: that square is safe</source>
        <translation>Error: esa casilla es segura</translation>
    </message>
    <message>
        <source>Wrong: that is a mine</source>
        <translation>Error: eso es una mina</translation>
    </message>
    <message>
        <source>Wrong: that square could be either</source>
        <translation>Error: puede tener mina o no</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;This Game</source>
        <translation>&amp;Esta partida</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>&amp;Archivos</translation>
    </message>
    <message>
        <source>For Screen &amp;Readers</source>
        <translation>Para &amp;lectores de pantalla</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Aprender</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Info</source>
        <translation>&amp;Info</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
</context>
<context>
    <name>MomentList</name>
    <message>
        <source>Moments</source>
        <translation>Momentos</translation>
    </message>
    <message>
        <source>Enter opens the replay there.</source>
        <translation>Intro abre la repetición en ese punto.</translation>
    </message>
</context>
<context>
    <name>MouseSection</name>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>With Shift-click</source>
        <translation>Con Mayús+clic</translation>
    </message>
    <message>
        <source>With right-click too</source>
        <translation>También con clic derecho</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>&amp;Examine with one click</source>
        <translation>&amp;Despejar con un solo clic</translation>
    </message>
    <message>
        <source>Let Examine &amp;flag squares that must all be mines</source>
        <translation>Al despejar, &amp;marcar las vecinas si todas son minas</translation>
    </message>
    <message>
        <source>Examine, or a chord, opens the squares around a number that has all its flags. A double-click or both buttons always do it.</source>
        <translation>Despejar («chording») abre las casillas que rodean un número con todas sus banderas. El doble clic o los dos botones a la vez siempre lo hacen.</translation>
    </message>
    <message>
        <source>&amp;Question marks:</source>
        <translation>I&amp;nterrogaciones:</translation>
    </message>
</context>
<context>
    <name>MyMistakes</name>
    <message>
        <source>My Mistakes</source>
        <translation>Mis errores</translation>
    </message>
    <message>
        <source>Looking for a mistake…</source>
        <translation>Buscando un error…</translation>
    </message>
    <message>
        <source>Nothing to practise</source>
        <translation>Nada que practicar</translation>
    </message>
    <message>
        <source>You lost here on {day}</source>
        <translation>Aquí perdiste el {day}</translation>
    </message>
    <message>
        <source>You took a needless risk here on {day}</source>
        <translation>Aquí te arriesgaste sin necesidad ({day})</translation>
    </message>
    <message>
        <source>Games reviewed: {done} of {games}.</source>
        <translation>Partidas revisadas: {done} de {games}.</translation>
    </message>
    <message>
        <source>When you lose a game that logic could have saved, or take a needless risk, that position comes back here as a puzzle.</source>
        <translation>Si pierdes una partida que se podía salvar con lógica, o arriesgas sin necesidad, esa posición vuelve aquí como ejercicio.</translation>
    </message>
    <message numerus="yes">
        <source>It will come back in %n day(s), to see that it stuck.</source>
        <translation>
            <numerusform>Volverá dentro de %n día, para ver si lo recuerdas.</numerusform>
            <numerusform>Volverá dentro de %n días, para ver si lo recuerdas.</numerusform>
        </translation>
    </message>
    <message>
        <source>That one will not come back.</source>
        <translation>Este ya no volverá.</translation>
    </message>
    <message>
        <source>It will come back until you solve it without a mistake or a hint.</source>
        <translation>Volverá hasta que lo resuelvas sin errores ni pistas.</translation>
    </message>
</context>
<context>
    <name>NameEditor</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
</context>
<context>
    <name>NextStep</name>
    <message>
        <source>The lesson “{skill}” would have helped there.</source>
        <translation>La lección «{skill}» te habría ayudado.</translation>
    </message>
    <message>
        <source>“{skill}” has caught you out again.</source>
        <translation>Volviste a fallar en «{skill}».</translation>
    </message>
    <message>
        <source>Time to refresh “{skill}”: one minute.</source>
        <translation>Toca repasar «{skill}»: un minuto.</translation>
    </message>
    <message>
        <source>Your next lesson is “{skill}”.</source>
        <translation>Tu siguiente lección es «{skill}».</translation>
    </message>
    <message>
        <source>Play It</source>
        <comment>a board or a level</comment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>New to Minesweeper?</source>
        <translation>¿No conoces el buscaminas?</translation>
    </message>
    <message>
        <source>Learn to Play in Two Minutes</source>
        <translation>Aprende a jugar en dos minutos</translation>
    </message>
    <message>
        <source>Try that spot again, as a puzzle.</source>
        <translation>Repite esa posición como ejercicio.</translation>
    </message>
    <message>
        <source>Start the Drill</source>
        <translation>Entrenar</translation>
    </message>
    <message numerus="yes">
        <source>Today&apos;s daily board is {level}. Your streak: %n day(s).</source>
        <translation>
            <numerusform>Tablero del día: {level}. Tu racha: %n día.</numerusform>
            <numerusform>Tablero del día: {level}. Tu racha: %n días.</numerusform>
        </translation>
    </message>
    <message>
        <source>Today&apos;s daily board is {level}, and needs no guess.</source>
        <translation>Tablero del día: {level}, sin adivinar.</translation>
    </message>
    <message numerus="yes">
        <source>A win on any try keeps your streak of %n day(s).</source>
        <translation>
            <numerusform>Gana en cualquier intento y mantén tu racha de %n día.</numerusform>
            <numerusform>Gana en cualquier intento y mantén tu racha de %n días.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Time to try %n old mistake(s) again.</source>
        <translation>
            <numerusform>Toca repasar %n error antiguo.</numerusform>
            <numerusform>Toca repasar %n errores antiguos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won {wins} of your last %n game(s) at this level. Ready for {level}?</source>
        <comment>four or more</comment>
        <translation>
            <numerusform>Ganaste {wins} de %n partida en este nivel. ¿Pasas a {level}?</numerusform>
            <numerusform>Ganaste {wins} de las últimas %n en este nivel. ¿Pasas a {level}?</numerusform>
        </translation>
    </message>
    <message>
        <source>This level is hard for now. {level} will teach you faster.</source>
        <translation>Este nivel aún es difícil. En {level} aprenderás más rápido.</translation>
    </message>
    <message>
        <source>For a change: a no-guess board that needs “{skill}”.</source>
        <translation>Para variar: un tablero sin adivinar con «{skill}».</translation>
    </message>
    <message>
        <source>You are getting better at “{skill}”.</source>
        <translation>Estás mejorando en «{skill}».</translation>
    </message>
    <message>
        <source>See Your Progress</source>
        <translation>Ver tu progreso</translation>
    </message>
</context>
<context>
    <name>Odds</name>
    <message>
        <source>under 1%</source>
        <translation>menos del 1%</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>más del 99%</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>Shows a step, and why. The game then does not rank.</source>
        <translation>Muestra un paso y su porqué. La partida deja de puntuar.</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>Minesweeper</source>
        <comment>the kind of game, beside its name in a desktop&apos;s menu</comment>
        <translation>Buscaminas</translation>
    </message>
    <message>
        <source>Clear a minefield by logic</source>
        <comment>a menu&apos;s tooltip and a software centre&apos;s subtitle; no full stop</comment>
        <translation>Limpia un campo de minas usando la lógica</translation>
    </message>
    <message>
        <source>minesweeper;mines;puzzle;logic;</source>
        <comment>words that find the game in a desktop&apos;s search, each followed by a semicolon; add any that players use</comment>
        <translation>buscaminas;minas;rompecabezas;puzle;lógica;minesweeper;</translation>
    </message>
    <message>
        <source>Open every square that hides no mine, going by the numbers that count the mines next to them. Mine Hunter is Minesweeper with boards that need no guess, hints that draw their proof, lessons and a daily board.</source>
        <comment>in a software centre; the name Mine Hunter is never translated</comment>
        <translation>Abre todas las casillas que no esconden una mina, guiándote por los números que cuentan las minas vecinas. Mine Hunter es un buscaminas con tableros que se resuelven sin adivinar, pistas que dibujan su explicación, lecciones y un tablero del día.</translation>
    </message>
    <message>
        <source>It saves your game as you play, keeps best times that can be shared, and shows in a replay where the time went. You can play by mouse, touch, keyboard or screen reader.</source>
        <comment>in a software centre, the second paragraph; “it” is Mine Hunter</comment>
        <translation>Guarda la partida mientras juegas, registra mejores tiempos que se pueden compartir y te muestra en la repetición en qué se fue el tiempo. Puedes jugar con ratón, pantalla táctil, teclado o lector de pantalla.</translation>
    </message>
    <message>
        <source>Mine Hunter replay</source>
        <comment>a type of file, in a file manager</comment>
        <translation>Repetición de Mine Hunter</translation>
    </message>
    <message>
        <source>Minesweeper replay</source>
        <comment>a type of file that other programs write</comment>
        <translation>Repetición de buscaminas</translation>
    </message>
    <message>
        <source>Minesweeper board</source>
        <comment>a type of file that holds where the mines are</comment>
        <translation>Tablero de buscaminas</translation>
    </message>
    <message>
        <source>Mine Hunter needs 64-bit Windows 10 or later.</source>
        <comment>the Windows installer refuses to start</comment>
        <translation>Mine Hunter necesita Windows 10 o posterior, de 64 bits.</translation>
    </message>
    <message>
        <source>Close Mine Hunter first.</source>
        <comment>the installer or uninstaller, above Retry and Cancel</comment>
        <translation>Primero cierra Mine Hunter.</translation>
    </message>
    <message>
        <source>Mine Hunter is running.</source>
        <comment>why the installer or uninstaller stopped</comment>
        <translation>Mine Hunter está abierto.</translation>
    </message>
    <message>
        <source>Mine Hunter will be removed. Your settings, best times and games will be kept.</source>
        <comment>the first page of the Windows uninstaller</comment>
        <translation>Se desinstalará Mine Hunter. Tus preferencias, mejores tiempos y partidas se conservarán.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>All games</source>
        <translation>Todas las partidas</translation>
    </message>
    <message>
        <source>No games</source>
        <translation>No hay partidas</translation>
    </message>
    <message>
        <source>Won games</source>
        <translation>Partidas ganadas</translation>
    </message>
    <message>
        <source>No won games</source>
        <translation>No hay partidas ganadas</translation>
    </message>
    <message>
        <source>Lost games</source>
        <translation>Partidas perdidas</translation>
    </message>
    <message>
        <source>No lost games</source>
        <translation>No hay partidas perdidas</translation>
    </message>
    <message>
        <source>Abandoned games</source>
        <translation>Partidas abandonadas</translation>
    </message>
    <message>
        <source>No abandoned games</source>
        <translation>No hay partidas abandonadas</translation>
    </message>
    <message>
        <source>Best time for each 3BV</source>
        <translation>Mejor tiempo por 3BV</translation>
    </message>
    <message>
        <source>No unassisted wins</source>
        <translation>No hay victorias sin ayuda</translation>
    </message>
    <message>
        <source>These times are of assisted wins.</source>
        <translation>Estos tiempos son de victorias con ayuda.</translation>
    </message>
    <message numerus="yes">
        <source>Times leave out %n assisted win(s).</source>
        <translation>
            <numerusform>Los tiempos excluyen %n victoria con ayuda.</numerusform>
            <numerusform>Los tiempos excluyen %n victorias con ayuda.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pauses</name>
    <message>
        <source>Too complex to tell</source>
        <translation>Demasiado complejo para saberlo</translation>
    </message>
    <message>
        <source>Needed: “{technique}”</source>
        <translation>Requería: «{technique}»</translation>
    </message>
    <message>
        <source>Missed: “{technique}”</source>
        <comment>it would have helped, but the player moved on</comment>
        <translation>Sin ver: «{technique}»</translation>
    </message>
    <message>
        <source>Searching for the next move</source>
        <translation>Buscando la siguiente jugada</translation>
    </message>
    <message>
        <source>Nothing was certain nearby</source>
        <translation>Nada que deducir cerca</translation>
    </message>
    <message>
        <source>The next move needed the highlighted numbers.</source>
        <translation>La siguiente jugada requería los números señalados.</translation>
    </message>
    <message>
        <source>The highlighted numbers, near the pointer, could have decided a square.</source>
        <translation>Los números señalados, cerca del puntero, permitían deducir una casilla.</translation>
    </message>
    <message>
        <source>Nothing hard was left near the pointer: the time went on finding a move.</source>
        <translation>No quedaba nada difícil cerca del puntero: el tiempo se fue en buscar una jugada.</translation>
    </message>
    <message>
        <source>Nothing was certain about the shaded squares, near the pointer.</source>
        <translation>No se podía deducir nada de las casillas rayadas, cerca del puntero.</translation>
    </message>
    <message>
        <source>What there was to see</source>
        <translation>Qué había que ver</translation>
    </message>
</context>
<context>
    <name>Picks</name>
    <message>
        <source>Nothing is certain. Open the square with the lowest risk.</source>
        <translation>No se puede deducir nada. Abre la casilla de menor riesgo.</translation>
    </message>
    <message>
        <source>Wrong: another square is safer</source>
        <translation>Error: hay otra casilla más segura</translation>
    </message>
    <message>
        <source>Which is the true 50/50?</source>
        <translation>¿Cuál es el 50/50 auténtico?</translation>
    </message>
    <message>
        <source>No later move can decide one pair of squares. Open either of the two.</source>
        <translation>Hay un par de casillas que ninguna jugada posterior puede decidir. Abre una de las dos.</translation>
    </message>
    <message>
        <source>Wrong: later moves may tell more about that square</source>
        <translation>Error: otras jugadas pueden aclarar esa casilla</translation>
    </message>
    <message numerus="yes">
        <source>Of the %n mine(s) left, the numbers account for {held}. The rest lie in the {away} squares that touch no number, so each of those has a risk of {risk}.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>De %n mina que queda, los números explican {held}. El resto está en las {away} casillas que no tocan ningún número. Riesgo de cada una: {risk}.</numerusform>
            <numerusform>De las %n minas que quedan, los números explican {held}. El resto está en las {away} casillas que no tocan ningún número. Riesgo de cada una: {risk}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the mines: where is it safest?</source>
        <translation>Cuenta las minas: ¿dónde hay menos riesgo?</translation>
    </message>
    <message numerus="yes">
        <source>The mines beside the numbers can lie in %n way(s). Square A has a mine in only {times} of them.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>Las minas junto a los números admiten %n distribución. La casilla A solo tiene mina en {times}.</numerusform>
            <numerusform>Las minas junto a los números admiten %n distribuciones. La casilla A solo tiene mina en {times} de ellas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Which square is safest?</source>
        <translation>¿Qué casilla es la más segura?</translation>
    </message>
    <message>
        <source>Where is the next move?</source>
        <translation>¿Dónde está la siguiente jugada?</translation>
    </message>
    <message>
        <source>The flags are right. Open any square that is certainly safe.</source>
        <translation>Las banderas son correctas. Abre cualquier casilla que sea segura con certeza.</translation>
    </message>
    <message>
        <source>Wrong: that square is not certainly safe</source>
        <translation>Error: esa casilla podría tener mina</translation>
    </message>
</context>
<context>
    <name>PicturePanel</name>
    <message>
        <source>Your screenshot</source>
        <translation>Tu captura</translation>
    </message>
    <message>
        <source>Wrong Grid…</source>
        <translation>Reencuadrar…</translation>
    </message>
    <message>
        <source>Pick a misread square here to correct all like it.</source>
        <translation>Elige aquí una casilla mal leída para corregir todas las iguales.</translation>
    </message>
</context>
<context>
    <name>PictureView</name>
    <message>
        <source>Your screenshot</source>
        <translation>Tu captura</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>No wins yet</source>
        <translation>Aún no hay victorias</translation>
    </message>
    <message numerus="yes">
        <source>The times of %n win(s), from {first} to {last}. Best: {best}.</source>
        <translation>
            <numerusform>El tiempo de %n victoria, de {first} a {last}. Mejor: {best}.</numerusform>
            <numerusform>Los tiempos de %n victorias, de {first} a {last}. Mejor: {best}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dots: typical times. Line: best so far</source>
        <translation>Puntos: tiempos típicos. Línea: récord</translation>
    </message>
    <message>
        <source>Dots: wins. Line: best so far</source>
        <translation>Puntos: victorias. Línea: récord</translation>
    </message>
    <message>
        <source>Win by win</source>
        <translation>Victoria a victoria</translation>
    </message>
    <message>
        <source>Winning times</source>
        <translation>Tiempos de victoria</translation>
    </message>
    <message numerus="yes">
        <source>{start} to {end}: %n win(s).</source>
        <translation>
            <numerusform>De {start} a {end}: %n victoria.</numerusform>
            <numerusform>De {start} a {end}: %n victorias.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{start} or more: %n win(s).</source>
        <translation>
            <numerusform>{start} o más: %n victoria.</numerusform>
            <numerusform>{start} o más: %n victorias.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bars: wins. Hollow: all slower</source>
        <translation>Barras: victorias. Hueca: más lentas</translation>
    </message>
    <message>
        <source>Bars: wins</source>
        <translation>Barras: victorias</translation>
    </message>
</context>
<context>
    <name>Plots</name>
    <message>
        <source>Winning time</source>
        <translation>Tiempo de victoria</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>% de victorias</translation>
    </message>
    <message>
        <source>Mistakes a game</source>
        <translation>Errores por partida</translation>
    </message>
    <message>
        <source>&amp;Plots of:</source>
        <translation>&amp;Gráficos de:</translation>
    </message>
    <message>
        <source>Each dot is a day&apos;s average.</source>
        <translation>Cada punto es el promedio de un día.</translation>
    </message>
    <message>
        <source>Each dot is a week&apos;s average.</source>
        <translation>Cada punto es el promedio de una semana.</translation>
    </message>
    <message>
        <source>No unassisted wins yet</source>
        <translation>Aún no hay victorias sin ayuda</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Aún no hay partidas</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>{lesson} · learned</source>
        <translation>{lesson} · aprendida</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Creando un ejercicio…</translation>
    </message>
    <message numerus="yes">
        <source>{lesson} · {done} of %n flawless</source>
        <translation>
            <numerusform>{lesson} · {done} de %n sin fallos</numerusform>
            <numerusform>{lesson} · {done} de %n sin fallos</numerusform>
        </translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Un ejemplo</translation>
    </message>
    <message>
        <source>Try One</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Only a puzzle without a mistake or a hint counts for the lesson.</source>
        <translation>Solo cuentan los ejercicios sin errores ni pistas.</translation>
    </message>
    <message numerus="yes">
        <source>%n more like that, and this lesson is learned.</source>
        <translation>
            <numerusform>Uno más así y habrás aprendido la lección.</numerusform>
            <numerusform>%n más así y habrás aprendido la lección.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have learned this. Keep practising, or take the next lesson: {lesson}.</source>
        <translation>Ya lo aprendiste. Sigue practicando o pasa a la siguiente lección: {lesson}.</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Preferencias…</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Mouse and Touch</source>
        <translation>Ratón y táctil</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>It is from a newer version of Mine Hunter, and was left alone.</source>
        <translation>Es de una versión más reciente de Mine Hunter, y no se modificó.</translation>
    </message>
    <message>
        <source>It is over the limit of 256 MB, and was left alone.</source>
        <translation>Supera el límite de 256 MB, y no se modificó.</translation>
    </message>
    <message>
        <source>Your progress cannot be read from “{path}”. {cause}</source>
        <translation>No se puede leer tu progreso en «{path}». {cause}</translation>
    </message>
    <message>
        <source>Your progress cannot be saved in “{path}”. {cause}</source>
        <translation>No se puede guardar tu progreso en «{path}». {cause}</translation>
    </message>
    <message>
        <source>Your progress in “{path}” is damaged, and cannot be mended. {cause}</source>
        <translation>Tu progreso en «{path}» está dañado y no se puede reparar. {cause}</translation>
    </message>
    <message>
        <source>Your progress file was damaged. What could be read was kept, and the old file is now “{path}”.</source>
        <translation>Tu archivo de progreso estaba dañado. Se conservó lo que se pudo leer, y el archivo anterior es ahora «{path}».</translation>
    </message>
    <message>
        <source>Reading your progress…</source>
        <translation>Leyendo tu progreso…</translation>
    </message>
    <message>
        <source>Pro&amp;gress and Statistics…</source>
        <translation>Pro&amp;greso y estadísticas…</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
</context>
<context>
    <name>Proof</name>
    <message>
        <source>A flag that is not proven counts as a covered square.</source>
        <translation>Una bandera sin demostrar cuenta como casilla tapada.</translation>
    </message>
    <message>
        <source>Which covered squares do the circled and the boxed numbers share?</source>
        <translation>¿Qué casillas tapadas comparten los números con círculo y con recuadro?</translation>
    </message>
    <message numerus="yes">
        <source>Look at Unmarked, above the board, and at the circled number(s).</source>
        <translation>
            <numerusform>Fíjate en «Sin marcar», arriba, y en el número del círculo.</numerusform>
            <numerusform>Fíjate en «Sin marcar», arriba, y en los números con círculo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look at the circled number(s).</source>
        <translation>
            <numerusform>Fíjate en el número del círculo.</numerusform>
            <numerusform>Fíjate en los números con círculo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at Unmarked, above the board.</source>
        <translation>Fíjate en «Sin marcar», encima del tablero.</translation>
    </message>
    <message>
        <source>One of your flags is wrong.</source>
        <translation>Una de tus banderas es incorrecta.</translation>
    </message>
    <message>
        <source>Each small tag shows how many mines its number still needs.</source>
        <translation>Cada etiqueta dice cuántas minas le faltan a su número.</translation>
    </message>
    <message>
        <source>Treat the crossed flag as an ordinary covered square.</source>
        <translation>Cuenta la bandera tachada como una casilla tapada más.</translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} has %n flag(s), so it needs {sum} more.</source>
        <comment>sum: 3 − %n = 1</comment>
        <translation>
            <numerusform>El {number} del círculo tiene %n bandera: necesita {sum} más.</numerusform>
            <numerusform>El {number} del círculo tiene %n banderas: necesita {sum} más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The boxed {number} has %n flag(s), so it needs {sum} more.</source>
        <comment>sum: 3 − %n = 1</comment>
        <translation>
            <numerusform>El {number} del recuadro tiene %n bandera: necesita {sum} más.</numerusform>
            <numerusform>El {number} del recuadro tiene %n banderas: necesita {sum} más.</numerusform>
        </translation>
    </message>
    <message>
        <source>The circled blank touches no mines.</source>
        <translation>La casilla vacía del círculo no toca ninguna mina.</translation>
    </message>
    <message numerus="yes">
        <source>The circled %n already touches %n flagged mine(s).</source>
        <translation>
            <numerusform>El %n del círculo ya toca una mina marcada.</numerusform>
            <numerusform>El %n del círculo ya toca %n minas marcadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The circled 1 touches only one covered square, so that is its mine.</source>
        <translation>El 1 del círculo solo toca una casilla tapada, así que ahí está su mina.</translation>
    </message>
    <message numerus="yes">
        <source>Flags included, the circled %n touches only %n covered square(s), so all are mines.</source>
        <translation>
            <numerusform>Contando las banderas, el %n del círculo solo toca una casilla tapada, así que es una mina.</numerusform>
            <numerusform>Contando las banderas, el %n del círculo solo toca %n casillas tapadas, así que todas son minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled %n touches only %n covered square(s), so all are mines.</source>
        <translation>
            <numerusform>El %n del círculo solo toca una casilla tapada, así que es una mina.</numerusform>
            <numerusform>El %n del círculo solo toca %n casillas tapadas, así que todas son minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} must find %n mine(s).</source>
        <translation>
            <numerusform>El {number} del círculo necesita %n mina.</numerusform>
            <numerusform>El {number} del círculo necesita %n minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers must find {sum} mine(s).</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Los números con círculo necesitan {sum} mina.</numerusform>
            <numerusform>Los números con círculo necesitan {sum} minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The boxed {number} allows at most %n mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>El {number} del recuadro admite como mucho %n mina en las casillas rayadas.</numerusform>
            <numerusform>El {number} del recuadro admite como mucho %n minas en las casillas rayadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Together, the boxed numbers allow at most {sum} mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Juntos, los números con recuadro admiten como mucho {sum} mina en las casillas rayadas.</numerusform>
            <numerusform>Juntos, los números con recuadro admiten como mucho {sum} minas en las casillas rayadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The other mines are in the shaded squares, and complete the boxed number(s).</source>
        <translation>
            <numerusform>Las demás minas están en las casillas rayadas y completan el número del recuadro.</numerusform>
            <numerusform>Las demás minas están en las casillas rayadas y completan los números con recuadro.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The boxed {number} touches every shaded square, and needs just %n mine(s).</source>
        <translation>
            <numerusform>El {number} del recuadro toca todas las casillas rayadas y solo necesita %n mina.</numerusform>
            <numerusform>El {number} del recuadro toca todas las casillas rayadas y solo necesita %n minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Together, the boxed numbers touch every shaded square, and need just {sum} mine(s).</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Juntos, los números con recuadro tocan todas las casillas rayadas y solo necesitan {sum} mina.</numerusform>
            <numerusform>Juntos, los números con recuadro tocan todas las casillas rayadas y solo necesitan {sum} minas.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves {rest} for the circled {number}&apos;s one unshaded square: a mine.</source>
        <comment>rest: 3 − 2 = 1</comment>
        <translation>Al {number} del círculo le falta {rest} mina, que está en su única casilla sin rayar.</translation>
    </message>
    <message>
        <source>That leaves {rest} for the circled numbers&apos; one unshaded square: a mine.</source>
        <comment>rest: 3 − 2 = 1</comment>
        <translation>A los números con círculo les falta {rest} mina, que está en su única casilla sin rayar.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves {rest} for the circled {number}&apos;s %n unshaded square(s): all mines.</source>
        <comment>two or more; rest: 3 − 1 = %n</comment>
        <translation>
            <numerusform>Al {number} del círculo le falta {rest} mina, que está en su casilla sin rayar.</numerusform>
            <numerusform>Al {number} del círculo le faltan {rest} minas, que están en sus %n casillas sin rayar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves {rest} for the circled numbers&apos; %n unshaded square(s): all mines.</source>
        <comment>two or more; rest: 3 − 1 = %n</comment>
        <translation>
            <numerusform>A los números con círculo les falta {rest} mina, que está en su casilla sin rayar.</numerusform>
            <numerusform>A los números con círculo les faltan {rest} minas, que están en sus %n casillas sin rayar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has only %n mine(s) left to find.</source>
        <translation>
            <numerusform>En todo el tablero solo queda %n mina por encontrar.</numerusform>
            <numerusform>En todo el tablero solo quedan %n minas por encontrar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every mine has its flag, and none is left to find.</source>
        <translation>Todas las minas tienen bandera: no falta ninguna.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board still has %n mine(s) to find.</source>
        <translation>
            <numerusform>En todo el tablero aún queda %n mina por encontrar.</numerusform>
            <numerusform>En todo el tablero aún quedan %n minas por encontrar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only as many covered squares are left, so each is a mine.</source>
        <translation>Quedan tantas casillas tapadas como minas, así que todas son minas.</translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} allows only %n mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>El {number} del círculo solo admite %n mina en las casillas rayadas.</numerusform>
            <numerusform>El {number} del círculo solo admite %n minas en las casillas rayadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers allow only {sum} mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Los números con círculo solo admiten {sum} mina en las casillas rayadas.</numerusform>
            <numerusform>Los números con círculo solo admiten {sum} minas en las casillas rayadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves {rest} for the board&apos;s one other covered square: a mine.</source>
        <comment>rest: 3 − 2 = 1</comment>
        <translation>Queda {rest} para la única casilla tapada restante: es una mina.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves {rest} for the board&apos;s %n other covered square(s): all mines.</source>
        <comment>two or more; rest: 3 − 1 = %n</comment>
        <translation>
            <numerusform>Queda {rest} para la casilla tapada restante: es una mina.</numerusform>
            <numerusform>Quedan {rest} para las %n casillas tapadas restantes: todas son minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} puts %n mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>El {number} del círculo tiene %n mina en las casillas rayadas.</numerusform>
            <numerusform>El {number} del círculo tiene %n minas en las casillas rayadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers put {sum} mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Los números con círculo tienen {sum} mina en las casillas rayadas.</numerusform>
            <numerusform>Los números con círculo tienen {sum} minas en las casillas rayadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>So there is no mine under the crossed flag.</source>
        <translation>Así que no hay mina bajo la bandera tachada.</translation>
    </message>
    <message>
        <source>So the ticked square is safe.</source>
        <translation>Así que la casilla con&#xa0;✓ es segura.</translation>
    </message>
    <message numerus="yes">
        <source>So the %n ticked square(s) are safe.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>Así que la casilla con&#xa0;✓ es segura.</numerusform>
            <numerusform>Así que las %n casillas con&#xa0;✓ son seguras.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves no mine under the crossed flag.</source>
        <translation>No queda ninguna mina para la bandera tachada.</translation>
    </message>
    <message>
        <source>That leaves none for the ticked square: it is safe.</source>
        <translation>No quedan minas para la casilla con&#xa0;✓: es segura.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves none for the %n ticked square(s): all safe.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>No quedan minas para la casilla con&#xa0;✓: es segura.</numerusform>
            <numerusform>No quedan minas para las %n casillas con&#xa0;✓: son seguras.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Flag each square that must be a mine, and open each that must be safe.</source>
        <translation>Marca las minas y abre las casillas seguras, sin adivinar.</translation>
    </message>
    <message>
        <source>Open each square that must be safe. No flags are needed.</source>
        <translation>Abre las casillas seguras, sin adivinar. No hacen falta banderas.</translation>
    </message>
    <message>
        <source>A dash is an open square. You do not need its number.</source>
        <translation>Un guion es una casilla abierta. Su número no hace falta.</translation>
    </message>
    <message>
        <source>Unmarked, above the board, shows how many mines are left.</source>
        <translation>Arriba, «Sin marcar» indica cuántas minas quedan.</translation>
    </message>
    <message>
        <source>{headline} · {caption}</source>
        <translation>{headline} · {caption}</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>What is certain here?</source>
        <translation>¿Qué se puede deducir aquí?</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) left to find.</source>
        <translation>
            <numerusform>Queda %n casilla por encontrar.</numerusform>
            <numerusform>Quedan %n casillas por encontrar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Carry On</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Otro ejercicio</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>a puzzle</comment>
        <translation>Saltar</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <comment>All other platforms</comment>
        <translation>Carpeta</translation>
    </message>
</context>
<context>
    <name>QCocoaMenuBar</name>
    <message>
        <source>Edit</source>
        <translation>Edición</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Buscar en:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>Archivos de &amp;tipo:</translation>
    </message>
</context>
<context>
    <name>Ranker</name>
    <message>
        <source>A practice board does not rank.</source>
        <translation>Los tableros de práctica no puntúan.</translation>
    </message>
    <message>
        <source>A retried board, or one from a file, does not rank.</source>
        <translation>Los reintentos y los tableros de archivo no puntúan.</translation>
    </message>
    <message>
        <source>An assisted game does not rank.</source>
        <translation>Las partidas con ayuda no puntúan.</translation>
    </message>
    <message>
        <source>A new {level} record!</source>
        <comment>level: its name, as in the menu</comment>
        <translation>¡Nuevo récord en {level}!</translation>
    </message>
    <message>
        <source>Number {place} in Best Times.</source>
        <translation>Puesto {place} en Mejores tiempos.</translation>
    </message>
</context>
<context>
    <name>ReadoutView</name>
    <message>
        <source>Played with a hint, the odds or Undo, so it does not rank</source>
        <translation>Se usaron pistas, probabilidades o Deshacer, así que no puntúa</translation>
    </message>
    <message>
        <source>Mine Hunter – {level}</source>
        <translation>Mine Hunter – {level}</translation>
    </message>
    <message>
        <source>No-guess</source>
        <translation>Sin&#xa0;adivinar</translation>
    </message>
    <message>
        <source>Retried</source>
        <translation>Reintento</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>De archivo</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Con&#xa0;ayuda</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Récords</translation>
    </message>
</context>
<context>
    <name>RemoveTimeBox</name>
    <message>
        <source>Remove {time}, set by {name}?</source>
        <translation>¿Eliminar el tiempo de {name} ({time})?</translation>
    </message>
    <message>
        <source>Remove Time</source>
        <translation>Eliminar tiempo</translation>
    </message>
    <message>
        <source>It cannot be put back. Your history is not changed.</source>
        <translation>No se podrá recuperar. Tu historial no cambia.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Eliminar</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>&amp;Ver repetición</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>Previous Mistake</source>
        <translation>Error anterior</translation>
    </message>
    <message>
        <source>Next Mistake</source>
        <translation>Error siguiente</translation>
    </message>
    <message>
        <source>Mouse Path</source>
        <translation>Recorrido</translation>
    </message>
    <message>
        <source>Where the Time Went</source>
        <translation>En qué se fue el tiempo</translation>
    </message>
    <message>
        <source>Close Replay</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Play or Pause a Replay</source>
        <translation>Reproducir o pausar una repetición</translation>
    </message>
    <message>
        <source>‹ Mistake</source>
        <comment>goes to the previous one</comment>
        <translation>‹ Error</translation>
    </message>
    <message>
        <source>Mistake ›</source>
        <comment>goes to the next one</comment>
        <translation>Error ›</translation>
    </message>
    <message>
        <source>That game is not in this computer&apos;s history.</source>
        <translation>Esa partida no está en el historial de este equipo.</translation>
    </message>
    <message>
        <source>Fewest Clicks</source>
        <translation>Mínimo de clics</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
</context>
<context>
    <name>ReplayWords</name>
    <message>
        <source>Move {move} of {moves}: {verdict}</source>
        <translation>Jugada {move} de {moves}: {verdict}</translation>
    </message>
    <message>
        <source>Move {move} of {moves}</source>
        <translation>Jugada {move} de {moves}</translation>
    </message>
    <message>
        <source>Won in {time}</source>
        <translation>Ganada en {time}</translation>
    </message>
    <message>
        <source>Lost after {time}</source>
        <translation>Perdida tras {time}</translation>
    </message>
    <message>
        <source>Whole game: {summary}</source>
        <comment>its mistakes and its guesses</comment>
        <translation>Toda la partida: {summary}</translation>
    </message>
    <message>
        <source>Unfinished after {time}</source>
        <translation>Sin terminar tras {time}</translation>
    </message>
    <message>
        <source>with Undo, won in {time}</source>
        <translation>con Deshacer, ganada en {time}</translation>
    </message>
    <message>
        <source>with Undo, lost after {time}</source>
        <translation>con Deshacer, perdida tras {time}</translation>
    </message>
    <message>
        <source>Click {move} of {moves}: open</source>
        <translation>Clic {move} de {moves}: abrir</translation>
    </message>
    <message>
        <source>Click {move} of {moves}: flag</source>
        <translation>Clic {move} de {moves}: marcar</translation>
    </message>
    <message>
        <source>Click {move} of {moves}: Examine</source>
        <translation>Clic {move} de {moves}: despejar</translation>
    </message>
    <message>
        <source>It flags a mine only where Examine then saves clicks.</source>
        <translation>Solo marca una mina si despejar después ahorra clics.</translation>
    </message>
    <message numerus="yes">
        <source>ZiNi, a method that knows the mines, clears this board in %n click(s).</source>
        <translation>
            <numerusform>ZiNi, un método que conoce las minas, resuelve este tablero en %n clic.</numerusform>
            <numerusform>ZiNi, un método que conoce las minas, resuelve este tablero en %n clics.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The player took %n click(s).</source>
        <translation>
            <numerusform>El jugador usó %n clic.</numerusform>
            <numerusform>El jugador usó %n clics.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The player made %n click(s), and did not clear it.</source>
        <translation>
            <numerusform>El jugador hizo %n clic y no lo resolvió.</numerusform>
            <numerusform>El jugador hizo %n clics y no lo resolvió.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reviewing: {done}</source>
        <translation>Revisando: {done}</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>This board&apos;s mines were laid before the first click, and nothing showed where they were.</source>
        <translation>Las minas estaban puestas antes del primer clic, y nada indicaba dónde.</translation>
    </message>
    <message>
        <source>This move was certain to be safe.</source>
        <translation>Esta jugada no tenía ningún riesgo.</translation>
    </message>
    <message>
        <source>The board showed that this Examine&apos;s flags could not all be right.</source>
        <translation>El tablero mostraba que las banderas de este despeje no podían ser todas correctas.</translation>
    </message>
    <message>
        <source>This was the first move.</source>
        <translation>Esta fue la primera jugada.</translation>
    </message>
    <message>
        <source>A click in the first second, to find a start, is not a mistake. Its risk was {risk}.</source>
        <translation>Un clic en el primer segundo, buscando por dónde empezar, no es un error. Riesgo: {risk}.</translation>
    </message>
    <message>
        <source>A guess was unavoidable, and none there was better (risk: {risk}).</source>
        <translation>Adivinar era inevitable, y allí no había mejor apuesta (riesgo: {risk}).</translation>
    </message>
    <message>
        <source>Nothing was safe. This square&apos;s risk was {risk}, the lowest on the board.</source>
        <translation>No había nada seguro. Riesgo de esta casilla: {risk}, el menor del tablero.</translation>
    </message>
    <message>
        <source>Nothing was safe. This square&apos;s risk was {risk}; the lowest on the board was {lowest}.</source>
        <translation>No había nada seguro. Riesgo de esta casilla: {risk}; el menor del tablero: {lowest}.</translation>
    </message>
    <message>
        <source>This 50/50 was not a mistake: no move could have told.</source>
        <translation>Este 50/50 no fue un error: ninguna jugada podía aclararlo.</translation>
    </message>
    <message>
        <source>Nothing was safe, but this guess risked {risk}, and square A only {better}.</source>
        <translation>No había nada seguro, pero aquí el riesgo era {risk}, y en la casilla A, solo {better}.</translation>
    </message>
    <message>
        <source>The shaded squares needed a guess. From this one (risk: {risk}) the best play clears them {clears} of the time; from square A (risk: {better}), {best}.</source>
        <translation>En las casillas rayadas había que adivinar. Desde esta (riesgo: {risk}), el mejor juego las resuelve con probabilidad {clears}; desde la A (riesgo: {better}), {best}.</translation>
    </message>
    <message>
        <source>The board showed that this square was a mine.</source>
        <translation>El tablero mostraba que esta casilla era una mina.</translation>
    </message>
    <message>
        <source>Why it was a mine</source>
        <translation>Por qué era una mina</translation>
    </message>
    <message>
        <source>There was no need to guess (risk: {risk}).</source>
        <translation>No hacía falta adivinar (riesgo: {risk}).</translation>
    </message>
    <message numerus="yes">
        <source>This guess (risk: {risk}) could have waited: the nearest safe square was %n square(s) away.</source>
        <comment>three or more</comment>
        <translation>
            <numerusform>Esta apuesta (riesgo: {risk}) podía esperar: la casilla segura más cercana estaba a %n casilla.</numerusform>
            <numerusform>Esta apuesta (riesgo: {risk}) podía esperar: la casilla segura más cercana estaba a %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Perhaps the click slipped.</source>
        <translation>Quizá el clic se desvió.</translation>
    </message>
    <message>
        <source>Opening only the ticked square would have been safe.</source>
        <translation>Abrir solo la casilla con ✓ habría sido seguro.</translation>
    </message>
    <message>
        <source>The square under the crossed flag was certain to be safe.</source>
        <translation>Se podía deducir que la casilla de la bandera tachada era segura.</translation>
    </message>
    <message>
        <source>Only the mine count could help in the shaded area, so this guess (risk: {risk}) was best left for last.</source>
        <translation>En la zona rayada solo ayudaba contar las minas: esta apuesta (riesgo: {risk}) era mejor al final.</translation>
    </message>
    <message>
        <source>The count may not have settled it, but waiting was free: the ticked square was safe.</source>
        <translation>Quizá no bastara con contar, pero esperar no costaba nada: la casilla con ✓ era segura.</translation>
    </message>
    <message>
        <source>This Examine trusted a flag that was not proven.</source>
        <translation>Este despeje confió en una bandera sin demostrar.</translation>
    </message>
    <message>
        <source>The ticked square was certain to be safe.</source>
        <translation>Se podía deducir que la casilla con&#xa0;✓ era segura.</translation>
    </message>
    <message>
        <source>Why another square was safe</source>
        <translation>Por qué otra casilla era segura</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s).</source>
        <translation>
            <numerusform>%n error.</numerusform>
            <numerusform>%n errores.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>Sin errores.</translation>
    </message>
    <message numerus="yes">
        <source>%n guesses, with a chance of {chance} to survive all.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>%n apuesta; probabilidad de acierto: {chance}.</numerusform>
            <numerusform>%n apuestas; probabilidad de acertar todas: {chance}.</numerusform>
        </translation>
    </message>
    <message>
        <source>1 guess, with a chance of {chance} to survive it.</source>
        <translation>1 apuesta; probabilidad de acierto: {chance}.</translation>
    </message>
    <message>
        <source>No guesses.</source>
        <translation>Sin apuestas.</translation>
    </message>
    <message numerus="yes">
        <source>Too complex to judge: %n move(s).</source>
        <translation>
            <numerusform>%n jugada demasiado compleja para valorarla.</numerusform>
            <numerusform>%n jugadas demasiado complejas para valorarlas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Saves</name>
    <message>
        <source>This game cannot be saved in “{folder}”. {cause}</source>
        <translation>No se puede guardar esta partida en «{folder}». {cause}</translation>
    </message>
    <message>
        <source>The saved game “{file}” cannot be removed from “{folder}”. {cause}</source>
        <translation>No se puede eliminar de «{folder}» la partida guardada «{file}». {cause}</translation>
    </message>
    <message>
        <source>The saved game “{file}” cannot be resumed. {cause}</source>
        <translation>No se puede reanudar la partida guardada «{file}». {cause}</translation>
    </message>
    <message>
        <source>That daily board is open in another Mine Hunter window.</source>
        <translation>Ese tablero del día está abierto en otra ventana de Mine Hunter.</translation>
    </message>
    <message>
        <source>A saved game was damaged. It is kept as “{file}” in “{folder}”.</source>
        <translation>Una partida guardada estaba dañada. Se conserva como «{file}» en «{folder}».</translation>
    </message>
    <message>
        <source>It is too large to be a saved game.</source>
        <translation>Es demasiado grande para ser una partida guardada.</translation>
    </message>
    <message>
        <source>Another program has locked its file.</source>
        <translation>Otro programa tiene bloqueado su archivo.</translation>
    </message>
    <message>
        <source>The saved games in “{folder}” cannot be read. {cause}</source>
        <translation>No se pueden leer las partidas guardadas en «{folder}». {cause}</translation>
    </message>
</context>
<context>
    <name>ScoreFileSection</name>
    <message>
        <source>Best times</source>
        <translation>Mejores tiempos</translation>
    </message>
    <message>
        <source>Score &amp;file:</source>
        <translation>A&amp;rchivo de tiempos:</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Buscar…</translation>
    </message>
    <message>
        <source>&amp;Carry the current times over to this file</source>
        <translation>&amp;Copiar los tiempos actuales a este archivo</translation>
    </message>
    <message>
        <source>Choose a Score File</source>
        <translation>Elige un archivo de tiempos</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>This file will be created.</source>
        <translation>Se creará este archivo.</translation>
    </message>
    <message numerus="yes">
        <source>This file holds %n best time(s).</source>
        <translation>
            <numerusform>Este archivo contiene %n tiempo.</numerusform>
            <numerusform>Este archivo contiene %n tiempos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That also takes out %n time(s) removed from the current file.</source>
        <translation>
            <numerusform>También se quitará %n tiempo eliminado del archivo actual.</numerusform>
            <numerusform>También se quitarán %n tiempos eliminados del archivo actual.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scores</name>
    <message>
        <source>The score_file in “{file}” cannot be used, so correct it or choose a file in Preferences.</source>
        <translation>El valor score_file de «{file}» no se puede usar: corrígelo o elige un archivo en Preferencias.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n damaged line(s) in “{file}”, starting at line {line}.</source>
        <translation>
            <numerusform>Se omitió %n línea dañada de «{file}»: la línea {line}.</numerusform>
            <numerusform>Se omitieron %n líneas dañadas de «{file}», a partir de la línea {line}.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{file}” is not responding.</source>
        <translation>«{file}» no responde.</translation>
    </message>
    <message>
        <source>{cause} Your times are kept, and will be written when they can be.</source>
        <translation>{cause} Tus tiempos se conservan y se guardarán en cuanto se pueda.</translation>
    </message>
    <message>
        <source>{cause} The data folder failed too, so quitting may lose new times.</source>
        <translation>{cause} La carpeta de datos también falló: al salir podrías perder los tiempos nuevos.</translation>
    </message>
    <message>
        <source>A damaged file of unwritten times was set aside in “{folder}”.</source>
        <translation>Se apartó en «{folder}» un archivo dañado de tiempos pendientes de guardar.</translation>
    </message>
    <message>
        <source>“{file}” is over the limit of 16 MB for a score file.</source>
        <translation>«{file}» supera el límite de 16 MB de un archivo de tiempos.</translation>
    </message>
    <message>
        <source>“{file}” cannot be read. {cause}</source>
        <translation>No se puede leer «{file}». {cause}</translation>
    </message>
    <message>
        <source>“{file}” is not writable. {cause}</source>
        <translation>No se puede escribir en «{file}». {cause}</translation>
    </message>
    <message>
        <source>“{file}” did not keep what was written to it.</source>
        <translation>«{file}» no conservó lo que se escribió en él.</translation>
    </message>
    <message>
        <source>“{file}” has reached its limit of 16 MB.</source>
        <translation>«{file}» llegó a su límite de 16 MB.</translation>
    </message>
    <message>
        <source>There is no folder “{folder}”.</source>
        <translation>No existe la carpeta «{folder}».</translation>
    </message>
    <message>
        <source>“{path}” is a folder, not a file.</source>
        <translation>«{path}» es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>“{file}” is not a regular file.</source>
        <translation>«{file}» no es un archivo normal.</translation>
    </message>
    <message>
        <source>The folder “{folder}” is not writable.</source>
        <translation>No se puede escribir en la carpeta «{folder}».</translation>
    </message>
    <message>
        <source>“{file}” is from a newer version of Mine Hunter.</source>
        <translation>«{file}» es de una versión más reciente de Mine Hunter.</translation>
    </message>
    <message>
        <source>“{file}” is not a Mine Hunter score file.</source>
        <translation>«{file}» no es un archivo de tiempos de Mine Hunter.</translation>
    </message>
    <message>
        <source>“{file}” was saved as UTF-16 and must be saved as UTF-8.</source>
        <translation>«{file}» se guardó como UTF-16 y debe guardarse como UTF-8.</translation>
    </message>
    <message>
        <source>Enter the path of a score file.</source>
        <translation>Escribe la ruta de un archivo de tiempos.</translation>
    </message>
    <message>
        <source>A path cannot hold line breaks or control characters.</source>
        <translation>Una ruta no puede contener saltos de línea ni caracteres de control.</translation>
    </message>
    <message>
        <source>That is a Windows path. Enter the path where this computer mounts it.</source>
        <translation>Esa es una ruta de Windows. Escribe la ruta donde está montada en este equipo.</translation>
    </message>
    <message>
        <source>That is a folder. Add the name of a file in it.</source>
        <translation>Eso es una carpeta. Añade el nombre de un archivo dentro de ella.</translation>
    </message>
    <message>
        <source>Put a backslash after the drive’s letter and colon.</source>
        <translation>Pon una barra invertida tras la letra de la unidad y los dos puntos.</translation>
    </message>
</context>
<context>
    <name>Screenshot</name>
    <message>
        <source>Study a Sc&amp;reenshot…</source>
        <translation>Estudiar una c&amp;aptura de pantalla…</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Ver respuesta</translation>
    </message>
    <message>
        <source>Reading the screenshot…</source>
        <translation>Leyendo la captura…</translation>
    </message>
    <message>
        <source>The screenshot cannot be used. {cause}</source>
        <translation>No se puede usar la captura. {cause}</translation>
    </message>
    <message numerus="yes">
        <source>This assumes %n mine(s) in all, as is usual for this size.</source>
        <translation>
            <numerusform>Se supone %n mina en total, lo habitual para este tamaño.</numerusform>
            <numerusform>Se suponen %n minas en total, lo habitual para este tamaño.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Covered</source>
        <translation>&amp;Tapada</translation>
    </message>
    <message>
        <source>&amp;Flag</source>
        <translation>&amp;Bandera</translation>
    </message>
    <message>
        <source>&amp;Blank</source>
        <comment>an open square with no number</comment>
        <translation>&amp;Vacía</translation>
    </message>
    <message numerus="yes">
        <source>Read %n square(s) as</source>
        <translation>
            <numerusform>Leer %n casilla como</numerusform>
            <numerusform>Leer %n casillas como</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) read as: {face}</source>
        <translation>
            <numerusform>%n casilla leída como: {face}</numerusform>
            <numerusform>%n casillas leídas como: {face}</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not a PNG or a JPEG file.</source>
        <translation>No es un archivo PNG ni JPEG.</translation>
    </message>
    <message>
        <source>It is damaged or cut off.</source>
        <translation>Está dañada o incompleta.</translation>
    </message>
    <message>
        <source>It has {width} × {height} pixels. The limit is {millions} million, and {side} a side.</source>
        <translation>Tiene {width} × {height} píxeles. El límite es de {millions} millones, y de {side} por lado.</translation>
    </message>
    <message>
        <source>No Minesweeper board with numbers on it was found. If there is one, crop the screenshot to it.</source>
        <translation>No se encontró ningún tablero de buscaminas con números. Si hay uno, recorta la captura para dejar solo el tablero.</translation>
    </message>
    <message>
        <source>Its game is lost: the mines are showing.</source>
        <translation>Su partida está perdida: se ven las minas.</translation>
    </message>
    <message>
        <source>Its game is won: every safe square is open.</source>
        <translation>Su partida está ganada: todas las casillas seguras están abiertas.</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>Captura</translation>
    </message>
    <message>
        <source>Are the boxed squares right?</source>
        <translation>¿Están bien las casillas con recuadro?</translation>
    </message>
    <message>
        <source>They were hard to read, and one wrong square can make a wrong answer.</source>
        <translation>Fueron difíciles de leer, y una sola casilla incorrecta puede falsear la respuesta.</translation>
    </message>
    <message>
        <source>No layout of mines fits this reading, so something is misread.</source>
        <translation>Ninguna distribución de minas encaja con esta lectura, así que algo se leyó mal.</translation>
    </message>
    <message>
        <source>Compare them with your screenshot, and pick any that is wrong.</source>
        <translation>Compara las casillas con tu captura y elige las que estén mal.</translation>
    </message>
    <message>
        <source>Check the Screenshot</source>
        <translation>Comprobar la captura</translation>
    </message>
</context>
<context>
    <name>Screenshots</name>
    <message>
        <source>Open a screenshot of any Minesweeper. You can also paste or drop one.</source>
        <translation>Abre una captura de pantalla de cualquier buscaminas. También puedes pegarla o arrastrarla aquí.</translation>
    </message>
</context>
<context>
    <name>Sealed</name>
    <message>
        <source>Why nothing can tell</source>
        <translation>Por qué no se puede saber</translation>
    </message>
    <message>
        <source>One of the two shaded squares is a mine. Any number that can touch one touches both, so no later move can tell which.</source>
        <translation>Una de las dos rayadas es mina. Ningún número toca solo una, así que nada dirá cuál.</translation>
    </message>
    <message>
        <source>The dashed squares show one way in which the mines could lie. It is only an example.</source>
        <translation>Las casillas de borde discontinuo muestran una forma de colocar las minas. Es solo un ejemplo.</translation>
    </message>
    <message>
        <source>This way fits just as well. It has as many mines, and every number outside the dashed squares, open or not, stays the same.</source>
        <translation>Esta forma encaja igual. Tiene las mismas minas en total, y no cambia ningún número, abierto o no, fuera de las casillas de borde discontinuo.</translation>
    </message>
    <message numerus="yes">
        <source>The mines in the shaded squares can lie in %n way(s), and no move outside them can tell which.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>Las minas de las casillas rayadas pueden estar de %n forma, y ninguna jugada fuera de ellas dirá cuál.</numerusform>
            <numerusform>Las minas de las casillas rayadas pueden estar de %n formas, y ninguna jugada fuera de ellas dirá cuál.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Your settings cannot be written to “{file}”, so they last until you quit.</source>
        <translation>Tus preferencias no se pueden guardar en «{file}», así que solo durarán hasta que salgas.</translation>
    </message>
    <message>
        <source>Check the settings file “{file}”.</source>
        <translation>Revisa el archivo de preferencias «{file}».</translation>
    </message>
    <message>
        <source>Save it as UTF-8, or these lines cannot be read: {lines}.</source>
        <translation>Guárdalo como UTF-8, o no se podrán leer estas líneas: {lines}.</translation>
    </message>
    <message>
        <source>These lines name no setting: {lines}.</source>
        <translation>Estas líneas no nombran ningún ajuste: {lines}.</translation>
    </message>
    <message>
        <source>These settings have no such value: {lines}.</source>
        <translation>Estos ajustes no admiten ese valor: {lines}.</translation>
    </message>
    <message>
        <source>These lines contradict earlier ones: {lines}.</source>
        <translation>Estas líneas contradicen otras anteriores: {lines}.</translation>
    </message>
    <message>
        <source>Put the value in double quotes, or it is unclear where it ends and a comment begins: {lines}.</source>
        <translation>Pon el valor entre comillas dobles, o no queda claro dónde termina y empieza un comentario: {lines}.</translation>
    </message>
    <message>
        <source>Until that is put right, the file is left alone and no change is kept.</source>
        <translation>Hasta que se corrija, el archivo no se modifica y no se guarda ningún cambio.</translation>
    </message>
</context>
<context>
    <name>SizeDialog</name>
    <message>
        <source>Size of the Position</source>
        <translation>Tamaño de la posición</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Alto:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>A&amp;ncho:</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Aplicar</translation>
    </message>
</context>
<context>
    <name>SkillTable</name>
    <message>
        <source>Skills</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Habilidad</translation>
    </message>
    <message>
        <source>Cost a game</source>
        <translation>Costo/partida</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendencia</translation>
    </message>
</context>
<context>
    <name>Skills</name>
    <message>
        <source>So far, the skill with the most mistakes is “{skill}”.</source>
        <translation>Por ahora, la habilidad con más errores es «{skill}».</translation>
    </message>
    <message>
        <source>A skill costs you time when you are slow at it, and when a mistake risks the game so far.</source>
        <translation>Una habilidad te cuesta tiempo cuando tardas en aplicarla y cuando un error pone en riesgo lo ya jugado.</translation>
    </message>
    <message>
        <source>Most worth practising: {skill}</source>
        <translation>Lo que más conviene practicar: {skill}</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) left to analyse.</source>
        <translation>
            <numerusform>Queda %n partida por analizar.</numerusform>
            <numerusform>Quedan %n partidas por analizar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From your last %n game(s), here or imported, without assisted play or very short games.</source>
        <translation>
            <numerusform>Según tu última partida, de aquí o importada, sin contar el juego con ayuda ni las partidas muy cortas.</numerusform>
            <numerusform>Según tus últimas %n partidas, de aquí o importadas, sin contar el juego con ayuda ni las muy cortas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It typically takes you {time}.</source>
        <translation>Sueles tardar {time}.</translation>
    </message>
    <message>
        <source>So few misses are probably slips.</source>
        <translation>Siendo tan pocos, los fallos serán despistes.</translation>
    </message>
    <message>
        <source>{level}, imported</source>
        <translation>{level}, importadas</translation>
    </message>
    <message>
        <source>weak</source>
        <comment>marks a skill</comment>
        <translation>débil</translation>
    </message>
    <message>
        <source>Better</source>
        <comment>than before</comment>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Steady</source>
        <comment>as before</comment>
        <translation>Igual</translation>
    </message>
    <message>
        <source>Worse</source>
        <comment>than before</comment>
        <translation>Peor</translation>
    </message>
    <message>
        <source>Thought for {time}</source>
        <translation>Pensaste {time}</translation>
    </message>
    <message>
        <source>Paused {time}</source>
        <translation>Parada de {time}</translation>
    </message>
    <message>
        <source>Move {move}</source>
        <translation>Jugada {move}</translation>
    </message>
    <message>
        <source>Took a risk at move {move}</source>
        <translation>Riesgo en la jugada {move}</translation>
    </message>
    <message>
        <source>Hit a mine at move {move}</source>
        <translation>Mina en la jugada {move}</translation>
    </message>
</context>
<context>
    <name>SkillsPage</name>
    <message>
        <source>See it in your replays</source>
        <translation>Míralo en tus repeticiones</translation>
    </message>
    <message>
        <source>&amp;Go On</source>
        <comment>with the analysis</comment>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>Mi&amp;xed Drill</source>
        <translation>Entrenamiento mi&amp;xto</translation>
    </message>
    <message>
        <source>&amp;Take the Lesson</source>
        <translation>Ver la &amp;lección</translation>
    </message>
    <message>
        <source>Start the &amp;Drill</source>
        <translation>&amp;Entrenar</translation>
    </message>
    <message>
        <source>Looking at your games…</source>
        <translation>Analizando tus partidas…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Detenido</translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>No se puede leer el historial</translation>
    </message>
    <message>
        <source>You have not met it in these games.</source>
        <translation>No apareció en estas partidas.</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Leyendo el historial…</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>This position is too complex to work out exactly.</source>
        <translation>Esta posición es demasiado compleja para calcularla con exactitud.</translation>
    </message>
    <message numerus="yes">
        <source>The numbers need at least %n mine(s), but the total is {total}.</source>
        <translation>
            <numerusform>Los números necesitan al menos %n mina, pero el total es {total}.</numerusform>
            <numerusform>Los números necesitan al menos %n minas, pero el total es {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The board has room for at most %n mine(s), but the total is {total}.</source>
        <translation>
            <numerusform>En el tablero cabe como mucho %n mina, pero el total es {total}.</numerusform>
            <numerusform>En el tablero caben como mucho %n minas, pero el total es {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No layout that fits the numbers has exactly %n mine(s).</source>
        <translation>
            <numerusform>Ninguna distribución que encaje con los números tiene exactamente %n mina.</numerusform>
            <numerusform>Ninguna distribución que encaje con los números tiene exactamente %n minas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No layout of mines fits the numbers around row {row}, column {column} (counted from 0).</source>
        <translation>Ninguna distribución de minas encaja con los números en torno a la fila {row}, columna {column} (contando desde 0).</translation>
    </message>
</context>
<context>
    <name>SoundPlayer</name>
    <message>
        <source>Sound is on.</source>
        <translation>Sonido activado.</translation>
    </message>
    <message>
        <source>Sound is off.</source>
        <translation>Sonido desactivado.</translation>
    </message>
</context>
<context>
    <name>SoundSection</name>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Volumen:</translation>
    </message>
</context>
<context>
    <name>SpeedFigures</name>
    <message>
        <source>S&amp;peed Figures</source>
        <translation>Datos de &amp;velocidad</translation>
    </message>
</context>
<context>
    <name>Square</name>
    <message>
        <source>hidden</source>
        <translation>oculta</translation>
    </message>
    <message>
        <source>finished</source>
        <comment>a number with nothing left to open or flag</comment>
        <translation>terminado</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>tapada</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>interrogación</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>bandera</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mina</translation>
    </message>
    <message>
        <source>exploded mine</source>
        <translation>mina detonada</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>bandera incorrecta</translation>
    </message>
    <message>
        <source>dash</source>
        <comment>an open square whose number is hidden</comment>
        <translation>guion</translation>
    </message>
    <message>
        <source>framed</source>
        <translation>enmarcada</translation>
    </message>
    <message>
        <source>losing move</source>
        <translation>jugada perdedora</translation>
    </message>
    <message>
        <source>circled</source>
        <translation>con círculo</translation>
    </message>
    <message>
        <source>boxed</source>
        <translation>con recuadro</translation>
    </message>
    <message>
        <source>shaded</source>
        <translation>rayada</translation>
    </message>
    <message>
        <source>ticked as safe</source>
        <translation>señalada como segura</translation>
    </message>
    <message>
        <source>marked as a mine</source>
        <translation>señalada como mina</translation>
    </message>
    <message>
        <source>crossed as wrong</source>
        <translation>tachada por incorrecta</translation>
    </message>
    <message>
        <source>pretended safe</source>
        <translation>supuesta segura</translation>
    </message>
    <message>
        <source>pretend mine</source>
        <translation>mina supuesta</translation>
    </message>
    <message>
        <source>pale tick</source>
        <translation>señal tenue de segura</translation>
    </message>
    <message>
        <source>pale flag</source>
        <translation>bandera tenue</translation>
    </message>
    <message>
        <source>start sign</source>
        <translation>señal de inicio</translation>
    </message>
    <message>
        <source>best guess</source>
        <translation>mejor apuesta</translation>
    </message>
    <message>
        <source>goal of the proof</source>
        <translation>objetivo de la explicación</translation>
    </message>
    <message>
        <source>next move</source>
        <translation>siguiente jugada</translation>
    </message>
    <message>
        <source>Safe: {places}.</source>
        <translation>Sin mina: {places}.</translation>
    </message>
    <message>
        <source>Mine: {places}.</source>
        <translation>Con mina: {places}.</translation>
    </message>
    <message>
        <source>Wrong flag: {places}.</source>
        <translation>Bandera incorrecta: {places}.</translation>
    </message>
    <message>
        <source>Circled: {places}.</source>
        <translation>Con círculo: {places}.</translation>
    </message>
    <message>
        <source>Boxed: {places}.</source>
        <translation>Con recuadro: {places}.</translation>
    </message>
    <message>
        <source>Shaded: {places}.</source>
        <translation>Casillas rayadas: {places}.</translation>
    </message>
    <message>
        <source>Pretend mine: {places}.</source>
        <translation>Mina supuesta: {places}.</translation>
    </message>
    <message>
        <source>Pretended safe: {places}.</source>
        <translation>Supuesta segura: {places}.</translation>
    </message>
    <message>
        <source>Pale flags: {places}.</source>
        <translation>Banderas tenues: {places}.</translation>
    </message>
    <message>
        <source>Pale ticks: {places}.</source>
        <translation>Señales tenues de segura: {places}.</translation>
    </message>
    <message>
        <source>The start sign is at {places}.</source>
        <translation>La señal de inicio está en {places}.</translation>
    </message>
    <message>
        <source>The best guess is at {places}.</source>
        <translation>La mejor apuesta está en {places}.</translation>
    </message>
    <message>
        <source>The proof leads to {places}.</source>
        <translation>La explicación lleva a {places}.</translation>
    </message>
    <message>
        <source>The next move is at {places}.</source>
        <translation>La siguiente jugada está en {places}.</translation>
    </message>
    <message>
        <source>The framed square is at {place}.</source>
        <translation>La casilla enmarcada está en {place}.</translation>
    </message>
    <message>
        <source>The losing move is at {place}.</source>
        <translation>La jugada perdedora está en {place}.</translation>
    </message>
    <message>
        <source>Square {letter} is at {place}.</source>
        <translation>La casilla {letter} está en {place}.</translation>
    </message>
    <message>
        <source>{face} at {place}</source>
        <comment>as in: 2 at row 3, column 4</comment>
        <translation>{face} en {place}</translation>
    </message>
    <message>
        <source>row {row}, column {column}</source>
        <translation>fila {row}, columna {column}</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <comment>squares</comment>
        <translation>
            <numerusform>y una más</numerusform>
            <numerusform>y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>; </source>
        <comment>between squares</comment>
        <translation>; </translation>
    </message>
    <message numerus="yes">
        <source>needs %n</source>
        <comment>mines</comment>
        <translation>
            <numerusform>necesita %n</numerusform>
            <numerusform>necesita %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Squares</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>{value} (assisted)</source>
        <translation>{value} (con ayuda)</translation>
    </message>
    <message>
        <source>none</source>
        <comment>a figure that is missing</comment>
        <translation>sin datos</translation>
    </message>
    <message>
        <source>{level} ({size})</source>
        <translation>{level} ({size})</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>&amp;Try Again</source>
        <translation>&amp;Reintentar</translation>
    </message>
    <message>
        <source>Watch &amp;Replay</source>
        <translation>Ver &amp;repetición</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>&amp;Exportar CSV…</translation>
    </message>
    <message>
        <source>&amp;Clear History…</source>
        <translation>Borrar &amp;historial…</translation>
    </message>
    <message>
        <source>Finish a game, and your times, streaks and replays will gather here.</source>
        <translation>Termina una partida y aquí irán apareciendo tus tiempos, rachas y repeticiones.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Aún no hay partidas</translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>No se puede leer el historial</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Detenido</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Leyendo el historial…</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>In a study, set a square&apos;s number</source>
        <translation>En un estudio, poner el número de una casilla</translation>
    </message>
    <message>
        <source>In a study, suppose a mine</source>
        <translation>En un estudio, suponer una mina</translation>
    </message>
    <message>
        <source>In a study, cover a square</source>
        <translation>En un estudio, tapar una casilla</translation>
    </message>
    <message>
        <source>In a study, set an unknown number</source>
        <translation>En un estudio, poner un número desconocido</translation>
    </message>
    <message>
        <source>&amp;Study This Position</source>
        <translation>&amp;Estudiar esta posición</translation>
    </message>
    <message>
        <source>Copy &amp;Position as Text</source>
        <translation>Copiar p&amp;osición como texto</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Close Study</source>
        <translation>Cerrar estudio</translation>
    </message>
    <message>
        <source>Back to the Study</source>
        <translation>Volver al estudio</translation>
    </message>
    <message>
        <source>This position is impossible</source>
        <translation>Esta posición es imposible</translation>
    </message>
    <message>
        <source>No layout of mines fits the boxed numbers.</source>
        <translation>Ninguna distribución de minas encaja con los números con recuadro.</translation>
    </message>
    <message>
        <source>No layout fits the boxed numbers with the mines that you have supposed.</source>
        <translation>Ninguna distribución encaja con los números con recuadro y las minas que supusiste.</translation>
    </message>
    <message>
        <source>A question mark stands for whatever lies beyond a cut edge.</source>
        <translation>Una interrogación representa lo que haya más allá de un borde cortado.</translation>
    </message>
    <message>
        <source>A crossed flag is wrong: its square is safe.</source>
        <translation>Una bandera tachada es incorrecta: su casilla es segura.</translation>
    </message>
    <message>
        <source>Still counting: there may be more.</source>
        <translation>Aún calculando: puede haber más.</translation>
    </message>
    <message>
        <source>It is too complex to count. What is marked is certain, but there may be more.</source>
        <translation>Es demasiado compleja para calcularla. Lo señalado es cierto, pero puede haber más.</translation>
    </message>
    <message>
        <source>With a cut edge there are no odds, no best guess and no Play From Here.</source>
        <translation>Con un borde cortado no hay probabilidades, mejor apuesta ni «Jugar desde aquí».</translation>
    </message>
    <message>
        <source>Give the mine total to get the odds, the best guess and Play From Here.</source>
        <translation>Indica el total de minas para tener probabilidades, mejor apuesta y «Jugar desde aquí».</translation>
    </message>
    <message>
        <source>Each plain covered square&apos;s chance of a mine is {chance}.</source>
        <translation>Probabilidad de mina en cada casilla tapada sin cifra: {chance}.</translation>
    </message>
    <message>
        <source>Why it is not certain</source>
        <translation>Por qué no hay certeza</translation>
    </message>
    <message>
        <source>Some layouts that fit have a mine at A, and some do not.</source>
        <translation>Algunas distribuciones que encajan tienen una mina en A, y otras no.</translation>
    </message>
    <message>
        <source>The position is too complex to tell what A is.</source>
        <translation>La posición es demasiado compleja para saber qué hay en A.</translation>
    </message>
    <message>
        <source>Why it is a mine</source>
        <translation>Por qué es una mina</translation>
    </message>
    <message>
        <source>Why it is safe</source>
        <translation>Por qué es segura</translation>
    </message>
    <message>
        <source>A guess is needed</source>
        <translation>Hay que adivinar</translation>
    </message>
    <message numerus="yes">
        <source>%n safe square(s)</source>
        <translation>
            <numerusform>%n casilla segura</numerusform>
            <numerusform>%n casillas seguras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new mine(s)</source>
        <comment>that have no flag yet</comment>
        <translation>
            <numerusform>%n mina nueva</numerusform>
            <numerusform>%n minas nuevas</numerusform>
        </translation>
    </message>
    <message>
        <source>Certain: {safe} and {mines}</source>
        <translation>Con certeza: {safe} y {mines}</translation>
    </message>
    <message>
        <source>Certain: {squares}</source>
        <translation>Con certeza: {squares}</translation>
    </message>
    <message>
        <source>Nothing new is certain</source>
        <translation>No se deduce nada nuevo</translation>
    </message>
    <message>
        <source>Does not count</source>
        <translation>No cuenta</translation>
    </message>
    <message>
        <source>Study</source>
        <comment>a noun: the screen on which a position is studied</comment>
        <translation>Estudio</translation>
    </message>
    <message>
        <source>Study a Position</source>
        <translation>Estudiar una posición</translation>
    </message>
    <message>
        <source>Fill in the position</source>
        <translation>Rellena la posición</translation>
    </message>
    <message>
        <source>Choose a number at the side, and then each square that shows it.</source>
        <translation>Elige un número en el panel, y luego cada casilla que lo muestre.</translation>
    </message>
    <message>
        <source>Type each number on its square. {flag} flags, {mine} supposes a mine, and {cover} covers.</source>
        <translation>Escribe cada número en su casilla. {flag} marca, {mine} supone una mina y {cover} tapa.</translation>
    </message>
    <message>
        <source>You can also paste a position, as text or as a screenshot.</source>
        <translation>También puedes pegar una posición, como texto o como captura de pantalla.</translation>
    </message>
    <message>
        <source>Undo brings back the position that you studied before.</source>
        <translation>Deshacer recupera la posición que estudiaste antes.</translation>
    </message>
    <message>
        <source>Pick a covered square to see why.</source>
        <translation>Elige una casilla tapada para ver por qué.</translation>
    </message>
    <message>
        <source>The mines are those of the real game.</source>
        <translation>Las minas son las de la partida real.</translation>
    </message>
    <message>
        <source>The mines were drawn at random, from all the layouts that fit.</source>
        <translation>Las minas se sortearon entre todas las distribuciones que encajan.</translation>
    </message>
    <message>
        <source>Playing from the studied position</source>
        <translation>Jugando desde la posición estudiada</translation>
    </message>
    <message>
        <source>You cleared it</source>
        <translation>Lo resolviste</translation>
    </message>
    <message>
        <source>Drawing a layout that fits…</source>
        <translation>Sorteando una distribución que encaje…</translation>
    </message>
</context>
<context>
    <name>StudyController</name>
    <message>
        <source>The position is copied. This game now counts as assisted.</source>
        <translation>Posición copiada. Esta partida ahora cuenta como partida con ayuda.</translation>
    </message>
    <message>
        <source>The position is copied.</source>
        <translation>Posición copiada.</translation>
    </message>
    <message>
        <source>Your game is kept, and now counts as assisted. {key} goes back to it.</source>
        <translation>Tu partida se conserva, y ahora cuenta como partida con ayuda. {key} vuelve a ella.</translation>
    </message>
</context>
<context>
    <name>StudyPanel</name>
    <message>
        <source>Open, with its number unknown</source>
        <translation>Abierta, con número desconocido</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>Tapada</translation>
    </message>
    <message>
        <source>A flag, which may be wrong</source>
        <translation>Una bandera, que puede ser incorrecta</translation>
    </message>
    <message>
        <source>Suppose a mine</source>
        <translation>Suponer una mina</translation>
    </message>
    <message>
        <source>Top</source>
        <comment>an edge</comment>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Bottom</source>
        <comment>an edge</comment>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>an edge</comment>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>an edge</comment>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Edit the position</source>
        <translation>Editar la posición</translation>
    </message>
    <message>
        <source>Size…</source>
        <translation>Tamaño…</translation>
    </message>
    <message>
        <source>What a click does</source>
        <translation>Qué hace un clic</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Explicar</translation>
    </message>
    <message>
        <source>Mine total</source>
        <translation>Total de minas</translation>
    </message>
    <message>
        <source>All the board&apos;s mines, flagged ones too</source>
        <translation>Todas las minas del tablero, también las marcadas</translation>
    </message>
    <message>
        <source>Cut edges</source>
        <translation>Bordes cortados</translation>
    </message>
    <message>
        <source>The board goes on beyond this edge.</source>
        <translation>El tablero sigue más allá de este borde.</translation>
    </message>
</context>
<context>
    <name>Teacher</name>
    <message>
        <source>Press {key} for “{button}”.</source>
        <translation>Pulsa {key} para «{button}».</translation>
    </message>
    <message>
        <source>{open} opens, {flag} flags, and {key} is for “{button}”.</source>
        <translation>{open} abre, {flag} marca y {key} es «{button}».</translation>
    </message>
    <message>
        <source>This is Beginner, the gentlest level. Pick any square to begin.</source>
        <translation>Este es Principiante, el nivel más sencillo. Empieza donde quieras.</translation>
    </message>
</context>
<context>
    <name>Technique</name>
    <message>
        <source>A satisfied number</source>
        <translation>Un número completo</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>El patrón 1-1</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>El patrón 1-2</translation>
    </message>
    <message>
        <source>Subtracting flags</source>
        <translation>Restar banderas</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Dos números</translation>
    </message>
    <message>
        <source>Three numbers</source>
        <translation>Tres números</translation>
    </message>
    <message>
        <source>Four or more numbers</source>
        <translation>Cuatro números o más</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>Contar las minas</translation>
    </message>
    <message>
        <source>Trying it out</source>
        <translation>Suponer y comprobar</translation>
    </message>
    <message>
        <source>All must be mines</source>
        <translation>Todas son minas</translation>
    </message>
    <message>
        <source>If a number touches only as many covered squares as it says, they are all mines.</source>
        <translation>Si un número toca justo tantas casillas tapadas como indica, todas son minas.</translation>
    </message>
    <message>
        <source>If a number already has all its mines, the other squares that it touches are safe.</source>
        <translation>Si un número ya tiene todas sus minas, las demás casillas que toca son seguras.</translation>
    </message>
    <message>
        <source>If one 1 must have its mine where the next 1 touches it too, that mine serves both.</source>
        <translation>Si un 1 solo puede tener su mina en casillas que también toca el 1 vecino, esa mina vale para los dos.</translation>
    </message>
    <message>
        <source>A 1 allows only one mine in the squares that it shares, so a higher number needs others.</source>
        <translation>Un 1 solo admite una mina en las casillas que comparte, así que un número mayor necesita otras casillas.</translation>
    </message>
    <message>
        <source>Subtract each number&apos;s flags to get what it still needs, and then compare.</source>
        <translation>Resta a cada número sus banderas para saber cuánto le falta, y luego compara.</translation>
    </message>
    <message>
        <source>Any two numbers that share squares can be compared: how many mines can they share?</source>
        <translation>Dos números con casillas en común siempre se pueden comparar: ¿cuántas minas pueden compartir?</translation>
    </message>
    <message>
        <source>Two of three numbers can be added up, and then compared with the other.</source>
        <translation>De tres números, puedes sumar dos y compararlos con el otro.</translation>
    </message>
    <message>
        <source>Add up what each set of numbers needs, and compare the two totals.</source>
        <translation>Suma lo que necesita cada grupo de números y compara los dos totales.</translation>
    </message>
    <message>
        <source>Compare the mines that are left with what the numbers still need.</source>
        <translation>Compara las minas que quedan con las que les faltan a los números.</translation>
    </message>
    <message>
        <source>Pretend that a square beside a number is a mine, or safe, and see what goes wrong.</source>
        <translation>Supón que una casilla junto a un número es una mina, o que es segura, y mira qué falla.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, as a format for QLocale.toString</comment>
        <translation>d MMM yyyy</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;Classic</source>
        <translation>C&amp;lásico</translation>
    </message>
    <message>
        <source>&amp;Monochrome</source>
        <translation>&amp;Monocromo</translation>
    </message>
</context>
<context>
    <name>ThemeDialog</name>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>Seguir al &amp;sistema</translation>
    </message>
</context>
<context>
    <name>Themes</name>
    <message>
        <source>&amp;Theme…</source>
        <translation>T&amp;ema…</translation>
    </message>
</context>
<context>
    <name>TimePanel</name>
    <message>
        <source>A pause of {length} · {needed}</source>
        <translation>Parada de {length} · {needed}</translation>
    </message>
    <message>
        <source>Wasted click {place} of {count}</source>
        <comment>of one kind</comment>
        <translation>Clic inútil {place} de {count}</translation>
    </message>
    <message>
        <source>The next click is on a square that is open already, or has a flag.</source>
        <translation>El siguiente clic cae en una casilla ya abierta o con bandera.</translation>
    </message>
    <message>
        <source>The next chord has nothing to open.</source>
        <translation>El siguiente chord no tiene nada que abrir.</translation>
    </message>
    <message>
        <source>The next chord has too few flags around it.</source>
        <translation>Al siguiente chord le faltan banderas alrededor.</translation>
    </message>
    <message>
        <source>The next chord has too many flags around it.</source>
        <translation>Al siguiente chord le sobran banderas alrededor.</translation>
    </message>
    <message>
        <source>The next chord is not on a number.</source>
        <translation>El siguiente chord no es sobre un número.</translation>
    </message>
    <message>
        <source>Only a mine&apos;s first flag is effective, and the next click does not set one.</source>
        <translation>Solo es útil la primera bandera puesta en una mina, y el siguiente clic no es eso.</translation>
    </message>
    <message>
        <source>The next click is off the board.</source>
        <translation>El siguiente clic cae fuera del tablero.</translation>
    </message>
    <message>
        <source>The next click is on a mine.</source>
        <translation>El siguiente clic cae en una mina.</translation>
    </message>
    <message numerus="yes">
        <source>%n left click(s) opened nothing</source>
        <translation>
            <numerusform>%n clic izquierdo no abrió nada</numerusform>
            <numerusform>%n clics izquierdos no abrieron nada</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chord(s) opened nothing</source>
        <translation>
            <numerusform>%n chord no abrió nada</numerusform>
            <numerusform>%n chords no abrieron nada</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n right click(s) flagged no new mine</source>
        <translation>
            <numerusform>%n clic derecho sin mina nueva</numerusform>
            <numerusform>%n clics derechos sin mina nueva</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s) missed the board</source>
        <translation>
            <numerusform>%n clic fuera del tablero</numerusform>
            <numerusform>%n clics fuera del tablero</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s) hit a mine</source>
        <translation>
            <numerusform>%n clic en una mina</numerusform>
            <numerusform>%n clics en minas</numerusform>
        </translation>
    </message>
    <message>
        <source>Where the Time Went</source>
        <translation>En qué se fue el tiempo</translation>
    </message>
    <message>
        <source>Longest pauses</source>
        <translation>Paradas más largas</translation>
    </message>
    <message>
        <source>There were none.</source>
        <translation>No hubo ninguna.</translation>
    </message>
    <message>
        <source>Wasted clicks: {count} of {all}</source>
        <translation>Clics inútiles: {count} de {all}</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Goes to the next of them.</source>
        <translation>Va al siguiente de estos clics.</translation>
    </message>
    <message>
        <source>{length} at {time}</source>
        <comment>a pause</comment>
        <translation>{length} a partir de {time}</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Opens the lesson “{lesson}”.</source>
        <translation>Abre la lección «{lesson}».</translation>
    </message>
</context>
<context>
    <name>TimeSlider</name>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>The bars are high for quick moves, and low for a pause.
A triangle is a mistake, and a ring any other guess.</source>
        <translation>Las barras son altas en las jugadas rápidas y bajas en las paradas.
Un triángulo es un error, y un anillo, cualquier otra apuesta.</translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message>
        <source>Open every square that has no mine</source>
        <translation>Abre todas las casillas sin mina</translation>
    </message>
    <message>
        <source>A number counts the mines in the squares around it.</source>
        <translation>Cada número indica cuántas minas hay a su alrededor.</translation>
    </message>
    <message>
        <source>Pick any square to begin. The first is always safe.</source>
        <translation>Empieza donde quieras: la primera casilla siempre es segura.</translation>
    </message>
    <message>
        <source>{arrows} move, {open} opens. The first is always safe.</source>
        <translation>{arrows} mueven, {open} abre. La primera es segura.</translation>
    </message>
    <message>
        <source>Tip: flag the mines that you find</source>
        <translation>Consejo: marca las minas que encuentres</translation>
    </message>
    <message>
        <source>Tip: open many squares at once</source>
        <translation>Consejo: abre varias casillas a la vez</translation>
    </message>
    <message>
        <source>Use One Click Instead</source>
        <translation>Usar un solo clic</translation>
    </message>
    <message>
        <source>So if a 1 touches only one covered square, that is a mine.</source>
        <translation>Si un 1 solo toca una casilla tapada, ahí hay una mina.</translation>
    </message>
    <message>
        <source>If a number has all its flags, its other neighbours are safe.</source>
        <translation>Si un número ya tiene sus banderas, sus demás vecinas son seguras.</translation>
    </message>
    <message>
        <source>Click a square to open it.</source>
        <translation>Haz clic en una casilla para abrirla.</translation>
    </message>
    <message>
        <source>Tap a square to open it.</source>
        <translation>Toca una casilla para abrirla.</translation>
    </message>
    <message>
        <source>{arrows} move, and {open} opens a square.</source>
        <translation>{arrows} mueven el cursor y {open} abre.</translation>
    </message>
    <message>
        <source>Press {flag} on a mine to flag it.</source>
        <translation>Pulsa {flag} sobre una mina para marcarla.</translation>
    </message>
    <message>
        <source>Press {open} on the number to open them.</source>
        <translation>Pulsa {open} sobre el número para abrirlas.</translation>
    </message>
    <message>
        <source>Click and hold a square to open it.</source>
        <translation>Mantén pulsada una casilla para abrirla.</translation>
    </message>
    <message>
        <source>Touch and hold a square to open it.</source>
        <translation>Mantén el dedo sobre una casilla para abrirla.</translation>
    </message>
    <message>
        <source>Click a mine to flag it.</source>
        <translation>Haz clic en una mina para marcarla.</translation>
    </message>
    <message>
        <source>Tap a mine to flag it.</source>
        <translation>Toca una mina para marcarla.</translation>
    </message>
    <message>
        <source>Click the number to open them.</source>
        <translation>Haz clic en el número para abrirlas.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>the four keys, to begin a sentence</comment>
        <translation>Las flechas</translation>
    </message>
    <message>
        <source>Press {key} to cancel.</source>
        <translation>Pulsa {key} para cancelar.</translation>
    </message>
    <message>
        <source>Right-click a mine to flag it.</source>
        <translation>Haz clic derecho en una mina para marcarla.</translation>
    </message>
    <message>
        <source>Touch and hold a mine to flag it.</source>
        <translation>Mantén el dedo sobre una mina para marcarla.</translation>
    </message>
    <message>
        <source>Double-click the number to open them.</source>
        <translation>Haz doble clic en el número para abrirlas.</translation>
    </message>
    <message>
        <source>Tap the number to open them.</source>
        <translation>Toca el número para abrirlas.</translation>
    </message>
    <message>
        <source>Option-click or right-click a mine to flag it.</source>
        <translation>Marca una mina con Opción+clic o clic derecho.</translation>
    </message>
</context>
<context>
    <name>TopTen</name>
    <message>
        <source>Place</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>The ten fastest wins</source>
        <translation>Las diez victorias más rápidas</translation>
    </message>
</context>
<context>
    <name>TotalsRow</name>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>% de victorias</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Racha actual</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Mejor tiempo</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>Mejor 3BV/s</translation>
    </message>
    <message>
        <source>A game is assisted by a hint, the odds, undo or a retried board.</source>
        <translation>Son ayudas las pistas, las probabilidades, deshacer y reintentar un tablero.</translation>
    </message>
    <message>
        <source>Wins among finished games. An abandoned game is no loss.</source>
        <translation>Victorias entre las partidas terminadas. Abandonar no es perder.</translation>
    </message>
    <message>
        <source>Wins in a row. A lost or abandoned game ends a streak.</source>
        <translation>Victorias seguidas. Perder o abandonar corta la racha.</translation>
    </message>
    <message>
        <source>Half of your wins were faster than the typical time.</source>
        <translation>La mitad de tus victorias bajó del tiempo típico.</translation>
    </message>
    <message>
        <source>3BV is the fewest clicks that clear a board. 3BV/s is your speed.</source>
        <translation>El 3BV es el mínimo de clics para resolver un tablero. El 3BV/s es tu velocidad.</translation>
    </message>
    <message numerus="yes">
        <source>%n abandoned</source>
        <comment>games</comment>
        <translation>
            <numerusform>%n abandonada</numerusform>
            <numerusform>%n abandonadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n assisted</source>
        <comment>wins</comment>
        <translation>
            <numerusform>%n con ayuda</numerusform>
            <numerusform>%n con ayuda</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n won</source>
        <comment>games</comment>
        <translation>
            <numerusform>%n&#xa0;ganada</numerusform>
            <numerusform>%n&#xa0;ganadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lost</source>
        <comment>games</comment>
        <translation>
            <numerusform>%n&#xa0;perdida</numerusform>
            <numerusform>%n&#xa0;perdidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: {value}</source>
        <translation>Mejor: {value}</translation>
    </message>
    <message>
        <source>Typical: {value}</source>
        <translation>Típico: {value}</translation>
    </message>
    <message>
        <source>Best assisted time</source>
        <translation>Mejor tiempo con ayuda</translation>
    </message>
    <message>
        <source>Best assisted 3BV/s</source>
        <translation>Mejor 3BV/s con ayuda</translation>
    </message>
</context>
<context>
    <name>TouchSection</name>
    <message>
        <source>Touch</source>
        <translation>Pantalla táctil</translation>
    </message>
    <message>
        <source>&amp;Long press, in milliseconds:</source>
        <translation>Pulsación &amp;larga, en milisegundos:</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>{first} {second}</source>
        <comment>two whole sentences</comment>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>{caption}: {value}</source>
        <translation>{caption}: {value}</translation>
    </message>
    <message>
        <source>{number} s</source>
        <comment>seconds</comment>
        <translation>{number} s</translation>
    </message>
    <message>
        <source>{number} seconds</source>
        <comment>with decimals</comment>
        <translation>{number} segundos</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) {seconds}</source>
        <translation>
            <numerusform>%n minuto y {seconds}</numerusform>
            <numerusform>%n minutos y {seconds}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>a 50/50</source>
        <translation>un 50/50</translation>
    </message>
    <message>
        <source>an early guess</source>
        <comment>one that should have been left for last</comment>
        <translation>apuesta prematura</translation>
    </message>
    <message>
        <source>a certain mine</source>
        <translation>mina deducible</translation>
    </message>
    <message>
        <source>safe</source>
        <comment>a move</comment>
        <translation>segura</translation>
    </message>
    <message>
        <source>the start</source>
        <comment>the first moves of a game</comment>
        <translation>el inicio</translation>
    </message>
    <message>
        <source>an unavoidable guess</source>
        <translation>apuesta inevitable</translation>
    </message>
    <message>
        <source>a poor guess</source>
        <translation>mala apuesta</translation>
    </message>
    <message>
        <source>a needless risk</source>
        <translation>riesgo innecesario</translation>
    </message>
    <message>
        <source>a good guess</source>
        <translation>buena apuesta</translation>
    </message>
</context>
<context>
    <name>Walk</name>
    <message>
        <source>Squares with a dashed edge are only pretend: do not play them.</source>
        <translation>Las casillas de borde discontinuo son solo suposiciones: no las juegues.</translation>
    </message>
    <message>
        <source>Now try square {letter} both ways.</source>
        <translation>Ahora prueba los dos casos de la casilla {letter}.</translation>
    </message>
    <message>
        <source>Pretend that square {letter} is a mine, and see what goes wrong.</source>
        <translation>Supón que la casilla {letter} es una mina y mira qué falla.</translation>
    </message>
    <message>
        <source>Pretend that square {letter} is safe, and see what goes wrong.</source>
        <translation>Supón que la casilla {letter} es segura y mira qué falla.</translation>
    </message>
    <message>
        <source>First pretend that {letter} is a mine.</source>
        <translation>Primero supón que {letter} es una mina.</translation>
    </message>
    <message>
        <source>First pretend that {letter} is safe.</source>
        <translation>Primero supón que {letter} es segura.</translation>
    </message>
    <message>
        <source>It failed with {letter} safe, so go back and pretend that it is a mine.</source>
        <translation>Con {letter} segura no funciona: vuelve atrás y supón que es una mina.</translation>
    </message>
    <message>
        <source>It failed with a mine at {letter}, so go back and pretend that it is safe.</source>
        <translation>Con una mina en {letter} no funciona: vuelve atrás y supón que es segura.</translation>
    </message>
    <message>
        <source>That is impossible.</source>
        <translation>Eso es imposible.</translation>
    </message>
    <message>
        <source>Pretending that A was safe led to something impossible.</source>
        <translation>Suponer que A era segura llevó a algo imposible.</translation>
    </message>
    <message>
        <source>Pretending that A was a mine led to something impossible.</source>
        <translation>Suponer que A era una mina llevó a algo imposible.</translation>
    </message>
    <message>
        <source>With A safe, every possible way went wrong.</source>
        <translation>Con A segura, fallan todos los casos posibles.</translation>
    </message>
    <message>
        <source>With a mine at A, every possible way went wrong.</source>
        <translation>Con una mina en A, fallan todos los casos posibles.</translation>
    </message>
    <message>
        <source>There are too many cases to show, but every layout that fits has a mine at A.</source>
        <translation>Son demasiados casos para mostrarlos, pero toda distribución que encaja tiene una mina en A.</translation>
    </message>
    <message>
        <source>There are too many cases to show, but no layout that fits has a mine at A.</source>
        <translation>Son demasiados casos para mostrarlos, pero ninguna distribución que encaje tiene una mina en A.</translation>
    </message>
    <message>
        <source>So A is really a mine.</source>
        <translation>Así que, en realidad, A es una mina.</translation>
    </message>
    <message>
        <source>So A is really safe.</source>
        <translation>Así que, en realidad, A es segura.</translation>
    </message>
    <message>
        <source>So A is really safe, and its flag is wrong.</source>
        <translation>Así que, en realidad, A es segura y su bandera es incorrecta.</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <translation>Paso {step} de {steps}</translation>
    </message>
    <message numerus="yes">
        <source>Then the circled {number} would have all its mines, so its other square(s) would be safe.</source>
        <translation>
            <numerusform>Entonces el {number} del círculo ya tendría todas sus minas, y su otra casilla sería segura.</numerusform>
            <numerusform>Entonces el {number} del círculo ya tendría todas sus minas, y sus otras casillas serían seguras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then the circled {number} would need 1 more, with only one square left: a mine.</source>
        <translation>Entonces al {number} del círculo le faltaría 1 mina y solo le quedaría una casilla: sería una mina.</translation>
    </message>
    <message numerus="yes">
        <source>Then the circled {number} would need %n more, with only %n square(s) left: all mines.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>Entonces al {number} del círculo le faltaría %n mina y solo le quedaría una casilla: sería una mina.</numerusform>
            <numerusform>Entonces al {number} del círculo le faltarían %n minas y solo le quedarían %n casillas: todas serían minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then the circled {number} would touch %n mine(s).</source>
        <translation>
            <numerusform>Pero entonces el {number} del círculo tocaría %n mina.</numerusform>
            <numerusform>Pero entonces el {number} del círculo tocaría %n minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then the circled {number} could touch at most %n mine(s).</source>
        <translation>
            <numerusform>Pero entonces el {number} del círculo tocaría como mucho %n mina.</numerusform>
            <numerusform>Pero entonces el {number} del círculo tocaría como mucho %n minas.</numerusform>
        </translation>
    </message>
    <message>
        <source>But then the circled {number} would touch no mine at all.</source>
        <translation>Pero entonces el {number} del círculo no tocaría ninguna mina.</translation>
    </message>
    <message numerus="yes">
        <source>That is %n pretend mine(s) so far.</source>
        <translation>
            <numerusform>Hasta aquí va %n mina supuesta.</numerusform>
            <numerusform>Hasta aquí van %n minas supuestas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes {sum}, but the board has only %n mine(s) left to find.</source>
        <comment>sum: 4, or 1 + 3 = 4</comment>
        <translation>
            <numerusform>El total es {sum}, pero en el tablero solo queda %n mina por encontrar.</numerusform>
            <numerusform>El total es {sum}, pero en el tablero solo quedan %n minas por encontrar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes at most {sum}, but the board has %n mine(s) left to find.</source>
        <comment>sum: 4, or 1 + 3 = 4</comment>
        <translation>
            <numerusform>El total es como mucho {sum}, pero en el tablero queda %n mina por encontrar.</numerusform>
            <numerusform>El total es como mucho {sum}, pero en el tablero quedan %n minas por encontrar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n other covered square(s) could hold %n mine(s).</source>
        <translation>
            <numerusform>En la otra casilla tapada cabría %n mina.</numerusform>
            <numerusform>En las otras %n casillas tapadas cabrían %n minas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No other covered square is left.</source>
        <translation>No queda ninguna otra casilla tapada.</translation>
    </message>
    <message numerus="yes">
        <source>The circled number would put %n more mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>El número del círculo tendría %n mina más en las casillas rayadas.</numerusform>
            <numerusform>El número del círculo tendría %n minas más en las casillas rayadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers would put {sum} more mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Los números con círculo tendrían {sum} mina más en las casillas rayadas.</numerusform>
            <numerusform>Los números con círculo tendrían {sum} minas más en las casillas rayadas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Way</name>
    <message>
        <source>Each circled number touches only as many covered squares as it says: all mines.</source>
        <translation>Cada número con círculo toca justo tantas casillas tapadas como indica: todas son minas.</translation>
    </message>
    <message>
        <source>Each circled number already has all its mines, so the ticked squares are safe.</source>
        <translation>Cada número con círculo ya tiene todas sus minas, así que las casillas con ✓ son seguras.</translation>
    </message>
    <message>
        <source>A pale flag is a mine that is already proven.</source>
        <translation>Una bandera tenue es una mina ya demostrada.</translation>
    </message>
    <message>
        <source>A pale tick is already proven safe, and counts as open.</source>
        <translation>Un ✓ tenue es una casilla segura ya demostrada, y cuenta como abierta.</translation>
    </message>
    <message>
        <source>{step} · {technique}</source>
        <translation>{step} · {technique}</translation>
    </message>
</context>
<context>
    <name>_GroupButton</name>
    <message>
        <source>in doubt</source>
        <translation>en duda</translation>
    </message>
</context>
</TS>

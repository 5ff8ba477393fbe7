dialog-help = Ayuda
dialog-more = Más
dialog-log = Registro
dialog-new-key = Nueva tecla
dialog-done = listo
dialog-copied = Copiado
dialog-select-by-hand = seleccionar a mano
dialog-time-to-select =
    La terminal controla el ratón durante { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }: selecciona el texto.
dialog-copy-advice = Si no se pega, tu terminal no puede copiar: selecciónalo a mano.
dialog-confirm-title = ¿{ $verb }?
dialog-not-now = Ahora no
dialog-recovery-code = Código de recuperación
dialog-recovery-code-saved = Ya lo guardé
dialog-ship = Poner en
dialog-cell = Tiro a
dialog-shot = Tiro
dialog-shot-example = B4 tocado
dialog-sketch = Llenar/vaciar
dialog-jump = Ir al turno
dialog-chat = Chat
dialog-name = Tu nombre
dialog-name-explanation = ¿Cómo quieres que te llame el juego?
dialog-introduction-explanation = Tu rival lo verá. Solo se pregunta una vez.
dialog-room = Sala
dialog-room-explanation = Una palabra que hayas acordado con tu rival.
dialog-opponent = Buscar a alguien
dialog-opponent-explanation = El nombre de alguien de este servidor, aunque no esté ahora.
dialog-tournament = Nuevo torneo
dialog-tournament-explanation = ¿Cómo se llama?
dialog-puzzle = Pegar un puzle
dialog-puzzle-explanation-by-lines = Pega su ID o su dirección de puzz.link. O escribe las filas, cada una con su total, luego los totales de las columnas y después una línea vacía. Las casillas son . ~ o ^ v < > = y #.
dialog-puzzle-explanation = Pega su ID, su dirección de puzz.link o su cuadrícula. O escribe las filas separadas por /, cada una con su total, y luego los totales de las columnas. Las casillas son . ~ o ^ v < > = y #.
dialog-clues = Escribir datos
dialog-clues-explanation = Escribe totales, como filas 2 0 3 o columna 4 2, o casillas y una pieza, como «B4 o». Piezas: ~ o ^ v < > = #. Un punto borra una.
dialog-fleet = Flota
dialog-fleet-explanation = El largo de cada barco, como 3 2 2 1 1 1.
dialog-first-player = Jugador 1
dialog-first-player-explanation = ¿Quién coloca y dispara primero?
dialog-second-player = Jugador 2
dialog-second-player-explanation = ¿Y quién es su rival?
dialog-rules-file = Archivo de reglas
dialog-rules-file-explanation = El nombre del archivo, con su carpeta.
dialog-new-name = Nombre
dialog-new-name-explanation = Hasta 24 caracteres.
dialog-challenge = Aceptar un reto
dialog-challenge-explanation = Pega la línea que te enviaron o escribe su código.
dialog-invitation = Unirse a una partida
dialog-invitation-explanation = La dirección y el código de la pantalla del anfitrión.

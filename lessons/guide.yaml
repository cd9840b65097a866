# The parts of the teacher's guide that are about the whole course. Texts are Markdown.
# What it says of each lesson comes from that lesson, and from its guide.en.md and guide.es.md.

untried:
  en: >
    **This guide has not been tried in a classroom.** A language model wrote it, in both languages.
    Its times are estimates, and its misconceptions are expected, not observed.
  es: >
    **Esta guía no se ha probado en un aula.** La escribió un modelo de lenguaje, en los dos idiomas.
    Los tiempos son estimaciones, y las ideas equivocadas son las previsibles, no las observadas.

opening:
  - text:
      en: >
        Pupils from about 12 learn to program by predicting what a game will do, running it, and
        mending it. You do not need to know C: Rebote checks their code, and says what is wrong.
        Read this page, a plan, and the page of the lesson that you give next. `rebote guide` writes
        all this from the lessons, and `rebote guide LESSON` does it for one, your own too.
      es: >
        A partir de unos 12 años, se aprende a programar prediciendo qué hará un juego, ejecutándolo
        y arreglándolo. No necesitas saber C: Rebote comprueba el código y dice qué falla. Lee esta
        página, un plan y la página de la próxima lección. `rebote guide` escribe todo esto a partir
        de las lecciones, y `rebote guide LECCIÓN` lo hace para una, también si es tuya.
  - title: {en: The day before, es: El día anterior}
    text:
      en: |
        1. Open Rebote on a pupil's computer. It needs no internet and no accounts.
        2. Do the lesson yourself. Take the hints freely: the last one all but gives the answer.
        3. Make a shared folder, or bring a USB stick, for handing in.
        4. For paper, use **For Teachers** in the main menu: the open lesson's worksheet and answer
           key, of the steps that you tick. The compact worksheet is at most two sheets.
      es: |
        1. Abre Rebote en un equipo del aula. No necesita internet ni cuentas.
        2. Haz tú la lección. Pide todas las pistas: la última casi da la respuesta.
        3. Prepara una carpeta compartida, o una memoria USB, para las entregas.
        4. Si quieres papel, usa **Para docentes** en el menú principal: la hoja de trabajo y el
           solucionario de la lección abierta, con los pasos que marques. La forma compacta ocupa
           cuatro páginas como mucho.
  - title: {en: In the room, es: En clase}
    text:
      en: |
        - On a shared login, each pupil first gives their name in the header, so that their work is kept apart.
        - In pairs, one types and the other reads aloud. They swap at each step.
        - At a question, ask for a show of hands before anyone runs it. A wrong prediction costs
          nothing. **Projector Mode** makes your own screen readable from the back.
        - Whoever finishes early does the lesson's goals, and then changes its game in the workshop.
      es: |
        - Si la sesión es compartida, cada estudiante pone primero su nombre en la cabecera, para guardar su trabajo aparte.
        - En parejas, una persona escribe y la otra lee en voz alta. Se cambian en cada paso.
        - Ante una pregunta, que voten a mano alzada antes de ejecutar. Equivocarse no penaliza. Con
          el **Modo proyector**, tu pantalla se lee desde el fondo.
        - Quien termine antes hace los retos de la lección, y luego cambia su juego en el taller.
  - title: {en: When a pupil is stuck, es: Cuando alguien se atasca}
    text:
      en: |
        1. “What should happen, and what happens instead?” Have them say both.
        2. “Read me the message.” For a typing mistake, look at the marked line and the one above it:
           a missing `;` or `}`, a capital letter, or `1,5` for `1.5`.
        3. “Pause, and go one tick at a time. Which number is the first to be wrong?” A tick is one
           turn of the game's loop, and **Step by line** shows it with the real numbers.
        4. One hint, then another try. The table on each lesson's page has the first.
      es: |
        1. «¿Qué debería pasar, y qué pasa?». Que diga las dos cosas.
        2. «Léeme el mensaje». Si es un error de escritura, hay que mirar la línea marcada y la anterior:
           falta un `;` o una `}`, sobra una mayúscula, o pone `1,5` en vez de `1.5`.
        3. «Pausa y avanza tic a tic. ¿Cuál es el primer número que sale mal?». Un tic es una vuelta
           del bucle del juego, y **Línea a línea** lo muestra con los números reales.
        4. Una pista, y otro intento. La tabla de cada lección trae la primera.
  - title: {en: "Handing in, and seeing the class", es: Las entregas y la clase}
    text:
      en: >
        At the end of a session each pupil chooses **Hand In…** in the main menu. That writes one
        file, named for them, with their progress, code and games. Then you choose **For Teachers ›
        Open a Folder of Hand-ins…**, or run `rebote class FOLDER`. You see who is stuck where, how the
        class answered each question, and their code and games. Start the next session with the
        question that most got wrong. The manual's page “The class” has the rest.
      es: >
        Al final de la sesión, cada estudiante elige **Entregar…** en el menú principal. Eso guarda un
        archivo con su nombre, su progreso, su código y sus juegos. Después usa **Para docentes › Abrir
        una carpeta de entregas…**, o `rebote class CARPETA`. Verás quién se ha atascado y dónde,
        qué respondió la clase, y su código y sus juegos. Empieza la siguiente sesión por la pregunta
        más fallada. El resto está en la página «La clase» del manual.

# A lesson's minutes are its own. The last activity of a session has those that are left.
one-hour:
  title: {en: A single hour, es: Una sola hora}
  text:
    en: >
      For a group that has never programmed. Everyone writes code, and leaves having changed a game.
      For a group that has, give the lesson `bounce` in its place.
    es: >
      Para un grupo que nunca ha programado. Todos escriben código, y salen habiendo cambiado un juego.
      Si el grupo ya programa, da en su lugar la lección `bounce`.
  minutes: 60
  sessions:
    - do:
        - minutes: 5
          en: "Project the last step of the lesson below, and let someone play it. Ask: what must the computer remember to run this?"
          es: "Proyecta el último paso de la lección de abajo, y que alguien juegue. Pregunta: ¿qué tiene que recordar el equipo para que funcione?"
        - lesson: first-lines
          steps: circle..keys
          en: Do the first step together, and the rest in pairs. Stop everyone at the bug, and take a vote on its question.
          es: El primer paso, entre todos; el resto, en parejas. Al llegar al fallo, para la clase y que voten su pregunta.
        - minutes: 17
          en: Everyone jumps to the last step and presses **Open in the workshop**. They change a colour, a size and a speed, saying first what each change will do.
          es: Todos saltan al último paso y presionan **Abrir en el taller**. Cambian un color, un tamaño y una velocidad, diciendo antes qué hará cada cambio.
        - en: They play a neighbour's game, and guess what was changed. **Share** saves a game as a web page to take home.
          es: Juegan al de al lado y adivinan qué ha cambiado. **Compartir** guarda el juego como una página web para llevar a casa.

six-weeks:
  title: {en: Six weeks to a game of their own, es: Seis semanas hasta un juego propio}
  text:
    en: >
      Two sessions of an hour a week, for a group that has never programmed. Weeks 1 and 2 teach the
      language, 3 and 4 build a Pong, and 5 and 6 are for each pupil's own game. A session's last
      activity is also its slack, for a lesson that runs over. With shorter
      sessions, trim the activities that are not lessons.
    es: >
      Dos sesiones de una hora por semana, para un grupo que nunca ha programado. Las semanas 1 y 2
      enseñan el lenguaje; en la 3 y la 4 se construye un Pong; la 5 y la 6 son para el juego de cada
      estudiante. La última actividad de cada sesión sirve también de margen, por si la lección se
      alarga. Si tus sesiones son más cortas, recorta las actividades que no son lecciones.
  minutes: 60
  sessions:
    - week: 1
      do:
        - minutes: 10
          en: Play a game from **New Game** on the projector, and say that they will make one. Each pupil opens Rebote and gives their name.
          es: Juega en el proyector a uno de **Juego nuevo**, y anuncia que harán uno. Cada estudiante abre Rebote y pone su nombre.
        - {lesson: first-lines, steps: circle..divide}
        - minutes: 15
          en: In a new, empty game they draw a face from circles, and make one part of it move.
          es: En un juego nuevo y vacío, dibujan una cara con círculos y hacen que una parte se mueva.
        - en: Show how to hand in, and see that every file arrives.
          es: Enseña cómo se entrega, y comprueba que llegan todos los archivos.
    - week: 1
      do:
        - minutes: 5
          en: "Write `x = 10; x += 3; x += 3;` on the board. What is `x` now? (16.)"
          es: "Escribe en la pizarra `x = 10; x += 3; x += 3;`. ¿Cuánto vale `x`? (16)."
        - {lesson: first-lines, steps: if..play}
        - minutes: 20
          en: They open that game in the workshop and add one rule with `if`, such as falling faster after five points.
          es: Abren ese juego en el taller y añaden una regla con `if`, como caer más rápido a partir de cinco puntos.
        - en: Discuss the lesson's question, and hand in.
          es: Debate sobre la pregunta de la lección, y entrega.
    - week: 2
      do:
        - minutes: 10
          en: "Five pupils stand in a row, holding the numbers 0 to 4: an array. Another walks along it as the loop. What happens if they ask for number 5?"
          es: "Cinco estudiantes en fila, con los números del 0 al 4, son un array. Otro la recorre, como el bucle. ¿Qué pasa si pide el número 5?"
        - {lesson: many-things, steps: function..structs}
        - minutes: 15
          en: They turn their face from session 1 into a function, and draw a row of faces with a loop.
          es: Convierten la cara de la sesión 1 en una función, y dibujan una fila de caras con un bucle.
        - en: Project two of the results, and hand in.
          es: Proyecta dos de los resultados. Entrega.
    - week: 2
      do:
        - minutes: 5
          en: Project the question that most got wrong last time, and vote again.
          es: Proyecta la pregunta más fallada la última vez, y que vuelvan a votar.
        - lesson: many-things
          steps: sprite..play
          en: Do the steps on pointers together. Pupils need only read them, not write them in their games.
          es: Los pasos de punteros, entre todos. Basta con saber leerlos; no los necesitan en sus juegos.
        - minutes: 20
          en: They open that game in the workshop, and give it their own picture and sounds.
          es: Abren ese juego en el taller, y le ponen su propio dibujo y sus sonidos.
        - en: Discuss the lesson's question, and hand in.
          es: Debate sobre la pregunta de la lección, y entrega.
    - week: 3
      do:
        - lesson: bounce
          en: Its two bugs are the ones that they are about to write.
          es: Sus dos fallos son los que están a punto de cometer.
        - lesson: your-pong
          steps: ball..walls
          en: From here on, each pupil has a file of their own.
          es: Desde aquí, cada estudiante tiene su propio archivo.
        - en: "On the board, list what their Pong still lacks. Hand in."
          es: "Anota en la pizarra lo que le falta todavía a su Pong. Entrega."
    - week: 3
      do:
        - minutes: 5
          en: Anyone who was away or is lost presses **Take a working file**. Their own is kept.
          es: Quien faltó o se ha perdido presiona **Tomar un archivo que funciona**. El suyo se conserva.
        - {lesson: your-pong, steps: serve..fair}
        - en: They try to beat a neighbour's rival, and hand in.
          es: Intentan ganar al rival de otra persona. Entrega.
    - week: 4
      do:
        - {lesson: your-pong, steps: score..share}
        - minutes: 20
          en: Give out the rubric. In pairs, they mark each other's Pong with it, and each makes one improvement.
          es: Reparte la rúbrica. En parejas, evalúan con ella el Pong de la otra persona, y cada cual hace una mejora.
        - en: Discuss the lesson's question, and hand in.
          es: Debate sobre la pregunta de la lección, y entrega.
    - week: 4
      do:
        - minutes: 15
          en: They play the games under **New Game**, and pick the one nearest to their own idea.
          es: Prueban los juegos de **Juego nuevo**, y eligen el más parecido a su idea.
        - minutes: 25
          en: "Each plans a game on one sheet: a sketch, the keys, how to score, how it ends, and three rules written as “if…, then…”."
          es: "Cada cual planea su juego en una hoja: un boceto, las teclas, cómo se puntúa, cómo termina y tres reglas escritas como «si…, entonces…»."
        - en: "Approve each plan once it has one screen, one player and one kind of danger. The rest goes under “if there is time”. Those who are approved start, and hand in."
          es: "Aprueba cada plan cuando tenga una pantalla, un personaje y un solo tipo de peligro. Lo demás va en «si da tiempo». Quien lo tenga aprobado, empieza y entrega."
    - week: 5
      do:
        - minutes: 5
          en: "Show **Add…** and **Help** in the workshop. The rule from now on: one small change, then play."
          es: "Enseña **Añadir…** y **Ayuda** en el taller. La norma desde hoy: un cambio pequeño, y a jugar."
        - minutes: 48
          en: "They build. By the end, the player moves and the first of their three rules works."
          es: "Construyen. Al terminar, el personaje se mueve y funciona la primera de sus tres reglas."
        - en: Each writes the next thing to do as a comment at the top of their file, and hands in.
          es: Cada cual anota lo siguiente que hará, en un comentario al principio de su archivo, y entrega.
    - week: 5
      do:
        - minutes: 10
          en: Project a volunteer's bug. The class puts its symptom into words, and you type those into the search on the page of lessons.
          es: Proyecta el fallo de alguien que se ofrezca. La clase describe el síntoma, y tú lo escribes en el buscador de las lecciones.
        - minutes: 45
          en: "They build. By the end, the game can be won or lost, and started again."
          es: "Construyen. Al terminar, se puede ganar o perder, y volver a empezar."
        - {en: Hand in., es: Entrega.}
    - week: 6
      do:
        - minutes: 15
          en: Two classmates play each game while its author watches in silence, and notes three problems.
          es: Dos personas prueban cada juego. Quien lo hizo mira en silencio y anota tres problemas.
        - minutes: 40
          en: They mend those problems, and then add a title and sounds. No new rules.
          es: Arreglan esos problemas, y luego añaden un título y sonidos. Nada de reglas nuevas.
        - {en: Hand in., es: Entrega.}
    - week: 6
      do:
        - minutes: 10
          en: Last touches. Each pupil saves their own game with **Share**, and hands in.
          es: Últimos retoques. Cada estudiante guarda su propio juego con **Compartir**, y entrega.
        - minutes: 40
          en: "A games fair: half show and half play, and then they swap. Go round with the rubric, and ask each author its last question."
          es: "Feria de juegos: la mitad enseña y la mitad juega, y luego se cambian. Pasa con la rúbrica, y hazle a cada cual su última pregunta."
        - en: "Each writes down one bug that they met: symptom, cause and fix. `rebote class FOLDER -o games.html` makes one page of all their games."
          es: "Cada cual escribe un fallo que tuvo: síntoma, causa y corrección. `rebote class CARPETA -o juegos.html` reúne todos los juegos en una página."

rubric:
  title: {en: A rubric for a game, es: Rúbrica para un juego}
  text:
    en: >
      Play for a minute, look at the code, and ask one question. Give each row from 1 to 3 points, or
      0 if there is nothing to mark: 18 in all. Twelve is a game that meets the unit's aims. Starting
      from one of Rebote's games is fine: mark what the pupil changed.
    es: >
      Juega un minuto, mira el código y haz una pregunta. Da a cada fila de 1 a 3 puntos, o 0 si no hay
      nada que evaluar: 18 en total. Con 12, el juego cumple los objetivos de la unidad. Vale partir de
      un juego de Rebote: evalúa lo que haya cambiado.
  rows:
    - - {en: What, es: Qué}
      - {en: 1 point, es: 1 punto}
      - {en: 2 points, es: 2 puntos}
      - {en: 3 points, es: 3 puntos}
    - - {en: "**It works**", es: "**Funciona**"}
      - {en: "It starts, but sticks or stops within a minute.", es: "Arranca, pero se atasca o se para antes de un minuto."}
      - {en: "A minute of ordinary play goes well.", es: "Un minuto de juego normal va bien."}
      - {en: "It also survives the edges, two keys at once, and a second game.", es: "También aguanta los bordes, dos teclas a la vez y una segunda partida."}
    - - {en: "**It is a game**", es: "**Es un juego**"}
      - {en: "The player can move something.", es: "Se puede mover algo."}
      - {en: "There is an aim, and a way to win or lose.", es: "Hay un objetivo, y se puede ganar o perder."}
      - {en: "It gets harder, and skill makes a difference.", es: "Se vuelve más difícil, y la habilidad cuenta."}
    - - {en: "**It is clear**", es: "**Se entiende**"}
      - {en: "Its author has to explain it.", es: "Hay que explicarlo para poder jugar."}
      - {en: "The screen shows the keys and the score.", es: "La pantalla muestra las teclas y los puntos."}
      - {en: "Each hit, point and ending is also seen or heard.", es: "Además, cada golpe, punto y final se ve o se oye."}
    - - {en: "**It is their own**", es: "**Es suyo**"}
      - {en: "Colours, pictures or numbers are changed.", es: "Cambia colores, dibujos o números."}
      - {en: "One rule is new.", es: "Tiene una regla nueva."}
      - {en: "Three rules are new, and they work together.", es: "Tiene tres reglas nuevas que encajan entre sí."}
    - - {en: "**The code reads well**", es: "**El código se lee bien**"}
      - {en: "Names such as `a` and `b2` say nothing.", es: "Nombres como `a` y `b2` no dicen nada."}
      - {en: "From the names, you can find where the speed is set.", es: "Por los nombres, encuentras dónde se fija la velocidad."}
      - {en: "It is also cut into short, named functions, with loops in place of copied lines.", es: "Además, se divide en funciones cortas con nombre, y usa bucles en vez de líneas copiadas."}
    - - {en: "**They can explain it.** Point at a line: “What if this were gone?”", es: "**Sabe explicarlo.** Señala una línea: «¿Y si la quitamos?»"}
      - {en: "They have to try it to know.", es: "Tiene que probarlo para saberlo."}
      - {en: "They predict it rightly.", es: "Lo predice bien."}
      - {en: "They also tell of a bug: its symptom, cause and fix.", es: "Además, cuenta un fallo: síntoma, causa y corrección."}

# `pieces` has a line for each name that `teaches-c` can take.
c:
  title: {en: The C in plain words, es: El C en palabras sencillas}
  text:
    en: >
      A game has three parts: `start` runs once, `tick` changes the numbers many times a second, and
      `draw` paints them. Lines run from the top down. What follows `//` is a comment, for people.
    es: >
      Un juego tiene tres partes: `start` se ejecuta una vez, `tick` cambia los números muchas veces
      por segundo y `draw` los pinta. Las líneas van de arriba abajo. Lo que sigue a `//` es un comentario.
  pieces:
    call: {en: "An order, with its numbers in brackets and `;` at the end: `circle(100, 50, 20);`.", es: "Una orden, con sus números entre paréntesis y `;` al final: `circle(100, 50, 20);`."}
    variable: {en: "Keeps a value under a name. Read `=` as “becomes”.", es: "Guarda un valor con un nombre. `=` se lee «pasa a valer»."}
    update: {en: "`x += 3` adds 3 to `x`. Likewise `-=`, `*=` and `/=`.", es: "`x += 3` suma 3 a `x`. Igual con `-=`, `*=` y `/=`."}
    increment: {en: "Adds 1. `--` takes 1 away.", es: "Suma 1. `--` resta 1."}
    int: {en: "A whole number. Dividing two drops the decimals: `1 / 2` is 0.", es: "Un número entero. Al dividir dos se pierden los decimales: `1 / 2` da 0."}
    double: {en: "A number with decimals, written with a point.", es: "Un número con decimales, que se escribe con punto."}
    const: {en: "The code cannot change this value.", es: "El código no puede cambiar este valor."}
    text: {en: "Text. `%d` in it is replaced by a whole number.", es: "Un texto. Dentro, `%d` se cambia por un número entero."}
    if: {en: "Does the next order only when its test is true.", es: "«Si»: hace la orden siguiente solo cuando se cumple la condición."}
    compare: {en: "Tests. `==` is “equals”, `!=` “differs from”, and `<=` “at most”.", es: "Comparaciones. `==` es «igual a»; `!=`, «distinto de»; `<=`, «como mucho»."}
    else: {en: "What to do when the `if` was false.", es: "«Si no»: qué hacer cuando el `if` no se cumple."}
    and: {en: "Both tests are true.", es: "«Y»: se cumplen las dos condiciones."}
    or: {en: "At least one test is true.", es: "«O»: se cumple al menos una."}
    not: {en: "The opposite of a test.", es: "«No»: lo contrario de una condición."}
    bool: {en: "A switch: `true` or `false`.", es: "Un interruptor: `true` (verdadero) o `false` (falso)."}
    braces: {en: "Make several orders count as one. Indenting does not.", es: "Juntan varias órdenes en una. La sangría no lo hace."}
    function: {en: "Gives a name to some orders. They run when it is called.", es: "Da nombre a unas órdenes. Se ejecutan cuando se la llama."}
    argument: {en: "A value handed to a function, which gets a copy.", es: "Un valor que se pasa a una función, que recibe una copia."}
    return: {en: "Leaves the function, perhaps with an answer.", es: "Sale de la función, quizá con un resultado."}
    for: {en: "Repeats and counts: `for (int i = 0; i < 5; i++)` goes from 0 to 4.", es: "Repite y cuenta: `for (int i = 0; i < 5; i++)` va de 0 a 4."}
    while: {en: "Repeats as long as its test is true.", es: "«Mientras»: repite mientras se cumpla la condición."}
    break: {en: "Leaves a loop. `continue` skips to its next turn.", es: "Sale de un bucle. `continue` salta a la vuelta siguiente."}
    array: {en: "One place in a numbered row of values. The first is 0.", es: "Un lugar de una fila numerada de valores. El primero es el 0."}
    struct: {en: "A part of a thing: `ball.x` is “the ball's x”.", es: "Una parte de algo: `ball.x` es «la x de la pelota»."}
    pointer: {en: "A pointer leads to the real thing, not a copy. `&` makes one, and `*` follows it.", es: "Un puntero lleva al original, no a una copia. `&` lo crea y `*` lo sigue."}
    arrow: {en: "Like the dot, through a pointer: `ball->x` is “the ball's x”.", es: "Como el punto, a través de un puntero: `ball->x` es «la x de la pelota»."}
    remainder: {en: "The remainder: `7 % 3` is 1.", es: "El resto: `7 % 3` da 1."}
    choice: {en: "`a ? b : c` is `b` if `a` is true, and otherwise `c`.", es: "`a ? b : c` vale `b` si se cumple `a`, y si no, `c`."}
    cast: {en: "Changes a number's kind: `(int)2.9` is 2.", es: "Cambia el tipo de un número: `(int)2.9` da 2."}
    char: {en: "One letter or sign.", es: "Una sola letra o signo."}
    enum: {en: "Names for the numbers 0, 1, 2…", es: "Nombres para los números 0, 1, 2…"}
    switch: {en: "Jumps to the `case` that matches a value.", es: "Salta al `case` que coincide con un valor."}
    static: {en: "Before a function: only this file uses it. Read past it.", es: "Delante de una función: solo la usa este archivo. Se puede pasar por alto."}

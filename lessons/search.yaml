# What search knows of each language. Case, accents and regular endings do not matter.
#
#   filler   words that say nothing about a symptom, and are dropped
#   alike    on each line, words that count as one
#   things   what every game has: these help to rank the steps, but never find one alone
#   topics   subjects of their own: asked about one, search finds only steps that are about it

en:
  filler: >
    a an the this that these those there here it its itself i im ive me my mine we our you your he
    his him she her they them their is are was were be been being am do does did doing done has have
    had having get gets got getting will would should could can may might must to of in on at by for
    from with as and or but so if then than when whenever while why how what which who where just
    also too very really quite pretty kind sort like some something thing things stuff any even
    though although because about it's that's please help problem bug fix make makes made making
    want try trying seem seems look looks go goes going went gone code program game work works
    basically actually literally totally completely super weird bit lol ok okay hey hi anyone
    idk somehow apparently maybe
  things: ball player paddle screen move key not
  topics: >
    sound music audio volume camera scroll zoom parallax animation png jpg texture blurry
    transparent font shader 3d multiplayer online server network wifi internet gamepad joystick
    touchscreen file save load install download compile compiler syntax import segfault export
    publish exe pathfinding inventory dialogue tetris chess password printer
  alike:
    - not no never doesnt dont wont cant cannot isnt didnt without nothing
    - player character guy hero sprite dude avatar mario
    - paddle bat racket racquet
    - opponent ai cpu bot rival
    - computer pc laptop machine chromebook monitor
    - screen canvas
    - floor ground
    - edge border boundary rim
    - ledge cliff
    - brick block
    - coin item gem pickup collectible pellet
    - food apple fruit
    - score point
    - key button arrow keyboard wasd w
    - press tap
    - hold held
    - segment piece
    - bullet projectile laser
    - list array
    - centre center middle
    - half halfway partly partway
    - stuck stick sticky glued trapped jammed cling
    - snag catch caught trip stumble
    - shake shook shaky vibrate jitter jittery tremble wobble twitch wiggle rattle quiver jiggle shiver buzz oscillate
    - flicker blink flash
    - stutter jerky choppy
    - freeze froze frozen hang hiccup hitch
    - sink sank sunk bury embed submerged
    - through thru
    - fall fell fallen drop
    - fast faster quick quicker quickly rapidly
    - slow slower slowly gradually
    - high higher height
    - low lower
    - tiny little small mini micro
    - big bigger huge large enormous giant
    - up upward
    - down downward
    - inside into
    - vanish disappear
    - appear spawn respawn
    - remove delete erase
    - break broke broken destroy smash
    - collect pick grab
    - eat ate eaten
    - die dead death kill
    - hit collide collision crash bump
    - turn rotate rotation
    - round around
    - curve bend bent swerve
    - follow chase track
    - walk run ran
    - fly flew
    - forever endless infinite unlimited nonstop
    - many multiple several lots tons
    - two 2 both twice double
    - one 1 once single
    - air midair
    - hardly barely
    - fps framerate
    - ignore register respond

es:
  filler: >
    el la lo los las un una unos unas al del de a en con por para y e o u pero que q como cuando
    donde cual porque xq pq si aunque mientras me mi mis te tu tus se su sus le les nos yo ella
    ello este esta esto estos estas ese esa eso es son era ser estar estoy estan estaba hay ha he
    han hace hacen hago hacer tiene tengo tienen va van voy ir ya muy tan tambien asi algo cosa
    ayuda problema error fallo bug arreglar quiero puedo puede deberia parece codigo programa juego
    funciona queda quedan quedo pone pongo da dan doy super bien ahi entonces
    mio mia pa hola favor osea pues nomas
  things: pelota personaje paleta pantalla mover tecla no
  topics: >
    sonido suena musica audio volumen camara scroll zoom parallax animacion png jpg textura
    transparente fuente shader 3d multijugador online servidor wifi internet gamepad joystick tactil
    archivo fichero cargar instalar descargar compilar compilador sintaxis segfault excepcion
    exportar publicar exe pathfinding inventario dialogo tetris ajedrez contraseña impresora
  alike:
    - no nunca ni sin nada jamas
    - pelota bola balon bolita pelotita
    - personaje jugador muñeco muñequito monito mono heroe sprite protagonista
    - paleta pala raqueta barra
    - rival oponente ia cpu bot contrincante
    - ordenador computadora computador compu pc portatil laptop equipo maquina monitor
    - suelo piso tierra
    - pared muro
    - borde orilla filo
    - ladrillo bloque
    - baldosa tile loseta
    - casilla celda
    - moneda item gema
    - comida manzana fruta
    - serpiente culebra vibora viborita snake gusano
    - puntos puntaje puntuacion marcador score
    - tecla boton flecha teclado wasd w
    - pulsar pulsacion apretar aprieto presionar oprimir
    - soltar suelto
    - mantener mantengo mantiene
    - segmento trozo pedazo pieza
    - bala disparo proyectil
    - lista array arreglo
    - bucle ciclo for
    - raton mouse cursor
    - mitad medio media
    - pegada atascada atasca atrapada atorada atora trabada traba enganchada encajada
    - tiembla temblar temblor temblequea vibra sacude oscila tirita
    - parpadea titila
    - tirones trompicones entrecortado
    - congela cuelga colgado
    - hunde hundiendo enterrada entierra incrustada
    - atraviesa atravesar traspasa traves
    - rebota bota bote
    - salto brinco brinca saltito
    - cae caer caigo cayo cayendo caida
    - rapido rapidisimo veloz deprisa
    - lento lentisimo despacio lentamente
    - alto altura
    - pequeño chico chiquito mini diminuto
    - grande enorme gigante
    - dentro adentro
    - fuera afuera
    - mover mueve movimiento
    - seguir sigue siguiendo sigo
    - volver vuelve regresa devuelve
    - detener detiene detenga frena
    - quieto parado inmovil
    - borrar eliminar quitar
    - romper destruir destruye destruyo
    - recoger recojo coger cojo agarrar
    - morir muere muero muerte mata
    - perder pierde pierdo
    - chocar choque colision golpe golpea
    - girar rotar rotacion
    - caminar andar correr
    - volar vuela
    - empezar empieza inicio comienza principio
    - saque sacar
    - infinito ilimitado eterno
    - muchos varios monton multiples
    - dos 2 doble ambos
    - distinto diferente
    - azar aleatorio random
    - colegio cole escuela instituto insti
    - fps fotograma frame
    - vez veces

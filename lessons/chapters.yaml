# The browser's headings. A lesson names its chapter, and chapters appear in their lessons' order.
pong: {en: "Start here: build a Pong", es: "Empieza aquí: construye un Pong"}
basics: {en: "Falling, grids and keys", es: "Caídas, cuadrículas y teclas"}
games: {en: Time and three more games, es: El tiempo y tres juegos más}

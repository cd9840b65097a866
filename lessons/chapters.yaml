# The browser's headings. A lesson names its chapter, and takes its hue unless it has its own.
chapters:
  start: {hue: 150, en: "Your first code", es: "Tu primer código"}
  project: {hue: 45, en: "Your project", es: "Tu proyecto"}
  pong: {hue: 225, en: "Pong: ball and paddle", es: "Pong: pelota y paleta"}
  rivals: {hue: 280, en: "Pong: shots and rivals", es: "Pong: golpes y rivales"}
  basics: {hue: 178, en: "Falling, grids and keys", es: "Caídas, cuadrículas y teclas"}
  games: {hue: 335, en: Time and three more games, es: El tiempo y tres juegos más}
  arcade: {hue: 15, en: "The arcade", es: "Sala de juegos"}

# The order in which each kind of learner is led through them.
ways:
  newcomer: [start, project, pong, rivals, basics, games, arcade]
  coder: [pong, rivals, project, basics, games, arcade]

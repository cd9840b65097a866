<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>io.github.rebote.Rebote</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>

  <name>Rebote</name>
  <summary>Learn how 2D games work</summary>
  <summary xml:lang="es">Aprende cómo funcionan los juegos 2D</summary>
  <developer_name>The Rebote contributors</developer_name>
  <developer_name xml:lang="es">Quienes colaboran en Rebote</developer_name>

  <description>
    <p>
      Why does the ball stick to the wall, or fly through the paddle? Rebote runs the classic bugs
      of 2D games beside their fixes, and the code on the screen is the code that runs. You need not
      have programmed before.
    </p>
    <p xml:lang="es">
      ¿Por qué la pelota se pega a la pared, o atraviesa la paleta? Rebote ejecuta los fallos
      clásicos de los juegos 2D junto a su corrección, y el código que ves es el que se ejecuta.
      No hace falta que hayas programado antes.
    </p>
    <ul>
      <li>Build a Pong rule by rule, then a brick game, a snake and a platformer</li>
      <li xml:lang="es">Construye un Pong regla a regla, y luego un juego de ladrillos, una serpiente y uno de plataformas</li>
      <li>Pause, rewind and step through a game one tick at a time</li>
      <li xml:lang="es">Pausa, retrocede y avanza tic a tic por una partida</li>
      <li>Fix a bug yourself and have your fix checked, with no compiler to install</li>
      <li xml:lang="es">Corrige un fallo por tu cuenta y comprueba tu corrección, sin instalar un compilador</li>
      <li>Make a game of your own, and send it to a friend as a web page</li>
      <li xml:lang="es">Haz tu propio juego y envíaselo a quien quieras como página web</li>
      <li>Print worksheets, see how a class is doing, or write lessons of your own</li>
      <li xml:lang="es">Imprime hojas de trabajo, sigue el avance de una clase o escribe tus propias lecciones</li>
      <li>Work in English or Spanish, with no account and no network</li>
      <li xml:lang="es">Trabaja en español o en inglés, sin cuenta y sin conexión</li>
    </ul>
  </description>

  <!-- A homepage and the screenshot, docs/images/window.png, each need a web address. -->

  <launchable type="desktop-id">io.github.rebote.Rebote.desktop</launchable>
  <provides>
    <binary>rebote</binary>
    <mediatype>application/x-rebote-replay</mediatype>
  </provides>
  <languages>
    <lang percentage="100">en</lang>
    <lang percentage="100">es</lang>
  </languages>

  <requires>
    <display_length compare="ge">600</display_length>
  </requires>
  <recommends>
    <control>keyboard</control>
  </recommends>
  <supports>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>

  <releases>
    <release version="0.2.0" date="2027-01-04">
      <description>
        <p>
          Make games of your own in the workshop, and share them as web pages. Follow any tick line
          by line. Eight more lessons start from a first line of C. Teachers get a guide and a view
          of the whole class.
        </p>
        <p xml:lang="es">
          Haz tus propios juegos en el taller y compártelos como páginas web. Sigue cualquier tic
          línea a línea. Ocho lecciones más empiezan por la primera línea de C. Para docentes hay
          una guía y una vista de toda la clase.
        </p>
      </description>
    </release>
    <release version="0.1.0" date="2027-01-02"/>
  </releases>
</component>

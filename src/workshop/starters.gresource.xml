<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource>
    <file>starters/empty.c</file>
    <file>starters/empty.es.txt</file>
    <file>starters/pong.c</file>
    <file>starters/pong.es.txt</file>
    <file>starters/breakout.c</file>
    <file>starters/breakout.es.txt</file>
    <file>starters/platformer.c</file>
    <file>starters/platformer.es.txt</file>
    <file>starters/snake.c</file>
    <file>starters/snake.es.txt</file>
    <file>starters/miner.c</file>
    <file>starters/miner.es.txt</file>
  </gresource>
</gresources>

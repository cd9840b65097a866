<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-rebote-replay">
    <comment>Rebote replay</comment>
    <comment xml:lang="es">repetición de Rebote</comment>
    <sub-class-of type="text/plain"/>
    <icon name="io.github.rebote.Rebote"/>
    <glob pattern="*.rebote"/>
    <magic>
      <match type="string" offset="0" value="rebote-replay "/>
    </magic>
  </mime-type>
</mime-info>

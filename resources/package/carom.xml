<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-carom">
    <comment>Carom level pack</comment>
    <comment xml:lang="de">Carom-Levelpaket</comment>
    <comment xml:lang="es">Paquete de niveles de Carom</comment>
    <sub-class-of type="application/json"/>
    <icon name="carom"/>
    <glob pattern="*.carom"/>
    <magic priority="60">
      <match type="string" offset="0:16" value="&quot;format&quot;: &quot;carom&quot;"/>
    </magic>
  </mime-type>
</mime-info>

<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.carom.Carom</id>
  <name>Carom</name>
  <summary>Design and playtest ball-and-brick games</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Carom is a level editor and sandbox for Breakout and Helix Jump. Paint bricks on a grid, see
      them in 3D, tune bounce angles and gravity, and play in place. While you draw, simulated
      players estimate how the level plays.
    </p>
  </description>
  <launchable type="desktop-id">org.carom.Carom.desktop</launchable>
  <provides>
    <binary>carom</binary>
    <binary>carom-cli</binary>
    <mediatype>application/x-carom</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>

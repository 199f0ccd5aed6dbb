<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/ronda/Editor/canvas">
    <file>canvas.css</file>
  </gresource>
  <gresource prefix="/org/ronda/Editor/canvas/icons/scalable/actions">
    <file alias="ronda-tool-select-symbolic.svg">icons/select.svg</file>
    <file alias="ronda-tool-route-symbolic.svg">icons/route.svg</file>
    <file alias="ronda-tool-node-symbolic.svg">icons/node.svg</file>
    <file alias="ronda-tool-spawn-symbolic.svg">icons/spawn.svg</file>
    <file alias="ronda-tool-link-symbolic.svg">icons/link.svg</file>
    <file alias="ronda-tool-wall-symbolic.svg">icons/wall.svg</file>
    <file alias="ronda-tool-note-symbolic.svg">icons/note.svg</file>
    <file alias="ronda-tool-intruder-symbolic.svg">icons/intruder.svg</file>
    <file alias="ronda-tool-structure-symbolic.svg">icons/structure.svg</file>
    <file alias="ronda-tool-goal-symbolic.svg">icons/goal.svg</file>
    <file alias="ronda-tool-door-symbolic.svg">icons/door.svg</file>
    <file alias="ronda-tool-gap-symbolic.svg">icons/gap.svg</file>
    <file alias="ronda-tool-area-symbolic.svg">icons/area.svg</file>
    <file alias="ronda-tool-ground-symbolic.svg">icons/ground.svg</file>
    <file alias="ronda-tool-water-symbolic.svg">icons/water.svg</file>
    <file alias="ronda-tool-ladder-symbolic.svg">icons/ladder.svg</file>
    <file alias="ronda-tool-light-symbolic.svg">icons/light.svg</file>
    <file alias="ronda-tool-lamp-symbolic.svg">icons/lamp.svg</file>
    <file alias="ronda-tool-cover-symbolic.svg">icons/cover.svg</file>
    <file alias="ronda-tool-hiding-symbolic.svg">icons/hiding.svg</file>
    <file alias="ronda-tool-loud-symbolic.svg">icons/loud.svg</file>
    <file alias="ronda-tool-camera-symbolic.svg">icons/camera.svg</file>
    <file alias="ronda-tool-key-symbolic.svg">icons/key.svg</file>
    <file alias="ronda-tool-switch-symbolic.svg">icons/switch.svg</file>
    <file alias="ronda-tool-evidence-symbolic.svg">icons/evidence.svg</file>
    <file alias="ronda-tool-room-symbolic.svg">icons/room.svg</file>
    <file alias="ronda-enemies-symbolic.svg">icons/enemies.svg</file>
    <file alias="ronda-snap-symbolic.svg">icons/snap.svg</file>
    <file alias="ronda-stealth-symbolic.svg">icons/stealth.svg</file>
  </gresource>
</gresources>

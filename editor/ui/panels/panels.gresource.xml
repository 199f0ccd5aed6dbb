<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/ronda/Editor/panels">
    <file>inspector.ui</file>
    <file>outline.ui</file>
    <file>panels.css</file>
    <file>problems.ui</file>
    <file>timeline.ui</file>
  </gresource>
</gresources>

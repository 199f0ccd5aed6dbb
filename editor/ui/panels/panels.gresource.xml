<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/ronda/Editor/panels">
    <file>finder.css</file>
    <file>panels.css</file>
  </gresource>
</gresources>

<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/ronda/Editor/panels">
    <file>panels.css</file>
  </gresource>
</gresources>

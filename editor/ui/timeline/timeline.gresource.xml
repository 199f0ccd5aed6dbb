<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/ronda/Editor/timeline">
    <file>timeline.ui</file>
  </gresource>
</gresources>

<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/ronda/Editor/play">
    <file>mind.ui</file>
    <file>run_bar.ui</file>
  </gresource>
</gresources>

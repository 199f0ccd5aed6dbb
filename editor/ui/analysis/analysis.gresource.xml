<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/ronda/Editor/analysis">
    <file>panel.ui</file>
    <file>tuner.ui</file>
  </gresource>
</gresources>

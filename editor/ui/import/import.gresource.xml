<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/ronda/Editor/import">
    <file>dialog.ui</file>
    <file>refresh.ui</file>
  </gresource>
</gresources>

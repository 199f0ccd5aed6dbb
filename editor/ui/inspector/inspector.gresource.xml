<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/ronda/Editor/inspector">
    <file>inspector.ui</file>
  </gresource>
</gresources>

<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/ronda/Editor/outline">
    <file>outline.ui</file>
  </gresource>
</gresources>

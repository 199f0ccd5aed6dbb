<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/ronda/Editor/levels">
    <file>level_list.ui</file>
  </gresource>
</gresources>

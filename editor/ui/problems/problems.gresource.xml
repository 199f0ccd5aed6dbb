<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/ronda/Editor/problems">
    <file>problems.ui</file>
  </gresource>
</gresources>

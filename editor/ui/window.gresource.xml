<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/ronda/Editor">
    <file>export_bar.ui</file>
    <file>style.css</file>
    <file>tabs.ui</file>
    <file>toast.ui</file>
    <file>welcome.ui</file>
    <file>window.ui</file>
    <file>workspace.ui</file>
    <file alias="icons/scalable/apps/org.ronda.Editor.svg">org.ronda.Editor.svg</file>
  </gresource>
</gresources>

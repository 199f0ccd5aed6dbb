<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.ronda.Editor" path="/org/ronda/Editor/">
    <key name="color-scheme" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Whether the editor is light, dark, or as the desktop is</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>The levels last opened or saved, newest first, as URIs</summary>
    </key>
    <key name="window-width" type="i">
      <default>1280</default>
      <summary>The width of a window that is not maximised</summary>
    </key>
    <key name="window-height" type="i">
      <default>800</default>
      <summary>The height of a window that is not maximised</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether windows open maximised</summary>
    </key>
    <key name="show-outline" type="b">
      <default>true</default>
      <summary>Whether the outline is shown</summary>
    </key>
    <key name="show-levels" type="b">
      <default>false</default>
      <summary>Whether the list of the folder's levels is unfolded</summary>
    </key>
    <key name="show-side-panel" type="b">
      <default>true</default>
      <summary>Whether the side panel is shown</summary>
    </key>
  </schema>
</schemalist>

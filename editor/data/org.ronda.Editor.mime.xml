<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ronda-level">
    <comment>Ronda level</comment>
    <sub-class-of type="application/xml"/>
    <icon name="org.ronda.Editor"/>
    <glob pattern="*.ronda"/>
  </mime-type>
</mime-info>

<?xml version="1.0" encoding="UTF-8"?>
<!-- The menu entry names a type for assembly, which shared-mime-info 2.2 lacks. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-asm">
    <comment>Assembly source code</comment>
    <comment xml:lang="ru">Исходный код на ассемблере</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.asm" weight="40"/>
    <glob pattern="*.s" weight="40"/>
  </mime-type>
</mime-info>

# cmake -DCATALOGUE=ru.po -DTABLE=russian.inc -P CatalogueToTable.cmake
# A gettext catalogue's strings are C's, so replacing its keywords gives initialisers of
# iskra::Translation. Building therefore needs no gettext; scripts/messages checks the catalogue.
set(text "")
file(GLOB parts ${CATALOGUE}/*.po) # BRIDGE
foreach(part ${parts})
    file(READ ${part} one)
    string(APPEND text "\n${one}")
endforeach()
string(REGEX REPLACE "\n#[^\n]*" "" text "\n${text}")
string(REGEX REPLACE "\n\n+msgid " "\n\nmsgctxt \"\"\nmsgid " text "\n${text}")
string(REPLACE "\nmsgctxt " "\n}}, {{" text "${text}")
string(REGEX REPLACE "\nmsgstr(\\[0\\])? " "}, {" text "${text}")
string(REGEX REPLACE "\n(msgid|msgid_plural|msgstr\\[[12]\\]) " ", " text "${text}")
# The first entry is the catalogue's header, and what stands before it closes nothing.
string(REGEX REPLACE "^\n*}}, " "" text "${text}")
file(WRITE ${TABLE} "${text}}}\n")

# A gettext catalogue's strings are C's, so replacing its keywords gives initialisers of
# iskra::Translation. Building therefore needs no gettext; scripts/messages checks the catalogue.
function(iskra_catalogue_to_table catalogue table)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${catalogue})
    file(READ ${catalogue} text)
    string(REPLACE "\r" "" text "${text}")
    string(REGEX REPLACE "\n#[^\n]*" "" text "\n${text}")
    string(REGEX REPLACE "\n\n+msgid " "\n\nmsgctxt \"\"\nmsgid " text "\n${text}")
    string(REPLACE "\nmsgctxt " "\n}}, {{" text "${text}")
    string(REGEX REPLACE "\nmsgstr(\\[0\\])? " "}, {" text "${text}")
    string(REGEX REPLACE "\n(msgid|msgid_plural|msgstr\\[[12]\\]) " ", " text "${text}")
    # The first entry, which is the catalogue's header, has none before it to close.
    string(REGEX REPLACE "^\n*}}, " "" text "${text}")
    file(WRITE ${table}.new "${text}}}\n")
    file(COPY_FILE ${table}.new ${table} ONLY_IF_DIFFERENT)
endfunction()

# cmake -DOUTPUT=x.cpp -DHEADER=x.hpp -DFUNCTION=a::b -DBASE=folder -DFILES=a|b -P FilesToSource.cmake
# Writes a function that returns the name (relative to BASE) and the contents of each file.
string(REPLACE "|" ";" files "${FILES}")
set(entries "")
foreach(path IN LISTS files)
    file(RELATIVE_PATH name "${BASE}" "${path}")
    file(SIZE "${path}" size)
    file(READ "${path}" bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND entries "        {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"${HEADER}\"

std::span<const iskra::workbench::EmbeddedFile> ${FUNCTION}() {
    static constexpr iskra::workbench::EmbeddedFile kFiles[] = {
${entries}    };
    return kFiles;
}
")

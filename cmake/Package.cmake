# The Debian package that `cpack` makes.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME iskra)
set(CPACK_PACKAGE_CONTACT "The Iskra-8 project" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "toolchain for the Iskra-8 teaching computer")
string(JOIN "\n" CPACK_PACKAGE_DESCRIPTION
    "The Ognivo compiler, assembler, emulator, debugger and grader for Iskra-8,"
    "the 8-bit computer of a computer-science course.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# Only for building against the libraries.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, g++, libfmt-dev")
include(CPack)

# Debian asks for a compressed changelog, and for the terms of all that is built into the commands.
file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/changelog.gz PATHS ${PROJECT_SOURCE_DIR}/CHANGELOG.md
     FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS CHANGELOG.md)
install(FILES ${PROJECT_BINARY_DIR}/changelog.gz cmake/copyright DESTINATION ${doc_folder})
iskra_install_notices(${doc_folder}/built-in ${ISKRA_HEADER_PACKAGES} libcli11-dev libimgui-dev
    libstb-dev)

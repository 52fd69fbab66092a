# find_package(Iskra): the libraries iskra::emulator, iskra::assembler and iskra::ognivo, and the
# function ognivo_embed.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(PkgConfig)
pkg_check_modules(ISKRA_CGIF QUIET IMPORTED_TARGET cgif)
if(NOT ISKRA_CGIF_FOUND)
    set(Iskra_FOUND FALSE)
    set(Iskra_NOT_FOUND_MESSAGE "Iskra needs cgif (in Debian: libcgif-dev)")
    return()
endif()

include(${CMAKE_CURRENT_LIST_DIR}/IskraTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/OgnivoEmbed.cmake)

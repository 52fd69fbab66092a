# find_package(Iskra): the libraries iskra::emulator, iskra::assembler and iskra::ognivo, and the
# function ognivo_embed.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(PkgConfig)
pkg_check_modules(ISKRA_PICTURES QUIET IMPORTED_TARGET cgif stb)
if(NOT ISKRA_PICTURES_FOUND)
    set(Iskra_FOUND FALSE)
    set(Iskra_NOT_FOUND_MESSAGE "Iskra needs cgif and stb (in Debian: libcgif-dev, libstb-dev)")
    return()
endif()

include(${CMAKE_CURRENT_LIST_DIR}/IskraTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/OgnivoEmbed.cmake)

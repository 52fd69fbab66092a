# find_package(Iskra): the libraries iskra::emulator, iskra::assembler, iskra::ognivo, iskra::driver
# and iskra::host, and the function ognivo_embed.
include(CMakeFindDependencyMacro)
find_dependency(fmt)

include(${CMAKE_CURRENT_LIST_DIR}/IskraTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/OgnivoEmbed.cmake)

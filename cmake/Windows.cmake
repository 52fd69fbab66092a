# The settings of a build for Windows, which scripts/windows makes.

enable_language(C)
set(CMAKE_C_FLAGS_RELEASE -O2)
add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0601)
# No DLL but those of Windows, and as much stack as on Linux.
add_link_options(-static -s -Wl,--stack,8388608 -Wl,--no-insert-timestamp)

# Debian has these two for Windows only as sources.
set(ISKRA_SOURCES "" CACHE PATH "The folder with the sources of zlib and of utf8proc, under those names")
set(minizip ${ISKRA_SOURCES}/zlib/contrib/minizip)
find_library(ISKRA_ZLIB libz.a REQUIRED)
add_library(iskra_archives STATIC ${minizip}/ioapi.c ${minizip}/unzip.c ${ISKRA_SOURCES}/utf8proc/utf8proc.c)
set_target_properties(iskra_archives PROPERTIES COMPILE_OPTIONS -w EXPORT_COMPILE_COMMANDS OFF)
target_include_directories(iskra_archives SYSTEM PUBLIC ${minizip} ${ISKRA_SOURCES}/utf8proc)
target_compile_definitions(iskra_archives PUBLIC UTF8PROC_STATIC)
target_link_libraries(iskra_archives PUBLIC ${ISKRA_ZLIB})

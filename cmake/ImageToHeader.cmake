# For ognivo_embed: cmake -DIMAGE=file.bin -DNAME=name -DHEADER=file.hpp -P ImageToHeader.cmake
file(READ ${IMAGE} digits HEX)
string(REPEAT "." 32 sixteen_bytes)
string(REGEX REPLACE "(${sixteen_bytes})" "   \\1\n" rows "${digits}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" " 0x\\1," rows "${rows}")
file(WRITE ${HEADER} "// Made by ognivo_embed.
#pragma once

#include \"common/image.hpp\"

namespace embedded {

inline constexpr iskra::Image ${NAME}{{
${rows}}};

}  // namespace embedded
")

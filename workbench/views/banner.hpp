// A line about how the program is being run, such as "this image is optimised".
#pragma once

#include <string>

#include "workbench/session.hpp"

namespace iskra::workbench {

struct BannerView {
    std::string text{};    // Empty if there is no banner.
    std::string button{};  // It sends `command::FollowBanner`. Empty if there is none.
};

[[nodiscard]] BannerView banner_view(const Session& session);

}  // namespace iskra::workbench

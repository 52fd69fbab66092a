#include "workbench/views/banner.hpp"

#include "workbench/state/banner.hpp"

namespace iskra::workbench {

BannerView banner_view(const Session& session) {
    const State& state = session.state();
    const auto [text, offer] = banner_of(state);
    return {state.word(text), offer ? state.word(offer->label) : ""};
}

}  // namespace iskra::workbench

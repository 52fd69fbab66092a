// Keeps the index of a session's text, which is made only when a view needs it.
#pragma once

#include <cstddef>
#include <memory>

#include "workbench/state/background.hpp"

namespace iskra::workbench {
class Builder;
}

namespace iskra::workbench::help {

class Index;

/// Up to this size, indexing is quick enough to do at every key.
inline constexpr std::size_t kQuickToIndexBytes = std::size_t{32} << 10;

/// What these give lasts until the next call.
class IndexCache {
public:
    /// `host` must outlive this.
    explicit IndexCache(const Host& host) : host_(host), making_(host) {}

    /// Of the text as it stands.
    [[nodiscard]] const Index& exact(const Builder& builder);

    /// Does not wait for a long text: that is indexed in the background, and meanwhile this gives
    /// the index of an earlier one, or null.
    [[nodiscard]] const Index* recent(const Builder& builder);

private:
    struct Made {
        std::shared_ptr<const Index> index{};
        int build = 0;  // Included files may have changed with any other.
    };

    [[nodiscard]] bool is_exact(const Builder& builder) const;
    [[nodiscard]] Background<Made>::Job job_for(const Builder& builder) const;

    const Host& host_;
    Background<Made> making_;
    Made made_;
};

}  // namespace iskra::workbench::help

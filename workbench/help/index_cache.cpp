#include "workbench/help/index_cache.hpp"

#include <utility>

#include "driver/load.hpp"
#include "workbench/help/index.hpp"
#include "workbench/state/builder.hpp"

namespace iskra::workbench::help {
namespace {

const Sources& text_of(const Builder& builder) {
    return builder.is_image() ? builder.latest().compilation.sources : builder.sources();
}

bool is_core_only(const Builder& builder) {
    return builder.options().core_only;
}

}  // namespace

bool IndexCache::is_exact(const Builder& builder) const {
    return made_.index && made_.index->is_of(text_of(builder), is_core_only(builder)) &&
           (!made_.index->has_includes() || made_.build == builder.revision());
}

Background<IndexCache::Made>::Job IndexCache::job_for(const Builder& builder) const {
    // An image has all its files with it, and the names in them are not ours to open.
    assembler::FileReader reader = assembler::refuse_include;
    if (!builder.is_image()) reader = driver::includes_from(*host_.files);
    return [sources = text_of(builder), core_only = is_core_only(builder),
            reader = std::move(reader), build = builder.revision()] {
        return Made{std::make_shared<const Index>(sources, core_only, reader), build};
    };
}

const Index& IndexCache::exact(const Builder& builder) {
    if (!is_exact(builder)) {
        making_.cancel();
        made_ = job_for(builder)();
    }
    return *made_.index;
}

const Index* IndexCache::recent(const Builder& builder) {
    std::size_t bytes = 0;
    for (const SourceFile& source : text_of(builder)) bytes += source.text().size();
    if (bytes <= kQuickToIndexBytes) return &exact(builder);

    const auto collect = [this] {
        if (std::optional<Made> made = making_.take()) made_ = std::move(*made);
    };
    collect();
    if (!making_.is_busy() && !is_exact(builder)) {
        making_.start(job_for(builder));
        collect();
    }
    return made_.index.get();
}

}  // namespace iskra::workbench::help

#include "ognivo/analysis/vocabulary.hpp"

#include <algorithm>

#include "ognivo/check/builtins.hpp"
#include "ognivo/front/keywords.hpp"

namespace ognivo::analysis {

bool is_keyword(std::string_view word) {
    return front::is_keyword(word);
}

bool is_builtin(std::string_view word) {
    return word == check::kScreenName ||
           std::ranges::count(check::kBuiltins, word, &check::BuiltinInfo::name) > 0;
}

}  // namespace ognivo::analysis

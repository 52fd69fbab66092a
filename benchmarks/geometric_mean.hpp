// The mean that suits ratios.
#pragma once

#include <cmath>

namespace iskra::benchmark {

class GeometricMean {
public:
    void add(double ratio) {
        logarithms_ += std::log(ratio);
        ++count_;
    }
    [[nodiscard]] int count() const { return count_; }
    [[nodiscard]] double value() const { return std::exp(logarithms_ / count_); }

private:
    double logarithms_ = 0;
    int count_ = 0;
};

}  // namespace iskra::benchmark
